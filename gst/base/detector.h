/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The base of detectors. It has their common properties, and turns `within`, `gate`
 * and the size limits into an LkSearch. */
#pragma once

#include "base/analyser.h"
#include "image/search.h"
#include "results/guide.h"

G_BEGIN_DECLS

typedef struct {
    GstLookoutAnalyser parent;
    double min_confidence; /* boxes below it are dropped, so a core may leave them out */

    /*< private >*/
    LkSearch search;
    guint interval;
    const char *within, *gate;
    guint64 frames_seen;
    GArray *found;
    GArray *searched; /* labels */
    LkGuide guide;
    GQuark seen_within;                /* a label that has been seen to come from upstream */
    GQuark warned_within, warned_gate; /* labels that were warned of */
} GstLookoutDetector;

typedef struct {
    GstLookoutAnalyserClass parent;

    /* `within` searches a box grown on each side by these shares of its width and height. */
    double within_margin_x, within_margin_y;

    /* @name is a path or the name of a built-in model. A failure leaves the old model in place.
     * After a success the core is closed, and opened again for the next frame. */
    gboolean (*load_model)(GstLookoutDetector *self, const char *name, GError **error);
    /* Appends an LkBox with a rectangle and a confidence for each thing found. */
    gboolean (*detect)(GstLookoutDetector *self, const LkImage *image, const LkSearch *search,
                       GArray *boxes, GError **error);
    /* Optional, for a model with classes of its own: appends the labels that it looks for. Its
     * boxes then keep their labels, unless `label` is set, and `labels` chooses among them. */
    void (*list_labels)(GstLookoutDetector *self, GArray *labels);
    /* Optional: told of the @boxes, in order, that are about to join the frame's results. */
    gboolean (*report)(GstLookoutDetector *self, const LkImage *image, const GArray *boxes,
                       GError **error);
} GstLookoutDetectorClass;

typedef struct {
    const char *label, *model;
    double scale_factor; /* 0: there is no pyramid, and no such property */
    int min_width, min_height;
} GstLookoutDetectorDefaults;

#define GST_TYPE_LOOKOUT_DETECTOR (gst_lookout_detector_get_type())
#define GST_LOOKOUT_DETECTOR(object) ((GstLookoutDetector *)(object))
#define GST_LOOKOUT_DETECTOR_CLASS(klass) ((GstLookoutDetectorClass *)(klass))
GType gst_lookout_detector_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GstLookoutDetector, gst_object_unref)

/* Adds the pads and the common properties; every subclass calls it. */
void gst_lookout_detector_class_setup(gpointer klass, const GstLookoutDetectorDefaults *defaults);

G_END_DECLS
