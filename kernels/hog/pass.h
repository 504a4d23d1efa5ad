/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The work of a frame as a list of passes. A pass is one grid of blocks on one level of the
 * pyramid, with the windows made of them. A level has one pass if the windows' stride is a
 * multiple of the blocks', and else one for each offset between the two. */
#pragma once

#include "hog/feature.h"
#include "image/view.h"

G_BEGIN_DECLS

/* A window, in pixels of its level. In the padding, @x and @y are below 0. */
typedef struct {
    double scale; /* picture pixels for each level pixel */
    int x, y;
    double score;
} LkHogWindow;

typedef struct {
    double scale;
    LkHogSize level;
    int x, y;          /* of the first block and the first window, in the level */
    LkHogSize windows; /* how many */
    LkHogSize step;    /* blocks from one window to the next */
    LkHogSize blocks;

    /* Where its blocks, and a byte for each window, start in the memory of its batch. */
    size_t first_word, first_window;
} LkHogPass;

typedef struct {
    int pass, column, row;
    int32_t sum;
} LkHogHit;

/* Which windows of the passes are wanted: those whose bodies meet the search's conditions. */
typedef struct {
    LkRect body;
    int width, height; /* of the picture */
    const LkRect *regions;
    int n_regions;
    LkGate gate;
} LkHogFilter;

typedef struct {
    const LkHogFeature *feature;
    const LkSearch *search;
    int width, height; /* of the picture */
    LkRect body;
    LkRect reported; /* the part of a window that must fit the picture and the size limits */
    int stride, padding;
} LkHogPlan;

/* Appends to @passes, from the largest level down. */
bool lk_hog_plan_passes(const LkHogPlan *plan, GArray *passes, GError **error);

/* The pass of one window alone, in a picture of this size. */
LkHogPass lk_hog_pass_of_window(const LkHogFeature *feature, int width, int height,
                                const LkHogWindow *window);

typedef struct {
    int n_passes;
    size_t n_words, n_windows;
} LkHogBatch;

/* Lays out as many of @passes as have their blocks in @budget bytes, and at least one. */
LkHogBatch lk_hog_batch(const LkHogFeature *feature, LkHogPass *passes, int n_passes,
                        size_t budget);

LK_SHARED size_t lk_hog_grid_words(const LkHogFeature *feature, LkHogSize blocks)
{
    return lk_round_up(blocks.width, LK_HOG_STRIP) * blocks.height * feature->pairs;
}

LK_SHARED int lk_hog_pass_strips(const LkHogPass *pass)
{
    return lk_div_up(pass->blocks.width, LK_HOG_STRIP);
}

LK_SHARED int lk_hog_pass_x(const LkHogPass *pass, const LkHogFeature *feature, int column)
{
    return pass->x + column * pass->step.width * feature->params.stride.width;
}

LK_SHARED int lk_hog_pass_y(const LkHogPass *pass, const LkHogFeature *feature, int row)
{
    return pass->y + row * pass->step.height * feature->params.stride.height;
}

/* The @part of the window at @x, @y of a level, in the picture. It rounds as OpenCV does. */
LK_SHARED LkRect lk_hog_place(LkRect part, double scale, int x, int y)
{
    const LkRect rect = {(int)lrint((x + part.x) * scale), (int)lrint((y + part.y) * scale),
                         (int)lrint(part.width * scale), (int)lrint(part.height * scale)};
    return rect;
}

LK_SHARED LkRect lk_hog_body_at(const LkHogFilter *filter, const LkHogPass *pass,
                                const LkHogFeature *feature, int column, int row)
{
    return lk_hog_place(filter->body, pass->scale, lk_hog_pass_x(pass, feature, column),
                        lk_hog_pass_y(pass, feature, row));
}

LK_SHARED bool lk_hog_filter_passes_all(const LkHogFilter *filter)
{
    return !filter->regions && !filter->gate.counts;
}

/* @body is in the picture; what sticks out of that does not count. */
LK_SHARED bool lk_hog_in_regions(const LkHogFilter *filter, LkRect body)
{
    const LkRect visible = lk_rect_clip(body, filter->width, filter->height);
    for (int i = 0; i < filter->n_regions; i++)
        if (lk_rect_contains(filter->regions[i], visible))
            return true;
    return !filter->regions;
}

G_END_DECLS
