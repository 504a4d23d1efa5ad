/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/delay.h"

#include <math.h>

#define MAX_LOOK_AHEAD 10.0
/* Frames and events. It bounds memory where timestamps hardly move. */
#define MAX_HELD 2500

#define GET_CLASS(self) GST_LOOKOUT_DELAY_CLASS(G_OBJECT_GET_CLASS(self))

/* A frame, or an event that came after one. */
typedef struct {
    GstMiniObject *object;
    double time;
} Held;

G_DEFINE_ABSTRACT_TYPE(GstLookoutDelay, gst_lookout_delay, GST_TYPE_LOOKOUT_ELEMENT)
#define PARENT_CLASS GST_BASE_TRANSFORM_CLASS(gst_lookout_delay_parent_class)

static void hold(GstLookoutDelay *self, void *object)
{
    Held *held = g_new(Held, 1);
    *held = (Held){object, self->parent.frame.time};
    g_queue_push_tail(&self->held, held);
}

static void *take_oldest(GstLookoutDelay *self)
{
    g_autofree Held *held = g_queue_pop_head(&self->held);
    return held->object;
}

/* An upstream that has only so many buffers would wait for ever for those that are held. */
static GstBuffer *free_from_pool(GstBuffer *buffer)
{
    guint most = 0;
    if (buffer->pool) {
        g_autoptr(GstStructure) config = gst_buffer_pool_get_config(buffer->pool);
        gst_buffer_pool_config_get_params(config, NULL, NULL, NULL, &most);
    }
    GstBuffer *copy = most ? gst_buffer_copy_deep(buffer) : NULL;
    if (!copy)
        return buffer;
    gst_buffer_unref(buffer);
    return copy;
}

/* Gives the oldest frame if it is due, or @all are, and sends on the events before it. */
static GstFlowReturn release_next(GstLookoutDelay *self, gboolean all, GstBuffer **out)
{
    GstLookoutFrame *frame = &self->parent.frame;
    const Held *oldest;
    *out = NULL;
    while ((oldest = g_queue_peek_head(&self->held)) && GST_IS_EVENT(oldest->object))
        gst_pad_push_event(GST_BASE_TRANSFORM_SRC_PAD(self), take_oldest(self));
    if (!oldest || !(all || self->held.length > MAX_HELD ||
                     frame->time - oldest->time >= self->look_ahead - LK_TIME_EPSILON))
        return GST_FLOW_OK;

    g_autoptr(GError) error = NULL;
    g_autoptr(GstBuffer) buffer = frame->buffer = take_oldest(self);
    const gboolean done = GET_CLASS(self)->release(&self->parent, &error);
    frame->buffer = NULL;
    if (!done) {
        gst_lookout_element_report(&self->parent, GST_MESSAGE_ERROR, "Cannot process a frame",
                                   error);
        return GST_FLOW_ERROR;
    }
    *out = g_steal_pointer(&buffer);
    return GST_FLOW_OK;
}

/* Every frame goes through release(), even once downstream has refused one. */
static void drain(GstLookoutDelay *self)
{
    GstFlowReturn flow = GST_FLOW_OK;
    while (self->held.length) {
        GstBuffer *buffer;
        const GstFlowReturn released = release_next(self, TRUE, &buffer);
        if (buffer && flow == GST_FLOW_OK)
            flow = gst_pad_push(GST_BASE_TRANSFORM_SRC_PAD(self), buffer);
        else if (buffer)
            gst_buffer_unref(buffer);
        else if (released != GST_FLOW_OK)
            flow = released;
    }
    /* No chain function is left to tell the source. */
    if (flow == GST_FLOW_NOT_NEGOTIATED)
        GST_ELEMENT_FLOW_ERROR(self, flow);
}

static void drop(GstLookoutDelay *self)
{
    while (self->held.length)
        gst_mini_object_unref(take_oldest(self));
    GET_CLASS(self)->restart(&self->parent);
}

static GstFlowReturn generate_output(GstBaseTransform *base, GstBuffer **out)
{
    GstLookoutDelay *self = GST_LOOKOUT_DELAY(base);
    g_autoptr(GstBuffer) arrived = NULL;
    const GstFlowReturn flow = PARENT_CLASS->generate_output(base, &arrived);
    *out = NULL;
    if (flow != GST_FLOW_OK)
        return flow;
    if (arrived) {
        GstBuffer *buffer = g_steal_pointer(&arrived);
        hold(self, self->look_ahead > 0 ? free_from_pool(buffer) : buffer);
    }
    return release_next(self, FALSE, out);
}

