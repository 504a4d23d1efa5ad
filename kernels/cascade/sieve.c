/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/sieve.h"

#include <string.h>

#include "cascade/feature.h"

/* Of lk_haar_norm_rect(). A standard deviation is at most 127.5, so n stays below 2^16. */
#define MAX_AREA 513
#define MIN_AREA 100
/* Shorter cascades, as in training, pass so many windows that checking them costs too much. */
#define MIN_STAGES 6
#define MAX_STAGE_STUMPS 1024

/* The slope of a threshold of 1. */
#define SLOPE_UNIT 131072.0
/* Its slope fits 16 bits. */
#define MAX_THRESHOLD 0.21f
/* Of a large stump: a multiple of 4. */
#define CENTRE 20000

static const LkNode *stump_of(const LkCascade *cascade, int tree)
{
    return &g_array_index(cascade->nodes, LkNode,
                          g_array_index(cascade->trees, LkTree, tree).first_node);
}

static const LkFeature *feature_of(const LkCascade *cascade, const LkNode *node)
{
    return &g_array_index(cascade->features, LkFeature, node->feature);
}

static int norm_area(const LkCascade *cascade)
{
    return (int)lk_rect_area(lk_haar_norm_rect(cascade->width, cascade->height));
}

/* The greatest half of n at which |v| is at most @limit; G_MAXINT16 if it always is.
 *
 * The weights add up to 0, so v is at most 255 times the positive ones. It is also the weighted sum
 * of the pixels less their mean, which the Cauchy-Schwarz inequality bounds inside the normalising
 * rectangle. A pixel outside that is at most 255 from the mean. */
static int max_half_of(const LkCascade *cascade, const LkNode *node, int limit)
{
    const LkFeature *feature = feature_of(cascade, node);
    const LkRect inside = lk_haar_norm_rect(cascade->width, cascade->height);
    const LkRect *rects = feature->rect;
    const LkRect bounds =
        lk_rect_union(lk_rect_union(rects[0], rects[1]), feature->weight[2] ? rects[2] : rects[0]);
    double positive = 0, squares = 0, border = 0;
    if (!(fabsf(node->threshold) < 4 * MAX_THRESHOLD))
        return 0;
    if (fabsf(feature->weight[0]) * lk_rect_area(rects[0]) +
            fabsf(feature->weight[1]) * lk_rect_area(rects[1]) +
            fabsf(feature->weight[2]) * lk_rect_area(rects[2]) <=
        2.0 * limit / 255)
        return G_MAXINT16;
    for (int i = 0; i < lk_rect_area(bounds); i++) {
        const LkRect pixel = {bounds.x + i % bounds.width, bounds.y + i / bounds.width, 1, 1};
        double weight = 0;
        for (int r = 0; r < 3; r++)
            weight += lk_rect_contains(rects[r], pixel) ? feature->weight[r] : 0;
        positive += MAX(weight, 0);
        squares += lk_rect_contains(inside, pixel) ? weight * weight : 0;
        border += lk_rect_contains(inside, pixel) ? 0 : fabs(weight);
    }
    if (255 * positive <= limit)
        return G_MAXINT16;
    const double n = (limit - 255 * border) * sqrt(norm_area(cascade) / MAX(squares, 1));
    return (int)CLAMP(n / 2 - 1, 0, G_MAXINT16 - 1);
}

static bool is_large(const LkCascade *cascade, const LkNode *node)
{
    return !(fabsf(node->threshold) < MAX_THRESHOLD) ||
           max_half_of(cascade, node, G_MAXINT16) < G_MAXINT16;
}

static bool is_balanced(const LkFeature *feature)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += feature->weight[i] * (double)lk_rect_area(feature->rect[i]);
    return sum == 0 && !feature->tilted && lk_haar_is_exact(feature);
}

