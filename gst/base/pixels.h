/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Maps a video buffer to an image view, honouring strides, offsets, crop meta and colorimetry. */
#pragma once

#include <gst/video/video.h>

#include "core/cuda.h"

G_BEGIN_DECLS

#define GST_LOOKOUT_GRAY_FORMATS "GRAY8"
#define GST_LOOKOUT_COLOR_FORMATS                                                                  \
    "I420, YV12, NV12, NV21, Y42B, Y444, YUY2, UYVY, RGB, BGR, RGBx, BGRx, xRGB, xBGR, RGBA, "     \
    "BGRA, ARGB, ABGR, P010_10LE"

typedef struct {
    LkImage image;
    LkCuda *cuda; /* where image.on_device: works in the context of the memory; borrowed */
    GstVideoFrame frame;
} GstLookoutPixels;

/* Whether frames with this @info are in a format that can be mapped. */
gboolean gst_lookout_pixels_supported(const GstVideoInfo *info);

/* Takes no reference to @buffer, so it stays writable. */
gboolean gst_lookout_pixels_map(GstLookoutPixels *pixels, GstBuffer *buffer,
                                const GstVideoInfo *info, GstMapFlags flags, GError **error);
void gst_lookout_pixels_unmap(GstLookoutPixels *pixels);

G_END_DECLS
