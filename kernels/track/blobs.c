/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A detector gives one box for one object; a mask does not. People who pass each other make one
 * blob, and someone behind a pole makes two. */
#include <string.h>

#include "track/track_set.h"

/* The members of a merged blob are the tracks that share it. */
#define MAX_MEMBERS 8
/* A member has at least this share of itself inside the blob. */
#define MEMBER_COVER 0.4
/* Seconds that a track must have been followed to be looked for in a blob. */
#define MEMBER_AGE 0.5
/* A track below this share of a blob's height was following a fragment. */
#define MEMBER_HEIGHT 0.35
/* A blob of less overlap than this with its track is not reported as the track's box. */
#define WHOLE_OVERLAP 0.55
/* The overlap by which several tracks must explain a blob better than any one of them. */
#define GROUP_MARGIN 0.05
/* A box without blob data may be a blob read from a file, so it can be shared on stricter terms. */
#define DETECTED_GROUP_MARGIN 0.15
#define DETECTED_GROUP_OVERLAP 0.8
/* The deviation of a blob's edge from its member's, in units of the member's size. */
#define EDGE_NOISE 0.07
#define EDGE_SLIP 0.3
/* A fragment has at least this share of itself inside the track's box. */
#define FRAGMENT_COVER 0.8

typedef struct {
    LkTrack *tracks[MAX_MEMBERS];
    int count;
} Group;

static bool is_blob(const LkDetection *detection)
{
    return detection->box->flags & LK_BOX_HAS_BLOB;
}

static LkRect predicted_rect(const LkTrack *track)
{
    return lk_box_state_rect(&track->kalman.state);
}

static bool may_be_member(const LkTrack *track, const LkDetection *blob)
{
    return track->covered >= MEMBER_COVER &&
           lk_elapsed(track->start_time, track->last_seen) >= MEMBER_AGE &&
           track->kalman.state.size[1] >= MEMBER_HEIGHT * blob->state.size[1];
}

static Group gather(const LkTrackSet *set, const LkDetection *blob)
{
    Group group = {0};
    if (blob->track != LK_NONE && lk_track_at(set, blob->track)->id)
        group.tracks[group.count++] = lk_track_at(set, blob->track);
    for (int occluded = blob->first_occluded; occluded != LK_NONE && group.count < MAX_MEMBERS;) {
        LkTrack *track = lk_track_at(set, occluded);
        if (may_be_member(track, blob))
            group.tracks[group.count++] = track;
        occluded = track->next_occluded;
    }
    return group;
}

static bool needs_all(const Group *group, const LkDetection *detection)
{
    const LkRect blob = detection->rect;
    LkRect all = predicted_rect(group->tracks[0]);
    double best_alone = 0;
    for (int i = 0; i < group->count; i++) {
        const LkRect rect = predicted_rect(group->tracks[i]);
        all = lk_rect_union(all, rect);
        best_alone = MAX(best_alone, lk_rect_iou(rect, blob));
    }
    const double together = lk_rect_iou(all, blob);
    if (is_blob(detection))
        return together > best_alone + GROUP_MARGIN;
    return together > MAX(best_alone + DETECTED_GROUP_MARGIN, DETECTED_GROUP_OVERLAP);
}

/* How far out the @side (-1 or 1) of @state lies along @axis. */
static double edge_of(const LkBoxState *state, int axis, int side)
{
    return side * state->centre[axis] + state->size[axis] / 2;
}

/* Each edge of the blob belongs to the member that lies furthest that way. */
static void follow_edge(const Group *group, const LkBoxState *blob, int axis, int side)
{
    double furthest = -G_MAXDOUBLE;
    for (int i = 0; i < group->count; i++)
        furthest = MAX(furthest, edge_of(&group->tracks[i]->kalman.state, axis, side));
    for (int i = 0; i < group->count; i++) {
        LkKalman *kalman = &group->tracks[i]->kalman;
        const double edge = edge_of(&kalman->state, axis, side);
        const double short_by = edge_of(blob, axis, side) - edge;
        if (edge == furthest || short_by < 0)
            lk_kalman_update_axis(kalman, axis, kalman->state.centre[axis] + side * short_by,
                                  lk_square(EDGE_NOISE * kalman->unit) +
                                      lk_square(EDGE_SLIP * short_by));
    }
}

