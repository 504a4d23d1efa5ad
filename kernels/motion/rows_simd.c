/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/bits_simd.h"
#include "motion/rows.h"

#ifdef LK_X86
#define BYTEWISE(x86, neon, a, b) ((vu8)LK_X86(x86##_epu8)((lk_native)(a), (lk_native)(b)))
#else
#define BYTEWISE(x86, neon, a, b) ((vu8)neon##q_u8((uint8x16_t)(a), (uint8x16_t)(b)))
#endif

/* Sums and differences saturate; the average rounds up. */
#define add_sat(a, b) BYTEWISE(adds, vqadd, a, b)
#define sub_sat(a, b) BYTEWISE(subs, vqsub, a, b)
#define min8(a, b) BYTEWISE(min, vmin, a, b)
#define max8(a, b) BYTEWISE(max, vmax, a, b)
#define average(a, b) BYTEWISE(avg, vrhadd, a, b)

LK_ALWAYS_INLINE vu8 splat(uint8_t value)
{
    return (vu8){0} + value;
}

LK_ALWAYS_INLINE vu8 distance(vu8 a, vu8 b)
{
    return sub_sat(a, b) | sub_sat(b, a);
}

/* Both bytes of each pair become their sum. */
LK_ALWAYS_INLINE vu8 add_pairs(vu8 v)
{
    return add_sat(v, (vu16)v << 8 | (vu16)v >> 8);
}

/* With constant steps the compiler makes vectors of these loops. */
LK_ALWAYS_INLINE void yuv_pairs(uint16_t *restrict out, const uint8_t *cb, const uint8_t *cr,
                                int step, int count)
{
    for (int i = 0; i < count; i++)
        out[i] = cb[i * step] | cr[i * step] << 8;
}

LK_ALWAYS_INLINE void rgb_pairs(uint16_t *restrict out, const uint8_t *in, int step, bool bgr,
                                int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t pixel;
        memcpy(&pixel, in + 2 * i * step, sizeof(pixel));
        const uint16_t pair = lk_chroma_from_rgb(pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255);
        out[i] = bgr ? (uint16_t)(pair << 8 | pair >> 8) : pair;
    }
}

/* The last pair is left to the reference, since rgb_pairs() reads a byte past its pixels. */
static void chroma(uint8_t *out, const LkImage *image, int y)
{
    const LkChannel *channel = image->channel;
    const uint8_t *first = lk_channel_row(&channel[0], y), *second = lk_channel_row(&channel[1], y);
    const uint8_t *third = lk_channel_row(&channel[2], y);
    const int count = (image->width - 1) / 2, step = 2 * channel[1].step >> channel[1].shift_x;
    uint16_t *pairs = (uint16_t *)out;
    if (image->model == LK_COLOR_RGB && channel[0].step == 4)
        rgb_pairs(pairs, MIN(first, third), 4, third < first, count);
    else if (image->model == LK_COLOR_RGB)
        rgb_pairs(pairs, MIN(first, third), 3, third < first, count);
    else if (step == 1)
        yuv_pairs(pairs, second, third, 1, count);
    else if (step == 2)
        yuv_pairs(pairs, second, third, 2, count);
    else
        yuv_pairs(pairs, second, third, 4, count);
    lk_chroma_from(out, image, 2 * count, y);
}

static void subtract(uint8_t *bits, const LkMotionPlanes *planes, int threshold, int y)
{
    const uint8_t *now = planes->frame + lk_luma_offset(planes, 0, y);
    const uint8_t *before = planes->background + lk_luma_offset(planes, 0, y);
    const vu8 limit = splat(threshold);
    for (int x = 0, width = planes->width; x < width; x += LK_VEC_BYTES)
        lk_store_bits(bits + x / 8, distance(lk_load(now + x), lk_load(before + x)) > limit);
}

LK_ALWAYS_INLINE vu8 outside(vu8 frame, vu8 one_end, vu8 other_end)
{
    return sub_sat(frame, max8(one_end, other_end)) | sub_sat(min8(one_end, other_end), frame);
}

LK_ALWAYS_INLINE vu8 recolored(vu8 frame, vu8 background, vi8 darker, bool colorless)
{
    const vu8 grey = splat(LK_GREY);
    if (colorless)
        return add_pairs(outside(frame, background, grey));
    return lk_select(darker, add_pairs(outside(frame, background, average(background, grey))),
                     add_pairs(distance(frame, background)));
}

