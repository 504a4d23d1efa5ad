/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/frame_report.h"

#include "count/pipeline.h"

void report_init(Report *report)
{
    *report =
        (Report){.counts = g_array_new(FALSE, FALSE, sizeof(LkCount)), .events = lk_events_new()};
}

void report_clear(Report *report)
{
    g_array_unref(report->counts);
    g_array_unref(report->events);
}

static const GValue *field_of(GstSample *sample, const char *name)
{
    GstCustomMeta *meta = gst_buffer_get_custom_meta(gst_sample_get_buffer(sample), "LookoutMeta");
    return meta ? gst_structure_get_value(gst_custom_meta_get_structure(meta), name) : NULL;
}

static const GstStructure *item_at(const GValue *array, unsigned index)
{
    return array && index < gst_value_array_get_size(array)
               ? gst_value_get_structure(gst_value_array_get_value(array, index))
               : NULL;
}

static const GstStructure *member_at(const GValue *structure, unsigned index, const char **name)
{
    const GstStructure *parent = structure ? gst_value_get_structure(structure) : NULL;
    if (!parent || (int)index >= gst_structure_n_fields(parent))
        return NULL;
    *name = gst_structure_nth_field_name(parent, index);
    return gst_value_get_structure(gst_structure_get_value(parent, *name));
}

static unsigned number_of(const GstStructure *fields, const char *name)
{
    unsigned number = 0;
    gst_structure_get_uint(fields, name, &number);
    return number;
}

static void add_count(GArray *counts, GQuark name, const char *label, const GstStructure *fields)
{
    LkCount count = {.name = name, .label = g_quark_from_string(label)};
    count.is_zone = gst_structure_get_uint(fields, "occupancy", &count.occupancy);
    g_array_append_val(counts, count);
}

void report_add_event(Report *report, const GstStructure *fields)
{
    LkEvent event = {
        .name = pipeline_shape_name(gst_structure_get_string(fields, "name")),
        .label = g_quark_from_string(gst_structure_get_string(fields, "label")),
        .track = number_of(fields, "track"),
    };
    gst_structure_get_double(fields, "dwell", &event.dwell);
    if (lk_event_parse(gst_structure_get_string(fields, "event"),
                       gst_structure_get_string(fields, "direction"), &event.kind))
        g_array_append_val(report->events, event);
}

void report_read_counts(Report *report, GstSample *sample)
{
    const GValue *counts = field_of(sample, "counts");
    const GstStructure *fields, *part;
    const char *name, *label;
    g_array_set_size(report->counts, 0);
    for (unsigned i = 0; (fields = member_at(counts, i, &name)); i++) {
        const GValue *by_label = gst_structure_get_value(fields, "by-label");
        const GQuark shape = pipeline_shape_name(name);
        add_count(report->counts, shape, NULL, fields);
        for (unsigned j = 0; (part = member_at(by_label, j, &label)); j++)
            add_count(report->counts, shape, label, part);
    }
}

GArray *report_read_boxes(GstSample *sample)
{
    const GValue *array = field_of(sample, "boxes");
    GArray *boxes = lk_boxes_new();
    const GstStructure *fields;
    for (unsigned i = 0; (fields = item_at(array, i)); i++) {
        const LkBox box = {
            .rect = {(int)number_of(fields, "x"), (int)number_of(fields, "y"),
                     (int)number_of(fields, "width"), (int)number_of(fields, "height")},
            .label = g_quark_from_string(gst_structure_get_string(fields, "label")),
            .track = number_of(fields, "track"),
        };
        gboolean guess = FALSE;
        gst_structure_get_boolean(fields, "guess", &guess);
        if (box.track && !guess)
            g_array_append_val(boxes, box);
    }
    return boxes;
}
