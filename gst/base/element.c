/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/element.h"

#include "cuda/cudamemory.h"
#include "meta/maskmeta.h"
#include "meta/store.h"

/* Frames that an element has moved may still be queued for this long after it has stopped. */
#define MOVED_SECONDS 1.0

G_DEFINE_ABSTRACT_TYPE(GstLookoutElement, gst_lookout_element, GST_TYPE_BASE_TRANSFORM)

#define BOTH_MEMORIES(formats)                                                                     \
    GST_VIDEO_CAPS_MAKE("{" formats "}")                                                           \
    ";" GST_VIDEO_CAPS_MAKE_WITH_FEATURES(GST_LOOKOUT_CUDA_FEATURE, "{" formats "}")
#define PIXEL_CAPS(common, other) BOTH_MEMORIES(common) ";" BOTH_MEMORIES(other)

GstCaps *gst_lookout_caps_new(GstLookoutNeeds needs)
{
    switch (needs) {
    case GST_LOOKOUT_NEEDS_PIXELS:
        return gst_caps_from_string(
            PIXEL_CAPS(GST_LOOKOUT_COMMON_FORMATS, GST_LOOKOUT_OTHER_FORMATS));
    case GST_LOOKOUT_NEEDS_COLOR:
        return gst_caps_from_string(
            PIXEL_CAPS(GST_LOOKOUT_COMMON_COLOR_FORMATS, GST_LOOKOUT_OTHER_COLOR_FORMATS));
    default:
        return gst_caps_from_string("video/x-raw(ANY)");
    }
}

void gst_lookout_class_add_pads(gpointer klass, GstLookoutNeeds needs, GstCaps *src)
{
    g_autoptr(GstCaps) sink = gst_lookout_caps_new(needs);
    gst_element_class_add_pad_template(
        klass, gst_pad_template_new("sink", GST_PAD_SINK, GST_PAD_ALWAYS, sink));
    gst_element_class_add_pad_template(
        klass, gst_pad_template_new("src", GST_PAD_SRC, GST_PAD_ALWAYS, src ? src : sink));
    gst_clear_caps(&src);
}

static gboolean apply_labels(GstLookoutElement *self, const GValue *value, GError **error)
{
    lk_labels_parse(self->labels, g_value_get_string(value));
    return TRUE;
}

void gst_lookout_class_add_labels(gpointer klass, const char *blurb)
{
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_labels, string, "labels", "Labels", blurb, "");
}

gboolean gst_lookout_element_writes_results(GstElement *element)
{
    return G_TYPE_CHECK_INSTANCE_TYPE(element, GST_TYPE_LOOKOUT_ELEMENT) &&
           GST_LOOKOUT_ELEMENT_GET_CLASS(element)->writes_results;
}

LkMoment gst_lookout_element_moment(GstLookoutElement *self)
{
    return gst_lookout_timeline_moment(&self->timeline, GST_BASE_TRANSFORM_SINK_PAD(self));
}

void gst_lookout_element_post(GstLookoutElement *self, GstStructure *structure)
{
    const GstLookoutTimeline *timeline = &self->timeline;
    gst_structure_set(structure, "timestamp", G_TYPE_UINT64, timeline->pts, "stream-time",
                      G_TYPE_UINT64, timeline->stream_time, "running-time", G_TYPE_UINT64,
                      timeline->running_time, "duration", G_TYPE_UINT64, timeline->duration, NULL);
    gst_element_post_message(GST_ELEMENT(self),
                             gst_message_new_element(GST_OBJECT(self), structure));
}

static GstResourceError resource_code(const GError *error)
{
    if (error->domain == G_FILE_ERROR || g_error_matches(error, LK_ERROR, LK_ERROR_IO))
        return GST_RESOURCE_ERROR_OPEN_READ;
    if (g_error_matches(error, LK_ERROR, LK_ERROR_MEMORY))
        return GST_RESOURCE_ERROR_NO_SPACE_LEFT;
    if (g_error_matches(error, LK_ERROR, LK_ERROR_CUDA))
        return GST_RESOURCE_ERROR_FAILED;
    return GST_RESOURCE_ERROR_SETTINGS;
}

void gst_lookout_element_report(GstLookoutElement *self, GstMessageType type, const char *context,
                                const GError *error)
{
    g_autofree char *text = g_strconcat(context, ": ", error->message, NULL);
    gst_element_message_full(
        GST_ELEMENT(self), type, GST_RESOURCE_ERROR, resource_code(error),
        g_utf8_make_valid(text, -1),
        g_strdup_printf("%s, code %d", g_quark_to_string(error->domain), error->code), __FILE__,
        GST_FUNCTION, __LINE__);
}

