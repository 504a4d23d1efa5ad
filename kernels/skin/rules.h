/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Whether one pixel is skin. Every intermediate value fits 16 bits, so vectors do the same sums. */
#pragma once

#include "core/image.h"

G_BEGIN_DECLS

typedef enum {
    LK_SKIN_RGB_OR_YCBCR,
    LK_SKIN_RGB_AND_YCBCR,
    LK_SKIN_RGB,
    LK_SKIN_YCBCR,
    LK_SKIN_LEARNED,
    LK_SKIN_ADAPTIVE,
    LK_SKIN_METHODS,
} LkSkinMethod;

/* Full range and BT.601, with cb and cr centred on 0. */
typedef struct {
    int r, g, b, y, cb, cr;
} LkSkinColor;

/* Skin has y * Y + cb * Cb + cr * Cr >= least. The absolute weights add up to 100 at most. */
typedef struct {
    int16_t y, cb, cr, least;
} LkSkinPlane;

#define LK_SKIN_PLANES 6

#define LK_SKIN_BINS 16

/* Divides a component into bins. The first and the last take all that lies beyond them. */
typedef struct {
    int16_t origin;
    int16_t gain;       /* bins to a level, with 15 fractional bits */
    int16_t origin_bin; /* the bin that starts at the origin */
} LkSkinAxis;

/* Which bins of colour are skin. */
typedef struct {
    LkSkinAxis y, cb, cr;
    uint8_t bits[LK_SKIN_BINS / 8][LK_SKIN_BINS][LK_SKIN_BINS]; /* bit y % 8 of [y / 8][cb][cr] */
} LkSkinTable;

/* Fractional bits of the values that come out of the conversion from YUV. */
#define LK_SKIN_FRACTION 5

/* A method, and how to get its colours from the samples of one kind of picture. */
typedef struct {
    LkSkinMethod method;
    bool yuv;
    int16_t black, gain; /* the gain has 13 fractional bits */
    int16_t r_v, g_u, g_v, b_u, y_u, y_v, cb_u, cb_v, cr_u, cr_v; /* these have 12 */
    LkSkinPlane planes[LK_SKIN_PLANES];                           /* of LK_SKIN_LEARNED */
    LkSkinTable table;                                            /* of LK_SKIN_ADAPTIVE */
} LkSkinRule;

/* Fails for a method that this build lacks. */
bool lk_skin_check_method(LkSkinMethod method, GError **error);
LkSkinRule lk_skin_rule(LkSkinMethod method, const LkImage *image);

/* OpenCV's RGB to YCrCb: luma weights with 14 fractional bits, chroma gains with 15. */
#define LK_SKIN_Y_R 4899
#define LK_SKIN_Y_G 9617
#define LK_SKIN_Y_B 1868
#define LK_SKIN_CB_GAIN 18482
#define LK_SKIN_CR_GAIN 23364

#define LK_SKIN_CB_MIN (77 - 128)
#define LK_SKIN_CB_MAX (127 - 128)
#define LK_SKIN_CR_MIN (133 - 128)
#define LK_SKIN_CR_MAX (173 - 128)

LK_SHARED int lk_skin_q15(int a, int b)
{
    return (a * b + (1 << 14)) >> 15;
}

LK_SHARED int lk_skin_saturate(int fixed)
{
    return CLAMP(fixed >> LK_SKIN_FRACTION, 0, 255);
}

LK_SHARED LkSkinColor lk_skin_from_rgb(int r, int g, int b)
{
    const int y = (r * LK_SKIN_Y_R + g * LK_SKIN_Y_G + b * LK_SKIN_Y_B + (1 << 13)) >> 14;
    const LkSkinColor color = {
        r, g, b, y, lk_skin_q15(b - y, LK_SKIN_CB_GAIN), lk_skin_q15(r - y, LK_SKIN_CR_GAIN)};
    return color;
}

