/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Box files that are tables. */
#include "formats/box_store.h"
#include "formats/table.h"

static void take_header(LkBoxFile *file, const LkTable *table)
{
    bool numbered_columns = false;
    lk_columns_check_given(file->options.columns, &numbered_columns, NULL);
    file->columns = table->columns;
    file->is_own = table->header == LK_HEADER_OWN;
    file->is_mot =
        table->header == LK_HEADER_MOT || (table->header == LK_HEADER_NONE && !numbered_columns);
    file->may_be_fractions = table->header != LK_HEADER_NONE || numbered_columns;
    if (file->is_mot && table->header == LK_HEADER_NONE)
        file->numbering = LK_FRAMES_FROM_1;
    else if (file->is_mot || table->columns.place[LK_COLUMN_FRAME] < 0)
        file->numbering = LK_FRAMES_FROM_1_UNLESS_0;
}

bool lk_boxfile_read_table(LkBoxFile *file, LkText *text, GError **error)
{
    if (!lk_text_set_limits(text, (LkTextLimits){LK_BOXFILE_MAX_TABLE_BYTES, LK_BOXFILE_MAX_LINE},
                            error))
        return false;
    g_autoptr(LkTable) table =
        lk_table_open(text, LK_TABLE_OF_FRAMES, file->options.columns, error);
    if (!table)
        return false;
    take_header(file, table);
    GError *failure = NULL;
    for (LkRow row; lk_table_next(table, &row, &failure);) {
        file->line = table->line;
        if (!lk_store_add_row(file, &row, error))
            return false;
    }
    if (failure)
        g_propagate_error(error, failure);
    else if (table->cut_line)
        lk_store_warn_of_cut(file, table->cut_line);
    return !failure;
}