bool lk_sieve_suits(const LkCascade *cascade)
{
    if (cascade->kind != LK_CASCADE_HAAR || cascade->stages->len < MIN_STAGES ||
        cascade->nodes->len != cascade->trees->len || norm_area(cascade) > MAX_AREA ||
        norm_area(cascade) < MIN_AREA || MAX(cascade->width, cascade->height) > LK_SIEVE_MAX_SIDE)
        return false;
    for (unsigned i = 0; i < cascade->features->len; i++)
        if (!is_balanced(&g_array_index(cascade->features, LkFeature, i)))
            return false;
    for (unsigned i = 0; i < cascade->stages->len; i++)
        if (g_array_index(cascade->stages, LkStage, i).n_trees > MAX_STAGE_STUMPS)
            return false;
    for (int i = 0; i < g_array_index(cascade->stages, LkStage, 0).n_trees; i++)
        if (is_large(cascade, stump_of(cascade, i)))
            return false;
    return true;
}

static LkPair16 pair_of(double value)
{
    return (uint16_t)(int)CLAMP(value, G_MININT16, G_MAXINT16) * 0x10001u;
}

static void set_slopes(LkSieveStump *stump, LkSieveForm form, int area)
{
    /* Half of n is within 0.7 of the truth, and the exact test rounds in single precision. */
    const double error = 0.7 / (LK_HAAR_FLAT_DEVIATION * area / 2.0) + 1e-6;
    const bool quartered = LK_SIEVE_IS_LARGE(form);
    const double slope = CLAMP(stump->threshold, -1, 1) * SLOPE_UNIT / (quartered ? 4 : 1);
    /* Rounding v / 4 down loses less than 1, which this much slope makes up for at any n. */
    const double lost = quartered ? 65536 / (LK_HAAR_FLAT_DEVIATION * area / 2.0 - 1) : 0;
    const bool lower_is_better = stump->exact_gain > 0;
    stump->slope[lower_is_better] = pair_of(ceil(slope + fabs(slope) * error));
    stump->slope[!lower_is_better] = pair_of(ceil(slope - fabs(slope) * error - lost) - 1);
}

/* Whether @feature is two opposite quarters of a rectangle, less the other two. */
static bool fit_chequer(LkSieveStump *stump, const LkFeature *feature, LkProgramLayout layout)
{
    static const LkPoint grid[9] = {{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 0},
                                    {0, 1}, {2, 1}, {1, 2}, {1, 1}};
    const LkRect whole = feature->rect[0];
    const int w = whole.width / 2, h = whole.height / 2, left = feature->rect[1].x == whole.x;
    const LkRect expected[3] = {{whole.x, whole.y, 2 * w, 2 * h},
                                {whole.x + !left * w, whole.y, w, h},
                                {whole.x + left * w, whole.y + h, w, h}};
    for (int i = 0; i < 3; i++)
        if (lk_rect_compare(&feature->rect[i], &expected[i]) || feature->weight[i] != (i ? 2 : -1))
            return false;
    for (int i = 0; i < 9; i++)
        stump->offset[i] = (uint16_t)lk_program_offset(
            layout, (LkPoint){whole.x + grid[i].x * w, whole.y + grid[i].y * h}, false);
    stump->weight[0] = pair_of(left ? 1 : -1);
    return true;
}

