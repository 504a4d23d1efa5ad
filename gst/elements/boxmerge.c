/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxmerge
 * @title: boxmerge
 *
 * Puts the results of small, slow or late branches onto the full-size video: scaled, matched by
 * running time, and with tracks carried forward. Results older than `max-age` vouch for nothing.
 *
 * Live video is delayed by `max-delay` and never waits. Other video waits for its results.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! tee name=t ! queue ! boxmerge name=m ! boxoverlay ! videoconvert ! \
 *     autovideosink  t. ! queue leaky=downstream max-size-buffers=1 ! nndetect ! boxtrack !
 * m.boxes_0
 * ]|
 */
#include <math.h>

#include <math.h>

#include "base/branchpad.h"
#include "base/element.h"

#define DEFAULT_MAX_DELAY 0.1
#define DEFAULT_MAX_AGE 1.0

/* Bounds what is held when timestamps stand still. */
#define MAX_HELD 1024

enum {
    PROP_MAX_DELAY = 1,
    PROP_MAX_AGE,
};

/* A frame with its own results, or a serialized event that must follow the frames before it. */
typedef struct {
    GstMiniObject *object;
    LkFrameResults *results;
    GstLookoutViews views;
    GstClockTime running_time;
    LkMergeFrame frame;
    double clock_time; /* always rises */
} Held;

G_DECLARE_FINAL_TYPE(GstBoxMerge, gst_box_merge, GST, BOX_MERGE, GstElement)

struct _GstBoxMerge {
    GstElement parent;
    GstPad *src;
    GstDebugCategory *debug;
    GstLookoutJunction junction;

    /* Of the video's streaming thread. */
    GQueue held;
    GstVideoInfo info;
    GstLookoutTimeline timeline;
    int live;           /* -1 until upstream has been asked */
    GstFlowReturn flow; /* of frames that were pushed for an event or a query */
};

G_DEFINE_TYPE(GstBoxMerge, gst_box_merge, GST_TYPE_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxmerge);
GST_ELEMENT_REGISTER_DEFINE(boxmerge, "boxmerge", GST_RANK_NONE, gst_box_merge_get_type());

static void free_held(void *data)
{
    Held *held = data;
    gst_clear_mini_object(&held->object);
    if (held->results) {
        lk_results_unref(held->results);
        gst_lookout_views_clear(&held->views);
    }
    g_free(held);
}

static GstFlowReturn push_held(GstBoxMerge *self, Held *held)
{
    if (!held->results) {
        gst_pad_push_event(self->src, GST_EVENT(g_steal_pointer(&held->object)));
        return GST_FLOW_OK;
    }
    GstBuffer *buffer = GST_BUFFER(g_steal_pointer(&held->object));
    GST_CAT_LOG_OBJECT(self->debug, self, "frame at %.3f s: %u boxes, %.3f s old",
                       held->results->position, held->results->boxes->len, held->results->age);
    gst_lookout_views_write(&held->views, buffer, held->results,
                            &(GstLookoutWriter){self, held->running_time, FALSE});
    return gst_pad_push(self->src, buffer);
}

static GstFlowReturn release(GstBoxMerge *self, gboolean draining)
{
    GstFlowReturn flow = GST_FLOW_OK;
    for (Held *held;
         (draining || flow == GST_FLOW_OK) && (held = g_queue_peek_head(&self->held));) {
        const double seconds = draining || self->held.length > MAX_HELD
                                   ? INFINITY
                                   : self->timeline.clock.time - held->clock_time;
        if (held->results && !gst_lookout_junction_merge(&self->junction, held->frame, seconds,
                                                         self->live > 0, held->results))
            break;
        const GstFlowReturn pushed = push_held(self, g_queue_pop_head(&self->held));
        flow = flow == GST_FLOW_OK ? pushed : flow;
        free_held(held);
    }
    return flow;
}

static gboolean is_live(GstBoxMerge *self)
{
    g_autoptr(GstQuery) query = gst_query_new_latency();
    gboolean live = FALSE;
    if (gst_pad_peer_query(self->junction.video, query))
        gst_query_parse_latency(query, &live, NULL, NULL);
    GST_CAT_INFO_OBJECT(self->debug, self, "the video is %slive", live ? "" : "not ");
    return live;
}

