/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "chain.h"

#define PATIENCE (300 * G_TIME_SPAN_SECOND)
#define SOURCE                                                                                     \
    "videotestsrc pattern=ball foreground-color=0xffe0ac69 ! capsfilter name=caps "                \
    "caps-change-mode=delayed caps=video/x-raw,format=I420,width=80,height=64,framerate=25/1"

#define QUEUE "queue max-size-buffers=1"
/* ThreadSanitizer cannot see the reference counts by which a tee's branches share a buffer. */
#ifdef __SANITIZE_THREAD__
#define CAN_FORK FALSE
#else
#define CAN_FORK TRUE
#endif
#define FORK "tee name=fork ! " QUEUE " ! merge.video boxmerge name=merge"
#define BRANCHES                                                                                   \
    " fork. ! " QUEUE " ! merge.boxes_0 fork. ! " QUEUE                                            \
    " ! boxmqttsink async=false sync=false host=127.0.0.1 port=%s"

static const char *const stages[] = {
    "stilldrop interval=0.1",
    "skinmask blobs=true",
    "motionblobs gap=0.1",
    "vjfacedetect min-size-width=24 min-size-height=24 scale-factor=2 interval=3 model=" CASCADE,
    "hogdetect min-size-width=24 min-size-height=24 scale-factor=2 interval=7 model=" HOG_MODEL,
    "nndetect interval=5 min-confidence=0.2 model=" NETWORK,
    "boximport location=" BOX_FILE,
    "boxfilter merge-overlap=0.5",
    "boxtrack max-lost=0.2 min-hits=2",
    "boxcount lines=door:0.5,0,0.5,1 zones=left:0,0,0.5,0,0.5,1,0,1 period=5 by-label=true",
    "boxredact labels=face look-ahead=0.1",
    "boxoverlay text-size=16",
};

static void count(atomic_long *counter)
{
    atomic_fetch_add_explicit(counter, 1, memory_order_relaxed);
}

static long counted(atomic_long *counter)
{
    return atomic_load_explicit(counter, memory_order_relaxed);
}

static void take_error(Chain *chain, GstMessage *message)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *details = NULL;
    gst_message_parse_error(message, &error, &details);
    if (!g_str_has_prefix(error->message, "Cannot use the '"))
        g_error("%s: %s (%s)", GST_MESSAGE_SRC_NAME(message), error->message, details);
    count(&chain->refusals);
}

static GstBusSyncReply on_message(GstBus *bus, GstMessage *message, gpointer data)
{
    Chain *chain = data;
    if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR)
        take_error(chain, message);
    else if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_WARNING)
        count(&chain->warnings);
    else if (gst_message_has_name(message, "boxcount"))
        count(&chain->count_events);
    else if (gst_message_has_name(message, "boxtrack") &&
             !g_strcmp0(gst_structure_get_string(gst_message_get_structure(message), "event"),
                        "new"))
        count(&chain->tracks);
    gst_message_unref(message);
    return GST_BUS_DROP;
}

static GstPadProbeReturn on_frame(GstPad *pad, GstPadProbeInfo *info, gpointer data)
{
    count(&((Chain *)data)->frames);
    return GST_PAD_PROBE_OK;
}

Chain *chain_new(gboolean queues)
{
    g_autoptr(GString) text = g_string_new(SOURCE);
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++)
        g_string_append_printf(text, " ! %s%s", queues ? QUEUE " ! " : "", stages[i]);
    g_string_append(text, queues && CAN_FORK ? " ! " FORK : "");
    g_string_append(text, queues ? " ! " QUEUE " ! boxcrop" : "");
    g_string_append(text, " ! boxexport name=last ! fakesink sync=false async=false");
    g_assert_nonnull(g_getenv("SOAK_PORT"));
    if (queues && CAN_FORK)
        g_string_append_printf(text, BRANCHES, g_getenv("SOAK_PORT"));

    g_autoptr(GError) error = NULL;
    Chain *chain = g_new0(Chain, 1);
    chain->pipeline = gst_object_ref_sink(gst_parse_launch(text->str, &error));
    g_assert_no_error(error);

    g_autoptr(GstBus) bus = gst_element_get_bus(chain->pipeline);
    gst_bus_set_sync_handler(bus, on_message, chain, NULL);
    g_autoptr(GstElement) last = gst_bin_get_by_name(GST_BIN(chain->pipeline), "last");
    chain->end = gst_element_get_static_pad(last, "sink");
    gst_pad_add_probe(chain->end, GST_PAD_PROBE_TYPE_BUFFER, on_frame, chain, NULL);
    return chain;
}

void chain_free(Chain *chain)
{
    gst_element_set_state(chain->pipeline, GST_STATE_NULL);
    gst_object_unref(chain->end);
    gst_object_unref(chain->pipeline);
    g_free(chain);
}

void chain_wait(Chain *chain, long frames)
{
    const long goal = counted(&chain->frames) + frames;
    gint64 moved = g_get_monotonic_time();
    for (long last = -1, now; (now = counted(&chain->frames)) < goal; last = now) {
        if (now != last)
            moved = g_get_monotonic_time();
        else if (g_get_monotonic_time() - moved > PATIENCE)
            g_error("the pipeline has stalled after %ld frames", now);
        g_usleep(goal - now > 1000 ? 20000 : 1000);
    }
}

static GstPadProbeReturn apply_caps(GstPad *pad, GstPadProbeInfo *info, gpointer caps)
{
    g_object_set(GST_PAD_PARENT(pad), "caps", caps, NULL);
    return GST_PAD_PROBE_REMOVE;
}

/* From the source's own thread: a change in the middle of its negotiation would make that fail. */
void chain_set_caps(Chain *chain, const char *format, int width, int height, int frame_rate)
{
    g_autoptr(GstElement) filter = gst_bin_get_by_name(GST_BIN(chain->pipeline), "caps");
    g_autoptr(GstPad) pad = gst_element_get_static_pad(filter, "src");
    GstCaps *caps = gst_caps_new_simple("video/x-raw", "format", G_TYPE_STRING, format, "width",
                                        G_TYPE_INT, width, "height", G_TYPE_INT, height,
                                        "framerate", GST_TYPE_FRACTION, frame_rate, 1, NULL);
    gst_pad_add_probe(pad, GST_PAD_PROBE_TYPE_BUFFER, apply_caps, caps,
                      (GDestroyNotify)gst_caps_unref);
}

GPtrArray *chain_elements(const Chain *chain)
{
    GPtrArray *elements = g_ptr_array_new();
    GList *features = gst_registry_get_feature_list_by_plugin(gst_registry_get(), "lookout");
    for (const GList *feature = features; feature; feature = feature->next) {
        const GList *child = GST_BIN_CHILDREN(chain->pipeline);
        while (child && gst_element_get_factory(child->data) != feature->data)
            child = child->next;
        if (child)
            g_ptr_array_add(elements, child->data);
        else if (CAN_FORK)
            g_error("%s is missing from the chain", GST_OBJECT_NAME(feature->data));
    }
    gst_plugin_feature_list_free(features);
    return elements;
}
