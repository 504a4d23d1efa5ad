/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One launch scans the whole pyramid. A block takes a tile: it resizes the pixels, integrates them
 * and runs every stage, all in shared memory, so no level ever exists in device memory. Survivors
 * are compacted after each stage, and the fewer they are, the more threads share each one's stage.
 */
#include "cascade/tile_cuda.cuh"
#include "cascade/votes_cuda.cuh"

namespace
{

constexpr int BLOCKS_AT_ONCE = 4;
/* Up to so many survivors, a thread takes two of them at a time rather than four. */
constexpr int FEW_WINDOWS = 96;
/* Tiles are ranked by their work, in steps of so many weak classifiers. A stage costs some more. */
constexpr int RANKS = 32, RANK_STEP = 3072, STAGE_WORK = 1024;
constexpr int ROWS_PER_WARP = TILE_ROWS / WARPS;
constexpr int TILE_WINDOWS = TILE_COLUMNS * TILE_ROWS;

/* Takes the place of the taps and pixels once those are integrated. A window's index is
 * row * TILE_COLUMNS + column. */
struct Survivors {
    float norms[TILE_WINDOWS];
    uint16_t lists[2][TILE_WINDOWS];
    int32_t votes[TILE_WINDOWS]; /* by place in the list; 0 between stages */
};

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

/* In the first stage a warp takes adjacent rows, and a thread a column of them. */
__device__ __forceinline__ int first_window(int i)
{
    return (threadIdx.x / 32 * ROWS_PER_WARP + i) * TILE_COLUMNS + threadIdx.x % 32;
}

/* Whether a row's first window is skipped depends on the tile to the left, so only
 * the windows that are skipped either way are dropped here; drop_skipped() drops the others. */
template <bool HAAR>
__device__ __forceinline__ void first_stage(const Scan &scan, const Tile &tile,
                                            const bool wanted[ROWS_PER_WARP], int *count)
{
    Survivors *survivors = (Survivors *)tile.memory;
    const DeviceProgram &program = scan.programs[tile.step - 1];
    const LkStageCode stage = program.stages[0];
    Windows<ROWS_PER_WARP> windows;
    bool any = false;
#pragma unroll
    for (int i = 0; i < ROWS_PER_WARP; i++) {
        windows.sums[i] = window_sums(tile, first_window(i));
        windows.norms[i] = !wanted[i] ? 0 : HAAR ? window_norm(scan, tile, first_window(i)) : 1;
        windows.votes[i] = stage.bias;
        any |= windows.norms[i] != 0;
    }
    if (any)
        add_votes<HAAR>(program, stage, 0, 1, windows);
#pragma unroll
    for (int i = 0; i < ROWS_PER_WARP; i++) {
        const int index = first_window(i), row = index / TILE_COLUMNS;
        const float norm = windows.norms[i];
        const int32_t votes = norm != 0 ? windows.votes[i] : 0;
        const uint32_t rejects = __ballot_sync(LK_FULL_WARP, votes < 0);
        const uint64_t skipped = lk_skipped_windows(rejects, 0) & lk_skipped_windows(rejects, 1);
        const bool live = norm != 0 && votes >= 0 && !(skipped >> index % TILE_COLUMNS & 1);
        if (index % TILE_COLUMNS == 0 && row < tile.windows.height)
            tile.rejects[row * tile.rejects_stride] = rejects;
        survivors->norms[index] = norm;
        survivors->votes[index] = 0;
        if (live && scan.n_stages == 1)
            report(scan, tile, index, votes);
        append(live, index, survivors->lists[1], count);
    }
}

/* The @n windows of @list make groups of N, and the threads of a group share out the stage. */
template <bool HAAR, int N>
__device__ __forceinline__ void vote(const Scan &scan, const Tile &tile, const LkStageCode &stage,
                                     const uint16_t *list, int n)
{
    Survivors *survivors = (Survivors *)tile.memory;
    const int groups = lk_div_up(n, N), shares = quotient(THREADS, groups);
    const int share = quotient(threadIdx.x, groups), group = threadIdx.x - share * groups;
    if (share >= MIN(shares, stage.n_stumps + stage.n_roots))
        return;
    Windows<N> windows;
#pragma unroll
    for (int w = 0; w < N; w++) {
        const int index = list[MIN(group + w * groups, n - 1)];
        windows.sums[w] = window_sums(tile, index);
        windows.norms[w] = survivors->norms[index];
        windows.votes[w] = 0;
    }
    add_votes<HAAR>(scan.programs[tile.step - 1], stage, share, shares, windows);
#pragma unroll
    for (int w = 0; w < N; w++)
        if (group + w * groups < n && windows.votes[w])
            atomicAdd(&survivors->votes[group + w * groups], windows.votes[w]);
}

template <bool HAAR>
__device__ __forceinline__ void later_stage(const Scan &scan, const Tile &tile, int number,
                                            const LkStageCode &stage, int n, int *count)
{
    Survivors *survivors = (Survivors *)tile.memory;
    const uint16_t *list = survivors->lists[number % 2];
    if (n > FEW_WINDOWS)
        vote<HAAR, ROWS_PER_WARP>(scan, tile, stage, list, n);
    else
        vote<HAAR, 2>(scan, tile, stage, list, n);
    __syncthreads();

    for (int place = threadIdx.x; (place & ~31) < n; place += THREADS) {
        const int32_t votes = stage.bias + survivors->votes[place];
        const bool live = place < n && votes >= 0;
        survivors->votes[place] = 0;
        if (live && number + 1 == scan.n_stages)
            report(scan, tile, list[place], votes);
        append(live, list[place], survivors->lists[(number + 1) % 2], count);
    }
}

/* Returns the work done. Three counts take turns being read, filled and cleared. */
template <bool HAAR>
__device__ __forceinline__ int run_stages(const Scan &scan, const Tile &tile,
                                          const bool wanted[ROWS_PER_WARP], int counts[3])
{
    first_stage<HAAR>(scan, tile, wanted, &counts[1]);
    int work = 0;
    for (int number = 1; number < scan.n_stages; number++) {
        const LkStageCode stage = scan.programs[tile.step - 1].stages[number];
        __syncthreads();
        const int n = counts[number % 3];
        if (!n)
            break;
        work = MIN(work + STAGE_WORK + n * (stage.n_stumps + stage.n_roots), RANKS * RANK_STEP);
        if (threadIdx.x == 0)
            counts[(number + 2) % 3] = 0;
        later_stage<HAAR>(scan, tile, number, stage, n, &counts[(number + 1) % 3]);
    }
    return work;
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
                                     tile.windows.y + first_window(i) / TILE_COLUMNS);
    if (!__syncthreads_or(any)) {
        if (threadIdx.x < tile.windows.height)
            tile.rejects[threadIdx.x * tile.rejects_stride] = 0;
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
    const int work = run_stages<HAAR>(scan, tile, wanted, counts);
    if (threadIdx.x == 0)
        scan.ranks[index] = MAX(RANKS - 1 - work / RANK_STEP, 0);
    add_cycles(scan, 2, &cycles);
}

/* A slow tile that starts late leaves the GPU idle, so those that were slow in the last picture go
 * first; or else the small levels, which are the likeliest to run every stage. */
template <bool HAAR>
__global__ void __launch_bounds__(THREADS, BLOCKS_AT_ONCE)
    scan_in_shared(const __grid_constant__ Scan scan)
{
    extern __shared__ uint4 memory[];
    scan_tile<HAAR>(scan, scan.ordered ? scan.order[blockIdx.x] : scan.n_tiles - 1 - blockIdx.x,
                    (char *)memory);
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
    finish_scan<<<2, 1024, 0, stream>>>(scan);
}
