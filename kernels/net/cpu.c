/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The CPU backend. A run is one job of the thread pool, since waking the threads for each stage
 * would take longer than small stages do. A task waits until the stages before its own are done. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "core/error.h"
#include "core/threadpool.h"
#include "net/amx.h"
#include "net/cpu_program.h"

/* How long a task waits before it goes to sleep. */
#define SPIN_MICROSECONDS 100
#define HUGE_PAGE (2 << 20)

typedef struct {
    const LkBackend *backend;
    LkNetRowOps ops;
    bool reduced, amx;
    LkNetSampler sampler;
    char *memory; /* the arena, then each worker's own */
    size_t memory_size;
} Context;

typedef struct {
    const Context *context;
    const LkNetProgram *program;
    int n_workers;
    size_t worker_size; /* the rings, then the LkNetWorker */
    int *first_tasks;   /* for each stage, and for the end */
    atomic_bool *taken; /* for each task's tile */
    atomic_int n_done, n_sleeping;
    pthread_mutex_t lock;
    pthread_cond_t progressed;
} Job;

void lk_net_row_ops_init(LkNetRowOps *ops, LkIsa isa)
{
    *ops = (LkNetRowOps){0};
    LK_SIMD_INIT(lk_net_amx_init, ops, isa);
    LK_SIMD_INIT(lk_net_dense_init, ops, isa);
    LK_SIMD_INIT(lk_net_depthwise_init, ops, isa);
    LK_SIMD_INIT(lk_net_pool_init, ops, isa);
    LK_SIMD_INIT(lk_net_elements_init, ops, isa);
    LK_SIMD_INIT(lk_net_sampler_init, ops, isa);
}

static void wait_for_tasks(Job *job, int count)
{
    if (job->n_done >= count)
        return;
    const int64_t deadline = g_get_monotonic_time() + SPIN_MICROSECONDS;
    while (g_get_monotonic_time() < deadline)
        if (job->n_done >= count)
            return;
    pthread_mutex_lock(&job->lock);
    job->n_sleeping++;
    while (job->n_done < count)
        pthread_cond_wait(&job->progressed, &job->lock);
    job->n_sleeping--;
    pthread_mutex_unlock(&job->lock);
}

static void finish_task(Job *job, int stage_end)
{
    if (++job->n_done < stage_end || !job->n_sleeping)
        return;
    pthread_mutex_lock(&job->lock);
    pthread_cond_broadcast(&job->progressed);
    pthread_mutex_unlock(&job->lock);
}

static int stage_of(const Job *job, int task)
{
    int low = 0, high = job->program->n_stages;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        *(job->first_tasks[middle] <= task ? &low : &high) = middle;
    }
    return low;
}

/* A worker prefers the same part of the picture in every stage, since its cache has that. */
static int take_tile(const Job *job, int first_task, int n_tiles, int worker)
{
    int tile = lk_net_part_start(n_tiles, worker, job->n_workers);
    while (atomic_exchange(&job->taken[first_task + tile], true))
        tile = (tile + 1) % n_tiles;
    return tile;
}

static void run_task(void *data, int task, int worker)
{
    Job *job = data;
    const LkNetProgram *program = job->program;
    const int index = stage_of(job, task), first = job->first_tasks[index];
    const int n_tiles = job->first_tasks[index + 1] - first;
    const LkNetStage *stage = &program->stages[index];
    const LkNetStep *step = &program->plan->steps[stage->first];
    char *arena = job->context->memory;
    char *scratch = arena + program->arena_size + worker * job->worker_size;
    const LkNetWorkspace work = {program, &job->context->sampler, arena, scratch,
                                 (LkNetWorker *)(scratch + program->scratch_size)};
    const int tile = take_tile(job, first, n_tiles, worker);
    wait_for_tasks(job, first);
    if (lk_net_step_uses_views(step))
        lk_net_run_views(&work, step, tile, n_tiles);
    else
        lk_net_run_tile(&work, stage, tile, n_tiles);
    finish_task(job, first + n_tiles);
}

static void run_stages(Job *job)
{
    const LkNetProgram *program = job->program;
    g_autofree int *first_tasks = g_new0(int, program->n_stages + 1);
    for (int s = 0; s < program->n_stages; s++)
        first_tasks[s + 1] =
            first_tasks[s] + lk_net_stage_tasks(program, &program->stages[s], job->n_workers);
    const int n_tasks = first_tasks[program->n_stages];
    g_autofree atomic_bool *taken = g_new0(atomic_bool, n_tasks);
    job->first_tasks = first_tasks;
    job->taken = taken;
    lk_threadpool_run(job->n_workers, n_tasks, run_task, job);
}

