/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "mask/bits.h"

typedef uint64_t vu64 __attribute__((vector_size(LK_VEC_BYTES)));
#define WORDS (LK_VEC_BYTES / 8)

/* A byte of 0 or 255 for each of the LK_VEC_BYTES bits at @from. */
LK_ALWAYS_INLINE vu8 bytes_of_bits(const uint8_t *from)
{
    uint64_t bits = 0;
    memcpy(&bits, from, LK_VEC_BYTES / 8);
#if LK_VEC_BYTES == 64
    return (vu8)_mm512_movm_epi8(bits);
#else
    const uint64_t each = 0x0101010101010101;
#if LK_VEC_BYTES == 32
    const vu8 spread = (vu8)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits),
                                                (__m256i)(vu64){0, each, 2 * each, 3 * each});
#else
    const vu8 spread = (vu8)(vu64){(bits & 255) * each, (bits >> 8) * each};
#endif
    const vu8 own = (vu8)((vu64){0} + 0x8040201008040201);
    return (vu8)((spread & own) == own);
#endif
}

static void unpack(uint8_t *out, const uint64_t *row, int width)
{
    int x = 0;
    for (; x + LK_VEC_BYTES <= width; x += LK_VEC_BYTES)
        lk_store(out + x, bytes_of_bits((const uint8_t *)row + x / 8));
    for (; x < width; x++)
        out[x] = lk_bit_at(row, x) ? 255 : 0;
}

static bool gather(uint64_t *out, const uint64_t *rows, int n_words, int n_rows, uint64_t flip)
{
    vu64 any = {0};
    for (int i = 0; i < n_words; i += WORDS) {
        vu64 words = {0};
        for (int y = 0; y < n_rows; y++)
            words |= (vu64)lk_load(rows + y * n_words + i) ^ flip;
        lk_store(out + i, words);
        any |= words;
    }
    return lk_bits32((vi32)any != 0) != 0;
}

static void spread(uint64_t *out, const uint64_t *row, int n_words, int pixels, uint64_t flip)
{
    for (int i = 0; i < n_words; i += WORDS) {
        const vu64 left = (vu64)lk_load(row + i - 1), right = (vu64)lk_load(row + i + 1);
        const vu64 words = (vu64)lk_load(row + i);
        lk_store(out + i, LK_BITS_SPREAD(left, words, right, pixels) ^ flip);
    }
}

void LK_SIMD(lk_bits_dsp_init)(LkBitsDsp *dsp)
{
    *dsp = (LkBitsDsp){unpack, gather, spread};
}
