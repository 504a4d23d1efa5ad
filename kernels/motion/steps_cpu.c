/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "core/threadpool.h"
#include "motion/rows.h"
#include "motion/steps.h"

#define BAND_ROWS 64

typedef struct Job Job;
struct Job {
    void (*row)(const Job *job, int y);
    const LkBits *bits;
    union {
        const LkImage *image;
        int threshold, reach;
        LkMotionRule rule;
        LkMotionLesson lesson;
        LkMotionLight light;
    };
    const LkMotionPlanes *planes;
    LkMotionDsp dsp;
    LkLumaDsp luma;
};

static void run_band(void *data, int band, int worker)
{
    const Job *job = data;
    const int end = MIN((band + 1) * BAND_ROWS, job->planes->height);
    for (int y = band * BAND_ROWS; y < end; y++)
        job->row(job, y);
}

static void run_rows(const LkMotionWork *work, Job job)
{
    job.planes = &work->planes;
    lk_motion_dsp_init(&job.dsp, work->backend->isa);
    lk_luma_dsp_init(&job.luma, work->backend->isa);
    lk_threadpool_run(work->backend->n_threads, lk_div_up(job.planes->height, BAND_ROWS), run_band,
                      &job);
}

static void extract_row(const Job *job, int y)
{
    const LkMotionPlanes *planes = job->planes;
    uint8_t *luma = planes->frame + lk_luma_offset(planes, 0, y);
    if (lk_luma_is_plain(job->image))
        memcpy(luma, lk_channel_row(&job->image->channel[0], y), planes->width);
    else
        job->luma.row(luma, job->image, y);
    if (planes->width % 2)
        luma[planes->width] = luma[planes->width - 1];
    if (planes->color && y % 2 == 0)
        job->dsp.chroma(planes->frame + lk_chroma_offset(planes, 0, y), job->image, y);
}

static void extract(const LkMotionWork *work, const LkImage *image)
{
    run_rows(work, (Job){.row = extract_row, .image = image});
}

static void seed(const LkMotionWork *work)
{
    const LkMotionPlanes *planes = &work->planes;
    memcpy(planes->background, planes->frame, lk_motion_picture_size(planes));
    if (planes->noise) {
        memset(planes->noise, 0, (size_t)planes->stride * planes->height);
        memset(planes->age, 0, (size_t)planes->stride * planes->height);
    }
}

static void sample(const LkMotionWork *work, const LkBits *previous, LkMotionSample *samples)
{
    const LkMotionPlanes planes = work->planes;
    for (int i = 0; i < LK_SAMPLES; i++)
        samples[i] = lk_motion_sample(&planes, previous, i);
}

static void relight_row(const Job *job, int y)
{
    job->dsp.relight(lk_mask_byte(job->bits, 0, y), job->planes, job->light, y);
}

static void relight(const LkMotionWork *work, LkMotionLight light, const LkBits *previous)
{
    run_rows(work, (Job){.row = relight_row, .bits = previous, .light = light});
}

static void classify_row(const Job *job, int y)
{
    job->dsp.classify(job->planes, job->rule, y);
}

static void classify(const LkMotionWork *work, LkMotionRule rule)
{
    run_rows(work, (Job){.row = classify_row, .rule = rule});
}

static void subtract_row(const Job *job, int y)
{
    uint64_t *row = lk_bits_row(job->bits, y);
    job->dsp.subtract((uint8_t *)row, job->planes, job->threshold, y);
    for (int i = 0; job->planes->watch.words && i < job->bits->stride; i++)
        row[i] &= lk_watched(job->planes, i, y);
}

static void subtract(const LkMotionWork *work, int threshold, const LkBits *raw)
{
    run_rows(work, (Job){.row = subtract_row, .bits = raw, .threshold = threshold});
}

static void bridge_row(const Job *job, int y)
{
    const LkMotionPlanes planes = *job->planes;
    uint64_t *row = lk_bits_row(job->bits, y);
    for (int i = 0; i * 64 < planes.width; i++)
        row[i] = lk_motion_bridge(&planes, job->reach, i, y);
}

static void bridge(const LkMotionWork *work, int reach, const LkBits *raw)
{
    run_rows(work, (Job){.row = bridge_row, .bits = raw, .reach = reach});
}

static void probe_blobs(const LkMotionWork *work, const LkProbe *probe, LkEvidence *evidence,
                        int count)
{
    for (int i = 0; i < count; i++) {
        LkEvidence found = {.rect = evidence[i].rect};
        for (int row = 0; row < MIN(found.rect.height, LK_PROBE_SIDE); row++)
            for (int column = 0; column < MIN(found.rect.width, LK_PROBE_SIDE); column++)
                lk_motion_probe(&work->planes, probe, found.rect, column, row, found.sum);
        evidence[i] = found;
    }
}

static void heal(const LkMotionWork *work, LkRect rect, const LkBits *mask)
{
    const LkMotionPlanes planes = work->planes;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            lk_motion_heal(&planes, mask, x, y);
}

static void learn_row(const Job *job, int y)
{
    job->dsp.learn(lk_mask_byte(job->bits, 0, y), job->planes, job->lesson, y);
}

static void learn(const LkMotionWork *work, LkMotionLesson lesson, const LkBits *mask)
{
    run_rows(work, (Job){.row = learn_row, .bits = mask, .lesson = lesson});
}

const LkMotionSteps *lk_motion_steps_cpu(void)
{
    static const LkMotionSteps steps = {extract,  seed,   sample,      relight, classify,
                                        subtract, bridge, probe_blobs, heal,    learn};
    return &steps;
}
