/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What OpenCV's FileStorage writes: XML, YAML or JSON, each read into the tree that the XML has.
 * Thread safe. */
#pragma once

#include "formats/element.h"

G_BEGIN_DECLS

#define LK_STORAGE_ROOT "opencv_storage"

/* Returns the root. */
LkElement *lk_storage_parse(const void *bytes, size_t size, GError **error);

/* The first child of @root that has fields, or else @root. */
const LkElement *lk_storage_first_object(const LkElement *root);

/* Appends the doubles in @field and its children: numbers, true and false, or floats in base64.
 * False if it holds anything else. */
bool lk_storage_numbers(const LkElement *field, GArray *numbers);

G_END_DECLS
