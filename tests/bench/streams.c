/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Counts the frames of endless streams that have their own sources:
 * bench-streams [OPTIONS] STREAMS DESCRIPTION
 * They are branches of one pipeline, so they share a CUDA context. Start-up is left out. */
#include <gst/gst.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"

#define WARM_UP_FRAMES 30
#define MEASURED (3 * GST_SECOND / 2)

static GstPadProbeReturn count_frame(GstPad *pad, GstPadProbeInfo *info, void *count)
{
    g_atomic_int_inc((int *)count);
    return GST_PAD_PROBE_OK;
}

static GstElement *open_streams(const char *description, int n, int *counts)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    for (int i = 0; i < n; i++)
        g_string_append_printf(whole, "%s ! fakesink name=end%d sync=false async=false ",
                               description, i);
    g_autoptr(GError) error = NULL;
    GstElement *pipeline = gst_parse_launch(whole->str, &error);
    bench_check(error);
    for (int i = 0; i < n; i++) {
        g_autofree char *name = g_strdup_printf("end%d", i);
        g_autoptr(GstElement) sink = gst_bin_get_by_name(GST_BIN(pipeline), name);
        gst_pad_add_probe(sink->sinkpads->data, GST_PAD_PROBE_TYPE_BUFFER, count_frame, &counts[i],
                          NULL);
    }
    gst_element_set_state(pipeline, GST_STATE_PLAYING);
    return pipeline;
}

static void play_for(GstElement *pipeline, GstClockTime time)
{
    g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
    GstMessage *message =
        gst_bus_timed_pop_filtered(bus, time, GST_MESSAGE_ERROR | GST_MESSAGE_EOS);
    GError *error = NULL;
    if (message && GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR)
        gst_message_parse_error(message, &error, NULL);
    else if (message)
        error = g_error_new_literal(GST_CORE_ERROR, 0, "the streams have ended");
    bench_check(error);
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    const int n = bench_streams(bench);
    gst_init(NULL, NULL);
    int *counts = g_new0(int, n);
    g_autoptr(GstElement) pipeline = open_streams(bench->words[1], n, counts);
    for (int i = 0; i < n; i++)
        while (g_atomic_int_get(&counts[i]) < WARM_UP_FRAMES)
            play_for(pipeline, 50 * GST_MSECOND);

    for (int i = 0; i < n; i++)
        g_atomic_int_set(&counts[i], 0);
    const GstClockTime start = gst_util_get_timestamp();
    play_for(pipeline, MEASURED);
    int all = 0, fewest = G_MAXINT, most = 1;
    for (int i = 0; i < n; i++) {
        const int count = g_atomic_int_get(&counts[i]);
        all += count;
        fewest = MIN(fewest, count);
        most = MAX(most, count);
    }
    const double seconds = (double)(gst_util_get_timestamp() - start) / GST_SECOND;
    printf("{\"fps\": %g, \"fairness\": %g}\n", all / seconds, (double)fewest / most);
    gst_element_set_state(pipeline, GST_STATE_NULL);
    g_free(counts);
    return EXIT_SUCCESS;
}
