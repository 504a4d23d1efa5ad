/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a block runs the stages on its tile. The work is bound by loads from shared memory.
 *
 * Each row of the tile has one window whose sums start in each bank, and a lane owns those of one
 * bank. While survivors are many, lanes try the same weak classifier on windows of their own, so no
 * load meets a bank conflict. Once they are fewer, they are listed and threads share each one's
 * stage. The last few are each taken through all the remaining stages by one warp, with no barrier.
 */
#pragma once

#include "cascade/tile_cuda.cuh"
#include "cascade/votes_cuda.cuh"

constexpr int ROWS_PER_WARP = TILE_ROWS / WARPS;
constexpr int TILE_WINDOWS = TILE_COLUMNS * TILE_ROWS;
/* The survivors of a stage are listed if it started with no more than this. */
constexpr int MOST_LISTED = 256;
/* Listed windows meet so many conflicts that this many cost as much as a turn of all the lanes. */
constexpr int LISTED_PER_TURN = 14;
/* Warps go their own ways once no more than this are left. */
constexpr int MOST_FOLLOWED = 16;
/* A tile's work is counted in weak classifiers, up to a limit. A stage costs some more, and a warp
 * on its own takes longer over one than the block. */
constexpr int STAGE_WORK = 1024, WARP_WORK = 16, MOST_WORK = 1 << 20;

/* Takes the place of the taps and pixels once those are integrated. A window's place is
 * row * TILE_COLUMNS + the lane that owns it. */
struct Survivors {
    float norms[TILE_WINDOWS];
    int32_t votes[TILE_WINDOWS]; /* 0 between stages */
    uint16_t list[MOST_LISTED];  /* places */
    int listed;
    int slowest; /* the work of a warp on its own */
};

__device__ __forceinline__ Survivors *survivors_of(const Tile &tile)
{
    return (Survivors *)tile.memory;
}

/* From one row of windows to the next, in the integral. */
__device__ __forceinline__ int row_pitch(const Tile &tile)
{
    return tile.step * tile.layout.integral.stride;
}

__device__ __forceinline__ int column_of(const Tile &tile, int row, int owner)
{
    return (owner - row * row_pitch(tile)) & 31;
}

__device__ __forceinline__ const uint32_t *window_sums(const Tile &tile, int row, int column)
{
    return tile.sums + row * row_pitch(tile) + column;
}

/* In the steps between votes, a warp takes adjacent rows from this one. */
__device__ __forceinline__ int first_row()
{
    return threadIdx.x / 32 * ROWS_PER_WARP;
}

__device__ __forceinline__ float window_norm(const Scan &scan, const Tile &tile, int row,
                                             int column)
{
    const LkRect rect = lk_haar_norm_rect(scan.window_width, scan.window_height);
    const uint32_t *sums = window_sums(tile, row, column);
    const uint32_t *squares = tile.squares + column + (row * tile.step + rect.y) * SQUARES_STRIDE;
    uint32_t corner[4];
    for (int i = 0; i < 4; i++) {
        const LkPoint point = lk_haar_corner(rect, false, i);
        corner[i] = sums[lk_integral_offset(tile.layout.integral, point.x, point.y)];
    }
    const uint32_t sum = corner[0] - corner[1] - corner[2] + corner[3];
    const int area = rect.width * rect.height;
    const double variance =
        (double)area * (squares[rect.height * SQUARES_STRIDE] - squares[0]) - (double)sum * sum;
    /* Many rows are flat by a margin all along, and are spared the root. */
    const double flat = (LK_HAAR_FLAT_DEVIATION - 0.01) * area;
    return variance < flat * flat ? 0 : lk_haar_norm_of_variance(variance, area);
}

/* Makes those of the @wanted rows live that are not flat. */
template <Kind KIND>
__device__ __forceinline__ void admit(const Scan &scan, const Tile &tile, uint32_t wanted,
                                      uint32_t *live)
{
    const int lane = threadIdx.x % 32;
    for (uint32_t rest = wanted; rest; rest &= rest - 1) {
        const int row = __ffs(rest) - 1;
        survivors_of(tile)->votes[row * TILE_COLUMNS + lane] = 0;
        if (KIND == Kind::LBP)
            continue;
        const float norm = window_norm(scan, tile, row, column_of(tile, row, lane));
        survivors_of(tile)->norms[row * TILE_COLUMNS + lane] = norm;
        wanted ^= (uint32_t)(norm == 0) << row;
    }
    atomicOr(&live[lane], wanted);
}

/* What a thread does of a stage: the windows at @places, of which those below 0 are none, and one
 * of @shares of the weak classifiers. */
struct Portion {
    int places[4];
    int share, shares;
};

