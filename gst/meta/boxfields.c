/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/boxfields.h"

#include "meta/compat.h"

/* Fields go by key: looking a name up costs more than all the rest. */
typedef struct {
    GstLookoutKey box, id, label, x, y, width, height, confidence, parent, track, direction, speed,
        predicted, guess, area, centroid, keypoints;
} Names;

#define NAME(name) .name = gst_lookout_key_new(#name)

static const Names *get_names(void)
{
    static Names names;
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        names =
            (Names){NAME(box),       NAME(id),       NAME(label),      NAME(x),      NAME(y),
                    NAME(width),     NAME(height),   NAME(confidence), NAME(parent), NAME(track),
                    NAME(direction), NAME(speed),    NAME(predicted),  NAME(guess),  NAME(area),
                    NAME(centroid),  NAME(keypoints)};
        g_once_init_leave(&ready, TRUE);
    }
    return &names;
}

static GValue *init_point(GValue *point, double x, double y)
{
    gst_value_array_init(point, 2);
    gst_lookout_array_add_double(point, x);
    gst_lookout_array_add_double(point, y);
    return point;
}

static void set_keypoints(GstStructure *fields, const LkBox *box)
{
    GValue array = G_VALUE_INIT;
    gst_value_array_init(&array, box->n_keypoints);
    for (guint i = 0; i < box->n_keypoints; i++) {
        GValue point = G_VALUE_INIT;
        gst_value_array_append_and_take_value(
            &array, init_point(&point, box->keypoints[i][0], box->keypoints[i][1]));
    }
    gst_lookout_fields_take_value(fields, get_names()->keypoints, &array);
}

GstStructure *gst_lookout_box_to_fields(const LkBox *box)
{
    const Names *name = get_names();
    GstStructure *fields = gst_lookout_fields_new(
        name->box, name->id, G_TYPE_UINT, box->id, name->label, G_TYPE_STRING,
        g_quark_to_string(box->label), name->x, G_TYPE_UINT, box->rect.x, name->y, G_TYPE_UINT,
        box->rect.y, name->width, G_TYPE_UINT, box->rect.width, name->height, G_TYPE_UINT,
        box->rect.height, NULL);
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        gst_lookout_fields_set(fields, name->confidence, G_TYPE_DOUBLE, box->confidence, NULL);
    if (box->parent)
        gst_lookout_fields_set(fields, name->parent, G_TYPE_UINT, box->parent, NULL);
    if (box->track)
        gst_lookout_fields_set(fields, name->track, G_TYPE_UINT, box->track, NULL);
    if (box->flags & LK_BOX_HAS_MOTION)
        gst_lookout_fields_set(fields, name->direction, G_TYPE_DOUBLE, box->direction, name->speed,
                               G_TYPE_DOUBLE, box->speed, NULL);
    if (box->flags & LK_BOX_PREDICTED)
        gst_lookout_fields_set(fields, name->predicted, G_TYPE_BOOLEAN, TRUE, NULL);
    if (box->flags & LK_BOX_GUESS)
        gst_lookout_fields_set(fields, name->guess, G_TYPE_BOOLEAN, TRUE, NULL);
    if (box->flags & LK_BOX_HAS_BLOB) {
        gst_lookout_fields_set(fields, name->area, G_TYPE_UINT, box->area, NULL);
        GValue point = G_VALUE_INIT;
        gst_lookout_fields_take_value(fields, name->centroid,
                                      init_point(&point, box->centroid[0], box->centroid[1]));
    }
    if (box->n_keypoints)
        set_keypoints(fields, box);
    return fields;
}

static const GValue *get_typed(const GstStructure *fields, GstLookoutKey name, GType type)
{
    const GValue *value = gst_lookout_fields_get_value(fields, name);
    return value && G_VALUE_TYPE(value) == type ? value : NULL;
}

static void get_centroid(const GstStructure *fields, double centroid[2])
{
    const GValue *array = get_typed(fields, get_names()->centroid, GST_TYPE_ARRAY);
    if (gst_lookout_array_size(array) != 2)
        return;
    for (int i = 0; i < 2; i++)
        centroid[i] = gst_lookout_array_get_double(array, i);
}

static void get_keypoints(const GstStructure *fields, LkBox *box)
{
    const GValue *array = get_typed(fields, get_names()->keypoints, GST_TYPE_ARRAY);
    for (guint i = 0; i < MIN(gst_lookout_array_size(array), LK_MAX_KEYPOINTS); i++) {
        const GValue *point = gst_value_array_get_value(array, i);
        if (gst_lookout_array_size(point) != 2)
            return;
        for (int axis = 0; axis < 2; axis++)
            box->keypoints[i][axis] = (float)gst_lookout_array_get_double(point, axis);
        box->n_keypoints++;
    }
}

static unsigned get_uint(const GstStructure *fields, GstLookoutKey name)
{
    const GValue *value = get_typed(fields, name, G_TYPE_UINT);
    return value ? g_value_get_uint(value) : 0;
}

static gboolean get_double(const GstStructure *fields, GstLookoutKey name, double *number)
{
    const GValue *value = get_typed(fields, name, G_TYPE_DOUBLE);
    if (value)
        *number = g_value_get_double(value);
    return value != NULL;
}

static gboolean get_flag(const GstStructure *fields, GstLookoutKey name)
{
    const GValue *value = get_typed(fields, name, G_TYPE_BOOLEAN);
    return value && g_value_get_boolean(value);
}

LkBox gst_lookout_box_from_fields(const GstStructure *fields)
{
    const Names *name = get_names();
    const GValue *label = get_typed(fields, name->label, G_TYPE_STRING);
    LkBox box = {
        .rect = {get_uint(fields, name->x), get_uint(fields, name->y),
                 get_uint(fields, name->width), get_uint(fields, name->height)},
        .label = label ? g_quark_from_string(g_value_get_string(label)) : 0,
        .id = get_uint(fields, name->id),
        .parent = get_uint(fields, name->parent),
        .track = get_uint(fields, name->track),
    };
    if (get_double(fields, name->confidence, &box.confidence))
        box.flags |= LK_BOX_HAS_CONFIDENCE;
    if (get_double(fields, name->direction, &box.direction) &&
        get_double(fields, name->speed, &box.speed))
        box.flags |= LK_BOX_HAS_MOTION;
    if (get_flag(fields, name->predicted))
        box.flags |= LK_BOX_PREDICTED | (get_flag(fields, name->guess) ? LK_BOX_GUESS : 0);
    if (get_typed(fields, name->area, G_TYPE_UINT)) {
        box.flags |= LK_BOX_HAS_BLOB;
        box.area = get_uint(fields, name->area);
        get_centroid(fields, box.centroid);
    }
    get_keypoints(fields, &box);
    return box;
}
