/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The per-pixel work that each backend provides. Planes, masks and images are in its memory; arrays
 * are in host memory, pinned for CUDA. CUDA only queues the work. */
#pragma once

#include "motion/blob_stats.h"
#include "motion/macroblock.h"
#include "motion/rescale.h"

G_BEGIN_DECLS

typedef struct {
    const LkBackend *backend;
    LkMotionPlanes planes;
} LkMotionModel;

typedef struct {
    /* Fills planes.frame. At an odd width it repeats the last luma, which lies over the last Cr. */
    void (*extract)(const LkMotionModel *model, const LkImage *image);
    /* lk_motion_init() over @rect, whose x is a multiple of 8. */
    void (*init_model)(const LkMotionModel *model, LkRect rect);
    /* Also writes the previous mask, at the new size, to @raw. */
    void (*rescale)(const LkMotionModel *model, const LkRescaleSource *source, const LkBits *raw);
    void (*shrink)(const LkMotionModel *model, const LkThumbnails *thumbnails);
    void (*sample)(const LkMotionModel *model, const LkBits *previous, LkMotionSample *samples);
    void (*relight)(const LkMotionModel *model, LkLightChange light, const LkBits *previous);
    void (*classify)(const LkMotionModel *model, LkClassifyParams params);
    /* These two leave out the pixels outside the ROI. */
    void (*subtract)(const LkMotionModel *model, int threshold, const LkBits *raw);
    void (*fill_shadows)(const LkMotionModel *model, int reach, const LkBits *raw);
    /* Sets the sums of each of @stats from its rectangle. */
    void (*measure_blobs)(const LkMotionModel *model, const LkBlobContext *context,
                          LkBlobStats *stats, int count);
    /* None of @rects is empty. They need not be pinned. */
    void (*erase_ghosts)(const LkMotionModel *model, const LkRect *rects, int count,
                         const LkBits *mask);
    void (*update_model)(const LkMotionModel *model, LkUpdateStep update, const LkBits *mask);
    /* CUDA only: sets an entry of @stats for each rectangle of @list. */
    void (*measure_list)(const LkMotionModel *model, const LkBlobContext *context,
                         const LkBlobList *list, LkBlobStats *stats);
} LkMotionOps;

void lk_motion_ops_init(LkMotionOps *ops, const LkBackend *backend);
void lk_motion_ops_init_cuda(LkMotionOps *ops);

/* The bytes of planes.frame, and of planes.background. */
static inline size_t lk_motion_picture_size(const LkMotionPlanes *planes)
{
    return (size_t)planes->stride * (planes->height + planes->color * lk_div_up(planes->height, 2));
}

G_END_DECLS
