/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Chooses the part of a frame to cut out. Aspects are width over height, in the frame's pixels.
 * Not thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

typedef struct {
    int width, height; /* of the frame */
    double aspect;     /* of the window */
    double margin;     /* on each side, as a share of the box */
    double smoothing;  /* seconds */
} LkFraming;

/* The least window of that aspect round @box and its margin, moved into the frame. A side that is
 * longer than the frame's is cut down to it, so all of the box stays. */
LkRect lk_framing_window(const LkFraming *framing, LkRect box);
/* Where such a @window goes in the @output: all of it, or between borders if it was cut down. */
LkRect lk_framing_fit(const LkFraming *framing, LkRect window, LkRect output);

/* Takes the LkBox in @boxes from the part @from of one frame to the part @to of another, and
 * removes those that are outside it. */
void lk_boxes_crop(GArray *boxes, LkRect from, LkRect to);

/* A camera operator. Zero-initialise it. */
typedef struct {
    /*< private >*/
    double time, seen_at;
    LkBox subject; /* empty until there is one */
    int width, height;
    double eased[2][3]; /* two stages of smoothing: centre x and y, and the log of the height */
    bool holds_subject;
} LkFollower;

/* Takes the LkBox of each frame in turn. Returns a window of the right aspect inside the frame. */
LkRect lk_follower_update(LkFollower *follower, const LkFraming *framing, const GArray *boxes,
                          double time);

G_END_DECLS
