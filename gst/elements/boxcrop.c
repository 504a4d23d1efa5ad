/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxcrop
 * @title: boxcrop
 *
 * Cuts boxes out of frames, and scales them to the size in its source caps. With `mode=follow` it
 * gives one frame for each, and follows one subject smoothly. With `mode=each` it gives a frame for
 * each box, and with `mode=best` one for each track, when that has ended.
 *
 * In the last two modes, an element message named `boxcrop` comes before each frame. It has the
 * string `label`; guint `track` (0 for none) and `x`, `y`, `width` and `height`, the part that was
 * cut out; double `position`, of the frame that it was cut from; and guint64 `timestamp`,
 * `stream-time`, `running-time` and `duration`.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! vjfacedetect ! boxtrack ! boxcrop margin=2 !
 *     video/x-raw,width=360,height=640 ! videoconvert ! autovideosink
 * ]|
 */
#include <math.h>

#include "base/element.h"
#include "redact/framing.h"
#include "redact/shots.h"

#define DEFAULT_MODE MODE_FOLLOW
#define DEFAULT_MARGIN 0.5
#define DEFAULT_SMOOTHING 0.5
/* Of `each` and `best`, where the caps leave the size open. */
#define DEFAULT_SIDE 256
/* GstVideoResampler's default. */
#define MAX_TAPS 128

#define FIELD(name) offsetof(GstBoxCrop, name)

typedef enum {
    MODE_FOLLOW,
    MODE_EACH,
    MODE_BEST,
} Mode;

typedef struct {
    GstBuffer *buffer;
    GstStructure *message; /* or NULL */
} Crop;

G_DECLARE_FINAL_TYPE(GstBoxCrop, gst_box_crop, GST, BOX_CROP, GstLookoutElement)

struct _GstBoxCrop {
    GstLookoutElement parent;
    Mode mode;
    LkFraming framing;

    GstVideoInfo out_info;
    LkFollower follower;
    LkShots *shots; /* of Crop */
    GQueue ready;   /* Crop */
    GArray *boxes;  /* of this frame, with a wanted label */
    GstLookoutViews views;
    gboolean warned;
};

G_DEFINE_TYPE(GstBoxCrop, gst_box_crop, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxcrop);
GST_ELEMENT_REGISTER_DEFINE(boxcrop, "boxcrop", GST_RANK_NONE, gst_box_crop_get_type());
#define PARENT_CLASS GST_BASE_TRANSFORM_CLASS(gst_box_crop_parent_class)

GST_LOOKOUT_DEFINE_ENUM(mode_type, "GstBoxCropMode",
                        {MODE_FOLLOW, "Follow one subject smoothly", "follow"},
                        {MODE_EACH, "A frame for each box", "each"},
                        {MODE_BEST, "The best picture of each track", "best"})

static void crop_free(void *data)
{
    Crop *crop = data;
    gst_clear_buffer(&crop->buffer);
    gst_clear_structure(&crop->message);
    g_free(crop);
}

/* GstVideoConverter scales YUY2 and UYVY rightly only in whole pairs of pixels, and it crashes
 * where its filter is wider than a row's chroma. */
static void fit_pairs(LkRect *from, int frame_width, GstStructure *options)
{
    const int paired = MAX(GST_ROUND_DOWN_2(frame_width), 1);
    from->width = MIN(GST_ROUND_UP_2(from->width), paired);
    from->x = MIN(from->x, paired - from->width);
    gst_structure_set(options, GST_VIDEO_RESAMPLER_OPT_MAX_TAPS, G_TYPE_INT,
                      CLAMP(from->width / 2, 1, MAX_TAPS), NULL);
}

