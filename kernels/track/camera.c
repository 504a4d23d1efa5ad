/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A camera that pans or shakes shifts all boxes alike. Some steady tracks each vote for the shifts
 * that would take them to a box of their size; no pixels are needed. */
#include <math.h>

#include "track/flock.h"

#define MAX_VOTERS 12
#define VOTES_EACH 6
/* The furthest jolt that is followed, as a share of the frame's longer side. */
#define MAX_JOLT 0.15
/* Squared deviations: within which a box is of a track's size, and a vote agrees with a shift. */
#define SAME_SIZE 9
#define AGREEMENT 14
/* The support by which a jolt must beat a camera at rest: more than one voter can give. */
#define JOLT_MARGIN 1.5
/* No jolt is looked for where rest lacks only this much of the full support. */
#define AT_REST 0.3
/* A mean shift is shake as far as its square passes this many times its variance. */
#define NOISE_MARGIN 1.5
/* Seconds over which the shake is averaged, and in which a lasting shift becomes speed. */
#define SHAKE_MEMORY 2
#define PAN_TIME 3

typedef struct {
    double weight[2]; /* the inverse of the variance of its votes */
    double votes[VOTES_EACH][2];
    int n_votes;
} Voter;

typedef struct {
    Voter voters[MAX_VOTERS];
    int n_voters;
} Poll;

static double distance_to(const Voter *voter, const double vote[2], const double shift[2])
{
    return lk_square(vote[0] - shift[0]) * voter->weight[0] +
           lk_square(vote[1] - shift[1]) * voter->weight[1];
}

/* Keeps the shortest. */
static void add_vote(Voter *voter, double x, double y)
{
    int slot = voter->n_votes;
    if (slot == VOTES_EACH) {
        double longest = x * x + y * y;
        for (int i = 0; i < VOTES_EACH; i++) {
            const double length = lk_square(voter->votes[i][0]) + lk_square(voter->votes[i][1]);
            slot = length > longest ? i : slot;
            longest = MAX(longest, length);
        }
        if (slot == VOTES_EACH)
            return;
    } else {
        voter->n_votes++;
    }
    voter->votes[slot][0] = x;
    voter->votes[slot][1] = y;
}

static Voter make_voter(const LkFlock *flock, const LkKalman *kalman)
{
    const LkSpread spread = lk_kalman_spread(kalman, &flock->noise);
    const double jolt = MAX_JOLT * MAX(flock->width, flock->height), reach[2] = {jolt, jolt};
    Voter voter = {.weight = {1 / spread.at_variance[0], 1 / spread.at_variance[1]}};
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&flock->grid, kalman->place.at, reach, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const LkPlace *seen = &lk_sighting_at(flock, near[i])->place;
        const double x = seen->at[0] - kalman->place.at[0], y = seen->at[1] - kalman->place.at[1];
        double unlike = 0;
        for (int axis = 0; axis < 2; axis++)
            unlike += lk_square(seen->log_size[axis] - kalman->place.log_size[axis]) /
                      spread.size_variance[axis];
        if (unlike < SAME_SIZE && fabs(x) < jolt && fabs(y) < jolt)
            add_vote(&voter, x, y);
    }
    return voter;
}

/* The oldest tracks come first in the flock. */
static void take_poll(const LkFlock *flock, Poll *poll)
{
    poll->n_voters = 0;
    for (unsigned i = 0; i < flock->tracks->len && poll->n_voters < MAX_VOTERS; i++) {
        const LkTrack *track = lk_track_at(flock, i);
        if (track->id && !track->misses && !track->shares)
            poll->voters[poll->n_voters++] = make_voter(flock, &track->kalman);
    }
}

/* The voter's vote that agrees best with @shift, or NULL; @support is from 0 to 1. */
static const double *agreeing_vote(const Voter *voter, const double shift[2], double *support)
{
    const double *best = NULL;
    double least = AGREEMENT;
    for (int i = 0; i < voter->n_votes; i++) {
        const double distance = distance_to(voter, voter->votes[i], shift);
        best = distance < least ? voter->votes[i] : best;
        least = MIN(least, distance);
    }
    *support = 1 - least / AGREEMENT;
    return best;
}

static double support_for(const Poll *poll, const double shift[2])
{
    double total = 0, support;
    for (int i = 0; i < poll->n_voters; i++) {
        agreeing_vote(&poll->voters[i], shift, &support);
        total += support;
    }
    return total;
}

/* A jolt like the recent ones is believed more readily. */
static double margin_for(const LkCamera *camera, const double jolt[2])
{
    const double unusual =
        lk_square(jolt[0]) / (camera->shake[0] + 1) + lk_square(jolt[1]) / (camera->shake[1] + 1);
    return JOLT_MARGIN * unusual / (unusual + AGREEMENT);
}

/* Returns whether @shift is a jolt; it is zero if not. */
static bool elect(const Poll *poll, const LkCamera *camera, double shift[2])
{
    shift[0] = shift[1] = 0;
    double best = support_for(poll, shift);
    if (best + AT_REST >= poll->n_voters)
        return false;
    bool jolt = false;
    for (int i = 0; i < poll->n_voters; i++)
        for (int j = 0; j < poll->voters[i].n_votes; j++) {
            const double *vote = poll->voters[i].votes[j];
            const double support = support_for(poll, vote) - margin_for(camera, vote);
            if (support > best) {
                best = support;
                shift[0] = vote[0];
                shift[1] = vote[1];
                jolt = true;
            }
        }
    return jolt;
}

/* Moves @shift to the mean of the votes that agree with it; returns how many do. */
static int refine(const Poll *poll, double shift[2], double variance[2])
{
    double sum[2] = {0, 0}, weight[2] = {0, 0}, support;
    int count = 0;
    for (int i = 0; i < poll->n_voters; i++) {
        const double *vote = agreeing_vote(&poll->voters[i], shift, &support);
        for (int axis = 0; vote && axis < 2; axis++) {
            sum[axis] += vote[axis] * poll->voters[i].weight[axis];
            weight[axis] += poll->voters[i].weight[axis];
        }
        count += vote != NULL;
    }
    for (int axis = 0; count && axis < 2; axis++) {
        shift[axis] = sum[axis] / weight[axis];
        variance[axis] = 1 / weight[axis];
    }
    return count;
}

void lk_flock_follow_camera(LkFlock *flock, double seconds)
{
    Poll poll;
    double shift[2], variance[2];
    take_poll(flock, &poll);
    const bool jolt = elect(&poll, &flock->camera, shift);
    if (refine(&poll, shift, variance) < 2)
        return;

    for (int axis = 0; axis < 2; axis++) {
        /* A shift that the votes' own noise explains is not applied: a fixed camera stays fixed. */
        double *shake = &flock->camera.shake[axis];
        const double excess = lk_square(shift[axis]) - NOISE_MARGIN * variance[axis];
        *shake = MAX(*shake + (excess - *shake) * seconds / (seconds + SHAKE_MEMORY), 0);
        const double expected = jolt ? MAX(*shake, excess) : *shake;
        const double moved = shift[axis] * expected / (expected + variance[axis]);
        for (unsigned i = 0; expected > 0 && i < flock->tracks->len; i++) {
            LkKalman *kalman = &lk_track_at(flock, i)->kalman;
            kalman->place.at[axis] += moved;
            kalman->speed[axis] += moved / (seconds + PAN_TIME);
        }
    }
}
