/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/timeline.h"

#include <math.h>

#include "base/upstream.h"

/* Files are joined without a gap if no more than this lies between them, as when the sound of one
 * runs on after its last picture. */
#define MAX_JOIN_SECONDS 1.0

/* An MPEG stream starts its clock up to this long before its first picture. */
#define MAX_LEAD_IN (3 * GST_SECOND)

static GstStaticCaps unix_time = GST_STATIC_CAPS("timestamp/x-unix");

void gst_lookout_timeline_init(GstLookoutTimeline *timeline)
{
    *timeline = (GstLookoutTimeline){.pts = GST_CLOCK_TIME_NONE,
                                     .duration = GST_CLOCK_TIME_NONE,
                                     .stream_time = GST_CLOCK_TIME_NONE,
                                     .running_time = GST_CLOCK_TIME_NONE,
                                     .live = -1};
    lk_clock_init(&timeline->clock);
    gst_segment_init(&timeline->segment, GST_FORMAT_UNDEFINED);
}

void gst_lookout_timeline_set_info(GstLookoutTimeline *timeline, const GstVideoInfo *info)
{
    lk_clock_set_interval(&timeline->clock,
                          info->fps_n > 0 ? (double)info->fps_d / info->fps_n : 0);
}

LkOrientation gst_lookout_orientation_from_method(GstVideoOrientationMethod method)
{
    static const LkOrientation orientations[] = {
        [GST_VIDEO_ORIENTATION_90R] = LK_ORIENTATION_ROTATE_90,
        [GST_VIDEO_ORIENTATION_180] = LK_ORIENTATION_ROTATE_180,
        [GST_VIDEO_ORIENTATION_90L] = LK_ORIENTATION_ROTATE_270,
        [GST_VIDEO_ORIENTATION_HORIZ] = LK_ORIENTATION_FLIP_X,
        [GST_VIDEO_ORIENTATION_VERT] = LK_ORIENTATION_FLIP_Y,
        [GST_VIDEO_ORIENTATION_UL_LR] = LK_ORIENTATION_TRANSPOSE,
        [GST_VIDEO_ORIENTATION_UR_LL] = LK_ORIENTATION_TRANSPOSE | LK_ORIENTATION_ROTATE_180,
    };
    return (gsize)method < G_N_ELEMENTS(orientations) ? orientations[method]
                                                      : LK_ORIENTATION_UPRIGHT;
}

/* Muxers that were given no date write their epoch, 1904 or 1970. */
static gint64 read_date(const GstTagList *tags)
{
    g_autoptr(GstDateTime) tag = NULL;
    if (!gst_tag_list_get_date_time(tags, GST_TAG_DATE_TIME, &tag) ||
        !gst_date_time_has_second(tag))
        return 0;
    g_autoptr(GDateTime) date = gst_date_time_to_g_date_time(tag);
    if (!date || g_date_time_to_unix(date) <= 0)
        return 0;
    return g_date_time_to_unix(date) * G_USEC_PER_SEC + g_date_time_get_microsecond(date);
}

/* Tags come in several lists, so one without these says nothing of them. */
static void take_tags(GstLookoutTimeline *timeline, GstEvent *event)
{
    GstTagList *tags;
    GstVideoOrientationMethod method;
    gst_event_parse_tag(event, &tags);
    const gboolean is_own = gst_tag_list_get_scope(tags) == GST_TAG_SCOPE_STREAM;
    if (gst_video_orientation_from_tag(tags, &method) && (is_own || !timeline->has_stream_tag)) {
        timeline->tagged = gst_lookout_orientation_from_method(method);
        timeline->was_tagged |= timeline->tagged != LK_ORIENTATION_UPRIGHT;
        timeline->has_stream_tag |= is_own;
    }
    const gint64 date = read_date(tags);
    timeline->recorded = date ? date : timeline->recorded;
}

/* Demuxers also send segments that only move the end of the one before. */
static void take_segment(GstLookoutTimeline *timeline, GstEvent *event)
{
    const GstSegment *segment, *before = &timeline->segment;
    gst_event_parse_segment(event, &segment);
    timeline->new_segment |= segment->start != before->start || segment->base != before->base ||
                             segment->time != before->time || segment->rate != before->rate;
    timeline->segment = *segment;
}

gboolean gst_lookout_timeline_take_event(GstLookoutTimeline *timeline, GstEvent *event)
{
    switch (GST_EVENT_TYPE(event)) {
    case GST_EVENT_STREAM_START:
        timeline->new_stream = TRUE;
        timeline->tagged = LK_ORIENTATION_UPRIGHT;
        timeline->has_stream_tag = FALSE;
        timeline->recorded = 0;
        timeline->live = -1;
        break;
    case GST_EVENT_TAG:
        take_tags(timeline, event);
        break;
    case GST_EVENT_SEGMENT:
        take_segment(timeline, event);
        break;
    case GST_EVENT_GAP:
        timeline->gap = TRUE;
        break;
    case GST_EVENT_FLUSH_STOP:
        if (!timeline->is_running)
            break;
        timeline->is_running = FALSE;
        return TRUE;
    default:
        break;
    }
    return FALSE;
}

static GstClockTime to_running_time(const GstSegment *segment, GstClockTime pts)
{
    return segment->format == GST_FORMAT_TIME
               ? gst_segment_to_running_time(segment, GST_FORMAT_TIME, pts)
               : GST_CLOCK_TIME_NONE;
}

static GstClockTime to_stream_time(const GstSegment *segment, GstClockTime pts)
{
    return segment->format == GST_FORMAT_TIME
               ? gst_segment_to_stream_time(segment, GST_FORMAT_TIME, pts)
               : GST_CLOCK_TIME_NONE;
}

