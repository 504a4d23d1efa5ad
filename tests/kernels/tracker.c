/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/tracker.h"

#include <math.h>
#include <string.h>

#include "support/fixtures.h"

#define WIDTH 1280
#define HEIGHT 720
#define FPS 25

/* Add a frame's boxes with put(), call step(), and read the results until the next put(). */
typedef struct {
    LkTracker *tracker;
    LkTrackSettings settings;
    LkTrackFrame frame;
    GArray *pending, *boxes, *carried, *events;
    GRand *random; /* with a fixed seed: tracking is a matter of likelihood, not of certainty */
} Scene;

static void set_up(Scene *scene, const void *data)
{
    *scene = (Scene){.tracker = lk_tracker_new(),
                     .settings = {LK_TRACK_DEFAULT_MIN_HITS, LK_TRACK_DEFAULT_MAX_LOST},
                     .frame = {.width = WIDTH, .height = HEIGHT},
                     .pending = lk_boxes_new(),
                     .boxes = lk_boxes_new(),
                     .carried = lk_boxes_new(),
                     .events = g_array_new(FALSE, FALSE, sizeof(LkTrackEvent)),
                     .random = g_rand_new_with_seed(1)};
}

static void tear_down(Scene *scene, const void *data)
{
    lk_tracker_free(scene->tracker);
    g_array_unref(scene->pending);
    g_array_unref(scene->boxes);
    g_array_unref(scene->carried);
    g_array_unref(scene->events);
    g_rand_free(scene->random);
}

static LkBox *put(Scene *scene, LkRect rect)
{
    const LkBox box = {.rect = rect, .label = g_quark_from_static_string("person")};
    g_array_append_val(scene->pending, box);
    return lk_box_at(scene->pending, scene->pending->len - 1);
}

static void put_rated(Scene *scene, LkRect rect, double confidence)
{
    LkBox *box = put(scene, rect);
    box->flags = LK_BOX_HAS_CONFIDENCE;
    box->confidence = confidence;
}

static void put_blob(Scene *scene, LkRect rect)
{
    put(scene, rect)->flags = LK_BOX_HAS_BLOB;
}

static LkRect walker(double x, double y)
{
    return (LkRect){(int)lround(x), (int)lround(y), 40, 100};
}

static bool step(Scene *scene)
{
    GArray *boxes = scene->pending;
    scene->pending = g_array_set_size(scene->boxes, 0);
    scene->boxes = boxes;
    g_array_set_size(scene->carried, 0);
    scene->frame.time += 1.0 / FPS;
    return lk_tracker_step(scene->tracker, &scene->settings, &scene->frame, boxes, scene->carried,
                           scene->events);
}

static unsigned track_of(const Scene *scene, unsigned box)
{
    return lk_box_at(scene->boxes, box)->track;
}

static double jitter(Scene *scene, double most)
{
    return g_rand_double_range(scene->random, -most, most);
}

static void test_confirms_and_measures(Scene *scene, const void *data)
{
    for (int i = 0; i < 30; i++) {
        const LkRect rect = walker(100 + 4 * i, 500 - 4 * i);
        put(scene, rect);
        step(scene);
        g_assert_cmpuint(track_of(scene, 0), ==, i + 1 >= LK_TRACK_DEFAULT_MIN_HITS);
        g_assert_cmpint(lk_rect_compare(&lk_box_at(scene->boxes, 0)->rect, &rect), ==, 0);
    }
    g_assert_cmpfloat_with_epsilon(lk_box_at(scene->boxes, 0)->direction, 315, 1);
    g_assert_cmpfloat_with_epsilon(lk_box_at(scene->boxes, 0)->speed, 4 * FPS * G_SQRT2, 2);
}

