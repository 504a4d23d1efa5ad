/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/countfields.h"

#include "meta/fields.h"

static void take_structure(GstStructure *fields, const char *key, GstStructure *structure)
{
    GValue value = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&value, GST_TYPE_STRUCTURE), structure);
    gst_structure_take_value(fields, key, &value);
}

static const GstStructure *get_structure(const GstStructure *fields, const char *key)
{
    const GValue *value = gst_structure_get_value(fields, key);
    return value && GST_VALUE_HOLDS_STRUCTURE(value) ? gst_value_get_structure(value) : NULL;
}

static GstStructure *count_to_fields(const LkCount *count)
{
    if (count->is_zone)
        return gst_structure_new("count", "occupancy", G_TYPE_UINT, count->occupancy, NULL);
    return gst_structure_new("count", "in", G_TYPE_UINT, count->in, "out", G_TYPE_UINT, count->out,
                             NULL);
}

static void write_counts(const LkFrameResults *results, GstStructure *fields)
{
    GstStructure *counts = gst_structure_new_empty("counts");
    for (guint i = 0; i < results->counts->len;) {
        const LkCount *all = lk_count_at(results, i++);
        GstStructure *count = count_to_fields(all), *by_label = NULL;
        for (; i < results->counts->len && lk_count_at(results, i)->label; i++) {
            by_label = by_label ? by_label : gst_structure_new_empty("counts");
            take_structure(by_label, g_quark_to_string(lk_count_at(results, i)->label),
                           count_to_fields(lk_count_at(results, i)));
        }
        if (by_label)
            take_structure(count, "by-label", by_label);
        take_structure(counts, g_quark_to_string(all->name), count);
    }
    take_structure(fields, "counts", counts);
}

/* With a @name of 0 the keys of @counts are names, and otherwise labels. */
static void read_counts(const GstStructure *counts, GQuark name, GArray *out)
{
    for (int i = 0; counts && i < gst_structure_n_fields(counts); i++) {
        const char *key = gst_structure_nth_field_name(counts, i);
        const GstStructure *entry = get_structure(counts, key);
        const GQuark quark = g_quark_from_string(key);
        LkCount count = {.name = name ? name : quark, .label = name ? quark : 0};
        if (!entry)
            continue;
        count.is_zone = gst_structure_get_uint(entry, "occupancy", &count.occupancy);
        if (!count.is_zone && !(gst_structure_get_uint(entry, "in", &count.in) &&
                                gst_structure_get_uint(entry, "out", &count.out)))
            continue;
        g_array_append_val(out, count);
        if (!name)
            read_counts(get_structure(entry, "by-label"), count.name, out);
    }
}

GstStructure *gst_lookout_event_to_fields(const LkEvent *event, const char *name)
{
    GstStructure *fields = gst_structure_new(
        name, "event", G_TYPE_STRING, lk_event_name(event->kind), "name", G_TYPE_STRING,
        g_quark_to_string(event->name), "track", G_TYPE_UINT, event->track, NULL);
    const char *direction = lk_event_direction(event->kind);
    if (direction)
        gst_structure_set(fields, "direction", G_TYPE_STRING, direction, NULL);
    if (event->kind == LK_EVENT_EXIT)
        gst_structure_set(fields, "dwell", G_TYPE_DOUBLE, event->dwell, NULL);
    if (event->label)
        gst_structure_set(fields, "label", G_TYPE_STRING, g_quark_to_string(event->label), NULL);
    return fields;
}

static void read_events(const GValue *array, LkFrameResults *results)
{
    for (guint i = 0; i < gst_lookout_array_size(array); i++) {
        const GstStructure *entry = gst_lookout_array_get_structure(array, i);
        LkEvent event = {.when.position = results->position};
        if (!entry || !lk_event_parse(gst_structure_get_string(entry, "event"),
                                      gst_structure_get_string(entry, "direction"), &event.kind))
            continue;
        event.name = g_quark_from_string(gst_structure_get_string(entry, "name"));
        event.label = g_quark_from_string(gst_structure_get_string(entry, "label"));
        gst_structure_get_uint(entry, "track", &event.track);
        gst_structure_get_double(entry, "dwell", &event.dwell);
        if (event.name)
            g_array_append_val(results->events, event);
    }
}

static GstStructure *shape_to_fields(const LkShape *shape)
{
    GstStructure *fields = gst_structure_new("shape", "name", G_TYPE_STRING, shape->name, NULL);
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

static void read_shapes(const GValue *array, GPtrArray *shapes)
{
    for (guint i = 0; i < gst_lookout_array_size(array); i++) {
        const GstStructure *entry = gst_lookout_array_get_structure(array, i);
        const char *name = entry ? gst_structure_get_string(entry, "name") : NULL;
        const GValue *points = name ? gst_structure_get_value(entry, "points") : NULL;
        const guint n_points = gst_lookout_array_size(points) / 2;
        if (n_points < 2 || n_points > LK_MAX_SHAPE_POINTS)
            continue;
        LkShape *shape = lk_shape_new(name, n_points);
        for (guint p = 0; p < n_points; p++)
            shape->points[p] =
                (LkPointF){fraction_at(points, 2 * p), fraction_at(points, 2 * p + 1)};
        g_ptr_array_add(shapes, shape);
    }
}

void gst_lookout_counts_to_fields(const LkFrameResults *results, GstStructure *fields)
{
    GValue events = G_VALUE_INIT, lines = G_VALUE_INIT, zones = G_VALUE_INIT;
    gst_value_array_init(&events, results->events->len);
    gst_value_array_init(&lines, 0);
    gst_value_array_init(&zones, 0);
    for (guint i = 0; i < results->events->len; i++)
        gst_lookout_array_take_structure(
            &events, gst_lookout_event_to_fields(lk_event_at(results->events, i), "event"));
    for (guint i = 0; i < results->shapes->len; i++) {
        const LkShape *shape = lk_shape_at(results->shapes, i);
        gst_lookout_array_take_structure(lk_shape_is_line(shape) ? &lines : &zones,
                                         shape_to_fields(shape));
    }

    gst_structure_remove_fields(fields, "counts", "replayed", NULL);
    if (results->counts->len)
        write_counts(results, fields);
    gst_lookout_fields_take_array(fields, "events", &events);
    gst_lookout_fields_take_array(fields, "lines", &lines);
    gst_lookout_fields_take_array(fields, "zones", &zones);
    if (results->replayed)
        gst_structure_set(fields, "replayed", G_TYPE_BOOLEAN, TRUE, NULL);
}

void gst_lookout_counts_from_fields(const GstStructure *fields, LkFrameResults *results)
{
    if (!results->counts->len)
        read_counts(get_structure(fields, "counts"), 0, results->counts);
    if (!results->events->len)
        read_events(gst_structure_get_value(fields, "events"), results);
    if (!results->shapes->len) {
        read_shapes(gst_structure_get_value(fields, "lines"), results->shapes);
        read_shapes(gst_structure_get_value(fields, "zones"), results->shapes);
    }
    results->replayed |= gst_structure_has_field(fields, "replayed");
}
