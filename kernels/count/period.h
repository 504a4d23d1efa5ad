/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Periods on the local clock. Times are microseconds since 1970. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_MAX_PERIOD (7 * 86400) /* seconds */

typedef struct {
    double seconds;  /* 0: a period has no end */
    GTimeZone *zone; /* NULL: times have no date, and count from the start of the stream */
} LkPeriod;

/* The end of the period that holds @time. Periods of up to a day start again at each midnight, and
 * longer ones count from the start of a Monday. Where the clocks go back, a day has 25 hours, and
 * the repeated hour is two periods of an hour. */
int64_t lk_period_end(const LkPeriod *period, int64_t time);

G_END_DECLS
