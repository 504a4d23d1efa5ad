/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the CPU and CUDA each provide to the detector. Not thread safe. */
#pragma once

#include "hog/pass.h"
#include "hog/rbf.h"

G_BEGIN_DECLS

/* The most windows to describe or rescore in a call. */
#define LK_HOG_MAX_SINGLES 256

typedef struct LkHogScanner LkHogScanner;

struct LkHogScanner {
    /* Takes the picture for the calls below. It must last until they have returned. */
    bool (*load)(LkHogScanner *scanner, const LkImage *image, bool luma_only, GError **error);
    /* Appends, in any order, an LkHogHit for each wanted window whose sum is at least @least. */
    bool (*scan)(LkHogScanner *scanner, LkHogPass *passes, int n_passes, const LkHogFilter *filter,
                 int32_t least, GArray *hits, GError **error);
    /* These two take passes of one window each, and give their descriptors or their sums. A
     * scanner is always given the same @tables. */
    bool (*describe)(LkHogScanner *scanner, LkHogPass *passes, int n_passes, int16_t *descriptors,
                     GError **error);
    bool (*rescore)(LkHogScanner *scanner, LkHogPass *passes, int n_passes,
                    const LkHogRbfTables *tables, int64_t *sums, GError **error);
    void (*free)(LkHogScanner *scanner);
};

/* The arguments outlive the scanner. */
LkHogScanner *lk_hog_scanner_new_cpu(const LkBackend *backend, const LkHogFeature *feature,
                                     const LkHogLinear *linear);
LkHogScanner *lk_hog_scanner_new_cuda(const LkBackend *backend, const LkHogFeature *feature,
                                      const LkHogLinear *linear);

/* Gradients are taken of 3 planes, blue, green and red as in OpenCV, or of 1, the luma. */
LK_SHARED int lk_hog_count_planes(const LkImage *image, bool luma_only)
{
    return image->model == LK_COLOR_RGB && !luma_only ? 3 : 1;
}

G_END_DECLS
