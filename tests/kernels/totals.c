/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/totals.h"

#define SECOND G_TIME_SPAN_SECOND
/* As POSIX rules, so that no time zone database is needed. */
#define BERLIN "CET-1CEST,M3.5.0,M10.5.0/3"
#define HAVANA "CST5CDT,M3.2.0/0,M11.1.0/1"
#define KOLKATA "IST-5:30"

static int64_t time_of(const char *text)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, NULL);
    return g_date_time_to_unix(time) * SECOND;
}

static void test_period_ends(void)
{
    static const struct {
        const char *zone;
        double seconds;
        const char *time, *end;
    } cases[] = {
        {KOLKATA, 3600, "2025-01-31T09:37:00+05:30", "2025-01-31T10:00:00+05:30"},
        {BERLIN, 3600, "2025-01-31T10:00:00+01:00", "2025-01-31T11:00:00+01:00"},
        {BERLIN, 86400, "2025-01-31T23:59:59+01:00", "2025-02-01T00:00:00+01:00"},
        {BERLIN, 7 * 3600, "2025-01-31T22:00:00+01:00", "2025-02-01T00:00:00+01:00"},
        {BERLIN, 3600, "2025-03-30T01:30:00+01:00", "2025-03-30T03:00:00+02:00"},
        {BERLIN, 7200, "2025-03-30T01:30:00+01:00", "2025-03-30T03:00:00+02:00"},
        {BERLIN, 7200, "2025-03-30T03:00:00+02:00", "2025-03-30T04:00:00+02:00"},
        {BERLIN, 86400, "2025-03-30T00:00:00+01:00", "2025-03-31T00:00:00+02:00"},
        {BERLIN, 900, "2025-10-26T02:50:00+02:00", "2025-10-26T02:00:00+01:00"},
        {BERLIN, 3600, "2025-10-26T02:30:00+02:00", "2025-10-26T02:00:00+01:00"},
        {BERLIN, 3600, "2025-10-26T02:00:00+01:00", "2025-10-26T03:00:00+01:00"},
        {BERLIN, 86400, "2025-10-26T00:00:00+02:00", "2025-10-27T00:00:00+01:00"},
        {BERLIN, LK_MAX_PERIOD, "2025-10-22T12:00:00+02:00", "2025-10-27T00:00:00+01:00"},
        {HAVANA, 86400, "2025-03-08T12:00:00-05:00", "2025-03-09T01:00:00-04:00"},
        {HAVANA, 86400, "2025-11-02T00:30:00-04:00", "2025-11-03T00:00:00-05:00"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(cases[i].zone);
        const LkPeriod period = {cases[i].seconds, zone};
        g_test_message("%s", cases[i].time);
        g_assert_cmpint(lk_period_end(&period, time_of(cases[i].time)), ==, time_of(cases[i].end));
    }
}

/* A frame each second, each with one crossing. */
static void play(LkTotals *totals, int from, int to, GArray *closed)
{
    for (int second = from; second < to; second++) {
        lk_totals_advance(totals, &(LkPeriod){.seconds = 60}, second * SECOND, SECOND, closed);
        lk_totals_add_event(totals, g_quark_from_static_string("door"), 0, false, true, 0);
    }
}

static void assert_rows(const GArray *closed, const int (*spans)[2], unsigned count)
{
    g_assert_cmpuint(closed->len, ==, count);
    for (unsigned i = 0; i < count; i++) {
        const LkTotal *row = &g_array_index(closed, LkTotal, i);
        g_assert_cmpint(row->start, ==, spans[i][0] * SECOND);
        g_assert_cmpint(row->end, ==, spans[i][1] * SECOND);
        g_assert_cmpint(row->in, ==, spans[i][1] - spans[i][0]);
    }
}

static void test_rows_cover_only_time_with_frames(void)
{
    g_autoptr(LkTotals) totals = lk_totals_new();
    g_autoptr(GArray) closed = g_array_new(FALSE, FALSE, sizeof(LkTotal));
    play(totals, 50, 130, closed);
    play(totals, 250, 270, closed);
    play(totals, 10, 20, closed);
    lk_totals_close(totals, closed);
    assert_rows(closed, (const int[][2]){{50, 60}, {60, 120}, {120, 130}, {250, 270}, {10, 20}}, 5);
}

static void test_restored_rows_go_on(void)
{
    for (int restart = 1; restart < 130; restart++) {
        g_autoptr(LkTotals) before = lk_totals_new(), after = lk_totals_new();
        g_autoptr(GArray) closed = g_array_new(FALSE, FALSE, sizeof(LkTotal));
        play(before, 0, restart, closed);
        lk_totals_restore(after, lk_totals_rows(before));
        play(after, restart, 130, closed);
        lk_totals_close(after, closed);
        assert_rows(closed, (const int[][2]){{0, 60}, {60, 120}, {120, 130}}, 3);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/totals/period-ends", test_period_ends);
    g_test_add_func("/totals/rows-cover-only-time-with-frames",
                    test_rows_cover_only_time_with_frames);
    g_test_add_func("/totals/restored-rows-go-on", test_restored_rows_go_on);
    return g_test_run();
}
