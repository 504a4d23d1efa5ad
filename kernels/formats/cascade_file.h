/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Cascades from OpenCV's files. Thread safe. */
#pragma once

#include "cascade/model.h"

G_BEGIN_DECLS

#define LK_CASCADE_MAX_FILE_SIZE (64 << 20)

/* Reads and checks XML, YAML or JSON, in the current format or the old one. */
LkCascade *lk_cascade_parse(const char *text, size_t size, GError **error);

/* @name is a built-in model or a path. Files of the same contents give the same shared cascade. */
LkCascade *lk_cascade_open(const char *name, GError **error);

/* XML that OpenCV loads too. lk_cascade_parse() gives back every number exactly. */
GString *lk_cascade_to_xml(const LkCascade *cascade);

G_END_DECLS
