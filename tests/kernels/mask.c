/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Each operation on masks against its definition, computed a pixel at a time. */
#include "mask/morphology.h"

#include "support/fixtures.h"

#define PIXEL(image, x, y) (*lk_channel_at((image)->channel, x, y))

/* Specks over larger shapes; a @density of 100 or so is close to percolation. */
static LkImage *random_mask(int width, int height, int density)
{
    LkImage *mask = test_image_new(TEST_GRAY8, width, height);
    if (g_test_rand_bit())
        test_image_paint(mask);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            PIXEL(mask, x, y) = PIXEL(mask, x, y) < density ? 255 : 0;
    return mask;
}

static LkMask *make(LkMorphology *morphology, const LkBackend *backend, const LkImage *pixels,
                    LkMorphologyParams params, GArray *blobs)
{
    LkBits raw;
    g_assert_true(lk_morphology_begin(morphology, pixels->width, pixels->height, &raw, NULL));
    const size_t size = lk_bits_size(&raw);
    uint64_t *words = memset(g_malloc(size), 0xa5, size);
    for (int y = 0; y < raw.height; y++)
        for (int x = 0; x < raw.width; x++)
            lk_bit_put(words + y * raw.stride, x, PIXEL(pixels, x, y));
    if (backend->cuda)
        g_assert_true(lk_cuda_copy(backend->cuda, raw.words, size, words, size, size, 1, NULL));
    else
        memcpy(raw.words, words, size);
    LkMask *mask = lk_morphology_finish(morphology, &params, blobs, NULL);
    g_free(words);
    g_assert_nonnull(mask);
    return mask;
}

/* Spreads @value along one axis: 0 erodes and 255 dilates. */
static void spread(LkImage *mask, int value, int radius_x, int radius_y)
{
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++) {
            const LkRect around = {x - radius_x, y - radius_y, 2 * radius_x + 1, 2 * radius_y + 1};
            const LkRect r = lk_rect_clip(around, mask->width, mask->height);
            for (int i = 0; i < r.width * r.height && PIXEL(mask, x, y) == 255 - value; i++)
                if (PIXEL(mask, r.x + i % r.width, r.y + i / r.width) == value)
                    PIXEL(mask, x, y) = 1;
        }
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            if (PIXEL(mask, x, y) == 1)
                PIXEL(mask, x, y) = value;
}

static void morph(LkImage *mask, int value, int radius_x, int radius_y)
{
    spread(mask, value, radius_x, 0);
    spread(mask, value, 0, radius_y);
}

static void assert_same_pixels(const LkImage *a, const LkImage *b)
{
    for (int c = 0; c < lk_image_channels(a); c++)
        for (int y = 0; y < a->height; y++)
            for (int x = 0; x < a->width; x++)
                g_assert_cmpmem(
                    lk_channel_at(&a->channel[c], x, y) - (a->wide && !a->big_endian), 1 + a->wide,
                    lk_channel_at(&b->channel[c], x, y) - (b->wide && !b->big_endian), 1 + b->wide);
}

static void test_cleanup(const LkBackend *backend)
{
    static const int widths[] = {1, 63, 64, 65, 130, 511, 512, 515};
    g_autoptr(LkMorphology) morphology = lk_morphology_new(backend);
    for (int round = 0; round < 48; round++) {
        const int most = round % 5 ? 4 : LK_MAX_RADIUS + 1;
        const LkMorphologyParams params = {g_test_rand_int_range(0, 3),
                                           g_test_rand_int_range(0, most),
                                           g_test_rand_int_range(0, most), 0};
        g_autoptr(LkImage) pixels =
            random_mask(widths[round % 8], round == 3 ? 800 : g_test_rand_int_range(1, 40),
                        params.open ? g_test_rand_int_range(100, 230) : round + 1);
        g_autoptr(LkMask) mask = make(morphology, backend, pixels, params, NULL);
        morph(pixels, 0, params.open, params.open);
        morph(pixels, 255, params.open, params.open);
        morph(pixels, 255, params.close_x, params.close_y);
        morph(pixels, 0, params.close_x, params.close_y);
        LkImage view;
        g_assert_true(lk_mask_view(mask, NULL, &view, NULL));
        assert_same_pixels(&view, pixels);
    }
}

