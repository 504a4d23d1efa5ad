/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Chooses what to draw of each frame's results, and remembers what outlasts a frame: trails and the
 * heat map. Not thread safe. */
#pragma once

#include "draw/annotate.h"
#include "draw/heatmap.h"
#include "results/frame.h"

G_BEGIN_DECLS

/* What is drawn. */
typedef struct {
    gboolean boxes, labels, confidence, ids, trails, lines, zones, counts, heatmap;
} LkOverlayParts;

typedef struct {
    LkAnnotator annotator;

    /*< private >*/
    LkTrails *trails;
    LkHeatmap *heatmap; /* NULL while it is not drawn */
    double time;        /* of the last frame */
    GArray *boxes;
} LkOverlay;

void lk_overlay_init(LkOverlay *overlay);
void lk_overlay_clear(LkOverlay *overlay);
/* The next frame does not follow the last. The heat map stays. */
void lk_overlay_reset(LkOverlay *overlay);

/* Adds to the frame that lk_annotate_begin() has started. Only boxes of @labels are drawn, or all
 * if it is empty. */
void lk_overlay_add(LkOverlay *overlay, const LkOverlayParts *parts, const GArray *labels,
                    const LkFrameResults *results, double time);

G_END_DECLS
