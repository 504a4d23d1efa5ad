/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Decides what to cover: the boxes of this frame, and where those that have gone missing may be.
 * Unlike a tracker it never has to choose: when in doubt, it covers both places. Not thread safe.
 */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

/* Past this many, further boxes are held as one that encloses them, so a frame takes bounded time.
 */
#define LK_MAX_HELD 2048

/* Times that differ by less than this many seconds are equal but for rounding. */
#define LK_HOLD_SLACK 1e-6

typedef struct {
    double margin; /* on each side, as a share of the box */
    double hold;   /* seconds */
} LkPersistenceParams;

typedef struct LkPersistence LkPersistence;

LkPersistence *lk_persistence_new(void);
void lk_persistence_free(LkPersistence *holder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkPersistence, lk_persistence_free)

void lk_persistence_reset(LkPersistence *holder);

/* Takes the LkBox @boxes of a frame at @time, which rises; the size may change from frame to frame.
 * Returns the LkRect to cover, smallest first, good until the next call. */
const GArray *lk_persistence_update(LkPersistence *holder, const LkPersistenceParams *params,
                                    const GArray *boxes, int width, int height, double time);

G_END_DECLS
