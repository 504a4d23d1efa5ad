/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/codecs.h"

#include <string.h>

#include "redact/run.h"
#include "video/runtime.h"

#define AAC "AAC", "avenc_aac bitrate=192000"

static const Format formats[] = {
    {"mp4 m4v", "mp4mux", FAMILY_MP4, AAC},
    {"mov", "qtmux", FAMILY_MP4, AAC},
    {"mkv", "matroskamux", FAMILY_MATROSKA, AAC},
    {"webm", "webmmux", FAMILY_MATROSKA, "Opus", "opusenc bitrate=160000"},
    {"ts mts m2ts", "mpegtsmux", FAMILY_TRANSPORT, AAC},
    {"avi", "avimux", FAMILY_AVI, "MP3", "lamemp3enc target=bitrate bitrate=192 cbr=true"},
};

/* There are no B-frames: with them, a muxer cannot tell how long frames of a variable rate last. */
#define X264                                                                                       \
    "x264enc pass=qual quantizer=20 qp-min=0 bitrate=2048000 vbv-buf-capacity=0 bframes=0 "        \
    "speed-preset=veryfast threads=%d"
#define X265                                                                                       \
    "x265enc log-level=none speed-preset=superfast "                                               \
    "option-string=\"crf=20:bframes=0:pools=%s\" ! h265parse"
#define VP9                                                                                        \
    "vp9enc end-usage=cq cq-level=20 target-bitrate=100000000 deadline=1 cpu-used=6 "              \
    "lag-in-frames=0 "                                                                             \
    "row-mt=true threads=%d"

/* Which of them exist, and work, depends on GStreamer's version and the driver's. */
static const char *const nvenc_h264[] = {
    "nvcudah264enc preset=p4 rate-control=cqp qp-i=20 qp-p=22 b-frames=0 ! h264parse",
    "nvh264enc rc-mode=constqp qp-const=21 bframes=0 ! h264parse", NULL};
static const char *const nvenc_h265[] = {
    "nvcudah265enc preset=p4 rate-control=cqp qp-i=20 qp-p=22 b-frames=0 ! h265parse",
    "nvh265enc rc-mode=constqp qp-const=21 ! h265parse", NULL};

static const struct {
    const char *kind, *parser;
} parsers[] = {
    {"audio/mpeg,mpegversion=1", "mpegaudioparse"},
    {"audio/mpeg,mpegversion={2,4}", "aacparse"},
    {"audio/x-ac3; audio/x-eac3", "ac3parse"},
    {"audio/x-dts", "dcaparse"},
    {"audio/x-flac", "flacparse"},
    {"audio/x-raw", "audioconvert dithering=none"},
};

const Format *format_for_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_auto(GStrv) names = g_strsplit(formats[i].extensions, " ", -1);
        if (g_strv_contains((const char *const *)names, extension))
            return &formats[i];
    }
    return NULL;
}

static bool encodes_a_frame(const char *encoder, const char *format, const GstVideoInfo *info)
{
    g_autofree char *description =
        g_strdup_printf("videotestsrc num-buffers=1 pattern=black ! "
                        "video/x-raw,format=%s,width=%d,height=%d ! %s ! "
                        "fakesink",
                        format, info->width, info->height, encoder);
    g_autoptr(GstElement) pipeline = video_parse(description, NULL);
    return pipeline && run_pipeline(pipeline, NULL, NULL);
}

static char *try_nvenc(const GstVideoInfo *info)
{
    const int depth = GST_VIDEO_INFO_COMP_DEPTH(info, 0);
    const char *format = depth > 8 ? "P010_10LE" : "NV12";
    if (depth > 10 || !info->finfo->h_sub[1] || GST_VIDEO_INFO_IS_INTERLACED(info))
        return NULL;
    for (const char *const *encoder = depth > 8 ? nvenc_h265 : nvenc_h264; *encoder; encoder++)
        if (encodes_a_frame(*encoder, format, info))
            return g_strdup_printf("video/x-raw,format=%s ! %s", format, *encoder);
    return NULL;
}

