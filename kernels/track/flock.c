/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The life of a track: how it begins, is confirmed, is carried and ends. */
#include "track/flock.h"

#include <math.h>

/* Seconds for which an unconfirmed track is waited for. It is longer while no box comes at all,
 * since other people's detectors skip frames without saying so. */
#define UNCONFIRMED_LIFE 0.15
#define UNCONFIRMED_LIFE_IN_SILENCE 0.55
/* Seconds after which even weak sightings confirm a track. */
#define PROBATION 0.6
/* Seconds in which a newcomer may still be coming into view. */
#define EMERGING 0.5
/* Seconds beyond max-lost for which a track waits for a detector that is skipping frames. */
#define SKIP_PATIENCE 10
/* Seconds for which a mere guess is still reported. */
#define GUESS_LIFE 1.0
/* Seconds over which a track's quality is averaged. */
#define QUALITY_MEMORY 1
/* The weakest box has this many times the variance of a strong one. */
#define WEAK_DOUBT 4
/* A lost track has left once less than this share of it is in the frame. */
#define MIN_INSIDE 0.3
/* The share of an unconfirmed track's evidence that outlasts a miss. */
#define EVIDENCE_KEPT 0.7

/* A prediction is more than a guess while the track is good, its deviation is within a share of
 * its size, it is not leaving, and either a box hides it or it was seen a moment ago. */
#define SURE_QUALITY 0.6
#define SURE_ERROR 0.35
#define SURE_INSIDE 0.95
#define SURE_COVER 0.6
#define SURE_TIME 0.25

LkFlock *lk_flock_new(GQuark label, const LkTrackFrame *frame)
{
    LkFlock *flock = g_new(LkFlock, 1);
    *flock = (LkFlock){
        .label = label,
        .width = frame->width,
        .height = frame->height,
        .time = frame->time,
        .last_search = frame->time,
        .tracks = g_array_new(FALSE, FALSE, sizeof(LkTrack)),
        .sightings = g_array_new(FALSE, FALSE, sizeof(LkSighting)),
        .looks = g_array_new(FALSE, FALSE, sizeof(LkLook)),
        .appearance = LK_APPEARANCE_INIT,
        .assigner = lk_assigner_new(),
        .rows = g_array_new(FALSE, FALSE, sizeof(LkAssignRow)),
    };
    lk_grid_init(&flock->grid);
    lk_noise_init(&flock->noise);
    return flock;
}

void lk_flock_free(LkFlock *flock)
{
    g_array_unref(flock->tracks);
    g_array_unref(flock->sightings);
    g_array_unref(flock->looks);
    g_array_unref(flock->rows);
    lk_assigner_free(flock->assigner);
    lk_grid_clear(&flock->grid);
    g_free(flock);
}

bool lk_flock_add_sighting(LkFlock *flock, LkBox *box)
{
    const LkSighting sighting = {.box = box,
                                 .rect = box->rect,
                                 .place = lk_place_of(box->rect),
                                 .track = LK_NONE,
                                 .first_guest = LK_NONE};
    if (flock->sightings->len == LK_MAX_TRACKS)
        return false;
    g_array_append_val(flock->sightings, sighting);
    lk_strength_learn(&flock->strength, box);
    return true;
}

static void add_event(const LkFlock *flock, const LkTrack *track, bool ended, GArray *events)
{
    const LkTrackEvent event = {.ended = ended, .track = track->id, .label = flock->label};
    if (track->id)
        g_array_append_val(events, event);
}

void lk_flock_end(LkFlock *flock, GArray *events)
{
    for (unsigned i = 0; i < flock->tracks->len; i++)
        add_event(flock, lk_track_at(flock, i), true, events);
    g_array_set_size(flock->tracks, 0);
}

/* Other people's detectors never say that they searched, so their silence means nothing found. */
static bool was_searched(LkFlock *flock, const GArray *analysed)
{
    for (unsigned i = 0; analysed && i < analysed->len; i++)
        if (g_array_index(analysed, GQuark, i) == flock->label)
            return flock->announced = true;
    return !analysed || !flock->announced || flock->sightings->len;
}

static void follow_resize(LkFlock *flock, int width, int height)
{
    const double factor[2] = {(double)width / flock->width, (double)height / flock->height};
    for (unsigned i = 0; i < flock->tracks->len; i++) {
        lk_kalman_scale(&lk_track_at(flock, i)->kalman, factor);
        lk_track_at(flock, i)->landmark = (LkRect){0};
    }
    flock->camera = (LkCamera){0};
    flock->width = width;
    flock->height = height;
}

