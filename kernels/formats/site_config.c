/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/site_config.h"

#include <string.h>

#include "formats/key_file.h"
#include "formats/number.h"

#define PROGRAM_GROUP "lookout-count"
#define POINT_PLACES 6

const char *const lk_site_key_names[LK_SITE_KEYS] = {
    [LK_SITE_INPUT] = "input",
    [LK_SITE_MODEL] = "model",
    [LK_SITE_LABELS] = "labels",
    [LK_SITE_ANCHOR] = "anchor",
    [LK_SITE_IGNORE] = "ignore",
    [LK_SITE_TIMEOUT] = "timeout",
    [LK_SITE_FROZEN_AFTER] = "frozen-after",
    [LK_SITE_BACKEND] = "backend",
    [LK_SITE_EVENTS] = "events",
    [LK_SITE_TOTALS] = "totals",
    [LK_SITE_PERIOD] = "period",
    [LK_SITE_STATE] = "state",
    [LK_SITE_SNAPSHOTS] = "snapshots",
    [LK_SITE_HEATMAP] = "heatmap",
    [LK_SITE_TRACKS] = "tracks",
    [LK_SITE_MQTT] = "mqtt",
    [LK_SITE_MQTT_TOPIC] = "mqtt-topic",
    [LK_SITE_MQTT_USERNAME] = "mqtt-username",
    [LK_SITE_MQTT_PASSWORD] = "mqtt-password",
    [LK_SITE_MQTT_CA_FILE] = "mqtt-ca-file",
    [LK_SITE_MQTT_DISCOVERY] = "mqtt-discovery",
    [LK_SITE_SERVE] = "serve",
    [LK_SITE_TOKEN] = "token",
    [LK_SITE_ALLOW_HOSTS] = "allow-hosts",
};

typedef enum {
    GROUP_LINES = LK_SHAPE_LINE,
    GROUP_ZONES = LK_SHAPE_ZONE,
    GROUP_CAMERA,
    GROUP_PROGRAM,
    GROUP_KINDS,
} GroupKind;

static const char *const group_words[GROUP_KINDS] = {"lines", "zones", "camera", PROGRAM_GROUP};

typedef struct {
    GroupKind kind;
    const char *camera; /* empty if it names none */
} Group;

static bool parse_group(const char *text, Group *group, GError **error)
{
    const size_t length = strcspn(text, " \t");
    group->camera = text + length + strspn(text + length, " \t");
    for (group->kind = 0; group->kind < GROUP_KINDS; group->kind++) {
        const char *word = group_words[group->kind];
        if (strlen(word) == length && !g_ascii_strncasecmp(text, word, length))
            return group->kind != GROUP_CAMERA || *group->camera ||
                   lk_fail(error, LK_ERROR_INVALID, "a camera needs a name, as in [camera front]");
    }
    return lk_fail(error, LK_ERROR_INVALID,
                   "the group is none of [" PROGRAM_GROUP "], [camera NAME], [lines] and [zones]");
}

static void camera_free(void *data)
{
    LkSiteCamera *camera = data;
    for (int key = 0; key < LK_SITE_CAMERA_KEYS; key++)
        g_free(camera->values[key]);
    g_ptr_array_unref(camera->shapes);
    g_free(camera->name);
    g_free(camera);
}

LkSiteConfig *lk_site_config_new(void)
{
    LkSiteConfig *config = g_new0(LkSiteConfig, 1);
    config->cameras = g_ptr_array_new_with_free_func(camera_free);
    config->shapes = lk_shapes_new();
    return config;
}

void lk_site_config_free(LkSiteConfig *config)
{
    for (int key = 0; key < LK_SITE_KEYS; key++)
        g_free(config->values[key]);
    g_ptr_array_unref(config->cameras);
    g_ptr_array_unref(config->shapes);
    g_free(config);
}

bool lk_site_check_camera_name(const char *name, GError **error)
{
    bool plain = *name && strlen(name) <= LK_MAX_SHAPE_NAME && g_utf8_validate(name, -1, NULL);
    for (const char *c = name; plain && *c; c++)
        plain = !g_ascii_iscntrl(*c);
    if (strstr(name, "://"))
        return lk_fail(error, LK_ERROR_INVALID, "a camera's name cannot be its address");
    return plain || lk_fail(error, LK_ERROR_INVALID,
                            "a camera's name takes 1 to %d bytes of plain text", LK_MAX_SHAPE_NAME);
}

bool lk_site_check_shape_name(const char *name, GError **error)
{
    if (!*name)
        return lk_fail(error, LK_ERROR_INVALID, "a line or zone needs a name");
    if (strchr(name, '=') || strchr("[#; ", *name) || g_str_has_suffix(name, " "))
        return lk_fail(
            error, LK_ERROR_INVALID,
            "a name cannot hold '=', start with '[', '#' or ';', or have spaces round it");
    return true;
}

