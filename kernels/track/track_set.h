/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The tracks of one label or confusable group, and the steps that take them through a frame.
 * Private to the tracker. */
#pragma once

#include "track/assign.h"
#include "track/grid.h"
#include "track/histogram.h"
#include "track/kalman.h"
#include "track/score.h"
#include "track/tracker.h"

#define LK_NONE (-1)

/* A box of this frame. */
typedef struct {
    LkBox *box;
    LkRect rect; /* the box's, or that of all the fragments joined to it */
    LkBoxState state;
    double score;  /* its confidence, normalised */
    bool weak;     /* below the confidence that starts a track */
    bool crowded;  /* another box covers some of it */
    bool partial;  /* a blob that is much smaller or larger than its track */
    bool consumed; /* a fragment, a merged blob or a duplicate: it has no track of its own */
    int track;
    int first_occluded; /* the head of a list of the unmatched tracks that it covers */
} LkDetection;

typedef struct {
    LkKalman kalman;
    unsigned id;      /* 0 until it is confirmed */
    unsigned hits;    /* detections matched */
    unsigned misses;  /* searched frames since the last hit */
    double score_sum; /* of its hits */
    double quality;   /* a running mean of their scores */
    double start_time, last_seen;
    double last_reliable; /* when it was last more than a guess */
    LkLabelVotes labels;
    double confidence;
    bool has_confidence;
    bool guess;

    /* In this frame. */
    int detection;
    int occluder, next_occluded; /* if unmatched: the detection that covers most of it */
    double covered;              /* the share that the occluder covers */
    bool in_merged_blob;         /* the occluder is a blob of which it is a visible part */

    unsigned n_histograms; /* averaged into @histogram */
    LkRect reference_rect; /* where it was when @reference_histogram was read */
    LkColorHistogram histogram, reference_histogram;
} LkTrack;

typedef struct {
    double shake[2]; /* mean square of its recent shifts, in pixels */
} LkCamera;

typedef struct {
    double trust;         /* the recent share of histograms that moved with their boxes */
    double mean_distance; /* of a detection's histogram from its own track's */
} LkAppearance;

#define LK_APPEARANCE_INIT ((LkAppearance){.trust = 0.7, .mean_distance = 0.15})
/* The most that appearance adds to the gain of a match. */
#define LK_APPEARANCE_MAX_GAIN 3

typedef struct {
    unsigned group; /* 0: its label is in none */
    GArray *labels; /* those that it has met */
    int width, height;
    double time, last_search, last_detection;
    bool reports_searches; /* its detector tells which frames it searched */
    GArray *tracks, *detections;
    GArray *histograms; /* LkColorHistogram, one for each detection; none without a picture */
    LkGrid grid;        /* of the detections */

    LkNoise noise;
    LkScoreNormalizer scores;
    LkCamera camera;
    LkAppearance appearance;

    LkAssigner *assigner;
    GArray *rows;
} LkTrackSet;

typedef struct {
    GArray *carried, *events;
    unsigned *last_id;
} LkTrackOutput;

static inline LkTrack *lk_track_at(const LkTrackSet *set, int index)
{
    return &g_array_index(set->tracks, LkTrack, index);
}

static inline LkDetection *lk_detection_at(const LkTrackSet *set, int index)
{
    return &g_array_index(set->detections, LkDetection, index);
}

/* To the microsecond, so that rounding cannot decide whether a whole number of frames has reached a
 * limit. */
static inline double lk_elapsed(double from, double to)
{
    return (double)(int64_t)((to - from) * 1e6 + 0.5) / 1e6;
}

static inline void lk_track_set_pair(LkTrackSet *set, int track, int detection)
{
    lk_track_at(set, track)->detection = detection;
    lk_detection_at(set, detection)->track = track;
}

LkTrackSet *lk_track_set_new(unsigned group, const LkTrackFrame *frame);
void lk_track_set_free(LkTrackSet *set);
/* @box stays where it is until the end of the next step. Both return false if the set is full. */
bool lk_track_set_add_detection(LkTrackSet *set, LkBox *box, double start_confidence);
bool lk_track_set_step(LkTrackSet *set, const LkTrackSettings *settings, const LkTrackFrame *frame,
                       const LkTrackOutput *output);
void lk_track_set_end(LkTrackSet *set, GArray *events);

/* camera.c: moves every track by the shift that the detections have in common. */
void lk_track_set_follow_camera(LkTrackSet *set, double seconds);
/* match.c: pairs tracks with detections, and finds the occluder of each track that is left. */
void lk_track_set_match(LkTrackSet *set);
/* blobs.c: corrects those pairs where blobs have merged or broken up. */
void lk_track_set_resolve_blobs(LkTrackSet *set);
/* appearance.c: reads the detections' histograms, gives the log likelihood ratio of a match,
 * and updates the tracks' histograms. @image may be NULL. */
void lk_appearance_read(LkTrackSet *set, const LkImage *image);
double lk_appearance_gain(const LkTrackSet *set, const LkTrack *track, int detection);
void lk_appearance_update(LkTrackSet *set, const LkImage *image, double seconds);
