/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Points, rectangles, and the geometry of the picture that they refer to. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

typedef struct {
    double x, y;
} LkPointF;

typedef struct {
    int x, y, width, height;
} LkRect;

/* What a viewer does to the stored picture to see it upright: it transposes first, then flips. */
typedef enum {
    LK_ORIENTATION_UPRIGHT = 0,
    LK_ORIENTATION_FLIP_X = 1 << 0, /* left and right swap */
    LK_ORIENTATION_FLIP_Y = 1 << 1, /* top and bottom swap */
    LK_ORIENTATION_TRANSPOSE = 1 << 2,

    LK_ORIENTATION_ROTATE_90 = LK_ORIENTATION_TRANSPOSE | LK_ORIENTATION_FLIP_X, /* clockwise */
    LK_ORIENTATION_ROTATE_180 = LK_ORIENTATION_FLIP_X | LK_ORIENTATION_FLIP_Y,
    LK_ORIENTATION_ROTATE_270 = LK_ORIENTATION_TRANSPOSE | LK_ORIENTATION_FLIP_Y,
} LkOrientation;

/* Takes x, y to m[0] . (x, y, 1), m[1] . (x, y, 1). */
typedef struct {
    double m[2][3];
} LkAffine;

/* The size and the pixel aspect ratio are those of the stored picture. */
typedef struct {
    int width, height;
    double pixel_aspect; /* a pixel's width over its height */
    LkOrientation orientation;
} LkGeometry;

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

/* The share of @rect that @cover covers. */
LK_SHARED double lk_rect_coverage(LkRect rect, LkRect cover)
{
    const int64_t both = lk_rect_area(lk_rect_intersect(rect, cover));
    return both ? (double)both / (double)lk_rect_area(rect) : 0;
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

/* The area that they share, over that of the smaller. */
double lk_rect_overlap(LkRect a, LkRect b);
/* Multiplies the edges by @x and @y, and rounds each to the nearest pixel. */
LkRect lk_rect_scale(LkRect rect, double x, double y);

LkAffine lk_affine_scaling(double x, double y);
/* @first, and then @second. */
LkAffine lk_affine_then(const LkAffine *first, const LkAffine *second);
LkPointF lk_affine_point(const LkAffine *map, LkPointF point);
/* The bounds of what @rect becomes, rounded to the nearest pixels. */
LkRect lk_affine_rect(const LkAffine *map, LkRect rect);

/* What is left to do to a picture that @needed one turn, after an element has @done another. */
LkOrientation lk_orientation_after_turn(LkOrientation needed, LkOrientation done);

/* Whether two aspect ratios are the same but for the rounding of sizes. */
bool lk_aspects_match(double a, double b);
/* The width over the height of the stored picture, as it is displayed. */
double lk_geometry_aspect(const LkGeometry *geometry);
/* The geometry of the picture after it has been turned upright. Pixels keep their shape. */
LkGeometry lk_geometry_upright(const LkGeometry *geometry);

/* Between the pixels of the stored picture and those of lk_geometry_upright(). */
LkPointF lk_point_to_upright(LkPointF point, const LkGeometry *stored);
LkPointF lk_point_to_stored(LkPointF point, const LkGeometry *stored);
LkRect lk_rect_to_upright(LkRect rect, const LkGeometry *stored);
LkRect lk_rect_to_stored(LkRect rect, const LkGeometry *stored);

G_END_DECLS
