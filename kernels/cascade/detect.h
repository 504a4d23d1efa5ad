/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The whole of a cascade detection: preparing the picture, scanning it in each pose, grouping, and
 * confidence. A detector is for one thread at a time. */
#pragma once

#include "cascade/pose.h"
#include "cascade/scanner.h"

G_BEGIN_DECLS

typedef struct {
    int min_neighbors;
    LkInterpolation interpolation;
    bool equalize;
    int min_deviation; /* a picture whose standard deviation is lower is not searched */
    bool mirror;       /* also search the mirror image */
    /* Also search for things that are turned clockwise by these many degrees. */
    const double *rotations;
    int n_rotations;
} LkCascadeParams;

#define LK_CASCADE_PARAMS_DEFAULT ((LkCascadeParams){.min_neighbors = 3})

typedef struct LkCascadeDetector LkCascadeDetector;

LkCascadeDetector *lk_cascade_detector_new(const LkBackend *backend, LkCascade *cascade,
                                           GError **error);
void lk_cascade_detector_free(LkCascadeDetector *detector);

/* Appends to @boxes, an array of LkBox, rectangles in the stored picture with their confidences.
 * With one pose they are OpenCV's, in the order that it has on one thread. */
bool lk_cascade_detect(LkCascadeDetector *detector, const LkImage *image, const LkSearch *search,
                       const LkCascadeParams *params, GArray *boxes, GError **error);

/* Borrowed, for lk_cascade_scanner_profile(). */
LkCascadeScanner *lk_cascade_detector_scanner(LkCascadeDetector *detector);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkCascadeDetector, lk_cascade_detector_free)

G_END_DECLS
