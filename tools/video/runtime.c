/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "video/runtime.h"

#include <string.h>

#include "core/error.h"

#define PLUGIN_FILE "libgstlookout.so"

static const struct {
    const char *package, *elements;
} packages[] = {
    {"gstreamer1.0-plugins-base",
     "appsink appsrc audioconvert audioresample decodebin oggmux opusenc parsebin uridecodebin "
     "videoconvert videorate videoscale vorbisenc"},
    {"gstreamer1.0-plugins-good",
     "aacparse ac3parse avimux dcaparse lamemp3enc flacparse jpegdec jpegenc matroskamux mp4mux "
     "mpegaudioparse pngenc "
     "qtmux rtspsrc souphttpsrc splitmuxsrc v4l2src videobox videocrop videoflip vp9enc webmmux"},
    {"gstreamer1.0-plugins-bad", "h264parse h265parse mpegtsmux opusparse webpdec webpenc x265enc"},
    {"gstreamer1.0-plugins-ugly", "x264enc"},
    {"gstreamer1.0-libav", "avdec_h264 avdec_h265 avenc_aac"},
};

/* An installation that was moved, or staged with DESTDIR, keeps its folders side by side. */
static char *installed_plugin(const char *program_dir)
{
    g_autoptr(GString) root = g_string_new(program_dir);
    g_autofree char *bin_dir = g_strdup(LK_BIN_DIR);
    size_t shared = strlen(bin_dir);
    while (shared &&
           (strncmp(LK_PLUGIN_DIR, bin_dir, shared) != 0 || LK_PLUGIN_DIR[shared] != '/')) {
        shared = strrchr(bin_dir, '/') - bin_dir;
        bin_dir[shared] = '\0';
        g_string_append(root, "/..");
    }
    return g_build_filename(root->str, &LK_PLUGIN_DIR[shared], PLUGIN_FILE, NULL);
}

/* NULL leaves the search to GStreamer. */
static char *find_own_plugin(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *dir = program ? g_path_get_dirname(program) : g_strdup(LK_BIN_DIR);
    g_autofree char *built = g_build_filename(dir, "..", "gst", PLUGIN_FILE, NULL);
    g_autofree char *installed = installed_plugin(dir);
    if (g_file_test(built, G_FILE_TEST_IS_REGULAR))
        return g_canonicalize_filename(built, NULL);
    if (g_file_test(installed, G_FILE_TEST_IS_REGULAR))
        return g_canonicalize_filename(installed, NULL);
    return NULL;
}

bool video_init(GError **error)
{
    if (!gst_init_check(NULL, NULL, error))
        return false;
    g_autofree char *path = find_own_plugin();
    g_autoptr(GstPlugin) plugin =
        path ? gst_plugin_load_file(path, error) : gst_plugin_load_by_name("lookout");
    if (!plugin && !path)
        lk_set_error(error, LK_ERROR_IO,
                     "the lookout plugin is neither in %s nor on GST_PLUGIN_PATH", LK_PLUGIN_DIR);
    return plugin != NULL;
}

static const char *package_of(const char *factory)
{
    for (size_t i = 0; i < G_N_ELEMENTS(packages); i++) {
        g_auto(GStrv) names = g_strsplit(packages[i].elements, " ", -1);
        if (g_strv_contains((const char *const *)names, factory))
            return packages[i].package;
    }
    return NULL;
}

static void explain_missing(const char *factory, GError **error)
{
    const char *package = package_of(factory);
    lk_set_error(error, LK_ERROR_IO, "GStreamer has no element '%s'%s%s", factory,
                 package ? "; install " : "", package ? package : "");
}

GstElement *video_make(const char *factory, GError **error)
{
    GstElement *element = gst_element_factory_make(factory, NULL);
    if (!element)
        explain_missing(factory, error);
    return element;
}

GstElement *video_add(GstElement *bin, const char *factory, GError **error)
{
    GstElement *element = video_make(factory, error);
    if (element)
        gst_bin_add(GST_BIN(bin), element);
    return element;
}

bool video_has_element(const char *factory)
{
    g_autoptr(GstElementFactory) found = gst_element_factory_find(factory);
    return found != NULL;
}

GstElement *video_parse(const char *description, GError **error)
{
    g_autoptr(GstParseContext) context = gst_parse_context_new();
    g_autoptr(GError) failure = NULL;
    GstElement *pipeline =
        gst_parse_launch_full(description, context, GST_PARSE_FLAG_FATAL_ERRORS, &failure);
    if (pipeline)
        return gst_object_ref_sink(pipeline);
    g_auto(GStrv) missing = gst_parse_context_get_missing_elements(context);
    if (missing)
        explain_missing(missing[0], error);
    else
        g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

void video_choose_decoders(bool gpu)
{
    GList *decoders = gst_element_factory_list_get_elements(
        GST_ELEMENT_FACTORY_TYPE_DECODER | GST_ELEMENT_FACTORY_TYPE_MEDIA_VIDEO, GST_RANK_NONE);
    for (GList *item = decoders; item; item = item->next) {
        if (!gst_element_factory_list_is_type(item->data, GST_ELEMENT_FACTORY_TYPE_HARDWARE))
            continue;
        GstPluginFeature *decoder = item->data;
        const bool wanted =
            gpu && !g_strcmp0(gst_plugin_feature_get_plugin_name(decoder), "nvcodec");
        /* Adding keeps their order among themselves. */
        const guint rank = gst_plugin_feature_get_rank(decoder) % (2 * GST_RANK_PRIMARY);
        gst_plugin_feature_set_rank(decoder, wanted ? 2 * GST_RANK_PRIMARY + rank : GST_RANK_NONE);
    }
    gst_plugin_feature_list_free(decoders);
}

void video_take_error(GstMessage *message, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *debug = NULL;
    gst_message_parse_error(message, &cause, &debug);
    /* The text for users is then a stock one. The last line of the other says more. */
    const bool gstreamers = cause->domain == GST_CORE_ERROR || cause->domain == GST_LIBRARY_ERROR ||
                            cause->domain == GST_RESOURCE_ERROR ||
                            cause->domain == GST_STREAM_ERROR;
    g_autofree char *stock = gstreamers ? gst_error_get_message(cause->domain, cause->code) : NULL;
    const bool vague = !g_strcmp0(cause->message, stock) ||
                       g_error_matches(cause, GST_STREAM_ERROR, GST_STREAM_ERROR_FAILED);
    const char *detail = vague && debug ? strrchr(debug, '\n') : NULL;
    if (detail && detail[1])
        g_set_error(error, cause->domain, cause->code, "%s (%s)", cause->message, detail + 1);
    else
        g_propagate_error(error, g_steal_pointer(&cause));
}
