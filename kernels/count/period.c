/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/period.h"

#include <math.h>

#define FIRST_MONDAY (4 * G_TIME_SPAN_DAY)
#define MIN_LENGTH (100 * G_TIME_SPAN_MILLISECOND)

static int64_t round_down(int64_t value, int64_t multiple)
{
    return value - (value % multiple + multiple) % multiple;
}

static int64_t utc_offset(GTimeZone *zone, int64_t time)
{
    const int64_t seconds = round_down(time, G_TIME_SPAN_SECOND) / G_TIME_SPAN_SECOND;
    const int interval = g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, seconds);
    return g_time_zone_get_offset(zone, interval) * G_TIME_SPAN_SECOND;
}

/* Both @local and the result are as the local clock shows them. */
static int64_t next_boundary(int64_t local, int64_t length)
{
    if (length > G_TIME_SPAN_DAY)
        return FIRST_MONDAY + round_down(local - FIRST_MONDAY, length) + length;
    const int64_t midnight = round_down(local, G_TIME_SPAN_DAY);
    return midnight + MIN(round_down(local - midnight, length) + length, G_TIME_SPAN_DAY);
}

/* The first time up to @after whose offset is not that of @before. */
static int64_t find_transition(GTimeZone *zone, int64_t before, int64_t after)
{
    const int64_t offset = utc_offset(zone, before);
    while (after - before > 1) {
        const int64_t middle = before + (after - before) / 2;
        *(utc_offset(zone, middle) == offset ? &before : &after) = middle;
    }
    return after;
}

int64_t lk_period_end(const LkPeriod *period, int64_t time)
{
    if (period->seconds <= 0)
        return G_MAXINT64;
    const int64_t length = MAX(llround(period->seconds * G_TIME_SPAN_SECOND), MIN_LENGTH);
    if (!period->zone)
        return round_down(time, length) + length;

    const int64_t offset = utc_offset(period->zone, time);
    const int64_t boundary = next_boundary(time + offset, length);
    if (utc_offset(period->zone, boundary - offset) == offset)
        return boundary - offset;

    const int64_t transition = find_transition(period->zone, time, boundary - offset);
    const int64_t new_offset = utc_offset(period->zone, transition);
    const bool continues = length > ABS(new_offset - offset) &&
                           next_boundary(transition + new_offset, length) == boundary;
    return continues ? boundary - new_offset : transition;
}
