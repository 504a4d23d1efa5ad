/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The files of a folder. Thread safe. */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

/* The paths of its regular files, in order of name; with @deep, those of its folders too, to any
 * depth. Hidden files and the like are left out, and counted in @n_skipped unless that is NULL. */
GPtrArray *lk_folder_list(const char *folder, bool deep, int *n_skipped, GError **error);

/* Whether @path ends with one of the space-separated @extensions, in any letter case. */
bool lk_path_has_extension(const char *path, const char *extensions);
/* What follows the last slash. */
const char *lk_path_name(const char *path);
/* A copy of @path without its extension. */
char *lk_path_stem(const char *path);

G_END_DECLS
