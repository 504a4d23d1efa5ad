/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A pair gains the logarithm of how much likelier the box is as that track than as a newcomer. */
#include <math.h>

#include "track/flock.h"

/* The logarithm of the density of newcomers, in the units of LkSpread. */
#define NEWCOMER_DENSITY (-1)
/* What a track loses by having been missed, at once and with the logarithm of the seconds. */
#define MISS_LOSS 1
#define LOST_LOSS 1
/* What the weakest box loses. */
#define WEAK_LOSS 5
/* An unconfirmed track loses this, and then keeps a share of the rest, so that it seldom takes a
 * box from a confirmed one. */
#define UNCONFIRMED_LOSS 2
#define UNCONFIRMED_SHARE 0.25

/* A track that was just seen and fits no box may still take one that it overlaps by this much, if
 * the logarithms of their sides differ by less than this in all; or by this much, if they do not.
 */
#define LAST_OVERLAP 0.1
#define LAST_GROWTH 0.2
#define LAST_RESIZED_OVERLAP 0.5
#define LAST_SHARE 0.5

/* A host covers at least this share of its guest. */
#define MIN_COVER 0.3

static double standing(const LkFlock *flock, const LkTrack *track)
{
    double loss = track->id ? 0 : UNCONFIRMED_LOSS;
    if (track->misses)
        loss += MISS_LOSS + LOST_LOSS * log1p(flock->time - track->seen);
    return -loss;
}

static LkSpread spread_of(const LkFlock *flock, const LkTrack *track)
{
    LkKalman kalman = track->kalman;
    if (track->hits == 1)
        lk_kalman_allow_first_step(&kalman, flock->time - track->born);
    return lk_kalman_spread(&kalman, &flock->noise);
}

static void make_offers(const LkFlock *flock, const LkTrack *track, LkAssignRow *row)
{
    const LkSpread spread = spread_of(flock, track);
    const double best = spread.log_density - NEWCOMER_DENSITY + standing(flock, track);
    const double worst_misfit =
        exp((best + (flock->looks->len ? LK_LOOK_MAX_GAIN : 0)) / LK_MISFIT_WEIGHT);
    row->count = 0;
    if (!(worst_misfit > 1))
        return;

    const double deviations = LK_MISFIT_FREEDOM * (worst_misfit - 1);
    const double reach[2] = {sqrt(deviations * spread.at_variance[0]),
                             sqrt(deviations * spread.at_variance[1])};
    int near[LK_GRID_FOUND];
    const int count =
        lk_grid_find(&flock->grid, track->kalman.place.at, reach, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const LkSighting *sighting = lk_sighting_at(flock, near[i]);
        const double misfit = lk_kalman_misfit(&track->kalman, &spread, &sighting->place);
        if (misfit >= worst_misfit)
            continue;
        const double gain = best - LK_MISFIT_WEIGHT * log(misfit) -
                            WEAK_LOSS * (1 - sighting->strength) +
                            lk_flock_weigh_look(flock, track, near[i]);
        lk_assign_offer(row, near[i], track->id ? gain : UNCONFIRMED_SHARE * gain);
    }
}

/* After a long calm the filter is too sure of itself for a sudden move, or for a cascade's leap to
 * another scale. The gain is small, so any likelier pair comes first. */
static void make_last_offers(const LkFlock *flock, const LkTrack *track, LkAssignRow *row)
{
    const LkPlace *place = &track->kalman.place;
    const LkRect rect = lk_place_rect(place);
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&flock->grid, place->at, place->size, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const LkSighting *sighting = lk_sighting_at(flock, near[i]);
        const double overlap = lk_rect_iou(rect, sighting->rect);
        const double grown = fabs(sighting->place.log_size[0] - place->log_size[0]) +
                             fabs(sighting->place.log_size[1] - place->log_size[1]);
        if (grown < LAST_GROWTH || overlap > LAST_RESIZED_OVERLAP)
            lk_assign_offer(row, near[i],
                            LAST_SHARE * (overlap * sighting->strength - LAST_OVERLAP));
    }
}

static void find_host(LkFlock *flock, int index)
{
    LkTrack *track = lk_track_at(flock, index);
    const LkPlace *place = &track->kalman.place;
    const LkRect rect = lk_place_rect(place);
    const double reach[2] = {3 * track->kalman.unit + place->size[0], 2 * place->size[1]};
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&flock->grid, place->at, reach, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        const double covered = lk_rect_covered(rect, lk_sighting_at(flock, near[i])->rect);
        if (covered > MAX(track->covered, MIN_COVER)) {
            track->covered = covered;
            track->host = near[i];
        }
    }
    if (track->host != LK_NONE) {
        LkSighting *host = lk_sighting_at(flock, track->host);
        track->next_guest = host->first_guest;
        host->first_guest = index;
    }
}

void lk_flock_match(LkFlock *flock)
{
    const int n_tracks = (int)flock->tracks->len;
    LkAssignRow *rows = (LkAssignRow *)g_array_set_size(flock->rows, n_tracks)->data;
    for (int i = 0; i < n_tracks; i++) {
        const LkTrack *track = lk_track_at(flock, i);
        make_offers(flock, track, &rows[i]);
        if (!rows[i].count && track->id && !track->misses)
            make_last_offers(flock, track, &rows[i]);
    }
    lk_assign(flock->assigner, rows, n_tracks, (int)flock->sightings->len);

    for (int i = 0; i < n_tracks; i++) {
        if (rows[i].chosen != LK_NONE)
            lk_flock_pair(flock, i, rows[i].chosen);
        else if (lk_track_at(flock, i)->id)
            find_host(flock, i);
    }
}
