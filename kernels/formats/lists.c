/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/lists.h"

#include <math.h>
#include <string.h>

#include "formats/folder.h"
#include "formats/table.h"

#define CSV_MIN_CELLS 5
#define SNIFFED_BYTES 4096

typedef struct {
    LkText *text;
    GPtrArray *entries;
    GHashTable *by_path;
} Parser;

LkListEntry *lk_list_entry_new(const char *path, unsigned line)
{
    LkListEntry *entry = g_new(LkListEntry, 1);
    *entry = (LkListEntry){.path = g_strdup(path), .line = line};
    return entry;
}

void lk_list_entry_free(LkListEntry *entry)
{
    g_clear_pointer(&entry->labels, g_array_unref);
    g_free(entry->path);
    g_free(entry);
}

static char *unquote(char *path)
{
    const size_t length = strlen(g_strstrip(path));
    if (length <= 2 || path[0] != '"' || path[length - 1] != '"')
        return path;
    path[length - 1] = 0;
    return path + 1;
}

static LkListEntry *entry_for(Parser *parser, const char *path, bool labelled)
{
    LkListEntry *entry = g_hash_table_lookup(parser->by_path, path);
    if (!entry) {
        entry = lk_list_entry_new(path, parser->text->line);
        g_ptr_array_add(parser->entries, entry);
        g_hash_table_insert(parser->by_path, entry->path, entry);
    }
    if (labelled && !entry->labels)
        entry->labels = g_array_new(FALSE, FALSE, sizeof(LkLabel));
    return entry;
}

/* Rounds: labelling tools write fractions of pixels. */
static bool read_number(char *word, int *number)
{
    char *end;
    const double value = g_ascii_strtod(g_strdelimit(word, ",", '.'), &end);
    const bool ok = end != word && !*end && fabs(value) <= LK_MAX_COORDINATE;
    *number = ok ? (int)lround(value) : 0;
    return ok;
}

static bool add_label(Parser *parser, LkListEntry *entry, LkLabel label, GError **error)
{
    label.line = parser->text->line;
    if (lk_rect_is_empty(label.rect) && !label.ignore)
        return lk_text_fail(parser->text, error, LK_ERROR_INVALID, "a box of %dx%d pixels is empty",
                            label.rect.width, label.rect.height);
    g_array_append_val(entry->labels, label);
    return true;
}

/* Paths may hold spaces, so the numbers are taken from the end of the line. */
static bool parse_annotation(Parser *parser, char *line, GError **error)
{
    g_autoptr(GArray) backwards = g_array_new(FALSE, FALSE, sizeof(int));
    for (char *end = line + strlen(g_strchomp(line));;) {
        char *word = end;
        while (word > line && !g_ascii_isspace(word[-1]))
            word--;
        g_autofree char *copy = g_strndup(word, end - word);
        int number;
        if (word == line || !read_number(copy, &number))
            break;
        g_array_append_val(backwards, number);
        for (end = word; end > line && g_ascii_isspace(end[-1]);)
            end--;
        *end = 0;
    }
    const int n = (int)backwards->len, *numbers = (const int *)backwards->data;
    if (n && (n % 4 != 1 || numbers[n - 1] != n / 4))
        return lk_text_fail(parser->text, error, LK_ERROR_INVALID,
                            "a count of %d is followed by %d numbers, where each box takes four",
                            numbers[n - 1], n - 1);
    LkListEntry *entry = entry_for(parser, unquote(line), n > 0);
    for (int i = n - 2; i > 0; i -= 4) {
        const LkRect box = {numbers[i], numbers[i - 1], numbers[i - 2], numbers[i - 3]};
        if (!add_label(parser, entry, (LkLabel){.rect = box}, error))
            return false;
    }
    return true;
}

static bool add_row(Parser *parser, const LkRow *row, GError **error)
{
    LkListEntry *entry = entry_for(parser, row->file, true);
    const double *place = row->place;
    if (!row->has_box)
        return true;
    if (place[2] > 0 && place[2] < 1 && lk_place_may_be_fractions(place))
        return lk_text_fail(parser->text, error, LK_ERROR_INVALID,
                            "the box is in fractions of the picture; give the file as --dataset");
    const LkLabel label = {
        {(int)lround(place[0]), (int)lround(place[1]), (int)lround(place[2]),
         (int)lround(place[3])},
        .ignore = row->ignore || row->crowd,
        .crowd = row->crowd,
        .class_name = g_quark_from_string(row->label),
    };
    return add_label(parser, entry, label, error);
}

static bool parse_table(Parser *parser, GError **error)
{
    g_autoptr(LkTable) table = lk_table_open(parser->text, LK_TABLE_OF_PICTURES, NULL, error);
    GError *failure = NULL;
    for (LkRow row; table && lk_table_next(table, &row, &failure);)
        if (!add_row(parser, &row, error))
            return false;
    if (failure)
        g_propagate_error(error, failure);
    return table && !failure;
}

static bool parse_lines(Parser *parser, LkListKind kind, GError **error)
{
    for (char *line; (line = lk_text_next_line(parser->text));) {
        if (line[0] == '#')
            continue;
        if (kind == LK_LIST_PATHS)
            entry_for(parser, unquote(line), false);
        else if (!parse_annotation(parser, line, error))
            return false;
    }
    return true;
}

LkListKind lk_list_kind_of_labels(const LkText *text)
{
    const char *start = text->data + strspn(text->data, " \n");
    g_autofree char *line = g_strndup(start, MIN(strcspn(start, "\n"), SNIFFED_BYTES));
    for (const char *separator = ";,"; *separator && *line != '#'; separator++) {
        g_autoptr(LkCsv) csv = lk_csv_new(*separator);
        if (lk_csv_split(csv, line)->n_cells >= CSV_MIN_CELLS)
            return LK_LIST_CSV;
    }
    return lk_path_has_extension(text->name, "csv tsv") ? LK_LIST_CSV : LK_LIST_ANNOTATIONS;
}

GPtrArray *lk_list_parse(LkText *text, LkListKind kind, GError **error)
{
    g_autoptr(GPtrArray) entries =
        g_ptr_array_new_with_free_func((GDestroyNotify)lk_list_entry_free);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    Parser parser = {text, entries, by_path};
    const bool ok =
        kind == LK_LIST_CSV ? parse_table(&parser, error) : parse_lines(&parser, kind, error);
    return ok ? g_steal_pointer(&entries) : NULL;
}
