/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One launch scans the whole pyramid. A block takes a tile: it resizes the pixels, integrates them
 * and runs every stage, all in shared memory, so no level ever exists in device memory.
 *
 * Blocks are at different steps at once, so the code that a tile runs has to fit the instruction
 * cache, about 2000 instructions. That is why few loops are unrolled. */
#include "cascade/stages_cuda.cuh"

namespace
{

constexpr int BLOCKS_AT_ONCE = 4;
/* Tiles are ranked by their work, in steps of this much. */
constexpr int RANKS = 32, RANK_STEP = 3072;

/* A bit for each of the warp's rows where this lane's window is to be tried. */
__device__ uint32_t wanted_rows(const Scan &scan, const LkLevel &level, const Tile &tile)
{
    const auto window_in = [&](int row) {
        return LkRect{tile.windows.x + column_of(tile, row, threadIdx.x), tile.windows.y + row, 1,
                      1};
    };
    uint32_t wanted = 0;
#pragma unroll 1
    for (int r = 0; r < level.n_ranges; r++) {
        const int4 range = load16<int4>(&scan.ranges[level.first_range + r]);
#pragma unroll
        for (int i = 0; i < ROWS_PER_WARP; i++)
            wanted |=
                lk_rect_contains({range.x, range.y, range.z, range.w}, window_in(first_row() + i))
                << i;
    }
    wanted <<= first_row();
    for (uint32_t rest = scan.gate.counts ? wanted : 0; rest; rest &= rest - 1) {
        const LkRect window = window_in(__ffs(rest) - 1);
        if (!lk_gate_passes(&scan.gate, lk_level_window(&level, window.x, window.y)))
            wanted ^= rest & -rest;
    }
    return wanted;
}

__device__ __forceinline__ Tile place_tile(const Scan &scan, const DeviceLevel &level, int number,
                                           int index, char *memory)
{
    const int across = (index - level.first_tile) % level.tiles_across;
    const int down = (index - level.first_tile) / level.tiles_across, step = level.level.step;
    const LkRect windows =
        lk_rect_clip({across * TILE_COLUMNS, down * TILE_ROWS, TILE_COLUMNS, TILE_ROWS},
                     level.level.columns, level.level.rows);
    return {number,
            step,
            windows,
            lk_level_pixels(&level.level, windows, scan.window_width, scan.window_height),
            scan.rejects + level.first_word + windows.y * level.tiles_across + across,
            level.tiles_across,
            scan.programs[step - 1].layout,
            memory,
            (uint32_t *)(memory + scan.block.sums),
            (uint32_t *)(memory + scan.block.squares)};
}

/* Adds the cycles since the last call to a step. */
__device__ __forceinline__ void add_cycles(const Scan &scan, int step, unsigned *last)
{
    if (!scan.profile || threadIdx.x)
        return;
    const unsigned now = (unsigned)clock();
    if (step >= 0)
        atomicAdd(&scan.counters->cycles[step], (unsigned long long)(now - *last));
    *last = now;
}

template <Kind KIND>
__device__ __forceinline__ void scan_tile(const Scan &scan, int index, char *memory)
{
    __shared__ DeviceLevel level;
    __shared__ int number;
    __shared__ uint32_t live[TILE_COLUMNS];
    if (threadIdx.x < TILE_COLUMNS)
        live[threadIdx.x] = 0;
#pragma unroll 1
    for (int i = threadIdx.x; i < scan.n_levels; i += THREADS)
        if (index >= scan.levels[i].first_tile && index < scan.levels[i].end_tile) {
            level = scan.levels[i];
            number = i;
        }
    __syncthreads();

    const Tile tile = place_tile(scan, level, number, index, memory);
    if (threadIdx.x < tile.windows.height)
        tile.rejects[threadIdx.x * tile.rejects_stride] = 0;
    const uint32_t wanted = wanted_rows(scan, level.level, tile);
    if (!__syncthreads_or(wanted)) {
        if (threadIdx.x == 0)
            scan.ranks[index] = RANKS - 1;
        return;
    }

    unsigned cycles = 0;
    add_cycles(scan, -1, &cycles);
    resize(scan, level, tile);
    add_cycles(scan, 0, &cycles);
    integrate(scan, tile);
    add_cycles(scan, 1, &cycles);
    const int work = run_stages<KIND>(scan, tile, wanted, live);
    if (threadIdx.x == 0)
        scan.ranks[index] = MAX(RANKS - 1 - work / RANK_STEP, 0);
    add_cycles(scan, 2, &cycles);
}

/* A slow tile that starts late leaves the GPU idle, so those that were slow in the last picture go
 * first; or else the small levels, which are the likeliest to run every stage. */
template <Kind KIND>
__global__ void __launch_bounds__(THREADS, BLOCKS_AT_ONCE)
    scan_in_shared(const __grid_constant__ Scan scan)
{
    extern __shared__ uint4 memory[];
    scan_tile<KIND>(scan, scan.ordered ? scan.order[blockIdx.x] : scan.n_tiles - 1 - blockIdx.x,
                    (char *)memory);
}

template <Kind KIND>
__global__ void __launch_bounds__(THREADS) scan_in_spill(const __grid_constant__ Scan scan)
{
    for (int index = blockIdx.x; index < scan.n_tiles; index += gridDim.x) {
        scan_tile<KIND>(scan, index, scan.spill + (size_t)blockIdx.x * scan.block.size);
        __syncthreads();
    }
}

/* A window is skipped when an odd number of rejects stand in a row before it. */
__device__ bool was_skipped(const Scan &scan, const LkWindowHit &window)
{
    const DeviceLevel &level = scan.levels[window.level];
    const uint32_t *row = scan.rejects + level.first_word + window.row * level.tiles_across;
    int before = window.column - 1;
    while (before >= 0) {
        const int bits = before % 32 + 1, run = __clz(~(row[before / 32] << (32 - bits)));
        before -= run;
        if (run < bits)
            break;
    }
    return (window.column - 1 - before) % 2;
}

/* Hands the windows that were not skipped to the host. */
__device__ void drop_skipped(const Scan &scan)
{
    __shared__ unsigned passed;
    Counters counters = *scan.counters;
    if (threadIdx.x == 0)
        passed = 0;
    __syncthreads();
    for (unsigned i = threadIdx.x; i < MIN(counters.candidates, scan.capacity); i += blockDim.x) {
        const LkWindowHit window = scan.candidates[i];
        if (!was_skipped(scan, window))
            ((int4 *)scan.host_passed)[atomicAdd(&passed, 1)] = {window.level, window.row,
                                                                 window.column, window.votes};
    }
    __syncthreads();
    if (threadIdx.x == 0) {
        counters.passed = passed;
        *scan.host_counters = counters;
        *scan.counters = {};
    }
}

/* A counting sort by rank. */
__device__ void order_tiles(const Scan &scan)
{
    static_assert(RANKS == 32, "a warp adds up the counts");
    __shared__ unsigned places[RANKS];
    if (threadIdx.x < RANKS)
        places[threadIdx.x] = 0;
    __syncthreads();
    for (int i = threadIdx.x; i < scan.n_tiles; i += blockDim.x)
        atomicAdd(&places[scan.ranks[i]], 1);
    __syncthreads();
    if (threadIdx.x < RANKS)
        places[threadIdx.x] = lk_warp_prefix_sum(places[threadIdx.x], threadIdx.x);
    __syncthreads();
    for (int i = threadIdx.x; i < scan.n_tiles; i += blockDim.x)
        scan.order[atomicSub(&places[scan.ranks[i]], 1) - 1] = i;
}

__global__ void __launch_bounds__(1024) finish_scan(const __grid_constant__ Scan scan)
{
    if (blockIdx.x == 0)
        drop_skipped(scan);
    else
        order_tiles(scan);
}

auto kernel_in_shared(Kind kind)
{
    return kind == Kind::HAAR_STUMPS  ? scan_in_shared<Kind::HAAR_STUMPS>
           : kind == Kind::HAAR_TREES ? scan_in_shared<Kind::HAAR_TREES>
                                      : scan_in_shared<Kind::LBP>;
}

auto kernel_in_spill(Kind kind)
{
    return kind == Kind::LBP ? scan_in_spill<Kind::LBP> : scan_in_spill<Kind::HAAR_TREES>;
}

} // namespace

