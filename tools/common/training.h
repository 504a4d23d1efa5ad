/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The options that every kind of training takes. */
#pragma once

#include "common/options.h"
#include "train/augment.h"

typedef struct {
    /* The caller sets the defaults of these. */
    int width, height; /* --window */
    LkAugment augment;
    double margin; /* added round each positive, as by lk_rect_grow(); negative cuts in */

    char *positives, *negatives, *output;
    char *checkpoint; /* a folder, or NULL */
    int64_t seed;
    LkBackend backend; /* n_threads is never 0 */
    size_t max_memory; /* of this rank: --max-memory, or its share of half the machine's */
    bool memory_given;
} Training;

/* Parses @argv by these options and @own ones, checks that the output can be written, and opens the
 * backend. Does not communicate. */
bool training_parse(Training *training, char **argv, const char *summary, const GOptionEntry *own,
                    GError **error);
void training_clear(Training *training);

/* How much of max_memory the process is not using now. */
size_t training_memory_left(const Training *training);
