/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The command line of `lookout-train hog`. */
#pragma once

#include "common/training.h"

typedef struct {
    Training training;
    bool rbf;
    int copies;      /* samples of each positive */
    int n_negatives; /* kept at once */
    int rounds;
    double cost, rbf_cost, rbf_gamma, hit_rate; /* 0: left to the trainer */
    LkRect body;
} HogSettings;

/* Does not communicate. */
bool hog_settings_parse(HogSettings *settings, char **argv, GError **error);
void hog_settings_clear(HogSettings *settings);
