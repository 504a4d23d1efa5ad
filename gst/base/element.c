/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/element.h"

#include "cuda/cudamemory.h"

/* Stands in where a stream has neither timestamps nor a frame rate. */
#define FALLBACK_FRAME_RATE 25.0

G_DEFINE_ABSTRACT_TYPE(GstLookoutElement, gst_lookout_element, GST_TYPE_BASE_TRANSFORM)

#define BOTH_MEMORIES(formats)                                                                     \
    GST_VIDEO_CAPS_MAKE(formats)                                                                   \
    ";" GST_VIDEO_CAPS_MAKE_WITH_FEATURES(GST_LOOKOUT_CUDA_FEATURE, formats)

GstCaps *gst_lookout_caps_new(GstLookoutNeeds needs)
{
    switch (needs) {
    case GST_LOOKOUT_NEEDS_PIXELS:
        return gst_caps_from_string(
            BOTH_MEMORIES("{" GST_LOOKOUT_COLOR_FORMATS ", " GST_LOOKOUT_GRAY_FORMATS "}"));
    case GST_LOOKOUT_NEEDS_COLOR:
        return gst_caps_from_string(BOTH_MEMORIES("{" GST_LOOKOUT_COLOR_FORMATS "}"));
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
    const char *text = g_value_get_string(value);
    g_auto(GStrv) names = g_strsplit(text ? text : "", ",", -1);
    g_array_set_size(self->labels, 0);
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name))
            continue;
        const GQuark label = g_quark_from_string(*name);
        g_array_append_val(self->labels, label);
    }
    return TRUE;
}

void gst_lookout_class_add_labels(gpointer klass, const char *blurb)
{
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_labels, string, "labels", "Labels", blurb, "");
}

gboolean gst_lookout_element_wants(const GstLookoutElement *self, GQuark label)
{
    return !self->labels->len || gst_lookout_labels_contain(self->labels, label);
}

static GstClockTime running_time(const GstLookoutElement *self)
{
    return self->segment.format == GST_FORMAT_TIME
               ? gst_segment_to_running_time(&self->segment, GST_FORMAT_TIME, self->pts)
               : GST_CLOCK_TIME_NONE;
}

void gst_lookout_element_select(const GstLookoutElement *self, const GArray *boxes, GArray *wanted)
{
    guint kept = 0;
    g_array_set_size(wanted, boxes->len);
    for (guint i = 0; i < boxes->len; i++)
        if (gst_lookout_element_wants(self, lk_box_at(boxes, i)->label))
            *lk_box_at(wanted, kept++) = *lk_box_at(boxes, i);
    g_array_set_size(wanted, kept);
}

