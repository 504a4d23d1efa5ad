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
#pragma unroll 1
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

/* Two pixels of the result, whose taps lie within two words of a row of the picture. */
struct PixelPair {
    int words[2];        /* their offsets in the row */
    uint32_t selector;   /* of the four samples */
    uint32_t weights[2]; /* 16 bits for each sample */

    __device__ PixelPair(PackedTap a, PackedTap b)
    {
        const int base = a.first & ~3, i = a.first - base, j = b.first - base;
        words[0] = base;
        words[1] = (b.first + b.between) & ~3;
        selector = i | (i + a.between) << 4 | j << 8 | (j + b.between) << 12;
        weights[0] = (256 - a.weight) | a.weight << 16;
        weights[1] = (256 - b.weight) | b.weight << 16;
    }

    __device__ uint32_t samples(const uint8_t *gray, int row) const
    {
        return __byte_perm(__ldg((const uint32_t *)(gray + (row + words[0]))),
                           __ldg((const uint32_t *)(gray + (row + words[1]))), selector);
    }

    /* lk_resize_sample() of both, in the low bytes. @above and @below are offsets of rows. */
    __device__ uint32_t blend(const uint8_t *gray, int above, int below, uint32_t down) const
    {
        const uint32_t top = samples(gray, above), bottom = samples(gray, below), up = 256 - down;
        return __byte_perm(
            __dp2a_lo(weights[0], top, 0u) * up + __dp2a_lo(weights[0], bottom, 0u) * down + 32768,
            __dp2a_hi(weights[1], top, 0u) * up + __dp2a_hi(weights[1], bottom, 0u) * down + 32768,
            0x62);
    }
};

/* Below this ratio, pixels make a PixelPair. */
constexpr double PAIR_RATIO = 2.999;

/* A thread takes a column of words. */
__device__ __forceinline__ void resize_words(const Scan &scan, const Tile &tile,
                                             const PackedTap *__restrict__ taps)
{
    static_assert(2 * TILE_COLUMNS + LK_CASCADE_MAX_WINDOW <= 4 * THREADS, "one for each");
    const int width = tile.pixels.width, words = lk_div_up(width, 4);
    const int every = quotient(THREADS, words), first = quotient(threadIdx.x, words);
    if (first >= every)
        return;
    const int x = 4 * (threadIdx.x - first * words), stride = (int)scan.gray_stride;
    const PixelPair left(taps[x], taps[MIN(x + 1, width - 1)]);
    const PixelPair right(taps[MIN(x + 2, width - 1)], taps[MIN(x + 3, width - 1)]);
    char *__restrict__ out = tile.memory + scan.block.pixels + x;
#pragma unroll 1
    for (int y = first; y < tile.pixels.height; y += every) {
        const PackedTap down = taps[width + y];
        const int above = down.first * stride, below = above + down.between * stride;
        *(uint32_t *)(out + y * scan.block.pixel_stride) =
            __byte_perm(left.blend(scan.gray, above, below, down.weight),
                        right.blend(scan.gray, above, below, down.weight), 0x5410);
    }
}

__device__ __forceinline__ bool has_whole_words(const Scan &scan)
{
    return ((uintptr_t)scan.gray | scan.gray_stride | scan.width) % 4 == 0;
}

/* The level that has the picture's size is copied in words, if those are aligned. */
__device__ __forceinline__ bool copy_pixels(const Scan &scan, const DeviceLevel &level,
                                            const Tile &tile)
{
    if (level.level.width != scan.width || level.level.height != scan.height ||
        !has_whole_words(scan))
        return false;
    const uint8_t *from = scan.gray + tile.pixels.y * scan.gray_stride + tile.pixels.x;
    char *to = tile.memory + scan.block.pixels;
    constexpr int AHEAD = 4;
#pragma unroll 1
    for (int x = 4 * (threadIdx.x % 32); x < tile.pixels.width; x += 4 * 32)
#pragma unroll 1
        for (int top = threadIdx.x / 32; top < tile.pixels.height; top += AHEAD * WARPS) {
            uint32_t words[AHEAD];
            for (int i = 0; i < AHEAD; i++) {
                const int y = MIN(top + i * WARPS, tile.pixels.height - 1);
                words[i] = __ldg((const uint32_t *)(from + (y * (int)scan.gray_stride + x)));
            }
            for (int i = 0; i < AHEAD; i++)
                if (const int y = top + i * WARPS; y < tile.pixels.height)
                    *(uint32_t *)(to + y * scan.block.pixel_stride + x) = words[i];
        }
    __syncthreads();
    return true;
}

__device__ __forceinline__ void resize(const Scan &scan, const DeviceLevel &level, const Tile &tile)
{
    if (copy_pixels(scan, level, tile))
        return;
    PackedTap *taps = (PackedTap *)(tile.memory + scan.block.taps);
    const LkRect rect = tile.pixels;
#pragma unroll 1
    for (int i = threadIdx.x; i < rect.width + rect.height; i += THREADS) {
        const bool across = i < rect.width;
        const LkTap tap = lk_resize_tap(across ? rect.x + i : rect.y + i - rect.width,
                                        across ? level.x_ratio : level.y_ratio,
                                        across ? scan.width : scan.height, scan.interpolation);
        taps[i] = {(uint16_t)tap.first, (uint16_t)tap.weight, (uint16_t)(tap.second != tap.first)};
    }
    __syncthreads();

    if (level.x_ratio < PAIR_RATIO && has_whole_words(scan)) {
        resize_words(scan, tile, taps);
        __syncthreads();
        return;
    }
    /* In strips, so that few threads are left over. */
#pragma unroll 1
    for (int left = 0; left < rect.width; left += 64) {
        const int columns = MIN(rect.width - left, 64), rows_at_once = quotient(THREADS, columns);
        const int row = quotient(threadIdx.x, columns);
        if (row < rows_at_once)
            resize_column(scan, tile, taps, left + threadIdx.x - row * columns, row, rows_at_once);
    }
    __syncthreads();
}

