/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/skin.h"

#include <math.h>

#include "core/error.h"
#include "core/threadpool.h"

/* Cleanup has a radius of one pixel for each so many of the shorter side. */
#define SIDE_PER_RADIUS 360
/* Fewer pixels than this are done before another thread has woken. */
#define PIXELS_PER_THREAD (1 << 19)

struct LkSkin {
    const LkBackend *backend;
    LkSkinDsp dsp;
    LkMaskMaker *maker;
    LkCudaBuffer picture, pinned_patches;
    LkSkinPatch host_patches[LK_SURVEY_PATCHES];
};

typedef struct {
    LkSkin *skin;
    LkSkinRule rule;
    const LkImage *image;
    LkBits bits;
} Job;

static void row_c(uint64_t *out, const LkSkinRule *rule, const LkImage *image, int y)
{
    for (int x = 0; x < image->width; x += 64) {
        uint64_t word = 0;
        for (int bit = 0; bit < MIN(64, image->width - x); bit++)
            word |= (uint64_t)lk_skin_at(rule, image, x + bit, y) << bit;
        *out++ = word;
    }
}

void lk_skin_dsp_init(LkSkinDsp *dsp, LkIsa isa)
{
    dsp->row = row_c;
    LK_SIMD_INIT(lk_skin_dsp_init, dsp, isa);
}

LkSkin *lk_skin_new(const LkBackend *backend)
{
    LkSkin *skin = g_new0(LkSkin, 1);
    skin->backend = backend;
    skin->maker = lk_mask_maker_new(backend);
    lk_skin_dsp_init(&skin->dsp, backend->isa);
    return skin;
}

void lk_skin_free(LkSkin *skin)
{
    if (lk_backend_is_cuda(skin->backend)) {
        lk_cuda_release(skin->backend->cuda, &skin->picture);
        lk_cuda_release(skin->backend->cuda, &skin->pinned_patches);
    }
    lk_mask_maker_free(skin->maker);
    g_free(skin);
}

/* A band is a row of the survey, whose patches are then read from the cache. */
static void classify_band(void *data, int band, int worker)
{
    const Job *job = data;
    const int height = job->image->height;
    for (int y = band * height / LK_SURVEY_ROWS; y < (band + 1) * height / LK_SURVEY_ROWS; y++)
        job->skin->dsp.row(lk_bits_row(&job->bits, y), &job->rule, job->image, y);
    for (int column = 0; column < LK_SURVEY_COLUMNS; column++)
        job->skin->host_patches[band * LK_SURVEY_COLUMNS + column] =
            lk_skin_patch(&job->rule, job->image, column, band);
}

/* Returns where the patches will be once the mask is finished. */
static const LkSkinPatch *classify(LkSkin *skin, Job *job, GError **error)
{
    const LkImage *image = job->image;
    if (lk_backend_is_cuda(skin->backend)) {
        LkCuda *cuda = skin->backend->cuda;
        LkImage view;
        if (!lk_cuda_reserve_pinned(cuda, &skin->pinned_patches, sizeof(skin->host_patches),
                                    error) ||
            !lk_cuda_upload(cuda, image, 3, &skin->picture, &view, error))
            return NULL;
        lk_skin_classify_cuda(cuda, &job->rule, &view, &job->bits, skin->pinned_patches.data);
        return skin->pinned_patches.data;
    }
    const int useful = lk_div_up(image->width * image->height, PIXELS_PER_THREAD);
    lk_threadpool_run(MIN(useful, lk_threadpool_workers(skin->backend->n_threads)), LK_SURVEY_ROWS,
                      classify_band, job);
    return skin->host_patches;
}

static LkMaskRecipe recipe_for(const LkSkinParams *params, const LkImage *image)
{
    const int side = MIN(image->width, image->height);
    const int radius = params->cleanup ? CLAMP(side / SIDE_PER_RADIUS, 1, LK_MAX_RADIUS) : 0;
    return (LkMaskRecipe){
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
    Job job = {.skin = skin, .rule = lk_skin_rule(params->method, image), .image = image};
    if (!lk_skin_check_method(params->method, error) ||
        !lk_mask_maker_begin(skin->maker, image->width, image->height, &job.bits, error))
        return NULL;

    const LkSkinPatch *patches = classify(skin, &job, error);
    const LkMaskRecipe recipe = recipe_for(params, image);
    LkMask *mask = patches ? lk_mask_maker_finish(skin->maker, &recipe, blobs, error) : NULL;
    if (mask)
        lk_mask_set_blind(mask, lk_skin_is_colorless(patches));
    return mask;
}
