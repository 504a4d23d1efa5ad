/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/report.h"

#include <math.h>

struct LkCountReport {
    LkEventLog *log;
    LkTotals *totals;
    GTimeZone *zone;
    GArray *events; /* LkEvent, on their way to the log */

    bool running;
    LkReportTime latest;
    int64_t latest_stamp; /* what the totals were given for it */
    bool doubted;         /* that was not the frame's own */
};

LkCountReport *lk_count_report_new(void)
{
    LkCountReport *self = g_new0(LkCountReport, 1);
    self->log = lk_event_log_new();
    self->totals = lk_totals_new();
    self->zone = g_time_zone_new_local();
    self->events = lk_events_new();
    return self;
}

void lk_count_report_free(LkCountReport *self)
{
    lk_event_log_unref(self->log);
    lk_totals_free(self->totals);
    g_time_zone_unref(self->zone);
    g_array_unref(self->events);
    g_free(self);
}

void lk_count_report_save(LkCountReport *self, const LkCounter *counter, LkCountState *state)
{
    const GArray *rows = lk_totals_rows(self->totals);
    state->saved = g_get_real_time();
    g_array_append_vals(state->rows, rows->data, rows->len);
    lk_counter_save(counter, state);
}

void lk_count_report_restore(LkCountReport *self, LkCounter *counter, LkCountState *state)
{
    if (lk_totals_rows(self->totals)->len)
        g_array_set_size(state->visits, 0);
    else
        lk_totals_restore(self->totals, state->rows);
    /* With no open rows the stream had ended, so what comes now is other footage. */
    const double downtime = (double)(g_get_real_time() - state->saved) / G_TIME_SPAN_SECOND;
    lk_counter_restore(counter, state, state->rows->len ? downtime : INFINITY);
}

static int64_t to_microseconds(double seconds)
{
    return llround(CLAMP(seconds, 0, 1e10) * G_TIME_SPAN_SECOND);
}

static bool is_taken(const LkFrameResults *results, unsigned n_counts, GQuark name)
{
    for (unsigned i = 0; i < n_counts; i++)
        if (lk_count_at(results, i)->name == name)
            return true;
    return false;
}

static GQuark unused_name(const LkFrameResults *results, unsigned n_counts, const char *name,
                          const char *owner)
{
    g_autoptr(GString) unused = g_string_new(name);
    while (is_taken(results, n_counts, g_quark_from_string(unused->str)))
        g_string_prepend(g_string_prepend_c(unused, '.'), owner);
    return g_quark_from_string(unused->str);
}

/* Results refer to the stored picture. */
static void add_shape(const LkGate *gate, LkFrameResults *results)
{
    const LkGeometry unit = {1, 1, 1, results->geometry.orientation};
    LkShape *shape = lk_shape_new(g_quark_to_string(gate->name), gate->shape->n_points);
    for (int i = 0; i < shape->n_points; i++)
        shape->points[i] = lk_point_to_stored(gate->shape->points[i], &unit);
    g_ptr_array_add(results->shapes, shape);
}

static void add_counts(LkCountReport *self, const LkReportSettings *settings, LkGate *gate,
                       LkFrameResults *results)
{
    for (unsigned i = 0; settings->by_label && i < settings->labels->len; i++)
        lk_gate_tally(gate, lk_label_at(settings->labels, i));
    const unsigned n_tallies = settings->by_label ? gate->tallies->len : 1;
    for (unsigned i = 0; i < n_tallies; i++) {
        const LkTally *tally = lk_tally_at(gate, i);
        const LkCount count = {gate->name, tally->label, lk_gate_is_zone(gate),
                               tally->in,  tally->out,   tally->occupancy};
        g_array_append_val(results->counts, count);
        /* Rows by label replace that of all labels, so that a column's sum is the total. */
        if (i || n_tallies == 1)
            lk_totals_add_occupancy(self->totals, count.name, count.label, count.is_zone,
                                    count.occupancy);
    }
}

