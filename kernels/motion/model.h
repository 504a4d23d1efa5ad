/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The background model and its per-pixel arithmetic. The C reference and the CUDA kernels
 * share these functions, which work on the eight pixels that make one byte of a mask.
 *
 * The model is an approximate median filter (sigma-delta estimation) in bytes: the background steps
 * towards each frame, and the noise steps towards a high quantile of their difference. */
#pragma once

#include "image/luma.h"
#include "mask/bits.h"

#define LK_GREY 128 /* chroma */

/* Ages count updates up to here, and then slow down so that 255 is the time to absorb. */
#define LK_AGE_SETTLED 8

/* Rows of @stride bytes, a multiple of 64. In colour, @frame and @background go on with a row of
 * Cb, Cr pairs for every two of luma, as in NV12, so a pair lies under the pixels that it serves.
 */
typedef struct {
    int width, height, stride;
    bool color;
    uint8_t *frame, *background;
    uint8_t *noise;            /* the pixel's own threshold */
    uint8_t *age;              /* how long the pixel has been on the mask */
    LkBits foreground, shadow; /* shadow: changed, but perhaps only darkened */
    LkBits roi_mask;           /* the pixels that are not ignored; all, if words is NULL */
} LkMotionPlanes;

/* What counts as foreground in this frame. */
typedef struct {
    uint8_t threshold;
    bool drop_shadows;
    bool colorless; /* the frame is grey, so a loss of colour is no change */
} LkClassifyParams;

/* How far the model moves in one update. */
typedef struct {
    uint8_t background, noise_up, noise_down;
    uint8_t young, settled; /* added to ages below and from LK_AGE_SETTLED */
} LkUpdateStep;

/* A global change of illumination. The gain and the saturation are factors in 1/256. */
typedef struct {
    int gain, offset, saturation;
} LkLightChange;

LK_SHARED size_t lk_luma_offset(const LkMotionPlanes *planes, int x, int y)
{
    return (size_t)y * planes->stride + x;
}

LK_SHARED size_t lk_chroma_offset(const LkMotionPlanes *planes, int x, int y)
{
    return lk_luma_offset(planes, x & ~1, planes->height + y / 2);
}

/* Outside the frame it gives the nearest pixel. */
LK_SHARED int lk_background_at(const LkMotionPlanes *planes, int x, int y)
{
    return planes->background[lk_luma_offset(planes, CLAMP(x, 0, planes->width - 1),
                                             CLAMP(y, 0, planes->height - 1))];
}

typedef struct {
    int low, high;
} LkLumaRange;

/* Of the background at @x, @y and at the eight points @reach away. */
LK_SHARED LkLumaRange lk_background_range(const LkMotionPlanes *planes, int x, int y, int reach)
{
    LkLumaRange range = {255, 0};
    for (int i = 0; i < 9; i++) {
        const int near = lk_background_at(planes, x + (i % 3 - 1) * reach, y + (i / 3 - 1) * reach);
        range.low = MIN(range.low, near);
        range.high = MAX(range.high, near);
    }
    return range;
}

LK_SHARED bool lk_range_contains(LkLumaRange range, int value, int slack)
{
    return value >= range.low - slack && value <= range.high + slack;
}

LK_SHARED uint64_t *lk_bytes8(uint8_t *plane, size_t offset)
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
    const uint64_t now = *lk_bytes8(planes->frame, at), before = *lk_bytes8(planes->background, at);
    unsigned bits = 0;
    for (int i = 0; i < 8; i++)
        bits |= (unsigned)(lk_distance(lk_byte(now, i), lk_byte(before, i)) > threshold) << i;
    return (uint8_t)bits;
}

/* How far chroma @frame lies outside the range from @background to what it may have faded to. */
LK_SHARED int lk_chroma_change(int frame, int background, bool darker, bool colorless)
{
    const int faded = colorless ? LK_GREY : darker ? (background + LK_GREY + 1) / 2 : background;
    return MAX(MAX(frame - MAX(background, faded), MIN(background, faded) - frame), 0);
}

/* Writes planes->foreground and planes->shadow. A shadow leaves at least half of the light, and the
 * hue. */
