/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The examples of the object, and an endless series of samples made from them. */
#pragma once

#include "common/training.h"

typedef struct Positives Positives;

/* Reads the data set or training->positives. A whole picture is stretched to the window; a box
 * keeps its centre and height and takes the window's shape. Pictures that cannot be decoded are
 * skipped with a warning.
 * @training outlives the result. Does not communicate: every rank reads them all. */
Positives *positives_load(const Training *training, LkColorModel model, GError **error);
void positives_free(Positives *positives);

int positives_count(const Positives *positives);
/* Of their pixels, to tell whether a checkpoint was made from the same ones. */
const char *positives_digest(const Positives *positives);

/* Draws sample @index into @out, of the window's size. It is example @index % count, in an order
 * that the seed shuffles, and copy @index / count of that under training->augment. Thread safe. */
void positives_render(const Positives *positives, int64_t index, const LkImage *out);
