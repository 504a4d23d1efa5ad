/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-hogdetect
 * @title: hogdetect
 *
 * Finds upright people, or whatever its model was trained on, with histograms of oriented gradients
 * and a support vector machine. It needs no motion, so it sees people who stand still, and from a
 * camera that moves. It takes the models that OpenCV's HOGDescriptor saves.
 *
 * Each object becomes a box with a confidence. The picture is not changed and no message is posted.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 filesrc location=clip.avi ! decodebin ! hogdetect upscale=2 ! boxtrack ! \
 *     boxoverlay ! videoconvert ! autovideosink
 * ]|
 */
#include "base/detector.h"
#include "formats/hog_file.h"
#include "hog/detector.h"

#define DEFAULT_LABEL "person"
#define DEFAULT_MODEL "lookout-person"
#define DEFAULT_SCALE_FACTOR LK_HOG_SCALE_FACTOR
#define DEFAULT_HIT_THRESHOLD LK_HOG_OPTIONS_DEFAULT.threshold
#define DEFAULT_WIN_STRIDE LK_HOG_OPTIONS_DEFAULT.stride
#define DEFAULT_PADDING LK_HOG_OPTIONS_DEFAULT.padding
#define DEFAULT_GROUPING LK_HOG_OPTIONS_DEFAULT.grouping
#define DEFAULT_TRIM LK_HOG_OPTIONS_DEFAULT.trim

#define FIELD(name) offsetof(GstLookoutHogDetect, name)

G_DECLARE_FINAL_TYPE(GstLookoutHogDetect, gst_lookout_hog_detect, GST_LOOKOUT, HOG_DETECT,
                     GstLookoutDetector)

struct _GstLookoutHogDetect {
    GstLookoutDetector parent;
    LkHogOptions options;
    gboolean trim, reuse;
    LkHogModel *model, *rescorer;
    LkHogDetector *core;
};

G_DEFINE_TYPE(GstLookoutHogDetect, gst_lookout_hog_detect, GST_TYPE_LOOKOUT_DETECTOR)
GST_ELEMENT_REGISTER_DECLARE(hogdetect);
GST_ELEMENT_REGISTER_DEFINE(hogdetect, "hogdetect", GST_RANK_NONE,
                            gst_lookout_hog_detect_get_type());

GST_LOOKOUT_DEFINE_ENUM(grouping_get_type, "GstLookoutHogGrouping",
                        {LK_HOG_GROUP_NMS, "The best of each set of overlapping windows", "nms"},
                        {LK_HOG_GROUP_OPENCV, "The mean of three or more alike, as in OpenCV",
                         "opencv"},
                        {LK_HOG_GROUP_NONE, "Every window", "none"})

static void replace_model(LkHogModel **slot, LkHogModel *model)
{
    g_clear_pointer(slot, lk_hog_model_unref);
    *slot = model;
}

static gboolean load_model(GstLookoutDetector *detector, const char *name, GError **error)
{
    GstLookoutHogDetect *self = GST_LOOKOUT_HOG_DETECT(detector);
    g_autoptr(LkHogModel) model = lk_hog_model_load(name, error);
    if (!model)
        return FALSE;
    if (self->rescorer && !lk_hog_check_rescorer(model, self->rescorer, error)) {
        g_prefix_error(error, "%s does not go with rescore-model: ", name);
        return FALSE;
    }
    replace_model(&self->model, g_steal_pointer(&model));
    return TRUE;
}

static gboolean apply_rescorer(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstLookoutHogDetect *self = GST_LOOKOUT_HOG_DETECT(element);
    const char *name = g_value_get_string(value);
    g_autoptr(LkHogModel) rescorer = NULL;
    if (name && *name && !(rescorer = lk_hog_model_load(name, error)))
        return FALSE;
    if (rescorer && !lk_hog_check_rescorer(self->model, rescorer, error)) {
        g_prefix_error(error, "%s: ", name);
        return FALSE;
    }
    replace_model(&self->rescorer, g_steal_pointer(&rescorer));
    gst_lookout_analyser_close(GST_LOOKOUT_ANALYSER(self));
    return TRUE;
}

