/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Keeps the best picture of each track until the track has ended. Not thread safe. */
#pragma once

#include "core/image.h"
#include "results/box.h"

G_BEGIN_DECLS

/* A track has ended when it has had no box for this many seconds. */
#define LK_SHOT_PATIENCE 3.0
/* Past this many tracks at once, the one that was seen longest ago counts as ended. */
#define LK_MAX_SHOTS 1024

/* Higher for a box that is surer, larger, sharper, and not cut off by the edge of the host @image.
 */
double lk_shot_score(const LkImage *image, const LkBox *box);

typedef struct LkShots LkShots;

LkShots *lk_shots_new(GDestroyNotify free_picture);
void lk_shots_free(LkShots *shots);

/* Notes that @track is there at @time, and returns whether @score beats its picture's. */
bool lk_shots_see(LkShots *shots, unsigned track, double score, double time);
/* Takes @picture in place of the track's last. */
void lk_shots_keep(LkShots *shots, unsigned track, double score, double time, void *picture);

/* Gives up the picture of a track that has ended by @time, lowest track first, or returns NULL. */
void *lk_shots_take_ended(LkShots *shots, double time);

G_END_DECLS
