/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "core/threadpool.h"
#include "motion/ops.h"
#include "motion/rows.h"

#define BAND_ROWS 64

typedef struct Job Job;
struct Job {
    void (*row)(const Job *job, int y);
    const LkBits *bits;
    union {
        const LkImage *image;
        const LkRescaleSource *source;
        int threshold, reach;
        LkClassifyParams params;
        LkUpdateStep update;
        LkLightChange light;
    };
    const LkMotionPlanes *planes;
    LkMotionRowOps rows;
    LkLumaOps luma;
};

static void run_band(void *data, int band, int worker)
{
    const Job *job = data;
    const int end = MIN((band + 1) * BAND_ROWS, job->planes->height);
    for (int y = band * BAND_ROWS; y < end; y++)
        job->row(job, y);
}

static void run_rows(const LkMotionModel *model, Job job)
{
    job.planes = &model->planes;
    lk_motion_row_ops_init(&job.rows, model->backend->isa);
    lk_luma_ops_init(&job.luma, model->backend->isa);
    lk_threadpool_run(model->backend->n_threads, lk_div_up(job.planes->height, BAND_ROWS), run_band,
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
        job->rows.chroma(planes->frame + lk_chroma_offset(planes, 0, y), job->image, y);
}

static void extract(const LkMotionModel *model, const LkImage *image)
{
    run_rows(model, (Job){.row = extract_row, .image = image});
}

static void init_model(const LkMotionModel *model, LkRect rect)
{
    const LkMotionPlanes planes = model->planes;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x += 8)
            lk_motion_init(&planes, x, y);
}

static void rescale_row(const Job *job, int y)
{
    const LkMotionPlanes planes = *job->planes;
    const LkRescaleSource source = *job->source;
    for (int x = 0; x < planes.width; x += 8)
        *lk_mask_byte(job->bits, x, y) = lk_motion_rescale(&planes, &source, x, y);
}

static void rescale(const LkMotionModel *model, const LkRescaleSource *source, const LkBits *raw)
{
    run_rows(model, (Job){.row = rescale_row, .bits = raw, .source = source});
}

static void shrink(const LkMotionModel *model, const LkThumbnails *thumbnails)
{
    const LkMotionPlanes planes = model->planes;
    const LkThumbnails local = *thumbnails; /* so that the stores cannot alias it */
    for (int y = 0; y < local.height * LK_THUMBNAIL_SCALE; y += LK_THUMBNAIL_SCALE)
        for (int x = 0; x < local.width * LK_THUMBNAIL_SCALE; x += 8)
            lk_motion_shrink(&planes, &local, x, y);
}

static void sample(const LkMotionModel *model, const LkBits *previous, LkMotionSample *samples)
{
    const LkMotionPlanes planes = model->planes;
    for (int i = 0; i < LK_SAMPLES; i++)
        samples[i] = lk_motion_sample(&planes, previous, i);
}

static void relight_row(const Job *job, int y)
{
    job->rows.relight(lk_mask_byte(job->bits, 0, y), job->planes, job->light, y);
}

static void relight(const LkMotionModel *model, LkLightChange light, const LkBits *previous)
{
    run_rows(model, (Job){.row = relight_row, .bits = previous, .light = light});
}

static void classify_row(const Job *job, int y)
{
    job->rows.classify(job->planes, job->params, y);
}

static void classify(const LkMotionModel *model, LkClassifyParams params)
{
    run_rows(model, (Job){.row = classify_row, .params = params});
}

static void subtract_row(const Job *job, int y)
{
    uint64_t *row = lk_bits_row(job->bits, y);
    job->rows.subtract((uint8_t *)row, job->planes, job->threshold, y);
    for (int i = 0; job->planes->roi_mask.words && i < job->bits->stride; i++)
        row[i] &= lk_roi_word(job->planes, i, y);
}

static void subtract(const LkMotionModel *model, int threshold, const LkBits *raw)
{
    run_rows(model, (Job){.row = subtract_row, .bits = raw, .threshold = threshold});
}

static void fill_shadows_row(const Job *job, int y)
{
    const LkMotionPlanes planes = *job->planes;
    uint64_t *row = lk_bits_row(job->bits, y);
    for (int i = 0; i * 64 < planes.width; i++)
        row[i] = lk_motion_fill_shadows(&planes, job->reach, i, y);
}

static void fill_shadows(const LkMotionModel *model, int reach, const LkBits *raw)
{
    run_rows(model, (Job){.row = fill_shadows_row, .bits = raw, .reach = reach});
}

static void measure_blobs(const LkMotionModel *model, const LkBlobContext *context,
                          LkBlobStats *stats, int count)
{
    for (int i = 0; i < count; i++) {
        LkBlobStats found = {.rect = stats[i].rect};
        for (int row = 0; row < MIN(found.rect.height, LK_BLOB_GRID); row++)
            for (int column = 0; column < MIN(found.rect.width, LK_BLOB_GRID); column++)
                lk_blob_add_sample(&model->planes, context, found.rect, column, row, found.sum);
        stats[i] = found;
    }
}

static void erase_ghosts(const LkMotionModel *model, const LkRect *rects, int count,
                         const LkBits *mask)
{
    const LkMotionPlanes planes = model->planes;
    for (int i = 0; i < count; i++) {
        const LkRect rect = rects[i];
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                lk_motion_erase_ghost(&planes, mask, x, y);
    }
}

static void update_row(const Job *job, int y)
{
    job->rows.update_model(lk_mask_byte(job->bits, 0, y), job->planes, job->update, y);
}

static void update_model(const LkMotionModel *model, LkUpdateStep update, const LkBits *mask)
{
    run_rows(model, (Job){.row = update_row, .bits = mask, .update = update});
}

void lk_motion_ops_init(LkMotionOps *ops, const LkBackend *backend)
{
    *ops = (LkMotionOps){extract,      init_model,   rescale,  shrink,       sample,
                         relight,      classify,     subtract, fill_shadows, measure_blobs,
                         erase_ghosts, update_model, NULL};
    if (lk_backend_is_cuda(backend))
        lk_motion_ops_init_cuda(ops);
}
