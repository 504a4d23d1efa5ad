/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The base of every element: an in-place transform that reads a frame's boxes, calls process()
 * and writes them back. It also keeps the properties (see properties.h), the stream's time and
 * the bus messages. Virtual functions run on the streaming thread, or while that is stopped. */
#pragma once

#include <gst/base/gstbasetransform.h>

#include "base/pixels.h"
#include "base/properties.h"
#include "core/error.h"
#include "meta/scene.h"

G_BEGIN_DECLS

GST_DEBUG_CATEGORY_EXTERN(gst_lookout_debug);
#define GST_CAT_DEFAULT gst_lookout_debug

typedef struct {
    GstBuffer *buffer;
    guint64 number; /* counts the buffers received, through seeks too */
    double time;    /* seconds; always rises: by timestamps, else by the frame rate */
    GstLookoutScene scene;
} GstLookoutFrame;

typedef enum {
    GST_LOOKOUT_NEEDS_BOXES,  /* any raw video, in any memory */
    GST_LOOKOUT_NEEDS_PIXELS, /* a format that can be mapped */
    GST_LOOKOUT_NEEDS_COLOR,  /* the same, but for GRAY8 */
} GstLookoutNeeds;

struct GstLookoutElement {
    GstBaseTransform parent;
    GstVideoInfo info;      /* of the sink pad */
    gboolean system_memory; /* the caps have no other memory feature */
    GstLookoutFrame frame;  /* the one being processed */

    /*< private >*/
    GstLookoutValues values;
    GArray *labels;
    GstSegment segment;
    GstClockTime pts, duration;
    double guessed;      /* seconds added to frame.time since timestamps last moved on */
    LkCuda *memory_cuda; /* in the context of the CUDAMemory that arrives */
};

struct GstLookoutElementClass {
    GstBaseTransformClass parent;
    gboolean edits_scene; /* write the scene back after process() */

    /* The only one required. An error ends the stream. */
    gboolean (*process)(GstLookoutElement *self, GstLookoutFrame *frame, GError **error);
    /* New caps are in self->info; @before has a width of 0 the first time. */
    gboolean (*set_info)(GstLookoutElement *self, const GstVideoInfo *before, GError **error);
    /* The next frame does not follow the last: a seek, or another stream. */
    void (*reset)(GstLookoutElement *self);
    /* The stream has ended; messages posted now come before EOS. */
    void (*finish)(GstLookoutElement *self);
    /* Frees what the stream needed. Properties are applied afresh at the next start. */
    void (*stop)(GstLookoutElement *self);

    /*< private >*/
    GstLookoutPropertyTable properties;
};

#define GST_TYPE_LOOKOUT_ELEMENT (gst_lookout_element_get_type())
#define GST_LOOKOUT_ELEMENT(object) ((GstLookoutElement *)(object))
#define GST_LOOKOUT_ELEMENT_CLASS(klass) ((GstLookoutElementClass *)(klass))
#define GST_LOOKOUT_ELEMENT_GET_CLASS(object) GST_LOOKOUT_ELEMENT_CLASS(G_OBJECT_GET_CLASS(object))
GType gst_lookout_element_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GstLookoutElement, gst_object_unref)

#define GST_LOOKOUT_AUTHOR "The gst-lookout authors"

GstCaps *gst_lookout_caps_new(GstLookoutNeeds needs);
/* Adds the two pad templates. @src is taken; NULL makes it the same as the sink's. */
void gst_lookout_class_add_pads(gpointer klass, GstLookoutNeeds needs, GstCaps *src);

/* Adds the `labels` property, which gst_lookout_element_wants() then follows. */
void gst_lookout_class_add_labels(gpointer klass, const char *blurb);
gboolean gst_lookout_element_wants(const GstLookoutElement *self, GQuark label);
/* Makes @wanted hold those of @boxes, in their order. The two may be the same array. */
void gst_lookout_element_select(const GstLookoutElement *self, const GArray *boxes, GArray *wanted);

/* What transform_ip does, for subclasses that make another buffer and so override transform. */
GstFlowReturn gst_lookout_element_process(GstLookoutElement *self, GstBuffer *buffer);

/* Maps the frame being processed. CUDAMemory gives a device image: queue work on pixels->cuda and
 * wait for it before unmapping. */
gboolean gst_lookout_element_map(GstLookoutElement *self, GstLookoutPixels *pixels,
                                 GstMapFlags flags, GError **error);

/* Takes @structure, adds the times of the latest frame and posts it as an element message. */
void gst_lookout_element_post(GstLookoutElement *self, GstStructure *structure);

/* Posts @error, with @context before its text, as an error or as a warning. */
void gst_lookout_element_report(GstLookoutElement *self, GstMessageType type, const char *context,
                                const GError *error);

G_END_DECLS