LK_SHARED void lk_motion_classify(const LkMotionPlanes *planes, LkClassifyParams params, int x,
                                  int y)
{
    const size_t at = lk_luma_offset(planes, x, y), chroma_at = lk_chroma_offset(planes, x, y);
    const uint64_t frame_bytes = *lk_bytes8(planes->frame, at),
                   noise = *lk_bytes8(planes->noise, at);
    const uint64_t background_bytes = *lk_bytes8(planes->background, at);
    const uint64_t colors = planes->color ? *lk_bytes8(planes->frame, chroma_at) : 0;
    const uint64_t background_colors =
        planes->color ? *lk_bytes8(planes->background, chroma_at) : 0;
    unsigned foreground = 0, shadow = 0;
    for (int i = 0; i < 8; i++) {
        const int frame = lk_byte(frame_bytes, i), background = lk_byte(background_bytes, i);
        const int limit = MAX(params.threshold, lk_byte(noise, i));
        const bool darker = background - frame > limit / 2;
        const bool is_shadow = params.drop_shadows && darker && frame >= background / 2;
        int recolored = 0;
        for (int c = i & ~1; planes->color && c <= (i | 1); c++)
            recolored += lk_chroma_change(lk_byte(colors, c), lk_byte(background_colors, c), darker,
                                          params.colorless);
        const bool changed = lk_distance(frame, background) > limit;
        foreground |= (unsigned)((changed && !is_shadow) || MIN(recolored, 255) > limit) << i;
        shadow |= (unsigned)(changed && is_shadow) << i;
    }
    *lk_mask_byte(&planes->foreground, x, y) = (uint8_t)foreground;
    *lk_mask_byte(&planes->shadow, x, y) = (uint8_t)shadow;
}

LK_SHARED uint64_t lk_roi_word(const LkMotionPlanes *planes, int index, int y)
{
    return planes->roi_mask.words ? lk_bits_row(&planes->roi_mask, y)[index] : ~(uint64_t)0;
}

#define LK_SHADOW_ROWS 16

/* The foreground of word @index in a few rows from @y to @reach away, ORed. */
LK_SHARED uint64_t lk_foreground_within(const LkBits *foreground, int index, int y, int reach)
{
    const int step = lk_div_up(ABS(reach), LK_SHADOW_ROWS), sign = reach < 0 ? -1 : 1;
    const int last = MIN(ABS(reach), reach < 0 ? y : foreground->height - 1 - y);
    uint64_t any = 0;
#ifdef __CUDA_ARCH__
    /* With a fixed count, all the loads are on their way at once. */
    const uint64_t *word = lk_bits_row(foreground, y) + index;
    for (int i = 0, away = 1; i < LK_SHADOW_ROWS; i++, away += step)
        any |= away <= last ? word[sign * away * foreground->stride] : 0;
#else
    for (int away = 1; away <= last; away += step)
        any |= lk_bits_row(foreground, y + sign * away)[index];
#endif
    return any;
}

/* Word @index of the raw mask. Shadow with foreground within @reach both above and below it is
 * taken for dull clothing; a shadow on the ground lies to one side. */
LK_SHARED uint64_t lk_motion_fill_shadows(const LkMotionPlanes *planes, int reach, int index, int y)
{
    uint64_t shadow = lk_bits_row(&planes->shadow, y)[index];
    if (shadow)
        shadow &= lk_foreground_within(&planes->foreground, index, y, reach);
    if (shadow)
        shadow &= lk_foreground_within(&planes->foreground, index, y, -reach);
    return (lk_bits_row(&planes->foreground, y)[index] | shadow) & lk_roi_word(planes, index, y);
}

/* Steps the background where @covered is clear, and replaces it where @absorbed is set. */
LK_SHARED void lk_step_background(const LkMotionPlanes *planes, size_t at, int step,
                                  unsigned covered, unsigned absorbed)
{
    const uint64_t frame_bytes = *lk_bytes8(planes->frame, at),
                   before = *lk_bytes8(planes->background, at);
    uint64_t after = 0;
    for (int i = 0; i < 8; i++) {
        const int background = lk_byte(before, i), frame = lk_byte(frame_bytes, i);
        const int limit = absorbed >> i & 1 ? 255 : covered >> i & 1 ? 0 : step;
        after |= (uint64_t)CLAMP(frame, background - limit, background + limit) << 8 * i;
    }
    *lk_bytes8(planes->background, at) = after;
}

/* Pixels that keep going on and off the mask, as foliage does, gain noise; those that stay on do
 * not. */