static void predict(LkFlock *flock, double time)
{
    for (unsigned i = 0; i < flock->tracks->len; i++) {
        LkTrack *track = lk_track_at(flock, i);
        lk_kalman_predict(&track->kalman, &flock->noise, time - flock->time);
        track->sighting = track->host = LK_NONE;
        track->covered = 0;
    }
    flock->time = time;
}

static double share_inside(const LkFlock *flock, const LkTrack *track)
{
    return lk_rect_covered(lk_place_rect(&track->kalman.place),
                           (LkRect){0, 0, flock->width, flock->height});
}

static bool is_over(const LkFlock *flock, const LkTrack *track, double max_lost)
{
    const double unseen = flock->time - track->seen;
    if (!track->misses)
        return unseen > max_lost + SKIP_PATIENCE;
    if (unseen > max_lost || share_inside(flock, track) < MIN_INSIDE)
        return true;
    const bool silence = flock->last_sighting == track->seen;
    return !track->id && unseen > (silence ? UNCONFIRMED_LIFE_IN_SILENCE : UNCONFIRMED_LIFE);
}

/* Keeps the order, which is that of age. */
static void end_tracks(LkFlock *flock, double max_lost, GArray *events)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < flock->tracks->len; i++) {
        const LkTrack *track = lk_track_at(flock, i);
        if (is_over(flock, track, max_lost))
            add_event(flock, track, true, events);
        else if (kept++ != i)
            *lk_track_at(flock, kept - 1) = *track;
    }
    g_array_set_size(flock->tracks, kept);
}

static void index_sightings(LkFlock *flock)
{
    lk_strength_settle(&flock->strength);
    lk_grid_reset(&flock->grid, flock->width, flock->height, (int)flock->sightings->len);
    for (unsigned i = 0; i < flock->sightings->len; i++) {
        LkSighting *sighting = lk_sighting_at(flock, i);
        sighting->strength = lk_strength_of(&flock->strength, sighting->box);
        lk_grid_add(&flock->grid, i, sighting->place.at);
    }
}

static void note_hit(LkFlock *flock, LkTrack *track, const LkSighting *sighting)
{
    track->hits = MIN(track->hits + 1, G_MAXINT);
    track->misses = 0;
    track->evidence += sighting->strength;
    track->seen = track->sure = flock->time;
    track->guess = false;
    track->confidence = sighting->box->confidence;
    track->has_confidence = sighting->box->flags & LK_BOX_HAS_CONFIDENCE;
}

/* A box that came only as the track went is more likely the same thing than something in front. */
static bool is_hidden(const LkFlock *flock, const LkTrack *track)
{
    if (track->covered <= SURE_COVER)
        return false;
    const LkSighting *host = lk_sighting_at(flock, track->host);
    return host->spent ||
           (host->track != LK_NONE && lk_track_at(flock, host->track)->born < track->seen);
}

/* Whether a track that was missed is likely to be where it is predicted. */
static bool is_sure(const LkFlock *flock, const LkTrack *track)
{
    const LkKalman *kalman = &track->kalman;
    const double error = sqrt(kalman->at_variance[0] / lk_square(kalman->place.size[0]) +
                              kalman->at_variance[1] / lk_square(kalman->place.size[1]));
    if (track->quality < SURE_QUALITY || error > SURE_ERROR ||
        share_inside(flock, track) < SURE_INSIDE)
        return false;
    return is_hidden(flock, track) || flock->time - track->seen < SURE_TIME;
}

static void take_sighting(LkFlock *flock, LkTrack *track, double seconds)
{
    const LkSighting *sighting = lk_sighting_at(flock, track->sighting);
    if (track->hits == 1)
        lk_kalman_allow_first_step(&track->kalman, flock->time - track->born);
    else if (track->id && !track->misses)
        lk_noise_learn(&flock->noise, &track->kalman, &sighting->place, seconds);
    if (flock->time - track->born < EMERGING)
        lk_kalman_allow_growth(&track->kalman, &sighting->place);
    lk_kalman_update(&track->kalman, &flock->noise, &sighting->place,
                     1 + (WEAK_DOUBT - 1) * (1 - sighting->strength), flock->time - track->seen);
    track->quality += (sighting->strength - track->quality) * seconds / (seconds + QUALITY_MEMORY);
    note_hit(flock, track, sighting);
}

