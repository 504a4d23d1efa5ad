/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Cuts a plan into stages. A longer stage sends fewer tensors through memory, but needs more cache
 * and computes more margins twice; the cheapest cut is found by dynamic programming. */
#include <unistd.h>

#include "net/amx.h"
#include "net/arena.h"
#include "net/cpu_program.h"

/* Costs are in multiply-adds. */
#define COST_PER_BYTE 12      /* of a tensor that leaves the cache and comes back */
#define COST_PER_ELEMENT 4    /* of any step, for loading and storing */
#define COST_PER_STAGE 100000 /* for the threads to meet */
#define LEAST_TASK_COST 300000

#define LEAST_STRIP_WIDTH 16
#define LEAST_BATCH_PIXELS 192
#define MAX_REACH 1024

typedef struct {
    LkNetProgram *program;
    int n_workers;
    double cache;     /* bytes that a stage may keep in use */
    int *writers;     /* for each tensor, a step */
    int *last_reader; /* likewise */
} Scheduler;

/* A stage that is being tried. rings[i] is for step last - i. */
typedef struct {
    const Scheduler *scheduler;
    int last, n_steps;
    LkNetRing rings[LK_NET_MAX_STAGE_STEPS];
    int earliest[LK_NET_MAX_STAGE_STEPS]; /* the least `after` at which a reader goes on */
    bool broken[LK_NET_MAX_STAGE_STEPS];  /* the tensor cannot be a ring */
    int reader;
} Draft;

static double cache_size(void)
{
    long size = 0;
#ifdef _SC_LEVEL2_CACHE_SIZE
    size = sysconf(_SC_LEVEL2_CACHE_SIZE);
#endif
    return 0.6 * (double)CLAMP(size, 512 << 10, 2 << 20);
}

static LkNetWindow window_of(const LkNetStep *step, const LkNetWindow *window)
{
    return window->size ? *window : (LkNetWindow){1, 1, 1, 0};
}

static LkNetReach reach_through(LkNetReach reach, LkNetWindow window)
{
    const int extent = (window.size - 1) * window.dilation + 1;
    return (LkNetReach){reach.scale * window.stride, reach.before * window.stride + window.pad,
                        (reach.after - 1) * window.stride - window.pad + extent};
}

/* False if the two do not advance together, or reach too far. */
static bool widen(LkNetReach *reach, LkNetReach other)
{
    if (!reach->scale)
        *reach = other;
    reach->before = MAX(reach->before, other.before);
    reach->after = MAX(reach->after, other.after);
    return reach->scale == other.scale &&
           MAX(reach->scale, MAX(reach->before, ABS(reach->after))) <= MAX_REACH;
}

/* Notes what the draft's newest step needs of @tensor. */
static void note_source(int tensor, void *data)
{
    Draft *draft = data;
    const int writer = draft->scheduler->writers[tensor], at = draft->last - writer;
    if (writer < 0 || at >= LK_NET_MAX_STAGE_STEPS)
        return;
    const LkNetStep *step = &draft->scheduler->program->plan->steps[draft->last - draft->reader];
    const LkNetRing *reader = &draft->rings[draft->reader];
    const LkNetWindow rows = window_of(step, &step->rows);
    LkNetRing *ring = &draft->rings[at];
    const int resumes = reader->rows.after * rows.stride - rows.pad;
    draft->earliest[at] = ring->rows.scale ? MIN(draft->earliest[at], resumes) : resumes;
    draft->broken[at] |=
        step->kind == LK_NET_UPSAMPLE || !widen(&ring->rows, reach_through(reader->rows, rows)) ||
        !widen(&ring->columns, reach_through(reader->columns, window_of(step, &step->columns)));
}

/* Adds the step before the draft's first, if it can join. */
static bool extend(Draft *draft)
{
    const LkNetPlan *plan = draft->scheduler->program->plan;
    const int at = draft->n_steps, index = draft->last - at;
    if (index < 0 || at == LK_NET_MAX_STAGE_STEPS)
        return false;
    const LkNetStep *step = &plan->steps[index];
    if (at && (draft->broken[at] || plan->tensors[step->output].viewed ||
               draft->scheduler->last_reader[step->output] > draft->last ||
               lk_net_step_uses_views(&plan->steps[draft->last])))
        return false;
    if (!at)
        draft->rings[0].rows = draft->rings[0].columns = (LkNetReach){1, 0, 0};
    draft->reader = draft->n_steps++;
    lk_net_step_for_sources(plan, step, note_source, draft);
    return true;
}

static int ring_capacity(const Draft *draft, int at, int batch, int height)
{
    const LkNetReach *rows = &draft->rings[at].rows;
    const int64_t needed = (int64_t)batch * rows->scale + rows->after - draft->earliest[at];
    return (int)CLAMP(needed, 1, height);
}

static int strip_width(LkNetReach columns, int output_width, int width)
{
    const int64_t needed = (int64_t)output_width * columns.scale + columns.before + columns.after;
    return (int)CLAMP(needed, 1, width);
}

static const LkNetTensor *output_of(const LkNetProgram *program, int step)
{
    return &program->plan->tensors[program->plan->steps[step].output];
}

