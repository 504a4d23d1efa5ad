/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/bits.h"

static void unpack_c(uint8_t *out, const uint64_t *row, int width)
{
    for (int x = 0; x < width; x++)
        out[x] = lk_bit_at(row, x) ? 255 : 0;
}

static bool or_rows_c(uint64_t *out, const uint64_t *start, const uint64_t *rows, int n_words,
                      int n_rows, uint64_t flip)
{
    uint64_t any = 0;
    for (int i = 0; i < n_words; i++) {
        uint64_t word = start ? start[i] : 0;
        for (int y = 0; y < n_rows; y++)
            word |= rows[y * n_words + i] ^ flip;
        any |= out[i] = word;
    }
    return any != 0;
}

static void dilate_row_c(uint64_t *out, const uint64_t *row, int n_words, int pixels, uint64_t flip)
{
    for (int i = 0; i < n_words; i++)
        out[i] = LK_BITS_DILATE(row[i - 1], row[i], row[i + 1], pixels) ^ flip;
}

void lk_bits_ops_init(LkBitsOps *bits_ops, LkIsa isa)
{
    *bits_ops = (LkBitsOps){unpack_c, or_rows_c, dilate_row_c};
    LK_SIMD_INIT(lk_bits_ops_init, bits_ops, isa);
}
