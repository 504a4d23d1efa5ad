/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* --dataset: the pictures of a data set, with the boxes of one class in their upright pixels. */
#pragma once

#include "formats/dataset.h"
#include "formats/lists.h"

typedef struct {
    char *path, *class_name, *split; /* from the command line; NULL where they are not given */
    int min_height;                  /* lower boxes are ignored */
} DatasetOptions;

#define DATASET_N_OPTIONS 3

/* Fills in the options --dataset, --class and --split, and the entry that ends them. */
void dataset_describe_options(DatasetOptions *options, GOptionEntry entries[DATASET_N_OPTIONS + 1]);
void dataset_options_clear(DatasetOptions *options);

/* A GPtrArray of LkListEntry, each with labels. Boxes of the class that cannot be used are there as
 * ignored ones. Says what it found, and what it left out and why. @usual is the split to take
 * unless the options name one. If they name no class, they get the only one's name. Fails if one of
 * @outputs is a file of the data set. */
GPtrArray *dataset_load(DatasetOptions *options, LkSplit usual, int n_threads,
                        const char *const *outputs, size_t n_outputs, GError **error);
