/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "draw/painter.h"
#include "draw/patches.h"
#include "draw/trails.h"
#include "support/fixtures.h"

static int between(GRand *rand, int low, int high)
{
    return g_rand_int_range(rand, low, high + 1);
}

/* Blank in its upper half, so that skipping is tried. */
static LkMask *random_mask(const LkBackend *backend, int width, int height)
{
    LkMaskPool *pool = lk_mask_pool_new(backend);
    LkMask *mask = lk_mask_pool_take(pool, width, height, NULL);
    lk_mask_pool_unref(pool);
    LkBits bits = *lk_mask_bits(mask);
    uint64_t *words = bits.words = g_malloc0(lk_bits_size(&bits));
    g_autoptr(GRand) rand = g_rand_new_with_seed(width);
    for (int i = width * (height / 2); i < width * height; i++)
        lk_bit_put(lk_bits_row(&bits, i / width), i % width, g_rand_boolean(rand));
    if (backend->cuda)
        g_assert_true(lk_cuda_copy(backend->cuda, lk_mask_bits(mask)->words, 0, words, 0,
                                   lk_bits_size(&bits), 1, NULL) &&
                      lk_cuda_wait(backend->cuda, NULL));
    else
        memcpy(lk_mask_bits(mask)->words, words, lk_bits_size(&bits));
    g_free(words);
    return mask;
}

static void add_random_marks(LkDrawing *drawing, GRand *rand)
{
    const LkRect rect = {between(rand, -20, drawing->width), between(rand, -20, drawing->height),
                         between(rand, 1, 150), between(rand, 1, 30)};
    lk_drawing_outline(drawing, rect, between(rand, 1, 5), g_rand_int(rand));

    LkStencil *stencil = g_malloc(sizeof(LkStencil) + lk_rect_area(rect));
    stencil->width = rect.width;
    stencil->height = rect.height;
    for (int i = 0; i < lk_rect_area(rect); i++)
        stencil->cover[i] = g_rand_int(rand);
    lk_drawing_stencil(drawing, stencil, rect.x + 3, rect.y + 2, g_rand_int(rand) | 0xff000000);
    g_free(stencil);

    float ends[4];
    for (int i = 0; i < 4; i++)
        ends[i] = (float)g_rand_double_range(rand, -30, 300);
    lk_drawing_stroke(drawing, ends, ends + 2, (float)between(rand, 1, 9), g_rand_int(rand));
}

static void draw_at_random(LkDrawing *drawing, const LkImage *image, LkMask *mask, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    lk_drawing_begin(drawing, image->width, image->height);
    lk_drawing_mask(drawing, mask, g_rand_int(rand));
    for (int i = seed % 4 ? 2 : 40; i > 0; i--)
        add_random_marks(drawing, rand);
}

static int low_byte_first(const LkImage *image)
{
    return image->wide && !image->big_endian;
}

static size_t row_bytes(const LkImage *image, int c)
{
    const LkChannel *channel = &image->channel[c];
    return lk_channel_at(channel, image->width - 1, 0) + 1 + image->wide - channel->data;
}

static void copy_image(LkCuda *cuda, const LkImage *to, const LkImage *from)
{
    for (int c = 0; c < lk_image_channels(to); c++) {
        for (int y = 0; y < to->height; y++) {
            uint8_t *row = lk_channel_row(&to->channel[c], y) - low_byte_first(to);
            const uint8_t *source = lk_channel_row(&from->channel[c], y) - low_byte_first(to);
            if (cuda)
                g_assert_true(lk_cuda_copy(cuda, row, 0, source, 0, row_bytes(to, c), 1, NULL));
            else
                memcpy(row, source, row_bytes(to, c));
        }
    }
    g_assert_true(!cuda || lk_cuda_wait(cuda, NULL));
}

static LkImage *clone_image(TestLayout layout, const LkImage *image)
{
    LkImage *clone = test_image_new(layout, image->width, image->height);
    clone->matrix = image->matrix;
    clone->limited_range = image->limited_range;
    copy_image(NULL, clone, image);
    return clone;
}

