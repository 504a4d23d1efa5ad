/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxfilter
 * @title: boxfilter
 *
 * Keeps the boxes of some labels, confidences, sizes and places, removes the rest, and can merge
 * those that overlap. It takes the boxes of any detector, and posts no element messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 filesrc location=clip.avi ! decodebin ! motionblobs ! \
 *     boxfilter min-area=0.002 zones="0,0.4,1,0.4,1,1,0,1" ! boxexport ! fdsink
 * ]|
 */
#include "base/anchor.h"
#include "base/element.h"
#include "results/filter.h"

#define DEFAULT_MIN_CONFIDENCE 0.0
#define DEFAULT_MIN_AREA 0.0
#define DEFAULT_MAX_AREA 1.0
#define DEFAULT_MERGE_OVERLAP 0.0
#define DEFAULT_ZONES ""
#define DEFAULT_ANCHOR LK_ANCHOR_CENTRE

#define FIELD(name) offsetof(GstBoxFilter, filter.name)

G_DECLARE_FINAL_TYPE(GstBoxFilter, gst_box_filter, GST, BOX_FILTER, GstLookoutElement)

struct _GstBoxFilter {
    GstLookoutElement parent;
    LkFilter filter;
};

G_DEFINE_TYPE(GstBoxFilter, gst_box_filter, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxfilter);
GST_ELEMENT_REGISTER_DEFINE(boxfilter, "boxfilter", GST_RANK_NONE, gst_box_filter_get_type());

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    LkFrameResults *results = frame->results;
    lk_boxes_select(results->boxes, element->labels, results->boxes);
    lk_filter_apply(&GST_BOX_FILTER(element)->filter, results->boxes, &results->geometry);
    return TRUE;
}

static void stop(GstLookoutElement *element)
{
    g_clear_pointer(&GST_BOX_FILTER(element)->filter.zones, g_ptr_array_unref);
}

static gboolean apply_zones(GstLookoutElement *element, const GValue *value, GError **error)
{
    GPtrArray *zones = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_REGION, error);
    if (!zones)
        return FALSE;
    stop(element);
    GST_BOX_FILTER(element)->filter.zones = zones;
    return TRUE;
}

static void gst_box_filter_init(GstBoxFilter *self)
{
}

static void gst_box_filter_class_init(GstBoxFilterClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    element->writes_results = TRUE;
    element->process = process;
    element->stop = stop;

    gst_element_class_set_static_metadata(GST_ELEMENT_CLASS(klass), "Box filter", "Filter/Video",
                                          "Keeps or merges boxes", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    gst_lookout_class_add_labels(klass, "The labels to keep, separated by commas (empty: all)");
    GST_LOOKOUT_PROPERTY(klass, FIELD(min_confidence), double, "min-confidence", "Least confidence",
                         "Remove boxes of lower confidence", 0, 1, DEFAULT_MIN_CONFIDENCE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(min_area), double, "min-area", "Least area",
                         "Remove boxes below this share of the frame", 0, 1, DEFAULT_MIN_AREA);
    GST_LOOKOUT_PROPERTY(klass, FIELD(max_area), double, "max-area", "Greatest area",
                         "Remove boxes above this share of the frame (0: no limit)", 0, 1,
                         DEFAULT_MAX_AREA);
    GST_LOOKOUT_PROPERTY(klass, FIELD(merge_overlap), double, "merge-overlap", "Merge overlap",
                         "Merge boxes of one label that share this much of the smaller (0: never)",
                         0, 1, DEFAULT_MERGE_OVERLAP);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_zones, string, "zones", "Zones",
                                 "Keep only boxes in these polygons, in fractions of the frame: "
                                 "[name:]x,y,x,y,x,y;...",
                                 DEFAULT_ZONES);
    gst_lookout_class_add_anchor(klass, DEFAULT_ANCHOR, FIELD(anchor));
}
