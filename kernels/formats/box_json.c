/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Box files in JSON: an object a line, an array, or COCO. Another program's object is read as a row
 * of a table, whose columns are its keys and those of the objects round it. */
#include <math.h>
#include <string.h>

#include "formats/box_jsonl.h"
#include "formats/csv_rows.h"

#define MAX_SHAPES 256 /* sets of keys whose columns are remembered */
#define LISTS_SIZE 256
#define COCO_PERSON "1"

typedef struct {
    double frame, width, height;
} CocoImage;

typedef struct {
    LkBoxFile *file;
    bool has_foreign;
    GHashTable *categories; /* id to name */
    GHashTable *images;     /* id to CocoImage */

    GString *names; /* of the cells so far, each followed by a line end */
    char *cells[LK_CSV_MAX_CELLS];
    int n_cells;
    GStringChunk *lists; /* cells that are lists of numbers */
    GHashTable *shapes;  /* names to LkColumns, or to NULL where they make no box */
} Reader;

static void add_cell(Reader *reader, const char *within, const char *key, const char *text)
{
    if (reader->n_cells == LK_CSV_MAX_CELLS || strchr(key, '\n') ||
        (within && strchr(within, '\n')))
        return;
    if (within)
        g_string_append_c(g_string_append(reader->names, within), '.');
    g_string_append_c(g_string_append(reader->names, key), '\n');
    reader->cells[reader->n_cells++] = (char *)(text ? text : "");
}

static bool is_scalar(const LkJson *json)
{
    return json->type != LK_JSON_ARRAY && json->type != LK_JSON_OBJECT;
}

static bool names_frame(const char *key)
{
    return key && lk_number_in_name(key, NULL) >= 0;
}

/* Adds nothing unless @json is four numbers, which may be in quotes. */
static bool add_list_cell(Reader *reader, const char *within, const char *key, const LkJson *json)
{
    if (json->length != 4)
        return false;
    LK_JSON_FOREACH (item, json)
        if (!item->text)
            return false;
    const LkJson *x = json->first, *y = x->next;
    g_autofree char *text =
        g_strjoin(" ", x->text, y->text, y->next->text, y->next->next->text, NULL);
    add_cell(reader, within, key, g_string_chunk_insert(reader->lists, text));
    return true;
}

/* "box": {"x1": 1} gives the column box.x1. Keys that are frames' numbers or names give none. */
static void add_cells(Reader *reader, const char *within, const LkJson *object)
{
    LK_JSON_FOREACH (member, object) {
        if (is_scalar(member))
            add_cell(reader, within, member->key,
                     member->type == LK_JSON_STRING ? g_strstrip((char *)member->text)
                                                    : member->text);
        else if (member->type == LK_JSON_ARRAY)
            add_list_cell(reader, within, member->key, member);
        else if (!within && !names_frame(member->key))
            add_cells(reader, member->key, member);
    }
}

/* Of two keys of one name, the inner one counts. */
static bool find_columns(const Reader *reader, LkColumns *columns, GError **error)
{
    g_auto(GStrv) names = g_strsplit(reader->names->str, "\n", -1);
    for (int i = 0; i < reader->n_cells; i++)
        for (int later = i + 1; later < reader->n_cells; later++)
            if (g_str_equal(names[i], names[later]))
                names[i][0] = '\0';
    return lk_columns_find(columns, LK_TABLE_OF_FRAMES, names, reader->n_cells,
                           reader->file->options.columns, error);
}

static const LkColumns *columns_of_cells(Reader *reader)
{
    void *known;
    if (g_hash_table_lookup_extended(reader->shapes, reader->names->str, NULL, &known))
        return known;
    if (g_hash_table_size(reader->shapes) == MAX_SHAPES)
        g_hash_table_remove_all(reader->shapes);
    LkColumns columns;
    known = find_columns(reader, &columns, NULL) ? g_memdup2(&columns, sizeof(columns)) : NULL;
    g_hash_table_insert(reader->shapes, g_strdup(reader->names->str), known);
    return known;
}

static bool add_row(Reader *reader, const LkColumns *columns, GError **error)
{
    LkRow row;
    if (!lk_row_read(&row, columns, reader->cells, reader->n_cells, LK_MARK_POINT, error)) {
        lk_store_place_error(reader->file, error);
        return false;
    }
    if (row.has_box)
        reader->file->columns = *columns;
    return lk_store_add_row(reader->file, &row, error);
}

