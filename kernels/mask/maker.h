/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From a core's raw bits to a clean mask and its blobs, on the core's backend. Not thread safe.
 *
 *   lk_mask_maker_begin(maker, width, height, &raw, error);
 *   ... write the bits of every pixel of raw; on CUDA, queue a kernel that does ...
 *   mask = lk_mask_maker_finish(maker, &recipe, blobs, error);
 */
#pragma once

#include "mask/blobs.h"
#include "mask/mask.h"

G_BEGIN_DECLS

#define LK_MAX_RADIUS 31

/* Radii are of rectangles: 1 is 3x3, and 0 does nothing. Borders are treated as OpenCV does. */
typedef struct {
    int open;             /* first removes what is thinner than this, */
    int close_x, close_y; /* then fills gaps */
    unsigned min_pixels;  /* smaller blobs stay in the mask, but are not listed */
} LkMaskRecipe;

typedef struct LkMaskMaker LkMaskMaker;

LkMaskMaker *lk_mask_maker_new(const LkBackend *backend);
void lk_mask_maker_free(LkMaskMaker *maker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkMaskMaker, lk_mask_maker_free)

/* @raw is on the device if the backend is CUDA. Its bits past the width may be left as anything. */
bool lk_mask_maker_begin(LkMaskMaker *maker, int width, int height, LkBits *raw, GError **error);

/* Unless @blobs is NULL, sets it to the 8-connected parts: the LK_MAX_BLOBS largest, largest first.
 * On CUDA this is the frame's one wait. */
LkMask *lk_mask_maker_finish(LkMaskMaker *maker, const LkMaskRecipe *recipe, GArray *blobs,
                             GError **error);

G_END_DECLS