void gst_lookout_element_post(GstLookoutElement *self, GstStructure *structure)
{
    const GstClockTime stream_time =
        self->segment.format == GST_FORMAT_TIME
            ? gst_segment_to_stream_time(&self->segment, GST_FORMAT_TIME, self->pts)
            : GST_CLOCK_TIME_NONE;
    gst_structure_set(structure, "timestamp", G_TYPE_UINT64, self->pts, "stream-time",
                      G_TYPE_UINT64, stream_time, "running-time", G_TYPE_UINT64, running_time(self),
                      "duration", G_TYPE_UINT64, self->duration, NULL);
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

/* A frame whose timestamp is missing or does not move on is given the usual step. Decoders that
 * repeat a timestamp make up for it with the next, so what was guessed is taken off that. */
static double seconds_since_last_frame(GstLookoutElement *self, GstClockTime pts)
{
    const gboolean has_rate = self->info.fps_n > 0 && self->info.fps_d > 0;
    const double usual =
        has_rate ? (double)self->info.fps_d / self->info.fps_n : 1 / FALLBACK_FRAME_RATE;
    const gboolean stamped = GST_CLOCK_TIME_IS_VALID(pts) && GST_CLOCK_TIME_IS_VALID(self->pts);
    const double forward = self->segment.rate < 0 ? -1 : 1;
    const double step = stamped ? forward * (double)GST_CLOCK_DIFF(self->pts, pts) / GST_SECOND : 0;
    const double guessed = self->guessed;
    self->guessed = stamped && step == 0 ? guessed + usual : 0;
    if (step <= 0)
        return usual;
    return step > guessed + usual / 2 ? step - guessed : step;
}

GstFlowReturn gst_lookout_element_process(GstLookoutElement *self, GstBuffer *buffer)
{
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    GstLookoutFrame *frame = &self->frame;
    g_autoptr(GError) error = NULL;

    gst_lookout_properties_update(self);
    if (frame->number)
        frame->time += seconds_since_last_frame(self, GST_BUFFER_PTS(buffer));
    self->pts = GST_BUFFER_PTS(buffer);
    self->duration = GST_BUFFER_DURATION(buffer);
    frame->buffer = buffer;
    gst_lookout_scene_read(&frame->scene, buffer, &self->info);
    frame->scene.running_time = running_time(self);

    const gboolean done = klass->process(self, frame, &error);
    if (!done)
        gst_lookout_element_report(self, GST_MESSAGE_ERROR, "Cannot process a frame", error);
    else if (klass->edits_scene)
        gst_lookout_scene_write(&frame->scene);
    frame->buffer = frame->scene.buffer = NULL;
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
    if (lk_image_check_size(info.width, info.height, &error) &&
        (!klass->set_info || klass->set_info(self, &before, &error)))
        return TRUE;
    gst_lookout_element_report(self, GST_MESSAGE_ERROR, "Cannot take this video", error);
    return FALSE;
}

static void reset(GstLookoutElement *self)
{
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    if (klass->reset && self->frame.number)
        klass->reset(self);
    self->pts = GST_CLOCK_TIME_NONE;
}

/* Demuxers also send segments that only move the end of the one before. */
static void take_segment(GstLookoutElement *self, GstEvent *event)
{
    const GstSegment *segment;
    gst_event_parse_segment(event, &segment);
    if (self->segment.format != GST_FORMAT_UNDEFINED &&
        (segment->start != self->segment.start || segment->base != self->segment.base ||
         segment->rate != self->segment.rate))
        reset(self);
    self->segment = *segment;
}

static gboolean sink_event(GstBaseTransform *base, GstEvent *event)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);

    switch (GST_EVENT_TYPE(event)) {
    case GST_EVENT_FLUSH_STOP:
        reset(self);
        gst_segment_init(&self->segment, GST_FORMAT_UNDEFINED);
        break;
    case GST_EVENT_SEGMENT:
        take_segment(self, event);
        break;
    case GST_EVENT_EOS:
        if (klass->finish)
            klass->finish(self);
        break;
    default:
        break;
    }
    return GST_BASE_TRANSFORM_CLASS(gst_lookout_element_parent_class)->sink_event(base, event);
}

static gboolean stop(GstBaseTransform *base)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    const GstLookoutElementClass *klass = GST_LOOKOUT_ELEMENT_GET_CLASS(self);
    if (klass->stop)
        klass->stop(self);
    g_clear_pointer(&self->memory_cuda, lk_cuda_unref);
    return TRUE;
}

static gboolean start(GstBaseTransform *base)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(base);
    gst_video_info_init(&self->info);
    gst_segment_init(&self->segment, GST_FORMAT_UNDEFINED);
    self->pts = self->duration = GST_CLOCK_TIME_NONE;
    self->frame.number = 0;
    self->frame.time = 0;
    if (gst_lookout_properties_start(self))
        return TRUE;
    stop(base);
    return FALSE;
}

static void constructed(GObject *object)
{
    gst_lookout_properties_init(GST_LOOKOUT_ELEMENT(object));
    G_OBJECT_CLASS(gst_lookout_element_parent_class)->constructed(object);
}

static void finalize(GObject *object)
{
    GstLookoutElement *self = GST_LOOKOUT_ELEMENT(object);
    gst_lookout_properties_clear(self);
    gst_lookout_scene_clear(&self->frame.scene);
    g_array_unref(self->labels);
    G_OBJECT_CLASS(gst_lookout_element_parent_class)->finalize(object);
}

static void gst_lookout_element_init(GstLookoutElement *self)
{
    self->labels = g_array_new(FALSE, FALSE, sizeof(GQuark));
    gst_lookout_scene_init(&self->frame.scene);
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
