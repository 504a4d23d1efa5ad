/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The connected components of a mask, and how they become boxes. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

/* Past this many components only the largest are merged and boxed, so noise costs bounded time. */
#define LK_MAX_BLOBS 2048

typedef struct {
    LkRect rect;
    unsigned area;         /* pixels */
    uint64_t sum_x, sum_y; /* of their coordinates */
} LkBlob;

/* The boxes of a mask's blobs, in no order, for kernels that are queued before the host has them.
 */
typedef struct {
    unsigned count;
    LkRect rects[LK_MAX_BLOBS];
} LkBlobList;

/* An empty GArray of LkBlob. */
GArray *lk_blobs_new(void);

static inline LkBlob *lk_blob_at(const GArray *blobs, unsigned index)
{
    return &g_array_index(blobs, LkBlob, index);
}

static inline void lk_blob_merge(LkBlob *blob, const LkBlob *other)
{
    blob->rect = lk_rect_union(blob->rect, other->rect);
    blob->area += other->area;
    blob->sum_x += other->sum_x;
    blob->sum_y += other->sum_y;
}

/* Largest first, in an order that does not depend on the one they came in. */
void lk_blobs_sort(GArray *blobs);

/* Joins blobs until no two boxes overlap or have fewer than @distance pixels between them. */
void lk_blobs_merge(GArray *blobs, int distance);

/* The box has an area and a centroid; its confidence is the share of the box that the blob fills.
 */
LkBox lk_blob_to_box(const LkBlob *blob, GQuark label);

G_END_DECLS
