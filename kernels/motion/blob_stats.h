/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Classifies a blob from a fixed grid of samples over its box, so all blobs cost about the same. */
#pragma once

#include "mask/blobs.h"
#include "motion/illumination.h"

G_BEGIN_DECLS

#define LK_BLOB_GRID 24
#define LK_AGE_STILL 3

/* Sums over the samples that are on the mask. */
enum {
    LK_SUM_SAMPLES,
    LK_SUM_CHANGED,   /* past the threshold, so not just filled in by the closing */
    LK_SUM_DISPLACED, /* changed to the luma of the background close by; in narrow blobs only */
    LK_SUM_CONTRAST,  /* with the background */
    LK_SUM_SQUARED_CONTRAST,
    LK_SUM_RIDGE,           /* the contrast, where it falls to half on both sides */
    LK_SUM_LASTING,         /* also on the previous mask */
    LK_SUM_STEADY,          /* and on the one before that */
    LK_SUM_STILL,           /* of age LK_AGE_STILL or more */
    LK_SUM_FRAME_EDGE,      /* contrast across the outline, in the frame */
    LK_SUM_BACKGROUND_EDGE, /* and in the background */
    LK_SUM_SHARED_GRADIENT, /* the dot product of the two pictures' gradients of luma */
    LK_SUM_UNCLIPPED,       /* not near white; the sums below are of their luma */
    LK_SUM_FRAME,
    LK_SUM_BACKGROUND,
    LK_SUM_FRAME_SQUARED,
    LK_SUM_BACKGROUND_SQUARED,
    LK_SUM_PRODUCT,
    LK_SUMS,
};

typedef struct {
    LkRect rect;
    int sum[LK_SUMS];
} LkBlobStats;

typedef struct {
    LkBits mask, previous, earlier;
    int threshold;
    int streak_radius;
    int displacement; /* pixels by which an edge of the background may have moved */
    bool lossy;       /* the stream has shown decoding damage lately */
} LkBlobContext;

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

LK_SHARED void lk_blob_add_shape(const LkMotionPlanes *planes, const LkBlobContext *context, int x,
                                 int y, int *sum)
{
    const int contrast = lk_contrast_at(planes, x, y);
    const int left = lk_contrast_at(planes, x - context->streak_radius, y);
    const int right = lk_contrast_at(planes, x + context->streak_radius, y);
    sum[LK_SUM_CHANGED] += contrast > context->threshold;
    sum[LK_SUM_CONTRAST] += contrast;
    sum[LK_SUM_SQUARED_CONTRAST] += contrast * contrast;
    sum[LK_SUM_RIDGE] += 2 * MAX(left, right) < contrast ? contrast : 0;
}

LK_SHARED void lk_blob_add_history(const LkMotionPlanes *planes, const LkBlobContext *context,
                                   int x, int y, int *sum)
{
    const bool lasting = lk_bit_at(lk_bits_row(&context->previous, y), x);
    sum[LK_SUM_LASTING] += lasting;
    sum[LK_SUM_STEADY] += lasting && lk_bit_at(lk_bits_row(&context->earlier, y), x);
    sum[LK_SUM_STILL] += planes->age[lk_luma_offset(planes, x, y)] >= LK_AGE_STILL;
}

LK_SHARED void lk_blob_add_texture(int frame, int background, int *sum)
{
    if (MAX(frame, background) > LK_NEAR_WHITE)
        return;
    sum[LK_SUM_UNCLIPPED]++;
    sum[LK_SUM_FRAME] += frame;
    sum[LK_SUM_BACKGROUND] += background;
    sum[LK_SUM_FRAME_SQUARED] += frame * frame;
    sum[LK_SUM_BACKGROUND_SQUARED] += background * background;
    sum[LK_SUM_PRODUCT] += frame * background;
}

/* The change of luma from offset @a to @b in the frame, times that in the background. */
LK_SHARED int lk_shared_slope(const LkMotionPlanes *planes, size_t a, size_t b)
{
    return (planes->frame[b] - planes->frame[a]) * (planes->background[b] - planes->background[a]);
}

