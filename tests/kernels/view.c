/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What both sliding-window detectors share: searching the upright picture, and reusing results. */
#include <string.h>

#include "cascade/detect.h"
#include "hog/detector.h"
#include "image/crop.h"
#include "support/fixtures.h"

#define between(low, high) g_test_rand_int_range(low, (high) + 1)

/* Either kind, with a random model that passes many windows. */
typedef struct {
    LkCascadeDetector *cascade;
    LkHogDetector *hog;
} Detector;

static LkCascade *random_cascade(LkCascadeKind kind)
{
    LkCascade *cascade = lk_cascade_new(kind, 18, 12);
    for (int i = 0; i < 5; i++) {
        const LkRect cell = {between(0, 6), between(0, 3), between(1, 4), between(1, 3)};
        const LkFeature feature = {
            {cell, {cell.x, cell.y, 2 * cell.width, cell.height}}, {2, -1}, false};
        LkNode node = {.feature = i, .child = {0, -1}};
        memset(node.subset, 0x5a, sizeof(node.subset));
        g_array_append_val(cascade->features, feature);
        lk_cascade_add_tree(cascade, &node, 1, (const float[]){1, -1});
        lk_cascade_end_stage(cascade, 0);
    }
    return cascade;
}

static void make_detectors(const LkBackend *backend, int kind, Detector detectors[2])
{
    LkHogParams params = LK_HOG_PARAMS_DEFAULT;
    params.window = (LkHogSize){24, 32};
    g_autoptr(LkHogModel) model = lk_hog_model_new(&params, NULL);
    g_autoptr(LkCascade) cascade = random_cascade(kind ? LK_CASCADE_LBP : LK_CASCADE_HAAR);
    for (int i = 0; i < model->feature.length; i++)
        model->weights[i] = i / 36 % 2 ? -model->weights[i - 36] : (float)g_test_rand_double();
    for (int i = 0; i < 2; i++)
        detectors[i] = kind == 2
                           ? (Detector){.hog = lk_hog_detector_new(backend, model, NULL, NULL)}
                           : (Detector){.cascade = lk_cascade_detector_new(backend, cascade, NULL)};
}

static void free_detectors(Detector detectors[2])
{
    for (int i = 0; i < 2; i++) {
        g_clear_pointer(&detectors[i].cascade, lk_cascade_detector_free);
        g_clear_pointer(&detectors[i].hog, lk_hog_detector_free);
    }
}

/* A box for every window that passes. @variant changes the settings. */
static GArray *detect(Detector detector, const LkImage *image, const LkSearch *search, int variant)
{
    const LkCascadeParams params = {.mirror = variant & 1, .interpolation = variant >> 1 & 1};
    const LkHogOptions options = {.threshold = variant & 2 ? 0.1 : 0,
                                  .stride = variant & 1 ? 4 : 8,
                                  .padding = variant & 1 ? 0 : 40,
                                  .grouping = LK_HOG_GROUP_NONE};
    GArray *boxes = lk_boxes_new();
    g_assert_true(detector.hog
                      ? lk_hog_detect(detector.hog, image, search, &options, boxes, NULL)
                      : lk_cascade_detect(detector.cascade, image, search, &params, boxes, NULL));
    return boxes;
}

static unsigned assert_same(const GArray *found, const GArray *expected)
{
    g_assert_cmpuint(found->len, ==, expected->len);
    for (unsigned i = 0; i < found->len; i++) {
        g_assert_cmpint(lk_rect_compare(&lk_box_at(found, i)->rect, &lk_box_at(expected, i)->rect),
                        ==, 0);
        g_assert_cmpfloat(lk_box_at(found, i)->confidence, ==, lk_box_at(expected, i)->confidence);
    }
    return found->len;
}

/* @upright as a file with this geometry stores it. */
static LkImage *store(const LkImage *upright, const LkGeometry *stored)
{
    LkImage *image = test_image_new(upright->model == LK_COLOR_RGB ? TEST_BGRX : TEST_GRAY8,
                                    stored->width, stored->height);
    for (int c = 0; c < lk_image_channels(image); c++)
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++) {
                const LkPointF at = lk_point_to_upright((LkPointF){x + 0.5, y + 0.5}, stored);
                *lk_channel_at(&image->channel[c], x, y) =
                    *lk_channel_at(&upright->channel[c], (int)at.x, (int)at.y);
            }
    return image;
}

