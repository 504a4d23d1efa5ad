/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The second pass: covers what the plan says, and writes the result. */
#pragma once

#include "redact/input.h"

typedef struct {
    Draft *picture;
    Draft *review, *boxes; /* NULL unless they are wanted */
    const char *source;    /* names the file in each line of the boxes, or is NULL */
} Outputs;

typedef struct {
    unsigned n_frames[FRAME_STATES];
    GPtrArray *notes; /* strings: how the output differs from the input */
} Outcome;

/* Adds to @outcome. */
bool hide_file(Input *input, Tracks *tracks, const Outputs *outputs, Outcome *outcome,
               GError **error);
