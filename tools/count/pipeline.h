/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The pipeline of one connection to a camera, from its address to frames with counts on them. */
#pragma once

#include <gst/gst.h>

#include "count/settings.h"

typedef struct {
    bool paced;         /* a file plays at its own speed */
    bool shared;        /* other cameras need the cores too */
    const char *tracks; /* a file for them, or NULL */
    /* These are called on streaming threads. @date is when a file's recording began, in
     * microseconds since 1970, or 0. */
    void (*take_frame)(void *data, GstSample *sample, int64_t date);
    void (*take_event)(void *data, const GstStructure *message); /* before its frame */
    void (*note_dropped)(void *data);
    void *data;
} PipelineOptions;

/* Analyses a test picture, so that a wrong model, label or backend is an error at the start. */
bool pipeline_check(const CameraSettings *camera, GError **error);
GstElement *pipeline_new(const CameraSettings *camera, const PipelineOptions *options,
                         GError **error);
void pipeline_set_shapes(GstElement *pipeline, const GPtrArray *shapes);

/* The labels that are counted, separated by commas. */
const char *pipeline_labels(const CameraSettings *camera);
/* The name of the line or zone that boxcount calls @name. */
GQuark pipeline_shape_name(const char *name);
