/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <math.h>

#include "count/gate.h"

/* Seconds on one side of the edge that do as well as being clear of it. */
#define SETTLING_TIME 1.0
/* Seconds without a box after which a visitor is missing. */
#define MISSING_TIME 0.6
/* A new track continues the stay of a visitor who has been unseen for these seconds and is expected
 * within this many sizes of it. In a zone with more visitors than this, none is looked for. */
#define RESUME_TIME 0.2
#define RESUME_REACH 0.6
#define MAX_RESUMED_VISITORS 512

static bool is_on_border(LkPointF a, LkPointF b)
{
    return (a.x == b.x && (a.x == 0 || a.x == 1)) || (a.y == b.y && (a.y == 0 || a.y == 1));
}

/* Nobody can jitter over the border of the frame, so edges along it do not matter. A narrow zone
 * asks for less than the clearance, or nobody could be clear inside it. */
static bool is_clear(const LkGateStep *step, const LkPathPoint *point, bool inside)
{
    const LkShape *zone = step->gate->shape;
    double nearest = G_MAXDOUBLE, twice_area = 0, perimeter = 0;
    for (int i = 0, before = zone->n_points - 1; i < zone->n_points; before = i++) {
        const LkPointF start = zone->points[before];
        const LkPointF edge = lk_isotropic_offset(step->scale, start, zone->points[i]);
        const LkPointF offset = lk_isotropic_offset(step->scale, start, point->anchor);
        const double length = sqrt(lk_dot(edge, edge));
        twice_area += offset.x * edge.y - offset.y * edge.x;
        perimeter += length;
        if (length == 0 || is_on_border(start, zone->points[i]))
            continue;
        const double foot = CLAMP(lk_dot(offset, edge) / lk_dot(edge, edge), 0, 1);
        nearest = MIN(nearest, hypot(offset.x - foot * edge.x, offset.y - foot * edge.y));
    }
    const double clearance = lk_path_clearance(point);
    return nearest >= (inside ? MIN(clearance, fabs(twice_area) / perimeter / 4) : clearance);
}

static bool is_whole_picture(const LkGate *gate)
{
    return !gate->shape->n_points;
}

static bool contains(const LkGate *gate, LkPointF point)
{
    return is_whole_picture(gate) || lk_polygon_contains(gate->shape, point);
}

static void count_exit(const LkGateStep *step, const LkVisitor *visitor)
{
    const double left = visitor->side > 0 ? visitor->path->seen : visitor->changed;
    if (visitor->counted_side > 0)
        lk_gate_count(step, (LkCountEvent){.kind = LK_EVENT_EXIT,
                                           .track = visitor->track,
                                           .label = visitor->label,
                                           .dwell = left - visitor->entered});
}

/* A tracker gives a new id to someone whom it has lost for too long. */
static LkVisitor *resume_visit(const LkGateStep *step, LkPath *path, const LkPathPoint *point)
{
    GHashTable *visitors = step->gate->visitors;
    if (g_hash_table_size(visitors) > MAX_RESUMED_VISITORS)
        return NULL;
    LkVisitor *latest = NULL;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, visitors);
    for (void *value; g_hash_table_iter_next(&iterator, NULL, &value);) {
        LkVisitor *visitor = value;
        const LkPath *old = visitor->path;
        const LkPathPoint expected = lk_path_expect(old, step->scale, point->time);
        if (visitor->counted_side > 0 && old->label == path->label &&
            (step->frame->time - old->seen > RESUME_TIME || !old->track) &&
            lk_path_points_match(&expected, point, step->scale, RESUME_REACH) &&
            (!latest || visitor->track > latest->track))
            latest = visitor;
    }
    if (latest) {
        g_hash_table_steal(visitors, latest->path);
        g_rc_box_release(latest->path);
        latest->path = g_rc_box_acquire(path);
        g_hash_table_insert(visitors, path, latest);
    }
    return latest;
}

