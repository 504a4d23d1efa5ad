/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/scene.h"

#include <math.h>

#include "core/image.h"

#define META_NAME "LookoutMeta"

void gst_lookout_scene_register(void)
{
    static const char *no_tags[] = {NULL};
    if (!gst_meta_get_info(META_NAME))
        gst_meta_register_custom(META_NAME, no_tags, NULL, NULL, NULL);
}

void gst_lookout_scene_init(GstLookoutScene *scene)
{
    *scene = (GstLookoutScene){
        .boxes = lk_boxes_new(),
        .analysed = g_array_new(FALSE, FALSE, sizeof(GQuark)),
        .lost = g_array_new(FALSE, FALSE, sizeof(GQuark)),
        .noted = lk_boxes_new(),
        .noted_by_id = g_hash_table_new(NULL, NULL),
        .roi_by_id = g_hash_table_new(NULL, NULL),
        .analytics.detections = g_array_new(FALSE, FALSE, sizeof(GstLookoutDetection)),
    };
}

void gst_lookout_scene_clear(GstLookoutScene *scene)
{
    g_array_unref(scene->boxes);
    g_array_unref(scene->analysed);
    g_array_unref(scene->lost);
    g_array_unref(scene->noted);
    g_hash_table_unref(scene->noted_by_id);
    g_hash_table_unref(scene->roi_by_id);
    g_array_unref(scene->analytics.detections);
    g_clear_pointer(&scene->analytics.first_seen, g_hash_table_unref);
}

gboolean gst_lookout_labels_contain(const GArray *labels, GQuark label)
{
    for (guint i = 0; i < labels->len; i++)
        if (g_array_index(labels, GQuark, i) == label)
            return TRUE;
    return FALSE;
}

void gst_lookout_labels_add(GArray *labels, GQuark label)
{
    if (!gst_lookout_labels_contain(labels, label))
        g_array_append_val(labels, label);
}

static void remove_label(GArray *labels, GQuark label)
{
    for (guint i = labels->len; i-- > 0;)
        if (g_array_index(labels, GQuark, i) == label)
            g_array_remove_index(labels, i);
}

void gst_lookout_scene_mark_analysed(GstLookoutScene *scene, GQuark label)
{
    gst_lookout_labels_add(scene->analysed, label);
    remove_label(scene->lost, label);
}

void gst_lookout_scene_mark_lost(GstLookoutScene *scene, GQuark label, const char *why)
{
    gst_lookout_labels_add(scene->lost, label);
    remove_label(scene->analysed, label);
    scene->why_lost = why;
}

const GstStructure *gst_lookout_scene_get_fields(const GstLookoutScene *scene)
{
    GstCustomMeta *meta = gst_buffer_get_custom_meta(scene->buffer, META_NAME);
    return meta ? gst_custom_meta_get_structure(meta) : NULL;
}

GstStructure *gst_lookout_scene_edit_fields(GstLookoutScene *scene)
{
    GstCustomMeta *meta = gst_buffer_get_custom_meta(scene->buffer, META_NAME);
    return gst_custom_meta_get_structure(
        meta ? meta : gst_buffer_add_custom_meta(scene->buffer, META_NAME));
}

void gst_lookout_scene_add(GstLookoutScene *scene, GArray *boxes)
{
    for (guint i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        box->rect = lk_rect_clip(box->rect, scene->width, scene->height);
    }
    lk_boxes_sort(boxes);
    for (guint i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        if (lk_rect_is_empty(box->rect))
            continue;
        box->id = ++scene->last_id;
        g_array_append_val(scene->boxes, *box);
    }
}

void gst_lookout_box_scale_measures(LkBox *box, double x, double y)
{
    const double radians = box->direction * G_PI / 180;
    const double dx = cos(radians) * x, dy = sin(radians) * y;
    box->speed *= hypot(dx, dy);
    box->direction = fmod(atan2(dy, dx) * 180 / G_PI + 360, 360);
    box->area = (unsigned)MIN(round(box->area * x * y), LK_MAX_PIXELS);
    box->centroid[0] *= x;
    box->centroid[1] *= y;
}
