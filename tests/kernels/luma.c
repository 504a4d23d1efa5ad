/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/luma.h"

#include "support/fixtures.h"

static void test_matches_reference(const LkBackend *backend)
{
    g_auto(LkBuffer) storage = {0};
    for (int round = 0; round < 20 * TEST_LAYOUTS; round++) {
        g_autoptr(LkImage) image = test_image_new(
            round % TEST_LAYOUTS, g_test_rand_int_range(1, 200), g_test_rand_int_range(1, 140));
        LkImage gray;
        g_assert_true(lk_luma_extract(backend, image, &storage, &gray, NULL));
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                g_assert_cmpint(*lk_channel_at(gray.channel, x, y), ==, lk_luma_at(image, x, y));
    }
}

static void test_limited_range_rounds_to_nearest(void)
{
    for (int y = 0; y < 256; y++)
        g_assert_cmpint(lk_luma_from_limited(y), ==, CLAMP(((y - 16) * 510 + 219) / 438, 0, 255));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_simd("/luma/matches-reference", test_matches_reference);
    g_test_add_func("/luma/limited-range-rounds-to-nearest", test_limited_range_rounds_to_nearest);
    return g_test_run();
}