LK_SHARED void lk_motion_update(const LkMotionPlanes *planes, LkUpdateStep update, unsigned covered,
                                int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y);
    const uint64_t frame_bytes = *lk_bytes8(planes->frame, at),
                   noises = *lk_bytes8(planes->noise, at);
    const uint64_t background_bytes = *lk_bytes8(planes->background, at);
    const uint64_t ages = *lk_bytes8(planes->age, at);
    uint64_t new_noises = 0, new_ages = 0;
    unsigned absorbed = 0;
    for (int i = 0; i < 8; i++) {
        const int noise = lk_byte(noises, i), age = lk_byte(ages, i);
        const int change = lk_distance(lk_byte(frame_bytes, i), lk_byte(background_bytes, i));
        const bool settled = age >= LK_AGE_SETTLED;
        const bool unusual = !settled && change > noise / 2;
        const int new_noise = noise + (unusual ? update.noise_up : -update.noise_down);
        const int new_age =
            covered >> i & 1 ? MIN(age + (settled ? update.settled : update.young), 255) : 0;
        new_noises |= (uint64_t)CLAMP(new_noise, 0, 255) << 8 * i;
        new_ages |= (uint64_t)new_age << 8 * i;
        absorbed |= (unsigned)(new_age == 255) << i;
    }
    *lk_bytes8(planes->noise, at) = new_noises;
    *lk_bytes8(planes->age, at) = new_ages;
    lk_step_background(planes, at, update.background, covered, absorbed);
    if (planes->color && y % 2 == 0)
        lk_step_background(planes, lk_chroma_offset(planes, x, y), update.background, covered,
                           absorbed);
}

/* A pixel this far from what the new light predicts shows an object, not a poor prediction. */
#define LK_OUTLIER_CHANGE 64
/* Past these the camera clips, and a value says little about the next. */
#define LK_NEAR_WHITE 245
#define LK_NEAR_BLACK 8

LK_SHARED int lk_relit(LkLightChange light, int background)
{
    return CLAMP(((background * light.gain + 128) >> 8) + light.offset, 0, 255);
}

/* Light is never quite even, so the frame itself becomes the background, except under
 * objects, where the old background is scaled. */
LK_SHARED void lk_motion_relight(const LkMotionPlanes *planes, LkLightChange light,
                                 unsigned covered, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y), chroma_at = lk_chroma_offset(planes, x, y);
    const bool with_chroma = planes->color && y % 2 == 0;
    const uint64_t frame_bytes = *lk_bytes8(planes->frame, at),
                   before = *lk_bytes8(planes->background, at);
    const uint64_t colors = with_chroma ? *lk_bytes8(planes->frame, chroma_at) : 0;
    const uint64_t old_colors = with_chroma ? *lk_bytes8(planes->background, chroma_at) : 0;
    uint64_t after = frame_bytes, new_colors = colors;
    for (int i = 0; i < 8; i++) {
        const int background = lk_byte(before, i), frame = lk_byte(frame_bytes, i);
        const int predicted = lk_relit(light, background);
        const bool clipped =
            frame > predicted ? background > LK_NEAR_WHITE : background < LK_NEAR_BLACK;
        if (!(covered >> i & 1) && (clipped || lk_distance(frame, predicted) <= LK_OUTLIER_CHANGE))
            continue;
        const int color = LK_GREY + (lk_byte(old_colors, i) - LK_GREY) * light.saturation / 256;
        after ^= (uint64_t)(frame ^ predicted) << 8 * i;
        new_colors ^= (uint64_t)(lk_byte(colors, i) ^ CLAMP(color, 0, 255)) << 8 * i;
    }
    *lk_bytes8(planes->background, at) = after;
    if (with_chroma)
        *lk_bytes8(planes->background, chroma_at) = new_colors;
}

/* Makes the frame the background, with no noise or age. */
LK_SHARED void lk_motion_init(const LkMotionPlanes *planes, int x, int y)
{
    const size_t at = lk_luma_offset(planes, x, y), chroma_at = lk_chroma_offset(planes, x, y);
    *lk_bytes8(planes->background, at) = *lk_bytes8(planes->frame, at);
    if (planes->color && y % 2 == 0)
        *lk_bytes8(planes->background, chroma_at) = *lk_bytes8(planes->frame, chroma_at);
    if (planes->noise)
        *lk_bytes8(planes->noise, at) = *lk_bytes8(planes->age, at) = 0;
}

/* Copies a pixel of a ghost into the background, unless it has only just come onto the mask. */
LK_SHARED void lk_motion_erase_ghost(const LkMotionPlanes *planes, const LkBits *mask, int x, int y)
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
