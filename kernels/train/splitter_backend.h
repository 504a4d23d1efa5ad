/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Between splitter.c and its backends. */
#pragma once

#include "train/splitter.h"

G_BEGIN_DECLS

typedef struct {
    bool (*load)(LkSplitter *splitter, GError **error);
    bool (*search)(LkSplitter *splitter, const uint32_t *weights, LkCriterion criterion,
                   LkChoice *best, GError **error);
    void (*free)(LkSplitter *splitter);
} LkSplitterOps;

/* The head of each backend's own structure. */
struct LkSplitter {
    const LkSplitterOps *ops;
    const LkBackend *backend;
    const LkPool *pool;
    int first, count; /* its features */
    size_t memory;
    const LkSamples *samples;
    int kept; /* the first so many have their bins in memory */
};

/* They set only the ops. */
LkSplitter *lk_splitter_new_cpu(void);
LkSplitter *lk_splitter_new_cuda(void);

G_END_DECLS
