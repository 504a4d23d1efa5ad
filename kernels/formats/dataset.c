/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <errno.h>
#include <math.h>
#include <string.h>

#include "formats/dataset_reader.h"
#include "formats/row.h"

#define SAMPLED_PICTURES 20

typedef bool (*ReadFunc)(LkDataset *dataset, LkText *text, GError **error);

static void picture_free(void *data)
{
    LkDatasetPicture *picture = data;
    if (!picture)
        return;
    g_array_unref(picture->annotations);
    g_free(picture->name);
    g_free(picture->path);
    g_free(picture);
}

LkDataset *lk_dataset_new(const char *root, LkSplit split)
{
    LkDataset *dataset = g_new(LkDataset, 1);
    *dataset = (LkDataset){.split = split,
                           .pictures = g_ptr_array_new_with_free_func(picture_free),
                           .files = g_ptr_array_new_with_free_func(g_free),
                           .root = g_strdup(root)};
    return dataset;
}

void lk_dataset_free(LkDataset *dataset)
{
    g_clear_pointer(&dataset->by_stem, g_hash_table_unref);
    g_ptr_array_unref(dataset->pictures);
    g_ptr_array_unref(dataset->files);
    g_free(dataset->root);
    g_free(dataset);
}

LkText *lk_dataset_open_file(LkDataset *dataset, const char *path, GError **error)
{
    g_ptr_array_add(dataset->files, g_strdup(path));
    return lk_text_open(path, LK_DATASET_LIMITS, error);
}

LkDatasetPicture *lk_dataset_add_picture(LkDataset *dataset, const char *name)
{
    LkDatasetPicture *picture = g_new(LkDatasetPicture, 1);
    *picture = (LkDatasetPicture){.name = g_strdup(name),
                                  .split = LK_SPLIT_NONE,
                                  .annotations = g_array_new(FALSE, FALSE, sizeof(LkAnnotation))};
    g_ptr_array_add(dataset->pictures, picture);
    return picture;
}

bool lk_dataset_add_box(LkDataset *dataset, LkDatasetPicture *picture, const LkAnnotation *box,
                        GError **error)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs(box->place[i]) <= LK_MAX_COORDINATE))
            return lk_fail(error, LK_ERROR_INVALID, "a box needs four numbers, each up to %.0f",
                           LK_MAX_COORDINATE);
    if (dataset->n_boxes++ == LK_DATASET_MAX_BOXES)
        return lk_fail(error, LK_ERROR_LIMIT, "there are more than %d boxes", LK_DATASET_MAX_BOXES);
    g_array_append_vals(picture->annotations, box, 1);
    return true;
}

/* A VOC file is named after its picture more surely than it names it. */
static char *find_picture(LkDataset *dataset, const char *from, const char *name)
{
    g_autofree char *stem = lk_path_stem(lk_path_name(from));
    const char *extension =
        lk_path_has_extension(name, LK_PICTURE_EXTENSIONS) ? strrchr(name, '.') : ".jpg";
    g_autofree char *twin = g_strconcat(stem, extension, NULL);
    char *path =
        lk_path_has_extension(from, "xml") ? lk_dataset_find_picture(dataset, from, twin) : NULL;
    return path ? path : lk_dataset_find_picture(dataset, from, name);
}

static bool read_file(LkDataset *dataset, ReadFunc read, const char *path, GError **error)
{
    const unsigned first = dataset->pictures->len;
    g_autoptr(LkText) text = lk_dataset_open_file(dataset, path, error);
    if (!text || !read(dataset, text, error))
        return false;
    for (unsigned i = first; i < dataset->pictures->len; i++) {
        LkDatasetPicture *picture = dataset->pictures->pdata[i];
        picture->path = find_picture(dataset, path, picture->name);
    }
    return true;
}

static bool read_files(LkDataset *dataset, ReadFunc read, const GPtrArray *paths, GError **error)
{
    for (unsigned i = 0; i < paths->len; i++)
        if (!read_file(dataset, read, paths->pdata[i], error))
            return false;
    return true;
}

/* For one file, whose rows may name their splits. */
static bool select_pictures(LkDataset *dataset, GError **error)
{
    GPtrArray *pictures = dataset->pictures;
    unsigned present = 0, kept = 0;
    for (unsigned i = 0; i < pictures->len; i++)
        present |= 1u << ((const LkDatasetPicture *)pictures->pdata[i])->split;
    if (!lk_dataset_choose_split(dataset, present, error))
        return false;
    for (unsigned i = 0; i < pictures->len; i++) {
        LkDatasetPicture *picture = g_steal_pointer(&pictures->pdata[i]);
        if (lk_dataset_wants(dataset, picture->split))
            pictures->pdata[kept++] = picture;
        else
            picture_free(picture);
    }
    g_ptr_array_set_size(pictures, (int)kept);
    return true;
}

