/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/counter.h"

/* Frames with boxes but no tracks, after which the tracker is taken to be missing. */
#define UNTRACKED_FRAMES 10
/* Seconds of downtime after which whoever is in a visitor's place is taken for someone else. */
#define MAX_DOWNTIME 60

struct LkCounter {
    GPtrArray *gates;
    GHashTable *by_name; /* from the quark of a shape's name to its gate */
    LkPaths *paths;
    LkCountFrame frame; /* the latest */
    GArray *boxes;
    GArray *unclaimed; /* LkTotal: restored counts that no gate has */
    bool reports_searches;
    uint64_t untracked_frames;
};

unsigned lk_counter_size(const LkCounter *self)
{
    return self->gates->len;
}

LkGate *lk_counter_gate(const LkCounter *self, unsigned index)
{
    return self->gates->pdata[index];
}

static LkGate *find_gate(GHashTable *by_name, GQuark name, bool is_zone)
{
    LkGate *gate = by_name ? g_hash_table_lookup(by_name, GUINT_TO_POINTER(name)) : NULL;
    return gate && lk_gate_is_zone(gate) == is_zone ? gate : NULL;
}

static void swap_pointers(void *a, void *b)
{
    void *first = *(void **)a;
    *(void **)a = *(void **)b;
    *(void **)b = first;
}

/* Takes @shape, and what the old gate of its name has counted. */
static void add_gate(LkCounter *self, LkShape *shape, GHashTable *old_gates)
{
    LkGate *gate = lk_gate_new(shape);
    LkGate *old = find_gate(old_gates, gate->name, lk_gate_is_zone(gate));
    g_ptr_array_add(self->gates, gate);
    g_hash_table_insert(self->by_name, GUINT_TO_POINTER(gate->name), gate);
    if (!old)
        return;
    swap_pointers(&gate->tallies, &old->tallies);
    /* A line that is moved over someone has not been crossed. */
    bool moved = false;
    for (int i = 0; !lk_gate_is_zone(gate) && i < 2; i++)
        moved |= shape->points[i].x != old->shape->points[i].x ||
                 shape->points[i].y != old->shape->points[i].y;
    if (!moved)
        swap_pointers(&gate->visitors, &old->visitors);
}

static void claim_counts(LkCounter *self)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < self->unclaimed->len; i++) {
        const LkTotal count = g_array_index(self->unclaimed, LkTotal, i);
        LkGate *gate = find_gate(self->by_name, count.name, count.is_zone);
        LkTally *tally = gate ? lk_gate_tally(gate, count.label) : NULL;
        if (tally)
            *tally = (LkTally){count.label, count.in, count.out, 0, count.dwell_sum};
        else
            g_array_index(self->unclaimed, LkTotal, kept++) = count;
    }
    g_array_set_size(self->unclaimed, kept);
}

void lk_counter_set_shapes(LkCounter *self, const GPtrArray *shapes)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) old_gates = self->gates;
    g_autoptr(GHashTable) old_by_name = self->by_name;
    self->gates = g_ptr_array_new_with_free_func((GDestroyNotify)lk_gate_free);
    self->by_name = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < shapes->len; i++)
        add_gate(self, lk_shape_copy(lk_shape_at(shapes, i)), old_by_name);
    add_gate(self, lk_shape_new(LK_FRAME_ZONE, 0), old_by_name);
    claim_counts(self);
}

LkCounter *lk_counter_new(void)
{
    g_autoptr(GPtrArray) none = lk_shapes_new();
    LkCounter *self = g_new0(LkCounter, 1);
    self->paths = lk_paths_new();
    self->frame.geometry = (LkGeometry){1, 1, 1, LK_ORIENTATION_UPRIGHT};
    self->boxes = lk_boxes_new();
    self->unclaimed = g_array_new(FALSE, FALSE, sizeof(LkTotal));
    lk_counter_set_shapes(self, none);
    return self;
}

void lk_counter_free(LkCounter *self)
{
    g_ptr_array_unref(self->gates);
    g_hash_table_unref(self->by_name);
    lk_paths_free(self->paths);
    g_array_unref(self->boxes);
    g_array_unref(self->unclaimed);
    g_free(self);
}

static LkGateStep step_of(LkCounter *self, unsigned index, GArray *events)
{
    return (LkGateStep){lk_counter_gate(self, index), index, &self->frame,
                        lk_isotropic_scale(&self->frame.geometry), events};
}

void lk_counter_step(LkCounter *self, const LkCountFrame *frame, const GArray *boxes,
                     GArray *events)
{
    self->frame = *frame;
    const GPtrArray *paths = lk_paths_step(self->paths, frame, boxes);
    for (unsigned i = 0; i < self->gates->len; i++) {
        const LkGateStep step = step_of(self, i, events);
        (lk_gate_is_zone(step.gate) ? lk_zone_step : lk_line_step)(&step, paths);
        if (!frame->tracked && lk_gate_is_zone(step.gate))
            lk_zone_count_boxes(&step, boxes);
    }
}

