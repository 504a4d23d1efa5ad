/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <math.h>

#include "formats/count_rows.h"
#include "results/events.h"

/* The row of @event, which is not a period's totals. */
static inline LkEventRow lk_event_row_of(const LkEvent *event, const char *source)
{
    return (LkEventRow){
        .dated = event->when.wall_time != 0,
        .time = event->when.wall_time,
        .position = event->when.position,
        .source = source,
        .event = lk_event_name(event->kind),
        .name = g_quark_to_string(event->name),
        .track = event->track,
        .label = g_quark_to_string(event->label),
        .direction = lk_event_direction(event->kind),
        .dwell = event->kind == LK_EVENT_EXIT ? event->dwell : NAN,
    };
}
