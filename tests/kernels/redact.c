/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cells.h"
#include "redact/persistence.h"
#include "support/fixtures.h"

#define FPS 25.0
#define WIDTH 640
#define HEIGHT 480

/* 16 bits for a wide sample. */
static int sample_at(const LkImage *image, int c, int x, int y)
{
    const uint8_t *sample = lk_channel_at(&image->channel[c], x, y);
    return image->wide ? sample[0] << 8 | sample[-1] : sample[0];
}

static LkImage *copy_image(const LkImage *image, TestLayout layout)
{
    LkImage *copy = test_image_new(layout, image->width, image->height);
    copy->limited_range = image->limited_range;
    for (int c = 0; c < lk_image_channels(image); c++)
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                for (int byte = -image->wide; byte <= 0; byte++)
                    lk_channel_at(&copy->channel[c], x, y)[byte] =
                        lk_channel_at(&image->channel[c], x, y)[byte];
    return copy;
}

static LkRect random_rect(const LkImage *image)
{
    return (LkRect){
        g_test_rand_int_range(-20, image->width), g_test_rand_int_range(-20, image->height),
        g_test_rand_int_range(1, image->width + 40), g_test_rand_int_range(1, image->height + 40)};
}

static void cover(LkCuda *cuda, const LkImage *image, LkCoverStyle style, const LkRect *rects,
                  int n)
{
    g_auto(LkCover) state = {0};
    g_autoptr(GError) error = NULL;
    lk_cover_rects(&state, cuda, image, style, rects, n, &error);
    g_assert_no_error(error);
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
    for (int round = 0; round < 8 * TEST_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_LAYOUTS;
        g_autoptr(LkImage) before =
            test_image_new(layout, g_test_rand_int_range(1, 90), g_test_rand_int_range(1, 60));
        g_autoptr(LkImage) after = copy_image(before, layout);
        const LkRect rect = random_rect(before);
        const LkRect inside = lk_rect_clip(rect, before->width, before->height);
        cover(NULL, after, LK_COVER_FILL, &rect, 1);
        for (int c = 0; c < lk_image_channels(before); c++) {
            const int black = c && before->model == LK_COLOR_YUV ? 128 : 16 * before->limited_range;
            for (int y = 0; y < before->height; y++)
                for (int x = 0; x < before->width; x++)
                    g_assert_cmpint(sample_at(after, c, x, y), ==,
                                    serves(&before->channel[c], inside, x, y)
                                        ? black << 8 * before->wide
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
    for (int round = 0; round < 2 * TEST_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_LAYOUTS;
        const LkRect rect = {0, 0, g_test_rand_int_range(1, 700), g_test_rand_int_range(1, 60)};
        g_autoptr(LkImage) direct = test_image_new(layout, rect.width, rect.height);
        test_image_paint(direct);
        g_autoptr(LkImage) from_cells = copy_image(direct, layout);
        cover(NULL, direct, LK_COVER_BLUR, &rect, 1);
        cover(NULL, from_cells, LK_COVER_PIXELATE, &rect, 1);

        int changes = 0;
        for (int x = 1; x < rect.width; x++)
            changes += sample_at(from_cells, 0, x, 0) != sample_at(from_cells, 0, x - 1, 0);
        g_assert_cmpint(changes, <, LK_COVER_CELLS);
        cover(NULL, from_cells, LK_COVER_BLUR, &rect, 1);
        assert_same(direct, from_cells);
    }
}

/* Channels that share a plane overlap here, and bring the same bytes back. */
static void download(LkCuda *cuda, const LkImage *device, const LkImage *host)
{
    for (int c = 0; c < lk_image_channels(host); c++) {
        const LkChannel *to = &host->channel[c], *from = &device->channel[c];
        const size_t bytes = lk_channel_at(to, host->width - 1, 0) - to->data + 1 + host->wide;
        g_assert_true(lk_cuda_copy(cuda, to->data - host->wide, to->stride, from->data - host->wide,
                                   from->stride, bytes, ((host->height - 1) >> to->shift_y) + 1,
                                   NULL));
    }
    g_assert_true(lk_cuda_wait(cuda, NULL));
}

static void test_device_matches_host(const LkBackend *backend)
{
    LkCudaBuffer storage = {0};
    for (int round = 0; round < 9 * TEST_LAYOUTS; round++) {
        const TestLayout layout = round % TEST_LAYOUTS;
        const LkCoverStyle style = round / TEST_LAYOUTS % 3;
        g_autoptr(LkImage) expected =
            test_image_new(layout, g_test_rand_int_range(1, 700), g_test_rand_int_range(1, 200));
        test_image_paint(expected);
        g_autoptr(LkImage) found = copy_image(expected, layout);
        const LkRect rects[] = {random_rect(found), random_rect(found), random_rect(found)};
        LkImage device;
        g_assert_true(lk_cuda_upload(backend->cuda, found, lk_image_channels(found), &storage,
                                     &device, NULL));
        cover(backend->cuda, &device, style, rects, G_N_ELEMENTS(rects));
        download(backend->cuda, &device, found);
        cover(NULL, expected, style, rects, G_N_ELEMENTS(rects));
        assert_same(expected, found);
    }
    lk_cuda_release(backend->cuda, &storage);
}

static const GArray *update(LkPersistence *holder, int frame, const LkRect *rects, int n)
{
    g_autoptr(GArray) boxes = lk_boxes_new();
    for (int i = 0; i < n; i++)
        g_array_append_vals(boxes, &(LkBox){.rect = rects[i], .label = 1}, 1);
    return lk_persistence_update(holder, &(LkPersistenceParams){.hold = 1}, boxes, WIDTH, HEIGHT,
                                 frame / FPS);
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
    g_autoptr(LkPersistence) holder = lk_persistence_new();
    for (int frame = 0; frame < 40; frame++) {
        const LkRect face = {20 + 9 * frame, 300 - 4 * frame, 60, 60};
        const GArray *rects = update(holder, frame, &face, frame <= 10);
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
        g_autoptr(LkPersistence) holder = lk_persistence_new();
        update(holder, 0, &first, 1);
        for (int frame = 1; frame < 10; frame++) {
            const GArray *rects = update(holder, frame, &others[i], 1);
            g_assert_true(is_covered(rects, first) && is_covered(rects, others[i]));
        }
    }
}

static void test_jitter_is_not_motion(void)
{
    g_autoptr(LkPersistence) holder = lk_persistence_new();
    const LkRect twins[] = {{300, 200, 100, 100}, {290, 195, 120, 120}, {304, 197, 100, 100}};
    update(holder, 0, twins, 2);
    update(holder, 1, twins + 2, 1);
    const GArray *rects = update(holder, 25, NULL, 0);
    g_assert_cmpuint(rects->len, ==, 1);
    g_assert_true(lk_rect_contains(lk_rect_grow(twins[2], 0.25), g_array_index(rects, LkRect, 0)));
}

static void test_no_box_is_dropped_past_the_limit(void)
{
    g_autoptr(LkPersistence) holder = lk_persistence_new();
    const int n = LK_MAX_HELD + 500;
    g_autofree LkRect *many = g_new(LkRect, n);
    for (int i = 0; i < n; i++)
        many[i] = (LkRect){i % 64 * 10, i / 64 * 10, 5, 5};
    for (int frame = 0; frame < 2; frame++) {
        const GArray *rects = update(holder, frame, many, frame ? 0 : n);
        g_assert_cmpuint(rects->len, <=, LK_MAX_HELD);
        for (int i = 0; i < n; i++)
            g_assert_true(is_covered(rects, many[i]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cover/fill-touches-the-rect-alone", test_fill_touches_the_rect_alone);
    g_test_add_func("/cover/only-cell-means-survive", test_only_cell_means_survive);
    test_add_cuda("/cover/matches-host", test_device_matches_host);
    g_test_add_func("/holder/follows-through-a-miss", test_follows_through_a_miss);
    g_test_add_func("/holder/neighbour", test_a_neighbour_does_not_end_a_hold);
    g_test_add_func("/holder/jitter", test_jitter_is_not_motion);
    g_test_add_func("/holder/limit", test_no_box_is_dropped_past_the_limit);
    return g_test_run();
}
