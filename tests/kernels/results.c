/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/frame.h"

#define ORIENTATIONS 8

static void test_orientations_round_trip(void)
{
    const LkRect rect = {3, 5, 10, 20};
    for (int o = 0; o < ORIENTATIONS; o++) {
        const LkGeometry stored = {64, 48, 1, o};
        const LkRect back = lk_rect_to_stored(lk_rect_to_upright(rect, &stored), &stored);
        g_assert_cmpint(lk_rect_compare(&back, &rect), ==, 0);
    }
    const LkRect turned =
        lk_rect_to_upright(rect, &(LkGeometry){64, 48, 1, LK_ORIENTATION_ROTATE_90});
    g_assert_cmpint(lk_rect_compare(&turned, &(LkRect){23, 3, 20, 10}), ==, 0);
}

static void test_what_is_left_of_a_turn(void)
{
    const LkPointF point = {3, 5};
    for (int i = 0; i < ORIENTATIONS * ORIENTATIONS; i++) {
        const LkGeometry needed = {64, 48, 1, i / ORIENTATIONS},
                         done = {64, 48, 1, i % ORIENTATIONS};
        LkGeometry left = lk_geometry_upright(&done);
        left.orientation = lk_orientation_after_turn(needed.orientation, done.orientation);
        const LkPointF direct = lk_point_to_upright(point, &needed);
        const LkPointF in_two = lk_point_to_upright(lk_point_to_upright(point, &done), &left);
        g_assert_true(direct.x == in_two.x && direct.y == in_two.y);
    }
}

static void test_search_state(void)
{
    const GQuark face = g_quark_from_static_string("face");
    g_autoptr(LkFrameResults) results = lk_results_new();
    g_assert_cmpint(lk_results_search_state(results, face), ==, LK_UNSEARCHED);
    lk_results_mark_searched(results, face);
    lk_results_mark_doubtful(results, face, "first");
    g_assert_cmpint(lk_results_search_state(results, face), ==, LK_SEARCHED);
    lk_results_mark_lost(results, face, "second");
    g_assert_cmpint(lk_results_search_state(results, face), ==, LK_LOST);
    g_assert_cmpstr(lk_doubt_at(results, 0)->why, ==, "first");
    lk_results_mark_searched(results, face);
    g_assert_cmpuint(results->doubts->len, ==, 0);
}

static LkFrameResults *frame_with_event(LkEventLog *log, unsigned track)
{
    LkFrameResults *results = lk_results_new();
    g_autoptr(GArray) events = lk_events_new();
    g_array_append_vals(events, &(LkEvent){.track = track}, 1);
    lk_results_add_events(results, log, events);
    return results;
}

static void test_each_event_is_read_once(void)
{
    LkEventLog *log = lk_event_log_new();
    lk_results_unref(frame_with_event(log, 999)); /* before the reader's time */
    LkEventReader *reader = lk_event_reader_new();
    g_autoptr(GArray) events = lk_events_new();
    for (unsigned track = 0; track < 4 * LK_EVENT_LOG_MIN; track++) {
        g_autoptr(LkFrameResults) results = frame_with_event(log, track);
        const bool is_late = track > 2 * LK_EVENT_LOG_MIN;
        for (int copies = track == 50 ? 1
                          : is_late   ? 0
                                      : g_test_rand_int_range(-3, 3);
             copies > 0; copies--)
            lk_results_take_events(results, reader, events);
    }
    lk_event_log_unref(log);
    lk_event_reader_drain(reader, events);
    lk_event_reader_free(reader);
    g_assert_cmpuint(events->len, ==, 4 * LK_EVENT_LOG_MIN);
    for (unsigned i = 0; i < events->len; i++)
        g_assert_cmpuint(lk_event_at(events, i)->track, ==, i);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/results/orientations-round-trip", test_orientations_round_trip);
    g_test_add_func("/results/what-is-left-of-a-turn", test_what_is_left_of_a_turn);
    g_test_add_func("/results/search-state", test_search_state);
    g_test_add_func("/results/each-event-is-read-once", test_each_event_is_read_once);
    return g_test_run();
}
