/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/cost.h"

#define CLASSES (32 * 8) /* of weight: eight to each power of two */

static void list_costs(const LkWeightHistogram *histogram, const int32_t all[2],
                       LkCriterion criterion, float costs[LK_BINS])
{
    int32_t left[2] = {0, 0};
    for (int bin = 0; bin < LK_BINS; bin++) {
        left[0] += (int32_t)histogram->weight[0][bin];
        left[1] += (int32_t)histogram->weight[1][bin];
        costs[bin] = lk_split_cost(criterion, left, all);
    }
}

int lk_weight_histogram_cut(const LkWeightHistogram *histogram, const int32_t all[2],
                            LkCriterion criterion)
{
    float costs[LK_BINS];
    list_costs(histogram, all, criterion, costs);
    int first = 0;
    for (int bin = 1; bin < LK_BINS; bin++)
        first = costs[bin] < costs[first] ? bin : first;
    int last = first;
    while (last + 1 < LK_BINS && costs[last + 1] == costs[first])
        last++;
    return (first + last) / 2;
}

static float least_c(const LkWeightHistogram *histogram, const int32_t all[2],
                     LkCriterion criterion)
{
    float costs[LK_BINS], least = INFINITY;
    list_costs(histogram, all, criterion, costs);
    for (int bin = 0; bin < LK_BINS; bin++)
        least = MIN(least, costs[bin]);
    return least;
}

static float bound_c(const LkWeightHistogram *histogram, LkCriterion criterion)
{
    float sum = 0;
    for (int bin = 0; bin < LK_BINS; bin++)
        sum += lk_leaf_cost(criterion, (int32_t)histogram->weight[0][bin],
                            (int32_t)histogram->weight[1][bin]);
    return sum;
}

void lk_weight_histogram_rank(LkWeightHistogram *ranked, const LkWeightHistogram *codes,
                              LkCriterion criterion)
{
    int ranks[LK_BINS];
    for (int code = 0; code < LK_BINS; code++)
        ranks[code] = lk_code_rank(criterion, (int32_t)codes->weight[0][code],
                                   (int32_t)codes->weight[1][code]);
    *ranked = (LkWeightHistogram){0};
    for (int code = 0; code < LK_BINS; code++) {
        ranked->weight[0][ranks[code]] += codes->weight[0][code];
        ranked->weight[1][ranks[code]] += codes->weight[1][code];
    }
}

void lk_cost_ops_init(LkCostOps *ops, LkIsa isa)
{
    *ops = (LkCostOps){least_c, bound_c};
    LK_SIMD_INIT(lk_cost_ops_init, ops, isa);
}

/* 0 for the heaviest. */
static int class_of(uint32_t weight)
{
    const int zeros = __builtin_clz(weight | 1);
    return zeros * 8 + (int)(~(weight << zeros) >> 28 & 7);
}

uint32_t lk_weights_order(const uint32_t *weights, int n, uint32_t *heavier)
{
    uint32_t before[CLASSES + 1] = {0};
    for (int i = 0; i < n; i++)
        before[class_of(weights[i]) + 1] += weights[i];
    for (int c = 0; c < CLASSES; c++)
        before[c + 1] += before[c];
    for (int i = 0; i < n; i++) {
        heavier[i] = before[class_of(weights[i])];
        before[class_of(weights[i])] += weights[i];
    }
    return before[CLASSES];
}
