/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Chooses the searches for a picture. A false alarm costs a patch of background and a miss costs a
 * face, so they lean to recall. */
#pragma once

#include "redact/input.h"

/* The confidence that gets a track hidden. The detectors also report weaker boxes. */
double detectors_threshold(const Input *input);

/* Puts them between two elements of a running pipeline, once the size of @input is known. */
bool detectors_insert(const Input *input, GstElement *before, GstElement *after, GError **error);
