/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cells.h"
#include "redact/persistence.h"
#include "redact/regions.h"
#include "support/fixtures.h"

#define FPS 25.0
#define WIDTH 640
#define HEIGHT 480

/* Scaled to 16 bits. */
static int sample_at(const LkImage *image, int c, int x, int y)
{
    return (int)lk_sample_read(image, lk_channel_at(&image->channel[c], x, y));
}

static LkImage *copy_image(const LkImage *image, TestLayout layout)
{
    LkImage *copy = test_image_new(layout, image->width, image->height);
    copy->limited_range = image->limited_range;
    for (int c = 0; c < lk_image_channels(image); c++)
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                lk_sample_write(copy, lk_channel_at(&copy->channel[c], x, y),
                                sample_at(image, c, x, y));
    return copy;
}

static LkRect random_rect(const LkImage *image)
{
    return (LkRect){
        g_test_rand_int_range(-20, image->width), g_test_rand_int_range(-20, image->height),
        g_test_rand_int_range(1, image->width + 40), g_test_rand_int_range(1, image->height + 40)};
}

static void cover_as(LkCuda *cuda, const LkImage *image, LkCoverParams params, const LkRect *rects,
                     int n)
{
    g_auto(LkCover) state = {0};
    g_autoptr(GError) error = NULL;
    lk_cover_rects(&state, cuda, image, params, rects, n, &error);
    g_assert_no_error(error);
}

static void cover(const LkImage *image, LkCoverStyle style, LkRect rect)
{
    cover_as(NULL, image, (LkCoverParams){.style = style}, &rect, 1);
}

static bool serves(const LkChannel *channel, LkRect rect, int x, int y)
{
    const LkRect pixels = {x >> channel->shift_x << channel->shift_x,
                           y >> channel->shift_y << channel->shift_y, 1 << channel->shift_x,
                           1 << channel->shift_y};
    return !lk_rect_is_empty(lk_rect_intersect(rect, pixels));
}

static void test_fill_touches_the_rect_alone(void)
{
    for (int round = 0; round < 8 * TEST_ALL_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_ALL_LAYOUTS;
        g_autoptr(LkImage) before =
            test_image_new(layout, g_test_rand_int_range(1, 90), g_test_rand_int_range(1, 60));
        g_autoptr(LkImage) after = copy_image(before, layout);
        const LkRect rect = random_rect(before);
        const LkRect inside = lk_rect_clip(rect, before->width, before->height);
        cover(after, LK_COVER_FILL, rect);
        for (int c = 0; c < lk_image_channels(before); c++) {
            const int black = c && before->model == LK_COLOR_YUV ? 128 : 16 * before->limited_range;
            for (int y = 0; y < before->height; y++)
                for (int x = 0; x < before->width; x++)
                    g_assert_cmpint(sample_at(after, c, x, y), ==,
                                    serves(&before->channel[c], inside, x, y)
                                        ? black << 8
                                        : sample_at(before, c, x, y));
        }
    }
}

static void assert_same(const LkImage *a, const LkImage *b)
{
    for (int c = 0; c < lk_image_channels(a); c++)
        for (int y = 0; y < a->height; y++)
            for (int x = 0; x < a->width; x++)
                g_assert_cmpint(sample_at(a, c, x, y), ==, sample_at(b, c, x, y));
}

static void test_only_cell_means_survive(void)
{
    for (int round = 0; round < 2 * TEST_ALL_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_ALL_LAYOUTS;
        const LkRect rect = {0, 0, g_test_rand_int_range(1, 700), g_test_rand_int_range(1, 60)};
        g_autoptr(LkImage) direct = test_image_new(layout, rect.width, rect.height);
        test_image_paint(direct);
        g_autoptr(LkImage) from_cells = copy_image(direct, layout);
        cover(direct, LK_COVER_BLUR, rect);
        cover(from_cells, LK_COVER_PIXELATE, rect);

        int changes = 0;
        for (int x = 1; x < rect.width; x++)
            changes += sample_at(from_cells, 0, x, 0) != sample_at(from_cells, 0, x - 1, 0);
        g_assert_cmpint(changes, <, LK_COVER_CELLS);
        cover(from_cells, LK_COVER_BLUR, rect);
        assert_same(direct, from_cells);
    }
}

static void test_a_flat_picture_keeps_its_depth(void)
{
    for (int round = 0; round < 2 * TEST_ALL_LAYOUTS; round++) {
        const TestLayout layout = round / 2;
        g_autoptr(LkImage) before = test_image_new(layout, 70, 50);
        const unsigned value = g_test_rand_int_range(0, 1 << 16) & (0xffff << before->padding_bits);
        for (int c = 0; c < lk_image_channels(before); c++)
            for (int y = 0; y < before->height; y++)
                for (int x = 0; x < before->width; x++)
                    lk_sample_write(before, lk_channel_at(&before->channel[c], x, y), value);
        g_autoptr(LkImage) after = copy_image(before, layout);
        cover(after, round % 2 ? LK_COVER_BLUR : LK_COVER_PIXELATE, (LkRect){3, 5, 60, 40});
        assert_same(before, after);
    }
}

