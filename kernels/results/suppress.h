/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* OpenCV's grouping of overlapping hits. Thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

#define LK_GROUP_EPS 0.2

typedef struct {
    LkRect rect;  /* a window; or the mean of a group's */
    int count;    /* the windows in a group */
    double score; /* a window's; or the best in a group */
} LkGroup;

/* Replaces the windows in @groups, an array of LkGroup, with the groups that they form, in the
 * order of their first windows. A group needs more than @min_neighbors windows, and is dropped if
 * it lies inside a stronger one. With a @min_neighbors of 0, each window is a group of one. */
void lk_group_windows(GArray *groups, int min_neighbors);

G_END_DECLS
