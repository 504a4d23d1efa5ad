/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/shapefields.h"

static void append_number(GValue *array, double value)
{
    GValue number = G_VALUE_INIT;
    g_value_set_double(g_value_init(&number, G_TYPE_DOUBLE), value);
    gst_value_array_append_and_take_value(array, &number);
}

GstStructure *gst_lookout_shape_to_fields(const LkShape *shape, const char *name)
{
    GstStructure *fields = gst_structure_new("shape", "name", G_TYPE_STRING, name, NULL);
    GValue points = G_VALUE_INIT;
    gst_value_array_init(&points, 2 * shape->n_points);
    for (int i = 0; i < shape->n_points; i++) {
        append_number(&points, shape->points[i].x);
        append_number(&points, shape->points[i].y);
    }
    gst_structure_take_value(fields, "points", &points);
    return fields;
}

static guint array_size(const GValue *array)
{
    return array && GST_VALUE_HOLDS_ARRAY(array) ? gst_value_array_get_size(array) : 0;
}

static double fraction_at(const GValue *array, guint index)
{
    const GValue *number = gst_value_array_get_value(array, index);
    const double value = G_VALUE_HOLDS_DOUBLE(number) ? g_value_get_double(number) : 0;
    return value > 0 ? MIN(value, 1) : 0;
}

static LkShape *shape_from_fields(const GstStructure *fields)
{
    const char *name = gst_structure_get_string(fields, "name");
    const GValue *points = gst_structure_get_value(fields, "points");
    const guint n_points = array_size(points) / 2;
    if (!name || n_points < 2 || n_points > LK_MAX_SHAPE_POINTS)
        return NULL;
    LkShape *shape = lk_shape_new(name, n_points);
    for (guint i = 0; i < n_points; i++)
        shape->points[i] = (LkPoint){fraction_at(points, 2 * i), fraction_at(points, 2 * i + 1)};
    return shape;
}

GPtrArray *gst_lookout_shapes_from_fields(const GstStructure *fields, const char *key)
{
    GPtrArray *shapes = lk_shapes_new();
    const GValue *array = fields ? gst_structure_get_value(fields, key) : NULL;
    for (guint i = 0; i < array_size(array); i++) {
        const GValue *entry = gst_value_array_get_value(array, i);
        LkShape *shape = GST_VALUE_HOLDS_STRUCTURE(entry)
                             ? shape_from_fields(gst_value_get_structure(entry))
                             : NULL;
        if (shape)
            g_ptr_array_add(shapes, shape);
    }
    return shapes;
}
