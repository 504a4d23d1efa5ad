/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What only the whole of a box file shows: its units, its numbering and its order. */
#include <math.h>

#include "formats/box_store.h"

/* Times count as positions if frames follow at such a rate, from about the start of the video. */
#define SLOWEST_RATE 0.15
#define FASTEST_RATE 1000
#define LATEST_START 600.0
#define OVERHANG 0.02

static int by_frame(const void *first, const void *second)
{
    const double a = ((const LkBoxEntry *)first)->frame, b = ((const LkBoxEntry *)second)->frame;
    return (a > b) - (a < b);
}

static int by_time(const void *first, const void *second)
{
    const double a = ((const LkBoxEntry *)first)->time, b = ((const LkBoxEntry *)second)->time;
    return (a > b) - (a < b);
}

static void sort_entries(LkBoxFile *file, GCompareFunc compare)
{
    for (unsigned i = 1; i < file->entries->len; i++) {
        if (compare(lk_entry_at(file, i - 1), lk_entry_at(file, i)) > 0) {
            g_array_sort(file->entries, compare);
            return;
        }
    }
}

/* The entries are in order of frame. */
static void renumber_frames(LkBoxFile *file)
{
    const bool from_1 =
        file->numbering == LK_FRAMES_FROM_1 ||
        (file->numbering == LK_FRAMES_FROM_1_UNLESS_0 && lk_entry_at(file, 0)->frame > 0);
    const int first = file->options.first_frame >= 0 ? file->options.first_frame : from_1;
    for (unsigned i = 0; i < file->entries->len; i++)
        lk_entry_at(file, i)->frame -= first;
    /* Under a header, counting frames from 0 is a sign that the file is not MOTChallenge's. */
    const bool pixels_from_1 = from_1 && (first || file->numbering == LK_FRAMES_FROM_1);
    for (unsigned i = 0; file->is_mot && pixels_from_1 && !file->fractions && i < file->boxes->len;
         i++) {
        lk_stored_at(file, i)->place[0]--;
        lk_stored_at(file, i)->place[1]--;
    }
}

static bool check_frames_differ(LkBoxFile *file, GError **error)
{
    for (unsigned i = 1; file->lists_all_frames && i < file->entries->len; i++) {
        const LkBoxEntry *before = lk_entry_at(file, i - 1), *entry = lk_entry_at(file, i);
        file->line = entry->line;
        if (entry->frame == before->frame)
            return lk_store_fail(file, error, LK_ERROR_INVALID,
                                 "frame %.0f is on line %u too; a file holds one run of one source",
                                 entry->frame, before->line);
    }
    file->line = 0;
    return true;
}

/* Whether each frame has one time, later than that of the frame before. */
static bool times_follow_frames(const LkBoxFile *file)
{
    for (unsigned i = 1; i < file->entries->len; i++)
        if (by_frame(lk_entry_at(file, i), lk_entry_at(file, i - 1)) !=
            by_time(lk_entry_at(file, i), lk_entry_at(file, i - 1)))
            return false;
    return true;
}

/* Whether the times, multiplied by @unit, can be positions and are not a clock's. */
static bool times_are_positions(const LkBoxFile *file, double unit)
{
    const LkBoxEntry *first = lk_entry_at(file, 0),
                     *last = lk_entry_at(file, file->entries->len - 1);
    const bool several = last->frame > first->frame;
    const double rate = several ? (last->frame - first->frame) / (last->time - first->time) / unit
                                : last->frame / last->time / unit;
    return rate >= SLOWEST_RATE && rate <= FASTEST_RATE &&
           fabs(first->time * unit - first->frame / rate) <= LATEST_START;
}

/* Beside frame numbers, a time of no stated unit may turn out to be in milliseconds. */
static bool settle_times(LkBoxFile *file)
{
    if (!times_follow_frames(file))
        return false;
    if (file->is_own || times_are_positions(file, 1))
        return true;
    if (file->columns.time_unit != LK_TIME_UNSTATED || !times_are_positions(file, 1e-3))
        return false;
    for (unsigned i = 0; i < file->entries->len; i++)
        lk_entry_at(file, i)->time /= 1e3;
    return true;
}

static bool choose_key(LkBoxFile *file, GError **error)
{
    bool has_frames = true, has_times = true;
    for (unsigned i = 0; i < file->entries->len; i++) {
        has_frames &= !isnan(lk_entry_at(file, i)->frame);
        has_times &= !isnan(lk_entry_at(file, i)->time);
    }
    const LkMatch match = file->options.match;
    if (match == LK_MATCH_TIME ? !has_times : !has_frames && (match != LK_MATCH_AUTO || !has_times))
        return lk_store_fail(file, error, LK_ERROR_INVALID, "%s",
                             match == LK_MATCH_TIME ? "match=time needs a time for every frame"
                             : has_times ? "matching by frame needs a frame number for every box"
                                         : "some boxes have only a frame, and some only a time");
    if (has_frames) {
        sort_entries(file, by_frame);
        if (!check_frames_differ(file, error))
            return false;
        renumber_frames(file);
    }
    const bool usable = has_times && (!has_frames || settle_times(file));
    file->by_time = match == LK_MATCH_AUTO ? usable : match == LK_MATCH_TIME;
    if (file->by_time)
        sort_entries(file, by_time);
    return true;
}

static bool settle_units(LkBoxFile *file, GError **error)
{
    bool small = file->may_be_fractions, whole = true;
    for (unsigned i = 0; small && i < file->boxes->len; i++) {
        const double *place = lk_stored_at(file, i)->place;
        small = lk_place_may_be_fractions(place);
        whole &= place[2] == floor(place[2]) && place[3] == floor(place[3]);
    }
    file->fractions |= small && !whole;
    if (file->fractions || !file->tiny_line)
        return true;
    file->line = file->tiny_line;
    return lk_store_fail(file, error, LK_ERROR_INVALID,
                         "a box is smaller than a pixel; fractions need a header, and cannot be "
                         "mixed with pixels");
}

