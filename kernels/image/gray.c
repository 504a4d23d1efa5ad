/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/gray.h"

#include <math.h>

#include "core/threadpool.h"
#include "image/luma.h"

#define BAND_ROWS 32

typedef struct {
    const LkImage *source, *result;
    const LkLookupTable *table;
    const LkWarp *warp;
} Job;

void lk_gray_storage_clear(const LkBackend *backend, LkGrayStorage *storage)
{
    lk_buffer_clear(&storage->host);
    lk_cuda_release(backend->cuda, &storage->uploaded);
    lk_cuda_release(backend->cuda, &storage->device);
}

static bool allocate(const LkBackend *backend, int width, int height, LkGrayStorage *storage,
                     LkImage *result, GError **error)
{
    const size_t stride = lk_round_up(width, LK_ALIGN);
    if (!lk_image_check_size(width, height, error) ||
        !(backend->cuda ? lk_cuda_reserve(backend->cuda, &storage->device, stride * height, error)
                        : lk_buffer_reserve(&storage->host, stride * height, error)))
        return false;
    *result = lk_image_gray(backend->cuda ? storage->device.data : storage->host.data, width,
                            height, stride);
    result->on_device = backend->cuda;
    return true;
}

bool lk_gray_from_image(const LkBackend *backend, const LkImage *image, LkGrayStorage *storage,
                        LkImage *gray, GError **error)
{
    if (!lk_backend_is_cuda(backend))
        return lk_luma_extract(backend, image, &storage->host, gray, error);

    LkImage view;
    if (!lk_cuda_upload(backend->cuda, image, lk_luma_channels(image), &storage->uploaded, &view,
                        error))
        return false;
    if (lk_luma_is_plain(&view)) {
        *gray =
            lk_image_gray(view.channel[0].data, view.width, view.height, view.channel[0].stride);
        gray->on_device = true;
        return true;
    }
    if (!allocate(backend, view.width, view.height, storage, gray, error))
        return false;
    lk_gray_from_image_cuda(backend->cuda, &view, gray);
    return true;
}

/* Four tables, because neighbouring pixels are often equal and would wait on one counter. */
static void count_levels(const LkImage *gray, LkHistogram *histogram)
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
}

bool lk_gray_histogram(const LkBackend *backend, const LkImage *gray, LkGrayStorage *scratch,
                       LkHistogram *histogram, GError **error)
{
    if (!lk_backend_is_cuda(backend)) {
        count_levels(gray, histogram);
        return true;
    }
    if (!lk_cuda_reserve(backend->cuda, &scratch->device, sizeof(*histogram), error))
        return false;
    lk_gray_histogram_cuda(backend->cuda, gray, scratch->device.data);
    return lk_cuda_copy(backend->cuda, histogram, 0, scratch->device.data, 0, sizeof(*histogram), 1,
                        error) &&
           lk_cuda_wait(backend->cuda, error);
}

double lk_histogram_deviation(const LkHistogram *histogram)
{
    double pixels = 0, sum = 0, squares = 0;
    for (int level = 0; level < 256; level++) {
        pixels += histogram->counts[level];
        sum += (double)histogram->counts[level] * level;
        squares += (double)histogram->counts[level] * level * level;
    }
    return sqrt(fmax(squares / pixels - sum / pixels * (sum / pixels), 0));
}

LkLookupTable lk_histogram_equalizer(const LkHistogram *histogram)
{
    int darkest = 0;
    while (darkest < 255 && !histogram->counts[darkest])
        darkest++;
    uint32_t brighter = 0, so_far = 0;
    for (int level = darkest + 1; level < 256; level++)
        brighter += histogram->counts[level];

    LkLookupTable table = {{0}};
    table.levels[darkest] = brighter ? 0 : darkest;
    for (int level = darkest + 1; brighter && level < 256; level++) {
        so_far += histogram->counts[level];
        table.levels[level] = MIN(lrintf((float)so_far * (255.f / (float)brighter)), 255);
    }
    return table;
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

bool lk_gray_look_up(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
                     LkGrayStorage *storage, LkImage *result, GError **error)
{
    if (!allocate(backend, gray->width, gray->height, storage, result, error))
        return false;
    if (lk_backend_is_cuda(backend))
        lk_gray_look_up_cuda(backend->cuda, gray, table, result);
    else
        lk_threadpool_run(backend->n_threads, lk_div_up(result->height, BAND_ROWS), look_up_band,
                          &(Job){.source = gray, .result = result, .table = table});
    return true;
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

bool lk_gray_warp(const LkBackend *backend, const LkImage *gray, const LkWarp *warp,
                  LkGrayStorage *storage, LkImage *result, GError **error)
{
    if (!allocate(backend, warp->width, warp->height, storage, result, error))
        return false;
    if (lk_backend_is_cuda(backend))
        lk_gray_warp_cuda(backend->cuda, gray, warp, result);
    else
        lk_threadpool_run(backend->n_threads, lk_div_up(result->height, BAND_ROWS), warp_band,
                          &(Job){.source = gray, .result = result, .warp = warp});
    return true;
}
