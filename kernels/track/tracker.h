/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Gives boxes ids that last from frame to frame. It is online: a frame's result depends on no later
 * frame. Labels are tracked apart, but for those of one confusable group. Not thread safe. */
#pragma once

#include "core/image.h"
#include "results/frame.h"
#include "track/confusion.h"

G_BEGIN_DECLS

/* Past these, further boxes pass without a track. */
#define LK_MAX_TRACKS 16384 /* of one label or group, lost and unconfirmed ones too */
#define LK_MAX_TRACKED_LABELS 256

typedef struct {
    unsigned min_hits;       /* detections before a track has an id */
    double max_lost;         /* seconds that a track survives without a detection */
    double start_confidence; /* a weaker box can continue a track, but not start one */
} LkTrackSettings;

#define LK_TRACK_DEFAULT_MIN_HITS 3
#define LK_TRACK_DEFAULT_MAX_LOST 3.0

typedef struct {
    double time; /* seconds; never falls */
    int width, height;
    const LkImage *image;   /* host pixels of that size to tell boxes apart by, or NULL */
    const GArray *analysed; /* GQuark: the labels searched for; NULL stands for all */
} LkTrackFrame;

typedef struct {
    bool ended; /* or else new */
    unsigned track;
    GQuark label;
} LkTrackEvent;

typedef struct LkTracker LkTracker;

LkTracker *lk_tracker_new(void);
void lk_tracker_free(LkTracker *tracker);

/* Replaces LK_DEFAULT_CONFUSABLE, and ends every track as lk_tracker_end() does. */
bool lk_tracker_set_confusable(LkTracker *tracker, const char *groups, GArray *events,
                               GError **error);

/* Sets the track, label, direction and speed of @boxes, which lie inside the frame, and changes
 * nothing else of them. Appends to @carried a predicted box for each track that has none of its
 * own, and to
 * @events an LkTrackEvent for each track that began or ended. Returns false if a limit kept a
 * box from being tracked. */
bool lk_tracker_step(LkTracker *tracker, const LkTrackSettings *settings, const LkTrackFrame *frame,
                     GArray *boxes, GArray *carried, GArray *events);

/* lk_tracker_step() on those boxes of @results that @labels selects. Adds the predicted ones. */
bool lk_tracker_run(LkTracker *tracker, const LkTrackSettings *settings, const GArray *labels,
                    LkFrameResults *results, const LkImage *image, double time, GArray *events);

/* Ends every track and forgets what was learned. Ids go on rising. */
void lk_tracker_end(LkTracker *tracker, GArray *events);

/* The tracks that it holds, lost and unconfirmed ones too. */
unsigned lk_tracker_size(const LkTracker *tracker);

G_END_DECLS
