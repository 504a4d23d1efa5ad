/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cover.h"

#include <string.h>

#include "core/color.h"
#include "redact/cells.h"

/* Pixels across a cell, so that a tiny box is not left as it was. */
#define MIN_CELL 4
/* Samples of a row that are painted at a time. */
#define STRIP 512

static int count_cells(int pixels, int cell, int samples)
{
    return CLAMP((pixels + cell / 2) / cell, 1, MIN(LK_COVER_CELLS, samples));
}

/* Has every sample that serves a pixel of @rect, and no planes if that misses the picture. */
static LkCoverRegion region_of(const LkImage *image, LkRect rect)
{
    const int cell = MAX(lk_div_up(MAX(rect.width, rect.height), LK_COVER_CELLS), MIN_CELL);
    rect = lk_rect_clip(rect, image->width, image->height);
    LkCoverRegion region = {.n_planes = lk_rect_is_empty(rect) ? 0 : lk_image_channels(image)};
    for (int c = 0; c < region.n_planes; c++) {
        const LkChannel *channel = &image->channel[c];
        const int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
        const int width = (right >> channel->shift_x) - (rect.x >> channel->shift_x) + 1;
        const int height = (bottom >> channel->shift_y) - (rect.y >> channel->shift_y) + 1;
        region.plane[c] = (LkCoverPlane){
            .data = lk_channel_at(channel, rect.x, rect.y),
            .stride = channel->stride,
            .step = channel->step,
            .width = width,
            .height = height,
            .columns = count_cells(rect.width, cell, width),
            .rows = count_cells(rect.height, cell, height),
            .wide = image->wide,
            .black = lk_black_of(image, c),
        };
    }
    return region;
}

static unsigned sum_samples(const uint8_t *samples, int n, int step)
{
    unsigned sum = 0;
    if (step == 1)
        for (int i = 0; i < n; i++)
            sum += samples[i];
    else
        for (int i = 0; i < n; i++)
            sum += samples[i * step];
    return sum;
}

static uint8_t measure_cell(const LkCoverPlane *plane, LkRect cell)
{
    uint64_t sum = 0;
    for (int y = cell.y; y < cell.y + cell.height; y++)
        sum += sum_samples(lk_cover_sample(plane, cell.x, y), cell.width, plane->step);
    return lk_cover_mean(sum, cell);
}

static void put_samples(const LkCoverPlane *plane, int x, int y, const uint8_t *values, int n)
{
    uint8_t *out = lk_cover_sample(plane, x, y);
    const int step = plane->step;
    if (step == 1) {
        memcpy(out, values, n);
        return;
    }
    for (int i = 0; i < n; i++)
        out[i * step] = values[i];
    if (plane->wide)
        for (int i = 0; i < n; i++)
            out[i * step - 1] = 0;
}

static void paint_strip(const LkCoverPlane *plane, LkCoverStyle style, const LkCoverMeans *means,
                        int x, int n)
{
    uint8_t by_row[LK_COVER_CELLS][STRIP], mixed[STRIP];
    for (int i = 0; i < n; i++) {
        const LkCoverTaps across = lk_cover_taps(style, x + i, plane->columns, plane->width);
        for (int row = 0; row < LK_COVER_CELLS; row++)
            by_row[row][i] = lk_cover_mix_row(&across, means->of[row]);
    }
    for (int y = 0; y < plane->height; y++) {
        const LkCoverTaps down = lk_cover_taps(style, y, plane->rows, plane->height);
        for (int i = 0; style == LK_COVER_BLUR && i < n; i++)
            mixed[i] = lk_cover_mix(&down, by_row[down.cell[0]][i], by_row[down.cell[1]][i],
                                    by_row[down.cell[2]][i]);
        put_samples(plane, x, y, style == LK_COVER_BLUR ? mixed : by_row[down.cell[1]], n);
    }
}

static void cover_plane(const LkCoverPlane *plane, LkCoverStyle style)
{
    LkCoverMeans means;
    memset(&means, plane->black, sizeof(means));
    for (int row = 0; style != LK_COVER_FILL && row < plane->rows; row++)
        for (int column = 0; column < plane->columns; column++)
            means.of[row][column] = measure_cell(plane, lk_cover_cell(plane, column, row));
    for (int x = 0; x < plane->width; x += STRIP)
        paint_strip(plane, style, &means, x, MIN(STRIP, plane->width - x));
}

void lk_cover_clear(LkCover *cover)
{
    if (LK_HAVE_CUDA && cover->cuda)
        lk_cuda_release(cover->cuda, &cover->means);
    g_clear_pointer(&cover->cuda, lk_cuda_unref);
}

static bool cover_on_device(LkCover *cover, LkCuda *cuda, const LkImage *image, LkCoverStyle style,
                            const LkRect *rects, int n_rects, GError **error)
{
    if (cover->cuda != cuda) {
        lk_cover_clear(cover);
        cover->cuda = lk_cuda_ref(cuda);
    }
    if (!lk_cuda_reserve(cuda, &cover->means, 3 * sizeof(LkCoverMeans), error))
        return false;
    for (int i = 0; i < n_rects; i++) {
        const LkCoverRegion region = region_of(image, rects[i]);
        if (LK_HAVE_CUDA && region.n_planes)
            lk_cover_region_cuda(cuda, &region, style, cover->means.data);
    }
    return lk_cuda_wait(cuda, error);
}

bool lk_cover_rects(LkCover *cover, LkCuda *cuda, const LkImage *image, LkCoverStyle style,
                    const LkRect *rects, int n_rects, GError **error)
{
    if (LK_HAVE_CUDA && image->on_device)
        return cover_on_device(cover, cuda, image, style, rects, n_rects, error);
    for (int i = 0; i < n_rects; i++) {
        const LkCoverRegion region = region_of(image, rects[i]);
        for (int c = 0; c < region.n_planes; c++)
            cover_plane(&region.plane[c], style);
    }
    return true;
}