static GstStructure *converter_options(const GstVideoInfo *info, LkRect from, LkRect to)
{
    GstStructure *options = gst_structure_new_empty("crop");
    if (GST_VIDEO_INFO_IS_YUV(info) && GST_VIDEO_INFO_N_PLANES(info) == 1)
        fit_pairs(&from, info->width, options);
    /* clang-format off */
    gst_structure_set(options,
        GST_VIDEO_CONVERTER_OPT_SRC_X, G_TYPE_INT, from.x,
        GST_VIDEO_CONVERTER_OPT_SRC_Y, G_TYPE_INT, from.y,
        GST_VIDEO_CONVERTER_OPT_SRC_WIDTH, G_TYPE_INT, from.width,
        GST_VIDEO_CONVERTER_OPT_SRC_HEIGHT, G_TYPE_INT, from.height,
        GST_VIDEO_CONVERTER_OPT_DEST_X, G_TYPE_INT, to.x,
        GST_VIDEO_CONVERTER_OPT_DEST_Y, G_TYPE_INT, to.y,
        GST_VIDEO_CONVERTER_OPT_DEST_WIDTH, G_TYPE_INT, to.width,
        GST_VIDEO_CONVERTER_OPT_DEST_HEIGHT, G_TYPE_INT, to.height, NULL);
    /* clang-format on */
    return options;
}

static gboolean scale(GstBoxCrop *self, const GstLookoutPixels *pixels, LkRect from, LkRect to,
                      GstBuffer *buffer)
{
    GstVideoFrame out;
    if (!buffer || !gst_video_frame_map(&out, &self->out_info, buffer, GST_MAP_WRITE))
        return FALSE;
    GstVideoInfo in_info = pixels->frame.info;
    in_info.fps_n = out.info.fps_n;
    in_info.fps_d = out.info.fps_d;
    from.x += pixels->visible.x;
    from.y += pixels->visible.y;
    GstVideoConverter *converter =
        gst_video_converter_new(&in_info, &out.info, converter_options(&in_info, from, to));
    if (converter) {
        gst_video_converter_frame(converter, &pixels->frame, &out);
        gst_video_converter_free(converter);
    }
    gst_video_frame_unmap(&out);
    return converter != NULL;
}

/* The new frame gets the boxes that show in it, and what is known of the search. */
static void carry_results(GstBoxCrop *self, LkRect from, LkRect to, GstBuffer *buffer)
{
    const LkFrameResults *source = self->parent.frame.results;
    const GstVideoInfo *info = &self->out_info;
    const LkGeometry geometry = {info->width, info->height, (double)info->par_n / info->par_d,
                                 source->geometry.orientation};
    g_autoptr(LkFrameResults) results = lk_results_new();
    gst_lookout_views_read(&self->views, buffer, &geometry, NULL, results);
    lk_results_assign(results, source);
    lk_results_clear_counts(results);
    lk_boxes_crop(results->boxes, from, to);
    results->geometry = geometry;
    gst_lookout_views_write(&self->views, buffer, results,
                            &(GstLookoutWriter){self, self->parent.timeline.running_time, FALSE});
}

/* @subject is NULL where no message is due. */
static Crop *cut(GstBoxCrop *self, const GstLookoutPixels *pixels, LkRect window,
                 const LkBox *subject, GError **error)
{
    const GstVideoInfo *info = &self->out_info;
    const LkRect whole = {0, 0, info->width, info->height};
    const LkRect to = subject ? lk_framing_fit(&self->framing, window, whole) : whole;
    Crop *crop = g_new0(Crop, 1);
    crop->buffer = gst_buffer_new_allocate(NULL, info->size, NULL);
    if (!scale(self, pixels, window, to, crop->buffer)) {
        lk_set_error(error, LK_ERROR_MEMORY, "cannot make a frame of %dx%d", info->width,
                     info->height);
        crop_free(crop);
        return NULL;
    }
    gst_buffer_copy_into(crop->buffer, self->parent.frame.buffer, GST_BUFFER_COPY_FLAGS, 0, -1);
    carry_results(self, window, to, crop->buffer);
    if (subject)
        crop->message = gst_structure_new(
            "boxcrop", "label", G_TYPE_STRING, g_quark_to_string(subject->label), "track",
            G_TYPE_UINT, subject->track, "x", G_TYPE_UINT, window.x, "y", G_TYPE_UINT, window.y,
            "width", G_TYPE_UINT, window.width, "height", G_TYPE_UINT, window.height, "position",
            G_TYPE_DOUBLE, self->parent.frame.results->position, NULL);
    return crop;
}

