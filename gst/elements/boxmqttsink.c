/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxmqttsink
 * @title: boxmqttsink
 *
 * Publishes the events and totals of boxcount to an MQTT broker, at QoS 1, and announces them to
 * Home Assistant. It never waits for the broker while frames flow. It posts a warning when the
 * broker cannot be reached, and no element messages.
 *
 * * `PREFIX/SOURCE/events`: one JSON object for each event.
 * * `PREFIX/SOURCE/NAME/in`, `out` and `occupancy`: retained totals.
 * * `PREFIX/SOURCE/available`: `online` or `offline`, retained; also the last will.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! decodebin ! motionblobs ! boxtrack ! \
 *     boxcount lines="door:0.5,0,0.5,1" ! boxmqttsink host=broker.example source-id=front
 * ]|
 */
#include <gst/base/gstbasesink.h>

#include "base/element.h"
#include "formats/event_row.h"
#include "publish/publisher.h"

#define DEFAULT_HOST "localhost"
#define DEFAULT_PORT 0
#define DEFAULT_DISCOVERY TRUE

enum {
    PROP_HOST = 1,
    PROP_TOPIC,
    PROP_SOURCE_ID,
    PROP_USERNAME,
    PROP_PASSWORD,
    PROP_CA_FILE,
    STRING_PROPERTIES,
    PROP_PORT = STRING_PROPERTIES,
    PROP_DISCOVERY,
    PROP_MAX_QUEUED,
    PROP_DROPPED,
};

G_DECLARE_FINAL_TYPE(GstBoxMqttSink, gst_box_mqtt_sink, GST, BOX_MQTT_SINK, GstBaseSink)

struct _GstBoxMqttSink {
    GstBaseSink parent;

    /* Under the object lock. The streaming thread alone changes the publisher. */
    char *strings[STRING_PROPERTIES];
    int port;
    gboolean discovery;
    guint max_queued;
    gboolean changed;
    LkPublisher *publisher;
    guint64 dropped; /* by the publishers before it */
    guint closing;   /* how many of those have yet to say that they are offline */

    GstVideoInfo info;
    GstLookoutTimeline timeline;
    GstLookoutViews views;
    LkFrameResults *results;
    LkEventReader *reader;
    GArray *events, *counts;
    guint64 frames_without_counts;
};

G_DEFINE_TYPE(GstBoxMqttSink, gst_box_mqtt_sink, GST_TYPE_BASE_SINK)
GST_ELEMENT_REGISTER_DECLARE(boxmqttsink);
GST_ELEMENT_REGISTER_DEFINE(boxmqttsink, "boxmqttsink", GST_RANK_NONE,
                            gst_box_mqtt_sink_get_type());

/* Frames with no counts, from the start, after which boxcount is taken to be missing. */
#define UNCOUNTED_FRAMES 30

static void close_publisher(GstElement *element, void *publisher)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(element);
    const guint64 known = lk_mqtt_dropped(lk_publisher_client(publisher));
    const guint64 dropped = lk_publisher_close(publisher);
    GST_OBJECT_LOCK(self);
    self->dropped += dropped - known;
    self->closing--;
    GST_OBJECT_UNLOCK(self);
}

/* Returns the old one, for close_publisher(). */
static LkPublisher *replace_publisher(GstBoxMqttSink *self, LkPublisher *publisher)
{
    GST_OBJECT_LOCK(self);
    LkPublisher *old = self->publisher;
    self->publisher = publisher;
    self->dropped += old ? lk_mqtt_dropped(lk_publisher_client(old)) : 0;
    self->closing += old != NULL;
    GST_OBJECT_UNLOCK(self);
    return old;
}

static gboolean connect_anew(GstBoxMqttSink *self, GError **error)
{
    GST_OBJECT_LOCK(self);
    const LkPublisherSettings settings = {
        .broker = {.host = self->strings[PROP_HOST],
                   .port = self->port,
                   .username = self->strings[PROP_USERNAME],
                   .password = self->strings[PROP_PASSWORD],
                   .ca_file = self->strings[PROP_CA_FILE],
                   .max_queued = self->max_queued},
        .prefix = self->strings[PROP_TOPIC],
        .source = self->strings[PROP_SOURCE_ID],
        .discovery = self->discovery,
    };
    LkPublisher *publisher = lk_publisher_new(&settings, error);
    self->changed = FALSE;
    GST_OBJECT_UNLOCK(self);

    LkPublisher *old = publisher ? replace_publisher(self, publisher) : NULL;
    if (old)
        gst_element_call_async(GST_ELEMENT(self), close_publisher, old, NULL);
    return publisher != NULL;
}

static void follow_properties(GstBoxMqttSink *self)
{
    g_autoptr(GError) error = NULL;
    GST_OBJECT_LOCK(self);
    const gboolean changed = self->changed, alone = !changed && !self->closing;
    GST_OBJECT_UNLOCK(self);
    if (changed && !connect_anew(self, &error))
        GST_ELEMENT_WARNING(self, RESOURCE, SETTINGS,
                            ("The connection stays as it was: %s", error->message), (NULL));
    if (alone)
        lk_publisher_set_available(self->publisher, true);
}

