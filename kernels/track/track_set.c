/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The life of a track: how it starts, is confirmed, is predicted through misses and ends. */
#include "track/track_set.h"

#include <math.h>

/* Seconds that an unconfirmed track survives without a hit. It is longer while no box comes at all,
 * since other plugins' detectors skip frames without saying so. */
#define UNCONFIRMED_LIFE 0.15
#define UNCONFIRMED_LIFE_IN_SILENCE 0.55
/* Seconds after which even weak detections confirm a track. */
#define WEAK_CONFIRM_TIME 0.6
/* Seconds in which a new object may still be coming into view. */
#define ENTRY_TIME 0.5
/* Seconds beyond max-lost that a track survives while its detector skips frames. */
#define SKIP_TIMEOUT 10
/* Seconds for which a guess is still reported. */
#define GUESS_LIFE 1.0
/* Seconds over which a track's quality is averaged. */
#define QUALITY_MEMORY 1
/* The weakest box has this many times the variance of a strong one. */
#define WEAK_NOISE_SCALE 4
/* A lost track has left once less than this share of it is in the frame. */
#define MIN_INSIDE 0.3
/* Boxes of different labels with this IoU show one object. */
#define DUPLICATE_IOU 0.7
/* What a miss multiplies score_sum by. */
#define SCORE_SUM_DECAY 0.7

/* A prediction is reliable, and not a guess, while the track's quality is high, its deviation is
 * within a share of its size, it is in the frame, and it is occluded or was seen a moment ago. */
#define RELIABLE_QUALITY 0.6
#define RELIABLE_ERROR 0.35
#define RELIABLE_INSIDE 0.95
#define RELIABLE_COVER 0.6
#define RELIABLE_TIME 0.25

LkTrackSet *lk_track_set_new(unsigned group, const LkTrackFrame *frame)
{
    LkTrackSet *set = g_new(LkTrackSet, 1);
    *set = (LkTrackSet){
        .group = group,
        .labels = lk_labels_new(),
        .width = frame->width,
        .height = frame->height,
        .time = frame->time,
        .last_search = frame->time,
        .tracks = g_array_new(FALSE, FALSE, sizeof(LkTrack)),
        .detections = g_array_new(FALSE, FALSE, sizeof(LkDetection)),
        .histograms = g_array_new(FALSE, FALSE, sizeof(LkColorHistogram)),
        .appearance = LK_APPEARANCE_INIT,
        .assigner = lk_assigner_new(),
        .rows = g_array_new(FALSE, FALSE, sizeof(LkAssignRow)),
    };
    lk_grid_init(&set->grid);
    lk_noise_init(&set->noise);
    return set;
}

void lk_track_set_free(LkTrackSet *set)
{
    g_array_unref(set->labels);
    g_array_unref(set->tracks);
    g_array_unref(set->detections);
    g_array_unref(set->histograms);
    g_array_unref(set->rows);
    lk_assigner_free(set->assigner);
    lk_grid_clear(&set->grid);
    g_free(set);
}

bool lk_track_set_add_detection(LkTrackSet *set, LkBox *box, double start_confidence)
{
    const bool weak = box->flags & LK_BOX_HAS_CONFIDENCE && box->confidence < start_confidence;
    const LkDetection detection = {.box = box,
                                   .weak = weak,
                                   .rect = box->rect,
                                   .state = lk_box_state_of(box->rect),
                                   .track = LK_NONE,
                                   .first_occluded = LK_NONE};
    if (set->detections->len == LK_MAX_TRACKS)
        return false;
    g_array_append_val(set->detections, detection);
    if (!weak)
        lk_score_normalizer_add(&set->scores, box);
    return true;
}

static void add_event(const LkTrack *track, bool ended, GArray *events)
{
    const LkTrackEvent event = {
        .ended = ended, .track = track->id, .label = track->labels[0].label};
    if (track->id)
        g_array_append_val(events, event);
}

void lk_track_set_end(LkTrackSet *set, GArray *events)
{
    for (unsigned i = 0; i < set->tracks->len; i++)
        add_event(lk_track_at(set, i), true, events);
    g_array_set_size(set->tracks, 0);
}

/* Other plugins' detectors do not report their searches, so every frame counts as searched. */
static bool was_searched(LkTrackSet *set, const GArray *analysed)
{
    for (unsigned i = 0; analysed && i < analysed->len; i++)
        if (lk_labels_contain(set->labels, lk_label_at(analysed, i)))
            return set->reports_searches = true;
    return !analysed || !set->reports_searches || set->detections->len;
}

static void follow_resize(LkTrackSet *set, int width, int height)
{
    const double factor[2] = {(double)width / set->width, (double)height / set->height};
    for (unsigned i = 0; i < set->tracks->len; i++) {
        lk_kalman_scale(&lk_track_at(set, i)->kalman, factor);
        lk_track_at(set, i)->reference_rect = (LkRect){0};
    }
    set->camera = (LkCamera){0};
    set->width = width;
    set->height = height;
}