static void add_events(LkCountReport *self, const LkReportSettings *settings,
                       const LkCounter *counter, const GArray *events)
{
    for (unsigned i = 0; i < events->len; i++) {
        const LkCountEvent *counted = &g_array_index(events, LkCountEvent, i);
        const LkGate *gate = lk_counter_gate(counter, counted->gate);
        const LkEvent event = {.kind = counted->kind,
                               .name = gate->name,
                               .label = counted->label,
                               .track = counted->track,
                               .dwell = counted->dwell,
                               .when = self->latest.when};
        g_array_append_val(self->events, event);
        lk_totals_add_event(self->totals, event.name, settings->by_label ? event.label : 0,
                            lk_gate_is_zone(gate), lk_event_is_inward(event.kind), event.dwell);
    }
}

static LkMoment moment_at(const LkCountReport *self, int64_t stamp, bool dated)
{
    if (!dated)
        return (LkMoment){(double)stamp / G_TIME_SPAN_SECOND, 0};
    const double later = (double)(stamp - self->latest.when.wall_time) / G_TIME_SPAN_SECOND;
    return (LkMoment){MAX(self->latest.when.position + later, 0), stamp};
}

static void add_periods(LkCountReport *self, const GArray *closed, unsigned first)
{
    for (unsigned i = first; i < closed->len; i++) {
        const LkTotal *row = &g_array_index(closed, LkTotal, i);
        const LkEvent event = {.kind = LK_EVENT_PERIOD,
                               .name = row->name,
                               .label = row->label,
                               .dwell = lk_total_mean_dwell(row),
                               .when = moment_at(self, row->end, row->dated),
                               .period = {moment_at(self, row->start, row->dated), row->is_zone,
                                          row->in, row->out, row->max_occupancy}};
        g_array_append_val(self->events, event);
    }
}

/* A stamp that jumps while the stream's clock does not is believed only from its second frame. */
static void advance(LkCountReport *self, double seconds, LkReportTime time, GArray *closed)
{
    const LkMoment when = time.when;
    const int64_t stamp = when.wall_time ? when.wall_time : to_microseconds(when.position);
    const int64_t expected = self->latest_stamp + to_microseconds(time.time - self->latest.time);
    self->doubted = self->running && !self->doubted &&
                    !when.wall_time == !self->latest.when.wall_time &&
                    ABS(stamp - expected) > LK_TOTALS_MAX_GAP;
    self->latest_stamp = self->doubted ? expected : stamp;
    self->latest = time;
    self->running = true;
    const LkPeriod period = {seconds, when.wall_time ? self->zone : NULL};
    lk_totals_advance(self->totals, &period, self->latest_stamp, to_microseconds(time.duration),
                      closed);
}

void lk_count_report_frame(LkCountReport *self, const LkReportSettings *settings,
                           const LkCounter *counter, const GArray *events, LkReportTime time,
                           LkFrameResults *results, GArray *closed)
{
    if (results->replayed)
        lk_results_clear_counts(results);
    const unsigned first_closed = closed->len, n_earlier = results->counts->len;
    advance(self, settings->period, time, closed);
    add_periods(self, closed, first_closed);
    for (unsigned i = 0; i < lk_counter_size(counter); i++) {
        LkGate *gate = lk_counter_gate(counter, i);
        gate->name = unused_name(results, n_earlier, gate->shape->name, settings->owner);
        add_counts(self, settings, gate, results);
        if (gate->shape->n_points)
            add_shape(gate, results);
    }
    add_events(self, settings, counter, events);
    lk_results_add_events(results, self->log, self->events);
    g_array_set_size(self->events, 0);
}

void lk_count_report_break(LkCountReport *self, const LkReportSettings *settings,
                           const LkCounter *counter, const GArray *events, GArray *closed)
{
    /* Rows that were restored stay open until a frame can take them to a reader. */
    if (!self->running)
        return;
    const unsigned first_closed = closed->len;
    add_events(self, settings, counter, events);
    lk_totals_close(self->totals, closed);
    add_periods(self, closed, first_closed);
    for (unsigned i = 0; i < self->events->len; i++)
        lk_event_log_append(self->log, lk_event_at(self->events, i));
    g_array_set_size(self->events, 0);
    self->running = false;
}
