/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/heatmap.h"

#include "draw/painter.h"

#define SIDE 256 /* cells each way */

/* A box warms a disc of this radius, as a share of its width, within these bounds in cells. */
#define RADIUS_IN_WIDTHS 0.75
#define MIN_RADIUS 3
#define MAX_RADIUS 24

/* The scale is logarithmic from this many seconds up, so that one who stands does not hide all who
 * walk past. */
#define FAINTEST_SECONDS 0.05f

/* Layers, lowest first. Each fades in over its share of the scale. */
static const LkColor layers[] = {0x802060ff, 0xa0ffe020, 0xb0ff2010};

struct LkHeatmap {
    double seconds[SIDE * SIDE];
    float levels[SIDE * SIDE]; /* the same on the logarithmic scale */
    float highest;
};

LkHeatmap *lk_heatmap_new(void)
{
    return g_new0(LkHeatmap, 1);
}

void lk_heatmap_free(LkHeatmap *heatmap)
{
    g_free(heatmap);
}

/* A biweight kernel; @centre and @radius are in cells. */
static void add_disc(LkHeatmap *heatmap, LkPointF centre, LkPointF radius, double seconds)
{
    const LkRect bounds = {(int)(centre.x - radius.x), (int)(centre.y - radius.y),
                           (int)(2 * radius.x) + 2, (int)(2 * radius.y) + 2};
    const LkRect cells = lk_rect_clip(bounds, SIDE, SIDE);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const double dx = (x + 0.5 - centre.x) / radius.x, dy = (y + 0.5 - centre.y) / radius.y;
            const double nearness = 1 - dx * dx - dy * dy;
            if (nearness <= 0)
                continue;
            const int cell = y * SIDE + x;
            heatmap->seconds[cell] += seconds * nearness * nearness;
            heatmap->levels[cell] = log1pf((float)heatmap->seconds[cell] / FAINTEST_SECONDS);
            heatmap->highest = MAX(heatmap->highest, heatmap->levels[cell]);
        }
    }
}

void lk_heatmap_add(LkHeatmap *heatmap, const GArray *boxes, const LkGeometry *geometry,
                    double seconds)
{
    const LkPointF scale = {(double)SIDE / geometry->width, (double)SIDE / geometry->height};
    for (unsigned i = 0; i < boxes->len; i++) {
        if (lk_box_at(boxes, i)->flags & LK_BOX_GUESS)
            continue;
        const LkRect upright = lk_rect_to_upright(lk_box_at(boxes, i)->rect, geometry);
        const LkPointF feet = lk_point_to_stored(
            (LkPointF){upright.x + upright.width / 2.0, upright.y + upright.height}, geometry);
        const double radius = upright.width * RADIUS_IN_WIDTHS;
        add_disc(heatmap, (LkPointF){feet.x * scale.x, feet.y * scale.y},
                 (LkPointF){CLAMP(radius * scale.x, MIN_RADIUS, MAX_RADIUS),
                            CLAMP(radius * scale.y, MIN_RADIUS, MAX_RADIUS)},
                 seconds);
    }
}

void lk_heatmap_draw(const LkHeatmap *heatmap, LkDrawing *drawing)
{
    if (heatmap->highest <= 0)
        return;
    g_autofree LkStencil *stencil = g_malloc(sizeof(LkStencil) + SIDE * SIDE);
    stencil->width = stencil->height = SIDE;
    const int n_layers = G_N_ELEMENTS(layers);
    const float scale = 255.0f * n_layers / heatmap->highest;
    for (int layer = 0; layer < n_layers; layer++) {
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            const int cover = (int)(heatmap->levels[cell] * scale) - 255 * layer;
            stencil->cover[cell] = (uint8_t)CLAMP(cover, 0, 255);
        }
        lk_drawing_stretch(drawing, stencil, layers[layer]);
    }
}

bool lk_heatmap_paint(const LkHeatmap *heatmap, const LkImage *image, GError **error)
{
    g_autoptr(LkPainter) painter = lk_painter_new();
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    lk_drawing_begin(&drawing, image->width, image->height);
    lk_heatmap_draw(heatmap, &drawing);
    return lk_painter_paint(painter, &drawing, image, NULL, error);
}
