/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "train/cost.h"

/* lk_leaf_cost() */
LK_ALWAYS_INLINE vf32 leaf_cost(LkCriterion criterion, vi32 positives, vi32 negatives)
{
    const vf32 p = lk_to_float(positives) * criterion.unit[0];
    const vf32 n = lk_to_float(negatives) * criterion.unit[1];
    if (criterion.kind == LK_BOOST_GENTLE)
        return p * n / (p + n + LK_NO_MASS);
    return criterion.kind == LK_BOOST_REAL ? lk_sqrt(p * n) : lk_select(p < n, p, n);
}

static float least(const LkWeightHistogram *histogram, const int32_t all[2], LkCriterion criterion)
{
    vf32 costs = (vf32){0} + INFINITY;
    vu32 before[2] = {{0}, {0}};
    for (int bin = 0; bin < LK_BINS; bin += LK_LANES) {
        vi32 left[2];
        for (int c = 0; c < 2; c++)
            left[c] = (vi32)lk_running_sum((vu32)lk_load(&histogram->weight[c][bin]), &before[c]);
        const vf32 cost = leaf_cost(criterion, left[0], left[1]) +
                          leaf_cost(criterion, all[0] - left[0], all[1] - left[1]);
        costs = lk_select(cost < costs, cost, costs);
    }
    float cheapest = costs[0];
    for (int i = 1; i < LK_LANES; i++)
        cheapest = MIN(cheapest, costs[i]);
    return cheapest;
}

static float bound(const LkWeightHistogram *histogram, LkCriterion criterion)
{
    vf32 sums = {0};
    for (int bin = 0; bin < LK_BINS; bin += LK_LANES)
        sums += leaf_cost(criterion, (vi32)lk_load(&histogram->weight[0][bin]),
                          (vi32)lk_load(&histogram->weight[1][bin]));
    float sum = 0;
    for (int i = 0; i < LK_LANES; i++)
        sum += sums[i];
    return sum;
}

void LK_SIMD(lk_cost_ops_init)(LkCostOps *ops)
{
    *ops = (LkCostOps){least, bound};
}
