/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/events.h"

#include <pthread.h>
#include <stdatomic.h>

struct LkEventLog {
    pthread_mutex_t lock;
    GQueue events;   /* LkEvent, oldest first */
    GSList *cursors; /* LkEventMark, of its readers */
};

struct LkEventReader {
    uint64_t start;     /* the latest serial when it was made */
    GPtrArray *cursors; /* LkEventMark: how far it has read; changed under the lock of the log */
};

static _Atomic uint64_t latest_serial;

GArray *lk_events_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(LkEvent));
}

const char *lk_event_name(LkEventKind kind)
{
    static const char *const names[] = {
        [LK_EVENT_CROSS_IN] = "cross", [LK_EVENT_CROSS_OUT] = "cross", [LK_EVENT_ENTER] = "enter",
        [LK_EVENT_EXIT] = "exit",      [LK_EVENT_PERIOD] = "period",
    };
    return names[kind];
}

const char *lk_event_direction(LkEventKind kind)
{
    return kind == LK_EVENT_CROSS_IN ? "in" : kind == LK_EVENT_CROSS_OUT ? "out" : NULL;
}

bool lk_event_parse(const char *name, const char *direction, LkEventKind *kind)
{
    for (*kind = LK_EVENT_CROSS_IN; *kind < LK_EVENT_PERIOD; ++*kind) {
        const char *its_direction = lk_event_direction(*kind);
        if (!g_strcmp0(name, lk_event_name(*kind)) &&
            (!its_direction || !g_strcmp0(direction, its_direction)))
            return true;
    }
    return false;
}

LkEventLog *lk_event_log_new(void)
{
    LkEventLog *log = g_atomic_rc_box_new0(LkEventLog);
    pthread_mutex_init(&log->lock, NULL);
    return log;
}

LkEventLog *lk_event_log_ref(LkEventLog *log)
{
    return g_atomic_rc_box_acquire(log);
}

static void clear_log(void *data)
{
    LkEventLog *log = data;
    g_queue_clear_full(&log->events, g_free);
    pthread_mutex_destroy(&log->lock);
}

void lk_event_log_unref(LkEventLog *log)
{
    g_atomic_rc_box_release_full(log, clear_log);
}

static bool needs_oldest(const LkEventLog *log)
{
    const LkEvent *oldest = log->events.head->data;
    for (const GSList *cursor = log->cursors; cursor; cursor = cursor->next)
        if (((const LkEventMark *)cursor->data)->serial < oldest->serial)
            return log->events.length <= LK_EVENT_LOG_MAX;
    return false;
}

void lk_event_log_append(LkEventLog *log, LkEvent *event)
{
    pthread_mutex_lock(&log->lock);
    event->serial = ++latest_serial;
    g_queue_push_tail(&log->events, g_memdup2(event, sizeof(*event)));
    while (log->events.length > LK_EVENT_LOG_MIN && !needs_oldest(log))
        g_free(g_queue_pop_head(&log->events));
    pthread_mutex_unlock(&log->lock);
}

LkEventMark lk_event_log_mark(LkEventLog *log)
{
    return (LkEventMark){log, latest_serial};
}

static void clear_mark(void *mark)
{
    lk_event_log_unref(((LkEventMark *)mark)->log);
}

GArray *lk_event_marks_new(void)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(LkEventMark));
    g_array_set_clear_func(marks, clear_mark);
    return marks;
}

void lk_event_marks_add(GArray *marks, LkEventMark mark)
{
    lk_event_log_ref(mark.log);
    g_array_append_val(marks, mark);
}

static LkEventMark *new_cursor(LkEventLog *log, uint64_t serial)
{
    LkEventMark *cursor = g_new(LkEventMark, 1);
    *cursor = (LkEventMark){lk_event_log_ref(log), serial};
    pthread_mutex_lock(&log->lock);
    log->cursors = g_slist_prepend(log->cursors, cursor);
    pthread_mutex_unlock(&log->lock);
    return cursor;
}

static void free_cursor(void *cursor)
{
    LkEventLog *log = ((LkEventMark *)cursor)->log;
    pthread_mutex_lock(&log->lock);
    log->cursors = g_slist_remove(log->cursors, cursor);
    pthread_mutex_unlock(&log->lock);
    lk_event_log_unref(log);
    g_free(cursor);
}

LkEventReader *lk_event_reader_new(void)
{
    LkEventReader *reader = g_new(LkEventReader, 1);
    *reader = (LkEventReader){latest_serial, g_ptr_array_new_with_free_func(free_cursor)};
    return reader;
}

void lk_event_reader_free(LkEventReader *reader)
{
    g_ptr_array_unref(reader->cursors);
    g_free(reader);
}

static uint64_t serial_of(const GList *link)
{
    return ((const LkEvent *)link->data)->serial;
}

static void advance(LkEventMark *cursor, uint64_t serial, GArray *events)
{
    pthread_mutex_lock(&cursor->log->lock);
    const GList *first = NULL;
    for (const GList *at = cursor->log->events.tail; at && serial_of(at) > cursor->serial;
         at = at->prev)
        first = at;
    for (; first && serial_of(first) <= serial; first = first->next) {
        g_array_append_vals(events, first->data, 1);
        cursor->serial = serial_of(first);
    }
    pthread_mutex_unlock(&cursor->log->lock);
}

static LkEventMark *find_cursor(LkEventReader *reader, LkEventLog *log)
{
    GPtrArray *cursors = reader->cursors;
    for (unsigned i = 0; i < cursors->len; i++)
        if (((LkEventMark *)cursors->pdata[i])->log == log)
            return cursors->pdata[i];
    g_ptr_array_add(cursors, new_cursor(log, reader->start));
    return cursors->pdata[cursors->len - 1];
}

void lk_event_reader_read(LkEventReader *reader, const GArray *marks, GArray *events)
{
    for (unsigned i = 0; i < marks->len; i++) {
        const LkEventMark *mark = &g_array_index(marks, LkEventMark, i);
        advance(find_cursor(reader, mark->log), mark->serial, events);
    }
}

void lk_event_reader_drain(LkEventReader *reader, GArray *events)
{
    for (unsigned i = 0; i < reader->cursors->len; i++)
        advance(reader->cursors->pdata[i], UINT64_MAX, events);
}
