/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The results of one branch of a stream, matched by time to the frames of another. Times are
 * seconds on a clock that both share. Not thread safe. */
#pragma once

#include "results/frame.h"

G_BEGIN_DECLS

typedef struct {
    double time;
    double tolerance; /* a result this near is of the same frame: half the frame's duration */
    double max_age;   /* seconds of footage */
    double rate;      /* seconds of footage in a second of the clock; 0 stands for 1 */
} LkMergeFrame;

typedef struct LkMergeQueue LkMergeQueue;

LkMergeQueue *lk_merge_queue_new(void);
void lk_merge_queue_free(LkMergeQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkMergeQueue, lk_merge_queue_free)
/* Forgets all results, as after a seek. */
void lk_merge_queue_clear(LkMergeQueue *queue);

/* Copies the @results of a frame of the branch. NULL says that there are none for that time. */
void lk_merge_queue_push(LkMergeQueue *queue, const LkFrameResults *results, double time,
                         double duration);
/* How many results wait for their frame. */
unsigned lk_merge_queue_length(const LkMergeQueue *queue);
/* Whether no result that is still to come can be for @frame. */
bool lk_merge_queue_has_reached(const LkMergeQueue *queue, const LkMergeFrame *frame);

/* Adds the latest result up to @frame to @results: scaled to their geometry, and with tracks moved
 * on by its age. Boxes are marked as predicted from their second frame, and events go on the first
 * only. Past max_age there are no boxes, and every label that the branch has had is marked lost. */
void lk_merge_queue_apply(LkMergeQueue *queue, const LkMergeFrame *frame, LkFrameResults *results);

G_END_DECLS
