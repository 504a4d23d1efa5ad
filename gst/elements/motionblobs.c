/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-motionblobs
 * @title: motionblobs
 *
 * Finds what moves before a fixed camera. Each frame gets a mask, and a box for each blob with its
 * pixel count and centroid.
 *
 * |[
 * gst-launch-1.0 v4l2src ! motionblobs ! boxtrack ! boxoverlay ! videoconvert ! autovideosink
 * ]|
 *
 * It posts an element message named `motionblobs`, with these fields:
 *
 * * #gchararray `event`: `start` at the first frame that has a box; `stop` once there has been none
 *   for `gap` seconds, and when the stream ends or jumps before that.
 * * #guint64 `timestamp`, `stream-time`, `running-time`, `duration`: those of the latest frame.
 */
#include "base/masker.h"
#include "motion/motion.h"
#include "results/shape.h"

#define DEFAULT_LABEL "motion"
#define DEFAULT_SETTINGS LK_MOTION_DEFAULTS
#define DEFAULT_GAP 1.0

#define FIELD(name) offsetof(GstMotionBlobs, name)

G_DECLARE_FINAL_TYPE(GstMotionBlobs, gst_motion_blobs, GST, MOTION_BLOBS, GstLookoutMasker)

struct _GstMotionBlobs {
    GstLookoutMasker parent;
    LkMotionSettings settings;
    GPtrArray *ignored;
    double gap;

    LkMotion *motion;
    GArray *boxes;
    LkMotionActivity activity;
};

G_DEFINE_TYPE(GstMotionBlobs, gst_motion_blobs, GST_TYPE_LOOKOUT_MASKER)
GST_ELEMENT_REGISTER_DECLARE(motionblobs);
GST_ELEMENT_REGISTER_DEFINE(motionblobs, "motionblobs", GST_RANK_NONE, gst_motion_blobs_get_type());

GST_LOOKOUT_DEFINE_ENUM(method_type, "GstMotionBlobsMethod",
                        {LK_MOTION_BACKGROUND, "Compare with a model of the scene", "background"},
                        {LK_MOTION_DIFFERENCE, "Compare with the frame before", "difference"})

static void update_activity(GstMotionBlobs *self, gboolean has_boxes, double gap)
{
    GstLookoutElement *element = GST_LOOKOUT_ELEMENT(self);
    if (lk_motion_activity_update(&self->activity, has_boxes, gap, element->frame.time))
        gst_lookout_element_post(element,
                                 gst_structure_new("motionblobs", "event", G_TYPE_STRING,
                                                   self->activity.moving ? "start" : "stop", NULL));
}

static LkMask *segment(GstLookoutMasker *masker, GstLookoutFrame *frame, const LkImage *image,
                       GError **error)
{
    GstMotionBlobs *self = GST_MOTION_BLOBS(masker);
    g_array_set_size(self->boxes, 0);
    LkMask *mask =
        lk_motion_run(self->motion, &self->settings, image, frame->time, self->boxes, error);
    if (!mask)
        return NULL;
    for (guint i = 0; i < self->boxes->len; i++)
        lk_box_at(self->boxes, i)->label = masker->parent.label;
    lk_results_add_boxes(frame->results, self->boxes);
    lk_results_mark_searched(frame->results, masker->parent.label);
    update_activity(self, self->boxes->len > 0, self->gap);
    return mask;
}

static gboolean open_core(GstLookoutAnalyser *analyser, GError **error)
{
    GstMotionBlobs *self = GST_MOTION_BLOBS(analyser);
    self->motion = lk_motion_new(&analyser->backend);
    lk_motion_set_ignored(self->motion, self->ignored);
    return TRUE;
}

static void close_core(GstLookoutAnalyser *analyser)
{
    g_clear_pointer(&GST_MOTION_BLOBS(analyser)->motion, lk_motion_free);
}

static void forget_scene(GstMotionBlobs *self)
{
    if (self->motion)
        lk_motion_reset(self->motion);
}

