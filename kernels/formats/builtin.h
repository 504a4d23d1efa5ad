/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Models by name or by path. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* The bytes of the built-in model @name, or else of the file at that path, unpacked if it is
 * gzip. There may be up to @max_size of them. The error names @name. */
GBytes *lk_model_read(const char *name, size_t max_size, GError **error);

G_END_DECLS
