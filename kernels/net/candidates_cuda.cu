/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Decoding and greedy suppression on the GPU. Only the boxes that are kept reach the host. */
#include "core/cuda.cuh"
#include "net/candidates.h"

namespace
{

constexpr int DECODE_THREADS = 128;
constexpr int THREADS = 1024;
constexpr int SHARED_KEYS = 2048;

/* Keys in descending order are candidates in the order of lk_candidate_precedes(), since scores
 * are positive. */
using Key = unsigned long long;

__device__ Key key_of(const LkCandidate &candidate)
{
    return (Key)__float_as_uint(candidate.score) << 32 | (uint32_t)~candidate.cell;
}

__device__ int cell_of(Key key)
{
    return ~(uint32_t)key;
}

struct Selection {
    int count;
    LkCandidate kept[LK_MAX_DETECTIONS];
};

struct Work {
    int *n_keys;             /* 0 between runs */
    Key *keys;               /* with room for a power of two */
    LkCandidate *candidates; /* by cell */
    Selection *selection;    /* on the host */
};

__global__ void decode_cells(const __grid_constant__ LkDecodeParams params, int n_cells, Work work)
{
    const int cell = blockIdx.x * DECODE_THREADS + threadIdx.x;
    LkCandidate candidate = {};
    if (cell >= n_cells || !lk_decode_cell(&params, cell, &candidate))
        return;
    work.candidates[cell] = candidate;
    work.keys[atomicAdd(work.n_keys, 1)] = key_of(candidate);
}

/* A bitonic sort of @from into @keys, which may be the same. */
__device__ void sort_keys(const Key *from, int count, Key *keys)
{
    int size = 1;
    while (size < count)
        size *= 2;
    for (int i = threadIdx.x; i < size; i += THREADS)
        keys[i] = i < count ? from[i] : 0;
    __syncthreads();
    for (int run = 2; run <= size; run *= 2)
        for (int distance = run / 2; distance; distance /= 2) {
            for (int pair = threadIdx.x; pair < size / 2; pair += THREADS) {
                const int i = 2 * pair - (pair & (distance - 1));
                const Key a = keys[i], b = keys[i + distance];
                if ((a < b) == !(i & run)) {
                    keys[i] = b;
                    keys[i + distance] = a;
                }
            }
            __syncthreads();
        }
}

struct Suppression {
    const LkCandidate *candidates;
    double max_overlap;
    int *kept; /* cells, in shared memory */

    /* Whether @candidate gets past those kept from @first to before @end. */
    __device__ bool survives(const LkCandidate &candidate, int first, int end) const
    {
        for (int i = first; i < end; i++)
            if (lk_candidate_suppresses(&candidates[kept[i]], &candidate, max_overlap))
                return false;
        return true;
    }

    /* Settles a warp's 32 candidates among themselves. Returns the new number kept. */
    __device__ int settle(const LkCandidate &candidate, bool alive, int n_kept) const
    {
        const int lane = threadIdx.x % 32;
        for (unsigned left;
             n_kept < LK_MAX_DETECTIONS && (left = __ballot_sync(LK_FULL_WARP, alive)); n_kept++) {
            const int best = __ffs(left) - 1;
            const int cell = __shfl_sync(LK_FULL_WARP, candidate.cell, best);
            if (lane == best)
                kept[n_kept] = cell;
            alive = alive && lane != best &&
                    !lk_candidate_suppresses(&candidates[cell], &candidate, max_overlap);
        }
        return n_kept;
    }

