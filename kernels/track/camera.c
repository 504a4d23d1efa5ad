/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Camera motion compensation from boxes alone. A pan or a shake shifts all boxes alike, so steady
 * tracks vote for the shifts that would take them to a detection of their size. */
#include <math.h>

#include "track/track_set.h"

#define MAX_VOTERS 12
#define VOTES_EACH 6
/* The furthest jolt that is followed, as a share of the frame's longer side. */
#define MAX_JOLT 0.15
/* Squared deviations: within which a box is of a track's size, and a vote agrees with a shift. */
#define SAME_SIZE 9
#define AGREEMENT 14
/* The support by which a jolt must beat a camera at rest: more than one voter can give. */
#define JOLT_MARGIN 1.5
/* No jolt is looked for if a shift of zero is within this of full support. */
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
} Voters;

static double distance_to(const Voter *voter, const double vote[2], const double shift[2])
{
    return lk_square(vote[0] - shift[0]) * voter->weight[0] +
           lk_square(vote[1] - shift[1]) * voter->weight[1];
}

/* A voter keeps its shortest shifts. */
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

static Voter make_voter(const LkTrackSet *set, const LkKalman *kalman)
{
    const LkInnovationCovariance innovation = lk_kalman_innovation(kalman, &set->noise);
    const double jolt = MAX_JOLT * MAX(set->width, set->height), reach[2] = {jolt, jolt};
    Voter voter = {
        .weight = {1 / innovation.centre_variance[0], 1 / innovation.centre_variance[1]}};
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&set->grid, kalman->state.centre, reach, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const LkBoxState *seen = &lk_detection_at(set, near[i])->state;
        const double x = seen->centre[0] - kalman->state.centre[0],
                     y = seen->centre[1] - kalman->state.centre[1];
        double unlike = 0;
        for (int axis = 0; axis < 2; axis++)
            unlike += lk_square(seen->log_size[axis] - kalman->state.log_size[axis]) /
                      innovation.size_variance[axis];
        if (unlike < SAME_SIZE && fabs(x) < jolt && fabs(y) < jolt)
            add_vote(&voter, x, y);
    }
    return voter;
}

/* The oldest tracks come first in the set. */
static void collect_voters(const LkTrackSet *set, Voters *all)
{
    all->n_voters = 0;
    for (unsigned i = 0; i < set->tracks->len && all->n_voters < MAX_VOTERS; i++) {
        const LkTrack *track = lk_track_at(set, i);
        if (track->id && !track->misses && !track->in_merged_blob)
            all->voters[all->n_voters++] = make_voter(set, &track->kalman);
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

static double support_for(const Voters *all, const double shift[2])
{
    double total = 0, support;
    for (int i = 0; i < all->n_voters; i++) {
        agreeing_vote(&all->voters[i], shift, &support);
        total += support;
    }
    return total;
}

/* A jolt like the recent ones needs less support. */
static double margin_for(const LkCamera *camera, const double jolt[2])
{
    const double unusual =
        lk_square(jolt[0]) / (camera->shake[0] + 1) + lk_square(jolt[1]) / (camera->shake[1] + 1);
    return JOLT_MARGIN * unusual / (unusual + AGREEMENT);
}

/* Returns whether @shift is a jolt; it is zero if not. */
static bool find_jolt(const Voters *all, const LkCamera *camera, double shift[2])
{
    shift[0] = shift[1] = 0;
    double best = support_for(all, shift);
    if (best + AT_REST >= all->n_voters)
        return false;
    bool jolt = false;
    for (int i = 0; i < all->n_voters; i++)
        for (int j = 0; j < all->voters[i].n_votes; j++) {
            const double *vote = all->voters[i].votes[j];
            const double support = support_for(all, vote) - margin_for(camera, vote);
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
static int refine(const Voters *all, double shift[2], double variance[2])
{
    double sum[2] = {0, 0}, weight[2] = {0, 0}, support;
    int count = 0;
    for (int i = 0; i < all->n_voters; i++) {
        const double *vote = agreeing_vote(&all->voters[i], shift, &support);
        for (int axis = 0; vote && axis < 2; axis++) {
            sum[axis] += vote[axis] * all->voters[i].weight[axis];
            weight[axis] += all->voters[i].weight[axis];
        }
        count += vote != NULL;
    }
    for (int axis = 0; count && axis < 2; axis++) {
        shift[axis] = sum[axis] / weight[axis];
        variance[axis] = 1 / weight[axis];
    }
    return count;
}

void lk_track_set_follow_camera(LkTrackSet *set, double seconds)
{
    Voters all;
    double shift[2], variance[2];
    collect_voters(set, &all);
    const bool jolt = find_jolt(&all, &set->camera, shift);
    if (refine(&all, shift, variance) < 2)
        return;

    for (int axis = 0; axis < 2; axis++) {
        /* A shift that the votes' own noise explains is not applied: a fixed camera stays fixed. */
        double *shake = &set->camera.shake[axis];
        const double excess = lk_square(shift[axis]) - NOISE_MARGIN * variance[axis];
        *shake = MAX(*shake + (excess - *shake) * seconds / (seconds + SHAKE_MEMORY), 0);
        const double expected = jolt ? MAX(*shake, excess) : *shake;
        const double moved = shift[axis] * expected / (expected + variance[axis]);
        for (unsigned i = 0; expected > 0 && i < set->tracks->len; i++) {
            LkKalman *kalman = &lk_track_at(set, i)->kalman;
            kalman->state.centre[axis] += moved;
            kalman->speed[axis] += moved / (seconds + PAN_TIME);
        }
    }
}
