/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A detector gives one box for one object; a mask does not. People who pass each other make one
 * blob, and someone behind a pole makes two. */
#include <string.h>

#include "track/flock.h"

#define MAX_MEMBERS 8
/* A member has at least this share of itself inside the blob. */
#define MEMBER_COVER 0.4
/* Seconds that a track must have been followed to be looked for in a blob. */
#define MEMBER_AGE 0.5
/* A track below this share of a blob's height was a part of someone, not someone. */
#define MEMBER_HEIGHT 0.35
/* A blob of less overlap than this with its track is not reported as the track's box. */
#define WHOLE_OVERLAP 0.55
/* The overlap by which several tracks must explain a blob better than any one of them. */
#define GROUP_MARGIN 0.05
/* A detector's box may be a blob too, read from a file, but it has to prove it. */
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

static bool is_blob(const LkSighting *sighting)
{
    return sighting->box->flags & LK_BOX_HAS_BLOB;
}

static LkRect predicted_rect(const LkTrack *track)
{
    return lk_place_rect(&track->kalman.place);
}

static bool may_be_member(const LkTrack *track, const LkSighting *blob)
{
    return track->covered >= MEMBER_COVER && track->seen - track->born >= MEMBER_AGE &&
           track->kalman.place.size[1] >= MEMBER_HEIGHT * blob->place.size[1];
}

static Group gather(const LkFlock *flock, const LkSighting *blob)
{
    Group group = {0};
    if (blob->track != LK_NONE && lk_track_at(flock, blob->track)->id)
        group.tracks[group.count++] = lk_track_at(flock, blob->track);
    for (int guest = blob->first_guest; guest != LK_NONE && group.count < MAX_MEMBERS;) {
        LkTrack *track = lk_track_at(flock, guest);
        if (may_be_member(track, blob))
            group.tracks[group.count++] = track;
        guest = track->next_guest;
    }
    return group;
}

static bool needs_all(const Group *group, const LkSighting *sighting)
{
    const LkRect blob = sighting->rect;
    LkRect all = predicted_rect(group->tracks[0]);
    double best_alone = 0;
    for (int i = 0; i < group->count; i++) {
        const LkRect rect = predicted_rect(group->tracks[i]);
        all = lk_rect_union(all, rect);
        best_alone = MAX(best_alone, lk_rect_iou(rect, blob));
    }
    const double together = lk_rect_iou(all, blob);
    if (is_blob(sighting))
        return together > best_alone + GROUP_MARGIN;
    return together > MAX(best_alone + DETECTED_GROUP_MARGIN, DETECTED_GROUP_OVERLAP);
}

/* How far out the @side (-1 or 1) of @place lies along @axis. */
static double edge_of(const LkPlace *place, int axis, int side)
{
    return side * place->at[axis] + place->size[axis] / 2;
}

/* Each edge of the blob belongs to the member that lies furthest that way. */
static void follow_edge(const Group *group, const LkPlace *blob, int axis, int side)
{
    double furthest = -G_MAXDOUBLE;
    for (int i = 0; i < group->count; i++)
        furthest = MAX(furthest, edge_of(&group->tracks[i]->kalman.place, axis, side));
    for (int i = 0; i < group->count; i++) {
        LkKalman *kalman = &group->tracks[i]->kalman;
        const double edge = edge_of(&kalman->place, axis, side);
        const double short_by = edge_of(blob, axis, side) - edge;
        if (edge == furthest || short_by < 0)
            lk_kalman_update_axis(kalman, axis, kalman->place.at[axis] + side * short_by,
                                  lk_square(EDGE_NOISE * kalman->unit) +
                                      lk_square(EDGE_SLIP * short_by));
    }
}

static void share(LkFlock *flock, LkSighting *blob, const Group *group)
{
    if (blob->track != LK_NONE)
        lk_track_at(flock, blob->track)->sighting = LK_NONE;
    blob->track = LK_NONE;
    blob->spent = true;
    for (int i = 0; i < group->count; i++)
        group->tracks[i]->shares = true;
    for (int axis = 0; axis < 2; axis++) {
        follow_edge(group, &blob->place, axis, -1);
        follow_edge(group, &blob->place, axis, 1);
    }
}

static void untangle_merge(LkFlock *flock, int index)
{
    LkSighting *blob = lk_sighting_at(flock, index);
    const Group group = gather(flock, blob);
    if (group.count > 1 && needs_all(&group, blob))
        share(flock, blob, &group);
    else if (group.count && blob->track == LK_NONE && is_blob(blob))
        lk_flock_pair(flock, (int)(group.tracks[0] - lk_track_at(flock, 0)), index);
}

static bool is_free(const LkFlock *flock, const LkSighting *sighting)
{
    return is_blob(sighting) && !sighting->spent &&
           (sighting->track == LK_NONE || !lk_track_at(flock, sighting->track)->id);
}

static void join(LkFlock *flock, LkSighting *whole, LkSighting *fragment)
{
    if (fragment->track != LK_NONE)
        lk_track_at(flock, fragment->track)->sighting = LK_NONE;
    fragment->track = LK_NONE;
    fragment->spent = true;
    whole->partial = true;
    whole->rect = lk_rect_union(whole->rect, fragment->rect);
    whole->place = lk_place_of(whole->rect);
}

static void collect_fragments(LkFlock *flock, int index)
{
    const LkTrack *track = lk_track_at(flock, index);
    const LkPlace *place = &track->kalman.place;
    const LkRect rect = predicted_rect(track);
    int near[LK_GRID_FOUND];
    const int count = lk_grid_find(&flock->grid, place->at, place->size, near, LK_GRID_FOUND);
    for (int i = 0; i < count; i++) {
        LkSighting *fragment = lk_sighting_at(flock, near[i]);
        if (!is_free(flock, fragment) || lk_rect_covered(fragment->rect, rect) < FRAGMENT_COVER)
            continue;
        if (track->sighting == LK_NONE) {
            if (fragment->track == LK_NONE && !track->misses)
                lk_flock_pair(flock, index, near[i]);
            continue;
        }
        LkSighting *whole = lk_sighting_at(flock, track->sighting);
        if (lk_rect_iou(rect, lk_rect_union(whole->rect, fragment->rect)) >
            lk_rect_iou(rect, whole->rect))
            join(flock, whole, fragment);
    }
}

static void mark_partial(const LkFlock *flock, LkSighting *sighting)
{
    if (!is_blob(sighting) || sighting->track == LK_NONE)
        return;
    const LkTrack *track = lk_track_at(flock, sighting->track);
    LkPlace centred = track->kalman.place;
    memcpy(centred.at, sighting->place.at, sizeof(centred.at));
    sighting->partial |= track->seen - track->born >= MEMBER_AGE &&
                         lk_rect_iou(lk_place_rect(&centred), sighting->rect) < WHOLE_OVERLAP;
}

void lk_flock_untangle_blobs(LkFlock *flock)
{
    bool any = false;
    for (unsigned i = 0; i < flock->tracks->len; i++)
        lk_track_at(flock, i)->shares = false;
    for (unsigned i = 0; i < flock->sightings->len; i++) {
        any |= is_blob(lk_sighting_at(flock, i));
        untangle_merge(flock, i);
    }
    for (unsigned i = 0; any && i < flock->tracks->len; i++)
        if (lk_track_at(flock, i)->id && !lk_track_at(flock, i)->shares)
            collect_fragments(flock, i);
    for (unsigned i = 0; any && i < flock->sightings->len; i++)
        mark_partial(flock, lk_sighting_at(flock, i));
}
