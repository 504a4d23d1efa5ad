/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The scan of a planned pyramid, on the CPU or the GPU. */
#pragma once

#include "cascade/leaves.h"
#include "cascade/plan.h"
#include "cascade/scanner.h"

G_BEGIN_DECLS

typedef struct {
    const LkSearchView *view;
    const LkPlan *plan;
    LkInterpolation interpolation;
    int pose;           /* results are reused from the last scan with the same number */
    LkScanTimes *times; /* may be NULL */
} LkScanJob;

typedef struct {
    /* Returns the state that the others take, or NULL. The arguments outlive it. */
    void *(*create)(const LkBackend *backend, const LkCascade *cascade,
                    const LkQuantizedLeaves *leaves, GError **error);
    /* Appends to @hits, an empty array of LkWindowHit, in any order. */
    bool (*scan)(void *state, const LkScanJob *job, GArray *hits, GError **error);
    void (*destroy)(void *state);
} LkCascadeOps;

void lk_cascade_ops_init(LkCascadeOps *ops, const LkBackend *backend);
void lk_cascade_ops_init_cuda(LkCascadeOps *ops);

G_END_DECLS
