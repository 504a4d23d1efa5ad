/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The centre moves at a speed that drifts; the logarithm of each side wanders. The axes are
 * independent, so there are no matrices. */
#include "track/kalman.h"

#include <math.h>

/* Deviations that a stream starts with, and the range in which they are learned. */
#define CENTRE_NOISE 0.07
#define CENTRE_NOISE_MIN 0.03
#define CENTRE_NOISE_MAX 0.4
#define SIZE_NOISE 0.1
#define SIZE_NOISE_MIN 0.05
#define SIZE_NOISE_MAX 0.3
#define SPEED 1
#define SPEED_MIN 0.2
#define SPEED_MAX 20

/* The share by which one box changes a learned variance. */
#define NOISE_STEP 0.02
#define NORMAL_MEDIAN_SQUARE 0.455
/* Seconds of tracks over which the mean square speed is taken. */
#define SPEED_MEMORY 20

/* Seconds in which a speed changes by as much as the stream's usual speed. */
#define SPEED_PERSISTENCE 9
/* A new object may be faster than anything so far: by this speed, and by this first step. */
#define NEW_TRACK_SPEED 0.7
#define NEW_TRACK_STEP 0.3
/* An error past this many deviations is a swerve: a share of the excess is put down to a change of
 * speed, made over at least these seconds. */
#define SWERVE 4
#define SWERVE_SHARE 0.5
#define SWERVE_TIME 0.15
/* The deviation of a size after one second. */
#define SIZE_DRIFT 0.08
/* A box that changes size at once is mostly cut short or joined to something. These shares of the
 * change are added to the deviations of its centre and of its size. */
#define CENTRE_SLIP 0.7
#define SIZE_SLIP 0.75
/* While a box may be growing, this share of its growth is added to the deviation of its size. */
#define GROWTH_SHARE 0.5
/* A detector's errors last for several frames, so the filter underestimates its variances. */
#define INFLATION 1.5

LkBoxState lk_box_state_of(LkRect rect)
{
    return (LkBoxState){.centre = {rect.x + rect.width / 2.0, rect.y + rect.height / 2.0},
                        .size = {rect.width, rect.height},
                        .log_size = {logf((float)rect.width), logf((float)rect.height)}};
}

static int to_pixels(double value)
{
    const double limit = 1 << 24;
    return (int)(CLAMP(value, -limit, limit) + limit + 0.5) - (int)limit;
}

LkRect lk_box_state_rect(const LkBoxState *state)
{
    return (LkRect){to_pixels(state->centre[0] - state->size[0] / 2),
                    to_pixels(state->centre[1] - state->size[1] / 2), to_pixels(state->size[0]),
                    to_pixels(state->size[1])};
}

void lk_noise_init(LkNoise *noise)
{
    for (int axis = 0; axis < 2; axis++) {
        noise->centre[axis] = lk_square(CENTRE_NOISE);
        noise->log_size[axis] = lk_square(SIZE_NOISE);
        noise->speed[axis] = lk_square(SPEED);
    }
}

static double centre_noise(const LkKalman *kalman, const LkNoise *noise, int axis)
{
    const double rounding = 0.25;
    return noise->centre[axis] * lk_square(kalman->unit) + rounding;
}

/* Converges to where half the errors are above the median that is expected, whatever the outliers.
 */
static void adapt_variance(double *variance, double error, double expected, double least,
                           double most)
{
    const bool large = lk_square(error) > NORMAL_MEDIAN_SQUARE * expected;
    const double adapted = *variance * (large ? 1 + NOISE_STEP : 1 / (1 + NOISE_STEP));
    *variance = CLAMP(adapted, lk_square(least), lk_square(most));
}

void lk_noise_learn(LkNoise *noise, const LkKalman *kalman, const LkBoxState *measured,
                    double seconds)
{
    for (int axis = 0; axis < 2; axis++) {
        adapt_variance(&noise->centre[axis], measured->centre[axis] - kalman->state.centre[axis],
                       kalman->centre_variance[axis] + centre_noise(kalman, noise, axis),
                       CENTRE_NOISE_MIN, CENTRE_NOISE_MAX);
        adapt_variance(
            &noise->log_size[axis], measured->log_size[axis] - kalman->state.log_size[axis],
            kalman->size_variance[axis] + noise->log_size[axis], SIZE_NOISE_MIN, SIZE_NOISE_MAX);

        const double speed = lk_square(kalman->speed[axis] / kalman->unit) + lk_square(SPEED_MIN);
        noise->speed[axis] += (MIN(speed, lk_square(SPEED_MAX)) - noise->speed[axis]) * seconds /
                              (seconds + SPEED_MEMORY);
    }
}

static void take_log_size(LkKalman *kalman)
{
    LkBoxState *state = &kalman->state;
    for (int axis = 0; axis < 2; axis++)
        state->size[axis] = expf((float)state->log_size[axis]);
    kalman->unit = sqrt(state->size[0] * state->size[1]);
}

