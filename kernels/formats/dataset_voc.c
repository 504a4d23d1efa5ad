/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Pascal VOC: an XML file for each picture, and lists of them in ImageSets/Main. */
#include <math.h>
#include <string.h>

#include "formats/dataset_reader.h"
#include "formats/number.h"
#include "formats/xml.h"

static double number_in(const LkElement *parent, const char *name)
{
    g_autofree char *text = g_strdelimit(g_strdup(lk_element_text(parent, name)), ",", '.');
    double number;
    return lk_parse_number(text, LK_MARK_POINT, &number) == LK_NUMBER_OK ? number : NAN;
}

static bool is_set(const LkElement *object, const char *name)
{
    return number_in(object, name) > 0 ||
           !g_ascii_strcasecmp(lk_element_text(object, name), "true");
}

/* The corners are taken as edges, as most tools write them; the original counts pixels from 1. */
static bool read_object(LkDataset *dataset, LkDatasetPicture *picture, const LkElement *object,
                        GError **error)
{
    const LkElement *corners = lk_element_require(object, "bndbox", error);
    if (!corners)
        return false;
    const double x = number_in(corners, "xmin"), y = number_in(corners, "ymin");
    const LkAnnotation box = {
        {x, y, number_in(corners, "xmax") - x, number_in(corners, "ymax") - y},
        g_quark_from_string(lk_element_text(object, "name")),
        .difficult = is_set(object, "difficult") || is_set(object, "Difficult"),
    };
    if (lk_dataset_add_box(dataset, picture, &box, error))
        return true;
    g_prefix_error(error, "line %d: ", corners->line);
    return false;
}

static bool read_annotation(LkDataset *dataset, const LkElement *root, const char *path,
                            GError **error)
{
    if (!g_str_equal(root->name, "annotation"))
        return lk_fail(error, LK_ERROR_INVALID, "<%s> is not Pascal VOC's <annotation>",
                       root->name);
    const char *name = lk_element_text(root, "filename");
    g_autofree char *stem = lk_path_stem(lk_path_name(path));
    LkDatasetPicture *picture = lk_dataset_add_picture(dataset, *name ? name : stem);
    picture->width = fmax(number_in(lk_element_find(root, "size"), "width"), 0);
    picture->height = fmax(number_in(lk_element_find(root, "size"), "height"), 0);
    for (const LkElement *child = root->child; child; child = child->next)
        if (g_str_equal(child->name, "object") && !read_object(dataset, picture, child, error))
            return false;
    return true;
}

bool lk_dataset_read_voc(LkDataset *dataset, LkText *text, GError **error)
{
    dataset->format = "Pascal VOC";
    g_autoptr(LkElement) root = lk_xml_read(lk_text_raw_file(text), (LkXmlOptions){0}, error);
    if (root && read_annotation(dataset, root, text->name, error))
        return true;
    g_prefix_error(error, "%s: ", text->name);
    return false;
}

/* The list of @split that goes with the annotation file @path, or NULL. */
static char *find_list(const char *path, LkSplit split)
{
    static const char *const names[][4] = {{"train", "Train", "trainval", "training"},
                                           {"val", "valid", "validation", "Validation"},
                                           {"test", "Test", "testing", "test"}};
    const char *annotations = g_strrstr(path, "/Annotations/") ?: g_strrstr(path, "/annotations/");
    for (int i = 0; annotations && i < 4; i++) {
        g_autofree char *list = g_strdup_printf("%.*s/ImageSets/Main/%s.txt",
                                                (int)(annotations - path), path, names[split][i]);
        if (g_file_test(list, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&list);
    }
    return NULL;
}

static bool read_list(LkDataset *dataset, const char *list, GHashTable *stems, GError **error)
{
    g_autoptr(LkText) text = lk_dataset_open_file(dataset, list, error);
    for (char *line; text && (line = lk_text_next_line(text));) {
        const char *name = lk_path_name(g_strdelimit(g_strstrip(line), "\\", '/'));
        g_hash_table_add(stems, lk_path_has_extension(name, LK_PICTURE_EXTENSIONS " xml")
                                    ? lk_path_stem(name)
                                    : g_strdup(name));
    }
    return text && lk_text_check(text, error);
}

/* VOCdevkit holds a data set for each year, so each folder of files has its own list. */
static bool keep_listed(LkDataset *dataset, GPtrArray *paths, GError **error)
{
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *latest = NULL;
    unsigned kept = 0;
    for (unsigned i = 0; i < paths->len; i++) {
        g_autofree char *path = g_steal_pointer(&paths->pdata[i]);
        g_autofree char *list = find_list(path, dataset->split),
                        *stem = lk_path_stem(lk_path_name(path));
        if (g_strcmp0(list, latest)) {
            g_hash_table_remove_all(stems);
            g_free(latest);
            if ((latest = g_steal_pointer(&list)) && !read_list(dataset, latest, stems, error))
                return false;
        }
        if (g_hash_table_contains(stems, stem))
            paths->pdata[kept++] = g_steal_pointer(&path);
    }
    g_ptr_array_set_size(paths, (int)kept);
    return true;
}

bool lk_dataset_select_voc(LkDataset *dataset, GPtrArray *paths, GError **error)
{
    unsigned present = 0;
    for (LkSplit split = 0; split < LK_SPLIT_ALL; split++) {
        g_autofree char *list = find_list(paths->pdata[0], split);
        present |= (unsigned)(list != NULL) << split;
    }
    if (!present)
        return lk_dataset_select_files(dataset, paths, error);
    return lk_dataset_choose_split(dataset, present, error) &&
           (dataset->split == LK_SPLIT_ALL || keep_listed(dataset, paths, error));
}
