/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_writer.h"

#include <inttypes.h>
#include <math.h>

#include "formats/count_rows.h"
#include "formats/csv_cell.h"
#include "formats/event_row.h"
#include "formats/json_writer.h"
#include "formats/number.h"

#define CONFIDENCE_PLACES 6
#define POSITION_PLACES 6
#define MEASURE_PLACES 3

static void add_text(LkJsonWriter *json, const char *key, const char *text)
{
    if (text)
        lk_json_add_string(json, key, text);
}

static void add_labels(LkJsonWriter *json, const char *key, const GQuark *labels, unsigned n)
{
    lk_json_begin_array(json, key);
    for (unsigned i = 0; i < n; i++)
        add_text(json, NULL, g_quark_to_string(labels[i]));
    lk_json_end_array(json);
}

static void add_point(LkJsonWriter *json, const char *key, double x, double y)
{
    lk_json_begin_array(json, key);
    lk_json_add_decimal(json, NULL, x, MEASURE_PLACES);
    lk_json_add_decimal(json, NULL, y, MEASURE_PLACES);
    lk_json_end_array(json);
}

static void add_measures(LkJsonWriter *json, const LkBox *box)
{
    if (box->flags & LK_BOX_HAS_MOTION) {
        /* Rounding must not reach 360. */
        lk_json_add_decimal(json, "direction", MIN(box->direction, 359.999), MEASURE_PLACES);
        lk_json_add_decimal(json, "speed", box->speed, MEASURE_PLACES);
    }
    if (box->flags & LK_BOX_PREDICTED)
        lk_json_add_bool(json, "predicted", true);
    if (box->flags & LK_BOX_GUESS)
        lk_json_add_bool(json, "guess", true);
    if (box->flags & LK_BOX_HAS_BLOB) {
        lk_json_add_int(json, "area", box->area);
        add_point(json, "centroid", box->centroid[0], box->centroid[1]);
    }
    if (box->n_keypoints) {
        lk_json_begin_array(json, "keypoints");
        for (unsigned i = 0; i < box->n_keypoints; i++)
            add_point(json, NULL, box->keypoints[i][0], box->keypoints[i][1]);
        lk_json_end_array(json);
    }
}

static void add_box(LkJsonWriter *json, const LkBox *box)
{
    lk_json_begin_object(json, NULL);
    lk_json_add_int(json, "id", box->id);
    add_text(json, "label", g_quark_to_string(box->label));
    lk_json_add_int(json, "x", box->rect.x);
    lk_json_add_int(json, "y", box->rect.y);
    lk_json_add_int(json, "width", box->rect.width);
    lk_json_add_int(json, "height", box->rect.height);
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        lk_json_add_decimal(json, "confidence", box->confidence, CONFIDENCE_PLACES);
    if (box->parent)
        lk_json_add_int(json, "parent", box->parent);
    if (box->track)
        lk_json_add_int(json, "track", box->track);
    add_measures(json, box);
    lk_json_end_object(json);
}

static void begin_count(LkJsonWriter *json, GQuark key, const LkCount *count)
{
    lk_json_begin_object(json, key ? g_quark_to_string(key) : "");
    if (count->is_zone) {
        lk_json_add_int(json, "occupancy", count->occupancy);
        return;
    }
    lk_json_add_int(json, "in", count->in);
    lk_json_add_int(json, "out", count->out);
}

static void add_counts(LkJsonWriter *json, const LkCount *count, const LkCount *end)
{
    lk_json_begin_object(json, "counts");
    while (count < end) {
        begin_count(json, count->name, count);
        if (++count < end && count->label) {
            lk_json_begin_object(json, "by-label");
            for (; count < end && count->label; count++) {
                begin_count(json, count->label, count);
                lk_json_end_object(json);
            }
            lk_json_end_object(json);
        }
        lk_json_end_object(json);
    }
    lk_json_end_object(json);
}

static void add_event(LkJsonWriter *json, const LkEvent *event)
{
    lk_json_begin_object(json, NULL);
    add_text(json, "event", lk_event_name(event->kind));
    add_text(json, "name", g_quark_to_string(event->name));
    lk_json_add_int(json, "track", event->track);
    add_text(json, "direction", lk_event_direction(event->kind));
    if (event->kind == LK_EVENT_EXIT)
        lk_json_add_decimal(json, "dwell", event->dwell, MEASURE_PLACES);
    add_text(json, "label", g_quark_to_string(event->label));
    lk_json_end_object(json);
}

static void add_events(LkJsonWriter *json, const LkEvent *events, unsigned n)
{
    bool begun = false;
    for (unsigned i = 0; i < n; i++) {
        if (events[i].kind == LK_EVENT_PERIOD)
            continue;
        if (!begun)
            lk_json_begin_array(json, "events");
        begun = true;
        add_event(json, &events[i]);
    }
    if (begun)
        lk_json_end_array(json);
}

static void add_frame_keys(LkJsonWriter *json, const LkBoxRecord *record)
{
    lk_json_add_int(json, "version", LK_BOXFILE_VERSION);
    add_text(json, "source", record->source);
    lk_json_add_int(json, "frame", (int64_t)record->frame);
    if (record->pts > INT64_MAX)
        lk_json_add_string(json, "pts", NULL);
    else
        lk_json_add_int(json, "pts", (int64_t)record->pts);
    lk_json_add_decimal(json, "position", record->position, POSITION_PLACES);
    add_text(json, "time", record->time);
    lk_json_add_int(json, "width", record->width);
    lk_json_add_int(json, "height", record->height);
    add_labels(json, "analysed", record->analysed, record->n_analysed);
    if (record->n_lost)
        add_labels(json, "lost", record->lost, record->n_lost);
    if (record->tracked)
        lk_json_add_bool(json, "tracked", true);
}

