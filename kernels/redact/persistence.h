/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Decides what to cover: the boxes of a frame, and where those that are missing from it may be.
 * Unlike a tracker it never has to choose: when in doubt, it covers both places.
 *
 * Frames are pushed, and popped in the same order. One that has not been popped yet still gains
 * from what later frames show. Not thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

/* Past this many, further boxes are held as one that encloses them, so a frame takes bounded time.
 */
#define LK_MAX_HELD 2048

typedef struct {
    double margin;  /* on each side, as a share of the box */
    double hold;    /* seconds for which a box is covered after it was seen */
    double lead;    /* and before it was first seen */
    double max_gap; /* the way between two observations is covered up to these seconds */
    const GArray *except_tracks; /* from lk_tracks_add(): not covered; may be NULL */
} LkPersistenceParams;

typedef struct {
    double time;            /* rises */
    int width, height;      /* may change from frame to frame */
    const GArray *boxes;    /* LkBox */
    const GArray *analysed; /* GQuark: the labels searched for; NULL stands for all */
} LkPersistenceFrame;

typedef struct LkPersistence LkPersistence;

LkPersistence *lk_persistence_new(void);
void lk_persistence_free(LkPersistence *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkPersistence, lk_persistence_free)

/* Forgets all boxes, and the frames that were not popped. */
void lk_persistence_reset(LkPersistence *self);

void lk_persistence_push(LkPersistence *self, const LkPersistenceParams *params,
                         const LkPersistenceFrame *frame);
/* Appends to @regions an LkBox for each place to cover in the oldest frame. It has its margin, may
 * leave the frame, and is LK_BOX_PREDICTED unless it was seen there. */
void lk_persistence_pop(LkPersistence *self, const LkPersistenceParams *params, GArray *regions);

G_END_DECLS