static double ring_size(const Draft *draft, int at, const LkNetStage *stage)
{
    const LkNetProgram *program = draft->scheduler->program;
    const LkNetTensor *tensor = output_of(program, draft->last - at);
    const int width = lk_div_up(output_of(program, draft->last)->width, stage->n_strips);
    return (double)ring_capacity(draft, at, stage->batch, tensor->height) *
           strip_width(draft->rings[at].columns, width, tensor->width) *
           (double)lk_net_pixel_size(program, program->plan->steps[draft->last - at].output);
}

/* The fewest strips whose rings fit the cache. Returns the bytes that the stage keeps in use. */
static double choose_strips(const Draft *draft, LkNetStage *stage)
{
    const Scheduler *scheduler = draft->scheduler;
    const LkNetProgram *program = scheduler->program;
    const LkNetTensor *output = output_of(program, draft->last);
    /* Depthwise convolutions do best on pairs of rows. */
    stage->batch = (int)lk_round_up(lk_div_up(LEAST_BATCH_PIXELS, output->width),
                                    program->steps[draft->last].layer.pooled ? 1 : 2);
    for (stage->n_strips = 1;; stage->n_strips += 1 + stage->n_strips / 4) {
        const int width = lk_div_up(output->width, stage->n_strips);
        if (draft->n_steps == 1)
            return 0;
        double size = 0;
        for (int at = 0; at < draft->n_steps; at++) {
            const LkNetLayer *layer = &program->steps[draft->last - at].layer;
            size += lk_net_layer_weights_size(layer, program->ops->lanes);
            size += at ? ring_size(draft, at, stage) : 0;
        }
        if (size <= scheduler->cache || width < 2 * LEAST_STRIP_WIDTH)
            return size;
    }
}

static double step_cost(const LkNetProgram *program, int index)
{
    const LkNetStep *step = &program->plan->steps[index];
    const double elements = lk_net_step_uses_views(step)
                                ? (double)lk_net_shape_size(&step->to.shape)
                                : (double)lk_net_tensor_size(output_of(program, index));
    const bool halved =
        step->kind == LK_NET_CONV && step->groups == 1 && program->narrow[step->source.tensor];
    const LkNetLayer *layer = &program->steps[index].layer;
    const int speed = layer->on_amx ? 4 : halved ? 2 : 1;
    return lk_net_layer_operations(program->plan, layer) / speed + elements * COST_PER_ELEMENT;
}

int lk_net_stage_tasks(const LkNetProgram *program, const LkNetStage *stage, int n_workers)
{
    const int worthwhile = (int)MIN(n_workers, 1 + stage->operations / LEAST_TASK_COST);
    if (lk_net_step_uses_views(&program->plan->steps[stage->first]))
        return worthwhile;
    const int height = output_of(program, stage->first + stage->n_steps - 1)->height;
    int n_bands = 1;
    while (n_bands < height && n_bands * stage->n_strips % worthwhile &&
           n_bands * stage->n_strips < 4 * worthwhile)
        n_bands++;
    return n_bands * stage->n_strips;
}

/* How much more than once a side of @size is computed, when it is cut into @n_parts. */
static double overlap(LkNetReach reach, int n_parts, int size)
{
    return 1 + (double)(n_parts - 1) * MAX(reach.before + reach.after, 0) / size;
}

/* Lays the draft out as @stage, and returns its cost. */
static double lay_out(const Draft *draft, LkNetStage *stage)
{
    const Scheduler *scheduler = draft->scheduler;
    const LkNetProgram *program = scheduler->program;
    *stage = (LkNetStage){.first = draft->last + 1 - draft->n_steps, .n_steps = draft->n_steps};
    if (choose_strips(draft, stage) > scheduler->cache)
        return INFINITY;
    double costs[LK_NET_MAX_STAGE_STEPS], cost = COST_PER_STAGE;
    for (int at = 0; at < draft->n_steps; at++)
        stage->operations += costs[at] = step_cost(program, draft->last - at);
    const int n_bands = lk_net_stage_tasks(program, stage, scheduler->n_workers) / stage->n_strips;
    for (int at = 0; at < draft->n_steps; at++) {
        const LkNetTensor *tensor = output_of(program, draft->last - at);
        cost += costs[at] * overlap(draft->rings[at].columns, stage->n_strips, tensor->width) *
                overlap(draft->rings[at].rows, n_bands, tensor->height);
    }
    const LkNetTensor *output = output_of(program, draft->last);
    const double size =
        (double)output->height * output->width *
        (double)lk_net_pixel_size(program, program->plan->steps[draft->last].output);
    return cost + size * COST_PER_BYTE * MIN(1, size / scheduler->cache);
}

