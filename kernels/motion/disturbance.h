/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Notices from the grid of samples that the model is out of date over much of the frame: the camera
 * has moved, or something large has left. The model then recovers by learning fast for a while. */
#pragma once

#include "motion/illumination.h"

G_BEGIN_DECLS

#define LK_KEPT_BACKGROUNDS 8

/* Zero-initialise it. Pictures are the luma of the samples. */
typedef struct {
    double recover_until;
    double checked;            /* when @frame was taken */
    uint8_t frame[LK_SAMPLES]; /* samples that still equal it are at rest */

    bool disturbed;
    double filled_since, filled_until; /* when much of the frame differed from the model */
    uint8_t kept[LK_KEPT_BACKGROUNDS][LK_SAMPLES]; /* earlier states of the model, all unlike */
    unsigned n_kept;
} LkDisturbance;

/* Takes the samples of the frame at @time, before the model is changed for it. */
void lk_disturbance_update(LkDisturbance *disturbance, const LkMotionSample *samples,
                           LkSceneChange change, int threshold, double time);

static inline bool lk_disturbance_is_recovering(const LkDisturbance *disturbance, double time)
{
    return time < disturbance->recover_until;
}

G_END_DECLS
