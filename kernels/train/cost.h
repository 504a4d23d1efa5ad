/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a split costs. Weights are whole numbers, so their sums, and with them every choice, are the
 * same in any order of adding: on any backend, thread count or number of ranks. */
#pragma once

#include <string.h>

#include "train/block.h"

G_BEGIN_DECLS

#define LK_MAX_CLASS_WEIGHT 2000000000 /* the sum over a class fits 31 bits */
#define LK_NO_MASS 1e-30f              /* keeps an empty leaf from dividing by 0 */

typedef enum {
    LK_BOOST_GENTLE,
    LK_BOOST_REAL,
    LK_BOOST_DISCRETE,
} LkBoostKind;

typedef struct {
    LkBoostKind kind;
    float unit[2]; /* the mass of a weight of 1: in a positive, and in a negative */
} LkCriterion;

/* The weight in each bin of a feature: of the positives, then of the negatives. */
typedef struct {
    uint32_t weight[2][LK_BINS];
} LkWeightHistogram;

LK_SHARED bool lk_score_passes(double score, float threshold)
{
    return score >= threshold - 1e-5f;
}

/* Of a leaf that holds these weights: the squared error, the exponential loss or the mass that is
 * misclassified. Splitting a leaf raises none of them. */
LK_SHARED float lk_leaf_cost(LkCriterion criterion, int32_t positives, int32_t negatives)
{
    const float p = (float)positives * criterion.unit[0], n = (float)negatives * criterion.unit[1];
    if (criterion.kind == LK_BOOST_GENTLE)
        return p * n / (p + n + LK_NO_MASS);
    return criterion.kind == LK_BOOST_REAL ? sqrtf(p * n) : MIN(p, n);
}

/* @left of the weights in @all go one way. */
LK_SHARED float lk_split_cost(LkCriterion criterion, const int32_t left[2], const int32_t all[2])
{
    return lk_leaf_cost(criterion, left[0], left[1]) +
           lk_leaf_cost(criterion, all[0] - left[0], all[1] - left[1]);
}

/* LBP codes have no order. The best subset is all those up to some share of positives, so that
 * share, as a bin, gives them one. */
LK_SHARED int lk_code_rank(LkCriterion criterion, int32_t positives, int32_t negatives)
{
    const float p = (float)positives * criterion.unit[0], n = (float)negatives * criterion.unit[1];
    return (int)(p / (p + n + LK_NO_MASS) * (LK_BINS - 0.5f));
}

/* A feature with its least cost. The smaller choice is the better; of equal costs, the earlier
 * feature. */
typedef uint64_t LkChoice;

#define LK_NO_CHOICE ((LkChoice)0x7f800000 << 32) /* an infinite cost */

LK_SHARED LkChoice lk_choice(float cost, int feature)
{
    uint32_t bits;
    memcpy(&bits, &cost, sizeof(bits));
    return (LkChoice)bits << 32 | (uint32_t)feature;
}

LK_SHARED float lk_choice_cost(LkChoice choice)
{
    const uint32_t bits = (uint32_t)(choice >> 32);
    float cost;
    memcpy(&cost, &bits, sizeof(cost));
    return cost;
}

LK_SHARED int lk_choice_feature(LkChoice choice)
{
    return (int)(uint32_t)choice;
}

typedef struct {
    /* The least cost of cutting after some bin. @all is the weight of each class. */
    float (*least)(const LkWeightHistogram *histogram, const int32_t all[2], LkCriterion criterion);
    /* The cost with a leaf for each bin, which no subset of them beats. It is not rounded the same
     * way by every instruction set. */
    float (*bound)(const LkWeightHistogram *histogram, LkCriterion criterion);
} LkCostOps;

void lk_cost_ops_init(LkCostOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_cost_ops_init, LkCostOps);

/* Moves each code's weights to the bin of its lk_code_rank(). */
void lk_weight_histogram_rank(LkWeightHistogram *ranked, const LkWeightHistogram *codes,
                              LkCriterion criterion);

/* The last bin on the left of the cheapest cut; the middle one, where empty bins make a tie. */
int lk_weight_histogram_cut(const LkWeightHistogram *histogram, const int32_t all[2],
                            LkCriterion criterion);

/* Sets @heavier[i] to the sum of the @n weights that come before weight i, in an order that is
 * falling to within an eighth. Returns the sum of all. */
uint32_t lk_weights_order(const uint32_t *weights, int n, uint32_t *heavier);

G_END_DECLS
