/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/luma.h"

#include <string.h>

#include "core/threadpool.h"
#include "image/crop.h"
#include "image/ops.h"

/* A picture is transposed in tiles of this size, which stay in the first-level cache. */
#define BAND_ROWS 64
#define TILE_COLUMNS 256

typedef uint8_t Bytes16 __attribute__((vector_size(16), aligned(1), may_alias));

typedef struct {
    LkLumaOps ops;
    const LkImage *image;
    LkOrientation orientation;
    LkChannel result; /* from the bottom up if the orientation flips y */
} Job;

static void row_c(uint8_t *out, const LkImage *image, int y)
{
    const LkImage local = *image; /* so that the stores cannot alias it */
    for (int x = 0; x < local.width; x++)
        out[x] = lk_luma_at(&local, x, y);
}

void lk_luma_ops_init(LkLumaOps *ops, LkIsa isa)
{
    ops->row = row_c;
    LK_SIMD_INIT(lk_luma_ops_init, ops, isa);
}

static void reverse(uint8_t *first, uint8_t *end)
{
    for (uint64_t left, right; end - first >= 16; first += 8, end -= 8) {
        memcpy(&left, first, 8);
        memcpy(&right, end - 8, 8);
        memcpy(first, &(uint64_t){GUINT64_SWAP_LE_BE(right)}, 8);
        memcpy(end - 8, &(uint64_t){GUINT64_SWAP_LE_BE(left)}, 8);
    }
    for (; end - first >= 2; first++) {
        const uint8_t left = *first;
        *first = *--end;
        *end = left;
    }
}

static void extract_band(void *data, int band, int worker)
{
    const Job *job = data;
    for (int y = band * BAND_ROWS; y < MIN((band + 1) * BAND_ROWS, job->image->height); y++) {
        uint8_t *out = lk_channel_row(&job->result, y);
        job->ops.row(out, job->image, y);
        if (job->orientation & LK_ORIENTATION_FLIP_X)
            reverse(out, out + job->image->width);
    }
}

/* Interleaving the upper rows with the lower ones four times transposes 16x16 bytes. Writes the
 * first @n_rows of the result. */
static void transpose(uint8_t *out, ptrdiff_t stride, const uint8_t *in, int n_rows)
{
    Bytes16 rows[5][16];
    for (int i = 0; i < 16; i++)
        rows[0][i] = *(const Bytes16 *)(in + i * TILE_COLUMNS);
    for (int round = 0; round < 4; round++)
        for (int i = 0; i < 8; i++) {
            const Bytes16 a = rows[round][i], b = rows[round][i + 8];
            rows[round + 1][2 * i] = __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                                             20, 5, 21, 6, 22, 7, 23);
            rows[round + 1][2 * i + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27,
                                                                 12, 28, 13, 29, 14, 30, 15, 31);
        }
    for (int i = 0; i < n_rows; i++)
        *(Bytes16 *)(out + i * stride) = rows[4][i];
}

/* A band is BAND_ROWS columns of the result. The last one runs on into the rows' padding. */
static void transpose_band(void *data, int band, int worker)
{
    const Job *job = data;
    const int width = job->image->width, height = job->image->height, first = band * BAND_ROWS;
    const bool flipped = job->orientation & LK_ORIENTATION_FLIP_X;
    uint8_t tile[BAND_ROWS][TILE_COLUMNS] = {{0}};
    for (int left = 0; left < width; left += TILE_COLUMNS) {
        const LkImage strip =
            lk_image_crop(job->image, (LkRect){left, 0, MIN(width - left, TILE_COLUMNS), height});
        for (int y = first; y < MIN(first + BAND_ROWS, height); y++)
            job->ops.row(tile[y - first], &strip, flipped ? height - 1 - y : y);
        for (int x = 0; x < strip.width; x += 16)
            for (int y = 0; y < BAND_ROWS; y += 16)
                transpose(lk_channel_at(&job->result, first + y, left + x), job->result.stride,
                          &tile[y][x], MIN(strip.width - x, 16));
    }
}

void lk_luma_cpu(const LkBackend *backend, const LkImage *image, LkOrientation orientation,
                 const LkImage *result)
{
    Job job = {.image = image, .orientation = orientation, .result = result->channel[0]};
    lk_luma_ops_init(&job.ops, backend->isa);
    if (orientation & LK_ORIENTATION_FLIP_Y) {
        job.result.data = lk_channel_row(&job.result, result->height - 1);
        job.result.stride = -job.result.stride;
    }
    lk_threadpool_run(backend->n_threads, lk_div_up(image->height, BAND_ROWS),
                      orientation & LK_ORIENTATION_TRANSPOSE ? transpose_band : extract_band, &job);
}
