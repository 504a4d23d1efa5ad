/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/luma.h"

#include "image/gray.h"
#include "image/narrow.h"
#include "support/fixtures.h"

/* Brings the channels of a result to the host, if they are not there. Returns what to free. */
static GPtrArray *download(const LkBackend *backend, LkImage *image)
{
    GPtrArray *copies = g_ptr_array_new_with_free_func(g_free);
    for (int c = 0; image->on_device && c < lk_image_channels(image); c++) {
        LkChannel *channel = &image->channel[c];
        const size_t size =
            lk_channel_at(channel, image->width - 1, image->height - 1) - channel->data + 1;
        g_ptr_array_add(copies, g_malloc(size));
        g_assert_true(
            lk_cuda_copy(backend->cuda, copies->pdata[c], 0, channel->data, 0, size, 1, NULL));
        channel->data = copies->pdata[c];
    }
    g_assert_true(lk_gray_wait(backend, NULL));
    return copies;
}

/* @channel is that of @image which @plane should hold, or -1 for the luma. */
static void check_plane(const LkImage *plane, const LkImage *image, LkOrientation orientation,
                        int channel)
{
    const LkGeometry stored = {image->width, image->height, 1, orientation};
    g_assert_cmpint(plane->width, ==, lk_geometry_upright(&stored).width);
    g_assert_cmpint(plane->height, ==, lk_geometry_upright(&stored).height);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            const LkPointF at = lk_point_to_upright((LkPointF){x + 0.5, y + 0.5}, &stored);
            g_assert_cmpint(*lk_channel_at(plane->channel, (int)at.x, (int)at.y), ==,
                            channel < 0 ? lk_luma_at(image, x, y)
                                        : *lk_channel_at(&image->channel[channel], x, y));
        }
}

static void test_planes(const LkBackend *backend)
{
    LkImageStorage storage = {0};
    for (int round = 0; round < 16 * TEST_LAYOUTS; round++) {
        g_autoptr(LkImage) image = test_image_new(
            round % TEST_LAYOUTS, g_test_rand_int_range(1, 300), g_test_rand_int_range(1, 90));
        const LkOrientation orientation = round / TEST_LAYOUTS % 8;
        const int n_planes = image->model == LK_COLOR_RGB && round >= 8 * TEST_LAYOUTS ? 3 : 1;
        LkImage planes[3];
        g_assert_true(
            lk_gray_planes(backend, image, orientation, n_planes, &storage, planes, NULL));
        for (int i = 0; i < n_planes; i++) {
            G_GNUC_UNUSED g_autoptr(GPtrArray) copies = download(backend, &planes[i]);
            check_plane(&planes[i], image, orientation, n_planes == 1 ? -1 : 2 - i);
        }
    }
    lk_image_storage_clear(backend, &storage);
}

static void test_narrowing_matches_reference(const LkBackend *backend)
{
    LkImageStorage storage = {0}, reference_storage = {0};
    for (int round = 0; round < 9 * TEST_ALL_LAYOUTS; round++) {
        g_autoptr(LkImage) image = test_image_new(
            round % TEST_ALL_LAYOUTS, g_test_rand_int_range(1, 200), g_test_rand_int_range(1, 40));
        image->transfer = round / TEST_ALL_LAYOUTS % 3;
        g_assert_cmpint(lk_needs_narrowing(image), ==,
                        image->transfer || round % TEST_ALL_LAYOUTS >= TEST_LAYOUTS);
        LkImage found, expected;
        g_assert_true(lk_narrow(&TEST_REFERENCE, image, &reference_storage, &expected, NULL));
        g_assert_true(lk_narrow(backend, image, &storage, &found, NULL));
        g_assert_false(lk_needs_narrowing(&found));
        G_GNUC_UNUSED g_autoptr(GPtrArray) copies = download(backend, &found);
        for (int c = 0; c < lk_image_channels(image); c++)
            for (int i = 0; i < image->width * image->height; i++) {
                const int x = i % image->width, y = i / image->width;
                const int sample = *lk_channel_at(&found.channel[c], x, y);
                const int wide =
                    (int)lk_sample_read(image, lk_channel_at(&image->channel[c], x, y));
                g_assert_cmpint(sample, ==, *lk_channel_at(&expected.channel[c], x, y));
                g_assert_true(image->transfer || ABS(256 * sample - wide) < 256);
            }
    }
    lk_image_storage_clear(backend, &storage);
    lk_image_storage_clear(&TEST_REFERENCE, &reference_storage);
}

/* ITU-R BT.2408 puts an 18% grey card at 38% in both HLG and PQ. SDR has it at 43%. */
static void test_tone_mapping_keeps_grey(void)
{
    const double signals[][3] = {{0, 0, 0}, {0.38, 0.38, 0.425}, {1, 1, 1}};
    LkImageStorage storage = {0};
    g_autoptr(LkImage) image = test_image_new(TEST_Y444_10, 1, 1);
    image->limited_range = true;
    for (int i = 0; i < 6; i++) {
        image->transfer = i % 2 ? LK_TRANSFER_PQ : LK_TRANSFER_HLG;
        for (int c = 0; c < 3; c++)
            lk_sample_write(image, image->channel[c].data,
                            c ? 32768 : (unsigned)(256 * (16 + 219 * signals[i / 2][i % 2])));
        LkImage sdr;
        g_assert_true(lk_narrow(&TEST_REFERENCE, image, &storage, &sdr, NULL));
        g_assert_cmpfloat_with_epsilon(*sdr.channel[0].data, 16 + 219 * signals[i / 2][2], 3);
        g_assert_cmpint(*sdr.channel[1].data, ==, 128);
        g_assert_cmpint(*sdr.channel[2].data, ==, 128);
    }
    lk_image_storage_clear(&TEST_REFERENCE, &storage);
}

static void test_limited_range_rounds_to_nearest(void)
{
    for (int y = 0; y < 256; y++)
        g_assert_cmpint(lk_luma_from_limited(y), ==, CLAMP(((y - 16) * 510 + 219) / 438, 0, 255));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_backends("/luma/planes", test_planes);
    test_add_backends("/luma/narrowing-matches-reference", test_narrowing_matches_reference);
    g_test_add_func("/luma/tone-mapping-keeps-grey", test_tone_mapping_keeps_grey);
    g_test_add_func("/luma/limited-range-rounds-to-nearest", test_limited_range_rounds_to_nearest);
    return g_test_run();
}
