/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* bench-overlay [OPTIONS] BOXES [patches | plain | copy]: tracked boxes with captions and trails,
 * and a line. `plain` has boxes and captions alone, and `copy` only copies the I420 frame. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "draw/annotate.h"
#include "draw/painter.h"
#include "draw/patches.h"

#define FRAME_RATE 30.0

typedef struct {
    LkAnnotator annotator;
    LkTrails *trails;
    LkPainter *painter;
    LkCuda *cuda;
    GPtrArray *lines;
    int n_boxes, frame;
    bool patches, plain;
} Overlay;

static void annotate(Overlay *overlay, int width, int height)
{
    LkAnnotator *annotator = &overlay->annotator;
    const double time = overlay->frame++ / FRAME_RATE;
    lk_annotate_begin(annotator, &(LkGeometry){width, height, 1, LK_ORIENTATION_UPRIGHT}, 0);
    if (!overlay->plain)
        lk_annotate_shape(annotator, lk_shape_at(overlay->lines, 0), LK_SHAPE_LINE);
    for (int i = 0; i < overlay->n_boxes; i++) {
        const LkBox box = {
            .rect = {(int)(width * (0.45 + 0.4 * sin(time / 5 + i))),
                     (int)(height * (0.42 + 0.35 * cos(time / 7 + 3 * i))), width / 20, height / 5},
            .label = g_quark_from_static_string("person"),
            .track = i + 1,
            .flags = LK_BOX_HAS_CONFIDENCE,
            .confidence = fabs(sin(time + i)),
        };
        if (!overlay->plain)
            lk_annotate_trail(annotator, &box, lk_trails_follow(overlay->trails, &box, time));
        lk_annotate_box(annotator, &box);
        lk_annotate_caption(annotator, &box,
                            LK_CAPTION_LABEL | LK_CAPTION_TRACK | LK_CAPTION_CONFIDENCE);
    }
    if (!overlay->plain)
        lk_annotate_count(annotator, "door", "in 14  out 18");
}

static bool draw(void *data, const LkImage *frame, GError **error)
{
    Overlay *overlay = data;
    LkDrawing *drawing = &overlay->annotator.drawing;
    annotate(overlay, frame->width, frame->height);
    if (!overlay->patches)
        return lk_painter_paint(overlay->painter, drawing, frame, overlay->cuda, error);
    if (!lk_drawing_resolve(drawing, error))
        return false;
    g_autoptr(GArray) patches = lk_drawing_find_patches(drawing);
    for (unsigned i = 0; i < patches->len; i++) {
        const LkRect patch = g_array_index(patches, LkRect, i);
        uint32_t *pixels = g_new(uint32_t, lk_rect_area(patch));
        lk_drawing_paint_patch(drawing, patch, pixels);
        g_free(pixels);
    }
    return true;
}

static bool copy(void *to, const LkImage *frame, GError **error)
{
    memcpy(to, frame->channel[0].data, (size_t)frame->width * frame->height * 3 / 2);
    return true;
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    static Overlay overlay;
    lk_annotator_init(&overlay.annotator);
    overlay.trails = lk_trails_new();
    overlay.painter = lk_painter_new();
    overlay.cuda = bench->backend.cuda;
    overlay.lines = lk_shapes_parse("door:0.4,0,0.6,1", LK_SHAPE_LINE, NULL);
    overlay.n_boxes = bench->words ? (int)strtol(bench->words[0], NULL, 10) : 1;
    const char *mode = bench->words && bench->words[1] ? bench->words[1] : "";
    overlay.patches = g_str_equal(mode, "patches");
    overlay.plain = g_str_equal(mode, "plain");
    const LkImage *first = &g_array_index(bench->frames, LkImage, 0);
    uint8_t *spare = g_malloc((size_t)first->width * first->height * 3 / 2);
    printf("{\"ms\": %f}\n", g_str_equal(mode, "copy") ? bench_time(bench, copy, spare)
                                                       : bench_time(bench, draw, &overlay));
    g_free(spare);
    return 0;
}