static void classify(const LkMotionPlanes *planes, LkClassifyParams params, int y)
{
    const LkMotionPlanes p = *planes;
    const size_t row = lk_luma_offset(&p, 0, y), chroma_row = lk_chroma_offset(&p, 0, y);
    uint8_t *foreground_row = lk_mask_byte(&p.foreground, 0, y),
            *shadow_row = lk_mask_byte(&p.shadow, 0, y);
    const vu8 threshold = splat(params.threshold);
    const vi8 drop_shadows = (vi8)splat(params.drop_shadows ? 255 : 0);
    for (int x = 0; x < p.width; x += LK_VEC_BYTES) {
        const vu8 frame = lk_load(p.frame + row + x), background = lk_load(p.background + row + x);
        const vu8 limit = max8(threshold, lk_load(p.noise + row + x));
        const vi8 darker = sub_sat(background, frame) > limit >> 1;
        const vi8 is_shadow = drop_shadows & darker & (frame >= background >> 1);
        const vi8 changed = distance(frame, background) > limit;
        vi8 foreground = changed & ~is_shadow;
        if (p.color)
            foreground |=
                limit < recolored(lk_load(p.frame + chroma_row + x),
                                  lk_load(p.background + chroma_row + x), darker, params.colorless);
        lk_store_bits(foreground_row + x / 8, foreground);
        lk_store_bits(shadow_row + x / 8, changed & is_shadow);
    }
}

LK_ALWAYS_INLINE void step_background(const LkMotionPlanes *planes, size_t at, vu8 limit)
{
    const vu8 background = lk_load(planes->background + at), frame = lk_load(planes->frame + at);
    lk_store(planes->background + at,
             min8(max8(frame, sub_sat(background, limit)), add_sat(background, limit)));
}

static void update_model(const uint8_t *bits, const LkMotionPlanes *planes, LkUpdateStep update,
                         int y)
{
    const LkMotionPlanes p = *planes;
    const size_t row = lk_luma_offset(&p, 0, y), chroma_row = lk_chroma_offset(&p, 0, y);
    const bool with_chroma = p.color && y % 2 == 0;
    const vu8 up = splat(update.noise_up), down = splat(update.noise_down);
    const vu8 step = splat(update.background), young = splat(update.young),
              slow = splat(update.settled);
    for (int x = 0; x < p.width; x += LK_VEC_BYTES) {
        const size_t at = row + x;
        const vu8 covered = lk_load_bits(bits + x / 8);
        const vu8 noise = lk_load(p.noise + at), age = lk_load(p.age + at);
        const vu8 change = distance(lk_load(p.frame + at), lk_load(p.background + at));
        const vi8 settled = age >= LK_AGE_SETTLED;
        const vi8 unusual = ~settled & (change > noise >> 1);
        const vu8 new_age = covered & add_sat(age, lk_select(settled, slow, young));
        const vu8 limit = (step & ~covered) | (vu8)(new_age == 255);
        lk_store(p.noise + at, lk_select(unusual, add_sat(noise, up), sub_sat(noise, down)));
        /* Large frames are bound by memory, and most of these stores would change nothing. */
        if (lk_bits8(new_age != age))
            lk_store(p.age + at, new_age);
        if (!lk_bits8(limit != 0))
            continue;
        step_background(&p, at, limit);
        if (with_chroma)
            step_background(&p, chroma_row + x, limit);
    }
}

/* lk_relit(), on values in 16-bit lanes. */
LK_ALWAYS_INLINE vu16 relit_words(vu16 background, LkLightChange light)
{
    const uint16_t whole = light.gain >> 8, part = light.gain & 255;
    const vi16 value =
        (vi16)(background * whole + ((background * part + 128) >> 8)) + (int16_t)light.offset;
    return (vu16)(((value & (value > 0)) | (value > 255)) & 255);
}

/* Most of a row is simply replaced by the frame; the reference does the rest. */
static void relight(const uint8_t *bits, const LkMotionPlanes *planes, LkLightChange light, int y)
{
    const LkMotionPlanes p = *planes;
    const size_t row = lk_luma_offset(&p, 0, y), chroma_row = lk_chroma_offset(&p, 0, y);
    for (int x = 0; x < p.width; x += LK_VEC_BYTES) {
        const vu16 background = (vu16)lk_load(p.background + row + x);
        const vu8 predicted =
            (vu8)(relit_words(background & 255, light) | relit_words(background >> 8, light) << 8);
        const vi8 outlier = distance(lk_load(p.frame + row + x), predicted) > LK_OUTLIER_CHANGE;
        if (lk_bits8(outlier | (vi8)lk_load_bits(bits + x / 8))) {
            for (int i = x; i < x + LK_VEC_BYTES; i += 8)
                lk_motion_relight(&p, light, bits[i / 8], i, y);
            continue;
        }
        lk_store(p.background + row + x, lk_load(p.frame + row + x));
        if (p.color && y % 2 == 0)
            lk_store(p.background + chroma_row + x, lk_load(p.frame + chroma_row + x));
    }
}

void LK_SIMD(lk_motion_row_ops_init)(LkMotionRowOps *ops)
{
    *ops = (LkMotionRowOps){chroma, subtract, classify, update_model, relight};
}
