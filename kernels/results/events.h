/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What counters report: running counts, events, and the log that takes each event to its readers
 * exactly once, whatever drops or repeats frames on the way. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* The running count of a line or a zone. */
typedef struct {
    GQuark name;
    GQuark label; /* 0: all labels together. Counts by label follow that of their name. */
    bool is_zone;
    unsigned in, out, occupancy;
} LkCount;

typedef enum {
    LK_EVENT_CROSS_IN,
    LK_EVENT_CROSS_OUT,
    LK_EVENT_ENTER,
    LK_EVENT_EXIT,
    LK_EVENT_PERIOD, /* the totals of a line or zone for a period that has ended */
} LkEventKind;

/* A moment of the stream. */
typedef struct {
    double position;   /* seconds from the start of the file or stream, as a player shows them */
    int64_t wall_time; /* microseconds since 1970 UTC; 0 if the stream has no date */
} LkMoment;

typedef struct {
    LkEventKind kind;
    GQuark name, label; /* the label is 0 if it is unknown, or in a period of all labels */
    unsigned track;
    double dwell;  /* seconds: of the visit that an exit ends; in a period, their mean */
    LkMoment when; /* of a period, its end */
    struct {
        LkMoment start;
        bool is_zone;
        unsigned in, out, max_occupancy;
    } period;
    uint64_t serial; /* its place among all logged events of the process, from 1; else 0 */
} LkEvent;

/* An empty GArray of LkEvent. */
GArray *lk_events_new(void);

static inline LkEvent *lk_event_at(const GArray *events, unsigned index)
{
    return &g_array_index(events, LkEvent, index);
}

/* Whether it adds to a count's `in`, and not to its `out`. */
static inline bool lk_event_is_inward(LkEventKind kind)
{
    return kind == LK_EVENT_CROSS_IN || kind == LK_EVENT_ENTER;
}

/* `cross`, `enter`, `exit` or `period`. */
const char *lk_event_name(LkEventKind kind);
/* `in` or `out` for a crossing, or else NULL. */
const char *lk_event_direction(LkEventKind kind);
/* The reverse of those two, for all but periods. Either may be NULL. */
bool lk_event_parse(const char *name, const char *direction, LkEventKind *kind);

/* A log keeps its latest events for readers that have yet to meet it, and more for those that are
 * behind. */
#define LK_EVENT_LOG_MIN 512
#define LK_EVENT_LOG_MAX 65536

/* The events of one source. Thread safe. */
typedef struct LkEventLog LkEventLog;

LkEventLog *lk_event_log_new(void);
LkEventLog *lk_event_log_ref(LkEventLog *log);
void lk_event_log_unref(LkEventLog *log);
/* Sets the serial of @event. */
void lk_event_log_append(LkEventLog *log, LkEvent *event);

/* How far a log had got when a frame passed its source. */
typedef struct {
    LkEventLog *log;
    uint64_t serial;
} LkEventMark;

/* An empty GArray of LkEventMark that holds a reference to each log. */
GArray *lk_event_marks_new(void);
void lk_event_marks_add(GArray *marks, LkEventMark mark);
LkEventMark lk_event_log_mark(LkEventLog *log);

/* Remembers what it has read of each log. It skips the events from before it was made. Not thread
 * safe. */
typedef struct LkEventReader LkEventReader;

LkEventReader *lk_event_reader_new(void);
void lk_event_reader_free(LkEventReader *reader);
/* Appends the unread events up to each of @marks. */
void lk_event_reader_read(LkEventReader *reader, const GArray *marks, GArray *events);
/* Appends all the unread events of the logs that it has met, as at the end of the stream. */
void lk_event_reader_drain(LkEventReader *reader, GArray *events);

G_END_DECLS
