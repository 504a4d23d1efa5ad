/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Union-find over the runs of ones inside each 32-bit word, with a thread for each word. One launch
 * finds the components of each tile in shared memory; these are the parts. A second joins parts
 * across the edges of tiles, and its last block adds them up.
 *
 * Runs start at least two pixels apart, so half the index of a run's first pixel is its number in
 * its word. A link only decreases, and stays within its tree, so threads can compress paths while
 * others unite trees. */
#include "core/cuda.cuh"
#include "mask/ops.h"

namespace
{

constexpr int RUNS_PER_WORD = 16;
constexpr int TILE_WORDS = 8, TILE_ROWS = 32, TILE_SIZE = TILE_WORDS * TILE_ROWS;
constexpr int JOIN_THREADS = 1024;
constexpr unsigned FIRST_CAPACITY = 4096;

template <typename Sum> struct Sums {
    int left, top, right, bottom;
    unsigned area;
    Sum x, y;
};
using TileSums = Sums<unsigned>;
using Part = Sums<unsigned long long>;

struct State {
    LkBlobList list;
    unsigned parts, blocks_done; /* zero between masks */
};

/* The head of the results, in pinned memory; the blobs follow. */
struct alignas(LkBlob) Found {
    unsigned parts, listed;
};

struct Forest {
    const unsigned *words;
    int stride, height;
    int *part_of; /* by word and run */
    Part *parts;
    int *links; /* of the parts: a parent, or itself */
    unsigned capacity;
    State *state;
};

/* A word and those that its runs can touch, leaving out the row below. */
struct Patch {
    unsigned word, left, right, up, up_left, up_right;
};

__device__ Patch load_patch(const Forest &forest, int x, int y)
{
    const auto at = [&](int dx, int dy) {
        const bool inside =
            x + dx >= 0 && x + dx < forest.stride && y + dy >= 0 && y < forest.height;
        return inside ? __ldg(&forest.words[(y + dy) * forest.stride + x + dx]) : 0;
    };
    return {at(0, 0), at(-1, 0), at(1, 0), at(0, -1), at(-1, -1), at(1, -1)};
}

__device__ bool in_one_tile(int x, int y, int dx, int dy)
{
    return (x + dx) / TILE_WORDS == x / TILE_WORDS && (y + dy) / TILE_ROWS == y / TILE_ROWS;
}

/* The lowest run of ones in @word, which is not 0. */
__device__ unsigned lowest_run(unsigned word)
{
    return word & ~(word + (word & -word));
}

/* The number of the run that holds @bit of @word. */
__device__ int run_at(unsigned word, int bit)
{
    return (32 - __clz(~word & ((1u << bit) - 1))) / 2;
}

template <typename Visit> __device__ void for_each_run(unsigned word, Visit visit)
{
    while (word) {
        const unsigned run = lowest_run(word);
        visit(run, (__ffs(run) - 1) / 2);
        word ^= run;
    }
}

/* Calls @visit(number, dx, dy, other) for each run and one that it touches in the word @dx, @dy
 * away. Contacts are left out where the pixels around them make the join anyway, so along the side
 * of a word only the top of each is visited. */
template <typename Visit> __device__ void for_each_contact(const Patch &patch, Visit visit)
{
    for_each_run(patch.word, [&](unsigned run, int number) {
        for (unsigned rest = patch.up & (run | run << 1 | run >> 1); rest; rest ^= lowest_run(rest))
            visit(number, 0, -1, run_at(patch.up, __ffs(rest) - 1));
        const bool left = patch.left >> 31, up_left = patch.up_left >> 31, up = patch.up & 1;
        if (run & 1 && (left ? !(up_left && up) : up_left && !up))
            visit(number, -1, left ? 0 : -1, run_at(left ? patch.left : patch.up_left, 31));
        if (run >> 31 && patch.up_right & 1 && !(patch.right & 1) && !(patch.up >> 31))
            visit(number, 1, -1, 0);
    });
}

__device__ int load_link(const int *link)
{
    return *(const volatile int *)link;
}

/* A root links to itself, or holds a negative number. */
__device__ int find_root(int *links, int id)
{
    for (;;) {
        const int parent = load_link(links + id);
        if (parent == id || parent < 0)
            return id;
        const int grandparent = load_link(links + parent);
        if (grandparent == parent || grandparent < 0)
            return parent;
        atomicMin(links + id, grandparent);
        id = grandparent;
    }
}

__device__ void join(int *links, int a, int b)
{
    for (;;) {
        const int low = min(a, b), high = max(a, b);
        if (low == high || atomicCAS(links + high, high, low) == high)
            return;
        a = find_root(links, a);
        b = find_root(links, b);
    }
}

template <typename Sum> __device__ void add_sums(Sums<Sum> *to, const Sums<Sum> &more)
{
    atomicMin(&to->left, more.left);
    atomicMin(&to->top, more.top);
    atomicMax(&to->right, more.right);
    atomicMax(&to->bottom, more.bottom);
    atomicAdd(&to->area, more.area);
    atomicAdd(&to->x, more.x);
    atomicAdd(&to->y, more.y);
}

__device__ TileSums sums_of_run(unsigned run, int x, int y)
{
    const int start = x * 32 + __ffs(run) - 1, end = start + __popc(run);
    const LkBlob blob = lk_blob_of_run(start, end, y);
    return {start, y, end, y + 1, blob.area, (unsigned)blob.sum_x, (unsigned)blob.sum_y};
}

/* Leaves ~(the part's number in the tile) in each root, and returns the number of parts. */
__device__ unsigned find_parts(int *links, const Patch &patch, int x, int y)
{
    __shared__ unsigned count;
    const auto id = [](int number) { return number * TILE_SIZE + (int)threadIdx.x; };
    if (!threadIdx.x)
        count = 0;
    for_each_run(patch.word, [&](unsigned, int number) { links[id(number)] = id(number); });
    __syncthreads();
    for_each_contact(patch, [&](int number, int dx, int dy, int other) {
        if (in_one_tile(x, y, dx, dy))
            join(links, id(number), id(other) + dy * TILE_WORDS + dx);
    });
    __syncthreads();
    for_each_run(patch.word, [&](unsigned, int number) {
        if (links[id(number)] == id(number))
            links[id(number)] = ~atomicAdd(&count, 1);
    });
    __syncthreads();
    return count;
}

__global__ void __launch_bounds__(TILE_SIZE) label_tiles(Forest forest)
{
    __shared__ int links[RUNS_PER_WORD * TILE_SIZE];
    __shared__ TileSums sums[TILE_SIZE];
    __shared__ unsigned first;
    const int x = blockIdx.x * TILE_WORDS + threadIdx.x % TILE_WORDS;
    const int y = blockIdx.y * TILE_ROWS + threadIdx.x / TILE_WORDS;
    const Patch patch = load_patch(forest, x, y);
    if (!__syncthreads_or(patch.word != 0))
        return;
    const unsigned count = find_parts(links, patch, x, y);
    if (!threadIdx.x)
        first = atomicAdd(&forest.state->parts, count);

    /* As many parts at a time as there are threads. */
    for (unsigned done = 0; done < count; done += TILE_SIZE) {
        sums[threadIdx.x] = {INT_MAX, INT_MAX, 0, 0, 0, 0, 0};
        __syncthreads();
        for_each_run(patch.word, [&](unsigned run, int number) {
            const unsigned part = ~links[find_root(links, number * TILE_SIZE + threadIdx.x)];
            if (part - done >= TILE_SIZE)
                return;
            add_sums(&sums[part - done], sums_of_run(run, x, y));
            forest.part_of[(y * forest.stride + x) * RUNS_PER_WORD + number] = first + part;
        });
        __syncthreads();
        const unsigned part = first + done + threadIdx.x;
        if (done + threadIdx.x < count && part < forest.capacity) {
            const TileSums s = sums[threadIdx.x];
            forest.parts[part] = {s.left, s.top, s.right, s.bottom, s.area, s.x, s.y};
            forest.links[part] = part;
        }
    }
}

__device__ void join_across_edges(const Forest &forest, int index)
{
    const int x = index % forest.stride, y = index / forest.stride;
    if (in_one_tile(x, y, -1, -1) && in_one_tile(x, y, 1, -1))
        return;
    for_each_contact(load_patch(forest, x, y), [&](int number, int dx, int dy, int other) {
        if (in_one_tile(x, y, dx, dy))
            return;
        const int a = forest.part_of[index * RUNS_PER_WORD + number];
        const int b = forest.part_of[(index + dy * forest.stride + dx) * RUNS_PER_WORD + other];
        if (max(a, b) < forest.capacity)
            join(forest.links, a, b);
    });
}

/* Past the cache, which may hold what was there before the atomics. */
__device__ Part load_part(const Part *part)
{
    return {__ldcg(&part->left), __ldcg(&part->top), __ldcg(&part->right), __ldcg(&part->bottom),
            __ldcg(&part->area), __ldcg(&part->x),   __ldcg(&part->y)};
}

/* One whole block calls it. */
__device__ void list_blobs(const Forest &forest, unsigned n_parts, unsigned min_pixels,
                           Found *found)
{
    __shared__ unsigned listed;
    const unsigned n = n_parts <= forest.capacity ? n_parts : 0;
    if (!threadIdx.x)
        listed = 0;
    for (unsigned i = threadIdx.x; i < n; i += JOIN_THREADS) {
        const Part part = load_part(&forest.parts[i]);
        const int root = find_root(forest.links, i);
        if (root != i)
            add_sums(&forest.parts[root], part);
    }
    __syncthreads();

    State *state = forest.state;
    for (unsigned i = threadIdx.x; i < n; i += JOIN_THREADS) {
        const Part s = load_part(&forest.parts[i]);
        if (load_link(forest.links + i) != i || s.area < min_pixels)
            continue;
        const LkRect rect = {s.left, s.top, s.right - s.left, s.bottom - s.top};
        const unsigned at = atomicAdd(&listed, 1);
        ((LkBlob *)(found + 1))[at] = {rect, s.area, s.x, s.y};
        if (at < LK_MAX_BLOBS)
            state->list.rects[at] = rect;
    }
    __syncthreads();
    if (!threadIdx.x) {
        *found = {n_parts, listed};
        state->list.count = listed <= LK_MAX_BLOBS ? listed : 0;
        state->parts = state->blocks_done = 0;
    }
}

/* The whole block calls it. The last one sees what all the others wrote before they did. */
__device__ bool is_last_block(unsigned *blocks_done)
{
    bool last = false;
    __syncthreads();
    if (!threadIdx.x) {
        __threadfence();
        last = atomicAdd(blocks_done, 1) == gridDim.x - 1;
        __threadfence();
    }
    return __syncthreads_or(last);
}

__global__ void __launch_bounds__(JOIN_THREADS)
    join_tiles(Forest forest, unsigned min_pixels, Found *found)
{
    const unsigned n_parts = __ldcg(&forest.state->parts);
    join_across_edges(forest, blockIdx.x * JOIN_THREADS + threadIdx.x);
    if (is_last_block(&forest.state->blocks_done))
        list_blobs(forest, n_parts, min_pixels, found);
}

bool reserve(LkLabeller *labeller, LkCuda *cuda, size_t n_words, GError **error)
{
    const size_t capacity = labeller->capacity = MAX(labeller->capacity, FIRST_CAPACITY);
    if (!labeller->state.data) {
        if (!lk_cuda_reserve(cuda, &labeller->state, sizeof(State), error))
            return false;
        cudaMemsetAsync(labeller->state.data, 0, sizeof(State), lk_cuda_stream(cuda));
    }
    return lk_cuda_reserve(cuda, &labeller->part_of, n_words * RUNS_PER_WORD * sizeof(int),
                           error) &&
           lk_cuda_reserve(cuda, &labeller->parts, capacity * (sizeof(Part) + sizeof(int)),
                           error) &&
           lk_cuda_reserve_pinned(cuda, &labeller->found, sizeof(Found) + capacity * sizeof(LkBlob),
                                  error);
}

} // namespace

