/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <math.h>
#include <string.h>

#include "formats/box_store.h"

#define LIMITS ((LkTextLimits){LK_BOXFILE_MAX_BYTES, LK_BOXFILE_MAX_LINE})

static LkBoxEntry *entry_at(const LkBoxFile *file, unsigned index)
{
    return &g_array_index(file->entries, LkBoxEntry, index);
}

bool lk_boxfile_intern(LkBoxFile *file, const LkText *text, const char *name, GQuark *label,
                       GError **error)
{
    if (name && (strlen(name) > LK_BOXFILE_MAX_LABEL_BYTES || !g_utf8_validate(name, -1, NULL)))
        return lk_text_fail(text, error, LK_ERROR_LIMIT, "a label is at most %d bytes of UTF-8",
                            LK_BOXFILE_MAX_LABEL_BYTES);
    *label = name && *name ? g_quark_from_string(name) : 0;
    if (g_hash_table_add(file->label_set, GUINT_TO_POINTER(*label)))
        g_array_append_val(file->labels, *label);
    return file->labels->len <= LK_BOXFILE_MAX_LABELS ||
           lk_text_fail(text, error, LK_ERROR_LIMIT, "there are more than %d different labels",
                        LK_BOXFILE_MAX_LABELS);
}

bool lk_boxfile_round_rect(const LkText *text, const double place[4], LkRect *rect, GError **error)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs(place[i]) <= LK_BOXFILE_MAX_COORDINATE))
            return lk_text_fail(text, error, LK_ERROR_LIMIT,
                                "a box's place or size is past the limit of %.0f pixels",
                                LK_BOXFILE_MAX_COORDINATE);
    if (place[2] < 0 || place[3] < 0)
        return lk_text_fail(text, error, LK_ERROR_INVALID, "a box has a negative width or height");
    rect->x = (int)floor(place[0] + 0.5);
    rect->y = (int)floor(place[1] + 0.5);
    rect->width = (int)floor(place[0] + place[2] + 0.5) - rect->x;
    rect->height = (int)floor(place[1] + place[3] + 0.5) - rect->y;
    if ((place[2] > 0 && place[2] < 1) && (place[3] > 0 && place[3] < 1))
        return lk_text_fail(text, error, LK_ERROR_INVALID,
                            "a box is smaller than a pixel; give pixels, not fractions");
    return true;
}

static bool check_frame_boxes(const LkText *text, const LkBoxEntry *entry, GError **error)
{
    return entry->boxes.length <= LK_BOXFILE_MAX_FRAME_BOXES ||
           lk_text_fail(text, error, LK_ERROR_LIMIT, "a frame has more than %d boxes",
                        LK_BOXFILE_MAX_FRAME_BOXES);
}

bool lk_boxfile_add_box(LkBoxFile *file, const LkText *text, const LkBox *box, GError **error)
{
    if (file->boxes->len == LK_BOXFILE_MAX_BOXES)
        return lk_text_fail(text, error, LK_ERROR_LIMIT, "there are more than %d boxes",
                            LK_BOXFILE_MAX_BOXES);
    LkBoxEntry *entry = entry_at(file, file->entries->len - 1);
    if (!entry->boxes.length++)
        entry->boxes.first = file->boxes->len;
    g_array_append_val(file->boxes, *box);
    return check_frame_boxes(text, entry, error);
}

static int compare_entries(const void *a, const void *b)
{
    const uint64_t first = ((const LkBoxEntry *)a)->frame, second = ((const LkBoxEntry *)b)->frame;
    return (first > second) - (first < second);
}

static bool is_in_order(const LkBoxFile *file)
{
    for (unsigned i = 1; i < file->entries->len; i++)
        if (entry_at(file, i)->frame <= entry_at(file, i - 1)->frame)
            return false;
    return true;
}

/* Leaves one entry a frame, in rising order, with its boxes side by side. */
static bool gather_frames(LkBoxFile *file, LkText *text, GError **error)
{
    g_autoptr(GArray) scattered = g_steal_pointer(&file->boxes);
    file->boxes = g_array_sized_new(FALSE, FALSE, sizeof(LkBox), scattered->len);
    g_array_sort(file->entries, compare_entries);

    unsigned n_frames = 0;
    for (unsigned i = 0; i < file->entries->len; i++) {
        const LkBoxEntry run = *entry_at(file, i);
        LkBoxEntry *whole = entry_at(file, n_frames ? n_frames - 1 : 0);
        text->line = run.line;
        if (!n_frames || whole->frame != run.frame) {
            whole = entry_at(file, n_frames++);
            *whole = run;
            whole->boxes = (LkSpan){file->boxes->len, 0};
        } else if (file->format == LK_BOXFILE_JSONL) {
            return lk_text_fail(text, error, LK_ERROR_INVALID,
                                "frame %" G_GUINT64_FORMAT
                                " is on line %u too; a file holds one run of one source",
                                run.frame, whole->line);
        }
        if (run.boxes.length)
            g_array_append_vals(file->boxes, lk_box_at(scattered, run.boxes.first),
                                run.boxes.length);
        whole->boxes.length += run.boxes.length;
        if (!check_frame_boxes(text, whole, error))
            return false;
    }
    g_array_set_size(file->entries, n_frames);
    return true;
}

