/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* YOLO: a text file for each picture that shows anything, beside it or in a folder `labels`. */
#include <string.h>

#include "formats/class_names.h"
#include "formats/dataset_reader.h"
#include "formats/yaml.h"
#include "formats/yolo.h"

#define YAML_LIMITS ((LkTextLimits){.max_bytes = 1 << 20})

typedef struct {
    LkDataset *dataset;
    GPtrArray *names; /* of the classes, or NULL */
    LkYoloKind kind;
    GHashTable *seen; /* pictures and label files */
} Reader;

/* With the last folder `images` made `labels`; NULL if there is none. */
static char *to_labels_folder(const char *path)
{
    const char *images = g_strrstr(path, "/images/") ?: g_strrstr(path, "/JPEGImages/");
    return images ? g_strdup_printf("%.*s/labels%s", (int)(images - path), path,
                                    strchr(images + 1, '/'))
                  : NULL;
}

char *lk_dataset_find_yolo_labels(const char *picture)
{
    g_autofree char *stem = lk_path_stem(picture), *beside = g_strconcat(stem, ".txt", NULL);
    g_autofree char *apart = to_labels_folder(beside);
    if (apart && g_file_test(apart, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&apart);
    return g_file_test(beside, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&beside) : NULL;
}

static GQuark class_name(const Reader *reader, int number)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    const char *name = reader->names && (unsigned)number < reader->names->len
                           ? reader->names->pdata[number]
                           : NULL;
    return g_quark_from_string(name ? name : digits);
}

static bool read_labels(Reader *reader, LkDatasetPicture *picture, const char *path, GError **error)
{
    g_autoptr(LkText) text = lk_dataset_open_file(reader->dataset, path, error);
    if (!text || !lk_text_set_limits(text, LK_YOLO_LIMITS, error))
        return false;
    for (char *line; (line = lk_text_next_line(text));) {
        LkYoloObject object;
        if (*line == '#')
            continue;
        if (!lk_yolo_parse_line(text, line, reader->kind, &object, error))
            return false;
        LkAnnotation box = {.class_name = class_name(reader, object.class_number),
                            .fractions = true};
        memcpy(box.place, object.place, sizeof(box.place));
        if (!lk_dataset_add_box(reader->dataset, picture, &box, error))
            return false;
    }
    return lk_text_check(text, error);
}

/* @path is NULL for a picture that is missing. */
static bool add_picture(Reader *reader, const char *name, const char *path, GError **error)
{
    if (path && !g_hash_table_add(reader->seen, g_strdup(path)))
        return true;
    LkDatasetPicture *picture = lk_dataset_add_picture(reader->dataset, name);
    char *labels = path ? lk_dataset_find_yolo_labels(path) : NULL;
    picture->path = g_strdup(path);
    if (labels)
        g_hash_table_add(reader->seen, labels);
    return !labels || read_labels(reader, picture, labels, error);
}

/* Label files that no picture claimed stand for missing pictures. */
static void add_orphans(Reader *reader, const char *folder)
{
    g_autofree char *slashed = g_strconcat(folder, "/", NULL), *labels = to_labels_folder(slashed);
    g_autoptr(GPtrArray) paths = labels ? lk_folder_list(labels, true, NULL, NULL) : NULL;
    for (unsigned i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (lk_path_has_extension(path, "txt") && !g_str_equal(lk_path_name(path), "classes.txt") &&
            g_hash_table_add(reader->seen, g_strdup(path)))
            add_picture(reader, lk_path_name(path), NULL, NULL);
    }
}

static bool add_pictures(Reader *reader, const GPtrArray *paths, GError **error)
{
    for (unsigned i = 0; i < paths->len; i++)
        if (lk_path_has_extension(paths->pdata[i], LK_PICTURE_EXTENSIONS) &&
            !add_picture(reader, paths->pdata[i], paths->pdata[i], error))
            return false;
    return true;
}

/* @source is a folder of pictures, or a list of them. */
static bool add_source(Reader *reader, const char *source, GError **error)
{
    if (g_file_test(source, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GPtrArray) paths = lk_folder_list(source, true, NULL, error);
        if (!paths || !add_pictures(reader, paths, error))
            return false;
        add_orphans(reader, source);
        return true;
    }
    g_autofree char *folder = g_path_get_dirname(source);
    g_autoptr(LkText) text = lk_dataset_open_file(reader->dataset, source, error);
    for (const char *line; text && (line = lk_text_next_line(text));) {
        g_autofree char *path = lk_dataset_find_path(folder, line, 2)
                                    ?: lk_dataset_find_picture(reader->dataset, source, line);
        if (*line != '#' && !add_picture(reader, line, path, error))
            return false;
    }
    return text && lk_text_check(text, error);
}

