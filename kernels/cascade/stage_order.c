/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/stage_order.h"

#include <math.h>
#include <stdlib.h>

/* Runs scanned for each run and weak classifier of a trial. Trials then take 1% of the time. */
#define RUNS_PER_TRIAL_NODE 6
/* What a trial still counts for after the next. */
#define MEMORY 0.98f

bool lk_stage_order_spend(LkStageOrder *order, int n_runs)
{
    order->credit -= n_runs;
    return order->credit < 0;
}

void lk_stage_order_begin_trial(LkStageOrder *order, const LkProgram *program, int n_windows)
{
    for (; order->n_ranks + 2 < (int)program->stages->len; order->n_ranks++)
        order->ranks[order->n_ranks].stage = order->n_ranks + 1;
    order->credit = RUNS_PER_TRIAL_NODE * LK_TRIAL_RUNS * (int)program->nodes->len;
    order->tried = order->tried * MEMORY + (float)n_windows;
    for (int i = 0; i < order->n_ranks; i++)
        order->ranks[i].passed *= MEMORY;
}

static int compare_merits(const void *a, const void *b)
{
    const LkStageRank *first = a, *second = b;
    return (first->merit < second->merit) - (first->merit > second->merit);
}

/* Merit is how many times a stage halves the windows, for each of its weak classifiers. */
void lk_stage_order_end_trial(LkStageOrder *order, const LkProgram *program)
{
    for (LkStageRank *rank = order->ranks; rank < order->ranks + order->n_ranks; rank++) {
        const int cost = g_array_index(program->stages, LkStageCode, rank->stage).n_roots;
        rank->merit = log2f((order->tried + 2) / (rank->passed + 1)) / (float)MAX(cost, 1);
    }
    qsort(order->ranks, order->n_ranks, sizeof(*order->ranks), compare_merits);
}
