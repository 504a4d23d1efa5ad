/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/motion.h"

#include "motion/ops.h"
#include "motion/roi.h"
#include "results/shape.h"
#include "support/fixtures.h"

#define WIDTH 192
#define HEIGHT 12
#define PLANE (WIDTH * HEIGHT * 3 / 2)
#define WORDS (8 * HEIGHT)

/* All that the steps read and write. */
typedef struct {
    _Alignas(LK_ALIGN) uint8_t frame[PLANE];
    uint8_t background[PLANE], noise[PLANE], age[PLANE];
    uint64_t foreground[WORDS], shadow[WORDS], raw[WORDS], mask[WORDS], previous[WORDS],
        roi_mask[WORDS];
    LkMotionSample samples[LK_SAMPLES];
    LkBlobStats stats;
    LkRect ghosts[40];
    uint8_t thumbnails[2][WIDTH * HEIGHT / 16];
} State;

typedef struct {
    bool color, has_roi;
    int reach;
    LkClassifyParams params;
    LkUpdateStep update;
    LkLightChange light;
} Trial;

typedef enum {
    SAMPLE,
    SUBTRACT,
    CLASSIFY,
    FILL_SHADOWS,
    MEASURE,
    UPDATE,
    ERASE_GHOSTS,
    RELIGHT,
    SHRINK,
    INIT_MODEL,
    STEPS
} Step;

static int random_below(int end)
{
    return g_test_rand_int_range(0, end);
}

static uint64_t random_word(void)
{
    return g_test_rand_bit() ? (uint64_t)g_test_rand_int() << 32 | (uint32_t)g_test_rand_int() : 0;
}

/* Some frames are near their background, as real ones are. */
static void randomise(State *state)
{
    const int reach = 1 << random_below(9);
    memset(state, 0, sizeof(*state));
    for (int i = 0; i < PLANE; i++) {
        const uint32_t dice = g_test_rand_int();
        const int background = dice & 255,
                  frame = background + (int)(dice >> 8) % (2 * reach) - reach;
        state->background[i] = background;
        state->frame[i] = CLAMP(frame, 0, 255);
        state->noise[i] = (dice >> 16) % reach;
        state->age[i] = (dice >> 24) % (i % 2 ? 12 : 256);
    }
    for (int i = 0; i < WORDS; i++) {
        state->mask[i] = random_word();
        state->previous[i] = random_word();
        state->roi_mask[i] = ~random_word();
    }
    state->stats.rect = (LkRect){random_below(9), random_below(3), WIDTH - 8, HEIGHT - 2};
    for (size_t i = 0; i < G_N_ELEMENTS(state->ghosts); i++)
        state->ghosts[i] = (LkRect){random_below(130), random_below(3),
                                    1 + random_below(i % 8 ? 3 : 60), 1 + random_below(6)};
}

static Trial random_trial(void)
{
    const int limit = 1 << random_below(9);
    return (Trial){
        g_test_rand_bit(),
        g_test_rand_bit(),
        1 + random_below(40),
        {random_below(limit), g_test_rand_bit(), g_test_rand_bit()},
        {random_below(9), random_below(3), random_below(3), random_below(9), random_below(limit)},
        {MAX(256 + random_below(16 * limit) - 2 * limit, 0) / (1 + random_below(2)),
         random_below(2 * limit) - limit, random_below(1025)},
    };
}

static LkBits bits_of(uint64_t *words)
{
    return (LkBits){words, WIDTH, HEIGHT, WORDS / HEIGHT};
}

