/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/program.h"

#include <string.h>

#define MAX_CORNERS 12
#define MAX_ROUNDED_STUMPS 12

typedef struct {
    LkProgram *program;
    const LkCascade *cascade;
    const LkQuantizedLeaves *leaves;
} Compiler;

/* A feature as a sum of distinct entries of the integral, each times a whole number. */
typedef struct {
    int offset[MAX_CORNERS], factor[MAX_CORNERS];
    int count;
} Terms;

bool lk_cascade_has_tilted(const LkCascade *cascade)
{
    for (unsigned i = 0; cascade->kind == LK_CASCADE_HAAR && i < cascade->features->len; i++)
        if (g_array_index(cascade->features, LkFeature, i).tilted)
            return true;
    return false;
}

int lk_program_offset(LkProgramLayout layout, LkPoint point, bool tilted)
{
    return (lk_integral_offset(layout.integral, point.x, point.y) + tilted * layout.tilted_offset) *
           layout.spacing;
}

static void haar_offsets(LkProgramLayout layout, const LkFeature *feature, int32_t *offsets)
{
    for (int i = 0; i < MAX_CORNERS; i++)
        offsets[i] = lk_program_offset(
            layout, lk_haar_corner(feature->rect[i / 4], feature->tilted, i % 4), feature->tilted);
}

bool lk_haar_is_exact(const LkFeature *feature)
{
    double greatest = 0;
    for (int i = 0; i < 3; i++) {
        if (feature->weight[i] != rintf(feature->weight[i]))
            return false;
        const double pixels = (double)lk_rect_area(feature->rect[i]) * (feature->tilted ? 2 : 1);
        greatest += fabsf(feature->weight[i]) * MAX(pixels, 1) * 255;
    }
    return greatest < 1 << 24;
}

static Terms merge_corners(const LkFeature *feature, const int32_t *offsets)
{
    Terms terms = {.count = 0};
    for (int i = 0; i < MAX_CORNERS; i++) {
        int at = 0;
        while (at < terms.count && terms.offset[at] != offsets[i])
            at++;
        terms.count = MAX(terms.count, at + 1);
        terms.offset[at] = offsets[i];
        terms.factor[at] += (int)feature->weight[i / 4] * (i % 4 == 0 || i % 4 == 3 ? 1 : -1);
    }
    return terms;
}

/* Moves a term that has this factor to @offset. */
static bool take_term(Terms *terms, int factor, uint16_t *offset)
{
    for (int i = 0; i < terms->count; i++)
        if (factor && terms->factor[i] == factor && terms->offset[i] <= UINT16_MAX) {
            *offset = terms->offset[i];
            terms->factor[i] = 0;
            return true;
        }
    return false;
}

static int greatest_factor(const Terms *terms)
{
    int greatest = 0;
    for (int i = 0; i < terms->count; i++)
        greatest = MAX(greatest, ABS(terms->factor[i]));
    return greatest;
}

int lk_fit_stump(LkProgramLayout layout, const LkFeature *feature, LkStumpCode *stump)
{
    static const int signs[4] = {1, -1, -1, 1};
    int32_t offsets[MAX_CORNERS];
    if (!lk_haar_is_exact(feature))
        return 0;
    haar_offsets(layout, feature, offsets);
    Terms terms = merge_corners(feature, offsets);
    stump->factor = greatest_factor(&terms);

    int n = 0;
    while (n < 8 &&
           take_term(&terms, signs[n % 4] * (n < 4 ? 1 : stump->factor), &stump->offset[n]))
        n++;
    return (n == 6 || n == 8) && !greatest_factor(&terms) ? n : 0;
}

static const LkNode *node_of(const Compiler *compiler, const LkTree *tree, int index)
{
    return &g_array_index(compiler->cascade->nodes, LkNode, tree->first_node + index);
}

static const LkFeature *feature_of(const Compiler *compiler, const LkNode *node)
{
    return &g_array_index(compiler->cascade->features, LkFeature, node->feature);
}

static int32_t votes_of(const Compiler *compiler, const LkTree *tree, int child)
{
    return child > 0 ? 0 : compiler->leaves->votes[tree->first_leaf - child];
}

/* @others is the index that the tree's node 1 will have. */
static void add_node(const Compiler *compiler, const LkTree *tree, int index, int others)
{
    const LkProgramLayout layout = compiler->program->layout;
    const LkNode *node = node_of(compiler, tree, index);
    const LkFeature *feature = feature_of(compiler, node);
    LkNodeCode code = {0};
    for (int side = 0; side < 2; side++) {
        code.votes[side] = votes_of(compiler, tree, node->child[side]);
        code.next[side] = node->child[side] > 0 ? others + node->child[side] - 1 : 0;
    }
    if (compiler->cascade->kind == LK_CASCADE_HAAR) {
        haar_offsets(layout, feature, code.offset);
        memcpy(code.haar.weight, feature->weight, sizeof(code.haar.weight));
        code.haar.threshold = node->threshold;
    } else {
        const LkRect cell = feature->rect[0];
        for (int i = 0; i < 16; i++)
            code.offset[i] = lk_program_offset(
                layout, (LkPoint){cell.x + i % 4 * cell.width, cell.y + i / 4 * cell.height},
                false);
        memcpy(code.subset, node->subset, sizeof(code.subset));
    }
    g_array_append_val(compiler->program->nodes, code);
}

