/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The .vec files of opencv_createsamples, for a small window and for the usual one. */
#include "formats/vec.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sides[] = {3, 24};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        GError *error = NULL;
        unsigned stated;
        g_autoptr(GBytes) pixels = lk_vec_parse(data, size, sides[i], sides[i], &stated, &error);
        if (fuzz_outcome(pixels, &error)) {
            g_assert_cmpuint(g_bytes_get_size(pixels) % (sides[i] * sides[i]), ==, 0);
            g_assert_cmpuint(g_bytes_get_size(pixels), <, size / 2);
        }
    }
    return 0;
}
