/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Floating-point vectors for the networks' SIMD sources. */
#pragma once

#include "core/simd.h"
#include "net/cpu_kernels.h"

/* Not every processor with AVX-512 has the bfloat16 instructions. They run only on planes that are
 * narrow, which takes LkNetRowOps.has_bfloat16. */
#if LK_VEC_BYTES == 64
#define LK_HAVE_BFLOAT16 1
#define LK_USES_DOT __attribute__((target("avx512bf16")))
#else
#define LK_HAVE_BFLOAT16 0
#define LK_USES_DOT
#endif

/* Keeps arrays of vectors in registers. Clang does that unasked, and GCC cannot under the
 * sanitizers. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__clang__)
#define LK_UNROLL
#else
#define LK_UNROLL _Pragma("GCC unroll 32")
#endif

LK_ALWAYS_INLINE vf32 lk_splat(float value)
{
    return value - (vf32){0};
}

LK_ALWAYS_INLINE vf32 lk_splat_word(const void *from)
{
    float word;
    memcpy(&word, from, sizeof(word));
    return lk_splat(word);
}

LK_ALWAYS_INLINE vi32 lk_lane_numbers(void)
{
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (vi32)lk_load(numbers);
}

/* a * b + c, rounded once. */
LK_ALWAYS_INLINE vf32 lk_fma(vf32 a, vf32 b, vf32 c)
{
#ifdef LK_X86
    return (vf32)LK_X86(fmadd_ps)(a, b, c);
#else
    return (vf32)vfmaq_f32((float32x4_t)c, (float32x4_t)a, (float32x4_t)b);
#endif
}

/* The same; if @narrow, each lane of @a and @b is two bfloat16, and both products are added. */
LK_USES_DOT LK_ALWAYS_INLINE vf32 lk_dot(vf32 a, vf32 b, vf32 c, bool narrow)
{
#if LK_HAVE_BFLOAT16
    if (narrow)
        return _mm512_dpbf16_ps(c, (__m512bh)a, (__m512bh)b);
#endif
    return lk_fma(a, b, c);
}

LK_ALWAYS_INLINE vf32 lk_load_values(const void *from, bool narrow)
{
#if LK_HAVE_BFLOAT16
    if (narrow)
        return (vf32)((vu32)_mm512_cvtepu16_epi32(_mm256_loadu_si256(from)) << 16);
#endif
    return (vf32)lk_load(from);
}

LK_ALWAYS_INLINE void lk_store_values(void *to, vf32 v, bool narrow)
{
#if LK_HAVE_BFLOAT16
    if (narrow) {
        __m256i halves;
        __asm__ volatile("vcvtneps2bf16 %1, %0" : "=v"(halves) : "v"(v));
        _mm256_storeu_si256(to, halves);
        return;
    }
#endif
    lk_store(to, v);
}

/* What a vector of a plane's values takes. */
LK_ALWAYS_INLINE ptrdiff_t lk_values_size(bool narrow)
{
    return LK_HAVE_BFLOAT16 && narrow ? LK_VEC_BYTES / 2 : LK_VEC_BYTES;
}

/* Lane i is lane @lanes[i] of @v, or that of @others where that is negative. */
LK_ALWAYS_INLINE vf32 lk_permute_into(vf32 others, vf32 v, vi32 lanes)
{
#if LK_VEC_BYTES == 64
    return _mm512_mask_permutexvar_ps(others, ~_mm512_movepi32_mask((__m512i)lanes), (__m512i)lanes,
                                      v);
#elif LK_VEC_BYTES == 32
    return _mm256_blendv_ps(_mm256_permutevar8x32_ps(v, (__m256i)lanes), others, (__m256)lanes);
#else
    const vu32 bytes = (((vu32)lanes & 3) * 0x04040404 + 0x03020100) | (vu32)(lanes >> 31);
    return (vf32)vqtbx1q_u8((uint8x16_t)others, (uint8x16_t)v, (uint8x16_t)bytes);
#endif
}

