/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/resize.h"

#define STRIP 256

void lk_resize_rect_c(const LkResize *resize, LkRect rect, uint8_t *out, ptrdiff_t stride)
{
    const LkImage *source = resize->source;
    const double x_ratio = lk_resize_ratio(source->width, resize->width);
    const double y_ratio = lk_resize_ratio(source->height, resize->height);
    LkTap taps[STRIP];

    for (int left = 0; left < rect.width; left += STRIP) {
        const int n = MIN(STRIP, rect.width - left);
        for (int x = 0; x < n; x++)
            taps[x] =
                lk_resize_tap(rect.x + left + x, x_ratio, source->width, resize->interpolation);
        for (int y = 0; y < rect.height; y++) {
            const LkTap tap =
                lk_resize_tap(rect.y + y, y_ratio, source->height, resize->interpolation);
            const uint8_t *above = lk_channel_row(source->channel, tap.first);
            const uint8_t *below = lk_channel_row(source->channel, tap.second);
            uint8_t *row = out + y * stride + left;
            for (int x = 0; x < n; x++)
                row[x] = lk_resize_sample(above, below, taps[x], tap.weight);
        }
    }
}

void lk_resize_ops_init(LkResizeOps *ops, LkIsa isa)
{
    ops->rect = lk_resize_rect_c;
    LK_SIMD_INIT(lk_resize_ops_init, ops, isa);
}
