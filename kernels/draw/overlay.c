/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/overlay.h"

/* Nobody is known to have stood still through a longer gap between frames. */
#define MAX_HEAT_SECONDS 1.0

void lk_overlay_init(LkOverlay *overlay)
{
    *overlay = (LkOverlay){.trails = lk_trails_new(), .boxes = lk_boxes_new()};
    lk_annotator_init(&overlay->annotator);
}

void lk_overlay_clear(LkOverlay *overlay)
{
    lk_annotator_clear(&overlay->annotator);
    lk_trails_free(overlay->trails);
    lk_heatmap_free(overlay->heatmap);
    g_array_unref(overlay->boxes);
}

void lk_overlay_reset(LkOverlay *overlay)
{
    lk_trails_reset(overlay->trails);
}

static void add_heatmap(LkOverlay *overlay, const LkGeometry *geometry, double time)
{
    if (!overlay->heatmap)
        overlay->heatmap = lk_heatmap_new();
    lk_heatmap_add(overlay->heatmap, overlay->boxes, geometry,
                   CLAMP(time - overlay->time, 0, MAX_HEAT_SECONDS));
    lk_heatmap_draw(overlay->heatmap, &overlay->annotator.drawing);
}

static void add_shapes(LkOverlay *overlay, const GPtrArray *shapes, LkShapeKind kind)
{
    for (unsigned i = 0; i < shapes->len; i++)
        if (lk_shape_is_line(lk_shape_at(shapes, i)) == (kind == LK_SHAPE_LINE))
            lk_annotate_shape(&overlay->annotator, lk_shape_at(shapes, i), kind);
}

/* Captions come last, so that no other box runs through one. */
static void add_boxes(LkOverlay *overlay, const LkOverlayParts *parts, const LkGeometry *geometry,
                      double time)
{
    const LkCaptionParts caption = (parts->labels ? LK_CAPTION_LABEL : 0) |
                                   (parts->ids ? LK_CAPTION_TRACK : 0) |
                                   (parts->confidence ? LK_CAPTION_CONFIDENCE : 0);
    lk_trails_expire(overlay->trails, time);
    for (unsigned i = 0; i < overlay->boxes->len; i++) {
        LkBox *box = lk_box_at(overlay->boxes, i);
        box->rect = lk_rect_to_upright(box->rect, geometry);
        if (parts->trails && box->track)
            lk_annotate_trail(&overlay->annotator, box,
                              lk_trails_follow(overlay->trails, box, time));
        if (parts->boxes)
            lk_annotate_box(&overlay->annotator, box);
    }
    for (unsigned i = 0; i < overlay->boxes->len; i++)
        lk_annotate_caption(&overlay->annotator, lk_box_at(overlay->boxes, i), caption);
}

static void add_counts(LkOverlay *overlay, const LkFrameResults *results)
{
    for (unsigned i = 0; i < results->counts->len; i++) {
        const LkCount *count = lk_count_at(results, i);
        char text[48];
        if (count->label)
            continue;
        if (count->is_zone)
            g_snprintf(text, sizeof(text), "%u", count->occupancy);
        else
            g_snprintf(text, sizeof(text), "in %u  out %u", count->in, count->out);
        lk_annotate_count(&overlay->annotator, g_quark_to_string(count->name), text);
    }
}

void lk_overlay_add(LkOverlay *overlay, const LkOverlayParts *parts, const GArray *labels,
                    const LkFrameResults *results, double time)
{
    lk_boxes_select(results->boxes, labels, overlay->boxes);
    if (parts->heatmap)
        add_heatmap(overlay, &results->geometry, time);
    else
        g_clear_pointer(&overlay->heatmap, lk_heatmap_free);
    if (parts->zones)
        add_shapes(overlay, results->shapes, LK_SHAPE_ZONE);
    if (parts->lines)
        add_shapes(overlay, results->shapes, LK_SHAPE_LINE);
    add_boxes(overlay, parts, &results->geometry, time);
    if (parts->counts)
        add_counts(overlay, results);
    overlay->time = time;
}
