/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Fits a model's SVMs to the samples. Every rank calls these, and all fail together. */
#pragma once

#include "hog/samples.h"
#include "hog/validate.h"

/* Serves while negatives are mined, before there are any worth validating on. */
#define FIT_LINEAR_FIRST_COST 0.01

/* The bytes that fit_linear() needs for each sample. */
size_t fit_linear_sample_size(int length);

/* Sets the model's weights and bias with liblinear, and gives the @cost that it used. */
bool fit_linear(LkHogModel *model, const Samples *samples, const Tuning *tuning, double *cost,
                GError **error);

/* Sets model->rbf with libsvm, from the positives and the negatives that the linear SVM finds
 * hardest: as many as @memory allows. A @gamma of 0 is chosen from their distances. */
bool fit_rbf(LkHogModel *model, const Samples *samples, const Tuning *tuning, double gamma,
             size_t memory, GError **error);
