/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_jsonl.h"

#include <math.h>

#include "core/image.h"

#define MAX_BOX_ID (1 << 24)

/* The first error sticks, so that a run of getters needs one check. */
typedef struct {
    LkBoxFile *file;
    GError *error;
} Reader;

#define fail(reader, ...)                                                                          \
    (void)((reader)->error ||                                                                      \
           lk_store_fail((reader)->file, &(reader)->error, LK_ERROR_INVALID, __VA_ARGS__))

static const LkJson *expect(Reader *reader, const LkJson *json, const char *key, LkJsonType type)
{
    static const char *const names[] = {[LK_JSON_BOOLEAN] = "true or false",
                                        [LK_JSON_NUMBER] = "a number",
                                        [LK_JSON_STRING] = "text",
                                        [LK_JSON_ARRAY] = "an array",
                                        [LK_JSON_OBJECT] = "an object"};
    if (json && json->type != type && json->type != LK_JSON_NULL)
        fail(reader, "\"%s\" must be %s", key, names[type]);
    return json && json->type == type ? json : NULL;
}

static const LkJson *get(Reader *reader, const LkJson *object, const char *key, LkJsonType type)
{
    return expect(reader, lk_json_member(object, key), key, type);
}

/* NAN where it is left out. */
static double get_number(Reader *reader, const LkJson *object, const char *key, double min,
                         double max)
{
    const LkJson *json = get(reader, object, key, LK_JSON_NUMBER);
    if (json && json->number >= min && json->number <= max)
        return json->number;
    if (json)
        fail(reader, "\"%s\" must be from %.0f to %.0f", key, min, max);
    return NAN;
}

static int64_t get_whole(Reader *reader, const LkJson *object, const char *key, double min,
                         double max)
{
    const double value = get_number(reader, object, key, min, max);
    if (isnan(value))
        return 0;
    if (value != floor(value))
        fail(reader, "\"%s\" must be a whole number", key);
    return (int64_t)value;
}

static bool get_flag(Reader *reader, const LkJson *object, const char *key)
{
    const LkJson *json = get(reader, object, key, LK_JSON_BOOLEAN);
    return json && json->number != 0;
}

static void require(Reader *reader, const LkJson *object, const char *key)
{
    if (!lk_json_member(object, key))
        fail(reader, "\"%s\" is missing", key);
}

static GQuark to_label(Reader *reader, const LkJson *json)
{
    GQuark label = 0;
    json = expect(reader, json, "label", LK_JSON_STRING);
    if (!reader->error)
        lk_store_intern(reader->file, json ? json->text : NULL, &label, &reader->error);
    return label;
}

static bool get_labels(Reader *reader, const LkJson *object, const char *key, LkSpan *span)
{
    const LkJson *array = get(reader, object, key, LK_JSON_ARRAY);
    *span = (LkSpan){reader->file->label_lists->len, array ? array->length : 0};
    if (span->length > LK_BOXFILE_MAX_LABELS)
        fail(reader, "\"%s\" has more than %d labels", key, LK_BOXFILE_MAX_LABELS);
    LK_JSON_FOREACH (item, array) {
        const GQuark label = to_label(reader, item);
        g_array_append_val(reader->file->label_lists, label);
    }
    return array != NULL;
}

static bool to_point(const LkJson *json, double point[2])
{
    return lk_json_to_numbers(json, point, 2) && fabs(point[0]) <= LK_MAX_COORDINATE &&
           fabs(point[1]) <= LK_MAX_COORDINATE;
}

static void read_blob(Reader *reader, const LkJson *object, const double place[4],
                      LkBoxExtra *extra)
{
    if (!get(reader, object, "area", LK_JSON_NUMBER))
        return;
    extra->flags |= LK_BOX_HAS_BLOB;
    extra->area = get_whole(reader, object, "area", 0, LK_MAX_PIXELS);
    extra->centroid[0] = place[0] + place[2] / 2;
    extra->centroid[1] = place[1] + place[3] / 2;
    const LkJson *centroid = get(reader, object, "centroid", LK_JSON_ARRAY);
    if (centroid && !to_point(centroid, extra->centroid))
        fail(reader, "\"centroid\" must be two numbers");
}

