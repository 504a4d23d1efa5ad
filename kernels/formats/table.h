/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The one reader of tables of boxes, for box files and for training labels. It finds the separator,
 * skips titles, and reads a header by its names. Without a header a box file is MOTChallenge's, and
 * labels are file,x,y,w,h[,ignore] or file,x1,y1,x2,y2,class. For one thread. */
#pragma once

#include "formats/csv_rows.h"
#include "formats/row.h"

G_BEGIN_DECLS

typedef enum {
    LK_HEADER_NONE,
    LK_HEADER_NAMES,
    LK_HEADER_MOT, /* MOTChallenge's names in its order, so perhaps its numbering too */
    LK_HEADER_OWN, /* boxexport's */
} LkHeaderKind;

typedef struct {
    LkColumns columns;
    LkHeaderKind header;
    unsigned line;     /* where the latest row starts */
    unsigned cut_line; /* of a box file's last row, if it was cut short and left out */

    /*< private >*/
    LkText *text;
    const char *given;
    char separator;
    LkCsv *csv;
    LkDecimalMark mark;
    unsigned first_line; /* of the rows */
    int n_cells;         /* of the header, or else of the latest row */
} LkTable;

/* Reads @text from its start. @given is as for lk_columns_find(). Both outlive the table. Errors
 * name the text and the line. */
LkTable *lk_table_open(LkText *text, LkTableKind kind, const char *given, GError **error);
void lk_table_free(LkTable *table);

/* False after the last row, or with @error, which is not NULL. @row lasts until the next call. */
bool lk_table_next(LkTable *table, LkRow *row, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkTable, lk_table_free)

G_END_DECLS
