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
    LK_SUM_CHANGED,  /* not merely filled in by the closing */
    LK_SUM_CONTRAST, /* with the background */
    LK_SUM_RIDGE,    /* the same, where it falls to half on both sides */
    LK_SUM_LASTING,  /* on the mask before as well */
    LK_SUM_STEADY,   /* and on the one before that */
    LK_SUM_STILL,
    LK_SUM_SEEN_EDGE,  /* contrast across the outline, in the frame */
    LK_SUM_KNOWN_EDGE, /* and in the background */
    LK_SUM_UNCLIPPED,  /* the rest are of the luma of these samples */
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
    LkBits mask, previous, earlier;
    int threshold;
    int streak_radius;
} LkProbe;

LK_SHARED int lk_color_distance(LkMotionColor a, LkMotionColor b)
{
    return lk_distance(a.y, b.y) + lk_distance(a.cb, b.cb) + lk_distance(a.cr, b.cr);
}

LK_SHARED int lk_contrast_at(const LkMotionPlanes *planes, int x, int y)
{
    if (x < 0 || x >= planes->width)
        return 0;
    return lk_color_distance(lk_color_at(planes, planes->frame, x, y),
                             lk_color_at(planes, planes->background, x, y));
}

LK_SHARED void lk_probe_shape(const LkMotionPlanes *planes, const LkProbe *probe, int x, int y,
                              int *sum)
{
    const int contrast = lk_contrast_at(planes, x, y);
    const int left = lk_contrast_at(planes, x - probe->streak_radius, y);
    const int right = lk_contrast_at(planes, x + probe->streak_radius, y);
    sum[LK_SUM_CHANGED] += contrast > probe->threshold;
    sum[LK_SUM_CONTRAST] += contrast;
    sum[LK_SUM_RIDGE] += 2 * MAX(left, right) < contrast ? contrast : 0;
}

LK_SHARED void lk_probe_history(const LkMotionPlanes *planes, const LkProbe *probe, int x, int y,
                                int *sum)
{
    const bool lasting = lk_bit_at(lk_bits_row(&probe->previous, y), x);
    sum[LK_SUM_LASTING] += lasting;
    sum[LK_SUM_STEADY] += lasting && lk_bit_at(lk_bits_row(&probe->earlier, y), x);
    sum[LK_SUM_STILL] += planes->age[lk_luma_offset(planes, x, y)] >= LK_AGE_STILL;
}

LK_SHARED void lk_probe_texture(int seen, int known, int *sum)
{
    if (MAX(seen, known) > LK_NEAR_WHITE)
        return;
    sum[LK_SUM_UNCLIPPED]++;
    sum[LK_SUM_SEEN] += seen;
    sum[LK_SUM_KNOWN] += known;
    sum[LK_SUM_SEEN_SQUARED] += seen * seen;
    sum[LK_SUM_KNOWN_SQUARED] += known * known;
    sum[LK_SUM_PRODUCT] += seen * known;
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
    lk_probe_shape(planes, probe, x, y, sum);
    lk_probe_history(planes, probe, x, y, sum);
    lk_probe_texture(seen.y, known.y, sum);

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
    LK_VERDICT_PASSING, /* a streak, a speck, or a patch of light on the move: no box */
    LK_VERDICT_STALE,   /* the background is out of date here: no box, and it is replaced */
} LkVerdict;

LkVerdict lk_motion_judge(const LkBlob *blob, const LkEvidence *evidence, const LkProbe *probe);

G_END_DECLS
