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
} Fixture;

static void set_up(Fixture *fixture, const void *data)
{
    *fixture = (Fixture){.tracker = lk_tracker_new(),
                         .settings = {LK_TRACK_DEFAULT_MIN_HITS, LK_TRACK_DEFAULT_MAX_LOST, 0},
                         .frame = {.width = WIDTH, .height = HEIGHT},
                         .pending = lk_boxes_new(),
                         .boxes = lk_boxes_new(),
                         .carried = lk_boxes_new(),
                         .events = g_array_new(FALSE, FALSE, sizeof(LkTrackEvent)),
                         .random = g_rand_new_with_seed(1)};
}

static void tear_down(Fixture *fixture, const void *data)
{
    lk_tracker_free(fixture->tracker);
    g_array_unref(fixture->pending);
    g_array_unref(fixture->boxes);
    g_array_unref(fixture->carried);
    g_array_unref(fixture->events);
    g_rand_free(fixture->random);
}

static LkBox *put(Fixture *fixture, LkRect rect)
{
    const LkBox box = {.rect = rect, .label = g_quark_from_static_string("person")};
    g_array_append_val(fixture->pending, box);
    return lk_box_at(fixture->pending, fixture->pending->len - 1);
}

static void put_rated(Fixture *fixture, LkRect rect, double confidence)
{
    LkBox *box = put(fixture, rect);
    box->flags = LK_BOX_HAS_CONFIDENCE;
    box->confidence = confidence;
}

static void put_blob(Fixture *fixture, LkRect rect)
{
    put(fixture, rect)->flags = LK_BOX_HAS_BLOB;
}

static LkRect walker(double x, double y)
{
    return (LkRect){(int)lround(x), (int)lround(y), 40, 100};
}

static bool step(Fixture *fixture)
{
    GArray *boxes = fixture->pending;
    fixture->pending = g_array_set_size(fixture->boxes, 0);
    fixture->boxes = boxes;
    g_array_set_size(fixture->carried, 0);
    fixture->frame.time += 1.0 / FPS;
    return lk_tracker_step(fixture->tracker, &fixture->settings, &fixture->frame, boxes,
                           fixture->carried, fixture->events);
}

static unsigned track_of(const Fixture *fixture, unsigned box)
{
    return lk_box_at(fixture->boxes, box)->track;
}

static double jitter(Fixture *fixture, double most)
{
    return g_rand_double_range(fixture->random, -most, most);
}

static void test_confirms_and_measures(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 30; i++) {
        const LkRect rect = walker(100 + 4 * i, 500 - 4 * i);
        put(fixture, rect);
        step(fixture);
        g_assert_cmpuint(track_of(fixture, 0), ==, i + 1 >= LK_TRACK_DEFAULT_MIN_HITS);
        g_assert_cmpint(lk_rect_compare(&lk_box_at(fixture->boxes, 0)->rect, &rect), ==, 0);
    }
    g_assert_cmpfloat_with_epsilon(lk_box_at(fixture->boxes, 0)->direction, 315, 1);
    g_assert_cmpfloat_with_epsilon(lk_box_at(fixture->boxes, 0)->speed, 4 * FPS * G_SQRT2, 2);
}

static void test_carries_then_ends(Fixture *fixture, const void *data)
{
    fixture->settings.max_lost = 1.5;
    for (int i = 0; i < 100; i++) {
        if (i < 40)
            put(fixture, walker(100 + 4 * i, 300));
        step(fixture);
        if (i == 40 || i == 55) {
            const LkBox *box = lk_box_at(fixture->carried, 0);
            g_assert_cmpuint(fixture->carried->len, ==, 1);
            g_assert_cmpuint(box->track, ==, 1);
            g_assert_cmpfloat_with_epsilon(box->rect.x, 100 + 4 * i, 2);
            g_assert_true(box->flags & LK_BOX_PREDICTED);
            g_assert_cmpint(!!(box->flags & LK_BOX_GUESS), ==, i == 55);
        }
        if (i >= 2)
            g_assert_cmpuint(fixture->events->len, ==, i - 39 > 1.5 * FPS ? 2 : 1);
    }
    g_assert_true(g_array_index(fixture->events, LkTrackEvent, 1).ended);
    g_assert_cmpuint(lk_tracker_size(fixture->tracker), ==, 0);
}

static void test_predicts_by_time(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 40; i++) {
        fixture->frame.time += i > 5 && i % 3 == 0 ? 0.4 : 0;
        for (int place = 0; place < 3; place++)
            put(fixture, walker(20 + 60 * place + 150 * fixture->frame.time, 300));
        step(fixture);
    }
    for (unsigned place = 0; place < 3; place++)
        g_assert_cmpuint(track_of(fixture, place), ==, place + 1);
}

