/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/demux.h"

#include <string.h>

#include "core/error.h"
#include "redact/run.h"
#include "video/runtime.h"

/* Once all streams flow. decodebin would queue 8 MB, which in small packets is many minutes. */
#define QUEUE_BYTES (128u << 10)

static const char *kind_of(const GstCaps *caps)
{
    return gst_structure_get_name(gst_caps_get_structure(caps, 0));
}

/* tsdemux calls the AC-3 of camcorders E-AC-3. The version in a frame's header tells them apart. */
static void correct_kind(Stream *stream, GstBuffer *first)
{
    uint8_t header[6];
    if (strcmp(kind_of(stream->caps), "audio/x-eac3") != 0 ||
        gst_buffer_extract(first, 0, header, sizeof(header)) < sizeof(header))
        return;
    if (GST_READ_UINT16_BE(header) == 0x0b77 && header[5] >> 3 <= 8) {
        gst_caps_unref(stream->caps);
        stream->caps = gst_caps_new_empty_simple("audio/x-ac3");
    }
}

static GstPadProbeReturn measure_stream(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    Stream *stream = data;
    if (info->type & GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM)
        return timeline_take_event(&stream->timeline, info);
    const GstBuffer *buffer = info->data;
    const GstClockTimeDiff time = timeline_time_of(&stream->timeline, GST_BUFFER_PTS(buffer));
    if (!GST_CLOCK_STIME_IS_VALID(stream->start)) {
        stream->start = stream->end = GST_CLOCK_STIME_IS_VALID(time) ? time : 0;
        correct_kind(stream, info->data);
    }
    stream->end = MAX(stream->end, time);
    return GST_PAD_PROBE_DROP;
}

static void add_stream(Input *input, GstPad *pad, GstPad *sink, GstCaps *caps)
{
    Stream *stream = g_new0(Stream, 1);
    stream->number = input->streams->len;
    stream->id = gst_pad_get_stream_id(pad);
    stream->caps = gst_caps_ref(caps);
    stream->sound = g_str_has_prefix(kind_of(caps), "audio/");
    stream->start = stream->end = GST_CLOCK_STIME_NONE;
    g_ptr_array_add(input->streams, stream);
    gst_pad_add_probe(sink, GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM,
                      measure_stream, stream, NULL);
}

static bool link_stream(Play *play, GstPad *pad, GstCaps *caps)
{
    g_autofree char *name = g_strdup_printf("stream%u", play->n_streams++);
    g_autoptr(GstElement) next = gst_bin_get_by_name(GST_BIN(play->pipeline), name);
    if (!next) {
        next = gst_object_ref(video_add(play->pipeline, "fakesink", NULL));
        g_object_set(next, "async", FALSE, NULL);
        gst_element_sync_state_with_parent(next);
    }
    if (play->first)
        add_stream(play->input, pad, next->sinkpads->data, caps);
    return gst_pad_link_full(pad, next->sinkpads->data, GST_PAD_LINK_CHECK_HIERARCHY) ==
           GST_PAD_LINK_OK;
}

static bool link_video(const Play *play, GstPad *pad)
{
    g_autoptr(GstElement) next = gst_bin_get_by_name(GST_BIN(play->pipeline), "decoded");
    return gst_pad_link(pad, next->sinkpads->data) == GST_PAD_LINK_OK;
}

static void on_pad(GstElement *decoder, GstPad *pad, Play *play)
{
    g_autoptr(GstCaps) caps = gst_pad_get_current_caps(pad) ?: gst_pad_query_caps(pad, NULL);
    if (!gst_caps_get_size(caps))
        return;
    const char *kind = kind_of(caps);
    const bool video = !play->has_video && !strcmp(kind, "video/x-raw");
    play->has_video |= video;
    if (play->has_all_streams)
        run_fail(decoder, g_error_new(LK_ERROR, LK_ERROR_INVALID,
                                      "its streams change part-way, which no output can follow"));
    else if (!(video ? link_video(play, pad) : link_stream(play, pad, caps)))
        run_fail(decoder,
                 g_error_new(LK_ERROR, LK_ERROR_INVALID, "its stream of %s cannot be used", kind));
}

static void on_no_more_pads(GstElement *decoder, Play *play)
{
    const char *codec = play->undecodable;
    if (play->queues && !play->has_all_streams)
        g_object_set(play->queues, "max-size-bytes", QUEUE_BYTES, NULL);
    play->has_all_streams = true;
    if (!play->has_video && codec)
        run_fail(decoder,
                 g_error_new(LK_ERROR, LK_ERROR_IO,
                             "GStreamer has no decoder for %s; install gstreamer1.0-libav and "
                             "gstreamer1.0-plugins-bad",
                             codec));
    else if (!play->has_video)
        run_fail(decoder, g_error_new(LK_ERROR, LK_ERROR_INVALID, "it has no video"));
}

static void on_unknown_type(GstElement *decoder, GstPad *pad, GstCaps *caps, Play *play)
{
    const char *kind = kind_of(caps);
    if (g_str_has_prefix(kind, "video/"))
        play->undecodable = g_intern_string(kind);
}

