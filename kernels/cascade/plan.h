/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The levels of the pyramid and the windows to try in each, as OpenCV 4.6 chooses them. */
#pragma once

#include <math.h>

#include "cascade/model.h"
#include "image/search.h"

G_BEGIN_DECLS

typedef struct {
    float scale;                     /* pixels of the picture for each of the level */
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
} LkPassed;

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

/* Going along a row, the window after one that the first stage rejects is skipped, and so rejects
 * nothing itself. Given up to 32 @rejects, with bit 0 of @first_skipped for the first of them,
 * returns those that are skipped; the bit after them is the next call's @first_skipped.
 * Adding a run's first bit to the run tells runs that start on odd bits from the others. */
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
