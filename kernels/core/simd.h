/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Vectors for *_simd.c files, which are compiled once for each instruction set. The compiler's
 * vector extensions give the arithmetic; this adds what they lack or compile badly. */
#pragma once

#include <string.h>

#include "core/common.h"

#if defined(__AVX512F__)
#include <immintrin.h>
#define LK_VEC_BYTES 64
#define LK_X86(op) _mm512_##op
typedef __m512i lk_native;
#elif defined(__AVX2__)
#include <immintrin.h>
#define LK_VEC_BYTES 32
#define LK_X86(op) _mm256_##op
typedef __m256i lk_native;
#else
#include <arm_neon.h>
#define LK_VEC_BYTES 16
#endif

/* 32-bit lanes in a vector. */
#define LK_LANES (LK_VEC_BYTES / 4)

/* 16-byte parts in a vector. */
#define LK_PARTS (LK_VEC_BYTES / 16)

/* @name with this instruction set's suffix. */
#define LK_SIMD(name) G_PASTE(name##_, LK_SIMD_SUFFIX)

typedef uint8_t vu8 __attribute__((vector_size(LK_VEC_BYTES)));
typedef int8_t vi8 __attribute__((vector_size(LK_VEC_BYTES)));
typedef uint16_t vu16 __attribute__((vector_size(LK_VEC_BYTES)));
typedef int16_t vi16 __attribute__((vector_size(LK_VEC_BYTES)));
typedef uint32_t vu32 __attribute__((vector_size(LK_VEC_BYTES)));
typedef int32_t vi32 __attribute__((vector_size(LK_VEC_BYTES)));
typedef float vf32 __attribute__((vector_size(LK_VEC_BYTES)));

/* Has @v computed as written. GCC reorders sums that wrap around, and loses what they share. */
#ifdef LK_X86
#define LK_IN_REGISTER "+v"
#else
#define LK_IN_REGISTER "+w"
#endif
#define LK_KEEP(v) __asm__("" : LK_IN_REGISTER(v))

/* Has @v computed where it is written. GCC would finish one chain of steps before the next. */
#define LK_KEEP_IN_ORDER(v) __asm__ volatile("" : LK_IN_REGISTER(v))

/* Likewise for a pointer, from which GCC would derive more addresses than it has registers for. */
#define LK_KEEP_POINTER(p) __asm__("" : "+r"(p))

/* Unaligned; cast the result to the lanes wanted. */
LK_ALWAYS_INLINE vu8 lk_load(const void *from)
{
    vu8 v;
    memcpy(&v, from, sizeof(v));
    return v;
}

LK_ALWAYS_INLINE void lk_store_bytes(void *to, vu8 v)
{
    memcpy(to, &v, sizeof(v));
}

#define lk_store(to, v) lk_store_bytes(to, (vu8)(v))

/* Half a vector of bytes, widened. */
LK_ALWAYS_INLINE vu16 lk_load_u8_as_u16(const uint8_t *from)
{
#if LK_VEC_BYTES == 64
    return (vu16)_mm512_cvtepu8_epi16(_mm256_loadu_si256((const void *)from));
#elif LK_VEC_BYTES == 32
    return (vu16)_mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)from));
#else
    return (vu16)vmovl_u8(vld1_u8(from));
#endif
}

/* A quarter of a vector of bytes, widened. */
LK_ALWAYS_INLINE vu32 lk_load_u8_as_u32(const uint8_t *from)
{
#if LK_VEC_BYTES == 64
    return (vu32)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
#elif LK_VEC_BYTES == 32
    return (vu32)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)from));
#else
    uint32_t four;
    memcpy(&four, from, sizeof(four));
    return (vu32)vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(four))));
#endif
}

