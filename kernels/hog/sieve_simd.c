/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The rough sums of hog/sieve.h. The NEON that every aarch64 has cannot multiply unsigned bytes by
 * signed ones, so it has no sieve. */
#include "hog/block.h"
#include "hog/vector.h"

#ifdef LK_X86
/* How many rows' accumulators the registers hold. */
#define SUM_ROWS (LK_VEC_BYTES == 64 ? LK_HOG_SUM_ROWS : 1)

typedef vu32 Totals[SUM_ROWS][LK_HOG_GROUP];

static void make_bytes(vu8 *bytes, const uint32_t *words, int n_quads)
{
    for (int i = 0; i < n_quads; i++, words += 2 * LK_HOG_STRIP)
        bytes[i] =
            (vu8)((vu16)lk_load(words) >> LK_HOG_SIEVE_SHIFT |
                  ((vu16)lk_load(words + LK_HOG_STRIP) << (8 - LK_HOG_SIEVE_SHIFT) & 0xff00));
}

#if LK_VEC_BYTES == 64
LK_ALWAYS_INLINE void add_lines(Totals total, const LkHogSieve *sieve, const uint32_t *weights,
                                const vu8 *bytes, int row_quads, int n_rows)
{
    const vu8 *end = bytes + sieve->rows * sieve->quads;
    for (; bytes < end; bytes++, weights += LK_HOG_GROUP_WORDS)
#pragma GCC unroll 7
        for (int column = 0; column < LK_HOG_GROUP; column++)
#pragma GCC unroll 3
            for (int row = 0; row < n_rows; row++)
                /* As in add_products(). */
                __asm__("vpdpbusd %2, %1, %0"
                        : "+v"(total[row][column])
                        : "v"(bytes[row * row_quads]), "v"(repeat_pair(weights[column])));
}
#else
/* Each block is summed in 16 bits. */
LK_ALWAYS_INLINE void add_lines(Totals total, const LkHogSieve *sieve, const uint32_t *weights,
                                const vu8 *bytes, int row_quads, int n_rows)
{
    for (int y = 0; y < sieve->rows; y++) {
        vu16 block[LK_HOG_GROUP] = {0};
#pragma GCC unroll 3
        for (const vu8 *end = bytes + sieve->quads; bytes < end;
             bytes++, weights += LK_HOG_GROUP_WORDS)
#pragma GCC unroll 7
            for (int column = 0; column < LK_HOG_GROUP; column++) {
                block[column] += (vu16)_mm256_maddubs_epi16((__m256i)*bytes,
                                                            (__m256i)repeat_pair(weights[column]));
                LK_KEEP(block[column]);
            }
#pragma GCC unroll 7
        for (int column = 0; column < LK_HOG_GROUP; column++)
            total[0][column] = add_products(total[0][column], (vi16)block[column], (vi16){0} + 1);
    }
}
#endif

LK_ALWAYS_INLINE void sum_group(uint32_t *sums, ptrdiff_t pitch, const LkHogSieve *sieve,
                                const uint32_t *weights, const vu8 *bytes, int row_quads,
                                int n_rows)
{
    Totals total = {0};
    add_lines(total, sieve, weights, bytes, row_quads, n_rows);
#pragma GCC unroll 3
    for (int row = 0; row < n_rows; row++)
        add_to_windows(sums + row * pitch, total[row]);
}

static void rough_sums(uint32_t *out, ptrdiff_t pitch, const LkHogSieve *sieve,
                       const uint32_t *strip, int columns, int n_rows, int row_step, void *scratch)
{
    const int lines = sieve->rows * sieve->quads, row_quads = row_step * sieve->quads;
    vu8 *bytes = scratch;
    for (int x = 0; x < columns; x += LK_LANES) {
        make_bytes(bytes, strip + x, (n_rows - 1) * row_quads + lines);
        for (int group = 0; group < sieve->groups; group++) {
            const uint32_t *weights = sieve->words + group * lines * LK_HOG_GROUP_WORDS;
            uint32_t *first = out + x - group * LK_HOG_GROUP;
            int row = 0;
            for (; row + SUM_ROWS <= n_rows; row += SUM_ROWS)
                sum_group(first + row * pitch, pitch, sieve, weights, bytes + row * row_quads,
                          row_quads, SUM_ROWS);
            for (; row < n_rows; row++)
                sum_group(first + row * pitch, 0, sieve, weights, bytes + row * row_quads, 0, 1);
        }
    }
}
#endif

void LK_SIMD(lk_hog_sieve_ops_init)(LkHogBlockOps *ops)
{
#ifdef LK_X86
    ops->rough_sums = rough_sums;
#endif
}
