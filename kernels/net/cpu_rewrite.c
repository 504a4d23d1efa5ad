/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Changes to a plan that suit the CPU's way of running it. */
#include <string.h>

#include "net/cpu_program.h"

/* Moves each layer that is the only reader of its source to right after the step that writes that,
 * so that the two can share a stage. */
static void order_chains(LkNetPlan *plan)
{
    g_autofree LkNetStep *steps = g_memdup2(plan->steps, plan->n_steps * sizeof(LkNetStep));
    /* For each tensor. The first step follows no other, so 0 means none. */
    g_autofree int *followers = lk_net_table_new(int, plan->n_tensors);
    for (int s = 0; s < plan->n_steps; s++) {
        const int number = steps[s].source.tensor;
        const LkNetTensor *source = &plan->tensors[number];
        if (steps[s].kind <= LK_NET_AVERAGE_POOL && number != LK_NET_FRAME &&
            source->n_readers == 1 && !source->viewed)
            followers[number] = s;
    }
    LkNetStep *next = plan->steps;
    for (int s = 0; s < plan->n_steps; s++) {
        if (s && followers[steps[s].source.tensor] == s)
            continue;
        *next++ = steps[s];
        for (int f = followers[steps[s].output]; f; f = followers[steps[f].output])
            *next++ = steps[f];
    }
}

static bool has_windows(const LkNetStep *step, LkNetWindow window)
{
    return !memcmp(&step->rows, &window, sizeof(window)) &&
           !memcmp(&step->columns, &window, sizeof(window));
}

static bool can_pool(const LkNetPlan *plan, const LkNetStep *step, const LkNetStep *pool)
{
    const LkNetTensor *between = &plan->tensors[step->output],
                      *output = &plan->tensors[pool->output];
    return lk_net_is_depthwise(plan, step) && has_windows(step, (LkNetWindow){3, 1, 1, 1}) &&
           step->activation.function <= LK_NET_RELU && between->n_readers == 1 &&
           pool->kind == LK_NET_MAX_POOL && has_windows(pool, (LkNetWindow){2, 2, 1, 0}) &&
           pool->source.tensor == step->output && pool->source.count == between->channels &&
           2 * output->width <= between->width && 2 * output->height <= between->height;
}

void lk_net_plan_rewrite_for_cpu(LkNetPlan *plan, bool *pooled)
{
    order_chains(plan);
    int n_kept = 0;
    for (int s = 0; s < plan->n_steps; s++) {
        LkNetStep step = plan->steps[s];
        if (s + 1 < plan->n_steps && can_pool(plan, &step, &plan->steps[s + 1])) {
            step.output = plan->steps[++s].output;
            step.rows = step.columns = (LkNetWindow){4, 2, 1, 1};
            pooled[n_kept] = true;
        }
        plan->steps[n_kept++] = step;
    }
    plan->n_steps = n_kept;
}
