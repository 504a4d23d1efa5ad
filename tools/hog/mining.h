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
} Spot;

typedef struct {
    const Negatives *negatives;
    const LkBackend *backend;
    LkHogModel *model;
} Mine;

/* These give a GArray of Spot. About @count windows at random, spread evenly over the pictures. */
GArray *mining_draw(const Mine *mine, LkRandom random, int count);
/* At most @count windows that the model puts inside its margin, the worst first. None is among
 * @known, which is in order, or much overlaps a worse one. */
GArray *mining_search(const Mine *mine, const GArray *known, int count, GError **error);

/* Puts @spots in order, without repeats, and makes them the negatives of @samples. */
bool mining_describe(const Mine *mine, GArray *spots, Samples *samples, GError **error);

/* Whether @spot is a window of a negative picture. */
bool mining_is_valid(const Mine *mine, const Spot *spot);
void mining_sort_worst_first(GArray *spots);
