/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The cascade trainer's arithmetic: features, the split search and boosting. */
#include <string.h>

#include "cascade/scanner.h"
#include "core/error.h"
#include "formats/cascade_file.h"
#include "support/fixtures.h"
#include "train/boost.h"

#define WIDTH 11
#define HEIGHT 9
#define AREA (WIDTH * HEIGHT)
#define POSITIVES 150
#define COUNT 331

typedef struct {
    LkPool *pool;
    uint8_t pixels[COUNT * AREA];
    LkSamples samples;
} Set;

/* Noise, under which the positives have a faint bright spot. The last sample is flat. */
static void set_init(Set *set, const LkBackend *backend, LkPoolKind kind)
{
    set->pool = lk_pool_new(kind, WIDTH, HEIGHT, NULL);
    for (int i = 0; i < COUNT * AREA; i++) {
        const LkRect spot = {3, 2, 4, 4}, at = {i % WIDTH, i % AREA / WIDTH, 1, 1};
        const bool lit = i < POSITIVES * AREA && lk_rect_contains(spot, at);
        set->pixels[i] = i / AREA == COUNT - 1 ? 7 : g_test_rand_int_range(0, 226) + 30 * lit;
    }
    set->samples = lk_samples_make(backend, set->pool);
    g_assert_true(lk_samples_load(&set->samples, set->pixels, COUNT, POSITIVES, NULL));
}

static void set_clear(Set *set)
{
    lk_samples_clear(&set->samples);
    lk_pool_free(set->pool);
}

