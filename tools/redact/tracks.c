/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/tracks.h"

#include <stdlib.h>

#include "core/error.h"

#define FIRM_CONFIDENCE 0.6
#define FIRM_OBSERVATIONS 8

typedef struct {
    Track track;
    double best_score;
    float usual_change;
    bool after_cut;  /* the next observation begins another track */
    bool was_strong; /* before a cut that may have been none */
} OpenTrack;

/* As the scratch file has them: a header, then its observations. */
typedef struct {
    uint64_t time;
    uint32_t state, n_observations;
} Header;

typedef struct {
    LkRect rect;
    uint32_t key;
    float confidence;
} Observation;

Tracks *tracks_new(double threshold, const char *near, GError **error)
{
    Draft *scratch = draft_new(near, 0600, error);
    if (!scratch)
        return NULL;
    Tracks *tracks = g_new(Tracks, 1);
    *tracks = (Tracks){.found = g_array_new(FALSE, FALSE, sizeof(Track)),
                       .weak = g_array_new(FALSE, FALSE, sizeof(Track)),
                       .threshold = threshold,
                       .scratch = scratch,
                       .open = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return tracks;
}

void tracks_free(Tracks *tracks)
{
    g_array_unref(tracks->found);
    g_array_unref(tracks->weak);
    g_hash_table_unref(tracks->open);
    draft_free(tracks->scratch);
    g_free(tracks);
}

bool track_is_firm(const Track *track)
{
    return track->confidence >= FIRM_CONFIDENCE || track->n_strong >= FIRM_OBSERVATIONS;
}

static int compare_keys(const void *a, const void *b)
{
    const Track *first = a, *second = b;
    return (first->key > second->key) - (first->key < second->key);
}

/* Likeliest first. What is seen again and again is likelier than what is seen once. */
static int compare_likelihoods(const void *a, const void *b)
{
    const Track *first = a, *second = b;
    const double difference = second->confidence * MIN(second->n_observations, FIRM_OBSERVATIONS) -
                              first->confidence * MIN(first->n_observations, FIRM_OBSERVATIONS);
    return difference ? (difference > 0) - (difference < 0) : compare_keys(a, b);
}

static void close_track(Tracks *tracks, OpenTrack *open)
{
    open->was_strong |= open->track.n_strong > 0;
    if (open->was_strong) {
        g_array_append_val(tracks->found, open->track);
        return;
    }
    g_array_append_val(tracks->weak, open->track);
    g_array_sort(tracks->weak, compare_likelihoods);
    g_array_set_size(tracks->weak, MIN(tracks->weak->len, TRACKS_MAX_WEAK));
}

static void review_open_tracks(Tracks *tracks, double time, const Cuts *cuts)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, tracks->open);
    for (OpenTrack *open; g_hash_table_iter_next(&iter, NULL, (void **)&open);) {
        if (time - open->track.last.time <= 2 * TRACKS_MAX_LOST) {
            open->after_cut |= cuts_at(cuts, open->track.last.rect, &open->usual_change);
            continue;
        }
        close_track(tracks, open);
        g_hash_table_iter_remove(&iter);
    }
}

static void extend(Tracks *tracks, OpenTrack *open, const LkBox *box, TrackPoint point)
{
    Track *track = &open->track;
    if (open->after_cut) {
        close_track(tracks, open);
        *open = (OpenTrack){.usual_change = open->usual_change, .was_strong = open->was_strong};
    }
    if (!track->n_observations++) {
        track->key = tracks->n_keys++;
        track->label = box->label;
        track->first = track->best = point;
    }
    const double score = box->confidence * box->confidence * box->rect.width;
    if (score > open->best_score) {
        open->best_score = score;
        track->best = point;
    }
    track->last = point;
    track->confidence = MAX(track->confidence, box->confidence);
    track->n_strong += box->confidence >= tracks->threshold;
}

/* Returns the key. A box that the tracker gave no id is a track by itself. */
static unsigned add_observation(Tracks *tracks, const LkBox *box, TrackPoint point)
{
    OpenTrack fresh = {.usual_change = -1};
    void *id = GUINT_TO_POINTER(box->track);
    if (box->track && !g_hash_table_contains(tracks->open, id))
        g_hash_table_insert(tracks->open, id, g_memdup2(&fresh, sizeof(fresh)));
    OpenTrack *open = box->track ? g_hash_table_lookup(tracks->open, id) : &fresh;
    extend(tracks, open, box, point);
    if (!box->track)
        close_track(tracks, open);
    return open->track.key;
}

bool tracks_add_frame(Tracks *tracks, FrameRecord frame, const GArray *boxes, const Cuts *cuts,
                      GError **error)
{
    const double time = (double)frame.time / GST_SECOND;
    const Header header = {frame.time, frame.state, boxes->len};
    review_open_tracks(tracks, time, cuts);
    bool written = fwrite(&header, sizeof(header), 1, tracks->scratch->file);
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        const TrackPoint point = {time, box->rect};
        const Observation observation = {box->rect, add_observation(tracks, box, point),
                                         (float)box->confidence};
        written = written && fwrite(&observation, sizeof(observation), 1, tracks->scratch->file);
    }
    return written || draft_check(tracks->scratch, error);
}

bool tracks_finish(Tracks *tracks, double origin, GError **error)
{
    review_open_tracks(tracks, G_MAXDOUBLE, NULL);
    g_array_sort(tracks->found, compare_keys);
    tracks->origin = origin;
    return !fseek(tracks->scratch->file, 0, SEEK_SET) || draft_check(tracks->scratch, error);
}

static void add_if_found(const Tracks *tracks, const Observation *observation, GArray *boxes)
{
    const Track *all = (const Track *)tracks->found->data, wanted = {.key = observation->key};
    const Track *track =
        all ? bsearch(&wanted, all, tracks->found->len, sizeof(Track), compare_keys) : NULL;
    if (!track)
        return;
    const LkBox box = {.rect = observation->rect,
                       .label = track->label,
                       .track = (unsigned)(track - all) + 1,
                       .flags = LK_BOX_HAS_CONFIDENCE,
                       .confidence = observation->confidence};
    g_array_append_val(boxes, box);
}

bool tracks_read_frame(Tracks *tracks, FrameRecord *frame, GArray *boxes, GError **error)
{
    Header header = {0};
    Observation observation;
    bool read = fread(&header, sizeof(header), 1, tracks->scratch->file);
    *frame = (FrameRecord){header.time, header.state};
    g_array_set_size(boxes, 0);
    for (unsigned i = 0; read && i < header.n_observations; i++)
        if ((read = fread(&observation, sizeof(observation), 1, tracks->scratch->file)))
            add_if_found(tracks, &observation, boxes);
    return read || lk_fail(error, LK_ERROR_IO, "cannot read back the scratch file beside %s",
                           tracks->scratch->target);
}
