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

/* Interleaves the @low or the high halves of each part of two vectors, in units of @bits. */
#ifdef LK_X86
#define INTERLEAVE(a, b, bits, low)                                                                \
    ((vu8)((low) ? LK_X86(unpacklo_epi##bits)((lk_native)(a), (lk_native)(b))                      \
                 : LK_X86(unpackhi_epi##bits)((lk_native)(a), (lk_native)(b))))
#else
#define INTERLEAVE(a, b, bits, low)                                                                \
    ((vu8)((low) ? vzip1q_u##bits((Lanes##bits)(a), (Lanes##bits)(b))                              \
                 : vzip2q_u##bits((Lanes##bits)(a), (Lanes##bits)(b))))
typedef uint16x8_t Lanes16;
typedef uint32x4_t Lanes32;
typedef uint64x2_t Lanes64;
#endif

/* Gives 16 pixels of each window, four in each vector of @out. */
LK_ALWAYS_INLINE void transpose(const uint8_t *pixels, const PatchStarts *starts, vu32 out[4])
{
    vu8 in[4];
    for (int i = 0; i < 4; i++)
        in[i] = lk_load_parts(pixels, starts->of[i]);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        out[i] = (vu32)INTERLEAVE(INTERLEAVE(in[0], in[1], 32, i < 2),
                                  INTERLEAVE(in[2], in[3], 32, i < 2), 64, i % 2 == 0);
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

/* The same for 16 bits: that of lane i is at [i % 8][i / 8]. */
typedef struct {
    int of[8][LK_PARTS];
} PatchStarts16;

/* Entries are not centred as the tile's are, which no feature that the sieve takes can tell. */
static inline void patch_upright16(const LkTile *tile, const PatchStarts16 *starts, vu16 *patch)
{
    const int width = tile->code->cascade->width, height = tile->code->cascade->height;
    const ptrdiff_t stride = tile->code->packed.layout.integral.stride;
    const ptrdiff_t pixel_stride = tile->pixel_stride;
    const uint8_t *pixels = tile->pixels;
    for (int y = 0; y < height; y++, pixels += pixel_stride, patch += stride) {
        const vu16 *above = patch + 1;
        vu16 *entries = patch + stride + 1, sum = {0};
        for (int x = 0; x < width; x += 16) {
            vu8 in[8];
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++)
                in[i] = lk_load_parts(pixels + x, starts->of[i]);
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++, above += 4, entries += 4) {
                if (x + 4 * i >= width)
                    break;
                vu8 halves[2];
#pragma GCC unroll 2
                for (int k = 0; k < 2; k++)
                    halves[k] = INTERLEAVE(INTERLEAVE(in[4 * k], in[4 * k + 1], 16, i < 2),
                                           INTERLEAVE(in[4 * k + 2], in[4 * k + 3], 16, i < 2), 32,
                                           i % 2 == 0);
#pragma GCC unroll 4
                for (int k = 0; k < 4; k++) {
                    const vu16 pair = (vu16)INTERLEAVE(halves[0], halves[1], 64, k < 2);
                    sum += k % 2 ? pair >> 8 : pair & 255;
                    entries[k] = above[k] + sum;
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
