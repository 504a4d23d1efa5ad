/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Vector operations that the HOG kernels need beyond core/simd.h. */
#pragma once

#include "core/simd.h"
#include "hog/linear.h"

/* @sum + lk_madd16(@a, @b), wrapping. */
LK_ALWAYS_INLINE vu32 add_products(vu32 sum, vi16 a, vi16 b)
{
#if LK_VEC_BYTES == 64
    /* GCC copies the accumulator of the intrinsic to and fro, which halves the speed. */
    __asm__("vpdpwssd %2, %1, %0" : "+v"(sum) : "v"(a), "vm"(b));
    return sum;
#else
    return sum + (vu32)lk_madd16(a, b);
#endif
}

/* (a * b + c + 1) >> 16 */
LK_ALWAYS_INLINE vu16 multiply_high(vu16 a, vu16 b, vu16 c)
{
#if LK_VEC_BYTES == 64
    const __m512i high = _mm512_mulhi_epu16((__m512i)a, (__m512i)b);
    const __mmask32 carry = _mm512_cmpge_epu16_mask((__m512i)(a * b), (__m512i)~c);
    return (vu16)_mm512_mask_sub_epi16(high, carry, high, _mm512_set1_epi16(-1));
#elif LK_VEC_BYTES == 32
    const vu16 carry = (vu16)LK_X86(avg_epu16)((lk_native)(a * b), (lk_native)c) >> 15;
    return (vu16)LK_X86(mulhi_epu16)((lk_native)a, (lk_native)b) + carry;
#else
    const uint16x8_t x = (uint16x8_t)a, y = (uint16x8_t)b, z = (uint16x8_t)(c + 1);
    const uint32x4_t low = vmlal_u16(vmovl_u16(vget_low_u16(z)), vget_low_u16(x), vget_low_u16(y));
    const uint32x4_t high = vmlal_high_u16(vmovl_high_u16(z), x, y);
    return (vu16)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
#endif
}

/* Every 32-bit lane holds the two halves of @word. */
LK_ALWAYS_INLINE vi16 repeat_pair(uint32_t word)
{
    return (vi16)((vu32){0} + word);
}

/* What least_unless_key() takes for a @number below 8. */
LK_ALWAYS_INLINE vi16 make_key(vu16 number)
{
#if LK_VEC_BYTES == 32
    vu16 factor = (vu16){0} + 0x0202;
    LK_KEEP(factor);
    return (vi16)(number * factor + 0x0100);
#else
    return (vi16)number;
#endif
}

/* @value where @key is of @number, else G_MININT16. */
LK_ALWAYS_INLINE vi16 least_unless_key(vi16 key, int number, vi16 value)
{
    const vi16 least = (vi16){0} + G_MININT16, wanted = (vi16){0} + (int16_t)number;
#if LK_VEC_BYTES == 64
    return (vi16)_mm512_mask_blend_epi16(_mm512_cmpeq_epi16_mask((__m512i)key, (__m512i)wanted),
                                         (__m512i)least, (__m512i)value);
#elif LK_VEC_BYTES == 32
    /* A blend would be up to three operations on Intel's processors. */
    const vi16 numbers = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
    const vu8 limit = lk_shuffle16((vu8)(least ^ (numbers == wanted)), (vu8)key);
    return (vi16)_mm256_min_epi16((__m256i)limit, (__m256i)value);
#else
    return lk_select(key == wanted, value, least);
#endif
}

LK_ALWAYS_INLINE vi16 max16(vi16 a, vi16 b)
{
#ifdef LK_X86
    return (vi16)LK_X86(max_epi16)((lk_native)a, (lk_native)b);
#else
    return (vi16)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
#endif
}

/* @value where @a is above @b, else 0. */
LK_ALWAYS_INLINE vf32 zero_unless_above(vf32 a, vf32 b, vf32 value)
{
#if LK_VEC_BYTES == 64
    return _mm512_maskz_mov_ps(_mm512_cmp_ps_mask(a, b, _CMP_GT_OQ), value);
#else
    return (vf32)((a > b) & (vi32)value);
#endif
}

/* @value where @a is above @b, else @otherwise. */
LK_ALWAYS_INLINE vf32 where_above(vf32 a, vf32 b, vf32 value, vf32 otherwise)
{
#if LK_VEC_BYTES == 64
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(a, b, _CMP_GT_OQ), otherwise, value);
#elif LK_VEC_BYTES == 32
    return _mm256_blendv_ps(otherwise, value, (vf32)(a > b));
