/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The user's corrections: tracks to leave visible, and boxes to hide as well. */
#pragma once

#include "redact/tracks.h"

#define EDITS_VERSION 1

typedef struct {
    double from, to; /* seconds */
    LkRect rect;     /* in the upright picture */
} AddedBox;

typedef struct {
    GArray *keep;   /* from lk_tracks_add() */
    GArray *starts; /* where an edits file says that kept tracks begin */
    GArray *added;  /* AddedBox */
} Edits;

void edits_init(Edits *edits);
void edits_clear(Edits *edits);

/* @text is FROM-TO@X,Y,W,H. */
bool edits_add_box(Edits *edits, const char *text, GError **error);
bool edits_load(Edits *edits, const char *path, GError **error);

/* Fails if an edit names a track that is not there or is not the one meant, or would hide nothing
 * in a picture of that size and that many @seconds. */
bool edits_check(const Edits *edits, const Tracks *tracks, int width, int height, double seconds,
                 GError **error);
