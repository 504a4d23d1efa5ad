/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/gate.h"

static void free_visitor(void *data)
{
    LkVisitor *visitor = data;
    g_rc_box_release(visitor->path);
    g_free(visitor);
}

LkGate *lk_gate_new(LkShape *shape)
{
    LkGate *gate = g_new0(LkGate, 1);
    gate->shape = shape;
    gate->name = g_quark_from_string(shape->name);
    gate->tallies = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(LkTally)), 1);
    gate->visitors = g_hash_table_new_full(NULL, NULL, NULL, free_visitor);
    return gate;
}

void lk_gate_free(LkGate *gate)
{
    lk_shape_free(gate->shape);
    g_array_unref(gate->tallies);
    g_hash_table_unref(gate->visitors);
    g_free(gate);
}

LkTally *lk_gate_tally(LkGate *gate, GQuark label)
{
    for (unsigned i = 0; i < gate->tallies->len; i++)
        if (lk_tally_at(gate, i)->label == label)
            return lk_tally_at(gate, i);
    if (gate->tallies->len > LK_MAX_COUNTED_LABELS)
        return NULL;
    const LkTally tally = {.label = label};
    g_array_append_val(gate->tallies, tally);
    return lk_tally_at(gate, gate->tallies->len - 1);
}

LkVisitor *lk_gate_add_visitor(LkGate *gate, LkPath *path)
{
    LkVisitor *visitor = g_new0(LkVisitor, 1);
    visitor->path = g_rc_box_acquire(path);
    g_hash_table_insert(gate->visitors, path, visitor);
    return visitor;
}

static void add_to_tally(LkTally *tally, const LkCountEvent *event)
{
    ++*(lk_event_is_inward(event->kind) ? &tally->in : &tally->out);
    tally->dwell_sum += event->dwell;
}

void lk_gate_count(const LkGateStep *step, LkCountEvent event)
{
    LkTally *of_label = event.label ? lk_gate_tally(step->gate, event.label) : NULL;
    if (of_label)
        add_to_tally(of_label, &event);
    add_to_tally(lk_tally_at(step->gate, 0), &event);
    event.gate = step->index;
    g_array_append_val(step->events, event);
}