static LkSieveForm set_corners(LkSieveStump *stump, const LkCascade *cascade, const LkNode *node,
                               LkProgramLayout layout)
{
    const LkFeature *feature = feature_of(cascade, node);
    const bool large = is_large(cascade, node);
    LkStumpCode code = {0};
    if (large) {
        stump->centre = pair_of(stump->exact_gain > 0 ? CENTRE : -CENTRE);
        stump->max_half = pair_of(max_half_of(cascade, node, G_MAXINT16 + CENTRE));
    }
    const int corners = lk_fit_stump(layout, feature, &code);
    if (corners) {
        memcpy(stump->offset, code.offset, sizeof(code.offset));
        stump->weight[0] = (uint16_t)code.factor * 0x10001u;
        if (large)
            return LK_SIEVE_LARGE_8_CORNERS;
        return corners == 6 ? LK_SIEVE_6_CORNERS : LK_SIEVE_8_CORNERS;
    }
    if (!large && fit_chequer(stump, feature, layout))
        return LK_SIEVE_CHEQUER;
    for (int i = 0; i < 12; i++) {
        const LkPoint point = lk_haar_corner(feature->rect[i / 4], false, i % 4);
        stump->offset[i] = (uint16_t)lk_program_offset(layout, point, false);
        stump->weight[i / 4] = (uint16_t)(int)feature->weight[i / 4] * 0x10001u;
    }
    return large ? LK_SIEVE_LARGE_RECTANGLES : LK_SIEVE_RECTANGLES;
}

static void add_stage(LkSieve *sieve, const LkCascade *cascade, const LkQuantizedLeaves *leaves,
                      LkProgramLayout layout, unsigned index)
{
    const LkStage *stage = &g_array_index(cascade->stages, LkStage, index);
    LkSieveStage code = {.exact_bias = -leaves->thresholds[index]};
    double range = 0;
    for (int form = 0; form <= LK_SIEVE_FORMS; form++)
        code.first[form] = (int)sieve->stumps->len;
    for (int tree = stage->first_tree; tree < stage->first_tree + stage->n_trees; tree++) {
        const LkNode *node = stump_of(cascade, tree);
        const int32_t *votes =
            leaves->votes + g_array_index(cascade->trees, LkTree, tree).first_leaf;
        LkSieveStump stump = {.threshold = node->threshold,
                              .exact_gain = votes[-node->child[1]] - votes[-node->child[0]]};
        code.exact_bias += votes[-node->child[0]];
        range += fabs((double)stump.exact_gain);
        int form = set_corners(&stump, cascade, node, layout);
        set_slopes(&stump, form, norm_area(cascade));
        g_array_insert_val(sieve->stumps, code.first[form + 1], stump);
        while (form < LK_SIEVE_FORMS)
            code.first[++form]++;
    }

    const double unit =
        (range + fabs((double)code.exact_bias) + 1) / (G_MAXINT16 - stage->n_trees - 1);
    code.bias[LK_UPPER_BOUND] = (int16_t)(floor(code.exact_bias / unit) + 1);
    code.bias[LK_LOWER_BOUND] = (int16_t)(ceil(code.exact_bias / unit) - 1);
    for (int i = code.first[0]; i < code.first[LK_SIEVE_FORMS]; i++) {
        LkSieveStump *stump = &g_array_index(sieve->stumps, LkSieveStump, i);
        stump->gain[LK_UPPER_BOUND] = pair_of(floor(stump->exact_gain / unit) + 1);
        stump->gain[LK_LOWER_BOUND] = pair_of(ceil(stump->exact_gain / unit) - 1);
    }
    g_array_append_val(sieve->stages, code);
}

void lk_sieve_init(LkSieve *sieve, const LkCascade *cascade, const LkQuantizedLeaves *leaves,
                   LkProgramLayout layout)
{
    const int area = norm_area(cascade);
    *sieve = (LkSieve){
        .stages = g_array_new(FALSE, FALSE, sizeof(LkSieveStage)),
        .stumps = g_array_new(FALSE, FALSE, sizeof(LkSieveStump)),
        .min_variance = (uint32_t)(0.99999 * pow(LK_HAAR_FLAT_DEVIATION * area, 2)),
    };
    while (lk_haar_norm_of_variance(sieve->min_variance, area) == 0)
        sieve->min_variance++;
    for (unsigned i = 0; i < cascade->stages->len; i++)
        add_stage(sieve, cascade, leaves, layout, i);
}

void lk_sieve_clear(LkSieve *sieve)
{
    g_clear_pointer(&sieve->stages, g_array_unref);
    g_clear_pointer(&sieve->stumps, g_array_unref);
}
