/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/composition.h"

#include "draw/painter.h"
#include "draw/patches.h"

#define FEATURE GST_CAPS_FEATURE_META_GST_VIDEO_OVERLAY_COMPOSITION

/* Only system memory: frames on the GPU are painted there. */
static GstCaps *switch_feature(const GstCaps *caps, gboolean on)
{
    g_autoptr(GstCapsFeatures) with =
        gst_caps_features_from_string(GST_CAPS_FEATURE_MEMORY_SYSTEM_MEMORY ", " FEATURE);
    const GstCapsFeatures *from = on ? GST_CAPS_FEATURES_MEMORY_SYSTEM_MEMORY : with;
    GstCaps *switched = gst_caps_new_empty();
    for (guint i = 0; i < gst_caps_get_size(caps); i++)
        if (gst_caps_features_is_equal(gst_caps_get_features(caps, i), from))
            gst_caps_append_structure_full(switched,
                                           gst_structure_copy(gst_caps_get_structure(caps, i)),
                                           on ? gst_caps_features_copy(with) : NULL);
    return switched;
}

GstCaps *gst_lookout_composition_transform_caps(GstCaps *caps, GstPadDirection direction)
{
    return gst_caps_merge(gst_caps_ref(caps), switch_feature(caps, direction == GST_PAD_SINK));
}

/* Caps alone do not tell, since many sinks take any. Nor does the allocation query, which also
 * passes through elements that scale the picture and not its overlay. */
gboolean gst_lookout_composition_negotiate(GstPad *src)
{
    g_autoptr(GstCaps) caps = gst_pad_get_current_caps(src);
    if (!caps)
        return FALSE;
    if (gst_caps_features_contains(gst_caps_get_features(caps, 0), FEATURE))
        return TRUE;
    g_autoptr(GstCaps) with = switch_feature(caps, TRUE);
    if (gst_caps_is_empty(with))
        return FALSE;
    g_autoptr(GstCaps) taken = gst_pad_peer_query_caps(src, with);
    g_autoptr(GstQuery) query = gst_query_new_allocation(caps, FALSE);
    return !gst_caps_is_empty(taken) && gst_pad_peer_query(src, query) &&
           gst_query_find_allocation_meta(query, GST_VIDEO_OVERLAY_COMPOSITION_META_API_TYPE,
                                          NULL) &&
           gst_pad_set_caps(src, with);
}

static void add_patch(GstVideoOverlayComposition *composition, const LkDrawing *drawing,
                      LkRect patch)
{
    uint32_t *pixels = g_new(uint32_t, lk_rect_area(patch));
    lk_drawing_paint_patch(drawing, patch, pixels);
    g_autoptr(GstBuffer) buffer =
        gst_buffer_new_wrapped(pixels, lk_rect_area(patch) * sizeof(*pixels));
    gst_buffer_add_video_meta(buffer, GST_VIDEO_FRAME_FLAG_NONE,
                              GST_VIDEO_OVERLAY_COMPOSITION_FORMAT_RGB, patch.width, patch.height);
    GstVideoOverlayRectangle *rectangle =
        gst_video_overlay_rectangle_new_raw(buffer, patch.x, patch.y, patch.width, patch.height,
                                            GST_VIDEO_OVERLAY_FORMAT_FLAG_PREMULTIPLIED_ALPHA);
    gst_video_overlay_composition_add_rectangle(composition, rectangle);
    gst_video_overlay_rectangle_unref(rectangle);
}

gboolean gst_lookout_composition_attach(GstBuffer *buffer, LkDrawing *drawing, GError **error)
{
    if (!lk_drawing_resolve(drawing, error))
        return FALSE;
    g_autoptr(GArray) patches = lk_drawing_find_patches(drawing);
    if (!patches->len)
        return TRUE;

    GstVideoOverlayCompositionMeta *earlier = gst_buffer_get_video_overlay_composition_meta(buffer);
    GstVideoOverlayComposition *composition =
        earlier ? gst_video_overlay_composition_copy(earlier->overlay)
                : gst_video_overlay_composition_new(NULL);
    for (guint i = 0; i < patches->len; i++)
        add_patch(composition, drawing, g_array_index(patches, LkRect, i));
    if (earlier)
        gst_buffer_remove_video_overlay_composition_meta(buffer, earlier);
    gst_buffer_add_video_overlay_composition_meta(buffer, composition);
    gst_video_overlay_composition_unref(composition);
    return TRUE;
}