static void report_problem(GstBoxMqttSink *self)
{
    g_autofree char *problem = lk_mqtt_take_problem(lk_publisher_client(self->publisher));
    if (problem)
        GST_ELEMENT_WARNING(self, RESOURCE, OPEN_WRITE, ("%s", problem), (NULL));
}

static void publish_events(GstBoxMqttSink *self)
{
    for (guint i = 0; i < self->events->len; i++) {
        const LkEvent *event = lk_event_at(self->events, i);
        const LkEventRow row = lk_event_row_of(event, NULL);
        if (event->kind != LK_EVENT_PERIOD)
            lk_publisher_send_event(self->publisher, &row);
    }
    g_array_set_size(self->events, 0);
}

static void publish_counts(GstBoxMqttSink *self)
{
    g_array_set_size(self->counts, 0);
    for (guint i = 0; i < self->results->counts->len; i++) {
        const LkCount *count = lk_count_at(self->results, i);
        const LkPublishedCount published = {g_quark_to_string(count->name), count->in, count->out,
                                            count->is_zone ? (int)count->occupancy : -1};
        if (!count->label)
            g_array_append_val(self->counts, published);
    }
    if (self->counts->len) {
        lk_publisher_set_counts(self->publisher, (LkPublishedCount *)self->counts->data,
                                self->counts->len);
        self->frames_without_counts = UNCOUNTED_FRAMES;
    } else if (++self->frames_without_counts == UNCOUNTED_FRAMES) {
        GST_ELEMENT_WARNING(self, STREAM, FAILED,
                            ("The frames have no counts; put boxcount before boxmqttsink"), (NULL));
    }
}

static GstFlowReturn render(GstBaseSink *sink, GstBuffer *buffer)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(sink);
    const LkGeometry geometry =
        gst_lookout_timeline_geometry(&self->timeline, sink->sinkpad, &self->info);
    follow_properties(self);
    gst_lookout_views_read(&self->views, buffer, &geometry, NULL, self->results);
    lk_results_take_events(self->results, self->reader, self->events);
    publish_events(self);
    publish_counts(self);
    report_problem(self);
    return GST_FLOW_OK;
}

static void finish(GstBoxMqttSink *self)
{
    lk_event_reader_drain(self->reader, self->events);
    publish_events(self);
    LkMqtt *client = lk_publisher_client(self->publisher);
    const guint64 missing = lk_mqtt_flush(client) + lk_mqtt_dropped(client);
    report_problem(self);
    if (missing)
        GST_ELEMENT_WARNING(self, RESOURCE, WRITE,
                            ("%" G_GUINT64_FORMAT " events have not reached the broker", missing),
                            (NULL));
}

static gboolean sink_event(GstBaseSink *sink, GstEvent *event)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(sink);
    if (GST_EVENT_IS_SERIALIZED(event))
        gst_lookout_timeline_take_event(&self->timeline, event);
    if (GST_EVENT_TYPE(event) == GST_EVENT_EOS)
        finish(self);
    return GST_BASE_SINK_CLASS(gst_box_mqtt_sink_parent_class)->event(sink, event);
}

static gboolean set_caps(GstBaseSink *sink, GstCaps *caps)
{
    return gst_video_info_from_caps(&GST_BOX_MQTT_SINK(sink)->info, caps);
}

static gboolean propose_allocation(GstBaseSink *sink, GstQuery *query)
{
    gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, NULL);
    return TRUE;
}

static gboolean start(GstBaseSink *sink)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(sink);
    g_autoptr(GError) error = NULL;
    GST_OBJECT_LOCK(self);
    self->dropped = 0;
    GST_OBJECT_UNLOCK(self);
    if (!connect_anew(self, &error)) {
        GST_ELEMENT_ERROR(self, RESOURCE, SETTINGS, ("%s", error->message), (NULL));
        return FALSE;
    }
    gst_lookout_timeline_init(&self->timeline);
    self->timeline.sink = sink->sinkpad;
    self->reader = lk_event_reader_new();
    self->frames_without_counts = 0;
    return TRUE;
}

static gboolean stop(GstBaseSink *sink)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(sink);
    LkPublisher *publisher = replace_publisher(self, NULL);
    if (publisher)
        close_publisher(GST_ELEMENT(self), publisher);
    g_clear_pointer(&self->reader, lk_event_reader_free);
    return TRUE;
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(object);
    GST_OBJECT_LOCK(self);
    if (id < STRING_PROPERTIES) {
        g_free(self->strings[id]);
        self->strings[id] = g_value_dup_string(value);
    } else if (id == PROP_PORT) {
        self->port = g_value_get_int(value);
    } else if (id == PROP_DISCOVERY) {
        self->discovery = g_value_get_boolean(value);
    } else {
        self->max_queued = g_value_get_uint(value);
        if (self->publisher)
            lk_mqtt_set_max_queued(lk_publisher_client(self->publisher), self->max_queued);
    }
    self->changed |= id != PROP_MAX_QUEUED;
    GST_OBJECT_UNLOCK(self);
}

