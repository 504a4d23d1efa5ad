/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/upstream.h"

#include "base/element.h"
#include "meta/store.h"
#include "meta/transform.h"

/* Links that one search follows, since a pipeline may have loops. */
#define MAX_LINKS 256

typedef struct {
    GstLookoutVisitFunc visit;
    gpointer data;
    int links_left;
} Search;

static void search_from(Search *search, GstPad *sink)
{
    g_autoptr(GstPad) source = gst_pad_get_peer(sink);
    if (!source || search->links_left-- <= 0)
        return;
    g_autoptr(GstElement) element = gst_pad_get_parent_element(source);
    g_autoptr(GstIterator) links = gst_pad_iterate_internal_links(source);
    g_auto(GValue) link = G_VALUE_INIT;
    while (links) {
        const GstIteratorResult result = gst_iterator_next(links, &link);
        if (result == GST_ITERATOR_RESYNC) {
            gst_iterator_resync(links);
            continue;
        }
        if (result != GST_ITERATOR_OK)
            break;
        GstPad *input = g_value_get_object(&link);
        if (!element || search->visit(element, input, search->data))
            search_from(search, input);
    }
}

void gst_lookout_upstream_search(GstPad *sink, GstLookoutVisitFunc visit, gpointer data)
{
    search_from(&(Search){visit, data, MAX_LINKS}, sink);
}

/* By name, since these types belong to plugins that need not be loaded. */
static gboolean is_a(GstElement *element, const char *type_name)
{
    const GType type = g_type_from_name(type_name);
    return type && G_TYPE_CHECK_INSTANCE_TYPE(element, type);
}

static gboolean has_property(GstElement *element, const char *name, GType type)
{
    const GParamSpec *spec = g_object_class_find_property(G_OBJECT_GET_CLASS(element), name);
    return spec && spec->value_type == type && spec->flags & G_PARAM_READABLE;
}

/* The work of a bin is done by an element inside it. */
static gboolean can_turn(GstElement *element)
{
    return has_property(element, "video-direction", GST_TYPE_VIDEO_ORIENTATION_METHOD) &&
           !GST_IS_BIN(element);
}

static gboolean is_tagged_as_turned(GstPad *input)
{
    for (guint i = 0;; i++) {
        g_autoptr(GstEvent) event = gst_pad_get_sticky_event(input, GST_EVENT_TAG, i);
        if (!event)
            return FALSE;
        GstTagList *tags;
        GstVideoOrientationMethod method;
        gst_event_parse_tag(event, &tags);
        if (gst_video_orientation_from_tag(tags, &method) &&
            method != GST_VIDEO_ORIENTATION_IDENTITY)
            return TRUE;
    }
}

static GstVideoOrientationMethod direction_of(GstElement *element)
{
    GstVideoOrientationMethod method;
    g_object_get(element, "video-direction", &method, NULL);
    return method;
}

static gboolean turns(GstElement *element, GstPad *input)
{
    const GstVideoOrientationMethod method = direction_of(element);
    return method == GST_VIDEO_ORIENTATION_AUTO ? is_tagged_as_turned(input)
                                                : method != GST_VIDEO_ORIENTATION_IDENTITY;
}

static gboolean can_crop(GstElement *element)
{
    return is_a(element, "GstVideoCrop") || is_a(element, "GstVideoBox");
}

static gboolean crops(GstElement *element)
{
    int left, right, top, bottom;
    g_object_get(element, "left", &left, "right", &right, "top", &top, "bottom", &bottom, NULL);
    return left || right || top || bottom;
}

static gboolean always_moves(GstElement *element)
{
    return is_a(element, "GstGeometricTransform") || is_a(element, "GstGLTransformation") ||
           is_a(element, "GstVideoAggregator") || is_a(element, "GstVideoMixer2");
}

static gboolean moves_picture(GstElement *element, GstPad *input)
{
    return (can_turn(element) && turns(element, input)) || (can_crop(element) && crops(element)) ||
           always_moves(element);
}

static gboolean get_info(GstPad *pad, GstVideoInfo *info)
{
    g_autoptr(GstCaps) caps = pad ? gst_pad_get_current_caps(pad) : NULL;
    return caps && gst_structure_has_name(gst_caps_get_structure(caps, 0), "video/x-raw") &&
           gst_video_info_from_caps(info, caps);
}

static gboolean can_add_borders(GstElement *element)
{
    return has_property(element, "add-borders", G_TYPE_BOOLEAN);
}

/* Stored results show for themselves what a scaler has done, unless it kept the size. */
static gboolean adds_borders(GstElement *element, GstPad *input, gboolean stored)
{
    g_autoptr(GstPad) output = gst_element_get_static_pad(element, "src");
    gboolean wanted;
    GstVideoInfo in, out;
    g_object_get(element, "add-borders", &wanted, NULL);
    return wanted && get_info(input, &in) && get_info(output, &out) &&
           (!stored || (in.width == out.width && in.height == out.height)) &&
           !lk_aspects_match(gst_lookout_display_aspect(&in), gst_lookout_display_aspect(&out));
}

