/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "formats/hog_file.h"
#include "hog/detector.h"
#include "support/fixtures.h"

#define EVERYTHING (-1e9)

static int pick(int least, int most)
{
    return g_test_rand_int_range(least, most + 1);
}

static LkHogParams standard_params(void)
{
    LkHogParams p = LK_HOG_PARAMS_DEFAULT;
    p.window = (LkHogSize){8 * pick(2, 10), 8 * pick(2, 8)};
    p.gamma = g_test_rand_bit();
    p.sigma = g_test_rand_bit() ? 4 : 1000;
    return p;
}

static LkHogParams odd_params(void)
{
    LkHogParams p = {.cell = {pick(1, 12), pick(1, 12)},
                     .stride = {pick(3, 12), pick(3, 20)},
                     .bins = pick(2, LK_HOG_MAX_BINS),
                     .is_signed = g_test_rand_bit(),
                     .gamma = g_test_rand_bit(),
                     .sigma = pick(2, 30),
                     .clip = 0.3};
    p.block = (LkHogSize){p.cell.width * pick(1, 4), p.cell.height * pick(1, 4)};
    p.window = (LkHogSize){p.block.width + p.stride.width * pick(0, 8),
                           p.block.height + p.stride.height * pick(0, 2)};
    return p;
}

static LkHogModel *random_model(LkHogParams params)
{
    LkHogModel *model = lk_hog_model_new(&params, NULL);
    g_assert_nonnull(model);
    for (int i = 0; i < model->feature.length; i++)
        model->weights[i] = (float)g_test_rand_double_range(-1, 1);
    model->bias = 0.5f;
    model->body = lk_rect_grow(model->body, -0.125);
    return model;
}

static void add_random_rbf(LkHogModel *model)
{
    LkHogRbf *rbf = &model->rbf;
    *rbf = (LkHogRbf){.n_vectors = pick(1, 150), .gamma = 20.0 / model->feature.length, .bias = 1};
    rbf->coefficients = g_new(double, rbf->n_vectors);
    rbf->vectors = g_malloc((size_t)rbf->n_vectors * model->feature.length);
    for (int i = 0; i < rbf->n_vectors; i++)
        rbf->coefficients[i] = g_test_rand_double_range(-3, 3);
    for (int i = 0; i < rbf->n_vectors * model->feature.length; i++)
        rbf->vectors[i] = pick(0, 90);
}

/* With flat patches and, in black and white, the strongest gradients that there are. */
static LkImage *random_picture(TestLayout layout, const LkHogModel *model, int spare_x, int spare_y)
{
    const LkHogSize window = model->feature.params.window;
    LkImage *image =
        test_image_new(layout, window.width + pick(0, spare_x), window.height + pick(0, spare_y));
    test_image_paint(image);
    for (int y = 0; y < image->height / 2; y++)
        for (int x = 0; x < image->width / 3; x++)
            for (int c = 0; c < lk_image_channels(image); c++)
                *lk_channel_at(&image->channel[c], x, y) =
                    x < image->width / 6 || g_test_rand_bit() ? 255 : 0;
    return image;
}

typedef struct {
    LkHogModel *model, *rescorer;
    const LkImage *image;
    LkSearch search;
    LkHogOptions options;
} Case;

static Case random_case(LkHogModel *model, const LkImage *image)
{
    static const int strides[] = {8, 8, 8, 4, 16, 12, 24};
    return (Case){
        model,
        NULL,
        image,
        {.scale_factor = g_test_rand_double_range(1.2, 1.7), .upscale = pick(0, 3) ? 1 : 1.3},
        {.threshold = EVERYTHING,
         .stride = strides[pick(0, G_N_ELEMENTS(strides) - 1)],
         .padding = pick(0, 2) ? pick(0, 16) : pick(0, 70),
         .trim = g_test_rand_bit()}};
}

static GArray *find(const LkBackend *backend, const Case *c)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LkHogDetector) detector = lk_hog_detector_new(backend, c->model, c->rescorer, NULL);
    GArray *windows = g_array_new(FALSE, FALSE, sizeof(LkHogWindow));
    lk_hog_find_windows(detector, c->image, &c->search, &c->options, windows, &error);
    g_assert_no_error(error);
    return windows;
}

static LkHogWindow *window_at(const GArray *windows, unsigned index)
{
    return &g_array_index(windows, LkHogWindow, index);
}

