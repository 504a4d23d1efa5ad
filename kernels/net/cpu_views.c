/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a share of a step on views, in an order that suits their strides. */
#include <stdlib.h>
#include <string.h>

#include "net/cpu_program.h"
#include "net/view.h"

/* A shorter run of adjacent elements is not worth a vector. */
#define LEAST_RUN 8
/* The elements that one pass over a short axis covers, so that the next finds them in the cache. */
#define BLOCK 512

enum {
    A,
    B,
    TO,
    N_VIEWS
};

typedef struct {
    int size;
    ptrdiff_t strides[N_VIEWS];
} Axis;

/* The innermost axis comes first. Those past the rank have a size of 1. */
typedef struct {
    Axis axes[LK_NET_MAX_RANK + 1];
    int rank;
    float *data[N_VIEWS];
} Loops;

static float *data_of(const LkNetWorkspace *work, const LkNetView *view)
{
    const float *constant = work->program->plan->tensors[view->tensor].constant;
    char *tensor = constant ? (char *)constant : work->arena + work->program->offsets[view->tensor];
    return (float *)tensor + view->offset;
}

static int compare_axes(const void *a, const void *b)
{
    const ptrdiff_t first = ((const Axis *)a)->strides[TO], second = ((const Axis *)b)->strides[TO];
    return (first > second) - (first < second);
}

static bool continues(const Axis *inner, const Axis *outer)
{
    for (int v = 0; v < N_VIEWS; v++)
        if (outer->strides[v] != inner->strides[v] * inner->size)
            return false;
    return true;
}

/* Loops over the first @rank axes of @views, in the order of the output's memory. */
static Loops make_loops(const LkNetWorkspace *work, const LkNetView *const views[N_VIEWS], int rank)
{
    Axis axes[LK_NET_MAX_RANK];
    Loops loops = {
        .data = {data_of(work, views[A]), data_of(work, views[B]), data_of(work, views[TO])}};
    for (int i = 0; i < rank; i++)
        axes[i] = (Axis){views[TO]->shape.dims[i],
                         {views[A]->strides[i], views[B]->strides[i], views[TO]->strides[i]}};
    qsort(axes, rank, sizeof(Axis), compare_axes);
    for (int i = 0; i < rank; i++) {
        if (loops.rank && continues(&loops.axes[loops.rank - 1], &axes[i]))
            loops.axes[loops.rank - 1].size *= axes[i].size;
        else if (axes[i].size > 1)
            loops.axes[loops.rank++] = axes[i];
    }
    for (int i = loops.rank; i <= LK_NET_MAX_RANK; i++)
        loops.axes[i].size = 1;
    return loops;
}

/* Narrows the outermost axis that is long enough to @task's share. */
static void take_share(Loops *loops, int task, int n_tasks)
{
    Axis *axis = &loops->axes[MAX(loops->rank - 1, 0)];
    while (axis > loops->axes && axis->size % n_tasks && axis->size < 8 * n_tasks)
        axis--;
    const int first = lk_net_part_start(axis->size, task, n_tasks);
    axis->size = lk_net_part_start(axis->size, task + 1, n_tasks) - first;
    for (int v = 0; v < N_VIEWS; v++)
        loops->data[v] += first * axis->strides[v];
}

static int count_turns(const Loops *loops, int first_axis)
{
    int count = 1;
    for (int i = first_axis; i < loops->rank; i++)
        count *= loops->axes[i].size;
    return count;
}

/* Where turn @turn of the loops from @first_axis on starts. */
static void locate(const Loops *loops, int first_axis, int turn, float *data[N_VIEWS])
{
    memcpy(data, loops->data, sizeof(loops->data));
    for (const Axis *axis = loops->axes + first_axis; turn; turn /= axis++->size)
        for (int v = 0; v < N_VIEWS; v++)
            data[v] += turn % axis->size * axis->strides[v];
}