/* The frame's ring holds a whole block of rows more, for a sampler that transposes. */
static size_t place_frame_ring(const Draft *draft, int at, const LkNetStage *stage, size_t offset)
{
    const LkNetProgram *program = draft->scheduler->program;
    const LkNetStep *step = &program->plan->steps[draft->last - at];
    LkNetRing *ring = &program->steps[draft->last - at].frame_ring;
    const int width =
        strip_width(draft->rings[at].columns,
                    lk_div_up(output_of(program, draft->last)->width, stage->n_strips),
                    output_of(program, draft->last - at)->width);
    const int batch = MIN(stage->batch * draft->rings[at].rows.scale,
                          output_of(program, draft->last - at)->height);
    ring->capacity = (batch - 1) * step->rows.stride + step->rows.size;
    ring->offset = offset;
    return 3 * sizeof(float) * (ring->capacity + 2 * LK_NET_MAX_LANES) *
           lk_round_up(width * step->columns.stride + LK_NET_FRAME_SLACK, LK_NET_MAX_LANES);
}

static void adopt(const Draft *draft, LkNetStage *stage)
{
    LkNetProgram *program = draft->scheduler->program;
    size_t used = program->amx ? LK_AMX_PATCH_SIZE : 0;
    lay_out(draft, stage);
    for (int at = 0; at < draft->n_steps; at++) {
        LkNetRing *ring = &program->steps[draft->last - at].ring;
        *ring = draft->rings[at];
        const int margin = MAX(ring->rows.before + ring->rows.after, 0);
        stage->warm_up = MAX(stage->warm_up, lk_div_up(margin, ring->rows.scale));
        if (at) {
            ring->capacity = ring_capacity(draft, at, stage->batch,
                                           output_of(program, draft->last - at)->height);
            ring->offset = used;
            used += lk_round_up((size_t)ring_size(draft, at, stage), LK_ALIGN) + LK_ALIGN;
        }
        if (lk_net_is_stem(&program->plan->steps[draft->last - at]))
            used += place_frame_ring(draft, at, stage, used);
    }
    stage->warm_up = (int)lk_round_up(stage->warm_up, stage->batch);
    program->scratch_size = MAX(program->scratch_size, used);
}

static void choose_stages(const Scheduler *scheduler)
{
    LkNetProgram *program = scheduler->program;
    const int n_steps = program->plan->n_steps;
    /* For the first n steps: their least cost, and the length of their last stage. */
    g_autofree double *costs = lk_net_table_new(double, n_steps + 1);
    g_autofree int *lengths = lk_net_table_new(int, n_steps + 1);
    for (int n = 1; n <= n_steps; n++) {
        Draft draft = {.scheduler = scheduler, .last = n - 1};
        LkNetStage stage;
        for (double cost = 0; isfinite(cost) && extend(&draft);) {
            cost = costs[n - draft.n_steps] + lay_out(&draft, &stage);
            if (draft.n_steps == 1 || cost < costs[n]) {
                costs[n] = cost;
                lengths[n] = draft.n_steps;
            }
        }
    }

    for (int n = n_steps; n > 0; n -= lengths[n])
        program->n_stages++;
    program->stages = g_new0(LkNetStage, program->n_stages);
    for (int n = n_steps, next = program->n_stages; n > 0; n -= lengths[n]) {
        Draft draft = {.scheduler = scheduler, .last = n - 1};
        while (draft.n_steps < lengths[n])
            extend(&draft);
        adopt(&draft, &program->stages[--next]);
    }
}

static bool place_tensors(LkNetProgram *program, GError **error)
{
    const LkNetPlan *plan = program->plan;
    g_autofree size_t *sizes = lk_net_table_new(size_t, plan->n_tensors);
    g_autofree int *times = lk_net_table_new(int, plan->n_steps);
    for (int s = 0; s < program->n_stages; s++) {
        const int first = program->stages[s].first, last = first + program->stages[s].n_steps - 1;
        const int tensor = plan->steps[last].output;
        for (int i = first; i <= last; i++)
            times[i] = s;
        /* A vector that is read from a tensor's last channel stays out of the next tensor. */
        sizes[tensor] = (size_t)plan->tensors[tensor].height * plan->tensors[tensor].width *
                            lk_net_pixel_size(program, tensor) +
                        LK_ALIGN;
    }
    return lk_net_arena_place(plan, sizes, times, program->offsets, &program->arena_size, error);
}

typedef struct {
    int *last_reader;
    int step;
} Reading;

static void note_reader(int tensor, void *data)
{
    const Reading *reading = data;
    reading->last_reader[tensor] = reading->step;
}

bool lk_net_program_schedule(LkNetProgram *program, int n_workers, GError **error)
{
    const LkNetPlan *plan = program->plan;
    g_autofree int *writers = lk_net_table_new(int, plan->n_tensors);
    g_autofree int *last_reader = lk_net_table_new(int, plan->n_tensors);
    for (int t = 0; t < plan->n_tensors; t++)
        writers[t] = -1;
    for (int s = 0; s < plan->n_steps; s++) {
        writers[plan->steps[s].output] = s;
        lk_net_step_for_sources(plan, &plan->steps[s], note_reader, &(Reading){last_reader, s});
    }
    choose_stages(&(Scheduler){program, n_workers, cache_size(), writers, last_reader});
    return place_tensors(program, error) &&
           lk_net_check_memory(
               plan, (double)program->arena_size + (double)program->scratch_size * n_workers,
               error);
}
