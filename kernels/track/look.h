/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a box looks like: histograms of brightness and colour in a few bands from top to bottom. */
#pragma once

#include "core/image.h"
#include "results/geometry.h"

#define LK_LOOK_BANDS 4
#define LK_LOOK_BINS 8
#define LK_LOOK_SIZE (LK_LOOK_BANDS * 3 * LK_LOOK_BINS)

/* The square roots of the shares, scaled to a vector of length 1. */
typedef struct {
    float root[LK_LOOK_SIZE];
} LkLook;

/* Reads a fixed number of pixels, whatever the size of @rect, which lies inside host @image. */
void lk_look_read(LkLook *look, const LkImage *image, LkRect rect);
/* Hellinger's distance: 0 for the same look, 1 for nothing in common. */
double lk_look_distance(const LkLook *a, const LkLook *b);
/* Moves @look towards @other by @share, from 0 to 1. */
void lk_look_blend(LkLook *look, const LkLook *other, double share);
