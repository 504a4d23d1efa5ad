/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds what moves before a fixed camera. Every backend gives the same result. Not thread safe. */
#pragma once

#include "mask/mask.h"

G_BEGIN_DECLS

typedef enum {
    LK_MOTION_BACKGROUND, /* against a model of the empty scene */
    LK_MOTION_DIFFERENCE, /* against the frame before */
} LkMotionMethod;

typedef struct {
    LkMotionMethod method;
    int threshold;             /* grey levels, 0 to 255; the model raises it where there is noise */
    gboolean cleanup;          /* open the mask and, with the model, close it */
    gboolean drop_shadows;     /* the model only */
    double absorb;             /* seconds after which what stays joins the model; above 0 */
    double min_area, max_area; /* a blob's pixels, as shares of the frame's */
    double merge_distance;     /* a share of the frame's width */
} LkMotionSettings;

#define LK_MOTION_DEFAULTS                                                                         \
    ((LkMotionSettings){.method = LK_MOTION_BACKGROUND,                                            \
                        .threshold = 20,                                                           \
                        .cleanup = TRUE,                                                           \
                        .drop_shadows = TRUE,                                                      \
                        .absorb = 30,                                                              \
                        .min_area = 0.0002,                                                        \
                        .max_area = 1,                                                             \
                        .merge_distance = 0})

typedef struct LkMotion LkMotion;

LkMotion *lk_motion_new(const LkBackend *backend);
void lk_motion_free(LkMotion *motion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkMotion, lk_motion_free)

/* Forgets the scene. A change of method does so too; a change of size rescales the model. */
void lk_motion_reset(LkMotion *motion);

/* Nothing moves inside @polygons, an array of LkShape that is referenced; NULL is none. */
void lk_motion_set_ignored(LkMotion *motion, GPtrArray *polygons);

/* For profiling: @func is called after each step has been queued. */
typedef void (*LkMotionStepFunc)(void *data, const char *step);
void lk_motion_watch_steps(LkMotion *motion, LkMotionStepFunc func, void *data);

/* Takes the frame of @time, in seconds, appends unlabelled boxes to @boxes and returns the mask.
 * That is empty and blind where the frame starts a new scene. */
LkMask *lk_motion_run(LkMotion *motion, const LkMotionSettings *settings, const LkImage *image,
                      double time, GArray *boxes, GError **error);

/* Whether there is motion: from a frame with a box until a gap with none. Zero-initialise it. */
typedef struct {
    bool moving;
    double last_box; /* its time */
} LkMotionActivity;

/* Returns whether activity->moving has changed. A @gap of 0 with no box ends the motion. */
bool lk_motion_activity_update(LkMotionActivity *activity, bool has_boxes, double gap, double time);

G_END_DECLS
