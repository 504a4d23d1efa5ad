/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/counter.h"

#include <string.h>

#include "formats/count_config.h"
#include "formats/count_state.h"

#define SIDE 1000
#define FPS 10

enum {
    DOOR,
    QUEUE,
    STRIP,
    FRAME,
};

typedef struct {
    LkCounter *counter;
    LkCountFrame frame;
    GArray *events;
} Fixture;

static GPtrArray *read_layout(const char *contents, GError **error)
{
    g_autoptr(LkText) text =
        lk_text_new("shop.ini", contents, strlen(contents), LK_LAYOUT_LIMITS, NULL);
    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    return lk_layout_read(shapes, text, error) ? g_steal_pointer(&shapes) : NULL;
}

static void set_layout(Fixture *fixture, const char *contents)
{
    g_autoptr(GPtrArray) shapes = read_layout(contents, NULL);
    lk_counter_set_shapes(fixture->counter, shapes);
}

static void set_up(Fixture *fixture, const void *data)
{
    *fixture = (Fixture){.counter = lk_counter_new(),
                         .frame = {.geometry = {SIDE, SIDE, 1, LK_ORIENTATION_UPRIGHT},
                                   .max_lost = LK_COUNT_DEFAULT_MAX_LOST,
                                   .tracked = true},
                         .events = g_array_new(FALSE, FALSE, sizeof(LkCountEvent))};
    set_layout(fixture,
               "\xef\xbb\xbf# A shop\r\n[Lines]\r\ndoor = 0.5;0.2;0.5;0.6;\r\n\r\n[zones]\r\n"
               "queue=0.1,0.7,0.3,0.7,0.3,1,0.1,1\r\n"
               "strip=0.8,0.7,0.82,0.7,0.82,0.9,0.8,0.9");
}

static void tear_down(Fixture *fixture, const void *data)
{
    lk_counter_free(fixture->counter);
    g_array_unref(fixture->events);
}

static void show_box(Fixture *fixture, LkBox box)
{
    g_autoptr(GArray) boxes = lk_boxes_new();
    g_array_append_vals(boxes, &box, box.track != 0);
    fixture->frame.time += 1.0 / FPS;
    lk_counter_step(fixture->counter, &fixture->frame, boxes, fixture->events);
}

/* One frame with feet at @x, @y; a @track of 0 leaves it empty. */
static void show(Fixture *fixture, unsigned track, int x, int y, unsigned flags)
{
    show_box(fixture, (LkBox){.rect = {x - 20, y - 100, 40, 100}, .track = track, .flags = flags});
}

static void walk(Fixture *fixture, unsigned track, int from, int to, int y)
{
    for (int x = from; x != to; x += to > from ? 10 : -10)
        show(fixture, track, x, y, 0);
}

static void pass_frames(Fixture *fixture, int count)
{
    while (count--)
        show(fixture, 0, 0, 0, 0);
}

static const LkTally *tally_of(const Fixture *fixture, unsigned index)
{
    return lk_tally_at(lk_counter_gate(fixture->counter, index), 0);
}

#define assert_tally(fixture, index, n_in, n_out, n_inside)                                        \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpuint(tally_of(fixture, index)->in, ==, n_in);                                  \
        g_assert_cmpuint(tally_of(fixture, index)->out, ==, n_out);                                \
        g_assert_cmpuint(tally_of(fixture, index)->occupancy, ==, n_inside);                       \
    }                                                                                              \
    G_STMT_END

static void test_counts_each_way(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 600, 400);
    assert_tally(fixture, DOOR, 1, 0, 0);
    walk(fixture, 1, 600, 400, 400);
    walk(fixture, 2, 600, 400, 400);
    assert_tally(fixture, DOOR, 1, 2, 0);
}

/* A box jitters on a line: no count. */
static void test_jitter_on_a_line(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 500, 400);
    for (int i = 0; i < 100; i++)
        show(fixture, 1, i % 2 ? 488 : 512, 400, 0);
    assert_tally(fixture, DOOR, 0, 0, 0);
    walk(fixture, 1, 500, 600, 400);
    assert_tally(fixture, DOOR, 1, 0, 0);
}

