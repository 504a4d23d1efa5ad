/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Parts of the levels of a picture's pyramid, on the CPU, mirrored beyond their edges. */
#pragma once

#include "hog/block.h"
#include "image/resize.h"
#include "image/view.h"

typedef struct {
    const LkSearchView *view;
    LkResizeOps resize;
} LkHogPyramid;

/* The bytes that a part of this size needs. */
size_t lk_hog_pyramid_part_size(const LkHogPyramid *pyramid, int width, int height);
/* Puts @rect of the @level, and a pixel all round, in @memory. Thread safe. */
LkHogPixels lk_hog_pyramid_cut(const LkHogPyramid *pyramid, LkHogSize level, LkRect rect,
                               uint8_t *memory);
