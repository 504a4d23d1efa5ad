/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/net_file.h"

#include <string.h>

#include "core/error.h"
#include "formats/builtin.h"
#include "formats/catalog.h"
#include "formats/class_names.h"
#include "results/labels.h"

#define MAX_CLASSES_SHOWN 100
/* An end-to-end model with no names does not say how many classes it has. */
#define UNKNOWN_CLASS_COUNT 1000

static GMutex lock;
static GList *open_files;

static char *find_file(const char *name, GError **error)
{
    const LkCatalogEntry *entry = lk_catalog_find(name);
    if (entry)
        return lk_catalog_locate(entry, error);
    if (strchr(name, '/') || g_file_test(name, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename(name, NULL);
    g_autofree char *known = lk_catalog_names();
    lk_set_error(error, LK_ERROR_IO, "%s: no such file; nor is it one of the networks %s", name,
                 known);
    return NULL;
}

static LkNetFile *find_or_parse(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    for (const GList *item = open_files; item; item = item->next) {
        LkNetFile *file = item->data;
        if (g_str_equal(file->path, path) && g_str_equal(file->checksum, checksum)) {
            file->n_users++;
            return file;
        }
    }
    g_autofree char *folder = g_path_get_dirname(path), *name = g_filename_display_name(path);
    LkNetModel *model = lk_net_model_parse(name, g_bytes_get_data(bytes, NULL),
                                           g_bytes_get_size(bytes), folder, error);
    if (!model)
        return NULL;
    LkNetFile *file = g_new(LkNetFile, 1);
    *file = (LkNetFile){model, g_strdup(path), g_steal_pointer(&checksum), 1};
    open_files = g_list_prepend(open_files, file);
    return file;
}

LkNetFile *lk_net_file_open(const char *name, GError **error)
{
    g_autofree char *path = find_file(name, error);
    g_autoptr(GBytes) bytes = path ? lk_model_read(path, LK_NET_MAX_FILE_SIZE, error) : NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    return bytes ? find_or_parse(path, bytes, error) : NULL;
}

void lk_net_file_close(LkNetFile *file)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (--file->n_users)
        return;
    open_files = g_list_remove(open_files, file);
    lk_net_model_unref(file->model);
    g_free(file->path);
    g_free(file->checksum);
    g_free(file);
}

static GPtrArray *usual_names(const LkDecoder *decoder)
{
    GPtrArray *names = g_ptr_array_new();
    if (decoder->kind == LK_DECODER_YUNET)
        g_ptr_array_add(names, "face");
    for (int i = 0; decoder->n_classes == LK_COCO_CLASSES && i < LK_COCO_CLASSES; i++)
        g_ptr_array_add(names, (char *)lk_coco_names[i]);
    return names;
}

static GPtrArray *read_names(const LkNetModel *model, const LkDecoder *decoder, const char *path,
                             GError **error)
{
    const bool from_file = path && *path;
    const char *metadata = lk_net_model_metadata(model, "names");
    if (!from_file && !metadata)
        return usual_names(decoder);

    g_autoptr(GPtrArray) names =
        from_file ? lk_class_names_load(path, error) : lk_class_names_parse(metadata, error);
    if (names && (!decoder->n_classes || (int)names->len == decoder->n_classes))
        return g_steal_pointer(&names);
    if (names)
        lk_set_error(error, LK_ERROR_INVALID,
                     "%s%s%u classes are named, but as decoder=%s %s has %d", from_file ? path : "",
                     from_file ? ": " : "", names->len, decoder->family->name,
                     from_file ? lk_net_model_name(model) : "it", decoder->n_classes);
    if (!from_file)
        g_prefix_error(error, "%s: the names in its metadata, which `names` can replace: ",
                       lk_net_model_name(model));
    return NULL;
}

GArray *lk_net_file_classes(const LkNetFile *file, const LkDecoder *decoder, const char *names_path,
                            GError **error)
{
    g_autoptr(GPtrArray) names = read_names(file->model, decoder, names_path, error);
    if (!names)
        return NULL;
    GArray *classes = g_array_new(FALSE, FALSE, sizeof(GQuark));
    const unsigned count = (unsigned)decoder->n_classes ?: names->len ?: UNKNOWN_CLASS_COUNT;
    for (unsigned i = 0; i < count; i++) {
        g_autofree char *numbered = g_strdup_printf("class%u", i);
        const char *name = i < names->len ? names->pdata[i] : NULL;
        const GQuark label = g_quark_from_string(name ?: numbered);
        g_array_append_val(classes, label);
    }
    return classes;
}

static char *list_classes(const GArray *classes)
{
    GString *list = g_string_new(NULL);
    for (unsigned i = 0; i < MIN(classes->len, MAX_CLASSES_SHOWN); i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "",
                               g_quark_to_string(lk_label_at(classes, i)));
    g_string_append(list, classes->len > MAX_CLASSES_SHOWN ? ", ..." : "");
    return g_string_free(list, FALSE);
}

bool lk_net_select_classes(const GArray *classes, const GArray *wanted, GArray *selected,
                           GError **error)
{
    g_array_set_size(selected, classes->len);
    for (unsigned i = 0; i < classes->len; i++) {
        const GQuark label = lk_label_at(classes, i);
        g_array_index(selected, GQuark, i) = lk_labels_select(wanted, label) ? label : 0;
    }
    for (unsigned i = 0; i < wanted->len; i++) {
        if (lk_labels_contain(classes, lk_label_at(wanted, i)))
            continue;
        g_autofree char *known = list_classes(classes);
        return lk_fail(error, LK_ERROR_INVALID, "the model has no class '%s'; it has %s",
                       g_quark_to_string(lk_label_at(wanted, i)), known);
    }
    return true;
}
