/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Sorts a frame's boxes into one track set for each label or confusable group. */
#include "track/tracker.h"

#include "results/clock.h"
#include "track/track_set.h"

/* Seconds for which a label with no tracks keeps what it has learned. */
#define IDLE_LIFE 600

struct LkTracker {
    LkLabelGroups *groups;
    GPtrArray *sets;
    GArray *selected, *carried, *no_labels;
    double last_age;
    unsigned last_id;
};

LkTracker *lk_tracker_new(void)
{
    LkTracker *self = g_new0(LkTracker, 1);
    self->groups = lk_label_groups_parse(LK_DEFAULT_CONFUSABLE, NULL);
    self->sets = g_ptr_array_new_with_free_func((GDestroyNotify)lk_track_set_free);
    self->selected = lk_boxes_new();
    self->no_labels = lk_labels_new();
    self->carried = lk_boxes_new();
    return self;
}

void lk_tracker_free(LkTracker *self)
{
    lk_label_groups_free(self->groups);
    g_ptr_array_unref(self->sets);
    g_array_unref(self->selected);
    g_array_unref(self->carried);
    g_array_unref(self->no_labels);
    g_free(self);
}

bool lk_tracker_set_confusable(LkTracker *self, const char *groups, GArray *events, GError **error)
{
    LkLabelGroups *parsed = lk_label_groups_parse(groups, error);
    if (!parsed)
        return false;
    lk_label_groups_free(self->groups);
    self->groups = parsed;
    lk_tracker_end(self, events);
    return true;
}

static LkTrackSet *set_for_group(LkTracker *self, unsigned group, const LkTrackFrame *frame)
{
    for (unsigned i = 0; group && i < self->sets->len; i++) {
        LkTrackSet *set = self->sets->pdata[i];
        if (set->group == group)
            return set;
    }
    if (self->sets->len == LK_MAX_TRACKED_LABELS)
        return NULL;
    LkTrackSet *set = lk_track_set_new(group, frame);
    g_ptr_array_add(self->sets, set);
    return set;
}

static LkTrackSet *set_for(LkTracker *self, GQuark label, const LkTrackFrame *frame)
{
    for (unsigned i = 0; i < self->sets->len; i++)
        if (lk_labels_contain(((const LkTrackSet *)self->sets->pdata[i])->labels, label))
            return self->sets->pdata[i];
    LkTrackSet *set = set_for_group(self, lk_label_groups_find(self->groups, label), frame);
    if (set)
        lk_labels_add(set->labels, label);
    return set;
}

static void drop_idle_sets(LkTracker *self, double time)
{
    const double life = self->sets->len == LK_MAX_TRACKED_LABELS ? 0 : IDLE_LIFE;
    for (unsigned i = self->sets->len; i-- > 0;) {
        const LkTrackSet *set = self->sets->pdata[i];
        if (!set->tracks->len && time - set->last_detection > life)
            g_ptr_array_remove_index(self->sets, i);
    }
}

bool lk_tracker_step(LkTracker *self, const LkTrackSettings *settings, const LkTrackFrame *frame,
                     GArray *boxes, GArray *carried, GArray *events)
{
    bool all_fit = true;
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        box->track = 0;
        box->flags &= ~LK_BOX_HAS_MOTION;
        if (box->flags & LK_BOX_PREDICTED || lk_rect_is_empty(box->rect))
            continue;
        LkTrackSet *set = set_for(self, box->label, frame);
        all_fit &= set && lk_track_set_add_detection(set, box, settings->start_confidence);
    }

    const LkTrackOutput output = {.carried = carried, .events = events, .last_id = &self->last_id};
    for (unsigned i = 0; i < self->sets->len; i++)
        all_fit &= lk_track_set_step(self->sets->pdata[i], settings, frame, &output);
    drop_idle_sets(self, frame->time);
    return all_fit;
}

bool lk_tracker_run(LkTracker *self, const LkTrackSettings *settings, const GArray *labels,
                    LkFrameResults *results, const LkImage *image, double time, GArray *events)
{
    /* Results that have only grown older are a repeat of the last search, as boxmerge gives. */
    const bool repeated = results->age > self->last_age + LK_TIME_EPSILON;
    self->last_age = results->age;
    const LkTrackFrame frame = {time, results->geometry.width, results->geometry.height, image,
                                repeated ? self->no_labels : results->analysed};
    lk_boxes_select(results->boxes, labels, self->selected);
    g_array_set_size(self->carried, 0);
    const bool all_fit =
        lk_tracker_step(self, settings, &frame, self->selected, self->carried, events);
    for (unsigned i = 0, next = 0; i < results->boxes->len; i++)
        if (lk_labels_select(labels, lk_box_at(results->boxes, i)->label))
            *lk_box_at(results->boxes, i) = *lk_box_at(self->selected, next++);

    /* Tracks outlive a change of @labels, unseen, until they are lost. */
    lk_boxes_select(self->carried, labels, self->carried);
    lk_results_add_boxes(results, self->carried);
    results->tracked = true;
    return all_fit;
}

void lk_tracker_end(LkTracker *self, GArray *events)
{
    for (unsigned i = 0; i < self->sets->len; i++)
        lk_track_set_end(self->sets->pdata[i], events);
    g_ptr_array_set_size(self->sets, 0);
}

unsigned lk_tracker_size(const LkTracker *self)
{
    unsigned size = 0;
    for (unsigned i = 0; i < self->sets->len; i++)
        size += ((const LkTrackSet *)self->sets->pdata[i])->tracks->len;
    return size;
}