static void follow(const LkGateStep *step, LkPath *path, const LkPathPoint *point)
{
    const bool inside = contains(step->gate, point->anchor);
    const int side = inside ? 1 : -1;
    LkVisitor *visitor = g_hash_table_lookup(step->gate->visitors, path);
    if (!visitor && !inside)
        return;
    visitor = visitor ? visitor : resume_visit(step, path, point);
    visitor = visitor ? visitor : lk_gate_add_visitor(step->gate, path);
    if (side != visitor->side)
        visitor->changed = point->time;
    visitor->side = side;
    if (side == visitor->counted_side)
        return;
    if ((inside || visitor->counted_side) && !is_whole_picture(step->gate) &&
        point->time - visitor->changed < SETTLING_TIME && !is_clear(step, point, inside))
        return;
    if (!inside) {
        count_exit(step, visitor);
        g_hash_table_remove(step->gate->visitors, path);
        return;
    }
    visitor->counted_side = 1;
    visitor->entered = visitor->changed;
    visitor->track = path->track;
    visitor->label = path->label;
    lk_gate_count(
        step, (LkCountEvent){.kind = LK_EVENT_ENTER, .track = path->track, .label = path->label});
}

static void clear_occupancy(const LkGate *gate)
{
    for (unsigned i = 0; i < gate->tallies->len; i++)
        lk_tally_at(gate, i)->occupancy = 0;
}

static void add_occupant(LkGate *gate, GQuark label)
{
    LkTally *of_label = label ? lk_gate_tally(gate, label) : NULL;
    if (of_label)
        of_label->occupancy++;
    lk_tally_at(gate, 0)->occupancy++;
}

static bool is_missing(const LkGateStep *step, const LkPath *path)
{
    return step->frame->time - path->present > MISSING_TIME;
}

/* The occupancy of the whole picture is how many are in view. */
static bool is_occupant(const LkGateStep *step, const LkPath *path)
{
    const double time = step->frame->time;
    if (is_whole_picture(step->gate))
        return path->track && path->present == time && time - path->seen <= MISSING_TIME;
    return !is_missing(step, path) ||
           contains(step->gate, lk_path_expect(path, step->scale, time).anchor);
}

static gboolean sweep_visitor(void *key, void *value, void *data)
{
    const LkPath *path = key;
    const LkVisitor *visitor = value;
    const LkGateStep *step = data;
    const bool gone = is_missing(step, path) &&
                      (step->frame->time - path->seen > step->frame->max_lost ||
                       visitor->counted_side <= 0 || visitor->side < 0 || lk_path_is_leaving(path));
    if (gone)
        count_exit(step, visitor);
    else if (visitor->counted_side > 0 && is_occupant(step, path))
        add_occupant(step->gate, visitor->label);
    return gone;
}

void lk_zone_step(const LkGateStep *step, const GPtrArray *paths)
{
    for (unsigned i = 0; i < paths->len; i++) {
        LkPath *path = paths->pdata[i];
        for (int n = 0; n < path->n_added; n++)
            follow(step, path, &path->added[n]);
        /* An outlier is in the picture like any other box. */
        if (!path->n_added && is_whole_picture(step->gate))
            follow(step, path, &path->held);
    }
    clear_occupancy(step->gate);
    g_hash_table_foreach_remove(step->gate->visitors, sweep_visitor, (void *)step);
}

void lk_zone_count_boxes(const LkGateStep *step, const GArray *boxes)
{
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        if (contains(step->gate,
                     lk_anchor_of(box->rect, step->frame->anchor, &step->frame->geometry)))
            add_occupant(step->gate, box->label);
    }
}

void lk_zone_end_visits(const LkGateStep *step, bool only_missing)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, step->gate->visitors);
    clear_occupancy(step->gate);
    for (void *value; g_hash_table_iter_next(&iterator, NULL, &value);) {
        const LkVisitor *visitor = value;
        if (!only_missing || is_missing(step, visitor->path)) {
            count_exit(step, visitor);
            g_hash_table_iter_remove(&iterator);
        } else if (visitor->counted_side > 0 && is_occupant(step, visitor->path)) {
            add_occupant(step->gate, visitor->label);
        }
    }
}

double lk_zone_mean_dwell(const LkGate *gate)
{
    double seconds = lk_tally_at(gate, 0)->dwell_sum, visits = lk_tally_at(gate, 0)->out;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, gate->visitors);
    for (void *value; g_hash_table_iter_next(&iterator, NULL, &value);) {
        const LkVisitor *visitor = value;
        if (visitor->counted_side > 0) {
            seconds += visitor->path->seen - visitor->entered;
            visits++;
        }
    }
    return visits ? seconds / visits : 0;
}