static char *describe_x264(const Input *input, GPtrArray *notes)
{
    const GstVideoInfo *info = &input->info;
    if (GST_VIDEO_INFO_COMP_DEPTH(info, 0) > 10)
        g_ptr_array_add(notes, g_strdup("Its depth is reduced to 10 bits."));
    if ((info->width | info->height) & 1)
        g_ptr_array_add(notes,
                        g_strdup("Its odd size needs 4:4:4 colour, which some players lack."));
    /* Left to choose, videoconvert would make it 4:4:4. */
    const bool packed = GST_VIDEO_INFO_FORMAT(info) == GST_VIDEO_FORMAT_YUY2;
    return g_strdup_printf("%s" X264, packed ? "video/x-raw,format=Y42B ! " : "",
                           input->settings->threads);
}

char *codecs_for_video(const Input *input, const Format *format, GPtrArray *notes)
{
    const int threads = input->settings->threads;
    if (!strcmp(format->muxer, "webmmux"))
        return g_strdup_printf(VP9, MIN(threads ?: (int)g_get_num_processors(), 64));
    if (format->family == FAMILY_AVI)
        return describe_x264(input, notes);
    char *nvenc = input->settings->gpu ? try_nvenc(&input->info) : NULL;
    if (nvenc)
        return nvenc;
    /* What plays deep HEVC, as phones record it, seldom plays deep H.264. x265 needs a whole CTU.
     */
    const int depth = GST_VIDEO_INFO_COMP_DEPTH(&input->info, 0);
    if ((depth > 10 || (depth > 8 && input->hevc)) && video_has_element("x265enc") &&
        MIN(input->info.width, input->info.height) >= 64) {
        g_autofree char *pools = threads ? g_strdup_printf("%d", threads) : g_strdup("*");
        return g_strdup_printf(X265, pools);
    }
    return describe_x264(input, notes);
}

/* A parser changes how packets are framed, and audioconvert how samples are laid out. */
static bool holds(const Format *format, const GstCaps *caps)
{
    g_autoptr(GstCaps) any_framing = gst_caps_copy(caps);
    GstStructure *fields = gst_caps_get_structure(any_framing, 0);
    if (!g_strcmp0(gst_structure_get_string(fields, "stream-format"), "loas"))
        return false;
    gst_structure_remove_fields(fields, "stream-format", "framed", "parsed", "alignment", "format",
                                "layout", NULL);
    g_autoptr(GstElementFactory) muxer = gst_element_factory_find(format->muxer);
    return muxer && gst_element_factory_can_sink_any_caps(muxer, any_framing);
}

static bool can_decode(const GstCaps *caps)
{
    GList *all = gst_element_factory_list_get_elements(GST_ELEMENT_FACTORY_TYPE_DECODABLE,
                                                       GST_RANK_MARGINAL);
    GList *fitting = gst_element_factory_list_filter(all, caps, GST_PAD_SINK, FALSE);
    const bool found = fitting != NULL;
    gst_plugin_feature_list_free(fitting);
    gst_plugin_feature_list_free(all);
    return found || gst_structure_has_name(gst_caps_get_structure(caps, 0), "audio/x-raw");
}

static const char *parser_for(const GstCaps *caps)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parsers); i++) {
        g_autoptr(GstCaps) kind = gst_caps_from_string(parsers[i].kind);
        if (gst_caps_can_intersect(caps, kind))
            return parsers[i].parser;
    }
    return "identity";
}

/* Ogg keeps a file's tags in the headers of its sound, which a copy would carry along. */
char *codecs_for_sound(const Input *input, const GstCaps *caps, const Format *format, bool *copied)
{
    *copied = !input->container.ogg && holds(format, caps);
    if (*copied)
        return g_strdup(parser_for(caps));
    return can_decode(caps) ? g_strconcat("decodebin ! audioconvert ! audioresample ! ",
                                          format->sound_encoder, NULL)
                            : NULL;
}
