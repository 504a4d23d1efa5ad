/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/book.h"

#include <math.h>
#include <string.h>
#include <time.h>

#include "formats/count_config.h"
#include "formats/event_row.h"
#include "results/labels.h"

#define HOUR 3600

Book *book_new(const char *source)
{
    Book *book = g_new0(Book, 1);
    book->source = g_strdup(source);
    book->tallies = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    book->totals = lk_totals_new();
    book->shapes = lk_shapes_new();
    book->labels = lk_labels_new();
    book->new_events = g_array_new(FALSE, FALSE, sizeof(LkEventRow));
    book->new_totals = g_array_new(FALSE, FALSE, sizeof(LkTotal));
    return book;
}

void book_free(Book *book)
{
    g_free(book->source);
    g_free(book->file);
    g_free(book->problem);
    g_hash_table_unref(book->tallies);
    lk_totals_free(book->totals);
    g_ptr_array_unref(book->shapes);
    g_array_unref(book->labels);
    g_array_unref(book->new_events);
    g_array_unref(book->new_totals);
    g_free(book);
}

Tally *book_tally(Book *book, GQuark name, bool is_zone)
{
    Tally *tally = g_hash_table_lookup(book->tallies, GUINT_TO_POINTER(name));
    if (!tally) {
        tally = g_new0(Tally, 1);
        g_hash_table_insert(book->tallies, GUINT_TO_POINTER(name), tally);
    }
    tally->name = name;
    tally->is_zone = is_zone;
    return tally;
}

Tally *book_tally_at(Book *book, unsigned index)
{
    if (index > book->shapes->len)
        return NULL;
    if (index == book->shapes->len)
        return book_tally(book, g_quark_from_static_string(LK_FRAME_ZONE), true);
    const LkShape *shape = lk_shape_at(book->shapes, index);
    return book_tally(book, g_quark_from_string(shape->name), !lk_shape_is_line(shape));
}

static gboolean has_counted_nothing(void *name, void *tally, void *unused)
{
    return !((Tally *)tally)->in && !((Tally *)tally)->out;
}

void book_set_shapes(Book *book, GPtrArray *shapes)
{
    g_ptr_array_unref(book->shapes);
    book->shapes = g_ptr_array_ref(shapes);
    g_hash_table_foreach_remove(book->tallies, has_counted_nothing, NULL);
}

static void forget_today(void *name, void *data, void *unused)
{
    Tally *tally = data;
    memset(&tally->today, 0, sizeof(tally->today));
}

int book_turn_day(Book *book, int64_t now)
{
    const time_t seconds = now / G_USEC_PER_SEC;
    struct tm local = {0};
    char day[sizeof(book->day)];
    localtime_r(&seconds, &local);
    if (strftime(day, sizeof(day), "%F", &local) && !g_str_equal(day, book->day)) {
        g_strlcpy(book->day, day, sizeof(book->day));
        memset(book->watched, 0, sizeof(book->watched));
        g_hash_table_foreach(book->tallies, forget_today, NULL);
    }
    return local.tm_hour * HOUR + local.tm_min * 60 + MIN(local.tm_sec, 59);
}

void book_begin(Book *book, const char *file)
{
    if (g_strcmp0(file, book->file)) {
        g_free(book->file);
        book->file = g_strdup(file);
        book->position = -1;
    }
    book->live = !file;
    book->track_offset = book->last_track < G_MAXINT ? book->last_track : 0;
}

static void add_status_event(Book *book, const char *event, int64_t time, double seconds)
{
    const LkEventRow row = {.dated = true,
                            .time = time,
                            .position = NAN,
                            .source = book->source,
                            .event = event,
                            .dwell = seconds};
    g_array_append_val(book->new_events, row);
}

static void come_online(Book *book, int64_t now)
{
    if (book->live && book->offline_since)
        add_status_event(book, "online", now, MAX(now - book->offline_since, 0) / 1e6);
    book->offline_since = 0;
    book->online = true;
    book->last_step = now;
    g_clear_pointer(&book->problem, g_free);
}

/* The whole picture has rows only where there is no line or zone, so that a column adds up. */
static bool has_rows(const Book *book, GQuark name)
{
    const char *text = g_quark_to_string(name);
    return book->shapes->len ? lk_shapes_find(book->shapes, text) != NULL
                             : g_str_equal(text, LK_FRAME_ZONE);
}