gboolean gst_lookout_element_map(GstLookoutElement *self, GstLookoutPixels *pixels,
                                 GstMapFlags flags, GError **error)
{
    GstBuffer *buffer = self->frame.buffer;
    if (!gst_lookout_buffer_is_cuda(buffer))
        return gst_lookout_pixels_map(pixels, buffer, &self->info, flags, error);
    if (!gst_lookout_pixels_map(pixels, buffer, &self->info, flags | GST_LOOKOUT_MAP_CUDA, error))
        return FALSE;
    if (!gst_lookout_cuda_join(&self->memory_cuda, buffer, error)) {
        gst_lookout_pixels_unmap(pixels);
        return FALSE;
    }
    pixels->cuda = self->memory_cuda;
    return TRUE;
}

static const char *find_mover(GstLookoutElement *self, GstBuffer *buffer)
{
    if (!gst_lookout_store_get(buffer))
        return NULL;
    const char *why = gst_lookout_upstream_find_mover(GST_BASE_TRANSFORM_SINK_PAD(self), buffer,
                                                      self->timeline.was_tagged);
    if (why)
        self->moved_at = self->frame.time;
    if (why || self->frame.time - self->moved_at > MOVED_SECONDS)
        self->why_moved = why;
    return self->why_moved;
}

static void read_results(GstLookoutElement *self, GstBuffer *buffer)
{
    GstLookoutFrame *frame = &self->frame;
    GstPad *sink = GST_BASE_TRANSFORM_SINK_PAD(self);
    const LkGeometry geometry = gst_lookout_timeline_geometry(&self->timeline, sink, &self->info);
    gst_lookout_views_read(&self->views, buffer, &geometry, find_mover(self, buffer),
                           frame->results);
    frame->results->position = self->timeline.position;
    frame->masks_are_stale = self->views.picture_moved;
    if (frame->masks_are_stale && GST_LOOKOUT_ELEMENT_GET_CLASS(self)->writes_results) {
        gst_lookout_mask_meta_remove(buffer);
        frame->masks_are_stale = FALSE;
    }
    if (self->watch)
        gst_lookout_watch_update(self->watch, sink, frame->results);
}

static gboolean has_probes(GstPad *pad)
{
    GST_OBJECT_LOCK(pad);
    const gboolean any = pad->num_probes > 0;
    GST_OBJECT_UNLOCK(pad);
    return any;
}

/* Whether frames go straight to an element of ours that writes their results again or ends them. */
static gboolean is_unobserved(GstLookoutElement *self)
{
    GstPad *src = GST_BASE_TRANSFORM_SRC_PAD(self);
    g_autoptr(GstPad) peer = gst_pad_get_peer(src);
    g_autoptr(GstElement) next = peer ? gst_pad_get_parent_element(peer) : NULL;
    if (!next || !G_TYPE_CHECK_INSTANCE_TYPE(next, GST_TYPE_LOOKOUT_ELEMENT))
        return FALSE;
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(next);
    return (klass->writes_results || klass->ends_frames) && !has_probes(src) && !has_probes(peer);
}

static void log_frame(GstLookoutElement *self, gint64 started)
{
    const GstLookoutFrame *frame = &self->frame;
    const GArray *boxes = frame->results->boxes;
    GST_LOOKOUT_LOG(self, LOG, "frame %" G_GUINT64_FORMAT " at %.3f s: %u boxes in %.3f ms",
                    frame->number, frame->results->position, boxes->len,
                    (g_get_monotonic_time() - started) / 1e3);
    for (guint i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        GST_LOOKOUT_LOG(self, LOG, "  %s at %d,%d, %dx%d, confidence %.3f, track %u",
                        g_quark_to_string(box->label), box->rect.x, box->rect.y, box->rect.width,
                        box->rect.height, box->confidence, box->track);
    }
}

static void reset(GstLookoutElement *self)
{
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    GST_LOOKOUT_LOG(self, INFO, "the stream breaks off after %.3f s", self->timeline.position);
    self->why_moved = NULL;
    if (klass->reset)
        klass->reset(self);
}

GstFlowReturn gst_lookout_element_process(GstLookoutElement *self, GstBuffer *buffer)
{
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    const gint64 started = g_get_monotonic_time();
    GstLookoutFrame *frame = &self->frame;
    g_autoptr(GError) error = NULL;

    if (gst_lookout_timeline_is_break(&self->timeline, buffer))
        reset(self);
    gst_lookout_properties_update(self);
    gst_lookout_timeline_advance(&self->timeline, buffer);
    frame->buffer = buffer;
    frame->time = self->timeline.clock.time;
    read_results(self, buffer);

    const gboolean done = klass->process(self, frame, &error);
    if (!done)
        gst_lookout_element_report(self, GST_MESSAGE_ERROR, "Cannot process a frame", error);
    else if (klass->writes_results)
        gst_lookout_views_write(
            &self->views, buffer, frame->results,
            &(GstLookoutWriter){self, self->timeline.running_time, is_unobserved(self)});
    log_frame(self, started);
    frame->buffer = NULL;
    frame->number++;
    return done ? GST_FLOW_OK : GST_FLOW_ERROR;
}

