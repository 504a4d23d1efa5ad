/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads the format of opencv_traincascade, and the older one of opencv_haartraining. */
#include <float.h>
#include <math.h>

#include "core/error.h"
#include "formats/cascade_file.h"
#include "formats/storage.h"

#define LBP_NODE_NUMBERS 11
#define HAAR_NODE_NUMBERS 4

/* What is out of range stays so, for lk_cascade_check() to name. */
static int to_int(double number)
{
    return (int)lrint(CLAMP(number, -G_MAXINT, G_MAXINT));
}

static float to_float(double number)
{
    return (float)CLAMP(number, -FLT_MAX, FLT_MAX);
}

static bool read_number(const LkElement *parent, const char *name, double *number, GError **error)
{
    const LkElement *element = lk_element_require(parent, name, error);
    return element && lk_element_numbers(element, number, 1, 1, error) == 1;
}

static LkRect to_rect(const double numbers[4])
{
    return (LkRect){to_int(numbers[0]), to_int(numbers[1]), to_int(numbers[2]), to_int(numbers[3])};
}

static bool read_haar_feature(const LkElement *element, LkFeature *feature, GError **error)
{
    const LkElement *rects = lk_element_require(element, "rects", error);
    if (!rects)
        return false;
    int n = 0;
    for (const LkElement *rect = rects->child; rect || !n; rect = rect->next, n++) {
        double numbers[5];
        if (!rect || n == 3)
            return lk_fail(error, LK_ERROR_INVALID, "line %d: a feature has 1 to 3 rectangles",
                           rects->line);
        if (lk_element_numbers(rect, numbers, 5, 5, error) < 0)
            return false;
        feature->rect[n] = to_rect(numbers);
        feature->weight[n] = to_float(numbers[4]);
    }
    double tilted = 0;
    if (lk_element_find(element, "tilted") && !read_number(element, "tilted", &tilted, error))
        return false;
    feature->tilted = tilted != 0;
    return true;
}

static bool add_feature(LkCascade *cascade, const LkElement *element, GError **error)
{
    LkFeature feature = {0};
    if (cascade->kind == LK_CASCADE_LBP) {
        const LkElement *rect = lk_element_require(element, "rect", error);
        double numbers[4];
        if (!rect || lk_element_numbers(rect, numbers, 4, 4, error) < 0)
            return false;
        feature.rect[0] = to_rect(numbers);
    } else if (!read_haar_feature(element, &feature, error)) {
        return false;
    }
    g_array_append_val(cascade->features, feature);
    return true;
}

static LkNode to_node(const double *numbers, LkCascadeKind kind)
{
    LkNode node = {.child = {to_int(numbers[0]), to_int(numbers[1])},
                   .feature = to_int(numbers[2])};
    if (kind == LK_CASCADE_HAAR)
        node.threshold = to_float(numbers[3]);
    else
        for (int i = 0; i < 8; i++)
            node.subset[i] = (uint32_t)(int64_t)CLAMP(numbers[3 + i], INT32_MIN, UINT32_MAX);
    return node;
}

static bool add_tree(LkCascade *cascade, const LkElement *tree, GError **error)
{
    const int size = cascade->kind == LK_CASCADE_LBP ? LBP_NODE_NUMBERS : HAAR_NODE_NUMBERS;
    double numbers[LK_CASCADE_MAX_TREE_NODES * LBP_NODE_NUMBERS];
    LkNode nodes[LK_CASCADE_MAX_TREE_NODES];
    float leaves[LK_CASCADE_MAX_TREE_NODES + 1];

    const LkElement *element = lk_element_require(tree, "internalNodes", error);
    const int count = element ? lk_element_numbers(element, numbers, size,
                                                   size * LK_CASCADE_MAX_TREE_NODES, error)
                              : -1;
    if (count < 0)
        return false;
    if (count % size)
        return lk_fail(error, LK_ERROR_INVALID, "line %d: a node is %d numbers, but there are %d",
                       element->line, size, count);
    const int n_nodes = count / size;
    for (int i = 0; i < n_nodes; i++)
        nodes[i] = to_node(numbers + i * size, cascade->kind);

    element = lk_element_require(tree, "leafValues", error);
    if (!element || lk_element_numbers(element, numbers, n_nodes + 1, n_nodes + 1, error) < 0)
        return false;
    for (int i = 0; i <= n_nodes; i++)
        leaves[i] = to_float(numbers[i]);
    lk_cascade_add_tree(cascade, nodes, n_nodes, leaves);
    return true;
}

typedef struct {
    float values[2 * LK_CASCADE_MAX_TREE_NODES];
    int count;
} OldLeaves;

static bool read_old_child(const LkElement *node, int side, OldLeaves *leaves, int *child,
                           GError **error)
{
    const char *link = side ? "right_node" : "left_node";
    const bool is_leaf = !lk_element_find(node, link);
    double number;
    if (!read_number(node, !is_leaf ? link : side ? "right_val" : "left_val", &number, error))
        return false;
    if (!is_leaf && number < 1)
        return lk_fail(error, LK_ERROR_INVALID, "line %d: <%s> is out of range", node->line, link);
    *child = is_leaf ? -leaves->count : to_int(number);
    if (is_leaf)
        leaves->values[leaves->count++] = to_float(number);
    return true;
}

