/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Boxes as GstAnalyticsRelationMeta (GStreamer 1.24 and later), for views.h. A build without it
 * reads none and writes none. Not thread safe. */
#pragma once

#include <gst/gst.h>

#include "results/box.h"

G_BEGIN_DECLS

/* An object detection that was on the buffer. */
typedef struct {
    LkBox box;    /* not clipped; its id is that of the box it stands for, or 0 */
    guint entry;  /* its id in the relation meta */
    guint parent; /* 1 + the index of the detection that it is part of, or 0 */
} GstLookoutDetection;

typedef struct {
    GArray *detections; /* GstLookoutDetection */

    /*< private >*/
    GHashTable *first_seen; /* by track, for those of the last frame written */
} GstLookoutAnalytics;

static inline GstLookoutDetection *gst_lookout_detection_at(const GstLookoutAnalytics *analytics,
                                                            guint index)
{
    return &g_array_index(analytics->detections, GstLookoutDetection, index);
}

/* Appends the buffer's detections, with ids of 0. */
void gst_lookout_analytics_read(GstLookoutAnalytics *analytics, GstBuffer *buffer);

/* Makes the buffer that was read, which is writable, hold one detection for each of @boxes. Those
 * that stand for none go, with what belongs to them alone; every other entry stays. */
void gst_lookout_analytics_write(GstLookoutAnalytics *analytics, GstBuffer *buffer,
                                 const GArray *boxes, GstClockTime running_time);

G_END_DECLS