static void assert_same(const GArray *found, const GArray *expected)
{
    g_assert_cmpuint(found->len, ==, expected->len);
    for (unsigned i = 0; i < found->len; i++) {
        g_assert_cmpfloat(window_at(found, i)->scale, ==, window_at(expected, i)->scale);
        g_assert_cmpint(window_at(found, i)->x, ==, window_at(expected, i)->x);
        g_assert_cmpint(window_at(found, i)->y, ==, window_at(expected, i)->y);
        g_assert_cmpfloat(window_at(found, i)->score, ==, window_at(expected, i)->score);
    }
}

static void assert_matches(const LkBackend *backend, const LkBackend *reference, const Case *c)
{
    g_autoptr(GArray) expected = find(reference, c);
    g_autoptr(GArray) found = find(backend, c);
    g_assert_cmpuint(expected->len, >, 0);
    assert_same(found, expected);
}

static void test_matches_reference(const LkBackend *backend)
{
    for (int round = 0; round < TEST_LAYOUTS + 6; round++) {
        g_autoptr(LkHogModel) model =
            random_model(round < TEST_LAYOUTS ? standard_params() : odd_params());
        g_autoptr(LkImage) image =
            random_picture(round % 4 ? round % TEST_LAYOUTS : TEST_RGB, model, round % 2 ? 260 : 30,
                           round % 2 ? 30 : 260);
        Case c = random_case(model, image);
        model->luma_only = round == TEST_BGRX;
        if (!model->feature.standard)
            c.options.stride = MAX(model->feature.params.stride.width, 8);
        assert_matches(backend, &TEST_REFERENCE, &c);
    }
}

/* Each threshold is a window's own score, which a sieve with too little margin would lose. Weights
 * of one sign come nearest to filling the sieve's 16 bits. */
static void test_sieve_rejects_nothing_more(const LkBackend *backend)
{
    for (int round = 0; round < 8; round++) {
        g_autoptr(LkHogModel) model = random_model(round < 6 ? standard_params() : odd_params());
        for (int i = 0; round % 3 == 2 && i < model->feature.length; i++)
            model->weights[i] = fabsf(model->weights[i]) * (i % 2 ? 0.01f : 1);
        g_autoptr(LkImage) image = random_picture(TEST_GRAY8, model, 300, 120);
        Case c = random_case(model, image);
        c.options.stride = model->feature.params.stride.width * pick(1, 2);
        g_autoptr(GArray) all = find(&TEST_REFERENCE, &c);
        for (int i = 0; i < 4; i++) {
            c.options.threshold = window_at(all, pick(0, (int)all->len - 1))->score - 1e-9;
            g_autoptr(GArray) expected = g_array_copy(all);
            for (unsigned k = all->len; k--;)
                if (window_at(all, k)->score < c.options.threshold)
                    g_array_remove_index(expected, k);
            g_autoptr(GArray) found = find(backend, &c);
            assert_same(found, expected);
        }
    }
}

/* More blocks than one batch holds, and on CUDA more hits than the first buffer does. */
static void test_large_picture(const LkBackend *backend)
{
    const bool cuda = lk_backend_is_cuda(backend);
    g_autoptr(LkHogModel) model = random_model(LK_HOG_PARAMS_DEFAULT);
    g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, 1280, 720);
    const Case c = {model,
                    NULL,
                    image,
                    {.scale_factor = 1.35, .upscale = 1},
                    {.threshold = EVERYTHING, .stride = cuda ? 1 : 4, .padding = 8}};
    assert_matches(backend, &(LkBackend){.isa = lk_isa_best(), .n_threads = 1}, &c);
}

static double dot(const LkHogModel *model, const int16_t *descriptor)
{
    double score = model->bias;
    for (int i = 0; i < model->feature.length; i++)
        score += (double)model->weights[i] * descriptor[i] / LK_HOG_ONE;
    return score;
}

static double kernel_score(const LkHogModel *model, const int16_t *descriptor)
{
    const int length = model->feature.length;
    double score = model->rbf.bias;
    for (int v = 0; v < model->rbf.n_vectors; v++) {
        double squares = 0;
        for (int i = 0; i < length; i++)
            squares +=
                pow(MIN(round(descriptor[i] / 16.0), 255) - model->rbf.vectors[v * length + i], 2);
        score += model->rbf.coefficients[v] * exp(-model->rbf.gamma * squares / 65536);
    }
    return score;
}

