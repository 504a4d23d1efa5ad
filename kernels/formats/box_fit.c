/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_fit.h"

#define MOST_STEPS 10000 /* whose median is taken */
#define MIN_BOXES_BEYOND 10

static int compare_doubles(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

LkBoxExtent lk_boxfile_extent(const LkBoxFile *file)
{
    const unsigned n = file->entries->len;
    if (!n)
        return (LkBoxExtent){0};
    LkBoxExtent extent = {lk_entry_key(file, 0), lk_entry_key(file, n - 1), .n_keys = 1};
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(double));
    for (unsigned i = 1; i < n; i++) {
        const double step = lk_entry_key(file, i) - lk_entry_key(file, i - 1);
        if (step == 0)
            continue;
        extent.least_step = extent.n_keys++ > 1 ? MIN(extent.least_step, step) : step;
        if (steps->len < MOST_STEPS)
            g_array_append_val(steps, step);
    }
    g_array_sort(steps, compare_doubles);
    extent.usual_step = steps->len ? g_array_index(steps, double, (steps->len - 1) / 2) : 0;
    return extent;
}

/* Trackers follow objects off the picture, so some boxes outside it prove nothing. */
bool lk_boxfile_overflows(const LkBoxFile *file, int width, int height)
{
    unsigned n_boxes = 0, n_mostly_out = 0, n_beyond = 0;
    for (unsigned i = 0; i < file->entries->len && !file->fractions; i++) {
        const LkBoxEntry *entry = lk_entry_at(file, i);
        for (unsigned j = 0; j < entry->boxes.length && !lk_detail_of(file, entry)->width; j++) {
            const LkRect rect =
                lk_store_make_box(file, lk_stored_at(file, entry->boxes.first + j), 0, 0).rect;
            n_boxes++;
            n_mostly_out +=
                2 * lk_rect_area(lk_rect_clip(rect, width, height)) < lk_rect_area(rect);
            n_beyond += rect.x >= width || rect.y >= height;
        }
    }
    return 2 * n_mostly_out > n_boxes || (n_beyond >= MIN_BOXES_BEYOND && 4 * n_beyond > n_boxes);
}