static void add_count(Book *book, const LkCount *count)
{
    if (!count->label)
        book_tally(book, count->name, count->is_zone)->occupancy = count->occupancy;
    if (!has_rows(book, count->name))
        return;
    if (count->label)
        lk_totals_add_occupancy(book->totals, count->name, count->label, count->is_zone,
                                count->occupancy);
    for (unsigned i = 0; !count->label && i < book->labels->len; i++)
        lk_totals_add_occupancy(book->totals, count->name, lk_label_at(book->labels, i),
                                count->is_zone, book->labels->len == 1 ? count->occupancy : 0);
}

static bool add_event(Book *book, LkEvent *event, int hour)
{
    const bool is_zone = event->kind == LK_EVENT_ENTER || event->kind == LK_EVENT_EXIT;
    const bool in = lk_event_is_inward(event->kind);
    Tally *tally = book_tally(book, event->name, is_zone);
    ++*(in ? &tally->in : &tally->out);
    (in ? tally->today.in : tally->today.out)[hour]++;
    tally->today.dwell += event->dwell;
    if (!has_rows(book, event->name))
        return false;

    event->label = event->label ? event->label : lk_label_at(book->labels, 0);
    LkEventRow row = lk_event_row_of(event, book->source);
    row.track += book->track_offset;
    g_array_append_val(book->new_events, row);
    book->last_track = MAX(book->last_track, row.track);
    lk_totals_add_event(book->totals, event->name, event->label, is_zone, in, event->dwell);
    return true;
}

static void advance(Book *book, const Report *report)
{
    const int64_t date = report->when.wall_time;
    const LkPeriod period = {book->period.seconds, date ? book->period.zone : NULL};
    lk_totals_advance(book->totals, &period, date ? date : llround(report->when.position * 1e6),
                      report->duration, book->new_totals);
    book->position = report->when.position;
    book->last_seen = book->live ? date : 0;
}

/* A file that was cut short is analysed again from its start, so that tracks are as they were. */
static bool was_counted(const Book *book, const Report *report)
{
    return !book->live && !book->online && report->when.position < book->position + 1e-5;
}

void book_add_frame(Book *book, Report *report, int64_t now)
{
    if (was_counted(book, report)) {
        g_array_set_size(report->events, 0);
        return;
    }
    if (!book->online)
        come_online(book, now);
    const int hour = book_turn_day(book, now) / HOUR;
    if (now > book->last_step && now - book->last_step <= LK_TOTALS_MAX_GAP)
        book->watched[hour] += (double)(now - book->last_step) / 1e6;
    book->last_step = now;
    book->frames++;

    advance(book, report);
    for (unsigned i = 0; i < report->counts->len; i++)
        add_count(book, &g_array_index(report->counts, LkCount, i));
    unsigned kept = 0;
    for (unsigned i = 0; i < report->events->len; i++) {
        LkEvent *event = lk_event_at(report->events, i);
        event->when = report->when;
        if (add_event(book, event, hour))
            *lk_event_at(report->events, kept++) = *event;
    }
    g_array_set_size(report->events, kept);
}

void book_add_late_events(Book *book, const Report *report, int64_t now)
{
    for (unsigned i = 0; book->online && i < report->events->len; i++) {
        LkEvent event = *lk_event_at(report->events, i);
        event.when = report->when;
        add_event(book, &event, book_turn_day(book, now) / HOUR);
        if (event.kind == LK_EVENT_EXIT) {
            Tally *tally = book_tally(book, event.name, true);
            tally->occupancy -= tally->occupancy > 0;
        }
    }
}

void book_interrupt(Book *book, const char *problem, int64_t now)
{
    lk_totals_close(book->totals, book->new_totals);
    if (book->live && !book->offline_since) {
        book->offline_since = book->last_seen ? book->last_seen : now;
        book->outages++;
        add_status_event(book, "offline", book->offline_since, NAN);
    }
    book->online = false;
    g_free(book->problem);
    book->problem = g_strdup(problem);
}

void book_finish(Book *book)
{
    book_interrupt(book, "The file has ended.", 0);
    g_clear_pointer(&book->file, g_free);
}
