/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads what a pipeline found in one frame, from its LookoutMeta and the messages before it. */
#pragma once

#include <gst/gst.h>

#include "count/book.h"
#include "results/box.h"

void report_init(Report *report);
void report_clear(Report *report);
void report_read_counts(Report *report, GstSample *sample);
/* Appends the event in a message of boxcount, if it has one. */
void report_add_event(Report *report, const GstStructure *fields);

/* The tracked boxes of @sample, as LkBox with a rectangle, a label and a track. */
GArray *report_read_boxes(GstSample *sample);