LK_SHARED int lk_shared_gradient(const LkMotionPlanes *planes, int x, int y, int reach)
{
    const int left = MAX(x - reach, 0), right = MIN(x + reach, planes->width - 1);
    const int top = MAX(y - reach, 0), bottom = MIN(y + reach, planes->height - 1);
    return lk_shared_slope(planes, lk_luma_offset(planes, left, y),
                           lk_luma_offset(planes, right, y)) +
           lk_shared_slope(planes, lk_luma_offset(planes, x, top),
                           lk_luma_offset(planes, x, bottom));
}

/* Whether the background has luma @value close by. Along a thin line a codec may overshoot too. */
LK_SHARED bool lk_is_displaced(const LkMotionPlanes *planes, const LkBlobContext *context,
                               LkRect rect, int x, int y, int value)
{
    const int thickness = MIN(rect.width, rect.height), length = MAX(rect.width, rect.height);
    const bool is_line = thickness <= 4 * context->displacement && 2 * length >= 7 * thickness;
    const LkLumaRange range = lk_background_range(planes, x, y, context->displacement);
    return lk_range_contains(range, value,
                             context->threshold / 4 + is_line * (range.high - range.low));
}

/* Adds the sample in @column and @row of the grid over @rect, if there is one, to @sum. */
LK_SHARED void lk_blob_add_sample(const LkMotionPlanes *planes, const LkBlobContext *context,
                                  LkRect rect, int column, int row, int *sum)
{
    const int step_x = lk_div_up(rect.width, LK_BLOB_GRID);
    const int step_y = lk_div_up(rect.height, LK_BLOB_GRID);
    const int x = rect.x + column * step_x + row % step_x, y = rect.y + row * step_y;
    if (x >= rect.x + rect.width || y >= rect.y + rect.height ||
        !lk_bit_at(lk_bits_row(&context->mask, y), x))
        return;
    const LkMotionColor frame = lk_color_at(planes, planes->frame, x, y);
    const LkMotionColor background = lk_color_at(planes, planes->background, x, y);
    sum[LK_SUM_SAMPLES]++;
    lk_blob_add_shape(planes, context, x, y, sum);
    if (MIN(rect.width, rect.height) <= 4 * context->streak_radius &&
        lk_distance(frame.y, background.y) > context->threshold / 2)
        sum[LK_SUM_DISPLACED] += lk_is_displaced(planes, context, rect, x, y, frame.y);
    lk_blob_add_history(planes, context, x, y, sum);
    lk_blob_add_texture(frame.y, background.y, sum);
    sum[LK_SUM_SHARED_GRADIENT] += lk_shared_gradient(planes, x, y, context->displacement);

    for (int side = 0; side < 4; side++) {
        const int sign = side % 2 ? 1 : -1;
        const int out_x = side < 2 ? x + sign * (step_x + 2) : x;
        const int out_y = side < 2 ? y : y + sign * (step_y + 2);
        if (out_x < 0 || out_x >= planes->width || out_y < 0 || out_y >= planes->height ||
            lk_bit_at(lk_bits_row(&context->mask, out_y), out_x))
            continue;
        sum[LK_SUM_FRAME_EDGE] +=
            lk_color_distance(frame, lk_color_at(planes, planes->frame, out_x, out_y));
        sum[LK_SUM_BACKGROUND_EDGE] +=
            lk_color_distance(background, lk_color_at(planes, planes->background, out_x, out_y));
    }
}

typedef enum {
    LK_BLOB_OBJECT,
    LK_BLOB_TRANSIENT, /* a streak, a speck, or a patch of light on the move: no box */
    LK_BLOB_GHOST,     /* the background is out of date here: no box, and it is replaced */
    LK_BLOB_DAMAGE,    /* a decoder's doing: likewise, though it has only just come onto the mask */
} LkBlobClass;

/* The share of it that was not on the previous mask. */
double lk_blob_new_share(const LkBlobStats *stats);
LkBlobClass lk_blob_classify(const LkBlob *blob, const LkBlobStats *stats,
                             const LkBlobContext *context);

G_END_DECLS
