/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boximport
 * @title: boximport
 *
 * Attaches boxes from a file to the frames that pass, as a detector would. It reads what boxexport
 * writes, other programs' CSV and JSON, MOTChallenge rows, COCO results, YOLO folders and CVAT's
 * XML. A box goes to the frame at its time or, if the file has no times, at its frame number. A
 * file that does not fit the video gives a warning. It posts no element messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 filesrc location=clip.avi ! decodebin ! boximport location=det.txt ! boxtrack ! \
 *     boxoverlay ! videoconvert ! autovideosink
 * ]|
 */
#include "base/element.h"
#include "formats/box_player.h"
#include "formats/columns.h"

#define DEFAULT_LOCATION NULL
#define DEFAULT_LABEL "person"
#define DEFAULT_MATCH LK_MATCH_AUTO
#define DEFAULT_FIRST_FRAME (-1)
#define DEFAULT_INTERPOLATE FALSE
#define DEFAULT_COLUMNS ""

/* A segment whose base moves by less is a correction, and not another file. */
#define JOIN_LEAST_STEP (GST_SECOND / 4)

G_DECLARE_FINAL_TYPE(GstBoxImport, gst_box_import, GST, BOX_IMPORT, GstLookoutElement)

struct _GstBoxImport {
    GstLookoutElement parent;
    LkBoxFileOptions options; /* owns its columns */
    GQuark label;
    gboolean interpolate;

    LkBoxPlayer *player;
    LkFrameIndex index;
    gboolean gap;      /* a gap event has come since the latest frame */
    gboolean sought;   /* the next frame is the first after a seek */
    GstClockTime base; /* of the latest frame's segment */
    double length;     /* of the video in seconds, or 0 */
};

G_DEFINE_TYPE(GstBoxImport, gst_box_import, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boximport);
GST_ELEMENT_REGISTER_DEFINE(boximport, "boximport", GST_RANK_NONE, gst_box_import_get_type());

GST_LOOKOUT_DEFINE_ENUM(
    match_type, "GstBoxImportMatch",
    {LK_MATCH_AUTO, "By time if the file has times, else by frame", "auto"},
    {LK_MATCH_TIME, "By time", "time"}, {LK_MATCH_FRAME, "By frame number", "frame"},
    {LK_MATCH_COUNT, "By the count of buffers, for a variable rate with no frame dropped", "count"})

static void post_warnings(GstBoxImport *self)
{
    for (char *text; (text = lk_box_player_take_warning(self->player)); g_free(text)) {
        g_autoptr(GError) warning = g_error_new_literal(LK_ERROR, LK_ERROR_INVALID, text);
        gst_lookout_element_report(&self->parent, GST_MESSAGE_WARNING, "Check the box file",
                                   warning);
    }
}

static double to_seconds(GstClockTime time)
{
    return GST_CLOCK_TIME_IS_VALID(time) ? (double)time / GST_SECOND : 0;
}

static LkArrival arrival_of(const GstBoxImport *self, GstBuffer *buffer)
{
    const GstSegment *segment = &GST_BASE_TRANSFORM(self)->segment;
    const gboolean is_first = !self->parent.frame.number;
    if (self->sought || segment->rate < 0 || (is_first && segment->time > 0))
        return LK_ARRIVAL_SOUGHT;
    if (!is_first)
        return segment->base > self->base + JOIN_LEAST_STEP && segment->time == 0
                   ? LK_ARRIVAL_JOINED
                   : LK_ARRIVAL_NEXT;
    return GST_BUFFER_IS_DISCONT(buffer) &&
                   (!GST_BUFFER_OFFSET_IS_VALID(buffer) || !GST_BUFFER_OFFSET(buffer))
               ? LK_ARRIVAL_FIRST
               : LK_ARRIVAL_NEXT;
}

static double timestamp_of(const GstLookoutFrame *frame, double position)
{
    return GST_BUFFER_PTS_IS_VALID(frame->buffer) ? to_seconds(GST_BUFFER_PTS(frame->buffer))
                                                  : position;
}

static void follow_stream(GstBoxImport *self, const GstLookoutFrame *frame, double position)
{
    const GstVideoInfo *info = &self->parent.info;
    const LkFrameTiming timing = {
        .arrival = arrival_of(self, frame->buffer),
        .discontinuous = GST_BUFFER_IS_DISCONT(frame->buffer) || self->gap,
        .position = position,
        .timestamp = timestamp_of(frame, position),
        .duration = to_seconds(GST_BUFFER_DURATION(frame->buffer)),
        .interval = info->fps_n > 0 ? (double)info->fps_d / info->fps_n : 0,
    };
    gint64 length;
    if (!frame->number || timing.arrival != LK_ARRIVAL_NEXT)
        self->length =
            gst_pad_peer_query_duration(GST_BASE_TRANSFORM_SINK_PAD(self), GST_FORMAT_TIME, &length)
                ? to_seconds(length)
                : 0;
    lk_frame_index_advance(&self->index, &timing);
    self->base = GST_BASE_TRANSFORM(self)->segment.base;
    self->sought = self->gap = FALSE;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxImport *self = GST_BOX_IMPORT(element);
    const double position = frame->results->position;
    follow_stream(self, frame, position);
    const LkPlayback playback = {
        .index = &self->index,
        .count = frame->number,
        .moment = gst_lookout_element_moment(element),
        .pts_offset = timestamp_of(frame, position) - position,
        .length = self->length,
        .label = self->label,
        .interpolate = self->interpolate,
    };
    lk_box_player_attach(self->player, &playback, frame->results);
    post_warnings(self);
    return TRUE;
}

