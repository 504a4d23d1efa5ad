/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/pipeline.h"

#include <gst/app/gstappsink.h>
#include <gst/video/video.h>
#include <string.h>

#include "video/runtime.h"

#define COUNTER "counter"
#define RTSP_LATENCY 200 /* milliseconds */
/* A live camera loses its oldest frames once the analysis is this far behind. */
#define BACKLOG_SECONDS 3
#define BACKLOG_BYTES (32 << 20)
#define STILL_INTERVAL 1.0 /* seconds */
#define FILE_BACKLOG_FRAMES 4
/* Recorders whose clock was never set give a date in 1904 or 1970. */
#define FIRST_REAL_YEAR 1980

/* A config file allows these in a name, and boxcount's properties do not. */
static const char *const escapes[][2] = {{"%", "%25"}, {":", "%3A"}, {";", "%3B"}};

typedef struct {
    const CameraSettings *camera;
    PipelineOptions options;
    GstElement *pipeline, *head, *tail;
    int64_t date;
} Chain;

static bool uses_motion_alone(const CameraSettings *camera)
{
    return g_str_equal(camera->model, "motion");
}

static bool uses_hog(const CameraSettings *camera)
{
    return g_str_equal(camera->model, "hog");
}

static bool uses_fastestdet(const CameraSettings *camera)
{
    g_autofree char *file = g_path_get_basename(camera->model);
    return !g_ascii_strncasecmp(file, "fastestdet", strlen("fastestdet"));
}

const char *pipeline_labels(const CameraSettings *camera)
{
    return uses_motion_alone(camera) ? "motion" : uses_hog(camera) ? "person" : camera->labels;
}

/* Adds an element at the end. Its properties follow as pairs of a name and a value in text. */
G_GNUC_NULL_TERMINATED
static bool append(Chain *chain, GError **error, const char *factory, ...)
{
    GstElement *element = video_make(factory, error);
    if (!element)
        return false;
    va_list arguments;
    va_start(arguments, factory);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_start after its first file
    for (const char *name; (name = va_arg(arguments, const char *));)
        gst_util_set_object_arg(G_OBJECT(element), name, va_arg(arguments, const char *));
    va_end(arguments);

    gst_bin_add(GST_BIN(chain->pipeline), element);
    if (chain->tail)
        gst_element_link_pads_full(chain->tail, NULL, element, "sink", GST_PAD_LINK_CHECK_NOTHING);
    chain->head = chain->head ? chain->head : element;
    chain->tail = element;
    return true;
}

static bool append_detector(Chain *chain, const char *threads, GError **error)
{
    const CameraSettings *camera = chain->camera;
    if (uses_hog(camera))
        return append(chain, error, "hogdetect", "within", "motion", "upscale", "2", "backend",
                      camera->backend, "n-threads", threads, NULL);
    if (!append(chain, error, "nndetect", "model", camera->model, "labels", camera->labels,
                "within", "motion", "backend", camera->backend, "n-threads", threads, NULL))
        return false;
    /* So small a network needs people enlarged, and a second look at those who overlap. The values
     * are from the benchmark count_accuracy. */
    if (uses_fastestdet(camera))
        g_object_set(chain->tail, "upscale", 2.0, "max-crops", 3, "mirror", TRUE, "overlap", 0.55,
                     "min-confidence", 0.7, NULL);
    return true;
}

/* FastestDet's weak boxes are often false, so they only continue a track. */
static bool append_tracker(Chain *chain, GError **error)
{
    if (!append(chain, error, "boxtrack", "labels", pipeline_labels(chain->camera), NULL))
        return false;
    if (uses_fastestdet(chain->camera))
        g_object_set(chain->tail, "start-confidence", 0.85, "max-lost", 5.0, NULL);
    return true;
}

static bool append_analysis(Chain *chain, GError **error)
{
    const CameraSettings *camera = chain->camera;
    const char *threads = chain->options.shared ? "1" : "0", *labels = pipeline_labels(camera);
    return append(chain, error, "motionblobs", "ignore", camera->ignore, "backend", camera->backend,
                  "n-threads", threads, NULL) &&
           (uses_motion_alone(camera) || append_detector(chain, threads, error)) &&
           append_tracker(chain, error) &&
           append(chain, error, "boxcount", "name", COUNTER, "labels", labels, "anchor",
                  camera->anchor, "by-label", strchr(labels, ',') ? "true" : "false", NULL);
}

/* A branch, after which the chain goes on from where it was. */
static bool append_tracks(Chain *chain, GError **error)
{
    if (!append(chain, error, "tee", NULL))
        return false;
    GstElement *tee = chain->tail;
    const bool added =
        append(chain, error, "queue", NULL) &&
        append(chain, error, "boxexport", "format", "mot", NULL) &&
        append(chain, error, "filesink", "location", chain->options.tracks, "async", "false", NULL);
    chain->tail = tee;
    return added;
}

