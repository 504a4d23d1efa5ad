/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Windows of the negative pictures. Every rank makes these calls, works on its own pictures and
 * gets the same result, which does not depend on the number of ranks or threads, or on the GPU. */
#pragma once

#include "common/negatives.h"
#include "hog/samples.h"

/* A picture is also searched mirrored, upside down, and both. */
#define MINING_VIEWS 4

typedef struct {
    int picture, view, level, x, y;
    float score;
} NegativeWindow;

typedef struct {
    const Negatives *negatives;
    const LkBackend *backend;
    LkHogModel *model;
} Miner;

/* These give a GArray of NegativeWindow. About @count windows at random, spread evenly over the
 * pictures. */
GArray *mining_draw(const Miner *miner, LkRandom random, int count);
/* At most @count windows that the model puts inside its margin, the hardest first. None is among
 * @known, which is in order, or much overlaps a harder one. */
GArray *mining_search(const Miner *miner, const GArray *known, int count, GError **error);

/* Puts @windows in order, without repeats, and makes them the negatives of @samples. */
bool mining_describe(const Miner *miner, GArray *windows, Samples *samples, GError **error);

/* Whether @window is a window of a negative picture. */
bool mining_is_valid(const Miner *miner, const NegativeWindow *window);
void mining_sort_hardest_first(GArray *windows);
