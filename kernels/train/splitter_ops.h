/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What each backend of the splitter provides. */
#pragma once

#include "train/splitter.h"

G_BEGIN_DECLS

typedef struct {
    size_t size; /* of the structure that starts with the LkSplitter */
    bool (*load)(LkSplitter *splitter, GError **error);
    bool (*search)(LkSplitter *splitter, const uint32_t *weights, LkCriterion criterion,
                   LkChoice *best, GError **error);
    void (*clear)(LkSplitter *splitter);
} LkSplitterOps;

/* The head of each backend's own structure. */
struct LkSplitter {
    LkSplitterOps ops;
    const LkBackend *backend;
    const LkPool *pool;
    int first, count; /* its features */
    size_t memory;
    const LkSamples *samples;
    int kept; /* how many of them, from the first, have their bins in memory */
};

void lk_splitter_ops_init(LkSplitterOps *ops, const LkBackend *backend);
void lk_splitter_ops_init_cuda(LkSplitterOps *ops);

G_END_DECLS
