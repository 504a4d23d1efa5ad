/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/persistence.h"

#include "redact/observation.h"
#include "redact/regions.h"
#include "results/clock.h"
#include "results/labels.h"

/* Boxes of one frame that overlap this much are one thing, as when two detectors find it. */
#define TWIN_OVERLAP 0.5
#define MAX_REGIONS (2 * LK_MAX_HELD)
/* Seconds after an arrival in which the motion that is seen is taken to be how it came. */
#define ARRIVAL_MEMORY 0.5

typedef struct {
    LkObservation seen;
    unsigned skipped; /* frames since, if none of them was searched for its label */
    uint64_t arrival; /* the number of the one that it began with, or 0 */
    bool replaced;
} Held;

/* An observation that follows no other for certain, so the frames before it need covering. */
typedef struct {
    LkObservation seen;
    unsigned skipped; /* frames just before it that were not searched for its label */
} Arrival;

typedef struct {
    LkInstant instant;
    GArray *analysed;
    GArray *regions;
} Frame;

struct LkPersistence {
    GArray *held, *next; /* Held */
    GArray *arrivals;    /* oldest first */
    uint64_t n_arrivals; /* ever */
    GQueue frames;       /* not popped yet */
    LkInstant now;
};

static void frame_free(void *data)
{
    Frame *frame = data;
    g_clear_pointer(&frame->analysed, g_array_unref);
    g_array_unref(frame->regions);
    g_free(frame);
}

LkPersistence *lk_persistence_new(void)
{
    LkPersistence *self = g_new0(LkPersistence, 1);
    self->held = g_array_new(FALSE, FALSE, sizeof(Held));
    self->next = g_array_new(FALSE, FALSE, sizeof(Held));
    self->arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    return self;
}

void lk_persistence_free(LkPersistence *self)
{
    lk_persistence_reset(self);
    g_array_unref(self->held);
    g_array_unref(self->next);
    g_array_unref(self->arrivals);
    g_free(self);
}

void lk_persistence_reset(LkPersistence *self)
{
    g_array_set_size(self->held, 0);
    g_array_set_size(self->arrivals, 0);
    g_queue_clear_full(&self->frames, frame_free);
}

static Held *held_at(const GArray *array, unsigned index)
{
    return &g_array_index(array, Held, index);
}

static Arrival *arrival_at(const LkPersistence *self, unsigned index)
{
    return &g_array_index(self->arrivals, Arrival, index);
}

static bool is_excepted(const LkPersistenceParams *params, unsigned track)
{
    return params->except_tracks && lk_tracks_contain(params->except_tracks, track);
}

static bool was_searched(const Frame *frame, GQuark label)
{
    return !frame->analysed || lk_labels_contain(frame->analysed, label);
}

static LkInstant instant_of(const LkPersistence *self, const Held *held)
{
    LkInstant instant = self->now;
    instant.skipped = held->skipped;
    return instant;
}

static void add_region(Frame *frame, const LkBox *region)
{
    if (frame->regions->len < MAX_REGIONS) {
        g_array_append_vals(frame->regions, region, 1);
        return;
    }
    LkBox *last = lk_box_at(frame->regions, MAX_REGIONS - 1);
    last->rect = lk_rect_union(last->rect, region->rect);
}

/* Frames that wait may be of an earlier size than the observations. */
static void add_prediction(const LkPersistence *self, Frame *frame, const LkObservation *seen,
                           LkRect rect)
{
    rect = lk_rect_scale(rect, (double)frame->instant.width / self->now.width,
                         (double)frame->instant.height / self->now.height);
    add_region(frame, &(LkBox){.rect = rect,
                               .label = seen->label,
                               .track = seen->track,
                               .flags = LK_BOX_PREDICTED});
}

/* A track that is left visible cannot stand in for another, which may be behind it. */
static bool may_follow(const LkPersistenceParams *params, const Held *held, const LkBox *box)
{
    const unsigned track = held->seen.track;
    return !held->replaced && held->seen.label == box->label &&
           (!track || track == box->track ||
            (!is_excepted(params, track) && !is_excepted(params, box->track)));
}

typedef double (*DistanceFunc)(const LkObservation *observation, LkRect rect,
                               const LkInstant *instant);

static Held *find_nearest(const LkPersistence *self, const LkPersistenceParams *params,
                          const LkBox *box, DistanceFunc distance)
{
    Held *nearest = NULL;
    double least = 1;
    for (unsigned i = 0; i < self->held->len; i++) {
        Held *held = held_at(self->held, i);
        if (!may_follow(params, held, box))
            continue;
        if (box->track && held->seen.track == box->track)
            return held;
        const LkInstant instant = instant_of(self, held);
        const double apart = distance(&held->seen, box->rect, &instant);
        if (apart < least) {
            least = apart;
            nearest = held;
        }
    }
    return nearest;
}

