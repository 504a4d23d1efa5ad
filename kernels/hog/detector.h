/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds objects with a HOG model. Every backend gives the same results, at any thread count. One
 * thread at a time may use a detector. */
#pragma once

#include "hog/model.h"
#include "hog/pass.h"

G_BEGIN_DECLS

typedef enum {
    LK_HOG_GROUP_NMS,
    LK_HOG_GROUP_OPENCV,
    LK_HOG_GROUP_NONE,
} LkHogGrouping;

/* Size limits apply to the box that is reported. Regions and the gate apply to the body. */
typedef struct {
    double threshold; /* the least score of a window */
    int stride;       /* pixels of a level from window to window; at least 1 */
    int padding;      /* pixels of a level by which a window may stick out of it */
    LkHogGrouping grouping;
    bool trim; /* report the model's body, not its window */
} LkHogOptions;

#define LK_HOG_OPTIONS_DEFAULT ((LkHogOptions){.stride = 8, .padding = 16, .trim = true})
#define LK_HOG_SCALE_FACTOR 1.05

typedef struct LkHogDetector LkHogDetector;

/* @rescorer is NULL, or passes lk_hog_check_rescorer(). Both models are referenced. */
LkHogDetector *lk_hog_detector_new(const LkBackend *backend, LkHogModel *model,
                                   LkHogModel *rescorer, GError **error);
void lk_hog_detector_free(LkHogDetector *detector);

/* Whether @rescorer has a kernel SVM, on the same features as @model. */
bool lk_hog_check_rescorer(const LkHogModel *model, const LkHogModel *rescorer, GError **error);

/* Appends an LkBox, with a rectangle that may stick out of the picture and a confidence, for each
 * object. */
bool lk_hog_detect(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                   const LkHogOptions *options, GArray *boxes, GError **error);

/* Replaces the contents of @windows with each LkHogWindow of the view that reaches the threshold,
 * by scale, y and x. A rescorer's score must reach it too, and replaces the first. */
bool lk_hog_find_windows(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                         const LkHogOptions *options, GArray *windows, GError **error);

/* Writes feature.length values, from 0 to LK_HOG_ONE, for each of @windows. */
bool lk_hog_describe(LkHogDetector *detector, const LkImage *image, const LkHogWindow *windows,
                     int n_windows, int16_t *descriptors, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkHogDetector, lk_hog_detector_free)

G_END_DECLS
