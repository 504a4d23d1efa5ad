/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Counts, events, lines and zones as GstStructures: the fields of LookoutMeta that counters fill.
 */
#pragma once

#include <gst/gst.h>

#include "results/frame.h"

G_BEGIN_DECLS

/* Sets `counts`, `events`, `lines`, `zones` and `replayed`, or removes those that are empty. */
void gst_lookout_counts_to_fields(const LkFrameResults *results, GstStructure *fields);
/* Reads those of them that @results has none of. Malformed entries are left out. */
void gst_lookout_counts_from_fields(const GstStructure *fields, LkFrameResults *results);

/* @event, which is no period, as a structure called @name. */
GstStructure *gst_lookout_event_to_fields(const LkEvent *event, const char *name);

G_END_DECLS
