/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The appearance of a box: histograms of brightness and colour in a few bands from top to bottom.
 */
#pragma once

#include "core/image.h"
#include "results/geometry.h"

#define LK_HISTOGRAM_BANDS 4
#define LK_HISTOGRAM_BINS 8
#define LK_HISTOGRAM_SIZE (LK_HISTOGRAM_BANDS * 3 * LK_HISTOGRAM_BINS)

/* The square roots of the shares, scaled to a vector of length 1. */
typedef struct {
    float root[LK_HISTOGRAM_SIZE];
} LkColorHistogram;

/* Reads a fixed number of pixels, whatever the size of @rect, which lies inside host @image. */
void lk_color_histogram_read(LkColorHistogram *histogram, const LkImage *image, LkRect rect);
/* The Hellinger distance: 0 for equal histograms, 1 for nothing in common. */
double lk_color_histogram_distance(const LkColorHistogram *a, const LkColorHistogram *b);
/* Moves @histogram towards @other by @share, from 0 to 1. */
void lk_color_histogram_blend(LkColorHistogram *histogram, const LkColorHistogram *other,
                              double share);
