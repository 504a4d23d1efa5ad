/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From the windows that passed to one box for each object. Thread safe. */
#pragma once

#include "hog/detector.h"

/* Appends an LkBox for each group of @windows, which it may reorder. Overlap is judged by their
 * @body, and the box is their @reported part. */
void lk_hog_merge(GArray *windows, const LkHogOptions *options, LkRect body, LkRect reported,
                  GArray *boxes);