static void test_carries_then_ends(Scene *scene, const void *data)
{
    scene->settings.max_lost = 1.5;
    for (int i = 0; i < 100; i++) {
        if (i < 40)
            put(scene, walker(100 + 4 * i, 300));
        step(scene);
        if (i == 40 || i == 55) {
            const LkBox *box = lk_box_at(scene->carried, 0);
            g_assert_cmpuint(scene->carried->len, ==, 1);
            g_assert_cmpuint(box->track, ==, 1);
            g_assert_cmpfloat_with_epsilon(box->rect.x, 100 + 4 * i, 2);
            g_assert_true(box->flags & LK_BOX_PREDICTED);
            g_assert_cmpint(!!(box->flags & LK_BOX_GUESS), ==, i == 55);
        }
        if (i >= 2)
            g_assert_cmpuint(scene->events->len, ==, i - 39 > 1.5 * FPS ? 2 : 1);
    }
    g_assert_true(g_array_index(scene->events, LkTrackEvent, 1).ended);
    g_assert_cmpuint(lk_tracker_size(scene->tracker), ==, 0);
}

static void test_predicts_by_time(Scene *scene, const void *data)
{
    for (int i = 0; i < 40; i++) {
        scene->frame.time += i > 5 && i % 3 == 0 ? 0.4 : 0;
        for (int place = 0; place < 3; place++)
            put(scene, walker(20 + 60 * place + 150 * scene->frame.time, 300));
        step(scene);
    }
    for (unsigned place = 0; place < 3; place++)
        g_assert_cmpuint(track_of(scene, place), ==, place + 1);
}

