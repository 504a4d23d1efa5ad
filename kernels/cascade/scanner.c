/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/scanner.h"

#include "cascade/engine.h"
#include "image/gray.h"

struct LkCascadeScanner {
    const LkBackend *backend;
    LkCascade *cascade;
    LkVotes votes;
    LkEngine *engine;
    LkPlan plan;
    LkGrayStorage gray;
    LkGateStorage gate;
    GArray *passed;
    LkScanTimes *times;
};

LkCascadeScanner *lk_cascade_scanner_new(const LkBackend *backend, LkCascade *cascade,
                                         GError **error)
{
    g_autoptr(LkCascadeScanner) scanner = g_new0(LkCascadeScanner, 1);
    scanner->backend = backend;
    scanner->cascade = lk_cascade_ref(cascade);
    scanner->passed = g_array_new(FALSE, FALSE, sizeof(LkPassed));
    lk_plan_init(&scanner->plan);
    lk_votes_init(&scanner->votes, cascade);
    if (lk_backend_is_cuda(backend))
        scanner->engine = lk_engine_new_cuda(backend->cuda, cascade, &scanner->votes, error);
    else
        scanner->engine = lk_engine_new_cpu(backend, cascade, &scanner->votes);
    return scanner->engine ? g_steal_pointer(&scanner) : NULL;
}

void lk_cascade_scanner_free(LkCascadeScanner *scanner)
{
    if (scanner->engine)
        scanner->engine->free(scanner->engine);
    lk_gray_storage_clear(scanner->backend, &scanner->gray);
    lk_gate_storage_clear(scanner->backend, &scanner->gate);
    lk_plan_clear(&scanner->plan);
    lk_votes_clear(&scanner->votes);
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
    const LkPassed *a = left, *b = right;
    if (a->level != b->level)
        return a->level - b->level;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void list_hits(const LkCascadeScanner *scanner, GArray *hits)
{
    const unsigned n_stages = scanner->cascade->stages->len;
    const double unit = n_stages ? scanner->votes.units[n_stages - 1] : 0;
    g_array_sort(scanner->passed, compare_passed);
    g_array_set_size(hits, scanner->passed->len);
    for (unsigned i = 0; i < hits->len; i++) {
        const LkPassed *passed = &g_array_index(scanner->passed, LkPassed, i);
        const LkLevel *level = &g_array_index(scanner->plan.levels, LkLevel, passed->level);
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

bool lk_cascade_scan(LkCascadeScanner *scanner, const LkImage *image, const LkSearch *search,
                     LkInterpolation interpolation, GArray *hits, GError **error)
{
    g_array_set_size(hits, 0);
    if (!lk_plan_make(&scanner->plan, scanner->cascade, image->width, image->height, search, error))
        return false;
    if (!scanner->plan.levels->len)
        return true;

    LkImage gray;
    LkScanJob job = {&gray, &scanner->plan, {0}, interpolation, scanner->times};
    g_array_set_size(scanner->passed, 0);
    if (!lk_gray_from_image(scanner->backend, image, &scanner->gray, &gray, error) ||
        !lk_gate_prepare(scanner->backend, search, image->width, image->height, &scanner->gate,
                         &job.gate, error) ||
        !scanner->engine->scan(scanner->engine, &job, scanner->passed, error))
        return false;
    list_hits(scanner, hits);
    return true;
}

void lk_cascade_hit_pixels(const LkCascade *cascade, const LkImage *gray, const LkCascadeHit *hit,
                           uint8_t *pixels)
{
    const LkResize resize = {gray, hit->level_width, hit->level_height, LK_INTERPOLATION_LINEAR};
    lk_resize_rect_c(&resize, (LkRect){hit->x, hit->y, cascade->width, cascade->height}, pixels,
                     cascade->width);
}
