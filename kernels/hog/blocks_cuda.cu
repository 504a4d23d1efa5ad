/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Resizing, gradients, histograms and normalisation in one kernel, so that neither the pyramid nor
 * its gradients are ever stored. A thread follows a column of pixels down its tile. */
#include "hog/kernels.cuh"

#include "image/resize.h"

namespace
{

/* Rows of pixels that are fetched together, so that their loads overlap. */
constexpr int CHUNK = 8;
/* Of rows of column sums: odd, so that a warp reading down them meets no bank twice. */
constexpr int SUM_PITCH = TILE_THREADS + 1;

/* The feature's sizes, as constants where they are standard. */
struct Shape {
    LkHogSize block, stride, cell, cells;
    int bins, depth, values, pairs, columns, ring;
    bool is_signed;
};

__host__ __device__ __forceinline__ Shape shape_of(const LkHogFeature &feature, bool standard)
{
    const LkHogParams p = standard ? LkHogParams{{}, {16, 16}, {8, 8}, {8, 8}, 9} : feature.params;
    const LkHogSize cells = standard ? LkHogSize{2, 2} : feature.cells;
    const int depth = cells.height * p.bins, values = cells.width * depth;
    const int ring = standard ? 2 * CHUNK : p.block.height + CHUNK;
    return {p.block, p.stride,         p.cell,          cells, p.bins,     depth,
            values,  (values + 1) / 2, tile_columns(p), ring,  p.is_signed};
}

/* Blocks that are normalised together. */
constexpr int ROUND = 16;

/* A tile's shared memory. */
struct Memory {
    float *intensities; /* [plane][CHUNK][TILE_THREADS] */
    uint32_t *votes;    /* [ring][TILE_THREADS]: the two weights */
    uint16_t *bins;     /* the same, for the two bins */
    uint32_t *sums;     /* [depth][SUM_PITCH] */
    float *values;      /* [values + 1][ROUND + 1]; the last row is the blocks' scales */
};

/* Where each part starts, in words, and where the last ends. */
struct Offsets {
    int votes, bins, sums, values, end;
};

__host__ __device__ __forceinline__ Offsets lay_out(const Shape &s, int n_planes)
{
    const int votes = n_planes * CHUNK * TILE_THREADS, bins = votes + s.ring * TILE_THREADS;
    const int sums = bins + s.ring * TILE_THREADS / 2, values = sums + s.depth * SUM_PITCH;
    return {votes, bins, sums, values, values + (s.values + 1) * (ROUND + 1)};
}

/* The compiler must see that these are shared memory, or it uses slower, generic accesses. */
__device__ __forceinline__ Memory memory_at(uint32_t *base, const Offsets &at)
{
    return {(float *)base, base + at.votes, (uint16_t *)(base + at.bins), base + at.sums,
            (float *)(base + at.values)};
}

template <bool STANDARD, int PLANES> struct Tile {
    const LkHogFeature &feature;
    const DevicePlanes &planes;
    const DevicePass &device;
    const Shape s;
    const Memory memory;
    const float *intensity_of;
    int left, top, columns; /* in blocks */
    LkTap tap;              /* of this thread's column; thread 0 has the one left of the tile */

    __device__ LkTap row_tap(int y) const
    {
        const int row = device.pass.y + top * s.stride.height + y;
        return lk_resize_tap(lk_hog_reflect(row, device.pass.level.height), device.ratio_y,
                             planes.height, LK_INTERPOLATION_LINEAR);
    }

    /* Fetches @N rows from @y on. A lane works out each row's tap for its warp. */
    template <int N>
    __device__ void fetch(float intensities[PLANES][CHUNK + 2], int to, int y) const
    {
        LkTap own = row_tap(y + threadIdx.x % N);
        own.first *= planes.stride;
        own.second *= planes.stride;
#pragma unroll
        for (int i = 0; i < N; i++) {
            const int above = __shfl_sync(LK_FULL_WARP, own.first, i),
                      below = __shfl_sync(LK_FULL_WARP, own.second, i);
            const int weight = __shfl_sync(LK_FULL_WARP, own.weight, i);
#pragma unroll
            for (int c = 0; c < PLANES; c++) {
                const uint8_t *plane = planes.data + c * planes.size;
                intensities[c][to + i] =
                    intensity_of[lk_resize_sample(plane + above, plane + below, tap, weight)];
            }
        }
    }

    /* @intensities holds rows @y - 1 to @y + CHUNK. */
    __device__ void vote(const float intensities[PLANES][CHUNK + 2], int y) const
    {
        const int x = threadIdx.x;
#pragma unroll
        for (int i = 0; i < PLANES * CHUNK; i++)
            memory.intensities[i * TILE_THREADS + x] = intensities[i / CHUNK][i % CHUNK + 1];
        __syncthreads();
        const int before = max(x - 1, 0), after = min(x + 1, TILE_THREADS - 1);
#pragma unroll
        for (int i = 0; i < CHUNK; i++) {
            const float *row = memory.intensities + i * TILE_THREADS;
            float dx = row[after] - row[before], dy = intensities[0][i + 2] - intensities[0][i];
#pragma unroll
            for (int c = 1; c < PLANES; c++) {
                row += CHUNK * TILE_THREADS;
                lk_hog_keep_stronger(&dx, &dy, row[after] - row[before],
                                     intensities[c][i + 2] - intensities[c][i]);
            }
            const LkHogVote cast =
                lk_hog_vote(&feature, s.bins, s.is_signed, dx, dy, lk_hog_dither(STANDARD, i));
            const int slot = (unsigned)(y + i) % s.ring * TILE_THREADS + x;
            memory.votes[slot] = cast.weight[0] | (uint32_t)cast.weight[1] << 16;
            memory.bins[slot] = cast.bin[0] | cast.bin[1] << 8;
        }
        __syncthreads();
    }

    __device__ void sum_down(int row) const
    {
        uint32_t *sums = memory.sums + threadIdx.x;
#pragma unroll
        for (int i = 0; i < s.depth; i++)
            sums[i * SUM_PITCH] = 0;
#pragma unroll
        for (int i = 0; i < s.block.height; i++) {
            const int slot =
                (unsigned)(row * s.stride.height + i) % s.ring * TILE_THREADS + threadIdx.x;
            const uint32_t weights = memory.votes[slot], bins = memory.bins[slot];
#pragma unroll
            for (int cell = 0; cell < s.cells.height; cell++) {
                if (!reaches(i, cell, s.cell.height))
                    continue;
                const uint32_t weight = feature.row_weight[cell][i];
                /* No other thread touches these, but an atomic needs no wait for a load. */
                atomicAdd(&sums[(cell * s.bins + (bins & 255)) * SUM_PITCH],
                          weight * (weights & 65535));
                atomicAdd(&sums[(cell * s.bins + (bins >> 8)) * SUM_PITCH],
                          weight * (weights >> 16));
            }
        }
    }

    /* Whether pixel @i of a block is less than a cell's @side from the centre of @cell. */
    static __device__ bool reaches(int i, int cell, int side)
    {
        return abs(2 * i + 1 - (2 * cell + 1) * side) < 2 * side;
    }

    __device__ float sum_across(const uint32_t *sums, int cell) const
    {
        float total = 0;
#pragma unroll
        for (int start = 0; start < s.block.width; start += s.cell.width) {
            float part = 0;
#pragma unroll
            for (int x = start; x < start + s.cell.width; x++)
                if (reaches(x, cell, s.cell.width))
                    part += feature.column_weight[cell][x] * (float)sums[x];
            total += part;
        }
        return total;
    }

    /* Finishes @count blocks of a row, from @first on. */
    __device__ void finish(uint32_t *grid, int row, int first, int count) const
    {
        constexpr int PITCH = ROUND + 1;
        for (int i = threadIdx.x; i < count * s.depth; i += TILE_THREADS) {
            const int block = i / s.depth, value = i % s.depth;
            const uint32_t *sums =
                memory.sums + value * SUM_PITCH + 1 + (first + block) * s.stride.width;
#pragma unroll
            for (int cell = 0; cell < s.cells.width; cell++)
                memory.values[(cell * s.depth + value) * PITCH + block] = sum_across(sums, cell);
        }
        __syncthreads();
        float *scales = memory.values + s.values * PITCH;
        if (threadIdx.x < count)
            scales[threadIdx.x] =
                lk_hog_normalize(memory.values + threadIdx.x, s.values, PITCH, feature.clip);
        __syncthreads();
        const int block = threadIdx.x % ROUND;
        uint32_t *out = grid + lk_hog_block_index(s.pairs, device.pass.blocks.height,
                                                  left + first + block, top + row);
        for (int pair = threadIdx.x / ROUND; block < count && pair < s.pairs;
             pair += TILE_THREADS / ROUND)
            out[pair * LK_HOG_STRIP] =
                lk_hog_pack(memory.values + block, s.values, PITCH, pair, scales[block]);
    }

    __device__ void run(uint32_t *grid) const
    {
        const int rows = min(device.pass.blocks.height - top, TILE_ROWS);
        float intensities[PLANES][CHUNK + 2];
        fetch<2>(intensities, CHUNK, -1);
        for (int y = 0, row = 0; row < rows; y += CHUNK) {
#pragma unroll
            for (int i = 0; i < 2 * PLANES; i++)
                intensities[i / 2][i % 2] = intensities[i / 2][CHUNK + i % 2];
            fetch<CHUNK>(intensities, 2, y + 1);
            vote(intensities, y);
            for (; row < rows && row * s.stride.height + s.block.height <= y + CHUNK; row++) {
                sum_down(row);
                for (int first = 0; first < columns; first += ROUND) {
                    __syncthreads();
                    finish(grid, row, first, min(columns - first, ROUND));
                }
            }
        }
    }
};

template <bool STANDARD, int PLANES>
__global__ void __launch_bounds__(TILE_THREADS)
    compute_tile(const __grid_constant__ LkHogFeature feature,
                 const __grid_constant__ DevicePlanes planes, const DeviceBatch batch)
{
    extern __shared__ uint32_t shared[];
    __shared__ float intensity_of[256];
    if (batch.needed && !batch.needed[blockIdx.x])
        return;
    for (int i = threadIdx.x; i < 256; i += TILE_THREADS)
        intensity_of[i] = feature.params.gamma ? sqrtf(i) : i;
    __syncthreads();

    const DevicePass device = batch.passes[find_pass<&DevicePass::first_tile>(batch, blockIdx.x)];
    const Shape s = shape_of(feature, STANDARD);
    const int index = blockIdx.x - device.first_tile;
    const int left = index % device.tiles_across * s.columns;
    const int x = device.pass.x + left * s.stride.width + (int)threadIdx.x - 1;
    const Tile<STANDARD, PLANES> tile = {
        feature,
        planes,
        device,
        s,
        memory_at(shared, lay_out(s, PLANES)),
        intensity_of,
        left,
        index / device.tiles_across * TILE_ROWS,
        min(device.pass.blocks.width - left, s.columns),
        lk_resize_tap(lk_hog_reflect(x, device.pass.level.width), device.ratio_x, planes.width,
                      LK_INTERPOLATION_LINEAR),
    };
    tile.run(batch.words + device.pass.first_word);
}

} // namespace

cudaError_t lk_hog_launch_blocks(cudaStream_t stream, const LkHogFeature &feature,
                                 const DevicePlanes &planes, const DeviceBatch &batch)
{
    constexpr size_t ALWAYS_ALLOWED = 47 << 10;
    const auto kernel = feature.standard
                            ? (planes.count == 1 ? compute_tile<true, 1> : compute_tile<true, 3>)
                            : (planes.count == 1 ? compute_tile<false, 1> : compute_tile<false, 3>);
    const size_t size =
        sizeof(uint32_t) * lay_out(shape_of(feature, feature.standard), planes.count).end;
    if (size > ALWAYS_ALLOWED) {
        /* The whole allowance, so that detectors on other threads cannot lower it. */
        int device = 0, allowed = 0;
        cudaGetDevice(&device);
        cudaDeviceGetAttribute(&allowed, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, allowed - 1024);
    }
    kernel<<<batch.n_tiles, TILE_THREADS, size, stream>>>(feature, planes, batch);
    return cudaGetLastError();
}
