/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Puts what a counter knows in a frame's results, sums its events by period, and logs both. Not
 * thread safe. */
#pragma once

#include "count/counter.h"

G_BEGIN_DECLS

typedef struct {
    const char *owner;    /* a name that an earlier counter has taken becomes `owner.name` */
    const GArray *labels; /* with by_label, these are listed even while their counts are 0 */
    gboolean by_label;
    double period; /* seconds; 0 is the whole stream */
} LkReportSettings;

typedef struct {
    LkMoment when;
    double time;     /* on the stream's clock */
    double duration; /* seconds */
} LkReportTime;

typedef struct LkCountReport LkCountReport;

LkCountReport *lk_count_report_new(void);
void lk_count_report_free(LkCountReport *report);

/* Fills an empty @state. */
void lk_count_report_save(LkCountReport *report, const LkCounter *counter, LkCountState *state);
/* Once frames have come, it takes only the running counts: the open period and visits are its own.
 */
void lk_count_report_restore(LkCountReport *report, LkCounter *counter, LkCountState *state);

/* Adds the counts, lines and zones and the LkCountEvent @events to @results, in place of any that
 * were replayed from a file. Appends an LkTotal to @closed for each row that has ended. */
void lk_count_report_frame(LkCountReport *report, const LkReportSettings *settings,
                           const LkCounter *counter, const GArray *events, LkReportTime time,
                           LkFrameResults *results, GArray *closed);

/* Logs @events that follow the last frame before a seek or the end, and closes the rows. */
void lk_count_report_break(LkCountReport *report, const LkReportSettings *settings,
                           const LkCounter *counter, const GArray *events, GArray *closed);

G_END_DECLS
