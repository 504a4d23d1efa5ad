/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Encodes frames, and muxes them with the input's sound. */
#pragma once

#include "redact/input.h"

/* Whether a video can be written under this name. */
bool writer_is_named(const char *path);
bool writer_check_name(const char *path, GError **error);

typedef struct Writer Writer;

/* For an @input that has been played once. It adds to @notes, an array of strings, whatever will
 * differ from the input. */
Writer *writer_new(const Input *input, Draft *draft, GPtrArray *notes, GError **error);
void writer_free(Writer *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Writer, writer_free)

/* Its elements, as words of gst-launch-1.0. The first takes the frames. */
const char *writer_describe(const Writer *writer);
void writer_connect(Writer *writer, GstElement *pipeline);
/* Checks and completes the file, once the pipeline has stopped. */
bool writer_finish(Writer *writer, GError **error);
