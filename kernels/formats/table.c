/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/table.h"

#include <string.h>

#include "formats/box_record.h"

#define SEPARATORS ";\t|, "
#define MAX_TITLE_LINES 20
#define MOT_HEADER "frame,id,x,y,width,height,confidence"
#define MOT_MIN_CELLS 6
#define LABELS_HEADER "file,x,y,w,h,ignore"
#define RETINANET_HEADER "file,x1,y1,x2,y2,class"
#define LABELS_MIN_CELLS 5
#define MIN_KNOWN_NAMES 3 /* usual names that mark a line as meant for a header */

/* A line above the first row. */
typedef struct {
    char *text; /* without the # of a comment */
    unsigned number;
    bool is_comment;
} Line;

static void line_clear(Line *line)
{
    g_clear_pointer(&line->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, line_clear)

static void line_set(Line *line, const char *text, unsigned number, bool is_comment)
{
    line_clear(line);
    *line = (Line){g_strdup(text + is_comment), number, is_comment};
}

void lk_table_free(LkTable *table)
{
    g_clear_pointer(&table->csv, lk_csv_free);
    g_free(table);
}

static bool is_of_frames(const LkTable *table)
{
    return table->columns.kind == LK_TABLE_OF_FRAMES;
}

/* The name of a picture may start with #. */
static const char *comment_of(const LkTable *table)
{
    return is_of_frames(table) ? "#" : "# ";
}

static const LkCsvRow *split(LkTable *table, const char *line, char separator)
{
    if (table->separator != separator) {
        g_clear_pointer(&table->csv, lk_csv_free);
        table->csv = lk_csv_new(table->separator = separator);
    }
    return lk_csv_split(table->csv, line);
}

static int count_numbers(const LkCsvRow *row, int first, int end)
{
    int count = 0;
    for (int i = first; i < MIN(end, row->n_cells); i++)
        count += lk_is_number(row->cell[i]);
    return count;
}

static bool is_data(const LkTable *table, const LkCsvRow *row, bool by_number)
{
    if (by_number)
        return count_numbers(row, 0, row->n_cells) >= 4;
    if (!is_of_frames(table))
        return table->separator != ' ' && count_numbers(row, 1, LABELS_MIN_CELLS) >= 3;
    return count_numbers(row, 0, 2) == 2 ||
           (row->n_cells >= MOT_MIN_CELLS && count_numbers(row, 0, 1) && count_numbers(row, 3, 4));
}

static LkHeaderKind kind_of_header(const LkTable *table, const LkCsvRow *row)
{
    static const LkColumn mot[] = {LK_COLUMN_FRAME, LK_COLUMN_TRACK, LK_COLUMN_X,
                                   LK_COLUMN_Y,     LK_COLUMN_WIDTH, LK_COLUMN_HEIGHT};
    const LkColumns *columns = &table->columns;
    g_autoptr(GString) joined = g_string_new(NULL);
    for (int i = 0; i < row->n_cells; i++)
        g_string_append_printf(joined, "%s,", row->cell[i]);
    if (g_str_has_prefix(joined->str, LK_BOXFILE_CSV_HEADER ","))
        return LK_HEADER_OWN;
    g_autofree char *track =
        g_strstrip(g_strdelimit(g_strdup(columns->name[LK_COLUMN_TRACK]), "<>", ' '));
    bool is_mot = !g_ascii_strcasecmp(track, "id") &&
                  g_ascii_strcasecmp(columns->name[LK_COLUMN_LABEL], "label") &&
                  columns->layout == LK_LAYOUT_CORNER_AND_SIZE;
    for (int i = 0; i < MOT_MIN_CELLS; i++)
        is_mot &= columns->place[mot[i]] == i;
    return is_mot ? LK_HEADER_MOT : LK_HEADER_NAMES;
}

static bool take_header(LkTable *table, const LkCsvRow *row, GError **error)
{
    LkColumns columns;
    if (!lk_columns_find(&columns, table->columns.kind, row->cell, row->n_cells, table->given,
                         error))
        return false;
    table->columns = columns;
    table->header = kind_of_header(table, row);
    table->n_cells = row->n_cells;
    return true;
}

/* The separator that gives @line most usual names, or else most cells. Spaces part prose too, so
 * they count only with names. */
static const LkCsvRow *split_as_header(LkTable *table, const char *line, int *n_known)
{
    char best = ',';
    int best_score = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const LkCsvRow *row = split(table, line, *separator);
        const int known = row->broken ? 0 : lk_columns_count_known(row->cell, row->n_cells);
        const int score = known * LK_CSV_MAX_CELLS + row->n_filled;
        if (score > best_score && !row->broken &&
            (*separator != ' ' || (known >= MIN_KNOWN_NAMES && !strpbrk(line, ";|,")))) {
            best = *separator;
            best_score = score;
        }
    }
    const LkCsvRow *row = split(table, line, best);
    *n_known = lk_columns_count_known(row->cell, row->n_cells);
    return row;
}

