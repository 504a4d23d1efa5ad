/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The arithmetic of covering one rectangle. It is cut into a few cells and repainted from their
 * means alone, so that no sharpening can bring back more than those. */
#pragma once

#include <math.h>

#include "redact/cover.h"

G_BEGIN_DECLS

/* Cells along the longer side of a rectangle, whatever its size. */
#define LK_COVER_CELLS 4

/* One channel's share of a rectangle; its sizes count samples. Values have the picture's depth. */
typedef struct {
    uint8_t *data;
    ptrdiff_t stride;
    int step, width, height;
    int columns, rows; /* of cells; none is empty */
    int low_byte;      /* where it is from the high one, or 0 if samples are bytes */
    uint16_t mask;     /* the bits that a sample may have */
    uint16_t black;
    LkRect ellipse; /* its bounds, from @data; empty for a rectangle */
} LkCoverPlane;

typedef struct {
    LkCoverPlane plane[3];
    int n_planes;
} LkCoverRegion;

typedef struct {
    uint16_t of[LK_COVER_CELLS][LK_COVER_CELLS]; /* by row, then column */
} LkCoverMeans;

/* The cells that a sample is mixed from along one axis. The weights add up to 256. */
typedef struct {
    int cell[3], weight[3];
} LkCoverTaps;

typedef struct {
    int start, end;
} LkCoverSpan;

typedef struct {
    bool (*begin)(LkCover *cover, GError **error);
    void (*cover)(LkCover *cover, const LkCoverRegion *region, LkCoverStyle style);
    bool (*finish)(LkCover *cover, GError **error);
} LkCoverOps;

void lk_cover_ops_init(LkCoverOps *ops, const LkBackend *backend);
void lk_cover_ops_init_cuda(LkCoverOps *ops);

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

LK_SHARED unsigned lk_cover_read(const uint8_t *sample, int low_byte)
{
    return low_byte ? sample[0] << 8 | sample[low_byte] : sample[0];
}

LK_SHARED void lk_cover_write(uint8_t *sample, int low_byte, unsigned value)
{
    if (low_byte)
        sample[0] = (uint8_t)(value >> 8);
    sample[low_byte] = (uint8_t)value;
}

LK_SHARED uint16_t lk_cover_mean(const LkCoverPlane *plane, uint64_t sum, LkRect cell)
{
    return (uint16_t)((sum + lk_rect_area(cell) / 2) / lk_rect_area(cell) & plane->mask);
}

/* The samples of row @y to paint. The chord is taken at the row's edge nearer to the centre. */
LK_SHARED LkCoverSpan lk_cover_span(const LkCoverPlane *plane, int y)
{
    const LkRect bounds = plane->ellipse;
    LkCoverSpan span = {0, plane->width};
    if (lk_rect_is_empty(bounds))
        return span;
    const int from_centre = ABS(2 * (y - bounds.y) + 1 - bounds.height);
    const double sine = (double)MAX(from_centre - 1, 0) / bounds.height;
    const int inset = (int)(bounds.width * (1 - sqrt(1 - sine * sine)) / 2);
    span.start = MAX(bounds.x + inset, 0);
    span.end = MIN(bounds.x + bounds.width - inset, plane->width);
    return span;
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

LK_SHARED uint16_t lk_cover_mix(const LkCoverTaps *taps, uint16_t first, uint16_t second,
                                uint16_t third)
{
    const int sum = taps->weight[0] * first + taps->weight[1] * second + taps->weight[2] * third;
    return (uint16_t)((sum + 128) >> 8);
}

LK_SHARED uint16_t lk_cover_mix_row(const LkCoverTaps *across, const uint16_t *means)
{
    return lk_cover_mix(across, means[across->cell[0]], means[across->cell[1]],
                        means[across->cell[2]]);
}

G_END_DECLS
