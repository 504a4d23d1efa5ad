/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Every fast scan against the reference, on random cascades and on OpenCV's. */
#include "cascade/detect.h"
#include "cascade/feature.h"
#include "cascade/plan.h"
#include "cascade/sieve.h"
#include "formats/cascade_file.h"
#include "image/crop.h"
#include "image/gate.h"
#include "support/fixtures.h"

#define between(low, high) g_test_rand_int_range(low, (high) + 1)

static LkFeature random_lbp_feature(int width, int height)
{
    const int w = between(1, width / 3), h = between(1, height / 3);
    return (LkFeature){.rect = {{between(0, width - 3 * w), between(0, height - 3 * h), w, h}}};
}

/* An edge, a line or a diagonal, as trainers make them; now and then with an odd weight. */
static LkFeature random_haar_feature(int width, int height, bool tilted)
{
    const int kind = between(0, 2), parts = kind == 1 ? 3 : 2, side = MIN(width, height);
    const int w = between(1, tilted ? side / 6 : width / parts);
    const int h = between(1, tilted ? side / 4 : height / 2);
    const int x = tilted ? between(2 * h, width - parts * w) : between(0, width - parts * w);
    const int y = between(0, height - 2 * h - (tilted ? parts * w : 0));
    LkFeature feature = {
        .rect = {{x, y, parts * w, 2 * h}, {x + w, y + (tilted ? w : 0), w, kind == 2 ? h : 2 * h}},
        .weight = {-1, parts + (between(0, 9) ? 0 : 0.01f)},
        .tilted = tilted,
    };
    if (kind == 2) {
        feature.rect[2] = (LkRect){x - (tilted ? h : 0), y + h, w, h};
        feature.weight[2] = 2;
    }
    return feature;
}

static void add_random_tree(LkCascade *cascade, int n_nodes, bool tilted)
{
    LkNode nodes[8];
    float leaves[9];
    int next_node = 1, next_leaf = 0;
    for (int i = 0; i < n_nodes; i++) {
        const LkFeature feature =
            cascade->kind == LK_CASCADE_LBP
                ? random_lbp_feature(cascade->width, cascade->height)
                : random_haar_feature(cascade->width, cascade->height, tilted && g_test_rand_bit());
        nodes[i] = (LkNode){.feature = (int)cascade->features->len,
                            .threshold = (float)g_test_rand_double_range(-0.005, 0.005)};
        g_array_append_val(cascade->features, feature);
        for (int word = 0; word < 8; word++)
            nodes[i].subset[word] = g_test_rand_int();
        for (int side = 0; side < 2; side++) {
            const bool needed = side == 1 && next_node == i + 1;
            const bool branch = next_node < n_nodes && (needed || g_test_rand_bit());
            nodes[i].child[side] = branch ? next_node++ : -next_leaf++;
        }
    }
    for (int i = 0; i <= n_nodes; i++)
        leaves[i] = (float)g_test_rand_double_range(0.8, 1) * (i % 2 ? 1 : -1);
    lk_cascade_add_tree(cascade, nodes, n_nodes, leaves);
}

static LkCascade *random_cascade(int round)
{
    const int most = round % 7 == 6 ? LK_CASCADE_MAX_WINDOW : 40, least = most * 3 / 10;
    LkCascade *cascade =
        lk_cascade_new(round % 3 == 2 ? LK_CASCADE_LBP : LK_CASCADE_HAAR,
                       between(round % 7 == 6 ? 200 : least, most), between(least, most));
    const int n_stages = round < 6 ? round / 3 : between(2, 7);
    for (int stage = 0; stage < n_stages; stage++) {
        for (int tree = between(1, 3 + 12 * stage); tree > 0; tree--)
            add_random_tree(cascade, round % 2 ? between(1, 6) : 1, round % 3 == 1);
        lk_cascade_end_stage(cascade, -0.5f - 0.2f * stage);
    }
    g_autoptr(GError) error = NULL;
    lk_cascade_check(cascade, &error);
    g_assert_no_error(error);
    return cascade;
}

