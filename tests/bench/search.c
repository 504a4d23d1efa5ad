/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* bench-search OPTIONS cascade|hog MODEL reuse|turn|stretch
 * Times a search with and without one feature, on each GRAY8 frame in turn, so that both meet the
 * same load on the machine. */
#include <stdio.h>

#include "bench/bench.h"
#include "cascade/detect.h"
#include "formats/cascade_file.h"
#include "formats/hog_file.h"
#include "hog/detector.h"

#define MIN_MICROSECONDS 1000000

typedef struct {
    LkCascadeDetector *cascade;
    LkHogDetector *hog;
    LkSearch search;
    int64_t time;
} Side;

static Side open_side(const Bench *bench)
{
    g_autoptr(GError) error = NULL;
    const bool hog = g_str_equal(bench->words[0], "hog");
    g_autoptr(LkHogModel) model = hog ? lk_hog_model_load(bench->words[1], &error) : NULL;
    g_autoptr(LkCascade) cascade = hog ? NULL : lk_cascade_open(bench->words[1], &error);
    bench_check(error);
    const Side side = {
        .cascade = hog ? NULL : lk_cascade_detector_new(&bench->backend, cascade, &error),
        .hog = hog ? lk_hog_detector_new(&bench->backend, model, NULL, &error) : NULL,
        .search = {.scale_factor = hog ? LK_HOG_SCALE_FACTOR : 1.2, .upscale = 1},
    };
    bench_check(error);
    return side;
}

static void search(Side *side, const LkImage *frame)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) boxes = lk_boxes_new();
    side->time -= g_get_monotonic_time();
    if (side->hog)
        lk_hog_detect(side->hog, frame, &side->search, &LK_HOG_OPTIONS_DEFAULT, boxes, &error);
    else
        lk_cascade_detect(side->cascade, frame, &side->search, &LK_CASCADE_PARAMS_DEFAULT, boxes,
                          &error);
    side->time += g_get_monotonic_time();
    bench_check(error);
}

/* @frame as a viewer sees it under @search, made before the clock starts. */
static LkImage as_seen(const LkImage *frame, const LkSearch *search, LkSearchView *view,
                       LkBuffer *stretched)
{
    g_autoptr(GError) error = NULL;
    lk_search_view_plan(view, frame, search);
    if (lk_search_view_load(&LK_BACKEND_CPU, view, frame, 1, &error))
        lk_buffer_reserve(stretched, (size_t)view->width * view->height, &error);
    bench_check(error);
    LkResizeOps ops;
    lk_resize_ops_init(&ops, lk_isa_best());
    ops.rect(&(LkResize){view->planes, view->width, view->height, LK_INTERPOLATION_LINEAR},
             (LkRect){0, 0, view->width, view->height}, stretched->data, view->width);
    return lk_image_gray(stretched->data, view->width, view->height, view->width);
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    if (!bench->words || g_strv_length(bench->words) != 3 || !bench->frames->len) {
        g_printerr("usage: bench-search --frames FILE cascade|hog MODEL reuse|turn|stretch\n");
        return 2;
    }
    Side without = open_side(bench), with = open_side(bench);
    with.search.reuse = g_str_equal(bench->words[2], "reuse");
    with.search.orientation = g_str_equal(bench->words[2], "turn") ? LK_ORIENTATION_ROTATE_90 : 0;
    with.search.pixel_aspect = g_str_equal(bench->words[2], "stretch") ? 4.0 / 3 : 1;

    LkSearchView view = {0};
    g_auto(LkBuffer) stretched = {0};
    unsigned n = 0;
    for (; n < bench->frames->len || without.time < MIN_MICROSECONDS; n++) {
        const LkImage *frame = &g_array_index(bench->frames, LkImage, n % bench->frames->len);
        const LkImage seen = as_seen(frame, &with.search, &view, &stretched);
        /* The second has more of its frame in the cache, so they take turns. */
        for (unsigned turn = n; turn < n + 2; turn++)
            search(turn % 2 ? &with : &without, turn % 2 || with.search.reuse ? frame : &seen);
        if (!n)
            without.time = with.time = 0;
    }
    printf("{\"without\": %g, \"with\": %g}\n", (double)without.time / 1000 / (n - 1),
           (double)with.time / 1000 / (n - 1));
    return 0;
}
