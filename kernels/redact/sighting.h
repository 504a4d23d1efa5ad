/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where something was last seen and how it was moving, and so where it may be at another time. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

typedef struct {
    double dx, dy, seconds; /* it went this far in this time; older steps count for less */
    double error; /* how far from where it was expected the latest step ended, in sizes a frame */
} LkSightingMotion;

typedef struct {
    LkRect rect;
    GQuark label;
    unsigned track;
    double time;
    uint64_t frame;
    LkSightingMotion motion;
} LkSighting;

/* A frame before or after a sighting. */
typedef struct {
    double time;
    uint64_t frame;
    int width, height;
    unsigned skipped; /* frames from the sighting to this one, if none of them was searched */
} LkInstant;

/* Takes @sighting to a frame whose sides are @x and @y times as long. */
void lk_sighting_scale(LkSighting *sighting, double x, double y);

/* Whether @rect at @instant overlaps where @sighting was, or where it should be, enough to be it.
 */
bool lk_sighting_matches(const LkSighting *sighting, LkRect rect, const LkInstant *instant);
/* How far @rect is from where @sighting should be. Below 1 it is near enough to follow from it. */
double lk_sighting_distance(const LkSighting *sighting, LkRect rect, const LkInstant *instant);
/* The same, where below 1 it could have got there at all. */
double lk_sighting_detour(const LkSighting *sighting, LkRect rect, const LkInstant *instant);

/* The motion of @sighting once it has gone on to @rect. */
LkSightingMotion lk_sighting_step(const LkSighting *sighting, LkRect rect,
                                  const LkInstant *instant);

/* Encloses, with @margin, the places where it may be at @instant: it may have stopped, or gone on
 * as it was going. */
LkRect lk_sighting_extent(const LkSighting *sighting, double margin, const LkInstant *instant);
/* Encloses, with @margin, the way from one sighting to the next. */
LkRect lk_sighting_bridge(const LkSighting *from, const LkSighting *to, double margin, double time);

G_END_DECLS
