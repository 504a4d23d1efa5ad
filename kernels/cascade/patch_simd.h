/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A patch holds the integrals of windows from anywhere in a tile, one in each lane, as
 * LkTileCode.packed lays them out. It is made from their pixels, which are a quarter as much to
 * transpose as the tile's integrals. */
#pragma once

#include "cascade/tile.h"
#include "core/simd.h"

/* Where each window's pixels start in the tile's: that of lane i is at [i % 4][i / 4]. */
typedef struct {
    int of[4][LK_PARTS];
} PatchStarts;

static inline size_t patch_entries(const LkTileCode *code)
{
    return (size_t)code->packed.layout.integral.stride * (code->cascade->height + 1);
}

/* The vectors that a patch needs: its entries, and then scratch for the tilted ones. */
static inline size_t patch_size(const LkTileCode *code)
{
    return patch_entries(code) + lk_integral_diagonals(code->cascade->width, code->cascade->height);
}

/* Gives 16 pixels of each window, four in each vector of @out. */
LK_ALWAYS_INLINE void transpose(const uint8_t *pixels, const PatchStarts *starts, vu32 out[4])
{
    vu32 in[4];
    for (int i = 0; i < 4; i++)
        in[i] = (vu32)lk_load_parts(pixels, starts->of[i]);
#ifdef LK_X86
    const lk_native low01 = LK_X86(unpacklo_epi32)((lk_native)in[0], (lk_native)in[1]);
    const lk_native high01 = LK_X86(unpackhi_epi32)((lk_native)in[0], (lk_native)in[1]);
    const lk_native low23 = LK_X86(unpacklo_epi32)((lk_native)in[2], (lk_native)in[3]);
    const lk_native high23 = LK_X86(unpackhi_epi32)((lk_native)in[2], (lk_native)in[3]);
    out[0] = (vu32)LK_X86(unpacklo_epi64)(low01, low23);
    out[1] = (vu32)LK_X86(unpackhi_epi64)(low01, low23);
    out[2] = (vu32)LK_X86(unpacklo_epi64)(high01, high23);
    out[3] = (vu32)LK_X86(unpackhi_epi64)(high01, high23);
#else
    for (int i = 0; i < 4; i++)
        out[i] = (vu32){in[0][i], in[1][i], in[2][i], in[3][i]};
#endif
}

/* Row 0 and column 0 are never written, and stay 0. Other columns are written four at a time. */
static inline void patch_upright(const LkTile *tile, PatchStarts starts, vu32 *patch)
{
    const int width = tile->code->cascade->width, height = tile->code->cascade->height;
    const ptrdiff_t stride = tile->code->packed.layout.integral.stride;
    const ptrdiff_t pixel_stride = tile->pixel_stride;
    const uint8_t *pixels = tile->pixels;
    for (int y = 0; y < height; y++, pixels += pixel_stride, patch += stride) {
        const vu32 *above = patch + 1;
        vu32 *entries = patch + stride + 1, sum = {0}, fours[4];
        for (int x = 0; x < width; x += 16, above += 16, entries += 16) {
            transpose(pixels + x, &starts, fours);
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++) {
                if (x + 4 * i >= width)
                    break;
                for (int k = 0; k < 4; k++) {
                    sum += fours[i] >> 8 * k & 255;
                    entries[4 * i + k] = above[4 * i + k] + sum;
                }
            }
        }
    }
}

/* As LkIntegralOps.tilted does it, with the sums along rows taken from the upright entries. */
static inline void patch_tilted(const LkTileCode *code, vu32 *patch)
{
    const int width = code->cascade->width, height = code->cascade->height;
    const ptrdiff_t stride = code->packed.layout.integral.stride;
    const size_t size = lk_integral_diagonals(width, height);
    vu32 *diagonals = memset(patch + patch_entries(code), 0, size * sizeof(vu32));
    for (int y = 1; y <= height; y++) {
        const vu32 *upright = patch + y * stride;
        vu32 *tilted = patch + y * stride + code->packed.layout.tilted_offset;
        vu32 *right_edge = diagonals + y, *left_edge = diagonals + size / 2 + height - y;
        vu32 sum = {0};
        for (int x = 0; x <= width; x++) {
            const vu32 left = left_edge[x] += sum;
            sum = upright[x] - upright[x - stride];
            tilted[x] = (right_edge[x] += sum) - left;
        }
    }
}

/* @patch has patch_size() vectors, which were zero before the first call. */
static inline void make_patch(const LkTile *tile, PatchStarts starts, vu32 *patch)
{
    patch_upright(tile, starts, patch);
    if (tile->code->tilted)
        patch_tilted(tile->code, patch);
}
