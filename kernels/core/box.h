/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Rectangles, and the boxes that detectors and trackers report. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

typedef struct {
    int x, y, width, height;
} LkRect;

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
} LkBox;

LK_SHARED bool lk_rect_is_empty(LkRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

LK_SHARED int64_t lk_rect_area(LkRect rect)
{
    return (int64_t)rect.width * rect.height;
}

/* Has a width or a height of 0 where they do not meet. */
LK_SHARED LkRect lk_rect_intersect(LkRect a, LkRect b)
{
    const int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    const int right = MIN(a.x + a.width, b.x + b.width);
    const int bottom = MIN(a.y + a.height, b.y + b.height);
    const LkRect both = {x, y, MAX(right - x, 0), MAX(bottom - y, 0)};
    return both;
}

LK_SHARED LkRect lk_rect_union(LkRect a, LkRect b)
{
    const int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    const int right = MAX(a.x + a.width, b.x + b.width);
    const int bottom = MAX(a.y + a.height, b.y + b.height);
    const LkRect either = {x, y, right - x, bottom - y};
    return either;
}

LK_SHARED LkRect lk_rect_clip(LkRect rect, int width, int height)
{
    const LkRect frame = {0, 0, width, height};
    return lk_rect_intersect(rect, frame);
}

LK_SHARED bool lk_rect_contains(LkRect outer, LkRect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

/* Adds @margin times the width to the left and right, and times the height above and below. */
LkRect lk_rect_grow(LkRect rect, double margin);
double lk_rect_iou(LkRect a, LkRect b);
/* Orders by y, x, width, height. */
int lk_rect_compare(const LkRect *a, const LkRect *b);

/* An empty GArray of LkBox. */
GArray *lk_boxes_new(void);
/* A stable sort by lk_rect_compare(). */
void lk_boxes_sort(GArray *boxes);

static inline LkBox *lk_box_at(const GArray *boxes, unsigned index)
{
    return &g_array_index(boxes, LkBox, index);
}

G_END_DECLS
