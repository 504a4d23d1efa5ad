/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The config file of lookout-count: read, and saved again with other shapes. */
#include <string.h>

#include "formats/site_config.h"
#include "fuzz.h"

static LkSiteConfig *read_config(const void *data, size_t size, GError **error)
{
    g_autoptr(LkText) text = lk_text_new("config", data, size, LK_LAYOUT_LIMITS, error);
    return text ? lk_site_config_read(text, error) : NULL;
}

static const LkSiteCamera *camera_named(const LkSiteConfig *config, const char *name)
{
    for (unsigned i = 0; i < config->cameras->len; i++)
        if (g_str_equal(((const LkSiteCamera *)config->cameras->pdata[i])->name, name))
            return config->cameras->pdata[i];
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(LkSiteConfig) config = read_config(data, size, &error);
    if (!fuzz_outcome(config, &error))
        return 0;

    const char *name =
        config->cameras->len ? ((const LkSiteCamera *)config->cameras->pdata[0])->name : "camera";
    g_autoptr(GPtrArray) shapes = lk_shapes_parse("door:0,0,1,1;new:0,1,1,0", LK_SHAPE_LINE, NULL);
    g_autoptr(LkText) text = lk_text_new("config", data, size, LK_LAYOUT_LIMITS, NULL);
    g_autofree char *saved = lk_site_config_replace_shapes(text, name, shapes, &error);
    if (!fuzz_outcome(saved, &error))
        return 0;

    g_autoptr(LkSiteConfig) again = read_config(saved, strlen(saved), NULL);
    const LkSiteCamera *camera = camera_named(again, name);
    g_assert_cmpuint((camera ? camera->shapes : again->shapes)->len, ==, shapes->len);
    g_assert_cmpuint(again->cameras->len, ==, config->cameras->len);
    for (int key = 0; key < LK_SITE_KEYS; key++)
        g_assert_cmpstr(again->values[key], ==, config->values[key]);
    return 0;
}
