/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lines and zones debounce alike. A track has the side that it was last seen on and the side that
 * it is counted as on; the second follows the first once the track is clear of the boundary. */
#include "count/counter.h"

#include <math.h>

#include "formats/count_config.h"

/* A track is clear at this share of its size from a boundary, or of the frame's if that is less. */
#define CLEAR_OF_BOX 0.25
#define CLEAR_OF_FRAME 0.03
/* Staying beyond this share of that distance from a line for these seconds does as well. */
#define LINGER_SHARE 0.3
#define LINGER_TIME 0.45
/* A leap over a line is believed at once only if it ends this many times as far from it. */
#define LEAP 2
/* The share of a track's jitter that outlasts a sighting. */
#define JITTER_KEPT 0.85
/* Seconds on one side of a zone's edge that do as well as being clear of it. */
#define SETTLING_TIME 1.0
/* Seconds without a box after which a track has left its zones, and is forgotten by the lines. */
#define ZONE_PATIENCE 0.6
#define LINE_PATIENCE 30

typedef struct {
    GQuark label; /* trackers of different labels may use the same ids */
    unsigned track;
    int side, counted_side; /* 1 is in or inside, -1 out or outside, 0 not yet known */
    bool through;           /* it last changed sides between the ends of the line */
    LkPointF at;
    double stride, jitter; /* pixels towards `in`: its last step, and its recent steps to and fro */
    double changed, entered; /* when it came to stay on @side, and into the zone */
    double seen, present;    /* when it last had a box that was no guess, and any box */
} Visitor;

typedef struct {
    LkTally tally;
    GHashTable *visitors; /* a zone keeps only those who are inside, or are counted so */
    double dwell;         /* of the visits that have ended */
    double swept;
} Gate;

struct LkCounter {
    GArray *gates;
};

/* One gate in one frame. */
typedef struct {
    Gate *gate;
    unsigned index;
    const LkCountFrame *frame;
    GArray *events;
} Step;

static guint hash_visitor(const void *visitor)
{
    return ((const Visitor *)visitor)->track;
}

static gboolean visitors_equal(const void *first, const void *second)
{
    const Visitor *a = first, *b = second;
    return a->track == b->track && a->label == b->label;
}

static Gate *gate_at(const GArray *gates, unsigned index)
{
    return &g_array_index(gates, Gate, index);
}

static void clear_gate(void *data)
{
    Gate *gate = data;
    lk_shape_free(gate->tally.shape);
    g_hash_table_unref(gate->visitors);
}

static const Gate *find_gate(const GArray *gates, const LkShape *shape)
{
    for (unsigned i = 0; gates && i < gates->len; i++) {
        const LkShape *other = gate_at(gates, i)->tally.shape;
        if (g_str_equal(other->name, shape->name) &&
            lk_shape_is_line(other) == lk_shape_is_line(shape))
            return gate_at(gates, i);
    }
    return NULL;
}

/* Takes @shape. */
static void add_gate(GArray *gates, LkShape *shape, const GArray *old_gates)
{
    const Gate *old = find_gate(old_gates, shape);
    Gate gate = old ? *old : (Gate){0};
    gate.tally.shape = shape;
    gate.visitors = old ? g_hash_table_ref(old->visitors)
                        : g_hash_table_new_full(hash_visitor, visitors_equal, g_free, NULL);
    /* A line that is moved over someone has not been crossed. */
    for (int i = 0; old && lk_shape_is_line(shape) && i < 2; i++)
        if (shape->points[i].x != old->tally.shape->points[i].x ||
            shape->points[i].y != old->tally.shape->points[i].y)
            g_hash_table_remove_all(gate.visitors);
    g_array_append_val(gates, gate);
}

void lk_counter_set_shapes(LkCounter *self, const GPtrArray *shapes)
{
    g_autoptr(GArray) old_gates = self->gates;
    self->gates = g_array_new(FALSE, FALSE, sizeof(Gate));
    g_array_set_clear_func(self->gates, clear_gate);
    for (unsigned i = 0; i < shapes->len; i++)
        add_gate(self->gates, lk_shape_copy(lk_shape_at(shapes, i)), old_gates);
    add_gate(self->gates, lk_shape_new(LK_FRAME_ZONE, 0), old_gates);
}

LkCounter *lk_counter_new(void)
{
    g_autoptr(GPtrArray) none = lk_shapes_new();
    LkCounter *self = g_new0(LkCounter, 1);
    lk_counter_set_shapes(self, none);
    return self;
}

void lk_counter_free(LkCounter *self)
{
    g_array_unref(self->gates);
    g_free(self);
}

static void add_event(const Step *step, LkCountEventKind kind, unsigned track, double dwell)
{
    const LkCountEvent event = {.kind = kind, .tally = step->index, .track = track, .dwell = dwell};
    g_array_append_val(step->events, event);
}

static LkPointF pixels_between(const LkCountFrame *frame, LkPointF from, LkPointF to)
{
    return (LkPointF){(to.x - from.x) * frame->width, (to.y - from.y) * frame->height};
}

