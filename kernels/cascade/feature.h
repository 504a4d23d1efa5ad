/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The value of a feature in a window: the one definition, for the detector's reference, its CUDA
 * kernels and the trainer. Integral images have a row and a column of zeros before the picture,
 * and wrap around at 2^32. */
#pragma once

#include <math.h>

#include "cascade/model.h"

/* Windows whose standard deviation is no more than this are never faces to a Haar cascade. */
#define LK_HAAR_FLAT_DEVIATION 10

typedef struct {
    int x, y;
} LkPoint;

/* The sum of a rectangle is corner 0 - corner 1 - corner 2 + corner 3, in the upright integral or
 * in the tilted one. */
LK_SHARED LkPoint lk_haar_corner(LkRect rect, bool tilted, int corner)
{
    const int w = corner & 1 ? rect.width : 0, h = corner & 2 ? rect.height : 0;
    const LkPoint point = {rect.x + w - (tilted ? h : 0), rect.y + h + (tilted ? w : 0)};
    return point;
}

/* @window points at the window's top left corner in an integral image. */
LK_SHARED uint32_t lk_rect_sum(const uint32_t *window, ptrdiff_t stride, LkRect rect, bool tilted)
{
    uint32_t sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const LkPoint point = lk_haar_corner(rect, tilted, corner);
        const uint32_t value = window[point.y * stride + point.x];
        sum += corner == 0 || corner == 3 ? value : -value;
    }
    return sum;
}

/* The part of a window whose variance normalises its features. */
LK_SHARED LkRect lk_haar_norm_rect(int width, int height)
{
    const LkRect rect = {1, 1, width - 2, height - 2};
    return rect;
}

/* What a window's Haar values are multiplied by; 0 for a flat window. @variance is that of its
 * lk_haar_norm_rect(), times the square of its @area. */
LK_SHARED float lk_haar_norm_of_variance(double variance, int area)
{
    if (variance <= 0)
        return 0;
    const float norm = (float)(1 / sqrt(variance));
    return (double)area * norm < 1.0 / LK_HAAR_FLAT_DEVIATION ? norm : 0;
}

/* The same, from the sums over that rectangle. */
LK_SHARED float lk_haar_norm(uint32_t sum, uint32_t squares, int area)
{
    return lk_haar_norm_of_variance((double)area * squares - (double)sum * sum, area);
}

/* A Haar value before normalisation, from the sums of its rectangles. */
LK_SHARED float lk_haar_combine(const float weight[3], int32_t a, int32_t b, int32_t c)
{
    return weight[0] * (float)a + weight[1] * (float)b + weight[2] * (float)c;
}

/* @window is in the tilted integral if the feature is tilted. */
LK_SHARED float lk_haar_value(const LkFeature *feature, const uint32_t *window, ptrdiff_t stride)
{
    int32_t sums[3] = {0, 0, 0};
    for (int i = 0; i < 3; i++)
        if (feature->weight[i] != 0)
            sums[i] = (int32_t)lk_rect_sum(window, stride, feature->rect[i], feature->tilted);
    return lk_haar_combine(feature->weight, sums[0], sums[1], sums[2]);
}

/* The bit of an LBP code that cell @index, counted along rows, sets: 7 to 0 clockwise from the top
 * left. The centre sets none. */
LK_SHARED unsigned lk_lbp_bit(int index)
{
    return 1u << (0x321480567 >> 4 * index & 15) & 255;
}

/* @grid holds the 4x4 corners of the nine cells, along rows. */
LK_SHARED unsigned lk_lbp_combine(const uint32_t grid[16])
{
    const uint32_t centre = grid[5] - grid[6] - grid[9] + grid[10];
    unsigned code = 0;
    for (int i = 0; i < 9; i++) {
        const uint32_t *corner = &grid[i / 3 * 4 + i % 3];
        code |= corner[0] - corner[1] - corner[4] + corner[5] >= centre ? lk_lbp_bit(i) : 0;
    }
    return code;
}

LK_SHARED unsigned lk_lbp_code(LkRect cell, const uint32_t *window, ptrdiff_t stride)
{
    uint32_t grid[16];
    for (int i = 0; i < 16; i++)
        grid[i] = window[(cell.y + i / 4 * cell.height) * stride + cell.x + i % 4 * cell.width];
    return lk_lbp_combine(grid);
}