/* A frame with an empty list of boxes is a row whose box is empty. */
static bool add_empty_frame(Reader *reader, GError **error)
{
    static const char *const sides[] = {"x1", "y1", "x2", "y2"};
    g_auto(GStrv) pairs = g_strsplit(reader->file->options.columns ?: "", ",", -1);
    for (int i = 0; i < 4; i++)
        add_cell(reader, NULL, sides[i], NULL);
    for (char **pair = pairs; *pair; pair++) {
        const char *name = strchr(*pair, '=') ? g_strstrip(strchr(*pair, '=') + 1) : "";
        g_autofree char *line = g_strconcat(name, "\n", NULL);
        if (!strstr(reader->names->str, line))
            add_cell(reader, NULL, name, NULL);
    }
    const LkColumns *columns = columns_of_cells(reader);
    return !columns || add_row(reader, columns, error);
}

static bool fail_to_place(const Reader *reader, GError **error)
{
    LkColumns columns;
    find_columns(reader, &columns, error);
    lk_store_place_error(reader->file, error);
    return false;
}

static bool read_value(Reader *reader, const char *key, const LkJson *json, GError **error);

/* A list of objects or of lists, or an object of frames, but not a list of plain numbers. */
static bool may_hold_boxes(const LkJson *member)
{
    if (member->type == LK_JSON_OBJECT)
        return names_frame(member->key) ||
               (member->first && names_frame(member->first->key) && !is_scalar(member->first));
    return member->type == LK_JSON_ARRAY && (!member->first || !is_scalar(member->first));
}

static bool read_members(Reader *reader, const LkJson *object, GError **error)
{
    bool found = false;
    LK_JSON_FOREACH (member, object) {
        found |= may_hold_boxes(member);
        if (may_hold_boxes(member) && !read_value(reader, member->key, member, error))
            return false;
    }
    return found || fail_to_place(reader, error);
}

static bool read_contents(Reader *reader, const LkJson *json, GError **error)
{
    if (json->type == LK_JSON_OBJECT)
        add_cells(reader, NULL, json);
    else if (json->type == LK_JSON_ARRAY && !json->length)
        return add_empty_frame(reader, error);
    else if (!add_list_cell(reader, NULL, "bbox", json)) {
        LK_JSON_FOREACH (item, json)
            if (!read_value(reader, NULL, item, error))
                return false;
        return json->first || lk_store_fail(reader->file, error, LK_ERROR_INVALID,
                                            "a box is an object, or a list of four numbers");
    }
    const LkColumns *columns = columns_of_cells(reader);
    return columns ? add_row(reader, columns, error) : read_members(reader, json, error);
}

/* A @key may name the frame, as in {"12": [box, box], "13": []}. */
static bool read_value(Reader *reader, const char *key, const LkJson *json, GError **error)
{
    const size_t names_length = reader->names->len;
    const int n_cells = reader->n_cells;
    reader->file->line = json->line;
    if (names_frame(key))
        add_cell(reader, NULL, lk_is_number(key) ? "frame" : "file", key);
    const bool ok = read_contents(reader, json, error);
    g_string_truncate(reader->names, names_length);
    reader->n_cells = n_cells;
    return ok;
}

static bool read_coco_image(Reader *reader, const LkJson *item, GError **error)
{
    const double id = lk_json_get_number(item, "id", NAN);
    const char *name = lk_json_get_string(item, "file_name");
    const CocoImage image = {name ? lk_number_in_name(name, NULL) : id,
                             lk_json_get_number(item, "width", NAN),
                             lk_json_get_number(item, "height", NAN)};
    if (!(fabs(id) <= LK_BOXFILE_MAX_FRAME) ||
        !(image.frame >= 0 && image.frame <= LK_BOXFILE_MAX_FRAME))
        return lk_store_fail(
            reader->file, error, LK_ERROR_INVALID,
            "an image needs an id, and a file_name that ends with its frame's number");
    g_hash_table_insert(reader->images, g_memdup2(&(gint64){(gint64)id}, sizeof(gint64)),
                        g_memdup2(&image, sizeof(image)));
    return true;
}

static bool read_coco_category(Reader *reader, const LkJson *item)
{
    const LkJson *id = lk_json_member(item, "id");
    const char *name = lk_json_get_string(item, "name");
    if (id && id->text && name)
        g_hash_table_insert(reader->categories, g_strdup(id->text), g_strstrip(g_strdup(name)));
    return true;
}

