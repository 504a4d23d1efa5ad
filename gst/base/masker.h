/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The base of analysers that make a mask. It attaches the mask and has the `output` property. */
#pragma once

#include "base/analyser.h"
#include "mask/mask.h"

G_BEGIN_DECLS

typedef enum {
    GST_LOOKOUT_OUTPUT_VIDEO,
    GST_LOOKOUT_OUTPUT_MASK,
    GST_LOOKOUT_OUTPUT_MASKED,
} GstLookoutOutput;

typedef struct {
    GstLookoutAnalyser parent;

    /*< private >*/
    GstLookoutOutput output;
    gboolean src_is_gray, src_is_sink; /* what the negotiated caps can carry */
    LkMask *mask;                      /* of the frame being processed */
} GstLookoutMasker;

/* Subclasses also set the analyser's open() and close(), but not its analyse(). */
typedef struct {
    GstLookoutAnalyserClass parent;

    /* Returns the mask of @image. One that gives boxes adds them to frame->results and marks its
     * label as analysed. A failure leaves the results as it was. */
    LkMask *(*segment)(GstLookoutMasker *self, GstLookoutFrame *frame, const LkImage *image,
                       GError **error);
} GstLookoutMaskerClass;

#define GST_TYPE_LOOKOUT_MASKER (gst_lookout_masker_get_type())
#define GST_LOOKOUT_MASKER(object) ((GstLookoutMasker *)(object))
#define GST_LOOKOUT_MASKER_CLASS(klass) ((GstLookoutMaskerClass *)(klass))
GType gst_lookout_masker_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GstLookoutMasker, gst_object_unref)

/* Adds the pads, `label` and `output`; every subclass calls it. */
void gst_lookout_masker_class_setup(gpointer klass, GstLookoutNeeds needs,
                                    const char *default_label);

G_END_DECLS
