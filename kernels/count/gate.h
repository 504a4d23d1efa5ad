/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One line or zone, with its counts and the tracks that it follows. Lines and zones debounce alike:
 * a track has the side that it was last seen on and the side that it is counted as on, and the
 * second follows the first once the track is clear of the boundary. Not thread safe. */
#pragma once

#include "count/paths.h"
#include "results/events.h"

G_BEGIN_DECLS

/* A gate counts further labels only in its total. */
#define LK_MAX_COUNTED_LABELS 256

typedef struct {
    GQuark label; /* 0: all labels */
    unsigned in, out;
    unsigned occupancy; /* zones only */
    double dwell_sum;   /* seconds, of the visits that have ended */
} LkTally;

typedef struct {
    LkEventKind kind;
    unsigned gate; /* its index */
    unsigned track;
    GQuark label;
    double dwell; /* seconds; of an exit */
} LkCountEvent;

typedef struct {
    LkPath *path;
    int side, counted_side; /* 1 is in or inside, -1 out or outside, 0 not yet known */
    double changed;         /* when it came to stay on @side */

    /* At a line. */
    LkPointF at;
    bool through;          /* it last changed sides between the ends of the line */
    double stride, jitter; /* towards `in`: its last step, and its recent steps to and fro */

    /* In a zone. An exit has the track and label of its entry. */
    double entered;
    unsigned track;
    GQuark label;
} LkVisitor;

typedef struct {
    LkShape *shape;       /* without points, it is the whole picture */
    GQuark name;          /* in a frame's results, where another counter may have the shape's */
    GArray *tallies;      /* LkTally: of all labels, and then of each */
    GHashTable *visitors; /* from LkPath to LkVisitor; in a zone, only those inside or counted so */
    double swept;
} LkGate;

/* One gate in one frame. */
typedef struct {
    LkGate *gate;
    unsigned index;
    const LkCountFrame *frame;
    LkPointF scale; /* lk_isotropic_scale() */
    GArray *events;
} LkGateStep;

static inline bool lk_gate_is_zone(const LkGate *gate)
{
    return !lk_shape_is_line(gate->shape);
}

static inline LkTally *lk_tally_at(const LkGate *gate, unsigned index)
{
    return &g_array_index(gate->tallies, LkTally, index);
}

/* Takes @shape. */
LkGate *lk_gate_new(LkShape *shape);
void lk_gate_free(LkGate *gate);

/* Makes the tally of @label if it is new. NULL past LK_MAX_COUNTED_LABELS. */
LkTally *lk_gate_tally(LkGate *gate, GQuark label);
LkVisitor *lk_gate_add_visitor(LkGate *gate, LkPath *path);
/* Adds @event to the tallies and to the step's events. */
void lk_gate_count(const LkGateStep *step, LkCountEvent event);

/* Each follows @paths, which are those of the frame, and forgets the tracks that are gone. */
void lk_line_step(const LkGateStep *step, const GPtrArray *paths);
void lk_zone_step(const LkGateStep *step, const GPtrArray *paths);

/* Adds those of @boxes that are in the zone to its occupancy, without regard to tracks. */
void lk_zone_count_boxes(const LkGateStep *step, const GArray *boxes);
/* Ends every visit, or with @only_missing those of the visitors who have no box any more. */
void lk_zone_end_visits(const LkGateStep *step, bool only_missing);
/* The mean seconds of the visits, those under way too. */
double lk_zone_mean_dwell(const LkGate *gate);

static inline double lk_dot(LkPointF a, LkPointF b)
{
    return a.x * b.x + a.y * b.y;
}

G_END_DECLS
