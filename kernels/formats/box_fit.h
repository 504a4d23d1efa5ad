/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a box file lies in time and space, to tell whether it fits a video. Thread safe. */
#pragma once

#include "formats/box_store.h"

G_BEGIN_DECLS

/* In the unit of the file's keys. All are 0 for an empty file. */
typedef struct {
    double first, last;
    double usual_step, least_step; /* between keys that differ; 0 if there is only one */
    unsigned n_keys;
} LkBoxExtent;

LkBoxExtent lk_boxfile_extent(const LkBoxFile *file);

/* Whether the boxes that come without their picture's size are plainly for a larger picture. */
bool lk_boxfile_overflows(const LkBoxFile *file, int width, int height);

G_END_DECLS
