/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The levels of the pyramid and the windows to try in each, as OpenCV 4.6 chooses them. */
#pragma once

#include <math.h>

#include "cascade/model.h"
#include "image/search.h"

G_BEGIN_DECLS

typedef struct {
    float scale;                     /* picture pixels for each level pixel */
    int width, height;               /* of the level */
    int window_width, window_height; /* in the picture */
    int step;                        /* pixels from window to window: 1 or 2 */
    int columns, rows;               /* of windows */
    int first_range, n_ranges;
} LkLevel;

typedef struct {
    GArray *levels; /* LkLevel, from the largest; each has windows to try */
    GArray *ranges; /* LkRect of columns and rows: the windows of a level that regions allow */
} LkPlan;

/* A window that passed every stage, with its last stage's sum of votes. */
typedef struct {
    int level, row, column;
    int32_t votes;
} LkWindowHit;

static inline const LkLevel *lk_plan_level(const LkPlan *plan, int index)
{
    return &g_array_index(plan->levels, LkLevel, index);
}

/* The pixels of the level under the columns and rows @windows, each @width x @height. */
LK_SHARED LkRect lk_level_pixels(const LkLevel *level, LkRect windows, int width, int height)
{
    const int step = level->step;
    const LkRect pixels = {windows.x * step, windows.y * step, (windows.width - 1) * step + width,
                           (windows.height - 1) * step + height};
    return pixels;
}

/* Where column or row @index of windows starts in the picture. */
LK_SHARED int lk_level_position(const LkLevel *level, int index)
{
    return (int)rintf((float)(index * level->step) * level->scale);
}

LK_SHARED LkRect lk_level_window(const LkLevel *level, int column, int row)
{
    const LkRect window = {lk_level_position(level, column), lk_level_position(level, row),
                           level->window_width, level->window_height};
    return window;
}

/* OpenCV skips the window after one that the first stage rejects, and a skipped window rejects
 * nothing. @rejects has a bit for each of 32 windows of a row, and @first_skipped is 1 if the first
 * is skipped. Returns a bit for each skipped window; bit 32 is the next call's @first_skipped.
 * Every other window after the start of a run of rejects is skipped, and the addition finds which
 * runs start on odd bits. */
LK_SHARED uint64_t lk_skipped_windows(uint32_t rejects, uint32_t first_skipped)
{
    const uint64_t even = 0x5555555555555555, tried = rejects & ~first_skipped;
    const uint64_t after = tried << 1 | first_skipped;
    const uint64_t even_runs = (tried & ~even & ~after) + tried;
    return (even ^ even_runs << 1) & after;
}

void lk_plan_init(LkPlan *plan);
void lk_plan_clear(LkPlan *plan);
bool lk_plan_make(LkPlan *plan, const LkCascade *cascade, int width, int height,
                  const LkSearch *search, GError **error);

G_END_DECLS
