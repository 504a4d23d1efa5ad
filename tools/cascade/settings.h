/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The command line of `lookout-train cascade`. */
#pragma once

#include "common/checkpoint.h"
#include "train/boost.h"

#define MAX_SCHEDULE 64

/* A value for each stage; the last serves all later ones too. */
typedef struct {
    double value[MAX_SCHEDULE];
    int count;
} Schedule;

typedef struct {
    Training training;
    LkPoolKind features;
    LkBoostParams boost; /* but for what the schedules give */
    Schedule hit_rates, false_alarms, depths;
    int stages;
    int num_pos, num_neg; /* 0 until settings_complete(), if the user gave none */
    LkAugment negative_augment;
    int negative_passes;
} Settings;

/* @settings is zeroed. Clear its training afterwards, whatever the result. */
bool settings_parse(Settings *settings, char **argv, GError **error);

/* Chooses the numbers of samples that the user left open. */
void settings_complete(Settings *settings, int n_examples);

/* For stage @number, from 1. */
LkBoostParams settings_of_stage(const Settings *settings, int number);

/* Makes @checkpoint depend on all that changes a stage. */
void settings_record(const Settings *settings, Checkpoint *checkpoint);
