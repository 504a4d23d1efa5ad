/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Takes the model to another resolution, a pixel at a time. */
#pragma once

#include "motion/model.h"

typedef struct {
    LkMotionPlanes planes;
    LkBits previous;
    int threshold;
} LkRescaleSource;

/* Where the middle of pixel @index of @size lies among @old_size pixels, in 1/256. */
LK_SHARED int lk_rescale_position(int index, int size, int old_size)
{
    const int position = (int)(((int64_t)index * 256 + 128) * old_size / size) - 128;
    return CLAMP(position, 0, (old_size - 1) * 256);
}

/* Bilinear; @x and @y are in 1/256. */
LK_SHARED int lk_background_between(const LkMotionPlanes *planes, int x, int y)
{
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += lk_background_at(planes, x / 256 + i % 2, y / 256 + i / 2) *
               (i % 2 ? x % 256 : 256 - x % 256) * (i / 2 ? y % 256 : 256 - y % 256);
    return (sum + 32768) >> 16;
}

/* Writes the model of pixels @x to @x + 7, and returns their bits of the previous mask. No
 * resampling matches the camera's own, so the frame becomes the background, except under objects.
 */
LK_SHARED uint8_t lk_motion_rescale(const LkMotionPlanes *planes, const LkRescaleSource *source,
                                    int x, int y)
{
    const LkMotionPlanes *old = &source->planes;
    const int fine_y = lk_rescale_position(y, planes->height, old->height);
    const int old_y = (fine_y + 128) / 256, reach = lk_div_up(old->width, 2 * planes->width);
    unsigned bits = 0;
    for (int i = x; i < x + 8; i++) {
        const int fine_x = lk_rescale_position(i, planes->width, old->width);
        const int old_x = (fine_x + 128) / 256;
        const size_t at = lk_luma_offset(planes, i, y), old_at = lk_luma_offset(old, old_x, old_y);
        const bool covered = lk_bit_at(lk_bits_row(&source->previous, old_y), old_x);
        const bool hidden =
            covered || !lk_range_contains(lk_background_range(old, old_x, old_y, reach),
                                          planes->frame[at], source->threshold);
        planes->background[at] =
            hidden ? (uint8_t)lk_background_between(old, fine_x, fine_y) : planes->frame[at];
        planes->noise[at] = old->noise[old_at];
        planes->age[at] = old->age[old_at];
        bits |= (unsigned)covered << (i - x);
        if (planes->color && y % 2 == 0) {
            const size_t chroma_at = lk_chroma_offset(planes, i, y) + i % 2;
            planes->background[chroma_at] =
                hidden ? old->background[lk_chroma_offset(old, old_x, old_y) + i % 2]
                       : planes->frame[chroma_at];
        }
    }
    return (uint8_t)bits;
}
