/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxexport
 * @title: boxexport
 *
 * Turns the boxes on video frames into lines of text: JSON, CSV or MOTChallenge rows; or a
 * counter's events or totals into CSV. Each frame gives one buffer of whole lines, with the frame's
 * timestamps, and what is left at the end of the stream gives one more. It posts no messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 filesrc location=clip.avi ! decodebin ! vjfacedetect ! boxexport ! fdsink
 * ]|
 */
#include "base/element.h"
#include "formats/box_writer.h"
#include "results/clock.h"

#define DEFAULT_FORMAT LK_BOXFILE_JSONL
#define DEFAULT_SOURCE_ID ""
#define DEFAULT_WALL_CLOCK FALSE

#define TEXT_CAPS "text/x-raw, format=(string)utf8"

#define FIELD(name) offsetof(GstBoxExport, name)

G_DECLARE_FINAL_TYPE(GstBoxExport, gst_box_export, GST, BOX_EXPORT, GstLookoutElement)

struct _GstBoxExport {
    GstLookoutElement parent;
    LkBoxFormat format;
    char *source_id;
    gboolean wall_clock;

    GString *text;   /* of the latest frame */
    GString *header; /* the one in force downstream */
    LkEventReader *reader;
    GArray *boxes, *analysed, *lost, *events; /* those that `labels` wants */
};

G_DEFINE_TYPE(GstBoxExport, gst_box_export, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxexport);
GST_ELEMENT_REGISTER_DEFINE(boxexport, "boxexport", GST_RANK_NONE, gst_box_export_get_type());

GST_LOOKOUT_DEFINE_ENUM(
    format_type, "GstBoxExportFormat", {LK_BOXFILE_JSONL, "A JSON object for each frame", "jsonl"},
    {LK_BOXFILE_CSV, "A header, then a row for each box", "csv"},
    {LK_BOXFILE_MOT, "MOTChallenge rows", "mot"},
    {LK_BOXFILE_EVENTS, "A header, then a row for each crossing, entry and exit", "events"},
    {LK_BOXFILE_TOTALS, "A header, then a row for each line or zone and period", "totals"})

static const GQuark *select_labels(const GstLookoutElement *self, const GArray *all, GArray *wanted,
                                   unsigned *n)
{
    g_array_set_size(wanted, 0);
    for (guint i = 0; i < all->len; i++)
        if (lk_labels_select(self->labels, g_array_index(all, GQuark, i)))
            g_array_append_val(wanted, g_array_index(all, GQuark, i));
    *n = wanted->len;
    return (const GQuark *)wanted->data;
}

static void select_results(GstBoxExport *self, const LkFrameResults *results, LkBoxRecord *record)
{
    const GstLookoutElement *element = &self->parent;
    lk_boxes_select(results->boxes, element->labels, self->boxes);
    record->boxes = (const LkBox *)self->boxes->data;
    record->n_boxes = self->boxes->len;
    record->analysed =
        select_labels(element, results->analysed, self->analysed, &record->n_analysed);
    g_array_set_size(self->lost, 0);
    for (guint i = 0; i < results->doubts->len; i++) {
        const LkDoubt *doubt = lk_doubt_at(results, i);
        if (doubt->lost && lk_labels_select(element->labels, doubt->label))
            lk_labels_add(self->lost, doubt->label);
    }
    record->lost = (const GQuark *)self->lost->data;
    record->n_lost = self->lost->len;
}

/* Events of no label, such as the totals of all, are always wanted. */
static void select_events(GstBoxExport *self, LkBoxRecord *record)
{
    unsigned kept = 0;
    for (guint i = 0; i < self->events->len; i++) {
        const LkEvent event = *lk_event_at(self->events, i);
        if (self->format == LK_BOXFILE_JSONL || !event.label ||
            lk_labels_select(self->parent.labels, event.label))
            *lk_event_at(self->events, kept++) = event;
    }
    record->events = (const LkEvent *)self->events->data;
    record->n_events = kept;
}

