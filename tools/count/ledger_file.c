/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/ledger_file.h"

#include <math.h>

#define FORMAT "lookout-count state"
#define PLACES 6
#define MAX_EXACT 9e15 /* of whole numbers in a double */

void state_init(State *state, const char *events_path, const char *totals_path)
{
    state->books = g_ptr_array_new_with_free_func((GDestroyNotify)book_free);
    csv_log_init(&state->events, events_path, LK_EVENTS_HEADER);
    csv_log_init(&state->totals, totals_path, LK_TOTALS_HEADER);
}

void state_clear(State *state)
{
    g_ptr_array_unref(state->books);
    csv_log_clear(&state->events);
    csv_log_clear(&state->totals);
}

void state_write_hours(LkJsonWriter *json, const char *key, const double hours[HOURS])
{
    lk_json_begin_array(json, key);
    for (int hour = 0; hour < HOURS; hour++)
        lk_json_add_int(json, NULL, llround(hours[hour]));
    lk_json_end_array(json);
}

void state_write_today(LkJsonWriter *json, const Tally *tally)
{
    state_write_hours(json, "in", tally->today.in);
    state_write_hours(json, "out", tally->today.out);
    lk_json_add_decimal(json, "dwell", tally->today.dwell, PLACES);
}

static void begin_count(LkJsonWriter *json, GQuark name, bool is_zone, uint64_t in, uint64_t out)
{
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "name", g_quark_to_string(name));
    lk_json_add_bool(json, "zone", is_zone);
    lk_json_add_int(json, "in", (int64_t)in);
    lk_json_add_int(json, "out", (int64_t)out);
}

static void write_tally(void *name, void *data, void *json)
{
    const Tally *tally = data;
    begin_count(json, tally->name, tally->is_zone, tally->in, tally->out);
    lk_json_begin_object(json, "today");
    state_write_today(json, tally);
    lk_json_end_object(json);
    lk_json_end_object(json);
}

static void write_total(LkJsonWriter *json, const LkTotal *row)
{
    begin_count(json, row->name, row->is_zone, row->in, row->out);
    lk_json_add_string(json, "label", g_quark_to_string(row->label));
    lk_json_add_bool(json, "dated", row->dated);
    lk_json_add_int(json, "start", row->start);
    lk_json_add_int(json, "end", row->end);
    lk_json_add_int(json, "max-occupancy", row->max_occupancy);
    lk_json_add_decimal(json, "dwell", row->dwell_sum, PLACES);
    lk_json_end_object(json);
}

static void write_book(LkJsonWriter *json, const Book *book)
{
    const GArray *rows = lk_totals_rows(book->totals);
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "name", book->source);
    lk_json_add_int(json, "last-track", book->last_track);
    lk_json_add_int(json, "last-seen", book->last_seen);
    lk_json_add_int(json, "offline-since", book->offline_since);
    lk_json_add_string(json, "file", book->file);
    lk_json_add_decimal(json, "position", book->position, PLACES);
    lk_json_add_string(json, "day", book->day);
    state_write_hours(json, "watched", book->watched);
    lk_json_begin_array(json, "counts");
    g_hash_table_foreach(book->tallies, write_tally, json);
    lk_json_end_array(json);
    lk_json_begin_array(json, "period");
    for (unsigned i = 0; i < rows->len; i++)
        write_total(json, &g_array_index(rows, LkTotal, i));
    lk_json_end_array(json);
    lk_json_end_object(json);
}

void state_write_books(const State *state, LkJsonWriter *json)
{
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "format", FORMAT);
    lk_json_add_int(json, "version", STATE_VERSION);
    lk_json_begin_array(json, "cameras");
    for (unsigned i = 0; i < state->books->len; i++)
        write_book(json, state->books->pdata[i]);
    lk_json_end_array(json);
}

static void write_log(LkJsonWriter *json, const char *key, const CsvLog *log)
{
    lk_json_begin_object(json, key);
    lk_json_add_int(json, "offset", log->offset);
    lk_json_add_string(json, "rows", log->path ? log->pending->str : "");
    lk_json_end_object(json);
}

void state_write_rows(const State *state, LkJsonWriter *json)
{
    write_log(json, "events", &state->events);
    write_log(json, "totals", &state->totals);
    lk_json_end_object(json);
}

/* The readers go on past damage, and leave in @bad the key where they met it. */

static const LkJson *need(const LkJson *object, const char *key, LkJsonType type, const char **bad)
{
    static const LkJson nothing = {.text = ""};
    const LkJson *member = lk_json_get(object, key, type);
    if (!member)
        *bad = key;
    return member ? member : &nothing;
}

static double need_number(const LkJson *object, const char *key, double most, const char **bad)
{
    const double number = need(object, key, LK_JSON_NUMBER, bad)->number;
    if (number >= 0 && number <= most)
        return number;
    *bad = key;
    return 0;
}