void lk_kalman_init(LkKalman *kalman, const LkNoise *noise, const LkBoxState *measured)
{
    *kalman = (LkKalman){.state = *measured, .unit = sqrt(measured->size[0] * measured->size[1])};
    for (int axis = 0; axis < 2; axis++) {
        kalman->centre_variance[axis] = centre_noise(kalman, noise, axis);
        kalman->speed_variance[axis] =
            (noise->speed[axis] + lk_square(NEW_TRACK_SPEED)) * lk_square(kalman->unit);
        kalman->size_variance[axis] = noise->log_size[axis];
    }
}

void lk_kalman_predict(LkKalman *kalman, const LkNoise *noise, double seconds)
{
    for (int axis = 0; axis < 2; axis++) {
        const double drift =
            noise->speed[axis] * lk_square(kalman->unit) * seconds / SPEED_PERSISTENCE;
        kalman->state.centre[axis] += kalman->speed[axis] * seconds;
        kalman->centre_variance[axis] +=
            seconds *
            (2 * kalman->covariance[axis] + seconds * (kalman->speed_variance[axis] + drift / 3));
        kalman->covariance[axis] += seconds * (kalman->speed_variance[axis] + drift / 2);
        kalman->speed_variance[axis] += drift;
        kalman->size_variance[axis] += lk_square(SIZE_DRIFT) * seconds;
    }
}

/* Allows for a change of speed that has moved the box by a step of this @variance in @seconds. */
static void allow_step(LkKalman *kalman, int axis, double variance, double seconds)
{
    const double rate = 1 / MAX(seconds, 1e-3);
    kalman->centre_variance[axis] += variance;
    kalman->covariance[axis] += variance * rate;
    kalman->speed_variance[axis] += variance * rate * rate;
}

void lk_kalman_allow_first_step(LkKalman *kalman, double age)
{
    for (int axis = 0; axis < 2; axis++)
        allow_step(kalman, axis, lk_square(NEW_TRACK_STEP * kalman->unit), age);
}

void lk_kalman_allow_growth(LkKalman *kalman, const LkBoxState *measured)
{
    for (int axis = 0; axis < 2; axis++) {
        const double grown = measured->log_size[axis] - kalman->state.log_size[axis];
        kalman->size_variance[axis] += lk_square(GROWTH_SHARE * MAX(grown, 0));
    }
}

void lk_kalman_update_axis(LkKalman *kalman, int axis, double centre, double variance)
{
    const double weight = 1 / (kalman->centre_variance[axis] + variance);
    const double error = centre - kalman->state.centre[axis];
    kalman->state.centre[axis] += kalman->centre_variance[axis] * weight * error;
    kalman->speed[axis] += kalman->covariance[axis] * weight * error;
    kalman->speed_variance[axis] -= lk_square(kalman->covariance[axis]) * weight;
    kalman->covariance[axis] *= variance * weight;
    kalman->centre_variance[axis] *= variance * weight;
}

void lk_kalman_update(LkKalman *kalman, const LkNoise *noise, const LkBoxState *measured,
                      double noise_scale, double seconds)
{
    LkBoxState *state = &kalman->state;
    for (int axis = 0; axis < 2; axis++) {
        const double slip = CENTRE_SLIP * (measured->size[axis] - state->size[axis]);
        const double centre_noise_sum =
            noise_scale * centre_noise(kalman, noise, axis) + lk_square(slip);
        const double swerve =
            lk_square(measured->centre[axis] - state->centre[axis]) -
            lk_square(SWERVE) * (kalman->centre_variance[axis] + centre_noise_sum);
        if (swerve > 0)
            allow_step(kalman, axis, SWERVE_SHARE * swerve, MAX(seconds, SWERVE_TIME));
        lk_kalman_update_axis(kalman, axis, measured->centre[axis], centre_noise_sum);

        const double grown = measured->log_size[axis] - state->log_size[axis];
        const double variance = noise_scale * noise->log_size[axis] + lk_square(SIZE_SLIP * grown);
        const double share = kalman->size_variance[axis] / (kalman->size_variance[axis] + variance);
        state->log_size[axis] += share * grown;
        kalman->size_variance[axis] *= 1 - share;
    }
    take_log_size(kalman);
}

void lk_kalman_scale(LkKalman *kalman, const double factor[2])
{
    for (int axis = 0; axis < 2; axis++) {
        kalman->state.centre[axis] *= factor[axis];
        kalman->state.log_size[axis] += log(factor[axis]);
        kalman->speed[axis] *= factor[axis];
        kalman->centre_variance[axis] *= lk_square(factor[axis]);
        kalman->covariance[axis] *= lk_square(factor[axis]);
        kalman->speed_variance[axis] *= lk_square(factor[axis]);
    }
    take_log_size(kalman);
}

LkInnovationCovariance lk_kalman_innovation(const LkKalman *kalman, const LkNoise *noise)
{
    LkInnovationCovariance innovation;
    double volume = 1;
    for (int axis = 0; axis < 2; axis++) {
        innovation.centre_variance[axis] =
            kalman->centre_variance[axis] + INFLATION * centre_noise(kalman, noise, axis);
        innovation.size_variance[axis] =
            INFLATION * (kalman->size_variance[axis] + noise->log_size[axis]);
        volume *= innovation.centre_variance[axis] / lk_square(kalman->unit) *
                  innovation.size_variance[axis];
    }
    innovation.log_density = -0.5 * log(volume);
    return innovation;
}
