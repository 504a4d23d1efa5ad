/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The names of structures and their fields, which GStreamer 1.26 stopped keeping as quarks. */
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

#define gst_lookout_fields_new gst_structure_new_id_str_empty
#define gst_lookout_fields_take_value gst_structure_id_str_take_value
#define gst_lookout_fields_get_value gst_structure_id_str_get_value
#define gst_lookout_fields_have_name(fields, key)                                                  \
    gst_id_str_is_equal(gst_structure_get_name_id_str(fields), key)
#else
typedef GQuark GstLookoutKey;

#define gst_lookout_key_new g_quark_from_static_string
#define gst_lookout_fields_new gst_structure_new_id_empty
#define gst_lookout_fields_take_value gst_structure_id_take_value
#define gst_lookout_fields_get_value gst_structure_id_get_value
#define gst_lookout_fields_have_name(fields, key) (gst_structure_get_name_id(fields) == (key))
#endif

G_END_DECLS
