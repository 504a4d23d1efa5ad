/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/boxfields.h"
#include "meta/lookoutmeta.h"
#include "meta/store.h"
#include "meta/transform.h"
#include "meta/views.h"

static void write_roi(GstLookoutViews *views, GstBuffer *buffer, const LkBox *box)
{
    gpointer found = NULL;
    g_hash_table_steal_extended(views->roi_by_id, GUINT_TO_POINTER(box->id), NULL, &found);
    GstVideoRegionOfInterestMeta *roi = found;
    if (!roi)
        roi = gst_buffer_add_video_region_of_interest_meta_id(buffer, box->label, 0, 0, 0, 0);
    roi->roi_type = box->label;
    roi->id = box->id;
    roi->parent_id = box->parent;
    roi->x = box->rect.x;
    roi->y = box->rect.y;
    roi->w = box->rect.width;
    roi->h = box->rect.height;
    gst_lookout_box_to_params(box, roi);
}

static gboolean drop_if_among(GstBuffer *buffer, GstMeta **meta, gpointer set)
{
    if (g_hash_table_contains(set, *meta))
        *meta = NULL;
    return TRUE;
}

/* In one pass, since gst_buffer_remove_meta() walks the buffer's list for each. */
static void remove_unwritten_rois(GstLookoutViews *views, GstBuffer *buffer)
{
    if (!g_hash_table_size(views->roi_by_id))
        return;
    g_autoptr(GHashTable) unwritten = g_hash_table_new(NULL, NULL);
    GHashTableIter rois;
    g_hash_table_iter_init(&rois, views->roi_by_id);
    for (gpointer roi; g_hash_table_iter_next(&rois, NULL, &roi);)
        g_hash_table_add(unwritten, roi);
    gst_buffer_foreach_meta(buffer, drop_if_among, unwritten);
    g_hash_table_remove_all(views->roi_by_id);
}

void gst_lookout_views_write(GstLookoutViews *views, GstBuffer *buffer,
                             const LkFrameResults *results, const GstLookoutWriter *writer)
{
    /* A view that is there already must not be left out of date. */
    const gboolean with_views = views->present || !writer->unobserved;
    gst_lookout_store_set(buffer, results, writer->element, with_views);
    if (!with_views)
        return;
    for (guint i = 0; i < results->boxes->len; i++)
        write_roi(views, buffer, lk_box_at(results->boxes, i));
    remove_unwritten_rois(views, buffer);
    gst_lookout_analytics_write(&views->analytics, buffer, results->boxes, writer->running_time);
    gst_lookout_meta_write(buffer, results);
    gst_lookout_transform_start(buffer, &results->geometry);
}