/* The trainers learn from descriptors; the detector must score those very ones. */
static void test_scores_are_of_the_descriptors(const LkBackend *backend)
{
    for (int round = 0; round < 4; round++) {
        g_autoptr(LkHogModel) model = random_model(round < 3 ? standard_params() : odd_params());
        g_autoptr(LkImage) image = random_picture(round % 2 ? TEST_RGB : TEST_NV12, model, 40, 40);
        Case c = random_case(model, image);
        c.options.stride = 8;
        c.options.padding = round == 1 ? 64 : 4;
        add_random_rbf(model);
        g_autoptr(GArray) linear = find(backend, &c);
        c.rescorer = model;
        g_autoptr(GArray) rescored = find(backend, &c);
        g_autoptr(GArray) expected = find(&LK_BACKEND_CPU, &c);
        assert_same(rescored, expected);

        const size_t length = model->feature.length;
        g_autoptr(LkHogDetector) detector = lk_hog_detector_new(backend, model, NULL, NULL);
        g_autofree int16_t *descriptors = g_new(int16_t, linear->len * length);
        g_assert_true(
            lk_hog_describe(detector, image, window_at(linear, 0), linear->len, descriptors, NULL));
        for (unsigned i = 0; i < linear->len; i++) {
            const int16_t *descriptor = descriptors + i * length;
            g_assert_cmpfloat_with_epsilon(window_at(linear, i)->score, dot(model, descriptor),
                                           0.005);
            if (i % 16 == 0)
                g_assert_cmpfloat_with_epsilon(window_at(rescored, i)->score,
                                               kernel_score(model, descriptor), 1e-9);
        }
    }
}

static LkRect random_rect(const LkImage *image)
{
    const LkRect rect = {pick(-40, image->width - 40), pick(-40, image->height - 40), pick(50, 250),
                         pick(50, 200)};
    return lk_rect_clip(rect, image->width, image->height);
}

static LkImage *random_mask(const LkImage *image)
{
    LkImage *mask = test_image_new(TEST_GRAY8, image->width / 2, image->height / 2);
    const LkRect on[2] = {random_rect(mask), random_rect(mask)};
    for (int y = 0; y < mask->height; y++)
        for (int x = 0; x < mask->width; x++) {
            const LkRect pixel = {x, y, 1, 1};
            *lk_channel_at(mask->channel, x, y) =
                lk_rect_contains(on[0], pixel) != lk_rect_contains(on[1], pixel) ? 255 : 0;
        }
    return mask;
}

/* Leaves in @windows those of which the case's search approves, one by one. */
static void sieve(GArray *windows, const Case *c)
{
    const LkSearch *s = &c->search;
    LkImageStorage storage = {0};
    LkGate gate;
    g_assert_true(lk_gate_prepare(&TEST_REFERENCE, s, c->image->width, c->image->height, &storage,
                                  &gate, NULL));
    unsigned kept = 0;
    for (unsigned i = 0; i < windows->len; i++) {
        const LkHogWindow w = *window_at(windows, i);
        const LkRect body = lk_hog_place(c->model->body, w.scale, w.x, w.y);
        bool inside = !s->regions;
        for (int r = 0; s->regions && r < s->n_regions; r++)
            inside |= lk_rect_contains(s->regions[r],
                                       lk_rect_clip(body, c->image->width, c->image->height));
        if (inside && lk_gate_passes(&gate, body) && body.height >= s->min_height &&
            (!s->max_width || body.width <= s->max_width))
            *window_at(windows, kept++) = w;
    }
    g_array_set_size(windows, kept);
    lk_image_storage_clear(&TEST_REFERENCE, &storage);
}

static void test_search_only_leaves_windows_out(const LkBackend *backend)
{
    unsigned total = 0;
    for (int round = 0; round < 12; round++) {
        g_autoptr(LkHogModel) model = random_model(standard_params());
        g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, pick(200, 600), pick(200, 340));
        g_autoptr(LkImage) mask = random_mask(image);
        const LkRect regions[] = {random_rect(image), random_rect(image), random_rect(image)};
        Case c = random_case(model, image);
        c.options.trim = true;
        g_autoptr(GArray) expected = find(&LK_BACKEND_CPU, &c);
        c.search.regions = round % 3 != 0 ? regions : NULL;
        c.search.n_regions = round % 4;
        c.search.gate = round % 3 != 1 ? mask : NULL;
        c.search.gate_coverage = 0.4;
        c.search.min_height = round % 2 * 30;
        c.search.max_width = round % 2 * 90;
        sieve(expected, &c);
        g_autoptr(GArray) found = find(backend, &c);
        assert_same(found, expected);
        total += found->len;
    }
    g_assert_cmpuint(total, >, 0);
}

