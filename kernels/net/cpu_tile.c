/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a stage of steps on pictures over one tile of its output. */
#include <string.h>

#include "net/cpu_program.h"

/* What is left to compute of a step's output. */
typedef struct {
    int left, width, next_row, end_row;
    LkNetPlane frame; /* for a stem */
    int next_frame_row;
} Progress;

static void set_whole_plane(int number, void *data)
{
    const LkNetWorkspace *work = data;
    const LkNetTensor *tensor = &work->program->plan->tensors[number];
    const int step = (int)lk_net_pixel_size(work->program, number);
    work->worker->planes[number] = (LkNetPlane){
        .data = work->arena + work->program->offsets[number],
        .stride = (ptrdiff_t)tensor->width * step,
        .step = step,
        .capacity = tensor->height,
        .width = tensor->width,
        .height = tensor->height,
        .narrow = work->program->narrow[number],
    };
}

static int clip(int64_t place, int size)
{
    return (int)CLAMP(place, 0, size);
}

static Progress needed_part(const LkNetRing *ring, const LkNetPlane *plane, LkRect tile)
{
    const LkNetReach *columns = &ring->columns, *rows = &ring->rows;
    const int left = clip((int64_t)tile.x * columns->scale - columns->before, plane->width);
    const int64_t right = (int64_t)(tile.x + tile.width) * columns->scale + columns->after;
    return (Progress){
        .left = left,
        .width = clip(right, plane->width) - left,
        .next_row = clip((int64_t)tile.y * rows->scale - rows->before, plane->height),
        .end_row = clip((int64_t)(tile.y + tile.height) * rows->scale + rows->after, plane->height),
    };
}

/* The ring starts a vector to the left of the columns that are sampled, to hold the padding. */
static void start_frame(const LkNetWorkspace *work, const LkNetCpuStep *stem, Progress *progress)
{
    const LkNetStep *step = stem->layer.step;
    const int lanes = work->program->ops->lanes, block = work->sampler->transposed ? lanes : 1;
    const int first = MAX(progress->left * step->columns.stride - step->columns.pad, 0);
    const int n_values = progress->width * step->columns.stride + LK_NET_FRAME_SLACK;
    LkNetPlane *frame = &progress->frame;
    *frame = work->worker->planes[LK_NET_FRAME];
    frame->data = work->scratch + stem->frame_ring.offset;
    frame->step = frame->narrow ? 2 : 4;
    frame->stride = (ptrdiff_t)lk_round_up(n_values, LK_NET_MAX_LANES) * frame->step;
    frame->left = first / lanes * lanes - LK_NET_MAX_LANES;
    frame->capacity = 3 * (stem->frame_ring.capacity + block - 1);
    progress->next_frame_row =
        MAX(progress->next_row * step->rows.stride - step->rows.pad, 0) / block * block;
}

/* Samples the frame as far as the stem's rows before @end_row need it. */
static void feed_stem(const LkNetWorkspace *work, const LkNetStep *step, Progress *progress,
                      int end_row)
{
    const LkNetPlane *frame = &progress->frame;
    const LkNetWindow *columns = &step->columns, *rows = &step->rows;
    const int block = work->sampler->transposed ? work->program->ops->lanes : 1;
    const int left = frame->left + LK_NET_MAX_LANES;
    /* One more column, which a pair of bfloat16 may multiply by 0. */
    const int right =
        (progress->left + progress->width - 1) * columns->stride - columns->pad + columns->size + 1;
    const int bottom = (int)lk_round_up(
        MIN((end_row - 1) * rows->stride - rows->pad + rows->size, frame->height), block);
    const LkRect rect = {left, progress->next_frame_row, MIN(right, frame->width) - left,
                         bottom - progress->next_frame_row};
    work->program->ops->sample(work->sampler, frame, rect);
    for (int row = 3 * rect.y; row < 3 * bottom; row++) {
        if (!left)
            memset(lk_net_plane_at(frame, frame->left, row, 0), 0, LK_NET_MAX_LANES * frame->step);
        if (right > frame->width)
            memset(lk_net_plane_at(frame, frame->width, row, 0), 0,
                   (size_t)(right - frame->width) * frame->step);
    }
    progress->next_frame_row = bottom;
    work->worker->planes[LK_NET_FRAME] = *frame;
}

static void start_tile(const LkNetWorkspace *work, const LkNetStage *stage, LkRect tile,
                       Progress *progress)
{
    const LkNetCpuStep *steps = &work->program->steps[stage->first];
    for (int i = 0; i < stage->n_steps; i++) {
        const LkNetStep *step = steps[i].layer.step;
        lk_net_step_for_sources(work->program->plan, step, set_whole_plane, (void *)work);
        set_whole_plane(step->output, (void *)work);
    }
    for (int i = 0; i < stage->n_steps; i++) {
        LkNetPlane *plane = &work->worker->planes[steps[i].layer.step->output];
        progress[i] = needed_part(&steps[i].ring, plane, tile);
        if (i < stage->n_steps - 1) {
            plane->data = work->scratch + steps[i].ring.offset;
            plane->stride = (ptrdiff_t)progress[i].width * plane->step;
            plane->left = progress[i].left;
            plane->capacity = steps[i].ring.capacity;
        }
        if (lk_net_is_stem(steps[i].layer.step))
            start_frame(work, &steps[i], &progress[i]);
    }
}