static bool take_line_as_header(LkTable *table, const Line *line, const LkCsvRow *row,
                                GError **error)
{
    if (take_header(table, row, error))
        return true;
    g_prefix_error(error, "%s, line %u: ", table->text->name, line->number);
    return false;
}

static bool take_default_header(LkTable *table, const LkCsvRow *first, bool by_number,
                                GError **error)
{
    const bool is_retinanet = first->n_filled > LABELS_MIN_CELLS &&
                              !lk_is_number(first->cell[LABELS_MIN_CELLS]) &&
                              g_ascii_strcasecmp(first->cell[LABELS_MIN_CELLS], "true") &&
                              g_ascii_strcasecmp(first->cell[LABELS_MIN_CELLS], "false");
    g_auto(GStrv) names = g_strsplit(by_number             ? ""
                                     : is_of_frames(table) ? MOT_HEADER
                                     : is_retinanet        ? RETINANET_HEADER
                                                           : LABELS_HEADER,
                                     ",", -1);
    table->header = LK_HEADER_NONE;
    table->n_cells = by_number ? first->n_cells : MOT_MIN_CELLS;
    if (lk_columns_find(&table->columns, table->columns.kind, names, (int)g_strv_length(names),
                        table->given, error))
        return true;
    g_prefix_error(error, "%s, line %u: ", table->text->name, table->first_line);
    return false;
}

/* The line above the rows may be a header that cannot be placed, or one written as a comment. */
static bool start_at_data(LkTable *table, const char *line, const Line *above, bool by_number,
                          GError **error)
{
    const char separator = table->separator;
    const int n_cells = split(table, line, separator)->n_filled;
    table->first_line = table->text->line;
    if (!above->text || by_number)
        return take_default_header(table, split(table, line, separator), by_number, error);

    const LkCsvRow *row = split(table, above->text, separator);
    const bool same_shape =
        !above->is_comment && !count_numbers(row, 0, row->n_cells) &&
        (row->n_filled == n_cells || (separator != ' ' && row->n_filled >= MOT_MIN_CELLS));
    int n_known = 0;
    if (!same_shape)
        row = split_as_header(table, above->text, &n_known);
    const bool ok = same_shape || n_known >= MIN_KNOWN_NAMES + above->is_comment
                        ? take_line_as_header(table, above, row, error)
                        : take_default_header(table, split(table, line, separator), false, error);
    table->n_cells = MAX(table->n_cells, above->is_comment ? n_cells : 0);
    split(table, "", separator);
    return ok;
}

static bool fail_without_rows(LkTable *table, const Line *first, const Line *likely, GError **error)
{
    int n_known;
    if (likely->text &&
        !take_line_as_header(table, likely, split_as_header(table, likely->text, &n_known), error))
        return false;
    return lk_fail(error, LK_ERROR_INVALID, "%s, line %u: %s", table->text->name, first->number,
                   is_of_frames(table)
                       ? "this is not a box file: expected JSON, CVAT's XML, MOTChallenge rows, or "
                         "a header such as " LK_BOXFILE_CSV_HEADER
                       : "expected rows of file,x,y,w,h[,ignore], or a header that names them");
}

/* Keeps in @likely the first line that looks meant for a header. */
static void note_title(LkTable *table, const char *line, Line *first, Line *likely)
{
    int n_known;
    const int n_filled = split_as_header(table, line, &n_known)->n_filled;
    if (!first->text)
        line_set(first, line, table->text->line, false);
    if (!likely->text && (n_known >= MIN_KNOWN_NAMES || n_filled >= LABELS_MIN_CELLS))
        line_set(likely, line, table->text->line, false);
}

