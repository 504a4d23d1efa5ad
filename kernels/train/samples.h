/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The windows that a stage is trained on, with their integral images in host memory. */
#pragma once

#include "core/backend.h"
#include "core/memory.h"
#include "train/block.h"

G_BEGIN_DECLS

#define LK_MAX_SAMPLES 4000000

/* Once loaded it is only read, by any number of threads. */
typedef struct {
    const LkBackend *backend;
    LkBlockShape shape;
    LkBlockOps ops;
    int count, n_positives; /* the positives come first */
    int n_blocks;
    LkBuffer pixels, blocks; /* the last sample is repeated to the end of its block */
} LkSamples;

LkSamples lk_samples_make(const LkBackend *backend, const LkPool *pool);
void lk_samples_clear(LkSamples *samples);

/* The memory that @count samples take. */
size_t lk_samples_bytes(const LkPool *pool, int count);

/* Replaces the samples with the @count windows at @pixels; there is at least one. */
bool lk_samples_load(LkSamples *samples, const uint8_t *pixels, int count, int n_positives,
                     GError **error);

/* Sets @passed[i] to whether the detector would accept sample i. @cascade's features are of the
 * samples' pool. */
void lk_samples_test(const LkSamples *samples, const LkCascade *cascade, bool *passed);

/* Makes the taps of features @first to @first + @n - 1, with the ranges of their bins. */
void lk_samples_taps(const LkSamples *samples, const LkPool *pool, int first, int n, LkTaps *taps);

/* Writes a row of lk_samples_stride() words for each pack of @n features. */
void lk_samples_bins(const LkSamples *samples, const LkTaps *taps, int n, uint32_t *bins);

/* Sets @sides[i], for lk_samples_stride() samples, to the child of @node that sample i goes to. */
void lk_samples_route(const LkSamples *samples, const LkTaps *taps, const LkNode *node,
                      uint8_t *sides);

static inline size_t lk_samples_stride(const LkSamples *samples)
{
    return (size_t)samples->n_blocks * LK_BLOCK;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkSamples, lk_samples_clear)

G_END_DECLS
