/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "image/integral.h"

/* For each lane, the sum of all before it in the row; @carry is that of the vectors so far. */
LK_ALWAYS_INLINE vu32 sum_before(vu32 values, vu32 *carry)
{
    return lk_running_sum(values, carry) - values;
}

/* A lane's pixels: one in the low half, and with two phases the next in the high half. */
LK_ALWAYS_INLINE vi16 load_pixels(const uint8_t *row, int lane, int phases)
{
    return phases == 2 ? (vi16)lk_load_u8_as_u16(row + 2 * lane)
                       : (vi16)lk_load_u8_as_u32(row + lane);
}

LK_ALWAYS_INLINE void add_to_above(uint32_t *entry, int stride, vu32 sum)
{
    lk_store(entry, (vu32)lk_load(entry - stride) + sum);
}

LK_ALWAYS_INLINE void integrate(LkIntegralSource source, LkIntegralLayout layout, int phases,
                                uint32_t *entries, bool squared)
{
    const int run = lk_integral_run(source.width, phases);
    for (int phase = 0; phase < phases; phase++)
        memset(entries + phase * layout.phase_stride, 0, run * sizeof(*entries));

    for (int y = 0; y < source.height; y++) {
        const uint8_t *row = source.data + y * source.stride;
        vu32 carry = {0};
        entries += layout.stride;
        for (int lane = 0; lane < run; lane += LK_LANES) {
            const vi16 pixels = load_pixels(row, lane, phases);
            const vi16 factors = squared ? pixels : (vi16){0} + 1;
            const vu32 even = sum_before((vu32)lk_madd16(pixels, factors), &carry);
            add_to_above(entries + lane, layout.stride, even);
            if (phases == 1)
                continue;
            const vu32 first = (vu32)pixels & 0xffff;
            const vu32 odd = even + (squared ? (vu32)((vu16)first * (vu16)first) : first);
            add_to_above(entries + lane + layout.phase_stride, layout.stride, odd);
        }
    }
}

static void upright(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *sums,
                    uint32_t *squares)
{
    if (layout.phases == 2)
        integrate(*source, layout, 2, sums, false);
    else
        integrate(*source, layout, 1, sums, false);
    if (squares && layout.phases == 2)
        integrate(*source, layout, 2, squares, true);
    else if (squares)
        integrate(*source, layout, 1, squares, true);
}

static void odd_squares(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *squares)
{
    const LkIntegralSource local = *source;
    const int run = lk_integral_run(local.width, 2);
    squares += layout.phase_stride;
    memset(squares + layout.stride, 0, run * sizeof(*squares));
    for (int y = 3; y <= local.height; y += 2) {
        const uint8_t *row = local.data + (y - 2) * local.stride + 1;
        vu32 carry = {0};
        for (int lane = 0; lane < run; lane += LK_LANES) {
            const vi16 upper = load_pixels(row, lane, 2);
            const vi16 lower = load_pixels(row + local.stride, lane, 2);
            const vu32 blocks = (vu32)(lk_madd16(upper, upper) + lk_madd16(lower, lower));
            add_to_above(squares + y * layout.stride + lane, 2 * layout.stride,
                         sum_before(blocks, &carry));
        }
    }
}

/* lk_running_sum() in 16 bits. */
LK_ALWAYS_INLINE vu16 running_sum16(vu16 v, vu16 *carry)
{
    typedef uint64_t vu64 __attribute__((vector_size(LK_VEC_BYTES)));
    const vu16 before = *carry;
    v += (vu16)((vu64)v << 16);
    v += (vu16)((vu64)v << 32);
#if LK_VEC_BYTES == 64
    /* Each group of four lanes has its sums. Its last goes to the groups that follow it. */
    const __m512i zero = _mm512_setzero_si512();
    const vu64 last = (vu64){0, 1, 0, 1, 0, 1, 0, 1} * 0x0808080808080808 + 0x0706070607060706;
    const vu16 own = (vu16)lk_shuffle16((vu8)v, (vu8)last);
    vu16 ends = own + (vu16)_mm512_alignr_epi64((__m512i)own, zero, 7);
    ends += (vu16)_mm512_alignr_epi64((__m512i)ends, zero, 6);
    ends += (vu16)_mm512_alignr_epi64((__m512i)ends, zero, 4);
    *carry += (vu16)_mm512_permutexvar_epi64(_mm512_set1_epi64(7), (__m512i)ends);
    return v - own + ends + before;
#else
    static const int8_t middle[16] = {-1, -1, -1, -1, -1, -1, -1, -1, 6, 7, 6, 7, 6, 7, 6, 7};
    v += (vu16)lk_shuffle16((vu8)v, lk_load_repeated16(middle));
    const vu16 ends = (vu16)lk_shuffle16((vu8)v, (vu8)((vu16){0} + 0x0f0e));
#if LK_VEC_BYTES == 32
    const vu16 swapped = (vu16)_mm256_permute2x128_si256((__m256i)ends, (__m256i)ends, 0x01);
    v += (vu16)_mm256_blend_epi32((__m256i)swapped, _mm256_setzero_si256(), 0x0f);
    *carry += ends + swapped;
#else
    *carry += ends;
#endif
    return v + before;
#endif
}

