/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* LookoutMeta, the public view of a frame's results as a GstStructure. docs/metadata.md has its
 * layout. Thread safe. */
#pragma once

#include <gst/gst.h>

#include "results/frame.h"

G_BEGIN_DECLS

#define GST_LOOKOUT_META_VERSION 1

void gst_lookout_meta_register(void);

/* NULL if @buffer has none. */
const GstStructure *gst_lookout_meta_get(GstBuffer *buffer);

/* Brings @results, which may be empty, up to date with @fields, which anyone may have made or
 * edited. The boxes and the geometry are then those of the time of writing. Counts, events and
 * shapes are read only if @results has none. */
void gst_lookout_meta_read(const GstStructure *fields, LkFrameResults *results);

/* @buffer is writable. Fields that are not ours stay. */
void gst_lookout_meta_write(GstBuffer *buffer, const LkFrameResults *results);

G_END_DECLS