LK_SHARED LkSkinColor lk_skin_from_yuv(const LkSkinRule *rule, int y, int u, int v)
{
    const int half = 1 << (LK_SKIN_FRACTION - 1);
    y = lk_skin_q15((y - rule->black) * 128, rule->gain) + half;
    u = (u - 128) * 256;
    v = (v - 128) * 256;
    const LkSkinColor color = {
        lk_skin_saturate(y + lk_skin_q15(v, rule->r_v)),
        lk_skin_saturate(y + lk_skin_q15(u, rule->g_u) + lk_skin_q15(v, rule->g_v)),
        lk_skin_saturate(y + lk_skin_q15(u, rule->b_u)),
        (y + lk_skin_q15(u, rule->y_u) + lk_skin_q15(v, rule->y_v)) >> LK_SKIN_FRACTION,
        (lk_skin_q15(u, rule->cb_u) + lk_skin_q15(v, rule->cb_v) + half) >> LK_SKIN_FRACTION,
        (lk_skin_q15(u, rule->cr_u) + lk_skin_q15(v, rule->cr_v) + half) >> LK_SKIN_FRACTION,
    };
    return color;
}

LK_SHARED LkSkinColor lk_skin_color(const LkSkinRule *rule, int first, int second, int third)
{
    return rule->yuv ? lk_skin_from_yuv(rule, first, second, third)
                     : lk_skin_from_rgb(first, second, third);
}

/* R - G > 15 implies the paper's R > G and max - min > 15. */
LK_SHARED bool lk_skin_by_rgb(LkSkinColor c)
{
    return (c.r > 95 && c.g > 40 && c.b > 20 && c.r - c.g > 15 && c.r > c.b) ||
           (c.r > 220 && c.g > 210 && c.b > 170 && ABS(c.r - c.g) <= 15 && c.r > c.b && c.g > c.b);
}

LK_SHARED bool lk_skin_by_ycbcr(LkSkinColor c)
{
    return c.cb >= LK_SKIN_CB_MIN && c.cb <= LK_SKIN_CB_MAX && c.cr >= LK_SKIN_CR_MIN &&
           c.cr <= LK_SKIN_CR_MAX;
}

LK_SHARED bool lk_skin_by_planes(const LkSkinPlane *planes, LkSkinColor c)
{
    bool inside = true;
    for (int i = 0; i < LK_SKIN_PLANES; i++)
        inside &= planes[i].y * c.y + planes[i].cb * c.cb + planes[i].cr * c.cr >= planes[i].least;
    return inside;
}

LK_SHARED int lk_skin_bin(LkSkinAxis axis, int value)
{
    const int bin = (lk_skin_q15((value - axis.origin) * 16, axis.gain) >> 4) + axis.origin_bin;
    return CLAMP(bin, 0, LK_SKIN_BINS - 1);
}

LK_SHARED bool lk_skin_by_table(const LkSkinTable *table, LkSkinColor c)
{
    const int y = lk_skin_bin(table->y, c.y);
    const int cb = lk_skin_bin(table->cb, c.cb), cr = lk_skin_bin(table->cr, c.cr);
    return table->bits[y / 8][cb][cr] >> y % 8 & 1;
}

LK_SHARED LkSkinColor lk_skin_color_at(const LkSkinRule *rule, const LkImage *image, int x, int y)
{
    return lk_skin_color(rule, *lk_channel_at(&image->channel[0], x, y),
                         *lk_channel_at(&image->channel[1], x, y),
                         *lk_channel_at(&image->channel[2], x, y));
}

LK_SHARED bool lk_skin_at(const LkSkinRule *rule, const LkImage *image, int x, int y)
{
    const LkSkinColor color = lk_skin_color_at(rule, image, x, y);
    switch (rule->method) {
    case LK_SKIN_ADAPTIVE:
        return lk_skin_by_table(&rule->table, color);
    case LK_SKIN_RGB_OR_YCBCR:
        return lk_skin_by_ycbcr(color) || lk_skin_by_rgb(color);
    case LK_SKIN_RGB_AND_YCBCR:
        return lk_skin_by_ycbcr(color) && lk_skin_by_rgb(color);
    case LK_SKIN_RGB:
        return lk_skin_by_rgb(color);
    case LK_SKIN_YCBCR:
        return lk_skin_by_ycbcr(color);
    default:
        return lk_skin_by_planes(rule->planes, color);
    }
}

G_END_DECLS
