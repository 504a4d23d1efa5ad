/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_store.h"

#include <math.h>
#include <string.h>

#include "core/image.h"

#define ARRAY_OF(type) g_array_new(FALSE, FALSE, sizeof(type))

LkBoxFile *lk_store_new(const char *name, LkBoxFileOptions options)
{
    LkBoxFile *file = g_new(LkBoxFile, 1);
    *file = (LkBoxFile){
        .name = g_filename_display_name(name),
        .options = options,
        .entries = ARRAY_OF(LkBoxEntry),
        .boxes = ARRAY_OF(LkStoredBox),
        .extras = ARRAY_OF(LkBoxExtra),
        .keypoints = ARRAY_OF(float[2]),
        .details = ARRAY_OF(LkFrameDetail),
        .label_lists = ARRAY_OF(GQuark),
        .counts = ARRAY_OF(LkCount),
        .events = lk_events_new(),
        .labels = ARRAY_OF(GQuark),
        .label_set = g_hash_table_new(g_str_hash, g_str_equal),
        .track_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    file->source = file->name;
    g_array_append_vals(file->details, &(LkFrameDetail){0}, 1);
    return file;
}

void lk_boxfile_free(LkBoxFile *file)
{
    GArray *arrays[] = {file->entries,   file->boxes,   file->extras,
                        file->keypoints, file->details, file->label_lists,
                        file->counts,    file->events,  file->labels};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_hash_table_unref(file->label_set);
    g_hash_table_unref(file->track_names);
    g_ptr_array_unref(file->warnings);
    g_free(file->video);
    g_free(file->name);
    g_free(file);
}

void lk_store_place_error(const LkBoxFile *file, GError **error)
{
    if (file->line)
        g_prefix_error(error, "%s, line %u: ", file->source, file->line);
    else
        g_prefix_error(error, "%s: ", file->source);
}

void lk_store_warn(LkBoxFile *file, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_ptr_array_add(file->warnings, g_strdup_vprintf(format, args));
    va_end(args);
}

void lk_store_warn_of_cut(LkBoxFile *file, unsigned line)
{
    lk_store_warn(file, "%s, line %u: it is cut short, and is left out", file->name, line);
}

bool lk_store_intern(LkBoxFile *file, const char *name, GQuark *label, GError **error)
{
    void *known;
    if (g_hash_table_lookup_extended(file->label_set, name = name ? name : "", NULL, &known)) {
        *label = GPOINTER_TO_UINT(known);
        return true;
    }
    if (strlen(name) > LK_BOXFILE_MAX_LABEL_BYTES || !g_utf8_validate(name, -1, NULL))
        return lk_store_fail(file, error, LK_ERROR_LIMIT, "a label is at most %d bytes of UTF-8",
                             LK_BOXFILE_MAX_LABEL_BYTES);
    if (file->labels->len == LK_BOXFILE_MAX_LABELS)
        return lk_store_fail(file, error, LK_ERROR_LIMIT, "there are more than %d different labels",
                             LK_BOXFILE_MAX_LABELS);
    *label = *name ? g_quark_from_string(name) : 0;
    g_hash_table_insert(file->label_set, (char *)g_intern_string(name), GUINT_TO_POINTER(*label));
    g_array_append_val(file->labels, *label);
    return true;
}

static bool same_labels(const LkBoxFile *file, LkSpan a, LkSpan b)
{
    const GQuark *labels = (const GQuark *)file->label_lists->data;
    return a.length == b.length &&
           (!a.length || !memcmp(labels + a.first, labels + b.first, a.length * sizeof(GQuark)));
}

static bool same_counts(const LkBoxFile *file, LkSpan first, LkSpan second)
{
    bool same = first.length == second.length;
    for (unsigned i = 0; same && i < first.length; i++) {
        const LkCount *a = &g_array_index(file->counts, LkCount, first.first + i);
        const LkCount *b = &g_array_index(file->counts, LkCount, second.first + i);
        same = a->name == b->name && a->label == b->label && a->is_zone == b->is_zone &&
               a->in == b->in && a->out == b->out && a->occupancy == b->occupancy;
    }
    return same;
}

unsigned lk_store_add_detail(LkBoxFile *file, const LkFrameDetail *detail)
{
    const LkFrameDetail *last =
        &g_array_index(file->details, LkFrameDetail, file->details->len - 1);
    if (last->width == detail->width && last->height == detail->height &&
        last->tracked == detail->tracked && last->names_analysed == detail->names_analysed &&
        !last->events.length && !detail->events.length &&
        same_labels(file, last->analysed, detail->analysed) &&
        same_labels(file, last->lost, detail->lost) &&
        same_counts(file, last->counts, detail->counts)) {
        g_array_set_size(file->label_lists,
                         file->label_lists->len - detail->analysed.length - detail->lost.length);
        g_array_set_size(file->counts, file->counts->len - detail->counts.length);
    } else {
        g_array_append_vals(file->details, detail, 1);
    }
    return file->details->len - 1;
}

unsigned lk_store_add_size(LkBoxFile *file, double width, double height)
{
    if (!(width >= 2 && width <= LK_MAX_SIDE && height >= 2 && height <= LK_MAX_SIDE))
        return 0;
    return lk_store_add_detail(
        file, &(LkFrameDetail){.width = (int)lround(width), .height = (int)lround(height)});
}

static bool check_whole(const LkBoxFile *file, const char *name, double value, double least,
                        double most, GError **error)
{
    return isnan(value) || (value >= least && value <= most && value == floor(value)) ||
           lk_store_fail(file, error, LK_ERROR_INVALID,
                         "%s must be a whole number from %.0f to %.0f%s", name, least, most,
                         value == 0 ? "; if the file counts from 0, set first-frame=0" : "");
}

static bool same_or_both_none(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

bool lk_store_add_entry(LkBoxFile *file, double frame, double time, unsigned detail, GError **error)
{
    const LkBoxEntry *last = file->entries->len ? lk_entry_at(file, file->entries->len - 1) : NULL;
    const bool from_1 = file->numbering == LK_FRAMES_FROM_1 && file->options.first_frame < 0;
    if (last && !file->lists_all_frames && same_or_both_none(last->frame, frame) &&
        same_or_both_none(last->time, time) && last->detail == detail)
        return true;
    if (file->entries->len == LK_BOXFILE_MAX_BOXES)
        return lk_store_fail(file, error, LK_ERROR_LIMIT, "there are more than %d frames",
                             LK_BOXFILE_MAX_BOXES);
    const LkBoxEntry entry = {frame, time, {file->boxes->len, 0}, file->line, detail};
    g_array_append_val(file->entries, entry);
    return check_whole(file, "frame", frame, from_1, LK_BOXFILE_MAX_FRAME, error);
}

static bool check_place(LkBoxFile *file, const double place[4], GError **error)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs(place[i]) <= LK_MAX_COORDINATE))
            return lk_store_fail(file, error, LK_ERROR_LIMIT,
                                 "a box's place or size is past the limit of %.0f pixels",
                                 LK_MAX_COORDINATE);
    if (place[2] < 0 || place[3] < 0)
        return lk_store_fail(file, error, LK_ERROR_INVALID, "a box has a negative width or height");
    if (!file->tiny_line && place[2] > 0 && place[2] < 1 && place[3] > 0 && place[3] < 1 &&
        lk_place_may_be_fractions(place))
        file->tiny_line = file->line;
    return true;
}

