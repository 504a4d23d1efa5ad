/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* GStreamer's CUDAMemory. This module alone knows its library, libgstcuda. */
#pragma once

#include <gst/gst.h>

#include "core/cuda.h"

G_BEGIN_DECLS

#define GST_LOOKOUT_CUDA_FEATURE "memory:CUDAMemory"

/* Maps CUDAMemory to a device pointer. Without it, a map downloads the frame. */
#define GST_LOOKOUT_MAP_CUDA ((GstMapFlags)(GST_MAP_FLAG_LAST << 1))

/* False in a build without CUDA, which reads such frames on the host. */
gboolean gst_lookout_buffer_is_cuda(GstBuffer *buffer);

/* Makes *@cuda, which may be NULL, work in the context of @buffer's memory, and makes its stream
 * wait for whatever is still writing that. Call it after mapping, which can queue a copy. */
gboolean gst_lookout_cuda_join(LkCuda **cuda, GstBuffer *buffer, GError **error);

G_END_DECLS