static LkRect tile_of(const LkNetProgram *program, const LkNetStage *stage, int task, int n_tasks)
{
    const LkNetPlan *plan = program->plan;
    const LkNetTensor *output =
        &plan->tensors[plan->steps[stage->first + stage->n_steps - 1].output];
    const int n_bands = n_tasks / stage->n_strips;
    const int strip = task % stage->n_strips, band = task / stage->n_strips;
    const int x = lk_net_part_start(output->width, strip, stage->n_strips);
    const int y = lk_net_part_start(output->height, band, n_bands);
    return (LkRect){x, y, lk_net_part_start(output->width, strip + 1, stage->n_strips) - x,
                    lk_net_part_start(output->height, band + 1, n_bands) - y};
}

/* The part of a step's output that the batch at row @y of the stage's output takes. */
static LkRect batch_of(const LkNetStage *stage, const LkNetCpuStep *step, const Progress *progress,
                       int64_t y)
{
    const LkNetReach *rows = &step->ring.rows;
    const int end = clip((y + stage->batch) * rows->scale + rows->after, progress->end_row);
    return (LkRect){progress->left, progress->next_row, progress->width, end - progress->next_row};
}

/* The places that @count of a step's output from @first on read, and those before them did not. */
static void through_window(const LkNetStep *step, const LkNetWindow *window, int *first, int *count)
{
    if (step->kind == LK_NET_UPSAMPLE) {
        *first /= window->stride;
        *count = lk_div_up(*count, window->stride);
    } else if (window->size) {
        *first = *first * window->stride +
                 MAX((window->size - window->stride) * window->dilation - window->pad, 0);
        *count *= window->stride;
    }
}

typedef struct {
    const LkNetWorkspace *work;
    LkRect rect;
} Wanted;

static void prefetch_tensor(int tensor, void *data)
{
    const Wanted *wanted = data;
    LkNetWorker *worker = wanted->work->worker;
    const LkNetPlane *plane = &worker->planes[tensor];
    const LkRect rect =
        lk_rect_intersect(wanted->rect, (LkRect){0, 0, plane->width, plane->height});
    if (lk_rect_is_empty(rect))
        return;
    if (tensor == LK_NET_FRAME)
        lk_net_sampler_prefetch(wanted->work->sampler, rect, &worker->prefetch);
    else if (plane->data == wanted->work->arena + wanted->work->program->offsets[tensor])
        lk_net_prefetch_add(&worker->prefetch,
                            (LkNetArea){lk_net_plane_at(plane, rect.x, rect.y, 0),
                                        (ptrdiff_t)rect.width * plane->step, plane->stride,
                                        rect.height});
}

/* Lists what the batch after the one at @y takes from outside the rings. */
static void prefetch_next_batch(const LkNetWorkspace *work, const LkNetStage *stage,
                                const Progress *progress, int64_t y)
{
    work->worker->prefetch.n_areas = 0;
    for (int i = stage->n_steps - 1; i >= 0; i--) {
        const LkNetCpuStep *part = &work->program->steps[stage->first + i];
        const LkNetStep *step = part->layer.step;
        Progress later = progress[i];
        later.next_row += MAX(batch_of(stage, part, &later, y).height, 0);
        Wanted wanted = {work, batch_of(stage, part, &later, y + stage->batch)};
        if (i == stage->n_steps - 1)
            prefetch_tensor(step->output, &wanted);
        through_window(step, &step->rows, &wanted.rect.y, &wanted.rect.height);
        through_window(step, &step->columns, &wanted.rect.x, &wanted.rect.width);
        lk_net_step_for_sources(work->program->plan, step, prefetch_tensor, &wanted);
    }
}

void lk_net_run_tile(const LkNetWorkspace *work, const LkNetStage *stage, int task, int n_tasks)
{
    const LkNetCpuStep *steps = &work->program->steps[stage->first];
    const LkRect tile = tile_of(work->program, stage, task, n_tasks);
    Progress progress[LK_NET_MAX_STAGE_STEPS];
    start_tile(work, stage, tile, progress);
    *work->worker = (LkNetWorker){.amx_patch = work->scratch};

    for (int64_t y = tile.y - stage->warm_up; y < tile.y + tile.height; y += stage->batch) {
        prefetch_next_batch(work, stage, progress, y);
        for (int i = 0; i < stage->n_steps; i++) {
            const LkNetLayer *layer = &steps[i].layer;
            const LkRect rect = batch_of(stage, &steps[i], &progress[i], y);
            if (lk_rect_is_empty(rect))
                continue;
            if (lk_net_is_stem(layer->step))
                feed_stem(work, layer->step, &progress[i], rect.y + rect.height);
            layer->compute(layer, work->worker, rect);
            progress[i].next_row += rect.height;
        }
    }
    if (work->worker->amx_depth)
        work->program->ops->amx_release(work->worker);
}
