/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Puts the buffers of a stream on one plain timeline, on which encoders and muxers have nothing to
 * clip, and takes out the events that carry tags. */
#pragma once

#include <gst/gst.h>

#include "core/common.h"

typedef struct {
    GstSegment segment; /* the latest that came */
    unsigned n_segments;
} Timeline;

/* A probe of events that passes no tag but the language, and no chapters. */
GstPadProbeReturn timeline_strip_tags(GstPad *pad, GstPadProbeInfo *info, void *unused);
/* The same, and passes one segment, which starts at 0. */
GstPadProbeReturn timeline_take_event(Timeline *timeline, GstPadProbeInfo *info);

/* The running time of @pts: negative before the segment, and GST_CLOCK_STIME_NONE without one. */
GstClockTimeDiff timeline_time_of(const Timeline *timeline, GstClockTime pts);
/* Where the segment ends, or GST_CLOCK_STIME_NONE. */
GstClockTimeDiff timeline_end(const Timeline *timeline);

/* Gives frames times that rise, whatever their stamps. Zero-initialise it. */
typedef struct {
    unsigned n_frames;
    GstClockTimeDiff stamp, time; /* of the last frame: as it came, and as it was made */
} FrameClock;

/* @usual is the time that a frame usually lasts. */
GstClockTime frame_clock_next(FrameClock *clock, GstClockTimeDiff stamp, GstClockTimeDiff usual);
