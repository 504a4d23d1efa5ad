/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/status.h"

#include <inttypes.h>

#include "count/ledger_file.h"
#include "formats/csv_cell.h"

#define POINT_PLACES 6

static void write_shape(LkJsonWriter *json, const LkShape *shape)
{
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "name", shape->name);
    lk_json_begin_array(json, "points");
    for (int i = 0; i < shape->n_points; i++) {
        lk_json_begin_array(json, NULL);
        lk_json_add_decimal(json, NULL, shape->points[i].x, POINT_PLACES);
        lk_json_add_decimal(json, NULL, shape->points[i].y, POINT_PLACES);
        lk_json_end_array(json);
    }
    lk_json_end_array(json);
    lk_json_end_object(json);
}

static void write_camera(LkJsonWriter *json, const CameraSettings *camera, Book *book)
{
    const Tally *tally;
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "name", book->source);
    lk_json_add_string(json, "anchor", camera->anchor);
    lk_json_add_bool(json, "online", book->online);
    lk_json_add_string(json, "problem", book->problem ? book->problem : "Connecting.");
    lk_json_add_int(json, "now", book_turn_day(book, g_get_real_time()));
    lk_json_add_string(json, "day", book->day);
    state_write_hours(json, "watched", book->watched);
    lk_json_begin_array(json, "shapes");
    for (unsigned i = 0; i < book->shapes->len; i++)
        write_shape(json, lk_shape_at(book->shapes, i));
    lk_json_end_array(json);
    lk_json_begin_array(json, "today");
    for (unsigned i = 0; (tally = book_tally_at(book, i)); i++) {
        lk_json_begin_object(json, NULL);
        lk_json_add_string(json, "name", g_quark_to_string(tally->name));
        lk_json_add_int(json, "occupancy", tally->occupancy);
        state_write_today(json, tally);
        lk_json_end_object(json);
    }
    lk_json_end_array(json);
    lk_json_end_object(json);
}

void status_write_json(GString *out, const Settings *settings, Ledger *ledger)
{
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(out);
    LkMqtt *broker = ledger_broker(ledger, 0);
    lk_json_begin_object(json, NULL);
    lk_json_add_bool(json, "saves", settings->config);
    lk_json_add_bool(json, "failing", ledger_is_failing(ledger));
    if (broker)
        lk_json_add_string(json, "broker",
                           lk_mqtt_is_connected(broker) ? "connected" : "not connected");
    lk_json_begin_array(json, "downloads");
    lk_json_add_string(json, NULL, "today.csv");
    if (settings->totals)
        lk_json_add_string(json, NULL, "totals.csv");
    if (settings->events)
        lk_json_add_string(json, NULL, "events.csv");
    lk_json_end_array(json);
    lk_json_begin_array(json, "cameras");
    for (unsigned i = 0; i < settings->cameras->len; i++) {
        write_camera(json, settings->cameras->pdata[i], ledger_lock(ledger, i));
        ledger_unlock(ledger);
    }
    lk_json_end_array(json);
    lk_json_end_object(json);
}

static void write_hour(GString *out, Book *book, int hour)
{
    for (unsigned i = 0; i < MAX(book->shapes->len, 1); i++) {
        const Tally *tally = book_tally_at(book, i);
        g_string_append_printf(out, "%s,%02d:00,", book->day, hour);
        lk_csv_append_text(out, book->source);
        lk_csv_append_text(g_string_append_c(out, ','), g_quark_to_string(tally->name));
        g_string_append_printf(out, ",%.0f,%.0f,%.0f\n", tally->today.in[hour],
                               tally->today.out[hour], book->watched[hour] / 60);
    }
}

void status_write_today(GString *out, const Settings *settings, Ledger *ledger)
{
    g_string_append(out, "date,hour,source,name,in,out,minutes-watched\n");
    for (unsigned i = 0; i < settings->cameras->len; i++) {
        Book *book = ledger_lock(ledger, i);
        book_turn_day(book, g_get_real_time());
        for (int hour = 0; hour < HOURS; hour++)
            if (book->watched[hour] > 0)
                write_hour(out, book, hour);
        ledger_unlock(ledger);
    }
}

typedef enum {
    CROSSINGS,
    ENTRIES,
    EXITS,
    OCCUPANCY,
    UP,
    FRAMES,
    DROPPED_FRAMES,
    OUTAGES,
    BROKER_UP,
    DROPPED_MESSAGES,
    METRICS,
} Metric;

