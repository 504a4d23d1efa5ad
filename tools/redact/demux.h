/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The first half of an input's pipeline: splits the file into streams, and decodes the video. */
#pragma once

#include "redact/input.h"

/* The state of one pipeline. */
typedef struct {
    Input *input;
    GstElement *pipeline;
    bool first; /* it fills in the input */

    bool has_video, has_all_streams;
    const char *undecodable; /* the kind of a video stream that has no decoder; interned */
    unsigned n_streams;
    GstElement *queues;        /* the decoder's multiqueue */
    GstClockTime unedited_end; /* of the video of an MP4 with no edit list, or 0 */

    bool sized;
    Timeline timeline;
    FrameClock clock;
    double seconds; /* the length that the file declares, or 0 */
} Play;

/* Sets up the elements named file and decoder, which will feed the one named decoded. */
void demux_connect(Play *play);
