/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What motion.c, which keeps the memory, shares with background.c, which runs the model. */
#pragma once

#include "mask/morphology.h"
#include "motion/damage.h"
#include "motion/disturbance.h"
#include "motion/motion.h"
#include "motion/ops.h"

/* What the host reads back from the backend. */
typedef struct {
    LkMotionSample samples[LK_SAMPLES];
    LkBlobStats stats[LK_MAX_BLOBS];  /* in the order of the blobs */
    LkBlobStats listed[LK_MAX_BLOBS]; /* in that of an LkBlobList */
    uint8_t thumbnails[];
} LkMotionReadback;

typedef struct {
    LkBuffer host;
    LkCudaBuffer device;
} LkMotionStorage;

struct LkMotion {
    LkMotionModel model;
    LkMotionOps ops;
    LkCuda *cuda;
    LkMorphology *morphology;
    GArray *blobs;
    LkMotionStorage planes, roi_mask, readback_storage;
    LkCudaBuffer upload;
    LkMotionReadback *readback;
    LkThumbnails thumbnails;
    GPtrArray *ignored;
    LkMotionStepFunc on_step;
    void *on_step_data;

    LkMotionMethod method;
    LkMask *previous;        /* NULL: the next frame starts a scene */
    LkMask *earlier;         /* the one before that */
    int noise;               /* the estimate for the previous frame */
    bool colorless;          /* likewise */
    bool is_steady;          /* that frame was classified like the one before it */
    double last_update_time; /* a whole number of periods after the start */
    double age_remainder;
    uint64_t update_count, updated_frames;
    LkDisturbance disturbance;
    LkDamage *damage;
};

/* A blob of this share of the frame, that fills its box well, has a confidence of one half. */
#define LK_HALF_CONFIDENCE_AREA 0.0003

static inline double lk_motion_frame_area(const LkMotion *motion)
{
    return (double)motion->model.planes.width * motion->model.planes.height;
}

static inline bool lk_motion_wait(LkMotion *motion, GError **error)
{
    return !motion->cuda || lk_cuda_wait(motion->cuda, error);
}

static inline bool lk_motion_begin_mask(LkMotion *motion, LkBits *raw, GError **error)
{
    const LkMotionPlanes *planes = &motion->model.planes;
    return lk_morphology_begin(motion->morphology, planes->width, planes->height, raw, error);
}

static inline void lk_motion_end_step(const LkMotion *motion, const char *step)
{
    if (motion->on_step)
        motion->on_step(motion->on_step_data, step);
}

/* Each returns the mask of planes.frame, and sets motion->blobs. The first makes that frame the
 * background, so its mask is blind. */
LkMask *lk_background_start(LkMotion *motion, double time, GError **error);
LkMask *lk_background_run(LkMotion *motion, const LkMotionSettings *settings, double time,
                          GError **error);
