/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/totals.h"

struct LkTotals {
    GArray *rows;
    GHashTable *index; /* Key */
    bool open, dated;
    int64_t start, end; /* of the frames in the open rows */
    int64_t period_end;
    double period; /* the length that period_end is for; -1 until it is known */
};

typedef struct {
    GQuark name, label;
    bool is_zone;
    unsigned row;
} Key;

static guint hash_key(const void *data)
{
    const Key *key = data;
    return key->name * 1021 + key->label;
}

static gboolean keys_equal(const void *first, const void *second)
{
    const Key *a = first, *b = second;
    return a->name == b->name && a->label == b->label && a->is_zone == b->is_zone;
}

LkTotals *lk_totals_new(void)
{
    LkTotals *self = g_new0(LkTotals, 1);
    self->rows = g_array_new(FALSE, FALSE, sizeof(LkTotal));
    self->index = g_hash_table_new_full(hash_key, keys_equal, g_free, NULL);
    return self;
}

void lk_totals_free(LkTotals *self)
{
    g_array_unref(self->rows);
    g_hash_table_unref(self->index);
    g_free(self);
}

static LkTotal *row_for(LkTotals *self, GQuark name, GQuark label, bool is_zone)
{
    const Key wanted = {name, label, is_zone, self->rows->len};
    const Key *key = g_hash_table_lookup(self->index, &wanted);
    if (!key) {
        const LkTotal row = {.name = name, .label = label, .is_zone = is_zone};
        g_array_append_val(self->rows, row);
        g_hash_table_add(self->index, g_memdup2(&wanted, sizeof(wanted)));
    }
    return &g_array_index(self->rows, LkTotal, key ? key->row : wanted.row);
}

void lk_totals_add_event(LkTotals *self, GQuark name, GQuark label, bool is_zone, bool in,
                         double dwell)
{
    LkTotal *row = row_for(self, name, label, is_zone);
    ++*(in ? &row->in : &row->out);
    if (is_zone && !in)
        row->dwell_sum += dwell;
}

void lk_totals_add_occupancy(LkTotals *self, GQuark name, GQuark label, bool is_zone,
                             unsigned occupancy)
{
    LkTotal *row = row_for(self, name, label, is_zone);
    row->max_occupancy = MAX(row->max_occupancy, occupancy);
}

const GArray *lk_totals_rows(LkTotals *self)
{
    for (unsigned i = 0; i < self->rows->len; i++) {
        LkTotal *row = &g_array_index(self->rows, LkTotal, i);
        row->dated = self->dated;
        row->start = self->start;
        row->end = MIN(self->end, self->period_end);
    }
    return self->rows;
}

void lk_totals_close(LkTotals *self, GArray *closed)
{
    g_array_append_vals(closed, lk_totals_rows(self)->data, self->rows->len);
    g_array_set_size(self->rows, 0);
    g_hash_table_remove_all(self->index);
    self->open = false;
}

static void open_rows(LkTotals *self, const LkPeriod *period, int64_t start)
{
    self->open = true;
    self->dated = period->zone != NULL;
    self->start = self->end = start;
    self->period = period->seconds;
    self->period_end = lk_period_end(period, start);
}

/* A clock that is set back, or a seek, breaks the rows as an outage does. */
static bool follows_on(const LkTotals *self, const LkPeriod *period, int64_t time, int64_t duration)
{
    return self->dated == (period->zone != NULL) && time - self->end <= LK_TOTALS_MAX_GAP &&
           self->end - time <= duration + G_TIME_SPAN_SECOND;
}

void lk_totals_advance(LkTotals *self, const LkPeriod *period, int64_t time, int64_t duration,
                       GArray *closed)
{
    if (self->open && !follows_on(self, period, time, duration))
        lk_totals_close(self, closed);
    if (!self->open)
        open_rows(self, period, time);
    if (self->period != period->seconds) {
        self->period = period->seconds;
        self->period_end = lk_period_end(period, MAX(self->start, self->end - 1));
    }
    while (time >= self->period_end) {
        self->end = self->period_end;
        lk_totals_close(self, closed);
        open_rows(self, period, self->end);
    }
    self->end = MAX(self->end, time + duration);
}

void lk_totals_restore(LkTotals *self, const GArray *rows)
{
    for (unsigned i = 0; i < rows->len; i++) {
        const LkTotal *row = &g_array_index(rows, LkTotal, i);
        *row_for(self, row->name, row->label, row->is_zone) = *row;
        self->open = true;
        self->dated = row->dated;
        self->start = row->start;
        self->end = self->period_end = row->end;
        self->period = -1;
    }
}