/* Other programs have keypoints of other forms, which are left out. */
static void read_keypoints(GArray *keypoints, const LkJson *array, LkBoxExtra *extra)
{
    float points[LK_MAX_KEYPOINTS][2];
    unsigned n = 0;
    LK_JSON_FOREACH (item, array) {
        double point[2];
        if (n == LK_MAX_KEYPOINTS || !to_point(item, point))
            return;
        points[n][0] = (float)point[0];
        points[n++][1] = (float)point[1];
    }
    extra->first_keypoint = keypoints->len;
    extra->n_keypoints = n;
    g_array_append_vals(keypoints, points, n);
}

/* Returns the box's `extra`. */
static unsigned read_extra(Reader *reader, const LkJson *object, const double place[4])
{
    LkBoxExtra extra = {.parent = get_whole(reader, object, "parent", 0, MAX_BOX_ID)};
    const double direction = get_number(reader, object, "direction", -360, 360);
    const double speed = get_number(reader, object, "speed", 0, 1e12);
    if (!isnan(direction) && !isnan(speed)) {
        extra.flags |= LK_BOX_HAS_MOTION;
        extra.direction = fmod(direction + 360, 360);
        extra.speed = speed;
    }
    if (get_flag(reader, object, "predicted"))
        extra.flags |= LK_BOX_PREDICTED | (get_flag(reader, object, "guess") ? LK_BOX_GUESS : 0);
    read_blob(reader, object, place, &extra);
    read_keypoints(reader->file->keypoints, lk_json_get(object, "keypoints", LK_JSON_ARRAY),
                   &extra);
    if (!extra.flags && !extra.parent && !extra.n_keypoints)
        return 0;
    return g_array_append_val(reader->file->extras, extra)->len;
}

static void read_box(Reader *reader, const LkJson *object)
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    LkStoredBox box = {.label = to_label(reader, lk_json_member(object, "label"))};
    for (int i = 0; i < 4; i++) {
        box.place[i] = get_number(reader, object, keys[i], -INFINITY, INFINITY);
        if (isnan(box.place[i]))
            require(reader, object, keys[i]);
    }
    box.id = get_whole(reader, object, "id", 0, MAX_BOX_ID);
    box.confidence = get_number(reader, object, "confidence", 0, 1);
    box.extra = read_extra(reader, object, box.place);
    const double track = get_number(reader, object, "track", -1, G_MAXINT);
    if (!reader->error)
        lk_store_add_box(reader->file, box, track, &reader->error);
}

static bool ids_are_unique(const LkBoxFile *file, unsigned first)
{
    bool rising = true;
    for (unsigned i = first; i < file->boxes->len; i++)
        rising &= lk_stored_at(file, i)->id > (i > first ? lk_stored_at(file, i - 1)->id : 0);
    g_autoptr(GHashTable) ids = rising ? NULL : g_hash_table_new(NULL, NULL);
    for (unsigned i = first; !rising && i < file->boxes->len; i++) {
        const unsigned id = lk_stored_at(file, i)->id;
        if (!id || !g_hash_table_add(ids, GUINT_TO_POINTER(id)))
            return false;
    }
    return true;
}

static void read_boxes(Reader *reader, const LkJson *object)
{
    const unsigned first = reader->file->boxes->len;
    LK_JSON_FOREACH (item, get(reader, object, "boxes", LK_JSON_ARRAY)) {
        if (item->type == LK_JSON_OBJECT)
            read_box(reader, item);
        else
            fail(reader, "each of \"boxes\" must be an object");
    }
    if (!ids_are_unique(reader->file, first))
        for (unsigned i = first; i < reader->file->boxes->len; i++)
            lk_stored_at(reader->file, i)->id = 0;
}

/* Counts and events that are not in our form are left out. */
static double get_amount(Reader *reader, const LkJson *object, const char *key, const char *within)
{
    const double value = lk_json_get_number(object, key, 0);
    if (isinf(value))
        fail(reader, "\"%s\" holds a number that is too large", within);
    return CLAMP(value, 0, G_MAXUINT);
}