static GArray *scan(const LkBackend *backend, LkCascade *cascade, const LkImage *image,
                    const LkSearch *search, LkInterpolation interpolation)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LkCascadeScanner) scanner = lk_cascade_scanner_new(backend, cascade, &error);
    g_assert_no_error(error);
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(LkCascadeHit));
    /* The first scan leaves another picture's state behind. */
    const LkImage part = lk_image_crop(image, (LkRect){0, 0, image->width / 2 + 1, image->height});
    g_assert_true(lk_cascade_scan(scanner, &part, search, interpolation, hits, NULL));
    lk_cascade_scan(scanner, image, search, interpolation, hits, &error);
    g_assert_no_error(error);
    return hits;
}

static unsigned check_scan(const LkBackend *backend, LkCascade *cascade, const LkImage *image,
                           const LkSearch *search, LkInterpolation interpolation)
{
    g_autoptr(GArray) expected = scan(&TEST_REFERENCE, cascade, image, search, interpolation);
    g_autoptr(GArray) found = scan(backend, cascade, image, search, interpolation);
    g_assert_cmpuint(found->len, ==, expected->len);
    g_assert_cmpmem(found->data, found->len * sizeof(LkCascadeHit), expected->data,
                    expected->len * sizeof(LkCascadeHit));
    return found->len;
}

static void test_random_cascades(const LkBackend *backend)
{
    unsigned with_hits = 0;
    for (int round = 0; round < 42; round++) {
        g_autoptr(LkCascade) cascade = random_cascade(round);
        g_autoptr(LkImage) image =
            test_image_new(round % TEST_LAYOUTS, cascade->width + between(0, 400),
                           cascade->height + between(0, round % 5 ? 40 : 300));
        g_autoptr(LkImage) mask = test_image_new(TEST_GRAY8, between(20, 400), between(20, 100));
        test_image_paint(image);
        test_image_paint(mask);
        const LkRect regions[] = {{between(-9, 50), between(-9, 9), 180, 90}, {150, 20, 300, 300}};
        const LkSearch search = {
            .scale_factor = g_test_rand_double_range(1.2, 1.8),
            .upscale = round % 11 == 10 ? 1.3 : 1,
            .regions = round % 4 == 3 ? regions : NULL,
            .n_regions = G_N_ELEMENTS(regions),
            .gate = round % 5 == 4 ? mask : NULL,
            .gate_coverage = 0.4,
        };
        with_hits += check_scan(backend, cascade, image, &search, round % 8 == 5) > 0;
    }
    g_assert_cmpuint(with_hits, >, 14);
}

/* Stumps up to the size of the window, with thresholds of all sizes and some of 0. */
static LkCascade *random_sieved_cascade(bool wide)
{
    const int width = wide ? between(47, 48) : g_test_rand_bit() ? 24 : between(13, 24);
    const int height = wide ? 13 : between(20, 24);
    LkCascade *cascade = lk_cascade_new(LK_CASCADE_HAAR, width, height);
    for (int stage = 0; stage < 7; stage++) {
        for (int tree = 0; tree < 3; tree++) {
            LkFeature feature = random_haar_feature(stage ? width : 13, stage ? height : 13, false);
            feature.weight[1] = floorf(feature.weight[1]);
            const double most = between(0, 3) * (stage && !tree ? 0.3 : 0.002);
            const LkNode node = {.feature = (int)cascade->features->len,
                                 .child = {0, -1},
                                 .threshold = (float)(most * g_test_rand_double_range(-1, 1))};
            const float leaf =
                (float)g_test_rand_double_range(0.8, 1) * (g_test_rand_bit() ? 1 : -1);
            g_array_append_val(cascade->features, feature);
            lk_cascade_add_tree(cascade, &node, 1, (const float[]){leaf, -leaf});
        }
        lk_cascade_end_stage(cascade, stage ? -1.5f : 0);
    }
    g_assert_true(lk_sieve_suits(cascade));
    return cascade;
}

