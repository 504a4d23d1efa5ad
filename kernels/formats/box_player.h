/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Puts what a box file says on the frames of a video, and vouches only for the frames that the file
 * covers. For one thread. */
#pragma once

#include "formats/box_reader.h"
#include "formats/frame_index.h"
#include "results/frame.h"

G_BEGIN_DECLS

typedef struct {
    const LkFrameIndex *index;
    uint64_t count; /* of the buffers before it */
    LkMoment moment;
    double pts_offset; /* the frame's timestamp less its position, in seconds */
    double length;     /* of the video in seconds; 0 if it is not known */
    GQuark label;      /* of boxes that have none */
    bool interpolate;
} LkPlayback;

typedef struct LkBoxPlayer LkBoxPlayer;

/* Takes @file. */
LkBoxPlayer *lk_box_player_new(LkBoxFile *file);
void lk_box_player_free(LkBoxPlayer *player);

/* "boxes.csv: 120 boxes, matched by time" */
char *lk_box_player_describe(const LkBoxPlayer *player);

void lk_box_player_attach(LkBoxPlayer *player, const LkPlayback *playback, LkFrameResults *results);
/* The frame attached last was the video's last. */
void lk_box_player_finish(LkBoxPlayer *player);

/* The next warning for the user, which the caller frees, or NULL. Each is given once. */
char *lk_box_player_take_warning(LkBoxPlayer *player);

G_END_DECLS
