/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The integral images of LK_BLOCK samples, interleaved so that one feature of many samples is plain
 * vector loads, and the features' values in them: the arithmetic that the CPU and CUDA share.
 * A block is rows of LK_BLOCK entries: the points of the upright integral, then those of the tilted
 * one if the pool has tilted features, then the norms. */
#pragma once

#include "cascade/feature.h"
#include "core/cpu.h"
#include "train/pool.h"

G_BEGIN_DECLS

#define LK_BLOCK 64
#define LK_BINS 256
#define LK_PACK 4 /* features whose bins for one sample share a word, the first in its low byte */

typedef struct {
    int width, height;
    LkPoolKind kind;
} LkBlockShape;

/* The offset of a point's row, in entries. */
LK_SHARED int lk_block_point(LkBlockShape shape, int x, int y, bool tilted)
{
    return (((tilted ? shape.height + 1 : 0) + y) * (shape.width + 1) + x) * LK_BLOCK;
}

/* The offset of the row of lk_haar_norm(), as floats. */
LK_SHARED int lk_block_norms(LkBlockShape shape)
{
    return lk_block_point(shape, 0, shape.height + 1, shape.kind == LK_POOL_HAAR_ALL);
}

LK_SHARED size_t lk_block_entries(LkBlockShape shape)
{
    return lk_block_norms(shape) + LK_BLOCK;
}

/* Each triangle is the two above it, less their overlap, and the two pixels that they miss. */
LK_SHARED void lk_block_integrate_tilted(uint32_t *lane, LkBlockShape shape, const uint8_t *pixels)
{
    const int down = lk_block_point(shape, 0, 1, false);
    for (int y = 0; y <= shape.height; y++) {
        for (int x = 0; x <= shape.width; x++) {
            uint32_t *at = lane + lk_block_point(shape, x, y, true);
            if (y == 0 || x == 0) {
                *at = y ? at[LK_BLOCK - down] : 0;
                continue;
            }
            const uint8_t *pixel = pixels + (y - 1) * shape.width + x - 1;
            *at = at[-LK_BLOCK - down] + pixel[0] + (y > 1 ? pixel[-shape.width] : 0);
            if (x < shape.width)
                *at += at[LK_BLOCK - down] - (y > 1 ? at[-2 * down] : 0);
        }
    }
}

/* Fills in one sample. @lane points at its entry of the block's first row. */
LK_SHARED void lk_block_integrate(uint32_t *lane, LkBlockShape shape, const uint8_t *pixels)
{
    const LkRect inner = lk_haar_norm_rect(shape.width, shape.height);
    uint32_t sum = 0, squares = 0;
    for (int x = 0; x <= shape.width; x++)
        lane[lk_block_point(shape, x, 0, false)] = 0;
    for (int y = 0; y < shape.height; y++) {
        uint32_t run = lane[lk_block_point(shape, 0, y + 1, false)] = 0;
        for (int x = 0; x < shape.width; x++) {
            const LkRect place = {x, y, 1, 1};
            const uint32_t pixel = pixels[y * shape.width + x];
            const uint32_t counted = lk_rect_contains(inner, place) ? pixel : 0;
            run += pixel;
            lane[lk_block_point(shape, x + 1, y + 1, false)] =
                lane[lk_block_point(shape, x + 1, y, false)] + run;
            sum += counted;
            squares += counted * counted;
        }
    }
    if (shape.kind == LK_POOL_HAAR_ALL)
        lk_block_integrate_tilted(lane, shape, pixels);
    ((float *)lane)[lk_block_norms(shape)] = lk_haar_norm(sum, squares, (int)lk_rect_area(inner));
}

/* A feature as rows of a block. Haar: each corner once, with a weight. LBP: the 4x4 grid. */
typedef struct {
    int n;
    int offset[16], weight[12];
    float low, scale; /* a Haar value's bin is (value - low) * scale */
} LkTaps;

