/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/csv_rows.h"

#include <csv.h>
#include <string.h>

#define BUFFER_STEP (1 << 16)

struct LkCsv {
    struct csv_parser parser;
    GString *cells; /* each ends with a NUL */
    LkCsvRow row;
    bool row_ended;
};

LkCsv *lk_csv_new(char separator)
{
    LkCsv *csv = g_new(LkCsv, 1);
    csv_init(&csv->parser, 0);
    csv_set_delim(&csv->parser, separator);
    csv_set_blk_size(&csv->parser, BUFFER_STEP);
    csv->cells = g_string_new(NULL);
    return csv;
}

void lk_csv_free(LkCsv *csv)
{
    csv_free(&csv->parser);
    g_string_free(csv->cells, TRUE);
    g_free(csv);
}

static void on_cell(void *text, size_t size, void *data)
{
    LkCsv *csv = data;
    if (!size && csv_get_delim(&csv->parser) == ' ')
        return;
    csv->row.broken |= csv->row.n_cells == LK_CSV_MAX_CELLS;
    if (csv->row.broken)
        return;
    g_string_append_c(g_string_append_len(csv->cells, size ? text : "", (gssize)size), '\0');
    csv->row.n_cells++;
    if (size)
        csv->row.n_filled = csv->row.n_cells;
}

static void on_row(int terminator, void *csv)
{
    ((LkCsv *)csv)->row_ended = true;
}

static void begin_row(LkCsv *csv, unsigned line)
{
    csv_set_opts(&csv->parser, CSV_REPALL_NL);
    csv_fini(&csv->parser, NULL, NULL, NULL);
    g_string_truncate(csv->cells, 0);
    csv->row.n_cells = csv->row.n_filled = 0;
    csv->row.broken = csv->row_ended = false;
    csv->row.line = line;
}

static void add_line(LkCsv *csv, const char *line, size_t length)
{
    if (csv_parse(&csv->parser, line, length, on_cell, on_row, csv) != length ||
        csv_parse(&csv->parser, "\n", 1, on_cell, on_row, csv) != 1)
        csv->row.broken = true;
}

static const LkCsvRow *end_row(LkCsv *csv)
{
    char *cell = csv->cells->str;
    for (int i = 0; i < csv->row.n_cells; i++, cell += strlen(cell) + 1)
        csv->row.cell[i] = cell;
    csv->row.broken |= !csv->row_ended;
    return &csv->row;
}

const LkCsvRow *lk_csv_split(LkCsv *csv, const char *line)
{
    begin_row(csv, 0);
    add_line(csv, line, strlen(line));
    return end_row(csv);
}

/* Past a row's first line the rules are strict, or a stray quote would swallow rows unnoticed. */
static void add_quoted_lines(LkCsv *csv, LkText *text)
{
    const char *line;
    csv_set_opts(&csv->parser, CSV_REPALL_NL | CSV_STRICT);
    for (size_t size = 0, length; !csv->row_ended && !csv->row.broken && size < LK_CSV_MAX_ROW &&
                                  (line = lk_text_next_raw_line(text, &length));
         size += length + 1)
        add_line(csv, line, length);
}

/* A spreadsheet's errors, such as #REF! and #N/A, are cells. */
static bool is_comment(const char *line, const char *comment)
{
    return g_str_has_prefix(line, comment) &&
           !g_regex_match_simple("^#(N/A|[A-Z/0]+[!?])[,;\t|]", line, G_REGEX_RAW, 0);
}

const LkCsvRow *lk_csv_next(LkCsv *csv, LkText *text, const char *comment)
{
    size_t length;
    for (const char *line; (line = lk_text_next_raw_line(text, &length));) {
        if (is_comment(line + strspn(line, " "), comment))
            continue;
        begin_row(csv, text->line);
        add_line(csv, line, length);
        add_quoted_lines(csv, text);
        if (end_row(csv)->broken || csv->row.n_filled)
            return &csv->row;
    }
    return NULL;
}