/* Stores half a vector of bytes. Every lane is at most 255. */
LK_ALWAYS_INLINE void lk_store_u16_as_u8(uint8_t *to, vu16 v)
{
#if LK_VEC_BYTES == 64
    _mm256_storeu_si256((void *)to, _mm512_cvtepi16_epi8((__m512i)v));
#elif LK_VEC_BYTES == 32
    _mm_storeu_si128((void *)to, _mm_packus_epi16(_mm256_castsi256_si128((__m256i)v),
                                                  _mm256_extracti128_si256((__m256i)v, 1)));
#else
    vst1_u8(to, vmovn_u16((uint16x8_t)v));
#endif
}

/* Stores a quarter of a vector of bytes. Every lane is at most 255. */
LK_ALWAYS_INLINE void lk_store_u32_as_u8(uint8_t *to, vu32 v)
{
#if LK_VEC_BYTES == 64
    _mm_storeu_si128((void *)to, _mm512_cvtepi32_epi8((__m512i)v));
#elif LK_VEC_BYTES == 32
    const __m128i words = _mm_packus_epi32(_mm256_castsi256_si128((__m256i)v),
                                           _mm256_extracti128_si256((__m256i)v, 1));
    _mm_storel_epi64((void *)to, _mm_packus_epi16(words, words));
#else
    const uint16x4_t words = vmovn_u32((uint32x4_t)v);
    const uint8x8_t bytes = vmovn_u16(vcombine_u16(words, words));
    memcpy(to, &bytes, 4);
#endif
}

/* Lanes of @yes where @mask, the result of a comparison, is set; else those of @no. */
#define lk_select(mask, yes, no)                                                                   \
    ((__typeof__(yes))(((mask) & (__typeof__(mask))(yes)) | (~(mask) & (__typeof__(mask))(no))))

/* Bit i is set where 32-bit lane i of @mask, the result of a comparison, is. */
LK_ALWAYS_INLINE unsigned lk_bits32(vi32 mask)
{
#if LK_VEC_BYTES == 64
    return _mm512_movepi32_mask((__m512i)mask);
#elif LK_VEC_BYTES == 32
    return _mm256_movemask_ps((__m256)mask);
#else
    return vaddvq_u32((uint32x4_t)(mask & (vi32){1, 2, 4, 8}));
#endif
}

/* The same for bytes. */
LK_ALWAYS_INLINE uint64_t lk_bits8(vi8 mask)
{
#if LK_VEC_BYTES == 64
    return _mm512_movepi8_mask((__m512i)mask);
#elif LK_VEC_BYTES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#else
    const uint8x16_t bits =
        (uint8x16_t)mask & (uint8x16_t){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << 8;
#endif
}

/* a[2i] * b[2i] + a[2i + 1] * b[2i + 1] */
LK_ALWAYS_INLINE vi32 lk_madd16(vi16 a, vi16 b)
{
#ifdef LK_X86
    return (vi32)LK_X86(madd_epi16)((lk_native)a, (lk_native)b);
#else
    return (vi32)vpaddq_s32(vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b)),
                            vmull_high_s16((int16x8_t)a, (int16x8_t)b));
#endif
}

/* (a * b + 2^14) >> 15. The two are not both -32768. */
LK_ALWAYS_INLINE vi16 lk_mulhrs16(vi16 a, vi16 b)
{
#ifdef LK_X86
    return (vi16)LK_X86(mulhrs_epi16)((lk_native)a, (lk_native)b);
#else
    return (vi16)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
#endif
}

LK_ALWAYS_INLINE vi16 lk_scale_q15(vi16 a, int16_t factor)
{
    return lk_mulhrs16(a, (vi16){0} + factor);
}

LK_ALWAYS_INLINE vf32 lk_min_float(vf32 a, vf32 b)
{
#ifdef LK_X86
    return (vf32)LK_X86(min_ps)(a, b);
#else
    return (vf32)vminq_f32((float32x4_t)a, (float32x4_t)b);
#endif
}

