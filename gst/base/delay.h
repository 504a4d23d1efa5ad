/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The base of elements that hold frames back, so as to treat each in the light of later ones.
 * process() sees a frame as it arrives, and release() as it leaves. All that is held leaves before
 * new caps, a new segment or orientation, a gap, the end of the stream and reset(). A flush drops
 * it. */
#pragma once

#include "base/element.h"

G_BEGIN_DECLS

typedef struct {
    GstLookoutElement parent;
    double look_ahead; /* seconds */

    /*< private >*/
    GQueue held;
} GstLookoutDelay;

typedef struct {
    GstLookoutElementClass parent;

    /* Called for each frame in turn, with the writable buffer in frame.buffer; the rest of frame is
     * the newest one's. An error ends the stream. */
    gboolean (*release)(GstLookoutElement *self, GError **error);
    /* Nothing is held, and the next frame will not follow the last. Use it for reset(). */
    void (*restart)(GstLookoutElement *self);
} GstLookoutDelayClass;

#define GST_TYPE_LOOKOUT_DELAY (gst_lookout_delay_get_type())
#define GST_LOOKOUT_DELAY(object) ((GstLookoutDelay *)(object))
#define GST_LOOKOUT_DELAY_CLASS(klass) ((GstLookoutDelayClass *)(klass))
GType gst_lookout_delay_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GstLookoutDelay, gst_object_unref)

/* Adds the `look-ahead` property. */
void gst_lookout_class_add_look_ahead(gpointer klass, const char *blurb);

G_END_DECLS
