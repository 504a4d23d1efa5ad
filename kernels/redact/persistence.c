/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/persistence.h"

#include <math.h>

/* A box replaces a held one that it overlaps this much (IoU). From further off it takes over the
 * motion, but the held one stays: they may be two neighbours. */
#define SAME_OVERLAP 0.4
#define MAX_SIZE_RATIO 2.0
/* How far off that may be, in sizes of the box: at once, more for each second, and at most. */
#define REACH 0.25
#define REACH_RATE 5.0
#define MAX_REACH 1.5
/* Boxes of one frame that overlap this much are one thing, as when two detectors find it. */
#define TWIN_OVERLAP 0.5
/* A detector's boxes jitter by about this share of their size, which is not motion. */
#define JITTER 0.05
/* Seconds over which a velocity is averaged: usually, and at least. */
#define MOTION_MEMORY 0.4
#define MIN_BASELINE 0.15
/* The margin that a missing box gains in a second, and at most. */
#define DOUBT_RATE 0.25
#define MAX_DOUBT 0.25

typedef struct {
    LkRect rect; /* as last seen */
    GQuark label;
    unsigned track;
    double time;
    double dx, dy, seconds; /* it went this far in this time; older steps count for less */
    bool replaced;
} Held;

struct LkPersistence {
    GArray *held, *next; /* Held */
    GArray *rects;
    int width, height;
};

LkPersistence *lk_persistence_new(void)
{
    LkPersistence *holder = g_new0(LkPersistence, 1);
    holder->held = g_array_new(FALSE, FALSE, sizeof(Held));
    holder->next = g_array_new(FALSE, FALSE, sizeof(Held));
    holder->rects = g_array_new(FALSE, FALSE, sizeof(LkRect));
    return holder;
}

void lk_persistence_free(LkPersistence *holder)
{
    g_array_unref(holder->held);
    g_array_unref(holder->next);
    g_array_unref(holder->rects);
    g_free(holder);
}

void lk_persistence_reset(LkPersistence *holder)
{
    g_array_set_size(holder->held, 0);
}

static Held *held_at(const GArray *array, unsigned index)
{
    return &g_array_index(array, Held, index);
}

static void resize(LkPersistence *holder, int width, int height)
{
    for (unsigned i = 0; i < holder->held->len; i++) {
        const double x = (double)width / holder->width, y = (double)height / holder->height;
        Held *held = held_at(holder->held, i);
        const LkRect was = held->rect;
        held->rect.x = (int)floor(was.x * x);
        held->rect.y = (int)floor(was.y * y);
        held->rect.width = (int)ceil((was.x + was.width) * x) - held->rect.x;
        held->rect.height = (int)ceil((was.y + was.height) * y) - held->rect.y;
        held->dx *= x;
        held->dy *= y;
    }
    holder->width = width;
    holder->height = height;
}

static double less_jitter(double shift, int size)
{
    return copysign(MAX(fabs(shift) - JITTER * size, 0), shift);
}

/* Stops at the edge of the frame. */
static LkRect predict(const LkPersistence *holder, const Held *held, double time)
{
    LkRect rect = held->rect;
    const double repeats = (time - held->time) / MAX(held->seconds, MIN_BASELINE);
    const double x = rect.x + less_jitter(held->dx, rect.width) * repeats;
    const double y = rect.y + less_jitter(held->dy, rect.height) * repeats;
    rect.x = (int)(CLAMP(x, 0, holder->width - rect.width) + 0.5);
    rect.y = (int)(CLAMP(y, 0, holder->height - rect.height) + 0.5);
    return rect;
}

static double shift_x(LkRect from, LkRect to)
{
    return to.x - from.x + (to.width - from.width) / 2.0;
}

static double shift_y(LkRect from, LkRect to)
{
    return to.y - from.y + (to.height - from.height) / 2.0;
}

/* How far @box is from where @held should be, as a share of its reach. */
static double distance(const LkPersistence *holder, const Held *held, const LkBox *box, double time)
{
    if (held->replaced || held->label != box->label)
        return INFINITY;
    if (held->track && held->track == box->track)
        return 0;
    const double ratio = (double)box->rect.width / held->rect.width;
    if (ratio > MAX_SIZE_RATIO || ratio < 1 / MAX_SIZE_RATIO)
        return INFINITY;
    const LkRect expected = predict(holder, held, time);
    const double dx = shift_x(expected, box->rect) / box->rect.width;
    const double dy = shift_y(expected, box->rect) / box->rect.height;
    return sqrt(dx * dx + dy * dy) / MIN(REACH + REACH_RATE * (time - held->time), MAX_REACH);
}