/* Shapes that outlast the largest radii, in a mask of several of the GPU's patches each way. */
static void test_largest_radii(const LkBackend *backend)
{
    const LkBackend plain = TEST_REFERENCE;
    g_autoptr(LkMorphology) reference = lk_morphology_new(&plain);
    g_autoptr(LkMorphology) morphology = lk_morphology_new(backend);
    g_autoptr(LkImage) pixels = random_mask(900, 400, 3);
    for (int i = 0; i < 24; i++) {
        const LkRect rect =
            lk_rect_clip((LkRect){g_test_rand_int_range(-40, 900), g_test_rand_int_range(-40, 400),
                                  g_test_rand_int_range(50, 120), g_test_rand_int_range(50, 120)},
                         pixels->width, pixels->height);
        for (int y = rect.y; y < rect.y + rect.height; y++)
            memset(&PIXEL(pixels, rect.x, y), 255, rect.width);
    }
    for (int radius = LK_MAX_RADIUS; radius > 0; radius -= 5) {
        const LkMorphologyParams params = {radius, radius, radius, 0};
        g_autoptr(LkMask) wanted = make(reference, &plain, pixels, params, NULL);
        g_autoptr(LkMask) found = make(morphology, backend, pixels, params, NULL);
        LkImage views[2];
        g_assert_true(lk_mask_view(wanted, NULL, &views[0], NULL));
        g_assert_true(lk_mask_view(found, NULL, &views[1], NULL));
        assert_same_pixels(&views[0], &views[1]);
    }
}

/* Erases the part that holds @x, @y. */
static LkBlob flood(LkImage *mask, int x, int y)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(LkRect));
    LkBlob blob = {.rect = {x, y, 1, 1}};
    g_array_append_val(queue, blob.rect);
    for (unsigned i = 0; i < queue->len; i++) {
        const LkRect at = lk_rect_clip(g_array_index(queue, LkRect, i), mask->width, mask->height);
        if (lk_rect_is_empty(at) || !PIXEL(mask, at.x, at.y))
            continue;
        PIXEL(mask, at.x, at.y) = 0;
        lk_blob_merge(&blob, &(LkBlob){at, 1, at.x, at.y});
        for (int n = 0; n < 9; n++)
            g_array_append_vals(queue, &(LkRect){at.x + n % 3 - 1, at.y + n / 3 - 1, 1, 1}, 1);
    }
    return blob;
}

static void assert_blobs_of(LkImage *pixels, unsigned min_pixels, const GArray *blobs)
{
    g_autoptr(GArray) wanted = lk_blobs_new();
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++) {
            const LkBlob blob = PIXEL(pixels, x, y) ? flood(pixels, x, y) : (LkBlob){0};
            if (blob.area >= min_pixels)
                g_array_append_val(wanted, blob);
        }
    lk_blobs_sort(wanted);
    g_assert_cmpuint(blobs->len, ==, MIN(wanted->len, LK_MAX_BLOBS));
    for (unsigned i = 0; i < blobs->len; i++) {
        const LkBlob *a = lk_blob_at(blobs, i), *b = lk_blob_at(wanted, i);
        g_assert_cmpint(lk_rect_compare(&a->rect, &b->rect), ==, 0);
        g_assert_cmpuint(a->area, ==, b->area);
        g_assert_cmpuint(a->sum_x, ==, b->sum_x);
        g_assert_cmpuint(a->sum_y, ==, b->sum_y);
    }
}

