/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The tracks of one label, and the steps that take them through a frame. Private to the tracker. */
#pragma once

#include "track/assign.h"
#include "track/grid.h"
#include "track/kalman.h"
#include "track/look.h"
#include "track/strength.h"
#include "track/tracker.h"

#define LK_NONE (-1)

/* A box of this frame. */
typedef struct {
    LkBox *box;
    LkRect rect; /* the box's, or that of all the fragments joined to it */
    LkPlace place;
    double strength;
    bool crowded; /* another box covers some of it */
    bool partial; /* its box is a blob that is only part of its track, or much more */
    bool spent;   /* it is a fragment, or is shared: no track has it for its own */
    int track;
    int first_guest; /* of the tracks without a box that it covers */
} LkSighting;

typedef struct {
    LkKalman kalman;
    unsigned id;             /* 0 until it is confirmed */
    unsigned hits;           /* sightings */
    unsigned misses;         /* searched frames since the last of them */
    double evidence;         /* the sum of their strengths */
    double born, seen, sure; /* when it began, was last sighted, and was last more than a guess */
    double quality;          /* rises towards the strength of its recent sightings */
    double confidence;
    bool has_confidence;
    bool guess;

    /* Of this frame. */
    int sighting;
    int host, next_guest; /* where it has no sighting: the one that covers most of it */
    double covered;       /* by that one, from 0 to 1 */
    bool shares;          /* the host is a blob of which it is a visible part */

    unsigned looks; /* how many went into @look */
    LkRect landmark;
    LkLook look, landmark_look;
} LkTrack;

typedef struct {
    double shake[2]; /* mean square of its recent shifts, in pixels */
} LkCamera;

typedef struct {
    double trust; /* the recent share of looks that moved with their boxes */
    double usual; /* the usual distance of a sighting from its own track's look */
} LkAppearance;

#define LK_APPEARANCE_INIT ((LkAppearance){.trust = 0.7, .usual = 0.15})
/* The most that a look can speak for a pair. */
#define LK_LOOK_MAX_GAIN 3

typedef struct {
    GQuark label;
    int width, height;
    double time, last_search, last_sighting;
    bool announced; /* its detector tells which frames it searched */
    GArray *tracks, *sightings;
    GArray *looks; /* LkLook, one for each sighting; none without a picture */
    LkGrid grid;   /* of the sightings */

    LkNoise noise;
    LkStrength strength;
    LkCamera camera;
    LkAppearance appearance;

    LkAssigner *assigner;
    GArray *rows;
} LkFlock;

typedef struct {
    GArray *carried, *events;
    unsigned *last_id;
} LkFlockOutput;

static inline LkTrack *lk_track_at(const LkFlock *flock, int index)
{
    return &g_array_index(flock->tracks, LkTrack, index);
}

static inline LkSighting *lk_sighting_at(const LkFlock *flock, int index)
{
    return &g_array_index(flock->sightings, LkSighting, index);
}

static inline void lk_flock_pair(LkFlock *flock, int track, int sighting)
{
    lk_track_at(flock, track)->sighting = sighting;
    lk_sighting_at(flock, sighting)->track = track;
}

/* The share of @rect that @cover covers. */
static inline double lk_rect_covered(LkRect rect, LkRect cover)
{
    const int64_t both = lk_rect_area(lk_rect_intersect(rect, cover));
    return both ? (double)both / (double)lk_rect_area(rect) : 0;
}

LkFlock *lk_flock_new(GQuark label, const LkTrackFrame *frame);
void lk_flock_free(LkFlock *flock);
/* @box stays where it is until the end of the next step. Both return false if the flock is full. */
bool lk_flock_add_sighting(LkFlock *flock, LkBox *box);
bool lk_flock_step(LkFlock *flock, const LkTrackSettings *settings, const LkTrackFrame *frame,
                   const LkFlockOutput *output);
void lk_flock_end(LkFlock *flock, GArray *events);

/* camera.c: moves every track by the shift that the sightings have in common. */
void lk_flock_follow_camera(LkFlock *flock, double seconds);
/* match.c: pairs tracks with sightings, and finds a host for each track that is left. */
void lk_flock_match(LkFlock *flock);
/* blobs.c: mends those pairs where blobs have merged or broken up. */
void lk_flock_untangle_blobs(LkFlock *flock);
/* appearance.c: reads the sightings' looks, weighs one against a track's as the logarithm of a
 * likelihood ratio, and has the tracks learn from theirs. @image may be NULL. */
void lk_flock_read_looks(LkFlock *flock, const LkImage *image);
double lk_flock_weigh_look(const LkFlock *flock, const LkTrack *track, int sighting);
void lk_flock_learn_looks(LkFlock *flock, const LkImage *image, double seconds);
