/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/boxfields.h"

static void set_centroid(GstStructure *fields, const double centroid[2])
{
    GValue array = G_VALUE_INIT;
    gst_value_array_init(&array, 2);
    for (int i = 0; i < 2; i++) {
        GValue number = G_VALUE_INIT;
        g_value_set_double(g_value_init(&number, G_TYPE_DOUBLE), centroid[i]);
        gst_value_array_append_and_take_value(&array, &number);
    }
    gst_structure_take_value(fields, "centroid", &array);
}

GstStructure *gst_lookout_box_to_fields(const LkBox *box)
{
    GstStructure *fields = gst_structure_new(
        "box", "id", G_TYPE_UINT, box->id, "label", G_TYPE_STRING, g_quark_to_string(box->label),
        "x", G_TYPE_UINT, box->rect.x, "y", G_TYPE_UINT, box->rect.y, "width", G_TYPE_UINT,
        box->rect.width, "height", G_TYPE_UINT, box->rect.height, NULL);
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        gst_structure_set(fields, "confidence", G_TYPE_DOUBLE, box->confidence, NULL);
    if (box->parent)
        gst_structure_set(fields, "parent", G_TYPE_UINT, box->parent, NULL);
    if (box->track)
        gst_structure_set(fields, "track", G_TYPE_UINT, box->track, NULL);
    if (box->flags & LK_BOX_HAS_MOTION)
        gst_structure_set(fields, "direction", G_TYPE_DOUBLE, box->direction, "speed",
                          G_TYPE_DOUBLE, box->speed, NULL);
    if (box->flags & LK_BOX_PREDICTED)
        gst_structure_set(fields, "predicted", G_TYPE_BOOLEAN, TRUE, NULL);
    if (box->flags & LK_BOX_GUESS)
        gst_structure_set(fields, "guess", G_TYPE_BOOLEAN, TRUE, NULL);
    if (box->flags & LK_BOX_HAS_BLOB) {
        gst_structure_set(fields, "area", G_TYPE_UINT, box->area, NULL);
        set_centroid(fields, box->centroid);
    }
    return fields;
}

static void get_centroid(const GstStructure *fields, double centroid[2])
{
    const GValue *array = gst_structure_get_value(fields, "centroid");
    if (!array || !GST_VALUE_HOLDS_ARRAY(array) || gst_value_array_get_size(array) != 2)
        return;
    for (int i = 0; i < 2; i++) {
        const GValue *number = gst_value_array_get_value(array, i);
        centroid[i] = G_VALUE_HOLDS_DOUBLE(number) ? g_value_get_double(number) : 0;
    }
}

static unsigned get_uint(const GstStructure *fields, const char *name)
{
    guint value = 0;
    gst_structure_get_uint(fields, name, &value);
    return value;
}

static gboolean get_flag(const GstStructure *fields, const char *name)
{
    gboolean value = FALSE;
    gst_structure_get_boolean(fields, name, &value);
    return value;
}

LkBox gst_lookout_box_from_fields(const GstStructure *fields)
{
    LkBox box = {
        .rect = {get_uint(fields, "x"), get_uint(fields, "y"), get_uint(fields, "width"),
                 get_uint(fields, "height")},
        .label = g_quark_from_string(gst_structure_get_string(fields, "label")),
        .id = get_uint(fields, "id"),
        .parent = get_uint(fields, "parent"),
        .track = get_uint(fields, "track"),
    };
    if (gst_structure_get_double(fields, "confidence", &box.confidence))
        box.flags |= LK_BOX_HAS_CONFIDENCE;
    if (gst_structure_get_double(fields, "direction", &box.direction) &&
        gst_structure_get_double(fields, "speed", &box.speed))
        box.flags |= LK_BOX_HAS_MOTION;
    if (get_flag(fields, "predicted"))
        box.flags |= LK_BOX_PREDICTED | (get_flag(fields, "guess") ? LK_BOX_GUESS : 0);
    if (gst_structure_get_uint(fields, "area", &box.area)) {
        box.flags |= LK_BOX_HAS_BLOB;
        get_centroid(fields, box.centroid);
    }
    return box;
}

void gst_lookout_array_take_structure(GValue *array, GstStructure *structure)
{
    GValue value = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&value, GST_TYPE_STRUCTURE), structure);
    gst_value_array_append_and_take_value(array, &value);
}
