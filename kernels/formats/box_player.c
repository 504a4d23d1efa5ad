/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_player.h"

#include <math.h>

#include "formats/box_fit.h"
#include "formats/box_tracks.h"

#define USUAL_INTERVAL 0.04
#define LEAST_TOLERANCE 0.001
/* A file whose frames are never nearer than this many of the video's has skipped the others. */
#define SPARSE_STEP 1.5
#define MIN_SPARSE_KEYS 8
/* A table has no rows for the last frames if nothing was found in them. So a file may end before
 * the video, or after it, by a share of its length, within these bounds. */
#define SLACK_SHARE 0.1
#define LEAST_SLACK_FRAMES 5
#define MOST_SLACK_SECONDS 2.0

typedef enum {
    MISMATCH_NONE,
    MISMATCH_EMPTY,
    MISMATCH_TOO_LARGE,
    MISMATCH_ENDS_EARLY,
    MISMATCH_STARTS_LATE,
    MISMATCH_NO_NUMBER,
    MISMATCH_LEFT_OVER,
    MISMATCH_PAUSES,
} Mismatch;

static const char *const reasons[] = {
    [MISMATCH_EMPTY] = "the box file is empty",
    [MISMATCH_TOO_LARGE] = "most boxes of the file lie outside the picture, so it was made for "
                           "another size",
    [MISMATCH_ENDS_EARLY] = "the box file ends before the video does",
    [MISMATCH_STARTS_LATE] = "the box file starts after the video ends",
    [MISMATCH_NO_NUMBER] =
        "the box file has no times, and the video has a variable rate or has lost "
        "frames, so it does not show which frame is which",
    [MISMATCH_PAUSES] =
        "the box file has no times, and the video has pauses, so its frames are counted",
    [MISMATCH_LEFT_OVER] = "the box file goes on long after the video ends",
};

/* Where a frame lies in the file. Lengths are in the unit of its keys. */
typedef struct {
    double key;          /* NAN if it is not known */
    double frame_length; /* of one frame */
    double second;
    double video_end;    /* NAN if it is not known */
    unsigned first, end; /* its entries */
} Lookup;

struct LkBoxPlayer {
    LkBoxFile *file;
    LkBoxExtent extent;
    LkGapFiller *filler;
    LkEventLog *log;
    GArray *boxes, *events;
    int width, height; /* of the picture that `overflows` was worked out for */
    bool overflows;
    unsigned warned; /* a bit for each Mismatch */
    Lookup latest;

    const LkPlayback *playback; /* of the frame in hand */
    const LkGeometry *geometry;
};

LkBoxPlayer *lk_box_player_new(LkBoxFile *file)
{
    LkBoxPlayer *player = g_new(LkBoxPlayer, 1);
    *player = (LkBoxPlayer){file,
                            lk_boxfile_extent(file),
                            .log = lk_event_log_new(),
                            .boxes = lk_boxes_new(),
                            .events = lk_events_new(),
                            .latest.key = NAN};
    return player;
}

void lk_box_player_free(LkBoxPlayer *player)
{
    g_clear_pointer(&player->filler, lk_gap_filler_free);
    lk_event_log_unref(player->log);
    g_array_unref(player->boxes);
    g_array_unref(player->events);
    lk_boxfile_free(player->file);
    g_free(player);
}

char *lk_box_player_describe(const LkBoxPlayer *player)
{
    const LkBoxFile *file = player->file;
    return g_strdup_printf("%s: %u boxes in %s on %u frames, matched by %s", file->name,
                           file->boxes->len, file->fractions ? "fractions" : "pixels",
                           player->extent.n_keys, file->by_time ? "time" : "frame");
}

char *lk_box_player_take_warning(LkBoxPlayer *player)
{
    GPtrArray *warnings = player->file->warnings;
    return warnings->len ? g_ptr_array_steal_index(warnings, 0) : NULL;
}