static gboolean ends_a_run(GstEvent *event)
{
    GstTagList *tags;
    switch (GST_EVENT_TYPE(event)) {
    case GST_EVENT_TAG:
        gst_event_parse_tag(event, &tags);
        return gst_tag_list_get_tag_size(tags, GST_TAG_IMAGE_ORIENTATION) > 0;
    case GST_EVENT_STREAM_START:
    case GST_EVENT_STREAM_GROUP_DONE:
    case GST_EVENT_CAPS:
    case GST_EVENT_SEGMENT:
    case GST_EVENT_SEGMENT_DONE:
    case GST_EVENT_GAP:
    case GST_EVENT_EOS:
        return TRUE;
    default:
        return FALSE;
    }
}

/* Tags and other sticky events go on at once, since a flush must not drop them. */
static gboolean sink_event(GstBaseTransform *base, GstEvent *event)
{
    GstLookoutDelay *self = GST_LOOKOUT_DELAY(base);
    if (GST_EVENT_TYPE(event) == GST_EVENT_FLUSH_STOP) {
        drop(self);
    } else if (ends_a_run(event)) {
        drain(self);
    } else if (GST_EVENT_IS_SERIALIZED(event) && !GST_EVENT_IS_STICKY(event) && self->held.length) {
        hold(self, event);
        return TRUE;
    }
    return PARENT_CLASS->sink_event(base, event);
}

/* A frame waits for the first that is at least the look-ahead later. */
static GstClockTime latency_of(GstLookoutDelay *self)
{
    double seconds;
    int frames = 0, per_seconds = 1;
    g_object_get(self, "look-ahead", &seconds, NULL);
    g_autoptr(GstCaps) caps = gst_pad_get_current_caps(GST_BASE_TRANSFORM_SINK_PAD(self));
    if (caps)
        gst_structure_get_fraction(gst_caps_get_structure(caps, 0), "framerate", &frames,
                                   &per_seconds);
    if (frames > 0 && seconds > 0)
        seconds = ceil((seconds - LK_TIME_EPSILON) * frames / per_seconds) * per_seconds / frames;
    return (GstClockTime)llround(MAX(seconds, 0) * GST_SECOND);
}

static gboolean query(GstBaseTransform *base, GstPadDirection direction, GstQuery *query)
{
    GstLookoutDelay *self = GST_LOOKOUT_DELAY(base);
    if (direction == GST_PAD_SINK && GST_QUERY_TYPE(query) == GST_QUERY_DRAIN)
        drain(self);
    if (!PARENT_CLASS->query(base, direction, query))
        return FALSE;
    if (direction == GST_PAD_SRC && GST_QUERY_TYPE(query) == GST_QUERY_LATENCY) {
        const GstClockTime own = latency_of(self);
        GstClockTime least, most;
        gboolean live;
        gst_query_parse_latency(query, &live, &least, &most);
        gst_query_set_latency(query, live, least + own,
                              GST_CLOCK_TIME_IS_VALID(most) ? most + own : most);
    }
    return TRUE;
}

static gboolean apply_look_ahead(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstLookoutDelay *self = GST_LOOKOUT_DELAY(element);
    const gboolean changed = self->look_ahead != g_value_get_double(value);
    self->look_ahead = g_value_get_double(value);
    if (changed && element->info.width)
        gst_element_post_message(GST_ELEMENT(self), gst_message_new_latency(GST_OBJECT(self)));
    return TRUE;
}

void gst_lookout_class_add_look_ahead(gpointer klass, const char *blurb)
{
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_look_ahead, double, "look-ahead", "Look ahead", blurb,
                                 0, MAX_LOOK_AHEAD, 0);
}

static void reset(GstLookoutElement *element)
{
    drain(GST_LOOKOUT_DELAY(element));
    GET_CLASS(element)->restart(element);
}

static gboolean stop(GstBaseTransform *base)
{
    drop(GST_LOOKOUT_DELAY(base));
    return PARENT_CLASS->stop(base);
}

static void gst_lookout_delay_init(GstLookoutDelay *self)
{
}

static void gst_lookout_delay_class_init(GstLookoutDelayClass *klass)
{
    GstBaseTransformClass *transform = GST_BASE_TRANSFORM_CLASS(klass);
    GST_LOOKOUT_ELEMENT_CLASS(klass)->reset = reset;
    transform->generate_output = generate_output;
    transform->sink_event = sink_event;
    transform->query = query;
    transform->stop = stop;
}
