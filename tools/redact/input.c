/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/input.h"

#include <errno.h>
#include <gst/app/gstappsrc.h>
#include <string.h>

#include "core/error.h"
#include "redact/damage.h"
#include "redact/demux.h"
#include "redact/photo.h"
#include "redact/run.h"
#include "video/runtime.h"

#define FALLBACK_FRAME_TIME (GST_SECOND / 25)
/* A file is damaged if all its streams end this much before it says, in seconds and as a share. */
#define MAX_SHORTFALL 1.0
#define MAX_SHORTFALL_SHARE 0.1
#define DAMAGE_ADVICE "; --accept-damage redacts what can be decoded"

#define FRAME_QUEUE "queue max-size-buffers=3 max-size-bytes=0 max-size-time=0"
#define VIDEO_SOURCE                                                                               \
    "filesrc name=file ! decodebin name=decoder "                                                  \
    "videoconvert name=decoded dither=none ! capsfilter name=format ! "                            \
    "videoflip name=upright video-direction=auto ! videoscale ! capsfilter name=size "             \
    "! " FRAME_QUEUE " name=frames"
#define PHOTO_SOURCE "appsrc name=file format=time"

static void stream_free(void *data)
{
    Stream *stream = data;
    gst_caps_unref(stream->caps);
    g_free(stream->id);
    g_free(stream);
}

static bool inspect(Input *input, GError **error)
{
    FILE *file = fopen(input->path, "rb");
    if (!file)
        return lk_fail(error, LK_ERROR_IO, "%s", g_strerror(errno));
    const bool empty = fgetc(file) == EOF;
    input->container = container_inspect(file);
    fclose(file);
    if (empty)
        return lk_fail(error, LK_ERROR_INVALID, "it is empty");
    input->damaged = input->container.cut_short;
    return !input->damaged || input->settings->accept_damage ||
           lk_fail(error, LK_ERROR_INVALID,
                   "it is damaged: the file is cut short, as by an unfinished copy or recording");
}

Input *input_open(const char *path, const Settings *settings, GError **error)
{
    Input *input = g_new0(Input, 1);
    input->settings = settings;
    input->path = g_strdup(path);
    input->streams = g_ptr_array_new_with_free_func(stream_free);
    if (inspect(input, error) &&
        (!photo_is_named(path) || (input->photo = photo_load(path, error))))
        return input;
    input_free(input);
    return NULL;
}

void input_free(Input *input)
{
    g_clear_object(&input->photo);
    g_ptr_array_unref(input->streams);
    g_free(input->path);
    g_free(input);
}

static void set_filter(const Play *play, const char *name, GstCaps *caps)
{
    g_autoptr(GstElement) filter = gst_bin_get_by_name(GST_BIN(play->pipeline), name);
    g_object_set(filter, "caps", caps, NULL);
    gst_caps_unref(caps);
}

/* The nearest YUV that videoflip takes and an encoder can hold. A side of odd length cannot be
 * encoded with subsampled chroma. */
static GstVideoFormat format_for(const GstVideoInfo *info)
{
    static const GstVideoFormat formats[3][3] = {
        {GST_VIDEO_FORMAT_I420, GST_VIDEO_FORMAT_I420_10LE, GST_VIDEO_FORMAT_I420_12LE},
        {GST_VIDEO_FORMAT_YUY2, GST_VIDEO_FORMAT_I422_10LE, GST_VIDEO_FORMAT_I422_12LE},
        {GST_VIDEO_FORMAT_Y444, GST_VIDEO_FORMAT_Y444_10LE, GST_VIDEO_FORMAT_Y444_12LE},
    };
    const GstVideoFormatInfo *format = info->finfo;
    const bool yuv = GST_VIDEO_INFO_IS_YUV(info), odd = (info->width | info->height) & 1;
    if (format->format == GST_VIDEO_FORMAT_NV12 && !odd)
        return format->format;
    const int chroma =
        odd || (yuv && !format->w_sub[1]) ? 2 : yuv && format->w_sub[1] == 1 && !format->h_sub[1];
    return formats[chroma][format->depth[0] > 10 ? 2 : format->depth[0] > 8];
}

static GstPadProbeReturn fix_format(GstPad *pad, GstPadProbeInfo *probe, void *data)
{
    GstCaps *caps;
    GstVideoInfo info;
    if (GST_EVENT_TYPE(probe->data) != GST_EVENT_CAPS)
        return GST_PAD_PROBE_OK;
    gst_event_parse_caps(probe->data, &caps);
    if (!gst_video_info_from_caps(&info, caps))
        return GST_PAD_PROBE_OK;
    GstCaps *wanted = gst_caps_new_simple("video/x-raw", "format", G_TYPE_STRING,
                                          gst_video_format_to_string(format_for(&info)), NULL);
    const char *colors = gst_structure_get_string(gst_caps_get_structure(caps, 0), "colorimetry");
    if (colors && GST_VIDEO_INFO_IS_YUV(&info))
        gst_caps_set_simple(wanted, "colorimetry", G_TYPE_STRING, colors, NULL);
    set_filter(data, "format", wanted);
    return GST_PAD_PROBE_REMOVE;
}

