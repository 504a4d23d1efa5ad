/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The planned passes of a view, on the CPU or the GPU. Not thread safe. */
#pragma once

#include "hog/pass.h"
#include "hog/rbf.h"

G_BEGIN_DECLS

/* The most windows to describe or rescore in a call. */
#define LK_HOG_MAX_DESCRIBED 256

typedef struct {
    const LkSearchView *view;
    LkHogPass *passes; /* the call lays out their memory */
    int n_passes;
} LkHogJob;

typedef struct {
    /* Returns the state that the others take. The arguments outlive it. */
    void *(*create)(const LkBackend *backend, const LkHogFeature *feature,
                    const LkHogLinear *linear);
    /* Appends to @hits, which is empty, an LkHogHit for each window that passes @filter and whose
     * sum is at least @least, in any order. */
    bool (*scan)(void *state, const LkHogJob *job, const LkHogFilter *filter, int32_t least,
                 GArray *hits, GError **error);
    /* These two take passes of one window each, and give their descriptors or their sums. A state
     * is always given the same @tables. */
    bool (*describe)(void *state, const LkHogJob *job, int16_t *descriptors, GError **error);
    bool (*rescore)(void *state, const LkHogJob *job, const LkHogRbfTables *tables, int64_t *sums,
                    GError **error);
    void (*destroy)(void *state);
} LkHogOps;

void lk_hog_ops_init(LkHogOps *ops, const LkBackend *backend);
void lk_hog_ops_init_cuda(LkHogOps *ops);

G_END_DECLS