static void test_components(const LkBackend *backend)
{
    g_autoptr(LkMorphology) morphology = lk_morphology_new(backend);
    g_autoptr(GArray) blobs = lk_blobs_new();
    for (int round = 0; round <= 32; round++) {
        const LkMorphologyParams params = {.min_pixels = 1 + round % 3};
        g_autoptr(LkImage) pixels =
            random_mask(round % 3 ? g_test_rand_int_range(1, 300) : 512,
                        round == 6 ? 400 : g_test_rand_int_range(1, 60), round * 8);
        lk_mask_unref(make(morphology, backend, pixels, params, blobs));
        assert_blobs_of(pixels, params.min_pixels, blobs);
    }
}

static void test_only_the_largest_are_listed(const LkBackend *backend)
{
    g_autoptr(LkMorphology) morphology = lk_morphology_new(backend);
    g_autoptr(GArray) blobs = lk_blobs_new();
    g_autoptr(LkImage) pixels = test_image_new(TEST_GRAY8, 201, 200);
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++)
            PIXEL(pixels, x, y) = (x | y) % 2 == 0 || y == 199;
    lk_mask_unref(make(morphology, backend, pixels, (LkMorphologyParams){0}, blobs));
    g_assert_cmpuint(blobs->len, ==, LK_MAX_BLOBS);
    assert_blobs_of(pixels, 1, blobs);
}

static void test_merging(void)
{
    /* The last two meet, and only their joint box reaches the first. */
    const LkBlob parts[] = {{{22, 0, 6, 6}, 10, 240, 20},
                            {{40, 0, 5, 5}, 25, 1050, 50},
                            {{0, 0, 10, 20}, 20, 100, 200},
                            {{9, 19, 21, 5}, 10, 200, 220}};
    g_autoptr(GArray) blobs = g_array_append_vals(lk_blobs_new(), parts, 4);
    lk_blobs_merge(blobs, 10);
    lk_blobs_sort(blobs);
    g_assert_cmpuint(blobs->len, ==, 2);
    const LkBox box = lk_blob_to_box(lk_blob_at(blobs, 0), 0);
    g_assert_cmpint(lk_rect_compare(&box.rect, &(LkRect){0, 0, 30, 24}), ==, 0);
    g_assert_cmpuint(box.area, ==, 40);
    g_assert_cmpfloat(box.centroid[0], ==, 13.5);
    g_assert_cmpfloat(box.centroid[1], ==, 11);
    lk_blobs_merge(blobs, 11);
    g_assert_cmpuint(blobs->len, ==, 1);
}

/* Blacks out @image on the backend's side, and copies the result back. */
static void black_out(LkMask *mask, const LkBackend *backend, const LkImage *image)
{
    LkImage there = *image;
    LkCudaBuffer storage = {0};
    const int channels = lk_image_channels(image);
    if (backend->cuda)
        g_assert_true(lk_cuda_upload(backend->cuda, image, channels, &storage, &there, NULL));
    g_assert_true(lk_mask_black_out(mask, backend, &there, NULL));
    for (int c = 0; backend->cuda && c < channels; c++) {
        const LkChannel *to = &image->channel[c], *from = &there.channel[c];
        const size_t bytes = lk_channel_at(to, image->width - 1, 0) - to->data + 1 + image->wide;
        const int before = image->wide && !image->big_endian;
        g_assert_true(lk_cuda_copy(backend->cuda, to->data - before, to->stride,
                                   from->data - before, from->stride, bytes,
                                   ((image->height - 1) >> to->shift_y) + 1, NULL));
        g_assert_true(lk_cuda_wait(backend->cuda, NULL));
    }
    lk_cuda_release(backend->cuda, &storage);
}

static bool serves_mask(const LkChannel *channel, const LkImage *mask, int x, int y)
{
    const int across = (1 << channel->shift_x) - 1, down = (1 << channel->shift_y) - 1;
    for (int row = y & ~down; row <= MIN(y | down, mask->height - 1); row++)
        for (int column = x & ~across; column <= MIN(x | across, mask->width - 1); column++)
            if (PIXEL(mask, column, row))
                return true;
    return false;
}