static void update_track(LkFlock *flock, LkTrack *track, double seconds)
{
    if (track->sighting != LK_NONE) {
        take_sighting(flock, track, seconds);
    } else if (track->shares) {
        track->misses = 0;
        track->guess = false;
        track->seen = flock->time;
    } else {
        track->misses = MIN(track->misses + 1, G_MAXINT);
        track->evidence *= flock->sightings->len ? EVIDENCE_KEPT : 1;
        track->guess = track->guess || !is_sure(flock, track);
    }
}

static void begin_tracks(LkFlock *flock)
{
    for (unsigned i = 0; i < flock->sightings->len && flock->tracks->len < LK_MAX_TRACKS; i++) {
        const LkSighting *sighting = lk_sighting_at(flock, i);
        if (sighting->track != LK_NONE || sighting->spent)
            continue;
        LkTrack track = {.born = flock->time, .host = LK_NONE};
        lk_kalman_init(&track.kalman, &flock->noise, &sighting->place);
        note_hit(flock, &track, sighting);
        g_array_append_val(flock->tracks, track);
        lk_flock_pair(flock, (int)flock->tracks->len - 1, i);
    }
}

static void search(LkFlock *flock, const LkImage *image)
{
    const double seconds = flock->time - flock->last_search;
    flock->last_search = flock->time;
    if (flock->sightings->len)
        flock->last_sighting = flock->time;

    index_sightings(flock);
    lk_flock_read_looks(flock, image);
    lk_flock_follow_camera(flock, seconds);
    lk_flock_match(flock);
    lk_flock_untangle_blobs(flock);
    for (unsigned i = 0; i < flock->tracks->len; i++)
        update_track(flock, lk_track_at(flock, i), seconds);
    begin_tracks(flock);
    lk_flock_learn_looks(flock, image, seconds);
}

static void confirm(LkFlock *flock, LkTrack *track, unsigned min_hits, const LkFlockOutput *output)
{
    if (track->id || track->sighting == LK_NONE || track->hits < min_hits)
        return;
    if (min_hits > 1 && track->evidence <= min_hits - 1 && flock->time - track->born < PROBATION)
        return;
    /* ROI meta holds the id in an int. */
    track->id = *output->last_id = *output->last_id % G_MAXINT + 1;
    add_event(flock, track, false, output->events);
}

static void describe(const LkTrack *track, LkBox *box)
{
    const double *speed = track->kalman.speed;
    const double degrees = atan2f((float)speed[1], (float)speed[0]) * (180 / G_PI);
    box->track = track->id;
    box->flags |= LK_BOX_HAS_MOTION;
    box->speed = sqrt(lk_square(speed[0]) + lk_square(speed[1]));
    box->direction = degrees < -0.05 ? degrees + 360 : MAX(degrees, 0);
}

static void report(const LkFlock *flock, LkTrack *track, GArray *carried)
{
    if (track->sighting != LK_NONE && !lk_sighting_at(flock, track->sighting)->partial) {
        describe(track, lk_sighting_at(flock, track->sighting)->box);
        return;
    }
    if (!track->guess)
        track->sure = flock->time;
    const LkRect rect = lk_place_rect(&track->kalman.place);
    LkBox box = {
        .rect = lk_rect_clip(rect, flock->width, flock->height),
        .label = flock->label,
        .confidence = track->confidence,
        .flags = LK_BOX_PREDICTED | (track->guess ? LK_BOX_GUESS : 0) |
                 (track->has_confidence ? LK_BOX_HAS_CONFIDENCE : 0),
    };
    describe(track, &box);
    if (flock->time - track->sure <= GUESS_LIFE && !lk_rect_is_empty(box.rect))
        g_array_append_val(carried, box);
}

bool lk_flock_step(LkFlock *flock, const LkTrackSettings *settings, const LkTrackFrame *frame,
                   const LkFlockOutput *output)
{
    if (frame->width != flock->width || frame->height != flock->height)
        follow_resize(flock, frame->width, frame->height);
    predict(flock, frame->time);
    end_tracks(flock, settings->max_lost, output->events);
    if (was_searched(flock, frame->analysed))
        search(flock, frame->image);

    for (unsigned i = 0; i < flock->tracks->len; i++) {
        LkTrack *track = lk_track_at(flock, i);
        confirm(flock, track, settings->min_hits, output);
        if (track->id && !is_over(flock, track, settings->max_lost))
            report(flock, track, output->carried);
    }
    g_array_set_size(flock->sightings, 0);
    return flock->tracks->len < LK_MAX_TRACKS;
}