/* `path` is often right only on the machine where the file was written, and Roboflow puts "../"
 * before paths that start beside the file. */
static char *find_source(const char *yaml, const char *top, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(yaml),
                    *base = g_canonicalize_filename(top, folder);
    const unsigned least =
        g_str_has_suffix(name, "images") || g_str_has_suffix(name, "images/") ? 2 : 1;
    g_autofree char *beside =
        g_str_has_prefix(name, "../") ? lk_dataset_find_path(folder, name + 3, G_MAXUINT) : NULL;
    g_autofree char *found = g_steal_pointer(&beside) ?: lk_dataset_find_path(base, name, G_MAXUINT) ?: lk_dataset_find_path(folder, name, least);
    return found ? g_canonicalize_filename(found, NULL) : NULL;
}

/* Appends the sources of a key, which has one or a list. Returns the first that is missing. */
static const char *find_sources(const char *yaml, const LkElement *root, const LkElement *key,
                                GPtrArray *sources)
{
    const char *missing = NULL;
    for (const LkElement *item = key->child ? key->child : key; item;
         item = key->child ? item->next : NULL) {
        char *source =
            *item->text ? find_source(yaml, lk_element_text(root, "path"), item->text) : NULL;
        if (source)
            g_ptr_array_add(sources, source);
        else if (*item->text && !g_str_equal(item->text, "null") && !missing)
            missing = item->text;
    }
    return missing;
}

/* Exports name splits that they do not hold, which is a fault only for the one that is wanted. */
static bool add_splits(Reader *reader, const char *yaml, const LkElement *root, GError **error)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    const char *lost = NULL;
    unsigned present = 0;
    for (const LkElement *key = root->child; key; key = key->next) {
        const LkSplit split = lk_split_of(key->name);
        g_ptr_array_set_size(sources, 0);
        const char *missing = split < LK_SPLIT_ALL ? find_sources(yaml, root, key, sources) : NULL;
        const bool wanted =
            split == reader->dataset->split ||
            (split == LK_SPLIT_TRAIN && reader->dataset->split == LK_SPLIT_FOR_TRAINING);
        lost = missing && (wanted || sources->len) ? missing : lost;
        present |= (unsigned)(sources->len > 0) << split;
    }
    if (lost)
        return lk_fail(error, LK_ERROR_IO, "%s: there is no folder or list '%s'", yaml, lost);
    if (!present)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: none of train, val and test names a folder or a list that is there",
                       yaml);
    if (!lk_dataset_choose_split(reader->dataset, present, error))
        return false;
    g_ptr_array_set_size(sources, 0);
    for (const LkElement *key = root->child; key; key = key->next)
        if (lk_split_of(key->name) < LK_SPLIT_ALL &&
            lk_dataset_wants(reader->dataset, lk_split_of(key->name)))
            find_sources(yaml, root, key, sources);
    for (unsigned i = 0; i < sources->len; i++)
        if (!add_source(reader, sources->pdata[i], error))
            return false;
    return true;
}

bool lk_dataset_read_yolo_yaml(LkDataset *dataset, const char *path, GError **error)
{
    g_autoptr(LkText) text = lk_text_load(path, YAML_LIMITS, error);
    if (!text)
        return false;
    g_autoptr(LkElement) root = lk_yaml_parse(text->data, text->size, "data", false, error);
    if (!root) {
        g_prefix_error(error, "%s, ", text->name);
        return false;
    }
    g_autoptr(GPtrArray) names =
        lk_element_find(root, "names") ? lk_class_names_load(path, error) : g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {dataset, names,
                     lk_element_find(root, "kpt_shape") ? LK_YOLO_POSES : LK_YOLO_LABELS, seen};
    dataset->format = "YOLO";
    g_ptr_array_add(dataset->files, g_strdup(path));
    return names && add_splits(&reader, path, root, error);
}

bool lk_dataset_read_yolo_folder(LkDataset *dataset, GPtrArray *pictures, GError **error)
{
    if (!lk_dataset_select_files(dataset, pictures, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(pictures->pdata[0]);
    g_autofree char *labels = g_build_filename(dataset->root, "labels", NULL);
    char *path = lk_yolo_find_names(dataset->root) ?: lk_yolo_find_names(folder) ?: lk_yolo_find_names(labels);
    if (path)
        g_ptr_array_add(dataset->files, path);
    g_autoptr(GPtrArray) names = path ? lk_class_names_load(path, error) : g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {dataset, names, LK_YOLO_LABELS, seen};
    dataset->format = "YOLO";
    if (!names || !add_pictures(&reader, pictures, error))
        return false;
    add_orphans(&reader, folder);
    return true;
}
