/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Erosion is dilation of the complement, so both are ORs between two flips. */
#include "mask/morph.h"

#include <string.h>

#include "core/memory.h"
#include "core/team.h"

#define BAND_ROWS 384
#define MARGIN 8 /* words of zeros around a working row, which keep it aligned */

typedef struct {
    LkBitsDsp dsp;
    LkMorph morph;
    const LkBits *out, *in;
} Job;

static void clear_past_width(uint64_t *row, const LkBits *bits)
{
    for (int i = bits->width / 64; i < bits->stride; i++)
        row[i] &= lk_bits_inside(bits->width, i);
}

/* Each pass at most doubles the reach, so none needs what an earlier one moved off the row. */
static void morph_row(const Job *job, int y, uint64_t *row, uint64_t *spare)
{
    const LkBits *in = job->in;
    const int radius = job->morph.radius_x, n_words = in->stride;
    const int top = MAX(y - job->morph.radius_y, 0);
    const int bottom = MIN(y + job->morph.radius_y + 1, in->height);
    const uint64_t flip = job->morph.erode ? ~(uint64_t)0 : 0;
    uint64_t *out = lk_bits_row(job->out, y);

    if (!job->dsp.gather(row, lk_bits_row(in, top), n_words, bottom - top, flip)) {
        memset(out, (uint8_t)flip, n_words * sizeof(*out));
    } else if (!radius) {
        job->dsp.gather(out, row, n_words, 1, flip);
    } else {
        clear_past_width(row, in);
        int reach = 0;
        for (; 2 * reach + 1 < radius; reach += reach + 1) {
            uint64_t *wider = spare;
            job->dsp.spread(wider, row, n_words, reach + 1, 0);
            spare = row;
            row = wider;
        }
        job->dsp.spread(out, row, n_words, radius - reach, flip);
    }
    clear_past_width(out, in);
}

static void morph_band(void *data, int band, int worker)
{
    const Job *job = data;
    _Alignas(LK_ALIGN) uint64_t rows[2][LK_MAX_SIDE / 64 + 2 * MARGIN] = {0};
    const int end = MIN((band + 1) * BAND_ROWS, job->in->height);
    for (int y = band * BAND_ROWS; y < end; y++)
        morph_row(job, y, rows[0] + MARGIN, rows[1] + MARGIN);
}

void lk_morph(const LkBackend *backend, LkMorph morph, const LkBits *out, const LkBits *in)
{
    if (lk_backend_is_cuda(backend)) {
        lk_morph_cuda(backend->cuda, morph, out, in);
        return;
    }
    Job job = {.morph = morph, .out = out, .in = in};
    lk_bits_dsp_init(&job.dsp, backend->isa);
    lk_team_run(backend->n_threads, lk_div_up(in->height, BAND_ROWS), morph_band, &job);
}
