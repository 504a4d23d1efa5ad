/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The private meta that keeps a frame's results on its buffer. It has no tags, so every element
 * that keeps any metadata keeps it. Thread safe. */
#pragma once

#include <gst/gst.h>

#include "results/frame.h"

G_BEGIN_DECLS

typedef struct {
    GstMeta meta;
    LkFrameResults *results; /* shared by copies of the buffer, and never changed */
    gconstpointer writer;    /* the element that stored them; only compared */
    gboolean has_views;      /* the public forms were written too */
} GstLookoutStore;

/* NULL if @buffer has none. */
const GstLookoutStore *gst_lookout_store_get(GstBuffer *buffer);
/* Replaces what @buffer, which is writable, has stored with a copy of @results. */
void gst_lookout_store_set(GstBuffer *buffer, const LkFrameResults *results, gconstpointer writer,
                           gboolean has_views);
/* Whether a mixer has left the results of several pictures on @buffer. */
gboolean gst_lookout_store_is_mixed(GstBuffer *buffer);

G_END_DECLS
