/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/pixels.h"

#include "base/element.h"
#include "cuda/cudamemory.h"
#include "cuda/upload.h"
#include "image/crop.h"

gboolean gst_lookout_pixels_supported(const GstVideoInfo *info)
{
    static const char names[] = ", " GST_LOOKOUT_COMMON_FORMATS ", " GST_LOOKOUT_OTHER_FORMATS ",";
    char wanted[64];
    g_snprintf(wanted, sizeof(wanted), ", %s,", GST_VIDEO_INFO_NAME(info));
    /* An alternate field has only half the rows that its caps give. */
    return strstr(names, wanted) && info->interlace_mode != GST_VIDEO_INTERLACE_MODE_ALTERNATE;
}

static LkColorMatrix matrix_of(const GstVideoInfo *info)
{
    switch (info->colorimetry.matrix) {
    case GST_VIDEO_COLOR_MATRIX_BT709:
    case GST_VIDEO_COLOR_MATRIX_SMPTE240M:
        return LK_MATRIX_BT709;
    case GST_VIDEO_COLOR_MATRIX_BT2020:
        return LK_MATRIX_BT2020;
    default:
        return LK_MATRIX_BT601;
    }
}

static LkTransfer transfer_of(const GstVideoInfo *info)
{
    switch (info->colorimetry.transfer) {
    case GST_VIDEO_TRANSFER_ARIB_STD_B67:
        return LK_TRANSFER_HLG;
    case GST_VIDEO_TRANSFER_SMPTE2084:
        return LK_TRANSFER_PQ;
    default:
        return LK_TRANSFER_SDR;
    }
}

static LkImage view_frame(const GstVideoFrame *frame, const GstVideoInfo *info)
{
    const GstVideoFormatInfo *format = frame->info.finfo;
    const gboolean yuv = GST_VIDEO_FORMAT_INFO_IS_YUV(format), wide = format->bits > 8;
    LkImage image = {
        .width = frame->info.width,
        .height = frame->info.height,
        .model = yuv                                    ? LK_COLOR_YUV
                 : GST_VIDEO_FORMAT_INFO_IS_RGB(format) ? LK_COLOR_RGB
                                                        : LK_COLOR_GRAY,
        .matrix = matrix_of(info),
        .transfer = transfer_of(info),
        .limited_range = yuv && info->colorimetry.range != GST_VIDEO_COLOR_RANGE_0_255,
        .interlaced = GST_VIDEO_FRAME_IS_INTERLACED(frame),
        .padding_bits = wide ? (int)format->shift[0] : 0,
        .wide = wide,
        .big_endian = wide && !GST_VIDEO_FORMAT_INFO_IS_LE(format),
        .unused_bits = wide ? 16 - (int)(format->depth[0] + format->shift[0]) : 0,
    };
    for (int c = 0; c < lk_image_channels(&image); c++)
        image.channel[c] = (LkChannel){
            .data = GST_VIDEO_FRAME_COMP_DATA(frame, c) + (wide && !image.big_endian),
            .stride = GST_VIDEO_FRAME_COMP_STRIDE(frame, c),
            .step = GST_VIDEO_FRAME_COMP_PSTRIDE(frame, c),
            .shift_x = format->w_sub[c],
            .shift_y = format->h_sub[c],
        };
    /* GStreamer 1.22 gives the offset of Cr in P010 to P016 in samples, not bytes. */
    if (wide && yuv && format->plane[2] == format->plane[1])
        image.channel[2].data = image.channel[1].data + 2;
    return image;
}

/* The part of the stored picture that the caps describe. */
static LkRect visible_rect(GstBuffer *buffer, const GstVideoInfo *info, const LkImage *stored)
{
    const GstVideoCropMeta *crop = gst_buffer_get_video_crop_meta(buffer);
    LkRect rect = {0, 0, info->width, info->height};
    if (crop) {
        rect.x = MIN(crop->x, (guint)(stored->width - rect.width));
        rect.y = MIN(crop->y, (guint)(stored->height - rect.height));
    }
    return rect;
}

/* gst_video_frame_map() meets these with a critical, or not at all. */
static gboolean check_layout(GstBuffer *buffer, const GstVideoInfo *info, GError **error)
{
    const GstVideoMeta *meta = gst_buffer_get_video_meta(buffer);
    if (!meta && gst_buffer_get_size(buffer) < info->size)
        return lk_fail(error, LK_ERROR_INVALID, "a frame has %zu bytes where its caps need %zu",
                       gst_buffer_get_size(buffer), info->size);
    if (meta && (meta->format != GST_VIDEO_INFO_FORMAT(info) || meta->width < (guint)info->width ||
                 meta->height < (guint)info->height))
        return lk_fail(error, LK_ERROR_INVALID, "a %ux%u %s frame came under caps of %dx%d %s",
                       meta->width, meta->height, gst_video_format_to_string(meta->format),
                       info->width, info->height, GST_VIDEO_INFO_NAME(info));
    return TRUE;
}

gboolean gst_lookout_pixels_map(GstLookoutPixels *pixels, GstBuffer *buffer,
                                const GstVideoInfo *info, GstMapFlags flags, GError **error)
{
    *pixels = (GstLookoutPixels){0};
    if (!lk_image_check_size(info->width, info->height, error) ||
        !check_layout(buffer, info, error))
        return FALSE;
    if (!gst_video_frame_map(&pixels->frame, info, buffer,
                             flags | (GstMapFlags)GST_VIDEO_FRAME_MAP_FLAG_NO_REF))
        return lk_fail(error, LK_ERROR_INVALID, "a frame's memory cannot be mapped");
    if (!(flags & GST_LOOKOUT_MAP_CUDA) && gst_lookout_buffer_is_cuda(buffer))
        GST_DEBUG("a frame in CUDAMemory was downloaded");
    if (flags & GST_MAP_WRITE)
        gst_lookout_upload_remove(buffer);
    LkImage stored = view_frame(&pixels->frame, info);
    stored.on_device = (flags & GST_LOOKOUT_MAP_CUDA) != 0;
    pixels->visible = visible_rect(buffer, info, &stored);
    pixels->image = lk_image_crop(&stored, pixels->visible);
    return TRUE;
}

void gst_lookout_pixels_unmap(GstLookoutPixels *pixels)
{
    gst_video_frame_unmap(&pixels->frame);
}
