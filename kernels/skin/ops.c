/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/ops.h"

#include "core/threadpool.h"

/* Fewer pixels than this are done before another thread has woken. */
#define PIXELS_PER_THREAD (1 << 19)

static bool load_c(LkSkinContext *context, const LkImage *image, GError **error)
{
    context->image = *image;
    if (!context->statistics)
        context->statistics = g_new(LkSkinStatistics, 1);
    return true;
}

static bool sample_c(LkSkinContext *context, int count, GError **error)
{
    for (int i = 0; i < count; i++)
        lk_skin_take_sample(&context->rule, &context->image, &context->statistics->samples[i]);
    return true;
}

static void row_c(uint64_t *out, const LkSkinRule *rule, const LkImage *image, int y)
{
    for (int x = 0; x < image->width; x += 64) {
        uint64_t word = 0;
        for (int bit = 0; bit < MIN(64, image->width - x); bit++)
            word |= (uint64_t)lk_skin_at(rule, image, x + bit, y) << bit;
        *out++ = word;
    }
}

/* A band holds one row of the chroma patches, which are then read from the cache. */
static void classify_band(void *data, int band, int worker)
{
    const LkSkinContext *context = data;
    const LkImage *image = &context->image;
    const int end = (band + 1) * image->height / LK_CHROMA_ROWS;
    for (int y = band * image->height / LK_CHROMA_ROWS; y < end; y++)
        context->ops->row(lk_bits_row(&context->bits, y), &context->rule, image, y);
    for (int column = 0; column < LK_CHROMA_COLUMNS; column++)
        context->statistics->patches[band * LK_CHROMA_COLUMNS + column] =
            lk_chroma_patch(&context->rule, image, column, band);
}

static void classify_c(LkSkinContext *context)
{
    const int useful = lk_div_up(context->image.width * context->image.height, PIXELS_PER_THREAD);
    lk_threadpool_run(MIN(useful, lk_threadpool_workers(context->backend->n_threads)),
                      LK_CHROMA_ROWS, classify_band, context);
}

static void release_c(LkSkinContext *context)
{
    g_free(context->statistics);
}

void lk_skin_ops_init(LkSkinOps *ops, const LkBackend *backend)
{
    *ops = (LkSkinOps){load_c, sample_c, classify_c, release_c, row_c};
    LK_SIMD_INIT(lk_skin_ops_init, ops, backend->isa);
    if (lk_backend_is_cuda(backend))
        lk_skin_ops_init_cuda(ops);
}