static void test_jitter_as_wide_as_the_box(Fixture *fixture, const void *data)
{
    static const int offsets[] = {20, -20, 18, 5, -19, -12, 20, -3, 9, 19, -20, -17};
    for (int i = 0; i < 100; i++)
        show(fixture, 1, 500 + offsets[i % G_N_ELEMENTS(offsets)], 400, 0);
    assert_tally(fixture, DOOR, 0, 0, 0);
    walk(fixture, 1, 500, 400, 400);
    assert_tally(fixture, DOOR, 0, 1, 0);
}

static void test_stopping_just_past_a_line(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 500, 400);
    for (int i = 0; i < FPS; i++)
        show(fixture, 1, 508, 400, 0);
    assert_tally(fixture, DOOR, 1, 0, 0);
}

/* A walker passes beyond the line's end: no count. */
static void test_beyond_the_end(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 600, 610);
    walk(fixture, 2, 600, 400, 190);
    assert_tally(fixture, DOOR, 0, 0, 0);
    walk(fixture, 1, 600, 400, 590);
    assert_tally(fixture, DOOR, 0, 1, 0);
}

static void test_guesses_do_not_cross(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 490, 400);
    for (int x = 490; x < 600; x += 10)
        show(fixture, 1, x, 400, LK_BOX_PREDICTED | LK_BOX_GUESS);
    walk(fixture, 1, 480, 400, 400);
    assert_tally(fixture, DOOR, 0, 0, 0);
}

static void test_zone_and_dwell(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 45, 205, SIDE);
    assert_tally(fixture, QUEUE, 1, 0, 1);
    walk(fixture, 1, 205, 405, SIDE);
    assert_tally(fixture, QUEUE, 1, 1, 0);
    const LkCountEvent *last =
        &g_array_index(fixture->events, LkCountEvent, fixture->events->len - 1);
    g_assert_cmpint(last->kind, ==, LK_EVENT_EXIT);
    g_assert_cmpfloat_with_epsilon(last->dwell, 2, 1e-6);
    g_assert_cmpfloat_with_epsilon(lk_zone_mean_dwell(lk_counter_gate(fixture->counter, QUEUE)), 2,
                                   1e-6);
}

static void test_jitter_on_a_zone_edge(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 100; i++)
        show(fixture, 1, i % 2 ? 295 : 305, 850, 0);
    assert_tally(fixture, QUEUE, 0, 0, 0);
    for (int i = 0; i < 15; i++)
        show(fixture, 1, 295, 850, 0);
    assert_tally(fixture, QUEUE, 1, 0, 1);
    for (int i = 0; i < 100; i++)
        show(fixture, 1, i % 2 ? 295 : 305, 850, 0);
    assert_tally(fixture, QUEUE, 1, 0, 1);
}

static void test_narrow_zone(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 700, 900, 800);
    assert_tally(fixture, STRIP, 1, 1, 0);
}

static void test_vanishing_leaves_the_zone(Fixture *fixture, const void *data)
{
    fixture->frame.max_lost = 0.6;
    walk(fixture, 1, 150, 250, 850);
    assert_tally(fixture, FRAME, 1, 0, 1);
    pass_frames(fixture, 3);
    assert_tally(fixture, QUEUE, 1, 0, 1);
    assert_tally(fixture, FRAME, 1, 0, 0);
    pass_frames(fixture, 7);
    assert_tally(fixture, QUEUE, 1, 1, 0);
    assert_tally(fixture, FRAME, 1, 1, 0);
    g_assert_cmpfloat_with_epsilon(lk_zone_mean_dwell(lk_counter_gate(fixture->counter, QUEUE)),
                                   0.9, 1e-6);
}

