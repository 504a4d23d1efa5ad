/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where the threads of boxmerge's branches meet that of its video. Thread safe. */
#pragma once

#include <gst/gst.h>

#include "track/merge.h"

G_BEGIN_DECLS

/* A branch behind a tee may need later frames before it gives a result, so video that is not live
 * is held for these seconds before its thread is blocked. */
#define GST_LOOKOUT_READ_AHEAD 1.0

typedef struct {
    GstPad *video; /* the pad whose picture the results are for */

    GMutex lock; /* for the rest, and for the state of the branch pads */
    GCond changed;
    GPtrArray *branches; /* GstLookoutBranchPad */
    double max_delay, max_age;
    double video_time; /* of the latest frame; it stands in for a missing timestamp */
    gboolean flushing, video_ended, seeking;
} GstLookoutJunction;

#define GST_LOOKOUT_JUNCTION_LOCKED(junction)                                                      \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(junction)->lock)

void gst_lookout_junction_init(GstLookoutJunction *junction);
void gst_lookout_junction_clear(GstLookoutJunction *junction);
void gst_lookout_junction_add(GstLookoutJunction *junction, GstPad *branch);
void gst_lookout_junction_remove(GstLookoutJunction *junction, GstPad *branch);

/* Either way the video has not ended. */
void gst_lookout_junction_set_flushing(GstLookoutJunction *junction, gboolean flushing);
void gst_lookout_junction_set_video_time(GstLookoutJunction *junction, double time);

/* Adds the branches' results for @frame to @results, or returns FALSE if the frame, which has been
 * @held for so many seconds of video, should be held longer. INFINITY ends that. It may block. */
gboolean gst_lookout_junction_merge(GstLookoutJunction *junction, LkMergeFrame frame, double held,
                                    gboolean live, LkFrameResults *results);
/* The video has ended. It waits for branches that end with it, since a counter in one logs its last
 * totals then. */
void gst_lookout_junction_finish(GstLookoutJunction *junction, gboolean live);

/* Sends @seek, which it takes, up the video and the branches of @element. */
gboolean gst_lookout_junction_seek(GstLookoutJunction *junction, GstElement *element,
                                   GstEvent *seek);

G_END_DECLS
