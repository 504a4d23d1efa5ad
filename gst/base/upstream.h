/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What metadata cannot show and the pipeline can: elements upstream that move the picture under its
 * boxes or drop them, and say nothing. Searches follow pads through bins, and end where the pads
 * do, as at an appsrc. The reasons that they return are interned sentences for users. */
#pragma once

#include <gst/gst.h>

#include "results/frame.h"

G_BEGIN_DECLS

/* Why the picture may have moved between @sink and the element that last stored results, or NULL.
 */
const char *gst_lookout_upstream_find_mover(GstPad *sink, gconstpointer writer);

/* What is left of the turn that a tag asks for, once the elements before @sink have done theirs.
 * GStreamer 1.22's videoflip leaves the tag as it was. */
LkOrientation gst_lookout_upstream_orientation(GstPad *sink, LkOrientation tagged);

/* Other people's boxes carry no record of their frame. A watch puts a probe before each element
 * upstream that may misplace them, and so sees whether any do enter one. */
typedef struct GstLookoutWatch GstLookoutWatch;

GstLookoutWatch *gst_lookout_watch_new(void);
void gst_lookout_watch_free(GstLookoutWatch *watch);
/* Starts to watch the elements that are before @sink now. With @results, it also doubts the labels
 * that have entered one which is at work. */
void gst_lookout_watch_update(GstLookoutWatch *watch, GstPad *sink, LkFrameResults *results);

G_END_DECLS