static void test_black_out(const LkBackend *backend)
{
    g_autoptr(LkMorphology) morphology = lk_morphology_new(backend);
    for (int round = 0; round < 3 * TEST_ALL_LAYOUTS; round++) {
        const int width = g_test_rand_int_range(1, 150), height = g_test_rand_int_range(1, 80);
        g_autoptr(LkImage) pixels = random_mask(width, height, 90);
        g_autoptr(LkMask) mask = make(morphology, backend, pixels, (LkMorphologyParams){0}, NULL);
        g_autoptr(LkImage) image = test_image_new(round % TEST_ALL_LAYOUTS, width, height);
        g_autoptr(LkImage) wanted = test_image_new(round % TEST_ALL_LAYOUTS, width, height);
        for (int c = 0; c < lk_image_channels(image); c++)
            for (int i = 0; i < width * height; i++) {
                const int x = i % width, y = i / width;
                uint8_t *sample = lk_channel_at(&wanted->channel[c], x, y);
                const uint8_t *own = lk_channel_at(&image->channel[c], x, y);
                const bool kept = serves_mask(&image->channel[c], pixels, x, y);
                const int black =
                    c && image->model == LK_COLOR_YUV ? 128 : 16 * image->limited_range;
                const int low = image->wide ? lk_low_byte(image) : 0;
                sample[low] = own[low];
                *sample = *own;
                if (!kept)
                    lk_sample_write(wanted, sample, black << 8);
            }
        black_out(mask, backend, image);
        assert_same_pixels(image, wanted);
    }
}

static void test_outlives_its_pool(const LkBackend *backend)
{
    g_autoptr(LkImage) first = random_mask(70, 30, 110), second = random_mask(70, 30, 110);
    LkMorphology *morphology = lk_morphology_new(backend);
    g_autoptr(LkMask) mask = make(morphology, backend, first, (LkMorphologyParams){0}, NULL);
    for (int i = 0; i < 3; i++)
        lk_mask_unref(make(morphology, backend, second, (LkMorphologyParams){0}, NULL));
    lk_morphology_free(morphology);

    LkImage view;
    g_assert_true(lk_mask_view(mask, backend->cuda, &view, NULL));
    g_assert_true(view.on_device == (backend->cuda != NULL));
    g_assert_true(lk_mask_view(mask, NULL, &view, NULL));
    assert_same_pixels(&view, first);
}

/* After one has been asked for, the next is made along with its mask. */
static void test_views_on_the_device(const LkBackend *backend)
{
    g_autoptr(LkMorphology) morphology = lk_morphology_new(backend);
    g_autoptr(GArray) blobs = lk_blobs_new();
    for (int round = 0; round < 8; round++) {
        g_autoptr(LkImage) pixels = random_mask(70 + 9 * round, 30, 110);
        g_autoptr(LkImage) fetched = test_image_new(TEST_GRAY8, pixels->width, pixels->height);
        g_autoptr(LkMask) mask =
            make(morphology, backend, pixels, (LkMorphologyParams){0}, round % 2 ? blobs : NULL);
        LkImage view;
        if (round == 4)
            continue;
        g_assert_true(lk_mask_view(mask, backend->cuda, &view, NULL));
        g_assert_true(lk_cuda_copy(backend->cuda, fetched->channel[0].data,
                                   fetched->channel[0].stride, view.channel[0].data,
                                   view.channel[0].stride, view.width, view.height, NULL));
        g_assert_true(lk_cuda_wait(backend->cuda, NULL));
        assert_same_pixels(fetched, pixels);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_backends("/mask/cleanup", test_cleanup);
    test_add_cuda("/mask/largest-radii", test_largest_radii);
    test_add_backends("/mask/components", test_components);
    test_add_backends("/mask/only-the-largest-are-listed", test_only_the_largest_are_listed);
    test_add_backends("/mask/black-out", test_black_out);
    test_add_backends("/mask/outlives-its-pool", test_outlives_its_pool);
    test_add_cuda("/mask/views-on-the-device", test_views_on_the_device);
    g_test_add_func("/mask/merging", test_merging);
    return g_test_run();
}