static void write_jsonl(GString *out, const LkBoxRecord *record)
{
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(out);
    lk_json_begin_object(json, NULL);
    add_frame_keys(json, record);
    lk_json_begin_array(json, "boxes");
    for (unsigned i = 0; i < record->n_boxes; i++)
        add_box(json, &record->boxes[i]);
    lk_json_end_array(json);
    if (record->n_counts)
        add_counts(json, record->counts, record->counts + record->n_counts);
    add_events(json, record->events, record->n_events);
    lk_json_end_object(json);
    g_string_append_c(out, '\n');
}

static void append_place(GString *out, const LkBox *box, int origin, const char *no_confidence)
{
    char confidence[LK_DECIMAL_SIZE];
    g_string_append_printf(out, ",%d,%d,%d,%d,%s,", box->rect.x + origin, box->rect.y + origin,
                           box->rect.width, box->rect.height,
                           box->flags & LK_BOX_HAS_CONFIDENCE
                               ? lk_format_decimal(confidence, box->confidence, CONFIDENCE_PLACES)
                               : no_confidence);
}

static void write_csv_row(GString *out, const LkBoxRecord *record, const LkBox *box)
{
    g_string_append_printf(out, "%" PRIu64 ",", record->frame);
    if (record->pts != LK_BOXFILE_NO_PTS)
        g_string_append_printf(out, "%" PRIu64, record->pts);
    lk_csv_append_text(g_string_append_c(out, ','), g_quark_to_string(box->label));
    append_place(out, box, 0, "");
    if (box->track)
        g_string_append_printf(out, "%u", box->track);
    if (record->source)
        lk_csv_append_text(g_string_append_c(out, ','), record->source);
    if (record->time)
        lk_csv_append_text(g_string_append_c(out, ','), record->time);
    g_string_append_c(out, '\n');
}

static void write_mot_row(GString *out, const LkBoxRecord *record, const LkBox *box)
{
    if ((record->tracked && !box->track) || box->flags & LK_BOX_GUESS)
        return;
    g_string_append_printf(out, "%" PRIu64 ",%" PRId64, record->frame + 1,
                           box->track ? (int64_t)box->track : -1);
    append_place(out, box, 1, "-1");
    g_string_append(out, "-1,-1,-1\n");
}

static void write_event_row(GString *out, const char *source, const LkEvent *event)
{
    const LkEventRow row = lk_event_row_of(event, source);
    lk_event_row_write(out, &row);
}

static int64_t to_microseconds(LkMoment moment, bool dated)
{
    return dated ? moment.wall_time : llround(moment.position * G_USEC_PER_SEC);
}

static void write_totals_row(GString *out, const char *source, const LkEvent *event)
{
    const bool dated = event->period.start.wall_time && event->when.wall_time;
    const bool is_zone = event->period.is_zone;
    lk_totals_row_write(out, &(LkTotalsRow){
                                 .dated = dated,
                                 .start = to_microseconds(event->period.start, dated),
                                 .end = to_microseconds(event->when, dated),
                                 .source = source,
                                 .name = g_quark_to_string(event->name),
                                 .label = g_quark_to_string(event->label),
                                 .in = event->period.in,
                                 .out = event->period.out,
                                 .max_occupancy = is_zone ? (int)event->period.max_occupancy : -1,
                                 .mean_dwell = is_zone && event->period.out ? event->dwell : NAN,
                             });
}

void lk_boxfile_write_header(GString *out, LkBoxFormat format, const LkBoxRecord *record)
{
    if (format == LK_BOXFILE_CSV)
        g_string_append_printf(out, LK_BOXFILE_CSV_HEADER "%s%s\n", record->source ? ",source" : "",
                               record->time ? ",time" : "");
    else if (format == LK_BOXFILE_EVENTS)
        g_string_append(out, LK_EVENTS_HEADER);
    else if (format == LK_BOXFILE_TOTALS)
        g_string_append(out, LK_TOTALS_HEADER);
}

void lk_boxfile_write(GString *out, LkBoxFormat format, const LkBoxRecord *record)
{
    switch (format) {
    case LK_BOXFILE_JSONL:
        write_jsonl(out, record);
        break;
    case LK_BOXFILE_CSV:
    case LK_BOXFILE_MOT:
        for (unsigned i = 0; i < record->n_boxes; i++)
            (format == LK_BOXFILE_CSV ? write_csv_row : write_mot_row)(out, record,
                                                                       &record->boxes[i]);
        break;
    case LK_BOXFILE_EVENTS:
    case LK_BOXFILE_TOTALS:
        for (unsigned i = 0; i < record->n_events; i++) {
            const LkEvent *event = &record->events[i];
            const bool is_period = event->kind == LK_EVENT_PERIOD;
            if (is_period == (format == LK_BOXFILE_TOTALS))
                (is_period ? write_totals_row : write_event_row)(out, record->source, event);
        }
    }
}
