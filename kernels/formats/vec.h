/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The .vec files of opencv_createsamples. Thread safe. */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

/* The grey samples, one after another. The file does not say their shape, only their area, which
 * must be @width x @height.
 *
 * opencv_createsamples states the number that was asked for, even if it made fewer. With @n_stated,
 * which is set to that, such a file gives the samples that it holds. */
GBytes *lk_vec_parse(const void *bytes, size_t size, int width, int height, unsigned *n_stated,
                     GError **error);

G_END_DECLS