bool lk_store_add_box(LkBoxFile *file, LkStoredBox box, double track, GError **error)
{
    if (!check_place(file, box.place, error) ||
        !check_whole(file, "track", track, -1, G_MAXINT, error))
        return false;
    if (file->boxes->len == LK_BOXFILE_MAX_BOXES)
        return lk_store_fail(file, error, LK_ERROR_LIMIT, "there are more than %d boxes",
                             LK_BOXFILE_MAX_BOXES);
    /* One more than the file's number, until lk_store_finish(). */
    box.track = track >= 0 ? (unsigned)track + 1 : 0;
    g_array_append_val(file->boxes, box);
    return ++lk_entry_at(file, file->entries->len - 1)->boxes.length <=
               LK_BOXFILE_MAX_FRAME_BOXES ||
           lk_store_fail(file, error, LK_ERROR_LIMIT, "a frame has more than %d boxes",
                         LK_BOXFILE_MAX_FRAME_BOXES);
}

static unsigned index_track_name(LkBoxFile *file, const char *name)
{
    void *index = GUINT_TO_POINTER(g_hash_table_size(file->track_names));
    if (!g_hash_table_lookup_extended(file->track_names, name, NULL, &index)) {
        index = GUINT_TO_POINTER(g_hash_table_size(file->track_names));
        g_hash_table_insert(file->track_names, g_strdup(name), index);
    }
    return GPOINTER_TO_UINT(index);
}

static bool check_one_video(LkBoxFile *file, const LkRow *row, GError **error)
{
    if (row->video && !file->video)
        file->video = g_strndup(row->video, row->video_length);
    return !row->video ||
           (!strncmp(file->video, row->video, row->video_length) &&
            !file->video[row->video_length]) ||
           lk_store_fail(file, error, LK_ERROR_INVALID,
                         "the boxes are of several videos or pictures, \"%.40s\" and \"%.*s\"; "
                         "keep a file for each video",
                         file->video, (int)MIN(row->video_length, 40), row->video);
}

