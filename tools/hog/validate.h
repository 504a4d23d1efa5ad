/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Chooses an SVM's cost C, and its threshold, by cross-validation. Threads and ranks share the
 * fits; every rank calls it and gets the same result. */
#pragma once

#include "core/common.h"

#define FOLDS 3
#define NO_FOLD (-1)

typedef struct {
    int n_positives, count; /* the positives come first */
    const int *groups;
    /* Fits the samples outside @fold, and writes the @scores of those inside it. Thread safe. */
    void (*score_fold)(const void *data, double cost, int fold, double *scores);
    const void *data;
} Learner;

typedef struct {
    double cost;     /* 0: choose among the candidates */
    double hit_rate; /* 0: leave the threshold where the SVM puts it */
    int n_threads;
} Tuning;

typedef struct {
    double cost;
    double shift; /* to add to the bias */
} Choice;

static inline int learner_fold(const Learner *learner, int sample)
{
    return learner->groups[sample] % FOLDS;
}

/* With too few groups to hold any out, it warns and takes the middle one of the @candidates. */
Choice validate(const Learner *learner, const Tuning *tuning, const double *candidates,
                int n_candidates);