/* The roots come first, side by side, so that threads can share them out. */
static void add_trees(const Compiler *compiler, const GPtrArray *trees, LkStageCode *stage)
{
    int others = (int)(compiler->program->nodes->len + trees->len);
    for (unsigned i = 0; i < trees->len; i++) {
        const LkTree *tree = trees->pdata[i];
        add_node(compiler, tree, 0, others);
        others += tree->n_nodes - 1;
        LkNodeCode *root =
            &g_array_index(compiler->program->nodes, LkNodeCode, stage->first_root + i);
        stage->bias += root->votes[1];
        root->votes[0] -= root->votes[1];
        root->votes[1] = 0;
    }
    for (unsigned i = 0; i < trees->len; i++) {
        const LkTree *tree = trees->pdata[i];
        others = (int)compiler->program->nodes->len;
        for (int node = 1; node < tree->n_nodes; node++)
            add_node(compiler, tree, node, others);
    }
}

static bool add_stump(const Compiler *compiler, const LkTree *tree, LkStageCode *stage)
{
    const LkNode *node = node_of(compiler, tree, 0);
    LkStumpCode stump = {.threshold = node->threshold};
    const int corners =
        compiler->cascade->kind == LK_CASCADE_HAAR && tree->n_nodes == 1
            ? lk_fit_stump(compiler->program->layout, feature_of(compiler, node), &stump)
            : 0;
    if (!corners)
        return false;
    stump.gain =
        votes_of(compiler, tree, node->child[0]) - votes_of(compiler, tree, node->child[1]);
    stage->bias += votes_of(compiler, tree, node->child[1]);
    const int at = corners == 6 ? stage->n_short++ : stage->n_stumps;
    g_array_insert_val(compiler->program->stumps, stage->first_stump + at, stump);
    stage->n_stumps++;
    return true;
}

/* Rounding to 16 bits changes nothing if it keeps every combination of votes that passes above
 * every one that fails. They are few, so all are tried. */
static void round_votes(const LkProgram *program, LkStageCode *stage)
{
    const LkNodeCode *roots = &g_array_index(program->nodes, LkNodeCode, stage->first_root);
    int16_t *rounded = &g_array_index(program->rounded_votes, int16_t, stage->first_root);
    const int n = stage->n_roots;
    if (n > MAX_ROUNDED_STUMPS || stage->first_root + n != (int)program->nodes->len)
        return;
    double range = 1;
    for (int i = 0; i < n; i++)
        range += fabs((double)roots[i].votes[0]);
    for (int i = 0; i < n; i++)
        rounded[i] = (int16_t)lrint(roots[i].votes[0] / range * (G_MAXINT16 - n));

    int least_passing = G_MAXINT, greatest_failing = G_MININT;
    for (unsigned voters = 0; voters < 1u << n; voters++) {
        int32_t exact = stage->bias, sum = 0;
        for (int i = 0; i < n; i++) {
            exact += voters >> i & 1 ? roots[i].votes[0] : 0;
            sum += voters >> i & 1 ? rounded[i] : 0;
        }
        least_passing = exact >= 0 ? MIN(least_passing, sum) : least_passing;
        greatest_failing = exact < 0 ? MAX(greatest_failing, sum) : greatest_failing;
    }
    stage->is_rounded = greatest_failing < least_passing && least_passing != G_MAXINT;
    stage->rounded_bias = (int16_t)-least_passing;
}

static void add_stage(const Compiler *compiler, unsigned index)
{
    const LkStage *stage = &g_array_index(compiler->cascade->stages, LkStage, index);
    g_autoptr(GPtrArray) trees = g_ptr_array_new();
    LkStageCode code = {
        .first_stump = (int)compiler->program->stumps->len,
        .first_root = (int)compiler->program->nodes->len,
        .bias = -compiler->leaves->thresholds[index],
    };
    for (int i = 0; i < stage->n_trees; i++) {
        LkTree *tree = &g_array_index(compiler->cascade->trees, LkTree, stage->first_tree + i);
        if (!add_stump(compiler, tree, &code))
            g_ptr_array_add(trees, tree);
    }
    code.n_roots = (int)trees->len;
    add_trees(compiler, trees, &code);
    g_array_set_size(compiler->program->rounded_votes, compiler->program->nodes->len);
    if (compiler->cascade->kind == LK_CASCADE_LBP)
        round_votes(compiler->program, &code);
    g_array_append_val(compiler->program->stages, code);
}

void lk_program_init(LkProgram *program, const LkCascade *cascade, const LkQuantizedLeaves *leaves,
                     LkProgramLayout layout)
{
    *program = (LkProgram){
        .layout = layout,
        .stages = g_array_new(FALSE, FALSE, sizeof(LkStageCode)),
        .stumps = g_array_sized_new(FALSE, FALSE, sizeof(LkStumpCode), 1),
        .nodes = g_array_sized_new(FALSE, FALSE, sizeof(LkNodeCode), 1),
        .rounded_votes = g_array_sized_new(FALSE, TRUE, sizeof(int16_t), 1),
    };
    const Compiler compiler = {program, cascade, leaves};
    for (unsigned i = 0; i < cascade->stages->len; i++)
        add_stage(&compiler, i);

    /* No stages is one stage that everything passes. */
    const LkStageCode empty = {0};
    if (!cascade->stages->len)
        g_array_append_val(program->stages, empty);
}

void lk_program_clear(LkProgram *program)
{
    g_clear_pointer(&program->stages, g_array_unref);
    g_clear_pointer(&program->stumps, g_array_unref);
    g_clear_pointer(&program->nodes, g_array_unref);
    g_clear_pointer(&program->rounded_votes, g_array_unref);
}
