/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads csv, whose header names its columns, and mot, whose columns have fixed places. */
#include <math.h>
#include <string.h>

#include "formats/box_store.h"

#define MAX_CELLS 256
#define MAX_TITLE_LINES 20
#define MOT_MIN_CELLS 6
#define MOT_NO_SCORE (-1)

/* In mot's order. */
typedef enum {
    FRAME,
    TRACK,
    X,
    Y,
    WIDTH,
    HEIGHT,
    CONFIDENCE,
    LABEL,
    N_COLUMNS
} Column;

static const char *const column_names[N_COLUMNS][3] = {
    {"frame"},       {"track", "track_id"},           {"x", "left"}, {"y", "top"}, {"width", "w"},
    {"height", "h"}, {"confidence", "conf", "score"}, {"label"},
};

typedef struct {
    char *cell[MAX_CELLS];
    int n_cells;
} Row;

typedef struct {
    LkBoxFile *file;
    LkText *text;
    char separator;
    int place[N_COLUMNS]; /* of each column in a row, or -1 */
    int n_cells;          /* of the header, or of the latest row of mot */
    const char *header;
    GArray *in_track_0; /* indices of boxes */
} Table;

static char *skip_spaces(char *c)
{
    return c + strspn(c, " ");
}

/* Takes the quotes off the cell at @c; returns what follows them, or NULL if they never close. */
static char *unquote(char *c)
{
    char *to = c++;
    for (; *c && (c[0] != '"' || c[1] == '"'); c++)
        *to++ = *(c += *c == '"');
    if (!*c)
        return NULL;
    *to = '\0';
    return c + 1;
}

/* Cuts up @line in place. False if its quotes are wrong or it has too many cells. */
static bool split(char *line, char separator, Row *row)
{
    const char separators[] = {separator, '\0'};
    row->n_cells = 0;
    for (bool more = true; more;) {
        char *cell = skip_spaces(line);
        const bool quoted = *cell == '"';
        char *end = quoted ? unquote(cell) : cell + strcspn(cell, separators);
        if (end && *end != separator)
            end = skip_spaces(end);
        if (!end || (*end && *end != separator) || row->n_cells == MAX_CELLS)
            return false;
        more = *end;
        *end = '\0';
        line = end + 1;
        row->cell[row->n_cells++] = quoted ? cell : g_strstrip(cell);
    }
    return true;
}

/* A decimal comma is taken where commas do not separate cells. */
static bool parse_number(const char *cell, char separator, double *value)
{
    char number[64], *end;
    if (g_strlcpy(number, cell, sizeof(number)) >= sizeof(number) ||
        number[strspn(number, "0123456789+-.,eE ")])
        return false;
    if (separator != ',')
        g_strdelimit(number, ",", '.');
    *value = g_ascii_strtod(g_strstrip(number), &end);
    return end != number && !*end && isfinite(*value);
}

static char *cell_of(const Table *table, const Row *row, Column column)
{
    const int place = table->place[column];
    return place >= 0 && place < row->n_cells && *row->cell[place] ? row->cell[place] : NULL;
}

/* An empty track or confidence stays as it is in @values. */
static bool read_numbers(const Table *table, const Row *row, double *values, GError **error)
{
    for (Column column = FRAME; column < LABEL; column++) {
        const char *cell = cell_of(table, row, column), *name = column_names[column][0];
        if (!cell && column != TRACK && column != CONFIDENCE)
            return lk_text_fail(table->text, error, LK_ERROR_INVALID, "%s is missing", name);
        if (cell && !parse_number(cell, table->separator, &values[column]))
            return lk_text_fail(table->text, error, LK_ERROR_INVALID,
                                "%s is \"%.40s\", which is not a plain number", name, cell);
    }
    return true;
}

static bool check_whole(const Table *table, Column column, double value, double min, double max,
                        GError **error)
{
    return (value >= min && value <= max && value == floor(value)) ||
           lk_text_fail(table->text, error, LK_ERROR_INVALID,
                        "%s must be a whole number from %.0f to %.0f", column_names[column][0], min,
                        max);
}

