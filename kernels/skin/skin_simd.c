/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A vector of pixels is worked on as two of 16-bit lanes, the even pixels and the odd ones, so that
 * subsampled chroma serves both as it is. In a vector of bytes, any value but 0 means true, so
 * a saturating subtraction is a comparison and a minimum is a logical and. */
#include "core/simd.h"
#include "skin/ops.h"

/* Pixels whose interleaved samples are sorted into planes at a time. */
#define CHUNK 2048

typedef enum {
    FROM_SUBSAMPLED_YUV,
    FROM_YUV,
    FROM_RGB,
} Source;

/* As LkSkinColor, but r, g and b are not yet saturated. */
typedef struct {
    vi16 r, g, b, y, cb, cr;
} Colors;

#ifdef LK_X86
#define BYTE_OP(x86, neon, a, b) ((vu8)LK_X86(x86)((lk_native)(a), (lk_native)(b)))
#else
#define BYTE_OP(x86, neon, a, b) ((vu8)neon((uint8x16_t)(a), (uint8x16_t)(b)))
#endif

LK_ALWAYS_INLINE vu8 excess(vu8 a, vu8 b)
{
    return BYTE_OP(subs_epu8, vqsubq_u8, a, b);
}

LK_ALWAYS_INLINE vu8 above(vu8 a, uint8_t limit)
{
    return excess(a, (vu8){0} + limit);
}

LK_ALWAYS_INLINE vu8 both(vu8 a, vu8 b)
{
    return BYTE_OP(min_epu8, vminq_u8, a, b);
}

/* Clamps to bytes, in the order of the pixels. */
LK_ALWAYS_INLINE vu8 saturate(vi16 even, vi16 odd)
{
#ifdef LK_X86
    vu8 order;
    for (int i = 0; i < LK_VEC_BYTES; i++)
        order[i] = i % 16 / 2 + i % 2 * 8;
    const lk_native packed = LK_X86(packus_epi16)((lk_native)even, (lk_native)odd);
    return (vu8)LK_X86(shuffle_epi8)(packed, (lk_native)order);
#else
    return (vu8)vzip1q_u8(vcombine_u8(vqmovun_s16((int16x8_t)even), vdup_n_u8(0)),
                          vcombine_u8(vqmovun_s16((int16x8_t)odd), vdup_n_u8(0)));
#endif
}

LK_ALWAYS_INLINE vi16 load_half(const uint8_t *samples, bool odd)
{
    const vu16 pairs = (vu16)lk_load(samples);
    return (vi16)(odd ? pairs >> 8 : pairs & 255);
}

/* Of the low halves of the 32-bit lanes, or with a @shift of 16 of the high ones. */
LK_ALWAYS_INLINE vi32 weigh_luma(vi16 r, vi16 g, vi16 b, int shift)
{
    const vi32 zero = {0};
    const vi32 sum = lk_madd16(r, (vi16)(zero + (LK_SKIN_Y_R << shift))) +
                     lk_madd16(g, (vi16)(zero + (LK_SKIN_Y_G << shift))) +
                     lk_madd16(b, (vi16)(zero + (LK_SKIN_Y_B << shift)));
    return (sum + (1 << 13)) >> 14 << shift;
}

LK_ALWAYS_INLINE Colors from_rgb(vi16 r, vi16 g, vi16 b)
{
    const vi16 y = (vi16)(weigh_luma(r, g, b, 0) | weigh_luma(r, g, b, 16));
    return (Colors){
        r, g, b, y, lk_scale_q15(b - y, LK_SKIN_CB_GAIN), lk_scale_q15(r - y, LK_SKIN_CR_GAIN)};
}

LK_ALWAYS_INLINE Colors from_yuv(const LkSkinRule *rule, vi16 y, vi16 u, vi16 v)
{
    const int16_t half = 1 << (LK_SKIN_FRACTION - 1);
    y = lk_scale_q15((y - rule->black) * 128, rule->gain) + half;
    u = (u - 128) * 256;
    v = (v - 128) * 256;
    return (Colors){
        (y + lk_scale_q15(v, rule->r_v)) >> LK_SKIN_FRACTION,
        (y + (lk_scale_q15(u, rule->g_u) + lk_scale_q15(v, rule->g_v))) >> LK_SKIN_FRACTION,
        (y + lk_scale_q15(u, rule->b_u)) >> LK_SKIN_FRACTION,
        (y + (lk_scale_q15(u, rule->y_u) + lk_scale_q15(v, rule->y_v))) >> LK_SKIN_FRACTION,
        (lk_scale_q15(u, rule->cb_u) + lk_scale_q15(v, rule->cb_v) + half) >> LK_SKIN_FRACTION,
        (lk_scale_q15(u, rule->cr_u) + lk_scale_q15(v, rule->cr_v) + half) >> LK_SKIN_FRACTION,
    };
}