/* Programs that keep classes in floats write class 3 as 3.0. */
static bool intern_class(LkBoxFile *file, const char *name, GQuark *label, GError **error)
{
    const size_t digits = name ? strspn(name, "0123456789") : 0;
    g_autofree char *whole = digits && !file->is_own && g_str_equal(name + digits, ".0")
                                 ? g_strndup(name, digits)
                                 : NULL;
    return lk_store_intern(file, whole ? whole : name, label, error);
}

bool lk_store_add_row(LkBoxFile *file, const LkRow *row, GError **error)
{
    const unsigned detail = lk_store_add_size(file, row->picture_width, row->picture_height);
    if (!check_one_video(file, row, error) ||
        !lk_store_add_entry(file, row->frame, row->time, detail, error))
        return false;
    if (!row->has_box)
        return true;
    LkStoredBox box = {.confidence = row->confidence == -1 ? NAN : row->confidence,
                       .named_track = row->track_name != NULL};
    memcpy(box.place, row->place, sizeof(box.place));
    if (!file->is_mot && (box.confidence < 0 || box.confidence > 1))
        return lk_store_fail(
            file, error, LK_ERROR_INVALID,
            "confidence must be from 0 to 1; columns=\"confidence=\" leaves it out");
    return intern_class(file, row->label, &box.label, error) &&
           lk_store_add_box(file, box,
                            row->track_name ? index_track_name(file, row->track_name) : row->track,
                            error);
}

bool lk_store_name_classes(LkBoxFile *file, GHashTable *names, const char *person, GError **error)
{
    g_autoptr(GArray) numbers = g_array_copy(file->labels);
    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    g_array_set_size(file->labels, 0);
    g_hash_table_remove_all(file->label_set);
    for (unsigned i = 0; i < numbers->len; i++) {
        GQuark number = g_array_index(numbers, GQuark, i), label;
        const char *text = g_quark_to_string(number);
        const char *name = text ? g_hash_table_lookup(names, text) : NULL;
        if (!name && (numbers->len > 1 || g_strcmp0(text, person)))
            name = text;
        if (!lk_store_intern(file, name, &label, error))
            return false;
        g_hash_table_insert(renamed, GUINT_TO_POINTER(number), GUINT_TO_POINTER(label));
    }
    for (unsigned i = 0; i < file->boxes->len; i++) {
        GQuark *label = &lk_stored_at(file, i)->label;
        *label = GPOINTER_TO_UINT(g_hash_table_lookup(renamed, GUINT_TO_POINTER(*label)));
    }
    return true;
}

unsigned lk_store_find(const LkBoxFile *file, double key)
{
    unsigned low = 0, high = file->entries->len;
    while (low < high) {
        const unsigned middle = (low + high) / 2;
        if (lk_entry_key(file, middle) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_extra(const LkBoxFile *file, const LkBoxExtra *extra, LkBox *box)
{
    box->flags |= extra->flags;
    box->parent = box->id ? extra->parent : 0;
    box->area = extra->area;
    box->direction = extra->direction;
    box->speed = extra->speed;
    memcpy(box->centroid, extra->centroid, sizeof(box->centroid));
    if ((box->n_keypoints = extra->n_keypoints))
        memcpy(box->keypoints,
               (const float *)file->keypoints->data + 2 * (size_t)extra->first_keypoint,
               extra->n_keypoints * sizeof(box->keypoints[0]));
}

LkBox lk_store_make_box(const LkBoxFile *file, const LkStoredBox *stored, int width, int height)
{
    const double *place = stored->place;
    const double across = file->fractions ? width : 1, down = file->fractions ? height : 1;
    LkBox box = {.label = stored->label, .id = stored->id, .track = stored->track};
    box.rect.x = (int)floor(place[0] * across + 0.5);
    box.rect.y = (int)floor(place[1] * down + 0.5);
    box.rect.width = (int)floor((place[0] + place[2]) * across + 0.5) - box.rect.x;
    box.rect.height = (int)floor((place[1] + place[3]) * down + 0.5) - box.rect.y;
    if (!isnan(stored->confidence)) {
        box.flags = LK_BOX_HAS_CONFIDENCE;
        box.confidence = stored->confidence;
    }
    if (stored->extra)
        add_extra(file, &g_array_index(file->extras, LkBoxExtra, stored->extra - 1), &box);
    return box;
}

void lk_boxfile_get(const LkBoxFile *file, uint64_t frame, int width, int height, GArray *boxes)
{
    g_array_set_size(boxes, 0);
    for (unsigned i = lk_store_find(file, (double)frame);
         i < file->entries->len && lk_entry_key(file, i) == (double)frame; i++) {
        const LkSpan span = lk_entry_at(file, i)->boxes;
        for (unsigned j = span.first; j < span.first + span.length; j++) {
            const LkBox box = lk_store_make_box(file, lk_stored_at(file, j), width, height);
            if (!lk_stored_at(file, j)->outside)
                g_array_append_val(boxes, box);
        }
    }
}
