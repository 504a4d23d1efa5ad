/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The counts of one camera, which outlast its connections: in all, by period, and by hour of today.
 * Times are microseconds since 1970. Not thread safe. */
#pragma once

#include "count/totals.h"
#include "formats/count_rows.h"
#include "results/events.h"
#include "results/shape.h"

#define HOURS 24

/* What was found in one frame. */
typedef struct {
    LkMoment when;
    int64_t duration; /* microseconds; 0 for a live camera */
    GArray *counts;   /* LkCount */
    GArray *events;   /* LkEvent */
} Report;

typedef struct {
    GQuark name;
    bool is_zone;
    uint64_t in, out;
    unsigned occupancy;
    struct {
        double in[HOURS], out[HOURS];
        double dwell; /* seconds, of all the visits that ended */
    } today;
} Tally;

typedef struct {
    char *source;
    GHashTable *tallies; /* name to Tally; those of removed shapes stay */
    LkTotals *totals;
    char day[sizeof("2025-01-31")];
    double watched[HOURS]; /* seconds of today */
    unsigned last_track;
    int64_t last_seen;     /* the latest frame of a live camera, or 0 */
    int64_t offline_since; /* of the outage that is on record as under way, or 0 */
    char *file;            /* the identity of a file that is counted up to @position, or NULL */
    double position;

    /* Not kept through a restart: */
    GPtrArray *shapes; /* those that are counted now */
    GArray *labels;
    LkPeriod period;
    bool online, live;
    char *problem; /* why it is not online */
    uint64_t frames, dropped, outages;
    unsigned track_offset;
    int64_t last_step;
    GArray *new_events; /* LkEventRow, for the ledger to take */
    GArray *new_totals; /* LkTotal, likewise */
} Book;

Book *book_new(const char *source);
void book_free(Book *book);

/* Makes it if it is new. */
Tally *book_tally(Book *book, GQuark name, bool is_zone);
/* Those of the shapes, and last that of the whole picture; NULL past them. */
Tally *book_tally_at(Book *book, unsigned index);
void book_set_shapes(Book *book, GPtrArray *shapes);
/* Starts today's hours afresh if the day is over. Returns the seconds since midnight. */
int book_turn_day(Book *book, int64_t now);

/* Before the first frame of a connection. @file is a file's identity, or NULL for a live camera. */
void book_begin(Book *book, const char *file);
/* Leaves in @report only the events that were put on record. */
void book_add_frame(Book *book, Report *report, int64_t now);
/* Those that came after the last frame, which @report still describes. */
void book_add_late_events(Book *book, const Report *report, int64_t now);
/* Closes the period, and puts a live camera's outage on record. */
void book_interrupt(Book *book, const char *problem, int64_t now);
/* The file has been counted to its end. */
void book_finish(Book *book);
