/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A constant-velocity Kalman filter for a box. Time is in seconds and noise in units of the box's
 * own size, so nothing depends on the frame rate, the resolution or the distance. Arrays of two are
 * x then y, or width then height. */
#pragma once

#include "results/box.h"

/* A box as the filter represents it. */
typedef struct {
    double centre[2];
    double size[2], log_size[2];
} LkBoxState;

/* Measurement and process noise. They are estimated online, since detectors and scenes differ. */
typedef struct {
    double centre[2];   /* variance of a measured centre */
    double log_size[2]; /* variance of a measured size */
    double speed[2];    /* mean square speed */
} LkNoise;

typedef struct {
    LkBoxState state;
    double unit; /* the square root of the area */
    double speed[2];
    double centre_variance[2], covariance[2], speed_variance[2], size_variance[2];
} LkKalman;

/* The variances of a measurement about the prediction, for lk_student_t_cost(). */
typedef struct {
    double centre_variance[2], size_variance[2];
    double log_density; /* of a box just where it is expected */
} LkInnovationCovariance;

LkBoxState lk_box_state_of(LkRect rect);
LkRect lk_box_state_rect(const LkBoxState *state);

void lk_noise_init(LkNoise *noise);
/* Learns from a box that is about to update @kalman, which had one in the frame before too. */
void lk_noise_learn(LkNoise *noise, const LkKalman *kalman, const LkBoxState *measured,
                    double seconds);

void lk_kalman_init(LkKalman *kalman, const LkNoise *noise, const LkBoxState *measured);
void lk_kalman_predict(LkKalman *kalman, const LkNoise *noise, double seconds);
/* Widens the prediction for a second detection, @age seconds after the first. */
void lk_kalman_allow_first_step(LkKalman *kalman, double age);
/* Lets the next update accept a larger @measured: the object may be coming into view. */
void lk_kalman_allow_growth(LkKalman *kalman, const LkBoxState *measured);
/* @noise_scale multiplies the variances of the measurement; @seconds have passed since the last. */
void lk_kalman_update(LkKalman *kalman, const LkNoise *noise, const LkBoxState *measured,
                      double noise_scale, double seconds);
/* Takes in a measurement of the centre on one axis alone. */
void lk_kalman_update_axis(LkKalman *kalman, int axis, double centre, double variance);
/* Follows a frame whose sides were multiplied by @factor. */
void lk_kalman_scale(LkKalman *kalman, const double factor[2]);

LkInnovationCovariance lk_kalman_innovation(const LkKalman *kalman, const LkNoise *noise);

/* Errors follow Student's t, whose long tails allow for a swerve or a truncated box. The log
 * density of
 * @measured is innovation->log_density - LK_STUDENT_T_EXPONENT * log(cost), and the cost is 1 at
 * best. */
#define LK_STUDENT_T_DOF 5.0
#define LK_STUDENT_T_EXPONENT (LK_STUDENT_T_DOF / 2 + 1)

static inline double lk_student_t_cost(const LkKalman *kalman,
                                       const LkInnovationCovariance *innovation,
                                       const LkBoxState *measured)
{
    double centre = 0, size = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double moved = measured->centre[axis] - kalman->state.centre[axis];
        const double grown = measured->log_size[axis] - kalman->state.log_size[axis];
        centre += moved * moved / innovation->centre_variance[axis];
        size += grown * grown / innovation->size_variance[axis];
    }
    return (1 + centre / LK_STUDENT_T_DOF) * (1 + size / LK_STUDENT_T_DOF);
}

static inline double lk_square(double value)
{
    return value * value;
}
