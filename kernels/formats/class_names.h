/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The names of a network's classes, as a GPtrArray of strings by class number. A class that has no
 * name is NULL. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* Reads a name from each line of the file, or the `names` of a YOLO data.yaml. */
GPtrArray *lk_class_names_load(const char *path, GError **error);
/* Reads the `names` of a model's metadata: "{0: 'person', 1: 'bicycle'}" or "['person']". */
GPtrArray *lk_class_names_parse(const char *text, GError **error);

/* The 80 classes of COCO, as YOLO numbers and spells them. */
#define LK_COCO_CLASSES 80
extern const char *const lk_coco_names[LK_COCO_CLASSES];

G_END_DECLS
