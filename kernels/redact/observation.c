/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/observation.h"

#include <math.h>

/* A box with this IoU is the same thing. From further off it may be a neighbour. */
#define SAME_OVERLAP 0.4
#define MAX_SIZE_RATIO 2.0
/* How far off it may be and still follow, in sizes of the box: at once, more for each second, and
 * at most. */
#define REACH 0.25
#define REACH_RATE 5.0
#define MAX_REACH 1.5
/* The fastest that something of unknown motion is taken to go, in sizes a frame, and how far. */
#define MAX_SPEED 0.25
#define MAX_TRAVEL 6.0
/* The next error in a prediction may be this many times the last, and this many sizes. */
#define ERROR_FACTOR 1.5
#define MAX_STRAY 0.5
/* Covering the way between two observations costs less than covering all round one. */
#define DETOUR_FACTOR 1.5
/* A detector's boxes jitter by about this share of their size, which is not motion. */
#define JITTER 0.05
/* Seconds over which a velocity is averaged: usually, and at least. */
#define MOTION_MEMORY 0.4
#define MIN_BASELINE 0.15
/* The margin that a missing box gains in a second, and at most. */
#define GROWTH_RATE 0.25
#define MAX_GROWTH 0.25

void lk_observation_scale(LkObservation *observation, double x, double y)
{
    const LkRect was = observation->rect;
    observation->rect.x = (int)floor(was.x * x);
    observation->rect.y = (int)floor(was.y * y);
    observation->rect.width = (int)ceil((was.x + was.width) * x) - observation->rect.x;
    observation->rect.height = (int)ceil((was.y + was.height) * y) - observation->rect.y;
    observation->motion.dx *= x;
    observation->motion.dy *= y;
}

static double less_jitter(double shift, int size)
{
    return copysign(MAX(fabs(shift) - JITTER * size, 0), shift);
}

/* Stops at the edge of the frame. */
static LkRect predict(const LkObservation *observation, const LkInstant *instant)
{
    LkRect rect = observation->rect;
    const LkObservationMotion *motion = &observation->motion;
    const double repeats = (instant->time - observation->time) / MAX(motion->seconds, MIN_BASELINE);
    const double x = rect.x + less_jitter(motion->dx, rect.width) * repeats;
    const double y = rect.y + less_jitter(motion->dy, rect.height) * repeats;
    rect.x = (int)(CLAMP(x, 0, instant->width - rect.width) + 0.5);
    rect.y = (int)(CLAMP(y, 0, instant->height - rect.height) + 0.5);
    return rect;
}

static LkPointF shift_of(LkRect from, LkRect to)
{
    return (LkPointF){to.x - from.x + (to.width - from.width) / 2.0,
                      to.y - from.y + (to.height - from.height) / 2.0};
}

/* In sizes of @to. */
static double centre_distance(LkRect from, LkRect to)
{
    const double ratio = (double)to.width / from.width;
    if (ratio > MAX_SIZE_RATIO || ratio < 1 / MAX_SIZE_RATIO)
        return INFINITY;
    const LkPointF shift = shift_of(from, to);
    const double dx = shift.x / to.width, dy = shift.y / to.height;
    return sqrt(dx * dx + dy * dy);
}

static double travel_in(uint64_t frames)
{
    return MIN(MAX_SPEED * (double)frames, MAX_TRAVEL);
}

bool lk_observation_matches(const LkObservation *observation, LkRect rect, const LkInstant *instant)
{
    return lk_rect_iou(observation->rect, rect) >= SAME_OVERLAP ||
           lk_rect_iou(predict(observation, instant), rect) >= SAME_OVERLAP;
}

double lk_observation_distance(const LkObservation *observation, LkRect rect,
                               const LkInstant *instant)
{
    const double reach = MIN(REACH + REACH_RATE * (instant->time - observation->time), MAX_REACH);
    return centre_distance(predict(observation, instant), rect) /
           (reach + travel_in(instant->skipped));
}

double lk_observation_detour(const LkObservation *observation, LkRect rect,
                             const LkInstant *instant)
{
    return centre_distance(observation->rect, rect) /
           (REACH + DETOUR_FACTOR * travel_in(instant->frame - observation->frame));
}

LkObservationMotion lk_observation_step(const LkObservation *observation, LkRect rect,
                                        const LkInstant *instant)
{
    const LkObservationMotion *before = &observation->motion;
    const double seconds = instant->time - observation->time, kept = exp(-seconds / MOTION_MEMORY);
    const LkPointF shift = shift_of(observation->rect, rect);
    return (LkObservationMotion){
        .dx = kept * before->dx + shift.x,
        .dy = kept * before->dy + shift.y,
        .seconds = kept * before->seconds + seconds,
        .error = centre_distance(predict(observation, instant), rect) /
                 (double)(instant->frame - observation->frame),
    };
}

static double growth_in(double seconds)
{
    return MIN(GROWTH_RATE * fabs(seconds), MAX_GROWTH);
}

LkRect lk_observation_extent(const LkObservation *observation, double margin,
                             const LkInstant *instant)
{
    margin += growth_in(instant->time - observation->time);
    /* On frames that are not searched, it may stray as far as it has strayed before. */
    const double error =
        observation->motion.seconds ? ERROR_FACTOR * observation->motion.error : MAX_SPEED;
    const double travel = MIN(MIN(error, MAX_SPEED) * instant->skipped, MAX_TRAVEL);
    return lk_rect_union(
        lk_rect_grow(observation->rect, margin + travel),
        lk_rect_grow(predict(observation, instant), margin + MIN(travel, MAX_STRAY)));
}

LkRect lk_observation_bridge(const LkObservation *from, const LkObservation *to, double margin,
                             double time)
{
    margin += growth_in(MIN(time - from->time, to->time - time));
    return lk_rect_union(lk_rect_grow(from->rect, margin), lk_rect_grow(to->rect, margin));
}
