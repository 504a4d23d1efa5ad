/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Keeps the boxes that meet some conditions, and merges those that overlap. */
#pragma once

#include "results/anchor.h"

G_BEGIN_DECLS

/* A box is compared with this many of those before it that are left, so the time is bounded. */
#define LK_MERGE_REACH 4096

typedef struct {
    double min_confidence;     /* a box without one passes */
    double min_area, max_area; /* shares of the frame; a maximum of 0 is none */
    double merge_overlap;      /* a share of the smaller box; 0 merges none */
    GPtrArray *zones;          /* LkShape; none keeps boxes anywhere */
    LkAnchor anchor;
} LkFilter;

/* Keeps the order of @boxes. A child of a box that is merged passes to the result, and a box whose
 * parent is not among those left has none. */
void lk_filter_apply(const LkFilter *filter, GArray *boxes, const LkGeometry *geometry);

G_END_DECLS
