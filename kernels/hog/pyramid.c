/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/pyramid.h"

#include <string.h>

/* An odd number of cache lines, so that the rows of a column fall in different sets. */
static size_t part_stride(int width)
{
    return lk_round_up(width + 2 + LK_HOG_OVERREAD, LK_ALIGN) | LK_ALIGN;
}

/* A spare plane follows, for a part that mirrors pixels from outside itself. */
size_t lk_hog_pyramid_part_size(const LkHogPyramid *pyramid, int width, int height)
{
    return (pyramid->view->n_planes + 1) * part_stride(width) * (height + 2);
}

/* The part of a level's side that @length positions from @start read, mirrored where outside. */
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
    LkHogPixels pixels = {.n_planes = pyramid->view->n_planes, .stride = part_stride(rect.width)};
    LkRect source;
    find_source(bordered.x, bordered.width, level.width, &source.x, &source.width);
    find_source(bordered.y, bordered.height, level.height, &source.y, &source.height);
    const ptrdiff_t size = pixels.stride * bordered.height;
    for (int c = 0; c < pyramid->view->n_planes; c++) {
        uint8_t *out = memory + c * size;
        uint8_t *in = lk_rect_contains(bordered, source)
                          ? out + (source.y - bordered.y) * pixels.stride + (source.x - bordered.x)
                          : memory + pyramid->view->n_planes * size;
        const LkResize resize = {&pyramid->view->planes[c], level.width, level.height,
                                 LK_INTERPOLATION_LINEAR};
        pyramid->resize.rect(&resize, source, in, pixels.stride);
        mirror(out, bordered, in, source, level, pixels.stride);
        pixels.plane[c] = out + pixels.stride + 1;
    }
    return pixels;
}
