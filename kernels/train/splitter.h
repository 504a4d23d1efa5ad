/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds the feature that best tells the samples apart. Each feature's value in each sample is kept
 * as one byte, its bin, so a search is a weighted histogram of each feature, with no sorting.
 * For one thread at a time. */
#pragma once

#include "train/cost.h"
#include "train/samples.h"

G_BEGIN_DECLS

typedef struct LkSplitter LkSplitter;

/* Searches share number @share of @n_shares of @pool. The bins of the features that do not fit in
 * @memory bytes (of the GPU's, on CUDA, where what is free is a limit too) are worked out again in
 * every search. */
LkSplitter *lk_splitter_new(const LkBackend *backend, const LkPool *pool, int share, int n_shares,
                            size_t memory);
void lk_splitter_free(LkSplitter *splitter);

/* Evaluates the features. @samples stay as they are until the last search of them. */
bool lk_splitter_load(LkSplitter *splitter, const LkSamples *samples, GError **error);

/* The share of its features whose bins the last load kept. */
double lk_splitter_kept(const LkSplitter *splitter);

/* @weights has lk_samples_stride() entries, 0 past the last sample. On the CPU, a search is
 * the faster the fewer of them have changed since the last. */
bool lk_splitter_search(LkSplitter *splitter, const uint32_t *weights, LkCriterion criterion,
                        LkChoice *best, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkSplitter, lk_splitter_free)

G_END_DECLS
