/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads and writes photos. Nothing but the pixels and the colour profile gets from one to the
 * other.
 */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gst/gst.h>

#include "redact/draft.h"

/* Whether a file of this name would be a picture, and whether one can be written. */
bool photo_is_named(const char *path);
bool photo_check_writable(const char *path, GError **error);

/* Turned upright. */
GdkPixbuf *photo_load(const char *path, GError **error);
/* A copy as a frame, or NULL if there is no memory. */
GstSample *photo_to_sample(GdkPixbuf *photo);
/* Writes @frame, which has the caps of photo_to_sample(@original), in the format that the draft's
 * name asks for. */
bool photo_save(GstSample *frame, GdkPixbuf *original, Draft *draft, GError **error);
