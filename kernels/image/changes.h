/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a view's pixels differ from those of the frame before, in cells of 8x8, so that a scan can
 * keep its results elsewhere. For views in host memory. Not thread safe. */
#pragma once

#include "image/view.h"

G_BEGIN_DECLS

/* Zero-initialise it. */
typedef struct {
    bool everywhere; /* nothing is worth keeping, and @cells is not to be read */
    LkGate cells;    /* an integral image of the cells that changed; only its counts and stride */
    int width, height, n_planes; /* of the planes in @before */
    unsigned frames_changing;    /* in a row, everywhere */
    LkBuffer before, differences, counts;
} LkChanges;

void lk_changes_clear(LkChanges *changes);

/* Compares the planes of @view with those of the last call, and keeps a copy of them. While video
 * changes everywhere, as noise makes it, most frames are not compared. */
bool lk_changes_update(LkChanges *changes, const LkBackend *backend, const LkSearchView *view,
                       GError **error);

/* The cells along a side of @plane_size pixels from which pixels @first to @last of a level are
 * resized, if the level's side is @level_size. */
LkGateSpan lk_changes_span(int first, int last, int level_size, int plane_size);

static inline bool lk_changes_any(const LkChanges *changes, LkGateSpan columns, LkGateSpan rows)
{
    return lk_gate_count(&changes->cells, columns, rows) != 0;
}

G_END_DECLS
