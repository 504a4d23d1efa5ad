/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Full-range grey from any pixel format. */
#pragma once

#include "core/backend.h"
#include "core/memory.h"

G_BEGIN_DECLS

/* OpenCV's weights, in 15 bits. */
#define LK_LUMA_R 9798
#define LK_LUMA_G 19235
#define LK_LUMA_B 3735

/* 255 / 219 in 15 bits, less one. */
#define LK_LUMA_EXPAND 5387

LK_SHARED uint8_t lk_luma_from_rgb(int r, int g, int b)
{
    return (uint8_t)((r * LK_LUMA_R + g * LK_LUMA_G + b * LK_LUMA_B + (1 << 14)) >> 15);
}

LK_SHARED uint8_t lk_luma_from_limited(int y)
{
    const int above_black = CLAMP(y, 16, 235) - 16;
    return (uint8_t)(above_black + ((above_black * LK_LUMA_EXPAND + (1 << 14)) >> 15));
}

/* How many channels luma is computed from. */
LK_SHARED int lk_luma_channels(const LkImage *image)
{
    return image->model == LK_COLOR_RGB ? 3 : 1;
}

/* Whether channel 0 is the luma as it stands, one byte after another. */
LK_SHARED bool lk_luma_is_plain(const LkImage *image)
{
    return image->model != LK_COLOR_RGB && !image->limited_range && image->channel[0].step == 1;
}

LK_SHARED uint8_t lk_luma_at(const LkImage *image, int x, int y)
{
    const uint8_t first = *lk_channel_at(&image->channel[0], x, y);
    if (image->model == LK_COLOR_RGB)
        return lk_luma_from_rgb(first, *lk_channel_at(&image->channel[1], x, y),
                                *lk_channel_at(&image->channel[2], x, y));
    return image->limited_range ? lk_luma_from_limited(first) : first;
}

typedef struct {
    /* Writes the image->width lumas of row @y. */
    void (*row)(uint8_t *out, const LkImage *image, int y);
} LkLumaOps;

void lk_luma_ops_init(LkLumaOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_luma_ops_init, LkLumaOps);

G_END_DECLS
