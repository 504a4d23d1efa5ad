/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/changes.h"

#include <string.h>

#include "core/threadpool.h"

#define CELL 8 /* the bytes of a uint64_t */
#define BAND_CELLS 8

/* With a change in this share of the squares of 8x8 cells, hardly a window is unchanged. */
#define SQUARE 8
#define EVERYWHERE 0.9
/* While that holds, only the first few frames of each period are compared. */
#define PERIOD 16
#define COMPARED 3

typedef struct {
    const LkChanges *changes;
    const LkSearchView *view;
    int columns, rows; /* of cells */
} Job;

void lk_changes_clear(LkChanges *changes)
{
    lk_buffer_clear(&changes->before);
    lk_buffer_clear(&changes->differences);
    lk_buffer_clear(&changes->counts);
    *changes = (LkChanges){0};
}

static void compare_row(uint64_t *restrict differences, uint64_t *restrict before,
                        const uint8_t *restrict row, int width)
{
    const int whole = width / CELL;
    uint64_t now;
    for (int x = 0; x < whole; x++) {
        memcpy(&now, row + CELL * x, CELL);
        differences[x] |= before[x] ^ now;
        before[x] = now;
    }
    if (width % CELL) {
        now = 0;
        memcpy(&now, row + CELL * whole, width % CELL);
        differences[whole] |= before[whole] ^ now;
        before[whole] = now;
    }
}

/* Leaves the running sums along each row of cells. */
static void compare_band(void *data, int band, int worker)
{
    const Job *job = data;
    const LkChanges *changes = job->changes;
    const size_t columns = job->columns;
    uint64_t *differences =
        (uint64_t *)changes->differences.data + worker * lk_round_up(columns, LK_ALIGN);
    for (int row = band * BAND_CELLS; row < MIN((band + 1) * BAND_CELLS, job->rows); row++) {
        memset(differences, 0, columns * CELL);
        for (int c = 0; c < changes->n_planes; c++)
            for (int y = row * CELL; y < MIN((row + 1) * CELL, changes->height); y++)
                compare_row(differences,
                            (uint64_t *)changes->before.data + (c * changes->height + y) * columns,
                            lk_channel_row(job->view->planes[c].channel, y), changes->width);
        uint32_t *counts = (uint32_t *)changes->counts.data + (row + 1) * (columns + 1), sum = 0;
        counts[0] = 0;
        for (size_t x = 0; x < columns; x++)
            counts[x + 1] = sum += differences[x] != 0;
    }
}

static bool reserve(LkChanges *changes, const Job *job, int workers, GError **error)
{
    const size_t row = (size_t)job->columns * CELL, stride = job->columns + 1;
    return lk_buffer_reserve(&changes->before,
                             row * job->view->planes->height * job->view->n_planes, error) &&
           lk_buffer_reserve(&changes->differences,
                             workers * lk_round_up(job->columns, LK_ALIGN) * CELL, error) &&
           lk_buffer_reserve(&changes->counts, stride * (job->rows + 1) * sizeof(uint32_t), error);
}

static void sum_down(LkChanges *changes, const Job *job)
{
    uint32_t *counts = changes->counts.data;
    const int stride = job->columns + 1;
    changes->cells = (LkGate){.counts = counts, .stride = stride};
    memset(counts, 0, stride * sizeof(*counts));
    for (int row = 0; row < job->rows; row++, counts += stride)
        for (int x = 0; x < stride; x++)
            counts[stride + x] += counts[x];
}

static bool is_everywhere(const LkChanges *changes, const Job *job)
{
    int changed = 0, squares = 0;
    for (int y = 0; y < job->rows; y += SQUARE)
        for (int x = 0; x < job->columns; x += SQUARE, squares++)
            changed += lk_changes_any(changes, (LkGateSpan){x, MIN(x + SQUARE, job->columns), 0},
                                      (LkGateSpan){y, MIN(y + SQUARE, job->rows), 0});
    return changed >= EVERYWHERE * squares;
}

bool lk_changes_update(LkChanges *changes, const LkBackend *backend, const LkSearchView *view,
                       GError **error)
{
    const int width = view->planes->width, height = view->planes->height;
    const bool comparable =
        changes->width == width && changes->height == height && changes->n_planes == view->n_planes;
    Job job = {changes, view, lk_div_up(width, CELL), lk_div_up(height, CELL)};
    changes->n_planes = 0;
    changes->everywhere = true;
    if (changes->frames_changing++ % PERIOD >= COMPARED)
        return true;
    if (!reserve(changes, &job, lk_threadpool_workers(backend->n_threads), error))
        return false;
    changes->width = width;
    changes->height = height;
    changes->n_planes = view->n_planes;
    lk_threadpool_run(backend->n_threads, lk_div_up(job.rows, BAND_CELLS), compare_band, &job);
    sum_down(changes, &job);
    if (comparable && !is_everywhere(changes, &job)) {
        changes->everywhere = false;
        changes->frames_changing = 0;
    }
    return true;
}

/* With a pixel to spare on each side, which covers both kinds of interpolation. */
LkGateSpan lk_changes_span(int first, int last, int level_size, int plane_size)
{
    const int from = MAX(first, 0) * plane_size / level_size - 1;
    const int to = MIN(last + 1, level_size) * plane_size / level_size + 1;
    return (LkGateSpan){CLAMP(from, 0, plane_size - 1) / CELL,
                        CLAMP(to, 0, plane_size - 1) / CELL + 1, 0};
}