static void share(LkTrackSet *set, LkDetection *blob, const Group *group)
{
    if (blob->track != LK_NONE)
        lk_track_at(set, blob->track)->detection = LK_NONE;
    blob->track = LK_NONE;
    blob->consumed = true;
    for (int i = 0; i < group->count; i++)
        group->tracks[i]->in_merged_blob = true;
    for (int axis = 0; axis < 2; axis++) {
        follow_edge(group, &blob->state, axis, -1);
        follow_edge(group, &blob->state, axis, 1);
    }
}

static void resolve_merge(LkTrackSet *set, int index)
{
    LkDetection *blob = lk_detection_at(set, index);
    const Group group = gather(set, blob);
    if (group.count > 1 && needs_all(&group, blob))
        share(set, blob, &group);
    else if (group.count && blob->track == LK_NONE && is_blob(blob))
        lk_track_set_pair(set, (int)(group.tracks[0] - lk_track_at(set, 0)), index);
}

static bool is_free(const LkTrackSet *set, const LkDetection *detection)
{
    return is_blob(detection) && !detection->consumed &&
           (detection->track == LK_NONE || !lk_track_at(set, detection->track)->id);
}

static void join(LkTrackSet *set, LkDetection *whole, LkDetection *fragment)
{
    if (fragment->track != LK_NONE)
        lk_track_at(set, fragment->track)->detection = LK_NONE;
    fragment->track = LK_NONE;
    fragment->consumed = true;
    whole->partial = true;
    whole->rect = lk_rect_union(whole->rect, fragment->rect);
    whole->state = lk_box_state_of(whole->rect);
}

static void collect_fragments(LkTrackSet *set, int index)
{
    const LkTrack *track = lk_track_at(set, index);
    const LkBoxState *state = &track->kalman.state;
    const LkRect rect = predicted_rect(track);
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&set->grid, state->centre, state->size, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        LkDetection *fragment = lk_detection_at(set, near[i]);
        if (!is_free(set, fragment) || lk_rect_coverage(fragment->rect, rect) < FRAGMENT_COVER)
            continue;
        if (track->detection == LK_NONE) {
            if (fragment->track == LK_NONE && !track->misses)
                lk_track_set_pair(set, index, near[i]);
            continue;
        }
        LkDetection *whole = lk_detection_at(set, track->detection);
        if (lk_rect_iou(rect, lk_rect_union(whole->rect, fragment->rect)) >
            lk_rect_iou(rect, whole->rect))
            join(set, whole, fragment);
    }
}

static void mark_partial(const LkTrackSet *set, LkDetection *detection)
{
    if (!is_blob(detection) || detection->track == LK_NONE)
        return;
    const LkTrack *track = lk_track_at(set, detection->track);
    LkBoxState centred = track->kalman.state;
    memcpy(centred.centre, detection->state.centre, sizeof(centred.centre));
    detection->partial |= lk_elapsed(track->start_time, track->last_seen) >= MEMBER_AGE &&
                          lk_rect_iou(lk_box_state_rect(&centred), detection->rect) < WHOLE_OVERLAP;
}

void lk_track_set_resolve_blobs(LkTrackSet *set)
{
    bool any = false;
    for (unsigned i = 0; i < set->tracks->len; i++)
        lk_track_at(set, i)->in_merged_blob = false;
    for (unsigned i = 0; i < set->detections->len; i++) {
        any |= is_blob(lk_detection_at(set, i));
        resolve_merge(set, i);
    }
    for (unsigned i = 0; any && i < set->tracks->len; i++)
        if (lk_track_at(set, i)->id && !lk_track_at(set, i)->in_merged_blob)
            collect_fragments(set, i);
    for (unsigned i = 0; any && i < set->detections->len; i++)
        mark_partial(set, lk_detection_at(set, i));
}