static char *utc_now(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    return g_date_time_format(now, "%Y-%m-%dT%H:%M:%S.%fZ");
}

/* Starts the text with a header if properties have changed the columns. */
static void begin_text(GstBoxExport *self, const LkBoxRecord *record)
{
    lk_boxfile_write_header(g_string_truncate(self->text, 0), self->format, record);
    if (g_string_equal(self->text, self->header))
        g_string_truncate(self->text, 0);
    else
        g_string_assign(self->header, self->text->str);
}

static void write_record(GstBoxExport *self, LkBoxRecord record)
{
    g_autofree char *time = self->wall_clock ? utc_now() : NULL;
    record.source = *self->source_id ? self->source_id : NULL;
    record.time = time;
    record.width = self->parent.info.width;
    record.height = self->parent.info.height;
    select_events(self, &record);
    begin_text(self, &record);
    lk_boxfile_write(self->text, self->format, &record);
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxExport *self = GST_BOX_EXPORT(element);
    const LkFrameResults *results = frame->results;
    LkBoxRecord record = {
        .frame = frame->number,
        .pts = GST_BUFFER_PTS(frame->buffer),
        .position = results->position,
        .tracked = results->tracked,
        .counts = (const LkCount *)results->counts->data,
        .n_counts = results->counts->len,
    };
    select_results(self, results, &record);
    lk_results_take_events(results, self->reader, g_array_set_size(self->events, 0));
    write_record(self, record);
    return TRUE;
}

static GstBuffer *make_buffer(const GString *text, GstClockTime pts, GstClockTime duration)
{
    GstBuffer *buffer = gst_buffer_new_allocate(NULL, text->len, NULL);
    if (text->len)
        gst_buffer_fill(buffer, 0, text->str, text->len);
    GST_BUFFER_PTS(buffer) = pts;
    GST_BUFFER_DURATION(buffer) = duration;
    return buffer;
}

/* The position of the latest event, if that is after the last frame; else that of the frame. */
static double last_position(const GstBoxExport *self)
{
    double position = self->parent.timeline.position;
    for (guint i = 0; i < self->events->len; i++)
        if (lk_event_at(self->events, i)->kind != LK_EVENT_PERIOD)
            position = MAX(position, lk_event_at(self->events, i)->when.position);
    return position;
}

/* Writes the last totals, and the events of last frames that were dropped on the way. In jsonl,
 * where a line is a frame, those take a line with no boxes. */
static void finish(GstLookoutElement *element)
{
    GstBoxExport *self = GST_BOX_EXPORT(element);
    const GstLookoutTimeline *timeline = &element->timeline;
    if (!gst_pad_has_current_caps(GST_BASE_TRANSFORM_SRC_PAD(self)))
        return;
    lk_event_reader_drain(self->reader, g_array_set_size(self->events, 0));
    const double position = last_position(self), later = position - timeline->position;
    if (self->format == LK_BOXFILE_JSONL && later < LK_TIME_EPSILON)
        return;
    const GstClockTime pts = GST_CLOCK_TIME_IS_VALID(timeline->pts)
                                 ? timeline->pts + (GstClockTime)(later * GST_SECOND + 0.5)
                                 : GST_CLOCK_TIME_NONE;
    write_record(self,
                 (LkBoxRecord){.frame = element->frame.number, .pts = pts, .position = position});
    if (self->text->len && element->frame.number)
        gst_pad_push(GST_BASE_TRANSFORM_SRC_PAD(self),
                     make_buffer(self->text, timeline->pts, timeline->duration));
}

/* A frame with no rows gives an empty buffer, without which a sink could not preroll. */
static GstFlowReturn generate_output(GstBaseTransform *base, GstBuffer **out)
{
    GstBoxExport *self = GST_BOX_EXPORT(base);
    g_autoptr(GstBuffer) frame = g_steal_pointer(&base->queued_buf);
    if (!frame)
        return GST_FLOW_OK;
    const GstFlowReturn flow = gst_lookout_element_process(&self->parent, frame);
    if (flow != GST_FLOW_OK)
        return flow;
    *out = make_buffer(self->text, GST_BUFFER_PTS(frame), GST_BUFFER_DURATION(frame));
    return GST_FLOW_OK;
}

