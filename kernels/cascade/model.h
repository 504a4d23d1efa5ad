/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A boosted cascade, laid out as OpenCV's files have it. Once built it is only read, by any number
 * of threads. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

#define LK_CASCADE_MAX_WINDOW 256 /* a side; the sum of squares of a window then fits 32 bits */
#define LK_CASCADE_MAX_STAGES 1000
#define LK_CASCADE_MAX_TREE_NODES 255
#define LK_CASCADE_MAX_NODES 200000

typedef enum {
    LK_CASCADE_HAAR,
    LK_CASCADE_LBP,
} LkCascadeKind;

/* Haar: a weighted sum of up to three rectangles, those not used having weight 0. A tilted one has
 * its top corner at x, y and runs down to the right for its width, down to the left for its height.
 * LBP: rect[0] is the top left cell of nine. */
typedef struct {
    LkRect rect[3];
    float weight[3];
    bool tilted;
} LkFeature;

/* Goes to child[0] when the normalised Haar value is below @threshold, or when the LBP code's bit
 * is set in @subset. A child above 0 is a later node of the tree; any other is minus a leaf. */
typedef struct {
    int feature;
    int child[2];
    float threshold;
    uint32_t subset[8];
} LkNode;

/* A weak classifier. It has n_nodes + 1 leaves. */
typedef struct {
    int first_node, n_nodes, first_leaf;
} LkTree;

/* A window passes when the leaves that it reaches add up to @threshold, less 1e-5. */
typedef struct {
    int first_tree, n_trees;
    float threshold;
} LkStage;

typedef struct {
    LkCascadeKind kind;
    int width, height;
    GArray *features, *nodes, *trees, *stages;
    GArray *leaves; /* float */
} LkCascade;

/* A cascade with no stages, which passes every window. */
LkCascade *lk_cascade_new(LkCascadeKind kind, int width, int height);
LkCascade *lk_cascade_ref(LkCascade *cascade);
void lk_cascade_unref(LkCascade *cascade);

/* Appends a tree to the stage that is being built; lk_cascade_end_stage() closes that. */
void lk_cascade_add_tree(LkCascade *cascade, const LkNode *nodes, int n_nodes, const float *leaves);
void lk_cascade_end_stage(LkCascade *cascade, float threshold);

/* Checks every index, rectangle and number, so that a scan needs no checks of its own. */
bool lk_cascade_check(const LkCascade *cascade, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkCascade, lk_cascade_unref)

G_END_DECLS
