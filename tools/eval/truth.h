/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A labelled folder. */
#pragma once

#include "formats/lists.h"

/* Every picture of @images, a folder or a list, as an LkListEntry with its boxes in the file
 * @labels. That may name a picture by its path from the file or from the folder, or by its name
 * alone if no other has it. A row that names no picture is an error. With a @class_name, rows of
 * other classes are left out. */
GPtrArray *truth_load(const char *images, const char *labels, const char *class_name,
                      GError **error);
