/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The file of a HOG model: the one that OpenCV's HOGDescriptor saves, with more keys that OpenCV
 * ignores (docs/training-hog.md). Thread safe. */
#pragma once

#include "hog/model.h"

G_BEGIN_DECLS

#define LK_HOG_MAX_FILE (128 << 20)
#define LK_HOG_FILE_VERSION 1

/* @name is a path or the name of a built-in model. Errors name it. */
LkHogModel *lk_hog_model_load(const char *name, GError **error);
LkHogModel *lk_hog_model_parse(const char *name, const void *bytes, size_t size, GError **error);

/* The text of its file. */
GString *lk_hog_model_to_yaml(const LkHogModel *model);
GString *lk_hog_model_to_xml(const LkHogModel *model);

G_END_DECLS