LK_ALWAYS_INLINE vf32 lk_max_float(vf32 a, vf32 b)
{
#ifdef LK_X86
    return (vf32)LK_X86(max_ps)(a, b);
#else
    return (vf32)vmaxq_f32((float32x4_t)a, (float32x4_t)b);
#endif
}

LK_ALWAYS_INLINE vf32 lk_sqrt(vf32 v)
{
#ifdef LK_X86
    return (vf32)LK_X86(sqrt_ps)(v);
#else
    return (vf32)vsqrtq_f32((float32x4_t)v);
#endif
}

LK_ALWAYS_INLINE vf32 lk_to_float(vi32 v)
{
    return __builtin_convertvector(v, vf32);
}

/* Looks bytes up within each 16-byte part. An index is below 16, or 128 and over for a zero. */
LK_ALWAYS_INLINE vu8 lk_shuffle16(vu8 table, vu8 index)
{
#ifdef LK_X86
    return (vu8)LK_X86(shuffle_epi8)((lk_native)table, (lk_native)index);
#else
    return (vu8)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)index);
#endif
}

/* The same 16 bytes in every part. */
LK_ALWAYS_INLINE vu8 lk_load_repeated16(const void *from)
{
#if LK_VEC_BYTES == 64
    return (vu8)_mm512_broadcast_i32x4(_mm_loadu_si128(from));
#elif LK_VEC_BYTES == 32
    return (vu8)_mm256_broadcastsi128_si256(_mm_loadu_si128(from));
#else
    return lk_load(from);
#endif
}

/* Lane i becomes the sum of lanes 0 to i, and of the vectors before, which @carry keeps. */
LK_ALWAYS_INLINE vu32 lk_running_sum(vu32 v, vu32 *carry)
{
    const vu32 before = *carry;
#if LK_VEC_BYTES == 64
    const __m512i zero = _mm512_setzero_si512();
    v += (vu32)_mm512_alignr_epi32((__m512i)v, zero, 15);
    v += (vu32)_mm512_alignr_epi32((__m512i)v, zero, 14);
    v += (vu32)_mm512_alignr_epi32((__m512i)v, zero, 12);
    v += (vu32)_mm512_alignr_epi32((__m512i)v, zero, 8);
    *carry += (vu32)_mm512_permutexvar_epi32(_mm512_set1_epi32(15), (__m512i)v);
#elif LK_VEC_BYTES == 32
    v += (vu32)_mm256_slli_si256((__m256i)v, 4);
    v += (vu32)_mm256_slli_si256((__m256i)v, 8);
    const __m256i ends = _mm256_shuffle_epi32((__m256i)v, 0xff);
    const __m256i swapped = _mm256_permute2x128_si256(ends, ends, 0x01);
    v += (vu32)_mm256_blend_epi32(swapped, _mm256_setzero_si256(), 0x0f);
    *carry += (vu32)ends + (vu32)swapped;
#else
    v += (vu32)vextq_u32(vdupq_n_u32(0), (uint32x4_t)v, 3);
    v += (vu32)vextq_u32(vdupq_n_u32(0), (uint32x4_t)v, 2);
    *carry += (vu32)vdupq_laneq_u32((uint32x4_t)v, 3);
#endif
    return before + v;
}

/* Each part from its own place in @row. */
LK_ALWAYS_INLINE vu8 lk_load_parts(const uint8_t *row, const int origin[LK_PARTS])
{
#if LK_PARTS == 4
    __m512i v = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(row + origin[0])));
    v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)(row + origin[1])), 1);
    v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)(row + origin[2])), 2);
    return (vu8)_mm512_inserti32x4(v, _mm_loadu_si128((const void *)(row + origin[3])), 3);
#elif LK_PARTS == 2
    return (vu8)_mm256_loadu2_m128i((const void *)(row + origin[1]),
                                    (const void *)(row + origin[0]));
#else
    return lk_load(row + origin[0]);
#endif
}
