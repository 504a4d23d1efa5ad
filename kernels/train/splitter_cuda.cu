/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"
#include "train/splitter_ops.h"

namespace
{

constexpr int WARP = 32;
constexpr int GROUP = 8; /* features of a thread block; in a search, a warp finishes each */
constexpr int THREADS = GROUP * WARP;
constexpr int RUN = 4; /* samples that a thread takes at once: a word of bins */
constexpr int BINS_A_LANE = LK_BINS / WARP;
constexpr size_t MAX_CHUNK = 65536; /* features whose taps exist at once */

struct Splitter {
    LkSplitter base;
    int chunk;
    LkCudaBuffer groups, pixels, blocks, taps, weights, best;
    LkCudaBuffer table; /* the bins that are kept; then, unless that is all, a chunk */
};

struct Blocks {
    LkBlockShape shape;
    uint32_t *data;
    int count;

    __device__ uint32_t *lane(int sample) const
    {
        return data + sample / LK_BLOCK * lk_block_entries(shape) + sample % LK_BLOCK;
    }
};

__global__ void integrate(Blocks blocks, const uint8_t *pixels)
{
    const int sample = blockIdx.x * LK_BLOCK + threadIdx.x;
    lk_block_integrate(blocks.lane(sample), blocks.shape,
                       pixels + (size_t)sample * blocks.shape.width * blocks.shape.height);
}

__device__ float warp_least(float value)
{
    for (int step = WARP / 2; step; step /= 2)
        value = fminf(value, __shfl_xor_sync(LK_FULL_WARP, value, step));
    return value;
}

__global__ void generate(LkPool pool, LkBlockShape shape, int first, int n, LkTaps *taps)
{
    const int f = blockIdx.x * THREADS + threadIdx.x;
    if (f < n) {
        const LkFeature feature = lk_pool_feature(&pool, first + f);
        lk_taps_init(&taps[f], shape, &feature);
    }
}

__global__ void find_ranges(Blocks blocks, int n, LkTaps *taps)
{
    const int f = blockIdx.x * GROUP + threadIdx.x / WARP, lane = threadIdx.x % WARP;
    if (f >= n)
        return;
    float least = INFINITY, most = -INFINITY;
    for (int i = lane; i < LK_PROBES * LK_BLOCK; i += WARP) {
        const int sample = lk_block_probe(blocks.count, i / LK_BLOCK) * LK_BLOCK + i % LK_BLOCK;
        const float value =
            lk_taps_value(&taps[f], blocks.lane(sample), lk_block_norms(blocks.shape));
        least = fminf(least, value);
        most = fmaxf(most, value);
    }
    least = warp_least(least);
    most = -warp_least(-most);
    if (lane == 0)
        lk_taps_set_range(&taps[f], least, most);
}

/* Features vary fastest over the grid, so the integrals in use stay in the cache. */
__global__ void evaluate(Blocks blocks, const LkTaps *__restrict__ taps, int n,
                         uint8_t *__restrict__ bins)
{
    const size_t stride = (size_t)blocks.count * LK_BLOCK;
    const int sample = blockIdx.y * THREADS + threadIdx.x;
    if (sample >= stride)
        return;
    const uint32_t *lane = blocks.lane(sample);
    const int norms = lk_block_norms(blocks.shape), first = blockIdx.x * GROUP;
    for (int f = first; f < min(first + GROUP, n); f++)
        bins[f * stride + sample] = blocks.shape.kind == LK_POOL_LBP
                                        ? lk_taps_lbp_bin(&taps[f], lane)
                                        : lk_taps_haar_bin(&taps[f], lane, norms);
}

struct Search {
    const uint8_t *bins;
    const uint32_t *weights;
    size_t stride;
    int first, n; /* features */
    int n_positives;
    LkCriterion criterion;
    bool lbp;
};

__device__ void count(const Search &search, LkWeightHistogram *histograms)
{
    for (int first = threadIdx.x * RUN; first < search.stride; first += THREADS * RUN) {
        const uint4 loaded = *(const uint4 *)(search.weights + first);
        const uint32_t weights[RUN] = {loaded.x, loaded.y, loaded.z, loaded.w};
        uint32_t words[GROUP];
#pragma unroll
        for (int g = 0; g < GROUP; g++) {
            const int f = min((int)blockIdx.x * GROUP + g, search.n - 1);
            words[g] = __ldcs((const uint32_t *)(search.bins + f * search.stride + first));
        }
#pragma unroll
        for (int i = 0; i < RUN; i++) {
            const int c = first + i >= search.n_positives;
            if (!weights[i])
                continue;
#pragma unroll
            for (int g = 0; g < GROUP; g++)
                atomicAdd(&histograms[g].weight[c][words[g] >> 8 * i & 255], weights[i]);
        }
    }
}

/* lk_weight_histogram_rank(), in place, by a warp. */
__device__ void rank_codes(LkWeightHistogram *histogram, LkCriterion criterion, int lane)
{
    int32_t weight[BINS_A_LANE][2];
    for (int i = 0; i < BINS_A_LANE; i++) {
        for (int c = 0; c < 2; c++) {
            weight[i][c] = histogram->weight[c][i * WARP + lane];
            histogram->weight[c][i * WARP + lane] = 0;
        }
    }
    __syncwarp();
    for (int i = 0; i < BINS_A_LANE; i++)
        for (int c = 0; c < 2; c++)
            atomicAdd(&histogram->weight[c][lk_code_rank(criterion, weight[i][0], weight[i][1])],
                      weight[i][c]);
    __syncwarp();
}

__device__ float least_cost(const LkWeightHistogram *histogram, LkCriterion criterion, int lane)
{
    int32_t weight[2][BINS_A_LANE], left[2], all[2];
    for (int c = 0; c < 2; c++) {
        int32_t own = 0;
        for (int i = 0; i < BINS_A_LANE; i++)
            own += weight[c][i] = histogram->weight[c][lane * BINS_A_LANE + i];
        int32_t through = own;
        for (int step = 1; step < WARP; step *= 2) {
            const int32_t earlier = __shfl_up_sync(LK_FULL_WARP, through, step);
            through += lane >= step ? earlier : 0;
        }
        left[c] = through - own;
        all[c] = __shfl_sync(LK_FULL_WARP, through, WARP - 1);
    }
    float least = INFINITY;
    for (int i = 0; i < BINS_A_LANE; i++) {
        left[0] += weight[0][i];
        left[1] += weight[1][i];
        least = fminf(least, lk_split_cost(criterion, left, all));
    }
    return warp_least(least);
}

__global__ void __launch_bounds__(THREADS) search_features(Search search, unsigned long long *best)
{
    __shared__ LkWeightHistogram histograms[GROUP];
    const int g = threadIdx.x / WARP, lane = threadIdx.x % WARP, f = blockIdx.x * GROUP + g;
    for (int bin = lane; bin < LK_BINS; bin += WARP)
        histograms[g].weight[0][bin] = histograms[g].weight[1][bin] = 0;
    __syncthreads();
    count(search, histograms);
    __syncthreads();
    if (f >= search.n)
        return;
    if (search.lbp)
        rank_codes(&histograms[g], search.criterion, lane);
    const LkChoice choice =
        lk_choice(least_cost(&histograms[g], search.criterion, lane), search.first + f);
    if (lane == 0 && choice < *(volatile unsigned long long *)best)
        atomicMin(best, choice);
}

Blocks blocks_of(const Splitter *s)
{
    return {s->base.samples->shape, (uint32_t *)s->blocks.data, s->base.samples->n_blocks};
}

uint8_t *row_of(const Splitter *s, int row)
{
    return (uint8_t *)s->table.data + row * lk_samples_stride(s->base.samples);
}

/* Of the splitter's features @first to @first + @n - 1; @n is at most a chunk. */
void queue_evaluation(const Splitter *s, int first, int n, uint8_t *bins)
{
    const cudaStream_t stream = lk_cuda_stream(s->base.backend->cuda);
    const Blocks blocks = blocks_of(s);
    LkTaps *taps = (LkTaps *)s->taps.data;
    LkPool pool = *s->base.pool;
    pool.groups = (LkPoolGroup *)s->groups.data;
    generate<<<lk_div_up(n, THREADS), THREADS, 0, stream>>>(pool, blocks.shape,
                                                            s->base.first + first, n, taps);
    if (pool.kind != LK_POOL_LBP)
        find_ranges<<<lk_div_up(n, GROUP), THREADS, 0, stream>>>(blocks, n, taps);
    const dim3 grid(lk_div_up(n, GROUP), lk_div_up(blocks.count * LK_BLOCK, THREADS));
    evaluate<<<grid, THREADS, 0, stream>>>(blocks, taps, n, bins);
}

bool upload(LkCuda *cuda, LkCudaBuffer *buffer, const void *data, size_t size, GError **error)
{
    return lk_cuda_reserve(cuda, buffer, size, error) &&
           lk_cuda_copy(cuda, buffer->data, 0, data, 0, size, 1, error);
}

/* Others may be taking the free memory at the same moment, so a refusal halves the request. */
bool reserve_table(Splitter *s, GError **error)
{
    LkSplitter *base = &s->base;
    size_t free_bytes, total;
    if (!lk_cuda_check(cudaMemGetInfo(&free_bytes, &total), "measuring memory", error))
        return false;
    const size_t stride = lk_samples_stride(base->samples), count = base->count;
    const size_t memory =
        MIN(base->memory, MAX((free_bytes + s->table.size) / 4 * 3, s->table.size));
    for (size_t rows = CLAMP(memory / stride, 1, count);; rows /= 2) {
        s->chunk = (int)CLAMP(rows == count ? rows : rows / 8, 1, MAX_CHUNK);
        base->kept = (int)(rows == count ? rows : rows - s->chunk);
        if (lk_cuda_reserve(base->backend->cuda, &s->table, rows * stride,
                            rows > 1 ? nullptr : error))
            return true;
        if (rows == 1)
            return false;
    }
}

bool load(LkSplitter *base, GError **error)
{
    Splitter *s = (Splitter *)base;
    const LkSamples *samples = base->samples;
    const LkPool *pool = base->pool;
    const size_t stride = lk_samples_stride(samples);
    const size_t entries = samples->n_blocks * lk_block_entries(samples->shape);
    LkCuda *cuda = base->backend->cuda;
    LkCudaScope scope(cuda);
    if (!upload(cuda, &s->groups, pool->groups, pool->n_groups * sizeof(LkPoolGroup), error) ||
        !upload(cuda, &s->pixels, samples->pixels.data, stride * pool->width * pool->height,
                error) ||
        !lk_cuda_reserve(cuda, &s->blocks, entries * sizeof(uint32_t), error) ||
        !lk_cuda_reserve(cuda, &s->taps, MAX_CHUNK * sizeof(LkTaps), error) ||
        !lk_cuda_reserve(cuda, &s->weights, stride * sizeof(uint32_t), error) ||
        !lk_cuda_reserve(cuda, &s->best, sizeof(LkChoice), error) || !reserve_table(s, error))
        return false;
    integrate<<<samples->n_blocks, LK_BLOCK, 0, lk_cuda_stream(cuda)>>>(
        blocks_of(s), (const uint8_t *)s->pixels.data);
    for (int first = 0; first < base->kept; first += s->chunk)
        queue_evaluation(s, first, MIN(s->chunk, base->kept - first), row_of(s, first));
    return lk_cuda_wait(cuda, error);
}

bool search(LkSplitter *base, const uint32_t *weights, LkCriterion criterion, LkChoice *best,
            GError **error)
{
    Splitter *s = (Splitter *)base;
    const size_t stride = lk_samples_stride(base->samples);
    LkCuda *cuda = base->backend->cuda;
    LkCudaScope scope(cuda);
    if (!upload(cuda, &s->weights, weights, stride * sizeof(*weights), error) ||
        !upload(cuda, &s->best, best, sizeof(*best), error))
        return false;
    for (int first = 0, n; first < base->count; first += n) {
        const bool kept = first < base->kept;
        uint8_t *bins = row_of(s, kept ? 0 : base->kept);
        n = kept ? base->kept : MIN(s->chunk, base->count - first);
        if (!kept)
            queue_evaluation(s, first, n, bins);
        const Search search = {
            bins, (const uint32_t *)s->weights.data, stride,    base->first + first,
            n,    base->samples->n_positives,        criterion, base->pool->kind == LK_POOL_LBP};
        search_features<<<lk_div_up(n, GROUP), THREADS, 0, lk_cuda_stream(cuda)>>>(
            search, (unsigned long long *)s->best.data);
    }
    return lk_cuda_copy(cuda, best, 0, s->best.data, 0, sizeof(*best), 1, error) &&
           lk_cuda_wait(cuda, error);
}

void clear(LkSplitter *base)
{
    Splitter *s = (Splitter *)base;
    LkCudaBuffer *buffers[] = {&s->groups,  &s->pixels, &s->blocks, &s->taps,
                               &s->weights, &s->best,   &s->table};
    for (LkCudaBuffer *buffer : buffers)
        lk_cuda_release(base->backend->cuda, buffer);
}

} // namespace

void lk_splitter_ops_init_cuda(LkSplitterOps *ops)
{
    *ops = {sizeof(Splitter), load, search, clear};
}
