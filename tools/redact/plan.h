/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Says, frame by frame, what to cover: the tracks with what came before and after them, and the
 * user's edits. Not thread safe. */
#pragma once

#include "redact/input.h"

/* Seconds for which a firm track is covered before it is first seen, and after it is last seen. */
#define PLAN_HOLD 0.5

typedef struct {
    unsigned number;
    GstClockTime found_at;       /* its time in the input */
    GstClockTime time, duration; /* in the output */
    FrameState state;            /* it is covered whole unless it is sound */
    const GArray *regions;       /* LkBox, with their margins; they may leave the picture */
    const GArray *kept;          /* LkBox of the tracks that are left visible */
} PlannedFrame;

typedef struct Plan Plan;

Plan *plan_new(const Input *input, Tracks *tracks);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* The arrays in @frame are good until the next call. */
bool plan_next(Plan *plan, PlannedFrame *frame, GError **error);
