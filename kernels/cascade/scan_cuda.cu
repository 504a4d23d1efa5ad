/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One launch scans the whole pyramid. A block takes a tile: it resizes the pixels, integrates them
 * and runs every stage, all in shared memory, so no level ever exists in device memory. Survivors
 * are compacted after each stage, and the fewer they are, the more lanes share each one's stage. */
#include "cascade/feature.h"
#include "cascade/tile_cuda.cuh"

namespace
{

constexpr int BLOCKS_AT_ONCE = 4;
constexpr int ROWS_PER_WARP = TILE_ROWS / WARPS;
constexpr int TILE_WINDOWS = TILE_COLUMNS * TILE_ROWS;

/* Takes the place of the taps and pixels once those are integrated. A window's index is
 * row * TILE_COLUMNS + column. */
struct Survivors {
    float norms[TILE_WINDOWS];
    uint16_t lists[2][TILE_WINDOWS];
    int32_t warp_votes[WARPS];
};

template <typename T> __device__ __forceinline__ T load16(const void *from)
{
    return __ldg((const T *)from);
}

__device__ bool is_wanted(const Scan &scan, const LkLevel &level, int column, int row)
{
    bool inside = false;
    for (int i = 0; i < level.n_ranges && !inside; i++)
        inside = lk_rect_contains(scan.ranges[level.first_range + i], {column, row, 1, 1});
    return inside && lk_gate_passes(&scan.gate, lk_level_window(&level, column, row));
}

__device__ __forceinline__ const uint32_t *window_sums(const Tile &tile, int index)
{
    return tile.sums + index / TILE_COLUMNS * tile.step * tile.layout.integral.stride +
           index % TILE_COLUMNS;
}

__device__ __forceinline__ float window_norm(const Scan &scan, const Tile &tile, int index)
{
    const LkRect rect = lk_haar_norm_rect(scan.window_width, scan.window_height);
    const uint32_t *sums = window_sums(tile, index);
    const uint32_t *squares = tile.squares + index % TILE_COLUMNS +
                              (index / TILE_COLUMNS * tile.step + rect.y) * SQUARES_STRIDE;
    uint32_t corner[4];
    for (int i = 0; i < 4; i++) {
        const LkPoint point = lk_haar_corner(rect, false, i);
        corner[i] = sums[lk_integral_offset(tile.layout.integral, point.x, point.y)];
    }
    return lk_haar_norm(corner[0] - corner[1] - corner[2] + corner[3],
                        squares[rect.height * SQUARES_STRIDE] - squares[0],
                        rect.width * rect.height);
}

/* The entries at the two 16-bit offsets in @pair. In shared memory, a dot product makes each
 * address in one instruction. */
__device__ __forceinline__ uint32_t first_less_second(const uint32_t *sums, uint32_t pair)
{
    if (!__isShared(sums))
        return sums[pair & 0xffff] - sums[pair >> 16];
    const uint32_t base = (uint32_t)__cvta_generic_to_shared(sums), size = sizeof(*sums);
    return *(const uint32_t *)__cvta_shared_to_generic(__dp2a_lo(pair, size, base)) -
           *(const uint32_t *)__cvta_shared_to_generic(__dp2a_lo(pair, size << 8, base));
}

__device__ __forceinline__ int32_t stump_votes(const LkStumpCode *stump, const uint32_t *sums,
                                               float norm)
{
    const uint4 at = load16<uint4>(stump->offset);
    const int4 rest = load16<int4>(&stump->factor);
    const uint32_t outer = first_less_second(sums, at.x) - first_less_second(sums, at.y);
    const uint32_t inner =
        first_less_second(sums, at.z) - (at.w ? first_less_second(sums, at.w) : 0);
    return (float)(int32_t)(outer + inner * rest.x) * norm < __int_as_float(rest.y) ? rest.z : 0;
}

__device__ __forceinline__ int32_t rect_sum(const uint32_t *sums, int4 at)
{
    return sums[at.x] - sums[at.y] - sums[at.z] + sums[at.w];
}

__device__ __forceinline__ bool haar_goes_left(const LkNodeCode *node, const uint32_t *sums,
                                               float norm)
{
    const float4 numbers = load16<float4>(&node->haar);
    const float weight[3] = {numbers.x, numbers.y, numbers.z};
    int4 at[3];
    for (int i = 0; i < 3; i++)
        at[i] = load16<int4>(node->offset + 4 * i);
    const int32_t third = numbers.z != 0 ? rect_sum(sums, at[2]) : 0;
    return lk_haar_combine(weight, rect_sum(sums, at[0]), rect_sum(sums, at[1]), third) * norm <
           numbers.w;
}

__device__ __forceinline__ bool lbp_goes_left(const LkNodeCode *node, const uint32_t *sums)
{
    uint32_t grid[16];
    for (int i = 0; i < 16; i += 4) {
        const int4 at = load16<int4>(node->offset + i);
        grid[i] = sums[at.x];
        grid[i + 1] = sums[at.y];
        grid[i + 2] = sums[at.z];
        grid[i + 3] = sums[at.w];
    }
    const unsigned code = lk_lbp_combine(grid);
    return __ldg(&node->subset[code / 32]) >> code % 32 & 1;
}

/* The votes of weak classifiers @first, @first + @every, and so on; @every is a power of 2. */
template <bool HAAR>
__device__ __forceinline__ int32_t stage_votes(const DeviceProgram &program,
                                               const LkStageCode &stage, const uint32_t *sums,
                                               float norm, int first, int every)
{
    int32_t votes = 0;
    if (HAAR) {
#pragma unroll 3
        for (int i = first; i < stage.n_stumps; i += every)
            votes += stump_votes(program.stumps + stage.first_stump + i, sums, norm);
    }
    /* The trees go to the threads that had the fewest stumps. */
    for (int i = (first - stage.n_stumps) & (every - 1); i < stage.n_roots; i += every) {
        int index = stage.first_root + i;
        do {
            const LkNodeCode *node = program.nodes + index;
            const int4 sides = load16<int4>(node->votes);
            const bool left = HAAR ? haar_goes_left(node, sums, norm) : lbp_goes_left(node, sums);
            votes += left ? sides.x : sides.y;
            index = left ? sides.z : sides.w;
        } while (index);
    }
    return votes;
}

__device__ __forceinline__ void report(const Scan &scan, const Tile &tile, int index, int32_t votes)
{
    const unsigned at = atomicAdd(&scan.counters->candidates, 1);
    if (at < scan.capacity)
        scan.candidates[at] = {tile.level, tile.windows.y + index / TILE_COLUMNS,
                               tile.windows.x + index % TILE_COLUMNS, votes};
}

/* The whole warp calls it. */
__device__ __forceinline__ void append(bool keep, int index, uint16_t *list, int *count)
{
    const unsigned kept = __ballot_sync(LK_FULL_WARP, keep), lane = threadIdx.x % 32;
    int start = 0;
    if (lane == 0 && kept)
        start = atomicAdd(count, __popc(kept));
    start = __shfl_sync(LK_FULL_WARP, start, 0);
    if (keep)
        list[start + __popc(kept & ((1u << lane) - 1))] = index;
}

/* A warp takes a row. Whether its first window is skipped depends on the tile to the left, so only
 * the windows that are skipped either way are dropped here; drop_skipped() drops the others. */
template <bool HAAR>
__device__ __forceinline__ void first_stage(const Scan &scan, const Tile &tile,
                                            const bool wanted[ROWS_PER_WARP], int *count)
{
    Survivors *survivors = (Survivors *)tile.memory;
    const DeviceProgram &program = scan.programs[tile.step - 1];
    const LkStageCode stage = program.stages[0];
    for (int i = 0; i < ROWS_PER_WARP; i++) {
        const int index = i * THREADS + threadIdx.x, row = index / TILE_COLUMNS;
        const float norm = !wanted[i] ? 0 : HAAR ? window_norm(scan, tile, index) : 1;
        const int32_t votes =
            norm != 0 ? stage.bias +
                            stage_votes<HAAR>(program, stage, window_sums(tile, index), norm, 0, 1)
                      : 0;
        const uint32_t rejects = __ballot_sync(LK_FULL_WARP, votes < 0);
        const uint64_t skipped = lk_skipped_windows(rejects, 0) & lk_skipped_windows(rejects, 1);
        const bool live = norm != 0 && votes >= 0 && !(skipped >> index % TILE_COLUMNS & 1);
        if (index % TILE_COLUMNS == 0 && row < tile.windows.height)
            tile.rejects[row * tile.rejects_stride] = rejects;
        survivors->norms[index] = norm;
        if (live && scan.n_stages == 1)
            report(scan, tile, index, votes);
        append(live, index, survivors->lists[1], count);
    }
}

/* Adds up the votes of the 2^@shift threads that share a window, for the first of them. Beyond a
 * warp, the whole block calls it. */
__device__ __forceinline__ int32_t add_shares(int32_t votes, int shift, int32_t warp_votes[WARPS])
{
    for (int distance = 1; distance < MIN(1 << shift, 32); distance *= 2)
        votes += __shfl_xor_sync(LK_FULL_WARP, votes, distance);
    if (shift <= 5)
        return votes;
    if (threadIdx.x % 32 == 0)
        warp_votes[threadIdx.x / 32] = votes;
    __syncthreads();
    for (int i = 1; threadIdx.x % (1 << shift) == 0 && i < 1 << (shift - 5); i++)
        votes += warp_votes[threadIdx.x / 32 + i];
    return votes;
}

template <bool HAAR>
__device__ __forceinline__ void later_stage(const Scan &scan, const Tile &tile, int number,
                                            const LkStageCode &stage, int n, int *count)
{
    Survivors *survivors = (Survivors *)tile.memory;
    const DeviceProgram &program = scan.programs[tile.step - 1];
    /* log2 of the threads that share a window: as many as there are, or as there is work for */
    const int spare = 31 - __clz(THREADS) - (32 - __clz(n - 1));
    const int shift = CLAMP(spare, 0, 32 - __clz(stage.n_stumps + stage.n_roots - 1));
    const int items = shift > 5 ? THREADS : n << shift;

    for (int item = threadIdx.x; (item & ~31) < items; item += THREADS) {
        const bool active = item >> shift < n;
        const int share = item & ((1 << shift) - 1);
        const int index = active ? survivors->lists[number % 2][item >> shift] : 0;
        const int32_t own = active ? stage_votes<HAAR>(program, stage, window_sums(tile, index),
                                                       survivors->norms[index], share, 1 << shift)
                                   : 0;
        const int32_t votes = stage.bias + add_shares(own, shift, survivors->warp_votes);
        const bool live = active && share == 0 && votes >= 0;
        if (live && number + 1 == scan.n_stages)
            report(scan, tile, index, votes);
        append(live, index, survivors->lists[(number + 1) % 2], count);
    }
}

/* Three counts take turns being read, filled and cleared, so a stage needs one barrier. */
template <bool HAAR>
__device__ __forceinline__ void run_stages(const Scan &scan, const Tile &tile,
                                           const bool wanted[ROWS_PER_WARP], int counts[3])
{
    first_stage<HAAR>(scan, tile, wanted, &counts[1]);
    for (int number = 1; number < scan.n_stages; number++) {
        const LkStageCode stage = scan.programs[tile.step - 1].stages[number];
        __syncthreads();
        const int n = counts[number % 3];
        if (!n)
            return;
        if (threadIdx.x == 0)
            counts[(number + 2) % 3] = 0;
        later_stage<HAAR>(scan, tile, number, stage, n, &counts[(number + 1) % 3]);
    }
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

template <bool HAAR>
__device__ __forceinline__ void scan_tile(const Scan &scan, int index, char *memory)
{
    __shared__ DeviceLevel level;
    __shared__ int number, counts[3];
    for (int i = threadIdx.x; i < scan.n_levels; i += THREADS)
        if (index >= scan.levels[i].first_tile && index < scan.levels[i].end_tile) {
            level = scan.levels[i];
            number = i;
            counts[0] = counts[1] = counts[2] = 0;
        }
    __syncthreads();

    const Tile tile = place_tile(scan, level, number, index, memory);
    bool wanted[ROWS_PER_WARP], any = false;
    for (int i = 0; i < ROWS_PER_WARP; i++)
        any |= wanted[i] = is_wanted(scan, level.level, tile.windows.x + threadIdx.x % 32,
                                     tile.windows.y + i * WARPS + threadIdx.x / 32);
    if (!__syncthreads_or(any)) {
        if (threadIdx.x < tile.windows.height)
            tile.rejects[threadIdx.x * tile.rejects_stride] = 0;
        return;
    }

    unsigned cycles = 0;
    add_cycles(scan, -1, &cycles);
    resize(scan, level, tile);
    add_cycles(scan, 0, &cycles);
    integrate(scan, tile);
    add_cycles(scan, 1, &cycles);
    run_stages<HAAR>(scan, tile, wanted, counts);
    add_cycles(scan, 2, &cycles);
}

/* The small levels go first: their tiles are the likeliest to run every stage. */
template <bool HAAR>
__global__ void __launch_bounds__(THREADS, BLOCKS_AT_ONCE)
    scan_in_shared(const __grid_constant__ Scan scan)
{
    extern __shared__ uint4 memory[];
    scan_tile<HAAR>(scan, scan.n_tiles - 1 - blockIdx.x, (char *)memory);
}

template <bool HAAR>
__global__ void __launch_bounds__(THREADS) scan_in_spill(const __grid_constant__ Scan scan)
{
    for (int index = blockIdx.x; index < scan.n_tiles; index += gridDim.x) {
        scan_tile<HAAR>(scan, index, scan.spill + (size_t)blockIdx.x * scan.block.size);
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

/* One block: hands the windows that were not skipped to the host. */
__global__ void drop_skipped(const __grid_constant__ Scan scan)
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

} // namespace

BlockLayout lk_scan_block_layout(const LkCascade *cascade, const LkProgramLayout &widest)
{
    const int width = (TILE_COLUMNS - 1) * 2 + cascade->width;
    const int height = (TILE_ROWS - 1) * 2 + cascade->height;
    const bool haar = cascade->kind == LK_CASCADE_HAAR;
    BlockLayout block = {};
    block.pixels = (width + height) * sizeof(PackedTap);
    block.pixel_stride = (lk_div_up(width, 4) | 1) * 4;
    block.squares = MAX(block.pixels + block.pixel_stride * height, (int)sizeof(Survivors));
    block.sums = block.squares + (haar ? SQUARES_STRIDE * (height + 1) * sizeof(uint32_t) : 0);
    block.size =
        lk_round_up(block.sums + widest.integral.stride * (height + 1) * sizeof(uint32_t), 16);
    return block;
}

bool lk_scan_fits_shared_memory(int size)
{
    constexpr int STATIC_SIZE = 256;
    int device = 0, most = 0;
    cudaGetDevice(&device);
    cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
    most -= STATIC_SIZE;
    const auto limit = cudaFuncAttributeMaxDynamicSharedMemorySize;
    return size <= most && cudaFuncSetAttribute(scan_in_shared<true>, limit, most) == cudaSuccess &&
           cudaFuncSetAttribute(scan_in_shared<false>, limit, most) == cudaSuccess;
}

void lk_scan_launch(const Scan &scan, int spill_blocks, cudaStream_t stream)
{
    if (scan.spill)
        (scan.haar ? scan_in_spill<true>
                   : scan_in_spill<false>)<<<spill_blocks, THREADS, 0, stream>>>(scan);
    else
        (scan.haar
             ? scan_in_shared<true>
             : scan_in_shared<false>)<<<scan.n_tiles, THREADS, scan.block.size, stream>>>(scan);
    drop_skipped<<<1, THREADS, 0, stream>>>(scan);
}