static GstFlowReturn transform_ip(GstBaseTransform *base, GstBuffer *buffer)
{
    return gst_lookout_element_process(GST_LOOKOUT_ELEMENT(base), buffer);
}

static void before_transform(GstBaseTransform *base, GstBuffer *buffer)
{
    if (!gst_object_has_active_control_bindings(GST_OBJECT(base)) ||
        base->segment.format != GST_FORMAT_TIME)
        return;
    const GstClockTime time =
        gst_segment_to_stream_time(&base->segment, GST_FORMAT_TIME, GST_BUFFER_PTS(buffer));
    if (GST_CLOCK_TIME_IS_VALID(time))
        gst_object_sync_values(GST_OBJECT(base), time);
}

static gboolean is_system_memory(const GstCaps *caps)
{
    const GstCapsFeatures *features = gst_caps_get_features(caps, 0);
    for (guint i = 0; i < gst_caps_features_get_size(features); i++) {
        const char *name = gst_caps_features_get_nth(features, i);
        if (g_str_has_prefix(name, "memory:"))
            return g_str_equal(name, GST_CAPS_FEATURE_MEMORY_SYSTEM_MEMORY);
    }
    return TRUE;
}

static gboolean set_caps(GstBaseTransform *base, GstCaps *in, GstCaps *out)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    const GstVideoInfo before = self->info;
    g_autoptr(GError) error = NULL;
    GstVideoInfo info;

    if (!gst_video_info_from_caps(&info, in))
        return FALSE;
    gst_lookout_properties_update(self);
    self->info = info;
    self->system_memory = is_system_memory(in);
    if (info.fps_n != before.fps_n || info.fps_d != before.fps_d)
        gst_lookout_timeline_set_info(&self->timeline, &info);
    g_autofree char *memory = gst_caps_features_to_string(gst_caps_get_features(in, 0));
    GST_LOOKOUT_LOG(self, INFO, "taking %dx%d %s in %s", info.width, info.height,
                    GST_VIDEO_INFO_NAME(&info), memory);
    if (lk_image_check_size(info.width, info.height, &error) &&
        (!klass->set_info || klass->set_info(self, &before, &error)))
        return TRUE;
    gst_lookout_element_report(self, GST_MESSAGE_ERROR, "Cannot take this video", error);
    return FALSE;
}

static gboolean sink_event(GstBaseTransform *base, GstEvent *event)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    if (gst_lookout_timeline_take_event(&self->timeline, event))
        reset(self);
    if (GST_EVENT_TYPE(event) == GST_EVENT_STREAM_START && self->watch)
        gst_lookout_watch_update(self->watch, base->sinkpad, NULL);
    if (GST_EVENT_TYPE(event) == GST_EVENT_EOS && klass->finish)
        klass->finish(self);
    return GST_BASE_TRANSFORM_CLASS(gst_lookout_element_parent_class)->sink_event(base, event);
}

static gboolean stop(GstBaseTransform *base)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    if (klass->stop)
        klass->stop(self);
    g_clear_pointer(&self->memory_cuda, lk_cuda_unref);
    g_clear_pointer(&self->watch, gst_lookout_watch_free);
    return TRUE;
}

static gboolean start(GstBaseTransform *base)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    gst_video_info_init(&self->info);
    gst_lookout_timeline_init(&self->timeline);
    self->timeline.sink = base->sinkpad;
    self->frame.number = 0;
    self->frame.time = 0;
    self->why_moved = NULL;
    if (GST_LOOKOUT_ELEMENT_GET_CLASS(self)->watches_upstream) {
        self->watch = gst_lookout_watch_new();
        gst_lookout_watch_update(self->watch, base->sinkpad, NULL);
    }
    if (gst_lookout_properties_start(self))
        return TRUE;
    stop(base);
    return FALSE;
}

static void constructed(GObject *object)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(object);
    self->debug = gst_lookout_debug_category(G_OBJECT_TYPE(self));
    gst_lookout_properties_init(self);
    G_OBJECT_CLASS(gst_lookout_element_parent_class)->constructed(object);
}

static void finalize(GObject *object)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(object);
    gst_lookout_properties_clear(self);
    gst_lookout_views_clear(&self->views);
    lk_results_unref(self->frame.results);
    g_array_unref(self->labels);
    G_OBJECT_CLASS(gst_lookout_element_parent_class)->finalize(object);
}

static void gst_lookout_element_init(GstLookoutElement *self)
{
    self->labels = lk_labels_new();
    self->frame.results = lk_results_new();
    gst_lookout_views_init(&self->views);
}

static void gst_lookout_element_class_init(GstLookoutElementClass *klass)
{
    GstBaseTransformClass *transform = GST_BASE_TRANSFORM_CLASS(klass);
    G_OBJECT_CLASS(klass)->constructed = constructed;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    transform->start = start;
    transform->stop = stop;
    transform->set_caps = set_caps;
    transform->sink_event = sink_event;
    transform->before_transform = before_transform;
    transform->transform_ip = transform_ip;
}
