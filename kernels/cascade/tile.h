/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The CPU scans a level in tiles small enough to stay in cache, each with integral images of its
 * own. These are the kernels that run a cascade over one. */
#pragma once

#include "cascade/plan.h"
#include "cascade/sieve.h"

G_BEGIN_DECLS

#define LK_TILE_COLUMNS 192
#define LK_TILE_ROWS 128
#define LK_TILE_WINDOWS (LK_TILE_COLUMNS * LK_TILE_ROWS)

/* Bytes from row to row of LkTile.wanted. A vector may be read from anywhere in a row. */
#define LK_TILE_MASK_STRIDE (LK_TILE_COLUMNS + 64)

/* What all the tiles of a cascade have in common. */
typedef struct {
    const LkCascade *cascade;
    const LkQuantizedLeaves *leaves;
    bool tilted;          /* it has tilted features */
    bool in_16_bits;      /* its sums have 16 bits; a Haar cascade then has a sieve */
    LkProgram dense[2];   /* for a tile's integrals, by step - 1 */
    LkSieve sieve[2];     /* likewise */
    LkProgram packed;     /* for a patch: the integrals of one window in each lane */
    LkSieve packed_sieve; /* for a patch of 16 bits */
} LkTileCode;

typedef struct {
    const LkTileCode *code;
    int level, step;
    LkRect windows;        /* columns and rows of the level */
    const uint8_t *wanted; /* for each window: 255 to try it; 0 if not, and past the last column */
    const uint8_t *pixels; /* a row may be read up to 16 bytes past its end */
    int pixel_stride;
    const void *sums;        /* laid out as code->dense[step - 1] says */
    const uint32_t *squares; /* for a Haar cascade without a sieve */
    int *skipped;   /* for each row, the column that lk_skipped_windows() would skip next */
    void *scratch;  /* LkTileOps.scratch_size(), aligned */
    GArray *passed; /* LkWindowHit, in any order */
} LkTile;

typedef struct {
    int lanes; /* of a patch; 0 for the reference, which reads plain 32-bit integrals */
    size_t (*scratch_size)(const LkTileCode *code);
    void (*scan)(const LkTile *tile);
} LkTileOps;

void lk_haar_ops_init(LkTileOps *ops, LkIsa isa);
void lk_lbp_ops_init(LkTileOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_haar_ops_init, LkTileOps);
LK_SIMD_DECLARE(lk_lbp_ops_init, LkTileOps);

/* @column and @row count from the tile's first window. */
static inline void lk_tile_report(const LkTile *tile, int column, int row, int32_t votes)
{
    const LkWindowHit passed = {tile->level, tile->windows.y + row, tile->windows.x + column,
                                votes};
    g_array_append_val(tile->passed, passed);
}

G_END_DECLS