static const struct {
    const char *name, *help;
} metrics[METRICS] = {
    [CROSSINGS] = {"lookout_crossings_total", "Crossings of a line."},
    [ENTRIES] = {"lookout_entries_total", "Entries into a zone."},
    [EXITS] = {"lookout_exits_total", "Exits from a zone."},
    [OCCUPANCY] = {"lookout_occupancy", "How many are in a zone; absent in an outage."},
    [UP] = {"lookout_camera_up", "Whether the camera is being counted."},
    [FRAMES] = {"lookout_frames_total", "Frames analysed; most of a still scene's are skipped."},
    [DROPPED_FRAMES] = {"lookout_dropped_frames_total",
                        "Frames that came too fast to be searched."},
    [OUTAGES] = {"lookout_outages_total", "Times that the camera went offline."},
    [BROKER_UP] = {"lookout_mqtt_up", "Whether the MQTT broker is connected."},
    [DROPPED_MESSAGES] = {"lookout_mqtt_dropped_total", "Events that did not reach the broker."},
};

static void append_label(GString *labels, const char *name, const char *value)
{
    g_autoptr(GString) text = g_string_new(value);
    g_string_replace(text, "\\", "\\\\", 0);
    g_string_replace(text, "\"", "\\\"", 0);
    g_string_append_printf(labels, "%s%s=\"%s\"", labels->len ? "," : "", name, text->str);
}

static void add_sample(GString *const *texts, Metric metric, const GString *labels,
                       const char *more, uint64_t value)
{
    g_string_append_printf(texts[metric], "%s{%s%s} %" PRIu64 "\n", metrics[metric].name,
                           labels->str, more, value);
}

static void add_tally(GString *const *texts, const Book *book, const Tally *tally)
{
    g_autoptr(GString) labels = g_string_new(NULL);
    append_label(labels, "source", book->source);
    append_label(labels, "name", g_quark_to_string(tally->name));
    if (!tally->is_zone) {
        add_sample(texts, CROSSINGS, labels, ",direction=\"in\"", tally->in);
        add_sample(texts, CROSSINGS, labels, ",direction=\"out\"", tally->out);
        return;
    }
    add_sample(texts, ENTRIES, labels, "", tally->in);
    add_sample(texts, EXITS, labels, "", tally->out);
    if (book->online)
        add_sample(texts, OCCUPANCY, labels, "", tally->occupancy);
}

static void add_camera(GString *const *texts, Book *book, LkMqtt *broker)
{
    const Tally *tally;
    g_autoptr(GString) labels = g_string_new(NULL);
    append_label(labels, "source", book->source);
    for (unsigned i = 0; (tally = book_tally_at(book, i)); i++)
        add_tally(texts, book, tally);
    add_sample(texts, UP, labels, "", book->online);
    add_sample(texts, FRAMES, labels, "", book->frames);
    add_sample(texts, DROPPED_FRAMES, labels, "", book->dropped);
    add_sample(texts, OUTAGES, labels, "", book->outages);
    if (broker) {
        add_sample(texts, BROKER_UP, labels, "", lk_mqtt_is_connected(broker));
        add_sample(texts, DROPPED_MESSAGES, labels, "", lk_mqtt_dropped(broker));
    }
}

static void write_metric_header(GString *out, const char *name, const char *help)
{
    g_string_append_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
                           g_str_has_suffix(name, "_total") ? "counter" : "gauge");
}

/* The samples of one metric must stand together. */
void status_write_metrics(GString *out, const Settings *settings, Ledger *ledger)
{
    GString *texts[METRICS];
    for (Metric metric = 0; metric < METRICS; metric++)
        texts[metric] = g_string_new(NULL);
    for (unsigned i = 0; i < settings->cameras->len; i++) {
        add_camera(texts, ledger_lock(ledger, i), ledger_broker(ledger, i));
        ledger_unlock(ledger);
    }
    for (Metric metric = 0; metric < METRICS; metric++) {
        if (texts[metric]->len)
            write_metric_header(out, metrics[metric].name, metrics[metric].help);
        g_string_append(out, texts[metric]->str);
        g_string_free(texts[metric], TRUE);
    }
    write_metric_header(out, "lookout_files_up", "Whether the state and the CSVs can be written.");
    g_string_append_printf(out, "lookout_files_up %d\n", !ledger_is_failing(ledger));
}
