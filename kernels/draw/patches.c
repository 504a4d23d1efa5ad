/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/patches.h"

#include <string.h>

#include "draw/paint.h"

#define CELL 32

typedef struct {
    int columns, rows;
    bool *drawn;
} Grid;

static void note_mark(const Grid *grid, const LkMark *mark)
{
    const LkRect rect = mark->rect;
    for (int row = rect.y / CELL; row * CELL < rect.y + rect.height; row++) {
        for (int column = rect.x / CELL; column * CELL < rect.x + rect.width; column++) {
            bool *drawn = &grid->drawn[row * grid->columns + column];
            *drawn =
                *drawn || lk_mark_touches(mark, (LkRect){column * CELL, row * CELL, CELL, CELL});
        }
    }
}

/* Takes the run of cells that starts here, and the rows below that have all of it too. */
static LkRect take_cells(const Grid *grid, int column, int row)
{
    bool *cells = &grid->drawn[row * grid->columns + column];
    int width = 0, height = 0;
    while (column + width < grid->columns && cells[width])
        width++;
    for (; row + height < grid->rows && !memchr(cells + height * grid->columns, 0, width); height++)
        memset(cells + height * grid->columns, 0, width);
    return (LkRect){column * CELL, row * CELL, width * CELL, height * CELL};
}

GArray *lk_drawing_find_patches(const LkDrawing *drawing)
{
    Grid grid = {lk_div_up(drawing->width, CELL), lk_div_up(drawing->height, CELL), NULL};
    grid.drawn = g_new0(bool, grid.columns *grid.rows);
    for (unsigned i = 0; i < drawing->marks->len; i++)
        note_mark(&grid, &g_array_index(drawing->marks, LkMark, i));

    GArray *patches = g_array_new(FALSE, FALSE, sizeof(LkRect));
    for (int i = 0; i < grid.columns * grid.rows; i++) {
        if (!grid.drawn[i])
            continue;
        const LkRect cells = take_cells(&grid, i % grid.columns, i / grid.columns);
        const LkRect patch = lk_rect_clip(cells, drawing->width, drawing->height);
        g_array_append_val(patches, patch);
    }
    g_free(grid.drawn);
    return patches;
}

/* Painting over black premultiplies; painting white over black accumulates the alpha. */
void lk_drawing_paint_patch(const LkDrawing *drawing, LkRect patch, uint32_t *pixels)
{
    memset(pixels, 0, lk_rect_area(patch) * sizeof(*pixels));
    uint8_t *bytes = (uint8_t *)pixels;
    LkImage color = lk_image_rgb(bytes, patch.width, patch.height, 4 * patch.width, 4);
    LkImage alpha = color;
    alpha.model = LK_COLOR_GRAY;
    alpha.channel[0].data = bytes + (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 3 : 0);
    for (int c = 0; c < 3; c++)
        color.channel[c].data = bytes + (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 2 - c : 1 + c);

    for (unsigned i = 0; i < drawing->marks->len; i++) {
        LkMark mark = g_array_index(drawing->marks, LkMark, i);
        if (lk_rect_is_empty(lk_rect_intersect(mark.rect, patch)))
            continue;
        lk_paint_mark(&mark, &color, patch.x, patch.y);
        mark.ink[0] = 255;
        lk_paint_mark(&mark, &alpha, patch.x, patch.y);
    }
}
