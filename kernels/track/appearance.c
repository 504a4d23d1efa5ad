/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells tracks apart by their looks, as far as the picture proves to belong to the boxes. */
#include "track/flock.h"

/* Seconds over which a track's look is averaged. */
#define LOOK_MEMORY 2
/* A distance this many times the usual one speaks neither for a track nor against it. */
#define NEUTRAL 1.7
#define USUAL_MIN 0.08
#define USUAL_STEP 0.02
/* The gain for each usual distance nearer than that, and the most that a look can cost a pair. */
#define WEIGHT 7
#define MAX_LOSS 5
/* A box with this share under another shows both, so it counts for less and teaches nothing. */
#define CROWDED_WEIGHT 0.5
#define CROWDED_COVER 0.2

/* Looks count for nothing up to the trust that chance would earn, and in full from the second. */
#define TRUST_NONE 0.5
#define TRUST_FULL 0.75
#define TRUST_STEP 0.15
#define TRUST_MARGIN 0.01
/* A track has left a place once it covers less than this share of it. */
#define LEFT_BEHIND 0.25

static const LkLook *look_at(const LkFlock *flock, int sighting)
{
    return &g_array_index(flock->looks, LkLook, sighting);
}

static bool is_crowded(const LkFlock *flock, int index)
{
    const LkSighting *sighting = lk_sighting_at(flock, index);
    int near[LK_GRID_FOUND];
    const int count =
        lk_grid_find(&flock->grid, sighting->place.at, sighting->place.size, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++)
        if (near[i] != index &&
            lk_rect_covered(sighting->rect, lk_sighting_at(flock, near[i])->rect) > CROWDED_COVER)
            return true;
    return false;
}

void lk_flock_read_looks(LkFlock *flock, const LkImage *image)
{
    g_array_set_size(flock->looks, image ? flock->sightings->len : 0);
    for (unsigned i = 0; i < flock->looks->len; i++) {
        LkSighting *sighting = lk_sighting_at(flock, i);
        lk_look_read(&g_array_index(flock->looks, LkLook, i), image, sighting->rect);
        sighting->crowded = is_crowded(flock, i);
    }
}

double lk_flock_weigh_look(const LkFlock *flock, const LkTrack *track, int sighting)
{
    const double trust = (flock->appearance.trust - TRUST_NONE) / (TRUST_FULL - TRUST_NONE);
    if (!flock->looks->len || !track->looks || trust <= 0)
        return 0;
    const double distance = lk_look_distance(&track->look, look_at(flock, sighting));
    const double gain = WEIGHT * (NEUTRAL - distance / MAX(flock->appearance.usual, USUAL_MIN));
    return CLAMP(gain, -MAX_LOSS, LK_LOOK_MAX_GAIN) * MIN(trust, 1) *
           (lk_sighting_at(flock, sighting)->crowded ? CROWDED_WEIGHT : 1);
}

/* Once a track has left a place, the look that it had there should have gone with it. In a picture
 * that is blank, or is not the one in which the boxes were found, it has not. */
static void test_picture(LkFlock *flock, LkTrack *track, const LkImage *image)
{
    const LkRect rect = lk_sighting_at(flock, track->sighting)->rect;
    const LkLook *look = look_at(flock, track->sighting);
    if (!lk_rect_is_empty(track->landmark)) {
        if (lk_rect_covered(track->landmark, rect) > LEFT_BEHIND)
            return;
        LkLook left;
        lk_look_read(&left, image, track->landmark);
        const bool followed = lk_look_distance(&track->landmark_look, look) + TRUST_MARGIN <
                              lk_look_distance(&track->landmark_look, &left);
        flock->appearance.trust += TRUST_STEP * (followed - flock->appearance.trust);
    }
    track->landmark = rect;
    track->landmark_look = *look;
}

static void learn_look(LkFlock *flock, LkTrack *track, double seconds)
{
    const LkLook *look = look_at(flock, track->sighting);
    if (track->id && track->looks)
        flock->appearance.usual +=
            USUAL_STEP * (lk_look_distance(&track->look, look) - flock->appearance.usual);
    track->looks = MIN(track->looks + 1, G_MAXINT);
    lk_look_blend(&track->look, look, MAX(1.0 / track->looks, seconds / (seconds + LOOK_MEMORY)));
}

void lk_flock_learn_looks(LkFlock *flock, const LkImage *image, double seconds)
{
    for (unsigned i = 0; i < flock->looks->len; i++) {
        const LkSighting *sighting = lk_sighting_at(flock, i);
        if (sighting->track == LK_NONE || sighting->crowded || sighting->partial ||
            sighting->first_guest != LK_NONE)
            continue;
        LkTrack *track = lk_track_at(flock, sighting->track);
        learn_look(flock, track, seconds);
        if (track->id)
            test_picture(flock, track, image);
    }
}