bool pipeline_check(const CameraSettings *camera, GError **error)
{
    g_autoptr(GstElement) pipeline = gst_object_ref_sink(gst_pipeline_new(NULL));
    g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
    Chain chain = {.camera = camera, .pipeline = pipeline};
    if (!append(&chain, error, "videotestsrc", "num-buffers", "1", NULL) ||
        !append_analysis(&chain, error) || !append(&chain, error, "fakesink", NULL))
        return false;
    gst_element_set_state(pipeline, GST_STATE_PLAYING);
    g_autoptr(GstMessage) end =
        gst_bus_timed_pop_filtered(bus, GST_CLOCK_TIME_NONE, GST_MESSAGE_ERROR | GST_MESSAGE_EOS);
    gst_element_set_state(pipeline, GST_STATE_NULL);
    if (GST_MESSAGE_TYPE(end) == GST_MESSAGE_ERROR)
        video_take_error(end, error);
    return GST_MESSAGE_TYPE(end) == GST_MESSAGE_EOS;
}

static void note_date(Chain *chain, const GstTagList *tags)
{
    g_autoptr(GstDateTime) tag = NULL;
    if (chain->date || !gst_tag_list_get_date_time(tags, GST_TAG_DATE_TIME, &tag) ||
        !gst_date_time_has_second(tag) || gst_date_time_get_year(tag) < FIRST_REAL_YEAR)
        return;
    g_autoptr(GDateTime) date = gst_date_time_to_g_date_time(tag);
    if (date)
        chain->date =
            g_date_time_to_unix(date) * G_USEC_PER_SEC + g_date_time_get_microsecond(date);
}

/* Tags stop here: the picture is upright now, and an old videoflip does not say so. */
static GstPadProbeReturn take_tags(GstPad *pad, GstPadProbeInfo *info, void *chain)
{
    GstTagList *tags;
    if (GST_EVENT_TYPE(info->data) != GST_EVENT_TAG)
        return GST_PAD_PROBE_OK;
    gst_event_parse_tag(info->data, &tags);
    note_date(chain, tags);
    return GST_PAD_PROBE_DROP;
}

static void on_overrun(GstElement *queue, const Chain *chain)
{
    chain->options.note_dropped(chain->options.data);
}

/* Still frames come often enough to show that the camera is alive. Tracks need every frame, since
 * their rows are numbered by it. */
static bool append_gate(Chain *chain, GError **error)
{
    if (!append(chain, error, "videoconvert", "qos", "false", NULL) ||
        !append(chain, error, "stilldrop", NULL))
        return false;
    const double interval = MIN(STILL_INTERVAL, chain->camera->timeout / 4);
    g_object_set(chain->tail, "interval", chain->options.tracks ? 0 : interval, NULL);
    return true;
}

static bool append_entrance(Chain *chain, GError **error)
{
    if (!append_gate(chain, error) || !append(chain, error, "queue", NULL))
        return false;
    if (chain->camera->input.path) {
        g_object_set(chain->tail, "max-size-buffers", FILE_BACKLOG_FRAMES, "max-size-bytes", 0,
                     "silent", TRUE, NULL);
    } else {
        g_object_set(chain->tail, "max-size-time", (guint64)BACKLOG_SECONDS * GST_SECOND,
                     "max-size-bytes", BACKLOG_BYTES, NULL);
        gst_util_set_object_arg(G_OBJECT(chain->tail), "leaky", "downstream");
        g_signal_connect(chain->tail, "overrun", G_CALLBACK(on_overrun), chain);
    }
    if (!append(chain, error, "videoflip", "video-direction", "auto", "qos", "false", NULL))
        return false;
    g_autoptr(GstPad) pad = gst_element_get_static_pad(chain->tail, "src");
    gst_pad_add_probe(pad, GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, take_tags, chain, NULL);
    return true;
}

static GstFlowReturn on_sample(GstAppSink *sink, void *data)
{
    const Chain *chain = data;
    g_autoptr(GstSample) sample = gst_app_sink_pull_sample(sink);
    if (sample)
        chain->options.take_frame(chain->options.data, sample, chain->date);
    return GST_FLOW_OK;
}

/* Without GstVideoMeta, a decoder would copy each frame to take out its padding. */
static GstPadProbeReturn accept_strides(GstPad *pad, GstPadProbeInfo *info, void *unused)
{
    if (GST_QUERY_TYPE(info->data) != GST_QUERY_ALLOCATION)
        return GST_PAD_PROBE_OK;
    gst_query_add_allocation_meta(info->data, GST_VIDEO_META_API_TYPE, NULL);
    return GST_PAD_PROBE_HANDLED;
}