static void test_follows_what_is_fast(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 25; i++) {
        put(fixture, (LkRect){10 + 27 * i, 300, 30, 30});
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
}

static void test_one_frame_a_second(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 10; i++) {
        put(fixture, walker(100 + 100 * i, 100));
        put(fixture, walker(1100 - 80 * i, 400));
        fixture->frame.time += 1 - 1.0 / FPS;
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
    g_assert_cmpuint(track_of(fixture, 1), ==, 2);
}

static void test_follows_turns(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 300; i++) {
        put(fixture, walker(100 + 8 * abs(i % 100 - 50), 300));
        step(fixture);
        g_assert_cmpuint(track_of(fixture, 0), ==, i >= 2);
        g_assert_cmpuint(fixture->carried->len, ==, 0);
    }
}

static void test_sudden_move_after_a_long_calm(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 64 * FPS; i++) {
        const double sway = 100 * sin(4.0 * MAX(i - 60 * FPS, 0) / FPS);
        put(fixture, (LkRect){(int)(400 + sway + jitter(fixture, 1)), 300, 60, 60});
        step(fixture);
    }
    g_assert_cmpuint(fixture->events->len, ==, 1);
}

static void test_sudden_change_of_scale(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 12 * FPS; i++) {
        put_rated(fixture,
                  i < 10 * FPS ? (LkRect){400, 300, 176, 176} : (LkRect){400, 300, 130, 130},
                  i < 10 * FPS ? 0.8 : 0.6);
        step(fixture);
    }
    g_assert_cmpuint(fixture->events->len, ==, 1);
}

static void test_a_blob_comes_in_at_the_edge(Fixture *fixture, const void *data)
{
    for (int i = 1; i < 2 * FPS; i++) {
        put_blob(fixture, lk_rect_clip(walker(4 * i - 40, 300), WIDTH, HEIGHT));
        step(fixture);
        if (i >= 10)
            g_assert_cmpuint(track_of(fixture, 0), ==, 1);
    }
}

static void test_weak_boxes_continue_but_do_not_begin(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 60; i++) {
        put_rated(fixture, walker(100 + 4 * i, 300), i < 50 ? 0.9 : 0.15);
        if (i >= 50)
            put_rated(fixture, walker(900, 300), 0.15);
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
    g_assert_cmpuint(track_of(fixture, 1), ==, 0);
}

static void test_takes_a_modest_detector_at_its_word(Fixture *fixture, const void *data)
{
    for (int i = 0; i < LK_TRACK_DEFAULT_MIN_HITS; i++) {
        put_rated(fixture, walker(100, 300), 0.3);
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
}

static void test_carries_through_skipped_frames(Fixture *fixture, const void *data)
{
    g_autoptr(GArray) analysed = g_array_new(FALSE, FALSE, sizeof(GQuark));
    fixture->frame.analysed = analysed;
    for (int i = 0; i < 100; i++) {
        g_array_set_size(analysed, 0);
        if (i % 10 == 0)
            g_array_append_vals(analysed, &put(fixture, walker(100 + 4 * i, 300))->label, 1);
        step(fixture);
        if (i < 20 || i % 10 == 0)
            continue;
        g_assert_cmpuint(fixture->carried->len, ==, 1);
        g_assert_cmpuint(lk_box_at(fixture->carried, 0)->track, ==, 1);
        g_assert_false(lk_box_at(fixture->carried, 0)->flags & LK_BOX_GUESS);
        g_assert_cmpfloat_with_epsilon(lk_box_at(fixture->carried, 0)->rect.x, 100 + 4 * i, 5);
    }
}

static void test_follows_a_detector_that_skips_in_silence(Fixture *fixture, const void *data)
{
    for (int i = 0; i <= 50; i++) {
        if (i % 10 == 0)
            put(fixture, walker(100 + 4 * i, 300));
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
}

static void test_keeps_labels_apart(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 10; i++) {
        put(fixture, walker(100, 300))->label =
            g_quark_from_static_string(i < 5 ? "face" : "person");
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 2);
}

static void test_label_flickers(Fixture *fixture, const void *data)
{
    static const char *const labels[] = {"Truck", "car", "bus", "car", "car"};
    for (int i = 0; i < 60; i++) {
        const char *label = labels[i < 2 ? 0 : g_rand_int_range(fixture->random, 0, 5)];
        put(fixture, walker(100 + 8 * i, 300))->label = g_quark_from_static_string(label);
        step(fixture);
        g_assert_cmpuint(track_of(fixture, 0), ==, i >= 2);
        if (i >= 30)
            g_assert_cmpstr(g_quark_to_string(lk_box_at(fixture->boxes, 0)->label), ==, "car");
    }
}

static void test_two_labels_on_one_object(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 30; i++) {
        for (int n = 0; n < 2; n++) {
            put_rated(fixture, walker(100 + 4 * i + n, 300), 0.6 + jitter(fixture, 0.1));
            lk_box_at(fixture->pending, n)->label = g_quark_from_static_string(n ? "car" : "truck");
        }
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0) + track_of(fixture, 1), ==, 1);
    g_assert_cmpuint(fixture->events->len, ==, 1);
}

