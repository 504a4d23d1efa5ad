/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where something was last seen and how it was moving, and so where it may be at another time. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

typedef struct {
    double dx, dy, seconds; /* it went this far in this time; older steps count for less */
    double error; /* how far from where it was expected the latest step ended, in sizes a frame */
} LkObservationMotion;

typedef struct {
    LkRect rect;
    GQuark label;
    unsigned track;
    double time;
    uint64_t frame;
    LkObservationMotion motion;
} LkObservation;

/* A frame before or after an observation. */
typedef struct {
    double time;
    uint64_t frame;
    int width, height;
    unsigned skipped; /* frames from the observation to this one, if none of them was searched */
} LkInstant;

/* Takes @observation to a frame whose sides are @x and @y times as long. */
void lk_observation_scale(LkObservation *observation, double x, double y);

/* Whether @rect at @instant overlaps the last or the predicted place enough to be the same. */
bool lk_observation_matches(const LkObservation *observation, LkRect rect,
                            const LkInstant *instant);
/* How far @rect is from the predicted place. Below 1 it is near enough to follow from it. */
double lk_observation_distance(const LkObservation *observation, LkRect rect,
                               const LkInstant *instant);
/* The same, where below 1 it could have got there at all. */
double lk_observation_detour(const LkObservation *observation, LkRect rect,
                             const LkInstant *instant);

/* The motion of @observation once it has gone on to @rect. */
LkObservationMotion lk_observation_step(const LkObservation *observation, LkRect rect,
                                        const LkInstant *instant);

/* Encloses, with @margin, the places where it may be at @instant: it may have stopped, or gone on
 * as it was going. */
LkRect lk_observation_extent(const LkObservation *observation, double margin,
                             const LkInstant *instant);
/* Encloses, with @margin, the way from one observation to the next. */
LkRect lk_observation_bridge(const LkObservation *from, const LkObservation *to, double margin,
                             double time);

G_END_DECLS