static gboolean add_ready(GstBoxCrop *self, Crop *crop)
{
    if (crop)
        g_queue_push_tail(&self->ready, crop);
    return crop != NULL;
}

static void add_ended(GstBoxCrop *self, double time)
{
    while (add_ready(self, lk_shots_take_ended(self->shots, time)))
        ;
}

static gboolean offer(GstBoxCrop *self, const GstLookoutPixels *pixels, const LkBox *box,
                      GError **error)
{
    const double score = lk_shot_score(&pixels->image, box);
    if (!lk_shots_see(self->shots, box->track, score, self->parent.frame.time))
        return TRUE;
    Crop *crop = cut(self, pixels, lk_framing_window(&self->framing, box->rect), box, error);
    if (crop)
        lk_shots_keep(self->shots, box->track, score, self->parent.frame.time, crop);
    return crop != NULL;
}

static gboolean cut_frame(GstBoxCrop *self, const GstLookoutPixels *pixels, GError **error)
{
    if (self->mode == MODE_FOLLOW) {
        const LkRect window = lk_follower_update(&self->follower, &self->framing, self->boxes,
                                                 self->parent.frame.time);
        return add_ready(self, cut(self, pixels, window, NULL, error));
    }
    gboolean done = TRUE;
    for (guint i = 0; done && i < self->boxes->len; i++) {
        const LkBox *box = lk_box_at(self->boxes, i);
        if (self->mode == MODE_EACH && !(box->flags & LK_BOX_GUESS))
            done = add_ready(
                self, cut(self, pixels, lk_framing_window(&self->framing, box->rect), box, error));
        else if (self->mode == MODE_BEST && box->track && !(box->flags & LK_BOX_PREDICTED))
            done = offer(self, pixels, box, error);
    }
    return done;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxCrop *self = GST_BOX_CROP(element);
    const LkGeometry *geometry = &frame->results->geometry;
    const GstVideoInfo *out = &self->out_info;
    self->framing.width = geometry->width;
    self->framing.height = geometry->height;
    self->framing.aspect =
        (double)out->width * out->par_n / out->par_d / out->height / geometry->pixel_aspect;
    lk_boxes_select(frame->results->boxes, element->labels, self->boxes);
    if (self->mode == MODE_BEST && self->boxes->len && !frame->results->tracked &&
        !lk_box_at(self->boxes, 0)->track && !self->warned) {
        GST_ELEMENT_WARNING(self, STREAM, FAILED,
                            ("mode=best needs tracks: put boxtrack before it"), (NULL));
        self->warned = TRUE;
    }
    add_ended(self, self->mode == MODE_BEST ? frame->time : INFINITY);

    GstLookoutPixels pixels;
    if (!gst_lookout_element_map(element, &pixels, GST_MAP_READ, error))
        return FALSE;
    const gboolean done = cut_frame(self, &pixels, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

/* A crop has the time of the frame that it leaves with, so that timestamps never go back. */
static GstBuffer *take_ready(GstBoxCrop *self)
{
    Crop *crop = g_queue_pop_head(&self->ready);
    if (!crop)
        return NULL;
    GstBuffer *buffer = g_steal_pointer(&crop->buffer);
    GST_BUFFER_PTS(buffer) = self->parent.timeline.pts;
    GST_BUFFER_DURATION(buffer) = self->parent.timeline.duration;
    if (crop->message)
        gst_lookout_element_post(&self->parent, g_steal_pointer(&crop->message));
    crop_free(crop);
    return buffer;
}

static GstFlowReturn generate_output(GstBaseTransform *base, GstBuffer **out)
{
    g_autoptr(GstBuffer) in = g_steal_pointer(&base->queued_buf);
    const GstFlowReturn flow =
        in ? gst_lookout_element_process(GST_LOOKOUT_ELEMENT(base), in) : GST_FLOW_OK;
    *out = flow == GST_FLOW_OK ? take_ready(GST_BOX_CROP(base)) : NULL;
    return flow;
}

static void end_tracks(GstLookoutElement *element)
{
    GstBoxCrop *self = GST_BOX_CROP(element);
    add_ended(self, INFINITY);
    for (GstBuffer *buffer; (buffer = take_ready(self));)
        gst_pad_push(GST_BASE_TRANSFORM_SRC_PAD(self), buffer);
}

static void reset(GstLookoutElement *element)
{
    end_tracks(element);
    GST_BOX_CROP(element)->follower = (LkFollower){0};
}

static void drop(GstLookoutElement *element)
{
    GstBoxCrop *self = GST_BOX_CROP(element);
    add_ended(self, INFINITY);
    g_queue_clear_full(&self->ready, crop_free);
    self->follower = (LkFollower){0};
    self->warned = FALSE;
}

static gboolean sink_event(GstBaseTransform *base, GstEvent *event)
{
    if (GST_EVENT_TYPE(event) == GST_EVENT_FLUSH_STOP)
        drop(GST_LOOKOUT_ELEMENT(base));
    return PARENT_CLASS->sink_event(base, event);
}

/* For any thread. */
static gboolean follows(GstBaseTransform *base)
{
    Mode mode;
    g_object_get(base, "mode", &mode, NULL);
    return mode == MODE_FOLLOW;
}

static GstCaps *transform_caps(GstBaseTransform *base, GstPadDirection direction, GstCaps *caps,
                               GstCaps *filter)
{
    g_autoptr(GstCaps) other = gst_caps_copy(caps);
    for (guint i = 0; i < gst_caps_get_size(other); i++) {
        GstStructure *fields = gst_caps_get_structure(other, i);
        gst_structure_set(fields, "width", GST_TYPE_INT_RANGE, 1, LK_MAX_SIDE, "height",
                          GST_TYPE_INT_RANGE, 1, LK_MAX_SIDE, NULL);
        gst_structure_remove_fields(fields, "pixel-aspect-ratio",
                                    follows(base) ? NULL : "framerate", NULL);
    }
    return filter ? gst_caps_intersect_full(filter, other, GST_CAPS_INTERSECT_FIRST)
                  : g_steal_pointer(&other);
}

static void prefer_fraction(GstStructure *fields, const char *name, int numerator)
{
    if (!gst_structure_has_field(fields, name))
        gst_structure_set(fields, name, GST_TYPE_FRACTION, numerator, 1, NULL);
    gst_structure_fixate_field_nearest_fraction(fields, name, numerator, 1);
}

/* A side that is left open follows from the other, by the shape of the default size. */
static GstCaps *fixate_caps(GstBaseTransform *base, GstPadDirection direction, GstCaps *caps,
                            GstCaps *other)
{
    GstVideoInfo in;
    if (direction != GST_PAD_SINK || !gst_video_info_from_caps(&in, caps))
        return gst_caps_fixate(other);
    other = gst_caps_make_writable(gst_caps_truncate(other));
    GstStructure *fields = gst_caps_get_structure(other, 0);
    const double aspect = follows(base) ? (double)in.width * in.par_n / in.par_d / in.height : 1;
    int width, height = follows(base) ? in.height : DEFAULT_SIDE;
    if (gst_structure_get_int(fields, "width", &width))
        height = (int)MIN(width / aspect + 0.5, LK_MAX_SIDE);
    gst_structure_fixate_field_nearest_int(fields, "height", height);
    gst_structure_get_int(fields, "height", &height);
    gst_structure_fixate_field_nearest_int(fields, "width",
                                           (int)MIN(height * aspect + 0.5, LK_MAX_SIDE));
    prefer_fraction(fields, "pixel-aspect-ratio", 1);
    prefer_fraction(fields, "framerate", 0);
    return gst_caps_fixate(other);
}

/* Pictures that wait were made for the old caps, and leave before the new ones. */
static gboolean set_caps(GstBaseTransform *base, GstCaps *in, GstCaps *out)
{
    GstBoxCrop *self = GST_BOX_CROP(base);
    GstVideoInfo info;
    if (!gst_video_info_from_caps(&info, out) ||
        !lk_image_check_size(info.width, info.height, NULL))
        return FALSE;
    if (!gst_video_info_is_equal(&info, &self->out_info))
        end_tracks(&self->parent);
    self->out_info = info;
    return PARENT_CLASS->set_caps(base, in, out);
}

static gboolean propose_allocation(GstBaseTransform *base, GstQuery *decided, GstQuery *query)
{
    gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, NULL);
    return TRUE;
}

static gboolean apply_mode(GstLookoutElement *element, const GValue *value, GError **error)
{
    GST_BOX_CROP(element)->mode = g_value_get_enum(value);
    gst_base_transform_reconfigure_src(GST_BASE_TRANSFORM(element));
    return TRUE;
}

static void finalize(GObject *object)
{
    GstBoxCrop *self = GST_BOX_CROP(object);
    lk_shots_free(self->shots);
    g_array_unref(self->boxes);
    gst_lookout_views_clear(&self->views);
    G_OBJECT_CLASS(gst_box_crop_parent_class)->finalize(object);
}

static void gst_box_crop_init(GstBoxCrop *self)
{
    self->shots = lk_shots_new(crop_free);
    self->boxes = lk_boxes_new();
    gst_video_info_init(&self->out_info);
    gst_lookout_views_init(&self->views);
}

/* GstVideoConverter reads system memory. */
static void add_pads(GstElementClass *klass)
{
    g_autoptr(GstCaps) mappable = gst_lookout_caps_new(GST_LOOKOUT_NEEDS_PIXELS);
    g_autoptr(GstCaps) caps = gst_caps_copy_nth(mappable, 0);
    gst_element_class_add_pad_template(
        klass, gst_pad_template_new("sink", GST_PAD_SINK, GST_PAD_ALWAYS, caps));
    gst_element_class_add_pad_template(
        klass, gst_pad_template_new("src", GST_PAD_SRC, GST_PAD_ALWAYS, caps));
}

static void add_properties(GstBoxCropClass *klass)
{
    gst_lookout_class_add_labels(klass,
                                 "Cut out boxes of these labels (comma-separated; empty: all)");
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_mode, enum, "mode", "Mode", "What to cut out",
                                 mode_type(), DEFAULT_MODE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(framing.margin), double, "margin", "Margin",
                         "Also show this share of the box on each side", 0, 100, DEFAULT_MARGIN);
    GST_LOOKOUT_PROPERTY(klass, FIELD(framing.smoothing), double, "smoothing", "Smoothing",
                         "Seconds by which mode=follow lags behind its subject", 0, 60,
                         DEFAULT_SMOOTHING);
}

static void gst_box_crop_class_init(GstBoxCropClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    GstBaseTransformClass *transform = GST_BASE_TRANSFORM_CLASS(klass);
    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box cropper", "Filter/Effect/Video",
        "Follows a subject, or cuts out each box or the best picture of each track",
        GST_LOOKOUT_AUTHOR);
    add_pads(GST_ELEMENT_CLASS(klass));
    add_properties(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    transform->transform_caps = transform_caps;
    transform->fixate_caps = fixate_caps;
    transform->set_caps = set_caps;
    transform->propose_allocation = propose_allocation;
    transform->generate_output = generate_output;
    transform->sink_event = sink_event;
    element->process = process;
    element->reset = reset;
    element->finish = end_tracks;
    element->stop = drop;
}