static void test_an_ellipse_hides_the_whole_rect(void)
{
    for (int round = 0; round < 8 * TEST_ALL_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_ALL_LAYOUTS;
        g_autoptr(LkImage) ellipse = test_image_new(layout, 90, 60);
        const LkRect rect = random_rect(ellipse);
        cover_as(NULL, ellipse, (LkCoverParams){LK_COVER_FILL, LK_COVER_ELLIPSE}, &rect, 1);
        g_autoptr(LkImage) both = copy_image(ellipse, layout);
        cover(both, LK_COVER_FILL, rect);
        assert_same(ellipse, both);
    }
}

/* Channels that share a plane overlap here, and bring the same bytes back. */
static void download(LkCuda *cuda, const LkImage *device, const LkImage *host)
{
    for (int c = 0; c < lk_image_channels(host); c++) {
        const LkChannel *to = &host->channel[c], *from = &device->channel[c];
        const int before = host->wide && !host->big_endian;
        const size_t bytes = lk_channel_at(to, host->width - 1, 0) - to->data + 1 + host->wide;
        g_assert_true(lk_cuda_copy(cuda, to->data - before, to->stride, from->data - before,
                                   from->stride, bytes, ((host->height - 1) >> to->shift_y) + 1,
                                   NULL));
    }
    g_assert_true(lk_cuda_wait(cuda, NULL));
}

static void test_device_matches_host(const LkBackend *backend)
{
    LkCudaBuffer storage = {0};
    for (int round = 0; round < 9 * TEST_ALL_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_ALL_LAYOUTS;
        const LkCoverParams params = {round / TEST_ALL_LAYOUTS % 3, round / TEST_ALL_LAYOUTS % 2};
        g_autoptr(LkImage) expected =
            test_image_new(layout, g_test_rand_int_range(1, 700), g_test_rand_int_range(1, 200));
        test_image_paint(expected);
        g_autoptr(LkImage) found = copy_image(expected, layout);
        const LkRect rects[] = {random_rect(found), random_rect(found), random_rect(found)};
        LkImage device;
        g_assert_true(lk_cuda_upload(backend->cuda, found, lk_image_channels(found), &storage,
                                     &device, NULL));
        cover_as(backend->cuda, &device, params, rects, G_N_ELEMENTS(rects));
        download(backend->cuda, &device, found);
        cover_as(NULL, expected, params, rects, G_N_ELEMENTS(rects));
        assert_same(expected, found);
    }
    lk_cuda_release(backend->cuda, &storage);
}

/* A @n below 0 is a frame that was not searched. */
static void push(LkPersistence *persistence, const LkPersistenceParams *params, int frame,
                 const LkRect *rects, int n)
{
    g_autoptr(GArray) boxes = lk_boxes_new(), none = g_array_new(FALSE, FALSE, sizeof(GQuark));
    for (int i = 0; i < n; i++)
        g_array_append_vals(boxes, &(LkBox){.rect = rects[i], .label = 1}, 1);
    lk_persistence_push(
        persistence, params,
        &(LkPersistenceFrame){frame / FPS, WIDTH, HEIGHT, boxes, n < 0 ? none : NULL});
}

/* Good until the next call. */
static const GArray *pop(LkPersistence *persistence, const LkPersistenceParams *params)
{
    static GArray *rects;
    g_autoptr(GArray) regions = lk_boxes_new();
    if (!rects)
        rects = g_array_new(FALSE, FALSE, sizeof(LkRect));
    lk_persistence_pop(persistence, params, regions);
    lk_regions_to_rects(regions, rects);
    return rects;
}

static const GArray *update(LkPersistence *persistence, int frame, const LkRect *rects, int n)
{
    const LkPersistenceParams params = {.hold = 1};
    push(persistence, &params, frame, rects, n);
    return pop(persistence, &params);
}

static bool is_covered(const GArray *rects, LkRect rect)
{
    for (unsigned i = 0; i < rects->len; i++)
        if (lk_rect_contains(g_array_index(rects, LkRect, i), rect))
            return true;
    return false;
}

static void test_follows_through_a_miss(void)
{
    g_autoptr(LkPersistence) persistence = lk_persistence_new();
    for (int frame = 0; frame < 40; frame++) {
        const LkRect face = {20 + 9 * frame, 300 - 4 * frame, 60, 60};
        const GArray *rects = update(persistence, frame, &face, frame <= 10);
        g_assert_cmpuint(rects->len, ==, frame <= 10 + FPS);
        if (frame > 10 && rects->len) {
            g_assert_true(is_covered(rects, face));
            g_assert_true(is_covered(rects, (LkRect){110, 260, 60, 60}));
        }
    }
}

