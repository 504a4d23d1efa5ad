/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/scanner.h"

#include "cascade/ops.h"
#include "image/gray.h"

struct LkCascadeScanner {
    const LkBackend *backend;
    LkCascade *cascade;
    LkQuantizedLeaves leaves;
    LkCascadeOps ops;
    void *state;
    LkPlan plan;
    LkSearchView view;
    GArray *passed;
    LkScanTimes *times;
};

LkCascadeScanner *lk_cascade_scanner_new(const LkBackend *backend, LkCascade *cascade,
                                         GError **error)
{
    g_autoptr(LkCascadeScanner) scanner = g_new0(LkCascadeScanner, 1);
    scanner->backend = backend;
    scanner->cascade = lk_cascade_ref(cascade);
    scanner->passed = g_array_new(FALSE, FALSE, sizeof(LkWindowHit));
    lk_plan_init(&scanner->plan);
    lk_quantized_leaves_init(&scanner->leaves, cascade);
    lk_cascade_ops_init(&scanner->ops, backend);
    scanner->state = scanner->ops.create(backend, cascade, &scanner->leaves, error);
    return scanner->state ? g_steal_pointer(&scanner) : NULL;
}

void lk_cascade_scanner_free(LkCascadeScanner *scanner)
{
    if (scanner->state)
        scanner->ops.destroy(scanner->state);
    lk_search_view_clear(scanner->backend, &scanner->view);
    lk_plan_clear(&scanner->plan);
    lk_quantized_leaves_clear(&scanner->leaves);
    lk_cascade_unref(scanner->cascade);
    g_array_unref(scanner->passed);
    g_free(scanner);
}

void lk_cascade_scanner_profile(LkCascadeScanner *scanner, LkScanTimes *times)
{
    scanner->times = times;
}

static int compare_passed(const void *left, const void *right)
{
    const LkWindowHit *a = left, *b = right;
    if (a->level != b->level)
        return a->level - b->level;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void list_hits(const LkCascadeScanner *scanner, GArray *hits)
{
    const unsigned n_stages = scanner->cascade->stages->len;
    const double unit = n_stages ? scanner->leaves.units[n_stages - 1] : 0;
    g_array_sort(scanner->passed, compare_passed);
    g_array_set_size(hits, scanner->passed->len);
    for (unsigned i = 0; i < hits->len; i++) {
        const LkWindowHit *passed = &g_array_index(scanner->passed, LkWindowHit, i);
        const LkLevel *level = lk_plan_level(&scanner->plan, passed->level);
        g_array_index(hits, LkCascadeHit, i) = (LkCascadeHit){
            .rect = lk_level_window(level, passed->column, passed->row),
            .level_width = level->width,
            .level_height = level->height,
            .x = passed->column * level->step,
            .y = passed->row * level->step,
            .margin = (float)(passed->votes * unit),
        };
    }
}

bool lk_cascade_scan_view(LkCascadeScanner *scanner, const LkSearchView *view, int pose,
                          LkInterpolation interpolation, GArray *hits, GError **error)
{
    const LkScanJob job = {view, &scanner->plan, interpolation, pose, scanner->times};
    g_array_set_size(hits, 0);
    g_array_set_size(scanner->passed, 0);
    if (!lk_plan_make(&scanner->plan, scanner->cascade, view->width, view->height, &view->search,
                      error))
        return false;
    if (!scanner->plan.levels->len)
        return lk_gray_wait(scanner->backend, error);
    if (!scanner->ops.scan(scanner->state, &job, scanner->passed, error))
        return false;
    list_hits(scanner, hits);
    return true;
}

bool lk_cascade_scan(LkCascadeScanner *scanner, const LkImage *image, const LkSearch *search,
                     LkInterpolation interpolation, GArray *hits, GError **error)
{
    lk_search_view_plan(&scanner->view, image, search);
    return lk_search_view_load(scanner->backend, &scanner->view, image, 1, error) &&
           lk_cascade_scan_view(scanner, &scanner->view, 0, interpolation, hits, error);
}

void lk_cascade_hit_pixels(const LkCascade *cascade, const LkImage *gray, const LkCascadeHit *hit,
                           uint8_t *pixels)
{
    const LkResize resize = {gray, hit->level_width, hit->level_height, LK_INTERPOLATION_LINEAR};
    lk_resize_rect_c(&resize, (LkRect){hit->x, hit->y, cascade->width, cascade->height}, pixels,
                     cascade->width);
}
