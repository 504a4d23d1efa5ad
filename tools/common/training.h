/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The options that every kind of training takes. */
#pragma once

#include "common/options.h"
#include "dataset/dataset.h"
#include "train/augment.h"

typedef struct {
    /* The caller sets the defaults of these. */
    int width, height; /* --window */
    LkAugment augment;
    double margin; /* added round each positive, as by lk_rect_grow(); negative cuts in */

    char *positives, *negatives; /* with a data set, the first is NULL and the second may be */
    DatasetOptions dataset;
    GPtrArray *pictures; /* of the data set, as dataset_load() gives them; or NULL */
    char *output;
    char *export_path; /* a second output, for the caller's own options; or NULL */
    char *checkpoint;  /* a folder, or NULL */
    int64_t seed;
    LkBackend backend; /* n_threads is never 0 */
    size_t max_memory; /* of this rank: --max-memory, or its share of half the machine's */
    bool memory_given;
} Training;

/* Parses @argv by these options and @own ones, checks that the outputs can be written, opens the
 * backend and reads the data set. Does not communicate. */
bool training_parse(Training *training, char **argv, const char *summary, const GOptionEntry *own,
                    GError **error);
void training_clear(Training *training);

/* Fails if an output is a picture of @entries, which are LkListEntry. */
bool training_check_inputs(const Training *training, const GPtrArray *entries, GError **error);

/* How much of max_memory the process is not using now. */
size_t training_memory_left(const Training *training);
