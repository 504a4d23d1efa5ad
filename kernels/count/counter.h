/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Counts tracks as they cross lines, and as they enter and leave zones. Not thread safe. */
#pragma once

#include "results/anchor.h"

G_BEGIN_DECLS

typedef struct {
    LkShape *shape; /* that of the last, the zone LK_FRAME_ZONE, has no points */
    unsigned in, out;
    unsigned occupancy; /* zones only */
} LkTally;

typedef enum {
    LK_COUNT_CROSS_IN,
    LK_COUNT_CROSS_OUT,
    LK_COUNT_ENTER,
    LK_COUNT_EXIT,
} LkCountEventKind;

typedef struct {
    LkCountEventKind kind;
    unsigned tally; /* its index */
    unsigned track;
    double dwell; /* seconds; of an exit */
} LkCountEvent;

typedef struct {
    double time; /* seconds; never falls */
    int width, height;
    LkAnchor anchor;
    bool tracked; /* if not, there are no events, and occupancy is a count of boxes */
} LkCountFrame;

typedef struct LkCounter LkCounter;

LkCounter *lk_counter_new(void);
void lk_counter_free(LkCounter *counter);

/* Copies @shapes, whose names differ. A line or zone that keeps its name keeps its counts. */
void lk_counter_set_shapes(LkCounter *counter, const GPtrArray *shapes);

/* Appends an LkCountEvent to @events for all that happened. */
void lk_counter_step(LkCounter *counter, const LkCountFrame *frame, const GArray *boxes,
                     GArray *events);
/* The next frame does not follow the last: every track leaves its zones and is forgotten. */
void lk_counter_interrupt(LkCounter *counter, GArray *events);
/* Sets the counts to zero. Those who are in a zone stay in it. */
void lk_counter_zero(LkCounter *counter);

unsigned lk_counter_size(const LkCounter *counter);
const LkTally *lk_counter_tally(const LkCounter *counter, unsigned index);
/* The mean seconds of the visits to a zone, those under way too. */
double lk_counter_mean_dwell(const LkCounter *counter, unsigned index);
/* How many tracks are remembered, summed over the lines and zones. */
unsigned lk_counter_remembered(const LkCounter *counter);

G_END_DECLS
