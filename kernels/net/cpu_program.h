/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A plan made ready for the CPU's SIMD kernels.
 *
 * Steps are grouped into stages. A stage of several steps runs depth first: its output is cut into
 * tiles, a tile is computed a few rows at a time, and the tensors in between exist only as rings of
 * rows, which stay in the cache. Neighbouring tiles both compute the margin that they share. */
#pragma once

#include "net/cpu_kernels.h"
#include "net/ops.h"

/* Places a to b - 1 of a stage's output depend on a * scale - before to b * scale + after - 1. */
typedef struct {
    int scale, before, after;
} LkNetReach;

/* What a stage needs of a tensor that it computes. */
typedef struct {
    LkNetReach rows, columns;
    int capacity;  /* rows */
    size_t offset; /* in a worker's scratch memory */
} LkNetRing;

typedef struct {
    LkNetLayer layer;     /* for steps on pictures */
    LkNetRing ring;       /* of the output; the last step of a stage has only the reach */
    LkNetRing frame_ring; /* for a stem */
} LkNetCpuStep;

#define LK_NET_MAX_STAGE_STEPS 24

typedef struct {
    int first, n_steps;
    int n_strips;
    int batch;   /* rows of the output at a time */
    int warm_up; /* rows above a tile from which its rings start to fill */
    double operations;
} LkNetStage;

typedef struct {
    LkNetPlan *plan;
    const LkNetRowOps *ops;
    bool amx;
    LkNetCpuStep *steps;
    LkNetStage *stages;
    int n_stages;
    bool *narrow;    /* for each tensor: stored as bfloat16 */
    size_t *offsets; /* for each tensor that is not a ring: its place in the arena */
    size_t arena_size;
    size_t scratch_size; /* of a worker: the patch for AMX, and then the rings */
    char *zeros;
} LkNetProgram;

/* A row of the frame's ring has room for this many more values than its stem needs. */
#define LK_NET_FRAME_SLACK 96

void lk_net_ops_init_cpu(LkNetOps *ops, LkIsa isa);

/* Orders the steps in chains. A 3x3 depthwise convolution takes in the 2x2 max pooling after it,
 * gets the windows that the two read together, and is marked in @pooled. */
void lk_net_plan_rewrite_for_cpu(LkNetPlan *plan, bool *pooled);
/* Chooses each tensor's precision and each step's kernel, and packs the weights. */
bool lk_net_program_make_layers(LkNetProgram *program, bool reduced, GError **error);
/* Groups the steps into stages, and places the tensors. */
bool lk_net_program_schedule(LkNetProgram *program, int n_workers, GError **error);
/* How many tasks @stage is cut into. */
int lk_net_stage_tasks(const LkNetProgram *program, const LkNetStage *stage, int n_workers);

/* What a task works with. */
typedef struct {
    const LkNetProgram *program;
    const LkNetSampler *sampler;
    char *arena, *scratch;
    LkNetWorker *worker;
} LkNetWorkspace;

void lk_net_run_tile(const LkNetWorkspace *work, const LkNetStage *stage, int task, int n_tasks);
void lk_net_run_views(const LkNetWorkspace *work, const LkNetStep *step, int task, int n_tasks);

/* Writes the bands of @sampler's input that are @task's share to dense @planes. */
void lk_net_sample_planes(const LkNetRowOps *ops, const LkNetSampler *sampler, float *planes,
                          int task, int n_tasks);

static inline bool lk_net_is_stem(const LkNetStep *step)
{
    return step->kind == LK_NET_CONV && step->source.tensor == LK_NET_FRAME;
}

static inline bool lk_net_is_depthwise(const LkNetPlan *plan, const LkNetStep *step)
{
    return step->kind == LK_NET_CONV && !lk_net_is_stem(step) &&
           step->groups == step->source.count &&
           step->groups == plan->tensors[step->output].channels;
}

static inline size_t lk_net_pixel_size(const LkNetProgram *program, int tensor)
{
    return (size_t)program->plan->tensors[tensor].pitch * (program->narrow[tensor] ? 2 : 4);
}

/* Where part @index of @count nearly equal parts of @size starts. */
static inline int lk_net_part_start(int size, int index, int count)
{
    return (int)((int64_t)size * index / count);
}

static inline double lk_net_layer_weights_size(const LkNetLayer *layer, int lanes)
{
    return 4.0 * layer->n_vectors * lanes * (1 + (double)layer->n_taps * layer->n_words);
}

static inline double lk_net_layer_operations(const LkNetPlan *plan, const LkNetLayer *layer)
{
    return lk_net_step_operations(plan, layer->step) * (layer->pooled ? 4 * 9 / 16.0 : 1);
}
