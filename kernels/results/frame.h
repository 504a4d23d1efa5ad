/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* All that is known of one frame: its boxes and their tracks, what was searched for, counts and
 * events, and the geometry that they refer to. Not thread safe. */
#pragma once

#include "results/box.h"
#include "results/events.h"
#include "results/labels.h"
#include "results/shape.h"

G_BEGIN_DECLS

/* What a frame's results say of a label. */
typedef enum {
    LK_UNSEARCHED, /* nothing looked for it, as on the frames that `interval` skips */
    LK_SEARCHED,   /* its boxes, if it has any, are all that was found */
    LK_LOST,       /* there were boxes, which were dropped or misplaced on the way */
} LkSearchState;

/* A reason not to rely on the boxes of a label. */
typedef struct {
    GQuark label;
    bool lost;       /* the boxes are known to be wrong; if not, they only may be */
    const char *why; /* for users; static or interned */
} LkDoubt;

typedef struct {
    LkGeometry geometry;
    double position;  /* seconds from the start of the file or stream, as a player shows them */
    GArray *boxes;    /* LkBox, inside the frame, each with an id; edit them freely */
    GArray *analysed; /* the labels that were searched for */
    double age;       /* seconds by which that search came before this frame; usually 0 */
    GArray *doubts;   /* LkDoubt, at most one for a label */
    bool inherited;   /* an earlier lookout element left results on the frame */
    bool tracked;     /* the frame has been through a tracker */

    GArray *counts;    /* LkCount */
    GPtrArray *shapes; /* LkShape: the lines and zones of the counts */
    GArray *events;    /* LkEvent, of this frame. For each event just once, see below. */
    bool replayed;     /* counts and events come from a file, and a counter replaces them */

    /*< private >*/
    GArray *marks; /* LkEventMark */
    unsigned last_id;
} LkFrameResults;

LkFrameResults *lk_results_new(void);
LkFrameResults *lk_results_ref(LkFrameResults *results);
void lk_results_unref(LkFrameResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkFrameResults, lk_results_unref)

/* Empties @results, for a frame of this geometry. */
void lk_results_reset(LkFrameResults *results, const LkGeometry *geometry);
/* Makes @to say all that @from does. */
void lk_results_assign(LkFrameResults *to, const LkFrameResults *from);

/* An id that no box of the frame has had. */
unsigned lk_results_new_id(LkFrameResults *results);
/* Clips @boxes to the frame, sorts them, gives them ids and appends those that are not empty. */
void lk_results_add_boxes(LkFrameResults *results, GArray *boxes);

LkSearchState lk_results_search_state(const LkFrameResults *results, GQuark label);
/* Ends any doubt about @label. */
void lk_results_mark_searched(LkFrameResults *results, GQuark label);
/* For these two, @why is static or interned. A label keeps the first reason that it is given. */
void lk_results_mark_lost(LkFrameResults *results, GQuark label, const char *why);
void lk_results_mark_doubtful(LkFrameResults *results, GQuark label, const char *why);

static inline const LkDoubt *lk_doubt_at(const LkFrameResults *results, unsigned index)
{
    return &g_array_index(results->doubts, LkDoubt, index);
}

static inline LkCount *lk_count_at(const LkFrameResults *results, unsigned index)
{
    return &g_array_index(results->counts, LkCount, index);
}

/* A source of events calls this once for every frame, even with no @events. They go in its @log,
 * and all but periods on the frame too. */
void lk_results_add_events(LkFrameResults *results, LkEventLog *log, GArray *events);
/* Forgets counts and events, and where the events came from. */
void lk_results_clear_counts(LkFrameResults *results);
/* Appends to @events those of this frame and of any frames dropped before it, but for those that
 * @reader has had already. */
void lk_results_take_events(const LkFrameResults *results, LkEventReader *reader, GArray *events);

G_END_DECLS
