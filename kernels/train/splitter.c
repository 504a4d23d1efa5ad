/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/splitter_ops.h"

LkSplitter *lk_splitter_new(const LkBackend *backend, const LkPool *pool, int share, int n_shares,
                            size_t memory)
{
    LkSplitterOps ops;
    lk_splitter_ops_init(&ops, backend);
    LkSplitter *splitter = g_malloc0(ops.size);
    splitter->ops = ops;
    splitter->backend = backend;
    splitter->pool = pool;
    splitter->first = (int)((int64_t)pool->n_features * share / n_shares);
    splitter->count = (int)((int64_t)pool->n_features * (share + 1) / n_shares) - splitter->first;
    splitter->memory = memory;
    return splitter;
}

void lk_splitter_free(LkSplitter *splitter)
{
    splitter->ops.clear(splitter);
    g_free(splitter);
}

bool lk_splitter_load(LkSplitter *splitter, const LkSamples *samples, GError **error)
{
    splitter->samples = samples;
    return !splitter->count || splitter->ops.load(splitter, error);
}

double lk_splitter_kept(const LkSplitter *splitter)
{
    return splitter->count ? (double)splitter->kept / splitter->count : 1;
}

bool lk_splitter_search(LkSplitter *splitter, const uint32_t *weights, LkCriterion criterion,
                        LkChoice *best, GError **error)
{
    *best = LK_NO_CHOICE;
    return !splitter->count || splitter->ops.search(splitter, weights, criterion, best, error);
}