static void bridge(LkPersistence *self, const LkPersistenceParams *params,
                   const LkObservation *from, const LkObservation *to)
{
    if (is_excepted(params, to->track) || to->time - from->time > params->max_gap + LK_TIME_EPSILON)
        return;
    for (GList *item = self->frames.tail->prev; item; item = item->prev) {
        Frame *frame = item->data;
        if (frame->instant.frame <= from->frame)
            break;
        add_prediction(self, frame, to,
                       lk_observation_bridge(from, to, params->margin, frame->instant.time));
    }
}

static void arrive(LkPersistence *self, Held *held)
{
    if (self->frames.length < 2)
        return;
    if (self->arrivals->len == LK_MAX_HELD) {
        LkObservation *last = &arrival_at(self, LK_MAX_HELD - 1)->seen;
        last->rect = lk_rect_union(last->rect, held->seen.rect);
        last->track = 0;
        last->frame = held->seen.frame;
        return;
    }
    Arrival arrival = {.seen = held->seen};
    for (GList *item = self->frames.tail->prev; item && !was_searched(item->data, held->seen.label);
         item = item->prev)
        arrival.skipped++;
    g_array_append_val(self->arrivals, arrival);
    held->arrival = ++self->n_arrivals;
}

static void update_arrival(LkPersistence *self, const Held *held)
{
    const uint64_t later = self->n_arrivals - held->arrival;
    if (!held->arrival || later >= self->arrivals->len)
        return;
    LkObservation *first = &arrival_at(self, self->arrivals->len - 1 - later)->seen;
    if (held->seen.time - first->time <= ARRIVAL_MEMORY || !first->motion.seconds)
        first->motion = held->seen.motion;
}

static void keep(LkPersistence *self, const Held *held)
{
    if (self->next->len < LK_MAX_HELD) {
        g_array_append_vals(self->next, held, 1);
        return;
    }
    Held *last = held_at(self->next, LK_MAX_HELD - 1);
    const LkObservation *later = held->seen.time > last->seen.time ? &held->seen : &last->seen;
    *last = (Held){.seen = {.rect = lk_rect_union(last->seen.rect, held->seen.rect),
                            .time = later->time,
                            .frame = later->frame}};
}

static Held held_from(const LkPersistence *self, const LkBox *box)
{
    return (Held){.seen = {.rect = box->rect,
                           .label = box->label,
                           .track = box->track,
                           .time = self->now.time,
                           .frame = self->now.frame}};
}

static void follow(LkPersistence *self, const LkPersistenceParams *params, const Held *before,
                   Held *now)
{
    const LkInstant instant = instant_of(self, before);
    now->seen.motion = lk_observation_step(&before->seen, now->seen.rect, &instant);
    now->arrival = before->arrival;
    update_arrival(self, now);
    bridge(self, params, &before->seen, &now->seen);
}

/* Returns false unless @box is where a held one was, or was going. */
static bool replace_held(LkPersistence *self, const LkPersistenceParams *params, const LkBox *box,
                         Held *now)
{
    Held *before = find_nearest(self, params, box, lk_observation_distance);
    if (!before || !lk_observation_matches(&before->seen, box->rect, &self->now))
        return false;
    before->replaced = true;
    follow(self, params, before, now);
    return true;
}

/* It takes over the motion of a held box nearby, which stays: they may be two neighbours. */
static void add_unmatched(LkPersistence *self, const LkPersistenceParams *params, const LkBox *box,
                          Held *now)
{
    const Held *before = find_nearest(self, params, box, lk_observation_distance);
    if (before) {
        follow(self, params, before, now);
    } else if (self->frames.length > 1) {
        before = find_nearest(self, params, box, lk_observation_detour);
        /* From that far off, a tracker that tells them apart is believed. */
        if (before && !(before->seen.track && box->track))
            bridge(self, params, &before->seen, &now->seen);
    }
    arrive(self, now);
}

static bool has_twin(const LkPersistence *self, const LkBox *box)
{
    for (unsigned i = 0; i < self->next->len; i++) {
        const LkObservation *seen = &held_at(self->next, i)->seen;
        if (seen->label == box->label && seen->track == box->track &&
            lk_rect_iou(seen->rect, box->rect) >= TWIN_OVERLAP)
            return true;
    }
    return false;
}

static void cover_box(Frame *frame, const LkPersistenceParams *params, const LkBox *box)
{
    if (!is_excepted(params, box->track))
        add_region(frame, &(LkBox){.rect = lk_rect_grow(box->rect, params->margin),
                                   .label = box->label,
                                   .track = box->track,
                                   .flags = box->flags & (LK_BOX_PREDICTED | LK_BOX_HAS_CONFIDENCE),
                                   .confidence = box->confidence});
}

/* Twins and what a tracker predicts are covered, but are no observations to hold on to. Boxes that
 * match go first, so that a newcomer takes nothing from a neighbour who is still there. */
