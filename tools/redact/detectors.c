/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/detectors.h"

#include <string.h>

#include "core/error.h"
#include "video/runtime.h"

/* A face in a video has many frames in which to reach its threshold. */
#define PHOTO_THRESHOLD 0.15
#define VIDEO_THRESHOLD 0.2
/* Boxes down to this share of the threshold may join a track. */
#define WEAK_SHARE 0.5

/* Sides of the picture, in pixels: the most that a network is given, and the most that is also
 * searched enlarged. */
#define MAX_SIDE 6144
#define MAX_ENLARGED_SIDE 1400
/* Video of more pixels than this is not searched in a mirror too. */
#define MAX_MIRRORED_PIXELS (1280 * 720)
/* YuNet finds faces of up to about this height. Each further search is of a picture this many
 * times smaller, and is for faces of at least this height in the one before. */
#define LARGEST_FACE 400
#define SHRINK 3
#define LARGE_FACE 150

#define CASCADE "vjfacedetect updates=none scale-factor=1.1 min-neighbors=2"

static bool is_cascade(const char *model)
{
    g_autofree char *name = g_ascii_strdown(model, -1);
    return g_str_has_suffix(name, ".xml") || g_str_has_suffix(name, ".xml.gz") ||
           !strcmp(name, "lookout-face") || !strcmp(name, "haarcascade_frontalface_default");
}

double detectors_threshold(const Input *input)
{
    const Settings *settings = input->settings;
    if (settings->min_confidence >= 0)
        return settings->min_confidence;
    for (char **model = settings->models; *model; model++)
        if (!is_cascade(*model))
            return input->photo ? PHOTO_THRESHOLD : VIDEO_THRESHOLD;
    return 0;
}

/* A cascade of profiles knows one side. Any other knows upright faces of its window's size. */
static void list_cascade_searches(const char *model, GPtrArray *searches)
{
    g_autofree char *name = g_path_get_basename(model);
    if (strstr(name, "profile")) {
        g_ptr_array_add(searches, g_strdup(CASCADE " mirror=true"));
        return;
    }
    g_ptr_array_add(
        searches,
        g_strdup(CASCADE " upscale=1.5 equalize=true min-size-width=0 min-size-height=0"));
    g_ptr_array_add(searches, g_strdup(CASCADE " rotations=\"-25,25\""));
}

/* A photo has no other frames to make up for a miss, and time to spare. */
static void list_network_searches(const Input *input, GPtrArray *searches)
{
    const int width = input->info.width, height = input->info.height, longer = MAX(width, height);
    const bool mirror = input->photo || (int64_t)width * height <= MAX_MIRRORED_PIXELS;
    int side = MIN(longer, MAX_SIDE);
    g_ptr_array_add(searches, g_strdup_printf("nndetect max-side=%d mirror=%d", MAX_SIDE, mirror));
    if (input->photo && longer <= MAX_ENLARGED_SIDE)
        g_ptr_array_add(searches, g_strdup("nndetect upscale=1.5"));
    for (; (int64_t)MIN(width, height) * side / longer > LARGEST_FACE; side /= SHRINK)
        g_ptr_array_add(searches,
                        g_strdup_printf("nndetect max-side=%d mirror=%d min-size-height=%d",
                                        side / SHRINK, mirror, LARGE_FACE * longer / side));
}

static void configure(GstElement *detector, const Input *input, const char *model)
{
    const Settings *settings = input->settings;
    g_object_set(detector, "model", model, "min-confidence",
                 WEAK_SHARE * detectors_threshold(input), "n-threads", settings->threads, NULL);
    gst_util_set_object_arg(G_OBJECT(detector), "backend", settings->gpu ? "auto" : "cpu");
    if (!is_cascade(model))
        g_object_set(detector, "labels", settings->labels, NULL);
    else if (*settings->labels && !strchr(settings->labels, ','))
        g_object_set(detector, "label", settings->labels, NULL);
}

bool detectors_insert(const Input *input, GstElement *before, GstElement *after, GError **error)
{
    for (char **model = input->settings->models; *model; model++) {
        g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func(g_free);
        if (is_cascade(*model))
            list_cascade_searches(*model, searches);
        else
            list_network_searches(input, searches);
        for (unsigned i = 0; i < searches->len; i++) {
            g_autoptr(GstElement) detector = video_parse(searches->pdata[i], error);
            if (!detector)
                return false;
            configure(detector, input, *model);
            gst_bin_add(GST_BIN(GST_ELEMENT_PARENT(after)), detector);
            if (!gst_element_sync_state_with_parent(detector) ||
                !gst_element_link(before, detector))
                return lk_fail(error, LK_ERROR_INVALID, "%s cannot search this picture", *model);
            before = detector;
        }
    }
    return gst_element_link(before, after) ||
           lk_fail(error, LK_ERROR_INVALID, "this picture cannot be tracked");
}
