/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Which windows of a batch of passes the CPU scores, and which blocks those need. Different passes
 * may be marked in parallel. */
#pragma once

#include "hog/pass.h"
#include "image/changes.h"

/* Zero-initialise it, and set the feature. */
typedef struct {
    const LkHogFeature *feature;
    bool all;        /* every window is wanted, and nothing is marked */
    LkBuffer wanted; /* a byte for each window */
    /* For each row of blocks and strip: the columns that windows which start in that row need. */
    LkBuffer needed;
} LkHogWindowMask;

bool lk_hog_mask_reserve(LkHogWindowMask *mask, LkHogBatch batch, GError **error);
void lk_hog_mask_clear(LkHogWindowMask *mask);

/* These mark the windows that pass @filter, or whose pixels have changed. @scratch has room for a
 * span for each column. */
void lk_hog_mask_filter(const LkHogWindowMask *mask, const LkHogPass *pass,
                        const LkHogFilter *filter, LkGateSpan *scratch);
void lk_hog_mask_changes(const LkHogWindowMask *mask, const LkHogPass *pass,
                         const LkChanges *changes, LkGateSpan *scratch);

bool lk_hog_mask_has(const LkHogWindowMask *mask, const LkHogPass *pass, int column, int row);
/* The blocks of a @strip that are needed, among @n_rows rows of blocks from @first_row. */
LkRect lk_hog_mask_blocks(const LkHogWindowMask *mask, const LkHogPass *pass, int strip,
                          int first_row, int n_rows);
/* The columns of a @strip that @n_rows rows of windows from @first_row need. */
int lk_hog_mask_columns(const LkHogWindowMask *mask, const LkHogPass *pass, int strip,
                        int first_row, int n_rows);
