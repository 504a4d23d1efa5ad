/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/report.h"

LkEvent lk_counter_event(const LkCounter *counter, const LkCountEvent *counted)
{
    return (LkEvent){
        .kind = (LkEventKind)counted->kind,
        .name = g_quark_from_string(lk_counter_tally(counter, counted->tally)->shape->name),
        .track = counted->track,
        .dwell = counted->dwell};
}

static bool is_taken(const LkFrameResults *results, unsigned n_counts, GQuark name)
{
    for (unsigned i = 0; i < n_counts; i++)
        if (lk_count_at(results, i)->name == name)
            return true;
    return false;
}

static GQuark unused_name(const LkFrameResults *results, const char *name, const char *owner)
{
    g_autoptr(GString) unused = g_string_new(name);
    while (is_taken(results, results->counts->len, g_quark_from_string(unused->str)))
        g_string_prepend(g_string_prepend_c(unused, '.'), owner);
    return g_quark_from_string(unused->str);
}

void lk_counter_report(const LkCounter *counter, const GArray *events, const char *owner,
                       LkMoment when, LkEventLog *log, LkFrameResults *results)
{
    if (results->replayed)
        lk_results_clear_counts(results);
    const unsigned first = results->counts->len;
    for (unsigned i = 0; i < lk_counter_size(counter); i++) {
        const LkTally *tally = lk_counter_tally(counter, i);
        const LkCount count = {unused_name(results, tally->shape->name, owner),
                               0,
                               !lk_shape_is_line(tally->shape),
                               tally->in,
                               tally->out,
                               tally->occupancy};
        g_array_append_val(results->counts, count);
        if (!tally->shape->n_points)
            continue;
        LkShape *shape = lk_shape_new(g_quark_to_string(count.name), tally->shape->n_points);
        memcpy(shape->points, tally->shape->points, shape->n_points * sizeof(LkPointF));
        g_ptr_array_add(results->shapes, shape);
    }

    g_autoptr(GArray) reported = lk_events_new();
    for (unsigned i = 0; i < events->len; i++) {
        const LkCountEvent *counted = &g_array_index(events, LkCountEvent, i);
        LkEvent event = lk_counter_event(counter, counted);
        event.name = lk_count_at(results, first + counted->tally)->name;
        event.when = when;
        g_array_append_val(reported, event);
    }
    lk_results_add_events(results, log, reported);
}