static bool find_start(LkTable *table, bool by_number, GError **error)
{
    g_auto(Line) first = {0}, likely = {0}, above = {0};
    int n_titles = 0;
    for (const char *line;
         n_titles <= MAX_TITLE_LINES && (line = lk_text_next_line(table->text));) {
        const bool is_comment = g_str_has_prefix(line, comment_of(table));
        for (const char *separator = SEPARATORS; *separator && !is_comment; separator++) {
            const LkCsvRow *row = split(table, line, *separator);
            if (row->broken || row->n_filled < 2)
                continue;
            if (is_data(table, row, by_number))
                return start_at_data(table, line, &above, by_number, error);
            table->first_line = table->text->line + 1;
            if (row->n_filled >= (*separator == ' ' ? LABELS_MIN_CELLS : 2) &&
                take_header(table, row, NULL))
                return true;
        }
        if (!line[strspn(line, SEPARATORS "\"#")])
            continue;
        if (!is_comment || !above.text || above.is_comment)
            line_set(&above, line, table->text->line, is_comment);
        if (!is_comment) {
            note_title(table, line, &first, &likely);
            n_titles++;
        }
    }
    /* An empty table has no rows to read. */
    table->first_line = G_MAXUINT;
    split(table, "", ',');
    return !first.text || fail_without_rows(table, &first, &likely, error);
}

static void go_to_first_row(LkTable *table)
{
    size_t length;
    lk_text_rewind(table->text);
    while (table->text->line + 1 < table->first_line && lk_text_next_raw_line(table->text, &length))
        continue;
}

/* From the first number that shows it. Semicolons go with decimal commas, so there nothing is
 * assumed. */
static LkDecimalMark find_decimal_mark(LkTable *table)
{
    go_to_first_row(table);
    for (const LkCsvRow *row; (row = lk_csv_next(table->csv, table->text, comment_of(table)));) {
        for (LkColumn column = 0; column <= LK_COLUMN_TRACK && !row->broken; column++) {
            const int place = table->columns.place[column];
            const LkDecimalMark mark =
                place >= 0 && place < row->n_cells ? lk_decimal_mark_of(row->cell[place]) : 0;
            if (mark)
                return mark;
        }
        if (row->broken)
            break;
    }
    return table->separator == ';' ? LK_MARK_UNKNOWN : LK_MARK_LIKELY_POINT;
}

static bool start(LkTable *table, GError **error)
{
    bool by_number;
    if (!lk_columns_check_given(table->given, &by_number, error))
        return false;
    lk_text_rewind(table->text);
    const bool found = find_start(table, by_number, error);
    if (!lk_text_check(table->text, error) || !found)
        return false;
    table->mark = find_decimal_mark(table);
    go_to_first_row(table);
    return true;
}

LkTable *lk_table_open(LkText *text, LkTableKind kind, const char *given, GError **error)
{
    LkTable *table = g_new(LkTable, 1);
    *table = (LkTable){.columns.kind = kind, .text = text, .given = given};
    if (start(table, error))
        return table;
    lk_table_free(table);
    return NULL;
}

static bool read_row(LkTable *table, const LkCsvRow *cells, LkRow *row, GError **error)
{
    if (cells->broken)
        return lk_fail(error, LK_ERROR_INVALID, "the row has a stray quote, or more than %d cells",
                       LK_CSV_MAX_CELLS);
    if (table->header == LK_HEADER_NONE)
        table->n_cells = cells->n_cells;
    else if (cells->n_filled > table->n_cells && table->header != LK_HEADER_MOT &&
             is_of_frames(table))
        return lk_fail(error, LK_ERROR_INVALID, "the row has %d cells where the header has %d",
                       cells->n_cells, table->n_cells);
    /* Only boxexport is known to mean the spaces round a label. */
    const int label = table->columns.place[LK_COLUMN_LABEL];
    if (table->header != LK_HEADER_OWN && label >= 0 && label < cells->n_cells)
        g_strstrip(cells->cell[label]);
    return lk_row_read(row, &table->columns, cells->cell, cells->n_cells, table->mark, error);
}

static bool is_cut_short(const LkTable *table, const LkCsvRow *cells)
{
    return is_of_frames(table) && table->text->unterminated && cells->line == table->text->line &&
           (cells->broken || cells->n_cells < table->n_cells);
}

bool lk_table_next(LkTable *table, LkRow *row, GError **error)
{
    for (const LkCsvRow *cells;
         (cells = lk_csv_next(table->csv, table->text, comment_of(table)));) {
        table->line = cells->line;
        if (is_cut_short(table, cells)) {
            table->cut_line = cells->line;
            break;
        }
        if (read_row(table, cells, row, error))
            return true;
        /* Files that were joined have a header each. */
        if (cells->broken || count_numbers(cells, 0, cells->n_cells) ||
            !take_header(table, cells, NULL)) {
            g_prefix_error(error, "%s, line %u: ", table->text->name, table->line);
            break;
        }
        g_clear_error(error);
    }
    lk_text_check(table->text, error);
    return false;
}
