/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A sink pad that keeps the results of the frames that reach it, and drops their pixels. */
#pragma once

#include "base/junction.h"
#include "base/timeline.h"
#include "meta/views.h"

G_BEGIN_DECLS

#define GST_TYPE_LOOKOUT_BRANCH_PAD (gst_lookout_branch_pad_get_type())
G_DECLARE_FINAL_TYPE(GstLookoutBranchPad, gst_lookout_branch_pad, GST, LOOKOUT_BRANCH_PAD, GstPad)

struct _GstLookoutBranchPad {
    GstPad parent;

    /* Under the junction's lock. */
    LkMergeQueue *queue;
    gboolean flushing, ended;
    gboolean stalled; /* it was waited for in vain, and has sent nothing since */
    gboolean flushed; /* a flush has come since this was cleared */

    GstLookoutJunction *junction;

    /*< private >*/
    GstVideoInfo info;
    GstSegment segment;
    GstLookoutTimeline timeline;
    GstLookoutViews views;
    LkFrameResults *results;
    gboolean warned;
};

/* @junction belongs to the element that the pad is added to. */
GstLookoutBranchPad *gst_lookout_branch_pad_new(GstPadTemplate *template, const char *name,
                                                GstLookoutJunction *junction);

/* Leaves @info alone if the caps of @event have no usable size. */
gboolean gst_lookout_read_caps(GstEvent *event, GstVideoInfo *info);
/* Reads the results of @buffer, which has come through @sink and is the latest of @timeline. */
void gst_lookout_read_frame(GstPad *sink, const GstLookoutTimeline *timeline,
                            const GstVideoInfo *info, GstBuffer *buffer, GstLookoutViews *views,
                            LkFrameResults *results);

G_END_DECLS
