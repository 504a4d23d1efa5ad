/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A frame's results on its buffer. They are stored once (store.h), and shown to other people in
 * three views: ROI meta, analytics metadata and LookoutMeta. This module alone writes the views,
 * and reads back what other elements have added, moved or removed there. Not thread safe. */
#pragma once

#include <gst/video/video.h>

#include "meta/analytics.h"
#include "results/frame.h"

G_BEGIN_DECLS

/* What links the results that were read last to the metadata of their buffer. */
typedef struct {
    /* The picture is no longer where it was when the results were stored, or may not be. */
    gboolean picture_moved;

    /*< private >*/
    gboolean present; /* the buffer has a view already */
    GArray *stored;   /* LkBox, as the last lookout element left them */
    GHashTable *stored_by_id, *roi_by_id;
    GstLookoutAnalytics analytics;
    guint next_detection;
} GstLookoutViews;

void gst_lookout_views_init(GstLookoutViews *views);
void gst_lookout_views_clear(GstLookoutViews *views);

/* Fills @results with those of any detector, for a frame of this @geometry. @why_moved is NULL, or
 * an interned reason to think that an element has moved the picture since they were stored. Does
 * not change @buffer, and does not keep it alive. */
void gst_lookout_views_read(GstLookoutViews *views, GstBuffer *buffer, const LkGeometry *geometry,
                            const char *why_moved, LkFrameResults *results);

/* Adds the labels of the boxes in the views of @buffer to @labels. Returns whether it has any. */
gboolean gst_lookout_views_list_labels(GstBuffer *buffer, GArray *labels);

typedef struct {
    gconstpointer element; /* that writes */
    GstClockTime running_time;
    gboolean unobserved; /* the frame goes straight to another writer, so it needs no views yet */
} GstLookoutWriter;

/* Makes @buffer, which was read last and is writable, say what @results does. What other people
 * put on a box that stays is kept. */
void gst_lookout_views_write(GstLookoutViews *views, GstBuffer *buffer,
                             const LkFrameResults *results, const GstLookoutWriter *writer);

G_END_DECLS
