/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A mark is one colour, laid over a picture as far as the mark covers each pixel. This arithmetic
 * defines what every backend paints. */
#pragma once

#include <math.h>

#include "core/image.h"
#include "results/box.h"

G_BEGIN_DECLS

#define LK_MARK_UNIT (1 << 16)

typedef enum {
    LK_MARK_FILL,
    LK_MARK_STROKE,
    LK_MARK_BITMAP,
} LkMarkKind;

/* A line with round ends. */
typedef struct {
    float x, y, dx, dy;
    float inverse; /* of its length squared; 0 for a dot */
    float reach;   /* the distance at which coverage ends */
} LkStroke;

/* A byte of coverage for each pixel: letters, or a mask. */
typedef struct {
    const uint8_t *data;
    int stride;
    int x, y;                /* where its corner lies */
    uint32_t step_x, step_y; /* its pixels for each of the picture's, in LK_MARK_UNIT */
} LkBitmap;

typedef struct {
    LkRect rect;    /* inside the picture; nothing outside it is covered */
    uint8_t ink[3]; /* R, G, B in a drawing; the picture's own channels when it is painted */
    uint8_t opacity;
    LkMarkKind kind;
    union {
        LkStroke stroke;
        LkBitmap bitmap;
    };
} LkMark;

/* Rounds to nearest, for up to 255 * 255. */
LK_SHARED uint8_t lk_div_255(uint16_t value)
{
    const uint16_t rounded = value + 128;
    return (uint8_t)((uint16_t)(rounded + (rounded >> 8)) >> 8);
}

LK_SHARED uint8_t lk_stroke_cover(const LkStroke *stroke, int x, int y)
{
    const float px = (float)x + 0.5f - stroke->x, py = (float)y + 0.5f - stroke->y;
    const float along = (px * stroke->dx + py * stroke->dy) * stroke->inverse;
    const float t = CLAMP(along, 0.0f, 1.0f);
    const float ex = px - t * stroke->dx, ey = py - t * stroke->dy;
    const int cover = (int)((stroke->reach - sqrtf(ex * ex + ey * ey)) * 255.0f);
    return (uint8_t)CLAMP(cover, 0, 255);
}

LK_SHARED int lk_bitmap_index(int offset, uint32_t step)
{
    return (int)(((uint32_t)offset * step + step / 2) / LK_MARK_UNIT);
}

LK_SHARED const uint8_t *lk_bitmap_row(const LkBitmap *bitmap, int y)
{
    return bitmap->data +
           (ptrdiff_t)lk_bitmap_index(y - bitmap->y, bitmap->step_y) * bitmap->stride;
}

LK_SHARED uint8_t lk_mark_alpha(const LkMark *mark, int x, int y)
{
    const LkRect pixel = {x, y, 1, 1};
    const LkBitmap *bitmap = &mark->bitmap;
    if (!lk_rect_contains(mark->rect, pixel))
        return 0;
    const uint8_t cover =
        mark->kind == LK_MARK_FILL ? 255
        : mark->kind == LK_MARK_STROKE
            ? lk_stroke_cover(&mark->stroke, x, y)
            : lk_bitmap_row(bitmap, y)[lk_bitmap_index(x - bitmap->x, bitmap->step_x)];
    return lk_div_255(cover * mark->opacity);
}

LK_SHARED uint8_t lk_blend_byte(uint8_t sample, uint8_t ink, uint8_t alpha)
{
    return lk_div_255(sample * (255 - alpha) + ink * alpha);
}

/* An image does not say how many of 16 high bits are in use, so a painted sample there gets the 10
 * that every such format has. */
LK_SHARED void lk_blend_sample(const LkImage *image, uint8_t *sample, uint8_t ink, uint8_t alpha)
{
    if (!image->wide) {
        *sample = lk_blend_byte(*sample, ink, alpha);
    } else if (alpha) {
        const int spare = image->unused_bits ? image->unused_bits : 6;
        const unsigned old = lk_sample_read(image, sample) >> spare;
        const unsigned deep_ink = ink * (image->model == LK_COLOR_YUV ? 256u : 257u) >> spare;
        lk_sample_write(image, sample,
                        (old * (255 - alpha) + deep_ink * alpha + 127) / 255 << spare);
    }
}

/* Paints the 2x2 pixels at @x, @y, which are even. A subsampled channel takes the mean alpha of
 * the pixels that share a sample; of four in a row, the first two. */
LK_SHARED void lk_mark_paint_quad(const LkMark *mark, const LkImage *image, int x, int y)
{
    int alpha[2][2];
    for (int i = 0; i < 4; i++)
        alpha[i / 2][i % 2] = lk_mark_alpha(mark, x + i % 2, y + i / 2);
    if (!(alpha[0][0] | alpha[0][1] | alpha[1][0] | alpha[1][1]))
        return;
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel channel = image->channel[c];
        const bool wider = channel.shift_x, taller = channel.shift_y;
        const uint8_t ink = mark->ink[c];
        if (channel.shift_x > 1 && x % 4)
            continue;
        for (int i = 0; i < 4; i++) {
            const int row = i / 2, column = i % 2;
            const int upper = alpha[row][column] + (wider ? alpha[row][1] : alpha[row][column]);
            const int lower = alpha[1][column] + (wider ? alpha[1][1] : alpha[1][column]);
            const int mean = (upper + (taller ? lower : upper) + 2) / 4;
            if (mean && !(column && wider) && !(row && taller))
                lk_blend_sample(image, lk_channel_at(&channel, x + column, y + row), ink,
                                (uint8_t)mean);
        }
    }
}

G_END_DECLS
