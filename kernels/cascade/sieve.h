/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A Haar cascade of stumps in 16 bits, which takes twice as many windows to a vector. It bounds a
 * stage's votes from above, so it rejects only windows that the exact stage would.
 *
 * A feature's value v is exact in a 16-bit integral image if it cannot leave the range of an int16.
 * Its stump tests v < threshold * n, where n is the window's standard deviation times the area of
 * lk_haar_norm_rect(). The sieve has half of n to the nearest integer, and tests
 * v <= (half * slope) >> 16. The slope is rounded, by more than that error, to whichever side gives
 * more votes; so are the votes. */
#pragma once

#include "cascade/program.h"

/* Of a window. Tiles are then small enough for 16-bit offsets. */
#define LK_SIEVE_MAX_SIDE 48

/* 16 bits, twice, so that a plain load repeats them through a vector. */
typedef uint32_t LkPair16;

enum {
    LK_UPPER_BOUND,
    LK_LOWER_BOUND,
};

typedef struct {
    uint16_t offset[12]; /* as in LkStumpCode or the chequer, or four for each rectangle */
    LkPair16 weight[3];  /* LkStumpCode.factor, or one for each rectangle */
    LkPair16 slope[2];   /* by bound */
    LkPair16 gain[2];    /* by bound: the votes for not being below the threshold */
    /* Large stumps only. Their 16 bits are taken to lie about @centre, which is towards the side
     * that has more votes. So a value that wraps round gains votes, unless half of n is above
     * @max_half, and then the stump gives them anyway. They test v / 4, rounded down, with a
     * quarter of the slope. */
    LkPair16 centre, max_half;
    float threshold;
    int32_t exact_gain;
} LkSieveStump;

typedef enum {
    LK_SIEVE_6_CORNERS,
    LK_SIEVE_8_CORNERS,
    LK_SIEVE_CHEQUER, /* weight * (4 corners - 2 * 4 midpoints of sides + 4 * the middle) */
    LK_SIEVE_RECTANGLES,
    /* Large stumps, whose value or slope may not fit 16 bits: */
    LK_SIEVE_LARGE_8_CORNERS,
    LK_SIEVE_LARGE_RECTANGLES,
    LK_SIEVE_FORMS,
} LkSieveForm;

#define LK_SIEVE_IS_LARGE(form) ((form) >= LK_SIEVE_LARGE_8_CORNERS)

typedef struct {
    int first[LK_SIEVE_FORMS + 1]; /* its stumps of each form, and their end */
    int16_t bias[2];               /* by bound */
    int32_t exact_bias;
} LkSieveStage;

typedef struct {
    GArray *stages, *stumps;
    uint32_t min_variance; /* n squared, of a window that is not flat */
} LkSieve;

/* Whether the sieve can take @cascade, and is worth it. No stump of its first stage is large,
 * and n squared fits 32 bits. */
bool lk_sieve_suits(const LkCascade *cascade);

void lk_sieve_init(LkSieve *sieve, const LkCascade *cascade, const LkQuantizedLeaves *leaves,
                   LkProgramLayout layout);
void lk_sieve_clear(LkSieve *sieve);
