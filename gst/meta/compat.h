/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What differs between versions of GStreamer, apart from analytics.h. No other file asks. */
#pragma once

#include <gst/gst.h>

G_BEGIN_DECLS

/* A structure's name or a field's, looked up once. Keys are never freed. */
#if GST_CHECK_VERSION(1, 26, 0)
typedef const GstIdStr *GstLookoutKey;

static inline GstLookoutKey gst_lookout_key_new(const char *static_name)
{
    GstIdStr *key = gst_id_str_new();
    gst_id_str_set_static_str(key, static_name);
    return key;
}

#define gst_lookout_fields_new gst_structure_new_id_str
#define gst_lookout_fields_set gst_structure_id_str_set
#define gst_lookout_fields_take_value gst_structure_id_str_take_value
#define gst_lookout_fields_get_value gst_structure_id_str_get_value
#else
typedef GQuark GstLookoutKey;

#define gst_lookout_key_new g_quark_from_static_string
#define gst_lookout_fields_new gst_structure_new_id
#define gst_lookout_fields_set gst_structure_id_set
#define gst_lookout_fields_take_value gst_structure_id_take_value
#define gst_lookout_fields_get_value gst_structure_id_get_value
#endif

/* From 1.28, stock elements that crop, flip or add borders move boxes with the picture, and drop
 * the ROI meta of one that they cut. */
static inline gboolean gst_lookout_boxes_follow_picture(void)
{
    guint major, minor, micro, nano;
    gst_version(&major, &minor, &micro, &nano);
    return major > 1 || minor >= 28;
}

G_END_DECLS
