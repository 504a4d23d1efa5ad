/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/lookoutmeta.h"

#include "core/image.h"
#include "meta/boxfields.h"
#include "meta/countfields.h"

#define META_NAME "LookoutMeta"

void gst_lookout_meta_register(void)
{
    static const char *no_tags[] = {NULL};
    if (!gst_meta_get_info(META_NAME))
        gst_meta_register_custom(META_NAME, no_tags, NULL, NULL, NULL);
}

const GstStructure *gst_lookout_meta_get(GstBuffer *buffer)
{
    GstCustomMeta *meta = gst_buffer_get_custom_meta(buffer, META_NAME);
    return meta ? gst_custom_meta_get_structure(meta) : NULL;
}

static void read_labels(const GstStructure *fields, const char *name, LkFrameResults *results,
                        void (*take)(LkFrameResults *results, GQuark label))
{
    const GValue *array = gst_structure_get_value(fields, name);
    for (guint i = 0; i < gst_lookout_array_size(array); i++) {
        const GValue *label = gst_value_array_get_value(array, i);
        if (G_VALUE_HOLDS_STRING(label) && g_value_get_string(label))
            take(results, g_quark_from_string(g_value_get_string(label)));
    }
}

static void take_analysed(LkFrameResults *results, GQuark label)
{
    lk_labels_add(results->analysed, label);
}

static void take_lost(LkFrameResults *results, GQuark label)
{
    lk_results_mark_lost(results, label, "the boxes were lost further upstream");
}

static void read_geometry(const GstStructure *fields, LkGeometry *geometry)
{
    guint width, height;
    double aspect;
    if (!gst_structure_get_uint(fields, "width", &width) ||
        !gst_structure_get_uint(fields, "height", &height) || !width || !height)
        return;
    geometry->width = MIN(width, LK_MAX_SIDE);
    geometry->height = MIN(height, LK_MAX_SIDE);
    if (gst_structure_get_double(fields, "aspect", &aspect))
        geometry->pixel_aspect = aspect * height / width;
}

void gst_lookout_meta_read(const GstStructure *fields, LkFrameResults *results)
{
    gboolean tracked = FALSE;
    gst_structure_get_boolean(fields, "tracked", &tracked);
    results->tracked = tracked;
    read_geometry(fields, &results->geometry);
    g_array_set_size(results->analysed, 0);
    read_labels(fields, "analysed", results, take_analysed);
    read_labels(fields, "lost", results, take_lost);
    gst_lookout_counts_from_fields(fields, results);

    const GValue *array = gst_structure_get_value(fields, "boxes");
    g_array_set_size(results->boxes, 0);
    for (guint i = 0; i < gst_lookout_array_size(array); i++) {
        const GstStructure *entry = gst_lookout_array_get_structure(array, i);
        const LkBox box = entry ? gst_lookout_box_from_fields(entry) : (LkBox){0};
        if (box.id && box.label)
            g_array_append_val(results->boxes, box);
    }
}

static void add_label(GValue *array, GQuark label)
{
    GValue item = G_VALUE_INIT;
    g_value_set_static_string(g_value_init(&item, G_TYPE_STRING), g_quark_to_string(label));
    gst_value_array_append_and_take_value(array, &item);
}

static void write_searches(GstStructure *fields, const LkFrameResults *results)
{
    GValue analysed = G_VALUE_INIT, lost = G_VALUE_INIT;
    gst_value_array_init(&analysed, results->analysed->len);
    for (guint i = 0; i < results->analysed->len; i++)
        add_label(&analysed, lk_label_at(results->analysed, i));
    gst_structure_take_value(fields, "analysed", &analysed);

    gst_value_array_init(&lost, 0);
    for (guint i = 0; i < results->doubts->len; i++)
        if (lk_doubt_at(results, i)->lost)
            add_label(&lost, lk_doubt_at(results, i)->label);
    gst_lookout_fields_take_array(fields, "lost", &lost);
}

void gst_lookout_meta_write(GstBuffer *buffer, const LkFrameResults *results)
{
    GstCustomMeta *meta = gst_buffer_get_custom_meta(buffer, META_NAME);
    GstStructure *fields =
        gst_custom_meta_get_structure(meta ? meta : gst_buffer_add_custom_meta(buffer, META_NAME));
    const LkGeometry *geometry = &results->geometry;
    gst_structure_set(fields, "version", G_TYPE_UINT, GST_LOOKOUT_META_VERSION, "width",
                      G_TYPE_UINT, geometry->width, "height", G_TYPE_UINT, geometry->height,
                      "aspect", G_TYPE_DOUBLE, lk_geometry_aspect(geometry), "position",
                      G_TYPE_DOUBLE, results->position, NULL);
    write_searches(fields, results);

    GValue boxes = G_VALUE_INIT;
    gst_value_array_init(&boxes, results->boxes->len);
    for (guint i = 0; i < results->boxes->len; i++)
        gst_lookout_array_take_structure(&boxes,
                                         gst_lookout_box_to_fields(lk_box_at(results->boxes, i)));
    gst_structure_take_value(fields, "boxes", &boxes);
    if (results->tracked)
        gst_structure_set(fields, "tracked", G_TYPE_BOOLEAN, TRUE, NULL);
    gst_lookout_counts_to_fields(results, fields);
}
