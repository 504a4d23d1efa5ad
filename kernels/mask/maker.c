/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/maker.h"

#include "mask/label.h"
#include "mask/morph.h"

struct LkMaskMaker {
    const LkBackend *backend;
    LkMaskPool *pool;
    LkMask *raw, *spare; /* never shared */
    LkLabeller labeller;
};

LkMaskMaker *lk_mask_maker_new(const LkBackend *backend)
{
    LkMaskMaker *maker = g_new0(LkMaskMaker, 1);
    maker->backend = backend;
    maker->pool = lk_mask_pool_new(backend);
    return maker;
}

void lk_mask_maker_free(LkMaskMaker *maker)
{
    g_clear_pointer(&maker->raw, lk_mask_unref);
    g_clear_pointer(&maker->spare, lk_mask_unref);
    lk_labeller_clear(&maker->labeller, maker->backend);
    lk_mask_pool_unref(maker->pool);
    g_free(maker);
}

static bool renew(LkMaskMaker *maker, LkMask **mask, int width, int height, GError **error)
{
    g_clear_pointer(mask, lk_mask_unref);
    *mask = lk_mask_pool_take(maker->pool, width, height, error);
    return *mask != NULL;
}

bool lk_mask_maker_begin(LkMaskMaker *maker, int width, int height, LkBits *raw, GError **error)
{
    if (!renew(maker, &maker->raw, width, height, error) ||
        !renew(maker, &maker->spare, width, height, error))
        return false;
    *raw = *lk_mask_bits(maker->raw);
    return true;
}

/* Leaves the result in maker->raw. */
static void apply(LkMaskMaker *maker, LkMorph morph)
{
    LkMask *result = maker->spare;
    lk_morph(maker->backend, morph, lk_mask_bits(result), lk_mask_bits(maker->raw));
    maker->spare = maker->raw;
    maker->raw = result;
}

/* The dilations of the opening and of the closing are one. It always runs, since it also clears
 * the bits past the width. */
static void clean(LkMaskMaker *maker, const LkMaskRecipe *recipe)
{
    const int open = MIN(recipe->open, LK_MAX_RADIUS);
    const int x = MIN(recipe->close_x, LK_MAX_RADIUS), y = MIN(recipe->close_y, LK_MAX_RADIUS);
    if (open)
        apply(maker, (LkMorph){true, open, open});
    apply(maker, (LkMorph){false, open + x, open + y});
    if (x || y)
        apply(maker, (LkMorph){true, x, y});
}

LkMask *lk_mask_maker_finish(LkMaskMaker *maker, const LkMaskRecipe *recipe, GArray *blobs,
                             GError **error)
{
    clean(maker, recipe);
    if (blobs) {
        if (!lk_label(&maker->labeller, maker->backend, lk_mask_bits(maker->raw),
                      recipe->min_pixels, blobs, error))
            return NULL;
        lk_blobs_sort(blobs);
        g_array_set_size(blobs, MIN(blobs->len, LK_MAX_BLOBS));
    } else if (lk_backend_is_cuda(maker->backend) && !lk_cuda_wait(maker->backend->cuda, error)) {
        return NULL;
    }
    return g_steal_pointer(&maker->raw);
}