static int64_t need_int(const LkJson *object, const char *key, const char **bad)
{
    return (int64_t)need_number(object, key, MAX_EXACT, bad);
}

static GQuark need_quark(const LkJson *object, const char *key, const char **bad)
{
    return g_quark_from_string(need(object, key, LK_JSON_STRING, bad)->text);
}

static void need_hours(const LkJson *object, const char *key, double hours[HOURS], const char **bad)
{
    if (!lk_json_to_numbers(need(object, key, LK_JSON_ARRAY, bad), hours, HOURS))
        *bad = key;
    for (int hour = 0; hour < HOURS; hour++)
        if (hours[hour] < 0 || hours[hour] > MAX_EXACT)
            *bad = key;
}

static void read_tally(Book *book, const LkJson *json, const char **bad)
{
    const LkJson *today = need(json, "today", LK_JSON_OBJECT, bad);
    Tally *tally = book_tally(book, need_quark(json, "name", bad),
                              need(json, "zone", LK_JSON_BOOLEAN, bad)->number);
    tally->in = need_int(json, "in", bad);
    tally->out = need_int(json, "out", bad);
    need_hours(today, "in", tally->today.in, bad);
    need_hours(today, "out", tally->today.out, bad);
    tally->today.dwell = need_number(today, "dwell", MAX_EXACT, bad);
}

static LkTotal read_total(const LkJson *json, const char **bad)
{
    LkTotal row = {.name = need_quark(json, "name", bad)};
    row.label = need_quark(json, "label", bad);
    row.is_zone = need(json, "zone", LK_JSON_BOOLEAN, bad)->number;
    row.dated = need(json, "dated", LK_JSON_BOOLEAN, bad)->number;
    row.start = need_int(json, "start", bad);
    row.end = need_int(json, "end", bad);
    row.in = need_int(json, "in", bad);
    row.out = need_int(json, "out", bad);
    row.max_occupancy = (unsigned)need_number(json, "max-occupancy", G_MAXINT, bad);
    row.dwell_sum = need_number(json, "dwell", MAX_EXACT, bad);
    return row;
}

static Book *read_book(const LkJson *json, const char **bad)
{
    Book *book = book_new(need(json, "name", LK_JSON_STRING, bad)->text);
    book->last_track = (unsigned)need_number(json, "last-track", G_MAXUINT, bad);
    book->last_seen = need_int(json, "last-seen", bad);
    book->offline_since = need_int(json, "offline-since", bad);
    book->file = g_strdup(lk_json_get_string(json, "file"));
    book->position = need(json, "position", LK_JSON_NUMBER, bad)->number;
    g_strlcpy(book->day, need(json, "day", LK_JSON_STRING, bad)->text, sizeof(book->day));
    need_hours(json, "watched", book->watched, bad);
    LK_JSON_FOREACH (item, need(json, "counts", LK_JSON_ARRAY, bad))
        read_tally(book, item, bad);

    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(LkTotal));
    LK_JSON_FOREACH (item, need(json, "period", LK_JSON_ARRAY, bad)) {
        const LkTotal row = read_total(item, bad);
        g_array_append_val(rows, row);
    }
    lk_totals_restore(book->totals, rows);
    return book;
}

static void read_log(CsvLog *log, const LkJson *root, const char *key, const char **bad)
{
    const LkJson *json = need(root, key, LK_JSON_OBJECT, bad);
    log->offset = need_int(json, "offset", bad);
    g_string_assign(log->pending, need(json, "rows", LK_JSON_STRING, bad)->text);
}

bool state_read(State *state, const char *name, const char *text, size_t size, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(LkJson) root = lk_json_parse(name, text, size, &cause);
    if (!root)
        return lk_fail(error, LK_ERROR_INVALID, "%s", cause->message);
    if (g_strcmp0(lk_json_get_string(root, "format"), FORMAT))
        return lk_fail(error, LK_ERROR_INVALID, "%s is not a state file of lookout-count", name);
    const char *bad = NULL;
    if (need_int(root, "version", &bad) > STATE_VERSION)
        return lk_fail(error, LK_ERROR_LIMIT, "%s was written by a later lookout-count", name);

    LK_JSON_FOREACH (item, need(root, "cameras", LK_JSON_ARRAY, &bad))
        if (!bad)
            g_ptr_array_add(state->books, read_book(item, &bad));
    read_log(&state->events, root, "events", &bad);
    read_log(&state->totals, root, "totals", &bad);
    if (!bad)
        return true;
    g_ptr_array_set_size(state->books, 0);
    g_string_truncate(state->events.pending, 0);
    g_string_truncate(state->totals.pending, 0);
    return lk_fail(error, LK_ERROR_INVALID, "%s: '%s' is missing or wrong", name, bad);
}
