/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where boxes have stood, and for how long. It is kept in fractions of the frame, so it outlasts a
 * change of resolution. Not thread safe. */
#pragma once

#include "draw/drawing.h"

G_BEGIN_DECLS

typedef struct LkHeatmap LkHeatmap;

LkHeatmap *lk_heatmap_new(void);
void lk_heatmap_free(LkHeatmap *heatmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkHeatmap, lk_heatmap_free)

/* Adds @seconds at the feet of each of @boxes, but for those that a tracker has only guessed. */
void lk_heatmap_add(LkHeatmap *heatmap, const GArray *boxes, const LkGeometry *geometry,
                    double seconds);

/* Tints the picture blue where boxes have passed, through yellow, to red where they stayed longest.
 */
void lk_heatmap_draw(const LkHeatmap *heatmap, LkDrawing *drawing);
/* The same, straight onto a host @image of any size. */
bool lk_heatmap_paint(const LkHeatmap *heatmap, const LkImage *image, GError **error);

G_END_DECLS