static GstFlowReturn chain(GstPad *pad, GstObject *element, GstBuffer *buffer)
{
    GstBoxMerge *self = GST_BOX_MERGE(element);
    const GstLookoutTimeline *timeline = &self->timeline;
    const GstFlowReturn earlier = self->info.width ? self->flow : GST_FLOW_NOT_NEGOTIATED;
    self->flow = GST_FLOW_OK;
    if (earlier != GST_FLOW_OK) {
        gst_buffer_unref(buffer);
        return earlier;
    }
    self->live = self->live < 0 ? is_live(self) : self->live;
    buffer = gst_buffer_make_writable(buffer);
    gst_lookout_timeline_advance(&self->timeline, buffer);

    Held *held = g_new(Held, 1);
    *held = (Held){.object = GST_MINI_OBJECT(buffer),
                   .results = lk_results_new(),
                   .running_time = timeline->running_time,
                   .frame = {.time = timeline->clock.time,
                             .tolerance = timeline->clock.interval / 2 / fabs(timeline->rate),
                             .rate = fabs(timeline->rate)},
                   .clock_time = timeline->clock.time};
    if (!isnan(timeline->running_seconds))
        held->frame.time = timeline->running_seconds;
    gst_lookout_views_init(&held->views);
    gst_lookout_read_frame(pad, timeline, &self->info, buffer, &held->views, held->results);
    g_queue_push_tail(&self->held, held);
    gst_lookout_junction_set_video_time(&self->junction, held->frame.time);
    return release(self, FALSE);
}

/* As in a queue, caps and tags that were held outlast a flush. */
static void drop_held(GstBoxMerge *self)
{
    for (Held *held; (held = g_queue_pop_head(&self->held)); free_held(held)) {
        GstEvent *event = held->results ? NULL : GST_EVENT(held->object);
        if (event && GST_EVENT_IS_STICKY(event) && GST_EVENT_TYPE(event) != GST_EVENT_SEGMENT)
            gst_pad_store_sticky_event(self->src, event);
    }
    self->flow = GST_FLOW_OK;
}

static void finish(GstBoxMerge *self)
{
    const GstFlowReturn flow = release(self, TRUE);
    if (flow < GST_FLOW_EOS)
        GST_ELEMENT_FLOW_ERROR(self, flow);
    gst_lookout_junction_finish(&self->junction, self->live > 0);
}

static gboolean take_caps(GstBoxMerge *self, GstEvent *event)
{
    GstVideoInfo info;
    if (!gst_lookout_read_caps(event, &info))
        return FALSE;
    if (info.fps_n != self->info.fps_n || info.fps_d != self->info.fps_d)
        gst_lookout_timeline_set_info(&self->timeline, &info);
    self->info = info;
    return TRUE;
}

static gboolean video_event(GstPad *pad, GstObject *element, GstEvent *event)
{
    GstBoxMerge *self = GST_BOX_MERGE(element);
    if (GST_EVENT_IS_SERIALIZED(event))
        gst_lookout_timeline_take_event(&self->timeline, event);
    switch (GST_EVENT_TYPE(event)) {
    case GST_EVENT_FLUSH_START: {
        const gboolean pushed = gst_pad_push_event(self->src, event);
        gst_lookout_junction_set_flushing(&self->junction, TRUE);
        return pushed;
    }
    case GST_EVENT_FLUSH_STOP: {
        const gboolean pushed = gst_pad_push_event(self->src, event);
        drop_held(self);
        gst_lookout_junction_set_flushing(&self->junction, FALSE);
        return pushed;
    }
    case GST_EVENT_STREAM_START:
        self->live = self->held.length ? self->live : -1;
        gst_lookout_junction_set_flushing(&self->junction, FALSE);
        break;
    case GST_EVENT_CAPS:
        if (take_caps(self, event))
            break;
        gst_event_unref(event);
        return FALSE;
    case GST_EVENT_GAP:
    case GST_EVENT_SEGMENT_DONE:
    case GST_EVENT_STREAM_GROUP_DONE:
        self->flow = release(self, TRUE);
        break;
    case GST_EVENT_EOS:
        finish(self);
        break;
    default:
        break;
    }
    if (!GST_EVENT_IS_SERIALIZED(event) || !self->held.length)
        return gst_pad_push_event(self->src, event);
    g_queue_push_tail(&self->held,
                      g_memdup2(&(Held){.object = GST_MINI_OBJECT(event)}, sizeof(Held)));
    return TRUE;
}

static double get_max_delay(GstBoxMerge *self)
{
    GST_LOOKOUT_JUNCTION_LOCKED(&self->junction);
    return self->junction.max_delay;
}

