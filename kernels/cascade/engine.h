/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a scanner asks of the CPU or the GPU. */
#pragma once

#include "cascade/plan.h"
#include "cascade/scanner.h"
#include "cascade/votes.h"
#include "image/gate.h"

G_BEGIN_DECLS

typedef struct {
    const LkImage *gray; /* in the engine's memory, as is the gate */
    const LkPlan *plan;
    LkGate gate;
    LkInterpolation interpolation;
    LkScanTimes *times; /* may be NULL */
} LkScanJob;

typedef struct LkEngine LkEngine;
struct LkEngine {
    /* Appends to @passed, an array of LkPassed, in any order. */
    bool (*scan)(LkEngine *engine, const LkScanJob *job, GArray *passed, GError **error);
    void (*free)(LkEngine *engine);
};

/* The arguments outlive the engine. */
LkEngine *lk_engine_new_cpu(const LkBackend *backend, const LkCascade *cascade,
                            const LkVotes *votes);
LkEngine *lk_engine_new_cuda(LkCuda *cuda, const LkCascade *cascade, const LkVotes *votes,
                             GError **error);

G_END_DECLS
