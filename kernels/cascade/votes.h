/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A cascade's leaves as integers, whose sum is the same in any order and on any backend. Each stage
 * has its own unit, as fine as 31 bits allow: about 2^-22 of a leaf in OpenCV's largest stages. */
#pragma once

#include "cascade/model.h"

G_BEGIN_DECLS

typedef struct {
    int32_t *leaves;     /* as cascade->leaves */
    int32_t *thresholds; /* a stage is passed with at least this many */
    double *units;       /* what one vote of each stage is worth */
} LkVotes;

void lk_votes_init(LkVotes *votes, const LkCascade *cascade);
void lk_votes_clear(LkVotes *votes);

G_END_DECLS
