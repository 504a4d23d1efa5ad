/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a data set's splits and pictures are. */
#include <string.h>

#include "formats/dataset_reader.h"

#define UPLOAD_PREFIX_LENGTH                                                                       \
    8 /* hex digits that Label Studio puts before a name, with a hyphen                            \
       */

const char *lk_split_name(LkSplit split)
{
    static const char *const names[] = {"train", "val", "test"};
    return split < LK_SPLIT_ALL ? names[split] : "all";
}

LkSplit lk_split_of(const char *name)
{
    static const struct {
        const char *word;
        LkSplit split;
    } words[] = {{"train", LK_SPLIT_TRAIN}, {"training", LK_SPLIT_TRAIN}, {"val", LK_SPLIT_VAL},
                 {"valid", LK_SPLIT_VAL},   {"validation", LK_SPLIT_VAL}, {"test", LK_SPLIT_TEST},
                 {"testing", LK_SPLIT_TEST}};
    for (size_t length; *name; name += MAX(length, 1)) {
        for (length = 0; g_ascii_isalpha(name[length]);)
            length++;
        for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
            if (strlen(words[i].word) == length &&
                !g_ascii_strncasecmp(name, words[i].word, length))
                return words[i].split;
    }
    return LK_SPLIT_NONE;
}

bool lk_dataset_choose_split(LkDataset *dataset, unsigned present, GError **error)
{
    LkSplit *split = &dataset->split;
    if (*split == LK_SPLIT_FOR_TRAINING)
        *split = present & 1u << LK_SPLIT_TRAIN                                    ? LK_SPLIT_TRAIN
                 : present & 1u << LK_SPLIT_NONE && present != 1u << LK_SPLIT_NONE ? LK_SPLIT_NONE
                                                                                   : LK_SPLIT_ALL;
    else if (*split == LK_SPLIT_FOR_EVALUATION)
        *split = present & 1u << LK_SPLIT_VAL    ? LK_SPLIT_VAL
                 : present & 1u << LK_SPLIT_TEST ? LK_SPLIT_TEST
                                                 : LK_SPLIT_ALL;
    if (*split == LK_SPLIT_ALL || present & 1u << *split)
        return true;
    g_autoptr(GString) others = g_string_new(NULL);
    for (LkSplit other = 0; other < LK_SPLIT_ALL; other++)
        if (present & 1u << other)
            g_string_append_printf(others, "%s or ", lk_split_name(other));
    return lk_fail(error, LK_ERROR_INVALID, "the data set in %s has no split '%s'; take %sall",
                   dataset->root, lk_split_name(*split), others->str);
}

bool lk_dataset_wants(const LkDataset *dataset, LkSplit split)
{
    return dataset->split == LK_SPLIT_ALL || dataset->split == split;
}

/* By its folders under the root, or by its own name if it holds many pictures' annotations. */
static LkSplit split_of_file(const LkDataset *dataset, const char *path)
{
    g_autofree char *inner =
        g_strdup(path + (g_str_has_prefix(path, dataset->root) ? strlen(dataset->root) : 0));
    if (!lk_path_has_extension(inner, "json csv"))
        inner[lk_path_name(inner) - inner] = '\0';
    return lk_split_of(inner);
}

bool lk_dataset_select_files(LkDataset *dataset, GPtrArray *paths, GError **error)
{
    unsigned present = 0, kept = 0;
    for (unsigned i = 0; i < paths->len; i++)
        present |= 1u << split_of_file(dataset, paths->pdata[i]);
    if (!lk_dataset_choose_split(dataset, present, error))
        return false;
    for (unsigned i = 0; i < paths->len; i++) {
        char *path = g_steal_pointer(&paths->pdata[i]);
        if (lk_dataset_wants(dataset, split_of_file(dataset, path)))
            paths->pdata[kept++] = path;
        else
            g_free(path);
    }
    g_ptr_array_set_size(paths, (int)kept);
    return true;
}