static void test_pool(void)
{
    /* As opencv_traincascade counts them. */
    const int counts[] = {
        [LK_POOL_HAAR] = 162336, [LK_POOL_HAAR_ALL] = 261600, [LK_POOL_LBP] = 8464};
    for (LkPoolKind kind = LK_POOL_HAAR; kind <= LK_POOL_LBP; kind++) {
        g_autoptr(LkPool) pool = lk_pool_new(kind, 24, 24, NULL);
        g_autoptr(LkCascade) all =
            lk_cascade_new(kind == LK_POOL_LBP ? LK_CASCADE_LBP : LK_CASCADE_HAAR, 24, 24);
        g_assert_cmpint(pool->n_features, ==, counts[kind]);
        for (int i = 0; i < pool->n_features; i++) {
            const LkFeature feature = lk_pool_feature(pool, i);
            g_array_append_val(all->features, feature);
        }
        g_assert_true(lk_cascade_check(all, NULL));
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(lk_pool_new(LK_POOL_HAAR_ALL, 256, 256, &error));
    g_assert_error(error, LK_ERROR, LK_ERROR_LIMIT);
}

/* Both integrals of a sample, straight from their definitions. */
static void integrate_slowly(const uint8_t *pixels, uint32_t sums[2][HEIGHT + 1][WIDTH + 1])
{
    memset(sums, 0, 2 * sizeof(sums[0]));
    for (int row = 0; row <= HEIGHT; row++) {
        for (int column = 0; column <= WIDTH; column++) {
            for (int i = 0; i < row * WIDTH; i++) {
                sums[0][row][column] += i % WIDTH < column ? pixels[i] : 0;
                sums[1][row][column] +=
                    ABS(i % WIDTH - column + 1) < row - i / WIDTH ? pixels[i] : 0;
            }
        }
    }
}

static void test_values_are_the_detectors(void)
{
    const LkBackend backend = TEST_REFERENCE;
    Set set;
    set_init(&set, &backend, LK_POOL_HAAR_ALL);
    const int sample = g_test_rand_int_range(0, LK_BLOCK),
              norms = lk_block_norms(set.samples.shape);
    const uint32_t *lane = (const uint32_t *)set.samples.blocks.data + sample;
    uint32_t sums[2][HEIGHT + 1][WIDTH + 1];
    integrate_slowly(set.pixels + sample * AREA, sums);
    for (int i = 0; i < set.pool->n_features; i++) {
        const LkFeature feature = lk_pool_feature(set.pool, i);
        LkTaps taps = {0};
        lk_taps_init(&taps, set.samples.shape, &feature);
        g_assert_cmpfloat(
            lk_taps_value(&taps, lane, norms), ==,
            lk_haar_value(&feature, (const uint32_t *)sums[feature.tilted], WIDTH + 1) *
                ((const float *)lane)[norms]);
    }
    set_clear(&set);
}

static uint32_t *all_bins(const LkSamples *samples, const LkPool *pool)
{
    LkTaps *taps = g_new(LkTaps, pool->n_features);
    uint32_t *bins = g_malloc(lk_round_up(pool->n_features, LK_PACK) * lk_samples_stride(samples));
    lk_samples_taps(samples, pool, 0, pool->n_features, taps);
    lk_samples_bins(samples, taps, pool->n_features, bins);
    g_free(taps);
    return bins;
}

static void test_bins(const LkBackend *backend)
{
    const LkBackend reference = TEST_REFERENCE;
    for (LkPoolKind kind = LK_POOL_HAAR; kind <= LK_POOL_LBP; kind++) {
        Set set;
        set_init(&set, backend, kind);
        g_auto(LkSamples) expected = lk_samples_make(&reference, set.pool);
        g_assert_true(lk_samples_load(&expected, set.pixels, COUNT, POSITIVES, NULL));
        g_assert_cmpmem(set.samples.blocks.data, set.samples.blocks.size, expected.blocks.data,
                        expected.blocks.size);
        uint32_t *ours = all_bins(&set.samples, set.pool), *theirs = all_bins(&expected, set.pool);
        const size_t size =
            lk_round_up(set.pool->n_features, LK_PACK) * lk_samples_stride(&expected);
        g_assert_cmpmem(ours, size, theirs, size);
        g_free(ours);
        g_free(theirs);
        set_clear(&set);
    }
}

/* Every feature on every sample. */
static LkChoice search_slowly(const Set *set, const uint32_t *bins, const uint32_t *weights,
                              LkCriterion criterion)
{
    LkCostOps ops;
    lk_cost_ops_init(&ops, LK_ISA_C);
    LkChoice best = LK_NO_CHOICE;
    for (int f = 0; f < set->pool->n_features; f++) {
        LkWeightHistogram histogram = {0}, ranked;
        int32_t all[2] = {0, 0};
        for (int i = 0; i < COUNT; i++) {
            const uint32_t word = bins[f / LK_PACK * lk_samples_stride(&set->samples) + i];
            histogram.weight[i >= POSITIVES][word >> 8 * (f % LK_PACK) & 255] += weights[i];
            all[i >= POSITIVES] += (int32_t)weights[i];
        }
        const bool lbp = set->pool->kind == LK_POOL_LBP;
        if (lbp)
            lk_weight_histogram_rank(&ranked, &histogram, criterion);
        const LkChoice choice = lk_choice(ops.least(lbp ? &ranked : &histogram, all, criterion), f);
        best = MIN(best, choice);
    }
    return best;
}

/* Searches again and again as some of the weights change, with all the bins in memory, and in three
 * shares that have room for half of theirs. */
static void check_searches(const Set *set, const uint32_t *bins)
{
    const size_t half = set->pool->n_features *
                        (COUNT + sizeof(LkWeightHistogram) * !set->samples.backend->cuda) / 6;
    LkSplitter *splitters[4];
    for (int i = 0; i < 4; i++) {
        splitters[i] = lk_splitter_new(set->samples.backend, set->pool, i % 3, i < 3 ? 3 : 1,
                                       i < 3 ? half : SIZE_MAX);
        g_assert_true(lk_splitter_load(splitters[i], &set->samples, NULL));
        g_assert_cmpint(lk_splitter_kept(splitters[i]) < 1, ==, i < 3);
    }
    uint32_t weights[COUNT + LK_BLOCK] = {0};
    for (int round = 0; round < 4; round++) {
        const LkCriterion criterion = {round % 3,
                                       {(float)g_test_rand_double_range(1e-9, 3e-9), 2e-9f}};
        for (int i = 0; i < COUNT; i += 1 + round)
            weights[i] = g_test_rand_int_range(0, LK_MAX_CLASS_WEIGHT / COUNT) >>
                         g_test_rand_int_range(0, 25);
        LkChoice choices[4];
        for (int i = 0; i < 4; i++)
            g_assert_true(lk_splitter_search(splitters[i], weights, criterion, &choices[i], NULL));
        g_assert_cmphex(choices[3], ==, search_slowly(set, bins, weights, criterion));
        g_assert_cmphex(choices[3], ==, MIN(MIN(choices[0], choices[1]), choices[2]));
    }
    for (int i = 0; i < 4; i++)
        lk_splitter_free(splitters[i]);
}

static void test_search(const LkBackend *backend)
{
    for (LkPoolKind kind = LK_POOL_HAAR; kind <= LK_POOL_LBP; kind++) {
        Set set;
        set_init(&set, backend, kind);
        uint32_t *bins = all_bins(&set.samples, set.pool);
        check_searches(&set, bins);
        g_free(bins);
        set_clear(&set);
    }
}

static bool scanner_accepts(LkCascadeScanner *scanner, uint8_t *pixels)
{
    const LkImage image = lk_image_gray(pixels, WIDTH, HEIGHT, WIDTH);
    g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(LkCascadeHit));
    g_assert_true(
        lk_cascade_scan(scanner, &image, &LK_SEARCH_DEFAULT, LK_INTERPOLATION_LINEAR, hits, NULL));
    return hits->len;
}

