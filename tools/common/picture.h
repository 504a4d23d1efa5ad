/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Pictures that own their pixels, and image files. Thread safe. */
#pragma once

#include "core/image.h"
#include "results/geometry.h"

/* @model is LK_COLOR_GRAY or LK_COLOR_RGB. Rows are packed tightly. */
LkImage *picture_new(int width, int height, LkColorModel model, GError **error);
void picture_free(LkImage *picture);
size_t picture_bytes(const LkImage *picture);

/* Whether a file of this name would be an image that can be read. Hidden files are not. */
bool picture_is_named(const char *name);

/* Turned upright by its EXIF orientation, as OpenCV does; alpha is dropped. Errors name @path. */
LkImage *picture_load(const char *path, LkColorModel model, GError **error);

/* The stored size and the EXIF orientation, from the start of the file. Leaves @geometry alone if
 * that cannot be read. */
void picture_probe(const char *path, LkGeometry *geometry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkImage, picture_free)
