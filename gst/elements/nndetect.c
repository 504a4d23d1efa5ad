/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-nndetect
 * @title: nndetect
 *
 * Finds faces, people or other objects with a neural network in an ONNX file: YuNet, FastestDet or
 * one of the YOLO families. It runs them on its own CPU and CUDA kernels, and any other operators
 * on ONNX Runtime, if that is installed.
 *
 * Each find becomes a box with its class as the label, a confidence and any keypoints. The picture
 * is not changed and no message is posted.
 *
 * ## Example launch line
 * |[
 * lookout-models fetch yunet
 * gst-launch-1.0 v4l2src ! nndetect ! boxtrack ! boxoverlay ! videoconvert ! autovideosink
 * ]|
 */
#include <string.h>

#include "base/detector.h"
#include "formats/net_file.h"

#define DEFAULT_MODEL "yunet"
#define DEFAULT_TILES "1x1"
#define DEFAULT_MAX_SIDE 0
#define DEFAULT_MAX_CROPS LK_NET_OPTIONS_DEFAULT.views.max_crops
#define DEFAULT_MIRROR FALSE
#define DEFAULT_OVERLAP LK_NET_OPTIONS_DEFAULT.overlap

#define FIELD(name) offsetof(GstNnDetect, name)

G_DECLARE_FINAL_TYPE(GstNnDetect, gst_nn_detect, GST, NN_DETECT, GstLookoutDetector)

struct _GstNnDetect {
    GstLookoutDetector parent;
    LkNetOptions options;
    gboolean mirror;

    /* These are known to go together. */
    LkNetFile *file;
    LkNetConfig config;
    LkDecoder decoder;
    GArray *classes;

    GArray *selected;     /* the classes that are reported */
    GArray *selected_for; /* the `labels` that chose them; NULL if they must be chosen again */
    gboolean has_searched;
    LkNetDetector *core;
};

G_DEFINE_TYPE(GstNnDetect, gst_nn_detect, GST_TYPE_LOOKOUT_DETECTOR)
GST_ELEMENT_REGISTER_DECLARE(nndetect);
GST_ELEMENT_REGISTER_DEFINE(nndetect, "nndetect", GST_RANK_NONE, gst_nn_detect_get_type());

GST_LOOKOUT_DEFINE_ENUM(decoder_type, "GstLookoutNnDecoder",
                        {LK_DECODER_AUTO, "By the model's outputs and metadata", "auto"},
                        {LK_DECODER_YUNET, "YuNet", "yunet"},
                        {LK_DECODER_FASTESTDET, "FastestDet", "fastestdet"},
                        {LK_DECODER_YOLOV5, "YOLOv5", "yolov5"},
                        {LK_DECODER_YOLOV8, "YOLOv8 and YOLO11", "yolov8"},
                        {LK_DECODER_YOLOX, "YOLOX", "yolox"},
                        {LK_DECODER_END_TO_END, "Rows of corners, score and class", "end-to-end"})

GST_LOOKOUT_DEFINE_ENUM(engine_type, "GstLookoutNnEngine",
                        {LK_NET_ENGINE_AUTO, "Native, unless it lacks an operator", "auto"},
                        {LK_NET_ENGINE_NATIVE, "Our own kernels", "native"},
                        {LK_NET_ENGINE_ONNXRUNTIME, "ONNX Runtime, on the CPU", "onnxruntime"})

GST_LOOKOUT_DEFINE_ENUM(precision_type, "GstLookoutNnPrecision",
                        {LK_NET_PRECISION_AUTO, "Reduced where that costs no accuracy", "auto"},
                        {LK_NET_PRECISION_FULL, "32-bit floats", "full"},
                        {LK_NET_PRECISION_REDUCED, "The hardware's fastest", "reduced"})

/* A model must agree with its decoder and names, so each is checked against the values that the
 * others have been given, which may not have been applied yet. */
static LkNetConfig given_config(GstNnDetect *self)
{
    LkNetConfig config;
    g_object_get(self, "decoder", &config.decoder, "engine", &config.engine, "precision",
                 &config.precision, NULL);
    return config;
}