static void test_follows_what_is_fast(Scene *scene, const void *data)
{
    for (int i = 0; i < 25; i++) {
        put(scene, (LkRect){10 + 27 * i, 300, 30, 30});
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
}

static void test_one_frame_a_second(Scene *scene, const void *data)
{
    for (int i = 0; i < 10; i++) {
        put(scene, walker(100 + 100 * i, 100));
        put(scene, walker(1100 - 80 * i, 400));
        scene->frame.time += 1 - 1.0 / FPS;
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
    g_assert_cmpuint(track_of(scene, 1), ==, 2);
}

static void test_follows_turns(Scene *scene, const void *data)
{
    for (int i = 0; i < 300; i++) {
        put(scene, walker(100 + 8 * abs(i % 100 - 50), 300));
        step(scene);
        g_assert_cmpuint(track_of(scene, 0), ==, i >= 2);
        g_assert_cmpuint(scene->carried->len, ==, 0);
    }
}

static void test_sudden_move_after_a_long_calm(Scene *scene, const void *data)
{
    for (int i = 0; i < 64 * FPS; i++) {
        const double sway = 100 * sin(4.0 * MAX(i - 60 * FPS, 0) / FPS);
        put(scene, (LkRect){(int)(400 + sway + jitter(scene, 1)), 300, 60, 60});
        step(scene);
    }
    g_assert_cmpuint(scene->events->len, ==, 1);
}

static void test_sudden_change_of_scale(Scene *scene, const void *data)
{
    for (int i = 0; i < 12 * FPS; i++) {
        put_rated(scene, i < 10 * FPS ? (LkRect){400, 300, 176, 176} : (LkRect){400, 300, 130, 130},
                  i < 10 * FPS ? 0.8 : 0.6);
        step(scene);
    }
    g_assert_cmpuint(scene->events->len, ==, 1);
}

static void test_a_blob_comes_in_at_the_edge(Scene *scene, const void *data)
{
    for (int i = 1; i < 2 * FPS; i++) {
        put_blob(scene, lk_rect_clip(walker(4 * i - 40, 300), WIDTH, HEIGHT));
        step(scene);
        if (i >= 10)
            g_assert_cmpuint(track_of(scene, 0), ==, 1);
    }
}

static void test_weak_boxes_continue_but_do_not_begin(Scene *scene, const void *data)
{
    for (int i = 0; i < 60; i++) {
        put_rated(scene, walker(100 + 4 * i, 300), i < 50 ? 0.9 : 0.15);
        if (i >= 50)
            put_rated(scene, walker(900, 300), 0.15);
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
    g_assert_cmpuint(track_of(scene, 1), ==, 0);
}

static void test_takes_a_modest_detector_at_its_word(Scene *scene, const void *data)
{
    for (int i = 0; i < LK_TRACK_DEFAULT_MIN_HITS; i++) {
        put_rated(scene, walker(100, 300), 0.3);
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
}

static void test_carries_through_skipped_frames(Scene *scene, const void *data)
{
    g_autoptr(GArray) analysed = g_array_new(FALSE, FALSE, sizeof(GQuark));
    scene->frame.analysed = analysed;
    for (int i = 0; i < 100; i++) {
        g_array_set_size(analysed, 0);
        if (i % 10 == 0)
            g_array_append_vals(analysed, &put(scene, walker(100 + 4 * i, 300))->label, 1);
        step(scene);
        if (i < 20 || i % 10 == 0)
            continue;
        g_assert_cmpuint(scene->carried->len, ==, 1);
        g_assert_cmpuint(lk_box_at(scene->carried, 0)->track, ==, 1);
        g_assert_false(lk_box_at(scene->carried, 0)->flags & LK_BOX_GUESS);
        g_assert_cmpfloat_with_epsilon(lk_box_at(scene->carried, 0)->rect.x, 100 + 4 * i, 5);
    }
}

static void test_follows_a_detector_that_skips_in_silence(Scene *scene, const void *data)
{
    for (int i = 0; i <= 50; i++) {
        if (i % 10 == 0)
            put(scene, walker(100 + 4 * i, 300));
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
}

static void test_keeps_labels_apart(Scene *scene, const void *data)
{
    for (int i = 0; i < 10; i++) {
        put(scene, walker(100, 300))->label = g_quark_from_static_string(i < 5 ? "cat" : "dog");
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 2);
}

static void test_follows_a_new_frame_size(Scene *scene, const void *data)
{
    for (int i = 0; i < 40; i++) {
        const int shrink = i < 20 ? 1 : 2;
        scene->frame.width = WIDTH / shrink;
        scene->frame.height = HEIGHT / shrink;
        put(scene, (LkRect){(600 + 4 * i) / shrink, 300 / shrink, 40 / shrink, 100 / shrink});
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
}

/* Two walkers' blobs merge and part: two ids before, the same two after. */
static void test_blobs_merge_and_part(Scene *scene, const void *data)
{
    for (int i = 0; i < 200; i++) {
        const LkRect a = walker(400 + i + jitter(scene, 1), 300), b = walker(600 - i, 310);
        const bool merged = !lk_rect_is_empty(lk_rect_intersect(lk_rect_grow(a, 0.1), b));
        put_blob(scene, merged ? lk_rect_union(a, b) : a);
        if (!merged)
            put_blob(scene, b);
        step(scene);
        if (merged)
            g_assert_cmpuint(scene->carried->len + !!track_of(scene, 0), ==, 2);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
    g_assert_cmpuint(track_of(scene, 1), ==, 2);
    g_assert_cmpuint(scene->events->len, ==, 2);
}

/* They stand together for longer than max-lost, and each goes back the way that it came. */
static void test_blobs_meet_and_turn_back(Scene *scene, const void *data)
{
    for (int i = 0; i < 250; i++) {
        const int apart = 2 * MAX(abs(i - 125) - 60, 0);
        const LkRect a = walker(500 - apart, 300), b = walker(535 + apart, 300);
        put_blob(scene, apart < 5 ? lk_rect_union(a, b) : a);
        if (apart >= 5)
            put_blob(scene, b);
        step(scene);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
    g_assert_cmpuint(track_of(scene, 1), ==, 2);
}

static void test_fragments_are_one_track(Scene *scene, const void *data)
{
    for (int i = 0; i < 90; i++) {
        const LkRect whole = walker(100 + 3 * i, 300);
        if (i < 30 || i >= 60) {
            put_blob(scene, whole);
        } else {
            put_blob(scene, (LkRect){whole.x, 300, 40, 40});
            put_blob(scene, (LkRect){whole.x, 360, 40, 40});
        }
        step(scene);
        if (i == 59)
            g_assert_cmpfloat(lk_rect_iou(lk_box_at(scene->carried, 0)->rect, whole), >, 0.9);
    }
    g_assert_cmpuint(track_of(scene, 0), ==, 1);
    g_assert_cmpuint(scene->events->len, ==, 1);
}

static void test_camera_shakes_and_pans(Scene *scene, const void *data)
{
    static const int xs[] = {300, 355, 440, 500, 590, 660, 715, 810};
    for (int i = 0; i < 250; i++) {
        const double shake = i < 25 ? 0 : 30;
        const double x = 200 * sin(i * 0.04) + jitter(scene, shake), y = jitter(scene, shake);
        for (unsigned n = 0; n < G_N_ELEMENTS(xs); n++)
            put(scene, walker(xs[n] + x + jitter(scene, 2), 200 + n % 3 * 30 + y));
        step(scene);
        for (unsigned n = 0; i >= 2 && n < G_N_ELEMENTS(xs); n++)
            g_assert_cmpuint(track_of(scene, n), ==, n + 1);
    }
}

static void paint(LkImage *image, LkRect rect, const uint8_t colour[3])
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            memcpy(lk_channel_at(image->channel, x, y), colour, 3);
}

/* Two walkers meet out of sight and turn back, which only their colours can tell. Returns the id
 * that the first ends with. With @unrelated, the picture is fixed stripes. */
static unsigned meet_out_of_sight(Scene *scene, bool unrelated)
{
    static const uint8_t colours[][3] = {{200, 40, 40}, {40, 40, 200}, {40, 200, 40}};
    const int width = scene->frame.width = 640, height = scene->frame.height = 120;
    g_autofree uint8_t *pixels = g_malloc(3 * width * height);
    LkImage image = lk_image_rgb(pixels, width, height, 3 * width, 3);
    scene->frame.image = &image;
    for (int x = 0; x < width; x += 64)
        paint(&image, (LkRect){x, 0, 64, height}, colours[x / 64 % 3]);
    for (int i = 0; i < 200; i++) {
        const int apart = 2 * abs(i - 120);
        if (!unrelated)
            memset(pixels, 128, 3 * width * height);
        for (int n = 0; n < 2 && apart > 24; n++) {
            const LkRect rect = walker(300 + (n ? apart : -apart), 10);
            put(scene, rect);
            if (!unrelated)
                paint(&image, rect, colours[n]);
        }
        step(scene);
    }
    scene->frame.image = NULL;
    return track_of(scene, 0);
}

static void test_colour_tells_apart(Scene *scene, const void *data)
{
    g_assert_cmpuint(meet_out_of_sight(scene, false), ==, 1);
    g_assert_cmpuint(track_of(scene, 1), ==, 2);
}

/* By their motion alone, they passed each other. */
static void test_unrelated_picture_is_ignored(Scene *scene, const void *data)
{
    g_assert_cmpuint(meet_out_of_sight(scene, true), ==, 2);
    g_assert_cmpuint(track_of(scene, 1), ==, 1);
}

static void test_survives_any_boxes(Scene *scene, const void *data)
{
    for (int i = 0; i < 40 * TEST_LAYOUTS; i++) {
        const int width = scene->frame.width = g_test_rand_int_range(1, 60);
        const int height = scene->frame.height = g_test_rand_int_range(1, 60);
        g_autoptr(LkImage) image = test_image_new(i % TEST_LAYOUTS, width, height);
        scene->frame.image = image;
        scene->frame.time += i % 97 ? 0 : 1e6;
        scene->settings.min_hits = 1 + i / 100 % 3;
        for (int n = g_test_rand_int_range(0, 30); n > 0; n--) {
            const LkRect rect = {g_test_rand_int_range(0, width), g_test_rand_int_range(0, height),
                                 g_test_rand_int_range(1, 30), g_test_rand_int_range(1, 30)};
            LkBox *box = put(scene, lk_rect_clip(rect, width, height));
            box->flags = g_test_rand_int_range(0, 2 * LK_BOX_HAS_BLOB);
            box->confidence = g_test_rand_double();
        }
        step(scene);

        g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
        g_array_append_vals(scene->boxes, scene->carried->data, scene->carried->len);
        for (unsigned n = 0; n < scene->boxes->len; n++) {
            const LkBox *box = lk_box_at(scene->boxes, n);
            g_assert_true(lk_rect_contains((LkRect){0, 0, width, height}, box->rect));
            g_assert_true(isfinite(box->speed) && box->direction >= 0 && box->direction < 360);
            g_assert_true(!box->track || g_hash_table_add(ids, GUINT_TO_POINTER(box->track)));
        }
    }
}

static void test_forgets_old_tracks(Scene *scene, const void *data)
{
    for (int i = 0; i < 20000; i++) {
        put(scene, walker(i / 4 * 300 % 1200, i / 4 % 5 * 150))->label = 1 + i / 4 % 1000;
        g_assert_true(step(scene));
        g_assert_cmpuint(lk_tracker_size(scene->tracker), <=, 25);
    }
    lk_tracker_end(scene->tracker, scene->events);
    g_assert_cmpuint(scene->events->len, ==, 2 * 20000 / 4);
}

static void test_a_heap_of_boxes_is_bounded(Scene *scene, const void *data)
{
    for (int i = 0; i < 4; i++) {
        for (int n = 0; n < LK_MAX_TRACKS + 10; n++)
            put_blob(scene, walker(600 + jitter(scene, 30), 300 + jitter(scene, 30)));
        g_assert_false(step(scene));
        g_assert_cmpuint(lk_tracker_size(scene->tracker), <=, LK_MAX_TRACKS);
    }
}

static void add(const char *name, void (*test)(Scene *, const void *))
{
    g_autofree char *path = g_strconcat("/tracker/", name, NULL);
    g_test_add(path, Scene, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("confirms-and-measures", test_confirms_and_measures);
    add("carries-then-ends", test_carries_then_ends);
    add("predicts-by-time", test_predicts_by_time);
    add("follows-what-is-fast", test_follows_what_is_fast);
    add("one-frame-a-second", test_one_frame_a_second);
    add("follows-turns", test_follows_turns);
    add("sudden-move-after-a-long-calm", test_sudden_move_after_a_long_calm);
    add("sudden-change-of-scale", test_sudden_change_of_scale);
    add("a-blob-comes-in-at-the-edge", test_a_blob_comes_in_at_the_edge);
    add("weak-boxes-continue-but-do-not-begin", test_weak_boxes_continue_but_do_not_begin);
    add("takes-a-modest-detector-at-its-word", test_takes_a_modest_detector_at_its_word);
    add("carries-through-skipped-frames", test_carries_through_skipped_frames);
    add("follows-a-detector-that-skips-in-silence", test_follows_a_detector_that_skips_in_silence);
    add("keeps-labels-apart", test_keeps_labels_apart);
    add("follows-a-new-frame-size", test_follows_a_new_frame_size);
    add("blobs-merge-and-part", test_blobs_merge_and_part);
    add("blobs-meet-and-turn-back", test_blobs_meet_and_turn_back);
    add("fragments-are-one-track", test_fragments_are_one_track);
    add("camera-shakes-and-pans", test_camera_shakes_and_pans);
    add("colour-tells-apart", test_colour_tells_apart);
    add("unrelated-picture-is-ignored", test_unrelated_picture_is_ignored);
    add("survives-any-boxes", test_survives_any_boxes);
    add("forgets-old-tracks", test_forgets_old_tracks);
    add("a-heap-of-boxes-is-bounded", test_a_heap_of_boxes_is_bounded);
    return g_test_run();
}
