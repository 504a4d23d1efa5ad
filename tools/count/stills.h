/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Pictures made from frames: snapshots of events, heat maps, and the page's view. Files are written
 * on a thread of its own. Thread safe, with one caller for each camera. */
#pragma once

#include "count/frame_report.h"
#include "count/settings.h"

typedef struct Stills Stills;

Stills *stills_new(const Settings *settings, GError **error);
/* Writes what is waiting, and the heat maps. Returns false if a picture could not be written. */
bool stills_close(Stills *stills);

void stills_add_frame(Stills *stills, unsigned camera, GstSample *sample, const Report *report);

/* A copy that holds on to no buffer of a decoder or a device. */
GstSample *stills_copy_sample(GstSample *sample);
/* A JPEG of @sample with square pixels, no wider than @max_width. */
GBytes *stills_encode(GstSample *sample, int max_width, GError **error);