static void test_eighty_labels(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 10; i++) {
        for (int n = 0; n < 80; n++)
            put(fixture, walker(100 + 4 * i, 300))->label =
                g_quark_from_string((char[]){'A' + n / 10, '0' + n % 10, 0});
        g_assert_true(step(fixture));
    }
    for (unsigned n = 0; n < 80; n++)
        g_assert_cmpuint(track_of(fixture, n), ==, n + 1);
}

/* Most boxes are weak and false, as at a low threshold. */
static void test_start_confidence(Fixture *fixture, const void *data)
{
    fixture->settings.start_confidence = 0.6;
    for (int i = 0; i < 100; i++) {
        put_rated(fixture, walker(100 + 4 * i + jitter(fixture, 4), 300), i < 5 ? 0.95 : 0.05);
        for (int n = 0; n < 3; n++)
            put_rated(fixture, walker(700 + 100 * n, 300), 0.5);
        step(fixture);
        g_assert_cmpuint(track_of(fixture, 0), ==, i >= 2);
    }
    g_assert_cmpuint(fixture->events->len, ==, 1);
}

static void test_follows_a_new_frame_size(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 40; i++) {
        const int shrink = i < 20 ? 1 : 2;
        fixture->frame.width = WIDTH / shrink;
        fixture->frame.height = HEIGHT / shrink;
        put(fixture, (LkRect){(600 + 4 * i) / shrink, 300 / shrink, 40 / shrink, 100 / shrink});
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
}

/* Two walkers' blobs merge and part: two ids before, the same two after. */
static void test_blobs_merge_and_part(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 200; i++) {
        const LkRect a = walker(400 + i + jitter(fixture, 1), 300), b = walker(600 - i, 310);
        const bool merged = !lk_rect_is_empty(lk_rect_intersect(lk_rect_grow(a, 0.1), b));
        put_blob(fixture, merged ? lk_rect_union(a, b) : a);
        if (!merged)
            put_blob(fixture, b);
        step(fixture);
        if (merged)
            g_assert_cmpuint(fixture->carried->len + !!track_of(fixture, 0), ==, 2);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
    g_assert_cmpuint(track_of(fixture, 1), ==, 2);
    g_assert_cmpuint(fixture->events->len, ==, 2);
}

/* They stand together for longer than max-lost, and each goes back the way that it came. */
static void test_blobs_meet_and_turn_back(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 250; i++) {
        const int apart = 2 * MAX(abs(i - 125) - 60, 0);
        const LkRect a = walker(500 - apart, 300), b = walker(535 + apart, 300);
        put_blob(fixture, apart < 5 ? lk_rect_union(a, b) : a);
        if (apart >= 5)
            put_blob(fixture, b);
        step(fixture);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
    g_assert_cmpuint(track_of(fixture, 1), ==, 2);
}

static void test_fragments_are_one_track(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 90; i++) {
        const LkRect whole = walker(100 + 3 * i, 300);
        if (i < 30 || i >= 60) {
            put_blob(fixture, whole);
        } else {
            put_blob(fixture, (LkRect){whole.x, 300, 40, 40});
            put_blob(fixture, (LkRect){whole.x, 360, 40, 40});
        }
        step(fixture);
        if (i == 59)
            g_assert_cmpfloat(lk_rect_iou(lk_box_at(fixture->carried, 0)->rect, whole), >, 0.9);
    }
    g_assert_cmpuint(track_of(fixture, 0), ==, 1);
    g_assert_cmpuint(fixture->events->len, ==, 1);
}

