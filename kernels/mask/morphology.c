/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/morphology.h"

#include "mask/ops.h"

struct LkMorphology {
    const LkBackend *backend;
    LkMaskOps ops;
    LkMaskPool *pool;
    LkMask *raw, *spare; /* never shared */
    LkLabeller labeller;
};

LkMorphology *lk_morphology_new(const LkBackend *backend)
{
    LkMorphology *morphology = g_new0(LkMorphology, 1);
    morphology->backend = backend;
    lk_mask_ops_init(&morphology->ops, backend);
    morphology->pool = lk_mask_pool_new(backend);
    return morphology;
}

void lk_morphology_free(LkMorphology *morphology)
{
    g_clear_pointer(&morphology->raw, lk_mask_unref);
    g_clear_pointer(&morphology->spare, lk_mask_unref);
    LkLabeller *labeller = &morphology->labeller;
    lk_buffer_clear(&labeller->runs);
    g_clear_pointer(&labeller->components, g_array_unref);
    lk_cuda_release(morphology->backend->cuda, &labeller->state);
    lk_cuda_release(morphology->backend->cuda, &labeller->part_of);
    lk_cuda_release(morphology->backend->cuda, &labeller->parts);
    lk_cuda_release(morphology->backend->cuda, &labeller->found);
    lk_mask_pool_unref(morphology->pool);
    g_free(morphology);
}

static bool renew(LkMorphology *morphology, LkMask **mask, int width, int height, GError **error)
{
    g_clear_pointer(mask, lk_mask_unref);
    *mask = lk_mask_pool_take(morphology->pool, width, height, error);
    return *mask != NULL;
}

bool lk_morphology_begin(LkMorphology *morphology, int width, int height, LkBits *raw,
                         GError **error)
{
    if (!renew(morphology, &morphology->raw, width, height, error) ||
        !renew(morphology, &morphology->spare, width, height, error))
        return false;
    *raw = *lk_mask_bits(morphology->raw);
    return true;
}

/* Leaves the result in morphology->raw. One dilation ends the opening and starts the closing. It
 * always runs, since it also clears the bits past the width. */
static bool clean(LkMorphology *morphology, const LkMorphologyParams *params, GError **error)
{
    const int open = MIN(params->open, LK_MAX_RADIUS);
    const int x = MIN(params->close_x, LK_MAX_RADIUS), y = MIN(params->close_y, LK_MAX_RADIUS);
    LkMorphChain chain = {0};
    if (open)
        chain.at[chain.count++] = (LkMorph){true, open, open};
    chain.at[chain.count++] = (LkMorph){false, open + x, open + y};
    if (x || y)
        chain.at[chain.count++] = (LkMorph){true, x, y};

    LkMask *raw = morphology->raw, *spare = morphology->spare;
    if (morphology->ops.morph(morphology->backend, &chain, lk_mask_bits(raw),
                              lk_mask_bits(spare)) != lk_mask_bits(raw)) {
        morphology->raw = spare;
        morphology->spare = raw;
    }
    return lk_mask_queue_view(morphology->raw, error);
}

bool lk_morphology_queue(LkMorphology *morphology, const LkMorphologyParams *params,
                         LkQueuedMask *queued, GError **error)
{
    if (!clean(morphology, params, error))
        return false;
    const LkBits *bits = lk_mask_bits(morphology->raw);
    if (morphology->ops.queue_label &&
        !morphology->ops.queue_label(morphology->backend, &morphology->labeller, bits,
                                     params->min_pixels, error))
        return false;
    *queued = (LkQueuedMask){*bits, morphology->labeller.list, params->min_pixels};
    return true;
}

LkMask *lk_morphology_collect(LkMorphology *morphology, LkQueuedMask *queued, GArray *blobs,
                              GError **error)
{
    g_array_set_size(blobs, 0);
    if (!morphology->ops.label(morphology->backend, &morphology->labeller, &queued->bits,
                               queued->min_pixels, blobs, error))
        return NULL;
    queued->list = morphology->labeller.list;
    lk_blobs_sort(blobs);
    g_array_set_size(blobs, MIN(blobs->len, LK_MAX_BLOBS));
    return g_steal_pointer(&morphology->raw);
}

LkMask *lk_morphology_finish(LkMorphology *morphology, const LkMorphologyParams *params,
                             GArray *blobs, GError **error)
{
    LkQueuedMask queued;
    if (blobs)
        return lk_morphology_queue(morphology, params, &queued, error)
                   ? lk_morphology_collect(morphology, &queued, blobs, error)
                   : NULL;
    if (!clean(morphology, params, error) ||
        (morphology->backend->cuda && !lk_cuda_wait(morphology->backend->cuda, error)))
        return NULL;
    return g_steal_pointer(&morphology->raw);
}
