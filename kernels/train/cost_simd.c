/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "train/cost.h"

/* lk_leaf_cost() */
LK_ALWAYS_INLINE vf32 leaf_cost(LkBoostKind kind, vi32 positive, vi32 negative)
{
    const vf32 product = lk_to_float(positive) * lk_to_float(negative);
    const vi32 both = positive + negative;
    if (kind == LK_BOOST_GENTLE)
        return product / lk_to_float(both - (both == 0));
    if (kind == LK_BOOST_REAL)
        return lk_sqrt(product);
    return lk_to_float(lk_select(positive < negative, positive, negative));
}

LK_ALWAYS_INLINE float least_of_kind(const LkHistogram *histogram, const int32_t all[2],
                                     LkBoostKind kind)
{
    vf32 costs = (vf32){0} + INFINITY;
    vu32 before[2] = {{0}, {0}};
    for (int bin = 0; bin < LK_BINS; bin += LK_LANES) {
        vi32 left[2];
        for (int c = 0; c < 2; c++) {
            const vu32 run = lk_prefix_sum((vu32)lk_load(&histogram->weight[c][bin]));
            left[c] = (vi32)(before[c] + run);
            before[c] += lk_repeat_last(run);
        }
        const vf32 cost =
            leaf_cost(kind, left[0], left[1]) + leaf_cost(kind, all[0] - left[0], all[1] - left[1]);
        costs = lk_select(cost < costs, cost, costs);
    }
    float least = costs[0];
    for (int i = 1; i < LK_LANES; i++)
        least = MIN(least, costs[i]);
    return least;
}

static float least(const LkHistogram *histogram, const int32_t all[2], LkBoostKind kind)
{
    return kind == LK_BOOST_GENTLE ? least_of_kind(histogram, all, LK_BOOST_GENTLE)
           : kind == LK_BOOST_REAL ? least_of_kind(histogram, all, LK_BOOST_REAL)
                                   : least_of_kind(histogram, all, LK_BOOST_DISCRETE);
}

void LK_SIMD(lk_cost_dsp_init)(LkCostDsp *dsp)
{
    dsp->least = least;
}