static void run_step(const LkBackend *backend, Step step, State *state, const Trial *trial)
{
    LkMotionOps ops;
    lk_motion_ops_init(&ops, backend);
    const LkMotionModel model = {backend,
                                 {WIDTH, HEIGHT, WIDTH, trial->color, state->frame,
                                  state->background, state->noise, state->age,
                                  bits_of(state->foreground), bits_of(state->shadow),
                                  bits_of(trial->has_roi ? state->roi_mask : NULL)}};
    const LkBits raw = bits_of(state->raw), mask = bits_of(state->mask);
    const LkBlobContext context = {
        mask, bits_of(state->previous), raw, trial->params.threshold, 3, 2, false};
    if (step == SAMPLE)
        ops.sample(&model, &mask, state->samples);
    else if (step == SUBTRACT)
        ops.subtract(&model, trial->params.threshold, &raw);
    else if (step == CLASSIFY)
        ops.classify(&model, trial->params);
    else if (step == FILL_SHADOWS)
        ops.fill_shadows(&model, trial->reach, &raw);
    else if (step == MEASURE)
        ops.measure_blobs(&model, &context, &state->stats, 1);
    else if (step == UPDATE)
        ops.update_model(&model, trial->update, &mask);
    else if (step == ERASE_GHOSTS)
        ops.erase_ghosts(&model, state->ghosts, G_N_ELEMENTS(state->ghosts), &mask);
    else if (step == RELIGHT)
        ops.relight(&model, trial->light, &mask);
    else if (step == SHRINK)
        ops.shrink(&model, &(LkThumbnails){state->thumbnails[0], state->thumbnails[1], WIDTH / 4,
                                           HEIGHT / 4});
    else
        ops.init_model(&model, (LkRect){16, 2, 100, 8});
    g_assert_true(!backend->cuda || lk_cuda_wait(backend->cuda, NULL));
}

/* Goes on after a difference, so that one run names every step that is wrong. */
static void expect_same(Step step, const uint8_t *found, const uint8_t *wanted)
{
    for (size_t i = 0; i < sizeof(State); i++)
        if (found[i] != wanted[i]) {
            g_test_message("step %d: byte %zu is %d, not %d", step, i, found[i], wanted[i]);
            g_test_fail();
            return;
        }
}

static void test_steps(const LkBackend *backend)
{
    static State wanted, on_host;
    LkCudaBuffer pinned = {0};
    if (backend->cuda)
        g_assert_true(lk_cuda_reserve_pinned(backend->cuda, &pinned, sizeof(State), NULL));
    State *found = pinned.data ? pinned.data : &on_host;
    for (int round = 0; round < 200; round++) {
        const Trial trial = random_trial();
        randomise(&wanted);
        for (Step step = SAMPLE; step < STEPS; step++) {
            memcpy(found, &wanted, sizeof(wanted));
            run_step(&TEST_REFERENCE, step, &wanted, &trial);
            run_step(backend, step, found, &trial);
            expect_same(step, (const uint8_t *)found, (const uint8_t *)&wanted);
        }
    }
    lk_cuda_release(backend->cuda, &pinned);
}

typedef struct {
    const LkImage *scenery;
    LkRect walkers[3]; /* the first is there from the start, and the last comes to a halt */
    int gain;          /* in 1/256 */
} Clip;

static int sample_of(const Clip *clip, int frame, int c, int x, int y)
{
    const LkRect pixel = {x, y, 1, 1};
    for (int i = 0; i < 3; i++) {
        LkRect walker = clip->walkers[i];
        walker.x += 3 * (i == 2 ? MIN(frame, 6) : frame);
        if (frame >= 2 * i && lk_rect_contains(walker, pixel))
            return (y - walker.y) % 8 < 3 ? 20 + 60 * c * i : 85;
    }
    const int value = *lk_channel_at(&clip->scenery->channel[c], x, y);
    return c && clip->scenery->model == LK_COLOR_YUV ? value : MIN(value * clip->gain >> 8, 255);
}

/* Adds to the noise that @image has. */
static void draw(LkImage *image, const Clip *clip, int frame)
{
    image->limited_range = clip->scenery->limited_range;
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel *channel = &image->channel[c];
        for (int y = 0; y < image->height; y += 1 << channel->shift_y)
            for (int x = 0; x < image->width; x += 1 << channel->shift_x) {
                uint8_t *sample = lk_channel_at(channel, x, y);
                *sample = sample_of(clip, frame, c, x, y) ^ *sample % 4;
            }
    }
}

static void assert_same_result(LkMask *masks[2], GArray *boxes[2])
{
    LkBits bits[2];
    for (int i = 0; i < 2; i++)
        g_assert_true(masks[i] && lk_mask_host_bits(masks[i], &bits[i], NULL));
    g_assert_cmpmem(bits[0].words, lk_bits_size(&bits[0]), bits[1].words, lk_bits_size(&bits[1]));
    g_assert_true(lk_mask_is_blind(masks[0]) == lk_mask_is_blind(masks[1]));
    g_assert_cmpuint(boxes[0]->len, ==, boxes[1]->len);
    for (unsigned i = 0; i < boxes[0]->len; i++) {
        const LkBox *a = lk_box_at(boxes[0], i), *b = lk_box_at(boxes[1], i);
        g_assert_cmpint(lk_rect_compare(&a->rect, &b->rect), ==, 0);
        g_assert_cmpuint(a->area, ==, b->area);
        g_assert_cmpmem(a->centroid, sizeof(a->centroid), b->centroid, sizeof(b->centroid));
    }
}

