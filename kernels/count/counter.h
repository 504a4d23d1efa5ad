/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Counts tracks as they cross lines, and as they enter and leave zones. Functions with @events
 * append an LkCountEvent for all that happened. Not thread safe. */
#pragma once

#include "count/gate.h"
#include "count/state.h"
#include "results/frame.h"

G_BEGIN_DECLS

/* The zone that every counter has: the whole picture. */
#define LK_FRAME_ZONE "frame"

#define LK_COUNT_DEFAULT_MAX_LOST 5.0

typedef struct {
    const GArray *labels; /* those to count; empty stands for all */
    LkAnchor anchor;
    double max_lost;
} LkCountSettings;

typedef struct LkCounter LkCounter;

LkCounter *lk_counter_new(void);
void lk_counter_free(LkCounter *counter);

/* Copies @shapes, whose names differ. A line or zone that keeps its name keeps its counts. */
void lk_counter_set_shapes(LkCounter *counter, const GPtrArray *shapes);

/* Counts the boxes of a frame. Returns false, once, on finding that they come from no tracker. */
bool lk_counter_run(LkCounter *counter, const LkCountSettings *settings,
                    const LkFrameResults *results, double time, GArray *events);
/* The same for boxes that are already chosen. */
void lk_counter_step(LkCounter *counter, const LkCountFrame *frame, const GArray *boxes,
                     GArray *events);

/* The next frame does not follow the last: every track leaves its zones and is forgotten. */
void lk_counter_interrupt(LkCounter *counter, GArray *events);
/* The stream has ended, so visitors who are missing will not come back. */
void lk_counter_finish(LkCounter *counter, GArray *events);
/* Sets the counts to zero. Those who are in a zone stay in it. */
void lk_counter_zero(LkCounter *counter);

/* The gates are in the order of the shapes. The last is the zone LK_FRAME_ZONE. */
unsigned lk_counter_size(const LkCounter *counter);
LkGate *lk_counter_gate(const LkCounter *counter, unsigned index);
/* How many paths or visitors are remembered, whichever is more. */
unsigned lk_counter_remembered(const LkCounter *counter);

/* Appends to the counts and visits of @state. */
void lk_counter_save(const LkCounter *counter, LkCountState *state);
/* Takes the counts of @state, which was saved @downtime seconds ago, in place of its own. Those of
 * names that it does not have are kept for when it does. After a short downtime a visit goes on if
 * a track appears in its place. */
void lk_counter_restore(LkCounter *counter, const LkCountState *state, double downtime);

G_END_DECLS