static LkSiteCamera *camera_named(LkSiteConfig *config, const char *name, GError **error)
{
    for (unsigned i = 0; i < config->cameras->len; i++)
        if (g_str_equal(((LkSiteCamera *)config->cameras->pdata[i])->name, name))
            return config->cameras->pdata[i];
    if (!lk_site_check_camera_name(name, error))
        return NULL;
    if (config->cameras->len == LK_MAX_CAMERAS) {
        lk_set_error(error, LK_ERROR_LIMIT, "there may be %d cameras at most", LK_MAX_CAMERAS);
        return NULL;
    }
    LkSiteCamera *camera = g_new0(LkSiteCamera, 1);
    camera->name = g_strdup(name);
    camera->shapes = lk_shapes_new();
    g_ptr_array_add(config->cameras, camera);
    return camera;
}

static bool check_version(const char *value, GError **error)
{
    guint64 version;
    if (!g_ascii_string_to_unsigned(value, 10, 1, G_MAXINT, &version, NULL))
        return lk_fail(error, LK_ERROR_INVALID, "the version is not a whole number");
    return version <= LK_SITE_CONFIG_VERSION ||
           lk_fail(error, LK_ERROR_INVALID, "it is of version %d, for a later lookout-count",
                   (int)version);
}

/* @values has room for the first @n_keys. */
static bool read_setting(char **values, int n_keys, const char *typed, const char *value,
                         GError **error)
{
    g_autofree char *name = g_strdelimit(g_ascii_strdown(typed, -1), "_ ", '-');
    int key = 0;
    while (key < LK_SITE_KEYS && !g_str_equal(name, lk_site_key_names[key]))
        key++;
    if (key == LK_SITE_KEYS && name[strspn(name, G_CSET_a_2_z "-")])
        return lk_fail(error, LK_ERROR_INVALID, "it is not a setting; write name = value");
    if (key == LK_SITE_KEYS)
        return lk_fail(error, LK_ERROR_INVALID, "there is no setting '%.40s'", name);
    if (key >= n_keys)
        return lk_fail(error, LK_ERROR_INVALID, "'%s' belongs under [" PROGRAM_GROUP "]", name);
    if (values[key])
        return lk_fail(error, LK_ERROR_INVALID, "'%s' is set twice", name);
    values[key] = g_strdup(value);
    return true;
}

static bool read_key(const char *group_text, const char *key, const char *value, void *data,
                     GError **error)
{
    LkSiteConfig *config = data;
    Group group = {GROUP_PROGRAM, ""};
    if (group_text && !parse_group(group_text, &group, error))
        return false;
    if (group.kind == GROUP_PROGRAM)
        return !key || (g_ascii_strcasecmp(key, "version")
                            ? read_setting(config->values, LK_SITE_KEYS, key, value, error)
                            : check_version(value, error));

    LkSiteCamera *camera = NULL;
    if (*group.camera && !(camera = camera_named(config, group.camera, error)))
        return false;
    if (camera && group.kind == GROUP_CAMERA) {
        camera->declared = true;
        return !key || read_setting(camera->values, LK_SITE_CAMERA_KEYS, key, value, error);
    }
    if (key && (strstr(key, "://") || strstr(value, "://")))
        return lk_fail(error, LK_ERROR_INVALID, "an address belongs under [camera NAME]");
    return !key || lk_layout_add_key(camera ? camera->shapes : config->shapes,
                                     (LkShapeKind)group.kind, key, value, error);
}

static bool settle_cameras(LkSiteConfig *config, GError **error)
{
    for (unsigned i = 0; i < config->cameras->len; i++) {
        const LkSiteCamera *camera = config->cameras->pdata[i];
        if (!camera->declared)
            return lk_fail(error, LK_ERROR_INVALID,
                           "there are lines or zones for '%s', but no [camera %s]", camera->name,
                           camera->name);
    }
    if (!config->cameras->len || !config->shapes->len)
        return true;
    if (config->cameras->len > 1)
        return lk_fail(error, LK_ERROR_INVALID,
                       "with several cameras, write [lines NAME] and [zones NAME]");
    const LkSiteCamera *only = config->cameras->pdata[0];
    const bool added = lk_layout_add(only->shapes, config->shapes, error);
    g_ptr_array_set_size(config->shapes, 0);
    return added;
}

LkSiteConfig *lk_site_config_read(LkText *text, GError **error)
{
    g_autoptr(LkSiteConfig) config = lk_site_config_new();
    if (!lk_key_file_read(text, read_key, config, error))
        return NULL;
    if (settle_cameras(config, error))
        return g_steal_pointer(&config);
    g_prefix_error(error, "%s: ", text->name);
    return NULL;
}

void lk_site_append_points(GString *out, const LkShape *shape)
{
    char x[LK_DECIMAL_SIZE], y[LK_DECIMAL_SIZE];
    for (int i = 0; i < shape->n_points; i++)
        g_string_append_printf(out, "%s%s,%s", i ? "," : "",
                               lk_format_decimal(x, shape->points[i].x, POINT_PLACES),
                               lk_format_decimal(y, shape->points[i].y, POINT_PLACES));
}

