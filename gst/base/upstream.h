/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What metadata cannot show and the pipeline can: elements upstream that move the picture under its
 * boxes or drop them, and say nothing. Searches follow pads through bins, and end where the pads
 * do, as at an appsrc. The reasons that they return are interned sentences for users. */
#pragma once

#include <gst/gst.h>

#include "results/frame.h"

G_BEGIN_DECLS

/* Why the picture of @buffer may have moved between @sink and the element that stored its results,
 * or NULL. @was_tagged: an orientation tag has come this way, so a flipper that follows tags is at
 * work. */
const char *gst_lookout_upstream_find_mover(GstPad *sink, GstBuffer *buffer, gboolean was_tagged);

/* What is left of the turn that a tag asks for, once the elements before @sink have done theirs.
 * GStreamer 1.22's videoflip leaves the tag as it was. */
LkOrientation gst_lookout_upstream_orientation(GstPad *sink, LkOrientation tagged);

/* Whether the frames come out of an MPEG transport or program stream. */
gboolean gst_lookout_upstream_is_mpeg_stream(GstPad *sink);

/* Called for each element and the @input by which frames reach it. FALSE ends the search there. */
typedef gboolean (*GstLookoutVisitFunc)(GstElement *element, GstPad *input, gpointer data);
void gst_lookout_upstream_search(GstPad *sink, GstLookoutVisitFunc visit, gpointer data);

/* Whether some setting of @element would misplace or drop boxes. */
gboolean gst_lookout_upstream_is_suspect(GstElement *element);
/* What it does to them now, such as "adds borders", or NULL. @stored: their stored results know
 * what scalers did. */
const char *gst_lookout_upstream_find_deed(GstElement *element, GstPad *input, gboolean stored);
const char *gst_lookout_upstream_blame(GstElement *element, const char *deed);

G_END_DECLS
