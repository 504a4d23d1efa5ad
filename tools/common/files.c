/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "common/outputs.h"
#include "common/picture.h"
#include "common/progress.h"
#include "formats/dataset.h"
#include "formats/folder.h"

static GPtrArray *list_folder(const char *folder, GError **error)
{
    int strays;
    g_autoptr(GPtrArray) paths = lk_folder_list(folder, true, &strays, error);
    if (!paths)
        return NULL;
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)lk_list_entry_free);
    for (unsigned i = 0; i < paths->len; i++)
        if (picture_is_named(lk_path_name(paths->pdata[i])))
            g_ptr_array_add(entries, lk_list_entry_new(paths->pdata[i], 0));
    if ((strays += (int)(paths->len - entries->len)))
        progress_say("%s: skipped %d %s", folder, strays,
                     strays == 1 ? "file that is not an image" : "files that are not images");
    return entries;
}

/* Lists made on Windows have backslashes, and a labels.csv may leave out the folder `images`. */
static bool resolve(LkListEntry *entry, const char *list, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(list);
    g_autofree char *images = g_build_filename(folder, "images", NULL);
    g_autofree char *slashed = g_strdelimit(g_strdup(entry->path), "\\", '/');
    const char *bases[] = {folder, images, "."}, *names[] = {entry->path, slashed};
    for (size_t i = 0; i < G_N_ELEMENTS(bases) * 2; i++) {
        const char *name = names[i % 2];
        g_autofree char *path =
            g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(bases[i / 2], name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            g_free(entry->path);
            entry->path = g_steal_pointer(&path);
            return true;
        }
    }
    return lk_fail(error, LK_ERROR_IO, "%s, line %u: there is no file '%s'", list, entry->line,
                   entry->path);
}

static void warn_of_classes(const char *path, const GPtrArray *entries)
{
    GQuark first = 0;
    for (unsigned i = 0; i < entries->len; i++) {
        const GArray *labels = ((const LkListEntry *)entries->pdata[i])->labels;
        for (unsigned j = 0; labels && j < labels->len; j++) {
            const GQuark name = g_array_index(labels, LkLabel, j).class_name;
            if (first && name && name != first) {
                progress_warn("%s has several classes, such as %s and %s, and all are taken; "
                              "--dataset with --class takes one",
                              path, g_quark_to_string(first), g_quark_to_string(name));
                return;
            }
            first = first ? first : name;
        }
    }
}

static bool check_not_dataset(const char *source, GError **error)
{
    const bool is_dataset = g_file_test(source, G_FILE_TEST_IS_DIR)
                                ? lk_dataset_is_in(source)
                                : lk_path_has_extension(source, "yaml yml json xml");
    return !is_dataset ||
           lk_fail(error, LK_ERROR_INVALID,
                   "%s is an annotated data set: give it as --dataset, with --class", source);
}

static GPtrArray *read_list(const char *path, bool labelled, GError **error)
{
    g_autoptr(LkText) text = lk_text_load(path, LK_LIST_LIMITS, error);
    if (!text)
        return NULL;
    return lk_list_parse(text, labelled ? lk_list_kind_of_labels(text) : LK_LIST_PATHS, error);
}

static GPtrArray *list_source(const char *source, bool labelled, GError **error)
{
    const bool folder = g_file_test(source, G_FILE_TEST_IS_DIR);
    g_autofree char *name = g_path_get_basename(source);
    if (!folder && picture_is_named(name)) {
        lk_set_error(error, LK_ERROR_INVALID, "%s is one image: give a folder or a list", source);
        return NULL;
    }
    g_autoptr(GPtrArray) entries =
        folder ? list_folder(source, error) : read_list(source, labelled, error);
    for (unsigned i = 0; entries && !folder && i < entries->len; i++)
        if (!resolve(entries->pdata[i], source, error))
            return NULL;
    if (entries && !entries->len) {
        lk_set_error(error, LK_ERROR_INVALID, "there are no images in %s", source);
        return NULL;
    }
    return g_steal_pointer(&entries);
}

GPtrArray *files_list_pictures(const char *source, GError **error)
{
    return list_source(source, false, error);
}

GPtrArray *files_list_objects(const char *source, GError **error)
{
    GPtrArray *entries = check_not_dataset(source, error) ? list_source(source, true, error) : NULL;
    if (entries)
        warn_of_classes(source, entries);
    return entries;
}

GPtrArray *files_read_labels(const char *path, bool as_one_class, GError **error)
{
    GPtrArray *entries = check_not_dataset(path, error) ? read_list(path, true, error) : NULL;
    if (entries && as_one_class)
        warn_of_classes(path, entries);
    return entries;
}

bool files_check_not_overwritten(const GPtrArray *entries, const char *const *outputs,
                                 size_t n_outputs, GError **error)
{
    g_autofree const char **paths = g_new(const char *, entries->len);
    for (unsigned i = 0; i < entries->len; i++)
        paths[i] = ((const LkListEntry *)entries->pdata[i])->path;
    return outputs_check(outputs, n_outputs, paths, entries->len, error);
}

/* Renaming over a device or a pipe would replace it. */
bool files_check_writable(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return lk_fail(error, LK_ERROR_IO, "cannot write %s: it is not a regular file", path);
    if (g_access(folder, W_OK | X_OK) != 0)
        return lk_fail(error, LK_ERROR_IO, "cannot write %s: %s", path, g_strerror(errno));
    return true;
}

bool files_write(const char *path, const void *bytes, size_t size, GError **error)
{
    return files_check_writable(path, error) &&
           g_file_set_contents_full(path, bytes, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0666, error);
}
