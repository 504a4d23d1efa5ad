/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/skin.h"

#include <math.h>

#include "core/error.h"
#include "skin/ops.h"

/* The cleanup radius is the picture's shorter side divided by this. */
#define SIDE_PER_RADIUS 360
#define FIXED_METHOD (LK_HAVE_SKIN_MODEL ? LK_SKIN_LEARNED : LK_SKIN_RGB_AND_YCBCR)

struct LkSkin {
    LkSkinOps ops;
    LkSkinContext context;
    LkMorphology *morphology;
    bool has_table;
    LkSkinTable table;
};

LkSkin *lk_skin_new(const LkBackend *backend)
{
    LkSkin *skin = g_new0(LkSkin, 1);
    lk_skin_ops_init(&skin->ops, backend);
    skin->context.backend = backend;
    skin->context.ops = &skin->ops;
    skin->morphology = lk_morphology_new(backend);
    return skin;
}

void lk_skin_free(LkSkin *skin)
{
    skin->ops.release(&skin->context);
    lk_morphology_free(skin->morphology);
    g_free(skin);
}

void lk_skin_reset(LkSkin *skin)
{
    skin->has_table = false;
}

/* Learns from @faces, and gives the context's rule what has been learned. */
static bool adapt(LkSkin *skin, const GArray *faces, GError **error)
{
    LkSkinContext *context = &skin->context;
    LkSkinSample *samples = context->statistics->samples;
    const int count =
        lk_skin_place_samples(samples, context->image.width, context->image.height, faces);
    if (count) {
        if (!skin->ops.sample(context, count, error))
            return false;
        lk_skin_fit_table(&skin->table, samples, count);
        skin->has_table = true;
    }
    context->rule.method = skin->has_table ? LK_SKIN_ADAPTIVE : FIXED_METHOD;
    context->rule.table = skin->table;
    return true;
}

static LkMorphologyParams cleanup_for(const LkSkinParams *params, const LkImage *image)
{
    const int side = MIN(image->width, image->height);
    const int radius = params->cleanup ? CLAMP(side / SIDE_PER_RADIUS, 1, LK_MAX_RADIUS) : 0;
    return (LkMorphologyParams){
        .open = radius,
        .close_x = radius,
        .close_y = radius,
        .min_pixels = (unsigned)ceil(params->min_area * image->width * image->height),
    };
}

LkMask *lk_skin_segment(LkSkin *skin, const LkSkinParams *params, const LkImage *image,
                        GArray *blobs, GError **error)
{
    if (image->model == LK_COLOR_GRAY) {
        lk_set_error(error, LK_ERROR_INVALID, "skin cannot be found in a grey picture");
        return NULL;
    }
    LkSkinContext *context = &skin->context;
    context->rule = lk_skin_rule(params->method, image);
    if (!lk_skin_check_method(params->method, error) ||
        !lk_morphology_begin(skin->morphology, image->width, image->height, &context->bits,
                             error) ||
        !skin->ops.load(context, image, error) ||
        (params->method == LK_SKIN_ADAPTIVE && !adapt(skin, params->faces, error)))
        return NULL;

    skin->ops.classify(context);
    const LkMorphologyParams cleanup = cleanup_for(params, image);
    LkMask *mask = lk_morphology_finish(skin->morphology, &cleanup, blobs, error);
    if (mask)
        lk_mask_set_blind(mask, lk_skin_is_colorless(context->statistics->patches));
    return mask;
}