static void predict(LkTrackSet *set, double time)
{
    for (unsigned i = 0; i < set->tracks->len; i++) {
        LkTrack *track = lk_track_at(set, i);
        lk_kalman_predict(&track->kalman, &set->noise, time - set->time);
        track->detection = track->occluder = LK_NONE;
        track->covered = 0;
    }
    set->time = time;
}

static double share_inside(const LkTrackSet *set, const LkTrack *track)
{
    return lk_rect_coverage(lk_box_state_rect(&track->kalman.state),
                            (LkRect){0, 0, set->width, set->height});
}

static bool is_over(const LkTrackSet *set, const LkTrack *track, double max_lost)
{
    const double unseen = lk_elapsed(track->last_seen, set->time);
    if (!track->misses)
        return unseen > max_lost + SKIP_TIMEOUT;
    if (unseen > max_lost || share_inside(set, track) < MIN_INSIDE)
        return true;
    const bool silence = set->last_detection == track->last_seen;
    return !track->id && unseen > (silence ? UNCONFIRMED_LIFE_IN_SILENCE : UNCONFIRMED_LIFE);
}

/* Keeps the order, which is that of age. */
static void end_tracks(LkTrackSet *set, double max_lost, GArray *events)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < set->tracks->len; i++) {
        const LkTrack *track = lk_track_at(set, i);
        if (is_over(set, track, max_lost))
            add_event(track, true, events);
        else if (kept++ != i)
            *lk_track_at(set, kept - 1) = *track;
    }
    g_array_set_size(set->tracks, kept);
}

static void score_detections(LkTrackSet *set)
{
    lk_score_normalizer_update(&set->scores);
    for (unsigned i = 0; i < set->detections->len; i++)
        lk_detection_at(set, i)->score =
            lk_score_normalize(&set->scores, lk_detection_at(set, i)->box);
}

static void index_detections(LkTrackSet *set)
{
    lk_grid_reset(&set->grid, set->width, set->height, (int)set->detections->len);
    for (unsigned i = 0; i < set->detections->len; i++)
        if (!lk_detection_at(set, i)->consumed)
            lk_grid_add(&set->grid, i, lk_detection_at(set, i)->state.centre);
}

/* Suppression by class can leave a `car` and a `truck` on one vehicle. The stronger is tracked. */
static bool mark_duplicates(LkTrackSet *set)
{
    bool any = false;
    for (unsigned i = 0; i < set->detections->len; i++) {
        LkDetection *detection = lk_detection_at(set, i);
        int near[LK_GRID_FOUND];
        const int count = lk_grid_find(&set->grid, detection->state.centre, detection->state.size,
                                       near, LK_GRID_FOUND);
        for (int j = 0; j < count && !detection->consumed; j++) {
            const LkDetection *other = lk_detection_at(set, near[j]);
            detection->consumed = !other->consumed && other->box->label != detection->box->label &&
                                  other->box->confidence >= detection->box->confidence &&
                                  lk_rect_iou(other->rect, detection->rect) > DUPLICATE_IOU;
        }
        any |= detection->consumed;
    }
    return any;
}

static void note_hit(LkTrackSet *set, LkTrack *track, const LkDetection *detection)
{
    track->hits = MIN(track->hits + 1, G_MAXINT);
    lk_label_vote(track->labels, detection->box->label);
    track->misses = 0;
    track->score_sum += detection->score;
    track->last_seen = track->last_reliable = set->time;
    track->guess = false;
    track->confidence = detection->box->confidence;
    track->has_confidence = detection->box->flags & LK_BOX_HAS_CONFIDENCE;
}

/* A box that appeared just as the track was lost is more likely the same object than an occluder.
 */
static bool is_hidden(const LkTrackSet *set, const LkTrack *track)
{
    if (track->covered <= RELIABLE_COVER)
        return false;
    const LkDetection *occluder = lk_detection_at(set, track->occluder);
    return occluder->consumed || (occluder->track != LK_NONE &&
                                  lk_track_at(set, occluder->track)->start_time < track->last_seen);
}

/* Whether a track that was missed is likely to be where it is predicted. */
static bool is_reliable(const LkTrackSet *set, const LkTrack *track)
{
    const LkKalman *kalman = &track->kalman;
    const double error = sqrt(kalman->centre_variance[0] / lk_square(kalman->state.size[0]) +
                              kalman->centre_variance[1] / lk_square(kalman->state.size[1]));
    if (track->quality < RELIABLE_QUALITY || error > RELIABLE_ERROR ||
        share_inside(set, track) < RELIABLE_INSIDE)
        return false;
    return is_hidden(set, track) || lk_elapsed(track->last_seen, set->time) < RELIABLE_TIME;
}

static void take_detection(LkTrackSet *set, LkTrack *track, double seconds)
{
    const LkDetection *detection = lk_detection_at(set, track->detection);
    if (track->hits == 1)
        lk_kalman_allow_first_step(&track->kalman, set->time - track->start_time);
    else if (track->id && !track->misses)
        lk_noise_learn(&set->noise, &track->kalman, &detection->state, seconds);
    if (lk_elapsed(track->start_time, set->time) <= ENTRY_TIME)
        lk_kalman_allow_growth(&track->kalman, &detection->state);
    lk_kalman_update(&track->kalman, &set->noise, &detection->state,
                     1 + (WEAK_NOISE_SCALE - 1) * (1 - detection->score),
                     set->time - track->last_seen);
    track->quality += (detection->score - track->quality) * seconds / (seconds + QUALITY_MEMORY);
    note_hit(set, track, detection);
}