static void test_a_neighbour_does_not_end_a_hold(void)
{
    const LkRect first = {100, 100, 60, 60}, others[] = {{150, 100, 60, 60}, {115, 115, 32, 32}};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(LkPersistence) persistence = lk_persistence_new();
        update(persistence, 0, &first, 1);
        for (int frame = 1; frame < 10; frame++) {
            const GArray *rects = update(persistence, frame, &others[i], 1);
            g_assert_true(is_covered(rects, first) && is_covered(rects, others[i]));
        }
    }
}

static void test_jitter_is_not_motion(void)
{
    g_autoptr(LkPersistence) persistence = lk_persistence_new();
    const LkRect twins[] = {{300, 200, 100, 100}, {290, 195, 120, 120}, {304, 197, 100, 100}};
    update(persistence, 0, twins, 2);
    update(persistence, 1, twins + 2, 1);
    const GArray *rects = update(persistence, 25, NULL, 0);
    g_assert_cmpuint(rects->len, ==, 1);
    g_assert_true(lk_rect_contains(lk_rect_grow(twins[2], 0.25), g_array_index(rects, LkRect, 0)));
}

static void test_no_box_is_dropped_past_the_limit(void)
{
    g_autoptr(LkPersistence) persistence = lk_persistence_new();
    const int n = LK_MAX_HELD + 500;
    g_autofree LkRect *many = g_new(LkRect, n);
    for (int i = 0; i < n; i++)
        many[i] = (LkRect){i % 64 * 10, i / 64 * 10, 5, 5};
    for (int frame = 0; frame < 2; frame++) {
        const GArray *rects = update(persistence, frame, many, frame ? 0 : n);
        g_assert_cmpuint(rects->len, <=, LK_MAX_HELD);
        for (int i = 0; i < n; i++)
            g_assert_true(is_covered(rects, many[i]));
    }
}

static LkRect moved(LkRect rect, int frames, int dx, int dy)
{
    return (LkRect){rect.x + frames * dx, rect.y + frames * dy, rect.width, rect.height};
}

static void test_skipped_frames_are_covered_from_the_first(void)
{
    for (int round = 0; round < 200; round++) {
        g_autoptr(LkPersistence) persistence = lk_persistence_new();
        const int interval = g_test_rand_int_range(2, 16);
        const int dx = g_test_rand_int_range(-4, 5), dy = g_test_rand_int_range(-4, 5);
        for (int frame = 0; frame < 50; frame++) {
            const LkRect face = moved((LkRect){300, 230, 20, 20}, frame, dx, dy);
            g_assert_true(
                is_covered(update(persistence, frame, &face, frame % interval ? -1 : 1), face));
        }
    }
}

static void test_a_still_box_stops_growing(void)
{
    g_autoptr(LkPersistence) persistence = lk_persistence_new();
    const LkRect face = {300, 200, 40, 40};
    for (int frame = 0; frame < 30; frame++) {
        const GArray *rects = update(persistence, frame, &face, frame % 10 ? -1 : 1);
        g_assert_true(frame < 10 ||
                      lk_rect_contains(lk_rect_grow(face, 0.1), g_array_index(rects, LkRect, 0)));
    }
}

/* The face is there from frame 0, and found in a few frames from 10 on. */
static void test_later_frames_cover_earlier_ones(void)
{
    const LkPersistenceParams params = {.lead = 0.4, .max_gap = 1};
    for (int round = 0; round < 200; round++) {
        g_autoptr(LkPersistence) persistence = lk_persistence_new();
        const int gap = g_test_rand_int_range(2, 20), last = 20 + gap;
        const int dx = g_test_rand_int_range(-5, 6), dy = g_test_rand_int_range(-5, 6);
        const LkRect start = {300, 220, 40, 40};
        for (int frame = 0; frame <= last; frame++) {
            const LkRect face = moved(start, frame, dx, dy);
            push(persistence, &params, frame, &face, (frame >= 10 && frame <= 20) || frame == last);
        }
        for (int frame = 0; frame <= last; frame++)
            g_assert_true(is_covered(pop(persistence, &params), moved(start, frame, dx, dy)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cover/fill-touches-the-rect-alone", test_fill_touches_the_rect_alone);
    g_test_add_func("/cover/only-cell-means-survive", test_only_cell_means_survive);
    g_test_add_func("/cover/keeps-the-depth", test_a_flat_picture_keeps_its_depth);
    g_test_add_func("/cover/ellipse", test_an_ellipse_hides_the_whole_rect);
    test_add_cuda("/cover/matches-host", test_device_matches_host);
    g_test_add_func("/persistence/follows-through-a-miss", test_follows_through_a_miss);
    g_test_add_func("/persistence/neighbour", test_a_neighbour_does_not_end_a_hold);
    g_test_add_func("/persistence/jitter", test_jitter_is_not_motion);
    g_test_add_func("/persistence/limit", test_no_box_is_dropped_past_the_limit);
    g_test_add_func("/persistence/skipped-frames", test_skipped_frames_are_covered_from_the_first);
    g_test_add_func("/persistence/still", test_a_still_box_stops_growing);
    g_test_add_func("/persistence/look-ahead", test_later_frames_cover_earlier_ones);
    return g_test_run();
}
