/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/bits_simd.h"
#include "mask/bits.h"

#define WORDS (LK_VEC_BYTES / 8)

static void unpack(uint8_t *out, const uint64_t *row, int width)
{
    int x = 0;
    for (; x + LK_VEC_BYTES <= width; x += LK_VEC_BYTES)
        lk_store(out + x, lk_load_bits((const uint8_t *)row + x / 8));
    for (; x < width; x++)
        out[x] = lk_bit_at(row, x) ? 255 : 0;
}

static bool or_rows(uint64_t *out, const uint64_t *start, const uint64_t *rows, int n_words,
                    int n_rows, uint64_t flip)
{
    vu64 any = {0};
    for (int i = 0; i < n_words; i += WORDS) {
        vu64 words = start ? (vu64)lk_load(start + i) : (vu64){0};
        for (int y = 0; y < n_rows; y++)
            words |= (vu64)lk_load(rows + y * n_words + i) ^ flip;
        lk_store(out + i, words);
        any |= words;
    }
    return lk_bits32((vi32)any != 0) != 0;
}

static void dilate_row(uint64_t *out, const uint64_t *row, int n_words, int pixels, uint64_t flip)
{
    for (int i = 0; i < n_words; i += WORDS) {
        const vu64 left = (vu64)lk_load(row + i - 1), right = (vu64)lk_load(row + i + 1);
        const vu64 words = (vu64)lk_load(row + i);
        lk_store(out + i, LK_BITS_DILATE(left, words, right, pixels) ^ flip);
    }
}

void LK_SIMD(lk_bits_ops_init)(LkBitsOps *bits_ops)
{
    *bits_ops = (LkBitsOps){unpack, or_rows, dilate_row};
}
