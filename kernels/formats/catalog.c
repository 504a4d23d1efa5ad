/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/catalog.h"

#include "core/error.h"

#define GITHUB "https://github.com/"
#define GITHUB_RAW "https://raw.githubusercontent.com/"
#define YUNET "ShiqiYu/libfacedetection.train"
#define YUNET_FILES GITHUB_RAW YUNET "/0047ac24afb1a50a0c6105001c89d1b5b805dbf1/onnx/"
#define FASTESTDET "dog-qiuqiu/FastestDet"
#define FASTESTDET_FILES                                                                           \
    GITHUB_RAW FASTESTDET "/50473cd155cb088aa4a99e64ff6a4b3c24fa07e1/example/onnx-runtime/"

const LkCatalogEntry lk_catalog[] = {
    {
        .name = "yunet",
        .file = "yunet_n_dynamic.onnx",
        .size = 322906,
        .sha256 = "104ee26c71d5c270ce79a6b3dced91c91013260d29a6bf18f9296c5b8c4c2b12",
        .license = "Apache-2.0",
        .source = GITHUB YUNET,
        .url = YUNET_FILES "yunet_n_dynamic.onnx",
        .finds = "faces",
    },
    {
        .name = "yunet-small",
        .file = "yunet_s_dynamic.onnx",
        .size = 237823,
        .sha256 = "daede24002cc8590f457998cc5e6c9e8b82f45f6bd969506a8913cd4ed10a2d3",
        .license = "Apache-2.0",
        .source = GITHUB YUNET,
        .url = YUNET_FILES "yunet_s_dynamic.onnx",
        .finds = "faces",
    },
    {
        .name = "fastestdet",
        .file = "FastestDet.onnx",
        .size = 998169,
        .sha256 = "31cb14c017fce347cb4c846ec62fdf00d76bb3beecdf4be21e7116ac67feb880",
        .license = "BSD-3-Clause",
        .source = GITHUB FASTESTDET,
        .url = FASTESTDET_FILES "FastestDet.onnx",
        .finds = "80 COCO classes",
    },
    {0},
};

const LkCatalogEntry *lk_catalog_find(const char *name)
{
    for (const LkCatalogEntry *entry = lk_catalog; entry->name; entry++)
        if (!g_ascii_strcasecmp(name, entry->name))
            return entry;
    return NULL;
}

char *lk_catalog_names(void)
{
    GString *names = g_string_new(NULL);
    for (const LkCatalogEntry *entry = lk_catalog; entry->name; entry++)
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", entry->name);
    return g_string_free(names, FALSE);
}

char *lk_catalog_cache_path(const LkCatalogEntry *entry)
{
    return g_build_filename(g_get_user_cache_dir(), "gst-lookout", "models", entry->file, NULL);
}

char *lk_catalog_locate(const LkCatalogEntry *entry, GError **error)
{
    const char *search_path = g_getenv("LOOKOUT_MODELS");
    g_auto(GStrv) folders = g_strsplit(search_path ?: "", G_SEARCHPATH_SEPARATOR_S, -1);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, entry->file, NULL);
        if (**folder && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    g_autofree char *cached = lk_catalog_cache_path(entry);
    if (g_file_test(cached, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&cached);
    lk_set_error(error, LK_ERROR_IO,
                 "the model '%s' is not on this machine: run `lookout-models fetch %s`, or put %s "
                 "in a folder that LOOKOUT_MODELS names",
                 entry->name, entry->name, entry->file);
    return NULL;
}
