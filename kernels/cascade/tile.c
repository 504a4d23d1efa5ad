/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The reference: one window at a time, straight from the model. */
#include "cascade/tile.h"

#include "cascade/feature.h"

typedef struct {
    const LkCascade *cascade;
    const uint32_t *upright, *tilted;
    int stride;
    float norm;
} Window;

static int choose_side(const Window *window, const LkNode *node)
{
    const LkFeature *feature = &g_array_index(window->cascade->features, LkFeature, node->feature);
    if (window->cascade->kind == LK_CASCADE_LBP) {
        const unsigned code = lk_lbp_code(feature->rect[0], window->upright, window->stride);
        return !(node->subset[code / 32] >> code % 32 & 1);
    }
    const uint32_t *sums = feature->tilted ? window->tilted : window->upright;
    return !(lk_haar_value(feature, sums, window->stride) * window->norm < node->threshold);
}

static int32_t run_stage(const Window *window, const LkQuantizedLeaves *leaves, unsigned index)
{
    const LkCascade *cascade = window->cascade;
    const LkStage *stage = &g_array_index(cascade->stages, LkStage, index);
    int32_t sum = -leaves->thresholds[index];
    for (int i = 0; i < stage->n_trees; i++) {
        const LkTree *tree = &g_array_index(cascade->trees, LkTree, stage->first_tree + i);
        int child = 0;
        do {
            const LkNode *node = &g_array_index(cascade->nodes, LkNode, tree->first_node + child);
            child = node->child[choose_side(window, node)];
        } while (child > 0);
        sum += leaves->votes[tree->first_leaf - child];
    }
    return sum;
}

static void try_window(const LkTile *tile, int column, int row)
{
    const LkCascade *cascade = tile->code->cascade;
    const LkProgramLayout *layout = &tile->code->dense[tile->step - 1].layout;
    const int stride = layout->integral.stride, at = (row * stride + column) * tile->step;
    const uint32_t *sums = (const uint32_t *)tile->sums + at;
    Window window = {cascade, sums, sums + layout->tilted_offset, stride, 0};

    if (cascade->kind == LK_CASCADE_HAAR) {
        const LkRect rect = lk_haar_norm_rect(cascade->width, cascade->height);
        window.norm = lk_haar_norm(lk_rect_sum(sums, stride, rect, false),
                                   lk_rect_sum(tile->squares + at, stride, rect, false),
                                   rect.width * rect.height);
        if (window.norm == 0)
            return;
    }
    int32_t votes = 0;
    for (unsigned stage = 0; stage < cascade->stages->len; stage++) {
        votes = run_stage(&window, tile->code->leaves, stage);
        if (votes < 0 && stage == 0)
            tile->skipped[row] = tile->windows.x + column + 1;
        if (votes < 0)
            return;
    }
    lk_tile_report(tile, column, row, votes);
}

static void scan_c(const LkTile *tile)
{
    for (int row = 0; row < tile->windows.height; row++)
        for (int column = 0; column < tile->windows.width; column++)
            if (tile->wanted[row * LK_TILE_MASK_STRIDE + column] &&
                tile->skipped[row] != tile->windows.x + column)
                try_window(tile, column, row);
}

static size_t no_scratch(const LkTileCode *code)
{
    return 0;
}

void lk_haar_ops_init(LkTileOps *ops, LkIsa isa)
{
    *ops = (LkTileOps){.scratch_size = no_scratch, .scan = scan_c};
    LK_SIMD_INIT(lk_haar_ops_init, ops, isa);
}

void lk_lbp_ops_init(LkTileOps *ops, LkIsa isa)
{
    *ops = (LkTileOps){.scratch_size = no_scratch, .scan = scan_c};
    LK_SIMD_INIT(lk_lbp_ops_init, ops, isa);
}
