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

enum {
    LK_SAMPLE_IGNORED = 1,
    LK_SAMPLE_COVERED = 2, /* on the previous mask */
};

/* Aligned so that it crosses the bus in one write. */
typedef struct __attribute__((aligned(8))) {
    LkMotionColor frame, background;
    uint8_t gradient; /* of the background */
    uint8_t flags;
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

/* The larger change of luma over a few pixels to the right, and down. */
LK_SHARED int lk_background_gradient(const LkMotionPlanes *planes, int x, int y)
{
    const int reach = 2 + planes->width / 1024, middle = lk_background_at(planes, x, y);
    const int across = lk_distance(lk_background_at(planes, x + reach, y), middle);
    const int down = lk_distance(lk_background_at(planes, x, y + reach), middle);
    return MAX(across, down);
}

/* Which of 4x4 parts of the frame has sample @index. */
#define LK_SAMPLE_REGIONS 16
LK_SHARED int lk_sample_region(int index)
{
    return index * 4 / LK_SAMPLES * 4 + index % LK_SAMPLE_SIDE * 4 / LK_SAMPLE_SIDE;
}

/* The grid is sheared, so that it does not alias with regular patterns. */
LK_SHARED LkMotionSample lk_motion_sample(const LkMotionPlanes *planes, const LkBits *previous,
                                          int index)
{
    const int across = index % LK_SAMPLE_SIDE * LK_SAMPLE_SIDE + index / LK_SAMPLE_SIDE;
    const int x = across * planes->width / LK_SAMPLES, y = index * planes->height / LK_SAMPLES;
    const bool covered = lk_bit_at(lk_bits_row(previous, y), x);
    const bool ignored = !(lk_roi_word(planes, x / 64, y) >> x % 64 & 1);
    const LkMotionSample sample = {
        lk_color_at(planes, planes->frame, x, y),
        lk_color_at(planes, planes->background, x, y),
        (uint8_t)lk_background_gradient(planes, x, y),
        (uint8_t)(covered * LK_SAMPLE_COVERED | ignored * LK_SAMPLE_IGNORED),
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
