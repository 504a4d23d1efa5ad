/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/shapefields.h"

#include "meta/fields.h"

GstStructure *gst_lookout_shape_to_fields(const LkShape *shape, const char *name)
{
    GstStructure *fields = gst_structure_new("shape", "name", G_TYPE_STRING, name, NULL);
    GValue points = G_VALUE_INIT;
    gst_value_array_init(&points, 2 * shape->n_points);
    for (int i = 0; i < shape->n_points; i++) {
        gst_lookout_array_add_double(&points, shape->points[i].x);
        gst_lookout_array_add_double(&points, shape->points[i].y);
    }
    gst_structure_take_value(fields, "points", &points);
    return fields;
}

static double fraction_at(const GValue *array, guint index)
{
    const double value = gst_lookout_array_get_double(array, index);
    return value > 0 ? MIN(value, 1) : 0;
}

static LkShape *shape_from_fields(const GstStructure *fields)
{
    const char *name = gst_structure_get_string(fields, "name");
    const GValue *points = gst_structure_get_value(fields, "points");
    const guint n_points = gst_lookout_array_size(points) / 2;
    if (!name || n_points < 2 || n_points > LK_MAX_SHAPE_POINTS)
        return NULL;
    LkShape *shape = lk_shape_new(name, n_points);
    for (guint i = 0; i < n_points; i++)
        shape->points[i] = (LkPointF){fraction_at(points, 2 * i), fraction_at(points, 2 * i + 1)};
    return shape;
}

GPtrArray *gst_lookout_shapes_from_fields(const GstStructure *fields, const char *key)
{
    GPtrArray *shapes = lk_shapes_new();
    const GValue *array = fields ? gst_structure_get_value(fields, key) : NULL;
    for (guint i = 0; i < gst_lookout_array_size(array); i++) {
        const GValue *entry = gst_value_array_get_value(array, i);
        LkShape *shape = GST_VALUE_HOLDS_STRUCTURE(entry)
                             ? shape_from_fields(gst_value_get_structure(entry))
                             : NULL;
        if (shape)
            g_ptr_array_add(shapes, shape);
    }
    return shapes;
}