/* hog: 63x127 and 77x101 frames, padding 8: no read out of bounds. */
static void test_frames_about_the_window_size(const LkBackend *backend)
{
    static const int cases[][3] = {
        {63, 127, 0}, {77, 101, 0}, {1, 1, 0}, {64, 128, 9}, {77, 129, 12}};
    g_autoptr(LkHogModel) model = random_model(LK_HOG_PARAMS_DEFAULT);
    for (unsigned i = 0; i < G_N_ELEMENTS(cases) * TEST_LAYOUTS; i++) {
        const int *sizes = cases[i / TEST_LAYOUTS];
        g_autoptr(LkImage) image = test_image_new(i % TEST_LAYOUTS, sizes[0], sizes[1]);
        Case c = {model, NULL, image, LK_SEARCH_DEFAULT, {EVERYTHING, .stride = 8, .padding = 8}};
        g_autoptr(GArray) found = find(backend, &c);
        g_assert_cmpuint(found->len, ==, sizes[2]);
        c.search.upscale = 2;
        if (sizes[0] > 1 && i % 6 == 0)
            assert_matches(backend, &TEST_REFERENCE, &c);
    }
}

/* Weights that lie along the descriptor give the greatest sum that there can be. */
static void test_sums_do_not_overflow(const LkBackend *backend)
{
    g_autoptr(LkHogModel) model = random_model(LK_HOG_PARAMS_DEFAULT);
    g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, 64, 128);
    g_autoptr(LkHogDetector) detector = lk_hog_detector_new(backend, model, NULL, NULL);
    g_autofree int16_t *descriptor = g_new(int16_t, model->feature.length);
    g_assert_true(
        lk_hog_describe(detector, image, &(LkHogWindow){.scale = 1}, 1, descriptor, NULL));
    for (int i = 0; i < model->feature.length; i++)
        model->weights[i] = descriptor[i];
    g_autoptr(GArray) found =
        find(backend, &(Case){model, NULL, image, LK_SEARCH_DEFAULT, {.stride = 8}});
    g_assert_cmpuint(found->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(window_at(found, 0)->score / dot(model, descriptor), 1, 1e-4);
}

static void test_file_keeps_everything(void)
{
    for (int round = 0; round < 8; round++) {
        g_autoptr(LkHogModel) model = random_model(odd_params());
        model->luma_only = g_test_rand_bit();
        if (round > 1)
            add_random_rbf(model);
        g_autoptr(GString) text = (round % 2 ? lk_hog_model_to_xml : lk_hog_model_to_yaml)(model);
        g_autoptr(GError) error = NULL;
        g_autoptr(LkHogModel) read = lk_hog_model_parse("text", text->str, text->len, &error);
        g_assert_no_error(error);
        g_autoptr(GString) first = lk_hog_model_to_yaml(model), again = lk_hog_model_to_yaml(read);
        g_assert_cmpstr(again->str, ==, first->str);
        g_assert_cmpmem(read->weights, read->feature.length * sizeof(float), model->weights,
                        model->feature.length * sizeof(float));
    }
}

static void test_every_cut_of_a_file_is_refused(void)
{
    LkHogParams params = LK_HOG_PARAMS_DEFAULT;
    params.window = params.block;
    g_autoptr(LkHogModel) model = random_model(params);
    for (int xml = 0; xml < 2; xml++) {
        g_autoptr(GString) text = (xml ? lk_hog_model_to_xml : lk_hog_model_to_yaml)(model);
        for (size_t size = 0; size < text->len - 1; size++) {
            g_autoptr(GError) error = NULL;
            g_assert_null(lk_hog_model_parse("cut.model", text->str, size, &error));
            g_assert_true(g_str_has_prefix(error->message, "cut.model"));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_simd("/hog/matches-reference", test_matches_reference);
    test_add_simd("/hog/sieve-rejects-nothing-more", test_sieve_rejects_nothing_more);
    test_add_cuda("/hog/matches-reference", test_matches_reference);
    test_add_simd("/hog/large-picture", test_large_picture);
    test_add_cuda("/hog/large-picture", test_large_picture);
    test_add_backends("/hog/scores-are-of-the-descriptors", test_scores_are_of_the_descriptors);
    test_add_backends("/hog/search-only-leaves-windows-out", test_search_only_leaves_windows_out);
    test_add_backends("/hog/frames-about-the-window-size", test_frames_about_the_window_size);
    test_add_backends("/hog/sums-do-not-overflow", test_sums_do_not_overflow);
    g_test_add_func("/hog/file-keeps-everything", test_file_keeps_everything);
    g_test_add_func("/hog/every-cut-of-a-file-is-refused", test_every_cut_of_a_file_is_refused);
    return g_test_run();
}
