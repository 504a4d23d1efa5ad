/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxcount
 * @title: boxcount
 *
 * Counts the tracks that cross lines, and those that are in zones and for how long. There is always
 * a zone `frame`, the whole picture. Counts and events go on each frame's LookoutMeta. The action
 * signal `reset` sets the counts to zero.
 *
 * It posts element messages named `boxcount`, with those of these fields that apply:
 *
 * * `event` (string): `cross`, `enter`, `exit`, or `total` (for each line and zone, at EOS).
 * * `name` (string): of the line or zone.
 * * `track` (guint): who crossed, entered or left.
 * * `direction` (string): `in` or `out`, of a crossing.
 * * `in`, `out` (guint): the crossings of the line so far, or the entries and exits of the zone.
 * * `occupancy` (guint): how many are in the zone.
 * * `dwell` (double): the seconds of the visit that ended; in a total, their mean.
 * * `timestamp`, `stream-time`, `running-time`, `duration` (guint64): of the frame.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 -m filesrc location=clip.avi ! decodebin ! motionblobs ! boxtrack ! \
 *     boxcount lines="door:0.5,0,0.5,1" ! fakesink
 * ]|
 */
#include "base/anchor.h"
#include "base/element.h"
#include "count/report.h"
#include "formats/count_config.h"
#include "meta/countfields.h"

#define DEFAULT_LINES ""
#define DEFAULT_ZONES ""
#define DEFAULT_CONFIG NULL
#define DEFAULT_ANCHOR LK_ANCHOR_FEET

/* Frames with boxes but no tracks, after which the tracker is taken to be missing. */
#define UNTRACKED_FRAMES 10

typedef enum {
    FROM_LINES,
    FROM_ZONES,
    FROM_CONFIG,
    SOURCES,
} Source;

G_DECLARE_FINAL_TYPE(GstBoxCount, gst_box_count, GST, BOX_COUNT, GstLookoutElement)

struct _GstBoxCount {
    GstLookoutElement parent;
    LkAnchor anchor;
    GPtrArray *shapes[SOURCES];

    LkCounter *counter;
    LkEventLog *log;
    GArray *wanted, *events;
    gboolean tracked, detector_announces;
    guint64 untracked_frames;
    int zero_asked; /* atomic */
};

G_DEFINE_TYPE(GstBoxCount, gst_box_count, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxcount);
GST_ELEMENT_REGISTER_DEFINE(boxcount, "boxcount", GST_RANK_NONE, gst_box_count_get_type());

static GstStructure *add_tally(GstStructure *fields, const LkTally *tally)
{
    gst_structure_set(fields, "in", G_TYPE_UINT, tally->in, "out", G_TYPE_UINT, tally->out, NULL);
    if (!lk_shape_is_line(tally->shape))
        gst_structure_set(fields, "occupancy", G_TYPE_UINT, tally->occupancy, NULL);
    return fields;
}

static void post_events(GstBoxCount *self)
{
    for (guint i = 0; i < self->events->len; i++) {
        const LkCountEvent *counted = &g_array_index(self->events, LkCountEvent, i);
        const LkEvent event = lk_counter_event(self->counter, counted);
        gst_lookout_element_post(&self->parent,
                                 add_tally(gst_lookout_event_to_fields(&event, "boxcount"),
                                           lk_counter_tally(self->counter, counted->tally)));
    }
    g_array_set_size(self->events, 0);
}

static void post_total(GstBoxCount *self, guint index)
{
    const LkTally *tally = lk_counter_tally(self->counter, index);
    GstStructure *fields = gst_structure_new("boxcount", "event", G_TYPE_STRING, "total", "name",
                                             G_TYPE_STRING, tally->shape->name, NULL);
    add_tally(fields, tally);
    if (!lk_shape_is_line(tally->shape))
        gst_structure_set(fields, "dwell", G_TYPE_DOUBLE,
                          lk_counter_mean_dwell(self->counter, index), NULL);
    gst_lookout_element_post(&self->parent, fields);
}

static void zero_if_asked(GstBoxCount *self)
{
    if (g_atomic_int_compare_and_exchange(&self->zero_asked, TRUE, FALSE))
        lk_counter_zero(self->counter);
}

/* Other people's trackers show only by the ids on their boxes. */
static void look_for_tracker(GstBoxCount *self, const LkFrameResults *results)
{
    self->tracked |= results->tracked;
    for (guint i = 0; i < self->wanted->len; i++)
        self->tracked |= lk_box_at(self->wanted, i)->track != 0;
    if (!self->tracked && self->wanted->len && lk_counter_size(self->counter) > 1 &&
        ++self->untracked_frames == UNTRACKED_FRAMES)
        GST_ELEMENT_WARNING(self, STREAM, FAILED,
                            ("The boxes have no tracks, so only occupancy is counted; put boxtrack "
                             "before boxcount"),
                            (NULL));
}

