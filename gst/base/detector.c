/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/detector.h"

#include <math.h>

#include "meta/maskmeta.h"

#define GET_CLASS(self) GST_LOOKOUT_DETECTOR_CLASS(G_OBJECT_GET_CLASS(self))
#define FIELD(name) offsetof(GstLookoutDetector, name)

#define DEFAULT_GATE_COVERAGE 0.3

G_DEFINE_ABSTRACT_TYPE(GstLookoutDetector, gst_lookout_detector, GST_TYPE_LOOKOUT_ANALYSER)

static int scaled_minimum(GstLookoutDetector *self, const char *property, int value)
{
    if (gst_lookout_element_is_set(GST_LOOKOUT_ELEMENT(self), property))
        return value;
    return (int)lround(value / self->search.upscale);
}

static void keep_confident(GstLookoutDetector *self)
{
    guint kept = 0;
    for (guint i = 0; i < self->found->len; i++) {
        LkBox box = *lk_box_at(self->found, i);
        const gboolean selected = lk_labels_select(GST_LOOKOUT_ELEMENT(self)->labels, box.label);
        box.label = self->parent.label ? self->parent.label : box.label;
        box.flags |= LK_BOX_HAS_CONFIDENCE;
        if (selected && box.confidence >= self->min_confidence)
            *lk_box_at(self->found, kept++) = box;
    }
    g_array_set_size(self->found, kept);
}

static void mark_searched(GstLookoutDetector *self, LkFrameResults *results)
{
    if (self->parent.label) {
        lk_results_mark_searched(results, self->parent.label);
        return;
    }
    g_array_set_size(self->searched, 0);
    GET_CLASS(self)->list_labels(self, self->searched);
    for (guint i = 0; i < self->searched->len; i++)
        if (lk_labels_select(GST_LOOKOUT_ELEMENT(self)->labels, lk_label_at(self->searched, i)))
            lk_results_mark_searched(results, lk_label_at(self->searched, i));
}

static void warn_once(GstLookoutDetector *self, GQuark *warned, GQuark label, const char *what,
                      const char *outcome)
{
    if (*warned != label)
        GST_ELEMENT_WARNING(self, STREAM, FAILED,
                            ("No %s labelled '%s' came from upstream, so %s until one does", what,
                             g_quark_to_string(label), outcome),
                            (NULL));
    *warned = label;
}

/* False if nothing can be said of this frame: upstream did not look, and there is nothing recent.
 */
static gboolean limit_to_regions(GstLookoutDetector *self, const LkFrameResults *results,
                                 LkSearch *search)
{
    const GstLookoutDetectorClass *klass = GET_CLASS(self);
    const GQuark label = g_quark_from_string(self->within);
    const LkSearchState state = lk_results_search_state(results, label);
    if (state == LK_LOST)
        return TRUE;
    const gboolean sideways = results->geometry.orientation & LK_ORIENTATION_TRANSPOSE;
    const guint upstream =
        lk_guide_plan(&self->guide, results->boxes, label,
                      sideways ? klass->within_margin_y : klass->within_margin_x,
                      sideways ? klass->within_margin_x : klass->within_margin_y);
    search->regions = (const LkRect *)self->guide.regions->data;
    search->n_regions = (int)self->guide.regions->len;
    if (upstream || state == LK_SEARCHED) {
        self->seen_within = label;
        return TRUE;
    }
    if (self->seen_within != label)
        warn_once(self, &self->warned_within, label, "box", "nothing is searched");
    /* Other people's detectors leave no trace on a frame in which they find nothing. */
    return search->n_regions || (self->seen_within == label && !results->inherited);
}

static gboolean limit_to_mask(GstLookoutDetector *self, const GstLookoutFrame *frame, LkImage *view,
                              LkSearch *search, GError **error)
{
    const GQuark label = g_quark_from_string(self->gate);
    LkMask *mask = gst_lookout_mask_meta_find(frame->buffer, label);
    if (!mask) {
        warn_once(self, &self->warned_gate, label, "mask of the frame's shape",
                  "the whole frame is searched");
        return TRUE;
    }
    if (lk_mask_is_blind(mask))
        return TRUE;
    search->gate = view;
    return lk_mask_view(mask, self->parent.backend.cuda, view, error);
}

static gboolean search_frame(GstLookoutDetector *self, GstLookoutFrame *frame, const LkImage *image,
                             GError **error)
{
    const GstLookoutDetectorClass *klass = GET_CLASS(self);
    LkSearch search = self->search;
    LkImage mask;
    search.orientation = frame->results->geometry.orientation;
    search.pixel_aspect = frame->results->geometry.pixel_aspect;
    search.min_width = scaled_minimum(self, "min-size-width", search.min_width);
    search.min_height = scaled_minimum(self, "min-size-height", search.min_height);
    if (*self->within && !limit_to_regions(self, frame->results, &search))
        return TRUE;
    g_array_set_size(self->found, 0);
    if ((*self->gate && !limit_to_mask(self, frame, &mask, &search, error)) ||
        !klass->detect(self, image, &search, self->found, error))
        return FALSE;

    keep_confident(self);
    lk_boxes_sort(self->found);
    if (klass->report && !klass->report(self, image, self->found, error))
        return FALSE;
    if (*self->within)
        lk_guide_learn(&self->guide, frame->results->boxes, g_quark_from_string(self->within),
                       frame->time, self->found);
    lk_results_add_boxes(frame->results, self->found);
    mark_searched(self, frame->results);
    return TRUE;
}

