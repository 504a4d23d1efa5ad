/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/timeline.h"

/* The least step that every container can store. */
#define MIN_STEP ((GstClockTimeDiff)GST_MSECOND)
#define ROUNDING ((GstClockTimeDiff)GST_USECOND)

static GstPadProbeReturn replace_event(GstPadProbeInfo *info, GstEvent *event)
{
    gst_event_unref(info->data);
    info->data = event;
    return GST_PAD_PROBE_OK;
}

static GstPadProbeReturn take_segment(Timeline *timeline, GstPadProbeInfo *info)
{
    gst_event_copy_segment(info->data, &timeline->segment);
    if (timeline->n_segments++)
        return GST_PAD_PROBE_DROP;
    GstSegment plain;
    gst_segment_init(&plain, GST_FORMAT_TIME);
    return replace_event(info, gst_event_new_segment(&plain));
}

GstPadProbeReturn timeline_strip_tags(GstPad *pad, GstPadProbeInfo *info, void *unused)
{
    if (GST_EVENT_TYPE(info->data) == GST_EVENT_TOC)
        return GST_PAD_PROBE_DROP;
    if (GST_EVENT_TYPE(info->data) != GST_EVENT_TAG)
        return GST_PAD_PROBE_OK;
    GstTagList *tags;
    const char *language;
    gst_event_parse_tag(info->data, &tags);
    if (!gst_tag_list_peek_string_index(tags, GST_TAG_LANGUAGE_CODE, 0, &language))
        return GST_PAD_PROBE_DROP;
    return replace_event(
        info, gst_event_new_tag(gst_tag_list_new(GST_TAG_LANGUAGE_CODE, language, NULL)));
}

GstPadProbeReturn timeline_take_event(Timeline *timeline, GstPadProbeInfo *info)
{
    switch (GST_EVENT_TYPE(info->data)) {
    case GST_EVENT_SEGMENT:
        return take_segment(timeline, info);
    case GST_EVENT_GAP:
        return GST_PAD_PROBE_DROP;
    default:
        return timeline_strip_tags(NULL, info, NULL);
    }
}

GstClockTimeDiff timeline_time_of(const Timeline *timeline, GstClockTime pts)
{
    if (timeline->segment.format != GST_FORMAT_TIME)
        return GST_CLOCK_STIME_NONE;
    guint64 time;
    const int sign =
        gst_segment_to_running_time_full(&timeline->segment, GST_FORMAT_TIME, pts, &time);
    return sign ? sign * (GstClockTimeDiff)time : GST_CLOCK_STIME_NONE;
}

GstClockTimeDiff timeline_end(const Timeline *timeline)
{
    return timeline_time_of(timeline, timeline->segment.stop);
}

/* A frame whose stamp does not move on gets the usual step, and so runs ahead of the stamps. That
 * lead is given back at the next gap, since decoders that repeat a stamp tend to skip the next. */
GstClockTime frame_clock_next(FrameClock *clock, GstClockTimeDiff stamp, GstClockTimeDiff usual)
{
    const bool stamped = GST_CLOCK_STIME_IS_VALID(stamp);
    if (!clock->n_frames++)
        clock->time = stamped ? MAX(stamp, 0) : 0;
    else if (!stamped || stamp < clock->stamp + ROUNDING)
        clock->time += usual;
    else
        clock->time = MAX(stamp, clock->time + MIN(MAX(stamp - clock->stamp, MIN_STEP), usual));
    clock->stamp = stamped ? stamp : clock->stamp;
    return clock->time;
}
