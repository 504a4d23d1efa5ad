/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Fills the gaps in the tracks of a box file. For one thread. */
#pragma once

#include "formats/box_store.h"

G_BEGIN_DECLS

typedef struct LkGapFiller LkGapFiller;

/* @file outlives it. */
LkGapFiller *lk_gap_filler_new(const LkBoxFile *file);
void lk_gap_filler_free(LkGapFiller *filler);

/* Takes a box that lies on the straight line between two of the file's, and the entry of the first.
 */
typedef void (*LkGapFunc)(const LkStoredBox *box, const LkBoxEntry *entry, void *data);

/* Calls @func, with its place at @key, for each track that has a box before entry @first, one from
 * entry @end on, and none between. It is quickest when @first rises from call to call. */
void lk_gap_filler_fill(LkGapFiller *filler, double key, unsigned first, unsigned end,
                        LkGapFunc func, void *data);

G_END_DECLS