static bool add_box(Table *table, uint64_t frame, const LkBox *box, GError **error)
{
    GArray *entries = table->file->entries;
    const LkBoxEntry entry = {.frame = frame, .line = table->text->line};
    if (!entries->len || g_array_index(entries, LkBoxEntry, entries->len - 1).frame != frame)
        g_array_append_val(entries, entry);
    table->file->tracked |= box->track != 0;
    return lk_boxfile_add_box(table->file, table->text, box, error);
}

static bool read_row(Table *table, const Row *row, GError **error)
{
    const bool mot = table->file->format == LK_BOXFILE_MOT;
    const int origin = mot ? 1 : 0;
    double values[N_COLUMNS] = {[TRACK] = -1, [CONFIDENCE] = MOT_NO_SCORE};
    if (!read_numbers(table, row, values, error) ||
        !check_whole(table, FRAME, values[FRAME], origin, LK_BOXFILE_MAX_FRAME, error) ||
        !check_whole(table, TRACK, values[TRACK], -1, G_MAXINT - 1, error))
        return false;

    LkBox box = {.track = (unsigned)MAX(values[TRACK], 0)};
    if (values[CONFIDENCE] != MOT_NO_SCORE) {
        box.flags = LK_BOX_HAS_CONFIDENCE;
        box.confidence = values[CONFIDENCE];
    }
    if (!mot && (box.confidence < 0 || box.confidence > 1))
        return lk_text_fail(table->text, error, LK_ERROR_INVALID, "confidence must be from 0 to 1");
    if (values[TRACK] == 0)
        g_array_append_val(table->in_track_0, table->file->boxes->len);

    const char *label = cell_of(table, row, LABEL);
    if (label && *label == '\'' && lk_csv_is_formula(label))
        label++;
    values[X] -= origin;
    values[Y] -= origin;
    return lk_boxfile_round_rect(table->text, &values[X], &box.rect, error) &&
           lk_boxfile_intern(table->file, table->text, label, &box.label, error) &&
           add_box(table, (uint64_t)values[FRAME] - origin, &box, error);
}

static bool has_cells_from(const Row *row, int first)
{
    for (int i = first; i < row->n_cells; i++)
        if (*row->cell[i])
            return true;
    return false;
}

static bool read_line(Table *table, char *line, GError **error)
{
    const LkText *text = table->text;
    const bool mot = table->file->format == LK_BOXFILE_MOT;
    if (*line == '#' || !g_strcmp0(line, table->header))
        return true;

    Row row;
    const bool was_split = split(line, table->separator, &row);
    if (was_split && !has_cells_from(&row, 0))
        return true;
    if (text->unterminated && (!was_split || row.n_cells < table->n_cells)) {
        table->file->cut_line = text->line;
        return true;
    }
    if (!was_split)
        return lk_text_fail(text, error, LK_ERROR_INVALID,
                            "the row has a stray quote, or more than %d cells", MAX_CELLS);
    if (mot)
        table->n_cells = row.n_cells;
    else if (has_cells_from(&row, table->n_cells))
        return lk_text_fail(text, error, LK_ERROR_INVALID,
                            "the row has %d cells where the header has %d", row.n_cells,
                            table->n_cells);
    return read_row(table, &row, error);
}

static int find_cell(const Row *row, const char *name)
{
    for (int i = 0; name && i < row->n_cells; i++)
        if (!g_ascii_strcasecmp(g_strstrip(row->cell[i]), name))
            return i;
    return -1;
}

static bool take_header(Table *table, const Row *row, GError **error)
{
    table->file->format = LK_BOXFILE_CSV;
    table->n_cells = row->n_cells;
    for (Column column = FRAME; column < N_COLUMNS; column++) {
        int *place = &table->place[column];
        *place = -1;
        for (size_t i = 0; i < G_N_ELEMENTS(column_names[0]) && *place < 0; i++)
            *place = find_cell(row, column_names[column][i]);
        if (*place < 0 && column >= X && column <= HEIGHT)
            return lk_text_fail(table->text, error, LK_ERROR_INVALID,
                                "the header has no column \"%s\"", column_names[column][0]);
    }
    return true;
}

typedef enum {
    TITLE,
    CSV_HEADER,
    MOT_HEADER,
    MOT_ROW
} LineKind;

