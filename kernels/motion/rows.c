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

static void classify_c(const LkMotionPlanes *planes, LkMotionRule rule, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        lk_motion_classify(planes, rule, x, y);
}

static void learn_c(const uint8_t *bits, const LkMotionPlanes *planes, LkMotionLesson lesson, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        lk_motion_learn(planes, lesson, bits[x / 8], x, y);
}

static void relight_c(const uint8_t *bits, const LkMotionPlanes *planes, LkMotionLight light, int y)
{
    for (int x = 0; x < planes->width; x += 8)
        lk_motion_relight(planes, light, bits[x / 8], x, y);
}

void lk_motion_dsp_init(LkMotionDsp *dsp, LkIsa isa)
{
    *dsp = (LkMotionDsp){chroma_c, subtract_c, classify_c, learn_c, relight_c};
    LK_SIMD_INIT(lk_motion_dsp_init, dsp, isa);
}