/* Writes whole words' worth of pixels, for which the layout has room. Reads a word past them. */
__device__ __forceinline__ void sum_along_row(const Tile &tile, const uint32_t *pixels, int y)
{
    const LkIntegralLayout layout = tile.layout.integral;
    uint32_t *out = tile.sums + (y + 1) * layout.stride, sum = 0, four = *pixels;
    const int odd = lk_integral_offset(layout, 1, 0), two = lk_integral_offset(layout, 2, 0);
    out[0] = 0;
#pragma unroll 1
    for (int x = 0; x < tile.pixels.width; x += 4, out += 2 * two) {
        const uint32_t next = *++pixels;
        out[odd] = __dp4a(four, 0x1u, sum);
        out[two] = __dp4a(four, 0x101u, sum);
        out[two + odd] = __dp4a(four, 0x10101u, sum);
        out[2 * two] = sum = __dp4a(four, 0x1010101u, sum);
        four = next;
    }
}

/* @sum and the squares of the first @count bytes of @four. */
__device__ __forceinline__ uint32_t add_squares(uint32_t sum, uint32_t four, int count)
{
    return __dp4a(count < 4 ? four & ((1u << 8 * count) - 1) : four, four, sum);
}

/* For each column of windows, the sum of the row's squares across its lk_haar_norm_rect(): those
 * before its end, less those before its start. Reads two words past the row. */
__device__ __forceinline__ void square_along_row(const Scan &scan, const Tile &tile,
                                                 const uint32_t *pixels, int y)
{
    const int end = scan.window_width - 1;
    const uint32_t *ahead = pixels;
    uint32_t *out = tile.squares + (y + 1) * SQUARES_STRIDE, to_end = 0;
#pragma unroll 1
    for (; ahead < pixels + end / 4; ahead++)
        to_end = add_squares(to_end, *ahead, 4);
    uint32_t end_word = *ahead, start_word = *pixels, to_start = add_squares(0, start_word, 1);
    to_end = add_squares(to_end, end_word, end % 4);
#pragma unroll 1
    for (const uint32_t *last = out + tile.windows.width; out < last; out += 4 >> (tile.step - 1)) {
        const uint32_t next_end = *++ahead, next_start = *++pixels;
        const uint32_t entering = __funnelshift_r(end_word, next_end, end % 4 * 8);
        const uint32_t leaving = __funnelshift_r(start_word, next_start, 8);
        for (int x = 0; x < 4; x++)
            if (x % 2 == 0 || tile.step == 1)
                out[x >> (tile.step - 1)] =
                    add_squares(to_end, entering, x) - add_squares(to_start, leaving, x);
        to_end = add_squares(to_end, entering, 4);
        to_start = add_squares(to_start, leaving, 4);
        end_word = next_end;
        start_word = next_start;
    }
}

/* @column holds the sums of single rows from its entry 1. Loads go first, so that they overlap. */
__device__ __forceinline__ void sum_down(uint32_t *column, int stride, int rows)
{
    constexpr int AHEAD = 8;
    uint32_t sum = *column = 0;
#pragma unroll 1
    for (column += stride; rows >= AHEAD; rows -= AHEAD, column += AHEAD * stride) {
        uint32_t values[AHEAD];
        for (int i = 0; i < AHEAD; i++)
            values[i] = column[i * stride];
        for (int i = 0; i < AHEAD; i++)
            column[i * stride] = sum += values[i];
    }
#pragma unroll 1
    for (; rows; rows--, column += stride)
        *column = sum += *column;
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
    const bool sums = threadIdx.x < HALF;
    const int first = threadIdx.x % HALF, height = tile.pixels.height;
#pragma unroll 1
    for (int y = first; y < height; y += HALF) {
        const char *pixels = tile.memory + scan.block.pixels + y * scan.block.pixel_stride;
        if (sums)
            sum_along_row(tile, (const uint32_t *)pixels, y);
        else if (scan.kind != Kind::LBP)
            square_along_row(scan, tile, (const uint32_t *)pixels, y);
    }
    __syncthreads();
    if (scan.tilted)
        sum_diagonals(tile);
    const LkIntegralLayout layout = tile.layout.integral;
    const int columns = sums                     ? tile.pixels.width + 1
                        : scan.kind != Kind::LBP ? tile.windows.width
                                                 : 0;
#pragma unroll 1
    for (int x = first; x < columns; x += HALF)
        sum_down(sums ? tile.sums + lk_integral_offset(layout, x, 0) : tile.squares + x,
                 sums ? layout.stride : SQUARES_STRIDE, height);
    __syncthreads();
}
