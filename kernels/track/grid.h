/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds the points near a place, in a time that does not depend on how many there are. */
#pragma once

#include "core/common.h"

/* The most that one search returns. */
#define LK_GRID_FOUND 64

typedef struct {
    int cells[2];
    double cells_per_pixel;
    GArray *first; /* int: the first point of each cell, or -1 */
    GArray *next;  /* int: the point after each in its cell, or -1 */
} LkGrid;

void lk_grid_init(LkGrid *grid);
void lk_grid_clear(LkGrid *grid);

/* Empties @grid and shapes it for points numbered below @n_points in a frame of this size. */
void lk_grid_reset(LkGrid *grid, int width, int height, int n_points);
void lk_grid_add(LkGrid *grid, int point, const double at[2]);

/* Gives the points within @reach of @at on each axis, and some beyond. Nearer cells come first,
 * so it is the far ones that are left out past @limit. Returns their number. */
int lk_grid_find(const LkGrid *grid, const double at[2], const double reach[2], int *found,
                 int limit);
