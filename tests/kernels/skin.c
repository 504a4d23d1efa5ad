/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/skin.h"

#include <math.h>
#include <string.h>

#include "image/crop.h"
#include "skin/adaptive.h"
#include "support/fixtures.h"

#define METHODS (LK_HAVE_SKIN_MODEL ? LK_SKIN_ADAPTIVE : LK_SKIN_LEARNED)

/* Uniform noise is seldom near skin or white, so this squeezes it around @centre. */
static void squeeze(const LkImage *image, const int centre[3], const int spread[3])
{
    for (int c = 0; c < 3; c++) {
        const LkChannel *channel = &image->channel[c];
        for (int y = 0; y < image->height; y += 1 << channel->shift_y)
            for (int x = 0; x < image->width; x += 1 << channel->shift_x) {
                uint8_t *sample = lk_channel_at(channel, x, y);
                *sample = CLAMP(centre[c] + (*sample - 128) * spread[c] / 128, 0, 255);
            }
    }
}

static void check_mask(LkSkin *skin, LkSkinMethod method, const LkImage *image)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LkMask) mask =
        lk_skin_segment(skin, &(LkSkinParams){.method = method}, image, NULL, &error);
    g_assert_no_error(error);
    LkImage view;
    g_assert_true(lk_mask_view(mask, NULL, &view, NULL));
    const LkSkinRule rule = lk_skin_rule(method, image);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            g_assert_cmpint(*lk_channel_at(view.channel, x, y), ==,
                            255 * lk_skin_at(&rule, image, x, y));
}

static void test_matches_reference(const LkBackend *backend)
{
    g_autoptr(LkSkin) skin = lk_skin_new(backend);
    for (TestLayout layout = TEST_I420; layout < TEST_LAYOUTS; layout++)
        for (int round = 0; round < 3 * METHODS; round++) {
            const int width = g_test_rand_int_range(1, round % 4 ? 300 : 5000);
            g_autoptr(LkImage) image =
                test_image_new(layout, width, g_test_rand_int_range(1, 2 + 6000 / MAX(width, 100)));
            const bool yuv = image->model == LK_COLOR_YUV;
            if (round / METHODS == 1)
                squeeze(image, yuv ? (int[]){128, 110, 150} : (int[]){170, 130, 110},
                        (int[]){128, 40, 40});
            if (round / METHODS == 2)
                squeeze(image, yuv ? (int[]){215, 115, 132} : (int[]){230, 220, 200},
                        (int[]){30, 20, 20});
            check_mask(skin, round % METHODS, image);
        }
}

static void test_threads(const LkBackend *backend)
{
    g_autoptr(LkSkin) skin = lk_skin_new(backend);
    g_autoptr(LkImage) image = test_image_new(TEST_NV12, 1101, 503);
    check_mask(skin, LK_SKIN_RGB_OR_YCBCR, image);
}

static void test_conversion_is_exact_but_for_rounding(void)
{
    static const double red[] = {0.299, 0.2126, 0.2627}, blue[] = {0.114, 0.0722, 0.0593};
    for (int round = 0; round < 30000; round++) {
        const LkImage image = {
            .model = LK_COLOR_YUV, .matrix = round % 3, .limited_range = round / 3 % 2};
        const LkSkinRule rule = lk_skin_rule(LK_SKIN_RGB, &image);
        const int y = g_test_rand_int_range(0, 256), u = g_test_rand_int_range(0, 256);
        const int v = g_test_rand_int_range(0, 256);
        const double kr = red[image.matrix], kb = blue[image.matrix];
        const double luma = image.limited_range ? (y - 16) * 255.0 / 219 : y;
        const double range = image.limited_range ? 255.0 / 224 : 1;
        const double r = luma + 2 * (1 - kr) * range * (v - 128);
        const double b = luma + 2 * (1 - kb) * range * (u - 128);
        const double g = (luma - kr * r - kb * b) / (1 - kr - kb);
        const double y601 = 0.299 * r + 0.587 * g + 0.114 * b;

        const LkSkinColor color = lk_skin_from_yuv(&rule, y, u, v);
        g_assert_cmpfloat_with_epsilon(color.r, CLAMP(r, 0, 255), 0.6);
        g_assert_cmpfloat_with_epsilon(color.g, CLAMP(g, 0, 255), 0.6);
        g_assert_cmpfloat_with_epsilon(color.b, CLAMP(b, 0, 255), 0.6);
        g_assert_cmpfloat_with_epsilon(color.y, y601, 0.6);
        g_assert_cmpfloat_with_epsilon(color.cb, (b - y601) / 1.772, 0.6);
        g_assert_cmpfloat_with_epsilon(color.cr, (r - y601) / 1.402, 0.6);
    }
}

static bool is_blind(LkSkin *skin, const LkImage *image)
{
    g_autoptr(LkMask) mask = lk_skin_segment(skin, &(LkSkinParams){0}, image, NULL, NULL);
    return lk_mask_is_blind(mask);
}

static void paint_skin(const LkImage *image, LkRect rect)
{
    const LkImage part = lk_image_crop(image, rect);
    squeeze(&part, (int[]){150, 105, 158}, (int[]){0, 0, 0});
}

