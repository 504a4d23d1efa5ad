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
    lk_cuda_release(morphology->backend->cuda, &labeller->links);
    lk_cuda_release(morphology->backend->cuda, &labeller->sums);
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

/* Leaves the result in morphology->raw. */
static void apply(LkMorphology *morphology, LkMorph morph)
{
    LkMask *result = morphology->spare;
    morphology->ops.morph(morphology->backend, morph, lk_mask_bits(result),
                          lk_mask_bits(morphology->raw));
    morphology->spare = morphology->raw;
    morphology->raw = result;
}

/* One dilation ends the opening and starts the closing. It always runs, since it also clears the
 * bits past the width. */
static void clean(LkMorphology *morphology, const LkMorphologyParams *params)
{
    const int open = MIN(params->open, LK_MAX_RADIUS);
    const int x = MIN(params->close_x, LK_MAX_RADIUS), y = MIN(params->close_y, LK_MAX_RADIUS);
    if (open)
        apply(morphology, (LkMorph){true, open, open});
    apply(morphology, (LkMorph){false, open + x, open + y});
    if (x || y)
        apply(morphology, (LkMorph){true, x, y});
}

LkMask *lk_morphology_finish(LkMorphology *morphology, const LkMorphologyParams *params,
                             GArray *blobs, GError **error)
{
    clean(morphology, params);
    if (blobs) {
        g_array_set_size(blobs, 0);
        if (!morphology->ops.label(morphology->backend, &morphology->labeller,
                                   lk_mask_bits(morphology->raw), params->min_pixels, blobs, error))
            return NULL;
        lk_blobs_sort(blobs);
        g_array_set_size(blobs, MIN(blobs->len, LK_MAX_BLOBS));
    } else if (morphology->backend->cuda && !lk_cuda_wait(morphology->backend->cuda, error)) {
        return NULL;
    }
    return g_steal_pointer(&morphology->raw);
}
