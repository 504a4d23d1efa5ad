/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/votes.h"

#include <math.h>

#define THRESHOLD_SLACK 1e-5f

/* The greatest size that the stage's sum can have. */
static double reach_of(const LkCascade *cascade, const LkStage *stage)
{
    double reach = 0;
    for (int i = 0; i < stage->n_trees; i++) {
        const LkTree *tree = &g_array_index(cascade->trees, LkTree, stage->first_tree + i);
        float greatest = 0;
        for (int leaf = tree->first_leaf; leaf <= tree->first_leaf + tree->n_nodes; leaf++)
            greatest = fmaxf(greatest, fabsf(g_array_index(cascade->leaves, float, leaf)));
        reach += greatest;
    }
    return reach;
}

static void quantise_stage(LkVotes *votes, const LkCascade *cascade, unsigned index)
{
    const LkStage *stage = &g_array_index(cascade->stages, LkStage, index);
    const double reach = reach_of(cascade, stage) * 1.001 + THRESHOLD_SLACK;
    const double threshold = CLAMP(stage->threshold - THRESHOLD_SLACK, -reach, reach);
    int exponent;
    frexp(reach + fabs(threshold), &exponent);
    const double unit = ldexp(1, exponent - 30);

    votes->units[index] = unit;
    votes->thresholds[index] = (int32_t)ceil(threshold / unit);
    for (int i = 0; i < stage->n_trees; i++) {
        const LkTree *tree = &g_array_index(cascade->trees, LkTree, stage->first_tree + i);
        for (int leaf = tree->first_leaf; leaf <= tree->first_leaf + tree->n_nodes; leaf++)
            votes->leaves[leaf] =
                (int32_t)lrint(g_array_index(cascade->leaves, float, leaf) / unit);
    }
}

void lk_votes_init(LkVotes *votes, const LkCascade *cascade)
{
    votes->leaves = g_new0(int32_t, cascade->leaves->len);
    votes->thresholds = g_new(int32_t, cascade->stages->len);
    votes->units = g_new(double, cascade->stages->len);
    for (unsigned i = 0; i < cascade->stages->len; i++)
        quantise_stage(votes, cascade, i);
}

void lk_votes_clear(LkVotes *votes)
{
    g_free(votes->leaves);
    g_free(votes->thresholds);
    g_free(votes->units);
}
