/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A cascade's leaves as integer votes, whose sum is the same in any order and on any backend. Each
 * stage has its own unit, as fine as 31 bits allow: about 2^-22 of a leaf in OpenCV's largest
 * stages. */
#pragma once

#include "cascade/model.h"

G_BEGIN_DECLS

typedef struct {
    int32_t *votes;      /* for each of cascade->leaves */
    int32_t *thresholds; /* a stage is passed with at least this many */
    double *units;       /* what one vote of each stage is worth */
} LkQuantizedLeaves;

void lk_quantized_leaves_init(LkQuantizedLeaves *leaves, const LkCascade *cascade);
void lk_quantized_leaves_clear(LkQuantizedLeaves *leaves);

G_END_DECLS
