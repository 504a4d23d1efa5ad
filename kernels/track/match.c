/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Data association. The gain of a match is the log likelihood ratio of the detection belonging to
 * that track, against its being a new object. */
#include <math.h>

#include "track/track_set.h"

/* The log density of new objects, in the units of LkInnovationCovariance. */
#define BIRTH_LOG_DENSITY (-1)
/* The penalty of a track that was missed: a constant, and a factor of log(1 + seconds). */
#define MISS_LOSS 1
#define LOST_LOSS 1
/* The penalty of a detection whose score is 0. */
#define WEAK_LOSS 5
/* An unconfirmed track has this penalty, and keeps only a share of the remaining gain, so that it
 * seldom takes a box from a confirmed one. */
#define UNCONFIRMED_LOSS 2
#define UNCONFIRMED_SHARE 0.25

/* A track that was just seen and has no candidate falls back on IoU. It needs the first IoU if the
 * log sizes differ by less than FALLBACK_GROWTH in all, and the second if they differ by more. */
#define FALLBACK_IOU 0.1
#define FALLBACK_RESIZED_IOU 0.5
#define FALLBACK_GROWTH 0.2
#define FALLBACK_WEIGHT 0.5
/* As in ByteTrack, a box below start_confidence may match by the second IoU, with this score. */
#define WEAK_SCORE 0.25

/* An occluder covers at least this share of the track. */
#define MIN_COVER 0.3

static double log_prior(const LkTrackSet *set, const LkTrack *track)
{
    double loss = track->id ? 0 : UNCONFIRMED_LOSS;
    if (track->misses)
        loss += MISS_LOSS + LOST_LOSS * log1p(set->time - track->last_seen);
    return -loss;
}

static LkInnovationCovariance innovation_of(const LkTrackSet *set, const LkTrack *track)
{
    LkKalman kalman = track->kalman;
    if (track->hits == 1)
        lk_kalman_allow_first_step(&kalman, set->time - track->start_time);
    return lk_kalman_innovation(&kalman, &set->noise);
}

static void add_candidates(const LkTrackSet *set, const LkTrack *track, LkAssignRow *row)
{
    const LkInnovationCovariance innovation = innovation_of(set, track);
    const double best = innovation.log_density - BIRTH_LOG_DENSITY + log_prior(set, track);
    const double max_cost =
        exp((best + (set->histograms->len ? LK_APPEARANCE_MAX_GAIN : 0)) / LK_STUDENT_T_EXPONENT);
    row->count = 0;
    if (!(max_cost > 1))
        return;

    const double deviations = LK_STUDENT_T_DOF * (max_cost - 1);
    const double reach[2] = {sqrt(deviations * innovation.centre_variance[0]),
                             sqrt(deviations * innovation.centre_variance[1])};
    int near[LK_GRID_FOUND];
    const int count =
        lk_grid_find(&set->grid, track->kalman.state.centre, reach, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const LkDetection *detection = lk_detection_at(set, near[i]);
        const double cost = lk_student_t_cost(&track->kalman, &innovation, &detection->state);
        if (cost >= max_cost)
            continue;
        const double gain = best - LK_STUDENT_T_EXPONENT * log(cost) -
                            WEAK_LOSS * (1 - detection->score) +
                            lk_appearance_gain(set, track, near[i]);
        lk_assign_add_candidate(row, near[i], track->id ? gain : UNCONFIRMED_SHARE * gain);
    }
}

/* After steady motion the filter's variance is too small for a sudden move, or for a cascade's jump
 * to another scale. The gain is small, so any likelier match comes first. */
static void add_overlap_candidates(const LkTrackSet *set, const LkTrack *track, LkAssignRow *row)
{
    const LkBoxState *state = &track->kalman.state;
    const LkRect rect = lk_box_state_rect(state);
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&set->grid, state->centre, state->size, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const LkDetection *detection = lk_detection_at(set, near[i]);
        const double overlap = lk_rect_iou(rect, detection->rect);
        const double grown = fabs(detection->state.log_size[0] - state->log_size[0]) +
                             fabs(detection->state.log_size[1] - state->log_size[1]);
        const bool weak_match = detection->weak && overlap > FALLBACK_RESIZED_IOU;
        const double score = MAX(detection->score, weak_match ? WEAK_SCORE : 0);
        if (grown < FALLBACK_GROWTH || overlap > FALLBACK_RESIZED_IOU)
            lk_assign_add_candidate(row, near[i],
                                    FALLBACK_WEIGHT * (overlap * score - FALLBACK_IOU));
    }
}

static void find_occluder(LkTrackSet *set, int index)
{
    LkTrack *track = lk_track_at(set, index);
    const LkBoxState *state = &track->kalman.state;
    const LkRect rect = lk_box_state_rect(state);
    const double reach[2] = {3 * track->kalman.unit + state->size[0], 2 * state->size[1]};
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&set->grid, state->centre, reach, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const double covered = lk_rect_coverage(rect, lk_detection_at(set, near[i])->rect);
        if (covered > MAX(track->covered, MIN_COVER)) {
            track->covered = covered;
            track->occluder = near[i];
        }
    }
    if (track->occluder != LK_NONE) {
        LkDetection *occluder = lk_detection_at(set, track->occluder);
        track->next_occluded = occluder->first_occluded;
        occluder->first_occluded = index;
    }
}

void lk_track_set_match(LkTrackSet *set)
{
    const int n_tracks = (int)set->tracks->len;
    LkAssignRow *rows = (LkAssignRow *)g_array_set_size(set->rows, n_tracks)->data;
    for (int i = 0; i < n_tracks; i++) {
        const LkTrack *track = lk_track_at(set, i);
        add_candidates(set, track, &rows[i]);
        if (!rows[i].count && track->id && !track->misses)
            add_overlap_candidates(set, track, &rows[i]);
    }
    lk_assign(set->assigner, rows, n_tracks, (int)set->detections->len);

    for (int i = 0; i < n_tracks; i++) {
        if (rows[i].chosen != LK_NONE)
            lk_track_set_pair(set, i, rows[i].chosen);
        else if (lk_track_at(set, i)->id)
            find_occluder(set, i);
    }
}
