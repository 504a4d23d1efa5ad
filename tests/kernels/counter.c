/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/counter.h"

#include <string.h>

#include "formats/count_config.h"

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
} Scene;

static GPtrArray *read_layout(const char *contents, GError **error)
{
    g_autoptr(LkText) text =
        lk_text_new("shop.ini", contents, strlen(contents), LK_LAYOUT_LIMITS, NULL);
    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    return lk_layout_read(shapes, text, error) ? g_steal_pointer(&shapes) : NULL;
}

static void set_layout(Scene *scene, const char *contents)
{
    g_autoptr(GPtrArray) shapes = read_layout(contents, NULL);
    lk_counter_set_shapes(scene->counter, shapes);
}

static void set_up(Scene *scene, const void *data)
{
    *scene = (Scene){.counter = lk_counter_new(),
                     .frame = {.width = SIDE, .height = SIDE, .tracked = true},
                     .events = g_array_new(FALSE, FALSE, sizeof(LkCountEvent))};
    set_layout(scene,
               "\xef\xbb\xbf# A shop\r\n[Lines]\r\ndoor = 0.5;0.2;0.5;0.6;\r\n\r\n[zones]\r\n"
               "queue=0.1,0.7,0.3,0.7,0.3,1,0.1,1\r\n"
               "strip=0.8,0.7,0.82,0.7,0.82,0.9,0.8,0.9");
}

static void tear_down(Scene *scene, const void *data)
{
    lk_counter_free(scene->counter);
    g_array_unref(scene->events);
}

/* One frame with feet at @x, @y; a @track of 0 leaves it empty. */
static void show(Scene *scene, unsigned track, int x, int y, unsigned flags)
{
    g_autoptr(GArray) boxes = lk_boxes_new();
    const LkBox box = {.rect = {x - 20, y - 100, 40, 100}, .track = track, .flags = flags};
    g_array_append_vals(boxes, &box, track != 0);
    scene->frame.time += 1.0 / FPS;
    lk_counter_step(scene->counter, &scene->frame, boxes, scene->events);
}

static void walk(Scene *scene, unsigned track, int from, int to, int y)
{
    for (int x = from; x != to; x += to > from ? 10 : -10)
        show(scene, track, x, y, 0);
}

static void pass_frames(Scene *scene, int count)
{
    while (count--)
        show(scene, 0, 0, 0, 0);
}

#define assert_tally(scene, index, n_in, n_out, n_inside)                                          \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpuint(lk_counter_tally((scene)->counter, index)->in, ==, n_in);                 \
        g_assert_cmpuint(lk_counter_tally((scene)->counter, index)->out, ==, n_out);               \
        g_assert_cmpuint(lk_counter_tally((scene)->counter, index)->occupancy, ==, n_inside);      \
    }                                                                                              \
    G_STMT_END

static void test_counts_each_way(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 600, 400);
    assert_tally(scene, DOOR, 1, 0, 0);
    walk(scene, 1, 600, 400, 400);
    walk(scene, 2, 600, 400, 400);
    assert_tally(scene, DOOR, 1, 2, 0);
}

/* A box jitters on a line: no count. */
static void test_jitter_on_a_line(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 500, 400);
    for (int i = 0; i < 100; i++)
        show(scene, 1, i % 2 ? 488 : 512, 400, 0);
    assert_tally(scene, DOOR, 0, 0, 0);
    walk(scene, 1, 500, 600, 400);
    assert_tally(scene, DOOR, 1, 0, 0);
}

static void test_jitter_as_wide_as_the_box(Scene *scene, const void *data)
{
    static const int offsets[] = {20, -20, 18, 5, -19, -12, 20, -3, 9, 19, -20, -17};
    for (int i = 0; i < 100; i++)
        show(scene, 1, 500 + offsets[i % G_N_ELEMENTS(offsets)], 400, 0);
    assert_tally(scene, DOOR, 0, 0, 0);
    walk(scene, 1, 500, 400, 400);
    assert_tally(scene, DOOR, 0, 1, 0);
}

static void test_stopping_just_past_a_line(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 500, 400);
    for (int i = 0; i < FPS; i++)
        show(scene, 1, 508, 400, 0);
    assert_tally(scene, DOOR, 1, 0, 0);
}

