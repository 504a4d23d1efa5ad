/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Writes a scene as ROI meta, as analytics metadata and as LookoutMeta. */
#include "meta/boxfields.h"
#include "meta/scene.h"

static GstStructure *edit_param(GstVideoRegionOfInterestMeta *roi, const char *name)
{
    GstStructure *param = gst_video_region_of_interest_meta_get_param(roi, name);
    if (!param)
        gst_video_region_of_interest_meta_add_param(roi, param = gst_structure_new_empty(name));
    return param;
}

static void remove_param(GstVideoRegionOfInterestMeta *roi, const char *name)
{
    GstStructure *param = gst_video_region_of_interest_meta_get_param(roi, name);
    if (param) {
        roi->params = g_list_remove(roi->params, param);
        gst_structure_free(param);
    }
}

static void write_roi(GstLookoutScene *scene, const LkBox *box)
{
    gpointer found = NULL;
    g_hash_table_steal_extended(scene->roi_by_id, GUINT_TO_POINTER(box->id), NULL, &found);
    GstVideoRegionOfInterestMeta *roi = found;
    if (!roi)
        roi =
            gst_buffer_add_video_region_of_interest_meta_id(scene->buffer, box->label, 0, 0, 0, 0);
    roi->roi_type = box->label;
    roi->id = box->id;
    roi->parent_id = box->parent;
    roi->x = box->rect.x;
    roi->y = box->rect.y;
    roi->w = box->rect.width;
    roi->h = box->rect.height;
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        gst_structure_set(edit_param(roi, "detection"), "confidence", G_TYPE_DOUBLE,
                          box->confidence, NULL);
    if (box->track)
        gst_structure_set(edit_param(roi, "object_id"), "id", G_TYPE_INT, box->track, NULL);
    else
        remove_param(roi, "object_id");
}

static void write_labels(GstStructure *fields, const char *name, const GArray *labels)
{
    GValue array = G_VALUE_INIT;
    gst_value_array_init(&array, labels->len);
    for (guint i = 0; i < labels->len; i++) {
        GValue label = G_VALUE_INIT;
        g_value_set_static_string(g_value_init(&label, G_TYPE_STRING),
                                  g_quark_to_string(g_array_index(labels, GQuark, i)));
        gst_value_array_append_and_take_value(&array, &label);
    }
    gst_structure_take_value(fields, name, &array);
}

static gboolean drop_if_among(GstBuffer *buffer, GstMeta **meta, gpointer set)
{
    if (g_hash_table_contains(set, *meta))
        *meta = NULL;
    return TRUE;
}

/* In one pass, since gst_buffer_remove_meta() walks the buffer's list for each. */
static void remove_unwritten_rois(GstLookoutScene *scene)
{
    if (!g_hash_table_size(scene->roi_by_id))
        return;
    g_autoptr(GHashTable) unwritten = g_hash_table_new(NULL, NULL);
    GHashTableIter rois;
    g_hash_table_iter_init(&rois, scene->roi_by_id);
    for (gpointer roi; g_hash_table_iter_next(&rois, NULL, &roi);)
        g_hash_table_add(unwritten, roi);
    gst_buffer_foreach_meta(scene->buffer, drop_if_among, unwritten);
    g_hash_table_remove_all(scene->roi_by_id);
}

void gst_lookout_scene_write(GstLookoutScene *scene)
{
    GValue array = G_VALUE_INIT;
    gst_value_array_init(&array, scene->boxes->len);
    for (guint i = 0; i < scene->boxes->len; i++) {
        const LkBox *box = lk_box_at(scene->boxes, i);
        write_roi(scene, box);
        gst_lookout_array_take_structure(&array, gst_lookout_box_to_fields(box));
    }
    remove_unwritten_rois(scene);
    gst_lookout_analytics_write(&scene->analytics, scene->buffer, scene->boxes,
                                scene->running_time);

    GstStructure *fields = gst_lookout_scene_edit_fields(scene);
    gst_structure_set(fields, "version", G_TYPE_UINT, GST_LOOKOUT_META_VERSION, "width",
                      G_TYPE_UINT, scene->width, "height", G_TYPE_UINT, scene->height, "aspect",
                      G_TYPE_DOUBLE, scene->aspect, NULL);
    write_labels(fields, "analysed", scene->analysed);
    gst_structure_take_value(fields, "boxes", &array);
    if (scene->tracked)
        gst_structure_set(fields, "tracked", G_TYPE_BOOLEAN, TRUE, NULL);
    if (scene->lost->len)
        write_labels(fields, "lost", scene->lost);
    else
        gst_structure_remove_field(fields, "lost");
}
