/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/count_rows.h"

#include <inttypes.h>
#include <math.h>

#include "formats/csv_cell.h"
#include "formats/number.h"

#define SECONDS_PLACES 3

static void append_milliseconds(GString *out, int64_t microseconds, bool always)
{
    const int milliseconds = (int)(microseconds % G_USEC_PER_SEC / 1000);
    if (milliseconds || always)
        g_string_append_printf(out, ".%03d", milliseconds);
}

void lk_append_local_time(GString *out, int64_t microseconds, bool always)
{
    microseconds = MAX(microseconds, 0);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(microseconds / G_USEC_PER_SEC);
    if (!time)
        return;
    g_autofree char *clock = g_date_time_format(time, "%Y-%m-%dT%H:%M:%S");
    g_autofree char *offset = g_date_time_format(time, "%:z");
    append_milliseconds(g_string_append(out, clock), microseconds, always);
    g_string_append(out, offset);
}

static void append_bound(GString *out, int64_t microseconds, bool dated)
{
    if (dated) {
        lk_append_local_time(out, microseconds, false);
        return;
    }
    const int64_t seconds = MAX(microseconds, 0) / G_USEC_PER_SEC;
    g_string_append_printf(out, "%02" PRId64 ":%02d:%02d", seconds / 3600, (int)(seconds / 60 % 60),
                           (int)(seconds % 60));
    append_milliseconds(out, MAX(microseconds, 0), false);
}

static GString *next_cell(GString *out)
{
    return g_string_append_c(out, ',');
}

static void append_seconds(GString *out, double seconds)
{
    char text[LK_DECIMAL_SIZE];
    if (!isnan(seconds))
        g_string_append(out, lk_format_decimal(text, seconds, SECONDS_PLACES));
}

void lk_event_row_write(GString *out, const LkEventRow *row)
{
    if (row->dated)
        lk_append_local_time(out, row->time, true);
    append_seconds(next_cell(out), row->position);
    lk_csv_append_text(next_cell(out), row->source);
    lk_csv_append_text(next_cell(out), row->event);
    lk_csv_append_text(next_cell(out), row->name);
    next_cell(out);
    if (row->track)
        g_string_append_printf(out, "%u", row->track);
    lk_csv_append_text(next_cell(out), row->label);
    lk_csv_append_text(next_cell(out), row->direction);
    append_seconds(next_cell(out), row->dwell);
    g_string_append_c(out, '\n');
}

void lk_totals_row_write(GString *out, const LkTotalsRow *row)
{
    append_bound(out, row->start, row->dated);
    append_bound(next_cell(out), row->end, row->dated);
    lk_csv_append_text(next_cell(out), row->source);
    lk_csv_append_text(next_cell(out), row->name);
    lk_csv_append_text(next_cell(out), row->label);
    g_string_append_printf(out, ",%" PRIu64 ",%" PRIu64 ",", row->in, row->out);
    if (row->max_occupancy >= 0)
        g_string_append_printf(out, "%d", row->max_occupancy);
    append_seconds(next_cell(out), row->mean_dwell);
    g_string_append_c(out, '\n');
}
