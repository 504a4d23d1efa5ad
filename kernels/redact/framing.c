/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/framing.h"

#include <math.h>

/* Seconds for which a subject that is missing is waited for. */
#define PATIENCE 1.0
/* How far an untracked subject may be from where it was last seen, in its own sizes. */
#define REACH 1.5

enum {
    X,
    Y,
    LOG_HEIGHT,
    AXES,
};

static LkPointF centre_of(LkRect rect)
{
    return (LkPointF){rect.x + rect.width / 2.0, rect.y + rect.height / 2.0};
}

static double height_for(const LkFraming *framing, LkRect box)
{
    return (1 + 2 * framing->margin) * MAX(box.height, box.width / framing->aspect);
}

static LkRect place(const LkFraming *framing, LkPointF centre, double height)
{
    LkRect window = {.width = (int)lround(CLAMP(height * framing->aspect, 1, framing->width)),
                     .height = (int)lround(CLAMP(height, 1, framing->height))};
    window.x = (int)lround(CLAMP(centre.x - window.width / 2.0, 0, framing->width - window.width));
    window.y =
        (int)lround(CLAMP(centre.y - window.height / 2.0, 0, framing->height - window.height));
    return window;
}

LkRect lk_framing_window(const LkFraming *framing, LkRect box)
{
    return place(framing, centre_of(box), height_for(framing, box));
}

/* Borders are even, for subsampled chroma. A window that is a pixel off its aspect gets none. */
LkRect lk_framing_fit(const LkFraming *framing, LkRect window, LkRect output)
{
    const double width = window.height * framing->aspect, height = window.width / framing->aspect;
    const int x = width > window.width + 1 + framing->aspect
                      ? (int)(output.width * (1 - window.width / width) / 4) * 2
                      : 0;
    const int y = height > window.height + 1 + 1 / framing->aspect
                      ? (int)(output.height * (1 - window.height / height) / 4) * 2
                      : 0;
    return (LkRect){x, y, output.width - 2 * x, output.height - 2 * y};
}

static void shift_box(LkBox *box, int x, int y)
{
    box->rect.x += x;
    box->rect.y += y;
    for (unsigned k = 0; k < box->n_keypoints; k++) {
        box->keypoints[k][0] += (float)x;
        box->keypoints[k][1] += (float)y;
    }
}

/* A parent may be among those removed, and the window's own motion is in no box's. */
void lk_boxes_crop(GArray *boxes, LkRect from, LkRect to)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox box = *lk_box_at(boxes, i);
        box.rect = lk_rect_intersect(box.rect, from);
        if (lk_rect_is_empty(box.rect))
            continue;
        box.parent = 0;
        box.flags &= ~(LK_BOX_HAS_MOTION | LK_BOX_HAS_BLOB);
        shift_box(&box, -from.x, -from.y);
        lk_box_scale(&box, (double)to.width / from.width, (double)to.height / from.height);
        shift_box(&box, to.x, to.y);
        if (!lk_rect_is_empty(box.rect))
            *lk_box_at(boxes, kept++) = box;
    }
    g_array_set_size(boxes, kept);
}

static const LkBox *find_again(const LkBox *subject, const GArray *boxes)
{
    const LkBox *nearest = NULL;
    double least = REACH * MAX(subject->rect.width, subject->rect.height);
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        if (box->flags & LK_BOX_GUESS)
            continue;
        if (box->track && box->track == subject->track)
            return box;
        const LkPointF from = centre_of(subject->rect), to = centre_of(box->rect);
        const double apart = hypot(to.x - from.x, to.y - from.y);
        if (box->label == subject->label && !(box->track && subject->track) && apart < least) {
            least = apart;
            nearest = box;
        }
    }
    return nearest;
}

static const LkBox *find_largest(const GArray *boxes)
{
    const LkBox *largest = NULL;
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        if (!(box->flags & LK_BOX_PREDICTED) &&
            (!largest || lk_rect_area(box->rect) > lk_rect_area(largest->rect)))
            largest = box;
    }
    return largest;
}

static void choose_subject(LkFollower *follower, const GArray *boxes, double time)
{
    const bool has_one = !lk_rect_is_empty(follower->subject.rect);
    const LkBox *box = has_one ? find_again(&follower->subject, boxes) : NULL;
    if (!box && (!has_one || time - follower->seen_at > PATIENCE) && (box = find_largest(boxes)))
        follower->holds_subject = false;
    if (box) {
        follower->subject = *box;
        follower->seen_at = time;
    }
}

/* With no subject it is the middle of the frame. */
static void aim(const LkFollower *follower, const LkFraming *framing, double target[AXES])
{
    const LkRect frame = {0, 0, framing->width, framing->height};
    const LkRect box = lk_rect_is_empty(follower->subject.rect) ? frame : follower->subject.rect;
    const double tallest = MIN(framing->height, framing->width / framing->aspect);
    const double height = MIN(height_for(framing, box), tallest), width = height * framing->aspect;
    const LkPointF centre = centre_of(box);
    target[X] = CLAMP(centre.x, width / 2, framing->width - width / 2);
    target[Y] = CLAMP(centre.y, height / 2, framing->height - height / 2);
    target[LOG_HEIGHT] = log(height);
}

/* Two first-order stages are a critically damped spring: it starts gently and never overshoots. */
static void ease(LkFollower *follower, const double target[AXES], double seconds, double smoothing)
{
    const double share = smoothing > 0 ? -expm1(-2 * seconds / smoothing) : 1;
    for (int axis = 0; axis < AXES; axis++) {
        follower->eased[0][axis] += share * (target[axis] - follower->eased[0][axis]);
        follower->eased[1][axis] += share * (follower->eased[0][axis] - follower->eased[1][axis]);
    }
}

/* However slow the smoothing, a subject that is in the window does not get out of it. */
static void keep_up(LkFollower *follower, const LkFraming *framing)
{
    const LkRect box = follower->subject.rect;
    const LkPointF centre = centre_of(box);
    double *now = follower->eased[1];
    const double height = exp(now[LOG_HEIGHT]);
    const double slack_x = MAX(height * framing->aspect - box.width, 0) / 2;
    const double slack_y = MAX(height - box.height, 0) / 2;
    now[X] = CLAMP(now[X], centre.x - slack_x, centre.x + slack_x);
    now[Y] = CLAMP(now[Y], centre.y - slack_y, centre.y + slack_y);
}

LkRect lk_follower_update(LkFollower *follower, const LkFraming *framing, const GArray *boxes,
                          double time)
{
    const bool begins = follower->width != framing->width || follower->height != framing->height;
    if (begins)
        *follower = (LkFollower){.width = framing->width, .height = framing->height};
    double target[AXES];
    choose_subject(follower, boxes, time);
    aim(follower, framing, target);
    ease(follower, target, time - follower->time, begins ? 0 : framing->smoothing);
    follower->time = time;
    if (follower->holds_subject)
        keep_up(follower, framing);

    const double *now = follower->eased[1];
    const double tallest = MIN(framing->height, framing->width / framing->aspect);
    const LkRect window =
        place(framing, (LkPointF){now[X], now[Y]}, MIN(exp(now[LOG_HEIGHT]), tallest));
    follower->holds_subject |= !lk_rect_is_empty(follower->subject.rect) &&
                               lk_rect_contains(window, follower->subject.rect);
    return window;
}