static bool overhangs(double start, double size)
{
    return start < -OVERHANG || start + size > 1 + OVERHANG;
}

/* Detectors clip boxes to the picture. So x and y are centres if, as such, several boxes end just
 * at an edge and none passes it; or if fractions fit the picture only that way. */
static bool looks_centred(const LkBoxFile *file)
{
    unsigned n = file->boxes->len, n_out_as_corner = 0, n_at_edge = 0;
    for (unsigned i = 0; i < n; i++) {
        const double *p = lk_stored_at(file, i)->place;
        const double left = p[0] - p[2] / 2, top = p[1] - p[3] / 2;
        if (file->fractions ? overhangs(left, p[2]) || overhangs(top, p[3]) : MIN(left, top) < -1)
            return false;
        n_out_as_corner += overhangs(p[0], p[2]) || overhangs(p[1], p[3]);
        n_at_edge += MIN(left, top) < 1 && p[0] != floor(p[0]) && p[2] != floor(p[2]);
    }
    return file->fractions ? n_out_as_corner > n / 10 : n_at_edge > 2 + n / 100;
}

/* Refuses where the names leave the layout open and the numbers do not settle it. */
static bool check_layout(const LkBoxFile *file, GError **error)
{
    const LkColumns *columns = &file->columns;
    bool may_be_corners = columns->unnamed_bbox && file->boxes->len;
    for (unsigned i = 0; i < file->boxes->len && may_be_corners; i++) {
        const double *p = lk_stored_at(file, i)->place;
        may_be_corners = p[2] >= p[0] && p[3] >= p[1];
    }
    if (!may_be_corners && !(columns->plain_xy && !file->is_mot && looks_centred(file)))
        return true;
    const char *name = columns->name[LK_COLUMN_BOX];
    if (columns->in_one_cell)
        return lk_store_fail(file, error, LK_ERROR_INVALID,
                             "the numbers of %s may be %s, or a corner and a size; say which, with "
                             "columns=\"%s=%s\" or columns=\"xywh=%s\"",
                             name, may_be_corners ? "corners" : "a centre and a size",
                             may_be_corners ? "xyxy" : "cxcywh", name, name);
    return lk_store_fail(file, error, LK_ERROR_INVALID,
                         "x and y look like centres; say which they are, with "
                         "columns=\"cx=x,cy=y\" or columns=\"x1=x,y1=y\"");
}

/* Some detectors give margins or sums where mot has a score. This keeps their order, and puts
 * their usual threshold, 0, at 0.5. */
static void squash_scores(LkBoxFile *file)
{
    bool probabilities = true;
    for (unsigned i = 0; i < file->boxes->len; i++)
        probabilities &= !(fabs(lk_stored_at(file, i)->confidence - 0.5) > 0.5);
    for (unsigned i = 0; i < file->boxes->len && !probabilities; i++) {
        double *score = &lk_stored_at(file, i)->confidence;
        *score = 0.5 + 0.5 * *score / (1 + fabs(*score));
    }
}

/* Sets @zero_repeats if a frame has several boxes of track 0, which then stands for none. */
static bool survey_frames(LkBoxFile *file, bool *zero_repeats, GError **error)
{
    for (unsigned i = 0, n_boxes = 0, n_zeros = 0; i < file->entries->len; i++) {
        const LkBoxEntry *entry = lk_entry_at(file, i);
        if (i && lk_entry_key(file, i) != lk_entry_key(file, i - 1))
            n_boxes = n_zeros = 0;
        for (unsigned j = 0; j < entry->boxes.length; j++) {
            const LkStoredBox *box = lk_stored_at(file, entry->boxes.first + j);
            n_zeros += box->track == 1 && !box->named_track;
        }
        *zero_repeats |= n_zeros > 1;
        file->line = entry->line;
        if ((n_boxes += entry->boxes.length) > LK_BOXFILE_MAX_FRAME_BOXES)
            return lk_store_fail(file, error, LK_ERROR_LIMIT, "a frame has more than %d boxes",
                                 LK_BOXFILE_MAX_FRAME_BOXES);
    }
    return true;
}

/* On a frame, 0 means no track. So track 0, and then those with names, get the first free numbers.
 */
static void renumber_tracks(LkBoxFile *file, bool zero_is_track)
{
    unsigned next = 1;
    bool has_zero = false;
    for (unsigned i = 0; i < file->boxes->len; i++) {
        const LkStoredBox *box = lk_stored_at(file, i);
        next = box->named_track ? next : MAX(next, box->track);
        has_zero |= zero_is_track && box->track == 1 && !box->named_track;
    }
    for (unsigned i = 0; i < file->boxes->len; i++) {
        LkStoredBox *box = lk_stored_at(file, i);
        if (box->named_track)
            box->track += next + has_zero - 1;
        else if (box->track)
            box->track = box->track == 1 && has_zero ? next : box->track - 1;
        file->tracked |= box->track && !file->lists_all_frames;
    }
}

bool lk_store_finish(LkBoxFile *file, GError **error)
{
    GQuark none;
    bool zero_repeats = false;
    file->source = file->name;
    file->line = 0;
    if (!file->labels->len && !lk_store_intern(file, NULL, &none, error))
        return false;
    if (!file->entries->len)
        return true;
    if (!settle_units(file, error) || !check_layout(file, error) || !choose_key(file, error) ||
        !survey_frames(file, &zero_repeats, error))
        return false;
    if (file->is_mot)
        squash_scores(file);
    renumber_tracks(file, !zero_repeats);
    return true;
}
