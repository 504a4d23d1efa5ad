/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-stilldrop
 * @title: stilldrop
 *
 * Drops frames in which nothing has changed, but for one in each `interval`, so that what follows
 * costs almost nothing while a scene is still. A gap event stands for the frames that were dropped.
 * It posts no element messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 -m filesrc location=clip.avi ! decodebin ! stilldrop ! motionblobs ! boxtrack ! \
 *     boxcount lines="door:0.5,0,0.5,1" ! fakesink
 * ]|
 */
#include "base/element.h"
#include "motion/change.h"

#define DEFAULT_THRESHOLD 10
#define DEFAULT_INTERVAL 1.0

#define FIELD(name) offsetof(GstStillDrop, settings.name)

G_DECLARE_FINAL_TYPE(GstStillDrop, gst_still_drop, GST, STILL_DROP, GstLookoutElement)

struct _GstStillDrop {
    GstLookoutElement parent;
    LkChangeSettings settings;
    LkChange change;
    gboolean wanted;        /* the latest frame */
    GstClockTime gap_start; /* of the frames dropped since one passed */
};

G_DEFINE_TYPE(GstStillDrop, gst_still_drop, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(stilldrop);
GST_ELEMENT_REGISTER_DEFINE(stilldrop, "stilldrop", GST_RANK_NONE, gst_still_drop_get_type());

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstStillDrop *self = GST_STILL_DROP(element);
    GstLookoutPixels pixels;
    self->wanted = TRUE;
    if (!element->system_memory)
        return TRUE;
    if (!gst_lookout_element_map(element, &pixels, GST_MAP_READ, error))
        return FALSE;
    self->wanted = lk_change_wants(&self->change, &self->settings, &pixels.image, frame->time);
    gst_lookout_pixels_unmap(&pixels);
    return TRUE;
}

static GstFlowReturn transform_ip(GstBaseTransform *transform, GstBuffer *buffer)
{
    GstStillDrop *self = GST_STILL_DROP(transform);
    const GstFlowReturn flow = gst_lookout_element_process(&self->parent, buffer);
    const GstClockTime pts = GST_BUFFER_PTS(buffer), start = self->gap_start;
    if (flow != GST_FLOW_OK)
        return flow;
    if (!self->wanted) {
        self->gap_start = MIN(start, pts);
        return GST_BASE_TRANSFORM_FLOW_DROPPED;
    }
    if (GST_CLOCK_TIME_IS_VALID(pts) && start < pts)
        gst_pad_push_event(transform->srcpad, gst_event_new_gap(start, pts - start));
    self->gap_start = GST_CLOCK_TIME_NONE;
    return GST_FLOW_OK;
}

static void reset(GstLookoutElement *element)
{
    GstStillDrop *self = GST_STILL_DROP(element);
    lk_change_forget(&self->change);
    self->gap_start = GST_CLOCK_TIME_NONE;
}

static void finalize(GObject *object)
{
    lk_change_clear(&GST_STILL_DROP(object)->change);
    G_OBJECT_CLASS(gst_still_drop_parent_class)->finalize(object);
}

static void gst_still_drop_init(GstStillDrop *self)
{
    lk_change_init(&self->change);
    self->gap_start = GST_CLOCK_TIME_NONE;
}

static void gst_still_drop_class_init(GstStillDropClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GST_BASE_TRANSFORM_CLASS(klass)->transform_ip = transform_ip;
    element->process = process;
    element->reset = reset;
    element->stop = reset;

    gst_element_class_set_static_metadata(GST_ELEMENT_CLASS(klass), "Still frame dropper",
                                          "Filter/Video", "Drops frames in which nothing changed",
                                          GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_PIXELS, NULL);
    GST_LOOKOUT_PROPERTY(klass, FIELD(threshold), int, "threshold", "Threshold",
                         "Grey levels by which a run of eight pixels must change", 0, 255,
                         DEFAULT_THRESHOLD);
    GST_LOOKOUT_PROPERTY(klass, FIELD(interval), double, "interval", "Interval",
                         "Seconds between the frames that pass while nothing changes", 0, 3600,
                         DEFAULT_INTERVAL);
}
