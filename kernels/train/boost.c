/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/boost.h"

#define MAX_NODES ((1 << LK_BOOST_MAX_DEPTH) - 1)
#define TRIM                                                                                       \
    0.99 /* of each class's weight; weight trimming leaves the lightest samples out of a search */
#define FRESH_WEIGHT (1 << 26) /* of a class, leaving it room to grow and to shrink */
#define LEAST_GAIN 1e-5f       /* of a split, as a share of the cost without it */

typedef struct {
    LkNode nodes[MAX_NODES];
    float leaves[MAX_NODES + 1];
    int n_nodes, n_leaves;
} Tree;

/* The arrays have an entry for each sample. */
typedef struct {
    const LkBoostParams *params;
    const LkPool *pool;
    const LkSamples *samples;
    LkSplitter *splitter;
    LkCascade *cascade;
    int bounds[3];  /* of the classes */
    double unit[2]; /* a sample's mass is its weight times its class's unit */
    LkCriterion criterion;
    double *weights, *scores, *sorted;
    uint32_t *trimmed, *in_node, *bins;
    uint8_t *place; /* the leaf that the sample is in */
    uint8_t *sides;
} Booster;

/* Returns the sum of the class's weights, which are rescaled only when they have to be. */
static double fit_weights(Booster *b, int c)
{
    double total = 0;
    for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
        total += b->weights[i];
    if (total > FRESH_WEIGHT / 2.0 && total < LK_MAX_CLASS_WEIGHT)
        return total;
    const double scale = FRESH_WEIGHT / total;
    for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
        b->weights[i] *= scale;
    b->unit[c] /= scale;
    return FRESH_WEIGHT;
}

/* Makes the masses add up to 1, and the whole numbers that searches use. */
static void normalise(Booster *b)
{
    double mass = 0;
    for (int c = 0; c < 2; c++) {
        const double total = fit_weights(b, c);
        mass += total * b->unit[c];
    }
    for (int c = 0; c < 2; c++) {
        const int first = b->bounds[c], n = b->bounds[c + 1] - first;
        uint32_t *trimmed = b->trimmed + first, *heavier = b->in_node;
        b->criterion.unit[c] = (float)(b->unit[c] /= mass);
        for (int i = 0; i < n; i++)
            trimmed[i] = (int32_t)b->weights[first + i];
        const uint32_t limit = (uint32_t)(TRIM * lk_weights_order(trimmed, n, heavier));
        for (int i = 0; i < n; i++)
            trimmed[i] *= heavier[i] <= limit;
    }
}

/* Where to cut the chosen feature. Every rank works this out for itself. */
static void fit_node(Booster *b, const LkTaps *taps, const int32_t all[2], LkNode *node)
{
    LkWeightHistogram histogram = {0}, ranked;
    lk_samples_bins(b->samples, taps, 1, b->bins);
    for (int c = 0; c < 2; c++)
        for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
            histogram.weight[c][b->bins[i]] += b->in_node[i];
    if (b->pool->kind != LK_POOL_LBP) {
        const int cut = lk_weight_histogram_cut(&histogram, all, b->criterion);
        node->threshold = taps->low + (float)(cut + 1) / taps->scale;
        return;
    }
    lk_weight_histogram_rank(&ranked, &histogram, b->criterion);
    const int cut = lk_weight_histogram_cut(&ranked, all, b->criterion);
    for (int code = 0; code < LK_BINS; code++)
        if (lk_code_rank(b->criterion, (int32_t)histogram.weight[0][code],
                         (int32_t)histogram.weight[1][code]) <= cut)
            node->subset[code / 32] |= 1u << code % 32;
}

