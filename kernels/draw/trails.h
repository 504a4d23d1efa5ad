/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where each track has lately been. Not thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

#define LK_TRAIL_SECONDS 2.0
#define LK_TRAIL_POINTS 24

typedef struct {
    float at[2]; /* the middle of the box's lower edge */
    double time;
} LkTrailPoint;

typedef struct {
    int n_points;
    LkTrailPoint points[LK_TRAIL_POINTS]; /* oldest first */
} LkTrail;

typedef struct LkTrails LkTrails;

LkTrails *lk_trails_new(void);
void lk_trails_free(LkTrails *trails);
void lk_trails_reset(LkTrails *trails);

/* Forgets the tracks that have left no point in the LK_TRAIL_SECONDS before @time. */
void lk_trails_expire(LkTrails *trails, double time);
/* Moves the track of @box on, and lends its trail. */
const LkTrail *lk_trails_follow(LkTrails *trails, const LkBox *box, double time);

G_END_DECLS
