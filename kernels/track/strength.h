/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How strong a confidence is for the detector that gave it. One detector's 0.7 is a clear find and
 * another's is mostly wrong, so each is judged against those that came before. */
#pragma once

#include "results/box.h"

#define LK_STRENGTH_BINS 64

/* Zero-initialise it. */
typedef struct {
    float counts[LK_STRENGTH_BINS], total;
    double strong; /* the least log odds that have full strength */
} LkStrength;

void lk_strength_learn(LkStrength *strength, const LkBox *box);
/* Takes in what was learned since the last call. */
void lk_strength_settle(LkStrength *strength);
/* From 0 to 1, and 1 for a box with no confidence. */
double lk_strength_of(const LkStrength *strength, const LkBox *box);
