/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The places that are painted over, and the tracks that are not. Thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

/* Makes @rects the LkRect that cover @regions, in the order in which to paint them. */
void lk_regions_to_rects(const GArray *regions, GArray *rects);

/* Adds the numbers in @text, such as "3,7", to @tracks, a sorted array of unsigned. */
bool lk_tracks_add(GArray *tracks, const char *text, GError **error);
bool lk_tracks_contain(const GArray *tracks, unsigned track);

G_END_DECLS