static double dot(LkPointF a, LkPointF b)
{
    return a.x * b.x + a.y * b.y;
}

static double clearance(const LkCountFrame *frame, LkRect rect)
{
    return MIN(CLEAR_OF_BOX * sqrt((double)lk_rect_area(rect)),
               CLEAR_OF_FRAME * sqrt((double)frame->width * frame->height));
}

/* Gives x along the line, from 0 to 1 between its ends, and y in pixels towards `in`. */
static LkPointF line_coordinates(const Step *step, LkPointF point)
{
    const LkPointF *ends = step->gate->tally.shape->points;
    const LkPointF along = pixels_between(step->frame, ends[0], ends[1]);
    const LkPointF offset = pixels_between(step->frame, ends[0], point);
    return (LkPointF){dot(offset, along) / dot(along, along),
                      (offset.x * along.y - offset.y * along.x) / sqrt(dot(along, along))};
}

static void take_stride(Visitor *visitor, LkPointF then, LkPointF now)
{
    const double stride = now.y - then.y;
    const double undone =
        stride * visitor->stride < 0 ? MIN(fabs(stride), fabs(visitor->stride)) : 0;
    visitor->jitter = MAX(JITTER_KEPT * visitor->jitter, undone);
    visitor->stride = stride;
    if ((then.y > 0) != (now.y > 0)) {
        const double where = then.x - (now.x - then.x) * then.y / stride;
        visitor->through = where >= 0 && where <= 1;
    }
}

static void follow_line(const Step *step, Visitor *visitor, LkPointF at, double clear)
{
    const LkPointF now = line_coordinates(step, at);
    const int side = now.y > 0 ? 1 : -1;
    const bool leapt = visitor->side == -side;
    if (visitor->side)
        take_stride(visitor, line_coordinates(step, visitor->at), now);
    if (visitor->side != side || fabs(now.y) < LINGER_SHARE * clear)
        visitor->changed = step->frame->time;
    visitor->side = side;
    visitor->at = at;
    if (fabs(now.y) < (leapt ? LEAP : 1) * clear + visitor->jitter &&
        step->frame->time - visitor->changed < LINGER_TIME)
        return;
    if (visitor->counted_side == -side && visitor->through) {
        LkTally *tally = &step->gate->tally;
        ++*(side > 0 ? &tally->in : &tally->out);
        add_event(step, side > 0 ? LK_COUNT_CROSS_IN : LK_COUNT_CROSS_OUT, visitor->track, 0);
    }
    visitor->counted_side = side;
}

static bool is_on_border(LkPointF a, LkPointF b)
{
    return (a.x == b.x && (a.x == 0 || a.x == 1)) || (a.y == b.y && (a.y == 0 || a.y == 1));
}

/* Nobody can jitter over the border of the frame, so edges along it do not matter. A narrow zone
 * asks for less than @clear, or nobody could be clear inside it. */
static bool is_clear_of_zone(const Step *step, LkPointF at, double clear, bool inside)
{
    const LkShape *zone = step->gate->tally.shape;
    double nearest = G_MAXDOUBLE, twice_area = 0, perimeter = 0;
    for (int i = 0, before = zone->n_points - 1; i < zone->n_points; before = i++) {
        const LkPointF edge = pixels_between(step->frame, zone->points[before], zone->points[i]);
        const LkPointF offset = pixels_between(step->frame, zone->points[before], at);
        const double length = sqrt(dot(edge, edge));
        twice_area += offset.x * edge.y - offset.y * edge.x;
        perimeter += length;
        if (length == 0 || is_on_border(zone->points[before], zone->points[i]))
            continue;
        const double foot = CLAMP(dot(offset, edge) / dot(edge, edge), 0, 1);
        nearest = MIN(nearest, hypot(offset.x - foot * edge.x, offset.y - foot * edge.y));
    }
    return !zone->n_points ||
           nearest >= (inside ? MIN(clear, fabs(twice_area) / perimeter / 4) : clear);
}

static bool zone_contains(const LkShape *zone, LkPointF at)
{
    return !zone->n_points || lk_polygon_contains(zone, at);
}

static void leave_zone(const Step *step, const Visitor *visitor)
{
    if (visitor->counted_side <= 0 || lk_shape_is_line(step->gate->tally.shape))
        return;
    const double dwell = (visitor->side > 0 ? visitor->seen : visitor->changed) - visitor->entered;
    step->gate->tally.out++;
    step->gate->dwell += dwell;
    add_event(step, LK_COUNT_EXIT, visitor->track, dwell);
}

static void follow_zone(const Step *step, Visitor *visitor, LkPointF at, double clear)
{
    const bool inside = zone_contains(step->gate->tally.shape, at);
    const int side = inside ? 1 : -1;
    if (side != visitor->side)
        visitor->changed = step->frame->time;
    visitor->side = side;
    if (side == visitor->counted_side)
        return;
    if ((inside || visitor->counted_side) && step->frame->time - visitor->changed < SETTLING_TIME &&
        !is_clear_of_zone(step, at, clear, inside))
        return;
    if (inside) {
        visitor->counted_side = 1;
        visitor->entered = visitor->changed;
        step->gate->tally.in++;
        add_event(step, LK_COUNT_ENTER, visitor->track, 0);
    } else {
        leave_zone(step, visitor);
        g_hash_table_remove(step->gate->visitors, visitor);
    }
}

