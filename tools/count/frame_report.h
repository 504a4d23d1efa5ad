/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a pipeline found in one frame, from its LookoutMeta and the messages before it. */
#pragma once

#include <gst/gst.h>

#include "results/box.h"
#include "results/events.h"

typedef struct {
    LkMoment when;
    int64_t duration; /* microseconds; 0 for a live camera */
    GArray *counts;   /* LkCount */
    GArray *events;   /* LkEvent */
} Report;

void report_init(Report *report);
void report_clear(Report *report);
void report_read_counts(Report *report, GstSample *sample);
/* Appends the event in a message of boxcount, if it has one. */
void report_add_event(Report *report, const GstStructure *fields);

/* The tracked boxes of @sample, as LkBox with a rectangle, a label and a track. */
GArray *report_read_boxes(GstSample *sample);
