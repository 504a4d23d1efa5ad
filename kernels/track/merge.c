/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/merge.h"

#include <math.h>

#include "core/image.h"
#include "results/clock.h"

/* Seconds by which containers round timestamps. */
#define SAME_TIME 0.001
/* A branch's further labels are not marked lost; those before them are. */
#define MAX_LABELS 1024

#define WHY_TOO_OLD "the latest result of a branch of boxmerge is older than max-age"
#define WHY_RESHAPED                                                                               \
    "a branch of boxmerge has a picture of another shape, so it may be cropped or have borders"
#define WHY_NOT_YET "a branch of boxmerge has given no result yet"

typedef struct {
    LkFrameResults *results;
    double time;
} Entry;

struct LkMergeQueue {
    GQueue waiting; /* Entry */
    Entry *current;
    bool current_was_used;
    double last_time, last_end; /* of the latest push */
    GArray *labels;             /* all that the branch has had */
    GHashTable *scratch;
};

static void free_entry(void *data)
{
    lk_results_unref(((Entry *)data)->results);
    g_free(data);
}

LkMergeQueue *lk_merge_queue_new(void)
{
    LkMergeQueue *self = g_new0(LkMergeQueue, 1);
    self->labels = lk_labels_new();
    self->scratch = g_hash_table_new(NULL, NULL);
    lk_merge_queue_clear(self);
    return self;
}

void lk_merge_queue_clear(LkMergeQueue *self)
{
    g_queue_clear_full(&self->waiting, free_entry);
    g_clear_pointer(&self->current, free_entry);
    self->last_time = self->last_end = -INFINITY;
}

void lk_merge_queue_free(LkMergeQueue *self)
{
    lk_merge_queue_clear(self);
    g_array_unref(self->labels);
    g_hash_table_unref(self->scratch);
    g_free(self);
}

static void note_label(LkMergeQueue *self, GQuark label)
{
    if (self->labels->len < MAX_LABELS)
        lk_labels_add(self->labels, label);
}

void lk_merge_queue_push(LkMergeQueue *self, const LkFrameResults *results, double time,
                         double duration)
{
    self->last_time = results ? time : self->last_time;
    self->last_end = time + duration;
    if (!results)
        return;
    for (unsigned i = 0; i < results->analysed->len; i++)
        note_label(self, lk_label_at(results->analysed, i));
    for (unsigned i = 0; i < results->boxes->len; i++)
        note_label(self, lk_box_at(results->boxes, i)->label);

    /* A stray timestamp far ahead must not hold up those behind it. */
    while (self->waiting.length && ((const Entry *)g_queue_peek_tail(&self->waiting))->time > time)
        free_entry(g_queue_pop_tail(&self->waiting));
    const Entry entry = {lk_results_new(), time};
    lk_results_assign(entry.results, results);
    g_queue_push_tail(&self->waiting, g_memdup2(&entry, sizeof(entry)));
}

unsigned lk_merge_queue_length(const LkMergeQueue *self)
{
    return self->waiting.length;
}

bool lk_merge_queue_has_reached(const LkMergeQueue *self, const LkMergeFrame *frame)
{
    return self->last_time >= frame->time - SAME_TIME ||
           self->last_end > frame->time + frame->tolerance;
}

static void append_all(GArray *to, const GArray *from)
{
    g_array_append_vals(to, from->data, from->len);
}

static double to_footage(const LkMergeFrame *frame, double seconds)
{
    return frame->rate ? seconds * frame->rate : seconds;
}

/* Tracks from a file or from another plugin have no speed, so it is taken from their last step. */
static void measure_motion(LkMergeQueue *self, const LkMergeFrame *frame, const Entry *before,
                           const Entry *now)
{
    const LkGeometry *a = &before->results->geometry, *b = &now->results->geometry;
    const double seconds = to_footage(frame, now->time - before->time);
    if (seconds < SAME_TIME || a->width != b->width || a->height != b->height)
        return;
    g_hash_table_remove_all(self->scratch);
    for (unsigned i = 0; i < before->results->boxes->len; i++) {
        LkBox *box = lk_box_at(before->results->boxes, i);
        g_hash_table_insert(self->scratch, GUINT_TO_POINTER(box->track), box);
    }
    for (unsigned i = 0; i < now->results->boxes->len; i++) {
        LkBox *box = lk_box_at(now->results->boxes, i);
        const LkBox *old = g_hash_table_lookup(self->scratch, GUINT_TO_POINTER(box->track));
        if (!box->track || box->flags & LK_BOX_HAS_MOTION || !old || old->label != box->label)
            continue;
        const double x = box->rect.x - old->rect.x + (box->rect.width - old->rect.width) / 2.0;
        const double y = box->rect.y - old->rect.y + (box->rect.height - old->rect.height) / 2.0;
        box->flags |= LK_BOX_HAS_MOTION;
        box->speed = hypot(x, y) / seconds;
        box->direction = fmod(atan2(y, x) * 180 / G_PI + 360, 360);
    }
}

static bool is_due(const LkMergeQueue *self, const Entry *entry, const LkMergeFrame *frame)
{
    const double early = entry->time - frame->time;
    return early <= SAME_TIME || (early < frame->tolerance &&
                                  (!self->current || early < frame->time - self->current->time));
}

