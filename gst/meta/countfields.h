/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A counter's results as GstStructures: in LookoutMeta, and as bus messages. */
#pragma once

#include <gst/gst.h>

#include "count/counter.h"

G_BEGIN_DECLS

/* Adds to the `counts`, `events`, `lines` and `zones` of LookoutMeta's @fields. A name that an
 * earlier counter has taken becomes `@owner.name`. @events is of LkCountEvent. */
void gst_lookout_add_counts(GstStructure *fields, const LkCounter *counter, const GArray *events,
                            const char *owner);

GstStructure *gst_lookout_count_message(const LkCounter *counter, const LkCountEvent *event);
GstStructure *gst_lookout_total_message(const LkCounter *counter, guint tally);

G_END_DECLS
