/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/closeups.h"

#include <math.h>

/* Heights, in pixels of the first search's input. */
#define CLOSE_UP 480
#define SIGN_OF_CLOSE_UP 224 /* a close-up gives at least such a box ... */
#define MAX_WITH_SIGN 1200   /* ... unless it is larger than this */

/* The reduced picture has about the pixels of a square of this side. */
#define REDUCED_SIDE 240
/* A box is part of a close-up if this much of it lies inside, and it has this share of its height.
 */
#define PART_OVERLAP 0.5
#define PART_HEIGHT 0.2

static double height_in(const LkView *view, double height)
{
    return height * view->target.height / view->source.height;
}

bool lk_plan_close_up_view(LkGeometry frame, const LkView *searched, const GArray *boxes,
                           const LkInputShape *shape, LkView *reduced)
{
    const double width = (double)frame.width * searched->target.width / searched->source.width;
    const double height = height_in(searched, frame.height);
    bool suspected = MIN(width, height) > MAX_WITH_SIGN;
    for (unsigned i = 0; i < boxes->len; i++)
        suspected |= height_in(searched, lk_box_at(boxes, i)->rect.height) >= SIGN_OF_CLOSE_UP;
    if (!suspected || MIN(width, height) <= CLOSE_UP)
        return false;

    const double scale = REDUCED_SIDE / sqrt(width * height);
    const LkRect target = {0, 0, (int)ceil(width * scale), (int)ceil(height * scale)};
    *reduced = (LkView){
        .source = {0, 0, frame.width, frame.height},
        .width = (int)lk_round_up(target.width, shape->multiple),
        .height = (int)lk_round_up(target.height, shape->multiple),
        .target = target,
    };
    return true;
}

/* The close-up takes the confidence of its best part, if that is higher. */
static bool absorb(LkBox *close_up, const LkBox *box)
{
    if (box->rect.height < PART_HEIGHT * close_up->rect.height ||
        lk_rect_overlap(box->rect, close_up->rect) < PART_OVERLAP)
        return false;
    close_up->confidence = MAX(close_up->confidence, box->confidence);
    return true;
}

void lk_merge_close_ups(GArray *boxes, unsigned first_reduced, const LkView *searched)
{
    for (unsigned i = boxes->len; i-- > first_reduced;)
        if (height_in(searched, lk_box_at(boxes, i)->rect.height) < CLOSE_UP)
            g_array_remove_index(boxes, i);

    unsigned kept = 0;
    for (unsigned i = 0; i < first_reduced; i++) {
        bool is_part = false;
        for (unsigned k = first_reduced; k < boxes->len && !is_part; k++)
            is_part = absorb(lk_box_at(boxes, k), lk_box_at(boxes, i));
        if (!is_part)
            *lk_box_at(boxes, kept++) = *lk_box_at(boxes, i);
    }
    if (kept < first_reduced)
        g_array_remove_range(boxes, kept, first_reduced - kept);
}