/* With a @name of 0 the keys of @object are names, and otherwise labels. */
static void read_counts(Reader *reader, const LkJson *object, GQuark name)
{
    LK_JSON_FOREACH (member, object) {
        const GQuark key = g_quark_from_string(member->key);
        const LkCount count = {
            .name = name ? name : key,
            .label = name ? key : 0,
            .is_zone = lk_json_member(member, "occupancy") != NULL,
            .in = (unsigned)get_amount(reader, member, "in", "counts"),
            .out = (unsigned)get_amount(reader, member, "out", "counts"),
            .occupancy = (unsigned)get_amount(reader, member, "occupancy", "counts"),
        };
        if (!count.is_zone && !lk_json_member(member, "in"))
            continue;
        g_array_append_val(reader->file->counts, count);
        if (!name)
            read_counts(reader, lk_json_get(member, "by-label", LK_JSON_OBJECT), key);
    }
}

static void read_events(Reader *reader, const LkJson *array)
{
    LK_JSON_FOREACH (item, array) {
        LkEvent event = {
            .name = g_quark_from_string(lk_json_get_string(item, "name")),
            .label = g_quark_from_string(lk_json_get_string(item, "label")),
            .track = (unsigned)get_amount(reader, item, "track", "events"),
            .dwell = get_amount(reader, item, "dwell", "events"),
        };
        if (event.name && lk_event_parse(lk_json_get_string(item, "event"),
                                         lk_json_get_string(item, "direction"), &event.kind))
            g_array_append_val(reader->file->events, event);
    }
}

static unsigned read_detail(Reader *reader, const LkJson *object)
{
    LkBoxFile *file = reader->file;
    LkFrameDetail detail = {.counts.first = file->counts->len, .events.first = file->events->len};
    detail.width = (int)get_whole(reader, object, "width", 1, LK_MAX_SIDE);
    detail.height = (int)get_whole(reader, object, "height", 1, LK_MAX_SIDE);
    detail.tracked = get_flag(reader, object, "tracked");
    detail.names_analysed = get_labels(reader, object, "analysed", &detail.analysed);
    get_labels(reader, object, "lost", &detail.lost);
    read_counts(reader, get(reader, object, "counts", LK_JSON_OBJECT), 0);
    read_events(reader, get(reader, object, "events", LK_JSON_ARRAY));
    detail.counts.length = file->counts->len - detail.counts.first;
    detail.events.length = file->events->len - detail.events.first;
    return lk_store_add_detail(file, &detail);
}

/* The first frame decides between position and pts. */
static double read_time(LkBoxFile *file, const LkJson *object)
{
    const double position = lk_json_get_number(object, "position", NAN);
    if (!file->entries->len)
        file->columns.time_unit = isnan(position) ? LK_TIME_PTS : LK_TIME_SECONDS;
    const double time = file->columns.time_unit == LK_TIME_PTS
                            ? lk_json_get_number(object, "pts", NAN) / 1e9
                            : position;
    return isfinite(time) ? time : NAN;
}

bool lk_jsonl_is_frame(const LkJson *object)
{
    const LkJson *boxes = lk_json_member(object, "boxes"), *box = lk_json_first(boxes);
    if (!boxes)
        return lk_json_get_number(object, "version", 0) > LK_BOXFILE_VERSION;
    return lk_json_member(object, "frame") &&
           (!box || (lk_json_member(box, "x") && !lk_json_member(box, "w")));
}

bool lk_jsonl_read_frame(LkBoxFile *file, const LkJson *object, GError **error)
{
    Reader reader = {file, NULL};
    const int version = (int)get_whole(&reader, object, "version", 1, G_MAXINT);
    if (version > LK_BOXFILE_VERSION)
        fail(&reader, "this is version %d of the format, and only %d is known; update " PACKAGE,
             version, LK_BOXFILE_VERSION);
    const double frame = (double)get_whole(&reader, object, "frame", 0, LK_BOXFILE_MAX_FRAME);
    const unsigned detail = read_detail(&reader, object);
    file->lists_all_frames = true;
    file->is_own = version > 0;
    if (!reader.error &&
        lk_store_add_entry(file, frame, read_time(file, object), detail, &reader.error))
        read_boxes(&reader, object);
    if (reader.error)
        g_propagate_error(error, reader.error);
    return !reader.error;
}