/* Without a tracker nothing carries the boxes through a frame that the detector skipped. */
static gboolean was_skipped(GstBoxCount *self, const LkFrameResults *results)
{
    gboolean searched = self->wanted->len > 0;
    for (guint i = 0; i < results->analysed->len; i++)
        if (lk_labels_select(self->parent.labels, g_array_index(results->analysed, GQuark, i)))
            searched = self->detector_announces = TRUE;
    return !searched && self->detector_announces && !self->tracked;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    LkFrameResults *results = frame->results;
    zero_if_asked(self);
    lk_boxes_select(results->boxes, element->labels, self->wanted);
    look_for_tracker(self, results);

    const LkCountFrame input = {.time = frame->time,
                                .width = results->geometry.width,
                                .height = results->geometry.height,
                                .anchor = self->anchor,
                                .tracked = self->tracked};
    if (!was_skipped(self, results))
        lk_counter_step(self->counter, &input, self->wanted, self->events);
    lk_counter_report(self->counter, self->events, GST_OBJECT_NAME(self),
                      gst_lookout_element_moment(element), self->log, results);
    post_events(self);
    return TRUE;
}

static void reset(GstLookoutElement *element)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    lk_counter_interrupt(self->counter, self->events);
    post_events(self);
}

static void finish(GstLookoutElement *element)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    zero_if_asked(self);
    for (guint i = 0; i < lk_counter_size(self->counter); i++)
        post_total(self, i);
}

static void stop(GstLookoutElement *element)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    for (int source = 0; source < SOURCES; source++)
        g_ptr_array_set_size(self->shapes[source], 0);
    lk_counter_free(self->counter);
    self->counter = lk_counter_new();
    self->tracked = self->detector_announces = FALSE;
    self->untracked_frames = 0;
}

/* @shapes is NULL if they could not be read. */
static gboolean replace_shapes(GstLookoutElement *element, Source replaced, GPtrArray *shapes,
                               GError **error)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    g_autoptr(GPtrArray) all = lk_shapes_new();
    if (!shapes)
        return FALSE;
    for (Source source = 0; source < SOURCES; source++)
        if (!lk_layout_add(all, source == replaced ? shapes : self->shapes[source], error))
            return FALSE;
    g_ptr_array_unref(self->shapes[replaced]);
    self->shapes[replaced] = g_ptr_array_ref(shapes);
    lk_counter_set_shapes(self->counter, all);
    return TRUE;
}

static gboolean apply_lines(GstLookoutElement *element, const GValue *value, GError **error)
{
    g_autoptr(GPtrArray) lines = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_LINE, error);
    return replace_shapes(element, FROM_LINES, lines, error);
}

static gboolean apply_zones(GstLookoutElement *element, const GValue *value, GError **error)
{
    g_autoptr(GPtrArray) zones = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_ZONE, error);
    return replace_shapes(element, FROM_ZONES, zones, error);
}

static gboolean apply_config(GstLookoutElement *element, const GValue *value, GError **error)
{
    const char *path = g_value_get_string(value);
    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    if (path && *path) {
        g_autoptr(LkText) text = lk_text_load(path, LK_LAYOUT_LIMITS, error);
        if (!text || !lk_layout_read(shapes, text, error))
            return FALSE;
    }
    return replace_shapes(element, FROM_CONFIG, shapes, error);
}

static void ask_for_zero(GstBoxCount *self)
{
    g_atomic_int_set(&self->zero_asked, TRUE);
}

static void finalize(GObject *object)
{
    GstBoxCount *self = GST_BOX_COUNT(object);
    for (int source = 0; source < SOURCES; source++)
        g_ptr_array_unref(self->shapes[source]);
    lk_counter_free(self->counter);
    lk_event_log_unref(self->log);
    g_array_unref(self->wanted);
    g_array_unref(self->events);
    G_OBJECT_CLASS(gst_box_count_parent_class)->finalize(object);
}

static void gst_box_count_init(GstBoxCount *self)
{
    for (int source = 0; source < SOURCES; source++)
        self->shapes[source] = lk_shapes_new();
    self->counter = lk_counter_new();
    self->log = lk_event_log_new();
    self->wanted = lk_boxes_new();
    self->events = g_array_new(FALSE, FALSE, sizeof(LkCountEvent));
}

static void gst_box_count_class_init(GstBoxCountClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    element->writes_results = TRUE;
    element->process = process;
    element->reset = reset;
    element->finish = finish;
    element->stop = stop;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box counter", "Filter/Analyzer/Video",
        "Counts line crossings, zone occupancy and dwell", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    gst_lookout_class_add_labels(klass, "The labels to count, separated by commas (empty: all)");
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_lines, string, "lines", "Lines",
                                 "Lines in fractions of the frame: name:x1,y1,x2,y2;...",
                                 DEFAULT_LINES);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_zones, string, "zones", "Zones",
                                 "Polygons in fractions of the frame: name:x,y,x,y,x,y;...",
                                 DEFAULT_ZONES);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_config, string, "config", "Config",
                                 "A key file with more of them, under [lines] and [zones]",
                                 DEFAULT_CONFIG);
    gst_lookout_class_add_anchor(klass, DEFAULT_ANCHOR, offsetof(GstBoxCount, anchor));

    /**
     * GstBoxCount::reset:
     *
     * Sets the counts to zero before the next frame. Any thread may emit it.
     */
    g_signal_new_class_handler("reset", G_TYPE_FROM_CLASS(klass),
                               G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(ask_for_zero), NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}