static void warn(LkBoxPlayer *player, Mismatch mismatch)
{
    LkBoxFile *file = player->file;
    if (player->warned & 1u << mismatch)
        return;
    player->warned |= 1u << mismatch;
    if (mismatch == MISMATCH_TOO_LARGE)
        lk_store_warn(file, "%s: %s; the video is %dx%d", file->name, reasons[mismatch],
                      player->width, player->height);
    else if (mismatch == MISMATCH_NO_NUMBER)
        lk_store_warn(file, "%s: %s; if no frame is dropped or skipped, set match=count",
                      file->name, reasons[mismatch]);
    else if (mismatch == MISMATCH_EMPTY || mismatch == MISMATCH_PAUSES)
        lk_store_warn(file, "%s: %s", file->name, reasons[mismatch]);
    else
        lk_store_warn(file, "%s: %s; it runs from %s %.10g to %.10g", file->name, reasons[mismatch],
                      file->by_time ? "second" : "frame", player->extent.first,
                      player->extent.last);
}

/* The nearest time counts, up to half a frame away: of the file's, unless those are far apart. */
static double nearest_time(const LkBoxPlayer *player, const Lookup *lookup)
{
    const LkBoxFile *file = player->file;
    const double step = player->extent.usual_step;
    const bool dense = step > 0 && step < SPARSE_STEP * lookup->frame_length;
    const double tolerance = MAX((dense ? step : lookup->frame_length) / 2, LEAST_TOLERANCE);
    const unsigned after = lk_store_find(file, lookup->key);
    const double late =
        after < file->entries->len ? lk_entry_key(file, after) - lookup->key : INFINITY;
    const double early = after ? lookup->key - lk_entry_key(file, after - 1) : INFINITY;
    if (MIN(early, late) > tolerance * (dense ? 1 + 1e-6 : 1))
        return lookup->key;
    return lk_entry_key(file, early <= late ? after - 1 : after);
}

static double slack_of(const LkBoxPlayer *player, const Lookup *lookup)
{
    const LkBoxExtent *extent = &player->extent;
    const double share = SLACK_SHARE * (extent->last - extent->first);
    return MAX(MIN(share, MOST_SLACK_SECONDS * lookup->second),
               (LEAST_SLACK_FRAMES + 0.5) * lookup->frame_length);
}

static Lookup look_up(LkBoxPlayer *player, const LkPlayback *playback)
{
    const LkBoxFile *file = player->file;
    const LkFrameIndex *index = playback->index;
    const double spacing = index->spacing > 0 ? index->spacing : USUAL_INTERVAL;
    Lookup lookup = {index->number, 1, 1 / spacing, NAN, 0, 0};
    if (file->by_time) {
        const double offset = file->columns.time_unit == LK_TIME_PTS ? playback->pts_offset : 0;
        lookup = (Lookup){index->start + offset, spacing, 1, NAN, 0, 0};
    }
    if (playback->length > 0)
        lookup.video_end =
            lookup.key + (playback->length - index->start) * lookup.second - lookup.frame_length;
    /* A video with pauses has fewer frames than its length suggests, and so has a file made of it.
     */
    const bool pauses = !file->by_time && file->options.match != LK_MATCH_COUNT && index->assumed &&
                        lookup.video_end > player->extent.last + slack_of(player, &lookup);
    if (pauses && !index->broken)
        warn(player, MISMATCH_PAUSES);
    if (pauses || file->options.match == LK_MATCH_COUNT) {
        lookup.video_end += (double)playback->count - lookup.key;
        lookup.key = pauses && index->broken ? NAN : (double)playback->count;
    }
    const double key = file->by_time ? nearest_time(player, &lookup) : lookup.key;
    lookup.first = lookup.end = lk_store_find(file, key);
    while (lookup.end < file->entries->len && lk_entry_key(file, lookup.end) == key)
        lookup.end++;
    return lookup;
}

static bool is_past_end(const LkBoxPlayer *player, const Lookup *lookup)
{
    return lookup->first == player->file->entries->len;
}

