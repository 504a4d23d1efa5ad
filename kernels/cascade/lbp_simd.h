/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* An LBP feature of LANES_16 neighbouring windows: its cells, its code, and its node's answer. */
#pragma once

#include "cascade/runs_simd.h"

static const int cell_of_bit[8] = {3, 6, 7, 8, 5, 2, 1, 0};

/* Nine cells along rows, to be compared with the centre as signed numbers. */
typedef struct {
    vi16 sum[9];
    vu16 bottom[3]; /* the integral's differences along the bottom of the grid */
} Cells;

/* Moves the grid down by a cell, to end on the row at @sums. Four such steps fill it. Returns the
 * row that the next step takes. */
LK_ALWAYS_INLINE const uint16_t *step_down(Cells *cells, const uint16_t *sums,
                                           const int32_t offset[5])
{
    vu16 corner[4];
    LK_KEEP_POINTER(sums);
#pragma GCC unroll 4
    for (int x = 0; x < 4; x++) {
        corner[x] = (vu16)lk_load(sums + (offset[x] - offset[0]));
        if (x == 1 || x == 2)
            LK_KEEP(corner[x]);
    }
    for (int x = 0; x < 3; x++) {
        vu16 across = corner[x + 1] - corner[x];
        LK_KEEP(across);
        cells->sum[x] = cells->sum[3 + x];
        cells->sum[3 + x] = cells->sum[6 + x];
        cells->sum[6 + x] = (vi16)(across - cells->bottom[x]);
        cells->bottom[x] = across;
    }
    return sums + (offset[4] - offset[0]);
}

/* The grid is evenly spaced, so five registers address its 16 corners. */
LK_ALWAYS_INLINE Cells cells_of_16_bits(const uint16_t *sums, const int32_t offset[16])
{
    Cells cells = {0};
    sums += offset[0];
#pragma GCC unroll 4
    for (int y = 0; y < 4; y++)
        sums = step_down(&cells, sums, offset);
    return cells;
}

/* For cascades whose cells do not fit 16 bits: -1 where a cell is less than the centre, else 0. */
LK_ALWAYS_INLINE Cells cells_of_32_bits(const uint32_t *sums, const int32_t offset[16])
{
    vi32 cell[2][9];
    for (int half = 0; half < 2; half++, sums += LK_LANES)
        for (int i = 0; i < 9; i++) {
            const int32_t *corner = &offset[i / 3 * 4 + i % 3];
            cell[half][i] =
                (vi32)((vu32)lk_load(sums + corner[0]) - (vu32)lk_load(sums + corner[1]) -
                       (vu32)lk_load(sums + corner[4]) + (vu32)lk_load(sums + corner[5]));
        }
    Cells cells = {0};
    for (int i = 0; i < 9; i++)
        cells.sum[i] = join(cell[0][i] < cell[0][4], cell[1][i] < cell[1][4]);
    return cells;
}

#if LK_VEC_BYTES == 64
LK_ALWAYS_INLINE __mmask32 is_less(const Cells *cells, int bit)
{
    return _mm512_cmpgt_epi16_mask((__m512i)cells->sum[4], (__m512i)cells->sum[cell_of_bit[bit]]);
}

/* The high four bits of the code's complement: the signs of differences. */
LK_ALWAYS_INLINE __m512i high_bits(const Cells *cells)
{
    __m512i bits = _mm512_setzero_si512();
    for (int i = 7; i >= 4; i--)
        bits = _mm512_shldi_epi16(
            bits, _mm512_subs_epi16((__m512i)cells->sum[cell_of_bit[i]], (__m512i)cells->sum[4]),
            1);
    return bits;
}

/* Its words are backwards, to be indexed by the code's complement. */
typedef struct {
    __m512i words;
} Subset;

LK_ALWAYS_INLINE Subset load_subset(const uint32_t subset[8])
{
    const vu16 backwards = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    return (Subset){_mm512_permutexvar_epi16(
        (__m512i)backwards, _mm512_zextsi256_si512(_mm256_loadu_si256((const void *)subset)))};
}

/* Adds @gain to @votes where the code of @cells is in @subset. */
LK_ALWAYS_INLINE vi16 add_where_in(vi16 votes, const Subset *subset, const Cells *cells, vi16 gain)
{
    /* The low bits go by way of masks, which Intel's processors make on another port. */
    __m512i words = _mm512_permutexvar_epi16(high_bits(cells), subset->words);
    words = _mm512_mask_slli_epi16(words, is_less(cells, 3), words, 8);
    words = _mm512_mask_slli_epi16(words, is_less(cells, 2), words, 4);
    words = _mm512_mask_slli_epi16(words, is_less(cells, 1), words, 2);
    words = _mm512_mask_add_epi16(words, is_less(cells, 0), words, words);
    const __mmask32 in = _mm512_cmplt_epi16_mask(words, _mm512_setzero_si512());
    return (vi16)_mm512_mask_add_epi16((__m512i)votes, in, (__m512i)votes, (__m512i)gain);
}
#else
LK_ALWAYS_INLINE vi16 is_less(const Cells *cells, int bit)
{
    return cells->sum[4] > cells->sum[cell_of_bit[bit]];
}

/* The top four bits of @bits, after @count bits of the code's complement, from bit @lowest up, have
 * been shifted in from above. The mean with a mask of all ones or none does that in one step. */
LK_ALWAYS_INLINE vu8 shift_in_bits(vu16 bits, const Cells *cells, int lowest, int count)
{
    for (int i = 0; i < count; i++)
#ifdef LK_X86
        bits = (vu16)_mm256_avg_epu16((__m256i)bits, (__m256i)is_less(cells, lowest + i));
#else
        bits = (vu16)vrhaddq_u16((uint16x8_t)bits, (uint16x8_t)is_less(cells, lowest + i));
#endif
    return (vu8)(bits >> 12);
}

/* Its bytes are backwards, to be indexed by the code's complement. */
typedef struct {
    vu8 high, change; /* the second half, and how the first differs from it */
} Subset;

LK_ALWAYS_INLINE Subset load_subset(const uint32_t subset[8])
{
    static const uint8_t backwards[16] = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const vu8 low = lk_load_repeated16(subset), high = lk_load_repeated16(subset + 4);
    return (Subset){lk_shuffle16(high, lk_load_repeated16(backwards)),
                    lk_shuffle16(low ^ high, lk_load_repeated16(backwards))};
}

/* Adds @gain to @votes where the code of @cells is in @subset. */
LK_ALWAYS_INLINE vi16 add_where_in(vi16 votes, const Subset *subset, const Cells *cells, vi16 gain)
{
    /* The index is odd in a lane's low byte and 0 in its high one, so the result is positive. */
    static const uint8_t bits[16] = {0, 128, 0, 64, 0, 32, 0, 16, 0, 8, 0, 4, 0, 2, 0, 1};
    const vu8 bit =
        lk_shuffle16(lk_load_repeated16(bits), shift_in_bits((vu16){0} + 0x8000, cells, 0, 3));
    const vu8 index = shift_in_bits((vu16){0}, cells, 3, 4);
    const vu8 byte = lk_shuffle16(subset->high, index) ^
                     (lk_shuffle16(subset->change, index) & (vu8)is_less(cells, 7));
#ifdef LK_X86
    return votes + (vi16)_mm256_sign_epi16((__m256i)gain, (__m256i)(byte & bit));
#else
    return votes + (((vi16)(byte & bit) != 0) & gain);
#endif
}
#endif
