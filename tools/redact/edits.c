/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/edits.h"

#include <math.h>
#include <string.h>

#include "core/image.h"
#include "formats/json.h"
#include "formats/text.h"
#include "redact/regions.h"

#define MAX_FILE_BYTES (4 << 20)
/* Another processor or backend may begin a track a little sooner, or box it a little otherwise. */
#define START_SECONDS 0.25
#define START_OVERLAP 0.4

typedef struct {
    unsigned track;
    double time;
    LkRect rect;
} Start;

void edits_init(Edits *edits)
{
    edits->keep = g_array_new(FALSE, FALSE, sizeof(unsigned));
    edits->starts = g_array_new(FALSE, FALSE, sizeof(Start));
    edits->added = g_array_new(FALSE, FALSE, sizeof(AddedBox));
}

void edits_clear(Edits *edits)
{
    g_clear_pointer(&edits->keep, g_array_unref);
    g_clear_pointer(&edits->starts, g_array_unref);
    g_clear_pointer(&edits->added, g_array_unref);
}

/* NAN unless all of @text is a number. */
static double parse_number(char *text)
{
    char *end;
    const double value = g_ascii_strtod(g_strstrip(text), &end);
    return *text && !*end && isfinite(value) ? value : NAN;
}

/* [[h:]m:]s, or NAN. */
static double parse_time(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    double seconds = *parts ? 0 : NAN;
    for (char **part = parts; *part; part++) {
        const double value = parse_number(*part);
        seconds = value >= 0 ? 60 * seconds + value : NAN;
    }
    return seconds;
}

/* Rounds x, y, width and height outwards. */
static bool make_rect(const double values[4], LkRect *rect)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs(values[i]) <= LK_MAX_SIDE) || (i >= 2 && values[i] <= 0))
            return false;
    rect->x = (int)floor(values[0]);
    rect->y = (int)floor(values[1]);
    rect->width = (int)ceil(values[0] + values[2]) - rect->x;
    rect->height = (int)ceil(values[1] + values[3]) - rect->y;
    return true;
}

static bool add_box(Edits *edits, double from, double to, const double values[4])
{
    AddedBox box = {.from = from, .to = to};
    if (!(from >= 0 && to >= from) || !make_rect(values, &box.rect))
        return false;
    g_array_append_val(edits->added, box);
    return true;
}

static bool parse_box(Edits *edits, const char *text)
{
    g_auto(GStrv) halves = g_strsplit(text, "@", -1);
    if (g_strv_length(halves) != 2)
        return false;
    g_auto(GStrv) times = g_strsplit(halves[0], "-", -1);
    g_auto(GStrv) sides = g_strsplit(halves[1], ",", -1);
    if (g_strv_length(times) != 2 || g_strv_length(sides) != 4)
        return false;
    double values[4];
    for (int i = 0; i < 4; i++)
        values[i] = parse_number(sides[i]);
    return add_box(edits, parse_time(times[0]), parse_time(times[1]), values);
}

bool edits_add_box(Edits *edits, const char *text, GError **error)
{
    return parse_box(edits, text) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "--add takes FROM-TO@X,Y,W,H with FROM no later than TO and a size above 0, "
                   "such as 1:05-1:07.5@320,80,60,70, not '%s'",
                   text);
}

static void read_sides(const LkJson *item, double values[4])
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    for (int i = 0; i < 4; i++)
        values[i] = lk_json_get_number(item, keys[i], NAN);
}

static double read_time(const LkJson *item, const char *key)
{
    const char *text = lk_json_get_string(item, key);
    return text ? parse_time(text) : lk_json_get_number(item, key, NAN);
}

static bool read_added(Edits *edits, const LkJson *item)
{
    double values[4];
    read_sides(item, values);
    return add_box(edits, read_time(item, "from"), read_time(item, "to"), values);
}