static void take_boxes(LkPersistence *self, const LkPersistenceParams *params, const GArray *boxes,
                       unsigned n)
{
    unsigned unmatched[LK_MAX_HELD][2], n_unmatched = 0; /* indexes of the box, and in self->next */
    for (unsigned i = 0; i < n; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        cover_box(self->frames.tail->data, params, box);
        if (box->flags & LK_BOX_PREDICTED || has_twin(self, box))
            continue;
        Held now = held_from(self, box);
        if (!replace_held(self, params, box, &now)) {
            unmatched[n_unmatched][0] = i;
            unmatched[n_unmatched++][1] = self->next->len;
        }
        keep(self, &now);
    }
    for (unsigned i = 0; i < n_unmatched; i++)
        add_unmatched(self, params, lk_box_at(boxes, unmatched[i][0]),
                      held_at(self->next, unmatched[i][1]));
}

static void take_excess(LkPersistence *self, const LkPersistenceParams *params, const GArray *boxes,
                        unsigned first)
{
    LkBox all = {.rect = lk_box_at(boxes, first)->rect};
    for (unsigned i = first + 1; i < boxes->len; i++)
        all.rect = lk_rect_union(all.rect, lk_box_at(boxes, i)->rect);
    Held held = held_from(self, &all);
    cover_box(self->frames.tail->data, params, &all);
    arrive(self, &held);
    keep(self, &held);
}

/* A box is remembered past its hold, in case it is seen again and the gap can be bridged. */
static void hold_missing(LkPersistence *self, const LkPersistenceParams *params)
{
    Frame *frame = self->frames.tail->data;
    for (unsigned i = 0; i < self->held->len; i++) {
        Held *held = held_at(self->held, i);
        const double age = self->now.time - held->seen.time - LK_TIME_EPSILON;
        if (held->replaced || age > MAX(params->hold, params->max_gap))
            continue;
        const bool unbroken = self->now.frame - held->seen.frame == held->skipped + 1;
        held->skipped = unbroken && !was_searched(frame, held->seen.label) ? held->skipped + 1 : 0;
        const LkInstant instant = instant_of(self, held);
        if (age <= params->hold && !is_excepted(params, held->seen.track))
            add_prediction(self, frame, &held->seen,
                           lk_observation_extent(&held->seen, params->margin, &instant));
        keep(self, held);
    }
}

static void resize(LkPersistence *self, int width, int height)
{
    const double x = (double)width / self->now.width, y = (double)height / self->now.height;
    for (unsigned i = 0; i < self->held->len; i++)
        lk_observation_scale(&held_at(self->held, i)->seen, x, y);
    for (unsigned i = 0; i < self->arrivals->len; i++)
        lk_observation_scale(&arrival_at(self, i)->seen, x, y);
}

void lk_persistence_push(LkPersistence *self, const LkPersistenceParams *params,
                         const LkPersistenceFrame *input)
{
    if (self->now.frame && (input->width != self->now.width || input->height != self->now.height))
        resize(self, input->width, input->height);
    self->now = (LkInstant){input->time, self->now.frame + 1, input->width, input->height, 0};
    Frame *frame = g_new(Frame, 1);
    *frame = (Frame){self->now, input->analysed ? g_array_copy((GArray *)input->analysed) : NULL,
                     lk_boxes_new()};
    g_queue_push_tail(&self->frames, frame);

    g_array_set_size(self->next, 0);
    const unsigned n = input->boxes->len > LK_MAX_HELD ? LK_MAX_HELD - 1 : input->boxes->len;
    take_boxes(self, params, input->boxes, n);
    if (n < input->boxes->len)
        take_excess(self, params, input->boxes, n);
    hold_missing(self, params);

    GArray *spare = self->held;
    self->held = self->next;
    self->next = spare;
}

static void cover_arrivals(LkPersistence *self, const LkPersistenceParams *params, Frame *frame)
{
    unsigned past = 0;
    while (past < self->arrivals->len && arrival_at(self, past)->seen.frame <= frame->instant.frame)
        past++;
    g_array_remove_range(self->arrivals, 0, past);
    for (unsigned i = 0; i < self->arrivals->len; i++) {
        const Arrival *arrival = arrival_at(self, i);
        const uint64_t before = arrival->seen.frame - frame->instant.frame;
        const LkInstant instant = {frame->instant.time, frame->instant.frame, self->now.width,
                                   self->now.height, before <= arrival->skipped ? before : 0};
        if (arrival->seen.time - instant.time <= params->lead + LK_TIME_EPSILON &&
            !is_excepted(params, arrival->seen.track))
            add_prediction(self, frame, &arrival->seen,
                           lk_observation_extent(&arrival->seen, params->margin, &instant));
    }
}

void lk_persistence_pop(LkPersistence *self, const LkPersistenceParams *params, GArray *regions)
{
    Frame *frame = g_queue_pop_head(&self->frames);
    g_return_if_fail(frame);
    cover_arrivals(self, params, frame);
    g_array_append_vals(regions, frame->regions->data, frame->regions->len);
    frame_free(frame);
}
