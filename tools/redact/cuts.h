/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells how much a part of the picture has changed from one frame to the next. Not thread safe. */
#pragma once

#include <gst/video/video.h>

#include "results/geometry.h"

#define CUTS_COLUMNS 64
#define CUTS_ROWS 48

/* Zero-initialise it. */
typedef struct {
    int width, height;
    uint8_t luma[CUTS_ROWS][CUTS_COLUMNS], change[CUTS_ROWS][CUTS_COLUMNS];
} Cuts;

/* Takes the next @frame, which is YUV. */
void cuts_update(Cuts *cuts, const GstVideoFrame *frame);

/* Whether the picture at @rect changed as it does at a cut: far more than it has been changing.
 * @usual keeps that from frame to frame; start it below 0. */
bool cuts_at(const Cuts *cuts, LkRect rect, float *usual);
