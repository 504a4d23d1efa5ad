/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a block makes its tile: resized pixels, then their integrals. The whole block calls resize()
 * and integrate(), and each ends with a barrier. */
#pragma once

#include "cascade/scan_cuda.cuh"

constexpr int WARPS = 8;
constexpr int THREADS = 32 * WARPS;
constexpr int SQUARES_STRIDE = TILE_COLUMNS + 1;

struct alignas(4) PackedTap {
    uint16_t first;
    uint16_t weight : 15, between : 1;
};

struct Tile {
    int level, step;
    LkRect windows, pixels;
    uint32_t *rejects; /* its first row's word */
    int rejects_stride;
    LkProgramLayout layout;
    char *memory;
    uint32_t *sums, *squares;
};

/* Exact for numbers as small as a tile's. */
__device__ __forceinline__ int quotient(int dividend, int divisor)
{
    return (int)__fdividef(dividend + 0.5f, divisor);
}

__device__ __forceinline__ void resize_column(const Scan &scan, const Tile &tile,
                                              const PackedTap *__restrict__ taps, int x, int first,
                                              int every)
{
    const PackedTap across = taps[x];
    const uint8_t *column = scan.gray + across.first;
    const int stride = (int)scan.gray_stride;
    uint8_t *__restrict__ out = (uint8_t *)tile.memory + scan.block.pixels + x;
#pragma unroll 4
    for (int y = first; y < tile.pixels.height; y += every) {
        const PackedTap down = taps[tile.pixels.width + y];
        const uint8_t *above = column + (ptrdiff_t)(int)down.first * stride;
        const uint8_t *below = above + (ptrdiff_t)(int)down.between * stride;
        const uint8_t top[2] = {__ldg(above), across.between ? __ldg(above + 1) : (uint8_t)0};
        const uint8_t bottom[2] = {__ldg(below), across.between ? __ldg(below + 1) : (uint8_t)0};
        out[y * scan.block.pixel_stride] =
            lk_resize_sample(top, bottom, {0, 1, across.weight}, down.weight);
    }
}

/* The level that has the picture's size is copied in words, if those are aligned. */
__device__ __forceinline__ bool copy_pixels(const Scan &scan, const DeviceLevel &level,
                                            const Tile &tile)
{
    if (level.level.width != scan.width || level.level.height != scan.height ||
        ((uintptr_t)scan.gray | scan.gray_stride | scan.width) % 4)
        return false;
    const uint8_t *from = scan.gray + tile.pixels.y * scan.gray_stride + tile.pixels.x;
    char *to = tile.memory + scan.block.pixels;
    for (int x = 4 * (threadIdx.x % 32); x < tile.pixels.width; x += 4 * 32)
#pragma unroll 6
        for (int y = threadIdx.x / 32; y < tile.pixels.height; y += WARPS)
            *(uint32_t *)(to + y * scan.block.pixel_stride + x) =
                __ldg((const uint32_t *)(from + y * scan.gray_stride + x));
    __syncthreads();
    return true;
}

__device__ __forceinline__ void resize(const Scan &scan, const DeviceLevel &level, const Tile &tile)
{
    if (copy_pixels(scan, level, tile))
        return;
    PackedTap *taps = (PackedTap *)(tile.memory + scan.block.taps);
    const LkRect rect = tile.pixels;
    for (int i = threadIdx.x; i < rect.width + rect.height; i += THREADS) {
        const LkTap tap = i < rect.width ? lk_resize_tap(rect.x + i, level.x_ratio, scan.width,
                                                         scan.interpolation)
                                         : lk_resize_tap(rect.y + i - rect.width, level.y_ratio,
                                                         scan.height, scan.interpolation);
        taps[i] = {(uint16_t)tap.first, (uint16_t)tap.weight, (uint16_t)(tap.second != tap.first)};
    }
    __syncthreads();

    /* In strips, so that few threads are left over. */
    for (int left = 0; left < rect.width; left += 64) {
        const int columns = MIN(rect.width - left, 64), rows_at_once = quotient(THREADS, columns);
        const int row = quotient(threadIdx.x, columns);
        if (row < rows_at_once)
            resize_column(scan, tile, taps, left + threadIdx.x - row * columns, row, rows_at_once);
    }
    __syncthreads();
}