/* Later frames are fitted into the size of the first. */
static GstPadProbeReturn fix_size(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    Play *play = data;
    GstVideoInfo now, *first = &play->input->info;
    g_autoptr(GstCaps) caps = gst_pad_get_current_caps(pad);
    if (!gst_video_info_from_caps(&now, caps))
        return GST_PAD_PROBE_OK;
    if (!play->sized) {
        play->sized = true;
        *first = now;
        set_filter(play, "size",
                   gst_caps_new_simple("video/x-raw", "width", G_TYPE_INT, now.width, "height",
                                       G_TYPE_INT, now.height, "pixel-aspect-ratio",
                                       GST_TYPE_FRACTION, now.par_n, now.par_d, NULL));
    }
    play->input->resized |= now.width != first->width || now.height != first->height;
    return GST_PAD_PROBE_OK;
}

static GstClockTimeDiff duration_of(const GstBuffer *frame, const GstVideoInfo *info)
{
    if (GST_BUFFER_DURATION_IS_VALID(frame) && GST_BUFFER_DURATION(frame))
        return (GstClockTimeDiff)GST_BUFFER_DURATION(frame);
    return info->fps_n
               ? (GstClockTimeDiff)gst_util_uint64_scale(GST_SECOND, info->fps_d, info->fps_n)
               : FALLBACK_FRAME_TIME;
}

static void note_frame(Play *play, GstPad *pad, GstClockTimeDiff time, GstClockTimeDiff duration)
{
    Input *input = play->input;
    gint64 declared;
    if (!input->container.mp4 && play->clock.n_frames % 64 == 1 &&
        gst_pad_peer_query_duration(pad, GST_FORMAT_TIME, &declared) && declared > 0)
        play->seconds = (double)declared / GST_SECOND;
    if (play->first) {
        if (!input->n_frames++)
            input->first_frame = time;
        input->end = time + duration;
    }
    const double part = !play->first ? (double)play->clock.n_frames / input->n_frames
                        : play->seconds
                            ? (double)(time - input->first_frame) / GST_SECOND / play->seconds
                            : 0;
    g_atomic_int_set(&input->thousandths, (int)(1000 * MIN(part, 1)));
}

static GstPadProbeReturn take_frame(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    Play *play = data;
    Input *input = play->input;
    if (info->type & GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM)
        return timeline_take_event(&play->timeline, info);
    GstBuffer *frame = info->data = gst_buffer_make_writable(info->data);
    const GstClockTimeDiff duration = duration_of(frame, &input->info);
    const GstClockTimeDiff stamp = timeline_time_of(&play->timeline, GST_BUFFER_PTS(frame));
    GST_BUFFER_PTS(frame) = frame_clock_next(&play->clock, stamp, duration);
    GST_BUFFER_DTS(frame) = GST_CLOCK_TIME_NONE;
    note_frame(play, pad, play->clock.time, duration);

    if (!damage_take() && !GST_BUFFER_FLAG_IS_SET(frame, GST_BUFFER_FLAG_CORRUPTED))
        return GST_PAD_PROBE_OK;
    input->damaged = true;
    if (!input->settings->accept_damage)
        run_fail(pad,
                 g_error_new(LK_ERROR, LK_ERROR_INVALID, "it is damaged near %.1f s" DAMAGE_ADVICE,
                             (double)(play->clock.time - input->first_frame) / GST_SECOND));
    return GST_PAD_PROBE_OK;
}

/* Current tsdemux drops the frames on both sides of a jump in the packets' numbers. */
static void on_warning(GstBus *bus, GstMessage *message, Play *play)
{
    const GstStructure *details = NULL;
    gst_message_parse_warning_details(message, &details);
    if (!details ||
        g_strcmp0(gst_structure_get_string(details, "warning-type"), "continuity-mismatch") != 0 ||
        !g_str_has_prefix(gst_structure_get_string(details, "pad-name") ?: "", "video"))
        return;
    play->input->damaged = true;
    if (!play->input->settings->accept_damage)
        run_fail(GST_MESSAGE_SRC(message),
                 g_error_new(LK_ERROR, LK_ERROR_INVALID,
                             "it is damaged: packets are missing, or two files were joined byte "
                             "for byte" DAMAGE_ADVICE));
}

static void connect_video(Play *play)
{
    g_autoptr(GstBus) bus = gst_element_get_bus(play->pipeline);
    gst_bus_enable_sync_message_emission(bus);
    g_signal_connect(bus, "sync-message::warning", G_CALLBACK(on_warning), play);
    demux_connect(play);
    run_add_probe(play->pipeline, "decoded", "sink", GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM,
                  fix_format, play);
    run_add_probe(play->pipeline, "upright", "src", GST_PAD_PROBE_TYPE_BUFFER, fix_size, play);
    run_add_probe(play->pipeline, "frames", "sink",
                  GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, take_frame,
                  play);
    play->seconds = play->input->container.seconds;
}