/* Walkers, a ghost, two changes of light and a cut to noise. Returns the number of boxes. */
static unsigned run_both(LkMotion *motions[2], const LkMotionSettings *settings, TestLayout layout,
                         int width, int height)
{
    g_autoptr(LkImage) scenery = test_image_new(layout, width, height);
    test_image_paint(scenery);
    Clip clip = {.scenery = scenery};
    for (int i = 0; i < 3; i++)
        clip.walkers[i] = (LkRect){random_below(width) / 2, i * height / 3, 9 + 2 * i, 20};
    GArray *boxes[2] = {lk_boxes_new(), lk_boxes_new()};
    for (int frame = 0; frame < 28; frame++) {
        g_autoptr(LkImage) image = test_image_new(layout, width, height);
        clip.gain = frame < 10 ? 256 : frame < 13 ? 333 : 150;
        if (frame != 25)
            draw(image, &clip, frame);
        LkMask *masks[2];
        for (int i = 0; i < 2; i++)
            masks[i] = lk_motion_run(motions[i], settings, image, frame / 10.0, boxes[i], NULL);
        assert_same_result(masks, boxes);
        lk_mask_unref(masks[0]);
        lk_mask_unref(masks[1]);
    }
    const unsigned count = boxes[0]->len;
    g_array_unref(boxes[0]);
    g_array_unref(boxes[1]);
    return count;
}

static void test_matches_reference(const LkBackend *backend)
{
    const LkBackend plain = TEST_REFERENCE;
    g_autoptr(LkMotion) reference = lk_motion_new(&plain), motion = lk_motion_new(backend);
    g_autoptr(GPtrArray) ignored = lk_shapes_parse("0.6,0,1,0.1,0.8,0.9", LK_SHAPE_REGION, NULL);
    for (int round = 0; round < 2 * TEST_LAYOUTS + 3; round++) {
        LkMotionSettings settings = LK_MOTION_DEFAULTS;
        settings.method = round % 3 == 1 ? LK_MOTION_DIFFERENCE : LK_MOTION_BACKGROUND;
        settings.cleanup = round % 5 != 0;
        settings.absorb = 1.2;
        lk_motion_reset(reference);
        lk_motion_reset(motion);
        lk_motion_set_ignored(reference, round % 2 ? ignored : NULL);
        lk_motion_set_ignored(motion, round % 2 ? ignored : NULL);
        g_test_message("round %d", round);
        const bool tiny = round >= 2 * TEST_LAYOUTS;
        const unsigned boxes = run_both(
            (LkMotion *[]){reference, motion}, &settings, round % TEST_LAYOUTS,
            tiny ? 1 + round % 3 : 100 + random_below(60), tiny ? 1 : 66 + random_below(8));
        g_assert_true(tiny || boxes > 10);
    }
}

typedef enum {
    RESIZE,
    PAN,
    CONCEAL,
} Trouble;

/* A box crosses a texture. From frame 10 to 20 there is @trouble. */
static LkImage *troubled_frame(Trouble trouble, int frame)
{
    const bool now = frame >= 10 && frame < 20;
    const int scale = trouble == RESIZE && now ? 3 : 2;
    const int shift = trouble == PAN ? 2 * CLAMP(frame - 10, 0, 10) : 0;
    LkImage *image = test_image_new(TEST_I420, 81 * scale, 65 * scale);
    image->limited_range = false;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            const int u = 2 * x / scale + shift, v = 2 * y / scale;
            int luma = 120 + (u / 7 * 5 + v / 5 * (u / 7 + 3)) % 7 * 12;
            if (trouble == CONCEAL && now && y >= 32 && y < 80)
                luma = 156;
            if (frame > 3 && u - shift >= 2 * frame && u - shift < 2 * frame + 16 && v >= 100)
                luma = 10;
            for (int c = 0; c < 3; c++)
                *lk_channel_at(&image->channel[c], x, y) = c ? 120 + u / 16 : luma;
        }
    return image;
}