static void assert_same(const LkImage *a, const LkImage *b)
{
    for (int c = 0; c < lk_image_channels(a); c++)
        for (int y = 0; y < a->height; y++)
            g_assert_cmpmem(lk_channel_row(&a->channel[c], y) - low_byte_first(a), row_bytes(a, c),
                            lk_channel_row(&b->channel[c], y) - low_byte_first(a), row_bytes(a, c));
}

static LkImage *random_image(TestLayout layout)
{
    return test_image_new(layout, g_test_rand_int_range(1, 280), g_test_rand_int_range(1, 90));
}

static LkMask *mask_for(const LkBackend *backend, const LkImage *image, guint32 seed)
{
    return seed & 16 ? random_mask(backend, image->width, image->height)
                     : random_mask(backend, 1 + seed % 401, 1 + seed % 97);
}

static void test_strips_match_quads(void)
{
    g_autoptr(LkPainter) painter = lk_painter_new();
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    for (int round = 0; round < 6 * TEST_ALL_LAYOUTS; round++) {
        const guint32 seed = g_test_rand_int();
        g_autoptr(LkImage) image = random_image(round % TEST_ALL_LAYOUTS);
        g_autoptr(LkImage) expected = clone_image(round % TEST_ALL_LAYOUTS, image);
        g_autoptr(LkMask) mask = mask_for(&TEST_REFERENCE, image, seed);
        draw_at_random(&drawing, image, mask, seed);
        g_assert_true(lk_painter_paint(painter, &drawing, image, NULL, NULL));
        for (unsigned i = 0; i < drawing.marks->len; i++) {
            const LkMark *mark = &g_array_index(drawing.marks, LkMark, i);
            for (int y = mark->rect.y & ~1; y < mark->rect.y + mark->rect.height; y += 2)
                for (int x = mark->rect.x & ~1; x < mark->rect.x + mark->rect.width; x += 2)
                    lk_mark_paint_quad(mark, expected, x, y);
        }
        assert_same(image, expected);
    }
}

static void test_device_matches_host(const LkBackend *backend)
{
    g_autoptr(LkPainter) painter = lk_painter_new();
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    LkCudaBuffer storage = {0};
    for (int round = 0; round < 4 * TEST_ALL_LAYOUTS; round++) {
        const guint32 seed = g_test_rand_int();
        g_autoptr(LkImage) image = random_image(round % TEST_ALL_LAYOUTS);
        g_autoptr(LkImage) expected = clone_image(round % TEST_ALL_LAYOUTS, image);
        g_autoptr(LkMask) mask = mask_for(round % 2 ? backend : &TEST_REFERENCE, image, seed);
        LkImage device;
        g_assert_true(lk_cuda_upload(backend->cuda, image, lk_image_channels(image), &storage,
                                     &device, NULL));

        const uint64_t uploads = lk_cuda_upload_count();
        draw_at_random(&drawing, image, mask, seed);
        g_assert_true(lk_painter_paint(painter, &drawing, &device, backend->cuda, NULL));
        g_assert_cmpuint(lk_cuda_upload_count() - uploads, ==, round % 2 ? 0 : 1);
        copy_image(backend->cuda, image, &device);

        draw_at_random(&drawing, image, mask, seed);
        g_assert_true(lk_painter_paint(painter, &drawing, expected, NULL, NULL));
        assert_same(image, expected);
    }
    lk_cuda_release(backend->cuda, &storage);
}

