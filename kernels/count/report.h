/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Puts what a counter knows in a frame's results. */
#pragma once

#include "count/counter.h"
#include "results/frame.h"

G_BEGIN_DECLS

LkEvent lk_counter_event(const LkCounter *counter, const LkCountEvent *counted);

/* Adds the counts, lines and zones, and the LkCountEvent @events, which go in @log too. A name that
 * an earlier counter has taken becomes `@owner.name`. Counts that were replayed are replaced. */
void lk_counter_report(const LkCounter *counter, const GArray *events, const char *owner,
                       LkMoment when, LkEventLog *log, LkFrameResults *results);

G_END_DECLS