static bool feed_photo(Input *input, GstElement *source, GError **error)
{
    g_autoptr(GstSample) sample = photo_to_sample(input->photo);
    if (!sample || !gst_video_info_from_caps(&input->info, gst_sample_get_caps(sample)))
        return lk_fail(error, LK_ERROR_MEMORY, "out of memory");
    input->n_frames = 1;
    input->end = GST_SECOND;
    gst_app_src_push_sample(GST_APP_SRC(source), sample);
    gst_app_src_end_of_stream(GST_APP_SRC(source));
    return true;
}

GstElement *input_new_pipeline(Input *input, const char *description, GError **error)
{
    g_autofree char *all =
        g_strconcat(input->photo ? PHOTO_SOURCE : VIDEO_SOURCE, " ! ", description, NULL);
    g_autoptr(GstElement) pipeline = video_parse(all, error);
    if (!pipeline)
        return NULL;
    Play *play = g_new(Play, 1);
    *play = (Play){.input = input, .pipeline = pipeline, .first = !input->n_frames};
    g_object_set_data_full(G_OBJECT(pipeline), "play", play, g_free);
    g_autoptr(GstElement) file = gst_bin_get_by_name(GST_BIN(pipeline), "file");
    if (!input->photo)
        connect_video(play);
    else if (!feed_photo(input, file, error))
        return NULL;
    return g_steal_pointer(&pipeline);
}

static int compare_streams(const void *a, const void *b)
{
    return g_strcmp0((*(Stream *const *)a)->id, (*(Stream *const *)b)->id);
}

/* Only an MP4 says for certain how long its last frame lasts, and has sound that is not played. */
static void find_ends(Input *input, const Play *play)
{
    if (input->container.mp4 && timeline_end(&play->timeline) > play->clock.time)
        input->end = timeline_end(&play->timeline);
    input->end = MAX(input->end, (GstClockTimeDiff)play->unedited_end);
    input->start = input->first_frame;
    for (unsigned i = 0; i < input->streams->len; i++) {
        const Stream *stream = input->streams->pdata[i];
        if (stream->sound && GST_CLOCK_STIME_IS_VALID(stream->start))
            input->start =
                MIN(input->start, input->container.mp4 ? MAX(stream->start, 0) : stream->start);
    }
}

static bool check_length(Input *input, const Play *play, GError **error)
{
    GstClockTimeDiff end = input->end;
    for (unsigned i = 0; i < input->streams->len; i++)
        end = MAX(end, ((Stream *)input->streams->pdata[i])->end);
    /* Some formats count the time before their first stamp. */
    const double seconds = (double)(end + play->timeline.segment.start) / GST_SECOND;
    if (play->seconds - seconds <= MAX(MAX_SHORTFALL, MAX_SHORTFALL_SHARE * play->seconds))
        return true;
    input->damaged = true;
    return input->settings->accept_damage ||
           lk_fail(error, LK_ERROR_INVALID,
                   "it is damaged: it ends after %.1f s of %.1f" DAMAGE_ADVICE, seconds,
                   play->seconds);
}

/* A decoder that has given frames and then stops says only that it failed. */
static bool explain_failure(const Play *play, GError *cause, GError **error)
{
    if (play->clock.n_frames && !play->input->settings->accept_damage &&
        g_error_matches(cause, GST_STREAM_ERROR, GST_STREAM_ERROR_DECODE))
        return lk_fail(error, LK_ERROR_INVALID, "it is damaged near %.1f s (%s)" DAMAGE_ADVICE,
                       (double)(play->clock.time - play->input->first_frame) / GST_SECOND,
                       cause->message);
    g_propagate_error(error, g_error_copy(cause));
    return false;
}

bool input_play(Input *input, GstElement *pipeline, const char *activity, double from, double to,
                GError **error)
{
    const Play *play = g_object_get_data(G_OBJECT(pipeline), "play");
    input->thousandths = 0;
    damage_take();
    g_autoptr(GError) cause = NULL;
    if (!run_pipeline(pipeline, &(Stage){activity, from, to, &input->thousandths}, &cause))
        return explain_failure(play, cause, error);
    if (input->photo)
        return true;
    if (!play->first)
        return play->clock.n_frames == input->n_frames ||
               lk_fail(error, LK_ERROR_IO, "it changed while it was being read");
    if (!input->n_frames)
        return lk_fail(error, LK_ERROR_INVALID, "it has no video frame that can be decoded");
    g_ptr_array_sort(input->streams, compare_streams);
    find_ends(input, play);
    return check_length(input, play, error);
}