/* Other plugins' detectors do not report their searches, so every frame counts as searched. */
static bool was_searched(LkCounter *self, const GArray *labels, const LkFrameResults *results)
{
    for (unsigned i = 0; i < results->analysed->len; i++)
        if (lk_labels_select(labels, lk_label_at(results->analysed, i)))
            return self->reports_searches = true;
    return self->boxes->len || !self->reports_searches;
}

bool lk_counter_run(LkCounter *self, const LkCountSettings *settings, const LkFrameResults *results,
                    double time, GArray *events)
{
    LkCountFrame frame = {time, results->geometry, settings->anchor, settings->max_lost,
                          self->frame.tracked || results->tracked};
    lk_boxes_select(results->boxes, settings->labels, self->boxes);
    /* Other plugins' trackers show only by the ids on their boxes. */
    for (unsigned i = 0; i < self->boxes->len; i++)
        frame.tracked |= lk_box_at(self->boxes, i)->track != 0;
    /* Without a tracker nothing carries the boxes through a frame that the detector skipped. */
    if (was_searched(self, settings->labels, results) || frame.tracked)
        lk_counter_step(self, &frame, self->boxes, events);
    return frame.tracked || !self->boxes->len || self->gates->len == 1 ||
           ++self->untracked_frames != UNTRACKED_FRAMES;
}

void lk_counter_interrupt(LkCounter *self, GArray *events)
{
    for (unsigned i = 0; i < self->gates->len; i++) {
        const LkGateStep step = step_of(self, i, events);
        if (lk_gate_is_zone(step.gate))
            lk_zone_end_visits(&step, false);
        g_hash_table_remove_all(step.gate->visitors);
    }
    lk_paths_clear(self->paths);
}

void lk_counter_finish(LkCounter *self, GArray *events)
{
    for (unsigned i = 0; self->frame.tracked && i < self->gates->len; i++) {
        const LkGateStep step = step_of(self, i, events);
        if (lk_gate_is_zone(step.gate))
            lk_zone_end_visits(&step, true);
    }
}

void lk_counter_zero(LkCounter *self)
{
    for (unsigned i = 0; i < self->gates->len; i++)
        for (unsigned j = 0; j < lk_counter_gate(self, i)->tallies->len; j++) {
            LkTally *tally = lk_tally_at(lk_counter_gate(self, i), j);
            *tally = (LkTally){.label = tally->label, .occupancy = tally->occupancy};
        }
    g_array_set_size(self->unclaimed, 0);
}

unsigned lk_counter_remembered(const LkCounter *self)
{
    unsigned count = 0;
    for (unsigned i = 0; i < self->gates->len; i++)
        count += g_hash_table_size(lk_counter_gate(self, i)->visitors);
    return MAX(count, lk_paths_size(self->paths));
}

static void save_visits(const LkGate *gate, GQuark name, GArray *visits)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, gate->visitors);
    for (void *value; g_hash_table_iter_next(&iterator, NULL, &value);) {
        const LkVisitor *visitor = value;
        const LkOpenVisit visit = {name, visitor->label, visitor->track,
                                   visitor->path->seen - visitor->entered, visitor->path->last};
        if (visitor->counted_side > 0)
            g_array_append_val(visits, visit);
    }
}

void lk_counter_save(const LkCounter *self, LkCountState *state)
{
    for (unsigned i = 0; i < self->gates->len; i++) {
        const LkGate *gate = lk_counter_gate(self, i);
        LkTotal count = {.name = g_quark_from_string(gate->shape->name),
                         .is_zone = lk_gate_is_zone(gate)};
        for (unsigned j = 0; j < gate->tallies->len; j++) {
            const LkTally *tally = lk_tally_at(gate, j);
            count.label = tally->label;
            count.in = tally->in;
            count.out = tally->out;
            count.dwell_sum = tally->dwell_sum;
            g_array_append_val(state->counts, count);
        }
        if (count.is_zone)
            save_visits(gate, count.name, state->visits);
    }
    g_array_append_vals(state->counts, self->unclaimed->data, self->unclaimed->len);
}

/* Its path has no track, and no size if nobody may take it up. */
static void restore_visit(LkCounter *self, const LkOpenVisit *visit, bool may_go_on)
{
    LkGate *gate = find_gate(self->by_name, visit->name, true);
    if (!gate)
        return;
    LkPath *path = lk_path_new(0, visit->label);
    path->seen = path->present = self->frame.time - (may_go_on ? 0 : G_MAXINT);
    path->last = may_go_on ? visit->point : (LkPathPoint){0};
    LkVisitor *visitor = lk_gate_add_visitor(gate, path);
    visitor->side = visitor->counted_side = 1;
    visitor->entered = path->seen - visit->dwell;
    visitor->track = visit->track;
    visitor->label = visit->label;
    g_rc_box_release(path);
}

void lk_counter_restore(LkCounter *self, const LkCountState *state, double downtime)
{
    lk_counter_zero(self);
    g_array_append_vals(self->unclaimed, state->counts->data, state->counts->len);
    claim_counts(self);
    for (unsigned i = 0; i < state->visits->len; i++)
        restore_visit(self, &g_array_index(state->visits, LkOpenVisit, i),
                      downtime >= 0 && downtime <= MAX_DOWNTIME);
}
