/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds where a decoder has concealed a lost slice, and where a key frame has since repaired it.
 *
 * Concealment interpolates from the rows around, so a band of blocks loses its detail at once and,
 * unlike a plain object, has no outline. Decoders do not flag such frames. Not thread safe. */
#pragma once

#include "motion/model.h"

G_BEGIN_DECLS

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

typedef struct LkDamage LkDamage;

LkDamage *lk_damage_new(void);
void lk_damage_free(LkDamage *damage);
void lk_damage_reset(LkDamage *damage);

/* Notes the concealed bands of a first frame, which has nothing to be compared with. */
void lk_damage_start(LkDamage *damage, const LkThumbnails *thumbnails, double time);
/* Returns the LkRect, in the frame's pixels, where the background should be replaced by the frame.
 * They may reach past the frame, and last until the next call. */
const GArray *lk_damage_find(LkDamage *damage, const LkThumbnails *thumbnails, int threshold,
                             double time);
bool lk_damage_is_recent(const LkDamage *damage, double time);
/* Whether the middle of @rect is in a concealed band that has not been repaired. */
bool lk_damage_contains(const LkDamage *damage, LkRect rect, double time);

G_END_DECLS