/* The sum of the two signed bytes of each lane. */
LK_ALWAYS_INLINE vu16 add_bytes(vi16 v)
{
#ifdef LK_X86
    return (vu16)LK_X86(maddubs_epi16)((lk_native)((vu8){0} + 1), (lk_native)v);
#else
    return (vu16)vpaddlq_s8((int8x16_t)v);
#endif
}

LK_ALWAYS_INLINE void integrate16(LkIntegralSource source, LkIntegralLayout layout, int phases,
                                  uint16_t *sums)
{
    const int run = lk_integral_run16(source.width, phases);
    for (int phase = 0; phase < phases; phase++)
        memset(sums + phase * layout.phase_stride, 0, run * sizeof(*sums));

    for (int y = 0; y < source.height; y++, sums += layout.stride) {
        const uint8_t *row = source.data + y * source.stride;
        vu16 carry = {0};
        for (int lane = 0; lane < run; lane += 2 * LK_LANES) {
            const vi16 pair = phases == 2 ? (vi16)(lk_load(row + 2 * lane) ^ 128) : (vi16){0};
            const vu16 own = phases == 2 ? add_bytes(pair) : lk_load_u8_as_u16(row + lane) - 128;
            const vu16 through = running_sum16(own, &carry);
            uint16_t *above = sums + lane;
            lk_store(above + layout.stride, (vu16)lk_load(above) + through - own);
            above += layout.phase_stride;
            if (phases == 2)
                lk_store(above + layout.stride, (vu16)lk_load(above) + through - (vu16)(pair >> 8));
        }
    }
}

static void upright16(const LkIntegralSource *source, LkIntegralLayout layout, uint16_t *sums)
{
    if (layout.phases == 2)
        integrate16(*source, layout, 2, sums);
    else
        integrate16(*source, layout, 1, sums);
}

static void add_row_to_edges(const uint8_t *row, int run, uint32_t *restrict right_edge,
                             uint32_t *restrict left_edge)
{
    vu32 carry = {0};
    for (int x = 0; x < run; x += LK_LANES) {
        const vu32 sum = sum_before(lk_load_u8_as_u32(row + x), &carry);
        lk_store(right_edge + x, (vu32)lk_load(right_edge + x) + sum);
        lk_store(left_edge + x + 1, (vu32)lk_load(left_edge + x + 1) + sum);
    }
}

/* As the reference does it; the compiler vectorises the last loops. */
static void tilted(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *restrict sums,
                   uint32_t *restrict diagonals)
{
    const size_t size = lk_integral_diagonals(source->width, source->height);
    const int run = lk_integral_run(source->width, 1);
    memset(diagonals, 0, size * sizeof(*diagonals));
    for (int y = 0; y <= source->height; y++, sums += layout.stride) {
        uint32_t *right_edge = diagonals + y;
        uint32_t *left_edge = diagonals + size / 2 + source->height - y;
        if (y)
            add_row_to_edges(source->data + (y - 1) * source->stride, run, right_edge, left_edge);
        if (layout.phases == 1)
            for (int x = 0; x < run; x++)
                sums[x] = right_edge[x] - left_edge[x];
        else
            for (int x = 0; x < run / 2; x++) {
                sums[x] = right_edge[2 * x] - left_edge[2 * x];
                sums[x + layout.phase_stride] = right_edge[2 * x + 1] - left_edge[2 * x + 1];
            }
    }
}

void LK_SIMD(lk_integral_ops_init)(LkIntegralOps *ops)
{
    ops->upright = upright;
    ops->odd_squares = odd_squares;
    ops->upright16 = upright16;
    ops->tilted = tilted;
}
