/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Normalises confidences. One detector's 0.7 is nearly always right and another's is mostly wrong,
 * so each is compared with the median of that detector's recent ones. */
#pragma once

#include "results/box.h"

#define LK_SCORE_BINS 64

/* Zero-initialise it. */
typedef struct {
    float counts[LK_SCORE_BINS], total;
    double full_score_odds; /* the least log odds that score 1 */
} LkScoreNormalizer;

void lk_score_normalizer_add(LkScoreNormalizer *normalizer, const LkBox *box);
/* Recomputes the median from the boxes added so far. */
void lk_score_normalizer_update(LkScoreNormalizer *normalizer);
/* From 0 to 1, and 1 for a box with no confidence. */
double lk_score_normalize(const LkScoreNormalizer *normalizer, const LkBox *box);