bool lk_label_queue_cuda(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                         unsigned min_pixels, GError **error)
{
    LkCuda *cuda = backend->cuda;
    LkCudaScope scope(cuda);
    const int stride = 2 * bits->stride, n_words = stride * bits->height;
    if (!reserve(labeller, cuda, n_words, error))
        return false;
    Part *parts = (Part *)labeller->parts.data;
    const Forest forest = {(const unsigned *)bits->words,
                           stride,
                           bits->height,
                           (int *)labeller->part_of.data,
                           parts,
                           (int *)(parts + labeller->capacity),
                           labeller->capacity,
                           (State *)labeller->state.data};
    const cudaStream_t stream = lk_cuda_stream(cuda);
    const dim3 tiles(stride / TILE_WORDS, lk_div_up(bits->height, TILE_ROWS));
    label_tiles<<<tiles, TILE_SIZE, 0, stream>>>(forest);
    join_tiles<<<lk_div_up(n_words, JOIN_THREADS), JOIN_THREADS, 0, stream>>>(
        forest, min_pixels, (Found *)labeller->found.data);
    labeller->list = &forest.state->list;
    return true;
}

bool lk_label_cuda(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                   unsigned min_pixels, GArray *blobs, GError **error)
{
    if (!lk_cuda_wait(backend->cuda, error))
        return false;
    const unsigned parts = ((const Found *)labeller->found.data)->parts;
    const bool overflowed = parts > labeller->capacity;
    if (overflowed) {
        labeller->capacity = parts + parts / 2;
        if (!lk_label_queue_cuda(backend, labeller, bits, min_pixels, error) ||
            !lk_cuda_wait(backend->cuda, error))
            return false;
    }
    const Found *found = (const Found *)labeller->found.data;
    g_array_append_vals(blobs, found + 1, found->listed);
    if (overflowed || found->listed > LK_MAX_BLOBS)
        labeller->list = nullptr;
    return true;
}
