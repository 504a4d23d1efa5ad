/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The host side of the GPU scan: memory, and the order of the launches. A scan waits once. */
#include <string.h>

#include "hog/kernels.cuh"

#include "image/resize.h"

namespace
{

constexpr size_t BUDGET = 128 << 20;
constexpr unsigned FIRST_CAPACITY = 1 << 14;

enum Buffer {

    WEIGHTS,
    PASSES,
    REGIONS,
    WORDS,
    WANTED,
    NEEDED,
    COUNT,
    VECTORS,
    FACTORS,
    DESCRIPTORS,
    SUMS,
    /* Pinned from here on. */
    HOST_PASSES,
    HOST_COUNT,
    HITS,
    N_BUFFERS,
};

struct Gpu {

    LkCuda *cuda;
    const LkHogFeature *feature;
    const LkHogLinear *linear;
    LkCudaBuffer buffers[N_BUFFERS];
    DevicePlanes planes;
    GArray *batches; /* DeviceBatch */
    bool has_weights, has_tables;
};

template <typename T> T *data_of(const Gpu *gpu, Buffer which)
{
    return (T *)gpu->buffers[which].data;
}

bool reserve(Gpu *gpu, Buffer which, size_t size, GError **error)
{
    return (which >= HOST_PASSES ? lk_cuda_reserve_pinned
                                 : lk_cuda_reserve)(gpu->cuda, &gpu->buffers[which], size, error);
}

bool copy(Gpu *gpu, void *to, const void *from, size_t size, GError **error)
{
    return lk_cuda_copy(gpu->cuda, to, 0, from, 0, size, 1, error);
}

/* Pageable memory is staged before this returns; pinned memory must last until the next wait. */
bool upload(Gpu *gpu, Buffer which, const void *from, size_t size, GError **error)
{
    return reserve(gpu, which, size, error) &&
           copy(gpu, data_of<void>(gpu, which), from, size, error);
}

bool clear(Gpu *gpu, Buffer which, size_t size, GError **error)
{
    return reserve(gpu, which, size, error) &&
           lk_cuda_check(
               cudaMemsetAsync(data_of<void>(gpu, which), 0, size, lk_cuda_stream(gpu->cuda)),
               "clearing memory", error);
}

/* Each weight becomes two signed bytes, for the instruction that multiplies 16 bits by 8. */
uint32_t split_weights(uint32_t word)
{
    uint32_t bytes = 0;
    for (int i = 0; i < 2; i++) {
        const int weight = (int16_t)(word >> 16 * i), low = (int8_t)weight;
        bytes |= (uint32_t)(uint8_t)low << 8 * i | (uint32_t)(uint8_t)((weight - low) / 256)
                                                       << (16 + 8 * i);
    }
    return bytes;
}

bool upload_weights(Gpu *gpu, GError **error)
{
    if (gpu->has_weights)
        return true;
    g_autofree uint32_t *words = g_new(uint32_t, gpu->linear->n_words);
    for (size_t i = 0; i < gpu->linear->n_words; i++)
        words[i] = split_weights(gpu->linear->words[i]);
    return gpu->has_weights =
               upload(gpu, WEIGHTS, words, gpu->linear->n_words * sizeof(*words), error);
}

DevicePlanes planes_of(const LkSearchView *view)
{
    const LkImage *first = view->planes;
    const int stride = (int)first->channel[0].stride;
    return {first->channel[0].data, stride,        stride * first->height,
            first->width,           first->height, view->n_planes};
}

/* Gives @pass its tiles and warps in @batch. */
DevicePass add_pass(const Gpu *gpu, const LkHogPass &pass, DeviceBatch *batch)
{
    const DevicePass device = {
        pass,
        lk_resize_ratio(gpu->planes.width, pass.level.width),
        lk_resize_ratio(gpu->planes.height, pass.level.height),
        batch->n_tiles,
        lk_div_up(pass.blocks.width, tile_columns(gpu->feature->params)),
        batch->n_warps,
    };
    const int starts = pass.blocks.width - gpu->feature->blocks.width + 1;
    batch->n_tiles += device.tiles_across * lk_div_up(pass.blocks.height, TILE_ROWS);
    batch->n_warps += lk_div_up(starts, WARP_WINDOWS) * lk_div_up(pass.windows.height, WARP_ROWS);
    return device;
}

DeviceBatch &batch_at(const Gpu *gpu, unsigned index)
{
    return g_array_index(gpu->batches, DeviceBatch, index);
}

/* Fills in gpu->batches, which take turns in the same memory, and uploads their passes. */
bool plan(Gpu *gpu, const LkHogJob *job, bool filtered, size_t budget, GError **error)
{
    LkHogPass *passes = job->passes;
    const int n_passes = job->n_passes;
    gpu->planes = planes_of(job->view);
    if (!reserve(gpu, HOST_PASSES, n_passes * sizeof(DevicePass), error))
        return false;
    DevicePass *staged = data_of<DevicePass>(gpu, HOST_PASSES);
    g_array_set_size(gpu->batches, 0);
    for (int first = 0; first < n_passes;) {
        const LkHogBatch size =
            lk_hog_batch(gpu->feature, passes + first, n_passes - first, budget);
        DeviceBatch batch = {nullptr, first, size.n_passes};
        for (const int end = first + size.n_passes; first < end; first++)
            staged[first] = add_pass(gpu, passes[first], &batch);
        g_array_append_val(gpu->batches, batch);
        if (!reserve(gpu, WORDS, size.n_words * sizeof(uint32_t), error) ||
            (filtered && (!reserve(gpu, WANTED, size.n_windows, error) ||
                          !reserve(gpu, NEEDED, batch.n_tiles, error))))
            return false;
    }
    if (!upload(gpu, PASSES, staged, n_passes * sizeof(DevicePass), error))
        return false;
    for (unsigned i = 0; i < gpu->batches->len; i++) {
        DeviceBatch &batch = batch_at(gpu, i);
        batch.passes = data_of<DevicePass>(gpu, PASSES) + batch.first_pass;
        batch.words = data_of<uint32_t>(gpu, WORDS);
        batch.wanted = filtered ? data_of<uint8_t>(gpu, WANTED) : nullptr;
        batch.needed = filtered ? data_of<uint8_t>(gpu, NEEDED) : nullptr;
    }
    return true;
}

bool compute_blocks(Gpu *gpu, const DeviceBatch &batch, GError **error)
{
    return lk_cuda_check(
        lk_hog_launch_blocks(lk_cuda_stream(gpu->cuda), *gpu->feature, gpu->planes, batch),
        "computing HOG blocks", error);
}

/* Leaves the number of hits in HOST_COUNT, and as many as fit in HITS. */
bool run_batches(Gpu *gpu, const LkHogFilter &filter, int32_t least, GError **error)
{
    const cudaStream_t stream = lk_cuda_stream(gpu->cuda);
    if (!clear(gpu, COUNT, sizeof(unsigned), error))
        return false;
    LkHogLinear linear = *gpu->linear;
    linear.words = data_of<uint32_t>(gpu, WEIGHTS);
    const DeviceHits hits = {data_of<LkHogHit>(gpu, HITS), data_of<unsigned>(gpu, COUNT),
                             (unsigned)(gpu->buffers[HITS].size / sizeof(LkHogHit))};
    for (unsigned i = 0; i < gpu->batches->len; i++) {
        const DeviceBatch &batch = batch_at(gpu, i);
        if (batch.needed) {
            if (!clear(gpu, NEEDED, batch.n_tiles, error))
                return false;
            lk_hog_launch_mark(stream, *gpu->feature, filter, batch);
        }
        if (!compute_blocks(gpu, batch, error))
            return false;
        lk_hog_launch_sums(stream, linear, batch, least, hits);
    }
    return copy(gpu, data_of<void>(gpu, HOST_COUNT), hits.count, sizeof(unsigned), error) &&
           lk_cuda_wait(gpu->cuda, error);
}

bool scan(void *state, const LkHogJob *job, const LkHogFilter *host_filter, int32_t least,
          GArray *hits, GError **error)
{
    Gpu *gpu = (Gpu *)state;
    LkCudaScope scope(gpu->cuda);
    LkHogFilter filter = *host_filter;
    if (filter.regions) {
        if (!upload(gpu, REGIONS, filter.regions, filter.n_regions * sizeof(LkRect), error))
            return false;
        filter.regions = data_of<LkRect>(gpu, REGIONS);
    }
    if (!upload_weights(gpu, error) || !reserve(gpu, HOST_COUNT, sizeof(unsigned), error) ||
        !reserve(gpu, HITS, FIRST_CAPACITY * sizeof(LkHogHit), error) ||
        !plan(gpu, job, !lk_hog_filter_passes_all(&filter), BUDGET, error) ||
        !run_batches(gpu, filter, least, error))
        return false;
    const size_t count = *data_of<unsigned>(gpu, HOST_COUNT), size = count * sizeof(LkHogHit);
    if (size > gpu->buffers[HITS].size &&
        (!reserve(gpu, HITS, size + size / 2, error) || !run_batches(gpu, filter, least, error)))
        return false;
    g_array_append_vals(hits, data_of<LkHogHit>(gpu, HITS), count);
    return true;
}

/* Leaves in DESCRIPTORS the descriptors of the passes' windows, as rows of @pitch values or bytes.
 */
bool describe_windows(Gpu *gpu, const LkHogJob *job, bool as_bytes, int pitch, GError **error)
{
    if (!reserve(gpu, DESCRIPTORS, (size_t)LK_HOG_MAX_DESCRIBED * pitch * sizeof(int16_t), error) ||
        !plan(gpu, job, false, SIZE_MAX, error) || !compute_blocks(gpu, batch_at(gpu, 0), error))
        return false;
    lk_hog_launch_describe(lk_cuda_stream(gpu->cuda), *gpu->feature, batch_at(gpu, 0),
                           as_bytes ? nullptr : data_of<int16_t>(gpu, DESCRIPTORS),
                           data_of<uint8_t>(gpu, DESCRIPTORS), pitch);
    return true;
}

bool describe(void *state, const LkHogJob *job, int16_t *descriptors, GError **error)
{
    Gpu *gpu = (Gpu *)state;
    LkCudaScope scope(gpu->cuda);
    const int length = gpu->feature->length;
    return describe_windows(gpu, job, false, length, error) &&
           copy(gpu, descriptors, data_of<void>(gpu, DESCRIPTORS),
                sizeof(int16_t) * job->n_passes * length, error) &&
           lk_cuda_wait(gpu->cuda, error);
}

bool rescore(void *state, const LkHogJob *job, const LkHogRbfTables *host, int64_t *sums,
             GError **error)
{
    Gpu *gpu = (Gpu *)state;
    LkCudaScope scope(gpu->cuda);
    if (!gpu->has_tables)
        gpu->has_tables =
            upload(gpu, VECTORS, host->vectors.data, (size_t)host->n_vectors * host->pitch,
                   error) &&
            upload(gpu, FACTORS, host->factors, host->n_factors * sizeof(double), error);
    if (!gpu->has_tables || !clear(gpu, SUMS, LK_HOG_MAX_DESCRIBED * sizeof(int64_t), error) ||
        !describe_windows(gpu, job, true, host->pitch, error))
        return false;
    LkHogRbfTables tables = *host;
    tables.vectors.data = data_of<void>(gpu, VECTORS);
    tables.factors = data_of<double>(gpu, FACTORS);
    lk_hog_launch_rescore(lk_cuda_stream(gpu->cuda), tables, data_of<uint8_t>(gpu, DESCRIPTORS),
                          job->n_passes, data_of<int64_t>(gpu, SUMS));
    return copy(gpu, sums, data_of<void>(gpu, SUMS), job->n_passes * sizeof(int64_t), error) &&
           lk_cuda_wait(gpu->cuda, error);
}

void destroy(void *state)
{
    Gpu *gpu = (Gpu *)state;
    for (LkCudaBuffer &buffer : gpu->buffers)
        lk_cuda_release(gpu->cuda, &buffer);
    g_array_unref(gpu->batches);
    g_free(gpu);
}

void *create(const LkBackend *backend, const LkHogFeature *feature, const LkHogLinear *linear)
{
    Gpu *gpu = g_new0(Gpu, 1);

    gpu->cuda = backend->cuda;
    gpu->feature = feature;
    gpu->linear = linear;
    gpu->batches = g_array_new(FALSE, FALSE, sizeof(DeviceBatch));
    return gpu;
}

} // namespace

void lk_hog_ops_init_cuda(LkHogOps *ops)
{
    *ops = {create, scan, describe, rescore, destroy};
}
