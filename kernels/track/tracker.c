/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Deals a frame's boxes out to one flock for each label. */
#include "track/tracker.h"

#include "track/flock.h"

/* Seconds for which a label with no tracks keeps what it has learned. */
#define IDLE_LIFE 600

struct LkTracker {
    GPtrArray *flocks;
    unsigned last_id;
};

LkTracker *lk_tracker_new(void)
{
    LkTracker *self = g_new0(LkTracker, 1);
    self->flocks = g_ptr_array_new_with_free_func((GDestroyNotify)lk_flock_free);
    return self;
}

void lk_tracker_free(LkTracker *self)
{
    g_ptr_array_unref(self->flocks);
    g_free(self);
}

static LkFlock *flock_of(LkTracker *self, GQuark label, const LkTrackFrame *frame)
{
    for (unsigned i = 0; i < self->flocks->len; i++) {
        LkFlock *flock = self->flocks->pdata[i];
        if (flock->label == label)
            return flock;
    }
    if (self->flocks->len == LK_MAX_TRACKED_LABELS)
        return NULL;
    LkFlock *flock = lk_flock_new(label, frame);
    g_ptr_array_add(self->flocks, flock);
    return flock;
}

static void drop_idle_flocks(LkTracker *self, double time)
{
    const double life = self->flocks->len == LK_MAX_TRACKED_LABELS ? 0 : IDLE_LIFE;
    for (unsigned i = self->flocks->len; i-- > 0;) {
        const LkFlock *flock = self->flocks->pdata[i];
        if (!flock->tracks->len && time - flock->last_sighting > life)
            g_ptr_array_remove_index(self->flocks, i);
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
        LkFlock *flock = flock_of(self, box->label, frame);
        all_fit &= flock && lk_flock_add_sighting(flock, box);
    }

    const LkFlockOutput output = {.carried = carried, .events = events, .last_id = &self->last_id};
    for (unsigned i = 0; i < self->flocks->len; i++)
        all_fit &= lk_flock_step(self->flocks->pdata[i], settings, frame, &output);
    drop_idle_flocks(self, frame->time);
    return all_fit;
}

void lk_tracker_end(LkTracker *self, GArray *events)
{
    for (unsigned i = 0; i < self->flocks->len; i++)
        lk_flock_end(self->flocks->pdata[i], events);
    g_ptr_array_set_size(self->flocks, 0);
}

unsigned lk_tracker_size(const LkTracker *self)
{
    unsigned size = 0;
    for (unsigned i = 0; i < self->flocks->len; i++)
        size += ((const LkFlock *)self->flocks->pdata[i])->tracks->len;
    return size;
}