/* The events of results that are passed over go on the frame too. */
static void advance(LkMergeQueue *self, const LkMergeFrame *frame, LkFrameResults *results)
{
    while (self->waiting.length && is_due(self, g_queue_peek_head(&self->waiting), frame)) {
        Entry *entry = g_queue_pop_head(&self->waiting);
        if (self->current) {
            measure_motion(self, frame, self->current, entry);
            free_entry(self->current);
        }
        self->current = entry;
        self->current_was_used = false;
        append_all(results->events, entry->results->events);
    }
}

static void add_counts(const LkFrameResults *from, LkFrameResults *to)
{
    append_all(to->counts, from->counts);
    for (unsigned i = 0; i < from->shapes->len; i++)
        g_ptr_array_add(to->shapes, lk_shape_copy(lk_shape_at(from->shapes, i)));
    for (unsigned i = 0; i < from->marks->len; i++)
        lk_event_marks_add(to->marks, g_array_index(from->marks, LkEventMark, i));
    to->replayed |= from->replayed;
    to->tracked |= from->tracked;
}

static void carry(LkBox *box, double seconds)
{
    const double distance = box->flags & LK_BOX_HAS_MOTION ? box->speed * seconds : 0;
    const double reach = MIN(distance, 2 * LK_MAX_SIDE), radians = box->direction * G_PI / 180;
    const double x = round(reach * cos(radians)), y = round(reach * sin(radians));
    box->rect.x += (int)x;
    box->rect.y += (int)y;
    box->centroid[0] += x;
    box->centroid[1] += y;
    for (unsigned i = 0; i < box->n_keypoints; i++) {
        box->keypoints[i][0] += (float)x;
        box->keypoints[i][1] += (float)y;
    }
}

static void add_boxes(LkMergeQueue *self, double age, LkFrameResults *to)
{
    const LkFrameResults *from = self->current->results;
    const int width = to->geometry.width, height = to->geometry.height;
    const unsigned first = to->boxes->len;
    g_hash_table_remove_all(self->scratch);
    for (unsigned i = 0; i < from->boxes->len; i++) {
        LkBox box = *lk_box_at(from->boxes, i);
        lk_box_scale(&box, (double)width / from->geometry.width,
                     (double)height / from->geometry.height);
        carry(&box, age);
        box.rect = lk_rect_clip(box.rect, width, height);
        box.flags |= self->current_was_used ? LK_BOX_PREDICTED : 0;
        if (lk_rect_is_empty(box.rect))
            continue;
        const unsigned id = lk_results_new_id(to);
        g_hash_table_insert(self->scratch, GUINT_TO_POINTER(box.id), GUINT_TO_POINTER(id));
        box.id = id;
        g_array_append_val(to->boxes, box);
    }
    for (unsigned i = first; i < to->boxes->len; i++) {
        LkBox *box = lk_box_at(to->boxes, i);
        box->parent =
            GPOINTER_TO_UINT(g_hash_table_lookup(self->scratch, GUINT_TO_POINTER(box->parent)));
    }
    self->current_was_used = true;
}

/* One branch's search does not end another's doubt. */
static void add_searches(const LkFrameResults *from, LkFrameResults *to)
{
    for (unsigned i = 0; i < from->analysed->len; i++)
        if (lk_results_search_state(to, lk_label_at(from->analysed, i)) != LK_LOST)
            lk_labels_add(to->analysed, lk_label_at(from->analysed, i));
    for (unsigned i = 0; i < from->doubts->len; i++) {
        const LkDoubt *doubt = lk_doubt_at(from, i);
        (doubt->lost ? lk_results_mark_lost : lk_results_mark_doubtful)(to, doubt->label,
                                                                        doubt->why);
    }
}

static void mark_all_lost(const LkMergeQueue *self, const char *why, LkFrameResults *results)
{
    for (unsigned i = 0; i < self->labels->len; i++)
        lk_results_mark_lost(results, lk_label_at(self->labels, i), why);
    if (!self->labels->len)
        lk_results_mark_lost(results, LK_UNKNOWN_LABEL, why);
}

void lk_merge_queue_apply(LkMergeQueue *self, const LkMergeFrame *frame, LkFrameResults *results)
{
    advance(self, frame, results);
    if (!self->current) {
        mark_all_lost(self, WHY_NOT_YET, results);
        return;
    }
    const LkFrameResults *from = self->current->results;
    const double offset = frame->time - self->current->time;
    const double delay = offset > SAME_TIME ? to_footage(frame, offset) : 0;
    add_counts(from, results);
    if (offset < -frame->tolerance - SAME_TIME ||
        from->age + delay > MAX(frame->max_age, frame->tolerance) + LK_TIME_EPSILON) {
        mark_all_lost(self, WHY_TOO_OLD, results);
        return;
    }
    add_boxes(self, delay, results);
    add_searches(from, results);
    if (!lk_aspects_match(lk_geometry_aspect(&from->geometry),
                          lk_geometry_aspect(&results->geometry)))
        for (unsigned i = 0; i < self->labels->len; i++)
            lk_results_mark_doubtful(results, lk_label_at(self->labels, i), WHY_RESHAPED);
    results->age = MAX(results->age, from->age + delay);
}
