/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A frame's copy on the GPU, which rides on the buffer from one analyser to the next so that a
 * chain of them uploads it once. The meta is private, and is taken off by the last of the chain. */
#pragma once

#include <gst/gst.h>

#include "core/cuda.h"

G_BEGIN_DECLS

/* The copies that one element has made; each is used again once no buffer has it. */
GPtrArray *gst_lookout_uploads_new(void);

/* Queues a copy of @image, the pixels of @buffer, and puts it on @buffer, which is writable. Wait
 * for @cuda before the buffer moves on. */
gboolean gst_lookout_upload_attach(GPtrArray *uploads, LkCuda *cuda, GstBuffer *buffer,
                                   const LkImage *image, GError **error);

/* The copy of @buffer's pixels in the context of @cuda, or NULL. */
const LkImage *gst_lookout_upload_find(GstBuffer *buffer, const LkCuda *cuda);

void gst_lookout_upload_remove(GstBuffer *buffer);

G_END_DECLS
