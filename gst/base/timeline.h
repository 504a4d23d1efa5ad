/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Follows the segments, tags and timestamps of a sink pad, and says where each frame lies in time
 * and which way up it is. For the streaming thread. */
#pragma once

#include <gst/video/video.h>

#include "results/clock.h"
#include "results/events.h"
#include "results/geometry.h"

G_BEGIN_DECLS

/* The fields are those of the latest frame. */
typedef struct {
    LkClock clock;
    double position; /* seconds, as a player shows them */
    GstClockTime pts, duration, stream_time, running_time;
    LkOrientation tagged;   /* what the image-orientation tag asks for */
    gboolean was_tagged;    /* a tag of this stream or an earlier one has asked for a turn */
    double running_seconds; /* below 0 before the segment; NAN without a timestamp */
    double rate;            /* of its segment */
    GstPad *sink;           /* borrowed; set it after init */

    /*< private >*/
    GstClockTime lead_in;    /* stream time that comes before position 0 */
    gboolean has_stream_tag; /* which a tag for the whole file does not override */
    GstSegment segment;
    double offset; /* makes timestamps run on from one segment to the next */
    gboolean new_segment, new_stream, gap, is_running;
    gint64 recorded;   /* the date of the stream's start, or 0 */
    gint64 frame_date; /* from the frame's own metadata, or 0 */
    int live;          /* -1 until upstream has been asked */
} GstLookoutTimeline;

void gst_lookout_timeline_init(GstLookoutTimeline *timeline);
void gst_lookout_timeline_set_info(GstLookoutTimeline *timeline, const GstVideoInfo *info);

/* These two return TRUE where what comes next does not follow what came before: a seek, or another
 * stream that is no gapless join. */
gboolean gst_lookout_timeline_take_event(GstLookoutTimeline *timeline, GstEvent *event);
gboolean gst_lookout_timeline_is_break(const GstLookoutTimeline *timeline, GstBuffer *buffer);

/* Moves on to @buffer. */
void gst_lookout_timeline_advance(GstLookoutTimeline *timeline, GstBuffer *buffer);

/* The latest frame's position and date. The date is that of a `timestamp/x-unix` reference
 * timestamp; else the present, if what feeds @sink is live; else from the recording date. */
LkMoment gst_lookout_timeline_moment(GstLookoutTimeline *timeline, GstPad *sink);

/* The geometry of frames with this @info that reach @sink now. */
LkGeometry gst_lookout_timeline_geometry(const GstLookoutTimeline *timeline, GstPad *sink,
                                         const GstVideoInfo *info);

/* AUTO and CUSTOM count as upright. */
LkOrientation gst_lookout_orientation_from_method(GstVideoOrientationMethod method);

G_END_DECLS