static Mismatch find_mismatch(LkBoxPlayer *player, const Lookup *lookup)
{
    const LkGeometry *geometry = player->geometry;
    if (player->width != geometry->width || player->height != geometry->height) {
        player->width = geometry->width;
        player->height = geometry->height;
        player->overflows = lk_boxfile_overflows(player->file, geometry->width, geometry->height);
    }
    if (!player->extent.n_keys)
        return MISMATCH_EMPTY;
    if (player->overflows)
        return MISMATCH_TOO_LARGE;
    const double slack = slack_of(player, lookup);
    if (isnan(lookup->key))
        return MISMATCH_NO_NUMBER;
    if (is_past_end(player, lookup) &&
        fmax(lookup->key, lookup->video_end) > player->extent.last + slack)
        return MISMATCH_ENDS_EARLY;
    return lookup->end == 0 && player->extent.first > lookup->video_end + slack
               ? MISMATCH_STARTS_LATE
               : MISMATCH_NONE;
}

static bool interpolates(const LkBoxPlayer *player)
{
    return player->playback->interpolate || player->file->keyframes;
}

/* Whether a frame that has no entry was searched, with nothing found. */
static bool is_covered(const LkBoxPlayer *player, const Lookup *lookup)
{
    const LkBoxFile *file = player->file;
    const bool sparse = player->extent.n_keys >= MIN_SPARSE_KEYS &&
                        player->extent.least_step >= SPARSE_STEP * lookup->frame_length;
    if (is_past_end(player, lookup))
        return !file->lists_all_frames && !sparse && !isnan(lookup->video_end);
    if (interpolates(player) && lookup->first && (file->tracked || player->boxes->len))
        return true;
    return !file->lists_all_frames && !sparse && !(file->by_time && player->playback->index->cut);
}

/* Other programs see a video that is stored on its side upright. */
static bool is_upright_size(const LkGeometry *geometry, const LkFrameDetail *detail)
{
    return geometry->orientation & LK_ORIENTATION_TRANSPOSE && detail->width != detail->height &&
           (detail->width > detail->height) != (geometry->width > geometry->height);
}

/* Takes the box from the picture that the file speaks of to the frame. */
static void add_box(const LkStoredBox *stored, const LkBoxEntry *entry, void *data)
{
    LkBoxPlayer *player = data;
    const LkFrameDetail *detail = lk_detail_of(player->file, entry);
    const bool upright = is_upright_size(player->geometry, detail);
    const LkGeometry to = upright ? lk_geometry_upright(player->geometry) : *player->geometry;
    LkBox box = lk_store_make_box(player->file, stored, to.width, to.height);
    box.label = box.label ? box.label : player->playback->label;
    if (!player->file->fractions && detail->width && detail->height &&
        (detail->width != to.width || detail->height != to.height)) {
        box.rect = lk_rect_clip(box.rect, detail->width, detail->height);
        if (lk_rect_is_empty(box.rect))
            return;
        lk_box_scale(&box, (double)to.width / detail->width, (double)to.height / detail->height);
    }
    box.rect = lk_rect_clip(box.rect, to.width, to.height);
    if (upright) {
        box.rect = lk_rect_to_stored(box.rect, player->geometry);
        box.flags &= ~(LK_BOX_HAS_MOTION | LK_BOX_HAS_BLOB);
        box.n_keypoints = 0;
    }
    if (!lk_rect_is_empty(box.rect) && !stored->outside)
        g_array_append_val(player->boxes, box);
}

static void gather_boxes(LkBoxPlayer *player, const Lookup *lookup)
{
    const LkBoxFile *file = player->file;
    g_array_set_size(player->boxes, 0);
    for (unsigned i = lookup->first; i < lookup->end; i++) {
        const LkBoxEntry *entry = lk_entry_at(file, i);
        for (unsigned j = 0; j < entry->boxes.length; j++)
            add_box(lk_stored_at(file, entry->boxes.first + j), entry, player);
    }
    if (!interpolates(player) || isnan(lookup->key))
        return;
    if (!player->filler)
        player->filler = lk_gap_filler_new(file);
    lk_gap_filler_fill(player->filler, lookup->key, lookup->first, lookup->end, add_box, player);
}