/* The password cannot be read back, since gst-launch -v and pipeline graphs print properties. */
static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(object);
    GST_OBJECT_LOCK(self);
    LkMqtt *client = self->publisher ? lk_publisher_client(self->publisher) : NULL;
    if (id < STRING_PROPERTIES)
        g_value_set_string(value, id == PROP_PASSWORD ? NULL : self->strings[id]);
    else if (id == PROP_PORT)
        g_value_set_int(value, self->port);
    else if (id == PROP_DISCOVERY)
        g_value_set_boolean(value, self->discovery);
    else if (id == PROP_MAX_QUEUED)
        g_value_set_uint(value, self->max_queued);
    else
        g_value_set_uint64(value, self->dropped + (client ? lk_mqtt_dropped(client) : 0));
    GST_OBJECT_UNLOCK(self);
}

static void finalize(GObject *object)
{
    GstBoxMqttSink *self = GST_BOX_MQTT_SINK(object);
    for (int id = 0; id < STRING_PROPERTIES; id++)
        g_free(self->strings[id]);
    gst_lookout_views_clear(&self->views);
    lk_results_unref(self->results);
    g_array_unref(self->events);
    g_array_unref(self->counts);
    G_OBJECT_CLASS(gst_box_mqtt_sink_parent_class)->finalize(object);
}

static void gst_box_mqtt_sink_init(GstBoxMqttSink *self)
{
    gst_lookout_views_init(&self->views);
    self->results = lk_results_new();
    self->events = lk_events_new();
    self->counts = g_array_new(FALSE, FALSE, sizeof(LkPublishedCount));
    gst_base_sink_set_sync(GST_BASE_SINK(self), FALSE);
    gst_base_sink_set_last_sample_enabled(GST_BASE_SINK(self), FALSE);
}

static void add_properties(GObjectClass *object)
{
    const GParamFlags flags = GST_LOOKOUT_PARAM | G_PARAM_CONSTRUCT;
    GParamSpec *specs[] = {
        [PROP_HOST] = g_param_spec_string("host", "Host", "The broker's name or address",
                                          DEFAULT_HOST, flags),
        [PROP_TOPIC] = g_param_spec_string("topic", "Topic", "The start of every topic",
                                           LK_PUBLISH_DEFAULT_PREFIX, flags),
        [PROP_SOURCE_ID] = g_param_spec_string("source-id", "Source id", "Tells cameras apart",
                                               LK_PUBLISH_DEFAULT_SOURCE, flags),
        [PROP_USERNAME] =
            g_param_spec_string("username", "Username", "To log in with", NULL, flags),
        [PROP_PASSWORD] = g_param_spec_string("password", "Password",
                                              "To log in with; it reads as unset", NULL, flags),
        [PROP_CA_FILE] = g_param_spec_string(
            "ca-file", "CA file", "Use TLS, and trust the authorities in this file", NULL, flags),
        [PROP_PORT] = g_param_spec_int("port", "Port", "The broker's (0: 1883, or 8883 with TLS)",
                                       0, G_MAXUINT16, DEFAULT_PORT, flags),
        [PROP_DISCOVERY] =
            g_param_spec_boolean("discovery", "Discovery", "Announce the totals to Home Assistant",
                                 DEFAULT_DISCOVERY, flags),
        [PROP_MAX_QUEUED] =
            g_param_spec_uint("max-queued", "Most queued", "Events kept while the broker is away",
                              0, G_MAXINT, LK_MQTT_DEFAULT_MAX_QUEUED, flags),
        [PROP_DROPPED] =
            g_param_spec_uint64("dropped", "Dropped", "Events that were given up on", 0,
                                G_MAXUINT64, 0, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS),
    };
    g_object_class_install_properties(object, G_N_ELEMENTS(specs), specs);
}

static void gst_box_mqtt_sink_class_init(GstBoxMqttSinkClass *klass)
{
    GObjectClass *object = G_OBJECT_CLASS(klass);
    GstElementClass *element = GST_ELEMENT_CLASS(klass);
    GstBaseSinkClass *sink = GST_BASE_SINK_CLASS(klass);
    object->set_property = set_property;
    object->get_property = get_property;
    object->finalize = finalize;
    sink->start = start;
    sink->stop = stop;
    sink->set_caps = set_caps;
    sink->propose_allocation = propose_allocation;
    sink->event = sink_event;
    sink->render = render;

    g_autoptr(GstCaps) caps = gst_lookout_caps_new(GST_LOOKOUT_NEEDS_BOXES);
    gst_element_class_add_pad_template(
        element, gst_pad_template_new("sink", GST_PAD_SINK, GST_PAD_ALWAYS, caps));
    gst_element_class_set_static_metadata(element, "Box MQTT sink", "Sink/Network",
                                          "Publishes counts and events to an MQTT broker",
                                          GST_LOOKOUT_AUTHOR);
    add_properties(object);
}
