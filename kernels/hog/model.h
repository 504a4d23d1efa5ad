/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A HOG detector: its features, a linear SVM and perhaps a kernel SVM. A model
 * that has been loaded never changes, so any number of threads may share it. */
#pragma once

#include "hog/feature.h"

G_BEGIN_DECLS

/* Support vectors are bytes: a descriptor's values, divided by this. */
#define LK_HOG_SUPPORT_STEP 16

/* The score is @bias plus each coefficient times exp(-gamma |descriptor - vector|^2). */
typedef struct {
    int n_vectors; /* 0: the model has no kernel SVM */
    double gamma, bias;
    double *coefficients;
    uint8_t *vectors; /* one after another, each of feature.length */
} LkHogRbf;

typedef struct {
    LkHogFeature feature;
    float *weights; /* feature.length, in the order of a descriptor */
    float bias;
    LkRect body;    /* the part of the window that the object fills */
    bool luma_only; /* it was trained on grey, so RGB is turned to grey for it */
    LkHogRbf rbf;
} LkHogModel;

/* With weights of 0. Its arrays are freed with g_free(). */
LkHogModel *lk_hog_model_new(const LkHogParams *params, GError **error);
LkHogModel *lk_hog_model_ref(LkHogModel *model);
void lk_hog_model_unref(LkHogModel *model);

/* Where a standing person is in a window of this size, as the INRIA and Daimler sets crop them. */
LkRect lk_hog_person_body(LkHogSize window);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkHogModel, lk_hog_model_unref)

G_END_DECLS
