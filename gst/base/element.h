/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The base of every element: an in-place transform that reads a frame's results, calls process()
 * and writes them back. It also keeps the properties (see properties.h), the stream's time and the
 * bus messages. Virtual functions run on the streaming thread, or while that is stopped. */
#pragma once

#include <gst/base/gstbasetransform.h>

#include "base/debug.h"
#include "base/pixels.h"
#include "base/properties.h"
#include "base/timeline.h"
#include "base/upstream.h"
#include "base/watch.h"
#include "core/error.h"
#include "meta/views.h"

G_BEGIN_DECLS

/* Logs in the category of the element @self, which has its name. @level is INFO, DEBUG or LOG. */
#define GST_LOOKOUT_LOG(self, level, ...)                                                          \
    GST_CAT_##level##_OBJECT(GST_LOOKOUT_ELEMENT(self)->debug, self, __VA_ARGS__)

typedef struct {
    GstBuffer *buffer;
    guint64 number; /* counts the buffers received, through seeks too */
    double time;    /* seconds, for measuring how much has passed; always rises */
    LkFrameResults *results;
    gboolean masks_are_stale; /* the picture has moved under the masks on the buffer */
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
    GstLookoutTimeline timeline;
    GArray *labels; /* the `labels` property */
    GstDebugCategory *debug;

    /*< private >*/
    GstLookoutValues values;
    GstLookoutViews views;
    GstLookoutWatch *watch;
    const char *why_moved; /* the latest element that was seen to move the picture */
    double moved_at;
    LkCuda *memory_cuda; /* in the context of the CUDAMemory that arrives */
};

struct GstLookoutElementClass {
    GstBaseTransformClass parent;
    gboolean writes_results;   /* write the results back after process() */
    gboolean ends_frames;      /* frames go no further, so nobody downstream reads their metadata */
    gboolean watches_upstream; /* also doubt other people's boxes, at the cost of pad probes */

    /* The only one required. An error ends the stream. */
    gboolean (*process)(GstLookoutElement *self, GstLookoutFrame *frame, GError **error);
    /* New caps are in self->info; @before has a width of 0 the first time. */
    gboolean (*set_info)(GstLookoutElement *self, const GstVideoInfo *before, GError **error);
    /* The next frame does not follow the last: a seek, or another stream after a gap. */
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

/* Adds the `labels` property. */
void gst_lookout_class_add_labels(gpointer klass, const char *blurb);

/* Whether @element is one of ours that writes results, and so leaves pixels alone. */
gboolean gst_lookout_element_writes_results(GstElement *element);

/* The position and the date of the latest frame. */
LkMoment gst_lookout_element_moment(GstLookoutElement *self);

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
