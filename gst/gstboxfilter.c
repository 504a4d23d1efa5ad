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
#include "common/anchor.h"
#include "common/select.h"
#include "count/filter.h"

#define DEFAULT_MIN_CONFIDENCE 0.0
#define DEFAULT_MIN_AREA 0.0
#define DEFAULT_MAX_AREA 1.0
#define DEFAULT_MERGE_OVERLAP 0.0
#define DEFAULT_ZONES ""
#define DEFAULT_ANCHOR LK_ANCHOR_CENTRE

#define FIELD(name) offsetof(GstBoxFilter, filter.name)

typedef struct {
    GstLookoutElement parent;
    LkFilter filter;
} GstBoxFilter;

typedef GstLookoutElementClass GstBoxFilterClass;

GType gst_box_filter_get_type(void);
G_DEFINE_TYPE(GstBoxFilter, gst_box_filter, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxfilter);
GST_ELEMENT_REGISTER_DEFINE(boxfilter, "boxfilter", GST_RANK_NONE, gst_box_filter_get_type());

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstLookoutScene *scene = &frame->scene;
    gst_lookout_element_select(element, scene->boxes, scene->boxes);
    lk_filter_apply(&((GstBoxFilter *)element)->filter, scene->boxes, scene->width, scene->height);
    return TRUE;
}

static void stop(GstLookoutElement *element)
{
    g_clear_pointer(&((GstBoxFilter *)element)->filter.zones, g_ptr_array_unref);
}

static gboolean apply_zones(GstLookoutElement *element, const GValue *value, GError **error)
{
    GPtrArray *zones = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_REGION, error);
    if (!zones)
        return FALSE;
    stop(element);
    ((GstBoxFilter *)element)->filter.zones = zones;
    return TRUE;
}

static void add_fraction(gpointer klass, const char *name, const char *blurb, double value,
                         gsize offset)
{
    gst_lookout_class_add_property(
        klass, g_param_spec_double(name, name, blurb, 0, 1, value, GST_LOOKOUT_PARAM), offset);
}

static void gst_box_filter_init(GstBoxFilter *self)
{
}

static void gst_box_filter_class_init(GstBoxFilterClass *klass)
{
    klass->edits_scene = TRUE;
    klass->process = process;
    klass->stop = stop;

    gst_element_class_set_static_metadata(GST_ELEMENT_CLASS(klass), "Box filter", "Filter/Video",
                                          "Keeps or merges boxes", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    gst_lookout_class_add_labels(klass, "The labels to keep, separated by commas (empty: all)");
    add_fraction(klass, "min-confidence", "Remove boxes of lower confidence",
                 DEFAULT_MIN_CONFIDENCE, FIELD(min_confidence));
    add_fraction(klass, "min-area", "Remove boxes below this share of the frame", DEFAULT_MIN_AREA,
                 FIELD(min_area));
    add_fraction(klass, "max-area", "Remove boxes above this share of the frame (0: no limit)",
                 DEFAULT_MAX_AREA, FIELD(max_area));
    add_fraction(klass, "merge-overlap",
                 "Merge boxes of one label that share this much of the smaller (0: never)",
                 DEFAULT_MERGE_OVERLAP, FIELD(merge_overlap));
    gst_lookout_class_add_checked_property(
        klass,
        g_param_spec_string("zones", "Zones",
                            "Keep only boxes in these polygons, in fractions of the frame: "
                            "[name:]x,y,x,y,x,y;...",
                            DEFAULT_ZONES, GST_LOOKOUT_PARAM),
        apply_zones);
    gst_lookout_class_add_anchor(klass, DEFAULT_ANCHOR, FIELD(anchor));
}
