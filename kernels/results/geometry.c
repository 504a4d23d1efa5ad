/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/geometry.h"

#include <math.h>

#define ASPECT_TOLERANCE 0.01

LkRect lk_rect_grow(LkRect rect, double margin)
{
    const int dx = (int)ceil(rect.width * margin), dy = (int)ceil(rect.height * margin);
    return (LkRect){rect.x - dx, rect.y - dy, rect.width + 2 * dx, rect.height + 2 * dy};
}

double lk_rect_iou(LkRect a, LkRect b)
{
    const int64_t both = lk_rect_area(lk_rect_intersect(a, b));
    return both ? (double)both / (double)(lk_rect_area(a) + lk_rect_area(b) - both) : 0;
}

int lk_rect_compare(const LkRect *a, const LkRect *b)
{
    if (a->y != b->y)
        return a->y - b->y;
    if (a->x != b->x)
        return a->x - b->x;
    return a->width != b->width ? a->width - b->width : a->height - b->height;
}

double lk_rect_overlap(LkRect a, LkRect b)
{
    const int64_t both = lk_rect_area(lk_rect_intersect(a, b));
    return both ? (double)both / (double)MIN(lk_rect_area(a), lk_rect_area(b)) : 0;
}

LkRect lk_rect_scale(LkRect rect, double x, double y)
{
    const int left = (int)lround(rect.x * x), top = (int)lround(rect.y * y);
    return (LkRect){left, top, (int)lround((rect.x + rect.width) * x) - left,
                    (int)lround((rect.y + rect.height) * y) - top};
}

LkAffine lk_affine_scaling(double x, double y)
{
    return (LkAffine){{{x, 0, 0}, {0, y, 0}}};
}

LkAffine lk_affine_then(const LkAffine *first, const LkAffine *second)
{
    LkAffine both;
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 3; column++)
            both.m[row][column] = second->m[row][0] * first->m[0][column] +
                                  second->m[row][1] * first->m[1][column] +
                                  (column == 2 ? second->m[row][2] : 0);
    return both;
}

LkPointF lk_affine_point(const LkAffine *map, LkPointF point)
{
    return (LkPointF){map->m[0][0] * point.x + map->m[0][1] * point.y + map->m[0][2],
                      map->m[1][0] * point.x + map->m[1][1] * point.y + map->m[1][2]};
}

LkRect lk_affine_rect(const LkAffine *map, LkRect rect)
{
    const double limit = 1 << 28;
    LkPointF low = {limit, limit}, high = {-limit, -limit};
    for (int corner = 0; corner < 4; corner++) {
        const LkPointF point =
            lk_affine_point(map, (LkPointF){(double)rect.x + (corner & 1) * rect.width,
                                            (double)rect.y + (corner >> 1) * rect.height});
        low = (LkPointF){CLAMP(point.x, -limit, low.x), CLAMP(point.y, -limit, low.y)};
        high = (LkPointF){CLAMP(point.x, high.x, limit), CLAMP(point.y, high.y, limit)};
    }
    const int x = (int)lround(low.x), y = (int)lround(low.y);
    return (LkRect){x, y, (int)lround(high.x) - x, (int)lround(high.y) - y};
}

/* A transposition exchanges the axes of the flips on either side of it. */
LkOrientation lk_orientation_after_turn(LkOrientation needed, LkOrientation done)
{
    const unsigned transposed = (needed ^ done) & LK_ORIENTATION_TRANSPOSE;
    const unsigned x = done & LK_ORIENTATION_FLIP_X ? 1 : 0,
                   y = done & LK_ORIENTATION_FLIP_Y ? 1 : 0;
    const unsigned undo = transposed ? y * LK_ORIENTATION_FLIP_X | x * LK_ORIENTATION_FLIP_Y
                                     : done & LK_ORIENTATION_ROTATE_180;
    return transposed | ((needed & LK_ORIENTATION_ROTATE_180) ^ undo);
}

bool lk_aspects_match(double a, double b)
{
    return fabs(a / b - 1) <= ASPECT_TOLERANCE;
}

double lk_geometry_aspect(const LkGeometry *geometry)
{
    return geometry->width * geometry->pixel_aspect / geometry->height;
}

LkGeometry lk_geometry_upright(const LkGeometry *geometry)
{
    if (geometry->orientation & LK_ORIENTATION_TRANSPOSE)
        return (LkGeometry){geometry->height, geometry->width, 1 / geometry->pixel_aspect,
                            LK_ORIENTATION_UPRIGHT};
    return (LkGeometry){geometry->width, geometry->height, geometry->pixel_aspect,
                        LK_ORIENTATION_UPRIGHT};
}

static LkPointF transpose(LkPointF point, const LkGeometry *stored)
{
    return stored->orientation & LK_ORIENTATION_TRANSPOSE ? (LkPointF){point.y, point.x} : point;
}

static LkPointF flip(LkPointF point, const LkGeometry *stored)
{
    const LkGeometry upright = lk_geometry_upright(stored);
    if (stored->orientation & LK_ORIENTATION_FLIP_X)
        point.x = upright.width - point.x;
    if (stored->orientation & LK_ORIENTATION_FLIP_Y)
        point.y = upright.height - point.y;
    return point;
}

LkPointF lk_point_to_upright(LkPointF point, const LkGeometry *stored)
{
    return flip(transpose(point, stored), stored);
}

LkPointF lk_point_to_stored(LkPointF point, const LkGeometry *stored)
{
    return transpose(flip(point, stored), stored);
}

static LkRect map_corners(LkRect rect, const LkGeometry *stored,
                          LkPointF (*map)(LkPointF, const LkGeometry *))
{
    const LkPointF a = map((LkPointF){rect.x, rect.y}, stored);
    const LkPointF b = map((LkPointF){rect.x + rect.width, rect.y + rect.height}, stored);
    return (LkRect){(int)MIN(a.x, b.x), (int)MIN(a.y, b.y), (int)fabs(a.x - b.x),
                    (int)fabs(a.y - b.y)};
}

LkRect lk_rect_to_upright(LkRect rect, const LkGeometry *stored)
{
    return map_corners(rect, stored, lk_point_to_upright);
}

LkRect lk_rect_to_stored(LkRect rect, const LkGeometry *stored)
{
    return map_corners(rect, stored, lk_point_to_stored);
}
