/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The background model, and what happens to a pixel of it. The C reference and the CUDA kernels
 * share these functions, which work on the eight pixels that make one byte of a mask.
 *
 * Everything is a byte. The background follows the median of what is seen by stepping towards it,
 * and the noise follows a high quantile of the difference in the same way. */
#pragma once

#include "image/luma.h"
#include "mask/bits.h"

#define LK_GREY 128 /* chroma */

/* Ages count lessons up to here, and then slow down so that 255 is the time to absorb. */
#define LK_AGE_SETTLED 8

/* Rows of @stride bytes, a multiple of 64. In colour, @frame and @background go on with a row of
 * Cb, Cr pairs for every two of luma, as in NV12, so a pair lies under the pixels that it serves.
 */
typedef struct {
    int width, height, stride;
    bool color;
    uint8_t *frame, *background;
    uint8_t *noise;     /* a difference up to this is usual here */
    uint8_t *age;       /* how long the pixel has been on the mask */
    LkBits sure, shade; /* the foreground, and what changed but may be shadow */
    LkBits watch;       /* what is not ignored; without words, every pixel */
} LkMotionPlanes;

/* What counts as foreground in this frame. */
typedef struct {
    uint8_t threshold;
    bool drop_shadows;
    bool colorless; /* so a loss of colour means nothing */
} LkMotionRule;

/* How far the model moves in one lesson. */
typedef struct {
    uint8_t background, noise_up, noise_down;
    uint8_t young, settled; /* what is added to an age */
} LkMotionLesson;

/* What became of the light, as factors in 1/256. */
typedef struct {
    int gain, offset, saturation;
} LkMotionLight;

LK_SHARED size_t lk_luma_offset(const LkMotionPlanes *planes, int x, int y)
{
    return (size_t)y * planes->stride + x;
}

LK_SHARED size_t lk_chroma_offset(const LkMotionPlanes *planes, int x, int y)
{
    return lk_luma_offset(planes, x & ~1, planes->height + y / 2);
}

LK_SHARED uint64_t *lk_eight(uint8_t *plane, size_t offset)
{
    return (uint64_t *)(plane + offset);
}

LK_SHARED int lk_byte(uint64_t eight, int index)
{
    return (int)(eight >> 8 * index & 255);
}

LK_SHARED int lk_distance(int a, int b)
{
    return a > b ? a - b : b - a;
}

/* The bits of pixels @x to @x + 7. */
LK_SHARED uint8_t *lk_mask_byte(const LkBits *bits, int x, int y)
{
    return (uint8_t *)lk_bits_row(bits, y) + x / 8;
}

/* Cb and, above it, Cr. Colours are only compared with others of the same stream, so RGB needs no
 * particular matrix. */
LK_SHARED uint16_t lk_chroma_from_rgb(int r, int g, int b)
{
    return (uint16_t)((2 * b - g - r + 512) >> 2 | (2 * r - g - b + 512) >> 2 << 8);
}

LK_SHARED uint16_t lk_chroma_at(const LkImage *image, int x, int y)
{
    const int second = *lk_channel_at(&image->channel[1], x, y);
    const int third = *lk_channel_at(&image->channel[2], x, y);
    if (image->model == LK_COLOR_RGB)
        return lk_chroma_from_rgb(*lk_channel_at(&image->channel[0], x, y), second, third);
    return (uint16_t)(second | third << 8);
}

LK_SHARED uint8_t lk_motion_subtract(const LkMotionPlanes *planes, int threshold, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y);
    const uint64_t now = *lk_eight(planes->frame, at), before = *lk_eight(planes->background, at);
    unsigned bits = 0;
    for (int i = 0; i < 8; i++)
        bits |= (unsigned)(lk_distance(lk_byte(now, i), lk_byte(before, i)) > threshold) << i;
    return (uint8_t)bits;
}

/* How far chroma @seen lies outside the range from @known to what it may have faded to. */
LK_SHARED int lk_chroma_change(int seen, int known, bool darker, bool colorless)
{
    const int faded = colorless ? LK_GREY : darker ? (known + LK_GREY + 1) / 2 : known;
    return MAX(MAX(seen - MAX(known, faded), MIN(known, faded) - seen), 0);
}