static gboolean name_classes(GstNnDetect *self, const LkNetFile *file, const LkDecoder *decoder,
                             GError **error)
{
    g_autofree char *names = NULL;
    g_object_get(self, "names", &names, NULL);
    GArray *classes = lk_net_file_classes(file, decoder, names, error);
    if (!classes)
        return FALSE;
    g_clear_pointer(&self->classes, g_array_unref);
    g_clear_pointer(&self->selected_for, g_array_unref);
    self->classes = classes;
    return TRUE;
}

/* Tries @file on the CPU, so that a mistake shows before the first frame. */
static gboolean configure(GstNnDetect *self, const LkNetFile *file, GError **error)
{
    const LkNetConfig config = given_config(self);
    const LkBackend backend = {.isa = lk_isa_best(), .n_threads = 1};
    g_autoptr(LkNetDetector) trial =
        lk_net_detector_new(&backend, file->model, file->path, &config, error);
    if (!trial || !name_classes(self, file, lk_net_detector_decoder(trial), error))
        return FALSE;
    self->config = config;
    self->decoder = *lk_net_detector_decoder(trial);
    gst_lookout_analyser_close(GST_LOOKOUT_ANALYSER(self));
    return TRUE;
}

static gboolean load_model(GstLookoutDetector *detector, const char *name, GError **error)
{
    GstNnDetect *self = GST_NN_DETECT(detector);
    g_autoptr(LkNetFile) file = lk_net_file_open(name, error);
    if (!file || !configure(self, file, error))
        return FALSE;
    g_clear_pointer(&self->file, lk_net_file_close);
    self->file = g_steal_pointer(&file);
    return TRUE;
}

static gboolean apply_config(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstNnDetect *self = GST_NN_DETECT(element);
    const LkNetConfig config = given_config(self);
    return !memcmp(&config, &self->config, sizeof(config)) || configure(self, self->file, error);
}

static gboolean apply_names(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstNnDetect *self = GST_NN_DETECT(element);
    return name_classes(self, self->file, &self->decoder, error);
}

static gboolean apply_tiles(GstLookoutElement *element, const GValue *value, GError **error)
{
    return lk_parse_tiles(g_value_get_string(value), &GST_NN_DETECT(element)->options.views, error);
}

static gboolean open_core(GstLookoutAnalyser *analyser, GError **error)
{
    GstNnDetect *self = GST_NN_DETECT(analyser);
    self->core = lk_net_detector_new(&analyser->backend, self->file->model, self->file->path,
                                     &self->config, error);
    if (!self->core)
        return FALSE;
    const LkNetEngine engine = lk_net_detector_engine(self->core);
    const char *why = lk_net_detector_fallback_reason(self->core);
    GST_LOOKOUT_LOG(self, INFO, "%s: decoder %s, %u classes, on %s%s%s", self->file->path,
                    self->decoder.family->name, self->classes->len,
                    engine == LK_NET_ENGINE_NATIVE ? "the native engine" : "ONNX Runtime",
                    why ? ", because " : "", why ?: "");
    GValue value = G_VALUE_INIT;
    g_value_set_enum(g_value_init(&value, engine_type()), engine);
    gst_lookout_element_publish(&analyser->parent, "active-engine", &value);
    return TRUE;
}

static void close_core(GstLookoutAnalyser *analyser)
{
    g_clear_pointer(&GST_NN_DETECT(analyser)->core, lk_net_detector_free);
}

static void list_labels(GstLookoutDetector *detector, GArray *labels)
{
    const GArray *classes = GST_NN_DETECT(detector)->classes;
    g_array_append_vals(labels, classes->data, classes->len);
}

static gboolean same_labels(const GArray *a, const GArray *b)
{
    return a->len == b->len && (!a->len || !memcmp(a->data, b->data, a->len * sizeof(GQuark)));
}

/* As with other properties, a label that the model lacks is an error at first, later a warning. */
static gboolean select_classes(GstNnDetect *self, GError **error)
{
    GstLookoutElement *element = GST_LOOKOUT_ELEMENT(self);
    if (self->selected_for && same_labels(self->selected_for, element->labels))
        return TRUE;
    g_autoptr(GError) why = NULL;
    if (!lk_net_select_classes(self->classes, element->labels, self->selected, &why)) {
        if (!self->has_searched)
            return lk_fail(error, LK_ERROR_INVALID, "labels: %s", why->message);
        gst_lookout_element_report(element, GST_MESSAGE_WARNING, "Not searching for a label", why);
    }
    g_clear_pointer(&self->selected_for, g_array_unref);
    self->selected_for = g_array_copy(element->labels);
    return TRUE;
}

