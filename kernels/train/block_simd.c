/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "train/block.h"

#define VECTORS (LK_BLOCK / LK_LANES)
#define AHEAD 16 /* features: how early the place for their bins is fetched */

LK_ALWAYS_INLINE vu32 load(const uint32_t *from)
{
    return (vu32)lk_load(from);
}

LK_ALWAYS_INLINE vf32 least_of(vf32 a, vf32 b)
{
#ifdef LK_X86
    return (vf32)LK_X86(min_ps)(a, b);
#else
    return (vf32)vminq_f32((float32x4_t)a, (float32x4_t)b);
#endif
}

LK_ALWAYS_INLINE vf32 most_of(vf32 a, vf32 b)
{
#ifdef LK_X86
    return (vf32)LK_X86(max_ps)(a, b);
#else
    return (vf32)vmaxq_f32((float32x4_t)a, (float32x4_t)b);
#endif
}

/* Puts each pixel at the point below and to the right of it, and zeros round them. */
static void spread_pixels(uint32_t *block, LkBlockShape shape, const uint8_t *pixels)
{
    const int area = shape.width * shape.height;
    memset(block, 0, lk_block_point(shape, 0, 1, false) * sizeof(*block));
    for (int y = 0; y < shape.height; y++) {
        uint32_t *row = block + lk_block_point(shape, 0, y + 1, false);
        memset(row, 0, LK_BLOCK * sizeof(*row));
        for (int i = 0; i < LK_BLOCK; i++)
            for (int x = 0; x < shape.width; x++)
                row[(x + 1) * LK_BLOCK + i] = pixels[i * area + y * shape.width + x];
    }
}

/* lk_block_integrate_tilted(), while the upright integral still holds the pixels. */
static void sum_tilted(uint32_t *lanes, LkBlockShape shape)
{
    const int down = lk_block_point(shape, 0, 1, false);
    for (int x = 0; x <= shape.width; x++)
        lk_store(lanes + lk_block_point(shape, x, 0, true), (vu32){0});
    for (int y = 1; y <= shape.height; y++) {
        uint32_t *at = lanes + lk_block_point(shape, 0, y, true);
        lk_store(at, load(at + LK_BLOCK - down));
        for (int x = 1; x <= shape.width; x++) {
            const uint32_t *pixel = lanes + lk_block_point(shape, x, y, false);
            at += LK_BLOCK;
            vu32 sum = load(at - LK_BLOCK - down) + load(pixel) + load(pixel - down);
            if (x < shape.width)
                sum += load(at + LK_BLOCK - down) - (y > 1 ? load(at - 2 * down) : (vu32){0});
            lk_store(at, sum);
        }
    }
}

static void sum_upright(uint32_t *lanes, LkBlockShape shape)
{
    const LkRect inner = lk_haar_norm_rect(shape.width, shape.height);
    const int down = lk_block_point(shape, 0, 1, false);
    vu32 sum = {0}, squares = {0};
    for (int y = 0; y < shape.height; y++) {
        vu32 run = {0};
        for (int x = 0; x < shape.width; x++) {
            uint32_t *at = lanes + lk_block_point(shape, x + 1, y + 1, false);
            const vu32 pixel = load(at);
            run += pixel;
            lk_store(at, load(at - down) + run);
            if (lk_rect_contains(inner, (LkRect){x, y, 1, 1})) {
                sum += pixel;
                squares += pixel * pixel;
            }
        }
    }
    float *norms = (float *)lanes + lk_block_norms(shape);
    for (int i = 0; i < LK_LANES; i++)
        norms[i] = lk_haar_norm(sum[i], squares[i], (int)lk_rect_area(inner));
}

static void integrate(uint32_t *block, LkBlockShape shape, const uint8_t *pixels)
{
    spread_pixels(block, shape, pixels);
    for (int i = 0; i < LK_BLOCK; i += LK_LANES) {
        if (shape.kind == LK_POOL_HAAR_ALL)
            sum_tilted(block + i, shape);
        sum_upright(block + i, shape);
    }
}

LK_ALWAYS_INLINE void evaluate(vf32 values[VECTORS], const uint32_t *block, int norms,
                               const LkTaps *taps)
{
    vu32 sums[VECTORS] = {{0}};
    for (int i = 0; i < taps->n; i++)
        for (int v = 0; v < VECTORS; v++)
            sums[v] += load(block + taps->offset[i] + v * LK_LANES) * (uint32_t)taps->weight[i];
    for (int v = 0; v < VECTORS; v++)
        values[v] = lk_to_float((vi32)sums[v]) * (vf32)load(block + norms + v * LK_LANES);
}

static void haar_values(float *out, const uint32_t *block, int norms, const LkTaps *taps)
{
    vf32 values[VECTORS];
    evaluate(values, block, norms, taps);
    memcpy(out, values, sizeof(values));
}

static void haar_range(float range[2], const uint32_t *block, int norms, const LkTaps *taps)
{
    vf32 values[VECTORS];
    evaluate(values, block, norms, taps);
    vf32 lows = values[0], highs = values[0];
    for (int v = 1; v < VECTORS; v++) {
        lows = least_of(lows, values[v]);
        highs = most_of(highs, values[v]);
    }
    float least = range[0], most = range[1];
    for (int i = 0; i < LK_LANES; i++) {
        least = MIN(least, lows[i]);
        most = MAX(most, highs[i]);
    }
    range[0] = least;
    range[1] = most;
}

static void haar_bins(uint8_t *bins, ptrdiff_t stride, const uint32_t *block, int norms,
                      const LkTaps *taps, int n)
{
    const vf32 first = {0}, last = first + (LK_BINS - 1);
    for (int f = 0; f < n; f++) {
        const float low = taps[f].low, scale = taps[f].scale;
        vf32 values[VECTORS];
        __builtin_prefetch(bins + MIN(f + AHEAD, n - 1) * stride, 1);
        evaluate(values, block, norms, &taps[f]);
        for (int v = 0; v < VECTORS; v++) {
            const vf32 bin = least_of(most_of((values[v] - low) * scale, first), last);
            lk_store_u32_as_u8(bins + f * stride + v * LK_LANES,
                               (vu32) __builtin_convertvector(bin, vi32));
        }
    }
}

LK_ALWAYS_INLINE vu32 lbp_code(const uint32_t *lanes, const LkTaps *taps)
{
    vi32 strips[4][3];
#pragma GCC unroll 12
    for (int i = 0; i < 12; i++) {
        const int *offset = &taps->offset[i / 3 * 4 + i % 3];
        strips[i / 3][i % 3] = (vi32)(load(lanes + offset[1]) - load(lanes + offset[0]));
    }
    const vi32 centre = strips[2][1] - strips[1][1];
    vi32 code = {0};
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
        code |= (strips[i / 3 + 1][i % 3] - strips[i / 3][i % 3] >= centre) & (int)lk_lbp_bit(i);
    return (vu32)code;
}

static void lbp_bins(uint8_t *restrict bins, ptrdiff_t stride, const uint32_t *block, int norms,
                     const LkTaps *taps, int n)
{
    for (int f = 0; f < n; f++) {
        __builtin_prefetch(bins + MIN(f + AHEAD, n - 1) * stride, 1);
        for (int i = 0; i < LK_BLOCK; i += LK_LANES)
            lk_store_u32_as_u8(bins + f * stride + i, lbp_code(block + i, &taps[f]));
    }
}

void LK_SIMD(lk_block_dsp_init)(LkBlockDsp *dsp)
{
    *dsp = (LkBlockDsp){integrate, haar_values, haar_range, haar_bins, lbp_bins};
}
