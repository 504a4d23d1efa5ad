/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Random numbers that depend only on what they are for, never on which thread or rank asks. */
#pragma once

#include "core/common.h"

typedef struct {
    uint64_t state;
} LkRandom;

/* SplitMix64. */
static inline uint64_t lk_random_next(LkRandom *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* The sequence numbered @key under @parent: lk_random_fork((LkRandom){seed}, sample), say. */
static inline LkRandom lk_random_fork(LkRandom parent, uint64_t key)
{
    LkRandom mixed = {lk_random_next(&parent) ^ key};
    return (LkRandom){lk_random_next(&mixed)};
}

/* From 0 to @limit - 1. */
static inline unsigned lk_random_below(LkRandom *random, unsigned limit)
{
    return (unsigned)((lk_random_next(random) >> 32) * limit >> 32);
}

static inline double lk_random_between(LkRandom *random, double low, double high)
{
    return low + (high - low) * (double)(lk_random_next(random) >> 11) * 0x1p-53;
}

static inline void lk_random_shuffle(LkRandom *random, GPtrArray *items)
{
    for (unsigned n = items->len; n > 1; n--) {
        void **other = &items->pdata[lk_random_below(random, n)], *last = items->pdata[n - 1];
        items->pdata[n - 1] = *other;
        *other = last;
    }
}