#else
    return lk_select(a > b, value, otherwise);
#endif
}

/* Lane i is the low 16 bits of lane i of @low, then of @high. */
LK_ALWAYS_INLINE vi16 join_halves(vu32 low, vu32 high)
{
#if LK_VEC_BYTES == 64
    const vu32 order = {0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12};
    return (vi16)_mm512_mask_shuffle_epi8((__m512i)low, 0xcccccccccccccccc, (__m512i)high,
                                          (__m512i)(order * 0x01010000 + 0x01000000));
#elif LK_VEC_BYTES == 32
    return (vi16)_mm256_blend_epi16((__m256i)low, (__m256i)(high << 16), 0xaa);
#else
    return (vi16)vsliq_n_u32((uint32x4_t)low, (uint32x4_t)high, 16);
#endif
}

/* Of two vectors' worth of 32-bit words at @from, the even or the odd ones. */
LK_ALWAYS_INLINE vu32 load_alternate(const uint8_t *from, bool odd)
{
    const vu8 a = lk_load(from), b = lk_load(from + LK_VEC_BYTES);
#if LK_VEC_BYTES == 64
    const vu32 even = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    return (vu32)_mm512_permutex2var_epi32((__m512i)a, (__m512i)(even + (unsigned)odd), (__m512i)b);
#elif LK_VEC_BYTES == 32
    const __m256 mixed = odd ? _mm256_shuffle_ps((__m256)a, (__m256)b, 0xdd)
                             : _mm256_shuffle_ps((__m256)a, (__m256)b, 0x88);
    return (vu32)_mm256_permute4x64_epi64((__m256i)mixed, 0xd8);
#else
    return (vu32)(odd ? vuzp2q_u32((uint32x4_t)a, (uint32x4_t)b)
                      : vuzp1q_u32((uint32x4_t)a, (uint32x4_t)b));
#endif
}

/* Drops the first lane of @v and appends @next. */
LK_ALWAYS_INLINE vf32 append(vf32 v, float next)
{
#if LK_VEC_BYTES == 64
    return (vf32)_mm512_alignr_epi32((__m512i)_mm512_set1_ps(next), (__m512i)v, 1);
#elif LK_VEC_BYTES == 32
    const __m256 turned = _mm256_permutevar8x32_ps(v, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0));
    return _mm256_blend_ps(turned, _mm256_set1_ps(next), 0x80);
#else
    return (vf32)vextq_f32((float32x4_t)v, vdupq_n_f32(next), 1);
#endif
}

/* Drops the last lane of @v and puts @first before the others. */
LK_ALWAYS_INLINE vf32 prepend(vf32 v, float first)
{
#if LK_VEC_BYTES == 64
    return (vf32)_mm512_alignr_epi32((__m512i)v, (__m512i)_mm512_set1_ps(first), 15);
#elif LK_VEC_BYTES == 32
    const __m256 turned = _mm256_permutevar8x32_ps(v, _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6));
    return _mm256_blend_ps(turned, _mm256_set1_ps(first), 0x01);
#else
    return (vf32)vextq_f32(vdupq_n_f32(first), (float32x4_t)v, 3);
#endif
}

/* Byte @index of each 32-bit lane. */
LK_ALWAYS_INLINE vi32 byte_of_lanes(vu32 v, int index)
{
#if LK_VEC_BYTES == 64
    const vu32 first = {0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12};
#elif LK_VEC_BYTES == 32
    const vu32 first = {0, 4, 8, 12, 0, 4, 8, 12};
#else
    const vu32 first = {0, 4, 8, 12};
#endif
    return (vi32)lk_shuffle16((vu8)v, (vu8)(first + (0x80808000 + index)));
}

/* Lane i of @totals[c] is what block i gives as column c of a window. Adds it to that window's sum,
 * where window 0 of @sums starts at block 0. */
LK_ALWAYS_INLINE void add_to_windows(uint32_t *sums, const vu32 totals[LK_HOG_GROUP])
{
#pragma GCC unroll 7
    for (int column = 0; column < LK_HOG_GROUP; column++)
        lk_store(sums - column, (vu32)lk_load(sums - column) + totals[column]);
}
