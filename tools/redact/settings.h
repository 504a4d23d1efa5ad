/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The command line of lookout-redact. */
#pragma once

#include "redact/cover.h"
#include "redact/edits.h"

typedef struct {
    char *input, *output;
    char **models; /* at least one */
    char *labels;
    LkCoverParams cover;
    double margin;
    double min_confidence; /* negative: as suits each model */
    Edits edits;
    char *edits_file, *review, *boxes;
    gboolean no_audio, overwrite, accept_damage, progress, version;
    char *backend;
    int threads;
    bool gpu; /* set once the backend is open */
} Settings;

/* Prints the help and exits if that is asked for. The edits file is not read yet. */
bool settings_parse(Settings *settings, char **argv, GError **error);
void settings_clear(Settings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)
