/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Opens and closes a raw mask, and labels its connected components. Not thread safe.
 *
 *   lk_morphology_begin(morphology, width, height, &raw, error);
 *   ... write the bits of every pixel of raw; on CUDA, queue a kernel that does ...
 *   mask = lk_morphology_finish(morphology, &params, blobs, error);
 */
#pragma once

#include "mask/blobs.h"
#include "mask/mask.h"

G_BEGIN_DECLS

#define LK_MAX_RADIUS 31

/* Radii are of rectangles: 1 is 3x3, and 0 does nothing. Borders are treated as OpenCV does. */
typedef struct {
    int open;             /* opening, done first: removes specks */
    int close_x, close_y; /* closing: fills gaps */
    unsigned min_pixels;  /* smaller blobs stay in the mask, but are not listed */
} LkMorphologyParams;

typedef struct LkMorphology LkMorphology;

LkMorphology *lk_morphology_new(const LkBackend *backend);
void lk_morphology_free(LkMorphology *morphology);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkMorphology, lk_morphology_free)

/* @raw is on the device if the backend is CUDA. Its bits past the width are ignored. */
bool lk_morphology_begin(LkMorphology *morphology, int width, int height, LkBits *raw,
                         GError **error);

/* Unless @blobs is NULL, sets it to the LK_MAX_BLOBS largest 8-connected components, largest first.
 * On CUDA it waits for all queued work. */
LkMask *lk_morphology_finish(LkMorphology *morphology, const LkMorphologyParams *params,
                             GArray *blobs, GError **error);

/* A mask whose work may still be running. */
typedef struct {
    LkBits bits;
    /* On the device; NULL on the CPU. Collecting makes it NULL if it turned out to lack blobs. */
    const LkBlobList *list;
    unsigned min_pixels;
} LkQueuedMask;

/* lk_morphology_finish(), with blobs, in two halves: the caller can queue more work between them.
 * A mask that is not collected is dropped by the next lk_morphology_begin(). */
bool lk_morphology_queue(LkMorphology *morphology, const LkMorphologyParams *params,
                         LkQueuedMask *queued, GError **error);
LkMask *lk_morphology_collect(LkMorphology *morphology, LkQueuedMask *queued, GArray *blobs,
                              GError **error);

G_END_DECLS