/* A walker passes beyond the line's end: no count. */
static void test_beyond_the_end(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 600, 610);
    walk(scene, 2, 600, 400, 190);
    assert_tally(scene, DOOR, 0, 0, 0);
    walk(scene, 1, 600, 400, 590);
    assert_tally(scene, DOOR, 0, 1, 0);
}

static void test_guesses_do_not_cross(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 490, 400);
    for (int x = 490; x < 600; x += 10)
        show(scene, 1, x, 400, LK_BOX_PREDICTED | LK_BOX_GUESS);
    walk(scene, 1, 480, 400, 400);
    assert_tally(scene, DOOR, 0, 0, 0);
}

static void test_zone_and_dwell(Scene *scene, const void *data)
{
    walk(scene, 1, 45, 205, SIDE);
    assert_tally(scene, QUEUE, 1, 0, 1);
    walk(scene, 1, 205, 405, SIDE);
    assert_tally(scene, QUEUE, 1, 1, 0);
    const LkCountEvent *last = &g_array_index(scene->events, LkCountEvent, scene->events->len - 1);
    g_assert_cmpint(last->kind, ==, LK_COUNT_EXIT);
    g_assert_cmpfloat_with_epsilon(last->dwell, 2, 1e-6);
    g_assert_cmpfloat_with_epsilon(lk_counter_mean_dwell(scene->counter, QUEUE), 2, 1e-6);
}

static void test_jitter_on_a_zone_edge(Scene *scene, const void *data)
{
    for (int i = 0; i < 100; i++)
        show(scene, 1, i % 2 ? 295 : 305, 850, 0);
    assert_tally(scene, QUEUE, 0, 0, 0);
    for (int i = 0; i < 15; i++)
        show(scene, 1, 295, 850, 0);
    assert_tally(scene, QUEUE, 1, 0, 1);
    for (int i = 0; i < 100; i++)
        show(scene, 1, i % 2 ? 295 : 305, 850, 0);
    assert_tally(scene, QUEUE, 1, 0, 1);
}

static void test_narrow_zone(Scene *scene, const void *data)
{
    walk(scene, 1, 700, 900, 800);
    assert_tally(scene, STRIP, 1, 1, 0);
}

static void test_vanishing_leaves_the_zone(Scene *scene, const void *data)
{
    walk(scene, 1, 150, 250, 850);
    assert_tally(scene, FRAME, 1, 0, 1);
    pass_frames(scene, 3);
    assert_tally(scene, QUEUE, 1, 0, 1);
    assert_tally(scene, FRAME, 1, 0, 0);
    pass_frames(scene, 7);
    assert_tally(scene, QUEUE, 1, 1, 0);
    assert_tally(scene, FRAME, 1, 1, 0);
    g_assert_cmpfloat_with_epsilon(lk_counter_mean_dwell(scene->counter, QUEUE), 0.9, 1e-6);
}

static void test_moving_a_line_is_no_crossing(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 600, 400);
    set_layout(scene, "[lines]\ndoor=0.7,0,0.7,1");
    walk(scene, 1, 600, 550, 400);
    assert_tally(scene, DOOR, 1, 0, 0);
}

static void test_a_seek_is_no_crossing(Scene *scene, const void *data)
{
    walk(scene, 1, 400, 450, 400);
    lk_counter_interrupt(scene->counter, scene->events);
    walk(scene, 1, 550, 600, 400);
    assert_tally(scene, DOOR, 0, 0, 0);
    assert_tally(scene, FRAME, 2, 1, 1);
}

static void test_forgets_old_tracks(Scene *scene, const void *data)
{
    for (unsigned track = 1; track < 20000; track++) {
        show(scene, track, 200, 850, 0);
        g_assert_cmpuint(lk_counter_remembered(scene->counter), <, 35 * FPS);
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

static void add(const char *name, void (*test)(Scene *, const void *))
{
    g_autofree char *path = g_strconcat("/counter/", name, NULL);
    g_test_add(path, Scene, NULL, set_up, test, tear_down);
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
    add("moving-a-line-is-no-crossing", test_moving_a_line_is_no_crossing);
    add("a-seek-is-no-crossing", test_a_seek_is_no_crossing);
    add("forgets-old-tracks", test_forgets_old_tracks);
    g_test_add_func("/counter/layout-errors-name-the-line", test_layout_errors_name_the_line);
    return g_test_run();
}
