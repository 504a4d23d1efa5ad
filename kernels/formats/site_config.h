/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The config file of lookout-count: its settings, its cameras, and their lines and zones.
 *
 *     [lookout-count]
 *     version = 1
 *     totals = totals.csv
 *
 *     [camera front]
 *     input = rtsp://...
 *
 *     [lines front]
 *     door = 0.5,0,0.5,1
 *
 * `[lines]` and `[zones]` with no name are the only camera's, so boxcount's config is one too. */
#pragma once

#include "formats/count_config.h"

G_BEGIN_DECLS

#define LK_SITE_CONFIG_VERSION 1
#define LK_MAX_CAMERAS 256

typedef enum {
    LK_SITE_INPUT,
    LK_SITE_MODEL,
    LK_SITE_LABELS,
    LK_SITE_ANCHOR,
    LK_SITE_IGNORE,
    LK_SITE_TIMEOUT,
    LK_SITE_FROZEN_AFTER,
    LK_SITE_BACKEND,
    LK_SITE_CAMERA_KEYS, /* those above may be set for each camera */
    LK_SITE_EVENTS = LK_SITE_CAMERA_KEYS,
    LK_SITE_TOTALS,
    LK_SITE_PERIOD,
    LK_SITE_STATE,
    LK_SITE_SNAPSHOTS,
    LK_SITE_HEATMAP,
    LK_SITE_TRACKS,
    LK_SITE_MQTT,
    LK_SITE_MQTT_TOPIC,
    LK_SITE_MQTT_USERNAME,
    LK_SITE_MQTT_PASSWORD,
    LK_SITE_MQTT_CA_FILE,
    LK_SITE_MQTT_DISCOVERY,
    LK_SITE_SERVE,
    LK_SITE_TOKEN,
    LK_SITE_ALLOW_HOSTS,
    LK_SITE_KEYS,
} LkSiteKey;

extern const char *const lk_site_key_names[LK_SITE_KEYS];

typedef struct {
    char *name;
    char *values[LK_SITE_CAMERA_KEYS]; /* NULL where the file has none */
    GPtrArray *shapes;
    bool declared; /* it has a group [camera NAME] */
} LkSiteCamera;

typedef struct {
    char *values[LK_SITE_KEYS];
    GPtrArray *cameras; /* LkSiteCamera */
    GPtrArray *shapes;  /* of [lines] and [zones], where there is no [camera NAME] */
} LkSiteConfig;

LkSiteConfig *lk_site_config_new(void);
/* Errors quote no setting's value, since it may hold a password. */
LkSiteConfig *lk_site_config_read(LkText *text, GError **error);
void lk_site_config_free(LkSiteConfig *config);

/* The text of the file with @shapes for those of @camera. All its other lines stay as they are. */
char *lk_site_config_replace_shapes(LkText *text, const char *camera, const GPtrArray *shapes,
                                    GError **error);

bool lk_site_check_camera_name(const char *name, GError **error);
/* Fails if the name of a line or zone would be read back as something else. */
bool lk_site_check_shape_name(const char *name, GError **error);
/* Appends x,y,x,y... */
void lk_site_append_points(GString *out, const LkShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkSiteConfig, lk_site_config_free)

G_END_DECLS