static gboolean detect(GstLookoutDetector *detector, const LkImage *image, const LkSearch *search,
                       GArray *boxes, GError **error)
{
    GstNnDetect *self = GST_NN_DETECT(detector);
    if (!select_classes(self, error))
        return FALSE;
    self->has_searched = TRUE;
    self->options.labels = self->selected;
    self->options.min_confidence =
        gst_lookout_element_is_set(GST_LOOKOUT_ELEMENT(self), "min-confidence")
            ? detector->min_confidence
            : self->decoder.family->min_confidence;
    self->options.views.mirror = self->mirror;
    return lk_net_detect(self->core, image, search, &self->options, boxes, error);
}

static void stop(GstLookoutElement *element)
{
    GstNnDetect *self = GST_NN_DETECT(element);
    GST_LOOKOUT_ELEMENT_CLASS(gst_nn_detect_parent_class)->stop(element);
    g_clear_pointer(&self->file, lk_net_file_close);
    g_clear_pointer(&self->classes, g_array_unref);
    g_clear_pointer(&self->selected_for, g_array_unref);
    self->has_searched = FALSE;
}

static void finalize(GObject *object)
{
    g_array_unref(GST_NN_DETECT(object)->selected);
    G_OBJECT_CLASS(gst_nn_detect_parent_class)->finalize(object);
}

static void add_model_properties(gpointer klass)
{
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_config, enum, "decoder", "Decoder",
                                 "The family of the model", decoder_type(), LK_DECODER_AUTO);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_config, enum, "engine", "Engine",
                                 "What runs the model", engine_type(), LK_NET_ENGINE_AUTO);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_config, enum, "precision", "Precision",
                                 "The arithmetic of the native engine", precision_type(),
                                 LK_NET_PRECISION_AUTO);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_names, string, "names", "Class names",
                                 "A file of class names, one a line, or a YOLO data.yaml", NULL);
    gst_lookout_class_add_labels(klass, "The classes to report, separated by commas; empty is all");
    gst_lookout_class_add_status(
        klass, g_param_spec_enum("active-engine", "Active engine",
                                 "What ran the latest frame; auto before the first", engine_type(),
                                 LK_NET_ENGINE_AUTO, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void add_search_properties(gpointer klass)
{
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.views.max_side), int, "max-side", "Greatest side",
                         "Shrink the picture to this longer side, for a model that takes any size "
                         "(0: the frame's own)",
                         0, LK_MAX_SIDE, DEFAULT_MAX_SIDE);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_tiles, string, "tiles", "Tiles",
                                 "Also search the frame in COLUMNSxROWS overlapping tiles",
                                 DEFAULT_TILES);
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.views.max_crops), int, "max-crops", "Most crops",
                         "The most crops that `within` runs the model on, in one frame", 1,
                         LK_MAX_CROPS, DEFAULT_MAX_CROPS);
    GST_LOOKOUT_PROPERTY(klass, FIELD(mirror), boolean, "mirror", "Mirror",
                         "Also search the mirror image, for twice the work", DEFAULT_MIRROR);
    GST_LOOKOUT_PROPERTY(klass, FIELD(options.overlap), double, "overlap", "Overlap",
                         "Drop a box whose IoU with a better one of its class is above this", 0, 1,
                         DEFAULT_OVERLAP);
}

static void gst_nn_detect_init(GstNnDetect *self)
{
    self->selected = lk_labels_new();
}

static void gst_nn_detect_class_init(GstNnDetectClass *klass)
{
    GstLookoutDetectorClass *detector = GST_LOOKOUT_DETECTOR_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->stop = stop;
    detector->parent.open = open_core;
    detector->parent.close = close_core;
    detector->load_model = load_model;
    detector->list_labels = list_labels;
    detector->detect = detect;
    detector->within_margin_x = 0.5;
    detector->within_margin_y = 0.3;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Neural detector", "Filter/Analyzer/Video",
        "Finds faces, people or other objects with a neural network", GST_LOOKOUT_AUTHOR);
    gst_lookout_detector_class_setup(klass, &(GstLookoutDetectorDefaults){
                                                .label = "",
                                                .model = DEFAULT_MODEL,
                                            });
    add_model_properties(klass);
    add_search_properties(klass);
}
