/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/countfields.h"

#include "meta/fields.h"
#include "meta/shapefields.h"

#define MESSAGE_NAME "boxcount"

static GstStructure *event_to_fields(const char *type, const LkCountEvent *event, const char *name)
{
    static const char *const kinds[] = {[LK_COUNT_CROSS_IN] = "cross",
                                        [LK_COUNT_CROSS_OUT] = "cross",
                                        [LK_COUNT_ENTER] = "enter",
                                        [LK_COUNT_EXIT] = "exit"};
    GstStructure *fields =
        gst_structure_new(type, "event", G_TYPE_STRING, kinds[event->kind], "name", G_TYPE_STRING,
                          name, "track", G_TYPE_UINT, event->track, NULL);
    if (event->kind == LK_COUNT_EXIT)
        gst_structure_set(fields, "dwell", G_TYPE_DOUBLE, event->dwell, NULL);
    else if (event->kind != LK_COUNT_ENTER)
        gst_structure_set(fields, "direction", G_TYPE_STRING,
                          event->kind == LK_COUNT_CROSS_IN ? "in" : "out", NULL);
    return fields;
}

static void set_tally(GstStructure *fields, const LkTally *tally, gboolean in_full)
{
    if (in_full || lk_shape_is_line(tally->shape))
        gst_structure_set(fields, "in", G_TYPE_UINT, tally->in, "out", G_TYPE_UINT, tally->out,
                          NULL);
    if (!lk_shape_is_line(tally->shape))
        gst_structure_set(fields, "occupancy", G_TYPE_UINT, tally->occupancy, NULL);
}

GstStructure *gst_lookout_count_message(const LkCounter *counter, const LkCountEvent *event)
{
    const LkTally *tally = lk_counter_tally(counter, event->tally);
    GstStructure *fields = event_to_fields(MESSAGE_NAME, event, tally->shape->name);
    set_tally(fields, tally, TRUE);
    return fields;
}

GstStructure *gst_lookout_total_message(const LkCounter *counter, guint index)
{
    const LkTally *tally = lk_counter_tally(counter, index);
    GstStructure *fields = gst_structure_new(MESSAGE_NAME, "event", G_TYPE_STRING, "total", "name",
                                             G_TYPE_STRING, tally->shape->name, NULL);
    set_tally(fields, tally, TRUE);
    if (!lk_shape_is_line(tally->shape))
        gst_structure_set(fields, "dwell", G_TYPE_DOUBLE, lk_counter_mean_dwell(counter, index),
                          NULL);
    return fields;
}

static void take_structure(GstStructure *fields, const char *key, GstStructure *structure)
{
    GValue value = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&value, GST_TYPE_STRUCTURE), structure);
    gst_structure_take_value(fields, key, &value);
}

/* Takes @entry. The array is changed in place: it belongs to @fields, which is writable. */
static void append_to_array(GstStructure *fields, const char *key, GstStructure *entry)
{
    if (!gst_structure_has_field_typed(fields, key, GST_TYPE_ARRAY)) {
        GValue array = G_VALUE_INIT;
        gst_structure_take_value(fields, key, gst_value_array_init(&array, 1));
    }
    gst_lookout_array_take_structure((GValue *)gst_structure_get_value(fields, key), entry);
}

/* Those that boximport read from a file are replaced, not added to. */
static GstStructure *copy_earlier_counts(GstStructure *fields)
{
    GstStructure *counts = NULL;
    if (gst_structure_has_field(fields, "replayed"))
        gst_structure_remove_fields(fields, "replayed", "counts", "events", NULL);
    gst_structure_get(fields, "counts", GST_TYPE_STRUCTURE, &counts, NULL);
    return counts ? counts : gst_structure_new_empty("counts");
}

static char *unused_name(const GstStructure *counts, const char *name, const char *owner)
{
    GString *unused = g_string_new(name);
    while (gst_structure_has_field(counts, unused->str))
        g_string_prepend(g_string_prepend_c(unused, '.'), owner);
    return g_string_free(unused, FALSE);
}

void gst_lookout_add_counts(GstStructure *fields, const LkCounter *counter, const GArray *events,
                            const char *owner)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    GstStructure *counts = copy_earlier_counts(fields);
    for (guint i = 0; i < lk_counter_size(counter); i++) {
        const LkTally *tally = lk_counter_tally(counter, i);
        char *name = unused_name(counts, tally->shape->name, owner);
        GstStructure *count = gst_structure_new_empty("count");
        g_ptr_array_add(names, name);
        set_tally(count, tally, FALSE);
        take_structure(counts, name, count);
        if (tally->shape->n_points)
            append_to_array(fields, lk_shape_is_line(tally->shape) ? "lines" : "zones",
                            gst_lookout_shape_to_fields(tally->shape, name));
    }
    take_structure(fields, "counts", counts);

    for (guint i = 0; i < events->len; i++) {
        const LkCountEvent *event = &g_array_index(events, LkCountEvent, i);
        append_to_array(fields, "events",
                        event_to_fields("event", event, names->pdata[event->tally]));
    }
}
