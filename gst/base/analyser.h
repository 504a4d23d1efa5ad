/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The base of elements that look at pixels and never change them. It chooses the backend, maps the
 * frame for reading, and has `backend`, `active-backend`, `cuda-device-id`, `n-threads`, `label`.
 */
#pragma once

#include "base/element.h"
#include "core/backend.h"
#include "image/gray.h"
#include "image/narrow.h"

G_BEGIN_DECLS

typedef enum {
    GST_LOOKOUT_BACKEND_AUTO,
    GST_LOOKOUT_BACKEND_CPU,
    GST_LOOKOUT_BACKEND_CUDA,
} GstLookoutBackendChoice;

typedef struct {
    GstLookoutElement parent;
    LkBackend backend; /* settled before open() */
    GQuark label;

    /*< private >*/
    GstLookoutBackendChoice choice;
    int device_id;
    LkCuda *own_cuda; /* for frames in system memory */
    GPtrArray *uploads;
    LkImageStorage narrowed; /* the 8-bit copy of a deep or HDR frame */
    gboolean cuda_failed, is_open;
} GstLookoutAnalyser;

typedef struct {
    GstLookoutElementClass parent;

    /* `auto` takes the GPU for frames in system memory that have at least this many pixels. */
    int cuda_min_pixels;

    /* Makes and frees the core, on self->backend. They run again when the backend changes. */
    gboolean (*open)(GstLookoutAnalyser *self, GError **error);
    void (*close)(GstLookoutAnalyser *self);
    /* Adds to frame->results, and marks the label as analysed if it searched. A failure leaves the
     * results as they were: `auto` then tries the same frame on the CPU. */
    gboolean (*analyse)(GstLookoutAnalyser *self, GstLookoutFrame *frame, const LkImage *image,
                        GError **error);
} GstLookoutAnalyserClass;

#define GST_TYPE_LOOKOUT_ANALYSER (gst_lookout_analyser_get_type())
#define GST_LOOKOUT_ANALYSER(object) ((GstLookoutAnalyser *)(object))
#define GST_LOOKOUT_ANALYSER_CLASS(klass) ((GstLookoutAnalyserClass *)(klass))
GType gst_lookout_analyser_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GstLookoutAnalyser, gst_object_unref)

/* Adds the `label` property; every subclass calls it. Only with an empty default may it be empty,
 * and self->label is then 0. */
void gst_lookout_analyser_class_add_label(gpointer klass, const char *default_label);

/* Closes the core, so that the next frame opens it afresh. */
void gst_lookout_analyser_close(GstLookoutAnalyser *self);

G_END_DECLS
