/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Watches one input on a thread of its own, and enters what happens in its book. A live camera is
 * connected again, for ever, whenever it fails, ends or freezes. Thread safe. */
#pragma once

#include "count/ledger.h"
#include "count/stills.h"

typedef struct Camera Camera;

typedef enum {
    CAMERA_RUNNING,
    CAMERA_FINISHED, /* the file has been counted */
    CAMERA_FAILED,   /* the file cannot be read to its end */
} CameraState;

/* @index is its place in the settings. @ended is called in the main context when a file is over. */
Camera *camera_start(const Settings *settings, unsigned index, Ledger *ledger, Stills *stills,
                     GSourceFunc ended, void *data);
/* Asks it to stop, and does not wait. It enters no more frames in its book. */
void camera_stop(Camera *camera);
void camera_free(Camera *camera);

CameraState camera_state(Camera *camera);
/* The share of a file that has been counted, or a negative number. */
double camera_progress(Camera *camera);
/* The latest frame, or NULL, and a number that changes with it. */
GstSample *camera_latest(Camera *camera, uint64_t *number);
void camera_set_shapes(Camera *camera, GPtrArray *shapes);