/* Writes whole words' worth of pixels, for which the layout has room. */
__device__ __forceinline__ void sum_along_row(const Tile &tile, const uint8_t *pixels, int y)
{
    const LkIntegralLayout layout = tile.layout.integral;
    uint32_t *out = tile.sums + (y + 1) * layout.stride, sum = 0;
    const int odd = lk_integral_offset(layout, 1, 0), two = lk_integral_offset(layout, 2, 0);
    out[0] = 0;
#pragma unroll 4
    for (int x = 0; x < tile.pixels.width; x += 4, out += 2 * two) {
        const uint32_t four = *(const uint32_t *)(pixels + x);
        out[odd] = __dp4a(four, 0x1u, sum);
        out[two] = __dp4a(four, 0x101u, sum);
        out[two + odd] = __dp4a(four, 0x10101u, sum);
        out[2 * two] = sum = __dp4a(four, 0x1010101u, sum);
    }
}

/* For each column of windows, the sum of the row's squares across its lk_haar_norm_rect(). */
__device__ __forceinline__ void square_along_row(const Scan &scan, const Tile &tile,
                                                 const uint8_t *pixels, int y)
{
    const int width = scan.window_width - 2;
    uint32_t *out = tile.squares + (y + 1) * SQUARES_STRIDE, sum = 0;
    pixels++;
    for (int x = 0; x < width; x++)
        sum += pixels[x] * pixels[x];
    out[0] = sum;
#pragma unroll 4
    for (int column = 1; column < tile.windows.width; column++, pixels += tile.step) {
        sum += pixels[width] * pixels[width] - pixels[0] * pixels[0];
        if (tile.step == 2)
            sum += pixels[width + 1] * pixels[width + 1] - pixels[1] * pixels[1];
        out[column] = sum;
    }
}

/* @column holds the sums of single rows from its entry 1. Loads go first, so that they overlap. */
__device__ __forceinline__ void sum_down(uint32_t *column, int stride, int rows)
{
    constexpr int AHEAD = 8;
    uint32_t sum = column[0] = 0;
    int y = 1;
    for (; y + AHEAD <= rows + 1; y += AHEAD) {
        uint32_t values[AHEAD];
        for (int i = 0; i < AHEAD; i++)
            values[i] = column[(y + i) * stride];
        for (int i = 0; i < AHEAD; i++)
            column[(y + i) * stride] = sum += values[i];
    }
    for (; y <= rows; y++)
        column[y * stride] = sum += column[y * stride];
}

/* As image/integral.c does it, with a thread on each diagonal. The rows are summed already. */
__device__ __forceinline__ void sum_diagonals(const Tile &tile)
{
    const LkIntegralLayout layout = tile.layout.integral;
    const int width = tile.pixels.width, height = tile.pixels.height;
    uint32_t *tilted = tile.sums + tile.layout.tilted_offset;
    for (int diagonal = threadIdx.x; diagonal <= width + height; diagonal += THREADS) {
        uint32_t sum = 0;
        for (int y = MAX(diagonal - width, 0); y <= MIN(diagonal, height); y++) {
            const int at = lk_integral_offset(layout, diagonal - y, y);
            tilted[at] = sum += y ? tile.sums[at] : 0;
        }
    }
    __syncthreads();
    for (int diagonal = (int)threadIdx.x - height; diagonal <= width; diagonal += THREADS) {
        uint32_t sum = 0;
        for (int y = MAX(1 - diagonal, 1); y <= MIN(width - diagonal, height); y++) {
            sum += tile.sums[lk_integral_offset(layout, diagonal + y - 1, y)];
            tilted[lk_integral_offset(layout, diagonal + y, y)] -= sum;
        }
    }
    __syncthreads();
}

/* One half of the block takes the sums and the other the squares. */
__device__ __forceinline__ void integrate(const Scan &scan, const Tile &tile)
{
    constexpr int HALF = THREADS / 2;
    const uint8_t *pixels = (const uint8_t *)tile.memory + scan.block.pixels;
    const bool sums = threadIdx.x < HALF;
    const int first = threadIdx.x % HALF, height = tile.pixels.height;
    for (int y = first; y < height; y += HALF)
        if (sums)
            sum_along_row(tile, pixels + y * scan.block.pixel_stride, y);
        else if (scan.haar)
            square_along_row(scan, tile, pixels + y * scan.block.pixel_stride, y);
    __syncthreads();
    if (scan.tilted)
        sum_diagonals(tile);
    const LkIntegralLayout layout = tile.layout.integral;
    for (int x = first; sums && x <= tile.pixels.width; x += HALF)
        sum_down(tile.sums + lk_integral_offset(layout, x, 0), layout.stride, height);
    if (!sums && scan.haar && first < tile.windows.width)
        sum_down(tile.squares + first, SQUARES_STRIDE, height);
    __syncthreads();
}