static GstCaps *transform_caps(GstBaseTransform *base, GstPadDirection direction, GstCaps *caps,
                               GstCaps *filter)
{
    if (gst_caps_is_empty(caps))
        return gst_caps_new_empty();
    g_autoptr(GstCaps) other =
        gst_pad_get_pad_template_caps(direction == GST_PAD_SINK ? base->srcpad : base->sinkpad);
    return filter ? gst_caps_intersect_full(filter, other, GST_CAPS_INTERSECT_FIRST)
                  : gst_caps_ref(other);
}

/* Pixels are never read, so decoders need not repack them. */
static gboolean propose_allocation(GstBaseTransform *base, GstQuery *decided, GstQuery *query)
{
    gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, NULL);
    return TRUE;
}

static void forget_header(GstLookoutElement *element)
{
    g_string_truncate(GST_BOX_EXPORT(element)->header, 0);
}

static gboolean start(GstBaseTransform *base)
{
    GST_BOX_EXPORT(base)->reader = lk_event_reader_new();
    return GST_BASE_TRANSFORM_CLASS(gst_box_export_parent_class)->start(base);
}

static void stop(GstLookoutElement *element)
{
    g_clear_pointer(&GST_BOX_EXPORT(element)->reader, lk_event_reader_free);
    forget_header(element);
}

/* filesink empties its file at a flush. */
static gboolean sink_event(GstBaseTransform *base, GstEvent *event)
{
    if (GST_EVENT_TYPE(event) == GST_EVENT_FLUSH_STOP)
        forget_header(GST_LOOKOUT_ELEMENT(base));
    return GST_BASE_TRANSFORM_CLASS(gst_box_export_parent_class)->sink_event(base, event);
}

static void finalize(GObject *object)
{
    GstBoxExport *self = GST_BOX_EXPORT(object);
    g_string_free(self->text, TRUE);
    g_string_free(self->header, TRUE);
    g_array_unref(self->events);
    g_array_unref(self->boxes);
    g_array_unref(self->analysed);
    g_array_unref(self->lost);
    G_OBJECT_CLASS(gst_box_export_parent_class)->finalize(object);
}

static void gst_box_export_init(GstBoxExport *self)
{
    self->text = g_string_new(NULL);
    self->header = g_string_new(NULL);
    self->events = lk_events_new();
    self->boxes = lk_boxes_new();
    self->analysed = g_array_new(FALSE, FALSE, sizeof(GQuark));
    self->lost = g_array_new(FALSE, FALSE, sizeof(GQuark));
}

static void gst_box_export_class_init(GstBoxExportClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    GstBaseTransformClass *transform = GST_BASE_TRANSFORM_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    transform->transform_caps = transform_caps;
    transform->propose_allocation = propose_allocation;
    transform->generate_output = generate_output;
    transform->sink_event = sink_event;
    transform->start = start;
    element->ends_frames = TRUE;
    element->process = process;
    element->finish = finish;
    element->stop = stop;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box export", "Filter/Converter/Video",
        "Writes boxes, events or totals as JSON lines, CSV or MOT rows", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, gst_caps_from_string(TEXT_CAPS));
    gst_lookout_class_add_labels(klass, "The labels to write, comma-separated (empty: all)");
    GST_LOOKOUT_PROPERTY(klass, FIELD(format), enum, "format", "Format", "The format of the text",
                         format_type(), DEFAULT_FORMAT);
    GST_LOOKOUT_PROPERTY(klass, FIELD(source_id), string, "source-id", "Source id",
                         "Written as `source` in every format but mot", DEFAULT_SOURCE_ID);
    GST_LOOKOUT_PROPERTY(klass, FIELD(wall_clock), boolean, "wall-clock", "Wall clock",
                         "Add the UTC `time` to jsonl and csv", DEFAULT_WALL_CLOCK);
}