/* A warp takes four of each lane's @rows, of which a lane has @most at most. */
__device__ __forceinline__ Portion portion_by_bank(uint32_t rows, int most)
{
    static_assert(4 * WARPS >= TILE_ROWS && WARPS == 8, "the warps are halved up to three times");
    const int warp = threadIdx.x / 32, halvings = (most <= 16) + (most <= 8) + (most <= 4);
    Portion portion = {{}, warp & ((1 << halvings) - 1), 1 << halvings};
#pragma unroll 1
    for (int skip = warp >> halvings; skip; skip--)
        for (int w = 0; w < 4; w++)
            rows &= rows - 1;
    for (int w = 0; w < 4; w++, rows &= rows - 1)
        portion.places[w] = (__ffs(rows) - 1) * TILE_COLUMNS + threadIdx.x % 32;
    return portion;
}

/* The @n windows of @list make pairs, and the threads of a pair share out the stage. */
__device__ __forceinline__ Portion portion_of_list(const uint16_t *list, int n)
{
    const int pairs = (n + 1) / 2, shares = quotient(THREADS, pairs);
    const int share = quotient(threadIdx.x, pairs), pair = threadIdx.x - share * pairs;
    return {{share < shares ? list[pair] : -1,
             share < shares && pair + pairs < n ? list[pair + pairs] : -1, -1, -1},
            share,
            shares};
}

template <Kind KIND, int N>
__device__ __forceinline__ void load_window(const Tile &tile, unsigned place, int w,
                                            Windows<N> &windows)
{
    const int row = place / TILE_COLUMNS;
    windows.sums[w] = window_sums(tile, row, column_of(tile, row, place));
    windows.norms[w] = KIND == Kind::LBP ? 1 : survivors_of(tile)->norms[place];
    windows.votes[w] = 0;
}

/* In place of a window that is none, a thread tries one of its own bank. */
template <Kind KIND, int N>
__device__ __forceinline__ void vote(const Tile &tile, const DeviceProgram &program,
                                     const DeviceStage &stage, const Portion &portion)
{
    Windows<N> windows;
#pragma unroll
    for (int w = 0; w < N; w++)
        load_window<KIND>(tile, portion.places[w] < 0 ? threadIdx.x % 32 : portion.places[w], w,
                          windows);
    add_votes<KIND>(program, stage, portion.share, portion.shares, windows);
#pragma unroll
    for (int w = 0; w < N; w++)
        if (portion.places[w] >= 0)
            atomicAdd(&survivors_of(tile)->votes[portion.places[w]], windows.votes[w]);
}

__device__ __forceinline__ void report(const Scan &scan, const Tile &tile, int place, int32_t votes)
{
    const int row = place / TILE_COLUMNS;
    const unsigned at = atomicAdd(&scan.counters->candidates, 1);
    if (at < scan.capacity)
        scan.candidates[at] = {tile.level, tile.windows.y + row,
                               tile.windows.x + column_of(tile, row, place), votes};
}

/* Notes the first stage's rejects in @row, and returns whether this lane's window is skipped.
 * Whether a row's first window is depends on the tile to the left, so only those that are skipped
 * either way are dropped here; drop_skipped() drops the others. The whole warp calls it. */
__device__ __forceinline__ bool note_rejects(const Tile &tile, int row, bool rejected)
{
    const uint32_t by_lane = __ballot_sync(LK_FULL_WARP, rejected);
    const uint32_t rejects = __funnelshift_r(by_lane, by_lane, row * row_pitch(tile));
    if (threadIdx.x % 32 == 0)
        tile.rejects[row * tile.rejects_stride] = rejects;
    const uint32_t skipped = lk_skipped_windows(rejects, 0) & lk_skipped_windows(rejects, 1);
    return skipped >> column_of(tile, row, threadIdx.x) & 1;
}

__device__ __forceinline__ uint32_t warp_or(uint32_t bits)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_or_sync(LK_FULL_WARP, bits);
#else
    for (int distance = 1; distance < 32; distance *= 2)
        bits |= __shfl_xor_sync(LK_FULL_WARP, bits, distance);
    return bits;
#endif
}

__device__ __forceinline__ int warp_max(int value)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_max_sync(LK_FULL_WARP, value);
#else
    for (int distance = 1; distance < 32; distance *= 2)
        value = max(value, __shfl_xor_sync(LK_FULL_WARP, value, distance));
    return value;
#endif
}

