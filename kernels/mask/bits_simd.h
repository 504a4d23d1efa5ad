/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Conversions between the bits of a mask and vectors of bytes, for *_simd.c files. */
#pragma once

#include "core/simd.h"

typedef uint64_t vu64 __attribute__((vector_size(LK_VEC_BYTES)));

/* A byte of 0 or 255 for each of the LK_VEC_BYTES bits at @from. */
LK_ALWAYS_INLINE vu8 lk_load_bits(const uint8_t *from)
{
    uint64_t bits = 0;
    memcpy(&bits, from, LK_VEC_BYTES / 8);
#if LK_VEC_BYTES == 64
    return (vu8)_mm512_movm_epi8(bits);
#else
    const uint64_t each = 0x0101010101010101;
#if LK_VEC_BYTES == 32
    const vu8 dilate_row = (vu8)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits),
                                                    (__m256i)(vu64){0, each, 2 * each, 3 * each});
#else
    const vu8 dilate_row = (vu8)(vu64){(bits & 255) * each, (bits >> 8) * each};
#endif
    const vu8 own = (vu8)((vu64){0} + 0x8040201008040201);
    return (vu8)((dilate_row & own) == own);
#endif
}

/* The reverse, for the result of a comparison. */
LK_ALWAYS_INLINE void lk_store_bits(uint8_t *to, vi8 mask)
{
    const uint64_t bits = lk_bits8(mask);
    memcpy(to, &bits, LK_VEC_BYTES / 8);
}
