/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The norms that the sieve needs, a row of windows at a time. The sums of squares slide down the
 * tile, so they stay in the first-level cache, which an integral image of them would not. */
#pragma once

#include "cascade/feature.h"
#include "cascade/sieve_simd.h"

/* A lane is a step's columns of pixels. This many are under a row of windows. */
#define SQUARE_LANES (LK_TILE_COLUMNS + 64)
G_STATIC_ASSERT(SQUARE_LANES >= LK_TILE_COLUMNS + LK_SIEVE_MAX_SIDE + LK_LANES);

/* Sums of squares over the rows of lk_haar_norm_rect(), from its left edge. */
typedef struct {
    vu32 own[SQUARE_LANES / LK_LANES];    /* of each lane */
    vu32 before[SQUARE_LANES / LK_LANES]; /* of the lanes before it */
    vu32 first[SQUARE_LANES / LK_LANES];  /* of its first column, if the rectangle ends there */
} Squares;

/* Row @y of the first window's @rect. Rows above that are black. */
LK_ALWAYS_INLINE const uint8_t *row_of_rect(const LkTile *tile, LkRect rect, int y)
{
    static const uint8_t black[2 * SQUARE_LANES];
    return y < 0 ? black : tile->pixels + (rect.y + y) * tile->pixel_stride + rect.x;
}

/* Moves @squares down by a step, to the windows of @row. That is below 0 while they fill. */
LK_ALWAYS_INLINE void slide_squares(Squares *restrict squares, const LkTile *tile, LkRect rect,
                                    int row, int step, bool ends_in_lane)
{
    const int n_vectors = lk_div_up(tile->windows.width + rect.width / step, LK_LANES);
    const uint8_t *entering[2], *leaving[2];
    for (int i = 0; i < step; i++) {
        entering[i] = row_of_rect(tile, rect, row * step - 1 - i + rect.height);
        leaving[i] = row_of_rect(tile, rect, row * step - 1 - i);
    }
    vu32 carry = {0};
    for (int x = 0; x < n_vectors; x++) {
        vu32 own = squares->own[x];
#pragma GCC unroll 2
        for (int i = 0; i < step; i++) {
            const vi16 in = lk_load_lanes_of_pixels(entering[i], x * LK_LANES, step);
            const vi16 out = lk_load_lanes_of_pixels(leaving[i], x * LK_LANES, step);
            own += (vu32)lk_madd16(in + out, in - out);
            if (ends_in_lane)
                squares->first[x] += (vu32)lk_madd16(in + out, (vi16)((vu32)(in - out) & 0xffff));
        }
        squares->own[x] = own;
        if (row >= 0)
            squares->before[x] = lk_running_sum(own, &carry) - own;
    }
}

/* A strip of the rectangle has few enough pixels for a sum of 16 bits. */
#define MAX_STRIPS 3

typedef struct {
    int left, right;         /* in the 16-bit integrals, from the first row */
    int row[MAX_STRIPS + 1]; /* likewise, between the strips; the last strip may be empty */
    int area, lanes;
} NormRect;

static NormRect place_norm_rect(const LkTile *tile, LkRect rect)
{
    const LkIntegralLayout layout = tile->code->dense[tile->step - 1].layout.integral;
    NormRect placed = {.left = lk_integral_offset(layout, rect.x, rect.y),
                       .right = lk_integral_offset(layout, rect.x + rect.width, rect.y),
                       .area = rect.width * rect.height,
                       .lanes = rect.width / tile->step};
    for (int i = 0; i <= MAX_STRIPS; i++)
        placed.row[i] = MIN(256 / rect.width * i, rect.height) * layout.stride;
    return placed;
}

