/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Maps a video buffer to an image view, honouring strides, offsets, crop meta and colorimetry. */
#pragma once

#include <gst/video/video.h>

#include "core/cuda.h"
#include "results/geometry.h"

G_BEGIN_DECLS

/* Alpha is neither read nor changed. A444_12LE, from ProRes 4444, needs GStreamer 1.24. Caps list
 * the common formats apart and first, so that a source which can give any format picks one of them.
 */
#define GST_LOOKOUT_COMMON_COLOR_FORMATS                                                           \
    "I420, YV12, NV12, NV21, Y42B, Y444, YUY2, UYVY, RGB, BGR, RGBx, BGRx, xRGB, xBGR, RGBA, "     \
    "BGRA, ARGB, ABGR, P010_10LE"
#define GST_LOOKOUT_OTHER_COLOR_FORMATS                                                            \
    "P012_LE, P016_LE, I420_10LE, I420_12LE, I422_10LE, I422_12LE, "                               \
    "Y444_10LE, Y444_12LE, Y444_16LE, A420, A420_10LE, A422_10LE, A444_10LE, Y41B, NV16, NV61, "   \
    "NV24, YVYU, GBR, GBRA, GBR_10LE, GBR_12LE, GBRA_10LE, GBRA_12LE, A444_12LE"
#define GST_LOOKOUT_COMMON_FORMATS GST_LOOKOUT_COMMON_COLOR_FORMATS ", GRAY8"
#define GST_LOOKOUT_OTHER_FORMATS GST_LOOKOUT_OTHER_COLOR_FORMATS ", GRAY16_LE, GRAY16_BE"

typedef struct {
    LkImage image;
    LkCuda *cuda; /* where image.on_device: works in the context of the memory; borrowed */
    GstVideoFrame frame;
    LkRect visible; /* where @image lies in @frame */
} GstLookoutPixels;

/* Whether frames with this @info are in a format that can be mapped. */
gboolean gst_lookout_pixels_supported(const GstVideoInfo *info);

/* Takes no reference to @buffer, so it stays writable. */
gboolean gst_lookout_pixels_map(GstLookoutPixels *pixels, GstBuffer *buffer,
                                const GstVideoInfo *info, GstMapFlags flags, GError **error);
void gst_lookout_pixels_unmap(GstLookoutPixels *pixels);

G_END_DECLS
