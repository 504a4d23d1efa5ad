/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/row.h"

#include <math.h>
#include <string.h>

#include "formats/csv_cell.h"

#define LARGEST_FRACTION 1.5
#define LIST_PUNCTUATION "[](), \t"

typedef struct {
    const LkColumns *columns;
    char *const *cells;
    int n_cells;
    LkDecimalMark mark;
} Cells;

bool lk_place_may_be_fractions(const double place[4])
{
    return fabs(place[0]) <= 1 && fabs(place[1]) <= 1 && place[2] <= LARGEST_FRACTION &&
           place[3] <= LARGEST_FRACTION;
}

/* NULL if it is empty. */
static char *cell_of(const Cells *cells, LkColumn column)
{
    const int place = cells->columns->place[column];
    return place >= 0 && place < cells->n_cells && *cells->cells[place] ? cells->cells[place]
                                                                        : NULL;
}

static const char *text_of(const Cells *cells, LkColumn column)
{
    char *cell = cell_of(cells, column);
    return cell && *g_strstrip(cell) ? lk_csv_cell_text(cell) : NULL;
}

static bool is_one_of(const char *cell, const char *const *words)
{
    while (*words && g_ascii_strcasecmp(cell, *words))
        words++;
    return *words != NULL;
}

/* What Python, R and spreadsheets write for no value. */
static bool is_blank(const char *cell)
{
    static const char *const words[] = {"nan", "none", "null", "na", "n/a", "#n/a", "-", NULL};
    return !cell ||
           (!g_ascii_isdigit(*cell) && (!cell[strspn(cell, " ")] || is_one_of(cell, words)));
}

static bool fail_as_ambiguous(const Cells *cells, LkColumn column, GError **error)
{
    return lk_fail(error, LK_ERROR_INVALID,
                   "%s is \"%.40s\", and nothing in the file shows whether that mark is decimal or "
                   "groups thousands; save the numbers without thousands separators, and with "
                   "another number of decimals",
                   cells->columns->name[column], cell_of(cells, column));
}

static bool read_number(const Cells *cells, LkColumn column, double *value, GError **error)
{
    const char *cell = cell_of(cells, column), *name = cells->columns->name[column];
    if (!cell)
        return lk_fail(error, LK_ERROR_INVALID, "%s is missing", name);
    const LkNumberStatus status = lk_parse_number(cell, cells->mark, value);
    if (status == LK_NUMBER_AMBIGUOUS)
        return fail_as_ambiguous(cells, column, error);
    if (cells->columns->kind == LK_TABLE_OF_PICTURES)
        return (status == LK_NUMBER_OK && fabs(*value) <= LK_MAX_COORDINATE) ||
               lk_fail(error, LK_ERROR_INVALID, "%s is '%.40s', not a number up to %.0f", name,
                       cell, LK_MAX_COORDINATE);
    return status == LK_NUMBER_OK ||
           lk_fail(error, LK_ERROR_INVALID, "%s is \"%.40s\", which is not a plain number", name,
                   cell);
}

static bool read_optional(const Cells *cells, LkColumn column, double *value, GError **error)
{
    return is_blank(cell_of(cells, column)) || read_number(cells, column, value, error);
}

static bool read_box_cell(const Cells *cells, LkRow *row, GError **error)
{
    const char *cell = cell_of(cells, LK_COLUMN_BOX), *at = cell;
    int n = 0;
    if (is_blank(cell))
        return true;
    for (char *end; *(at += strspn(at, LIST_PUNCTUATION)) && n < 4; at = end, n++) {
        row->place[n ^ cells->columns->y_first] = g_ascii_strtod(at, &end);
        if (end == at || !(fabs(row->place[n ^ cells->columns->y_first]) <= LK_MAX_COORDINATE))
            break;
    }
    row->has_box = n > 0;
    return (n % 4 == 0 && !*at) ||
           lk_fail(error, LK_ERROR_INVALID, "%s is \"%.60s\", which is not four numbers up to %.0f",
                   cells->columns->name[LK_COLUMN_BOX], cell, LK_MAX_COORDINATE);
}

static bool read_sides(const Cells *cells, LkRow *row, GError **error)
{
    const LkColumn *sides = lk_layout_columns(cells->columns->layout);
    for (int i = 0; i < 4; i++)
        row->has_box |= !is_blank(cell_of(cells, sides[i]));
    for (int i = 0; i < 4 && row->has_box; i++)
        if (!read_number(cells, sides[i], &row->place[i], error))
            return false;
    return true;
}

/* Trackers write four zeros, or four times -1, for an object that they do not see. */
static bool is_placeholder(const double place[4])
{
    return (place[0] == 0 || place[0] == -1) && place[1] == place[0] && place[2] == place[0] &&
           place[3] == place[0];
}

