/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the search of a whole file found. The boxes of each frame go to a scratch file, so that
 * memory does not grow with the length; only a summary of each track stays. Not thread safe. */
#pragma once

#include "redact/cuts.h"
#include "redact/draft.h"
#include "results/box.h"

/* Seconds for which the tracker waits for what it has lost. */
#define TRACKS_MAX_LOST 1.5
#define TRACKS_MAX_WEAK 40

typedef struct {
    double time;
    LkRect rect;
} TrackPoint;

typedef struct {
    unsigned key; /* rises with the first observation */
    GQuark label;
    TrackPoint first, last, best;
    double confidence;       /* the highest */
    unsigned n_observations; /* weak ones too */
    unsigned n_strong;
} Track;

typedef enum {
    FRAME_SOUND,
    FRAME_UNSEARCHED,
    FRAME_DAMAGED,
    FRAME_STATES,
} FrameState;

typedef struct {
    GstClockTime time;
    FrameState state;
} FrameRecord;

typedef struct {
    /* Complete after tracks_finish(). */
    GArray *found; /* Track: those that reached the threshold; the first is number 1 */
    GArray *weak;  /* Track: the likeliest of the others, at most TRACKS_MAX_WEAK */
    double origin; /* the time at which the output begins */

    /*< private >*/
    double threshold;
    Draft *scratch;
    GHashTable *open; /* by the tracker's id */
    unsigned n_keys;
} Tracks;

/* The scratch file is put beside @near. */
Tracks *tracks_new(double threshold, const char *near, GError **error);
void tracks_free(Tracks *tracks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracks, tracks_free)

/* Takes the next frame's LkBox. A tracker follows a face across a cut to whoever is in its place,
 * which must not be left visible with it, so a track ends wherever @cuts sees one. */
bool tracks_add_frame(Tracks *tracks, FrameRecord frame, const GArray *boxes, const Cuts *cuts,
                      GError **error);
bool tracks_finish(Tracks *tracks, double origin, GError **error);

/* Gives the frames back in turn. @boxes becomes those of the found tracks, with their numbers. */
bool tracks_read_frame(Tracks *tracks, FrameRecord *frame, GArray *boxes, GError **error);

/* Whether it is sure enough, or lasts long enough, to be more than a detector's slip. */
bool track_is_firm(const Track *track);
