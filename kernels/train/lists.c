/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/lists.h"

#include <math.h>
#include <string.h>

#define VEC_HEADER 12

typedef enum {
    COLUMN_FILE,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_WIDTH,
    COLUMN_HEIGHT,
    COLUMN_IGNORE,
    N_COLUMNS,
} Column;

typedef struct {
    LkText *text;
    GPtrArray *entries;
    GHashTable *by_path;
    char separator;       /* of a CSV, known from its first row */
    int place[N_COLUMNS]; /* of each column in a row; -1 if absent */
    bool titled;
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

static LkListEntry *entry_for(Parser *parser, char *path, bool labelled)
{
    const size_t length = strlen(g_strstrip(path));
    if (length > 2 && path[0] == '"' && path[length - 1] == '"') {
        path[length - 1] = 0;
        path++;
    }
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
    const bool ok = end != word && !*end && fabs(value) <= LK_LIST_MAX_COORDINATE;
    *number = ok ? (int)lround(value) : 0;
    return ok;
}

static bool add_label(Parser *parser, LkListEntry *entry, const int box[4], bool ignore,
                      GError **error)
{
    const LkLabel label = {{box[0], box[1], box[2], box[3]}, ignore, parser->text->line};
    if (lk_rect_is_empty(label.rect) && !ignore)
        return lk_text_fail(parser->text, error, LK_ERROR_INVALID, "a box of %dx%d pixels is empty",
                            box[2], box[3]);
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
    LkListEntry *entry = entry_for(parser, line, n > 0);
    for (int i = n - 2; i > 0; i -= 4) {
        const int box[4] = {numbers[i], numbers[i - 1], numbers[i - 2], numbers[i - 3]};
        if (!add_label(parser, entry, box, false, error))
            return false;
    }
    return true;
}

static GPtrArray *split_cells(const char *line, char separator)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) cell = g_string_new("");
    for (bool quoted = false;; line++) {
        if (!*line || (*line == separator && !quoted)) {
            g_ptr_array_add(cells, g_strstrip(g_strdup(cell->str)));
            g_string_truncate(cell, 0);
        } else if (*line != '"' || (quoted && line[1] == '"')) {
            line += *line == '"';
            g_string_append_c(cell, *line);
        } else {
            quoted = !quoted;
        }
        if (!*line)
            return cells;
    }
}

static bool read_header(Parser *parser, const GPtrArray *cells)
{
    static const char *const names[N_COLUMNS][5] = {
        {"file", "filename", "image", "path"},
        {"x", "left"},
        {"y", "top"},
        {"w", "width"},
        {"h", "height"},
        {"ignore"},
    };
    int place[N_COLUMNS];
    for (Column column = 0; column < N_COLUMNS; column++) {
        place[column] = -1;
        for (int i = (int)cells->len - 1; i >= 0; i--) {
            g_autofree char *name = g_ascii_strdown(cells->pdata[i], -1);
            if (g_strv_contains(names[column], name))
                place[column] = i;
        }
        if (place[column] < 0 && column != COLUMN_IGNORE)
            return false;
    }
    memcpy(parser->place, place, sizeof(place));
    return true;
}

static bool read_row(Parser *parser, const GPtrArray *cells, GError **error)
{
    static const char *const names[N_COLUMNS] = {"file", "x", "y", "w", "h", "ignore"};
    int numbers[N_COLUMNS] = {0};
    for (Column column = 0; column < N_COLUMNS; column++) {
        const unsigned place = parser->place[column];
        char *cell = place < cells->len ? cells->pdata[place] : "";
        if (!*cell && column != COLUMN_IGNORE)
            return lk_text_fail(parser->text, error, LK_ERROR_INVALID,
                                "%s is missing from a row of file,x,y,w,h[,ignore]", names[column]);
        if (*cell && column != COLUMN_FILE && !read_number(cell, &numbers[column]))
            return lk_text_fail(parser->text, error, LK_ERROR_INVALID,
                                "%s is '%.40s', not a number up to %d, in a row of "
                                "file,x,y,w,h[,ignore]",
                                names[column], cell, LK_LIST_MAX_COORDINATE);
    }
    LkListEntry *entry = entry_for(parser, cells->pdata[parser->place[COLUMN_FILE]], true);
    return add_label(parser, entry, &numbers[COLUMN_X], numbers[COLUMN_IGNORE], error);
}

