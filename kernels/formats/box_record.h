/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a box file says of one frame. docs/formats.md has the formats. */
#pragma once

#include "results/box.h"
#include "results/events.h"

G_BEGIN_DECLS

#define LK_BOXFILE_VERSION 1
#define LK_BOXFILE_NO_PTS UINT64_MAX
#define LK_BOXFILE_CSV_HEADER "frame,pts,label,x,y,width,height,confidence,track"

/* Owns nothing. What does not apply is 0 or NULL. */
typedef struct {
    uint64_t frame; /* from 0 */
    uint64_t pts;
    double position;
    int width, height;
    bool tracked; /* the frame has been through a tracker */
    const LkBox *boxes;
    const GQuark *analysed, *lost;
    const LkCount *counts;
    const LkEvent *events;
    unsigned n_boxes, n_analysed, n_lost, n_counts, n_events;
    const char *source, *time;
} LkBoxRecord;

G_END_DECLS