/* Returns those of this lane's live @rows, among the warp's, that stage @number drops. */
__device__ __forceinline__ uint32_t judge(const Scan &scan, const Tile &tile, int number,
                                          int32_t bias, uint32_t rows, bool make_list)
{
    Survivors *survivors = survivors_of(tile);
    uint32_t dropped = 0;
    for (uint32_t rest = warp_or(rows) & ((1u << ROWS_PER_WARP) - 1) << first_row(); rest;
         rest &= rest - 1) {
        const int row = __ffs(rest) - 1, place = row * TILE_COLUMNS + threadIdx.x % 32;
        const bool tried = rows >> row & 1;
        const int32_t votes = tried ? bias + atomicExch(&survivors->votes[place], 0) : 0;
        const bool skipped = !number && note_rejects(tile, row, votes < 0);
        const bool live = tried && votes >= 0 && !skipped;
        dropped |= (uint32_t)!live << row;
        if (live && number + 1 == scan.n_stages)
            report(scan, tile, place, votes);
        else if (live && make_list)
            survivors->list[atomicAdd(&survivors->listed, 1)] = place;
    }
    return dropped;
}

/* Takes the window at @place from stage @number on, with a lane for each weak classifier. Returns
 * how many were tried. */
template <Kind KIND>
__device__ __forceinline__ int follow(const Scan &scan, const Tile &tile,
                                      const DeviceProgram &program, int number, int place)
{
    Windows<1> window;
    load_window<KIND>(tile, place, 0, window);
    int tried = 0;
#pragma unroll 1
    for (;;) {
        const DeviceStage stage = program.stages[number];
        const bool is_last = ++number == scan.n_stages;
        window.votes[0] = 0;
        add_votes<KIND>(program, stage, threadIdx.x % 32, 32, window);
        const int32_t votes = stage.bias + lk_warp_sum(window.votes[0]);
        tried += stage.n_stumps + stage.n_roots;
        if (votes >= 0 && is_last && threadIdx.x % 32 == 0)
            report(scan, tile, place, votes);
        if (votes < 0 || is_last)
            return tried;
    }
}

/* Warps take the listed windows until there are none. Returns the work of the slowest. */
template <Kind KIND>
__device__ __forceinline__ int follow_listed(const Scan &scan, const Tile &tile,
                                             const DeviceProgram &program, int number)
{
    Survivors *survivors = survivors_of(tile);
    const bool leads = threadIdx.x % 32 == 0;
    int tried = 0;
    for (;;) {
        const int left = __shfl_sync(LK_FULL_WARP, leads ? atomicSub(&survivors->listed, 1) : 0, 0);
        if (left <= 0)
            break;
        tried += follow<KIND>(scan, tile, program, number, survivors->list[left - 1]);
    }
    if (leads)
        atomicMax(&survivors->slowest, MIN(tried, MOST_WORK) * WARP_WORK);
    __syncthreads();
    return survivors->slowest;
}

/* @live has a word for each lane, with a bit for each row where its window is live, and starts as
 * 0. Returns the work done. */
template <Kind KIND>
__device__ __forceinline__ int run_stages(const Scan &scan, const Tile &tile, uint32_t wanted,
                                          uint32_t *live)
{
    Survivors *survivors = survivors_of(tile);
    const DeviceProgram program = scan.programs[tile.step - 1];
    admit<KIND>(scan, tile, wanted, live);
    int work = 0;
    bool has_list = false;
#pragma unroll 1
    for (int number = 0; number < scan.n_stages; number++) {
        const DeviceStage stage = program.stages[number];
        __syncthreads();
        const uint32_t rows = live[threadIdx.x % 32];
        const int n = lk_warp_sum(__popc(rows)), most = warp_max(__popc(rows));
        if (!n)
            break;
        if (has_list && n <= MOST_FOLLOWED)
            return work + follow_listed<KIND>(scan, tile, program, number);
        const int classifiers = stage.n_stumps + stage.n_roots;
        work = MIN(work + STAGE_WORK + n * classifiers, MOST_WORK);
        if (!threadIdx.x)
            survivors->listed = survivors->slowest = 0;

        const bool by_bank = !has_list || n > LISTED_PER_TURN * ((most + 1) & ~1);
        const Portion portion =
            by_bank ? portion_by_bank(rows, most) : portion_of_list(survivors->list, n);
        const bool takes_four = __any_sync(LK_FULL_WARP, portion.places[2] >= 0);
        if (portion.places[0] >= 0 && portion.share < classifiers) {
            if (takes_four)
                vote<KIND, 4>(tile, program, stage, portion);
            else
                vote<KIND, 2>(tile, program, stage, portion);
        }
        __syncthreads();
        has_list = n <= MOST_LISTED;
        if (const uint32_t dropped = judge(scan, tile, number, stage.bias, rows, has_list))
            atomicAnd(&live[threadIdx.x % 32], ~dropped);
    }
    return work;
}
