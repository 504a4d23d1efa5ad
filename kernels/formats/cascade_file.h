/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Cascades from OpenCV's XML files. Thread safe. */
#pragma once

#include "cascade/model.h"

G_BEGIN_DECLS

#define LK_CASCADE_MAX_FILE_SIZE (64 << 20)

/* Reads and checks OpenCV's XML, in the current format or the old one. */
LkCascade *lk_cascade_parse(const char *text, size_t size, GError **error);

/* @name is a built-in model or a path. Files of the same contents give the same shared cascade. */
LkCascade *lk_cascade_open(const char *name, GError **error);

G_END_DECLS
