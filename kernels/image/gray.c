/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/gray.h"

#include <math.h>

#include "image/luma.h"
#include "image/ops.h"

/* Makes @count pictures of one size, one after another in @storage. */
static bool allocate(const LkBackend *backend, const LkImageOps *ops, int width, int height,
                     int count, LkImageStorage *storage, LkImage *results, GError **error)
{
    if (!lk_image_check_size(width, height, error))
        return false;
    const size_t stride = lk_round_up(width, LK_ALIGN);
    uint8_t *data = ops->reserve(backend, storage, count * stride * height, error);
    for (int i = 0; data && i < count; i++) {
        results[i] = lk_image_gray(data + i * stride * height, width, height, (ptrdiff_t)stride);
        results[i].on_device = ops->on_device;
    }
    return data != NULL;
}

/* The channel as a grey picture, with its step. */
static LkImage view_channel(const LkImage *image, int c)
{
    return (LkImage){.width = image->width,
                     .height = image->height,
                     .model = LK_COLOR_GRAY,
                     .on_device = image->on_device,
                     .channel = {image->channel[c]}};
}

bool lk_gray_planes(const LkBackend *backend, const LkImage *image, LkOrientation orientation,
                    int n_planes, LkImageStorage *storage, LkImage *planes, GError **error)
{
    LkImageOps ops;
    LkImage source;
    lk_image_ops_init(&ops, backend);
    if (!ops.upload(backend, image, lk_luma_channels(image), storage, &source, error))
        return false;
    /* CUDA kernels keep offsets in an int. */
    if (!orientation && lk_luma_is_plain(&source) &&
        ABS(source.channel[0].stride) < G_MAXINT / source.height) {
        *planes = view_channel(&source, 0);
        return true;
    }
    const LkGeometry upright =
        lk_geometry_upright(&(LkGeometry){source.width, source.height, 1, orientation});
    if (!allocate(backend, &ops, upright.width, upright.height, n_planes, storage, planes, error))
        return false;
    for (int i = 0; i < n_planes; i++) {
        const LkImage from = n_planes == 1 ? source : view_channel(&source, 2 - i);
        ops.luma(backend, &from, orientation, &planes[i]);
    }
    return true;
}

bool lk_gray_wait(const LkBackend *backend, GError **error)
{
    LkImageOps ops;
    lk_image_ops_init(&ops, backend);
    return ops.wait(backend, error);
}

bool lk_gray_histogram(const LkBackend *backend, const LkImage *gray, LkImageStorage *scratch,
                       LkGrayHistogram *histogram, GError **error)
{
    LkImageOps ops;
    lk_image_ops_init(&ops, backend);
    return ops.histogram(backend, gray, scratch, histogram, error);
}

double lk_gray_deviation(const LkGrayHistogram *histogram)
{
    double pixels = 0, sum = 0, squares = 0;
    for (int level = 0; level < 256; level++) {
        pixels += histogram->counts[level];
        sum += (double)histogram->counts[level] * level;
        squares += (double)histogram->counts[level] * level * level;
    }
    return sqrt(fmax(squares / pixels - sum / pixels * (sum / pixels), 0));
}

LkLookupTable lk_gray_equalizer(const LkGrayHistogram *histogram)
{
    int darkest = 0;
    while (darkest < 255 && !histogram->counts[darkest])
        darkest++;
    uint32_t brighter = 0, so_far = 0;
    for (int level = darkest + 1; level < 256; level++)
        brighter += histogram->counts[level];

    LkLookupTable table = {{0}};
    table.levels[darkest] = brighter ? 0 : darkest;
    for (int level = darkest + 1; brighter && level < 256; level++) {
        so_far += histogram->counts[level];
        table.levels[level] = MIN(lrintf((float)so_far * (255.f / (float)brighter)), 255);
    }
    return table;
}

bool lk_gray_look_up(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
                     LkImageStorage *storage, LkImage *result, GError **error)
{
    LkImageOps ops;
    lk_image_ops_init(&ops, backend);
    if (!allocate(backend, &ops, gray->width, gray->height, 1, storage, result, error))
        return false;
    ops.look_up(backend, gray, table, result);
    return true;
}

bool lk_gray_warp(const LkBackend *backend, const LkImage *gray, const LkWarp *warp,
                  LkImageStorage *storage, LkImage *result, GError **error)
{
    LkImageOps ops;
    lk_image_ops_init(&ops, backend);
    if (!allocate(backend, &ops, warp->width, warp->height, 1, storage, result, error))
        return false;
    ops.warp(backend, gray, warp, result);
    return true;
}
