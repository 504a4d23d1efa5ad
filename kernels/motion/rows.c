/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/rows.h"

static void chroma_c(uint8_t *out, const LkImage *image, int y)
{
    lk_chroma_from(out, image, 0, y);
}

static void subtract_c(uint8_t *bits, const LkMotionPlanes *planes, int threshold, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        bits[x / 8] = lk_motion_subtract(planes, threshold, x, y);
}

static void classify_c(const LkMotionPlanes *planes, LkClassifyParams params, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        lk_motion_classify(planes, params, x, y);
}

static void update_c(const uint8_t *bits, const LkMotionPlanes *planes, LkUpdateStep update, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        lk_motion_update(planes, update, bits[x / 8], x, y);
}

static void relight_c(const uint8_t *bits, const LkMotionPlanes *planes, LkLightChange light, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        lk_motion_relight(planes, light, bits[x / 8], x, y);
}

void lk_motion_row_ops_init(LkMotionRowOps *ops, LkIsa isa)
{
    *ops = (LkMotionRowOps){chroma_c, subtract_c, classify_c, update_c, relight_c};
    LK_SIMD_INIT(lk_motion_row_ops_init, ops, isa);
}
