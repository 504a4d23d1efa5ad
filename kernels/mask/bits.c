/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/bits.h"

static void unpack_c(uint8_t *out, const uint64_t *row, int width)
{
    for (int x = 0; x < width; x++)
        out[x] = lk_bit_at(row, x) ? 255 : 0;
}

static bool gather_c(uint64_t *out, const uint64_t *start, const uint64_t *rows, int n_words,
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

static void spread_c(uint64_t *out, const uint64_t *row, int n_words, int pixels, uint64_t flip)
{
    for (int i = 0; i < n_words; i++)
        out[i] = LK_BITS_SPREAD(row[i - 1], row[i], row[i + 1], pixels) ^ flip;
}

void lk_bits_dsp_init(LkBitsDsp *dsp, LkIsa isa)
{
    *dsp = (LkBitsDsp){unpack_c, gather_c, spread_c};
    LK_SIMD_INIT(lk_bits_dsp_init, dsp, isa);
}
