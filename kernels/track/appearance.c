/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells tracks apart by colour, as long as the picture is seen to move with the boxes. */
#include "track/track_set.h"

/* Seconds over which a track's histogram is averaged. */
#define HISTOGRAM_MEMORY 2
/* A distance of this many times the mean has a gain of 0. */
#define NEUTRAL 1.7
#define MIN_MEAN_DISTANCE 0.08
#define MEAN_DISTANCE_STEP 0.02
/* The gain for each mean distance below that, and the largest penalty. */
#define WEIGHT 7
#define MAX_LOSS 5
/* A box with this share under another shows both, so it weighs less and updates nothing. */
#define CROWDED_WEIGHT 0.5
#define CROWDED_COVER 0.2

/* Appearance has no weight up to the trust that chance gives, and full weight from TRUST_FULL. */
#define TRUST_NONE 0.5
#define TRUST_FULL 0.75
#define TRUST_STEP 0.15
#define TRUST_MARGIN 0.01
/* A track has left a place once it covers less than this share of it. */
#define LEFT_BEHIND 0.25

static const LkColorHistogram *histogram_at(const LkTrackSet *set, int detection)
{
    return &g_array_index(set->histograms, LkColorHistogram, detection);
}

static bool is_crowded(const LkTrackSet *set, int index)
{
    const LkDetection *detection = lk_detection_at(set, index);
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&set->grid, detection->state.centre, detection->state.size, near,
                                   LK_GRID_FOUND);
    for (int i = 0; i < count; i++)
        if (near[i] != index &&
            lk_rect_coverage(detection->rect, lk_detection_at(set, near[i])->rect) > CROWDED_COVER)
            return true;
    return false;
}

void lk_appearance_read(LkTrackSet *set, const LkImage *image)
{
    g_array_set_size(set->histograms, image ? set->detections->len : 0);
    for (unsigned i = 0; i < set->histograms->len; i++) {
        LkDetection *detection = lk_detection_at(set, i);
        lk_color_histogram_read(&g_array_index(set->histograms, LkColorHistogram, i), image,
                                detection->rect);
        detection->crowded = is_crowded(set, i);
    }
}

double lk_appearance_gain(const LkTrackSet *set, const LkTrack *track, int detection)
{
    const double trust = (set->appearance.trust - TRUST_NONE) / (TRUST_FULL - TRUST_NONE);
    if (!set->histograms->len || !track->n_histograms || trust <= 0)
        return 0;
    const double distance =
        lk_color_histogram_distance(&track->histogram, histogram_at(set, detection));
    const double gain =
        WEIGHT * (NEUTRAL - distance / MAX(set->appearance.mean_distance, MIN_MEAN_DISTANCE));
    return CLAMP(gain, -MAX_LOSS, LK_APPEARANCE_MAX_GAIN) * MIN(trust, 1) *
           (lk_detection_at(set, detection)->crowded ? CROWDED_WEIGHT : 1);
}

/* Once a track has left a place, the colours that it had there should have moved with it. In a
 * picture that is blank, or is not the one in which the boxes were found, they have not. */
static void update_trust(LkTrackSet *set, LkTrack *track, const LkImage *image)
{
    const LkRect rect = lk_detection_at(set, track->detection)->rect;
    const LkColorHistogram *histogram = histogram_at(set, track->detection);
    if (!lk_rect_is_empty(track->reference_rect)) {
        if (lk_rect_coverage(track->reference_rect, rect) > LEFT_BEHIND)
            return;
        LkColorHistogram left;
        lk_color_histogram_read(&left, image, track->reference_rect);
        const bool followed =
            lk_color_histogram_distance(&track->reference_histogram, histogram) + TRUST_MARGIN <
            lk_color_histogram_distance(&track->reference_histogram, &left);
        set->appearance.trust += TRUST_STEP * (followed - set->appearance.trust);
    }
    track->reference_rect = rect;
    track->reference_histogram = *histogram;
}

static void update_histogram(LkTrackSet *set, LkTrack *track, double seconds)
{
    const LkColorHistogram *histogram = histogram_at(set, track->detection);
    if (track->id && track->n_histograms)
        set->appearance.mean_distance +=
            MEAN_DISTANCE_STEP * (lk_color_histogram_distance(&track->histogram, histogram) -
                                  set->appearance.mean_distance);
    track->n_histograms = MIN(track->n_histograms + 1, G_MAXINT);
    lk_color_histogram_blend(
        &track->histogram, histogram,
        MAX(1.0 / track->n_histograms, seconds / (seconds + HISTOGRAM_MEMORY)));
}

void lk_appearance_update(LkTrackSet *set, const LkImage *image, double seconds)
{
    for (unsigned i = 0; i < set->histograms->len; i++) {
        const LkDetection *detection = lk_detection_at(set, i);
        if (detection->track == LK_NONE || detection->crowded || detection->partial ||
            detection->first_occluded != LK_NONE)
            continue;
        LkTrack *track = lk_track_at(set, detection->track);
        update_histogram(set, track, seconds);
        if (track->id)
            update_trust(set, track, image);
    }
}