static bool append_sink(Chain *chain, GError **error)
{
    const bool paced = chain->options.paced && chain->camera->input.path;
    if (!append(chain, error, "appsink", "sync", paced ? "true" : "false", "enable-last-sample",
                "false", "caps", "video/x-raw", NULL))
        return false;
    GstAppSinkCallbacks callbacks = {.new_sample = on_sample};
    gst_app_sink_set_callbacks(GST_APP_SINK(chain->tail), &callbacks, chain, NULL);
    g_autoptr(GstPad) pad = gst_element_get_static_pad(chain->tail, "sink");
    gst_pad_add_probe(pad, GST_PAD_PROBE_TYPE_QUERY_DOWNSTREAM, accept_strides, NULL, NULL);
    return true;
}

static gboolean is_video_stream(GstElement *source, guint number, GstCaps *caps, void *unused)
{
    return !g_strcmp0(gst_structure_get_string(gst_caps_get_structure(caps, 0), "media"), "video");
}

/* TCP loses no packets, whose damage would look like motion. rtspu:// asks for UDP. */
static void set_up_source(GstElement *decoder, GstElement *source, const Chain *chain)
{
    const Input *input = &chain->camera->input;
    if (!g_str_has_prefix(input->uri, "rtsp"))
        return;
    g_object_set(source, "latency", RTSP_LATENCY, "user-id", input->user, "user-pw",
                 input->password, NULL);
    if (g_str_has_prefix(input->uri, "rtsp:"))
        gst_util_set_object_arg(G_OBJECT(source), "protocols", "tcp");
    g_signal_connect(source, "select-stream", G_CALLBACK(is_video_stream), NULL);
}

static void link_video(GstElement *decoder, GstPad *pad, const Chain *chain)
{
    g_autoptr(GstPad) sink = gst_element_get_static_pad(chain->head, "sink");
    if (!gst_pad_is_linked(sink))
        gst_pad_link(pad, sink);
}

static bool add_source(Chain *chain, GError **error)
{
    GstElement *decoder = video_add(chain->pipeline, "uridecodebin", error);
    if (!decoder)
        return false;
    g_autoptr(GstCaps) video = gst_caps_from_string("video/x-raw(ANY)");
    g_object_set(decoder, "uri", chain->camera->input.uri, "caps", video, "expose-all-streams",
                 FALSE, NULL);
    g_signal_connect(decoder, "source-setup", G_CALLBACK(set_up_source), chain);
    g_signal_connect(decoder, "pad-added", G_CALLBACK(link_video), chain);
    return true;
}

/* The exits that are pending when the stream ends come on no frame, so events are taken here. */
static GstBusSyncReply sort_message(GstBus *bus, GstMessage *message, void *data)
{
    const Chain *chain = data;
    if (GST_MESSAGE_TYPE(message) != GST_MESSAGE_ELEMENT)
        return GST_BUS_PASS;
    if (gst_message_has_name(message, "boxcount"))
        chain->options.take_event(chain->options.data, gst_message_get_structure(message));
    gst_message_unref(message);
    return GST_BUS_DROP;
}

GstElement *pipeline_new(const CameraSettings *camera, const PipelineOptions *options,
                         GError **error)
{
    g_autoptr(GstElement) pipeline = gst_object_ref_sink(gst_pipeline_new(NULL));
    Chain *chain = g_new(Chain, 1);
    *chain = (Chain){.camera = camera, .options = *options, .pipeline = pipeline};
    g_object_set_data_full(G_OBJECT(pipeline), "chain", chain, g_free);
    gst_bus_set_sync_handler(GST_ELEMENT_BUS(pipeline), sort_message, chain, NULL);
    if (append_entrance(chain, error) && append_analysis(chain, error) &&
        (!options->tracks || append_tracks(chain, error)) && append_sink(chain, error) &&
        add_source(chain, error))
        return g_steal_pointer(&pipeline);
    return NULL;
}

static char *describe_shapes(const GPtrArray *shapes, bool lines)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < shapes->len; i++) {
        const LkShape *shape = lk_shape_at(shapes, i);
        if (lk_shape_is_line(shape) != lines)
            continue;
        g_autoptr(GString) name = g_string_new(shape->name);
        for (size_t e = 0; e < G_N_ELEMENTS(escapes); e++)
            g_string_replace(name, escapes[e][0], escapes[e][1], 0);
        g_string_append_printf(text, "%s:", name->str);
        lk_site_append_points(text, shape);
        g_string_append_c(text, ';');
    }
    return g_string_free(text, FALSE);
}

void pipeline_set_shapes(GstElement *pipeline, const GPtrArray *shapes)
{
    g_autoptr(GstElement) counter = gst_bin_get_by_name(GST_BIN(pipeline), COUNTER);
    g_autofree char *lines = describe_shapes(shapes, true);
    g_autofree char *zones = describe_shapes(shapes, false);
    g_object_set(counter, "lines", lines, "zones", zones, NULL);
}

GQuark pipeline_shape_name(const char *name)
{
    g_autofree char *plain = g_uri_unescape_string(name, NULL);
    return g_quark_from_string(plain);
}
