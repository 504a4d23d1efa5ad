/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* YAML read by libyaml into elements: one for each key of a mapping, and one named "_" for each
 * item of a sequence. Aliases are empty. Thread safe. */
#pragma once

#include "formats/element.h"

G_BEGIN_DECLS

/* With @as_storage, as OpenCV lays it out in XML: a sequence of scalars is the words of one text,
 * and nothing after the first object is read. Returns the root, which is named @root_name. */
LkElement *lk_yaml_parse(const char *text, size_t size, const char *root_name, bool as_storage,
                         GError **error);

G_END_DECLS
