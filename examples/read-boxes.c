/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads boxes from an appsink and events from the bus. It needs no header of gst-lookout:
 *
 *   cc read-boxes.c -o read-boxes $(pkg-config --cflags --libs gstreamer-{app,video}-1.0)
 *   ./read-boxes clip.avi
 */
#include <gst/app/app.h>
#include <gst/video/video.h>

#define PIPELINE                                                                                   \
    "uridecodebin name=source ! videoconvert ! motionblobs ! boxtrack "                            \
    "! boxcount lines=\"door:0.5,0,0.5,1\" ! appsink name=sink sync=false"

static void print_box(GstClockTime pts, GstVideoRegionOfInterestMeta *roi)
{
    const GstStructure *detection = gst_video_region_of_interest_meta_get_param(roi, "detection");
    const GstStructure *object = gst_video_region_of_interest_meta_get_param(roi, "object_id");
    double confidence = 0;
    int track = 0;
    if (detection)
        gst_structure_get_double(detection, "confidence", &confidence);
    if (object)
        gst_structure_get_int(object, "id", &track);
    g_print("%.2f s: %s %ux%u at %u,%u, confidence %.2f, track %d\n", (double)pts / GST_SECOND,
            g_quark_to_string(roi->roi_type), roi->w, roi->h, roi->x, roi->y, confidence, track);
}

/* Runs on the streaming thread. */
static GstFlowReturn on_sample(GstAppSink *sink, gpointer data)
{
    g_autoptr(GstSample) sample = gst_app_sink_pull_sample(sink);
    if (!sample)
        return GST_FLOW_FLUSHING;
    GstBuffer *buffer = gst_sample_get_buffer(sample);
    gpointer state = NULL;
    GstMeta *meta;
    while ((meta = gst_buffer_iterate_meta_filtered(buffer, &state,
                                                    GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE)))
        print_box(GST_BUFFER_PTS(buffer), (GstVideoRegionOfInterestMeta *)meta);
    return GST_FLOW_OK;
}

static void print_event(const GstStructure *event)
{
    guint track;
    if (!g_strcmp0(gst_structure_get_string(event, "event"), "cross") &&
        gst_structure_get_uint(event, "track", &track))
        g_print("track %u crossed %s: %s\n", track, gst_structure_get_string(event, "name"),
                gst_structure_get_string(event, "direction"));
}

static gboolean follow_bus(GstElement *pipeline, GError **error)
{
    g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
    for (;;) {
        g_autoptr(GstMessage) message = gst_bus_timed_pop(bus, GST_CLOCK_TIME_NONE);
        if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_EOS)
            return TRUE;
        if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR) {
            gst_message_parse_error(message, error, NULL);
            return FALSE;
        }
        if (gst_message_has_name(message, "boxcount"))
            print_event(gst_message_get_structure(message));
    }
}

static gboolean play(const char *input, GError **error)
{
    g_autofree char *uri =
        gst_uri_is_valid(input) ? g_strdup(input) : gst_filename_to_uri(input, error);
    if (!uri)
        return FALSE;
    g_autoptr(GstElement) pipeline =
        gst_parse_launch_full(PIPELINE, NULL, GST_PARSE_FLAG_FATAL_ERRORS, error);
    if (!pipeline)
        return FALSE;
    g_autoptr(GstElement) source = gst_bin_get_by_name(GST_BIN(pipeline), "source");
    g_autoptr(GstElement) sink = gst_bin_get_by_name(GST_BIN(pipeline), "sink");
    g_object_set(source, "uri", uri, NULL);
    gst_app_sink_set_callbacks(GST_APP_SINK(sink), &(GstAppSinkCallbacks){.new_sample = on_sample},
                               NULL, NULL);

    gst_element_set_state(pipeline, GST_STATE_PLAYING);
    const gboolean played = follow_bus(pipeline, error);
    gst_element_set_state(pipeline, GST_STATE_NULL);
    return played;
}

int main(int argc, char **argv)
{
    gst_init(&argc, &argv);
    g_autoptr(GError) error = NULL;
    if (argc == 2 && play(argv[1], &error))
        return 0;
    g_printerr("%s\n", error ? error->message : "usage: read-boxes FILE_OR_URI");
    return 1;
}
