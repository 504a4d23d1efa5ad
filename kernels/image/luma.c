/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/luma.h"

#include "core/threadpool.h"

#define BAND_ROWS 64

typedef struct {
    LkLumaDsp dsp;
    const LkImage *image, *gray;
} Job;

static void row_c(uint8_t *out, const LkImage *image, int y)
{
    const LkImage local = *image; /* so that the stores cannot alias it */
    for (int x = 0; x < local.width; x++)
        out[x] = lk_luma_at(&local, x, y);
}

void lk_luma_dsp_init(LkLumaDsp *dsp, LkIsa isa)
{
    dsp->row = row_c;
    LK_SIMD_INIT(lk_luma_dsp_init, dsp, isa);
}

static void extract_band(void *data, int band, int worker)
{
    const Job *job = data;
    const int end = MIN((band + 1) * BAND_ROWS, job->image->height);
    for (int y = band * BAND_ROWS; y < end; y++)
        job->dsp.row(lk_channel_row(&job->gray->channel[0], y), job->image, y);
}

bool lk_luma_extract(const LkBackend *backend, const LkImage *image, LkBuffer *storage,
                     LkImage *gray, GError **error)
{
    if (lk_luma_is_plain(image)) {
        *gray = lk_image_gray(image->channel[0].data, image->width, image->height,
                              image->channel[0].stride);
        return true;
    }
    const size_t stride = lk_round_up(image->width, LK_ALIGN);
    if (!lk_buffer_reserve(storage, stride * image->height, error))
        return false;
    *gray = lk_image_gray(storage->data, image->width, image->height, stride);

    Job job = {.image = image, .gray = gray};
    lk_luma_dsp_init(&job.dsp, backend->isa);
    lk_threadpool_run(backend->n_threads, lk_div_up(image->height, BAND_ROWS), extract_band, &job);
    return true;
}
