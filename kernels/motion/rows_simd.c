/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/bits_simd.h"
#include "motion/rows.h"

#ifdef LK_X86
#define BYTEWISE(x86, neon, a, b) ((vu8)LK_X86(x86##_epu8)((lk_native)(a), (lk_native)(b)))
#else
#define BYTEWISE(x86, neon, a, b) ((vu8)neon##q_u8((uint8x16_t)(a), (uint8x16_t)(b)))
#endif

/* Sums and differences saturate; the average rounds up. */
#define add(a, b) BYTEWISE(adds, vqadd, a, b)
#define sub(a, b) BYTEWISE(subs, vqsub, a, b)
#define lower(a, b) BYTEWISE(min, vmin, a, b)
#define higher(a, b) BYTEWISE(max, vmax, a, b)
#define average(a, b) BYTEWISE(avg, vrhadd, a, b)

LK_ALWAYS_INLINE vu8 splat(uint8_t value)
{
    return (vu8){0} + value;
}

LK_ALWAYS_INLINE vu8 distance(vu8 a, vu8 b)
{
    return sub(a, b) | sub(b, a);
}

/* Both bytes of each pair become their sum. */
LK_ALWAYS_INLINE vu8 add_pairs(vu8 v)
{
    return add(v, (vu16)v << 8 | (vu16)v >> 8);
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

LK_ALWAYS_INLINE vu8 outside(vu8 seen, vu8 one_end, vu8 other_end)
{
    return sub(seen, higher(one_end, other_end)) | sub(lower(one_end, other_end), seen);
}

LK_ALWAYS_INLINE vu8 recolored(vu8 seen, vu8 known, vi8 darker, bool colorless)
{
    const vu8 grey = splat(LK_GREY);
    if (colorless)
        return add_pairs(outside(seen, known, grey));
    return lk_select(darker, add_pairs(outside(seen, known, average(known, grey))),
                     add_pairs(distance(seen, known)));
}

static void classify(const LkMotionPlanes *planes, LkMotionRule rule, int y)
{
    const LkMotionPlanes p = *planes;
    const size_t row = lk_luma_offset(&p, 0, y), chroma_row = lk_chroma_offset(&p, 0, y);
    uint8_t *sure_row = lk_mask_byte(&p.sure, 0, y), *shade_row = lk_mask_byte(&p.shade, 0, y);
    const vu8 threshold = splat(rule.threshold);
    const vi8 drop_shadows = (vi8)splat(rule.drop_shadows ? 255 : 0);
    for (int x = 0; x < p.width; x += LK_VEC_BYTES) {
        const vu8 seen = lk_load(p.frame + row + x), known = lk_load(p.background + row + x);
        const vu8 limit = higher(threshold, lk_load(p.noise + row + x));
        const vi8 darker = sub(known, seen) > limit >> 1;
        const vi8 shaded = drop_shadows & darker & (seen >= known >> 1);
        const vi8 changed = distance(seen, known) > limit;
        vi8 sure = changed & ~shaded;
        if (p.color)
            sure |=
                limit < recolored(lk_load(p.frame + chroma_row + x),
                                  lk_load(p.background + chroma_row + x), darker, rule.colorless);
        lk_store_bits(sure_row + x / 8, sure);
        lk_store_bits(shade_row + x / 8, changed & shaded);
    }
}

LK_ALWAYS_INLINE void follow(const LkMotionPlanes *planes, size_t at, vu8 most)
{
    const vu8 known = lk_load(planes->background + at), seen = lk_load(planes->frame + at);
    lk_store(planes->background + at, lower(higher(seen, sub(known, most)), add(known, most)));
}

static void learn(const uint8_t *bits, const LkMotionPlanes *planes, LkMotionLesson lesson, int y)
{
    const LkMotionPlanes p = *planes;
    const size_t row = lk_luma_offset(&p, 0, y), chroma_row = lk_chroma_offset(&p, 0, y);
    const bool with_chroma = p.color && y % 2 == 0;
    const vu8 up = splat(lesson.noise_up), down = splat(lesson.noise_down);
    const vu8 step = splat(lesson.background), young = splat(lesson.young),
              slow = splat(lesson.settled);
    for (int x = 0; x < p.width; x += LK_VEC_BYTES) {
        const size_t at = row + x;
        const vu8 covered = lk_load_bits(bits + x / 8);
        const vu8 noise = lk_load(p.noise + at), age = lk_load(p.age + at);
        const vu8 change = distance(lk_load(p.frame + at), lk_load(p.background + at));
        const vi8 settled = age >= LK_AGE_SETTLED;
        const vi8 unusual = ~settled & (change > noise >> 1);
        const vu8 new_age = covered & add(age, lk_select(settled, slow, young));
        const vu8 most = (step & ~covered) | (vu8)(new_age == 255);
        lk_store(p.noise + at, lk_select(unusual, add(noise, up), sub(noise, down)));
        /* Large frames are bound by memory, and most of these stores would change nothing. */
        if (lk_bits8(new_age != age))
            lk_store(p.age + at, new_age);
        if (!lk_bits8(most != 0))
            continue;
        follow(&p, at, most);
        if (with_chroma)
            follow(&p, chroma_row + x, most);
    }
}

/* lk_relit(), on values in 16-bit lanes. */
LK_ALWAYS_INLINE vu16 relit_words(vu16 known, LkMotionLight light)
{
    const uint16_t whole = light.gain >> 8, part = light.gain & 255;
    const vi16 value = (vi16)(known * whole + ((known * part + 128) >> 8)) + (int16_t)light.offset;
    return (vu16)(((value & (value > 0)) | (value > 255)) & 255);
}

/* Most of a row is simply replaced by the frame; the reference does the rest. */
static void relight(const uint8_t *bits, const LkMotionPlanes *planes, LkMotionLight light, int y)
{
    const LkMotionPlanes p = *planes;
    const size_t row = lk_luma_offset(&p, 0, y), chroma_row = lk_chroma_offset(&p, 0, y);
    for (int x = 0; x < p.width; x += LK_VEC_BYTES) {
        const vu16 known = (vu16)lk_load(p.background + row + x);
        const vu8 predicted =
            (vu8)(relit_words(known & 255, light) | relit_words(known >> 8, light) << 8);
        const vi8 gross = distance(lk_load(p.frame + row + x), predicted) > LK_GROSS_CHANGE;
        if (lk_bits8(gross | (vi8)lk_load_bits(bits + x / 8))) {
            for (int i = x; i < x + LK_VEC_BYTES; i += 8)
                lk_motion_relight(&p, light, bits[i / 8], i, y);
            continue;
        }
        lk_store(p.background + row + x, lk_load(p.frame + row + x));
        if (p.color && y % 2 == 0)
            lk_store(p.background + chroma_row + x, lk_load(p.frame + chroma_row + x));
    }
}

void LK_SIMD(lk_motion_dsp_init)(LkMotionDsp *dsp)
{
    *dsp = (LkMotionDsp){chroma, subtract, classify, learn, relight};
}