/* Writes planes->sure and shade. A shadow leaves at least half of the light, and the hue. */
LK_SHARED void lk_motion_classify(const LkMotionPlanes *planes, LkMotionRule rule, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y), chroma_at = lk_chroma_offset(planes, x, y);
    const uint64_t frame = *lk_eight(planes->frame, at), noise = *lk_eight(planes->noise, at);
    const uint64_t background = *lk_eight(planes->background, at);
    const uint64_t colors = planes->color ? *lk_eight(planes->frame, chroma_at) : 0;
    const uint64_t known_colors = planes->color ? *lk_eight(planes->background, chroma_at) : 0;
    unsigned sure = 0, shade = 0;
    for (int i = 0; i < 8; i++) {
        const int seen = lk_byte(frame, i), known = lk_byte(background, i);
        const int limit = MAX(rule.threshold, lk_byte(noise, i));
        const bool darker = known - seen > limit / 2;
        const bool shaded = rule.drop_shadows && darker && seen >= known / 2;
        int recolored = 0;
        for (int c = i & ~1; planes->color && c <= (i | 1); c++)
            recolored += lk_chroma_change(lk_byte(colors, c), lk_byte(known_colors, c), darker,
                                          rule.colorless);
        const bool changed = lk_distance(seen, known) > limit;
        sure |= (unsigned)((changed && !shaded) || MIN(recolored, 255) > limit) << i;
        shade |= (unsigned)(changed && shaded) << i;
    }
    *lk_mask_byte(&planes->sure, x, y) = (uint8_t)sure;
    *lk_mask_byte(&planes->shade, x, y) = (uint8_t)shade;
}

LK_SHARED uint64_t lk_watched(const LkMotionPlanes *planes, int index, int y)
{
    return planes->watch.words ? lk_bits_row(&planes->watch, y)[index] : ~(uint64_t)0;
}

#define LK_BRIDGE_ROWS 16

/* The foreground of word @index in a few rows from @y to @reach away, ORed. */
LK_SHARED uint64_t lk_sure_towards(const LkBits *sure, int index, int y, int reach)
{
    const int step = lk_div_up(ABS(reach), LK_BRIDGE_ROWS), sign = reach < 0 ? -1 : 1;
    const int last = MIN(ABS(reach), reach < 0 ? y : sure->height - 1 - y);
    uint64_t any = 0;
    for (int away = 1; away <= last; away += step)
        any |= lk_bits_row(sure, y + sign * away)[index];
    return any;
}

/* Word @index of the raw mask. Shade with foreground within @reach both above and below it is
 * taken for dull clothing; a shadow on the ground lies to one side. */
LK_SHARED uint64_t lk_motion_bridge(const LkMotionPlanes *planes, int reach, int index, int y)
{
    uint64_t shade = lk_bits_row(&planes->shade, y)[index];
    if (shade)
        shade &= lk_sure_towards(&planes->sure, index, y, reach);
    if (shade)
        shade &= lk_sure_towards(&planes->sure, index, y, -reach);
    return (lk_bits_row(&planes->sure, y)[index] | shade) & lk_watched(planes, index, y);
}

/* Steps the background where @covered is clear, and replaces it where @absorbed is set. */
LK_SHARED void lk_follow(const LkMotionPlanes *planes, size_t at, int step, unsigned covered,
                         unsigned absorbed)
{
    const uint64_t frame = *lk_eight(planes->frame, at), before = *lk_eight(planes->background, at);
    uint64_t after = 0;
    for (int i = 0; i < 8; i++) {
        const int known = lk_byte(before, i), seen = lk_byte(frame, i);
        const int most = absorbed >> i & 1 ? 255 : covered >> i & 1 ? 0 : step;
        after |= (uint64_t)CLAMP(seen, known - most, known + most) << 8 * i;
    }
    *lk_eight(planes->background, at) = after;
}

