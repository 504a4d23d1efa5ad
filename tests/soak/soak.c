/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* soak frames N        N frames through every element; memory must stay flat.
 * soak churn N [SEED]  N each of state changes, seeks and caps changes while playing, as another
 *                      thread changes every property.
 * With GST_TRACERS=leaks, no GStreamer object may be left at the end. */
#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

#include "chain.h"
#include "meddler.h"

#define STEPS 10
/* These fill the pools, and boxoverlay's store of words, which empties when it is full. So peaks
 * are compared. */
#define WARM_STEPS 3
#define FRAMES_A_SAMPLE 25
#define HEAP_SLACK_KIB 256
#define RESIDENT_SLACK_KIB 2048

static GstPadProbeReturn sample_heap(GstPad *pad, GstPadProbeInfo *info, gpointer data)
{
    atomic_long *peak = data;
    static long frames;
    if (frames++ % FRAMES_A_SAMPLE == 0) {
        const struct mallinfo2 heap = mallinfo2();
        *peak = MAX(*peak, (long)((heap.uordblks + heap.hblkhd) >> 10));
    }
    return GST_PAD_PROBE_OK;
}

static long resident_kib(void)
{
    g_autofree char *pages = NULL;
    g_assert_true(g_file_get_contents("/proc/self/statm", &pages, NULL, NULL));
    g_auto(GStrv) words = g_strsplit(pages, " ", 3);
    return g_ascii_strtoll(words[1], NULL, 10) * sysconf(_SC_PAGESIZE) >> 10;
}

static void soak_frames(Chain *chain, long frames)
{
    static atomic_long heap;
    long warm_heap = 0, warm_resident = 0;
    gst_pad_add_probe(chain->end, GST_PAD_PROBE_TYPE_BUFFER, sample_heap, &heap, NULL);
    gst_element_set_state(chain->pipeline, GST_STATE_PLAYING);
    for (int step = 1; step <= STEPS; step++) {
        chain_wait(chain, frames / STEPS);
        const long resident = resident_kib();
        printf("%ld frames, %ld tracks: peak heap %ld KiB, resident %ld KiB\n", chain->frames,
               chain->tracks, heap, resident);
        if (step <= WARM_STEPS) {
            warm_heap = heap;
            warm_resident = MAX(warm_resident, resident);
        }
        g_assert_cmpint(heap - warm_heap, <, HEAP_SLACK_KIB);
        g_assert_cmpint(resident - warm_resident, <, RESIDENT_SLACK_KIB);
    }
    g_assert_cmpint(warm_heap, >, 0);
    /* Or the tracker and the counter would have had nothing to forget. */
    g_assert_cmpint(chain->tracks, >, frames / 1000);
    g_assert_cmpint(chain->count_events, >, frames / 1000);
}

static void play(Chain *chain)
{
    for (long refusals = chain->refusals;
         gst_element_set_state(chain->pipeline, GST_STATE_PLAYING) == GST_STATE_CHANGE_FAILURE;
         refusals = chain->refusals) {
        g_assert_cmpint(chain->refusals, >, refusals);
        gst_element_set_state(chain->pipeline, GST_STATE_NULL);
    }
}

static void change_state(Chain *chain, GRand *random)
{
    const GstState state = g_rand_int_range(random, GST_STATE_NULL, GST_STATE_PLAYING);
    g_assert_cmpint(gst_element_set_state(chain->pipeline, state), !=, GST_STATE_CHANGE_FAILURE);
    play(chain);
}

static void seek(Chain *chain, GRand *random)
{
    const GstSeekFlags flags = g_rand_int_range(random, 0, 4) ? GST_SEEK_FLAG_FLUSH : 0;
    g_assert_true(gst_element_seek(
        chain->pipeline, g_rand_boolean(random) ? 1 : 2, GST_FORMAT_TIME, flags, GST_SEEK_TYPE_SET,
        g_rand_int_range(random, 0, 1000) * GST_SECOND, GST_SEEK_TYPE_NONE, 0));
}

/* videotestsrc writes out of bounds when the frame is smaller than its ball. */
static void change_caps(Chain *chain, GRand *random)
{
    static const char *const formats[] = {"I420", "YV12", "NV12", "NV21", "Y42B", "Y444",
                                          "YUY2", "UYVY", "RGB",  "BGR",  "BGRx", "ARGB"};
    chain_set_caps(chain, formats[g_rand_int_range(random, 0, G_N_ELEMENTS(formats))],
                   g_rand_int_range(random, 48, 100), g_rand_int_range(random, 48, 80),
                   g_rand_int_range(random, 1, 60));
}

static void churn(Chain *chain, long rounds, guint32 seed)
{
    static void (*const changes[])(Chain *, GRand *) = {change_state, seek, change_caps};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) elements = chain_elements(chain);
    play(chain);
    chain_wait(chain, 1);
    Meddler *meddler = meddler_start(elements, seed);
    for (long round = 0; round < rounds; round++)
        for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
            changes[i](chain, random);
            chain_wait(chain, g_rand_int_range(random, 1, 6));
        }
    guint n_properties;
    const long n_changes = meddler_finish(meddler, &n_properties);
    printf("%ld each of state changes, seeks and caps changes; %ld changes of %u properties\n",
           rounds, n_changes, n_properties);
    printf("%ld frames, %ld tracks, %ld warnings, %ld refusals to start\n", chain->frames,
           chain->tracks, chain->warnings, chain->refusals);
}

static void check_leaks(GstTracer *tracer)
{
    gst_task_cleanup_all(); /* a thread lets go of its task after it has been joined */
    g_autoptr(GstStructure) report = NULL;
    g_signal_emit_by_name(tracer, "get-live-objects", &report);
    const GValue *objects = gst_structure_get_value(report, "live-objects-list");
    if (gst_value_list_get_size(objects))
        g_error("leaked: %s", gst_structure_to_string(report));
    printf("the leak tracer finds no object left\n");
}

int main(int argc, char **argv)
{
    gst_init(NULL, NULL);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    setlinebuf(stdout);
    const long count = argc > 2 ? g_ascii_strtoll(argv[2], NULL, 10) : 0;
    const gboolean churning = count > 0 && g_str_equal(argv[1], "churn");
    if (!churning && (count < STEPS || !g_str_equal(argv[1], "frames"))) {
        fprintf(stderr, "usage: soak frames N | soak churn N [SEED]\n");
        return 2;
    }

    Chain *chain = chain_new(churning);
    if (churning)
        churn(chain, count, argc > 3 ? g_ascii_strtoull(argv[3], NULL, 10) : 1);
    else
        soak_frames(chain, count);
    chain_free(chain);

    GList *tracers = gst_tracing_get_active_tracers();
    for (const GList *tracer = tracers; tracer; tracer = tracer->next)
        if (g_str_equal(G_OBJECT_TYPE_NAME(tracer->data), "GstLeaksTracer"))
            check_leaks(tracer->data);
    g_list_free_full(tracers, gst_object_unref);
    return 0;
}
