/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The norms that the sieve needs, a row of windows at a time. The sums of squares slide down the
 * tile, so they stay in the first-level cache, which an integral image of them would not. */
#pragma once

#include "cascade/feature.h"
#include "cascade/sieve_simd.h"

/* A 32-bit lane is two neighbouring windows, an even and an odd one, or the two steps of columns
 * that they start with. This many vectors are under a row of windows. */
#define SQUARE_VECTORS ((LK_TILE_COLUMNS + LK_SIEVE_MAX_SIDE) / LANES_16 + 1)

/* Sums of squares over the rows of lk_haar_norm_rect(), from its left edge; by parity. */
typedef struct {
    vu32 own[2][SQUARE_VECTORS];    /* of each step of columns */
    vu32 before[2][SQUARE_VECTORS]; /* of the steps before it */
    vu32 first[2][SQUARE_VECTORS];  /* of its first column, if the rectangle ends after that */
} Squares;

/* Row @y of the first window's @rect. Rows above that are black. */
LK_ALWAYS_INLINE const uint8_t *row_of_rect(const LkTile *tile, LkRect rect, int y)
{
    static const uint8_t black[SQUARE_VECTORS * LK_VEC_BYTES];
    return y < 0 ? black : tile->pixels + (rect.y + y) * tile->pixel_stride + rect.x;
}

/* The pixels of the even steps of vector @x of a @row, or of the @odd ones, in 16 bits. */
LK_ALWAYS_INLINE vi16 load_steps(const uint8_t *row, int x, int step, bool odd)
{
    static const int8_t pairs[2][16] = {
        {0, -1, 1, -1, 4, -1, 5, -1, 8, -1, 9, -1, 12, -1, 13, -1},
        {2, -1, 3, -1, 6, -1, 7, -1, 10, -1, 11, -1, 14, -1, 15, -1}};
    if (step == 1)
        return (vi16)lk_load_u8_as_u16(row + x * LANES_16);
    return (vi16)lk_shuffle16(lk_load(row + x * LK_VEC_BYTES), lk_load_repeated16(pairs[odd]));
}

/* The product of the low halves of each 32-bit lane, or of the @high ones. */
LK_ALWAYS_INLINE vu32 multiply_halves(vi16 a, vi16 b, bool high)
{
    return (vu32)lk_madd16(a, (vi16)((vu32)b & (high ? 0xffff0000 : 0xffff)));
}

/* Moves @squares down by a step, to the windows of @row. That is below 0 while they fill. */
LK_ALWAYS_INLINE void slide_squares(Squares *restrict squares, const LkTile *tile, LkRect rect,
                                    int row, int step, bool ends_in_step)
{
    const int n_vectors = lk_div_up(tile->windows.width + rect.width / step, LANES_16);
    const uint8_t *entering[2], *leaving[2];
    for (int i = 0; i < step; i++) {
        entering[i] = row_of_rect(tile, rect, row * step - 1 - i + rect.height);
        leaving[i] = row_of_rect(tile, rect, row * step - 1 - i);
    }
    vu32 carry = {0};
    for (int x = 0; x < n_vectors; x++) {
        vu32 own[2] = {squares->own[0][x], squares->own[1][x]};
#pragma GCC unroll 4
        for (int i = 0; i < 2 * step; i++) {
            const bool odd = i % 2;
            const vi16 in = load_steps(entering[i / 2], x, step, odd);
            const vi16 out = load_steps(leaving[i / 2], x, step, odd);
            own[odd] += step == 1 ? multiply_halves(in + out, in - out, odd)
                                  : (vu32)lk_madd16(in + out, in - out);
            if (ends_in_step)
                squares->first[odd][x] += multiply_halves(in + out, in - out, false);
        }
        squares->own[0][x] = own[0];
        squares->own[1][x] = own[1];
        if (row < 0)
            continue;
        const vu32 before_odd = lk_running_sum(own[0] + own[1], &carry) - own[1];
        squares->before[0][x] = before_odd - own[0];
        squares->before[1][x] = before_odd;
    }
}

/* A strip of the rectangle has few enough pixels for a sum of 16 bits. */
#define MAX_STRIPS 3

typedef struct {
    int left, right;         /* in the 16-bit integrals, from the first row */
    int row[MAX_STRIPS + 1]; /* likewise, between the strips; the last strip may be empty */
    int area;
    int end[2]; /* by parity: the lane of the right edge, in an array of Squares */
} NormRect;

