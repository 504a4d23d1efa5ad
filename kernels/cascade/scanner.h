/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a cascade over every window of a picture's pyramid. A scanner is for one thread at a time,
 * and keeps its working memory from call to call. */
#pragma once

#include "cascade/model.h"
#include "core/backend.h"
#include "image/resize.h"
#include "image/view.h"

G_BEGIN_DECLS

/* A window that passed every stage. */
typedef struct {
    LkRect rect;                   /* in the view */
    int level_width, level_height; /* the size that the picture was resized to */
    int x, y;                      /* in that level */
    float margin;                  /* by how much it passed the last stage */
} LkCascadeHit;

/* Time spent in each step, by all threads or blocks. Only the shares mean anything. */
typedef struct {
    double pyramid, integrals, stages;
} LkScanTimes;

typedef struct LkCascadeScanner LkCascadeScanner;

/* @cascade has passed lk_cascade_check(), and does not change while the scanner lives. */
LkCascadeScanner *lk_cascade_scanner_new(const LkBackend *backend, LkCascade *cascade,
                                         GError **error);
void lk_cascade_scanner_free(LkCascadeScanner *scanner);

/* Replaces @hits, an array of LkCascadeHit, with those of @image's luma: by level from the largest,
 * then by row, then by column. They are the same on every backend and thread count. */
bool lk_cascade_scan(LkCascadeScanner *scanner, const LkImage *image, const LkSearch *search,
                     LkInterpolation interpolation, GArray *hits, GError **error);

/* The same for a loaded @view. Each @pose, counted from 0, has its own results to reuse. */
bool lk_cascade_scan_view(LkCascadeScanner *scanner, const LkSearchView *view, int pose,
                          LkInterpolation interpolation, GArray *hits, GError **error);

/* Makes later scans add to @times, which slows them a little. NULL turns it off. */
void lk_cascade_scanner_profile(LkCascadeScanner *scanner, LkScanTimes *times);

/* Copies the cascade->width x cascade->height pixels that a linear scan of @gray, a GRAY8 picture
 * in host memory, saw in @hit. Thread safe. */
void lk_cascade_hit_pixels(const LkCascade *cascade, const LkImage *gray, const LkCascadeHit *hit,
                           uint8_t *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkCascadeScanner, lk_cascade_scanner_free)

G_END_DECLS
