/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/history.h"

#include <string.h>

typedef struct {
    bool scanned; /* in the latest frame */
    bool skips_next;
} TileRow;

struct LkScanHistory {
    const LkCascade *cascade;
    LkChanges changes;
    bool valid; /* the last scan ended, had the plan of this one, and has results to keep */
    LkInterpolation interpolation;
    GArray *levels, *hits;
    GArray *first_rows; /* size_t: where each level starts in @rows */
    LkBuffer rows;      /* TileRow, by level, column of tiles and row */
};

LkScanHistory *lk_scan_history_new(const LkCascade *cascade)
{
    LkScanHistory *history = g_new(LkScanHistory, 1);
    *history = (LkScanHistory){
        .cascade = cascade,
        .levels = g_array_new(FALSE, FALSE, sizeof(LkLevel)),
        .hits = g_array_new(FALSE, FALSE, sizeof(LkWindowHit)),
        .first_rows = g_array_new(FALSE, FALSE, sizeof(size_t)),
    };
    return history;
}

void lk_scan_history_free(void *data)
{
    LkScanHistory *history = data;
    lk_changes_clear(&history->changes);
    lk_buffer_clear(&history->rows);
    g_array_unref(history->levels);
    g_array_unref(history->hits);
    g_array_unref(history->first_rows);
    g_free(history);
}

bool lk_scan_history_begin(LkScanHistory *history, const LkBackend *backend, const LkScanJob *job,
                           GError **error)
{
    const GArray *levels = job->plan->levels;
    history->valid = history->interpolation == job->interpolation &&
                     history->levels->len == levels->len &&
                     !memcmp(history->levels->data, levels->data, levels->len * sizeof(LkLevel));
    g_array_set_size(history->levels, 0);
    g_array_set_size(history->first_rows, 0);
    size_t rows = 0;
    for (unsigned i = 0; i < levels->len; i++) {
        const LkLevel *level = lk_plan_level(job->plan, (int)i);
        g_array_append_val(history->first_rows, rows);
        rows += (size_t)lk_div_up(level->columns, LK_TILE_COLUMNS) * level->rows;
    }
    if (!lk_buffer_reserve(&history->rows, rows * sizeof(TileRow), error) ||
        !lk_changes_update(&history->changes, backend, job->view, error))
        return false;
    history->valid &= !history->changes.everywhere;
    return true;
}

static TileRow *row_at(const LkScanHistory *history, const LkScanJob *job, int level, int column,
                       int row)
{
    return (TileRow *)history->rows.data + g_array_index(history->first_rows, size_t, level) +
           (size_t)(column / LK_TILE_COLUMNS) * lk_plan_level(job->plan, level)->rows + row;
}

void lk_scan_history_end(LkScanHistory *history, const LkScanJob *job, GArray *hits)
{
    for (unsigned i = 0; history->valid && i < history->hits->len; i++) {
        const LkWindowHit *hit = &g_array_index(history->hits, LkWindowHit, i);
        if (!row_at(history, job, hit->level, hit->column, hit->row)->scanned)
            g_array_append_vals(hits, hit, 1);
    }
    g_array_set_size(history->hits, 0);
    g_array_append_vals(history->hits, hits->data, hits->len);
    g_array_append_vals(history->levels, job->plan->levels->data, job->plan->levels->len);
    history->interpolation = job->interpolation;
}

bool lk_scan_history_mark_rows(const LkScanHistory *history, const LkScanJob *job, int level_index,
                               LkRect tile, bool *rows)
{
    if (!history->valid) {
        memset(rows, true, tile.height);
        return true;
    }
    const LkChanges *changes = &history->changes;
    const LkLevel *level = lk_plan_level(job->plan, level_index);
    const int height = history->cascade->height;
    const LkRect pixels = lk_level_pixels(level, tile, history->cascade->width, height);
    const LkGateSpan across =
        lk_changes_span(pixels.x, pixels.x + pixels.width - 1, level->width, changes->width);
    const LkGateSpan down =
        lk_changes_span(pixels.y, pixels.y + pixels.height - 1, level->height, changes->height);
    const bool changed = lk_changes_any(changes, across, down);
    for (int row = 0, y = pixels.y; changed && row < tile.height; row++, y += level->step)
        rows[row] |=

            lk_changes_any(changes, across,
                           lk_changes_span(y, y + height - 1, level->height, changes->height));
    return memchr(rows, true, tile.height) != NULL;
}

void lk_scan_history_record(LkScanHistory *history, const LkScanJob *job, int level, LkRect tile,
                            bool *rows, int *skipped)
{
    TileRow *kept = row_at(history, job, level, tile.x, tile.y);
    const int next = tile.x + tile.width;
    for (int i = 0; i < tile.height; i++) {
        const TileRow now = {rows[i], rows[i] ? skipped[i] == next : kept[i].skips_next};
        rows[i] = now.skips_next != kept[i].skips_next;
        skipped[i] = now.skips_next ? next : -1;
        kept[i] = now;
    }
}
