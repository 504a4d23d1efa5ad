/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "common/picture.h"
#include "common/progress.h"

typedef struct {
    GPtrArray *entries;
    GHashTable *seen; /* folders, since links can make a loop */
    int strays;
} Walk;

static bool is_new_folder(Walk *walk, const GStatBuf *folder)
{
    return g_hash_table_add(walk->seen, g_strdup_printf("%ju:%ju", (uintmax_t)folder->st_dev,
                                                        (uintmax_t)folder->st_ino));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool walk_folder(Walk *walk, const char *folder, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir)
        return false;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);

    for (unsigned i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf file;
        const bool visible = name[0] != '.' && g_stat(path, &file) == 0;
        if (visible && S_ISDIR(file.st_mode)) {
            if (is_new_folder(walk, &file) && !walk_folder(walk, path, error))
                return false;
        } else if (visible && S_ISREG(file.st_mode) && picture_is_named(name)) {
            g_ptr_array_add(walk->entries, lk_list_entry_new(path, 0));
        } else {
            walk->strays++;
        }
    }
    return true;
}

static GPtrArray *list_folder(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) entries =
        g_ptr_array_new_with_free_func((GDestroyNotify)lk_list_entry_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {entries, seen, 0};
    GStatBuf top;
    if (g_stat(folder, &top) == 0)
        is_new_folder(&walk, &top);
    if (!walk_folder(&walk, folder, error))
        return NULL;
    if (walk.strays)
        progress_say("%s: skipped %d %s", folder, walk.strays,
                     walk.strays == 1 ? "file that is not an image" : "files that are not images");
    return g_steal_pointer(&entries);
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
    return list_source(source, true, error);
}

GPtrArray *files_read_labels(const char *path, GError **error)
{
    return read_list(path, true, error);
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