/* A pool of fixed size needs room for the frames that are held. */
static void enlarge_pools(GstBoxMerge *self, GstQuery *query)
{
    const double delay = get_max_delay(self),
                 seconds = is_live(self) ? delay : MAX(delay, GST_LOOKOUT_READ_AHEAD);
    const guint extra = (guint)MIN(ceil(seconds / self->timeline.clock.interval), MAX_HELD);
    for (guint i = 0; delay > 0 && i < gst_query_get_n_allocation_pools(query); i++) {
        g_autoptr(GstBufferPool) pool = NULL;
        guint size, least, most;
        gst_query_parse_nth_allocation_pool(query, i, &pool, &size, &least, &most);
        gst_query_set_nth_allocation_pool(query, i, pool, size, least + extra,
                                          most ? most + extra : 0);
    }
    if (delay > 0 && !gst_query_get_n_allocation_pools(query))
        gst_query_add_allocation_pool(query, NULL, (guint)self->info.size, extra, 0);
}

static gboolean video_query(GstPad *pad, GstObject *element, GstQuery *query)
{
    GstBoxMerge *self = GST_BOX_MERGE(element);
    if (GST_QUERY_IS_SERIALIZED(query) && self->held.length)
        self->flow = release(self, TRUE);
    const gboolean answered = gst_pad_query_default(pad, element, query);
    if (GST_QUERY_TYPE(query) != GST_QUERY_ALLOCATION)
        return answered;
    enlarge_pools(self, query);
    return TRUE;
}

/* A frame leaves when the one that is max-delay after it arrives, which may be a frame later. */
static gboolean src_query(GstPad *pad, GstObject *element, GstQuery *query)
{
    GstBoxMerge *self = GST_BOX_MERGE(element);
    if (GST_QUERY_TYPE(query) != GST_QUERY_LATENCY)
        return gst_pad_query_default(pad, element, query);
    if (!gst_pad_peer_query(self->junction.video, query))
        return FALSE;
    g_autoptr(GstCaps) caps = gst_pad_get_current_caps(self->junction.video);
    int frames = 0, per = 1;
    if (caps)
        gst_structure_get_fraction(gst_caps_get_structure(caps, 0), "framerate", &frames, &per);
    const double delay = get_max_delay(self), interval = frames > 0 ? (double)per / frames : 0.04;
    const GstClockTime added =
        (GstClockTime)(ceil(delay / interval - 1e-3) * interval * GST_SECOND);
    gboolean live;
    GstClockTime least, most;
    gst_query_parse_latency(query, &live, &least, &most);
    gst_query_set_latency(query, live, least + added,
                          GST_CLOCK_TIME_IS_VALID(most) ? most + added : most);
    return TRUE;
}

static gboolean src_event(GstPad *pad, GstObject *element, GstEvent *event)
{
    GstLookoutJunction *junction = &GST_BOX_MERGE(element)->junction;
    if (GST_EVENT_TYPE(event) == GST_EVENT_SEEK)
        return gst_lookout_junction_seek(junction, GST_ELEMENT(element), event);
    return gst_pad_push_event(junction->video, event);
}

static GstIterator *link_to_video(GstPad *pad, GstObject *element)
{
    g_auto(GValue) video = G_VALUE_INIT;
    g_value_set_object(g_value_init(&video, GST_TYPE_PAD), GST_BOX_MERGE(element)->junction.video);
    return gst_iterator_new_single(GST_TYPE_PAD, &video);
}

static gboolean activate_video(GstPad *pad, GstObject *element, GstPadMode mode, gboolean active)
{
    GstBoxMerge *self = GST_BOX_MERGE(element);
    gst_lookout_junction_set_flushing(&self->junction, !active);
    GST_PAD_STREAM_LOCK(pad);
    g_queue_clear_full(&self->held, free_held);
    gst_video_info_init(&self->info);
    gst_lookout_timeline_init(&self->timeline);
    self->timeline.sink = pad;
    self->live = -1;
    self->flow = GST_FLOW_OK;
    GST_PAD_STREAM_UNLOCK(pad);
    return mode == GST_PAD_MODE_PUSH;
}

static char *unused_pad_name(GstElement *element)
{
    for (guint number = 0;; number++) {
        g_autofree char *name = g_strdup_printf("boxes_%u", number);
        g_autoptr(GstPad) taken = gst_element_get_static_pad(element, name);
        if (!taken)
            return g_steal_pointer(&name);
    }
}

