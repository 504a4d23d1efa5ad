/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/boxfields.h"

#include <math.h>

typedef struct {
    GstLookoutKey box, id, label, x, y, width, height, confidence, parent, track, direction, speed,
        predicted, guess, area, centroid, keypoints, detection, object_id;
} Names;

#define NAME(name) .name = gst_lookout_key_new(#name)

static const Names *get_names(void)
{
    static Names names;
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        names =
            (Names){NAME(box),       NAME(id),        NAME(label),      NAME(x),        NAME(y),
                    NAME(width),     NAME(height),    NAME(confidence), NAME(parent),   NAME(track),
                    NAME(direction), NAME(speed),     NAME(predicted),  NAME(guess),    NAME(area),
                    NAME(centroid),  NAME(keypoints), NAME(detection),  NAME(object_id)};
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
    GstStructure *fields = gst_lookout_fields_new(name->box);
    gst_lookout_fields_set_uint(fields, name->id, box->id);
    gst_lookout_fields_set_label(fields, name->label, box->label);
    gst_lookout_fields_set_uint(fields, name->x, box->rect.x);
    gst_lookout_fields_set_uint(fields, name->y, box->rect.y);
    gst_lookout_fields_set_uint(fields, name->width, box->rect.width);
    gst_lookout_fields_set_uint(fields, name->height, box->rect.height);
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        gst_lookout_fields_set_double(fields, name->confidence, box->confidence);
    if (box->parent)
        gst_lookout_fields_set_uint(fields, name->parent, box->parent);
    if (box->track)
        gst_lookout_fields_set_uint(fields, name->track, box->track);
    if (box->flags & LK_BOX_HAS_MOTION) {
        gst_lookout_fields_set_double(fields, name->direction, box->direction);
        gst_lookout_fields_set_double(fields, name->speed, box->speed);
    }
    if (box->flags & LK_BOX_PREDICTED)
        gst_lookout_fields_set_true(fields, name->predicted);
    if (box->flags & LK_BOX_GUESS)
        gst_lookout_fields_set_true(fields, name->guess);
    if (box->flags & LK_BOX_HAS_BLOB) {
        gst_lookout_fields_set_uint(fields, name->area, box->area);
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

static GstStructure *find_param(const GstVideoRegionOfInterestMeta *roi, GstLookoutKey name)
{
    for (const GList *link = roi->params; link; link = link->next)
        if (gst_lookout_fields_have_name(link->data, name))
            return link->data;
    return NULL;
}

static GstStructure *edit_param(GstVideoRegionOfInterestMeta *roi, GstLookoutKey name)
{
    GstStructure *param = find_param(roi, name);
    if (!param)
        gst_video_region_of_interest_meta_add_param(roi, param = gst_lookout_fields_new(name));
    return param;
}

void gst_lookout_box_to_params(const LkBox *box, GstVideoRegionOfInterestMeta *roi)
{
    const Names *name = get_names();
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        gst_lookout_fields_set_double(edit_param(roi, name->detection), name->confidence,
                                      box->confidence);
    if (box->track) {
        gst_lookout_fields_set_int(edit_param(roi, name->object_id), name->id, (int)box->track);
        return;
    }
    GstStructure *stale = find_param(roi, name->object_id);
    if (stale) {
        roi->params = g_list_remove(roi->params, stale);
        gst_structure_free(stale);
    }
}

void gst_lookout_box_read_params(LkBox *box, const GstVideoRegionOfInterestMeta *roi)
{
    const Names *name = get_names();
    const GstStructure *param = find_param(roi, name->detection);
    double confidence;
    if (param && get_double(param, name->confidence, &confidence) && !isnan(confidence)) {
        box->confidence = CLAMP(confidence, 0, 1);
        box->flags |= LK_BOX_HAS_CONFIDENCE;
    }
    param = find_param(roi, name->object_id);
    const GValue *track = param ? get_typed(param, name->id, G_TYPE_INT) : NULL;
    if (track && g_value_get_int(track) > 0)
        box->track = g_value_get_int(track);
}
