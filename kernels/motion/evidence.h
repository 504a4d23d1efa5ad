/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells what a blob is from a grid of samples over its box, so any blob costs about the same. */
#pragma once

#include "mask/blobs.h"
#include "motion/light.h"

G_BEGIN_DECLS

#define LK_PROBE_SIDE 24
#define LK_AGE_STILL 3

/* Sums over the samples that are on the mask. */
enum {
    LK_SUM_SAMPLES,
    LK_SUM_CHANGED, /* not merely filled in by the closing */
    LK_SUM_LASTING, /* on the mask before as well */
    LK_SUM_STILL,
    LK_SUM_SEEN_EDGE,  /* contrast across the outline, in the frame */
    LK_SUM_KNOWN_EDGE, /* and in the background */
    LK_SUM_SEEN,
    LK_SUM_KNOWN,
    LK_SUM_SEEN_SQUARED,
    LK_SUM_KNOWN_SQUARED,
    LK_SUM_PRODUCT,
    LK_SUMS,
};

typedef struct {
    LkRect rect;
    int sum[LK_SUMS];
} LkEvidence;

typedef struct {
    LkBits mask, previous;
    int threshold;
} LkProbe;

LK_SHARED int lk_color_distance(LkMotionColor a, LkMotionColor b)
{
    return lk_distance(a.y, b.y) + lk_distance(a.cb, b.cb) + lk_distance(a.cr, b.cr);
}

/* Adds the sample in @column and @row of the grid over @rect, if there is one, to @sum. */
LK_SHARED void lk_motion_probe(const LkMotionPlanes *planes, const LkProbe *probe, LkRect rect,
                               int column, int row, int *sum)
{
    const int step_x = lk_div_up(rect.width, LK_PROBE_SIDE);
    const int step_y = lk_div_up(rect.height, LK_PROBE_SIDE);
    const int x = rect.x + column * step_x + row % step_x, y = rect.y + row * step_y;
    if (x >= rect.x + rect.width || y >= rect.y + rect.height ||
        !lk_bit_at(lk_bits_row(&probe->mask, y), x))
        return;
    const LkMotionColor seen = lk_color_at(planes, planes->frame, x, y);
    const LkMotionColor known = lk_color_at(planes, planes->background, x, y);
    sum[LK_SUM_SAMPLES]++;
    sum[LK_SUM_CHANGED] += lk_color_distance(seen, known) > probe->threshold;
    sum[LK_SUM_LASTING] += lk_bit_at(lk_bits_row(&probe->previous, y), x);
    sum[LK_SUM_STILL] += planes->age[lk_luma_offset(planes, x, y)] >= LK_AGE_STILL;
    sum[LK_SUM_SEEN] += seen.y;
    sum[LK_SUM_KNOWN] += known.y;
    sum[LK_SUM_SEEN_SQUARED] += seen.y * seen.y;
    sum[LK_SUM_KNOWN_SQUARED] += known.y * known.y;
    sum[LK_SUM_PRODUCT] += seen.y * known.y;

    for (int side = 0; side < 4; side++) {
        const int sign = side % 2 ? 1 : -1;
        const int out_x = side < 2 ? x + sign * (step_x + 2) : x;
        const int out_y = side < 2 ? y : y + sign * (step_y + 2);
        if (out_x < 0 || out_x >= planes->width || out_y < 0 || out_y >= planes->height ||
            lk_bit_at(lk_bits_row(&probe->mask, out_y), out_x))
            continue;
        sum[LK_SUM_SEEN_EDGE] +=
            lk_color_distance(seen, lk_color_at(planes, planes->frame, out_x, out_y));
        sum[LK_SUM_KNOWN_EDGE] +=
            lk_color_distance(known, lk_color_at(planes, planes->background, out_x, out_y));
    }
}

typedef enum {
    LK_VERDICT_OBJECT,
    LK_VERDICT_PASSING, /* a streak, or a patch of light on the move: no box */
    LK_VERDICT_STALE,   /* the background is out of date here: no box, and it is replaced */
} LkVerdict;

/* @thin is the width in pixels below which something new may be a streak. */
LkVerdict lk_motion_judge(const LkBlob *blob, const LkEvidence *evidence, double thin);

G_END_DECLS