/* Makes a node of @leaf if that gains anything. Its left child keeps the leaf's number. */
static bool split_leaf(Booster *b, Tree *tree, int leaf, int *child, GError **error)
{
    const int count = b->samples->count;
    int32_t all[2] = {0, 0};
    for (int i = 0; i < count; i++)
        b->in_node[i] = b->place[i] == leaf ? b->trimmed[i] : 0;
    for (int c = 0; c < 2; c++)
        for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
            all[c] += (int32_t)b->in_node[i];
    if (!all[0] || !all[1])
        return true;

    LkChoice best;
    if (!lk_splitter_search(b->splitter, b->in_node, b->criterion, &best, error))
        return false;
    best = b->params->agree ? b->params->agree(best) : best;
    if (lk_choice_cost(best) >= lk_leaf_cost(b->criterion, all[0], all[1]) * (1 - LEAST_GAIN))
        return true;

    const int right = tree->n_leaves++;
    const LkFeature feature = lk_pool_feature(b->pool, lk_choice_feature(best));
    LkNode *node = &tree->nodes[ *child = tree->n_nodes++];
    *node = (LkNode){.feature = (int)b->cascade->features->len, .child = {-leaf, -right}};
    g_array_append_val(b->cascade->features, feature);

    LkTaps taps;
    lk_samples_taps(b->samples, b->pool, lk_choice_feature(best), 1, &taps);
    fit_node(b, &taps, all, node);
    lk_samples_route(b->samples, &taps, node, b->sides);
    uint8_t *place = b->place;
    const uint8_t *sides = b->sides;
    for (int i = 0; i < count; i++)
        place[i] = (place[i] == leaf) & sides[i] ? right : place[i];
    return true;
}

/* A level at a time, so that children come after their parents. */
static bool grow(Booster *b, Tree *tree, GError **error)
{
    int root;
    tree->n_nodes = 0;
    tree->n_leaves = 1;
    memset(b->place, 0, b->samples->count);
    if (!split_leaf(b, tree, 0, &root, error))
        return false;
    for (int depth = 1, n = 0; depth < b->params->depth; depth++)
        for (const int end = tree->n_nodes; n < end; n++)
            for (int *child = tree->nodes[n].child; child < tree->nodes[n].child + 2; child++)
                if (!split_leaf(b, tree, -*child, child, error))
                    return false;
    return true;
}

/* Rounded to floats, which hides the last bits in which maths libraries differ. */
static void set_leaves(const Booster *b, Tree *tree)
{
    double mass[MAX_NODES + 1][2] = {{0}}, wrong = 0;
    for (int c = 0; c < 2; c++)
        for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
            mass[b->place[i]][c] += b->weights[i] * b->unit[c];
    for (int leaf = 0; leaf < tree->n_leaves; leaf++)
        wrong += MIN(mass[leaf][0], mass[leaf][1]);

    const double prior = 0.5 / b->samples->count; /* keeps a pure leaf's value finite */
    const double vote = log((1 - wrong + prior) / (wrong + prior)) / 2;
    for (int leaf = 0; leaf < tree->n_leaves; leaf++) {
        const double positive = mass[leaf][0] + prior, negative = mass[leaf][1] + prior;
        if (b->params->kind == LK_BOOST_GENTLE)
            tree->leaves[leaf] = (float)((positive - negative) / (positive + negative));
        else if (b->params->kind == LK_BOOST_REAL)
            tree->leaves[leaf] = (float)(log(positive / negative) / 2);
        else
            tree->leaves[leaf] = (float)(positive > negative ? vote : -vote);
    }
}

/* The factor of the leaf that holds most of a class goes into the class's unit. Those samples keep
 * their weights, and the next search need not count them again. */
static void apply_tree(Booster *b, const Tree *tree, int c)
{
    int counts[MAX_NODES + 1] = {0}, fullest = 0;
    double factors[MAX_NODES + 1] = {0};
    for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
        counts[b->place[i]] += b->trimmed[i] != 0;
    for (int leaf = 0; leaf < tree->n_leaves; leaf++) {
        factors[leaf] = (float)exp((double)tree->leaves[leaf] * (c ? 1 : -1));
        fullest = counts[leaf] > counts[fullest] ? leaf : fullest;
    }
    const double common = factors[fullest];
    b->unit[c] *= common;
    for (int leaf = 0; leaf < tree->n_leaves; leaf++)
        factors[leaf] /= common;
    for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++) {
        b->scores[i] += tree->leaves[b->place[i]];
        b->weights[i] *= factors[b->place[i]];
    }
}

