/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/grid.h"

#include <math.h>
#include <string.h>

#define POINTS_PER_CELL 2
/* A search goes no further than this many cells each way, however empty they are. */
#define MAX_RINGS 12

void lk_grid_init(LkGrid *grid)
{
    *grid = (LkGrid){.first = g_array_new(FALSE, FALSE, sizeof(int)),
                     .next = g_array_new(FALSE, FALSE, sizeof(int))};
}

void lk_grid_clear(LkGrid *grid)
{
    g_array_unref(grid->first);
    g_array_unref(grid->next);
}

void lk_grid_reset(LkGrid *grid, int width, int height, int n_points)
{
    grid->cells_per_pixel = sqrt(n_points / ((double)POINTS_PER_CELL * width * height));
    grid->cells[0] = (int)(width * grid->cells_per_pixel) + 1;
    grid->cells[1] = (int)(height * grid->cells_per_pixel) + 1;
    g_array_set_size(grid->first, grid->cells[0] * grid->cells[1]);
    g_array_set_size(grid->next, n_points);
    memset(grid->first->data, -1, grid->first->len * sizeof(int));
}

static int cell_of(const LkGrid *grid, int axis, double at)
{
    const double cell = at * grid->cells_per_pixel;
    return cell > 0 ? (int)MIN(cell, grid->cells[axis] - 1) : 0;
}

static int *first_in(const LkGrid *grid, int x, int y)
{
    return &g_array_index(grid->first, int, grid->cells[0] * y + x);
}

void lk_grid_add(LkGrid *grid, int point, const double at[2])
{
    int *first = first_in(grid, cell_of(grid, 0, at[0]), cell_of(grid, 1, at[1]));
    g_array_index(grid->next, int, point) = *first;
    *first = point;
}

static int read_cell(const LkGrid *grid, int x, int y, int *found, int count, int limit)
{
    for (int point = *first_in(grid, x, y); point >= 0 && count < limit;
         point = g_array_index(grid->next, int, point))
        found[count++] = point;
    return count;
}

int lk_grid_find(const LkGrid *grid, const double at[2], const double reach[2], int *found,
                 int limit)
{
    const int x = cell_of(grid, 0, at[0]), y = cell_of(grid, 1, at[1]);
    const int left = cell_of(grid, 0, at[0] - reach[0]), right = cell_of(grid, 0, at[0] + reach[0]);
    const int top = cell_of(grid, 1, at[1] - reach[1]), bottom = cell_of(grid, 1, at[1] + reach[1]);
    const int across = MAX(x - left, right - x), down = MAX(y - top, bottom - y);
    const int rings = MAX(across, down);

    int count = 0;
    for (int ring = 0; ring <= MIN(rings, MAX_RINGS) && count < limit; ring++)
        for (int row = MAX(y - ring, top); row <= MIN(y + ring, bottom); row++) {
            const int step = abs(row - y) == ring ? 1 : 2 * ring;
            for (int column = x - ring; column <= x + ring; column += step)
                if (column >= left && column <= right)
                    count = read_cell(grid, column, row, found, count, limit);
        }
    return count;
}
