/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Sums events into a row for each line or zone, label and period. A row covers only time in which
 * frames came, so zeros mean an empty scene and a missing row means an outage. Not thread safe.
 *
 * For each frame, call lk_totals_advance(), and then the two functions that add to rows. */
#pragma once

#include "count/period.h"

G_BEGIN_DECLS

/* A longer break between frames ends the open rows. */
#define LK_TOTALS_MAX_GAP (10 * G_TIME_SPAN_SECOND)

typedef struct {
    GQuark name;
    GQuark label; /* 0: all labels */
    bool is_zone;
    bool dated;
    int64_t start, end; /* microseconds: since 1970 if dated, else from the start of the stream */
    uint64_t in, out;
    unsigned max_occupancy;
    double dwell_sum; /* seconds, of the @out visits that ended */
} LkTotal;

static inline double lk_total_mean_dwell(const LkTotal *total)
{
    return total->out ? total->dwell_sum / (double)total->out : 0;
}

typedef struct LkTotals LkTotals;

LkTotals *lk_totals_new(void);
void lk_totals_free(LkTotals *totals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkTotals, lk_totals_free)

/* Moves on to a frame that starts at @time and lasts for @duration, which may be 0. Appends an
 * LkTotal to @closed for each row that ends before it. */
void lk_totals_advance(LkTotals *totals, const LkPeriod *period, int64_t time, int64_t duration,
                       GArray *closed);

/* Both make the row if it is new. @dwell counts only for an exit from a zone. */
void lk_totals_add_event(LkTotals *totals, GQuark name, GQuark label, bool is_zone, bool in,
                         double dwell);
void lk_totals_add_occupancy(LkTotals *totals, GQuark name, GQuark label, bool is_zone,
                             unsigned occupancy);

/* Ends the open rows with the latest frame, and appends them to @closed. */
void lk_totals_close(LkTotals *totals, GArray *closed);

/* The open rows, as LkTotal that end with the latest frame. */
const GArray *lk_totals_rows(LkTotals *totals);
/* Puts such rows into an empty @totals. The next frame continues them or closes them. */
void lk_totals_restore(LkTotals *totals, const GArray *rows);

G_END_DECLS