/* In any frame, too tall or displaced, beside a line and a zone. */
static void test_one_bad_box(Fixture *fixture, const void *data)
{
    static const LkRect bad[] = {{180, 570, 40, 170}, {180, 650, 40, 100}, {150, 570, 100, 140}};
    set_layout(fixture, "[lines]\ndoor=0,0.69,1,0.69\n[zones]\nqueue=0.1,0.7,0.3,0.7,0.3,1,0.1,1");
    unsigned track = 0;
    for (size_t kind = 0; kind < G_N_ELEMENTS(bad); kind++)
        for (int when = kind == 1 ? 2 : 0; when < 12; when++) {
            track++;
            for (int i = 0; i < 12; i++)
                show_box(fixture, (LkBox){.rect = i == when ? bad[kind]
                                                            : (LkRect){180 + i % 2, 570, 40, 100},
                                          .track = track,
                                          .flags = LK_BOX_HAS_MOTION});
        }
    assert_tally(fixture, DOOR, 0, 0, 0);
    assert_tally(fixture, QUEUE, 0, 0, 0);
}

static void test_crossing_in_the_last_box(Fixture *fixture, const void *data)
{
    for (int x = 300; x < 600; x += 70)
        show(fixture, 1, x, 400, 0);
    show(fixture, 2, 400, 400, 0);
    show(fixture, 2, 600, 400, 0);
    assert_tally(fixture, DOOR, 2, 0, 0);
}

/* The last time, the tracker has given up and makes a new id. */
static void test_missed_in_a_zone(Fixture *fixture, const void *data)
{
    for (int round = 0; round < 4; round++) {
        pass_frames(fixture, round * FPS * 4 / 3);
        assert_tally(fixture, QUEUE, round > 0, 0, round > 0);
        for (int i = 0; i < FPS; i++)
            show(fixture, round < 3 ? 1 : 2, 200 + i % 3, 850, 0);
    }
    const double stay = fixture->frame.time - 1.0 / FPS;
    pass_frames(fixture, 6 * FPS);
    assert_tally(fixture, QUEUE, 1, 1, 0);
    assert_tally(fixture, FRAME, 1, 1, 0);
    g_assert_cmpfloat_with_epsilon(tally_of(fixture, QUEUE)->dwell_sum, stay, 1e-6);
}

static void test_leaving_the_picture_ends_a_stay_at_once(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 900, 990, 400);
    pass_frames(fixture, 7);
    assert_tally(fixture, FRAME, 1, 1, 0);
}

static void test_label_flickers(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 10; i++) {
        const GQuark label = g_quark_from_static_string(i % 3 && i < 5 ? "car" : "truck");
        show_box(fixture,
                 (LkBox){.rect = {300 + 40 * i, 300, 40, 100}, .track = 1, .label = label});
    }
    assert_tally(fixture, DOOR, 1, 0, 0);
    assert_tally(fixture, FRAME, 1, 0, 1);
}

static void test_follows_the_orientation(Fixture *fixture, const void *data)
{
    LkGeometry *geometry = &fixture->frame.geometry;
    for (unsigned turn = 0; turn < 8; turn++) {
        geometry->orientation = (LkOrientation)turn;
        for (int x = 400; x < 600; x += 10)
            show_box(fixture,
                     (LkBox){.rect = lk_rect_to_stored((LkRect){x, 110, 40, 100}, geometry),
                             .track = 1 + turn});
        g_assert_cmpuint(tally_of(fixture, DOOR)->in, ==, 1 + turn);
    }
    g_assert_cmpuint(tally_of(fixture, DOOR)->out, ==, 0);
}

static void restart(Fixture *fixture, double downtime)
{
    g_auto(LkCountState) before, after;
    lk_count_state_init(&before);
    lk_count_state_init(&after);
    g_autoptr(GString) text = g_string_new(NULL);
    lk_counter_save(fixture->counter, &before);
    lk_count_state_write(&before, text);
    g_assert_true(lk_count_state_parse(&after, "state", text->str, text->len, NULL));
    tear_down(fixture, NULL);
    set_up(fixture, NULL);
    lk_counter_restore(fixture->counter, &after, downtime);
}