static gboolean can_deinterlace(GstElement *element)
{
    const char *klass = gst_element_get_metadata(element, GST_ELEMENT_METADATA_KLASS);
    return klass && strstr(klass, "Deinterlace") && !GST_IS_BIN(element);
}

static gboolean deinterlaces(GstElement *element, GstPad *input)
{
    GstVideoInfo info;
    enum {
        BY_CAPS,
        ALWAYS,
        NEVER
    } mode = BY_CAPS; /* as deinterlace numbers them */
    if (is_a(element, "GstDeinterlace"))
        g_object_get(element, "mode", &mode, NULL);
    return mode == ALWAYS ||
           (mode != NEVER && get_info(input, &info) && GST_VIDEO_INFO_IS_INTERLACED(&info));
}

gboolean gst_lookout_upstream_is_suspect(GstElement *element)
{
    return can_turn(element) || can_crop(element) || always_moves(element) ||
           can_add_borders(element) || can_deinterlace(element);
}

const char *gst_lookout_upstream_find_deed(GstElement *element, GstPad *input, gboolean stored)
{
    if (moves_picture(element, input))
        return "moves the picture";
    if (can_add_borders(element) && adds_borders(element, input, stored))
        return "adds borders";
    return !stored && can_deinterlace(element) && deinterlaces(element, input) ? "makes new frames"
                                                                               : NULL;
}

const char *gst_lookout_upstream_blame(GstElement *element, const char *deed)
{
    g_autofree char *name = gst_element_get_name(element);
    g_autofree char *why = g_strdup_printf(
        "'%s' %s after they were found; put it before the detector or after boxredact", name, deed);
    return g_intern_string(why);
}

typedef struct {
    gconstpointer writer;
    gboolean has_transform, was_tagged;
    const char *why;
} MoverSearch;

static gboolean visit_for_mover(GstElement *element, GstPad *input, gpointer data)
{
    MoverSearch *search = data;
    if (search->why || element == search->writer || gst_lookout_element_writes_results(element))
        return FALSE;
    const char *deed = gst_lookout_upstream_find_deed(element, input, search->has_transform);
    /* A later list of tags takes the place of the one on the pad, and the flipper goes on turning.
     */
    if (search->was_tagged && can_turn(element) &&
        direction_of(element) == GST_VIDEO_ORIENTATION_AUTO)
        deed = "moves the picture";
    if (deed)
        search->why = gst_lookout_upstream_blame(element, deed);
    return TRUE;
}

const char *gst_lookout_upstream_find_mover(GstPad *sink, GstBuffer *buffer, gboolean was_tagged)
{
    const GstLookoutStore *store = gst_lookout_store_get(buffer);
    if (!store || !store->has_views)
        return NULL;
    MoverSearch search = {store->writer, gst_lookout_transform_get(buffer) != NULL, was_tagged,
                          NULL};
    gst_lookout_upstream_search(sink, visit_for_mover, &search);
    return search.why;
}

/* The tag has come through every element back to the decoder, or to the one that made it. */
static gboolean visit_for_turns(GstElement *element, GstPad *input, gpointer methods)
{
    if ((is_a(element, "GstTagInject") && !is_tagged_as_turned(input)) ||
        GST_IS_VIDEO_DECODER(element))
        return FALSE;
    if (can_turn(element))
        g_array_append_vals(methods, &(GstVideoOrientationMethod){direction_of(element)}, 1);
    return TRUE;
}

LkOrientation gst_lookout_upstream_orientation(GstPad *sink, LkOrientation tagged)
{
    if (tagged == LK_ORIENTATION_UPRIGHT)
        return tagged;
    g_autoptr(GArray) methods = g_array_new(FALSE, FALSE, sizeof(GstVideoOrientationMethod));
    gst_lookout_upstream_search(sink, visit_for_turns, methods);
    LkOrientation left = tagged;
    /* Once the tag has been obeyed, later turns are the user's choice, as on untagged video. */
    for (guint i = methods->len; left != LK_ORIENTATION_UPRIGHT && i-- > 0;) {
        const GstVideoOrientationMethod method =
            g_array_index(methods, GstVideoOrientationMethod, i);
        left = lk_orientation_after_turn(left, method == GST_VIDEO_ORIENTATION_AUTO
                                                   ? tagged
                                                   : gst_lookout_orientation_from_method(method));
    }
    return left;
}

static gboolean visit_for_mpeg(GstElement *element, GstPad *input, gpointer found)
{
    *(gboolean *)found |= is_a(element, "GstTSDemux") || is_a(element, "GstMpegPSDemux");
    return TRUE;
}

gboolean gst_lookout_upstream_is_mpeg_stream(GstPad *sink)
{
    gboolean found = FALSE;
    gst_lookout_upstream_search(sink, visit_for_mpeg, &found);
    return found;
}
