/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/window_mask.h"

#include <string.h>

/* Changes are looked for under this many windows of a row at once. */
#define GROUP 32

bool lk_hog_mask_reserve(LkHogWindowMask *mask, LkHogBatch batch, GError **error)
{
    const size_t strip_rows = batch.n_words / (mask->feature->pairs * LK_HOG_STRIP);
    return lk_buffer_reserve(&mask->wanted, batch.n_windows, error) &&
           lk_buffer_reserve(&mask->needed, strip_rows, error);
}

void lk_hog_mask_clear(LkHogWindowMask *mask)
{
    lk_buffer_clear(&mask->wanted);
    lk_buffer_clear(&mask->needed);
}

static uint8_t *wanted_in(const LkHogWindowMask *mask, const LkHogPass *pass, int row)
{
    return (uint8_t *)mask->wanted.data + pass->first_window + (size_t)row * pass->windows.width;
}

static uint8_t *needed_from(const LkHogWindowMask *mask, const LkHogPass *pass, int y)
{
    const size_t first = pass->first_word / (mask->feature->pairs * LK_HOG_STRIP);
    return (uint8_t *)mask->needed.data + first + (size_t)y * lk_hog_pass_strips(pass);
}

static void unmark_all(const LkHogWindowMask *mask, const LkHogPass *pass)
{
    memset(wanted_in(mask, pass, 0), 0, (size_t)pass->windows.width * pass->windows.height);
    memset(needed_from(mask, pass, 0), 0, (size_t)lk_hog_pass_strips(pass) * pass->blocks.height);
}

/* Marks the windows of a row from @first to @last. */
static void mark(const LkHogWindowMask *mask, const LkHogPass *pass, int first, int last, int row)
{
    const int right = last * pass->step.width + mask->feature->blocks.width;
    uint8_t *needed = needed_from(mask, pass, row * pass->step.height);
    memset(wanted_in(mask, pass, row) + first, true, last - first + 1);
    for (int strip = first * pass->step.width / LK_HOG_STRIP; strip * LK_HOG_STRIP < right; strip++)
        needed[strip] = MAX(needed[strip], MIN(right - strip * LK_HOG_STRIP, LK_HOG_STRIP));
}

void lk_hog_mask_filter(const LkHogWindowMask *mask, const LkHogPass *pass,
                        const LkHogFilter *filter, LkGateSpan *columns)
{
    const LkHogFeature *feature = mask->feature;
    const LkGate gate = filter->gate;
    LkGateSpan rows = {0};
    unmark_all(mask, pass);
    for (int column = 0; gate.counts && column < pass->windows.width; column++) {
        const LkRect body = lk_hog_body_at(filter, pass, feature, column, 0);
        columns[column] = lk_gate_columns(&gate, body.x, body.width);
    }
    for (int row = 0; row < pass->windows.height; row++) {
        const LkRect first = lk_hog_body_at(filter, pass, feature, 0, row);
        if (gate.counts)
            rows = lk_gate_rows(&gate, first.y, first.height);
        for (int column = 0; column < pass->windows.width; column++)
            if ((!gate.counts || lk_gate_spans_pass(&gate, columns[column], rows)) &&
                lk_hog_in_regions(filter, lk_hog_body_at(filter, pass, feature, column, row)))
                mark(mask, pass, column, column, row);
    }
}

/* The cells under a window's side, with the pixel round it and what is mirrored into it. */
static LkGateSpan cells_under(int start, int length, int level_size, int plane_size)
{
    const int first = start - 1, last = start + length;
    return lk_changes_span(MIN(first, 2 * (level_size - 1) - last), MAX(last, -first), level_size,
                           plane_size);
}

void lk_hog_mask_changes(const LkHogWindowMask *mask, const LkHogPass *pass,
                         const LkChanges *changes, LkGateSpan *columns)
{
    const LkHogSize window = mask->feature->params.window;
    const int n = pass->windows.width;
    unmark_all(mask, pass);
    for (int column = 0; column < n; column++)
        columns[column] = cells_under(lk_hog_pass_x(pass, mask->feature, column), window.width,
                                      pass->level.width, changes->width);
    /* Mirroring can turn spans back; these lose nothing, and never do. */
    for (int i = 1; i < n; i++) {
        columns[i].end = MAX(columns[i].end, columns[i - 1].end);
        columns[n - 1 - i].first = MIN(columns[n - 1 - i].first, columns[n - i].first);
    }
    for (int row = 0; row < pass->windows.height; row++) {
        const LkGateSpan rows = cells_under(lk_hog_pass_y(pass, mask->feature, row), window.height,
                                            pass->level.height, changes->height);
        for (int left = 0; left < n; left += GROUP) {
            int first = left, last = MIN(left + GROUP, n) - 1;
            if (!lk_changes_any(changes, (LkGateSpan){columns[first].first, columns[last].end, 0},
                                rows))
                continue;
            while (first < last && !lk_changes_any(changes, columns[first], rows))
                first++;
            while (first < last && !lk_changes_any(changes, columns[last], rows))
                last--;
            mark(mask, pass, first, last, row);
        }
    }
}

bool lk_hog_mask_has(const LkHogWindowMask *mask, const LkHogPass *pass, int column, int row)
{
    return mask->all || wanted_in(mask, pass, row)[column];
}

static int strip_width(const LkHogPass *pass, int strip)
{
    return MIN(pass->blocks.width - strip * LK_HOG_STRIP, LK_HOG_STRIP);
}

LkRect lk_hog_mask_blocks(const LkHogWindowMask *mask, const LkHogPass *pass, int strip,
                          int first_row, int n_rows)
{
    const LkRect band = {strip * LK_HOG_STRIP, first_row, strip_width(pass, strip), n_rows};
    if (mask->all)
        return band;
    const int height = mask->feature->blocks.height, strips = lk_hog_pass_strips(pass);
    const uint8_t *needed = needed_from(mask, pass, 0) + strip;
    LkRect blocks = {0};
    for (int y = MAX(band.y - height + 1, 0); y < band.y + band.height; y++) {
        const LkRect under = {band.x, y, needed[y * strips], height};
        if (under.width)
            blocks = blocks.width ? lk_rect_union(blocks, under) : under;
    }
    return lk_rect_intersect(blocks, band);
}

int lk_hog_mask_columns(const LkHogWindowMask *mask, const LkHogPass *pass, int strip,
                        int first_row, int n_rows)
{
    if (mask->all)
        return strip_width(pass, strip);
    const uint8_t *needed = needed_from(mask, pass, 0) + strip;
    int columns = 0;
    for (int row = first_row; row < first_row + n_rows; row++)
        columns = MAX(columns, needed[row * pass->step.height * lk_hog_pass_strips(pass)]);
    return columns;
}