static NormRect place_norm_rect(const LkTile *tile, LkRect rect)
{
    const LkIntegralLayout layout = tile->code->dense[tile->step - 1].layout.integral;
    NormRect placed = {.left = lk_integral_offset(layout, rect.x, rect.y),
                       .right = lk_integral_offset(layout, rect.x + rect.width, rect.y),
                       .area = rect.width * rect.height};
    for (int odd = 0; odd < 2; odd++) {
        const int steps = odd + rect.width / tile->step;
        placed.end[odd] = steps % 2 * SQUARE_VECTORS * LK_LANES + steps / 2;
    }
    for (int i = 0; i <= MAX_STRIPS; i++)
        placed.row[i] = MIN(256 / rect.width * i, rect.height) * layout.stride;
    return placed;
}

/* Of the even and the odd windows of the run at @column, whose integrals are at @sums. */
LK_ALWAYS_INLINE void find_variances(const uint16_t *sums, const Squares *squares, int column,
                                     const NormRect *rect, bool ends_in_step, vu32 variances[2])
{
    vi32 sum[2] = {(vi32){0} + 128 * rect->area, (vi32){0} + 128 * rect->area};
    vu16 above = entry16(sums, rect->right) - entry16(sums, rect->left);
#pragma GCC unroll 3
    for (int i = 1; i <= MAX_STRIPS; i++) {
        if (i == MAX_STRIPS && rect->row[i] == rect->row[i - 1])
            break;
        const uint16_t *row = sums + rect->row[i];
        const vu16 below = entry16(row, rect->right) - entry16(row, rect->left);
        for (int odd = 0; odd < 2; odd++)
            sum[odd] += (vi32)multiply_halves((vi16)(below - above), (vi16){0} + 1, odd);
        above = below;
    }
#pragma GCC unroll 2
    for (int odd = 0; odd < 2; odd++) {
        const int end = rect->end[odd] + column / 2;
        vu32 square = (vu32)lk_load((const uint32_t *)squares->before + end) -
                      squares->before[odd][column / LANES_16];
        if (ends_in_step)
            square += (vu32)lk_load((const uint32_t *)squares->first + end);
        variances[odd] = square * (uint32_t)rect->area - (vu32)sum[odd] * (vu32)sum[odd];
    }
}

/* A bit for each window, from the @variances of the even ones and the odd. @least is below 2^31. */
LK_ALWAYS_INLINE uint32_t bits_at_least(const vu32 variances[2], uint32_t least)
{
    vu32 signs[2];
    for (int odd = 0; odd < 2; odd++)
        signs[odd] = variances[odd] | (least - 1 - variances[odd]);
    return sign_bits((vi16)(signs[0] >> 16 | (signs[1] & 0xffff0000)));
}

LK_ALWAYS_INLINE vi32 half_root(vu32 variance)
{
    return __builtin_convertvector(lk_sqrt(lk_to_float((vi32)(variance >> 2))) + 0.5f, vi32);
}

/* @ends_in_step: the rectangle is not a whole number of steps wide. */
LK_ALWAYS_INLINE int find_norms(const LkTile *tile, LkRect inside, SieveNorms *norms, Run *runs,
                                int step, bool ends_in_step)
{
    const NormRect rect = place_norm_rect(tile, inside);
    const uint32_t least = tile->code->sieve->min_variance;
    const int columns = tile->windows.width, rows = tile->windows.height;
    const int row_pitch = step * tile->code->dense[step - 1].layout.integral.stride;
    int n_runs = 0;
    Squares squares = {0};
    for (int row = 1 - lk_div_up(inside.height, step); row < 0; row++)
        slide_squares(&squares, tile, inside, row, step, ends_in_step);
    for (int row = 0; row < rows; row++) {
        const uint16_t *sums = (const uint16_t *)tile->sums + row * row_pitch;
        const uint8_t *wanted = tile->wanted + row * LK_TILE_MASK_STRIDE;
        slide_squares(&squares, tile, inside, row, step, ends_in_step);
        for (int column = 0; column < columns; column += LANES_16) {
            vu32 variances[2];
            find_variances(sums + column, &squares, column, &rect, ends_in_step, variances);
            const uint32_t live =
                bits_at_least(variances, least) & lk_bits8((vi8)lk_load(wanted + column));
            if (!live)
                continue;
            const int index = row * LK_TILE_COLUMNS + column;
            lk_store(&norms->variance[index], variances[0]);
            lk_store(&norms->variance[index + LK_LANES], variances[1]);
            lk_store(&norms->half[index], half_root(variances[0]) | half_root(variances[1]) << 16);
            runs[n_runs++] = (Run){row * PLACES_IN_ROW + column, live};
        }
    }
    return n_runs;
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
