/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/ops.h"

#include "core/threadpool.h"

#define BAND_ROWS 32

typedef struct {
    const LkImage *source, *result;
    const LkLookupTable *table;
    const LkWarp *warp;
} Job;

void lk_image_storage_clear(const LkBackend *backend, LkImageStorage *storage)
{
    lk_buffer_clear(&storage->host);
    lk_cuda_release(backend->cuda, &storage->uploaded);
    lk_cuda_release(backend->cuda, &storage->device);
}

static void *reserve(const LkBackend *backend, LkImageStorage *storage, size_t size, GError **error)
{
    return lk_buffer_reserve(&storage->host, size, error) ? storage->host.data : NULL;
}

static bool upload_nothing(const LkBackend *backend, const LkImage *image, int n_channels,
                           LkImageStorage *storage, LkImage *result, GError **error)
{
    *result = *image;
    return true;
}

static bool wait_for_nothing(const LkBackend *backend, GError **error)
{
    return true;
}

/* Four tables, because neighbouring pixels are often equal and would wait on one counter. */
static bool count_levels(const LkBackend *backend, const LkImage *gray, LkImageStorage *scratch,
                         LkGrayHistogram *histogram, GError **error)
{
    uint32_t counts[4][256] = {{0}};
    for (int y = 0; y < gray->height; y++) {
        const uint8_t *row = lk_channel_row(gray->channel, y);
        int x = 0;
        for (; x + 4 <= gray->width; x += 4)
            for (int i = 0; i < 4; i++)
                counts[i][row[x + i]]++;
        for (; x < gray->width; x++)
            counts[0][row[x]]++;
    }
    for (int i = 0; i < 256; i++)
        histogram->counts[i] = counts[0][i] + counts[1][i] + counts[2][i] + counts[3][i];
    return true;
}

static void look_up_band(void *data, int band, int worker)
{
    const Job *job = data;
    const LkLookupTable table = *job->table;
    const int width = job->result->width;
    for (int y = band * BAND_ROWS; y < MIN((band + 1) * BAND_ROWS, job->result->height); y++) {
        const uint8_t *in = lk_channel_row(job->source->channel, y);
        uint8_t *out = lk_channel_row(job->result->channel, y);
        for (int x = 0; x < width; x++)
            out[x] = table.levels[in[x]];
    }
}

static void look_up(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
                    const LkImage *result)
{
    lk_threadpool_run(backend->n_threads, lk_div_up(result->height, BAND_ROWS), look_up_band,
                      &(Job){.source = gray, .result = result, .table = table});
}

static void warp_band(void *data, int band, int worker)
{
    const Job *job = data;
    const LkImage source = *job->source; /* copies, so that the stores cannot alias them */
    const LkWarp warp = *job->warp;
    for (int y = band * BAND_ROWS; y < MIN((band + 1) * BAND_ROWS, warp.height); y++) {
        uint8_t *out = lk_channel_row(job->result->channel, y);
        for (int x = 0; x < warp.width; x++)
            out[x] = lk_warp_sample(&source, &warp, x, y);
    }
}

static void warp_picture(const LkBackend *backend, const LkImage *gray, const LkWarp *warp,
                         const LkImage *result)
{
    lk_threadpool_run(backend->n_threads, lk_div_up(result->height, BAND_ROWS), warp_band,
                      &(Job){.source = gray, .result = result, .warp = warp});
}

void lk_image_ops_init(LkImageOps *ops, const LkBackend *backend)
{
    *ops = (LkImageOps){
        .reserve = reserve,
        .upload = upload_nothing,
        .wait = wait_for_nothing,
        .luma = lk_luma_cpu,
        .narrow = lk_narrow_cpu,
        .look_up = look_up,
        .warp = warp_picture,
        .histogram = count_levels,
        .count_gate = lk_gate_count_cpu,
    };
    if (lk_backend_is_cuda(backend))
        lk_image_ops_init_cuda(ops);
}