LK_ALWAYS_INLINE Colors load_colors(const LkSkinRule *rule, const uint8_t *const in[3], int x,
                                    Source source, bool odd)
{
    const vi16 first = load_half(in[0] + x, odd);
    if (source == FROM_SUBSAMPLED_YUV)
        return from_yuv(rule, first, (vi16)lk_load_u8_as_u16(in[1] + x / 2),
                        (vi16)lk_load_u8_as_u16(in[2] + x / 2));
    const vi16 second = load_half(in[1] + x, odd), third = load_half(in[2] + x, odd);
    return source == FROM_RGB ? from_rgb(first, second, third)
                              : from_yuv(rule, first, second, third);
}

LK_ALWAYS_INLINE vu8 by_rgb(vu8 r, vu8 g, vu8 b)
{
    const vu8 redder = excess(r, g), apart = redder | excess(g, r);
    const vu8 lit = both(both(above(r, 95), above(g, 40)), both(above(b, 20), above(redder, 15)));
    const vu8 flash = both(both(both(above(r, 220), above(g, 210)), above(b, 170)),
                           both(excess((vu8){0} + 16, apart), excess(g, b)));
    return both(lit | flash, excess(r, b));
}

/* These two are negative where the colour is not skin. */
LK_ALWAYS_INLINE vi16 by_ycbcr(Colors c)
{
    return (c.cb - LK_SKIN_CB_MIN) | (LK_SKIN_CB_MAX - c.cb) | (c.cr - LK_SKIN_CR_MIN) |
           (LK_SKIN_CR_MAX - c.cr);
}

LK_ALWAYS_INLINE vi16 by_planes(const LkSkinPlane *planes, Colors c)
{
    vi16 outside = {0};
#pragma GCC unroll 8
    for (int i = 0; i < LK_SKIN_PLANES; i++)
        outside |= c.y * planes[i].y < planes[i].least - c.cb * planes[i].cb - c.cr * planes[i].cr;
    return outside;
}

LK_ALWAYS_INLINE uint64_t not_negative(vi16 even, vi16 odd)
{
    return ~lk_bits8((vi8)(((vu16)even >> 8) | ((vu16)odd & 0xff00)) < 0);
}

LK_ALWAYS_INLINE vu8 bins_of(LkSkinAxis axis, vi16 even, vi16 odd)
{
    even = (lk_scale_q15((even - axis.origin) * 16, axis.gain) >> 4) + axis.origin_bin;
    odd = (lk_scale_q15((odd - axis.origin) * 16, axis.gain) >> 4) + axis.origin_bin;
    return BYTE_OP(min_epu8, vminq_u8, saturate(even, odd), (vu8){0} + (LK_SKIN_BINS - 1));
}

/* A shuffle looks Cr up in one row of the table, and Cb picks among the rows. */
LK_ALWAYS_INLINE uint64_t by_table(const LkSkinTable *table, Colors even, Colors odd)
{
    static const uint8_t bit_of[LK_SKIN_BINS] = {1, 2, 4, 8, 16, 32, 64, 128,
                                                 1, 2, 4, 8, 16, 32, 64, 128};
    const vu8 y = bins_of(table->y, even.y, odd.y), cb = bins_of(table->cb, even.cb, odd.cb);
    const vu8 cr = bins_of(table->cr, even.cr, odd.cr);
    vu8 low = {0}, high = {0};
#pragma GCC unroll 16
    for (uint8_t bin = 0; bin < LK_SKIN_BINS; bin++) {
        const vu8 index = cr | (vu8)(cb != bin);
        low |= lk_shuffle16(lk_load_repeated16(table->bits[0][bin]), index);
        high |= lk_shuffle16(lk_load_repeated16(table->bits[1][bin]), index);
    }
    const vu8 bit = lk_shuffle16(lk_load_repeated16(bit_of), y);
    return ~lk_bits8((lk_select((vi8)y > 7, high, low) & bit) == 0);
}

