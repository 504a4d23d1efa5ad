/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The functions of model.h, for row @y of the planes on the host. They may run to the stride. */
#pragma once

#include "motion/model.h"

G_BEGIN_DECLS

typedef struct {
    /* Writes a Cb, Cr pair for every other pixel. */
    void (*chroma)(uint8_t *out, const LkImage *image, int y);
    void (*subtract)(uint8_t *bits, const LkMotionPlanes *planes, int threshold, int y);
    void (*classify)(const LkMotionPlanes *planes, LkClassifyParams params, int y);
    void (*update_model)(const uint8_t *bits, const LkMotionPlanes *planes, LkUpdateStep update,
                         int y);
    void (*relight)(const uint8_t *bits, const LkMotionPlanes *planes, LkLightChange light, int y);
} LkMotionRowOps;

void lk_motion_row_ops_init(LkMotionRowOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_motion_row_ops_init, LkMotionRowOps);

/* The chroma of the pixels from @x, which is even, to the end of the row. */
static inline void lk_chroma_from(uint8_t *out, const LkImage *image, int x, int y)
{
    const LkImage local = *image; /* so that the stores cannot alias it */
    for (; x < local.width; x += 2) {
        const uint16_t pair = lk_chroma_at(&local, x, y);
        out[x] = (uint8_t)pair;
        out[x + 1] = pair >> 8;
    }
}

G_END_DECLS
