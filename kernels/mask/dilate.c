/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Dilation on the CPU. Erosion is the dilation of the complement. */
#include "mask/ops.h"

#include <string.h>

#include "core/memory.h"
#include "core/threadpool.h"

#define BAND_ROWS 384
#define GROUP_ROWS 6
#define MAX_WORDS (LK_MAX_SIDE / 64)
#define MARGIN 8 /* words of zeros around a working row, which keep it aligned */

typedef struct {
    LkBitsOps bits_ops;
    LkMorph morph;
    uint64_t flip;
    const LkBits *out, *in;
} Job;

typedef struct {
    _Alignas(LK_ALIGN) uint64_t shared[MAX_WORDS];
    uint64_t row[MAX_WORDS + 2 * MARGIN], spare[MAX_WORDS + 2 * MARGIN];
} Scratch;

static void clear_past_width(uint64_t *row, const LkBits *bits)
{
    for (int i = bits->width / 64; i < bits->stride; i++)
        row[i] &= lk_bits_inside(bits->width, i);
}

/* out = @start ORed with those of rows @top to @bottom - 1 that exist. */
static bool or_rows(const Job *job, uint64_t *out, const uint64_t *start, int top, int bottom)
{
    const LkBits *in = job->in;
    top = CLAMP(top, 0, in->height);
    return job->bits_ops.or_rows(out, start, lk_bits_row(in, top), in->stride,
                                 MIN(bottom, in->height) - top, job->flip);
}

/* Each pass at most doubles the radius, so none needs bits that an earlier one shifted out. */
static void dilate_row(const Job *job, uint64_t *out, uint64_t *row, uint64_t *spare)
{
    const int radius = job->morph.radius_x, n_words = job->in->stride;
    if (!radius) {
        job->bits_ops.or_rows(out, NULL, row, n_words, 1, job->flip);
        return;
    }
    clear_past_width(row, job->in);
    int reach = 0;
    for (; 2 * reach + 1 < radius; reach += reach + 1) {
        uint64_t *wider = spare;
        job->bits_ops.dilate_row(wider, row, n_words, reach + 1, 0);
        spare = row;
        row = wider;
    }
    job->bits_ops.dilate_row(out, row, n_words, radius - reach, job->flip);
}

/* The windows of rows @first to @last overlap, so their common rows are ORed once. */
static void morph_rows(const Job *job, int first, int last, Scratch *scratch)
{
    const int radius = job->morph.radius_y;
    uint64_t *row = scratch->row + MARGIN;
    or_rows(job, scratch->shared, NULL, last - radius, first + radius + 1);
    for (int y = first; y <= last; y++) {
        uint64_t *out = lk_bits_row(job->out, y);
        or_rows(job, row, scratch->shared, y - radius, last - radius);
        if (or_rows(job, row, row, first + radius + 1, y + radius + 1))
            dilate_row(job, out, row, scratch->spare + MARGIN);
        else
            memset(out, (uint8_t)job->flip, job->out->stride * sizeof(*out));
        clear_past_width(out, job->out);
    }
}

static void morph_band(void *data, int band, int worker)
{
    const Job *job = data;
    Scratch scratch = {0};
    const int end = MIN((band + 1) * BAND_ROWS, job->in->height);
    const int group = MIN(2 * job->morph.radius_y + 1, GROUP_ROWS);
    for (int y = band * BAND_ROWS; y < end; y += group)
        morph_rows(job, y, MIN(y + group, end) - 1, &scratch);
}

void lk_morph_c(const LkBackend *backend, LkMorph morph, const LkBits *out, const LkBits *in)
{
    Job job = {.morph = morph, .flip = morph.erode ? ~(uint64_t)0 : 0, .out = out, .in = in};
    lk_bits_ops_init(&job.bits_ops, backend->isa);
    lk_threadpool_run(backend->n_threads, lk_div_up(in->height, BAND_ROWS), morph_band, &job);
}