    /* Takes up to THREADS sorted keys, one for each thread. The warps have their turns in order,
     * and after each, those behind it test what it has kept. Returns the new number kept. */
    __device__ int take(const Key *keys, int count, int n_kept) const
    {
        __shared__ int totals[THREADS / 32];
        const int warp = threadIdx.x / 32;
        const LkCandidate candidate = candidates[cell_of(keys[min((int)threadIdx.x, count - 1)])];
        bool alive = (int)threadIdx.x < count && survives(candidate, 0, n_kept);
        for (int turn = 0; turn * 32 < count; turn++) {
            if (warp == turn) {
                const int total = settle(candidate, alive, n_kept);
                if (threadIdx.x % 32 == 0)
                    totals[turn] = total;
            }
            __syncthreads();
            alive = alive && warp > turn && survives(candidate, n_kept, totals[turn]);
            n_kept = totals[turn];
        }
        return n_kept;
    }
};

__global__ void __launch_bounds__(THREADS) suppress_candidates(Work work, double max_overlap)
{
    __shared__ Key shared_keys[SHARED_KEYS];
    __shared__ int kept[LK_MAX_DETECTIONS];
    const int n_keys = *work.n_keys, count = min(n_keys, LK_MAX_CANDIDATES);
    Key *keys = n_keys <= SHARED_KEYS ? shared_keys : work.keys;
    sort_keys(work.keys, n_keys, keys);

    const Suppression suppression = {work.candidates, max_overlap, kept};
    int n_kept = 0;
    for (int first = 0; first < count && n_kept < LK_MAX_DETECTIONS; first += THREADS)
        n_kept = suppression.take(keys + first, min(count - first, THREADS), n_kept);

    constexpr int WORDS = sizeof(LkCandidate) / sizeof(int);
    for (int i = threadIdx.x; i < n_kept * WORDS; i += THREADS)
        ((int *)work.selection->kept)[i] = ((int *)&work.candidates[kept[i / WORDS]])[i % WORDS];
    if (threadIdx.x == 0) {
        work.selection->count = n_kept;
        *work.n_keys = 0;
    }
}

struct State {
    LkCuda *cuda;
    LkCudaBuffer n_keys, keys, candidates, selection;
    bool zeroed; /* n_keys */
};

void *open_cuda(const LkBackend *backend)
{
    State *state = g_new0(State, 1);
    state->cuda = backend->cuda;
    return state;
}

void close_cuda(void *data)
{
    State *state = (State *)data;
    lk_cuda_release(state->cuda, &state->n_keys);
    lk_cuda_release(state->cuda, &state->keys);
    lk_cuda_release(state->cuda, &state->candidates);
    lk_cuda_release(state->cuda, &state->selection);
    g_free(state);
}

bool reserve(State *state, size_t n_cells, GError **error)
{
    LkCuda *cuda = state->cuda;
    return lk_cuda_reserve(cuda, &state->n_keys, sizeof(int), error) &&
           lk_cuda_reserve(cuda, &state->keys, 2 * n_cells * sizeof(Key), error) &&
           lk_cuda_reserve(cuda, &state->candidates, n_cells * sizeof(LkCandidate), error) &&
           lk_cuda_reserve_pinned(cuda, &state->selection, sizeof(Selection), error);
}

bool select_cuda(void *data, const LkDecodeParams *params, GArray *kept, GError **error)
{
    State *state = (State *)data;
    LkCudaScope scope(state->cuda);
    cudaStream_t stream = lk_cuda_stream(state->cuda);
    const int n_cells = lk_decode_n_cells(params);
    if (!reserve(state, n_cells, error))
        return false;
    const Work work = {(int *)state->n_keys.data, (Key *)state->keys.data,
                       (LkCandidate *)state->candidates.data, (Selection *)state->selection.data};
    if (!state->zeroed)
        cudaMemsetAsync(work.n_keys, 0, sizeof(int), stream);
    decode_cells<<<n_cells / DECODE_THREADS + 1, DECODE_THREADS, 0, stream>>>(*params, n_cells,
                                                                              work);
    suppress_candidates<<<1, THREADS, 0, stream>>>(work, params->max_overlap);
    state->zeroed = lk_cuda_wait(state->cuda, error);
    if (!state->zeroed)
        return false;
    g_array_set_size(kept, 0);
    g_array_append_vals(kept, work.selection->kept, work.selection->count);
    return true;
}

} // namespace

void lk_candidate_ops_init_cuda(LkCandidateOps *ops)
{
    *ops = {open_cuda, close_cuda, select_cuda};
}