static gboolean open_core(GstLookoutAnalyser *analyser, GError **error)
{
    GstLookoutHogDetect *self = GST_LOOKOUT_HOG_DETECT(analyser);
    self->core = lk_hog_detector_new(&analyser->backend, self->model, self->rescorer, error);
    return self->core != NULL;
}

static void close_core(GstLookoutAnalyser *analyser)
{
    g_clear_pointer(&GST_LOOKOUT_HOG_DETECT(analyser)->core, lk_hog_detector_free);
}

static gboolean detect(GstLookoutDetector *detector, const LkImage *image, const LkSearch *search,
                       GArray *boxes, GError **error)
{
    GstLookoutHogDetect *self = GST_LOOKOUT_HOG_DETECT(detector);
    LkSearch own = *search;
    own.reuse = self->reuse;
    self->options.trim = self->trim;
    return lk_hog_detect(self->core, image, &own, &self->options, boxes, error);
}

static void stop(GstLookoutElement *element)
{
    GST_LOOKOUT_ELEMENT_CLASS(gst_lookout_hog_detect_parent_class)->stop(element);
    replace_model(&GST_LOOKOUT_HOG_DETECT(element)->model, NULL);
    replace_model(&GST_LOOKOUT_HOG_DETECT(element)->rescorer, NULL);
}

static void add_properties(gpointer klass)
{
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.threshold), double, "hit-threshold", "Hit threshold",
                         "The least SVM score of a window", -G_MAXDOUBLE, G_MAXDOUBLE,
                         DEFAULT_HIT_THRESHOLD);
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.stride), int, "win-stride", "Window stride",
                         "Pixels from one window to the next, at the window's scale", 1,
                         LK_HOG_MAX_WINDOW, DEFAULT_WIN_STRIDE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.padding), int, "padding", "Padding",
                         "Pixels by which a window may stick out of the frame, at its scale", 0,
                         LK_HOG_MAX_WINDOW, DEFAULT_PADDING);
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.grouping), enum, "grouping", "Grouping",
                         "How overlapping windows become one box", grouping_get_type(),
                         DEFAULT_GROUPING);
    GST_LOOKOUT_PROPERTY(klass, FIELD(trim), boolean, "trim", "Trim",
                         "Report the body, not the window round it", DEFAULT_TRIM);
    GST_LOOKOUT_PROPERTY(klass, FIELD(reuse), boolean, "reuse", "Reuse",
                         "Keep results where pixels have not changed; the boxes are the same",
                         FALSE);
    GST_LOOKOUT_CHECKED_PROPERTY(
        klass, apply_rescorer, string, "rescore-model", "Rescoring model",
        "A model with a kernel SVM, which scores again the windows that pass", NULL);
}

static void gst_lookout_hog_detect_init(GstLookoutHogDetect *self)
{
}

static void gst_lookout_hog_detect_class_init(GstLookoutHogDetectClass *klass)
{
    GstLookoutDetectorClass *detector = GST_LOOKOUT_DETECTOR_CLASS(klass);
    GST_LOOKOUT_ELEMENT_CLASS(klass)->stop = stop;
    detector->parent.open = open_core;
    detector->parent.close = close_core;
    detector->load_model = load_model;
    detector->detect = detect;
    /* A blob may be only the half of a person that moves. */
    detector->within_margin_x = 0.75;
    detector->within_margin_y = 0.5;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "HOG detector", "Filter/Analyzer/Video",
        "Finds people, or other objects, with HOG features and an SVM", GST_LOOKOUT_AUTHOR);
    gst_lookout_detector_class_setup(klass, &(GstLookoutDetectorDefaults){
                                                .label = DEFAULT_LABEL,
                                                .model = DEFAULT_MODEL,
                                                .scale_factor = DEFAULT_SCALE_FACTOR,
                                            });
    add_properties(klass);
}