/* Huge pages spare the TLB, and spread the rings evenly over the cache's sets. */
static bool reserve(Context *context, size_t size, GError **error)
{
    if (size <= context->memory_size)
        return true;
    const size_t page = size < HUGE_PAGE / 2 ? LK_ALIGN : HUGE_PAGE;
    size = lk_round_up(size, page);
    free(context->memory);
    context->memory = aligned_alloc(page, size);
    context->memory_size = context->memory ? size : 0;
    if (!context->memory)
        return lk_fail(error, LK_ERROR_MEMORY, "out of memory: %zu bytes were needed", size);
#ifdef MADV_HUGEPAGE
    if (page == HUGE_PAGE)
        madvise(context->memory, size, MADV_HUGEPAGE);
#endif
    memset(context->memory, 0, size);
    return true;
}

static bool run(void *context_data, void *program_data, const LkNetInput *input,
                LkNetOutput *outputs, GError **error)
{
    Context *context = context_data;
    const LkNetProgram *program = program_data;
    const LkNetPlan *plan = program->plan;
    Job job = {
        .context = context,
        .program = program,
        .n_workers = lk_threadpool_workers(context->backend->n_threads),
        .worker_size = lk_round_up(program->scratch_size + sizeof(LkNetWorker) +
                                       plan->n_tensors * sizeof(LkNetPlane),
                                   LK_ALIGN),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .progressed = PTHREAD_COND_INITIALIZER,
    };
    if (!reserve(context, program->arena_size + job.worker_size * job.n_workers, error) ||
        !lk_net_sampler_set(&context->sampler, input, context->ops.lanes, context->ops.pick_limits,
                            error))
        return false;
    run_stages(&job);
    pthread_cond_destroy(&job.progressed);
    pthread_mutex_destroy(&job.lock);

    for (int i = 0; i < plan->n_outputs; i++) {
        const char *tensor = context->memory + program->offsets[plan->outputs[i].tensor];
        outputs[i].data = (const float *)tensor + plan->outputs[i].offset;
    }
    return true;
}

static void program_free(void *context, void *data)
{
    LkNetProgram *program = data;
    for (int i = 0; i < program->plan->n_steps; i++)
        g_free(program->steps[i].layer.moves);
    g_free(program->steps);
    g_free(program->stages);
    g_free(program->narrow);
    g_free(program->offsets);
    g_free(program->zeros);
    g_free(program);
}

static void *program_new(void *data, LkNetPlan *plan, GError **error)
{
    const Context *context = data;
    if (!lk_net_plan_merge_heads(plan, context->ops.lanes, error))
        return NULL;
    g_autofree bool *pooled = g_new0(bool, plan->n_steps);
    lk_net_plan_rewrite_for_cpu(plan, pooled);
    LkNetProgram *program = g_new(LkNetProgram, 1);
    *program = (LkNetProgram){
        .plan = plan,
        .ops = &context->ops,
        .amx = context->amx,
        .steps = g_new0(LkNetCpuStep, plan->n_steps),
        .narrow = g_new0(bool, plan->n_tensors),
        .offsets = g_new0(size_t, plan->n_tensors),
    };
    for (int i = 0; i < plan->n_steps; i++)
        program->steps[i].layer.pooled = pooled[i];
    if (lk_net_program_make_layers(program, context->reduced, error) &&
        lk_net_program_schedule(program, lk_threadpool_workers(context->backend->n_threads), error))
        return program;
    program_free(data, program);
    return NULL;
}

static void *context_new(const LkBackend *backend, LkNetPrecision precision, GError **error)
{
    Context *context = g_new0(Context, 1);
    context->backend = backend;
    lk_net_row_ops_init(&context->ops, backend->isa);
    if (precision == LK_NET_PRECISION_FULL || !context->ops.has_bfloat16)
        return context;
    context->amx = lk_amx_enable();
    context->reduced =
        context->amx || context->ops.fast_bfloat16 || precision == LK_NET_PRECISION_REDUCED;
    return context;
}

static void context_free(void *data)
{
    Context *context = data;
    lk_net_sampler_clear(&context->sampler);
    free(context->memory);
    g_free(context);
}

void lk_net_ops_init_cpu(LkNetOps *ops, LkIsa isa)
{
    LkNetRowOps rows;
    lk_net_row_ops_init(&rows, isa);
    if (!rows.lanes)
        return;
    ops->channel_align = rows.lanes;
    ops->context_new = context_new;
    ops->context_free = context_free;
    ops->program_new = program_new;
    ops->program_free = program_free;
    ops->run = run;
}
