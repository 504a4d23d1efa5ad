/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The arithmetic of covering one rectangle. It is cut into a few cells and repainted from their
 * means alone, so that no sharpening can bring back more than those. */
#pragma once

#include "redact/cover.h"
#include "results/geometry.h"

G_BEGIN_DECLS

/* Cells along the longer side of a rectangle, whatever its size. */
#define LK_COVER_CELLS 4

/* One channel's share of a rectangle; its sizes count samples. */
typedef struct {
    uint8_t *data;
    ptrdiff_t stride;
    int step, width, height;
    int columns, rows; /* of cells; none is empty */
    bool wide;         /* each sample has a low byte, which is cleared */
    uint8_t black;
} LkCoverPlane;

typedef struct {
    LkCoverPlane plane[3];
    int n_planes;
} LkCoverRegion;

typedef struct {
    uint8_t of[LK_COVER_CELLS][LK_COVER_CELLS]; /* by row, then column */
} LkCoverMeans;

/* The cells that a sample is mixed from along one axis. The weights add up to 256. */
typedef struct {
    int cell[3], weight[3];
} LkCoverTaps;

/* Where cell @cell of @cells starts, on a side of @size samples. */
LK_SHARED int lk_cover_edge(int cell, int cells, int size)
{
    return lk_div_up(cell * size, cells);
}

LK_SHARED LkRect lk_cover_cell(const LkCoverPlane *plane, int column, int row)
{
    const int x = lk_cover_edge(column, plane->columns, plane->width);
    const int y = lk_cover_edge(row, plane->rows, plane->height);
    const LkRect cell = {x, y, lk_cover_edge(column + 1, plane->columns, plane->width) - x,
                         lk_cover_edge(row + 1, plane->rows, plane->height) - y};
    return cell;
}

LK_SHARED uint8_t *lk_cover_sample(const LkCoverPlane *plane, int x, int y)
{
    return plane->data + y * plane->stride + x * plane->step;
}

LK_SHARED uint8_t lk_cover_mean(uint64_t sum, LkRect cell)
{
    return (uint8_t)((sum + lk_rect_area(cell) / 2) / lk_rect_area(cell));
}

/* A blur is a quadratic B-spline through the cells; the other styles take the sample's own. */
LK_SHARED LkCoverTaps lk_cover_taps(LkCoverStyle style, int position, int cells, int size)
{
    const int fixed = position * cells * 256 / size;
    const int cell = fixed >> 8, past = fixed & 255;
    const int before = style == LK_COVER_BLUR ? (256 - past) * (256 - past) >> 9 : 0;
    const int after = style == LK_COVER_BLUR ? past * past >> 9 : 0;
    const LkCoverTaps taps = {{MAX(cell - 1, 0), cell, MIN(cell + 1, cells - 1)},
                              {before, 256 - before - after, after}};
    return taps;
}

LK_SHARED uint8_t lk_cover_mix(const LkCoverTaps *taps, uint8_t first, uint8_t second,
                               uint8_t third)
{
    const uint16_t sum =
        (uint16_t)(taps->weight[0] * first + taps->weight[1] * second + taps->weight[2] * third);
    return (uint8_t)((uint16_t)(sum + 128) >> 8);
}

LK_SHARED uint8_t lk_cover_mix_row(const LkCoverTaps *across, const uint8_t *means)
{
    return lk_cover_mix(across, means[across->cell[0]], means[across->cell[1]],
                        means[across->cell[2]]);
}

/* Queues the covering of @region, which is on the device as @means is: one for each plane. */
void lk_cover_region_cuda(LkCuda *cuda, const LkCoverRegion *region, LkCoverStyle style,
                          LkCoverMeans *means);

G_END_DECLS