static void update_track(LkTrackSet *set, LkTrack *track, double seconds)
{
    if (track->detection != LK_NONE) {
        take_detection(set, track, seconds);
    } else if (track->in_merged_blob) {
        track->misses = 0;
        track->guess = false;
        track->last_seen = set->time;
    } else {
        track->misses = MIN(track->misses + 1, G_MAXINT);
        track->score_sum *= set->detections->len ? SCORE_SUM_DECAY : 1;
        track->guess = track->guess || !is_reliable(set, track);
    }
}

static void begin_tracks(LkTrackSet *set)
{
    for (unsigned i = 0; i < set->detections->len && set->tracks->len < LK_MAX_TRACKS; i++) {
        const LkDetection *detection = lk_detection_at(set, i);
        if (detection->track != LK_NONE || detection->consumed || detection->weak)
            continue;
        LkTrack track = {.start_time = set->time, .occluder = LK_NONE};
        lk_kalman_init(&track.kalman, &set->noise, &detection->state);
        note_hit(set, &track, detection);
        g_array_append_val(set->tracks, track);
        lk_track_set_pair(set, (int)set->tracks->len - 1, i);
    }
}

static void search(LkTrackSet *set, const LkImage *image)
{
    const double seconds = set->time - set->last_search;
    set->last_search = set->time;
    if (set->detections->len)
        set->last_detection = set->time;

    if (!set->detections->len && !set->tracks->len)
        return;

    score_detections(set);
    index_detections(set);
    if (set->labels->len > 1 && mark_duplicates(set))
        index_detections(set);
    lk_appearance_read(set, image);
    lk_track_set_follow_camera(set, seconds);
    lk_track_set_match(set);
    lk_track_set_resolve_blobs(set);
    for (unsigned i = 0; i < set->tracks->len; i++)
        update_track(set, lk_track_at(set, i), seconds);
    begin_tracks(set);
    lk_appearance_update(set, image, seconds);
}

static void confirm(LkTrackSet *set, LkTrack *track, unsigned min_hits, const LkTrackOutput *output)
{
    if (track->id || track->detection == LK_NONE || track->hits < min_hits)
        return;
    if (min_hits > 1 && track->score_sum <= min_hits - 1 &&
        lk_elapsed(track->start_time, set->time) < WEAK_CONFIRM_TIME)
        return;
    /* ROI meta holds the id in an int. */
    track->id = *output->last_id = *output->last_id % G_MAXINT + 1;
    add_event(track, false, output->events);
}

static void describe(const LkTrack *track, LkBox *box)
{
    const double *speed = track->kalman.speed;
    const double degrees = atan2f((float)speed[1], (float)speed[0]) * (180 / G_PI);
    box->track = track->id;
    box->label = track->labels[0].label;
    box->flags |= LK_BOX_HAS_MOTION;
    box->speed = sqrt(lk_square(speed[0]) + lk_square(speed[1]));
    box->direction = degrees < -0.05 ? degrees + 360 : MAX(degrees, 0);
}

static void report(const LkTrackSet *set, LkTrack *track, GArray *carried)
{
    if (track->detection != LK_NONE && !lk_detection_at(set, track->detection)->partial) {
        describe(track, lk_detection_at(set, track->detection)->box);
        return;
    }
    if (!track->guess)
        track->last_reliable = set->time;
    const LkRect rect = lk_box_state_rect(&track->kalman.state);
    LkBox box = {
        .rect = lk_rect_clip(rect, set->width, set->height),

        .confidence = track->confidence,
        .flags = LK_BOX_PREDICTED | (track->guess ? LK_BOX_GUESS : 0) |
                 (track->has_confidence ? LK_BOX_HAS_CONFIDENCE : 0),
    };
    describe(track, &box);
    if (lk_elapsed(track->last_reliable, set->time) <= GUESS_LIFE && !lk_rect_is_empty(box.rect))
        g_array_append_val(carried, box);
}

bool lk_track_set_step(LkTrackSet *set, const LkTrackSettings *settings, const LkTrackFrame *frame,
                       const LkTrackOutput *output)
{
    if (frame->width != set->width || frame->height != set->height)
        follow_resize(set, frame->width, frame->height);
    predict(set, frame->time);
    end_tracks(set, settings->max_lost, output->events);
    if (was_searched(set, frame->analysed))
        search(set, frame->image);

    for (unsigned i = 0; i < set->tracks->len; i++) {
        LkTrack *track = lk_track_at(set, i);
        confirm(set, track, settings->min_hits, output);
        if (track->id && !is_over(set, track, settings->max_lost))
            report(set, track, output->carried);
    }
    g_array_set_size(set->detections, 0);
    return set->tracks->len < LK_MAX_TRACKS;
}