static void run_elementwise(const LkNetRowOps *ops, const LkNetStep *step, const Loops *loops)
{
    const bool swapped = loops->axes[0].size < MIN(LEAST_RUN, loops->axes[1].size);
    const Axis *inner = &loops->axes[swapped], *outer = &loops->axes[!swapped];
    const int block = swapped ? BLOCK : inner->size;
    for (int turn = 0, n_turns = count_turns(loops, 2); turn < n_turns; turn++) {
        float *data[N_VIEWS];
        locate(loops, 2, turn, data);
        for (int first = 0; first < inner->size; first += block) {
            LkNetWalk walks[N_VIEWS];
            for (int v = 0; v < N_VIEWS; v++)
                walks[v] = (LkNetWalk){data[v] + first * inner->strides[v], inner->strides[v],
                                       outer->strides[v]};
            ops->elementwise(step, walks[A], walks[B], walks[TO], MIN(block, inner->size - first),
                             outer->size);
        }
    }
}

static void run_rows(const LkNetRowOps *ops, const LkNetStep *step, const Loops *loops)
{
    const int last = step->to.shape.rank - 1, count = step->to.shape.dims[last];
    const Axis *inner = loops->axes;
    for (int turn = 0, n_turns = count_turns(loops, 1); turn < n_turns; turn++) {
        float *data[N_VIEWS];
        locate(loops, 1, turn, data);
        for (int i = 0; i < inner->size; i++) {
            const float *a = data[A] + i * inner->strides[A];
            float *to = data[TO] + i * inner->strides[TO];
            if (step->kind == LK_NET_SOFTMAX)
                ops->softmax(a, to, count);
            else
                ops->multiply(a, step->a.strides[last], data[B] + i * inner->strides[B],
                              step->b.strides[last - 1], step->a.shape.dims[last], to, count);
        }
    }
}

void lk_net_sample_planes(const LkNetRowOps *ops, const LkNetSampler *sampler, float *planes,
                          int task, int n_tasks)
{
    enum {
        SIDE = LK_NET_MAX_LANES,
        WIDTH = 16 * SIDE
    };
    const int width = sampler->input.width, height = sampler->input.height;
    const int n_bands = lk_div_up(height, SIDE);
    float block[3 * SIDE][WIDTH];
    LkNetPlane plane = {(char *)block, sizeof(block[0]), sizeof(float), .capacity = 3 * SIDE};
    for (int band = lk_net_part_start(n_bands, task, n_tasks);
         band < lk_net_part_start(n_bands, task + 1, n_tasks); band++)
        for (plane.left = 0; plane.left < width; plane.left += WIDTH) {
            const LkRect rect = {plane.left, band * SIDE, MIN(WIDTH, width - plane.left),
                                 MIN(SIDE, height - band * SIDE)};
            ops->sample(sampler, &plane, rect);
            for (size_t row = 0; row < 3 * (size_t)rect.height; row++)
                memcpy(planes + (row % 3 * height + rect.y + row / 3) * width + rect.x, block[row],
                       rect.width * sizeof(float));
        }
}

void lk_net_run_views(const LkNetWorkspace *work, const LkNetStep *step, int task, int n_tasks)
{
    const LkNetRowOps *ops = work->program->ops;
    if (step->kind == LK_NET_INPUT) {
        lk_net_sample_planes(ops, work->sampler, data_of(work, &step->to), task, n_tasks);
        return;
    }
    const int rank = step->to.shape.rank;
    const bool by_rows = step->kind == LK_NET_SOFTMAX || step->kind == LK_NET_MATMUL;
    LkNetView b = step->kind == LK_NET_BINARY || step->kind == LK_NET_MATMUL ? step->b : step->a;
    if (step->kind == LK_NET_MATMUL)
        b.strides[rank - 2] = 0; /* every row of the product reads the whole matrix */
    Loops loops = make_loops(work, (const LkNetView *[]){&step->a, &b, &step->to}, rank - by_rows);
    take_share(&loops, task, n_tasks);
    if (by_rows)
        run_rows(ops, step, &loops);
    else
        run_elementwise(ops, step, &loops);
}
