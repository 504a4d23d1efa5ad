/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Resizing one channel of bytes, a rectangle of the result at a time. Linear is bit for bit
 * OpenCV's INTER_LINEAR_EXACT, nearest its INTER_NEAREST. Thread safe. */
#pragma once

#include <math.h>

#include "core/cpu.h"
#include "core/image.h"
#include "results/geometry.h"

G_BEGIN_DECLS

typedef enum {
    LK_INTERPOLATION_LINEAR,
    LK_INTERPOLATION_NEAREST,
} LkInterpolation;

/* A sample of the result is @weight / 256 of the way from source sample @first to @second. */
typedef struct {
    int first, second, weight;
} LkTap;

/* @from / @to, rounded as in OpenCV. */
LK_SHARED double lk_resize_ratio(int from, int to)
{
    return 1 / ((double)to / from);
}

LK_SHARED LkTap lk_resize_tap(int position, double ratio, int from, LkInterpolation interpolation)
{
    const bool nearest = interpolation == LK_INTERPOLATION_NEAREST;
    const double place = nearest ? position * ratio : ratio * (position + 0.5) - 0.5;
    const int first = CLAMP((int)place, 0, from - 1);
    const bool between = !nearest && place >= 0 && first < from - 1;
    const LkTap tap = {first, first + between, between ? (int)rint((place - first) * 256) : 0};
    return tap;
}

/* @above and @below are the rows of the vertical tap, whose weight is @y_weight. */
LK_SHARED uint8_t lk_resize_sample(const uint8_t *above, const uint8_t *below, LkTap x,
                                   int y_weight)
{
    const int top = above[x.first] * (256 - x.weight) + above[x.second] * x.weight;
    const int bottom = below[x.first] * (256 - x.weight) + below[x.second] * x.weight;
    return (uint8_t)((top * (256 - y_weight) + bottom * y_weight + 32768) >> 16);
}

typedef struct {
    const LkImage *source; /* GRAY8 */
    int width, height;     /* of the whole result */
    LkInterpolation interpolation;
} LkResize;

typedef struct {
    /* Writes the part @rect of the result to @out, and nothing beside it. */
    void (*rect)(const LkResize *resize, LkRect rect, uint8_t *out, ptrdiff_t stride);
} LkResizeOps;

void lk_resize_ops_init(LkResizeOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_resize_ops_init, LkResizeOps);

/* The reference, for callers with little to resize. */
void lk_resize_rect_c(const LkResize *resize, LkRect rect, uint8_t *out, ptrdiff_t stride);

G_END_DECLS
