/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A window must pass every stage, so their order changes only the cost. The stages of an LBP
 * cascade are about the same size, and which rejects the most depends on the scene. So a few
 * windows now and then are put through all of them, and the best go first.
 *
 * The first stage stays first, since it decides which windows are skipped. The last stays last,
 * since its votes are reported. */
#pragma once

#include "cascade/program.h"

G_BEGIN_DECLS

typedef struct {
    int stage;
    float passed; /* of the windows tried */
    float merit;
} LkStageRank;

/* It starts as lk_stage_order_size() bytes of zeros. */
typedef struct {
    float tried; /* windows; those of earlier trials count for less */
    int credit;  /* runs that may yet be scanned before the next trial */
    int n_ranks; /* the stages between the first and the last */
    LkStageRank ranks[];
} LkStageOrder;

static inline size_t lk_stage_order_size(const LkProgram *program)
{
    return sizeof(LkStageOrder) + program->stages->len * sizeof(LkStageRank);
}

/* How many runs of windows a trial takes. */
#define LK_TRIAL_RUNS 4

/* Notes that @n_runs have passed the first stage. Returns whether a trial is due. */
bool lk_stage_order_spend(LkStageOrder *order, int n_runs);

/* Between these two, the caller adds to each rank the windows that pass its stage. */
void lk_stage_order_begin_trial(LkStageOrder *order, const LkProgram *program, int n_windows);
void lk_stage_order_end_trial(LkStageOrder *order, const LkProgram *program);

G_END_DECLS
