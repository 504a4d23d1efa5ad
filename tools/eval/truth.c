/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "eval/truth.h"

#include "common/files.h"

/* By whole path and by name; a name that several have gives NULL. */
static GHashTable *index_pictures(const GPtrArray *pictures)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < pictures->len; i++) {
        LkListEntry *picture = pictures->pdata[i];
        char *name = g_path_get_basename(picture->path);
        g_hash_table_insert(index, g_canonicalize_filename(picture->path, NULL), picture);
        g_hash_table_insert(index, name, g_hash_table_contains(index, name) ? NULL : picture);
    }
    return index;
}

static LkListEntry *find_picture(GHashTable *index, const char *images, const char *labels,
                                 char *path)
{
    g_autofree char *beside = g_path_get_dirname(labels);
    const char *bases[] = {beside, images};
    g_strdelimit(path, "\\", '/');
    for (size_t i = 0; i < G_N_ELEMENTS(bases); i++) {
        g_autofree char *base = g_canonicalize_filename(bases[i], NULL);
        g_autofree char *whole = g_canonicalize_filename(path, base);
        if (g_hash_table_contains(index, whole))
            return g_hash_table_lookup(index, whole);
    }
    g_autofree char *name = g_path_get_basename(path);
    return g_hash_table_lookup(index, name);
}

static void keep_class(GArray *labels, const char *class_name)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < labels->len; i++) {
        const LkLabel label = g_array_index(labels, LkLabel, i);
        if (!label.class_name ||
            !g_ascii_strcasecmp(g_quark_to_string(label.class_name), class_name))
            g_array_index(labels, LkLabel, kept++) = label;
    }
    g_array_set_size(labels, kept);
}

GPtrArray *truth_load(const char *images, const char *labels, const char *class_name,
                      GError **error)
{
    g_autoptr(GPtrArray) pictures = files_list_pictures(images, error);
    g_autoptr(GPtrArray) rows = pictures ? files_read_labels(labels, !class_name, error) : NULL;
    if (!rows)
        return NULL;
    g_autoptr(GHashTable) index = index_pictures(pictures);
    for (unsigned i = 0; i < rows->len; i++) {
        LkListEntry *row = rows->pdata[i],
                    *picture = find_picture(index, images, labels, row->path);
        if (!picture) {
            lk_set_error(error, LK_ERROR_INVALID,
                         "%s, line %u: '%s' is not one of the images in %s", labels, row->line,
                         row->path, images);
            return NULL;
        }
        if (row->labels && class_name)
            keep_class(row->labels, class_name);
        if (row->labels && picture->labels)
            g_array_append_vals(picture->labels, row->labels->data, row->labels->len);
        else if (row->labels)
            picture->labels = g_array_ref(row->labels);
    }
    return g_steal_pointer(&pictures);
}
