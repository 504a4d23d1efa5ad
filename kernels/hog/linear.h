/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The linear SVM in integers, so that its sums are the same in any order. */
#pragma once

#include "hog/model.h"

G_BEGIN_DECLS

/* A block is loaded once for this many neighbouring columns of the window: a group. */
#define LK_HOG_GROUP 7
#define LK_HOG_GROUP_WORDS 8

typedef struct {
    int groups, rows, pairs;
    /* Pairs of 16-bit weights: by group, row of blocks, pair, and column in the group. Columns
     * past the window's are 0. No window's sum can overflow. */
    uint32_t *words;
    size_t n_words;
    double unit, bias; /* a score is its sum times @unit, plus @bias */
} LkHogLinear;

void lk_hog_linear_init(LkHogLinear *linear, const LkHogModel *model);
void lk_hog_linear_clear(LkHogLinear *linear);

double lk_hog_linear_score(const LkHogLinear *linear, int32_t sum);
/* The least sum that scores @threshold. */
int32_t lk_hog_linear_least_sum(const LkHogLinear *linear, double threshold);

G_END_DECLS
