/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The linear SVM in bytes, which takes twice as many values to a vector. It bounds a window's sum
 * from above, so it rejects only windows that the exact sum would.
 *
 * A value v is 16 q + r, and a weight w is step * k + d. So a window's sum of w v is 16 step times
 * its rough sum, that of k q, plus the sums of 16 d q and of w r. No value is negative, and a block
 * is at most a unit vector: so it adds at most the length of its positive d to the first. And r is
 * at most 15. */
#pragma once

#include "hog/linear.h"

G_BEGIN_DECLS

/* The low bits of a value that are r. */
#define LK_HOG_SIEVE_SHIFT 4

typedef struct {
    int groups, rows, quads;
    /* The k, four to a word, laid out as LkHogLinear.words. A word has values 0, 2, 1 and 3 of its
     * four. A block's even values alone, or its odd ones, never sum past 16 bits. */
    uint32_t *words;
    int64_t unit, margin; /* a sum is at most its rough sum times @unit, plus @margin */
} LkHogSieve;

/* Leaves @sieve without words if the values of a block do not fill them. */
void lk_hog_sieve_init(LkHogSieve *sieve, const LkHogLinear *linear);
void lk_hog_sieve_clear(LkHogSieve *sieve);

/* A window whose sum is at least @least has a rough sum of at least this. */
int32_t lk_hog_sieve_least_sum(const LkHogSieve *sieve, int32_t least);

G_END_DECLS