static void test_recovers(const LkBackend *backend)
{
    const LkBackend plain = TEST_REFERENCE;
    for (Trouble trouble = RESIZE; trouble <= CONCEAL; trouble++) {
        g_autoptr(LkMotion) reference = lk_motion_new(&plain), motion = lk_motion_new(backend);
        for (int frame = 0; frame < 55; frame++) {
            g_autoptr(LkImage) image = troubled_frame(trouble, frame);
            g_autoptr(GArray) wanted = lk_boxes_new(), boxes = lk_boxes_new();
            const LkMotionSettings settings = LK_MOTION_DEFAULTS;
            const double time = frame / 10.0;
            g_autoptr(LkMask) a = lk_motion_run(reference, &settings, image, time, wanted, NULL);
            g_autoptr(LkMask) b = lk_motion_run(motion, &settings, image, time, boxes, NULL);
            assert_same_result((LkMask *[]){a, b}, (GArray *[]){wanted, boxes});
            if (frame >= (trouble == PAN ? 50 : 4))
                g_assert_cmpuint(boxes->len, ==, 1);
        }
    }
}

/* The GPU's list of blobs is long enough, then not, and then the labeller runs out of room too.
 * Faint noise in some frames makes the guess at the threshold wrong. */
static void test_many_blobs(const LkBackend *backend)
{
    const LkBackend plain = TEST_REFERENCE;
    g_autoptr(LkMotion) reference = lk_motion_new(&plain), motion = lk_motion_new(backend);
    LkMotionSettings settings = LK_MOTION_DEFAULTS;
    settings.cleanup = FALSE;
    settings.min_area = 0;
    unsigned found = 0;
    for (int frame = 0; frame < 24; frame++) {
        g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, 640, 480);
        const int apart = frame < 10 ? 16 : frame < 17 ? 10 : 7, noise = frame % 7 == 5 ? 30 : 2;
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++) {
                uint8_t *pixel = lk_channel_at(image->channel, x, y);
                const bool is_speck = frame > 2 && x % apart < 2 && y % apart < 2;
                *pixel = is_speck ? 230 : 60 + *pixel % noise - noise / 2;
            }
        g_autoptr(GArray) wanted = lk_boxes_new(), boxes = lk_boxes_new();
        g_autoptr(LkMask) a =
            lk_motion_run(reference, &settings, image, frame / 10.0, wanted, NULL);
        g_autoptr(LkMask) b = lk_motion_run(motion, &settings, image, frame / 10.0, boxes, NULL);
        assert_same_result((LkMask *[]){a, b}, (GArray *[]){wanted, boxes});
        found += boxes->len;
    }
    g_assert_cmpuint(found, >, 4 * LK_MAX_BLOBS);
}

static void test_ignored_pixels_are_those_in_the_polygons(void)
{
    g_autoptr(GPtrArray) polygons = lk_shapes_new();
    for (int n = 3; n < 6; n++) {
        LkShape *polygon = lk_shape_new("", n);
        for (int i = 0; i < n; i++)
            polygon->points[i] = (LkPointF){g_test_rand_double(), g_test_rand_double()};
        g_ptr_array_add(polygons, polygon);
    }
    LkBits bits = lk_bits_layout(600, 50);
    bits.words = g_malloc(lk_bits_size(&bits));
    lk_bits_outside(&bits, polygons);
    for (int y = 0; y < bits.height; y++)
        for (int x = 0; x < bits.width; x++) {
            const LkPointF centre = {(x + 0.5) / bits.width, (y + 0.5) / bits.height};
            g_assert_true(lk_bit_at(lk_bits_row(&bits, y), x) !=
                          lk_polygons_contain(polygons, centre));
        }
    g_free(bits.words);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_simd("/motion/steps", test_steps);
    test_add_cuda("/motion/steps", test_steps);
    test_add_simd("/motion/matches-reference", test_matches_reference);
    test_add_cuda("/motion/matches-reference", test_matches_reference);
    test_add_backends("/motion/recovers", test_recovers);
    test_add_cuda("/motion/many-blobs", test_many_blobs);
    g_test_add_func("/motion/ignored-pixels-are-those-in-the-polygons",
                    test_ignored_pixels_are_those_in_the_polygons);
    return g_test_run();
}
