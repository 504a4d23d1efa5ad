/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Union-find over the runs of ones inside each 32-bit word, with a thread for each word. Runs start
 * at least two pixels apart, so half the index of a run's first pixel is its id. A link only
 * decreases, and stays within its tree, so threads can compress paths while others unite trees. */
#include "core/cuda.cuh"
#include "mask/ops.h"

namespace
{

const int BLOCK = 256;
const int RUNS_PER_WORD = 16;
const int BAND = 32;
const unsigned FIRST_CAPACITY = 4096;

struct alignas(16) Sums {
    int left, top, right, bottom;
    unsigned area;
    unsigned long long x, y;
};

struct Counts {
    unsigned roots, listed;
};

/* The head of the results, in pinned memory; the blobs follow. */
struct alignas(LkBlob) Found {
    Counts counts;
};

struct Forest {
    const unsigned *words;
    int stride, n_words;
    int *links; /* a run's parent; at a root, itself and later ~(its index in sums) */
    Counts *counts;
    Sums *sums;
    unsigned capacity;
};

/* The lowest run of ones in @word, which is not 0. */
__device__ unsigned lowest_run(unsigned word)
{
    return word & ~(word + (word & -word));
}

/* The id of the run that holds @bit of @word, which is at @index. */
__device__ int run_at(int index, unsigned word, int bit)
{
    const int start = 32 - __clz(~word & ((1u << bit) - 1));
    return index * RUNS_PER_WORD + start / 2;
}

template <typename Visit> __device__ void for_each_run(const Forest &forest, Visit visit)
{
    const int index = blockIdx.x * BLOCK + threadIdx.x;
    for (unsigned rest = index < forest.n_words ? forest.words[index] : 0; rest;) {
        const unsigned run = lowest_run(rest);
        visit(index, run, index * RUNS_PER_WORD + (__ffs(run) - 1) / 2);
        rest ^= run;
    }
}

__device__ int find_root(int *links, int id)
{
    for (;;) {
        const int parent = __ldcg(links + id);
        if (parent == id || parent < 0)
            return id;
        const int grandparent = __ldcg(links + parent);
        if (grandparent == parent || grandparent < 0)
            return parent;
        atomicMin(links + id, grandparent);
        id = grandparent;
    }
}

__device__ void join(int *links, int a, int b)
{
    if (__ldcg(links + a) == __ldcg(links + b))
        return;
    for (;;) {
        a = find_root(links, a);
        b = find_root(links, b);
        const int low = min(a, b), high = max(a, b);
        if (low == high || atomicCAS(links + high, high, low) == high)
            return;
    }
}

/* The id of a run that @run is joined to through its column of words, as far up as the top of the
 * band that holds the row above it. Starting from these, a tall blob's tree is shallow. */
__device__ int climb(const Forest &forest, int index, unsigned run)
{
    const int y = index / forest.stride, rows = y ? (y - 1) % BAND + 1 : 0;
    unsigned above[BAND];
#pragma unroll
    for (int i = 0; i < BAND; i++)
        above[i] = i < rows ? __ldg(&forest.words[index - (i + 1) * forest.stride]) : 0;
    unsigned word = forest.words[index];
#pragma unroll
    for (int i = 0; i < BAND; i++) {
        if (!(above[i] & run))
            break;
        word = above[i];
        run = lowest_run(word & run);
        index -= forest.stride;
    }
    return run_at(index, word, __ffs(run) - 1);
}

__global__ void init_links(Forest forest)
{
    if (!blockIdx.x && !threadIdx.x)
        *forest.counts = {};
    for_each_run(forest, [&](int index, unsigned run, int id) {
        forest.links[id] = climb(forest, index, run);
    });
}

/* Joins run @id to the runs of the word at @index that have a bit in @reach. */
__device__ void join_word(const Forest &forest, int id, int index, unsigned reach)
{
    const unsigned word = forest.words[index];
    for (unsigned rest = word & reach; rest; rest ^= lowest_run(rest))
        join(forest.links, id, run_at(index, word, __ffs(rest) - 1));
}

/* Joins between words are left out where the pixels around them make them anyway, so along the side
 * of a word only the top of each contact is joined. */
__global__ void join_neighbours(Forest forest)
{
    for_each_run(forest, [&](int index, unsigned run, int id) {
        const int column = index % forest.stride, above = index - forest.stride;
        const bool at_left = run & 1 && column, at_right = run >> 31 && column + 1 < forest.stride;
        const unsigned *words = forest.words;
        const unsigned up = above >= 0 ? words[above] : 0;
        const bool left = at_left && words[index - 1] >> 31;
        const bool right = at_right && words[index + 1] & 1;
        const bool up_left = at_left && above >= 0 && words[above - 1] >> 31;
        const bool up_right = at_right && above >= 0 && words[above + 1] & 1;
        if (up)
            join_word(forest, id, above, run | run << 1 | run >> 1);
        if (up_left && !left && !(up & 1))
            join_word(forest, id, above - 1, 1u << 31);
        if (up_right && !right && !(up >> 31))
            join_word(forest, id, above + 1, 1);
        if (left && !(up_left && up & 1))
            join_word(forest, id, index - 1, 1u << 31);
    });
}

__global__ void number_roots(Forest forest)
{
    for_each_run(forest, [&](int, unsigned, int id) {
        if (forest.links[id] != id)
            return;
        const unsigned slot = atomicAdd(&forest.counts->roots, 1);
        forest.links[id] = ~slot;
        if (slot < forest.capacity)
            forest.sums[slot] = {INT_MAX, INT_MAX, 0, 0, 0, 0, 0};
    });
}

__global__ void add_runs(Forest forest)
{
    for_each_run(forest, [&](int index, unsigned run, int id) {
        const unsigned slot = ~forest.links[find_root(forest.links, id)];
        if (slot >= forest.capacity)
            return;
        const int start = index % forest.stride * 32 + __ffs(run) - 1, end = start + __popc(run);
        const int y = index / forest.stride;
        const LkBlob blob = lk_blob_of_run(start, end, y);
        Sums *sums = &forest.sums[slot];
        /* Atomics on one address take turns, and most runs lie inside the box so far. */
        const int4 box = __ldcg((const int4 *)sums);
        if (start < box.x)
            atomicMin(&sums->left, start);
        if (y < box.y)
            atomicMin(&sums->top, y);
        if (end > box.z)
            atomicMax(&sums->right, end);
        if (y + 1 > box.w)
            atomicMax(&sums->bottom, y + 1);
        atomicAdd(&sums->area, blob.area);
        atomicAdd(&sums->x, blob.sum_x);
        atomicAdd(&sums->y, blob.sum_y);
    });
}

/* Launched as one block. */
__global__ void list_blobs(Forest forest, unsigned min_pixels, Found *found)
{
    LkBlob *blobs = (LkBlob *)(found + 1);
    const unsigned roots = forest.counts->roots;
    for (unsigned i = threadIdx.x; i < min(roots, forest.capacity); i += blockDim.x) {
        const Sums s = forest.sums[i];
        if (s.area >= min_pixels)
            blobs[atomicAdd(&forest.counts->listed, 1)] = {
                {s.left, s.top, s.right - s.left, s.bottom - s.top}, s.area, s.x, s.y};
    }
    __syncthreads();
    if (!threadIdx.x)
        found->counts = {roots, __ldcg(&forest.counts->listed)};
}

bool run_kernels(LkLabeller *labeller, LkCuda *cuda, const LkBits *bits, unsigned min_pixels,
                 GError **error)
{
    const int n_words = 2 * bits->stride * bits->height;
    const size_t capacity = labeller->capacity, n_links = (size_t)n_words * RUNS_PER_WORD;
    if (!lk_cuda_reserve(cuda, &labeller->links, n_links * sizeof(int) + sizeof(Counts), error) ||
        !lk_cuda_reserve(cuda, &labeller->sums, capacity * sizeof(Sums), error) ||
        !lk_cuda_reserve_pinned(cuda, &labeller->found, sizeof(Found) + capacity * sizeof(LkBlob),
                                error))
        return false;
    int *links = (int *)labeller->links.data;
    const Forest forest = {(const unsigned *)bits->words,
                           2 * bits->stride,
                           n_words,
                           links,
                           (Counts *)(links + n_links),
                           (Sums *)labeller->sums.data,
                           labeller->capacity};

    const cudaStream_t stream = lk_cuda_stream(cuda);
    const int blocks = lk_div_up(n_words, BLOCK);
    init_links<<<blocks, BLOCK, 0, stream>>>(forest);
    join_neighbours<<<blocks, BLOCK, 0, stream>>>(forest);
    number_roots<<<blocks, BLOCK, 0, stream>>>(forest);
    add_runs<<<blocks, BLOCK, 0, stream>>>(forest);
    list_blobs<<<1, 1024, 0, stream>>>(forest, min_pixels, (Found *)labeller->found.data);
    return lk_cuda_wait(cuda, error);
}

} // namespace

bool lk_label_cuda(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                   unsigned min_pixels, GArray *blobs, GError **error)
{
    LkCuda *cuda = backend->cuda;
    LkCudaScope scope(cuda);
    labeller->capacity = MAX(labeller->capacity, FIRST_CAPACITY);
    /* Runs a second time if there were more components than ever before. */
    while (run_kernels(labeller, cuda, bits, min_pixels, error)) {
        const Found *found = (const Found *)labeller->found.data;
        if (found->counts.roots <= labeller->capacity) {
            g_array_append_vals(blobs, found + 1, found->counts.listed);
            return true;
        }
        labeller->capacity = found->counts.roots + found->counts.roots / 2;
    }
    return false;
}