/* In the old format each node has its feature inside it. */
static bool add_old_tree(LkCascade *cascade, const LkElement *tree, GError **error)
{
    LkNode nodes[LK_CASCADE_MAX_TREE_NODES];
    OldLeaves leaves = {.count = 0};
    int n_nodes = 0;
    for (const LkElement *element = tree->child; element; element = element->next) {
        if (n_nodes == LK_CASCADE_MAX_TREE_NODES)
            return lk_fail(error, LK_ERROR_LIMIT, "line %d: a tree may have %d nodes", tree->line,
                           LK_CASCADE_MAX_TREE_NODES);
        LkNode *node = &nodes[n_nodes++];
        *node = (LkNode){.feature = (int)cascade->features->len};
        const LkElement *feature = lk_element_require(element, "feature", error);
        double threshold;
        if (!feature || !add_feature(cascade, feature, error) ||
            !read_number(element, "threshold", &threshold, error) ||
            !read_old_child(element, 0, &leaves, &node->child[0], error) ||
            !read_old_child(element, 1, &leaves, &node->child[1], error))
            return false;
        node->threshold = to_float(threshold);
    }
    if (leaves.count != n_nodes + 1)
        return lk_fail(error, LK_ERROR_INVALID, "line %d: a tree of %d nodes has %d leaves",
                       tree->line, n_nodes, leaves.count);
    lk_cascade_add_tree(cascade, nodes, n_nodes, leaves.values);
    return true;
}

typedef struct {
    const char *threshold, *trees;
    bool (*add_tree)(LkCascade *cascade, const LkElement *tree, GError **error);
} Dialect;

static bool add_stages(LkCascade *cascade, const LkElement *top, const Dialect *dialect,
                       GError **error)
{
    const LkElement *stages = lk_element_require(top, "stages", error);
    if (!stages)
        return false;
    if (!stages->child)
        return lk_fail(error, LK_ERROR_INVALID, "line %d: there are no stages", stages->line);
    for (const LkElement *stage = stages->child; stage; stage = stage->next) {
        const LkElement *trees = lk_element_require(stage, dialect->trees, error);
        double threshold;
        if (!trees || !read_number(stage, dialect->threshold, &threshold, error))
            return false;
        for (const LkElement *tree = trees->child; tree; tree = tree->next)
            if (!dialect->add_tree(cascade, tree, error))
                return false;
        lk_cascade_end_stage(cascade, to_float(threshold));
    }
    return true;
}

static bool read_current(LkCascade *cascade, const LkElement *top, GError **error)
{
    static const Dialect dialect = {"stageThreshold", "weakClassifiers", add_tree};
    const char *type = lk_element_find(top, "featureType")->text;
    if (g_str_equal(type, "LBP") || g_str_equal(type, "\"LBP\""))
        cascade->kind = LK_CASCADE_LBP;
    else if (!g_str_equal(type, "HAAR") && !g_str_equal(type, "\"HAAR\""))
        return lk_fail(error, LK_ERROR_INVALID, "its features are '%.40s', not HAAR or LBP", type);

    double width, height;
    if (!read_number(top, "width", &width, error) || !read_number(top, "height", &height, error) ||
        !add_stages(cascade, top, &dialect, error))
        return false;
    cascade->width = to_int(width);
    cascade->height = to_int(height);

    const LkElement *features = lk_element_require(top, "features", error);
    if (!features)
        return false;
    for (const LkElement *feature = features->child; feature; feature = feature->next)
        if (!add_feature(cascade, feature, error))
            return false;
    return true;
}

/* Stages run in the order of the file whatever their <parent> says, as they do in OpenCV 4. */
static bool read_old(LkCascade *cascade, const LkElement *top, GError **error)
{
    static const Dialect dialect = {"stage_threshold", "trees", add_old_tree};
    double size[2];
    if (lk_element_numbers(lk_element_find(top, "size"), size, 2, 2, error) < 0)
        return false;
    cascade->width = to_int(size[0]);
    cascade->height = to_int(size[1]);
    return add_stages(cascade, top, &dialect, error);
}

static bool read_any(LkCascade *cascade, const LkElement *root, GError **error)
{
    const LkElement *top = g_str_equal(root->name, LK_STORAGE_ROOT) ? root->child : NULL;
    if (top && lk_element_find(top, "featureType"))
        return read_current(cascade, top, error);
    if (top && lk_element_find(top, "size"))
        return read_old(cascade, top, error);
    if (!root->child)
        return lk_fail(error, LK_ERROR_INVALID,
                       "it is not an XML file, nor YAML or JSON, with an OpenCV cascade in it");
    return lk_fail(error, LK_ERROR_INVALID, "<%s> is not an OpenCV cascade",
                   top ? top->name : root->name);
}

LkCascade *lk_cascade_parse(const char *text, size_t size, GError **error)
{
    g_autoptr(LkElement) root = lk_storage_parse(text, size, error);
    g_autoptr(LkCascade) cascade = lk_cascade_new(LK_CASCADE_HAAR, 0, 0);
    if (!root || !read_any(cascade, root, error) || !lk_cascade_check(cascade, error))
        return NULL;
    return g_steal_pointer(&cascade);
}