/* What keeps being covered anew, as foliage is, counts as noise; what stays covered does not. */
LK_SHARED void lk_motion_learn(const LkMotionPlanes *planes, LkMotionLesson lesson,
                               unsigned covered, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y);
    const uint64_t frame = *lk_eight(planes->frame, at), noises = *lk_eight(planes->noise, at);
    const uint64_t background = *lk_eight(planes->background, at);
    const uint64_t ages = *lk_eight(planes->age, at);
    uint64_t new_noises = 0, new_ages = 0;
    unsigned absorbed = 0;
    for (int i = 0; i < 8; i++) {
        const int noise = lk_byte(noises, i), age = lk_byte(ages, i);
        const int change = lk_distance(lk_byte(frame, i), lk_byte(background, i));
        const bool settled = age >= LK_AGE_SETTLED;
        const bool unusual = !settled && change > noise / 2;
        const int new_noise = noise + (unusual ? lesson.noise_up : -lesson.noise_down);
        const int new_age =
            covered >> i & 1 ? MIN(age + (settled ? lesson.settled : lesson.young), 255) : 0;
        new_noises |= (uint64_t)CLAMP(new_noise, 0, 255) << 8 * i;
        new_ages |= (uint64_t)new_age << 8 * i;
        absorbed |= (unsigned)(new_age == 255) << i;
    }
    *lk_eight(planes->noise, at) = new_noises;
    *lk_eight(planes->age, at) = new_ages;
    lk_follow(planes, at, lesson.background, covered, absorbed);
    if (planes->color && y % 2 == 0)
        lk_follow(planes, lk_chroma_offset(planes, x, y), lesson.background, covered, absorbed);
}

/* A pixel this far from what the new light predicts shows an object, not a poor prediction. */
#define LK_GROSS_CHANGE 64
/* Past these the camera clips, and a value says little about the next. */
#define LK_NEAR_WHITE 245
#define LK_NEAR_BLACK 8

LK_SHARED int lk_relit(LkMotionLight light, int known)
{
    return CLAMP(((known * light.gain + 128) >> 8) + light.offset, 0, 255);
}

/* Light is never quite even, so the frame itself becomes the background, but for where something
 * hides it. There the old background is scaled. */
LK_SHARED void lk_motion_relight(const LkMotionPlanes *planes, LkMotionLight light,
                                 unsigned covered, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y), chroma_at = lk_chroma_offset(planes, x, y);
    const bool with_chroma = planes->color && y % 2 == 0;
    const uint64_t frame = *lk_eight(planes->frame, at), before = *lk_eight(planes->background, at);
    const uint64_t colors = with_chroma ? *lk_eight(planes->frame, chroma_at) : 0;
    const uint64_t old_colors = with_chroma ? *lk_eight(planes->background, chroma_at) : 0;
    uint64_t after = frame, new_colors = colors;
    for (int i = 0; i < 8; i++) {
        const int known = lk_byte(before, i), seen = lk_byte(frame, i);
        const int predicted = lk_relit(light, known);
        const bool clipped = seen > predicted ? known > LK_NEAR_WHITE : known < LK_NEAR_BLACK;
        if (!(covered >> i & 1) && (clipped || lk_distance(seen, predicted) <= LK_GROSS_CHANGE))
            continue;
        const int color = LK_GREY + (lk_byte(old_colors, i) - LK_GREY) * light.saturation / 256;
        after ^= (uint64_t)(seen ^ predicted) << 8 * i;
        new_colors ^= (uint64_t)(lk_byte(colors, i) ^ CLAMP(color, 0, 255)) << 8 * i;
    }
    *lk_eight(planes->background, at) = after;
    if (with_chroma)
        *lk_eight(planes->background, chroma_at) = new_colors;
}

/* Takes a pixel of a ghost into the background, unless something has just come over it. */
LK_SHARED void lk_motion_heal(const LkMotionPlanes *planes, const LkBits *mask, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y);
    if (lk_bit_at(lk_bits_row(mask, y), x) && !planes->age[at])
        return;
    planes->background[at] = planes->frame[at];
    if (planes->color && y % 2 == 0) {
        const size_t chroma_at = lk_chroma_offset(planes, x, y) + x % 2;
        planes->background[chroma_at] = planes->frame[chroma_at];
    }
}