/* The detector, given the model as a file, must see the rates that boosting reported. */
static void check_stage(Set *set, const LkCascade *cascade, const LkBoostReport *report)
{
    g_autoptr(GString) xml = lk_cascade_to_xml(cascade);
    g_autoptr(LkCascade) read = lk_cascade_parse(xml->str, xml->len, NULL);
    g_autoptr(GString) again = lk_cascade_to_xml(read);
    g_assert_cmpstr(xml->str, ==, again->str);

    g_autoptr(LkCascadeScanner) scanner = lk_cascade_scanner_new(set->samples.backend, read, NULL);
    bool passed[COUNT];
    int accepted[2] = {0, 0};
    lk_samples_test(&set->samples, cascade, passed);
    for (int i = 0; i < COUNT; i++) {
        g_assert_cmpint(scanner_accepts(scanner, set->pixels + i * AREA), ==, passed[i]);
        accepted[i >= POSITIVES] += passed[i];
    }
    g_assert_cmpfloat_with_epsilon(accepted[0], report->hit_rate * POSITIVES, 0.01);
    g_assert_cmpfloat_with_epsilon(accepted[1], report->false_alarm * (COUNT - POSITIVES), 1.01);
}

static void test_boost(const LkBackend *backend)
{
    for (int i = 0; i < 9; i++) {
        const LkBoostParams params = {.kind = i % 3,
                                      .depth = 1 + (i + i / 3) % 3,
                                      .max_trees = 200,
                                      .min_hit_rate = 0.98,
                                      .max_false_alarm = 0.2};
        Set set;
        set_init(&set, backend, i / 3);
        g_autoptr(LkSplitter) splitter = lk_splitter_new(backend, set.pool, 0, 1, SIZE_MAX);
        g_autoptr(LkCascade) cascade = lk_cascade_new(
            set.pool->kind == LK_POOL_LBP ? LK_CASCADE_LBP : LK_CASCADE_HAAR, WIDTH, HEIGHT);
        LkBoostReport report;
        g_assert_true(lk_splitter_load(splitter, &set.samples, NULL));
        g_assert_true(
            lk_boost_stage(&params, set.pool, &set.samples, splitter, cascade, &report, NULL));
        g_assert_cmpfloat(report.hit_rate, >=, params.min_hit_rate);
        g_assert_cmpfloat(report.false_alarm, <=, params.max_false_alarm);
        g_assert_cmpint(cascade->nodes->len > cascade->trees->len, ==, params.depth > 1);
        check_stage(&set, cascade, &report);
        set_clear(&set);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/train/pool", test_pool);
    g_test_add_func("/train/values", test_values_are_the_detectors);
    test_add_simd("/train/bins", test_bins);
    test_add_backends("/train/search", test_search);
    test_add_backends("/train/boost", test_boost);
    return g_test_run();
}
