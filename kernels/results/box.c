/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/box.h"

#include <math.h>

#include "core/image.h"
#include "results/labels.h"

void lk_box_scale(LkBox *box, double x, double y)
{
    const double radians = box->direction * G_PI / 180;
    const double dx = cos(radians) * x, dy = sin(radians) * y;
    box->rect = lk_rect_scale(box->rect, x, y);
    box->speed *= hypot(dx, dy);
    box->direction = fmod(atan2(dy, dx) * 180 / G_PI + 360, 360);
    box->area = (unsigned)MIN(round(box->area * x * y), LK_MAX_PIXELS);
    box->centroid[0] *= x;
    box->centroid[1] *= y;
    for (unsigned i = 0; i < box->n_keypoints; i++) {
        box->keypoints[i][0] *= (float)x;
        box->keypoints[i][1] *= (float)y;
    }
}

void lk_box_move(LkBox *box, const LkAffine *map)
{
    box->rect = lk_affine_rect(map, box->rect);
    box->flags &= ~(LK_BOX_HAS_MOTION | LK_BOX_HAS_BLOB);
    for (unsigned i = 0; i < box->n_keypoints; i++) {
        float *keypoint = box->keypoints[i];
        const LkPointF moved = lk_affine_point(map, (LkPointF){keypoint[0], keypoint[1]});
        keypoint[0] = (float)moved.x;
        keypoint[1] = (float)moved.y;
    }
}

void lk_boxes_select(const GArray *boxes, const GArray *labels, GArray *selected)
{
    unsigned kept = 0;
    g_array_set_size(selected, boxes->len);
    for (unsigned i = 0; i < boxes->len; i++)
        if (lk_labels_select(labels, lk_box_at(boxes, i)->label))
            *lk_box_at(selected, kept++) = *lk_box_at(boxes, i);
    g_array_set_size(selected, kept);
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