static LineKind kind_of(const Row *row, char separator)
{
    double number;
    if (row->n_cells > 1 && parse_number(row->cell[0], separator, &number) &&
        (parse_number(row->cell[1], separator, &number) ||
         (row->n_cells >= MOT_MIN_CELLS && parse_number(row->cell[X + 1], separator, &number))))
        return MOT_ROW;
    /* Words alone do not make a header of a title. */
    if (find_cell(row, "frame") < 0 || row->n_cells < 3 || (separator == ' ' && row->n_cells < 5))
        return TITLE;
    if (find_cell(row, "id") == TRACK && find_cell(row, "label") < 0 && find_cell(row, "track") < 0)
        return MOT_HEADER;
    return separator == ' ' && find_cell(row, "x") < 0 ? TITLE : CSV_HEADER;
}

/* Finds the separator under which @line is more than a title. @row points into @scratch. */
static LineKind sniff(Table *table, const char *line, GString *scratch, Row *row)
{
    for (const char *separator = ";\t|, "; *separator; separator++) {
        table->separator = *separator;
        const LineKind kind = split(g_string_assign(scratch, line)->str, *separator, row)
                                  ? kind_of(row, *separator)
                                  : TITLE;
        if (kind != TITLE)
            return kind;
    }
    return TITLE;
}

/* Skips titles, and leaves the header or the first row in @line. */
static bool find_start(Table *table, char **line, GError **error)
{
    LkText *text = table->text;
    g_autoptr(GString) scratch = g_string_new(NULL);
    const unsigned first = text->line;
    for (int i = 0; *line && i <= MAX_TITLE_LINES; i++, *line = lk_text_next_line(text)) {
        Row row;
        const LineKind kind = sniff(table, *line, scratch, &row);
        if (kind == MOT_ROW)
            return true;
        if (kind == TITLE)
            continue;
        if (kind == CSV_HEADER && !take_header(table, &row, error))
            return false;
        table->header = *line;
        return true;
    }
    text->line = first;
    return lk_text_fail(text, error, LK_ERROR_INVALID,
                        "this is not a box file: expected a JSON object a line, MOTChallenge rows, "
                        "or a header such as " LK_BOXFILE_CSV_HEADER);
}

/* Some detectors give margins or sums where mot has a score. This keeps their order, and puts
 * their usual threshold, 0, at 0.5. */
static void squash_scores(GArray *boxes)
{
    bool probabilities = true;
    for (unsigned i = 0; i < boxes->len; i++)
        probabilities &=
            lk_box_at(boxes, i)->confidence >= 0 && lk_box_at(boxes, i)->confidence <= 1;
    for (unsigned i = 0; i < boxes->len && !probabilities; i++) {
        LkBox *box = lk_box_at(boxes, i);
        if (box->flags & LK_BOX_HAS_CONFIDENCE)
            box->confidence = 0.5 + 0.5 * box->confidence / (1 + fabs(box->confidence));
    }
}

/* Some trackers count from 0, which here means no track. */
static void renumber_track_0(const Table *table)
{
    const GArray *boxes = table->file->boxes;
    unsigned highest = 0;
    for (unsigned i = 0; i < boxes->len; i++)
        highest = MAX(highest, lk_box_at(boxes, i)->track);
    for (unsigned i = 0; highest && i < table->in_track_0->len; i++)
        lk_box_at(boxes, g_array_index(table->in_track_0, unsigned, i))->track = highest + 1;
}

bool lk_boxfile_read_table(LkBoxFile *file, LkText *text, char *line, GError **error)
{
    g_autoptr(GArray) in_track_0 = g_array_new(FALSE, FALSE, sizeof(unsigned));
    Table table = {
        .file = file,
        .text = text,
        .place = {FRAME, TRACK, X, Y, WIDTH, HEIGHT, CONFIDENCE, -1},
        .n_cells = MOT_MIN_CELLS,
        .in_track_0 = in_track_0,
    };
    if (!find_start(&table, &line, error))
        return false;
    for (; line; line = lk_text_next_line(text))
        if (!read_line(&table, line, error))
            return false;
    if (file->format == LK_BOXFILE_MOT) {
        squash_scores(file->boxes);
        renumber_track_0(&table);
    }
    return true;
}
