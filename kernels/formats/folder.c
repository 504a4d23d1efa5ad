/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/folder.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    bool deep;
    GPtrArray *paths;
    GHashTable *seen; /* folders, since links can make a loop */
    int n_skipped;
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
            if (walk->deep && is_new_folder(walk, &file) && !walk_folder(walk, path, error))
                return false;
        } else if (visible && S_ISREG(file.st_mode)) {
            g_ptr_array_add(walk->paths, g_steal_pointer(&path));
        } else {
            walk->n_skipped++;
        }
    }
    return true;
}

GPtrArray *lk_folder_list(const char *folder, bool deep, int *n_skipped, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {deep, paths, seen, 0};
    GStatBuf top;
    if (g_stat(folder, &top) == 0)
        is_new_folder(&walk, &top);
    if (!walk_folder(&walk, folder, error))
        return NULL;
    if (n_skipped)
        *n_skipped = walk.n_skipped;
    return g_steal_pointer(&paths);
}

const char *lk_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool lk_path_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(lk_path_name(path), '.');
    for (size_t length; dot && *extensions; extensions += length + (extensions[length] == ' ')) {
        length = strcspn(extensions, " ");
        if (strlen(dot + 1) == length && !g_ascii_strncasecmp(dot + 1, extensions, length))
            return true;
    }
    return false;
}

char *lk_path_stem(const char *path)
{
    const char *dot = strrchr(lk_path_name(path), '.');
    return g_strndup(path, dot ? (size_t)(dot - path) : strlen(path));
}
