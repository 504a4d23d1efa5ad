/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Other people's boxes carry no record of their frame. A watch puts probes on the elements upstream
 * that may misplace or drop them, and so sees whether any boxes do enter one, and come out. */
#pragma once

#include <gst/gst.h>

#include "results/frame.h"

G_BEGIN_DECLS

typedef struct GstLookoutWatch GstLookoutWatch;

GstLookoutWatch *gst_lookout_watch_new(void);
void gst_lookout_watch_free(GstLookoutWatch *watch);
/* Starts to watch the elements that are before @sink now. With @results, it also doubts the labels
 * that one of them has harmed. */
void gst_lookout_watch_update(GstLookoutWatch *watch, GstPad *sink, LkFrameResults *results);

G_END_DECLS