typedef struct {
    const LkText *text;
    const char *camera;
    const GPtrArray *shapes;
    GHashTable *changes;   /* line number to the shape that replaces it, or to NULL */
    GHashTable *placed;    /* shapes that have their line */
    unsigned last_line[2]; /* of the camera's lines, and of its zones */
    bool has_cameras, has_this_camera;
} Edit;

static GroupKind group_of(const LkShape *shape)
{
    return lk_shape_is_line(shape) ? GROUP_LINES : GROUP_ZONES;
}

static bool is_unchanged(const LkShape *shape, const char *value)
{
    g_autoptr(GPtrArray) old = lk_shapes_new();
    if (!lk_layout_add_key(old, (LkShapeKind)group_of(shape), shape->name, value, NULL))
        return false;
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    lk_site_append_points(before, lk_shape_at(old, 0));
    lk_site_append_points(after, shape);
    return g_string_equal(before, after);
}

static bool plan_key(const char *group_text, const char *key, const char *value, void *data,
                     GError **error)
{
    Edit *edit = data;
    Group group = {GROUP_PROGRAM, ""};
    if (group_text && !parse_group(group_text, &group, error))
        return false;
    const bool is_ours = !*group.camera || g_str_equal(group.camera, edit->camera);
    edit->has_cameras |= group.kind == GROUP_CAMERA;
    edit->has_this_camera |= group.kind == GROUP_CAMERA && is_ours;
    if (!is_ours || group.kind > GROUP_ZONES)
        return true;

    edit->last_line[group.kind] = edit->text->line;
    if (!key)
        return true;
    const LkShape *shape = lk_shapes_find(edit->shapes, key);
    if (shape && (group_of(shape) != group.kind || !g_hash_table_add(edit->placed, (void *)shape)))
        shape = NULL;
    if (!shape || !is_unchanged(shape, value))
        g_hash_table_insert(edit->changes, GUINT_TO_POINTER(edit->text->line), (void *)shape);
    return true;
}

static void append_key(GString *out, const LkShape *shape)
{
    g_string_append_printf(out, "%s = ", shape->name);
    lk_site_append_points(out, shape);
    g_string_append_c(out, '\n');
}

static void append_new_keys(GString *out, const Edit *edit, GroupKind kind)
{
    bool has_group = edit->last_line[kind];
    for (unsigned i = 0; i < edit->shapes->len; i++) {
        const LkShape *shape = lk_shape_at(edit->shapes, i);
        if (group_of(shape) != kind || g_hash_table_contains(edit->placed, shape))
            continue;
        if (!has_group)
            g_string_append_printf(out, "\n[%s%s%s]\n", group_words[kind],
                                   edit->has_cameras ? " " : "",
                                   edit->has_cameras ? edit->camera : "");
        has_group = true;
        append_key(out, shape);
    }
}

static char *apply_edit(const Edit *edit, const char *original)
{
    GString *out = g_string_new(NULL);
    for (unsigned number = 1; *original; number++) {
        const size_t length = strcspn(original, "\n");
        void *shape;
        if (!g_hash_table_lookup_extended(edit->changes, GUINT_TO_POINTER(number), NULL, &shape))
            g_string_append_c(g_string_append_len(out, original, (gssize)length), '\n');
        else if (shape)
            append_key(out, shape);
        original += length + (original[length] != '\0');
        for (GroupKind kind = GROUP_LINES; kind <= GROUP_ZONES; kind++)
            if (edit->last_line[kind] == number)
                append_new_keys(out, edit, kind);
    }
    for (GroupKind kind = GROUP_LINES; kind <= GROUP_ZONES; kind++)
        if (!edit->last_line[kind])
            append_new_keys(out, edit, kind);
    return g_string_free(out, FALSE);
}

char *lk_site_config_replace_shapes(LkText *text, const char *camera, const GPtrArray *shapes,
                                    GError **error)
{
    for (unsigned i = 0; i < shapes->len; i++)
        if (!lk_site_check_shape_name(lk_shape_at(shapes, i)->name, error))
            return NULL;
    g_autofree char *original = g_strdup(text->data);
    g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    Edit edit = {text, camera, shapes, changes, placed, {0, 0}, false, false};
    if (!lk_key_file_read(text, plan_key, &edit, error))
        return NULL;
    if (edit.has_cameras && !edit.has_this_camera) {
        lk_set_error(error, LK_ERROR_INVALID, "%s no longer has [camera %s]", text->name, camera);
        return NULL;
    }

    /* What is saved must open again. */
    g_autofree char *edited = apply_edit(&edit, original);
    g_autoptr(LkText) result =
        lk_text_new(text->name, edited, strlen(edited), LK_LAYOUT_LIMITS, error);
    g_autoptr(LkSiteConfig) config = result ? lk_site_config_read(result, error) : NULL;
    return config ? g_steal_pointer(&edited) : NULL;
}
