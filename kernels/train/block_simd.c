/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/memory.h"
#include "core/simd.h"
#include "train/block.h"

#define VECTORS (LK_BLOCK / LK_LANES)
#define NARROW_POINTS (33 * 33) /* in so small a window, LBP cells fit 16 bits */
#define AHEAD 6                 /* packs: how early the place for their bins is fetched */

LK_ALWAYS_INLINE vu32 load(const uint32_t *from)
{
    return (vu32)lk_load(from);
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
        lows = lk_min_float(lows, values[v]);
        highs = lk_max_float(highs, values[v]);
    }
    float least = range[0], most = range[1];
    for (int i = 0; i < LK_LANES; i++) {
        least = MIN(least, lows[i]);
        most = MAX(most, highs[i]);
    }
    range[0] = least;
    range[1] = most;
}

LK_ALWAYS_INLINE void haar_bin(vu32 bins[VECTORS], const uint32_t *block, int norms,
                               const LkTaps *taps)
{
    const vf32 first = {0}, last = first + (LK_BINS - 1);
    vf32 values[VECTORS];
    evaluate(values, block, norms, taps);
    for (int v = 0; v < VECTORS; v++) {
        const vf32 bin =
            lk_min_float(lk_max_float((values[v] - taps->low) * taps->scale, first), last);
        bins[v] = (vu32) __builtin_convertvector(bin, vi32);
    }
}

/* The differences along row @row of the grid. */
LK_ALWAYS_INLINE void load_strip(vi32 strip[3], const uint32_t *lanes, const LkTaps *taps, int row)
{
    const int *offset = &taps->offset[4 * row];
    for (int i = 0; i < 3; i++)
        strip[i] = (vi32)(load(lanes + offset[i + 1]) - load(lanes + offset[i]));
}

LK_ALWAYS_INLINE vu32 lbp_code(const uint32_t *lanes, const LkTaps *taps)
{
    vi32 strips[4][3];
    for (int row = 0; row < 4; row++)
        load_strip(strips[row], lanes, taps, row);
    const vi32 centre = strips[2][1] - strips[1][1];
    vi32 code = {0};
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
        code |= (strips[i / 3 + 1][i % 3] - strips[i / 3][i % 3] >= centre) & (int)lk_lbp_bit(i);
    return (vu32)code;
}

/* Fetches the place for @n words of a later pack. */
LK_ALWAYS_INLINE void fetch_ahead(uint32_t *out, ptrdiff_t stride, int n, int features_left)
{
    for (int i = 0; i < n && features_left > AHEAD * LK_PACK; i += LK_ALIGN / sizeof(*out))
        __builtin_prefetch(out + AHEAD * stride + i, 1);
}

static void haar_bins(uint32_t *out, ptrdiff_t stride, const uint32_t *block, int norms,
                      const LkTaps *taps, int n)
{
    for (int first = 0; first < n; first += LK_PACK, out += stride) {
        vu32 words[VECTORS] = {{0}}, bins[VECTORS];
        fetch_ahead(out, stride, LK_BLOCK, n - first);
        for (int f = MIN(first + LK_PACK, n) - 1; f >= first; f--) {
            haar_bin(bins, block, norms, &taps[f]);
            for (int v = 0; v < VECTORS; v++)
                words[v] = words[v] << 8 | bins[v];
        }
        for (int v = 0; v < VECTORS; v++)
            lk_store(out + v * LK_LANES, words[v]);
    }
}

static void wide_lbp_bins(uint32_t *out, ptrdiff_t stride, const uint32_t *block, int norms,
                          const LkTaps *taps, int n)
{
    for (int first = 0; first < n; first += LK_PACK, out += stride) {
        fetch_ahead(out, stride, LK_BLOCK, n - first);
        for (int i = 0; i < LK_BLOCK; i += LK_LANES) {
            vu32 word = {0};
            for (int f = MIN(first + LK_PACK, n) - 1; f >= first; f--)
                word = word << 8 | lbp_code(block + i, &taps[f]);
            lk_store(out + i, word);
        }
    }
}

LK_ALWAYS_INLINE vu16 narrow_lbp_code(const vu16 *points, const LkTaps *taps)
{
    vu16 grid[16], cells[9], code = {0};
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++)
        grid[i] = (vu16)lk_load((const char *)points +
                                (unsigned)taps->offset[i] / (LK_BLOCK / LK_VEC_BYTES));
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        const vu16 *corner = &grid[i + i / 3];
        cells[i] = (corner[5] - corner[4]) - (corner[1] - corner[0]);
    }
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
        code |= (vu16)(cells[i] >= cells[4]) & (uint16_t)lk_lbp_bit(i);
    return code;
}

/* Two vectors of samples share one, in the halves of its lanes. Their integral then fits the first
 * level of the cache. */
static void narrow_lbp_bins(uint32_t *out, ptrdiff_t stride, const uint32_t *lanes, int n_points,
                            const LkTaps *taps, int n)
{
    vu16 points[NARROW_POINTS];
    for (int i = 0; i < n_points; i++, lanes += LK_BLOCK)
        points[i] = (vu16)((load(lanes) & 0xffff) | load(lanes + LK_LANES) << 16);
    for (int first = 0; first < n; first += LK_PACK, out += stride) {
        vu32 low = {0}, high = {0};
        fetch_ahead(out, stride, 2 * LK_LANES, n - first);
        for (int f = MIN(first + LK_PACK, n) - 1; f >= first; f--) {
            const vu32 codes = (vu32)narrow_lbp_code(points, &taps[f]);
            low = low << 8 | (codes & 255);
            high = high << 8 | codes >> 16;
        }
        lk_store(out, low);
        lk_store(out + LK_LANES, high);
    }
}

static void lbp_bins(uint32_t *out, ptrdiff_t stride, const uint32_t *block, int norms,
                     const LkTaps *taps, int n)
{
    const int n_points = norms / LK_BLOCK;
    if (n_points > NARROW_POINTS || n < n_points / 8)
        wide_lbp_bins(out, stride, block, norms, taps, n);
    else
        for (int i = 0; i < LK_BLOCK; i += 2 * LK_LANES)
            narrow_lbp_bins(out + i, stride, block + i, n_points, taps, n);
}

void LK_SIMD(lk_block_ops_init)(LkBlockOps *ops)
{
    *ops = (LkBlockOps){integrate, haar_values, haar_range, haar_bins, lbp_bins};
}
