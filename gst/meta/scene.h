/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The boxes on a buffer, as plain structs. This module alone knows that they ride as ROI meta, as
 * analytics metadata and as LookoutMeta; docs/metadata.md has the public layout. Not thread safe.
 */
#pragma once

#include <gst/video/video.h>

#include "meta/analytics.h"

G_BEGIN_DECLS

#define GST_LOOKOUT_META_VERSION 1

typedef struct {
    GstBuffer *buffer;
    int width, height;
    GstClockTime running_time; /* for the caller to set, before writing */
    GArray *boxes;             /* LkBox, inside the frame, each with an id; edit them freely */
    GArray *analysed;          /* GQuark: the labels that were searched for in this frame */
    GArray *lost;              /* GQuark: labels whose boxes were dropped or misplaced on the way */
    const char *why_lost;      /* for users; set whenever @lost is not empty */
    gboolean has_meta;         /* the frame has been through one of our elements */
    gboolean tracked;          /* ... and through a tracker */

    /*< private >*/
    double aspect;
    unsigned last_id;
    GArray *noted;
    GHashTable *noted_by_id, *roi_by_id;
    GstLookoutAnalytics analytics;
    guint next_detection;
} GstLookoutScene;

void gst_lookout_scene_register(void);

void gst_lookout_scene_init(GstLookoutScene *scene);
void gst_lookout_scene_clear(GstLookoutScene *scene);

/* Reads the boxes of any detector. Does not change @buffer, and does not keep it alive. */
void gst_lookout_scene_read(GstLookoutScene *scene, GstBuffer *buffer, const GstVideoInfo *info);

/* Makes the buffer, which is writable, say what @scene does. What other people put on a box that
 * stays is kept. */
void gst_lookout_scene_write(GstLookoutScene *scene);

/* Clips @boxes to the frame, sorts them, gives them ids and appends those that are not empty. */
void gst_lookout_scene_add(GstLookoutScene *scene, GArray *boxes);
void gst_lookout_scene_mark_analysed(GstLookoutScene *scene, GQuark label);
/* @why is static. */
void gst_lookout_scene_mark_lost(GstLookoutScene *scene, GQuark label, const char *why);

/* LookoutMeta itself, for the fields that are not above, such as counts and events. The first
 * returns NULL where there is none; the second adds it to the buffer, which is writable. */
const GstStructure *gst_lookout_scene_get_fields(const GstLookoutScene *scene);
GstStructure *gst_lookout_scene_edit_fields(GstLookoutScene *scene);

/* Whether @labels, an array of GQuark, holds @label. */
gboolean gst_lookout_labels_contain(const GArray *labels, GQuark label);
/* Appends @label unless it is there. */
void gst_lookout_labels_add(GArray *labels, GQuark label);

/* Takes the motion and the blob of @box to a frame whose sides are @x and @y times as long. */
void gst_lookout_box_scale_measures(LkBox *box, double x, double y);

G_END_DECLS