#if LK_LANES == 16
#define LK_FIRST_HALVES 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#define LK_SECOND_HALVES 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31
#elif LK_LANES == 8
#define LK_FIRST_HALVES 0, 8, 1, 9, 2, 10, 3, 11
#define LK_SECOND_HALVES 4, 12, 5, 13, 6, 14, 7, 15
#else
#define LK_FIRST_HALVES 0, 4, 1, 5
#define LK_SECOND_HALVES 2, 6, 3, 7
#endif

/* Afterwards @rows hold the first lanes of all @count, then their second lanes, and so on, which
 * transposes a square. Each pass interleaves the two halves of the rows. */
LK_ALWAYS_INLINE void lk_interleave(vf32 *rows, int count)
{
    LK_UNROLL
    for (int left = count; left > 1; left /= 2) {
        vf32 mixed[LK_LANES];
        LK_UNROLL
        for (int i = 0; i < count / 2; i++) {
            const vf32 a = rows[i], b = rows[i + count / 2];
            mixed[2 * i] = __builtin_shufflevector(a, b, LK_FIRST_HALVES);
            mixed[2 * i + 1] = __builtin_shufflevector(a, b, LK_SECOND_HALVES);
        }
        LK_UNROLL
        for (int i = 0; i < count; i++)
            rows[i] = mixed[i];
    }
}

LK_ALWAYS_INLINE vf32 lk_clamp(vf32 v, float low, float high)
{
    return lk_min_float(lk_max_float(v, lk_splat(low)), lk_splat(high));
}

/* Within 4e-6 of the true value, for @x from -87 to 88, beyond which it is constant. */
LK_ALWAYS_INLINE vf32 lk_exp(vf32 x)
{
    /* Adding this leaves the nearest integer, plus the exponent's bias, in the low bits. */
    const vf32 rounder = lk_splat(0x1.8p23f + 127);
    x = lk_clamp(x, -87, 88);
    const vf32 rounded = lk_fma(x, lk_splat(1.44269504f), rounder);
    const vf32 r = lk_fma(rounded - rounder, lk_splat(-0.693147181f), x);
    vf32 sum = lk_fma(r, lk_splat(1.0f / 120), lk_splat(1.0f / 24));
    sum = lk_fma(sum, r, lk_splat(1.0f / 6));
    sum = lk_fma(sum, r, lk_splat(0.5f));
    sum = lk_fma(sum, r, lk_splat(1));
    sum = lk_fma(sum, r, lk_splat(1));
    return sum * (vf32)((vu32)rounded << 23);
}

LK_ALWAYS_INLINE vf32 lk_sigmoid(vf32 v)
{
    return 1 / (1 + lk_exp(-v));
}

LK_ALWAYS_INLINE vf32 lk_silu(vf32 v)
{
    return v / (1 + lk_exp(-v));
}

/* Any activation. Kernels inline only the commonest. */
vf32 LK_SIMD(lk_net_activate)(const LkNetActivation *activation, vf32 v);

LK_ALWAYS_INLINE vf32 lk_activate(const LkNetActivation *activation, vf32 v)
{
    if (activation->function == LK_NET_IDENTITY)
        return v;
    if (activation->function == LK_NET_RELU)
        return lk_max_float(v, lk_splat(0));
    return LK_SIMD(lk_net_activate)(activation, v);
}

/* A depthwise convolution without its activation, or a pooling, of any shape. */
void LK_SIMD(lk_net_reduce_windows)(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect);

/* How many rows from @y on, at most @count, follow each other in memory when each is @width long.
 */
LK_ALWAYS_INLINE int lk_adjacent_rows(const LkNetPlane *plane, int y, int width, int count)
{
    if (plane->stride != (ptrdiff_t)width * plane->step)
        return 1;
    return MIN(count, plane->capacity - y % plane->capacity);
}
