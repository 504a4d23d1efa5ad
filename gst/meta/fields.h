/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Helpers for building and reading metadata. */
#pragma once

#include <gst/gst.h>

G_BEGIN_DECLS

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
    GValue item = G_VALUE_INIT;
    g_value_set_double(g_value_init(&item, G_TYPE_DOUBLE), number);
    gst_value_array_append_and_take_value(array, &item);
}

/* Appends @structure, and takes it. */
static inline void gst_lookout_array_take_structure(GValue *array, GstStructure *structure)
{
    GValue item = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&item, GST_TYPE_STRUCTURE), structure);
    gst_value_array_append_and_take_value(array, &item);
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