/* Of the run at @column, whose integrals are at @sums. */
LK_ALWAYS_INLINE void find_variances(const uint16_t *sums, const Squares *squares, int column,
                                     const NormRect *rect, bool ends_in_lane, vu32 variances[2])
{
    vi32 sum[2] = {(vi32){0} + 128 * rect->area, (vi32){0} + 128 * rect->area};
    vu16 above = entry16(sums, rect->right) - entry16(sums, rect->left);
#pragma GCC unroll 3
    for (int i = 1; i <= MAX_STRIPS; i++) {
        if (i == MAX_STRIPS && rect->row[i] == rect->row[i - 1])
            break;
        const uint16_t *row = sums + rect->row[i];
        const vu16 below = entry16(row, rect->right) - entry16(row, rect->left);
        for (int half = 0; half < 2; half++)
            sum[half] += widen((vi16)(below - above), half);
        above = below;
    }
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++, column += LK_LANES) {
        const uint32_t *before = (const uint32_t *)squares->before + column;
        vu32 square = (vu32)lk_load(before + rect->lanes) - (vu32)lk_load(before);
        if (ends_in_lane)
            square += (vu32)lk_load((const uint32_t *)squares->first + column + rect->lanes);
        variances[half] = square * (uint32_t)rect->area - (vu32)sum[half] * (vu32)sum[half];
    }
}

LK_ALWAYS_INLINE uint32_t bits_at_least(vu32 v, uint32_t least)
{
#if LK_VEC_BYTES == 64
    return _mm512_cmpge_epu32_mask((__m512i)v, _mm512_set1_epi32((int)least));
#else
    return lk_bits32(v >= least);
#endif
}

LK_ALWAYS_INLINE vi32 half_root(vu32 variance)
{
    return __builtin_convertvector(lk_sqrt(lk_to_float((vi32)(variance >> 2))) + 0.5f, vi32);
}

/* @ends_in_lane: the rectangle is not a whole number of steps wide. */
LK_ALWAYS_INLINE int find_norms(const LkTile *tile, LkRect inside, SieveNorms *norms, Run *runs,
                                int step, bool ends_in_lane)
{
    const NormRect rect = place_norm_rect(tile, inside);
    const uint32_t least = tile->code->sieve->min_variance;
    const int columns = tile->windows.width, rows = tile->windows.height;
    const int row_pitch = step * tile->code->dense[step - 1].layout.integral.stride;
    Survivors survivors = start_survivors(runs);
    Squares squares = {0};
    for (int row = 1 - lk_div_up(inside.height, step); row < 0; row++)
        slide_squares(&squares, tile, inside, row, step, ends_in_lane);
    for (int row = 0; row < rows; row++) {
        const uint16_t *sums = (const uint16_t *)tile->sums + row * row_pitch;
        const uint8_t *wanted = tile->wanted + row * LK_TILE_MASK_STRIDE;
        slide_squares(&squares, tile, inside, row, step, ends_in_lane);
        for (int column = 0; column < columns; column += LANES_16) {
            vu32 variances[2];
            find_variances(sums + column, &squares, column, &rect, ends_in_lane, variances);
            const uint32_t live =
                (bits_at_least(variances[0], least) | bits_at_least(variances[1], least) << LK_LANES) &
                lk_bits8((vi8)lk_load(wanted + column));
            if (!live)
                continue;
            const int index = row * LK_TILE_COLUMNS + column;
            lk_store(&norms->variance[index], variances[0]);
            lk_store(&norms->variance[index + LK_LANES], variances[1]);
            lk_store(&norms->half[index], join(half_root(variances[0]), half_root(variances[1])));
            add_survivors(&survivors, (Run){row * PLACES_IN_ROW + column, live}, LANES_16);
        }
    }
    return end_survivors(&survivors, runs);
}

/* Lists the wanted windows that are not flat, and finds their norms. Returns how many runs. */
static G_GNUC_NO_INLINE int start_sieve(const LkTile *tile, SieveNorms *norms, Run *runs)
{
    const LkRect inside =
        lk_haar_norm_rect(tile->code->cascade->width, tile->code->cascade->height);
    if (tile->step == 1)
        return find_norms(tile, inside, norms, runs, 1, false);
    return inside.width % 2 ? find_norms(tile, inside, norms, runs, 2, true)
                            : find_norms(tile, inside, norms, runs, 2, false);
}
