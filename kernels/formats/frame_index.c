/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/frame_index.h"

#include <math.h>

/* Containers round timestamps to the millisecond. */
#define ROUNDING 0.0015
#define SAME_TIME 1e-6
/* Sound that starts first, or reordered frames, delay the first picture by up to this. */
#define LATEST_FIRST_FRAME 0.25
/* Shares of the frame interval. */
#define JITTER 0.25
#define SHORTEST_GAP 1.5

static double frames_from_origin(const LkFrameIndex *index, const LkFrameTiming *timing,
                                 double position)
{
    return timing->interval > 0 && !index->irregular ? (position - index->origin) / timing->interval
                                                     : NAN;
}

static void restart_at(LkFrameIndex *index, const LkFrameTiming *timing, double number)
{
    index->number = number;
    index->origin = timing->position - (isnan(number) ? 0 : number * timing->interval);
}

/* A decoder cuts the first frame off at the place that was sought, but leaves its end. */
static void land_after_seek(LkFrameIndex *index, const LkFrameTiming *timing)
{
    const double end =
        timing->position + (timing->duration > 0 ? timing->duration : timing->interval);
    const double frames = frames_from_origin(index, timing, end);
    if (timing->position <= index->origin + ROUNDING) {
        index->number = 0;
    } else if (fabs(frames - round(frames)) <= JITTER &&
               timing->duration <= timing->interval + ROUNDING) {
        index->number = round(frames) - 1;
        index->start = end - timing->interval;
    } else {
        index->number = timing->duration > 0 ? NAN : floor(frames - 1 + JITTER);
        index->cut = true;
    }
}

static void go_on(LkFrameIndex *index, const LkFrameTiming *timing, double step)
{
    const double interval = timing->interval;
    if (index->duration > 0 && fabs(step - index->duration) <= ROUNDING) {
        /* It starts where the last one ends, so none is missing, whatever the rate. */
        index->number++;
        const double drift = frames_from_origin(index, timing, timing->position) - index->number;
        const double excess = fabs(index->duration - interval);
        index->irregular |= excess > JITTER * interval || (excess > SAME_TIME && fabs(drift) > 0.5);
    } else if (interval > 0 && !index->irregular) {
        const double number = round(frames_from_origin(index, timing, timing->position));
        if (step >= 0 && step < SHORTEST_GAP * interval)
            index->number++;
        else
            index->number = step > 0 ? fmax(number, index->number + 1) : number;
    } else {
        const bool missing = timing->discontinuous ||
                             (index->irregular && index->duration > 0 && step > index->duration);
        index->number = missing ? NAN : index->number + 1;
    }
}

void lk_frame_index_advance(LkFrameIndex *index, const LkFrameTiming *timing)
{
    const double step = timing->position - index->start;
    const bool is_next = index->running && timing->arrival <= LK_ARRIVAL_FIRST;
    index->start = timing->position;
    index->cut = false;
    if (is_next)
        go_on(index, timing, step);
    else if (timing->arrival == LK_ARRIVAL_SOUGHT)
        land_after_seek(index, timing);
    else if (timing->arrival == LK_ARRIVAL_JOINED && index->running)
        restart_at(index, timing, index->number + 1);
    else if (timing->interval == 0 ||
             (timing->arrival == LK_ARRIVAL_FIRST && timing->position < LATEST_FIRST_FRAME))
        restart_at(index, timing, 0);
    else
        index->number = round(frames_from_origin(index, timing, timing->position));

    index->duration = timing->duration > 0 ? timing->duration + timing->position - index->start : 0;
    index->spacing = index->duration > 0 ? index->duration : timing->interval;
    if (is_next && step > 0 && (step < index->spacing || index->spacing == 0))
        index->spacing = step;
    index->running = true;
}
