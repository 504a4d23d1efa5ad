/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Compares the frame with the background in blocks of 16x16 pixels, the size of H.264's
 * macroblocks. It works on thumbnails, which are small enough to be read back from a GPU. */
#pragma once

#include "motion/model.h"

G_BEGIN_DECLS

#define LK_MACROBLOCK_SIDE 16
#define LK_THUMBNAIL_SCALE 4

/* The luma of the frame and of the background, each reduced by LK_THUMBNAIL_SCALE. */
typedef struct {
    uint8_t *frame, *background;
    int width, height; /* the width is even, and is also the stride */
} LkThumbnails;

/* Two thumbnail pixels, from the two middle rows of the 8x4 pixels at @x, @y. */
LK_SHARED uint16_t lk_thumbnail_pair(const LkMotionPlanes *planes, uint8_t *plane, int x, int y)
{
    const uint64_t even = 0x00ff00ff00ff00ff;
    const uint64_t upper = *lk_bytes8(plane, lk_luma_offset(planes, x, y + 1));
    const uint64_t lower = *lk_bytes8(plane, lk_luma_offset(planes, x, y + 2));
    uint64_t sums = (upper & even) + (upper >> 8 & even) + (lower & even) + (lower >> 8 & even);
    sums += sums >> 16;
    return (uint16_t)((sums >> 3 & 255) | (sums >> 27 & 0xff00));
}

/* Writes the thumbnails' pixels for the 8x4 pixels at @x, @y. */
LK_SHARED void lk_motion_shrink(const LkMotionPlanes *planes, const LkThumbnails *thumbnails, int x,
                                int y)
{
    const int at = y / LK_THUMBNAIL_SCALE * thumbnails->width + x / LK_THUMBNAIL_SCALE;
    *(uint16_t *)(thumbnails->frame + at) = lk_thumbnail_pair(planes, planes->frame, x, y);
    *(uint16_t *)(thumbnails->background + at) =
        lk_thumbnail_pair(planes, planes->background, x, y);
}

typedef enum {
    LK_PICTURE_FRAME,
    LK_PICTURE_BACKGROUND,
} LkMotionPicture;

/* Detail is the mean second difference, which interpolation leaves near 0. */
typedef struct {
    double vertical, horizontal, brightness;
} LkDetail;

/* A block with less vertical detail than this is smooth. */
#define LK_SMOOTH_DETAIL 2

typedef struct {
    bool changed;
    bool solid;                          /* each of its rows has changed */
    bool smooth[2], lost[2], outline[2]; /* in each picture beside the other; only if changed */
} LkMacroblock;

/* A strip is a row of blocks. */
LkDetail lk_macroblock_detail(const LkThumbnails *thumbnails, LkMotionPicture picture, int column,
                              int strip);
LkMacroblock lk_macroblock_compare(const LkThumbnails *thumbnails, int column, int strip,
                                   int threshold);

G_END_DECLS