LK_ALWAYS_INLINE uint64_t classify(const LkSkinRule *rule, const uint8_t *const in[3], int x,
                                   Source source, LkSkinMethod method)
{
    const Colors even = load_colors(rule, in, x, source, false);
    const Colors odd = load_colors(rule, in, x, source, true);
    const vu8 passes_rgb =
        source == FROM_RGB
            ? by_rgb(lk_load(in[0] + x), lk_load(in[1] + x), lk_load(in[2] + x))
            : by_rgb(saturate(even.r, odd.r), saturate(even.g, odd.g), saturate(even.b, odd.b));
    const uint64_t rgb = ~lk_bits8(passes_rgb == 0);
    const uint64_t ycbcr = not_negative(by_ycbcr(even), by_ycbcr(odd));
    switch (method) {
    case LK_SKIN_ADAPTIVE:
        return by_table(&rule->table, even, odd);
    case LK_SKIN_RGB_OR_YCBCR:
        return rgb | ycbcr;
    case LK_SKIN_RGB_AND_YCBCR:
        return rgb & ycbcr;
    case LK_SKIN_RGB:
        return rgb;
    case LK_SKIN_YCBCR:
        return ycbcr;
    default:
        return not_negative(by_planes(rule->planes, even), by_planes(rule->planes, odd));
    }
}

/* @source and @method are constants, so each pair gets a loop with only the sums that it needs. */
LK_ALWAYS_INLINE void classify_span(uint8_t *restrict out, const LkSkinRule *rule,
                                    const uint8_t *const in[3], int n, Source source,
                                    LkSkinMethod method)
{
    for (int x = 0; x < n; x += LK_VEC_BYTES, out += LK_VEC_BYTES / 8) {
        const uint64_t bits = classify(rule, in, x, source, method);
        memcpy(out, &bits, LK_VEC_BYTES / 8);
    }
}

LK_ALWAYS_INLINE void classify_source(uint8_t *out, const LkSkinRule *rule,
                                      const uint8_t *const in[3], int n, Source source)
{
#pragma GCC unroll 8
    for (LkSkinMethod method = 0; method < LK_SKIN_METHODS; method++)
        if (method == rule->method)
            classify_span(out, rule, in, n, source, method);
}

LK_ALWAYS_INLINE void gather(uint8_t *restrict out, const uint8_t *restrict in, int n, int step)
{
    for (int i = 0; i < n; i++)
        out[i] = in[i * step];
}

/* The samples of @n pixels side by side, where whole vectors of them may be read. */
static const uint8_t *plane_of(const LkChannel *channel, int x, int y, int n, uint8_t *scratch)
{
    const uint8_t *in = lk_channel_at(channel, x, y);
    if (channel->step == 1 && n >= LK_VEC_BYTES)
        return in;
    const int samples = ((n - 1) >> channel->shift_x) + 1;
#pragma GCC unroll 4
    for (int step = 1; step <= 4; step++)
        if (step == channel->step)
            gather(scratch, in, samples, step);
    return scratch;
}

static void row(uint64_t *words, const LkSkinRule *rule, const LkImage *image, int y)
{
    uint8_t scratch[3][CHUNK] __attribute__((aligned(LK_VEC_BYTES)));
    for (int x = 0, n; x < image->width; x += n) {
        n = MIN(image->width - x, CHUNK);
        if (n > LK_VEC_BYTES)
            n -= n % LK_VEC_BYTES;
        const uint8_t *in[3];
        for (int c = 0; c < 3; c++)
            in[c] = plane_of(&image->channel[c], x, y, n, scratch[c]);

        uint8_t *out = (uint8_t *)words + x / 8;
        if (!rule->yuv)
            classify_source(out, rule, in, n, FROM_RGB);
        else if (image->channel[1].shift_x)
            classify_source(out, rule, in, n, FROM_SUBSAMPLED_YUV);
        else
            classify_source(out, rule, in, n, FROM_YUV);
    }
}

void LK_SIMD(lk_skin_ops_init)(LkSkinOps *ops)
{
    ops->row = row;
}