BlockLayout lk_scan_block_layout(const LkCascade *cascade, const LkProgramLayout &widest)
{
    const int width = (TILE_COLUMNS - 1) * 2 + cascade->width;
    const int height = (TILE_ROWS - 1) * 2 + cascade->height;
    const bool haar = cascade->kind == LK_CASCADE_HAAR;
    BlockLayout block = {};
    block.pixels = (width + height) * sizeof(PackedTap);
    block.pixel_stride = (lk_div_up(width, 4) | 1) * 4;
    const int pixels_end = block.pixels + block.pixel_stride * height + 2 * sizeof(uint32_t);
    block.squares = MAX(pixels_end, (int)sizeof(Survivors));
    block.sums = block.squares + (haar ? SQUARES_STRIDE * (height + 1) * sizeof(uint32_t) : 0);
    block.size =
        lk_round_up(block.sums + widest.integral.stride * (height + 1) * sizeof(uint32_t), 16);
    return block;
}

bool lk_scan_fits_shared_memory(const Scan &scan)
{
    constexpr int STATIC_SIZE = 512;
    int device = 0, most = 0;
    cudaGetDevice(&device);
    cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
    most -= STATIC_SIZE;
    const auto limit = cudaFuncAttributeMaxDynamicSharedMemorySize;
    return scan.block.size <= most &&
           cudaFuncSetAttribute(kernel_in_shared(scan.kind), limit, most) == cudaSuccess;
}

void lk_scan_launch(const Scan &scan, int spill_blocks, cudaStream_t stream)
{
    if (scan.spill)
        kernel_in_spill(scan.kind)<<<spill_blocks, THREADS, 0, stream>>>(scan);
    else
        kernel_in_shared(scan.kind)<<<scan.n_tiles, THREADS, scan.block.size, stream>>>(scan);
    finish_scan<<<2, 1024, 0, stream>>>(scan);
}
