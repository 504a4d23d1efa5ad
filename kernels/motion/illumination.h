/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Estimates global changes of illumination, and the noise, from a grid of samples. */
#pragma once

#include "motion/model.h"

G_BEGIN_DECLS

#define LK_SAMPLE_SIDE 40
#define LK_SAMPLES (LK_SAMPLE_SIDE * LK_SAMPLE_SIDE)

typedef struct {
    uint8_t y, cb, cr;
} LkMotionColor;

/* Aligned so that it crosses the bus in one write. */
typedef struct __attribute__((aligned(8))) {
    LkMotionColor frame, background;
    bool covered; /* on the previous mask */
    bool ignored;
} LkMotionSample;

LK_SHARED LkMotionColor lk_color_at(const LkMotionPlanes *planes, const uint8_t *plane, int x,
                                    int y)
{
    LkMotionColor color = {plane[lk_luma_offset(planes, x, y)], LK_GREY, LK_GREY};
    if (planes->color) {
        color.cb = plane[lk_chroma_offset(planes, x, y)];
        color.cr = plane[lk_chroma_offset(planes, x, y) + 1];
    }
    return color;
}

/* The grid is sheared, so that it does not alias with regular patterns. */
LK_SHARED LkMotionSample lk_motion_sample(const LkMotionPlanes *planes, const LkBits *previous,
                                          int index)
{
    const int across = index % LK_SAMPLE_SIDE * LK_SAMPLE_SIDE + index / LK_SAMPLE_SIDE;
    const int x = across * planes->width / LK_SAMPLES, y = index * planes->height / LK_SAMPLES;
    const LkMotionSample sample = {
        lk_color_at(planes, planes->frame, x, y),
        lk_color_at(planes, planes->background, x, y),
        lk_bit_at(lk_bits_row(previous, y), x),
        !(lk_roi_word(planes, x / 64, y) >> x % 64 & 1),
    };
    return sample;
}

typedef enum {
    LK_SCENE_SAME,
    LK_SCENE_RELIT,
    LK_SCENE_NEW, /* a cut, a camera that was moved, or light that no gain explains */
} LkSceneChange;

typedef struct {
    LkSceneChange change;
    LkLightChange light; /* for LK_SCENE_RELIT */
    int noise;           /* the least threshold that the noise of the whole frame allows */
    bool colorless;
} LkIllumination;

LkIllumination lk_illumination_estimate(const LkMotionSample samples[LK_SAMPLES]);

G_END_DECLS