/* Sound stays as the demuxer gives it. Playlists would read other files, or the network. */
static gboolean should_decode(GstElement *decoder, GstPad *pad, GstCaps *caps, Play *play)
{
    static const char *const left[] = {"audio/",
                                       "text/",
                                       "subpicture/",
                                       "closedcaption/",
                                       "application/x-hls",
                                       "application/dash",
                                       "application/sdp",
                                       "application/vnd.ms-sstr"};
    const char *kind = kind_of(caps);
    play->input->hevc |= !strcmp(kind, "video/x-h265");
    for (size_t i = 0; i < G_N_ELEMENTS(left); i++)
        if (g_str_has_prefix(kind, left[i]))
            return FALSE;
    return TRUE;
}

/* Frames before the first that can be decoded are no damage: a recording may begin anywhere. */
static GstPadProbeReturn become_strict(GstPad *pad, GstPadProbeInfo *info, void *unused)
{
    gst_video_decoder_set_max_errors(GST_VIDEO_DECODER(GST_PAD_PARENT(pad)), 0);
    return GST_PAD_PROBE_REMOVE;
}

/* A frame that begins before the cut was cut out, though it would last until after it. */
static GstPadProbeReturn shorten_cut_frame(GstPad *pad, GstPadProbeInfo *info, void *unused)
{
    if (GST_BUFFER_PTS(info->data) < GST_VIDEO_DECODER_INPUT_SEGMENT(GST_PAD_PARENT(pad)).start) {
        info->data = gst_buffer_make_writable(info->data);
        GST_BUFFER_DURATION(info->data) = 1;
    }
    return GST_PAD_PROBE_OK;
}

static void set_up_decoder(GstElement *element, const Play *play)
{
    const Settings *settings = play->input->settings;
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(element), "max-threads"))
        g_object_set(element, "max-threads", settings->threads, NULL);
    gst_video_decoder_set_max_errors(GST_VIDEO_DECODER(element), -1);
    if (play->input->container.mp4)
        gst_pad_add_probe(GST_VIDEO_DECODER_SINK_PAD(element), GST_PAD_PROBE_TYPE_BUFFER,
                          shorten_cut_frame, NULL, NULL);
    if (!settings->accept_damage)
        gst_pad_add_probe(GST_VIDEO_DECODER_SRC_PAD(element), GST_PAD_PROBE_TYPE_BUFFER,
                          become_strict, NULL, NULL);
}

/* qtdemux 1.22 compares times in the media with the length of the movie, and so ends a trimmed
 * file early. Told no length, it follows each track's edit list to its end. */
static GstPadProbeReturn hide_length(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    const Container *container = data;
    const int64_t at = container->length_offset - (int64_t)info->offset;
    if (at >= 0 && at + container->length_size <= (int64_t)gst_buffer_get_size(info->data)) {
        info->data = gst_buffer_make_writable(info->data);
        gst_buffer_memset(info->data, at, 0, container->length_size);
    }
    return GST_PAD_PROBE_OK;
}

/* Without an edit list, qtdemux ends the segment before the frames that reordering delays. */
static GstPadProbeReturn open_segment(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    Play *play = data;
    GstSegment segment;
    if (GST_EVENT_TYPE(info->data) != GST_EVENT_SEGMENT)
        return GST_PAD_PROBE_OK;
    gst_event_copy_segment(info->data, &segment);
    play->unedited_end = GST_CLOCK_TIME_IS_VALID(segment.stop) ? segment.stop - segment.start : 0;
    segment.stop = GST_CLOCK_TIME_NONE;
    gst_event_unref(info->data);
    info->data = gst_event_new_segment(&segment);
    return GST_PAD_PROBE_OK;
}

static void on_unedited_pad(GstElement *demuxer, GstPad *pad, Play *play)
{
    if (!strcmp(GST_PAD_NAME(pad), "video_0"))
        gst_pad_add_probe(pad, GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, open_segment, play, NULL);
}

static void on_element(GstBin *decoder, GstElement *element, Play *play)
{
    if (GST_IS_VIDEO_DECODER(element))
        set_up_decoder(element, play);
    else if (!strcmp(G_OBJECT_TYPE_NAME(element), "GstMultiQueue"))
        play->queues = play->queues ? play->queues : element;
    else if (play->input->container.unedited && !strcmp(G_OBJECT_TYPE_NAME(element), "GstQTDemux"))
        g_signal_connect(element, "pad-added", G_CALLBACK(on_unedited_pad), play);
}

void demux_connect(Play *play)
{
    Container *container = &play->input->container;
    g_autoptr(GstElement) file = gst_bin_get_by_name(GST_BIN(play->pipeline), "file");
    g_autoptr(GstElement) decoder = gst_bin_get_by_name(GST_BIN(play->pipeline), "decoder");
    g_object_set(file, "location", play->input->path, NULL);
    g_signal_connect(decoder, "pad-added", G_CALLBACK(on_pad), play);
    g_signal_connect(decoder, "no-more-pads", G_CALLBACK(on_no_more_pads), play);
    g_signal_connect(decoder, "autoplug-continue", G_CALLBACK(should_decode), play);
    g_signal_connect(decoder, "unknown-type", G_CALLBACK(on_unknown_type), play);
    g_signal_connect(decoder, "element-added", G_CALLBACK(on_element), play);
    if (container->seconds)
        run_add_probe(play->pipeline, "file", "src",
                      GST_PAD_PROBE_TYPE_PULL | GST_PAD_PROBE_TYPE_BUFFER, hide_length, container);
}
