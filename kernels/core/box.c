/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/box.h"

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

GArray *lk_boxes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(LkBox));
}

static int compare_boxes(const void *a, const void *b)
{
    return lk_rect_compare(&((const LkBox *)a)->rect, &((const LkBox *)b)->rect);
}

void lk_boxes_sort(GArray *boxes)
{
    g_array_sort(boxes, compare_boxes);
}
