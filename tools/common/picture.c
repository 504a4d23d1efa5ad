/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/picture.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "image/luma.h"

#define READ_SIZE 65536
#define PROBE_SIZE 4096

LkImage *picture_new(int width, int height, LkColorModel model, GError **error)
{
    if (!lk_image_check_size(width, height, error))
        return NULL;
    const size_t stride = (size_t)width * (model == LK_COLOR_GRAY ? 1 : 3);
    LkImage *picture = g_try_malloc(sizeof(LkImage) + stride * height);
    if (!picture) {
        lk_set_error(error, LK_ERROR_MEMORY, "out of memory for %dx%d pixels", width, height);
        return NULL;
    }
    uint8_t *pixels = (uint8_t *)(picture + 1);
    *picture = model == LK_COLOR_GRAY ? lk_image_gray(pixels, width, height, stride)
                                      : lk_image_rgb(pixels, width, height, stride, 3);
    return picture;
}

void picture_free(LkImage *picture)
{
    g_free(picture);
}

size_t picture_bytes(const LkImage *picture)
{
    return picture->channel[0].stride * picture->height;
}

/* Includes the usual ones whether or not their loader is installed, so that its absence is
 * reported. */
static void *list_extensions(void *unused)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_auto(GStrv) usual = g_strsplit("jpg jpeg png bmp pgm ppm tif tiff webp", " ", -1);
    for (char **name = usual; *name; name++)
        g_strv_builder_add(all, *name);
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (GSList *format = formats; format; format = format->next) {
        g_auto(GStrv) names = gdk_pixbuf_format_get_extensions(format->data);
        for (char **name = names; *name; name++)
            g_strv_builder_add(all, *name);
    }
    return g_strv_builder_end(all);
}

bool picture_is_named(const char *name)
{
    static GOnce extensions = G_ONCE_INIT;
    const char *dot = strrchr(name, '.');
    if (!dot || name[0] == '.')
        return false;
    g_autofree char *extension = g_ascii_strdown(dot + 1, -1);
    return g_strv_contains(g_once(&extensions, list_extensions, NULL), extension);
}

/* Naming the loader is faster than gdk-pixbuf's own guess, and needs no MIME database. */
static GdkPixbufLoader *loader_for(const uint8_t *start, size_t size)
{
    const char *type = size >= 4 && !memcmp(start, "\xff\xd8\xff", 3) ? "jpeg"
                       : size >= 4 && !memcmp(start, "\x89PNG", 4)    ? "png"
                                                                      : NULL;
    GdkPixbufLoader *loader = type ? gdk_pixbuf_loader_new_with_type(type, NULL) : NULL;
    return loader ? loader : gdk_pixbuf_loader_new();
}

/* A size of 0 stops the loader before it allocates. */
static void refuse_huge(GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
    if (!*refusal && !lk_image_check_size(width, height, refusal))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *decode(FILE *file, GError **error)
{
    uint8_t chunk[READ_SIZE];
    size_t size = fread(chunk, 1, sizeof(chunk), file);
    if (!size) {
        lk_set_error(error, LK_ERROR_IO, "%s", ferror(file) ? g_strerror(errno) : "it is empty");
        return NULL;
    }
    g_autoptr(GError) refusal = NULL, failure = NULL;
    g_autoptr(GdkPixbufLoader) loader = loader_for(chunk, size);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(refuse_huge), &refusal);
    while (size && gdk_pixbuf_loader_write(loader, chunk, size, &failure) && !feof(file))
        size = fread(chunk, 1, sizeof(chunk), file);
    gdk_pixbuf_loader_close(loader, failure ? NULL : &failure);

    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (pixbuf && !refusal && !failure)
        return gdk_pixbuf_apply_embedded_orientation(pixbuf);
    lk_set_error(error, refusal ? LK_ERROR_LIMIT : LK_ERROR_INVALID, "%s",
                 refusal   ? refusal->message
                 : failure ? failure->message
                           : "it holds no picture");
    return NULL;
}

static LkImage *convert(GdkPixbuf *pixbuf, LkColorModel model, GError **error)
{
    const LkImage in = lk_image_rgb(gdk_pixbuf_get_pixels(pixbuf), gdk_pixbuf_get_width(pixbuf),
                                    gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_rowstride(pixbuf),
                                    gdk_pixbuf_get_n_channels(pixbuf));
    LkImage *picture = picture_new(in.width, in.height, model, error);
    LkLumaOps luma;
    lk_luma_ops_init(&luma, lk_isa_best());
    for (int y = 0; picture && y < in.height; y++) {
        uint8_t *row = lk_channel_row(&picture->channel[0], y);
        if (model == LK_COLOR_GRAY)
            luma.row(row, &in, y);
        else
            for (int x = 0; x < in.width; x++)
                memcpy(row + 3 * x, lk_channel_at(&in.channel[0], x, y), 3);
    }
    return picture;
}

LkImage *picture_load(const char *path, LkColorModel model, GError **error)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        lk_set_error(error, LK_ERROR_IO, "cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GdkPixbuf) pixbuf = decode(file, error);
    fclose(file);
    LkImage *picture = pixbuf ? convert(pixbuf, model, error) : NULL;
    if (!picture)
        g_prefix_error(error, "cannot read %s: ", path);
    return picture;
}

static LkOrientation orientation_of(GdkPixbuf *pixbuf)
{
    /* By EXIF's number, from 1. */
    static const LkOrientation orientations[] = {LK_ORIENTATION_UPRIGHT,
                                                 LK_ORIENTATION_FLIP_X,
                                                 LK_ORIENTATION_ROTATE_180,
                                                 LK_ORIENTATION_FLIP_Y,
                                                 LK_ORIENTATION_TRANSPOSE,
                                                 LK_ORIENTATION_ROTATE_90,
                                                 LK_ORIENTATION_TRANSPOSE |
                                                     LK_ORIENTATION_ROTATE_180,
                                                 LK_ORIENTATION_ROTATE_270};
    guint64 number = 1;
    g_ascii_string_to_unsigned(gdk_pixbuf_get_option(pixbuf, "orientation") ?: "1", 10, 1,
                               G_N_ELEMENTS(orientations), &number, NULL);
    return orientations[number - 1];
}

void picture_probe(const char *path, LkGeometry *geometry)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return;
    uint8_t chunk[PROBE_SIZE];
    size_t size = fread(chunk, 1, sizeof(chunk), file);
    g_autoptr(GError) refusal = NULL;
    g_autoptr(GdkPixbufLoader) loader = loader_for(chunk, size);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(refuse_huge), &refusal);
    while (size && gdk_pixbuf_loader_write(loader, chunk, size, NULL) &&
           !gdk_pixbuf_loader_get_pixbuf(loader))
        size = fread(chunk, 1, sizeof(chunk), file);
    fclose(file);
    gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (pixbuf && !refusal)
        *geometry = (LkGeometry){gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf), 1,
                                 orientation_of(pixbuf)};
}
