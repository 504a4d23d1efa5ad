/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From a detector's overlapping candidates to one box for each object. Thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

typedef struct {
    LkRect rect;  /* of a window, or the mean of a group's windows */
    int count;    /* the windows in a group */
    double score; /* of a window, or the best in a group */
} LkGroup;

/* OpenCV's groupRectangles. Replaces the windows in @groups, an array of LkGroup, with the groups
 * that they form, in the order of their first windows. A group needs more than @min_neighbors
 * windows, and is dropped if it lies inside a stronger one. With a @min_neighbors of 0, each window
 * is a group of one. */
void lk_group_windows(GArray *groups, int min_neighbors);

/* Greedy non-maximum suppression. Sorts @boxes, an array of LkBox, by falling confidence (ties keep
 * their order), and drops each whose IoU with a kept box of the same label is above @max_iou. It
 * stops at @max_kept boxes, so a candidate meets no more than that many, and only those near it. */
void lk_suppress_boxes(GArray *boxes, double max_iou, unsigned max_kept);

typedef struct {
    LkRect rect;
    double score;
    double x, y, scale; /* what is voted on: the window's corner in the picture, and its size */
} LkPeak;

typedef struct {
    double overlap; /* a peak suppresses a window with this lk_rect_overlap() or more */
    double iou;     /* which then votes, if their IoU is this or more */
    double slope;   /* with the weight exp(slope * (its score - the peak's)) */
} LkVoting;

/* Non-maximum suppression with box voting. Replaces the windows in @peaks, an array of LkPeak, with
 * those that are not suppressed, best first. Their x, y and scale become their voters' mean. */
void lk_suppress_and_vote(GArray *peaks, const LkVoting *voting);

/* Merges two searches of one picture: @boxes before @first_new, and from there on. Where a box of
 * each has an lk_rect_overlap() of @overlap or more, only the more confident stays. */
void lk_merge_searches(GArray *boxes, unsigned first_new, double overlap);

G_END_DECLS
