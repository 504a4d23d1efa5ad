/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Helpers for building and reading metadata. */
#pragma once

#include "meta/compat.h"

G_BEGIN_DECLS

/* For the fields that every box has. Looking a name up, or a type's table as g_value_init() and
 * gst_structure_set() do, costs more than all the rest. */
static inline void gst_lookout_fields_set_int(GstStructure *fields, GstLookoutKey key, int number)
{
    gst_lookout_fields_take_value(fields, key, &(GValue){G_TYPE_INT, {{.v_int = number}}});
}

static inline void gst_lookout_fields_set_uint(GstStructure *fields, GstLookoutKey key,
                                               guint number)
{
    gst_lookout_fields_take_value(fields, key, &(GValue){G_TYPE_UINT, {{.v_uint = number}}});
}

static inline void gst_lookout_fields_set_double(GstStructure *fields, GstLookoutKey key,
                                                 double number)
{
    gst_lookout_fields_take_value(fields, key, &(GValue){G_TYPE_DOUBLE, {{.v_double = number}}});
}

static inline void gst_lookout_fields_set_true(GstStructure *fields, GstLookoutKey key)
{
    gst_lookout_fields_take_value(fields, key, &(GValue){G_TYPE_BOOLEAN, {{.v_int = TRUE}}});
}

static inline void gst_lookout_fields_set_label(GstStructure *fields, GstLookoutKey key,
                                                GQuark label)
{
    GValue value = {.g_type = G_TYPE_STRING};
    g_value_set_static_string(&value, g_quark_to_string(label));
    gst_lookout_fields_take_value(fields, key, &value);
}

/* 0 if @value is NULL or no array. */
static inline guint gst_lookout_array_size(const GValue *value)
{
    return value && GST_VALUE_HOLDS_ARRAY(value) ? gst_value_array_get_size(value) : 0;
}

/* 0 if the item is no double. */
static inline double gst_lookout_array_get_double(const GValue *array, guint index)
{
    const GValue *item = gst_value_array_get_value(array, index);
    return G_VALUE_HOLDS_DOUBLE(item) ? g_value_get_double(item) : 0;
}

/* NULL if the item is no structure. */
static inline const GstStructure *gst_lookout_array_get_structure(const GValue *array, guint index)
{
    const GValue *item = gst_value_array_get_value(array, index);
    return GST_VALUE_HOLDS_STRUCTURE(item) ? gst_value_get_structure(item) : NULL;
}

static inline void gst_lookout_array_add_double(GValue *array, double number)
{
    gst_value_array_append_and_take_value(array, &(GValue){G_TYPE_DOUBLE, {{.v_double = number}}});
}

/* Appends @structure, and takes it. */
static inline void gst_lookout_array_take_structure(GValue *array, GstStructure *structure)
{
    gst_value_array_append_and_take_value(
        array, &(GValue){GST_TYPE_STRUCTURE, {{.v_pointer = structure}}});
}

/* Takes @array for the field @key, which is left out if the array is empty. */
static inline void gst_lookout_fields_take_array(GstStructure *fields, const char *key,
                                                 GValue *array)
{
    if (gst_value_array_get_size(array)) {
        gst_structure_take_value(fields, key, array);
        return;
    }
    gst_structure_remove_field(fields, key);
    g_value_unset(array);
}

static inline void gst_lookout_remove_metas(GstBuffer *buffer, GType api)
{
    for (GstMeta *meta; (meta = gst_buffer_get_meta(buffer, api));) {
        GST_META_FLAG_UNSET(meta, GST_META_FLAG_LOCKED);
        gst_buffer_remove_meta(buffer, meta);
    }
}

G_END_DECLS
