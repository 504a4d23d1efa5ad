/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Stream time: how much has passed from one frame to the next, judged from timestamps that may be
 * missing, repeated, bunched or plain wrong. Not thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* Times that differ by less than this many seconds are equal but for rounding. */
#define LK_TIME_EPSILON 1e-6

/* All in seconds. */
typedef struct {
    double time; /* of the latest frame: 0 at the first, and always rising */

    /*< private >*/
    bool started;
    double interval;    /* the usual time between frames */
    bool is_default;    /* neither a frame rate nor timestamps have given the interval yet */
    double last_step;   /* the latest step that timestamps gave */
    double anchor;      /* the latest timestamp that was believed, or NAN */
    double assumed;     /* time that was added since then, without a timestamp to go by */
    int assumed_frames; /* ... over this many frames */
    double outlier;     /* the last frame's timestamp if it jumped, or NAN */
} LkClock;

void lk_clock_init(LkClock *clock);
/* The stream declares that its frames are @interval apart; 0 if it does not say. */
void lk_clock_set_interval(LkClock *clock, double interval);
/* The next timestamp has nothing to do with the last, as after a seek. */
void lk_clock_restart(LkClock *clock);

/* Moves on to the frame stamped @stamp, or NAN if it has no timestamp. A jump is believed at once
 * if the stream has @announced a gap, and otherwise when the next frame bears it out. */
void lk_clock_advance(LkClock *clock, double stamp, bool announced);

G_END_DECLS