/* Boxes with ids keep the file's order, and the ids too if no box is there already. */
static void add_boxes(GArray *boxes, LkFrameResults *results)
{
    unsigned offset = 0, n_numbered = 0;
    for (unsigned i = 0; i < results->boxes->len; i++)
        offset = MAX(offset, lk_box_at(results->boxes, i)->id);
    for (; n_numbered < boxes->len && lk_box_at(boxes, n_numbered)->id; n_numbered++) {
        LkBox box = *lk_box_at(boxes, n_numbered);
        box.id += offset;
        box.parent += box.parent ? offset : 0;
        g_array_append_val(results->boxes, box);
    }
    if (n_numbered)
        g_array_remove_range(boxes, 0, n_numbered);
    lk_results_add_boxes(results, boxes);
}

static GQuark label_in(const LkBoxPlayer *player, const GArray *labels, unsigned index)
{
    return lk_label_at(labels, index) ?: player->playback->label;
}

static void vouch(const LkBoxPlayer *player, const LkFrameDetail *detail, LkFrameResults *results)
{
    const LkBoxFile *file = player->file;
    for (unsigned i = 0; i < file->labels->len && !detail->names_analysed; i++)
        lk_results_mark_searched(results, label_in(player, file->labels, i));
    for (unsigned i = 0; i < detail->analysed.length; i++)
        lk_results_mark_searched(results,
                                 label_in(player, file->label_lists, detail->analysed.first + i));
    for (unsigned i = 0; i < detail->lost.length; i++)
        lk_results_mark_lost(results, label_in(player, file->label_lists, detail->lost.first + i),
                             "the file says so");
}

/* `replayed` tells a counter downstream to replace these, not to add to them. */
static void add_counts(LkBoxPlayer *player, const LkFrameDetail *detail, LkFrameResults *results)
{
    const LkBoxFile *file = player->file;
    if ((!file->counts->len && !file->events->len) || results->counts->len)
        return;
    if (detail->counts.length)
        g_array_append_vals(results->counts,
                            &g_array_index(file->counts, LkCount, detail->counts.first),
                            detail->counts.length);
    g_array_set_size(player->events, 0);
    for (unsigned i = 0; i < detail->events.length; i++) {
        LkEvent event = *lk_event_at(file->events, detail->events.first + i);
        event.when = player->playback->moment;
        g_array_append_val(player->events, event);
    }
    lk_results_add_events(results, player->log, player->events);
    results->replayed = true;
}

void lk_box_player_attach(LkBoxPlayer *player, const LkPlayback *playback, LkFrameResults *results)
{
    const LkBoxFile *file = player->file;
    const Lookup lookup = look_up(player, playback);
    const bool has_entry = lookup.first < lookup.end;
    const bool repeats =
        has_entry && lookup.first == player->latest.first && lookup.end == player->latest.end;
    LkFrameDetail detail =
        has_entry ? *lk_detail_of(file, lk_entry_at(file, lookup.first)) : (LkFrameDetail){0};
    player->playback = playback;
    player->geometry = &results->geometry;
    player->latest = lookup;

    gather_boxes(player, &lookup);
    const Mismatch mismatch = find_mismatch(player, &lookup);
    if (mismatch) {
        warn(player, mismatch);
        for (unsigned i = 0; i < file->labels->len; i++)
            lk_results_mark_doubtful(results, label_in(player, file->labels, i), reasons[mismatch]);
    } else if (has_entry || is_covered(player, &lookup)) {
        vouch(player, &detail, results);
    }
    add_boxes(player->boxes, results);
    results->tracked |= file->tracked || detail.tracked;
    detail.events.length *= !repeats;
    add_counts(player, &detail, results);
}

void lk_box_player_finish(LkBoxPlayer *player)
{
    const Lookup *last = &player->latest;
    const double slack = MAX(2 * slack_of(player, last), SLACK_SHARE * last->key);
    if (player->extent.last > last->key + slack && !(player->warned & 1u << MISMATCH_STARTS_LATE))
        warn(player, MISMATCH_LEFT_OVER);
}