static void test_patches_hold_the_drawing(void)
{
    g_autoptr(LkPainter) painter = lk_painter_new();
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    for (int round = 0; round < 20; round++) {
        const guint32 seed = g_test_rand_int();
        g_autoptr(LkImage) expected = random_image(TEST_RGB);
        for (int y = 0; y < expected->height; y++)
            memset(lk_channel_row(expected->channel, y), 0, 3 * expected->width);
        g_autoptr(LkImage) image = clone_image(TEST_RGB, expected);
        g_autoptr(LkMask) mask = mask_for(&TEST_REFERENCE, image, seed);
        draw_at_random(&drawing, image, mask, seed);
        g_assert_true(lk_painter_paint(painter, &drawing, expected, NULL, NULL));

        g_autoptr(GArray) patches = lk_drawing_find_patches(&drawing);
        for (unsigned p = 0; p < patches->len; p++) {
            const LkRect patch = g_array_index(patches, LkRect, p);
            g_autofree uint32_t *pixels = g_new(uint32_t, lk_rect_area(patch));
            lk_drawing_paint_patch(&drawing, patch, pixels);
            for (int i = 0; i < lk_rect_area(patch); i++)
                for (int c = 0; c < 3; c++)
                    *lk_channel_at(&image->channel[c], patch.x + i % patch.width,
                                   patch.y + i / patch.width) += pixels[i] >> (16 - 8 * c);
        }
        assert_same(image, expected);
    }
}

static void test_patches_are_premultiplied(void)
{
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    lk_drawing_begin(&drawing, 4, 1);
    lk_drawing_fill(&drawing, (LkRect){1, 0, 2, 1}, 0x80ff0000);
    lk_drawing_fill(&drawing, (LkRect){2, 0, 2, 1}, 0x800000ff);
    const uint32_t expected[] = {0, 0x80800000, 0xc0400080, 0x80000080};
    uint32_t pixels[4];
    lk_drawing_paint_patch(&drawing, (LkRect){0, 0, 4, 1}, pixels);
    g_assert_cmpmem(pixels, sizeof(pixels), expected, sizeof(expected));
}

static void test_pieces_hold_the_stroke(void)
{
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    for (int round = 0; round < 100; round++) {
        float ends[4];
        for (int i = 0; i < 4; i++)
            ends[i] = (float)g_test_rand_int_range(0, 5) * 19.7f;
        lk_drawing_begin(&drawing, 80, 80);
        lk_drawing_stroke(&drawing, ends, ends + 2, (float)(1 + round % 12), 0xffffffff);
        const LkMark *marks = &g_array_index(drawing.marks, LkMark, 0);
        for (int i = 0; i < 80 * 80; i++) {
            int alpha = 0;
            for (unsigned m = 0; m < drawing.marks->len; m++)
                alpha += lk_mark_alpha(&marks[m], i % 80, i / 80);
            g_assert_cmpint(alpha, ==, lk_stroke_cover(&marks->stroke, i % 80, i / 80));
        }
    }
}

static void test_trails_span_two_seconds_at_any_rate(void)
{
    LkTrails *trails = lk_trails_new();
    const LkBox box = {.rect = {10, 20, 30, 40}, .track = 1};
    double time = 0;
    for (int rate = 5; rate <= 320; rate *= 2) {
        time += LK_TRAIL_SECONDS + 1;
        lk_trails_expire(trails, time);
        const LkTrail *trail = lk_trails_follow(trails, &box, time);
        g_assert_cmpint(trail->n_points, ==, 1);
        for (int i = 0; i < 5 * rate; i++)
            trail = lk_trails_follow(trails, &box, time += 1.0 / rate);
        g_assert_cmpfloat_with_epsilon(time - trail->points[0].time, LK_TRAIL_SECONDS, 0.21);
        g_assert_cmpfloat(trail->points[trail->n_points - 1].time, ==, time);
    }
    lk_trails_free(trails);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draw/strips-match-quads", test_strips_match_quads);
    test_add_cuda("/draw/device-matches-host", test_device_matches_host);
    g_test_add_func("/draw/patches-hold-the-drawing", test_patches_hold_the_drawing);
    g_test_add_func("/draw/patches-are-premultiplied", test_patches_are_premultiplied);
    g_test_add_func("/draw/pieces-hold-the-stroke", test_pieces_hold_the_stroke);
    g_test_add_func("/draw/trails-span-two-seconds", test_trails_span_two_seconds_at_any_rate);
    return g_test_run();
}
