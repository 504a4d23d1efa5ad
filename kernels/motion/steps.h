/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The steps of a frame, for a backend. Planes, masks and images are on its side; arrays are in host
 * memory, which for CUDA is pinned. There a step is only queued. */
#pragma once

#include "motion/evidence.h"

G_BEGIN_DECLS

typedef struct {
    const LkBackend *backend;
    LkMotionPlanes planes;
} LkMotionWork;

typedef struct {
    /* Fills planes.frame. At an odd width it repeats the last luma, which lies over the last Cr. */
    void (*extract)(const LkMotionWork *work, const LkImage *image);
    /* Makes the frame the background, with no noise or age. */
    void (*seed)(const LkMotionWork *work);
    void (*sample)(const LkMotionWork *work, const LkBits *previous, LkMotionSample *samples);
    void (*relight)(const LkMotionWork *work, LkMotionLight light, const LkBits *previous);
    void (*classify)(const LkMotionWork *work, LkMotionRule rule);
    /* These two leave out what is not watched. */
    void (*subtract)(const LkMotionWork *work, int threshold, const LkBits *raw);
    void (*bridge)(const LkMotionWork *work, int reach, const LkBits *raw);
    /* Sets the sums of each of @evidence from its rectangle. */
    void (*probe)(const LkMotionWork *work, const LkProbe *probe, LkEvidence *evidence, int count);
    void (*heal)(const LkMotionWork *work, LkRect rect, const LkBits *mask);
    void (*learn)(const LkMotionWork *work, LkMotionLesson lesson, const LkBits *mask);
} LkMotionSteps;

const LkMotionSteps *lk_motion_steps_cpu(void);
const LkMotionSteps *lk_motion_steps_cuda(void);

/* The bytes of planes.frame, and of planes.background. */
static inline size_t lk_motion_picture_size(const LkMotionPlanes *planes)
{
    return (size_t)planes->stride * (planes->height + planes->color * lk_div_up(planes->height, 2));
}

G_END_DECLS