char *lk_dataset_find_path(const char *folder, const char *name, unsigned least)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    if (g_path_is_absolute(slashed) && g_file_test(slashed, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&slashed);
    unsigned n_parts = 1;
    for (const char *c = slashed; *c; c++)
        n_parts += *c == '/' && c[1];
    for (const char *rest = slashed; *rest; rest += strcspn(rest, "/") + 1) {
        g_autofree char *path = g_build_filename(folder, rest, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
        if (--n_parts < least)
            break;
    }
    return NULL;
}

static char *stem_of(const char *path)
{
    const char *name = lk_path_name(path);
    return lk_path_has_extension(name, LK_PICTURE_EXTENSIONS) ? lk_path_stem(name) : g_strdup(name);
}

/* Pascal VOC keeps masks under the pictures' names. */
static void index_pictures(LkDataset *dataset)
{
    g_autoptr(GPtrArray) paths = lk_folder_list(dataset->root, true, NULL, NULL);
    dataset->by_stem =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (unsigned i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!lk_path_has_extension(path, LK_PICTURE_EXTENSIONS) ||
            strstr(path, "/SegmentationClass/") || strstr(path, "/SegmentationObject/"))
            continue;
        g_autofree char *stem = stem_of(path);
        GPtrArray *same = g_hash_table_lookup(dataset->by_stem, stem);
        if (!same)
            g_hash_table_insert(dataset->by_stem, g_steal_pointer(&stem),
                                same = g_ptr_array_new_with_free_func(g_free));
        g_ptr_array_add(same, g_strdup(path));
    }
}

/* Whole parts that the paths share, from the start or from the end. */
static int count_shared_parts(const char *a, const char *b, bool from_end)
{
    g_auto(GStrv) parts_a = g_strsplit(a, "/", -1), parts_b = g_strsplit(b, "/", -1);
    const int n_a = (int)g_strv_length(parts_a), n_b = (int)g_strv_length(parts_b);
    int n = 0;
    while (n < MIN(n_a, n_b) &&
           g_str_equal(parts_a[from_end ? n_a - 1 - n : n], parts_b[from_end ? n_b - 1 - n : n]))
        n++;
    return n;
}

/* The one that ends most like @name; of those, in the split of @from; of those, the nearest to it.
 */
static char *choose_picture(const LkDataset *dataset, const GPtrArray *paths, const char *from,
                            const char *name)
{
    const char *best = NULL;
    int best_score = -1;
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        const int score = 2000 * count_shared_parts(path, name, true) +
                          1000 * (split_of_file(dataset, path) == split_of_file(dataset, from)) +
                          count_shared_parts(path, from, false);
        if (score >= best_score)
            best = score > best_score ? path : NULL;
        best_score = MAX(best_score, score);
    }
    return g_strdup(best);
}

static const GPtrArray *look_up_stem(LkDataset *dataset, const char *name)
{
    g_autofree char *stem = stem_of(name), *unescaped = g_uri_unescape_string(stem, NULL);
    const bool uploaded = strspn(stem, "0123456789abcdef") == UPLOAD_PREFIX_LENGTH &&
                          stem[UPLOAD_PREFIX_LENGTH] == '-';
    if (!dataset->by_stem)
        index_pictures(dataset);
    const char *tries[] = {stem, unescaped, uploaded ? stem + UPLOAD_PREFIX_LENGTH + 1 : NULL};
    const GPtrArray *paths = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(tries) && !paths; i++)
        paths = tries[i] ? g_hash_table_lookup(dataset->by_stem, tries[i]) : NULL;
    return paths;
}

char *lk_dataset_find_picture(LkDataset *dataset, const char *from, const char *name)
{
    static const char *const usual[] = {".", "images", "../JPEGImages", "../images"};
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
        g_autofree char *base = g_canonicalize_filename(usual[i], folder);
        g_autofree char *direct = lk_dataset_find_path(base, slashed, G_MAXUINT);
        if (direct && g_file_test(direct, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&direct);
    }
    const GPtrArray *paths = look_up_stem(dataset, slashed);
    return paths ? choose_picture(dataset, paths, from, slashed) : NULL;
}