/* Black and white bars make values overflow 16 bits; faint noise puts them at their thresholds. */
static void test_sieve_rejects_nothing_more(const LkBackend *backend)
{
    unsigned hits = 0;
    for (int round = 0; round < 40; round++) {
        g_autoptr(LkCascade) cascade = random_sieved_cascade(round % 5 == 4);
        g_autoptr(LkImage) image =
            test_image_new(TEST_GRAY8, round % 10 == 9 ? 450 : between(280, 330), between(40, 70));
        const int across = between(7, 40), down = between(7, 40);
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++) {
                uint8_t *pixel = lk_channel_at(image->channel, x, y);
                const int noise = *pixel % (round % 4 ? 3 : 36);
                *pixel = round % 4 && (x / across + y / down) % 2 ? 255 - noise : noise;
            }
        hits +=
            check_scan(backend, cascade, image, &(LkSearch){.scale_factor = 2, .upscale = 1}, 0);
    }
    g_assert_cmpuint(hits, >, 1000);
}

static void check_folder(const LkBackend *backend, const char *folder, unsigned *cascades,
                         unsigned *hits)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir)); ++*cascades) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(LkCascade) whole = lk_cascade_open(path, &error);
        g_assert_no_error(error);
        g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, between(270, 330), between(90, 110));
        test_image_paint(image);
        *hits += check_scan(backend, whole, image, &LK_SEARCH_DEFAULT, LK_INTERPOLATION_LINEAR);

        /* Random pictures seldom pass a whole cascade, so its first stages are tried alone too. */
        g_autoptr(LkCascade) start = lk_cascade_new(whole->kind, whole->width, whole->height);
        g_array_append_vals(start->features, whole->features->data, whole->features->len);
        g_array_append_vals(start->nodes, whole->nodes->data, whole->nodes->len);
        g_array_append_vals(start->trees, whole->trees->data, whole->trees->len);
        g_array_append_vals(start->leaves, whole->leaves->data, whole->leaves->len);
        g_array_append_vals(start->stages, whole->stages->data, 6);
        *hits += check_scan(backend, start, image, &LK_SEARCH_DEFAULT, LK_INTERPOLATION_LINEAR);
    }
}

/* models: every file of opencv-data, the old-format one too, gives the same on CPU and CUDA. */
static void test_opencv_cascades(const LkBackend *backend)
{
    const char *root = g_getenv("LOOKOUT_OPENCV_DATA");
    unsigned cascades = 0, hits = 0;
    for (int lbp = 0; lbp < 2; lbp++) {
        g_autofree char *folder = g_build_filename(root ? root : "/usr/share/opencv4",
                                                   lbp ? "lbpcascades" : "haarcascades", NULL);
        check_folder(backend, folder, &cascades, &hits);
    }
    if (cascades)
        g_assert_cmpuint(hits, >, 100);
    else
        g_test_skip("OpenCV's cascades are absent; LOOKOUT_OPENCV_DATA names their folder");
}

static GArray *detect(const LkBackend *backend, LkCascade *cascade, const LkImage *image,
                      const LkSearch *search, const LkCascadeParams *params)
{
    g_autoptr(LkCascadeDetector) detector = lk_cascade_detector_new(backend, cascade, NULL);
    GArray *boxes = lk_boxes_new();
    g_assert_true(lk_cascade_detect(detector, image, search, params, boxes, NULL));
    return boxes;
}