static bool read_text(LkBoxFile *file, LkText *text, GError **error)
{
    char *line = lk_text_next_line(text);
    while (line && *line == '#')
        line = lk_text_next_line(text);
    file->format = line && line[strspn(line, " \t")] == '{' ? LK_BOXFILE_JSONL : LK_BOXFILE_MOT;
    if (line && !(file->format == LK_BOXFILE_JSONL ? lk_boxfile_read_jsonl : lk_boxfile_read_table)(
                    file, text, line, error))
        return false;
    if (file->cut_line && !file->entries->len && file->format != LK_BOXFILE_CSV)
        return lk_text_fail(text, error, LK_ERROR_INVALID, "the only line is not whole");
    GQuark none;
    return (file->labels->len || lk_boxfile_intern(file, text, NULL, &none, error)) &&
           (is_in_order(file) || gather_frames(file, text, error));
}

/* Takes @text, which is NULL after an error. */
static LkBoxFile *from_text(LkText *text, GError **error)
{
    if (!text)
        return NULL;
    LkBoxFile *file = g_new(LkBoxFile, 1);
    *file = (LkBoxFile){
        .entries = g_array_new(FALSE, FALSE, sizeof(LkBoxEntry)),
        .boxes = lk_boxes_new(),
        .label_lists = g_array_new(FALSE, FALSE, sizeof(GQuark)),
        .labels = g_array_new(FALSE, FALSE, sizeof(GQuark)),
        .label_set = g_hash_table_new(NULL, NULL),
        .strings = g_string_chunk_new(4096),
    };
    const bool was_read = read_text(file, text, error);
    lk_text_free(text);
    if (was_read)
        return file;
    lk_boxfile_free(file);
    return NULL;
}

LkBoxFile *lk_boxfile_load(const char *path, GError **error)
{
    return from_text(lk_text_load(path, LIMITS, error), error);
}

LkBoxFile *lk_boxfile_parse(const char *name, const void *bytes, size_t size, GError **error)
{
    return from_text(lk_text_new(name, bytes, size, LIMITS, error), error);
}

void lk_boxfile_free(LkBoxFile *file)
{
    g_array_unref(file->entries);
    g_array_unref(file->boxes);
    g_array_unref(file->label_lists);
    g_array_unref(file->labels);
    g_hash_table_unref(file->label_set);
    g_string_chunk_free(file->strings);
    g_free(file);
}

unsigned lk_boxfile_cut_line(const LkBoxFile *file)
{
    return file->cut_line;
}

static const GQuark *labels_in(const LkBoxFile *file, LkSpan span)
{
    return span.length ? &g_array_index(file->label_lists, GQuark, span.first) : NULL;
}

LkBoxRecord lk_boxfile_get(const LkBoxFile *file, uint64_t frame)
{
    /* A table has no row for a frame in which nothing was found; jsonl has a line for it. */
    const LkBoxEntry absent = {.frame = frame, .names_analysed = file->format == LK_BOXFILE_JSONL};
    const LkBoxEntry *entry = &absent;
    guint index;
    if (g_array_binary_search(file->entries, &absent, compare_entries, &index))
        entry = entry_at(file, index);
    return (LkBoxRecord){
        .frame = frame,
        .pts = LK_BOXFILE_NO_PTS,
        .width = entry->width,
        .height = entry->height,
        .tracked = entry->tracked || file->tracked,
        .boxes = entry->boxes.length ? lk_box_at(file->boxes, entry->boxes.first) : NULL,
        .n_boxes = entry->boxes.length,
        .analysed = entry->names_analysed ? labels_in(file, entry->analysed)
                                          : &g_array_index(file->labels, GQuark, 0),
        .n_analysed = entry->names_analysed ? entry->analysed.length : file->labels->len,
        .lost = labels_in(file, entry->lost),
        .n_lost = entry->lost.length,
        .counts = entry->counts,
        .events = entry->events,
    };
}
