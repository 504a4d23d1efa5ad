/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/photo.h"

#include <gst/video/video.h>
#include <string.h>

#include "core/error.h"
#include "core/image.h"

#define QUALITY "95"
#define PROFILE "icc-profile"
#define TIFF_LZW "5"

/* Formats that gdk-pixbuf loads a module for, with Debian's package of it. */
static const struct {
    const char *extension, *package;
} add_ons[] = {
    {"bmp", "libgdk-pixbuf-2.0-0"}, {"tif", "libgdk-pixbuf-2.0-0"}, {"tiff", "libgdk-pixbuf-2.0-0"},
    {"webp", "webp-pixbuf-loader"}, {"heic", "heif-gdk-pixbuf"},    {"heif", "heif-gdk-pixbuf"},
    {"avif", "libavif-gdk-pixbuf"},
};

static char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return g_ascii_strdown(dot ? dot + 1 : "", -1);
}

static GdkPixbufFormat *format_of(const char *path)
{
    g_autofree char *extension = extension_of(path);
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (GSList *item = formats; item; item = item->next) {
        g_auto(GStrv) names = gdk_pixbuf_format_get_extensions(item->data);
        if (g_strv_contains((const char *const *)names, extension))
            return item->data;
    }
    return NULL;
}

static const char *missing_package(const char *path)
{
    g_autofree char *extension = extension_of(path);
    for (size_t i = 0; i < G_N_ELEMENTS(add_ons); i++)
        if (!strcmp(extension, add_ons[i].extension) && !format_of(path))
            return add_ons[i].package;
    return NULL;
}

bool photo_is_named(const char *path)
{
    return format_of(path) || missing_package(path);
}

static bool check_installed(const char *path, GError **error)
{
    const char *package = missing_package(path);
    return !package ||
           lk_fail(error, LK_ERROR_IO,
                   "gdk-pixbuf finds no loader for the format of %s; install %s", path, package);
}

bool photo_check_writable(const char *path, GError **error)
{
    GdkPixbufFormat *format = format_of(path);
    return check_installed(path, error) &&
           ((format && gdk_pixbuf_format_is_writable(format)) ||
            lk_fail(error, LK_ERROR_INVALID,
                    "a photo cannot be written as %s; end the name in .jpg, .png, .tiff or .bmp",
                    path));
}

static bool is_animation(const char *path)
{
    g_autofree char *extension = extension_of(path);
    if (strcmp(extension, "gif") != 0 && strcmp(extension, "webp") != 0)
        return false;
    /* gdk-pixbuf 2.44 deprecates these calls, and has none to replace them. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    g_autoptr(GdkPixbufAnimation) all = gdk_pixbuf_animation_new_from_file(path, NULL);
    return all && !gdk_pixbuf_animation_is_static_image(all);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

GdkPixbuf *photo_load(const char *path, GError **error)
{
    int width, height;
    if (!check_installed(path, error) || (gdk_pixbuf_get_file_info(path, &width, &height) &&
                                          !lk_image_check_size(width, height, error)))
        return NULL;
    if (is_animation(path)) {
        lk_set_error(error, LK_ERROR_INVALID, "it is an animation; convert it to a video first");
        return NULL;
    }
    g_autoptr(GdkPixbuf) stored = gdk_pixbuf_new_from_file(path, error);
    if (!stored)
        return NULL;
    GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation(stored);
    const char *profile = gdk_pixbuf_get_option(stored, PROFILE);
    if (!upright)
        lk_set_error(error, LK_ERROR_MEMORY, "out of memory");
    else if (profile)
        gdk_pixbuf_set_option(upright, PROFILE, profile);
    return upright;
}

GstSample *photo_to_sample(GdkPixbuf *photo)
{
    const GstVideoFormat format =
        gdk_pixbuf_get_has_alpha(photo) ? GST_VIDEO_FORMAT_RGBA : GST_VIDEO_FORMAT_RGB;
    GstVideoInfo info;
    gst_video_info_set_format(&info, format, gdk_pixbuf_get_width(photo),
                              gdk_pixbuf_get_height(photo));
    GstVideoFrame frame;
    g_autoptr(GstBuffer) buffer = gst_buffer_new_allocate(NULL, info.size, NULL);
    if (!buffer || !gst_video_frame_map(&frame, &info, buffer, GST_MAP_WRITE))
        return NULL;
    const size_t row = (size_t)info.width * gdk_pixbuf_get_n_channels(photo);
    for (ptrdiff_t y = 0; y < info.height; y++)
        memcpy((uint8_t *)frame.data[0] + y * info.stride[0],
               gdk_pixbuf_read_pixels(photo) + y * gdk_pixbuf_get_rowstride(photo), row);
    gst_video_frame_unmap(&frame);
    GST_BUFFER_PTS(buffer) = 0;
    g_autoptr(GstCaps) caps = gst_video_info_to_caps(&info);
    return gst_sample_new(buffer, caps, NULL, NULL);
}

static gboolean write_bytes(const char *bytes, gsize size, GError **error, void *data)
{
    Draft *draft = data;
    return fwrite(bytes, 1, size, draft->file) == size || draft_check(draft, error);
}

static bool encode(GdkPixbuf *photo, const char *profile, Draft *draft, GError **error)
{
    GdkPixbufFormat *format = format_of(draft->target);
    g_autofree char *type = gdk_pixbuf_format_get_name(format);
    const char *const options[][2] = {
        {"quality", QUALITY},
        {PROFILE, profile},
        {"compression", !strcmp(type, "tiff") ? TIFF_LZW : NULL},
    };
    const char *keys[G_N_ELEMENTS(options) + 1] = {0}, *values[G_N_ELEMENTS(options) + 1] = {0};
    for (size_t i = 0, n = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i][1] && gdk_pixbuf_format_is_save_option_supported(format, options[i][0])) {
            keys[n] = options[i][0];
            values[n++] = options[i][1];
        }
    }
    return gdk_pixbuf_save_to_callbackv(photo, write_bytes, draft, type, (char **)keys,
                                        (char **)values, error);
}

/* The frame is RGB, so a profile for grey or for inks does not describe it. */
static const char *rgb_profile_of(GdkPixbuf *photo)
{
    const char *text = gdk_pixbuf_get_option(photo, PROFILE);
    gsize size = 0;
    g_autofree guchar *bytes = text ? g_base64_decode(text, &size) : NULL;
    return size >= 128 && !memcmp(&bytes[16], "RGB ", 4) ? text : NULL;
}

bool photo_save(GstSample *sample, GdkPixbuf *original, Draft *draft, GError **error)
{
    GstVideoInfo info;
    GstVideoFrame frame;
    if (!sample || !gst_video_info_from_caps(&info, gst_sample_get_caps(sample)) ||
        !gst_video_frame_map(&frame, &info, gst_sample_get_buffer(sample), GST_MAP_READ))
        return lk_fail(error, LK_ERROR_MEMORY, "the redacted picture cannot be read");
    GdkPixbuf *photo = gdk_pixbuf_new_from_data(
        frame.data[0], GDK_COLORSPACE_RGB, GST_VIDEO_INFO_HAS_ALPHA(&info), 8, info.width,
        info.height, GST_VIDEO_FRAME_PLANE_STRIDE(&frame, 0), NULL, NULL);
    const bool saved = encode(photo, rgb_profile_of(original), draft, error);
    g_object_unref(photo);
    gst_video_frame_unmap(&frame);
    return saved;
}
