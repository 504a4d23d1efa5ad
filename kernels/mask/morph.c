/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Erosion is dilation of the complement, so both are ORs between two flips. */
#include "mask/morph.h"

#include <string.h>

#include "core/memory.h"
#include "core/threadpool.h"

#define BAND_ROWS 384
#define GROUP_ROWS 6
#define MOST_WORDS (LK_MAX_SIDE / 64)
#define MARGIN 8 /* words of zeros around a working row, which keep it aligned */

typedef struct {
    LkBitsDsp dsp;
    LkMorph morph;
    uint64_t flip;
    const LkBits *out, *in;
} Job;

typedef struct {
    _Alignas(LK_ALIGN) uint64_t shared[MOST_WORDS];
    uint64_t row[MOST_WORDS + 2 * MARGIN], spare[MOST_WORDS + 2 * MARGIN];
} Scratch;

static void clear_past_width(uint64_t *row, const LkBits *bits)
{
    for (int i = bits->width / 64; i < bits->stride; i++)
        row[i] &= lk_bits_inside(bits->width, i);
}

/* out = @start ORed with rows @top to @bottom - 1, as far as there are such. */
static bool gather(const Job *job, uint64_t *out, const uint64_t *start, int top, int bottom)
{
    const LkBits *in = job->in;
    top = CLAMP(top, 0, in->height);
    return job->dsp.gather(out, start, lk_bits_row(in, top), in->stride,
                           MIN(bottom, in->height) - top, job->flip);
}

/* Each pass at most doubles the reach, so none needs what an earlier one moved off the row. */
static void spread(const Job *job, uint64_t *out, uint64_t *row, uint64_t *spare)
{
    const int radius = job->morph.radius_x, n_words = job->in->stride;
    if (!radius) {
        job->dsp.gather(out, NULL, row, n_words, 1, job->flip);
        return;
    }
    clear_past_width(row, job->in);
    int reach = 0;
    for (; 2 * reach + 1 < radius; reach += reach + 1) {
        uint64_t *wider = spare;
        job->dsp.spread(wider, row, n_words, reach + 1, 0);
        spare = row;
        row = wider;
    }
    job->dsp.spread(out, row, n_words, radius - reach, job->flip);
}

/* The windows of rows @first to @last overlap, and what they all hold is gathered once. */
static void morph_rows(const Job *job, int first, int last, Scratch *scratch)
{
    const int radius = job->morph.radius_y;
    uint64_t *row = scratch->row + MARGIN;
    gather(job, scratch->shared, NULL, last - radius, first + radius + 1);
    for (int y = first; y <= last; y++) {
        uint64_t *out = lk_bits_row(job->out, y);
        gather(job, row, scratch->shared, y - radius, last - radius);
        if (gather(job, row, row, first + radius + 1, y + radius + 1))
            spread(job, out, row, scratch->spare + MARGIN);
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

void lk_morph(const LkBackend *backend, LkMorph morph, const LkBits *out, const LkBits *in)
{
    if (lk_backend_is_cuda(backend)) {
        lk_morph_cuda(backend->cuda, morph, out, in);
        return;
    }
    Job job = {.morph = morph, .flip = morph.erode ? ~(uint64_t)0 : 0, .out = out, .in = in};
    lk_bits_dsp_init(&job.dsp, backend->isa);
    lk_threadpool_run(backend->n_threads, lk_div_up(in->height, BAND_ROWS), morph_band, &job);
}
