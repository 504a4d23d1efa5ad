/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From frames to a network's input. */
#include "net/input.h"
#include "support/fixtures.h"

static float *fill(const LkNetInput *input, const LkBackend *backend)
{
    float *planes = g_new(float, 3 * input->width * input->height);
    g_assert_true(lk_net_input_fill(input, backend, planes, NULL));
    return planes;
}

static LkNetInput whole(LkImage image, int width, int height)
{
    return (LkNetInput){image,
                        {0, 0, image.width, image.height},
                        .width = width,
                        .height = height,
                        .target = {0, 0, width, height},
                        .scale = 1};
}

static void assert_plane(const LkNetInput *input, const LkBackend *backend, const float *expected)
{
    g_autofree float *planes = fill(input, backend);
    for (int i = 0; i < input->width * input->height; i++)
        g_assert_cmpfloat_with_epsilon(planes[i], expected[i], 1e-4);
}

static void test_geometry(const LkBackend *backend)
{
    uint8_t pixels[] = {10, 20, 30, 40, 50, 60};
    const LkImage image = lk_image_gray(pixels, 3, 2, 3);
    LkNetInput input = whole(image, 3, 2);
    input.orientation = LK_ORIENTATION_FLIP_X;
    assert_plane(&input, backend, (float[]){30, 20, 10, 60, 50, 40});

    input = whole(image, 2, 3);
    input.orientation = LK_ORIENTATION_ROTATE_90;
    assert_plane(&input, backend, (float[]){40, 10, 50, 20, 60, 30});
    input.orientation = LK_ORIENTATION_ROTATE_270;
    assert_plane(&input, backend, (float[]){30, 60, 20, 50, 10, 40});

    input = whole(image, 6, 1);
    assert_plane(&input, backend, (float[]){25, 27.5f, 32.5f, 37.5f, 42.5f, 45});

    input = (LkNetInput){
        image,          {1, 1, 2, 1},  .width = 3,  .height = 2, .target = {1, 0, 2, 1},
        .padding = 114, .scale = 0.5f, .offset = -1};
    assert_plane(&input, backend, (float[]){56, 24, 29, 56, 56, 56});
}

/* Orange, 255 128 0, as the standards code it. */
static void test_colors(const LkBackend *backend)
{
    static const struct {
        LkColorMatrix matrix;
        bool limited;
        uint8_t samples[3];
    } cases[] = {
        {LK_MATRIX_BT601, false, {151, 43, 202}},
        {LK_MATRIX_BT601, true, {146, 53, 193}},
        {LK_MATRIX_BT709, true, {141, 59, 189}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        LkNetInput input = whole(lk_image_rgb((uint8_t *)cases[i].samples, 1, 1, 3, 3), 1, 1);
        input.image.model = LK_COLOR_YUV;
        input.image.matrix = cases[i].matrix;
        input.image.limited_range = cases[i].limited;
        input.bgr = i % 2;
        g_autofree float *planes = fill(&input, backend);
        g_assert_cmpfloat_with_epsilon(planes[input.bgr ? 2 : 0], 255, 1.5);
        g_assert_cmpfloat_with_epsilon(planes[1], 128, 1.5);
        g_assert_cmpfloat_with_epsilon(planes[input.bgr ? 0 : 2], 0, 1.5);
    }
}

static LkRect any_part(int width, int height)
{
    if (g_test_rand_bit())
        return (LkRect){0, 0, width, height};
    const int x = g_test_rand_int_range(0, width), y = g_test_rand_int_range(0, height);
    return (LkRect){x, y, g_test_rand_int_range(1, width - x + 1),
                    g_test_rand_int_range(1, height - y + 1)};
}

static void test_layouts(const LkBackend *backend)
{
    static const int widths[] = {1, 31, 129, 290, 701};
    for (int i = 0; i < TEST_LAYOUTS * 8 * 5; i++) {
        g_autoptr(LkImage) image =
            test_image_new(i / 40, widths[i % 5], g_test_rand_int_range(1, 20));
        if (image->wide && g_test_rand_bit())
            image->unused_bits = 6;
        const int along = g_test_rand_bit() ? image->width : g_test_rand_int_range(1, 100);
        const int across = g_test_rand_bit() ? image->height : g_test_rand_int_range(1, 20);
        const bool turned = i % 8 & LK_ORIENTATION_TRANSPOSE;
        LkNetInput input = whole(*image, turned ? across : along, turned ? along : across);
        input.orientation = i % 8;
        input.source = any_part(image->width, image->height);
        input.target = any_part(input.width, input.height);
        input.bgr = g_test_rand_bit();
        input.padding = 114;
        input.scale = 1.0f / 255;
        input.offset = -0.5f;
        g_autofree float *expected = fill(&input, &TEST_REFERENCE), *planes = fill(&input, backend);
        for (int k = 0; k < 3 * along * across; k++)
            g_assert_cmpfloat_with_epsilon(planes[k], expected[k], 1e-5);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_c("/net-input/geometry", test_geometry);
    test_add_simd("/net-input/geometry", test_geometry);
    test_add_c("/net-input/colors", test_colors);
    test_add_simd("/net-input/colors", test_colors);
    test_add_simd("/net-input/layouts", test_layouts);
    return g_test_run();
}
