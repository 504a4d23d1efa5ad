/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The boxes that detectors and trackers report. */
#pragma once

#include "results/geometry.h"

G_BEGIN_DECLS

#define LK_MAX_KEYPOINTS 5

typedef enum {
    LK_BOX_HAS_CONFIDENCE = 1 << 0, /* other people's detectors may give none */
    LK_BOX_HAS_MOTION = 1 << 1,     /* direction and speed */
    LK_BOX_HAS_BLOB = 1 << 2,       /* area and centroid */
    LK_BOX_PREDICTED = 1 << 3,      /* not seen in this frame: a tracker carries it */
    LK_BOX_GUESS = 1 << 4,          /* predicted, and too unsure to be scored or counted on */
} LkBoxFlags;

typedef struct {
    LkRect rect;
    GQuark label;
    unsigned id;     /* unique in the frame; 0 until the box is attached to one */
    unsigned parent; /* id of the enclosing box, or 0 */
    unsigned track;  /* 0: not tracked */
    unsigned flags;  /* LkBoxFlags */
    unsigned area;   /* pixels of the mask */
    double confidence;
    double direction; /* degrees: 0 is to the right, 90 down */
    double speed;     /* pixels a second */
    double centroid[2];
    unsigned n_keypoints;
    float keypoints[LK_MAX_KEYPOINTS][2]; /* x, y in pixels; they may lie outside the frame */
} LkBox;

/* Takes @box, with its motion, blob and keypoints, to a frame whose sides are @x and @y times as
 * long. */
void lk_box_scale(LkBox *box, double x, double y);
/* Takes @box and its keypoints through @map. It loses its motion and its blob. */
void lk_box_move(LkBox *box, const LkAffine *map);

/* An empty GArray of LkBox. */
GArray *lk_boxes_new(void);
/* Makes @selected hold those of @boxes that have one of @labels, or all if there are no labels. The
 * two may be the same array. */
void lk_boxes_select(const GArray *boxes, const GArray *labels, GArray *selected);
/* A stable sort by lk_rect_compare(). */
void lk_boxes_sort(GArray *boxes);

static inline LkBox *lk_box_at(const GArray *boxes, unsigned index)
{
    return &g_array_index(boxes, LkBox, index);
}

G_END_DECLS
