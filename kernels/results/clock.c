/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A frame whose timestamp says nothing useful is given the usual interval. What was assumed in that
 * way is taken off the next step that a timestamp does give, so the clock keeps to the stream's. */
#include "results/clock.h"

#include <math.h>

/* For a stream with neither timestamps nor a frame rate. */
#define DEFAULT_INTERVAL (1 / 25.0)

/* Frames closer than both of these were stamped on arrival, in a burst. */
#define BURST_SECONDS 0.004
#define BURST_INTERVALS 0.25
/* So many in a row are no burst: the stream is that fast. */
#define MAX_BURST_FRAMES 64

/* A step longer than both of these may be a stray timestamp. */
#define JUMP_SECONDS 1.0
#define JUMP_STEPS 4

/* The weight of the latest measurement in the usual interval. */
#define LEARNING_RATE 0.25

static void set_anchor(LkClock *clock, double stamp)
{
    clock->anchor = stamp;
    clock->assumed = 0;
    clock->assumed_frames = 0;
    clock->outlier = NAN;
}

void lk_clock_init(LkClock *clock)
{
    *clock = (LkClock){0};
    lk_clock_set_interval(clock, 0);
    lk_clock_restart(clock);
}

void lk_clock_set_interval(LkClock *clock, double interval)
{
    clock->is_default = !(interval > 0);
    clock->interval = clock->last_step = clock->is_default ? DEFAULT_INTERVAL : interval;
}

void lk_clock_restart(LkClock *clock)
{
    set_anchor(clock, NAN);
}

static double assume_step(LkClock *clock)
{
    clock->assumed += clock->interval;
    clock->assumed_frames++;
    return clock->interval;
}

static bool is_jump(const LkClock *clock, double step)
{
    return step > MAX(JUMP_SECONDS, JUMP_STEPS * clock->last_step) + LK_TIME_EPSILON;
}

static bool is_in_burst(const LkClock *clock, double elapsed)
{
    const double spacing = MIN(BURST_SECONDS, BURST_INTERVALS * clock->interval);
    return elapsed < spacing * (clock->assumed_frames + 1) &&
           (clock->assumed_frames < MAX_BURST_FRAMES || elapsed == 0);
}

static double believe(LkClock *clock, double stamp)
{
    const double elapsed = stamp - clock->anchor;
    const double mean = elapsed / (clock->assumed_frames + 1);
    const double left = elapsed - clock->assumed;
    const double step = left > MIN(clock->interval, mean) / 2 ? left : MIN(clock->interval, mean);
    if (!is_jump(clock, step)) {
        clock->interval += (mean - clock->interval) * (clock->is_default ? 1 : LEARNING_RATE);
        clock->is_default = false;
        clock->last_step = step;
    } else if (!isnan(clock->outlier)) {
        clock->last_step = MAX(stamp - clock->outlier, clock->interval);
    }
    set_anchor(clock, stamp);
    return step;
}

/* One timestamp that jumps is a stray. Two in a row show a gap, or a clock that was set back. */
static double step_after_jump(LkClock *clock, double stamp, bool announced)
{
    const bool repeated =
        !isnan(clock->outlier) && (stamp > clock->anchor) == (clock->outlier > clock->anchor);
    if (!announced && !repeated) {
        clock->outlier = stamp;
        return assume_step(clock);
    }
    if (stamp > clock->anchor)
        return believe(clock, stamp);
    set_anchor(clock, stamp);
    return clock->interval;
}

static double step_to(LkClock *clock, double stamp, bool announced)
{
    if (isnan(stamp))
        return assume_step(clock);
    if (isnan(clock->anchor)) {
        set_anchor(clock, stamp);
        return clock->interval;
    }
    const double elapsed = stamp - clock->anchor;
    if (elapsed < 0 || is_jump(clock, elapsed - clock->assumed))
        return step_after_jump(clock, stamp, announced);
    clock->outlier = NAN;
    return is_in_burst(clock, elapsed) ? assume_step(clock) : believe(clock, stamp);
}

void lk_clock_advance(LkClock *clock, double stamp, bool announced)
{
    const double step = step_to(clock, stamp, announced);
    clock->time += clock->started ? step : 0;
    clock->started = true;
}
