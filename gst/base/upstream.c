/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/upstream.h"

#include "base/analyser.h"

/* Links that one search follows, since a pipeline may have loops. */
#define MAX_LINKS 256

typedef struct {
    GstLookoutElement *self;
    int links_left;
} Search;

/* By name, since these types belong to plugins that need not be loaded. */
static gboolean is_a(GstElement *element, const char *type_name)
{
    const GType type = g_type_from_name(type_name);
    return type && G_TYPE_CHECK_INSTANCE_TYPE(element, type);
}

static gboolean is_tagged_as_turned(GstPad *sink)
{
    for (guint i = 0;; i++) {
        g_autoptr(GstEvent) event = gst_pad_get_sticky_event(sink, GST_EVENT_TAG, i);
        if (!event)
            return FALSE;
        GstTagList *tags;
        const char *orientation;
        gst_event_parse_tag(event, &tags);
        if (gst_tag_list_peek_string_index(tags, GST_TAG_IMAGE_ORIENTATION, 0, &orientation) &&
            !g_str_equal(orientation, "rotate-0"))
            return TRUE;
    }
}

static gboolean turns(GstElement *element, GstPad *sink)
{
    GstVideoOrientationMethod method;
    g_object_get(element, "video-direction", &method, NULL);
    return method == GST_VIDEO_ORIENTATION_AUTO ? is_tagged_as_turned(sink)
                                                : method != GST_VIDEO_ORIENTATION_IDENTITY;
}

static gboolean crops(GstElement *element)
{
    int left, right, top, bottom;
    g_object_get(element, "left", &left, "right", &right, "top", &top, "bottom", &bottom, NULL);
    return left || right || top || bottom;
}

static gboolean moves_picture(GstElement *element, GstPad *sink)
{
    if (GST_IS_VIDEO_DIRECTION(element))
        return turns(element, sink);
    if (is_a(element, "GstVideoCrop") || is_a(element, "GstVideoBox"))
        return crops(element);
    return is_a(element, "GstGeometricTransform") || is_a(element, "GstGLTransformation");
}

/* Other people's detectors have nothing in common but their names. */
static gboolean gives_wanted_boxes(GstElement *element, const GstLookoutElement *self)
{
    if (G_TYPE_CHECK_INSTANCE_TYPE(element, GST_TYPE_LOOKOUT_ANALYSER)) {
        g_autofree char *label = NULL;
        gboolean boxes = TRUE;
        g_object_get(element, "label", &label, NULL);
        if (g_object_class_find_property(G_OBJECT_GET_CLASS(element), "blobs"))
            g_object_get(element, "blobs", &boxes, NULL);
        return boxes && gst_lookout_element_wants(self, g_quark_try_string(label));
    }
    const GstElementFactory *factory = gst_element_get_factory(element);
    const char *name = factory ? GST_OBJECT_NAME(factory) : "";
    return g_str_equal(name, "boximport") || g_str_has_suffix(name, "detect") ||
           g_str_has_suffix(name, "detector");
}

/* @mover is one that lies downstream of @sink, or NULL. Internal links lead through bins too. */
static char *search_from(Search *search, GstPad *sink, GstElement *mover)
{
    g_autoptr(GstPad) source = gst_pad_get_peer(sink);
    if (!source || search->links_left-- <= 0)
        return NULL;
    g_autoptr(GstElement) element = gst_pad_get_parent_element(source);
    if (mover && element && gives_wanted_boxes(element, search->self))
        return gst_element_get_name(mover);

    g_autoptr(GstIterator) links = gst_pad_iterate_internal_links(source);
    g_auto(GValue) link = G_VALUE_INIT;
    char *name = NULL;
    while (links && !name) {
        const GstIteratorResult result = gst_iterator_next(links, &link);
        if (result == GST_ITERATOR_RESYNC) {
            gst_iterator_resync(links);
            continue;
        }
        if (result != GST_ITERATOR_OK)
            break;
        GstPad *input = g_value_get_object(&link);
        name = search_from(search, input,
                           !mover && element && moves_picture(element, input) ? element : mover);
    }
    return name;
}

char *gst_lookout_find_picture_mover(GstLookoutElement *self)
{
    Search search = {self, MAX_LINKS};
    return search_from(&search, GST_BASE_TRANSFORM_SINK_PAD(self), NULL);
}
