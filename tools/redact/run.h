/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Plays pipelines to their end, and shows how far the whole job has got. */
#pragma once

#include <gst/gst.h>

#include "core/common.h"

/* Starts the clock. From here on, a signal ends run_pipeline() with an error. */
void run_begin(bool show_progress);
/* The signal that arrived, or 0. */
int run_signal(void);
bool run_check_signal(GError **error);

/* The file that is begun now, and the part of the job that it is, from 0 to 1. */
void run_set_file(const char *name, double from, double to);

typedef struct {
    const char *activity;
    double from, to;  /* its part of the work on the file */
    int *thousandths; /* how much of it is done; atomic */
} Stage;

/* Leaves @pipeline stopped. @stage may be NULL. */
bool run_pipeline(GstElement *pipeline, const Stage *stage, GError **error);
/* Ends the run that @object, an element or a pad, is in. Takes @error. For streaming threads. */
void run_fail(void *object, GError *error);

/* Adds a probe to the pad @pad of the element @name. */
void run_add_probe(GstElement *pipeline, const char *name, const char *pad, GstPadProbeType type,
                   GstPadProbeCallback probe, void *data);
