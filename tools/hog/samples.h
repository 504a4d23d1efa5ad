/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The descriptors that the SVMs learn from: the positives, then the negatives. */
#pragma once

#include "common/positives.h"
#include "hog/detector.h"

typedef struct {
    int length; /* of a descriptor */
    int n_positives, count;
    int16_t *values;
    int *groups; /* samples of one example or picture share a group, and so a fold */
} Samples;

bool samples_init(Samples *samples, int length, int capacity, GError **error);
void samples_clear(Samples *samples);

static inline int16_t *samples_row(const Samples *samples, int index)
{
    return samples->values + (size_t)index * samples->length;
}

/* Makes the first @count samples of @positives the only ones. */
bool samples_describe_positives(Samples *samples, const Positives *positives, int count,
                                LkHogModel *model, int n_threads, GError **error);

/* The linear SVM's. */
double samples_score(const Samples *samples, int index, const LkHogModel *model);

/* Writes libsvm's text format, with labels +1 and -1. */
bool samples_export(const Samples *samples, const char *path, GError **error);

/* Clears the @errors of a job's workers. False, with the first in @error, if there was one. */
bool take_first_error(GError **errors, int count, GError **error);