static void test_a_stay_outlasts_a_restart(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 600, 400);
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < FPS; i++)
            show(fixture, 7 + round, 200, 850, 0);
        assert_tally(fixture, QUEUE, 1, 0, 1);
        restart(fixture, round < 2 ? 3 : 3600);
    }
    show(fixture, 1, 200, 850, 0);
    assert_tally(fixture, DOOR, 1, 0, 0);
    assert_tally(fixture, QUEUE, 2, 1, 1);
    g_assert_cmpfloat_with_epsilon(tally_of(fixture, QUEUE)->dwell_sum, 2.9, 1e-4);
}

static void test_moving_a_line_is_no_crossing(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 600, 400);
    set_layout(fixture, "[lines]\ndoor=0.7,0,0.7,1");
    walk(fixture, 1, 600, 550, 400);
    assert_tally(fixture, DOOR, 1, 0, 0);
}

static void test_a_seek_is_no_crossing(Fixture *fixture, const void *data)
{
    walk(fixture, 1, 400, 450, 400);
    lk_counter_interrupt(fixture->counter, fixture->events);
    walk(fixture, 1, 550, 600, 400);
    assert_tally(fixture, DOOR, 0, 0, 0);
    assert_tally(fixture, FRAME, 2, 1, 1);
}

static void test_forgets_old_tracks(Fixture *fixture, const void *data)
{
    for (unsigned track = 1; track < 20000; track++) {
        show(fixture, track, 200, 850, 0);
        g_assert_cmpuint(lk_counter_remembered(fixture->counter), <, 35 * FPS);
    }
}

static void test_layout_errors_name_the_line(void)
{
    static const char *const cases[][2] = {
        {"door=0,0,1,1", "shop.ini, line 1: [lines] or [zones] must come first"},
        {"[lines]\na=0,0,1,1\n[zone]", "line 3: the group is neither"},
        {"[lines]\n\ndoor", "line 3: it is not a group"},
        {"[lines]\n=0,0,1,1", "line 2: there is no name"},
        {"[lines]\na=0,0,1,x", "line 2: line 'a': value 4, 'x', is not a number"},
        {"[lines]\na=0,0,1,1\n[zones]\na=0,0,1,1,0,1", "line 4: zone 'a': its name is used twice"},
        {"[zones]\nframe=0,0,1,1,0,1", "line 2: the name 'frame' is taken"},
        {"# nothing\n", "shop.ini: it has no line and no zone"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_layout(cases[i][0], &error));
        if (!strstr(error->message, cases[i][1]))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

static void add(const char *name, void (*test)(Fixture *, const void *))
{
    g_autofree char *path = g_strconcat("/counter/", name, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("counts-each-way", test_counts_each_way);
    add("jitter-on-a-line", test_jitter_on_a_line);
    add("jitter-as-wide-as-the-box", test_jitter_as_wide_as_the_box);
    add("stopping-just-past-a-line", test_stopping_just_past_a_line);
    add("beyond-the-end", test_beyond_the_end);
    add("guesses-do-not-cross", test_guesses_do_not_cross);
    add("zone-and-dwell", test_zone_and_dwell);
    add("jitter-on-a-zone-edge", test_jitter_on_a_zone_edge);
    add("narrow-zone", test_narrow_zone);
    add("vanishing-leaves-the-zone", test_vanishing_leaves_the_zone);
    add("one-bad-box", test_one_bad_box);
    add("crossing-in-the-last-box", test_crossing_in_the_last_box);
    add("missed-in-a-zone", test_missed_in_a_zone);
    add("leaving-the-picture-ends-a-stay-at-once", test_leaving_the_picture_ends_a_stay_at_once);
    add("label-flickers", test_label_flickers);
    add("follows-the-orientation", test_follows_the_orientation);
    add("a-stay-outlasts-a-restart", test_a_stay_outlasts_a_restart);
    add("moving-a-line-is-no-crossing", test_moving_a_line_is_no_crossing);
    add("a-seek-is-no-crossing", test_a_seek_is_no_crossing);
    add("forgets-old-tracks", test_forgets_old_tracks);
    g_test_add_func("/counter/layout-errors-name-the-line", test_layout_errors_name_the_line);
    return g_test_run();
}
