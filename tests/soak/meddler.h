/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A thread that keeps setting and reading every property of some elements, to good values and bad,
 * and emits their action signals. */
#pragma once

#include <gst/gst.h>

typedef struct Meddler Meddler;

/* The elements outlive the meddler. */
Meddler *meddler_start(const GPtrArray *elements, guint32 seed);
/* Goes on until each property has been set. Returns how many changes were made. */
long meddler_finish(Meddler *meddler, guint *n_properties);
