/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/geometry.h"

#include <math.h>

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
