/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cells.h"

/* Samples of a row that are painted at a time. */
#define STRIP 512

LK_ALWAYS_INLINE unsigned sum_samples(const uint8_t *samples, int n, int step, int low_byte)
{
    unsigned sum = 0;
    for (int i = 0; i < n; i++)
        sum += lk_cover_read(&samples[i * step], low_byte);
    return sum;
}

/* Here and in paint_row(), constants let the compiler vectorise the planar layouts. */
static unsigned sum_row(const LkCoverPlane *plane, const uint8_t *samples, int n)
{
    if (plane->step == 1)
        return sum_samples(samples, n, 1, 0);
    if (plane->step == 2 && plane->low_byte == -1)
        return sum_samples(samples, n, 2, -1);
    return sum_samples(samples, n, plane->step, plane->low_byte);
}

static uint16_t measure_cell(const LkCoverPlane *plane, LkRect cell)
{
    uint64_t sum = 0;
    for (int y = cell.y; y < cell.y + cell.height; y++)
        sum += sum_row(plane, lk_cover_sample(plane, cell.x, y), cell.width);
    return lk_cover_mean(plane, sum, cell);
}

LK_ALWAYS_INLINE void put_samples(uint8_t *restrict samples, const uint16_t *restrict values, int n,
                                  int step, int low_byte, unsigned mask)
{
    for (int i = 0; i < n; i++)
        lk_cover_write(&samples[i * step], low_byte, values[i] & mask);
}

static void paint_row(const LkCoverPlane *plane, uint8_t *samples, const uint16_t *values, int n)
{
    if (plane->step == 1)
        put_samples(samples, values, n, 1, 0, 0xff);
    else if (plane->step == 2 && plane->low_byte == -1)
        put_samples(samples, values, n, 2, -1, plane->mask);
    else
        put_samples(samples, values, n, plane->step, plane->low_byte, plane->mask);
}

/* lk_cover_mix() of three rows. For bytes the sum fits 16 bits, which vectors hold twice as many
 * of. */
static void mix_rows(const LkCoverPlane *plane, const LkCoverTaps *down, uint16_t (*rows)[STRIP],
                     uint16_t *restrict mixed, int n)
{
    const uint16_t *a = rows[down->cell[0]], *b = rows[down->cell[1]], *c = rows[down->cell[2]];
    const int *weight = down->weight;
    if (plane->low_byte)
        for (int i = 0; i < n; i++)
            mixed[i] = lk_cover_mix(down, a[i], b[i], c[i]);
    else
        for (int i = 0; i < n; i++)
            mixed[i] =
                (uint16_t)(weight[0] * a[i] + weight[1] * b[i] + weight[2] * c[i] + 128) >> 8;
}

static void paint_strip(const LkCoverPlane *plane, LkCoverStyle style, const LkCoverMeans *means,
                        int x, int n)
{
    uint16_t by_row[LK_COVER_CELLS][STRIP], mixed[STRIP];
    for (int i = 0; i < n; i++) {
        const LkCoverTaps across = lk_cover_taps(style, x + i, plane->columns, plane->width);
        for (int row = 0; row < LK_COVER_CELLS; row++)
            by_row[row][i] = lk_cover_mix_row(&across, means->of[row]);
    }
    for (int y = 0; y < plane->height; y++) {
        const LkCoverTaps down = lk_cover_taps(style, y, plane->rows, plane->height);
        const LkCoverSpan span = lk_cover_span(plane, y);
        const int start = MAX(span.start, x), end = MIN(span.end, x + n);
        if (start >= end)
            continue;
        if (style == LK_COVER_BLUR)
            mix_rows(plane, &down, by_row, mixed, n);
        const uint16_t *values = style == LK_COVER_BLUR ? mixed : by_row[down.cell[1]];
        paint_row(plane, lk_cover_sample(plane, start, y), &values[start - x], end - start);
    }
}

static void cover_plane(const LkCoverPlane *plane, LkCoverStyle style)
{
    LkCoverMeans means = {0};
    for (int row = 0; row < plane->rows; row++)
        for (int column = 0; column < plane->columns; column++)
            means.of[row][column] = style == LK_COVER_FILL
                                        ? plane->black
                                        : measure_cell(plane, lk_cover_cell(plane, column, row));
    for (int x = 0; x < plane->width; x += STRIP)
        paint_strip(plane, style, &means, x, MIN(STRIP, plane->width - x));
}

static void cover_c(LkCover *cover, const LkCoverRegion *region, LkCoverStyle style)
{
    for (int c = 0; c < region->n_planes; c++)
        cover_plane(&region->plane[c], style);
}

static bool nothing_to_do(LkCover *cover, GError **error)
{
    return true;
}

void lk_cover_ops_init(LkCoverOps *ops, const LkBackend *backend)
{
    *ops = (LkCoverOps){.begin = nothing_to_do, .cover = cover_c, .finish = nothing_to_do};
    if (lk_backend_is_cuda(backend))
        lk_cover_ops_init_cuda(ops);
}