static void test_turned_picture_gives_the_upright_boxes(const LkBackend *backend)
{
    unsigned boxes[3] = {0};
    for (int round = 0; round < 24; round++) {
        Detector detectors[2];
        make_detectors(backend, round % 3, detectors);
        g_autoptr(LkImage) upright =
            test_image_new(round % 5 ? TEST_GRAY8 : TEST_RGB, between(70, 120), between(70, 120));
        g_autoptr(LkImage) mask = test_image_new(TEST_GRAY8, upright->width, upright->height);
        test_image_paint(upright);
        const LkRect region = {between(0, 9), between(0, 9), 60, 55};
        LkSearch search = {1.5,
                           1,
                           .min_width = 20,
                           .regions = round % 2 ? &region : NULL,
                           .n_regions = 1,
                           .gate = round % 4 < 2 ? mask : NULL,
                           .gate_coverage = 0.5,
                           .pixel_aspect = round % 7 < 2 ? 2 : 1};
        g_autoptr(GArray) expected = detect(detectors[0], upright, &search, round % 5);

        const LkOrientation orientation = round / 3;
        LkGeometry stored = lk_geometry_upright(
            &(LkGeometry){upright->width, upright->height, search.pixel_aspect, orientation});
        stored.orientation = search.orientation = orientation;
        g_autoptr(LkImage) image = store(upright, &stored);
        g_autoptr(LkImage) stored_mask = store(mask, &stored);
        const LkRect stored_region = lk_rect_to_stored(region, &stored);
        search.pixel_aspect = stored.pixel_aspect;
        search.regions = search.regions ? &stored_region : NULL;
        search.gate = search.gate ? stored_mask : NULL;
        g_autoptr(GArray) found = detect(detectors[1], image, &search, round % 5);
        for (unsigned i = 0; i < found->len; i++)
            lk_box_at(found, i)->rect = lk_rect_to_upright(lk_box_at(found, i)->rect, &stored);
        boxes[round % 3] += assert_same(found, expected);
        free_detectors(detectors);
    }
    g_assert_cmpuint(MIN(boxes[0], MIN(boxes[1], boxes[2])), >, 0);
}

/* Its first level is the picture stretched to square pixels. */
static void test_anamorphic_picture_is_stretched(const LkBackend *backend)
{
    unsigned boxes = 0;
    for (int round = 0; round < 6; round++) {
        Detector detectors[2];
        make_detectors(backend, round % 3, detectors);
        const int x = 1 + round % 2, y = 2 - round % 2;
        g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, between(60, 90), between(60, 90));
        g_autoptr(LkImage) square = test_image_new(TEST_GRAY8, x * image->width, y * image->height);
        lk_resize_rect_c(&(LkResize){image, square->width, square->height, LK_INTERPOLATION_LINEAR},
                         (LkRect){0, 0, square->width, square->height}, square->channel->data,
                         square->channel->stride);
        LkSearch search = {2, 1, .max_height = round % 3 == 2 ? 32 : 12};
        g_autoptr(GArray) expected = detect(detectors[0], square, &search, 0);
        search.pixel_aspect = (double)x / y;
        g_autoptr(GArray) found = detect(detectors[1], image, &search, 0);
        for (unsigned i = 0; i < expected->len; i++)
            lk_box_at(expected, i)->rect =
                lk_rect_scale(lk_box_at(expected, i)->rect, 1.0 / x, 1.0 / y);
        boxes += assert_same(found, expected);
        free_detectors(detectors);
    }
    g_assert_cmpuint(boxes, >, 0);
}

static void change_a_patch(const LkImage *image)
{
    const int side = g_test_rand_bit() ? 1 : between(2, 30);
    const LkRect patch = lk_rect_clip((LkRect){between(1 - side, image->width - 1),
                                               between(1 - side, image->height - 1), side, side},
                                      image->width, image->height);
    const LkChannel *channel = &image->channel[between(0, lk_image_channels(image) - 1)];
    for (int y = patch.y; y < patch.y + patch.height; y++)
        for (int x = patch.x; x < patch.x + patch.width; x++)
            *lk_channel_at(channel, x, y) += between(64, 192);
}

static void test_reuse_gives_the_same_boxes(const LkBackend *backend)
{
    for (int round = 0; round < 6; round++) {
        Detector detectors[2];
        make_detectors(backend, round % 3, detectors);
        g_autoptr(LkImage) whole =
            test_image_new(round < 3 ? TEST_GRAY8 : TEST_RGB, between(530, 600), between(60, 90));
        test_image_paint(whole);
        unsigned boxes = 0;
        for (int frame = 0; frame < 24; frame++) {
            if (round % 2 && frame > 0 && frame < 3)
                test_image_paint(whole);
            for (int i = between(0, 3); i > 0; i--)
                change_a_patch(whole);
            const LkImage image =
                lk_image_crop(whole, (LkRect){0, 0, whole->width - (frame == 9), whole->height});
            const LkRect region = {0, 0, 200, 60};
            LkSearch search = {frame < 20 ? 1.6 : 1.9, round == 4 ? 1.2 : 1,
                               .regions = frame == 5 ? &region : NULL, .n_regions = 1,
                               .orientation =
                                   round < 3 ? LK_ORIENTATION_UPRIGHT : LK_ORIENTATION_ROTATE_180};
            const int variant = round / 3 + frame / 14 * 2;
            g_autoptr(GArray) expected = detect(detectors[0], &image, &search, variant);
            search.reuse = frame != 12;
            g_autoptr(GArray) found = detect(detectors[1], &image, &search, variant);
            boxes += assert_same(found, expected);
        }
        g_assert_cmpuint(boxes, >, 0);
        free_detectors(detectors);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_backends("/view/turned", test_turned_picture_gives_the_upright_boxes);
    test_add_backends("/view/anamorphic", test_anamorphic_picture_is_stretched);
    test_add_simd("/view/reuse", test_reuse_gives_the_same_boxes);
    test_add_cuda("/view/reuse", test_reuse_gives_the_same_boxes);
    return g_test_run();
}
