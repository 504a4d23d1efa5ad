/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/frame_index.h"

#include <math.h>

/* Containers round timestamps to the millisecond. */
#define ROUNDING 0.0015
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

/* Whether frames are missing before one that comes @step after the last. */
static bool follows_gap(const LkFrameIndex *index, const LkFrameTiming *timing, double step)
{
    if (index->duration > 0 && fabs(step - index->duration) <= ROUNDING)
        return false;
    if (timing->interval == 0 || index->irregular)
        return timing->discontinuous || (index->true_durations && step > index->duration);
    const double frames = frames_from_origin(index, timing, timing->position);
    return (step < 0 || step >= SHORTEST_GAP * timing->interval) &&
           (timing->discontinuous || fabs(frames - round(frames)) <= JITTER);
}

static void go_on(LkFrameIndex *index, const LkFrameTiming *timing, double step)
{
    const double frames = frames_from_origin(index, timing, timing->position);
    if (follows_gap(index, timing, step)) {
        index->number = step > 0 && frames < index->number + 1 ? index->number + 1 : round(frames);
        index->assumed |= !timing->discontinuous;
        return;
    }
    index->number++;
    index->true_durations |= index->duration > 0 && fabs(step - index->duration) <= ROUNDING &&
                             fabs(step - timing->interval) > JITTER * timing->interval;
    index->irregular |= index->true_durations || fabs(frames - index->number) > 0.5;
}

static void find_number(LkFrameIndex *index, const LkFrameTiming *timing, bool is_next)
{
    if (is_next)
        go_on(index, timing, timing->position - index->previous);
    else if (timing->arrival == LK_ARRIVAL_SOUGHT)
        land_after_seek(index, timing);
    else if (timing->arrival == LK_ARRIVAL_JOINED && index->running)
        restart_at(index, timing, index->number + 1);
    else if (timing->interval == 0 ||
             (timing->arrival == LK_ARRIVAL_FIRST && timing->position < LATEST_FIRST_FRAME))
        restart_at(index, timing, 0);
    else
        index->number = round(frames_from_origin(index, timing, timing->position));
}

/* A demuxer may move its positions a little once it has seen where the sound starts. Timestamps
 * stay as they are, so frames are numbered by those. Returns what to add to the position. */
static double undo_shift(LkFrameIndex *index, const LkFrameTiming *timing)
{
    const double offset = timing->timestamp - timing->position;
    if (!index->running || timing->arrival == LK_ARRIVAL_JOINED ||
        fabs(offset - index->offset) >= LATEST_FIRST_FRAME)
        index->offset = offset;
    return offset - index->offset;
}

void lk_frame_index_advance(LkFrameIndex *index, const LkFrameTiming *given)
{
    LkFrameTiming timing = *given;
    const double shift = undo_shift(index, given);
    const bool is_next = index->running && timing.arrival <= LK_ARRIVAL_FIRST;
    index->start = timing.position += shift;
    index->cut = false;
    index->broken |= index->running && (timing.discontinuous || !is_next);
    find_number(index, &timing, is_next);

    const double step = timing.position - index->previous;
    index->duration = timing.duration > 0 ? timing.duration + timing.position - index->start : 0;
    index->spacing = index->duration > 0 ? index->duration : timing.interval;
    if (is_next && step > 0 && (step < index->spacing || index->spacing == 0))
        index->spacing = step;
    index->previous = index->start;
    index->start -= shift;
    index->running = true;
}
