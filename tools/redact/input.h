/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A video or a photo as upright frames of one size and format, the same each time it is played. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gst/video/video.h>

#include "redact/container.h"
#include "redact/settings.h"
#include "redact/timeline.h"

/* A stream other than the video. Times are running times. */
typedef struct {
    unsigned number; /* in the order in which the decoder offers them */
    char *id;
    GstCaps *caps;
    bool sound;
    Timeline timeline;
    GstClockTimeDiff start, end; /* GST_CLOCK_STIME_NONE if it has no packets */
} Stream;

typedef struct {
    const Settings *settings;
    char *path;
    GdkPixbuf *photo; /* NULL for a video */
    Container container;

    /* What a play finds out. */
    GstVideoInfo info; /* of the frames; set before the first arrives */
    bool hevc, resized, damaged;
    unsigned n_frames;
    GstClockTimeDiff first_frame; /* running times */
    GstClockTimeDiff start, end;  /* of the earliest stream, and of the video */
    GPtrArray *streams;           /* Stream, in the order of the file */

    int thousandths; /* of the play so far; atomic */
} Input;

Input *input_open(const char *path, const Settings *settings, GError **error);
void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

/* A pipeline that sends the frames to the elements of @description. In its first play it fills in
 * the input; in later ones, stream number N goes to the element named streamN, if there is one. */
GstElement *input_new_pipeline(Input *input, const char *description, GError **error);
/* Plays it, as the part @from to @to of the work on the file. Fails if the input is damaged. */
bool input_play(Input *input, GstElement *pipeline, const char *activity, double from, double to,
                GError **error);