static GstPad *request_new_pad(GstElement *element, GstPadTemplate *template, const char *name,
                               const GstCaps *caps)
{
    GstBoxMerge *self = GST_BOX_MERGE(element);
    g_autofree char *unused = unused_pad_name(element);
    GstLookoutBranchPad *branch = gst_lookout_branch_pad_new(
        template, name && !strchr(name, '%') ? name : unused, &self->junction);
    if (!gst_element_add_pad(element, GST_PAD(branch)))
        return NULL;
    gst_lookout_junction_add(&self->junction, GST_PAD(branch));
    return GST_PAD(branch);
}

static void release_pad(GstElement *element, GstPad *pad)
{
    gst_lookout_junction_remove(&GST_BOX_MERGE(element)->junction, pad);
    gst_pad_set_active(pad, FALSE);
    gst_element_remove_pad(element, pad);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GstBoxMerge *self = GST_BOX_MERGE(object);
    g_mutex_lock(&self->junction.lock);
    *(id == PROP_MAX_DELAY ? &self->junction.max_delay : &self->junction.max_age) =
        g_value_get_double(value);
    g_mutex_unlock(&self->junction.lock);
    if (id == PROP_MAX_DELAY)
        gst_element_post_message(GST_ELEMENT(self), gst_message_new_latency(GST_OBJECT(self)));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    GstBoxMerge *self = GST_BOX_MERGE(object);
    GST_LOOKOUT_JUNCTION_LOCKED(&self->junction);
    g_value_set_double(value,
                       id == PROP_MAX_DELAY ? self->junction.max_delay : self->junction.max_age);
}

static void finalize(GObject *object)
{
    gst_lookout_junction_clear(&GST_BOX_MERGE(object)->junction);
    G_OBJECT_CLASS(gst_box_merge_parent_class)->finalize(object);
}

static GstPad *add_pad(GstBoxMerge *self, const char *name, GstPadEventFunction event,
                       GstPadQueryFunction query)
{
    GstPad *pad =
        gst_pad_new_from_template(gst_element_get_pad_template(GST_ELEMENT(self), name), name);
    gst_pad_set_event_function(pad, event);
    gst_pad_set_query_function(pad, query);
    GST_PAD_SET_PROXY_CAPS(pad);
    GST_PAD_SET_PROXY_ALLOCATION(pad);
    gst_element_add_pad(GST_ELEMENT(self), pad);
    return pad;
}

static void gst_box_merge_init(GstBoxMerge *self)
{
    gst_lookout_junction_init(&self->junction);
    self->debug = gst_lookout_debug_category(gst_box_merge_get_type());
    self->junction.max_delay = DEFAULT_MAX_DELAY;
    self->junction.max_age = DEFAULT_MAX_AGE;
    self->junction.video = add_pad(self, "video", video_event, video_query);
    self->src = add_pad(self, "src", src_event, src_query);
    gst_pad_set_chain_function(self->junction.video, chain);
    gst_pad_set_activatemode_function(self->junction.video, activate_video);
    gst_pad_set_iterate_internal_links_function(self->src, link_to_video);
}

static void gst_box_merge_class_init(GstBoxMergeClass *klass)
{
    GObjectClass *object = G_OBJECT_CLASS(klass);
    GstElementClass *element = GST_ELEMENT_CLASS(klass);
    object->set_property = set_property;
    object->get_property = get_property;
    object->finalize = finalize;
    element->request_new_pad = request_new_pad;
    element->release_pad = release_pad;

    gst_element_class_set_static_metadata(element, "Box merger", "Filter/Video",
                                          "Puts the results of slow or small branches on the video",
                                          GST_LOOKOUT_AUTHOR);
    g_autoptr(GstCaps) caps = gst_lookout_caps_new(GST_LOOKOUT_NEEDS_BOXES);
    gst_element_class_add_pad_template(
        element, gst_pad_template_new("video", GST_PAD_SINK, GST_PAD_ALWAYS, caps));
    gst_element_class_add_pad_template(
        element, gst_pad_template_new("boxes_%u", GST_PAD_SINK, GST_PAD_REQUEST, caps));
    gst_element_class_add_pad_template(
        element, gst_pad_template_new("src", GST_PAD_SRC, GST_PAD_ALWAYS, caps));
    g_object_class_install_property(
        object, PROP_MAX_DELAY,
        g_param_spec_double(
            "max-delay", "Maximum delay",
            "Seconds for which live video is held for its results (0: no video waits)", 0, 10,
            DEFAULT_MAX_DELAY, GST_LOOKOUT_PARAM));
    g_object_class_install_property(
        object, PROP_MAX_AGE,
        g_param_spec_double("max-age", "Maximum age",
                            "Seconds after which a result is too old to use", 0, 3600,
                            DEFAULT_MAX_AGE, GST_LOOKOUT_PARAM));
}