static Held *find_nearest(const LkPersistence *holder, const LkBox *box, double time)
{
    Held *nearest = NULL;
    double least = 1;
    for (unsigned i = 0; i < holder->held->len; i++) {
        const double apart = distance(holder, held_at(holder->held, i), box, time);
        if (apart < least) {
            least = apart;
            nearest = held_at(holder->held, i);
        }
    }
    return nearest;
}

static Held follow(LkPersistence *holder, const LkBox *box, double time)
{
    Held now = {.rect = box->rect, .label = box->label, .track = box->track, .time = time};
    Held *before = find_nearest(holder, box, time);
    if (!before)
        return now;

    const double kept = exp((before->time - time) / MOTION_MEMORY);
    now.dx = kept * before->dx + shift_x(before->rect, now.rect);
    now.dy = kept * before->dy + shift_y(before->rect, now.rect);
    now.seconds = kept * before->seconds + time - before->time;
    before->replaced = MAX(lk_rect_iou(before->rect, now.rect),
                           lk_rect_iou(predict(holder, before, time), now.rect)) >= SAME_OVERLAP;
    return now;
}

static bool has_twin(const LkPersistence *holder, const LkBox *box)
{
    for (unsigned i = 0; i < holder->next->len; i++) {
        const Held *seen = held_at(holder->next, i);
        if (seen->label == box->label && seen->track == box->track &&
            lk_rect_iou(seen->rect, box->rect) >= TWIN_OVERLAP)
            return true;
    }
    return false;
}

static void keep(LkPersistence *holder, Held held)
{
    if (holder->next->len < LK_MAX_HELD) {
        g_array_append_val(holder->next, held);
        return;
    }
    Held *last = held_at(holder->next, LK_MAX_HELD - 1);
    *last =
        (Held){.rect = lk_rect_union(last->rect, held.rect), .time = MAX(last->time, held.time)};
}

static LkRect enclose_from(const GArray *boxes, unsigned first)
{
    LkRect all = lk_box_at(boxes, first)->rect;
    for (unsigned i = first + 1; i < boxes->len; i++)
        all = lk_rect_union(all, lk_box_at(boxes, i)->rect);
    return all;
}

/* A missing thing may have stopped, or gone on as it was going. */
static LkRect whereabouts(const LkPersistence *holder, const Held *held, double margin, double time)
{
    margin += MIN(DOUBT_RATE * (time - held->time), MAX_DOUBT);
    return lk_rect_union(lk_rect_grow(held->rect, margin),
                         lk_rect_grow(predict(holder, held, time), margin));
}

static int compare_areas(const void *a, const void *b)
{
    const int64_t first = lk_rect_area(*(const LkRect *)a),
                  second = lk_rect_area(*(const LkRect *)b);
    return first != second ? (first > second) - (first < second) : lk_rect_compare(a, b);
}

/* The larger of two is covered later and more coarsely, so one inside another needs no cover. */
static void sort_and_thin(GArray *rects)
{
    g_array_sort(rects, compare_areas);
    LkRect *rect = (LkRect *)rects->data;
    unsigned kept = 0;
    for (unsigned i = 0; i < rects->len; i++) {
        unsigned outer = rects->len - 1;
        while (outer > i && !lk_rect_contains(rect[outer], rect[i]))
            outer--;
        if (outer == i)
            rect[kept++] = rect[i];
    }
    g_array_set_size(rects, kept);
}

const GArray *lk_persistence_update(LkPersistence *holder, const LkPersistenceParams *params,
                                    const GArray *boxes, int width, int height, double time)
{
    if (width != holder->width || height != holder->height)
        resize(holder, width, height);
    g_array_set_size(holder->next, 0);
    g_array_set_size(holder->rects, 0);

    /* Twins and what a tracker predicts are covered, but are no sightings to hold on to. */
    for (unsigned i = 0; i < MIN(boxes->len, LK_MAX_HELD); i++) {
        const LkBox *box = lk_box_at(boxes, i);
        if (box->flags & LK_BOX_PREDICTED || has_twin(holder, box)) {
            const LkRect rect = lk_rect_grow(box->rect, params->margin);
            g_array_append_val(holder->rects, rect);
        } else {
            keep(holder, follow(holder, box, time));
        }
    }
    if (boxes->len > LK_MAX_HELD)
        keep(holder, (Held){.rect = enclose_from(boxes, LK_MAX_HELD), .time = time});
    for (unsigned i = 0; i < holder->held->len; i++) {
        const Held *held = held_at(holder->held, i);
        if (!held->replaced && time - held->time <= params->hold + LK_HOLD_SLACK)
            keep(holder, *held);
    }

    GArray *spare = holder->held;
    holder->held = holder->next;
    holder->next = spare;
    for (unsigned i = 0; i < holder->held->len; i++) {
        const LkRect rect = whereabouts(holder, held_at(holder->held, i), params->margin, time);
        g_array_append_val(holder->rects, rect);
    }
    sort_and_thin(holder->rects);
    return holder->rects;
}
