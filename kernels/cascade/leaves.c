/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/leaves.h"

#include <math.h>

#define THRESHOLD_SLACK 1e-5f

/* The greatest magnitude that the sum of a stage can have. */
static double greatest_sum(const LkCascade *cascade, const LkStage *stage)
{
    double bound = 0;
    for (int i = 0; i < stage->n_trees; i++) {
        const LkTree *tree = &g_array_index(cascade->trees, LkTree, stage->first_tree + i);
        float greatest = 0;
        for (int leaf = tree->first_leaf; leaf <= tree->first_leaf + tree->n_nodes; leaf++)
            greatest = fmaxf(greatest, fabsf(g_array_index(cascade->leaves, float, leaf)));
        bound += greatest;
    }
    return bound;
}

static void quantize_stage(LkQuantizedLeaves *leaves, const LkCascade *cascade, unsigned index)
{
    const LkStage *stage = &g_array_index(cascade->stages, LkStage, index);
    const double bound = greatest_sum(cascade, stage) * 1.001 + THRESHOLD_SLACK;
    const double threshold = CLAMP(stage->threshold - THRESHOLD_SLACK, -bound, bound);
    int exponent;
    frexp(bound + fabs(threshold), &exponent);
    const double unit = ldexp(1, exponent - 30);

    leaves->units[index] = unit;
    leaves->thresholds[index] = (int32_t)ceil(threshold / unit);
    for (int i = 0; i < stage->n_trees; i++) {
        const LkTree *tree = &g_array_index(cascade->trees, LkTree, stage->first_tree + i);
        for (int leaf = tree->first_leaf; leaf <= tree->first_leaf + tree->n_nodes; leaf++)
            leaves->votes[leaf] =
                (int32_t)lrint(g_array_index(cascade->leaves, float, leaf) / unit);
    }
}

void lk_quantized_leaves_init(LkQuantizedLeaves *leaves, const LkCascade *cascade)
{
    leaves->votes = g_new0(int32_t, cascade->leaves->len);
    leaves->thresholds = g_new(int32_t, cascade->stages->len);
    leaves->units = g_new(double, cascade->stages->len);
    for (unsigned i = 0; i < cascade->stages->len; i++)
        quantize_stage(leaves, cascade, i);
}

void lk_quantized_leaves_clear(LkQuantizedLeaves *leaves)
{
    g_free(leaves->votes);
    g_free(leaves->thresholds);
    g_free(leaves->units);
}
