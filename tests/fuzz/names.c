/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The class names in a model's metadata, which a data.yaml's reader shares. */
#include "formats/class_names.h"
#include "fuzz.h"
#include "net/decode.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GPtrArray) names = lk_class_names_parse(text ?: "", &error);
    if (!fuzz_outcome(names, &error))
        return 0;
    g_assert_cmpuint(names->len, <=, LK_MAX_CLASSES);
    for (unsigned i = 0; i < names->len; i++)
        g_assert_true(!names->pdata[i] || g_utf8_validate(names->pdata[i], -1, NULL));
    return 0;
}