/* Seconds by @convert, which unlike the two above also places a frame that starts before its
 * segment. */
static double to_signed_seconds(const GstSegment *segment, GstClockTime pts,
                                int (*convert)(const GstSegment *, GstFormat, guint64, guint64 *))
{
    guint64 time = 0;
    const int sign =
        segment->format == GST_FORMAT_TIME ? convert(segment, GST_FORMAT_TIME, pts, &time) : 0;
    return sign ? sign * (double)time / GST_SECOND : NAN;
}

/* NAN if either is missing. */
static double seconds_between(GstClockTime from, GstClockTime to)
{
    if (!GST_CLOCK_TIME_IS_VALID(from) || !GST_CLOCK_TIME_IS_VALID(to))
        return NAN;
    return (double)GST_CLOCK_DIFF(from, to) / GST_SECOND;
}

/* The seconds of footage from the latest frame to the first of a new segment, if that begins
 * another stream where the running time had got to, as concat does. Otherwise it is a seek: NAN. */
static double step_across_segments(const GstLookoutTimeline *timeline, GstClockTime pts)
{
    const GstSegment *segment = &timeline->segment;
    const double step = fabs(segment->rate) *
                        seconds_between(timeline->running_time, to_running_time(segment, pts));
    const double longest = MAX(MAX_JOIN_SECONDS, 2 * timeline->clock.interval);
    const gboolean joins = timeline->new_stream && segment->rate == timeline->rate;
    return joins && step >= 0 && step <= longest ? step : NAN;
}

gboolean gst_lookout_timeline_is_break(const GstLookoutTimeline *timeline, GstBuffer *buffer)
{
    return timeline->is_running && timeline->new_segment &&
           isnan(step_across_segments(timeline, GST_BUFFER_PTS(buffer)));
}

/* Seconds that rise in reverse playback too. */
static double to_stamp(double rate, GstClockTime pts)
{
    return seconds_between(0, pts) * copysign(1, rate);
}

static gint64 read_frame_date(GstBuffer *buffer)
{
    if (!gst_buffer_get_meta(buffer, GST_REFERENCE_TIMESTAMP_META_API_TYPE))
        return 0;
    g_autoptr(GstCaps) reference = gst_static_caps_get(&unix_time);
    const GstReferenceTimestampMeta *meta =
        gst_buffer_get_reference_timestamp_meta(buffer, reference);
    return meta ? (gint64)GST_TIME_AS_USECONDS(meta->timestamp) : 0;
}

/* Players count from the first picture of such a stream, and GStreamer from the start of its clock.
 */
static GstClockTime find_lead_in(const GstLookoutTimeline *timeline, GstPad *sink)
{
    const gboolean is_early = timeline->stream_time <= MAX_LEAD_IN;
    return is_early && gst_lookout_upstream_is_mpeg_stream(sink) ? timeline->stream_time : 0;
}

void gst_lookout_timeline_advance(GstLookoutTimeline *timeline, GstBuffer *buffer)
{
    const GstSegment *segment = &timeline->segment;
    const GstClockTime pts = GST_BUFFER_PTS(buffer);
    const double stamp = to_stamp(segment->rate, pts), before = timeline->clock.time;
    if (!timeline->is_running || gst_lookout_timeline_is_break(timeline, buffer)) {
        lk_clock_restart(&timeline->clock);
        timeline->offset = 0;
    } else if (timeline->new_segment) {
        timeline->offset +=
            to_stamp(timeline->rate, timeline->pts) + step_across_segments(timeline, pts) - stamp;
    }
    lk_clock_advance(&timeline->clock, stamp + timeline->offset, timeline->gap);

    timeline->pts = pts;
    timeline->duration = GST_BUFFER_DURATION(buffer);
    timeline->stream_time = to_stream_time(segment, pts);
    timeline->running_time = to_running_time(segment, pts);
    timeline->running_seconds = to_signed_seconds(segment, pts, gst_segment_to_running_time_full);
    timeline->rate = segment->rate;
    timeline->frame_date = read_frame_date(buffer);
    if (timeline->new_stream && timeline->sink)
        timeline->lead_in = find_lead_in(timeline, timeline->sink);
    const double stream_seconds = to_signed_seconds(segment, pts, gst_segment_to_stream_time_full);
    if (!isnan(stream_seconds))
        timeline->position = MAX(stream_seconds - seconds_between(0, timeline->lead_in), 0);
    else
        timeline->position += timeline->clock.time - before;
    timeline->is_running = TRUE;
    timeline->new_segment = timeline->new_stream = timeline->gap = FALSE;
}

static gboolean is_live(GstLookoutTimeline *timeline, GstPad *sink)
{
    if (timeline->live < 0) {
        g_autoptr(GstQuery) query = gst_query_new_latency();
        gboolean live = FALSE;
        if (gst_pad_peer_query(sink, query))
            gst_query_parse_latency(query, &live, NULL, NULL);
        timeline->live = live;
    }
    return timeline->live;
}

LkMoment gst_lookout_timeline_moment(GstLookoutTimeline *timeline, GstPad *sink)
{
    LkMoment moment = {timeline->position, timeline->frame_date};
    if (!moment.wall_time && is_live(timeline, sink))
        moment.wall_time = g_get_real_time();
    if (!moment.wall_time && timeline->recorded)
        moment.wall_time = timeline->recorded + llround(timeline->position * G_USEC_PER_SEC);
    return moment;
}

LkGeometry gst_lookout_timeline_geometry(const GstLookoutTimeline *timeline, GstPad *sink,
                                         const GstVideoInfo *info)
{
    return (LkGeometry){info->width, info->height,
                        (double)MAX(info->par_n, 1) / MAX(info->par_d, 1),
                        gst_lookout_upstream_orientation(sink, timeline->tagged)};
}
