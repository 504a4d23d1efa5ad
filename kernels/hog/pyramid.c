/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/pyramid.h"

#include <string.h>

#include "core/threadpool.h"
#include "image/luma.h"

#define BAND_ROWS 64

typedef struct {
    const LkImage *image, *planes;
} Split;

static void split_band(void *data, int band, int worker)
{
    const Split *split = data;
    const int width = split->image->width, step = split->image->channel[0].step;
    for (int y = band * BAND_ROWS; y < MIN((band + 1) * BAND_ROWS, split->image->height); y++)
        for (int c = 0; c < 3; c++) {
            const uint8_t *in = lk_channel_row(&split->image->channel[2 - c], y);
            uint8_t *out = lk_channel_row(split->planes[c].channel, y);
            for (int x = 0; x < width; x++)
                out[x] = in[x * step];
        }
}

bool lk_hog_pyramid_load(LkHogPyramid *pyramid, const LkBackend *backend, const LkImage *image,
                         int n_planes, GError **error)
{
    pyramid->n_planes = n_planes;
    lk_resize_dsp_init(&pyramid->resize, backend->isa);
    if (n_planes == 1)
        return lk_luma_extract(backend, image, &pyramid->storage, pyramid->planes, error);

    const size_t stride = lk_round_up(image->width, LK_ALIGN), size = stride * image->height;
    if (!lk_buffer_reserve(&pyramid->storage, 3 * size, error))
        return false;
    for (int c = 0; c < 3; c++)
        pyramid->planes[c] = lk_image_gray((uint8_t *)pyramid->storage.data + c * size,
                                           image->width, image->height, stride);
    Split split = {image, pyramid->planes};
    lk_threadpool_run(backend->n_threads, lk_div_up(image->height, BAND_ROWS), split_band, &split);
    return true;
}

void lk_hog_pyramid_clear(LkHogPyramid *pyramid)
{
    lk_buffer_clear(&pyramid->storage);
}

/* An odd number of cache lines, so that the rows of a column fall in different sets. */
static size_t part_stride(int width)
{
    return lk_round_up(width + 2 + LK_HOG_OVERREAD, LK_ALIGN) | LK_ALIGN;
}

/* A spare plane follows, for a part that mirrors pixels from outside itself. */
size_t lk_hog_pyramid_part_size(const LkHogPyramid *pyramid, int width, int height)
{
    return (pyramid->n_planes + 1) * part_stride(width) * (height + 2);
}

/* What @length positions from @start on read of a level's side: no more than @length of it. */
static void find_source(int start, int length, int size, int *first, int *count)
{
    int least = size, most = 0;
    for (int position = start; position < start + length; position++) {
        const int from = lk_hog_reflect(position, size);
        least = MIN(least, from);
        most = MAX(most, from);
    }
    *first = least;
    *count = most - least + 1;
}

/* @in holds the part @source of the level, perhaps in its place in @out. */
static void mirror(uint8_t *out, LkRect rect, const uint8_t *in, LkRect source, LkHogSize level,
                   ptrdiff_t stride)
{
    const int left = CLAMP(-rect.x, 0, rect.width);
    const int right = CLAMP(level.width - rect.x, left, rect.width);
    for (int y = 0; y < rect.height; y++, out += stride) {
        const uint8_t *row = in + (lk_hog_reflect(rect.y + y, level.height) - source.y) * stride;
        for (int x = 0; x < left; x++)
            out[x] = row[lk_hog_reflect(rect.x + x, level.width) - source.x];
        if (right > left && out + left != row + (rect.x + left - source.x))
            memcpy(out + left, row + (rect.x + left - source.x), right - left);
        for (int x = right; x < rect.width; x++)
            out[x] = row[lk_hog_reflect(rect.x + x, level.width) - source.x];
    }
}

LkHogPixels lk_hog_pyramid_cut(const LkHogPyramid *pyramid, LkHogSize level, LkRect rect,
                               uint8_t *memory)
{
    const LkRect bordered = {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
    LkHogPixels pixels = {.n_planes = pyramid->n_planes, .stride = part_stride(rect.width)};
    LkRect source;
    find_source(bordered.x, bordered.width, level.width, &source.x, &source.width);
    find_source(bordered.y, bordered.height, level.height, &source.y, &source.height);
    const ptrdiff_t size = pixels.stride * bordered.height;
    for (int c = 0; c < pyramid->n_planes; c++) {
        uint8_t *out = memory + c * size;
        uint8_t *in = lk_rect_contains(bordered, source)
                          ? out + (source.y - bordered.y) * pixels.stride + (source.x - bordered.x)
                          : memory + pyramid->n_planes * size;
        const LkResize resize = {&pyramid->planes[c], level.width, level.height,
                                 LK_INTERPOLATION_LINEAR};
        pyramid->resize.rect(&resize, source, in, pixels.stride);
        mirror(out, bordered, in, source, level, pixels.stride);
        pixels.plane[c] = out + pixels.stride + 1;
    }
    return pixels;
}