static gboolean sink_event(GstBaseTransform *base, GstEvent *event)
{
    if (GST_EVENT_TYPE(event) == GST_EVENT_GAP)
        GST_BOX_IMPORT(base)->gap = TRUE;
    return GST_BASE_TRANSFORM_CLASS(gst_box_import_parent_class)->sink_event(base, event);
}

static void reset(GstLookoutElement *element)
{
    GST_BOX_IMPORT(element)->sought = TRUE;
}

/* A seek may have asked for only a part of the video. */
static void finish(GstLookoutElement *element)
{
    GstBoxImport *self = GST_BOX_IMPORT(element);
    const GstSegment *segment = &GST_BASE_TRANSFORM(self)->segment;
    const gboolean stops_early =
        GST_CLOCK_TIME_IS_VALID(segment->stop) &&
        to_seconds(segment->stop - segment->start + segment->time) < self->length - 1e-3;
    if (segment->rate > 0 && !stops_early)
        lk_box_player_finish(self->player);
    post_warnings(self);
}

static void stop(GstLookoutElement *element)
{
    GstBoxImport *self = GST_BOX_IMPORT(element);
    g_clear_pointer(&self->player, lk_box_player_free);
    g_clear_pointer((char **)&self->options.columns, g_free);
    self->index = (LkFrameIndex){0};
    self->sought = self->gap = FALSE;
}

static gboolean load(GstBoxImport *self, const char *path, LkBoxFileOptions options, GError **error)
{
    if (!path || !*path)
        return lk_fail(error, LK_ERROR_INVALID, "set it to a box file, or a YOLO folder");
    LkBoxFile *file = lk_boxfile_load(path, options, error);
    if (!file)
        return FALSE;
    g_clear_pointer(&self->player, lk_box_player_free);
    self->player = lk_box_player_new(file);
    g_autofree char *description = lk_box_player_describe(self->player);
    GST_LOOKOUT_LOG(self, INFO, "read %s", description);
    post_warnings(self);
    return TRUE;
}

static gboolean apply_location(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstBoxImport *self = GST_BOX_IMPORT(element);
    return load(self, g_value_get_string(value), self->options, error);
}

/* These come before `location`, so at the start the file is read once. Later each reads it again.
 */
static gboolean apply_options(GstBoxImport *self, LkBoxFileOptions options, GError **error)
{
    g_autofree char *path = NULL;
    g_object_get(self, "location", &path, NULL);
    if (self->player && !load(self, path, options, error))
        return FALSE;
    options.columns = g_strdup(options.columns);
    g_free((char *)self->options.columns);
    self->options = options;
    return TRUE;
}

static gboolean apply_match(GstLookoutElement *element, const GValue *value, GError **error)
{
    LkBoxFileOptions options = GST_BOX_IMPORT(element)->options;
    options.match = g_value_get_enum(value);
    return apply_options(GST_BOX_IMPORT(element), options, error);
}

static gboolean apply_first_frame(GstLookoutElement *element, const GValue *value, GError **error)
{
    LkBoxFileOptions options = GST_BOX_IMPORT(element)->options;
    options.first_frame = g_value_get_int(value);
    return apply_options(GST_BOX_IMPORT(element), options, error);
}

static gboolean apply_columns(GstLookoutElement *element, const GValue *value, GError **error)
{
    LkBoxFileOptions options = GST_BOX_IMPORT(element)->options;
    bool by_number;
    options.columns = g_value_get_string(value);
    return lk_columns_check_given(options.columns, &by_number, error) &&
           apply_options(GST_BOX_IMPORT(element), options, error);
}

static gboolean apply_label(GstLookoutElement *element, const GValue *value, GError **error)
{
    const char *label = g_value_get_string(value);
    GST_BOX_IMPORT(element)->label = g_quark_from_string(label && *label ? label : DEFAULT_LABEL);
    return TRUE;
}

static void gst_box_import_init(GstBoxImport *self)
{
}

static void gst_box_import_class_init(GstBoxImportClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    GST_BASE_TRANSFORM_CLASS(klass)->sink_event = sink_event;
    element->writes_results = TRUE;
    element->process = process;
    element->reset = reset;
    element->finish = finish;
    element->stop = stop;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box import", "Filter/Video",
        "Attaches boxes from JSON, CSV, MOT, COCO, YOLO or CVAT files", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_match, enum, "match", "Match",
                                 "How boxes are matched to frames", match_type(), DEFAULT_MATCH);
    GST_LOOKOUT_CHECKED_PROPERTY(
        klass, apply_first_frame, int, "first-frame", "First frame",
        "The number that the file gives the first frame (-1: the format's)", -1, G_MAXINT,
        DEFAULT_FIRST_FRAME);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_columns, string, "columns", "Columns",
                                 "Which column is which, as in \"frame=img,x1=left,label=cls\"",
                                 DEFAULT_COLUMNS);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_location, string, "location", "Location",
                                 "The box file to read, or a YOLO folder", DEFAULT_LOCATION);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_label, string, "label", "Label",
                                 "The label of boxes that have none in the file", DEFAULT_LABEL);
    GST_LOOKOUT_PROPERTY(klass, offsetof(GstBoxImport, interpolate), boolean, "interpolate",
                         "Interpolate", "Fill the gaps in each track", DEFAULT_INTERPOLATE);
}