static int count_filled(const GPtrArray *cells)
{
    int n = 0;
    for (unsigned i = 0; i < cells->len; i++)
        n += *(const char *)cells->pdata[i] != 0;
    return n;
}

/* The separator that cuts @line into a whole row, or 0. */
static char separator_of(const char *line)
{
    for (const char *separator = ";\t,"; *separator; separator++) {
        g_autoptr(GPtrArray) cells = split_cells(line, *separator);
        if (cells->len >= COLUMN_IGNORE)
            return *separator;
    }
    return 0;
}

static bool parse_csv(Parser *parser, char *line, GError **error)
{
    const char separator = parser->separator ?: separator_of(line) ?: ',';
    g_autoptr(GPtrArray) cells = split_cells(line, separator);
    const int filled = count_filled(cells);
    if (!filled)
        return true;
    if (!parser->separator && !parser->titled && filled <= 2) {
        parser->titled = true;
        return true;
    }
    parser->separator = separator;
    return read_header(parser, cells) || read_row(parser, cells, error);
}

LkListKind lk_list_kind_of_labels(const LkText *text)
{
    g_autofree char *name = g_ascii_strdown(text->name, -1);
    const char *start = text->data + strspn(text->data, " \n");
    g_autofree char *line = g_strndup(start, MIN(strcspn(start, "\n"), 4096));
    const char separator = line[0] == '#' ? 0 : separator_of(line);
    return g_str_has_suffix(name, ".csv") || g_str_has_suffix(name, ".tsv") ||
                   (separator && separator != '\t')
               ? LK_LIST_CSV
               : LK_LIST_ANNOTATIONS;
}

GPtrArray *lk_list_parse(LkText *text, LkListKind kind, GError **error)
{
    g_autoptr(GPtrArray) entries =
        g_ptr_array_new_with_free_func((GDestroyNotify)lk_list_entry_free);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    Parser parser = {text, entries, by_path, .place = {0, 1, 2, 3, 4, 5}};
    for (char *line; (line = lk_text_next_line(text));) {
        if (line[0] == '#' && kind != LK_LIST_CSV)
            continue;
        if (kind == LK_LIST_PATHS)
            entry_for(&parser, line, false);
        else if (!(kind == LK_LIST_CSV ? parse_csv : parse_annotation)(&parser, line, error))
            return NULL;
    }
    return g_steal_pointer(&entries);
}

static uint32_t read_le32(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* After the header, each sample is a zero byte and then its pixels, of 16 bits each. */
static bool check_vec(const uint8_t *bytes, size_t size, int width, int height, GError **error)
{
    if (size < VEC_HEADER)
        return lk_fail(error, LK_ERROR_INVALID, "it is too short to be a .vec file");
    const uint64_t count = read_le32(bytes), area = read_le32(bytes + 4);
    const uint64_t whole = (size - VEC_HEADER) / (1 + 2 * area);
    if (!area || !whole)
        return lk_fail(error, LK_ERROR_INVALID, "it holds no samples, or is not a .vec file");
    if (area != (uint64_t)width * height)
        return lk_fail(error, LK_ERROR_INVALID,
                       "its samples have %u pixels, and a window of %dx%d has %d: give the "
                       "--window that it was made with",
                       (unsigned)area, width, height, width * height);
    if (whole < count)
        return lk_fail(error, LK_ERROR_INVALID, "it is cut short, after %u of its %u samples",
                       (unsigned)whole, (unsigned)count);
    return true;
}

GBytes *lk_vec_parse(const void *bytes, size_t size, int width, int height, GError **error)
{
    if (!check_vec(bytes, size, width, height, error))
        return NULL;
    const size_t area = (size_t)width * height, count = read_le32(bytes);
    const uint8_t *in = (const uint8_t *)bytes + VEC_HEADER;
    uint8_t *pixels = g_malloc(count * area);
    for (size_t sample = 0; sample < count; sample++) {
        in++;
        for (size_t i = 0; i < area; i++, in += 2)
            pixels[sample * area + i] = CLAMP((int16_t)(in[0] | in[1] << 8), 0, 255);
    }
    return g_bytes_new_take(pixels, count * area);
}
