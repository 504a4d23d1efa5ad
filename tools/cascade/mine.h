/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds windows of the negative pictures that a cascade accepts.
 *
 * The seed and the stage fix a series of views of the pictures, and the result is what the first of
 * them hold, so it is the same however the views are shared among threads and ranks. While false
 * alarms are common the views are small tiles, a few windows from every picture. As they get rare
 * the tiles grow, and at last whole pictures are scanned, in pass after pass under random changes.
 */
#pragma once

#include "cascade/model.h"
#include "common/negatives.h"

typedef struct {
    const Training *training;
    const Negatives *negatives;
    LkAugment augment;
    int max_passes;
    int wanted;
    int fewest; /* it gives up early when even so many are out of reach */
} MineParams;

typedef struct {
    int found;
    double megapixels; /* that were scanned for them */
} MineReport;

/* Appends the windows' pixels to @windows, in random order. Every rank calls it, and gets them all.
 */
bool mine_negatives(const MineParams *params, LkCascade *cascade, GByteArray *windows,
                    MineReport *report, GError **error);

/* The most that it scans, apart from tiles. */
double mine_most_megapixels(const MineParams *params);
/* The most working memory that it takes. */
size_t mine_bytes(const MineParams *params);