static gboolean analyse(GstLookoutAnalyser *analyser, GstLookoutFrame *frame, const LkImage *image,
                        GError **error)
{
    GstLookoutDetector *self = GST_LOOKOUT_DETECTOR(analyser);
    if (self->frames_seen % self->interval == 0 && !search_frame(self, frame, image, error))
        return FALSE;
    self->frames_seen++;
    return TRUE;
}

static gboolean apply_model(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstLookoutDetector *self = GST_LOOKOUT_DETECTOR(element);
    const char *name = g_value_get_string(value);
    if (!name || !*name)
        return lk_fail(error, LK_ERROR_INVALID, "no model is named");
    if (!GET_CLASS(self)->load_model(self, name, error))
        return FALSE;
    GST_LOOKOUT_LOG(self, INFO, "loaded the model %s", name);
    gst_lookout_analyser_close(&self->parent);
    return TRUE;
}

void gst_lookout_detector_class_setup(gpointer klass, const GstLookoutDetectorDefaults *defaults)
{
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_PIXELS, NULL);
    gst_lookout_analyser_class_add_label(klass, defaults->label);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_model, string, "model", "Model",
                                 "A model file, or the name of a built-in model", defaults->model);
    if (defaults->scale_factor)
        GST_LOOKOUT_PROPERTY(klass, FIELD(search.scale_factor), double, "scale-factor",
                             "Scale factor", "How much the window grows from one pass to the next",
                             1.01, 10, defaults->scale_factor);
    GST_LOOKOUT_PROPERTY(klass, FIELD(search.upscale), double, "upscale", "Upscale",
                         "Enlarge the picture this much, to find what is below the window", 1, 8,
                         1);
    GST_LOOKOUT_PROPERTY(klass, FIELD(search.min_width), int, "min-size-width", "Least width",
                         "Least width in pixels; if unset, it is divided by upscale", 0, G_MAXINT,
                         defaults->min_width);
    GST_LOOKOUT_PROPERTY(klass, FIELD(search.min_height), int, "min-size-height", "Least height",
                         "Least height in pixels; if unset, it is divided by upscale", 0, G_MAXINT,
                         defaults->min_height);
    GST_LOOKOUT_PROPERTY(klass, FIELD(search.max_width), int, "max-size-width", "Greatest width",
                         "Greatest width in pixels (0: no limit)", 0, G_MAXINT, 0);
    GST_LOOKOUT_PROPERTY(klass, FIELD(search.max_height), int, "max-size-height", "Greatest height",
                         "Greatest height in pixels (0: no limit)", 0, G_MAXINT, 0);
    GST_LOOKOUT_PROPERTY(klass, FIELD(min_confidence), double, "min-confidence", "Least confidence",
                         "Drop boxes of lower confidence; if unset, a network has its own", 0, 1,
                         0);
    GST_LOOKOUT_PROPERTY(klass, FIELD(interval), uint, "interval", "Interval",
                         "Search every Nth frame", 1, G_MAXINT, 1);
    GST_LOOKOUT_PROPERTY(klass, FIELD(within), string, "within", "Within",
                         "Search only around upstream boxes of this label", "");
    GST_LOOKOUT_PROPERTY(klass, FIELD(gate), string, "gate", "Gate",
                         "Search only windows on the upstream mask of this label", "");
    GST_LOOKOUT_PROPERTY(klass, FIELD(search.gate_coverage), double, "gate-coverage",
                         "Gate coverage", "The share of a window that the gate's mask must cover",
                         0, 1, DEFAULT_GATE_COVERAGE);
}

static void reset(GstLookoutElement *element)
{
    GstLookoutDetector *self = GST_LOOKOUT_DETECTOR(element);
    self->frames_seen = 0;
    lk_guide_forget(&self->guide);
}

static gboolean set_info(GstLookoutElement *element, const GstVideoInfo *before, GError **error)
{
    if (element->info.width != before->width || element->info.height != before->height)
        reset(element);
    return TRUE;
}

static void stop(GstLookoutElement *element)
{
    GstLookoutDetector *self = GST_LOOKOUT_DETECTOR(element);
    reset(element);
    self->seen_within = self->warned_within = self->warned_gate = 0;
    GST_LOOKOUT_ELEMENT_CLASS(gst_lookout_detector_parent_class)->stop(element);
}

static void finalize(GObject *object)
{
    g_array_unref(GST_LOOKOUT_DETECTOR(object)->found);
    g_array_unref(GST_LOOKOUT_DETECTOR(object)->searched);
    lk_guide_clear(&GST_LOOKOUT_DETECTOR(object)->guide);
    G_OBJECT_CLASS(gst_lookout_detector_parent_class)->finalize(object);
}

static void gst_lookout_detector_init(GstLookoutDetector *self)
{
    self->found = lk_boxes_new();
    self->searched = lk_labels_new();
    lk_guide_init(&self->guide);
}

static void gst_lookout_detector_class_init(GstLookoutDetectorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->set_info = set_info;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->reset = reset;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->stop = stop;
    klass->parent.analyse = analyse;
}