static void test_camera_shakes_and_pans(Fixture *fixture, const void *data)
{
    static const int xs[] = {300, 355, 440, 500, 590, 660, 715, 810};
    for (int i = 0; i < 250; i++) {
        const double shake = i < 25 ? 0 : 30;
        const double x = 200 * sin(i * 0.04) + jitter(fixture, shake), y = jitter(fixture, shake);
        for (unsigned n = 0; n < G_N_ELEMENTS(xs); n++)
            put(fixture, walker(xs[n] + x + jitter(fixture, 2), 200 + n % 3 * 30 + y));
        step(fixture);
        for (unsigned n = 0; i >= 2 && n < G_N_ELEMENTS(xs); n++)
            g_assert_cmpuint(track_of(fixture, n), ==, n + 1);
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
static unsigned meet_out_of_sight(Fixture *fixture, bool unrelated)
{
    static const uint8_t colours[][3] = {{200, 40, 40}, {40, 40, 200}, {40, 200, 40}};
    const int width = fixture->frame.width = 640, height = fixture->frame.height = 120;
    g_autofree uint8_t *pixels = g_malloc(3 * width * height);
    LkImage image = lk_image_rgb(pixels, width, height, 3 * width, 3);
    fixture->frame.image = &image;
    for (int x = 0; x < width; x += 64)
        paint(&image, (LkRect){x, 0, 64, height}, colours[x / 64 % 3]);
    for (int i = 0; i < 200; i++) {
        const int apart = 2 * abs(i - 120);
        if (!unrelated)
            memset(pixels, 128, 3 * width * height);
        for (int n = 0; n < 2 && apart > 24; n++) {
            const LkRect rect = walker(300 + (n ? apart : -apart), 10);
            put(fixture, rect);
            if (!unrelated)
                paint(&image, rect, colours[n]);
        }
        step(fixture);
    }
    fixture->frame.image = NULL;
    return track_of(fixture, 0);
}

static void test_colour_tells_apart(Fixture *fixture, const void *data)
{
    g_assert_cmpuint(meet_out_of_sight(fixture, false), ==, 1);
    g_assert_cmpuint(track_of(fixture, 1), ==, 2);
}

/* By their motion alone, they passed each other. */
static void test_unrelated_picture_is_ignored(Fixture *fixture, const void *data)
{
    g_assert_cmpuint(meet_out_of_sight(fixture, true), ==, 2);
    g_assert_cmpuint(track_of(fixture, 1), ==, 1);
}

static void test_survives_any_boxes(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 30 * TEST_ALL_LAYOUTS; i++) {
        const int width = fixture->frame.width = g_test_rand_int_range(1, 60);
        const int height = fixture->frame.height = g_test_rand_int_range(1, 60);
        g_autoptr(LkImage) image = test_image_new(i % TEST_ALL_LAYOUTS, width, height);
        fixture->frame.image = image;
        fixture->frame.time += i % 97 ? 0 : 1e6;
        fixture->settings.min_hits = 1 + i / 100 % 3;
        for (int n = g_test_rand_int_range(0, 30); n > 0; n--) {
            const LkRect rect = {g_test_rand_int_range(0, width), g_test_rand_int_range(0, height),
                                 g_test_rand_int_range(1, 30), g_test_rand_int_range(1, 30)};
            LkBox *box = put(fixture, lk_rect_clip(rect, width, height));
            box->flags = g_test_rand_int_range(0, 2 * LK_BOX_HAS_BLOB);
            box->confidence = g_test_rand_double();
        }
        step(fixture);

        g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
        g_array_append_vals(fixture->boxes, fixture->carried->data, fixture->carried->len);
        for (unsigned n = 0; n < fixture->boxes->len; n++) {
            const LkBox *box = lk_box_at(fixture->boxes, n);
            g_assert_true(lk_rect_contains((LkRect){0, 0, width, height}, box->rect));
            g_assert_true(isfinite(box->speed) && box->direction >= 0 && box->direction < 360);
            g_assert_true(!box->track || g_hash_table_add(ids, GUINT_TO_POINTER(box->track)));
        }
    }
}

static void test_forgets_old_tracks(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 20000; i++) {
        put(fixture, walker(i / 4 * 300 % 1200, i / 4 % 5 * 150))->label = 1 + i / 4 % 1000;
        g_assert_true(step(fixture));
        g_assert_cmpuint(lk_tracker_size(fixture->tracker), <=, 25);
    }
    lk_tracker_end(fixture->tracker, fixture->events);
    g_assert_cmpuint(fixture->events->len, ==, 2 * 20000 / 4);
}

static void test_a_heap_of_boxes_is_bounded(Fixture *fixture, const void *data)
{
    for (int i = 0; i < 4; i++) {
        for (int n = 0; n < LK_MAX_TRACKS + 10; n++)
            put_blob(fixture, walker(600 + jitter(fixture, 30), 300 + jitter(fixture, 30)));
        g_assert_false(step(fixture));
        g_assert_cmpuint(lk_tracker_size(fixture->tracker), <=, LK_MAX_TRACKS);
    }
}

static void add(const char *name, void (*test)(Fixture *, const void *))
{
    g_autofree char *path = g_strconcat("/tracker/", name, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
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
    add("label-flickers", test_label_flickers);
    add("two-labels-on-one-object", test_two_labels_on_one_object);
    add("eighty-labels", test_eighty_labels);
    add("start-confidence", test_start_confidence);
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