static void follow_box(const Step *step, const LkBox *box)
{
    const LkCountFrame *frame = step->frame;
    const LkShape *shape = step->gate->tally.shape;
    const LkPointF at = lk_anchor_of(box->rect, frame->anchor, frame->width, frame->height);
    const Visitor key = {.label = box->label, .track = box->track};
    Visitor *visitor = g_hash_table_lookup(step->gate->visitors, &key);
    if (visitor)
        visitor->present = frame->time;
    if (box->flags & LK_BOX_GUESS)
        return;
    if (!visitor) {
        if (!lk_shape_is_line(shape) && !zone_contains(shape, at))
            return;
        g_hash_table_add(step->gate->visitors, visitor = g_memdup2(&key, sizeof(key)));
    }
    visitor->seen = visitor->present = frame->time;
    (lk_shape_is_line(shape) ? follow_line : follow_zone)(step, visitor, at,
                                                          clearance(frame, box->rect));
}

static bool is_in_view(const Visitor *visitor, double time)
{
    return visitor->present == time && time - visitor->seen <= ZONE_PATIENCE;
}

static gboolean sweep_visitor(void *key, void *value, void *data)
{
    const Visitor *visitor = key;
    const Step *step = data;
    const double absent = step->frame->time - visitor->present;
    if (lk_shape_is_line(step->gate->tally.shape))
        return absent > LINE_PATIENCE;
    if (absent > ZONE_PATIENCE)
        leave_zone(step, visitor);
    else if (step->gate->tally.shape->n_points || is_in_view(visitor, step->frame->time))
        step->gate->tally.occupancy += visitor->counted_side > 0;
    return absent > ZONE_PATIENCE;
}

static void sweep(Step *step)
{
    Gate *gate = step->gate;
    if (lk_shape_is_line(gate->tally.shape) && step->frame->time - gate->swept < 1)
        return;
    gate->swept = step->frame->time;
    gate->tally.occupancy = 0;
    g_hash_table_foreach_remove(gate->visitors, sweep_visitor, step);
}

static void count_untracked(LkTally *tally, const LkCountFrame *frame, const GArray *boxes)
{
    for (unsigned i = 0; i < boxes->len; i++)
        tally->occupancy +=
            zone_contains(tally->shape, lk_anchor_of(lk_box_at(boxes, i)->rect, frame->anchor,
                                                     frame->width, frame->height));
}

void lk_counter_step(LkCounter *self, const LkCountFrame *frame, const GArray *boxes,
                     GArray *events)
{
    for (unsigned index = 0; index < self->gates->len; index++) {
        Step step = {gate_at(self->gates, index), index, frame, events};
        for (unsigned i = 0; i < boxes->len; i++)
            if (lk_box_at(boxes, i)->track)
                follow_box(&step, lk_box_at(boxes, i));
        sweep(&step);
        if (!frame->tracked && !lk_shape_is_line(step.gate->tally.shape))
            count_untracked(&step.gate->tally, frame, boxes);
    }
}

static gboolean send_away(void *visitor, void *value, void *step)
{
    leave_zone(step, visitor);
    return TRUE;
}

void lk_counter_interrupt(LkCounter *self, GArray *events)
{
    for (unsigned index = 0; index < self->gates->len; index++) {
        Step step = {gate_at(self->gates, index), index, NULL, events};
        g_hash_table_foreach_remove(step.gate->visitors, send_away, &step);
        step.gate->tally.occupancy = 0;
    }
}

void lk_counter_zero(LkCounter *self)
{
    for (unsigned i = 0; i < self->gates->len; i++) {
        Gate *gate = gate_at(self->gates, i);
        gate->tally.in = gate->tally.out = 0;
        gate->dwell = 0;
    }
}

unsigned lk_counter_size(const LkCounter *self)
{
    return self->gates->len;
}

const LkTally *lk_counter_tally(const LkCounter *self, unsigned index)
{
    return &gate_at(self->gates, index)->tally;
}

double lk_counter_mean_dwell(const LkCounter *self, unsigned index)
{
    const Gate *gate = gate_at(self->gates, index);
    double seconds = gate->dwell, visits = gate->tally.out;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, gate->visitors);
    for (void *key; g_hash_table_iter_next(&iterator, &key, NULL);) {
        const Visitor *visitor = key;
        if (visitor->counted_side > 0) {
            seconds += visitor->seen - visitor->entered;
            visits++;
        }
    }
    return visits ? seconds / visits : 0;
}

unsigned lk_counter_remembered(const LkCounter *self)
{
    unsigned count = 0;
    for (unsigned i = 0; i < self->gates->len; i++)
        count += g_hash_table_size(gate_at(self->gates, i)->visitors);
    return count;
}
