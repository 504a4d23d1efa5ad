/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/model.h"

#include <math.h>

#include "cascade/feature.h"
#include "core/error.h"

/* Far above any trained value, and low enough that no sum of them overflows a float. */
#define GREATEST_NUMBER 1e15f

LkCascade *lk_cascade_new(LkCascadeKind kind, int width, int height)
{
    LkCascade *cascade = g_atomic_rc_box_new(LkCascade);
    *cascade = (LkCascade){
        .kind = kind,
        .width = width,
        .height = height,
        .features = g_array_new(FALSE, FALSE, sizeof(LkFeature)),
        .nodes = g_array_new(FALSE, FALSE, sizeof(LkNode)),
        .trees = g_array_new(FALSE, FALSE, sizeof(LkTree)),
        .stages = g_array_new(FALSE, FALSE, sizeof(LkStage)),
        .leaves = g_array_new(FALSE, FALSE, sizeof(float)),
    };
    return cascade;
}

LkCascade *lk_cascade_ref(LkCascade *cascade)
{
    return g_atomic_rc_box_acquire(cascade);
}

static void clear(void *data)
{
    LkCascade *cascade = data;
    g_array_unref(cascade->features);
    g_array_unref(cascade->nodes);
    g_array_unref(cascade->trees);
    g_array_unref(cascade->stages);
    g_array_unref(cascade->leaves);
}

void lk_cascade_unref(LkCascade *cascade)
{
    g_atomic_rc_box_release_full(cascade, clear);
}

void lk_cascade_add_tree(LkCascade *cascade, const LkNode *nodes, int n_nodes, const float *leaves)
{
    const LkTree tree = {(int)cascade->nodes->len, n_nodes, (int)cascade->leaves->len};
    g_array_append_val(cascade->trees, tree);
    g_array_append_vals(cascade->nodes, nodes, n_nodes);
    g_array_append_vals(cascade->leaves, leaves, n_nodes + 1);
}

void lk_cascade_end_stage(LkCascade *cascade, float threshold)
{
    LkStage stage = {.threshold = threshold};
    if (cascade->stages->len) {
        const LkStage *last = &g_array_index(cascade->stages, LkStage, cascade->stages->len - 1);
        stage.first_tree = last->first_tree + last->n_trees;
    }
    stage.n_trees = (int)cascade->trees->len - stage.first_tree;
    g_array_append_val(cascade->stages, stage);
}

static bool is_sane(float number)
{
    return fabsf(number) <= GREATEST_NUMBER;
}

static bool rect_fits(const LkCascade *cascade, LkRect rect, bool tilted)
{
    const int limit = LK_CASCADE_MAX_WINDOW;
    if (rect.x < 0 || rect.y < 0 || rect.width < 0 || rect.height < 0 || rect.x > limit ||
        rect.y > limit || rect.width > limit || rect.height > limit)
        return false;
    if (cascade->kind == LK_CASCADE_LBP)
        rect = (LkRect){rect.x, rect.y, 3 * rect.width, 3 * rect.height};
    for (int corner = 0; corner < 4; corner++) {
        const LkPoint point = lk_haar_corner(rect, tilted, corner);
        if (point.x < 0 || point.x > cascade->width || point.y > cascade->height)
            return false;
    }
    return true;
}

static bool check_feature(const LkCascade *cascade, unsigned index, GError **error)
{
    const LkFeature *feature = &g_array_index(cascade->features, LkFeature, index);
    const bool haar = cascade->kind == LK_CASCADE_HAAR;
    for (int i = 0; i < (haar ? 3 : 1); i++) {
        const LkRect rect = feature->rect[i];
        if (haar && !is_sane(feature->weight[i]))
            return lk_fail(error, LK_ERROR_INVALID, "feature %u has a weight out of range", index);
        if (!rect_fits(cascade, rect, haar && feature->tilted))
            return lk_fail(error, LK_ERROR_INVALID,
                           "feature %u has the rectangle %d %d %d %d, outside the %dx%d window",
                           index, rect.x, rect.y, rect.width, rect.height, cascade->width,
                           cascade->height);
    }
    return true;
}

static bool check_tree(const LkCascade *cascade, const LkTree *tree, GError **error)
{
    if (tree->n_nodes < 1 || tree->n_nodes > LK_CASCADE_MAX_TREE_NODES)
        return lk_fail(error, LK_ERROR_LIMIT, "it has %d nodes, where 1 to %d are allowed",
                       tree->n_nodes, LK_CASCADE_MAX_TREE_NODES);
    bool has_parent[LK_CASCADE_MAX_TREE_NODES] = {false};
    for (int i = 0; i < tree->n_nodes; i++) {
        const LkNode *node = &g_array_index(cascade->nodes, LkNode, tree->first_node + i);
        if (node->feature < 0 || (unsigned)node->feature >= cascade->features->len)
            return lk_fail(error, LK_ERROR_INVALID,
                           "feature index %d is out of range: there are %u features", node->feature,
                           cascade->features->len);
        if (isnan(node->threshold))
            return lk_fail(error, LK_ERROR_INVALID, "a threshold is not a number");
        for (int side = 0; side < 2; side++) {
            const int child = node->child[side];
            if (child > 0 ? child <= i || child >= tree->n_nodes || has_parent[child]
                          : child < -tree->n_nodes)
                return lk_fail(error, LK_ERROR_INVALID, "%s index %d is out of range",
                               child > 0 ? "node" : "leaf", child);
            has_parent[MAX(child, 0)] = true;
        }
    }
    for (int i = 0; i <= tree->n_nodes; i++)
        if (!is_sane(g_array_index(cascade->leaves, float, tree->first_leaf + i)))
            return lk_fail(error, LK_ERROR_INVALID, "a leaf value is out of range");
    return true;
}

static bool check_stage(const LkCascade *cascade, unsigned index, GError **error)
{
    const LkStage *stage = &g_array_index(cascade->stages, LkStage, index);
    if (!stage->n_trees)
        return lk_fail(error, LK_ERROR_INVALID, "stage %u has no weak classifiers", index);
    if (isnan(stage->threshold))
        return lk_fail(error, LK_ERROR_INVALID, "the threshold of stage %u is not a number", index);
    for (int i = 0; i < stage->n_trees; i++)
        if (!check_tree(cascade, &g_array_index(cascade->trees, LkTree, stage->first_tree + i),
                        error)) {
            g_prefix_error(error, "stage %u, weak classifier %d: ", index, i);
            return false;
        }
    return true;
}

bool lk_cascade_check(const LkCascade *cascade, GError **error)
{
    if (MIN(cascade->width, cascade->height) < 3 ||
        MAX(cascade->width, cascade->height) > LK_CASCADE_MAX_WINDOW)
        return lk_fail(error, LK_ERROR_LIMIT, "the window is %dx%d, where a side may be 3 to %d",
                       cascade->width, cascade->height, LK_CASCADE_MAX_WINDOW);
    if (cascade->stages->len > LK_CASCADE_MAX_STAGES || cascade->nodes->len > LK_CASCADE_MAX_NODES)
        return lk_fail(
            error, LK_ERROR_LIMIT, "it has %u stages and %u nodes: the limits are %d and %d",
            cascade->stages->len, cascade->nodes->len, LK_CASCADE_MAX_STAGES, LK_CASCADE_MAX_NODES);
    for (unsigned i = 0; i < cascade->features->len; i++)
        if (!check_feature(cascade, i, error))
            return false;
    for (unsigned i = 0; i < cascade->stages->len; i++)
        if (!check_stage(cascade, i, error))
            return false;
    return true;
}
