/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxtrack
 * @title: boxtrack
 *
 * Gives the boxes of any detector an id that lasts from frame to frame, a direction and a speed.
 * It removes and moves no box. Where a track has no box of its own it adds one, marked `predicted`.
 * It adds no latency.
 *
 * It posts element messages named `boxtrack`, with these fields:
 *
 * * `event` (string): `new` or `ended`. A seek and the end of the stream end every track.
 * * `track` (guint): the id, from 1.
 * * `label` (string): the one that it has had most.
 * * `timestamp`, `stream-time`, `running-time`, `duration` (guint64): of the frame.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 filesrc location=clip.avi ! decodebin ! motionblobs ! boxtrack ! boxoverlay ! \
 *     videoconvert ! autovideosink
 * ]|
 */
#include "base/element.h"
#include "track/tracker.h"

#define DEFAULT_MIN_HITS LK_TRACK_DEFAULT_MIN_HITS
#define DEFAULT_MAX_LOST LK_TRACK_DEFAULT_MAX_LOST
#define DEFAULT_APPEARANCE TRUE
#define DEFAULT_START_CONFIDENCE 0.0
#define DEFAULT_CONFUSABLE LK_DEFAULT_CONFUSABLE

#define MAX_MAX_LOST 3600

#define FIELD(name) offsetof(GstBoxTrack, name)

G_DECLARE_FINAL_TYPE(GstBoxTrack, gst_box_track, GST, BOX_TRACK, GstLookoutElement)

struct _GstBoxTrack {
    GstLookoutElement parent;
    LkTrackSettings settings;
    gboolean appearance;

    LkTracker *tracker;
    GArray *events;
    gboolean can_map, warned_full;
};

G_DEFINE_TYPE(GstBoxTrack, gst_box_track, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxtrack);
GST_ELEMENT_REGISTER_DEFINE(boxtrack, "boxtrack", GST_RANK_NONE, gst_box_track_get_type());

static void post_events(GstBoxTrack *self)
{
    for (guint i = 0; i < self->events->len; i++) {
        const LkTrackEvent *event = &g_array_index(self->events, LkTrackEvent, i);
        gst_lookout_element_post(
            &self->parent,
            gst_structure_new("boxtrack", "event", G_TYPE_STRING, event->ended ? "ended" : "new",
                              "track", G_TYPE_UINT, event->track, "label", G_TYPE_STRING,
                              g_quark_to_string(event->label), NULL));
    }
    g_array_set_size(self->events, 0);
}

/* Pixels only help, so a frame that cannot be mapped is tracked without them. */
static gboolean map_for_appearance(GstBoxTrack *self, GstLookoutPixels *pixels)
{
    g_autoptr(GError) error = NULL;
    if (!self->appearance || !self->can_map)
        return FALSE;
    if (gst_lookout_element_map(&self->parent, pixels, GST_MAP_READ, &error))
        return TRUE;
    GST_LOOKOUT_LOG(self, DEBUG, "tracking without appearance: %s", error->message);
    return FALSE;
}

static void warn_once(GstBoxTrack *self)
{
    if (!self->warned_full)
        GST_ELEMENT_WARNING(self, STREAM, FAILED,
                            ("Some boxes pass without a track: the limits are %d labels, and %d "
                             "tracks of each",
                             LK_MAX_TRACKED_LABELS, LK_MAX_TRACKS),
                            (NULL));
    self->warned_full = TRUE;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxTrack *self = GST_BOX_TRACK(element);
    GstLookoutPixels pixels;
    const gboolean mapped = frame->results->boxes->len && map_for_appearance(self, &pixels);
    if (!lk_tracker_run(self->tracker, &self->settings, element->labels, frame->results,
                        mapped ? &pixels.image : NULL, frame->time, self->events))
        warn_once(self);
    if (mapped)
        gst_lookout_pixels_unmap(&pixels);
    post_events(self);
    return TRUE;
}

static gboolean apply_confusable(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstBoxTrack *self = GST_BOX_TRACK(element);
    return lk_tracker_set_confusable(self->tracker, g_value_get_string(value), self->events, error);
}

static gboolean set_info(GstLookoutElement *element, const GstVideoInfo *before, GError **error)
{
    GST_BOX_TRACK(element)->can_map =
        element->system_memory && gst_lookout_pixels_supported(&element->info);
    return TRUE;
}

static void end_tracks(GstLookoutElement *element)
{
    GstBoxTrack *self = GST_BOX_TRACK(element);
    lk_tracker_end(self->tracker, self->events);
    post_events(self);
}

static void stop(GstLookoutElement *element)
{
    GstBoxTrack *self = GST_BOX_TRACK(element);
    lk_tracker_free(self->tracker);
    self->tracker = lk_tracker_new();
    g_array_set_size(self->events, 0);
    self->warned_full = FALSE;
}

static void finalize(GObject *object)
{
    GstBoxTrack *self = GST_BOX_TRACK(object);
    lk_tracker_free(self->tracker);
    g_array_unref(self->events);
    G_OBJECT_CLASS(gst_box_track_parent_class)->finalize(object);
}

static void gst_box_track_init(GstBoxTrack *self)
{
    self->tracker = lk_tracker_new();
    self->events = g_array_new(FALSE, FALSE, sizeof(LkTrackEvent));
}

static void gst_box_track_class_init(GstBoxTrackClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    element->writes_results = TRUE;
    element->process = process;
    element->set_info = set_info;
    element->reset = element->finish = end_tracks;
    element->stop = stop;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box tracker", "Filter/Analyzer/Video",
        "Gives boxes stable ids, a direction and a speed", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    gst_lookout_class_add_labels(klass, "The labels to track, separated by commas (empty: all)");
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.min_hits), uint, "min-hits", "Minimum hits",
                         "Frames in which something must be found before it gets an id", 1,
                         G_MAXINT, DEFAULT_MIN_HITS);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.max_lost), double, "max-lost", "Maximum lost time",
                         "Seconds for which a track that is missed keeps its id", 0, MAX_MAX_LOST,
                         DEFAULT_MAX_LOST);
    GST_LOOKOUT_PROPERTY(klass, FIELD(appearance), boolean, "appearance", "Appearance",
                         "Tell tracks apart by colour too, where frames are in system memory",
                         DEFAULT_APPEARANCE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.start_confidence), double, "start-confidence",
                         "Start confidence", "A weaker box can continue a track, but not start one",
                         0, 1, DEFAULT_START_CONFIDENCE);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_confusable, string, "confusable", "Confusable labels",
                                 "Groups of labels that may share a track: car,truck;cat,dog",
                                 DEFAULT_CONFUSABLE);
}