static bool read_kept(Edits *edits, const LkJson *item)
{
    const double number =
        item->type == LK_JSON_NUMBER ? item->number : lk_json_get_number(item, "track", NAN);
    if (!(number >= 1 && number <= G_MAXUINT) || number != floor(number))
        return false;
    Start start = {.track = (unsigned)number, .time = read_time(item, "time")};
    g_array_append_val(edits->keep, start.track);
    if (!lk_json_member(item, "time"))
        return true;
    double values[4];
    read_sides(item, values);
    if (isnan(start.time) || !make_rect(values, &start.rect))
        return false;
    g_array_append_val(edits->starts, start);
    return true;
}

/* A misspelt key would leave a face bare, so none is skipped. */
static bool read_list(Edits *edits, const LkJson *list, const char *path, GError **error)
{
    const bool keep = !g_ascii_strcasecmp(list->key, "keep");
    if ((!keep && g_ascii_strcasecmp(list->key, "add")) || list->type != LK_JSON_ARRAY)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s, line %u: '%s' is not one of the lists 'keep' and 'add'", path,
                       list->line, list->key);
    for (const LkJson *item = list->first; item; item = item->next)
        if (!(keep ? read_kept(edits, item) : read_added(edits, item)))
            return lk_fail(error, LK_ERROR_INVALID, "%s, line %u: %s", path, item->line,
                           keep ? "a kept track is a number from 1, or has track, time, x, y, "
                                  "width and height"
                                : "an added box needs from, to (no earlier), x, y, and a width "
                                  "and a height above 0");
    return true;
}

bool edits_load(Edits *edits, const char *path, GError **error)
{
    g_autoptr(LkText) text = lk_text_load(path, (LkTextLimits){MAX_FILE_BYTES, 0}, error);
    g_autoptr(LkJson) root = text ? lk_json_parse(path, text->data, text->size, error) : NULL;
    if (!root)
        return false;
    const double version = lk_json_get_number(root, "version", NAN);
    if (isnan(version))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s is not an edits file: it has no \"version\": %d", path, EDITS_VERSION);
    if (version != EDITS_VERSION)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s is of version %g; this program reads version %d", path, version,
                       EDITS_VERSION);
    for (const LkJson *member = root->first; member; member = member->next)
        if (strcmp(member->key, "version") != 0 && !read_list(edits, member, path, error))
            return false;
    return lk_tracks_add(edits->keep, "", error);
}

static bool check_kept(const Edits *edits, const Tracks *tracks, GError **error)
{
    for (unsigned i = 0; i < edits->keep->len; i++) {
        const unsigned number = g_array_index(edits->keep, unsigned, i);
        if (number > tracks->found->len)
            return lk_fail(error, LK_ERROR_INVALID, "there is no track %u to keep: %u were found",
                           number, tracks->found->len);
    }
    for (unsigned i = 0; i < edits->starts->len; i++) {
        const Start *start = &g_array_index(edits->starts, Start, i);
        const TrackPoint *first = &g_array_index(tracks->found, Track, start->track - 1).first;
        if (fabs(first->time - tracks->origin - start->time) > START_SECONDS ||
            lk_rect_iou(first->rect, start->rect) < START_OVERLAP)
            return lk_fail(error, LK_ERROR_INVALID,
                           "track %u is not the one that the edits keep; they were made for "
                           "another file, --model, --labels or --min-confidence",
                           start->track);
    }
    return true;
}

bool edits_check(const Edits *edits, const Tracks *tracks, int width, int height, double seconds,
                 GError **error)
{
    for (unsigned i = 0; i < edits->added->len; i++) {
        const AddedBox *box = &g_array_index(edits->added, AddedBox, i);
        if (lk_rect_is_empty(lk_rect_clip(box->rect, width, height)))
            return lk_fail(error, LK_ERROR_INVALID,
                           "the box added at %d,%d is outside the picture, which is %dx%d",
                           box->rect.x, box->rect.y, width, height);
        if (box->from >= seconds)
            return lk_fail(error, LK_ERROR_INVALID,
                           "the box added from %g s is after the end, at %g s", box->from, seconds);
    }
    return check_kept(edits, tracks, error);
}
