/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a box is and where it is going. Time is in seconds and noise in units of the box's own
 * size, so nothing depends on the frame rate, the resolution or the distance. Arrays of two are
 * x then y, or width then height. */
#pragma once

#include "results/box.h"

/* A box as the filter takes it. */
typedef struct {
    double at[2]; /* the centre */
    double size[2], log_size[2];
} LkPlace;

/* What a stream's boxes are like. It is learned as they come, since detectors and scenes differ. */
typedef struct {
    double at[2];       /* variance of a measured centre */
    double log_size[2]; /* variance of a measured size */
    double speed[2];    /* mean square speed */
} LkNoise;

typedef struct {
    LkPlace place;
    double unit; /* the square root of the area */
    double speed[2];
    double at_variance[2], covariance[2], speed_variance[2], size_variance[2];
} LkKalman;

/* How far from its prediction a box is expected, ready for lk_kalman_misfit(). */
typedef struct {
    double at_variance[2], size_variance[2];
    double log_density; /* of a box just where it is expected */
} LkSpread;

LkPlace lk_place_of(LkRect rect);
LkRect lk_place_rect(const LkPlace *place);

void lk_noise_init(LkNoise *noise);
/* Learns from a box that is about to update @kalman, which had one in the frame before too. */
void lk_noise_learn(LkNoise *noise, const LkKalman *kalman, const LkPlace *seen, double seconds);

void lk_kalman_init(LkKalman *kalman, const LkNoise *noise, const LkPlace *seen);
void lk_kalman_predict(LkKalman *kalman, const LkNoise *noise, double seconds);
/* Widens the prediction for a second sighting, @age seconds after the first. */
void lk_kalman_allow_first_step(LkKalman *kalman, double age);
/* Has the next update take @seen, if it is larger, for more of the same thing and not for a slip.
 */
void lk_kalman_allow_growth(LkKalman *kalman, const LkPlace *seen);
/* @doubt multiplies the variances of the measurement; @seconds have passed since the last. */
void lk_kalman_update(LkKalman *kalman, const LkNoise *noise, const LkPlace *seen, double doubt,
                      double seconds);
/* Takes in a measurement of the centre on one axis alone. */
void lk_kalman_update_axis(LkKalman *kalman, int axis, double at, double variance);
/* Follows a frame whose sides were multiplied by @factor. */
void lk_kalman_scale(LkKalman *kalman, const double factor[2]);

LkSpread lk_kalman_spread(const LkKalman *kalman, const LkNoise *noise);

/* Errors follow Student's t, whose long tails forgive a swerve or a box cut short. The density of
 * @seen is spread->log_density - LK_MISFIT_WEIGHT * log(misfit), and the misfit is 1 at best. */
#define LK_MISFIT_FREEDOM 5.0
#define LK_MISFIT_WEIGHT (LK_MISFIT_FREEDOM / 2 + 1)

static inline double lk_kalman_misfit(const LkKalman *kalman, const LkSpread *spread,
                                      const LkPlace *seen)
{
    double at = 0, size = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double moved = seen->at[axis] - kalman->place.at[axis];
        const double grown = seen->log_size[axis] - kalman->place.log_size[axis];
        at += moved * moved / spread->at_variance[axis];
        size += grown * grown / spread->size_variance[axis];
    }
    return (1 + at / LK_MISFIT_FREEDOM) * (1 + size / LK_MISFIT_FREEDOM);
}

static inline double lk_square(double value)
{
    return value * value;
}
