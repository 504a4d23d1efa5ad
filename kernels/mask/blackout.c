/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "core/threadpool.h"
#include "mask/ops.h"

#define BAND_ROWS 64

typedef struct {
    LkBitsOps bits_ops;
    LkBits bits;
    const LkImage *image;
} Job;

static void fill(uint8_t *sample, int count, int step, uint8_t value)
{
    if (step == 1)
        memset(sample, value, count);
    else
        for (int i = 0; i < count; i++)
            sample[i * step] = value;
}

/* Fills the samples of row @y that serve only pixels whose bit in @keep is clear. */
static void black_out_row(const LkImage *image, int c, int y, const uint64_t *keep)
{
    const LkChannel *channel = &image->channel[c];
    const int width = image->width, unit = 1 << channel->shift_x;
    for (int x = 0; (x = lk_bits_find(keep, x, width, false)) < width;) {
        const int first = lk_div_up(x, unit);
        x = lk_bits_find(keep, x, width, true);
        const int count = (x == width ? lk_div_up(x, unit) : x / unit) - first;
        if (count <= 0)
            continue;
        uint8_t *sample = lk_channel_at(channel, first * unit, y);
        const unsigned black = lk_black_of(image, c) << 8 >> image->unused_bits;
        fill(sample, count, channel->step, black >> 8);
        if (image->wide)
            fill(sample + lk_low_byte(image), count, channel->step, black & 255);
    }
}

static void black_out_band(void *data, int band, int worker)
{
    const Job *job = data;
    const LkImage *image = job->image;
    const int end = MIN((band + 1) * BAND_ROWS, image->height);
    uint64_t keep[LK_MAX_SIDE / 64];
    for (int y = band * BAND_ROWS; y < end; y++)
        for (int c = 0; c < lk_image_channels(image); c++) {
            const int rows = 1 << image->channel[c].shift_y;
            if (y % rows)
                continue;
            job->bits_ops.or_rows(keep, NULL, lk_bits_row(&job->bits, y), job->bits.stride,
                                  MIN(rows, end - y), 0);
            black_out_row(image, c, y, keep);
        }
}

bool lk_black_out_c(const LkBackend *backend, LkMask *mask, const LkImage *image, GError **error)
{
    Job job = {.image = image};
    if (!lk_mask_host_bits(mask, &job.bits, error))
        return false;
    lk_bits_ops_init(&job.bits_ops, backend->isa);
    lk_threadpool_run(backend->n_threads, lk_div_up(image->height, BAND_ROWS), black_out_band,
                      &job);
    return true;
}

bool lk_mask_black_out(LkMask *mask, const LkBackend *backend, const LkImage *image, GError **error)
{
    LkBackend local = *backend;
    local.cuda = image->on_device ? backend->cuda : NULL;
    LkMaskOps ops;
    lk_mask_ops_init(&ops, &local);
    return ops.black_out(&local, mask, image, error);
}