static void test_poses_and_equalizing(const LkBackend *backend)
{
    static const double rotations[] = {-25, 90};
    unsigned boxes = 0;
    for (int round = 0; round < 6; round++) {
        g_autoptr(LkCascade) cascade = random_cascade(7 + round);
        g_autoptr(LkImage) image =
            test_image_new(between(0, TEST_LAYOUTS - 1), between(70, 130), 71);
        g_autoptr(LkImage) mask = test_image_new(TEST_GRAY8, 50, 40);
        test_image_paint(image);
        const LkSearch search = {1.4, 1, .gate = round % 2 ? mask : NULL, .gate_coverage = 0.3};
        const LkCascadeParams params = {round % 3,      .equalize = true,       .min_deviation = 1,
                                        .mirror = true, .rotations = rotations, .n_rotations = 2};
        g_autoptr(GArray) expected = detect(&TEST_REFERENCE, cascade, image, &search, &params);
        g_autoptr(GArray) found = detect(backend, cascade, image, &search, &params);
        g_assert_cmpuint(found->len, ==, expected->len);
        for (unsigned i = 0; i < found->len; i++, boxes++) {
            g_assert_cmpint(
                lk_rect_compare(&lk_box_at(found, i)->rect, &lk_box_at(expected, i)->rect), ==, 0);
            g_assert_cmpfloat(lk_box_at(found, i)->confidence, ==,
                              lk_box_at(expected, i)->confidence);
        }
    }
    g_assert_cmpuint(boxes, >, 0);
}

/* With no stages, an LBP cascade reports every window that is tried. */
static void test_regions_and_gate_choose_windows(const LkBackend *backend)
{
    g_autoptr(LkCascade) cascade = lk_cascade_new(LK_CASCADE_LBP, 24, 20);
    g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, 333, 170);
    test_image_paint(image);
    const LkRect regions[] = {{between(0, 30), between(0, 30), 150, 99},
                              {120, 50, between(90, 250), 130}};
    const LkSearch search = {
        1.3, 1, .regions = regions, .n_regions = 2, .gate = image, .gate_coverage = 0.25};
    g_autoptr(GArray) all =
        scan(backend, cascade, image, &(LkSearch){.scale_factor = 1.3, .upscale = 1}, 0);
    g_autoptr(GArray) found = scan(backend, cascade, image, &search, 0);

    LkImageStorage storage = {0};
    LkGate gate;
    g_assert_true(lk_gate_prepare(&TEST_REFERENCE, &search, 333, 170, &storage, &gate, NULL));
    unsigned n = 0;
    for (unsigned i = 0; i < all->len; i++) {
        const LkRect rect = g_array_index(all, LkCascadeHit, i).rect;
        if (!(lk_rect_contains(regions[0], rect) || lk_rect_contains(regions[1], rect)) ||
            !lk_gate_passes(&gate, rect))
            continue;
        g_assert_cmpuint(n, <, found->len);
        g_assert_cmpint(lk_rect_compare(&rect, &g_array_index(found, LkCascadeHit, n++).rect), ==,
                        0);
    }
    g_assert_cmpuint(n, ==, found->len);
    g_assert_cmpuint(n, >, 0);
    lk_image_storage_clear(&TEST_REFERENCE, &storage);
}

static void test_skipping_follows_the_row(void)
{
    for (int round = 0; round < 10000; round++) {
        const uint32_t rejects = g_test_rand_int() | (round % 2 ? g_test_rand_int() : 0);
        uint64_t expected = round % 3 == 0;
        for (int i = 0; i < 32; i++)
            expected |= (rejects & ~expected & 1ull << i) << 1;
        g_assert_cmphex(lk_skipped_windows(rejects, round % 3 == 0), ==, expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cascade/skipping-follows-the-row", test_skipping_follows_the_row);
    test_add_backends("/cascade/regions-and-gate", test_regions_and_gate_choose_windows);
    test_add_backends("/cascade/random", test_random_cascades);
    test_add_simd("/cascade/sieve", test_sieve_rejects_nothing_more);
    test_add_simd("/cascade/opencv", test_opencv_cascades);
    test_add_cuda("/cascade/opencv", test_opencv_cascades);
    test_add_cuda("/cascade/poses-and-equalizing", test_poses_and_equalizing);
    return g_test_run();
}