/* The same scene has other values in another format. */
static gboolean set_info(GstLookoutElement *element, const GstVideoInfo *before, GError **error)
{
    if (before->finfo != element->info.finfo)
        forget_scene(GST_MOTION_BLOBS(element));
    return TRUE;
}

static void finish(GstLookoutElement *element)
{
    update_activity(GST_MOTION_BLOBS(element), FALSE, 0);
}

static void reset(GstLookoutElement *element)
{
    finish(element);
    forget_scene(GST_MOTION_BLOBS(element));
}

static void stop(GstLookoutElement *element)
{
    GST_MOTION_BLOBS(element)->activity = (LkMotionActivity){0};
    GST_LOOKOUT_ELEMENT_CLASS(gst_motion_blobs_parent_class)->stop(element);
}

static gboolean apply_ignore(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstMotionBlobs *self = GST_MOTION_BLOBS(element);
    GPtrArray *polygons = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_REGION, error);
    if (!polygons)
        return FALSE;
    g_clear_pointer(&self->ignored, g_ptr_array_unref);
    self->ignored = polygons;
    if (self->motion)
        lk_motion_set_ignored(self->motion, polygons);
    return TRUE;
}

static void finalize(GObject *object)
{
    GstMotionBlobs *self = GST_MOTION_BLOBS(object);
    g_clear_pointer(&self->ignored, g_ptr_array_unref);
    g_array_unref(self->boxes);
    G_OBJECT_CLASS(gst_motion_blobs_parent_class)->finalize(object);
}

static void gst_motion_blobs_init(GstMotionBlobs *self)
{
    self->boxes = lk_boxes_new();
}

static void add_properties(GstMotionBlobsClass *klass)
{
    const LkMotionSettings defaults = DEFAULT_SETTINGS;
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.method), enum, "method", "Method",
                         "What a frame is compared with", method_type(), defaults.method);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.threshold), int, "threshold", "Threshold",
                         "A pixel moves if it changes by more grey levels", 0, 255,
                         defaults.threshold);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.cleanup), boolean, "cleanup", "Cleanup",
                         "Remove specks from the mask, and fill its gaps", defaults.cleanup);
    GST_LOOKOUT_PROPERTY(
        klass, FIELD(settings.drop_shadows), boolean, "drop-shadows", "Drop shadows",
        "Leave out what only darkens the background, by up to half", defaults.drop_shadows);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.absorb), double, "absorb", "Absorb",
                         "Seconds after which what stays becomes background", 1, 1e6,
                         defaults.absorb);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.min_area), double, "min-area", "Least area",
                         "Drop blobs with a smaller share of the pixels", 0, 1, defaults.min_area);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.max_area), double, "max-area", "Greatest area",
                         "Drop blobs with a larger share of the pixels", 0, 1, defaults.max_area);
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.merge_distance), double, "merge-distance",
                         "Merge distance",
                         "Join boxes that are nearer than this share of the frame's width", 0, 1,
                         defaults.merge_distance);
    GST_LOOKOUT_PROPERTY(klass, FIELD(gap), double, "gap", "Gap",
                         "Seconds without a box before stop is posted", 0, G_MAXDOUBLE,
                         DEFAULT_GAP);
    GST_LOOKOUT_CHECKED_PROPERTY(
        klass, apply_ignore, string, "ignore", "Ignore",
        "Polygons where nothing moves: x,y,x,y,...;... in shares of the frame", "");
}

static void gst_motion_blobs_class_init(GstMotionBlobsClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    GstLookoutAnalyserClass *analyser = GST_LOOKOUT_ANALYSER_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    element->set_info = set_info;
    element->reset = reset;
    element->finish = finish;
    element->stop = stop;
    analyser->cuda_min_pixels = 1280 * 720;
    analyser->open = open_core;
    analyser->close = close_core;
    GST_LOOKOUT_MASKER_CLASS(klass)->segment = segment;

    gst_lookout_masker_class_setup(klass, GST_LOOKOUT_NEEDS_PIXELS, DEFAULT_LABEL);
    add_properties(klass);
    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Motion blobs", "Filter/Analyzer/Video",
        "Finds what moves before a fixed camera", GST_LOOKOUT_AUTHOR);
}