static bool head_matches(const char *path, const char *pattern)
{
    g_autoptr(LkText) text = lk_text_open(path, LK_DATASET_LIMITS, NULL);
    return text && g_regex_match_simple(pattern, text->data, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static bool is_yolo_yaml(const char *path)
{
    return lk_path_has_extension(path, "yaml yml") && head_matches(path, "^names *:");
}

/* Any XML in Annotations counts, so that a damaged file is reported and not passed over. */
static bool is_voc(const char *path)
{
    return lk_path_has_extension(path, "xml") &&
           (strstr(path, "/Annotations/") || head_matches(path, "<annotation[ >]"));
}

/* COCO's other tasks have files for the same pictures. */
static bool is_coco(const char *path)
{
    return lk_path_has_extension(path, "json") &&
           !g_regex_match_simple("^(person_keypoints|captions|stuff|panoptic|labels|image_info)_",
                                 lk_path_name(path), G_REGEX_RAW, 0) &&
           head_matches(path, "\"(images|annotations)\"\\s*:\\s*\\[");
}

static bool is_csv(const char *path)
{
    return lk_path_has_extension(path, "csv tsv");
}

static bool is_picture(const char *path)
{
    return lk_path_has_extension(path, LK_PICTURE_EXTENSIONS);
}

static GPtrArray *filter(const GPtrArray *paths, bool (*is_wanted)(const char *path))
{
    GPtrArray *wanted = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < paths->len; i++)
        if (is_wanted(paths->pdata[i]))
            g_ptr_array_add(wanted, g_strdup(paths->pdata[i]));
    return wanted;
}

static bool has_yolo_labels(const GPtrArray *pictures)
{
    for (unsigned i = 0; i < pictures->len; i++) {
        g_autofree char *labels = lk_dataset_find_yolo_labels(pictures->pdata[i]);
        if (labels)
            return true;
    }
    return false;
}

static bool read_tables(LkDataset *dataset, ReadFunc read, GPtrArray *paths, GError **error)
{
    if (paths->len == 1 && dataset->split != LK_SPLIT_ALL &&
        lk_split_of((const char *)paths->pdata[0] + strlen(dataset->root)) == LK_SPLIT_NONE)
        return read_files(dataset, read, paths, error) && select_pictures(dataset, error);
    return lk_dataset_select_files(dataset, paths, error) &&
           read_files(dataset, read, paths, error);
}

static bool read_folder(LkDataset *dataset, GError **error)
{
    g_autoptr(GPtrArray) all = lk_folder_list(dataset->root, true, NULL, error);
    if (!all)
        return false;
    g_autoptr(GPtrArray) yaml = filter(all, is_yolo_yaml), voc = filter(all, is_voc);
    if (voc->len)
        return lk_dataset_select_voc(dataset, voc, error) &&
               read_files(dataset, lk_dataset_read_voc, voc, error);
    if (yaml->len == 1)
        return lk_dataset_read_yolo_yaml(dataset, yaml->pdata[0], error);
    g_autoptr(GPtrArray) coco = filter(all, is_coco), csv = filter(all, is_csv);
    g_autoptr(GPtrArray) pictures = filter(all, is_picture);
    if (coco->len)
        return read_tables(dataset, lk_dataset_read_coco, coco, error);
    if (has_yolo_labels(pictures))
        return lk_dataset_read_yolo_folder(dataset, pictures, error);
    if (csv->len)
        return read_tables(dataset, lk_dataset_read_csv, csv, error);
    return lk_fail(error, LK_ERROR_INVALID,
                   "%s holds no annotations: no data.yaml or YOLO labels beside pictures, no COCO "
                   ".json, no Pascal VOC .xml and no CSV",
                   dataset->root);
}

static bool read_any(LkDataset *dataset, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || lk_path_has_extension(path, "data"))
        return read_folder(dataset, error);
    if (lk_path_has_extension(path, "yaml yml"))
        return lk_dataset_read_yolo_yaml(dataset, path, error);
    if (lk_path_has_extension(path, "xml zip"))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: give a data.yaml, a COCO .json, a CSV, or the unpacked folder", path);
    return read_file(dataset,
                     lk_path_has_extension(path, "json") ? lk_dataset_read_coco
                                                         : lk_dataset_read_csv,
                     path, error) &&
           select_pictures(dataset, error);
}

/* The folder that holds the pictures too. */
static char *root_of(const char *path)
{
    char *folder =
        g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
    if (!g_ascii_strcasecmp(lk_path_name(folder), "annotations") ||
        g_str_equal(lk_path_name(folder), "labels"))
        folder[MAX(lk_path_name(folder) - folder - 1, 1)] = '\0';
    return folder;
}

LkDataset *lk_dataset_load(const char *path, LkSplit split, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        lk_set_error(error, LK_ERROR_IO, "%s: %s", path, g_strerror(ENOENT));
        return NULL;
    }
    g_autofree char *whole = g_canonicalize_filename(path, NULL), *root = root_of(whole);
    LkDataset *dataset = lk_dataset_new(root, split);
    if (read_any(dataset, whole, error))
        return dataset;
    lk_dataset_free(dataset);
    return NULL;
}

static bool has_annotations(const char *picture)
{
    g_autofree char *stem = lk_path_stem(picture), *folder = g_path_get_dirname(picture);
    g_autofree char *beside = g_strconcat(stem, ".xml", NULL);
    g_autofree char *apart = g_build_filename(folder, "../Annotations", lk_path_name(beside), NULL);
    g_autofree char *lower = g_build_filename(folder, "../annotations", lk_path_name(beside), NULL);
    g_autofree char *coco = g_build_filename(folder, "_annotations.coco.json", NULL);
    g_autofree char *csv = g_build_filename(folder, "_annotations.csv", NULL);
    g_autofree char *yolo = lk_dataset_find_yolo_labels(picture);
    const char *files[] = {beside, apart, lower, coco, csv};
    bool found = yolo && head_matches(yolo, "^\\d+( +[\\d.e-]+){4}");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        found |= g_file_test(files[i], G_FILE_TEST_IS_REGULAR);
    return found;
}

bool lk_dataset_is_in(const char *folder)
{
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autoptr(GPtrArray) all = lk_folder_list(whole, true, NULL, NULL);
    if (!all)
        return false;
    g_autoptr(GPtrArray) pictures = filter(all, is_picture), coco = filter(all, is_coco);
    bool found = coco->len;
    for (unsigned i = 0; i < pictures->len && !found; i += pictures->len / SAMPLED_PICTURES + 1)
        found = has_annotations(pictures->pdata[i]);
    return found;
}