static void test_colorless(const LkBackend *backend)
{
    static const struct {
        int cb, cr, noise;
    } nights[] = {{128, 128, 0}, {128, 128, 12}, {136, 137, 3}, {120, 119, 8}};
    g_autoptr(LkSkin) skin = lk_skin_new(backend);
    for (size_t i = 0; i < G_N_ELEMENTS(nights); i++) {
        g_autoptr(LkImage) image = test_image_new(i % 2 ? TEST_I420 : TEST_YUY2, 320, 240);
        squeeze(image, (int[]){128, nights[i].cb, nights[i].cr},
                (int[]){100, nights[i].noise, nights[i].noise});
        g_assert_true(is_blind(skin, image));
        paint_skin(image, (LkRect){0, 0, 60, 12});
        g_assert_true(is_blind(skin, image));
        paint_skin(image, (LkRect){100, 80, 70, 70});
        g_assert_false(is_blind(skin, image));
    }
    g_autoptr(LkImage) blue = test_image_new(TEST_BGRX, 64, 48);
    squeeze(blue, (int[]){40, 80, 200}, (int[]){0, 0, 0});
    g_assert_false(is_blind(skin, blue));
}

static GArray *one_face(LkRect rect)
{
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(LkRect)), rect);
}

static LkMask *segment_adaptive(LkSkin *skin, const LkImage *image, const GArray *faces,
                                LkImage *view)
{
    g_autoptr(GError) error = NULL;
    const LkSkinParams params = {.method = LK_SKIN_ADAPTIVE, .faces = faces};
    LkMask *mask = lk_skin_segment(skin, &params, image, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(lk_mask_view(mask, NULL, view, NULL));
    return mask;
}

static LkSkinRule fit_rule(const LkImage *image, const GArray *faces)
{
    g_autofree LkSkinSample *samples = g_new(LkSkinSample, LK_SKIN_MAX_SAMPLES);
    LkSkinRule rule = lk_skin_rule(LK_SKIN_ADAPTIVE, image);
    const int count = lk_skin_place_samples(samples, image->width, image->height, faces);
    for (int i = 0; i < count; i++)
        lk_skin_take_sample(&rule, image, &samples[i]);
    lk_skin_fit_table(&rule.table, samples, count);
    return rule;
}

static void test_adaptive_matches_reference(const LkBackend *backend)
{
    g_autoptr(LkSkin) skin = lk_skin_new(backend);
    for (TestLayout layout = TEST_I420; layout < TEST_LAYOUTS; layout++) {
        g_autoptr(LkImage) image = test_image_new(layout, g_test_rand_int_range(70, 300), 48);
        g_autoptr(GArray) faces = one_face((LkRect){10, 4, 40, 40});
        const int luma = g_test_rand_int_range(30, 100);
        if (image->model == LK_COLOR_YUV)
            squeeze(image, (int[]){luma, 120, 140}, (int[]){128, luma / 4, luma / 4});
        else
            squeeze(image, (int[]){luma + 20, luma, luma - 10},
                    (int[]){luma / 2, luma / 3, luma / 2});
        LkImage view;
        G_GNUC_UNUSED g_autoptr(LkMask) mask = segment_adaptive(skin, image, faces, &view);
        const LkSkinRule rule = fit_rule(image, faces);
        int set = 0;
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++) {
                const bool is_skin = lk_skin_at(&rule, image, x, y);
                g_assert_cmpint(*lk_channel_at(view.channel, x, y), ==, 255 * is_skin);
                set += is_skin;
            }
        g_assert_true(set > 0 && set < image->width * image->height);
    }
}

/* Which of a blue hand, a pink wall and a green wall are skin, as bits 2, 1 and 0. */
static int find_parts(LkSkin *skin, const LkImage *image, const GArray *faces)
{
    LkImage view;
    G_GNUC_UNUSED g_autoptr(LkMask) mask = segment_adaptive(skin, image, faces, &view);
    return (*lk_channel_at(view.channel, 110, 70) & 4) |
           (*lk_channel_at(view.channel, 150, 20) & 2) |
           (*lk_channel_at(view.channel, 80, 110) & 1);
}

static void test_adaptive_learns_from_faces(const LkBackend *backend)
{
    const LkRect blue[] = {{20, 20, 40, 40}, {100, 60, 20, 20}};
    g_autoptr(LkSkin) skin = lk_skin_new(backend);
    g_autoptr(LkImage) image = test_image_new(TEST_I420, 160, 120);
    squeeze(image, (int[]){120, 110, 100}, (int[]){2, 2, 2});
    paint_skin(image, (LkRect){130, 0, 30, 40});
    for (size_t i = 0; i < G_N_ELEMENTS(blue); i++) {
        const LkImage part = lk_image_crop(image, blue[i]);
        squeeze(&part, (int[]){70, 150, 120}, (int[]){0, 0, 0});
    }
    g_autoptr(GArray) face = one_face(blue[0]), speck = one_face((LkRect){157, 20, 40, 40});
    g_assert_cmpint(find_parts(skin, image, NULL), ==, 2);
    g_assert_cmpint(find_parts(skin, image, face), ==, 4);
    g_assert_cmpint(find_parts(skin, image, NULL), ==, 4);
    g_assert_cmpint(find_parts(skin, image, speck), ==, 4);
    lk_skin_reset(skin);
    g_assert_cmpint(find_parts(skin, image, NULL), ==, 2);
}

static void test_learned_needs_its_model(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(lk_skin_check_method(LK_SKIN_LEARNED, &error), ==, LK_HAVE_SKIN_MODEL);
    g_assert_true(LK_HAVE_SKIN_MODEL || strstr(error->message, "trained_models"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_backends("/skin/matches-reference", test_matches_reference);
    test_add_backends("/skin/threads", test_threads);
    test_add_backends("/skin/colorless", test_colorless);
    test_add_backends("/skin/adaptive/matches-reference", test_adaptive_matches_reference);
    test_add_backends("/skin/adaptive/learns-from-faces", test_adaptive_learns_from_faces);
    g_test_add_func("/skin/conversion", test_conversion_is_exact_but_for_rounding);
    g_test_add_func("/skin/learned-needs-its-model", test_learned_needs_its_model);
    return g_test_run();
}