LK_SHARED void lk_taps_add(LkTaps *taps, int offset, int weight)
{
    int i = 0;
    while (i < taps->n && taps->offset[i] != offset)
        i++;
    taps->offset[i] = offset;
    taps->weight[i] = (i < taps->n ? taps->weight[i] : 0) + weight;
    taps->n += i == taps->n;
}

/* Weights are whole numbers, as the pool's are. */
LK_SHARED void lk_taps_init(LkTaps *taps, LkBlockShape shape, const LkFeature *feature)
{
    const LkRect cell = feature->rect[0];
    taps->n = shape.kind == LK_POOL_LBP ? 16 : 0;
    for (int i = 0; i < taps->n; i++)
        taps->offset[i] =
            lk_block_point(shape, cell.x + i % 4 * cell.width, cell.y + i / 4 * cell.height, false);
    for (int i = 0; i < 12 && shape.kind != LK_POOL_LBP; i++) {
        const int weight = (int)feature->weight[i / 4], corner = i % 4;
        const LkPoint point = lk_haar_corner(feature->rect[i / 4], feature->tilted, corner);
        if (weight)
            lk_taps_add(taps, lk_block_point(shape, point.x, point.y, feature->tilted),
                        corner == 0 || corner == 3 ? weight : -weight);
    }
}

/* Spreads the bins a little beyond the values that were seen in a few of the samples. */
LK_SHARED void lk_taps_set_range(LkTaps *taps, float least, float most)
{
    const float spread = most - least + 1e-6f;
    taps->low = least - spread / 8;
    taps->scale = LK_BINS / (spread * 1.25f);
}

/* The blocks in which they are seen: the first, of positives, and the last two, of negatives. */
#define LK_PROBES 3

LK_SHARED int lk_block_probe(int n_blocks, int probe)
{
    return probe ? MAX(n_blocks - probe, 0) : 0;
}

/* Equals lk_haar_value() times the norm: no sum of a pool's feature passes 2^24. */
LK_SHARED float lk_taps_value(const LkTaps *taps, const uint32_t *lane, int norms)
{
    uint32_t sum = 0;
    for (int i = 0; i < taps->n; i++)
        sum += lane[taps->offset[i]] * taps->weight[i];
    return (float)(int32_t)sum * ((const float *)lane)[norms];
}

LK_SHARED uint8_t lk_taps_haar_bin(const LkTaps *taps, const uint32_t *lane, int norms)
{
    const float bin = (lk_taps_value(taps, lane, norms) - taps->low) * taps->scale;
    return (uint8_t)CLAMP(bin, 0.0f, LK_BINS - 1.0f);
}

LK_SHARED uint8_t lk_taps_lbp_bin(const LkTaps *taps, const uint32_t *lane)
{
    uint32_t grid[16];
    for (int i = 0; i < 16; i++)
        grid[i] = lane[taps->offset[i]];
    return (uint8_t)lk_lbp_combine(grid);
}

typedef struct {
    /* From the pixels of LK_BLOCK samples, one after another. */
    void (*integrate)(uint32_t *block, LkBlockShape shape, const uint8_t *pixels);
    void (*haar_values)(float *values, const uint32_t *block, int norms, const LkTaps *taps);
    /* Widens @range, the least and the most, to hold those values. */
    void (*haar_range)(float range[2], const uint32_t *block, int norms, const LkTaps *taps);
    /* Write LK_BLOCK words for each pack of @n features, @stride words apart. */
    void (*haar_bins)(uint32_t *bins, ptrdiff_t stride, const uint32_t *block, int norms,
                      const LkTaps *taps, int n);
    void (*lbp_bins)(uint32_t *bins, ptrdiff_t stride, const uint32_t *block, int norms,
                     const LkTaps *taps, int n);
} LkBlockOps;

void lk_block_ops_init(LkBlockOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_block_ops_init, LkBlockOps);

G_END_DECLS
