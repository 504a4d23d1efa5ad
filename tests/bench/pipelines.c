/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Times whole pipelines, each fed by a thread of its own as fast as it takes frames:
 * bench-pipelines [OPTIONS] STREAMS DESCRIPTION
 * An element named `timed` starts the clock of a frame, so that what comes before is left out. */
#include <gst/video/video.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"

#define MICROSECONDS 1000000
#define WARM_UP_FRAMES 3

typedef struct {
    const Bench *bench;
    GstElement *pipeline;
    GstPad *feed;
    GThread *thread;
    GstVideoInfo info;
    int64_t frame_started, busy;
    guint pushed;
    GArray *latencies; /* microseconds */
} Stream;

static GstPadProbeReturn start_clock(GstPad *pad, GstPadProbeInfo *info, void *stream)
{
    ((Stream *)stream)->frame_started = g_get_monotonic_time();
    return GST_PAD_PROBE_OK;
}

static void fail_with_bus_error(const Stream *stream)
{
    g_autoptr(GstBus) bus = gst_element_get_bus(stream->pipeline);
    GstMessage *message = gst_bus_pop_filtered(bus, GST_MESSAGE_ERROR);
    GError *error = g_error_new_literal(GST_CORE_ERROR, 0, "the pipeline refuses the frames");
    if (message)
        gst_message_parse_error(message, &error, NULL);
    bench_check(error);
}

static int64_t push_frame(Stream *stream)
{
    const GArray *frames = stream->bench->frames;
    uint8_t *data = g_array_index(frames, LkImage, stream->pushed % frames->len).channel[0].data;
    GstBuffer *buffer = gst_buffer_new_wrapped_full(
        GST_MEMORY_FLAG_READONLY, data, stream->info.size, 0, stream->info.size, NULL, NULL);
    GST_BUFFER_PTS(buffer) = stream->pushed++ * GST_SECOND / stream->info.fps_n;
    stream->frame_started = g_get_monotonic_time();
    if (gst_pad_chain(stream->feed, buffer) != GST_FLOW_OK)
        fail_with_bus_error(stream);
    return g_get_monotonic_time() - stream->frame_started;
}

static void open_stream(Stream *stream, const char *description)
{
    const LkImage *first = &g_array_index(stream->bench->frames, LkImage, 0);
    gst_video_info_set_format(&stream->info,
                              first->model == LK_COLOR_RGB   ? GST_VIDEO_FORMAT_RGB
                              : first->model == LK_COLOR_YUV ? GST_VIDEO_FORMAT_I420
                                                             : GST_VIDEO_FORMAT_GRAY8,
                              first->width, first->height);
    stream->info.fps_n = 10;
    stream->latencies = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_autoptr(GError) error = NULL;
    g_autofree char *whole = g_strconcat(description, " ! fakesink sync=false async=false", NULL);
    stream->pipeline = gst_parse_launch(whole, &error);
    bench_check(error);
    stream->feed = gst_bin_find_unlinked_pad(GST_BIN(stream->pipeline), GST_PAD_SINK);
    g_autoptr(GstElement) timed = gst_bin_get_by_name(GST_BIN(stream->pipeline), "timed");
    if (timed)
        gst_pad_add_probe(timed->sinkpads->data, GST_PAD_PROBE_TYPE_BUFFER, start_clock, stream,
                          NULL);
    gst_element_set_state(stream->pipeline, GST_STATE_PLAYING);

    GstSegment segment;
    gst_segment_init(&segment, GST_FORMAT_TIME);
    g_autoptr(GstCaps) caps = gst_video_info_to_caps(&stream->info);
    gst_pad_send_event(stream->feed, gst_event_new_stream_start("bench"));
    gst_pad_send_event(stream->feed, gst_event_new_caps(caps));
    gst_pad_send_event(stream->feed, gst_event_new_segment(&segment));
    for (int i = 0; i < WARM_UP_FRAMES; i++)
        push_frame(stream);
}

/* For a second, and until every frame has had its turn. */
static void *run_stream(void *data)
{
    Stream *stream = data;
    const int64_t end = g_get_monotonic_time() + MICROSECONDS;
    while (g_get_monotonic_time() < end || stream->pushed < stream->bench->frames->len) {
        const int64_t latency = push_frame(stream);
        g_array_append_val(stream->latencies, latency);
        stream->busy += latency;
    }
    return NULL;
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    const int n = bench_streams(bench);
    if (!bench->frames->len) {
        g_printerr("usage: bench-pipelines --frames FILE [OPTIONS] STREAMS DESCRIPTION\n");
        return EXIT_FAILURE;
    }
    gst_init(NULL, NULL);
    Stream *streams = g_new0(Stream, n);
    for (int i = 0; i < n; i++) {
        streams[i].bench = bench;
        open_stream(&streams[i], bench->words[1]);
    }

    const int64_t start = g_get_monotonic_time();
    for (int i = 0; i < n; i++)
        streams[i].thread = g_thread_new("stream", run_stream, &streams[i]);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(int64_t));
    guint fewest = G_MAXUINT, most = 0;
    int64_t busy = 0;
    for (int i = 0; i < n; i++) {
        g_thread_join(streams[i].thread);
        g_array_append_vals(all, streams[i].latencies->data, streams[i].latencies->len);
        fewest = MIN(fewest, streams[i].latencies->len);
        most = MAX(most, streams[i].latencies->len);
        busy += streams[i].busy;
    }
    const double seconds = (double)(g_get_monotonic_time() - start) / MICROSECONDS;
    g_array_sort(all, bench_compare_times);
    const int64_t p99 = g_array_index(all, int64_t, all->len * 99 / 100);
    printf("{\"fps\": %g, \"ms\": %g, \"p99\": %g, \"fairness\": %g}\n", all->len / seconds,
           (double)busy / 1000 / all->len, (double)p99 / 1000, (double)fewest / most);
    for (int i = 0; i < n; i++)
        gst_element_set_state(streams[i].pipeline, GST_STATE_NULL);
    g_free(streams);
    return EXIT_SUCCESS;
}
