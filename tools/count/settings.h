/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What to count and where it goes, from the command line, the environment and the config file, in
 * that order of precedence. It does not change once it is read. */
#pragma once

#include "count/input.h"
#include "formats/site_config.h"
#include "publish/publisher.h"

typedef struct {
    char *name;
    Input input;
    char *model, *labels, *ignore;
    const char *anchor, *backend;
    double timeout, frozen_after; /* seconds */
    GPtrArray *shapes;            /* at the start */
} CameraSettings;

/* Strings are NULL for what is not wanted. */
typedef struct {
    GPtrArray *cameras; /* CameraSettings */
    char *config, *events, *totals, *state, *snapshots, *heatmap, *tracks;
    double period;            /* seconds */
    LkPublisherSettings mqtt; /* but for its source */
    const char *serve_host, *token, *allow_hosts;
    int serve_port;
    bool progress;

    /*< private >*/
    GPtrArray *strings;
} Settings;

/* Prints the help or the version, and exits, if that is asked for. An error of G_OPTION_ERROR is a
 * wrong command line or setting. */
Settings *settings_read(char **argv, GError **error);
void settings_free(Settings *settings);

/* Puts @shapes in the config file as those of @camera. */
bool settings_save_shapes(const Settings *settings, const char *camera, const GPtrArray *shapes,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)