static bool read_place(const Cells *cells, LkRow *row, GError **error)
{
    const LkBoxLayout layout = cells->columns->layout;
    if (!(cells->columns->in_one_cell ? read_box_cell : read_sides)(cells, row, error))
        return false;
    row->has_box &= !is_placeholder(row->place);
    for (int i = 0; i < 2; i++) {
        if (layout == LK_LAYOUT_CORNERS)
            row->place[2 + i] -= row->place[i];
        else if (layout == LK_LAYOUT_CENTRE_AND_SIZE)
            row->place[i] -= row->place[2 + i] / 2;
    }
    return true;
}

/* A frame may be given as the name of its picture. */
static bool read_frame(const Cells *cells, LkRow *row, GError **error)
{
    const int *place = cells->columns->place;
    const LkColumn column = place[LK_COLUMN_FRAME] >= 0 ? LK_COLUMN_FRAME : LK_COLUMN_FILE;
    const char *cell = cell_of(cells, column);
    if (cell && lk_parse_number(cell, cells->mark, &row->frame) == LK_NUMBER_OK)
        return true;
    if (cell && strpbrk(cell, "._") && !lk_is_number(cell) &&
        (row->frame = lk_number_in_name(cell, &row->video_length)) >= 0) {
        row->video = cell;
        return true;
    }
    row->frame = NAN;
    return (column == LK_COLUMN_FILE && place[LK_COLUMN_TIME] >= 0) ||
           read_number(cells, column, &row->frame, error);
}

/* Beside a frame number, a time that is no position, such as a date, is left out. */
static bool read_time(const Cells *cells, LkRow *row, GError **error)
{
    const char *cell = cell_of(cells, LK_COLUMN_TIME);
    const LkTimeUnit unit = cells->columns->time_unit;
    const bool needed = isnan(row->frame);
    if (cell && lk_parse_clock(cell, &row->time))
        return true;
    if (!(cell || needed) ||
        !read_number(cells, LK_COLUMN_TIME, &row->time, needed ? error : NULL)) {
        row->time = NAN;
        return !needed;
    }
    if (unit == LK_TIME_MILLISECONDS)
        row->time /= 1e3;
    else if (unit == LK_TIME_PTS && (row->time == floor(row->time) || row->time > 1e6))
        row->time /= 1e9;
    return true;
}

static bool read_track(const Cells *cells, LkRow *row, GError **error)
{
    const char *cell = cell_of(cells, LK_COLUMN_TRACK);
    if (is_blank(cell))
        return true;
    const LkNumberStatus status = lk_parse_number(cell, cells->mark, &row->track);
    if (status == LK_NUMBER_INVALID) {
        row->track = NAN;
        row->track_name = text_of(cells, LK_COLUMN_TRACK);
    }
    return status != LK_NUMBER_AMBIGUOUS || fail_as_ambiguous(cells, LK_COLUMN_TRACK, error);
}

static bool read_flag(const Cells *cells, LkColumn column, bool *flag, GError **error)
{
    static const char *const yes[] = {"true", "yes", NULL}, *const no[] = {"false", "no", NULL};
    const char *cell = text_of(cells, column);
    double number = cell && is_one_of(cell, yes);
    const bool ok =
        !cell || number != 0 || is_one_of(cell, no) || read_optional(cells, column, &number, error);
    *flag = lround(number) != 0;
    return ok;
}

static bool read_picture_fields(const Cells *cells, LkRow *row, GError **error)
{
    row->split = text_of(cells, LK_COLUMN_SPLIT);
    if (!(row->file = text_of(cells, LK_COLUMN_FILE)))
        return lk_fail(error, LK_ERROR_INVALID, "%s is missing",
                       cells->columns->name[LK_COLUMN_FILE]);
    return read_flag(cells, LK_COLUMN_IGNORE, &row->ignore, error) &&
           read_flag(cells, LK_COLUMN_CROWD, &row->crowd, error);
}

static bool read_frame_fields(const Cells *cells, LkRow *row, GError **error)
{
    if (!read_frame(cells, row, error))
        return false;
    const char *video = text_of(cells, LK_COLUMN_VIDEO);
    if (video) {
        row->video = video;
        row->video_length = strlen(video);
    }
    return read_time(cells, row, error) && read_track(cells, row, error) &&
           read_optional(cells, LK_COLUMN_CONFIDENCE, &row->confidence, error);
}

bool lk_row_read(LkRow *row, const LkColumns *columns, char *const *cells, int n_cells,
                 LkDecimalMark mark, GError **error)
{
    const Cells all = {columns, cells, n_cells, mark};
    const char *label = cell_of(&all, LK_COLUMN_LABEL);
    *row = (LkRow){.picture_width = NAN,
                   .picture_height = NAN,
                   .frame = NAN,
                   .time = NAN,
                   .confidence = NAN,
                   .track = NAN,
                   .label = label ? lk_csv_cell_text(label) : NULL};
    return (columns->kind == LK_TABLE_OF_FRAMES ? read_frame_fields
                                                : read_picture_fields)(&all, row, error) &&
           read_place(&all, row, error) &&
           read_optional(&all, LK_COLUMN_PICTURE_WIDTH, &row->picture_width, error) &&
           read_optional(&all, LK_COLUMN_PICTURE_HEIGHT, &row->picture_height, error);
}
