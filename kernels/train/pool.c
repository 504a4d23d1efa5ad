/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/pool.h"

#include "core/error.h"

#define BASIC_SHAPES 5

/* A grid of equal cells. Its value is the sum of the marked ones, weighted so that a flat picture
 * gives 0, less the sum of all. */
typedef struct {
    int columns, rows;
    LkRect marked[2];
    bool tilted;
} Shape;

static const Shape haar_shapes[] = {
    {2, 1, {{1, 0, 1, 1}}, false},
    {1, 2, {{0, 1, 1, 1}}, false},
    {3, 1, {{1, 0, 1, 1}}, false},
    {1, 3, {{0, 1, 1, 1}}, false},
    {2, 2, {{0, 0, 1, 1}, {1, 1, 1, 1}}, false},
    {4, 1, {{1, 0, 2, 1}}, false},
    {1, 4, {{0, 1, 1, 2}}, false},
    {3, 3, {{1, 1, 1, 1}}, false},
    {2, 1, {{1, 0, 1, 1}}, true},
    {1, 2, {{0, 1, 1, 1}}, true},
    {3, 1, {{1, 0, 1, 1}}, true},
    {1, 3, {{0, 1, 1, 1}}, true},
    {4, 1, {{1, 0, 2, 1}}, true},
    {1, 4, {{0, 1, 1, 2}}, true},
};
static const Shape lbp_shape = {.columns = 3, .rows = 3};

static LkFeature haar_feature(const Shape *shape, int cell_width, int cell_height)
{
    const int width = shape->columns * cell_width, height = shape->rows * cell_height;
    const int left = shape->tilted ? height : 0;
    const int weight = shape->columns * shape->rows /
                       (int)(lk_rect_area(shape->marked[0]) + lk_rect_area(shape->marked[1]));
    LkFeature feature = {{{left, 0, width, height}}, {-1}, shape->tilted};
    for (int i = 0; i < 2 && shape->marked[i].width; i++) {
        const LkRect cells = shape->marked[i];
        const int x = cells.x * cell_width, y = cells.y * cell_height;
        feature.rect[i + 1] = (LkRect){shape->tilted ? left + x - y : x, shape->tilted ? x + y : y,
                                       cells.width * cell_width, cells.height * cell_height};
        feature.weight[i + 1] = (float)weight;
    }
    return feature;
}

/* Returns the new count of features. */
static int64_t add_groups(GArray *groups, const Shape *shape, int width, int height, int64_t count)
{
    for (int w = 1; w * shape->columns <= width; w++) {
        for (int h = 1; h * shape->rows <= height; h++) {
            const int along = w * shape->columns, down = h * shape->rows;
            const int across = width + 1 - (shape->tilted ? along + down : along);
            const int rows = height + 1 - (shape->tilted ? along + down : down);
            if (across < 1 || rows < 1)
                continue;
            const LkPoolGroup group = {shape == &lbp_shape ? (LkFeature){.rect = {{0, 0, w, h}}}
                                                           : haar_feature(shape, w, h),
                                       (int)MIN(count, G_MAXINT), across};
            g_array_append_val(groups, group);
            count += across * rows;
        }
    }
    return count;
}

LkPool *lk_pool_new(LkPoolKind kind, int width, int height, GError **error)
{
    const Shape *shapes = kind == LK_POOL_LBP ? &lbp_shape : haar_shapes;
    const int n_shapes = kind == LK_POOL_LBP    ? 1
                         : kind == LK_POOL_HAAR ? BASIC_SHAPES
                                                : G_N_ELEMENTS(haar_shapes);
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(LkPoolGroup));
    int64_t count = 0;
    for (int i = 0; i < n_shapes; i++)
        count = add_groups(groups, &shapes[i], width, height, count);
    if (count > LK_POOL_MAX_FEATURES) {
        lk_set_error(error, LK_ERROR_LIMIT,
                     "a window of %dx%d has %" G_GINT64_FORMAT " features, over the limit of %d: "
                     "use a smaller one, which finds large objects just as well",
                     width, height, count, LK_POOL_MAX_FEATURES);
        g_array_unref(groups);
        return NULL;
    }
    LkPool *pool = g_new(LkPool, 1);
    *pool = (LkPool){kind, width, height, (int)count, (int)groups->len, NULL};
    pool->groups = (LkPoolGroup *)g_array_free(groups, FALSE);
    return pool;
}

void lk_pool_free(LkPool *pool)
{
    g_free(pool->groups);
    g_free(pool);
}
