/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Integral images of a tile of bytes. Entry x, y is the sum of the pixels above and to the left of
 * it, so there is one more row and column than the tile has. Sums wrap around, which cancels in
 * the sum of any rectangle that fits the entry's type. Thread safe. */
#pragma once

#include "core/cpu.h"

G_BEGIN_DECLS

/* Rows of pixels are read, and runs of entries written, up to a multiple of this. */
#define LK_INTEGRAL_BLOCK 32

/* With two phases, a row holds its even columns and then its odd ones, so that windows two pixels
 * apart have their entries side by side. */
typedef struct {
    int stride;       /* entries from row to row */
    int phases;       /* 1 or 2 */
    int phase_stride; /* entries from the even run to the odd one */
} LkIntegralLayout;

LK_SHARED int lk_integral_offset(LkIntegralLayout layout, int x, int y)
{
    return y * layout.stride + (layout.phases == 2 ? (x & 1) * layout.phase_stride + (x >> 1) : x);
}

/* The entries that are written in each phase of a row, for a tile @width pixels wide. */
static inline int lk_integral_run(int width, int phases)
{
    return (int)lk_round_up(width + 1, LK_INTEGRAL_BLOCK) / phases;
}

/* The same for entries of 16 bits. */
static inline int lk_integral_run16(int width, int phases)
{
    return (int)lk_round_up(width + 1, LK_INTEGRAL_BLOCK * phases) / phases;
}

/* Each row is readable for a byte for each entry that is written. */
typedef struct {
    const uint8_t *data;
    ptrdiff_t stride;
    int width, height;
} LkIntegralSource;

typedef struct {
    /* @squares is the integral of the squared pixels, or NULL. */
    void (*upright)(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *sums,
                    uint32_t *squares);
    /* The squares in two phases, but only the entries where x and y are both odd. They are valid
     * for rectangles with such corners. It reads one more byte of each row. */
    void (*odd_squares)(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *squares);
    /* The sums of pixel - 128 in 16 bits: as signed numbers, valid for up to 256 pixels. */
    void (*upright16)(const LkIntegralSource *source, LkIntegralLayout layout, uint16_t *sums);
    /* Sums of triangles that open upwards, valid for rectangles at 45 degrees inside the tile.
     * @diagonals is scratch for lk_integral_diagonals() entries. */
    void (*tilted)(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *sums,
                   uint32_t *diagonals);
} LkIntegralOps;

static inline size_t lk_integral_diagonals(int width, int height)
{
    return 2 * ((size_t)lk_integral_run(width, 1) + height + 1);
}

void lk_integral_ops_init(LkIntegralOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_integral_ops_init, LkIntegralOps);

G_END_DECLS
