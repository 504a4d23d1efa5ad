/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The rows of the CSV formats `events` and `totals`. NULL text gives an empty cell. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_EVENTS_HEADER "time,position,source,event,name,track,label,direction,dwell\n"
#define LK_TOTALS_HEADER "start,end,source,name,label,in,out,max-occupancy,mean-dwell\n"

typedef struct {
    bool dated;      /* false for a file with no recording date, which leaves `time` empty */
    int64_t time;    /* microseconds since 1970 */
    double position; /* seconds; NAN for none */
    const char *source, *event, *name;
    unsigned track; /* 0 for none */
    const char *label, *direction;
    double dwell; /* seconds; NAN for none */
} LkEventRow;

typedef struct {
    bool dated;
    int64_t start, end; /* microseconds since 1970 if dated, else from the start of the file */
    const char *source, *name, *label;
    uint64_t in, out;
    int max_occupancy; /* -1 for a line */
    double mean_dwell; /* seconds; NAN for none */
} LkTotalsRow;

/* Each appends one line. Dates are on the local clock, in ISO 8601 with the offset; an undated
 * start or end is hh:mm:ss. */
void lk_event_row_write(GString *out, const LkEventRow *row);
void lk_totals_row_write(GString *out, const LkTotalsRow *row);

/* Appends 2025-01-31T09:30:00.123+01:00, without the milliseconds if they are 0 and not @always. */
void lk_append_local_time(GString *out, int64_t microseconds, bool always);

G_END_DECLS