static bool read_item(const char *key, const LkJson *item, void *data, GError **error)
{
    Reader *reader = data;
    const char *columns = reader->file->options.columns;
    reader->file->line = item->line;
    if (!g_strcmp0(key, "categories"))
        return read_coco_category(reader, item);
    if (!g_strcmp0(key, "images") && lk_json_member(item, "id"))
        return read_coco_image(reader, item, error);
    if (!g_strcmp0(key, "licenses") || (key && is_scalar(item)))
        return true;
    if (item->type != LK_JSON_OBJECT && !key)
        return lk_store_fail(reader->file, error, LK_ERROR_INVALID,
                             "this is not one valid JSON object with a frame or a box in it");
    if (lk_jsonl_is_frame(item) && !(columns && *columns))
        return lk_jsonl_read_frame(reader->file, item, error);
    reader->has_foreign = true;
    g_string_chunk_clear(reader->lists);
    return read_value(reader, key, item, error);
}

static bool read_lines(Reader *reader, LkText *text, GError **error)
{
    for (char *line; (line = lk_text_next_line(text));) {
        if (*line == '#')
            continue;
        LkJsonSource source = {.name = text->name, .first_line = text->line};
        g_autoptr(LkJson) json = lk_json_read(&source, line, strlen(line), error);
        if (!json && source.unfinished && text->unterminated) {
            g_clear_error(error);
            lk_store_warn_of_cut(reader->file, text->line);
        } else if (!json || !read_item(NULL, json, reader, error)) {
            return false;
        }
    }
    return lk_text_check(text, error);
}

static bool read_document(Reader *reader, LkText *text, GError **error)
{
    LkJsonSource source = {.name = text->name, .take_item = read_item, .data = reader};
    if (!lk_text_set_limits(text, (LkTextLimits){.max_bytes = LK_BOXFILE_MAX_BYTES}, error))
        return false;
    g_autoptr(LkJson) rest = lk_json_read_text(&source, text, error);
    /* The lists are empty by now, and those under a frame's name still say that it was searched. */
    LK_JSON_FOREACH (member, rest)
        if (may_hold_boxes(member) &&
            (member->type == LK_JSON_OBJECT || names_frame(member->key)) &&
            !read_item(member->key, member, reader, error))
            return false;
    return rest != NULL;
}

/* One value, and not a value a line. */
static bool is_document(const char *text)
{
    static const char *const starts =
        "\\A\\s*(\\[|\\{\\s*\\n|\\{\\s*\"(info|licenses|images|categories|annotations|frames|"
        "[^\"]*\\d(\\.\\w+)?)\"\\s*:\\s*[[{])";
    return g_regex_match_simple(starts, text, G_REGEX_RAW, 0);
}

/* The entries were made with the images' ids. */
static bool apply_coco_images(Reader *reader, GError **error)
{
    LkBoxFile *file = reader->file;
    for (unsigned i = 0; i < file->entries->len; i++) {
        LkBoxEntry *entry = lk_entry_at(file, i);
        const CocoImage *image =
            isnan(entry->frame)
                ? NULL
                : g_hash_table_lookup(reader->images, &(gint64){(gint64)entry->frame});
        file->line = entry->line;
        if (!image)
            return lk_store_fail(file, error, LK_ERROR_INVALID, "no image has the id %.0f",
                                 entry->frame);
        entry->frame = image->frame;
        entry->detail = lk_store_add_size(file, image->width, image->height);
    }
    GHashTableIter images;
    g_hash_table_iter_init(&images, reader->images);
    for (void *image; g_hash_table_iter_next(&images, NULL, &image);)
        if (!lk_store_add_entry(file, ((const CocoImage *)image)->frame, NAN, 0, error))
            return false;
    return true;
}

static bool finish_foreign(Reader *reader, GError **error)
{
    LkBoxFile *file = reader->file;
    const bool is_coco = g_str_equal(file->columns.name[LK_COLUMN_LABEL], "category_id");
    file->may_be_fractions = true;
    file->lists_all_frames = false;
    if (file->columns.place[LK_COLUMN_FRAME] < 0)
        file->numbering = LK_FRAMES_FROM_1_UNLESS_0;
    return (!g_hash_table_size(reader->images) || apply_coco_images(reader, error)) &&
           (!is_coco || lk_store_name_classes(file, reader->categories, COCO_PERSON, error));
}

bool lk_boxfile_read_json(LkBoxFile *file, LkText *text, GError **error)
{
    g_autoptr(GHashTable) categories =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GStringChunk) lists = g_string_chunk_new(LISTS_SIZE);
    Reader reader = {file,           .categories = categories, .images = images,
                     .names = names, .lists = lists,           .shapes = shapes};
    return (is_document(text->data) ? read_document : read_lines)(&reader, text, error) &&
           (!reader.has_foreign || finish_foreign(&reader, error));
}
