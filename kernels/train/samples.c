/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/samples.h"

#include <string.h>

#include "core/threadpool.h"
#include "train/cost.h"

typedef struct {
    const LkSamples *samples;
    const LkCascade *cascade;
    const LkTaps *taps; /* of each feature of the cascade */
    bool *passed;
} Test;

static LkBlockShape shape_of(const LkPool *pool)
{
    return (LkBlockShape){pool->width, pool->height, pool->kind};
}

static uint32_t *block_at(const LkSamples *samples, int index)
{
    return (uint32_t *)samples->blocks.data + index * lk_block_entries(samples->shape);
}

LkSamples lk_samples_make(const LkBackend *backend, const LkPool *pool)
{
    LkSamples samples = {.backend = backend, .shape = shape_of(pool)};
    lk_block_ops_init(&samples.ops, backend->isa);
    return samples;
}

void lk_samples_clear(LkSamples *samples)
{
    lk_buffer_clear(&samples->pixels);
    lk_buffer_clear(&samples->blocks);
}

size_t lk_samples_bytes(const LkPool *pool, int count)
{
    return lk_div_up(count, LK_BLOCK) * (lk_block_entries(shape_of(pool)) * sizeof(uint32_t) +
                                         (size_t)pool->width * pool->height * LK_BLOCK);
}

static void integrate_block(void *data, int index, int worker)
{
    const LkSamples *samples = data;
    const size_t bytes = (size_t)samples->shape.width * samples->shape.height * LK_BLOCK;
    samples->ops.integrate(block_at(samples, index), samples->shape,
                           (const uint8_t *)samples->pixels.data + index * bytes);
}

bool lk_samples_load(LkSamples *samples, const uint8_t *pixels, int count, int n_positives,
                     GError **error)
{
    const size_t area = (size_t)samples->shape.width * samples->shape.height;
    samples->count = count;
    samples->n_positives = n_positives;
    samples->n_blocks = lk_div_up(count, LK_BLOCK);
    const size_t entries = samples->n_blocks * lk_block_entries(samples->shape);
    if (!lk_buffer_reserve(&samples->pixels, lk_samples_stride(samples) * area, error) ||
        !lk_buffer_reserve(&samples->blocks, entries * sizeof(uint32_t), error))
        return false;
    uint8_t *copy = memcpy(samples->pixels.data, pixels, count * area);
    for (size_t i = count; i < lk_samples_stride(samples); i++)
        memcpy(copy + i * area, pixels + (count - 1) * area, area);
    lk_threadpool_run(samples->backend->n_threads, samples->n_blocks, integrate_block, samples);
    return true;
}

static void route_block(const LkSamples *samples, const uint32_t *block, const LkTaps *taps,
                        const LkNode *node, uint8_t *restrict sides)
{
    if (samples->shape.kind == LK_POOL_LBP) {
        uint32_t codes[LK_BLOCK];
        samples->ops.lbp_bins(codes, 0, block, lk_block_norms(samples->shape), taps, 1);
        for (int i = 0; i < LK_BLOCK; i++)
            sides[i] = !(node->subset[codes[i] / 32] >> codes[i] % 32 & 1);
    } else {
        float values[LK_BLOCK];
        samples->ops.haar_values(values, block, lk_block_norms(samples->shape), taps);
        for (int i = 0; i < LK_BLOCK; i++)
            sides[i] = !(values[i] < node->threshold);
    }
}

void lk_samples_route(const LkSamples *samples, const LkTaps *taps, const LkNode *node,
                      uint8_t *sides)
{
    for (int b = 0; b < samples->n_blocks; b++)
        route_block(samples, block_at(samples, b), taps, node, sides + b * LK_BLOCK);
}

static void add_tree(const Test *test, const uint32_t *block, const LkTree *tree, double *scores)
{
    const LkNode *nodes = &g_array_index(test->cascade->nodes, LkNode, tree->first_node);
    const float *leaves = &g_array_index(test->cascade->leaves, float, tree->first_leaf);
    uint8_t sides[LK_CASCADE_MAX_TREE_NODES][LK_BLOCK];
    int n = 0;
    do
        route_block(test->samples, block, &test->taps[nodes[n].feature], &nodes[n], sides[n]);
    while (++n < tree->n_nodes);
    for (int i = 0; i < LK_BLOCK; i++) {
        int at = nodes[0].child[sides[0][i]];
        while (at > 0)
            at = nodes[at].child[sides[at][i]];
        scores[i] += leaves[-at];
    }
}

static void test_block(void *data, int index, int worker)
{
    const Test *test = data;
    const LkCascade *cascade = test->cascade;
    const uint32_t *block = block_at(test->samples, index);
    const float *norms = (const float *)block + lk_block_norms(test->samples->shape);
    const int n = MIN(LK_BLOCK, test->samples->count - index * LK_BLOCK);
    bool *passed = test->passed + index * LK_BLOCK;
    for (int i = 0; i < n; i++)
        passed[i] = cascade->kind == LK_CASCADE_LBP || norms[i] != 0;

    for (unsigned s = 0; s < cascade->stages->len; s++) {
        const LkStage *stage = &g_array_index(cascade->stages, LkStage, s);
        double scores[LK_BLOCK] = {0};
        for (int t = stage->first_tree; t < stage->first_tree + stage->n_trees; t++)
            add_tree(test, block, &g_array_index(cascade->trees, LkTree, t), scores);
        for (int i = 0; i < n; i++)
            passed[i] &= lk_score_passes(scores[i], stage->threshold);
    }
}

void lk_samples_test(const LkSamples *samples, const LkCascade *cascade, bool *passed)
{
    LkTaps *taps = g_new(LkTaps, cascade->features->len);
    for (unsigned i = 0; i < cascade->features->len; i++)
        lk_taps_init(&taps[i], samples->shape, &g_array_index(cascade->features, LkFeature, i));
    Test test = {samples, cascade, taps, passed};
    lk_threadpool_run(samples->backend->n_threads, samples->n_blocks, test_block, &test);
    g_free(taps);
}

void lk_samples_taps(const LkSamples *samples, const LkPool *pool, int first, int n, LkTaps *taps)
{
    for (int f = 0; f < n; f++) {
        const LkFeature feature = lk_pool_feature(pool, first + f);
        lk_taps_init(&taps[f], samples->shape, &feature);
        if (pool->kind == LK_POOL_LBP)
            continue;
        float range[2] = {INFINITY, -INFINITY};
        for (int probe = 0; probe < LK_PROBES; probe++)
            samples->ops.haar_range(range,
                                    block_at(samples, lk_block_probe(samples->n_blocks, probe)),
                                    lk_block_norms(samples->shape), &taps[f]);
        lk_taps_set_range(&taps[f], range[0], range[1]);
    }
}

void lk_samples_bins(const LkSamples *samples, const LkTaps *taps, int n, uint32_t *bins)
{
    const bool lbp = samples->shape.kind == LK_POOL_LBP;
    for (int b = 0; b < samples->n_blocks; b++)
        (lbp ? samples->ops.lbp_bins : samples->ops.haar_bins)(
            bins + b * LK_BLOCK, (ptrdiff_t)lk_samples_stride(samples), block_at(samples, b),
            lk_block_norms(samples->shape), taps, n);
}
