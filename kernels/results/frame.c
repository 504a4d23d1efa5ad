/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/frame.h"

LkFrameResults *lk_results_new(void)
{
    LkFrameResults *results = g_atomic_rc_box_new0(LkFrameResults);
    results->boxes = lk_boxes_new();
    results->analysed = lk_labels_new();
    results->doubts = g_array_new(FALSE, FALSE, sizeof(LkDoubt));
    results->counts = g_array_new(FALSE, FALSE, sizeof(LkCount));
    results->shapes = lk_shapes_new();
    results->events = lk_events_new();
    results->marks = lk_event_marks_new();
    return results;
}

LkFrameResults *lk_results_ref(LkFrameResults *results)
{
    return g_atomic_rc_box_acquire(results);
}

static void free_arrays(void *data)
{
    LkFrameResults *results = data;
    g_array_unref(results->boxes);
    g_array_unref(results->analysed);
    g_array_unref(results->doubts);
    g_array_unref(results->counts);
    g_ptr_array_unref(results->shapes);
    g_array_unref(results->events);
    g_array_unref(results->marks);
}

void lk_results_unref(LkFrameResults *results)
{
    g_atomic_rc_box_release_full(results, free_arrays);
}

void lk_results_clear_counts(LkFrameResults *results)
{
    g_array_set_size(results->counts, 0);
    g_array_set_size(results->events, 0);
    g_array_set_size(results->marks, 0);
    results->replayed = false;
}

void lk_results_reset(LkFrameResults *results, const LkGeometry *geometry)
{
    results->geometry = *geometry;
    g_array_set_size(results->boxes, 0);
    g_array_set_size(results->analysed, 0);
    g_array_set_size(results->doubts, 0);
    g_ptr_array_set_size(results->shapes, 0);
    lk_results_clear_counts(results);
    results->position = results->age = 0;
    results->inherited = results->tracked = false;
    results->last_id = 0;
}

static void append_all(GArray *to, const GArray *from)
{
    g_array_append_vals(to, from->data, from->len);
}

void lk_results_assign(LkFrameResults *to, const LkFrameResults *from)
{
    lk_results_reset(to, &from->geometry);
    append_all(to->boxes, from->boxes);
    append_all(to->analysed, from->analysed);
    append_all(to->doubts, from->doubts);
    append_all(to->counts, from->counts);
    append_all(to->events, from->events);
    for (unsigned i = 0; i < from->shapes->len; i++)
        g_ptr_array_add(to->shapes, lk_shape_copy(lk_shape_at(from->shapes, i)));
    for (unsigned i = 0; i < from->marks->len; i++)
        lk_event_marks_add(to->marks, g_array_index(from->marks, LkEventMark, i));
    to->position = from->position;
    to->age = from->age;
    to->inherited = from->inherited;
    to->tracked = from->tracked;
    to->replayed = from->replayed;
    to->last_id = from->last_id;
}

unsigned lk_results_new_id(LkFrameResults *results)
{
    return ++results->last_id;
}

void lk_results_add_boxes(LkFrameResults *results, GArray *boxes)
{
    for (unsigned i = 0; i < results->boxes->len; i++)
        results->last_id = MAX(results->last_id, lk_box_at(results->boxes, i)->id);
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        box->rect = lk_rect_clip(box->rect, results->geometry.width, results->geometry.height);
    }
    lk_boxes_sort(boxes);
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        if (lk_rect_is_empty(box->rect))
            continue;
        box->id = lk_results_new_id(results);
        g_array_append_val(results->boxes, *box);
    }
}

static int find_doubt(const LkFrameResults *results, GQuark label)
{
    for (unsigned i = 0; i < results->doubts->len; i++)
        if (lk_doubt_at(results, i)->label == label)
            return (int)i;
    return -1;
}

LkSearchState lk_results_search_state(const LkFrameResults *results, GQuark label)
{
    const int doubt = find_doubt(results, label);
    if (doubt >= 0 && lk_doubt_at(results, doubt)->lost)
        return LK_LOST;
    return lk_labels_contain(results->analysed, label) ? LK_SEARCHED : LK_UNSEARCHED;
}

void lk_results_mark_searched(LkFrameResults *results, GQuark label)
{
    const int doubt = find_doubt(results, label);
    if (doubt >= 0)
        g_array_remove_index(results->doubts, doubt);
    lk_labels_add(results->analysed, label);
}

void lk_results_mark_doubtful(LkFrameResults *results, GQuark label, const char *why)
{
    const LkDoubt doubt = {.label = label, .why = why};
    if (find_doubt(results, label) < 0)
        g_array_append_val(results->doubts, doubt);
}

void lk_results_mark_lost(LkFrameResults *results, GQuark label, const char *why)
{
    lk_results_mark_doubtful(results, label, why);
    g_array_index(results->doubts, LkDoubt, find_doubt(results, label)).lost = true;
    lk_labels_remove(results->analysed, label);
}

void lk_results_add_events(LkFrameResults *results, LkEventLog *log, GArray *events)
{
    for (unsigned i = 0; i < events->len; i++) {
        LkEvent *event = lk_event_at(events, i);
        lk_event_log_append(log, event);
        if (event->kind != LK_EVENT_PERIOD)
            g_array_append_val(results->events, *event);
    }
    lk_event_marks_add(results->marks, lk_event_log_mark(log));
}

/* Events that an application put on the frame are in no log. */
void lk_results_take_events(const LkFrameResults *results, LkEventReader *reader, GArray *events)
{
    for (unsigned i = 0; i < results->events->len; i++)
        if (!lk_event_at(results->events, i)->serial)
            g_array_append_vals(events, lk_event_at(results->events, i), 1);
    lk_event_reader_read(reader, results->marks, events);
}
