/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* COCO's JSON. Its lists may come in any order, and ids may be numbers or text. */
#include <math.h>

#include "formats/dataset_reader.h"
#include "formats/json.h"

typedef struct {
    LkDataset *dataset;
    const char *name;
    GHashTable *pictures;   /* by id */
    GHashTable *categories; /* the id's quark to the name's */
} Reader;

#define fail(reader, item, error, format, ...)                                                     \
    lk_fail(error, LK_ERROR_INVALID, "%s, line %u: " format, (reader)->name, (item)->line,         \
            __VA_ARGS__)

static const char *id_in(const LkJson *item, const char *key)
{
    const LkJson *id = lk_json_member(item, key);
    return id ? id->text : NULL;
}

/* Some exports have numbers in quotes. */
static double to_number(const LkJson *json)
{
    char *end;
    if (!json || json->type != LK_JSON_STRING)
        return json && json->type < LK_JSON_STRING && json->type != LK_JSON_NULL ? json->number
                                                                                 : NAN;
    const double number = g_ascii_strtod(json->text, &end);
    return end != json->text && !*end ? number : NAN;
}

static bool is_set(const LkJson *item, const char *key)
{
    return to_number(lk_json_member(item, key)) > 0;
}

/* Its name is NULL until its image has been read. */
static LkDatasetPicture *picture_for(Reader *reader, const char *id)
{
    LkDatasetPicture *picture = g_hash_table_lookup(reader->pictures, id);
    if (!picture)
        g_hash_table_insert(reader->pictures, g_strdup(id),
                            picture = lk_dataset_add_picture(reader->dataset, NULL));
    return picture;
}

static bool read_image(Reader *reader, const LkJson *item, GError **error)
{
    const char *id = id_in(item, "id"), *name = lk_json_get_string(item, "file_name");
    if (!id || !name)
        return fail(reader, item, error, "an image has no \"%s\"", id ? "file_name" : "id");
    LkDatasetPicture *picture = picture_for(reader, id);
    if (picture->name)
        return fail(reader, item, error, "two images have the id %.40s", id);
    picture->name = g_strdup(name);
    picture->width = fmax(to_number(lk_json_member(item, "width")), 0);
    picture->height = fmax(to_number(lk_json_member(item, "height")), 0);
    return true;
}

static bool read_annotation(Reader *reader, const LkJson *item, GError **error)
{
    const char *image = id_in(item, "image_id");
    const LkJson *bbox = lk_json_get(item, "bbox", LK_JSON_ARRAY);
    if (!image || !bbox)
        return fail(reader, item, error, "an annotation has no \"%s\"",
                    image ? "bbox" : "image_id");
    LkAnnotation box = {
        .class_name = g_quark_from_string(id_in(item, "category_id")),
        .difficult = is_set(item, "ignore") || is_set(item, "difficult") ||
                     is_set(lk_json_member(item, "attributes"), "difficult"),
        .crowd = is_set(item, "iscrowd"),
    };
    const LkJson *number = bbox->length == 4 ? bbox->first : NULL;
    for (int i = 0; i < 4 && bbox->length; i++, number = number ? number->next : NULL)
        box.place[i] = to_number(number);
    if (lk_dataset_add_box(reader->dataset, picture_for(reader, image), &box, error))
        return true;
    g_prefix_error(error, "%s, line %u: ", reader->name, item->line);
    return false;
}

static void read_category(Reader *reader, const LkJson *item)
{
    g_autofree char *name = g_strdup(lk_json_get_string(item, "name"));
    if (name)
        g_hash_table_insert(reader->categories,
                            GUINT_TO_POINTER(g_quark_from_string(id_in(item, "id"))),
                            GUINT_TO_POINTER(g_quark_from_string(g_strstrip(name))));
}

static bool read_item(const char *key, const LkJson *item, void *data, GError **error)
{
    if (!key)
        return fail(
            (Reader *)data, item, error, "%s",
            "this is a JSON array, and not a COCO data set with \"images\" and \"annotations\"");
    if (g_str_equal(key, "categories"))
        read_category(data, item);
    else if (g_str_equal(key, "images"))
        return read_image(data, item, error);
    return !g_str_equal(key, "annotations") || read_annotation(data, item, error);
}

static bool join_lists(const Reader *reader, GError **error)
{
    GHashTableIter pictures;
    g_hash_table_iter_init(&pictures, reader->pictures);
    for (void *id, *value; g_hash_table_iter_next(&pictures, &id, &value);) {
        const LkDatasetPicture *picture = value;
        if (!picture->name)
            return lk_fail(error, LK_ERROR_INVALID,
                           "%s: there are annotations of image %.40s, but no such image",
                           reader->name, (const char *)id);
        for (unsigned i = 0; i < picture->annotations->len; i++) {
            GQuark *name = &g_array_index(picture->annotations, LkAnnotation, i).class_name;
            *name =
                GPOINTER_TO_UINT(g_hash_table_lookup(reader->categories, GUINT_TO_POINTER(*name)))
                    ?: *name;
        }
    }
    return true;
}

bool lk_dataset_read_coco(LkDataset *dataset, LkText *text, GError **error)
{
    g_autoptr(GHashTable) pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) categories = g_hash_table_new(NULL, NULL);
    Reader reader = {dataset, text->name, pictures, categories};
    LkJsonSource source = {.name = text->name, .take_item = read_item, .data = &reader};
    dataset->format = "COCO";
    g_autoptr(LkJson) rest = lk_json_read_text(&source, text, error);
    if (rest && !lk_json_get(rest, "images", LK_JSON_ARRAY))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: it has no \"images\", so it is not a COCO data set", text->name);
    return rest && join_lists(&reader, error);
}