/* The value that would be at @k if they were sorted: quickselect. */
static double select_value(double *values, int n, int k)
{
    for (int low = 0, high = n - 1; low < high;) {
        const double pivot = values[k];
        int i = low, j = high;
        while (i <= j) {
            while (values[i] < pivot)
                i++;
            while (values[j] > pivot)
                j--;
            if (i <= j) {
                const double swapped = values[i];
                values[i++] = values[j];
                values[j--] = swapped;
            }
        }
        low = j < k ? i : low;
        high = k < i ? j : high;
    }
    return values[k];
}

/* Returns the highest threshold that keeps the hit rate. */
static float judge(Booster *b, LkBoostReport *report)
{
    const int n = b->samples->n_positives;
    const int may_miss = MIN((int)((1 - b->params->min_hit_rate) * n + 1e-9), n - 1);
    memcpy(b->sorted, b->scores, n * sizeof(double));
    const double score = select_value(b->sorted, n, may_miss);
    const float threshold =
        (float)score > score ? nextafterf((float)score, -INFINITY) : (float)score;

    int passed[2] = {0, 0};
    for (int c = 0; c < 2; c++)
        for (int i = b->bounds[c]; i < b->bounds[c + 1]; i++)
            passed[c] += lk_score_passes(b->scores[i], threshold);
    report->hit_rate = (double)passed[0] / n;
    report->false_alarm = (double)passed[1] / (b->samples->count - n);
    return threshold;
}

static bool boost(Booster *b, LkBoostReport *report, GError **error)
{
    const LkBoostParams *params = b->params;
    b->criterion.kind = params->kind;
    for (int c = 0; c < 2; c++)
        b->unit[c] = 1.0 / (b->bounds[c + 1] - b->bounds[c]);
    for (int i = 0; i < b->samples->count; i++)
        b->weights[i] = 1;

    float threshold = 0;
    *report = (LkBoostReport){.hit_rate = 1, .false_alarm = 1};
    while (report->n_trees < params->max_trees && report->false_alarm > params->max_false_alarm) {
        Tree tree;
        normalise(b);
        if (!grow(b, &tree, error))
            return false;
        if (!tree.n_nodes)
            break;
        set_leaves(b, &tree);
        for (int c = 0; c < 2; c++)
            apply_tree(b, &tree, c);
        lk_cascade_add_tree(b->cascade, tree.nodes, tree.n_nodes, tree.leaves);
        report->n_trees++;
        threshold = judge(b, report);
        if (params->progress)
            params->progress(params->data, report);
    }
    if (report->n_trees)
        lk_cascade_end_stage(b->cascade, threshold);
    return true;
}

bool lk_boost_stage(const LkBoostParams *params, const LkPool *pool, const LkSamples *samples,
                    LkSplitter *splitter, LkCascade *cascade, LkBoostReport *report, GError **error)
{
    const size_t n = lk_samples_stride(samples);
    g_auto(LkBuffer) memory = {0};
    if (!lk_buffer_reserve(&memory, n * (3 * sizeof(double) + 3 * sizeof(uint32_t) + 2), error))
        return false;
    Booster b = {params,
                 pool,
                 samples,
                 splitter,
                 cascade,
                 {0, samples->n_positives, samples->count},
                 .weights = memory.data};
    b.scores = b.weights + n;
    b.sorted = b.scores + n;
    b.trimmed = (uint32_t *)(b.sorted + n);
    b.in_node = b.trimmed + n;
    b.bins = b.in_node + n;
    b.place = (uint8_t *)(b.bins + n);
    b.sides = b.place + n;
    return boost(&b, report, error);
}
