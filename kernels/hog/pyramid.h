/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Parts of the levels of a picture's pyramid, on the CPU, mirrored beyond their edges. */
#pragma once

#include "core/backend.h"
#include "core/memory.h"
#include "hog/dsp.h"
#include "image/resize.h"

/* Zero-initialise it. */
typedef struct {
    LkImage planes[3];
    int n_planes;
    LkResizeDsp resize;
    LkBuffer storage;
} LkHogPyramid;

/* @image must last as long as parts are cut. */
bool lk_hog_pyramid_load(LkHogPyramid *pyramid, const LkBackend *backend, const LkImage *image,
                         int n_planes, GError **error);
void lk_hog_pyramid_clear(LkHogPyramid *pyramid);

/* The bytes that a part of this size needs. */
size_t lk_hog_pyramid_part_size(const LkHogPyramid *pyramid, int width, int height);
/* Puts @rect of the @level, and a pixel all round, in @memory. Thread safe. */
LkHogPixels lk_hog_pyramid_cut(const LkHogPyramid *pyramid, LkHogSize level, LkRect rect,
                               uint8_t *memory);
