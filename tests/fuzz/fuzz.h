/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the fuzz targets share. A reader must give a result or a message, never both or neither, and
 * what it accepts must be safe to use. */
#pragma once

#include "core/backend.h"
#include "core/image.h"
#include "results/box.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns @accepted, and clears @error. */
static inline bool fuzz_outcome(bool accepted, GError **error)
{
    g_assert_true(accepted == !*error);
    if (*error) {
        g_assert_cmpstr((*error)->message, !=, "");
        g_assert_true(g_utf8_validate((*error)->message, -1, NULL));
    }
    g_clear_error(error);
    return accepted;
}

/* GRAY8 with no padding, so that AddressSanitizer sees a read past it. Free channel[0].data. */
static inline LkImage fuzz_picture(int width, int height)
{
    uint8_t *pixels = g_malloc((size_t)width * height);
    for (unsigned i = 0; i < (unsigned)(width * height); i++)
        pixels[i] = (uint8_t)(i * i * 2654435761u >> 24);
    return lk_image_gray(pixels, width, height, width);
}

/* Calls @find on the C reference and on each fast path that this processor has. It appends LkBox,
 * and all must find the same. */
static inline void fuzz_compare_backends(void (*find)(const LkBackend *, void *, GArray *),
                                         void *model)
{
    g_autoptr(GArray) expected = lk_boxes_new();
    find(&(LkBackend){.isa = LK_ISA_C, .n_threads = 1}, model, expected);
    for (LkIsa isa = LK_ISA_C + 1; isa < LK_ISA_COUNT; isa++) {
        if (!lk_isa_supported(isa))
            continue;
        g_autoptr(GArray) boxes = lk_boxes_new();
        find(&(LkBackend){.isa = isa, .n_threads = 1}, model, boxes);
        g_assert_cmpuint(boxes->len, ==, expected->len);
        for (unsigned i = 0; i < boxes->len; i++) {
            const LkBox *box = lk_box_at(boxes, i), *twin = lk_box_at(expected, i);
            g_assert_cmpint(lk_rect_compare(&box->rect, &twin->rect), ==, 0);
            g_assert_cmpfloat(box->confidence, ==, twin->confidence);
            g_assert_true(box->confidence >= 0 && box->confidence <= 1);
        }
    }
}
