/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/settings.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/outputs.h"
#include "count/log.h"

#define DEFAULT_MODEL "fastestdet"
#define DEFAULT_LABELS "person"
#define DEFAULT_PERIOD "1h"
#define DEFAULT_TIMEOUT "10s"
#define DEFAULT_FROZEN_AFTER "60s"
#define LOOPBACK "127.0.0.1"
#define MIN_TOKEN 8
#define DAY 86400

#define NEW_CONFIG "[lookout-count]\nversion = " G_STRINGIFY(LK_SITE_CONFIG_VERSION) "\n"

/* The settings that are flags too. */
static const struct {
    LkSiteKey key;
    const char *placeholder, *help;
} flags[] = {
    {LK_SITE_MODEL, "M", "A network's name or file, motion, or hog (" DEFAULT_MODEL ")"},
    {LK_SITE_LABELS, "A,B", "The network's classes to count (" DEFAULT_LABELS ")"},
    {LK_SITE_ANCHOR, "A", "The point of a box that crosses: feet or centre (feet)"},
    {LK_SITE_IGNORE, "X,Y,...", "Polygons in which motion is ignored, with ; between them"},
    {LK_SITE_EVENTS, "FILE", "Append each crossing, entry, exit and outage to this CSV"},
    {LK_SITE_TOTALS, "FILE", "Append the totals of each period to this CSV"},
    {LK_SITE_PERIOD, "T", "Such as 15m, 1h or 1d (" DEFAULT_PERIOD ")"},
    {LK_SITE_STATE, "FILE", "Keep the counts here through restarts"},
    {LK_SITE_SNAPSHOTS, "DIR", "Save a picture of each crossing and entry"},
    {LK_SITE_HEATMAP, "FILE", "Save a PNG of where people have been"},
    {LK_SITE_TRACKS, "FILE", "Write the tracks of one video file, as MOTChallenge rows"},
    {LK_SITE_MQTT, "HOST[:PORT]", "Publish to this MQTT broker"},
    {LK_SITE_MQTT_TOPIC, "PREFIX", "The start of the topics (" LK_PUBLISH_DEFAULT_PREFIX ")"},
    {LK_SITE_MQTT_USERNAME, "NAME", "The password comes from LOOKOUT_MQTT_PASSWORD or the config"},
    {LK_SITE_MQTT_CA_FILE, "FILE", "Use TLS, and trust this certificate authority"},
    {LK_SITE_MQTT_DISCOVERY, "yes|no", "Announce the counts to Home Assistant (yes)"},
    {LK_SITE_SERVE, "[HOST:]PORT", "Serve the page and /metrics (on " LOOPBACK ")"},
    {LK_SITE_TOKEN, "TOKEN", "What the page asks for; also LOOKOUT_TOKEN"},
    {LK_SITE_ALLOW_HOSTS, "A,B", "Other names by which the page may be reached"},
    {LK_SITE_TIMEOUT, "T", "Reconnect after this long with no frame (" DEFAULT_TIMEOUT ")"},
    {LK_SITE_FROZEN_AFTER, "T",
     "Or with the very same picture; 0 is never (" DEFAULT_FROZEN_AFTER ")"},
    {LK_SITE_BACKEND, "B", "auto, cpu or cuda (auto)"},
};

typedef struct {
    char *given[LK_SITE_KEYS]; /* on the command line */
    char *config_path, *name;
    char **lines, **zones;
    gboolean progress, version;
    LkSiteConfig *config;
    char *folder;               /* of the config file */
    const LkSiteCamera *camera; /* the one being read, or NULL */
} Sources;

static void sources_clear(Sources *sources)
{
    for (int key = 0; key < LK_SITE_KEYS; key++)
        g_free(sources->given[key]);
    g_free(sources->config_path);
    g_free(sources->name);
    g_free(sources->folder);
    g_strfreev(sources->lines);
    g_strfreev(sources->zones);
    g_clear_pointer(&sources->config, lk_site_config_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sources, sources_clear)

static bool parse_command_line(Sources *sources, char **argv, GError **error)
{
    const GOptionEntry first[] = {
        {"config", 0, 0, G_OPTION_ARG_FILENAME, &sources->config_path,
         "Settings, cameras, lines and zones; the page saves to it", "FILE"},
        {"line", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sources->lines,
         "In fractions of the picture; drawn downwards, in is to the right", "NAME:X1,Y1,X2,Y2"},
        {"zone", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sources->zones, "A polygon", "NAME:X,Y,..."},
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &sources->name,
         "What INPUT is called in the output (" LK_PUBLISH_DEFAULT_SOURCE ")", "NAME"},
        {0}};
    const GOptionEntry last[] = {
        {"progress", 0, 0, G_OPTION_ARG_NONE, &sources->progress, "Show it in a log too", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &sources->version, "Print the version", NULL},
        {0}};
    GOptionEntry shared[G_N_ELEMENTS(flags) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        shared[i] = (GOptionEntry){.long_name = lk_site_key_names[flags[i].key],
                                   .arg = G_OPTION_ARG_FILENAME,
                                   .arg_data = &sources->given[flags[i].key],
                                   .description = flags[i].help,
                                   .arg_description = flags[i].placeholder};

    g_autoptr(GOptionContext) context = g_option_context_new("[INPUT]");
    g_option_context_set_summary(context, "Counts the people who cross lines and stay in zones.\n"
                                          "INPUT is a file, /dev/videoN or rtsp://...");
    g_option_context_add_main_entries(context, first, NULL);
    g_option_context_add_main_entries(context, shared, NULL);
    g_option_context_add_main_entries(context, last, NULL);
    g_auto(GStrv) words = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &words, error)) {
        /* It quotes a wrong option whole, with any password after the '='. */
        if (g_error_matches(*error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION))
            g_strdelimit((*error)->message, "=", '\0');
        return false;
    }
    char **inputs = words + 1 + !g_strcmp0(words[1], "--");
    sources->given[LK_SITE_INPUT] = g_strdup(inputs[0]);
    return !inputs[0] || !inputs[1] ||
           lk_fail(error, LK_ERROR_INVALID, "there is one INPUT; several go in a --config file");
}

static void take_from_environment(Sources *sources, LkSiteKey key, const char *variable)
{
    const char *value = g_getenv(variable);
    if (!sources->given[key] && value && *value)
        sources->given[key] = g_strdup(value);
}

/* The page makes the file when it first saves. */
static bool load_config(Sources *sources, GError **error)
{
    const char *path = sources->config_path;
    if (!path || (sources->given[LK_SITE_INPUT] && sources->given[LK_SITE_SERVE] &&
                  !g_file_test(path, G_FILE_TEST_EXISTS))) {
        sources->config = lk_site_config_new();
        return true;
    }
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(LkText) text = lk_text_load(path, LK_LAYOUT_LIMITS, error);
    sources->folder = g_path_get_dirname(absolute);
    sources->config = text ? lk_site_config_read(text, error) : NULL;
    return sources->config;
}

/* An empty value takes back one of lower precedence. */
static const char *value_of(const Sources *sources, LkSiteKey key, const char *fallback)
{
    const char *value = sources->given[key];
    if (!value && sources->camera && key < LK_SITE_CAMERA_KEYS)
        value = sources->camera->values[key];
    if (!value)
        value = sources->config->values[key];
    return value && *value ? value : fallback;
}

static const char *folder_of(const Sources *sources, LkSiteKey key)
{
    return sources->given[key] ? NULL : sources->folder;
}

static char *keep(Settings *settings, char *string)
{
    g_ptr_array_add(settings->strings, string);
    return string;
}

static char *read_text(Settings *settings, const Sources *sources, LkSiteKey key,
                       const char *fallback)
{
    return keep(settings, g_strdup(value_of(sources, key, fallback)));
}

static char *read_path(Settings *settings, const Sources *sources, LkSiteKey key)
{
    const char *path = value_of(sources, key, NULL), *folder = folder_of(sources, key);
    return keep(settings, path && folder ? g_canonicalize_filename(path, folder) : g_strdup(path));
}

/* The first of @choices is the default. */
static const char *read_choice(const Sources *sources, LkSiteKey key, const char *const *choices,
                               GError **error)
{
    for (const char *const *choice = choices; *choice; choice++)
        if (!g_ascii_strcasecmp(value_of(sources, key, choices[0]), *choice))
            return *choice;
    g_autofree char *all = g_strjoinv(", ", (char **)choices);
    lk_set_error(error, LK_ERROR_INVALID, "%s takes one of: %s", lk_site_key_names[key], all);
    return NULL;
}

static bool read_duration(const Sources *sources, LkSiteKey key, const char *fallback, double least,
                          double *seconds, GError **error)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"seconds", 1}, {"minutes", 60}, {"hours", 3600}, {"hr", 3600}, {"days", DAY}};
    char *unit;
    const char *text = value_of(sources, key, fallback);
    const double number = g_ascii_strtod(text, &unit);
    const bool has_number = unit != text;
    unit += strspn(unit, " ");
    for (size_t i = 0; has_number && i < G_N_ELEMENTS(units); i++) {
        *seconds = number * units[i].seconds;
        if (!g_ascii_strncasecmp(unit, units[i].name, strlen(unit)))
            if (*seconds >= least && *seconds <= DAY)
                return true;
        if (!*unit)
            break;
    }
    return lk_fail(error, LK_ERROR_INVALID,
                   "%s takes a time such as 30s, 15m or 1h, from %gs to 1d", lk_site_key_names[key],
                   least);
}

static bool read_address(Settings *settings, const char *text, const char **host, int *port)
{
    g_autoptr(GSocketConnectable) address = g_network_address_parse(text, 0, NULL);
    if (!address || strpbrk(text, "/@"))
        return false;
    *host = keep(settings, g_strdup(g_network_address_get_hostname(G_NETWORK_ADDRESS(address))));
    *port = g_network_address_get_port(G_NETWORK_ADDRESS(address));
    return **host;
}

static bool read_mqtt(Settings *settings, const Sources *sources, GError **error)
{
    static const char *const answers[] = {"yes", "no", "true", "false", NULL};
    LkMqttSettings *broker = &settings->mqtt.broker;
    const char *address = value_of(sources, LK_SITE_MQTT, NULL);
    const char *discovery = read_choice(sources, LK_SITE_MQTT_DISCOVERY, answers, error);
    if (!discovery)
        return false;
    settings->mqtt.discovery = strchr("yt", *discovery);
    settings->mqtt.prefix =
        read_text(settings, sources, LK_SITE_MQTT_TOPIC, LK_PUBLISH_DEFAULT_PREFIX);
    broker->username = read_text(settings, sources, LK_SITE_MQTT_USERNAME, NULL);
    broker->password = read_text(settings, sources, LK_SITE_MQTT_PASSWORD, NULL);
    broker->ca_file = read_path(settings, sources, LK_SITE_MQTT_CA_FILE);
    broker->max_queued = LK_MQTT_DEFAULT_MAX_QUEUED;
    return !address || read_address(settings, address, &broker->host, &broker->port) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "mqtt takes HOST or HOST:PORT; a login goes in mqtt-username and mqtt-password");
}

static bool read_serve(Settings *settings, const Sources *sources, GError **error)
{
    const char *text = value_of(sources, LK_SITE_SERVE, NULL);
    if (!text)
        return true;
    const char *separator = strchr(text, ':');
    g_autofree char *address =
        g_strconcat(separator ? separator == text ? LOOPBACK : "" : LOOPBACK ":", text, NULL);
    if (!read_address(settings, address, &settings->serve_host, &settings->serve_port) ||
        !g_ascii_isdigit(text[strlen(text) - 1]))
        return lk_fail(error, LK_ERROR_INVALID, "serve takes PORT or HOST:PORT");
    if (!g_ascii_strcasecmp(settings->serve_host, "localhost"))
        settings->serve_host = LOOPBACK;
    settings->token = read_text(settings, sources, LK_SITE_TOKEN, NULL);
    settings->allow_hosts = read_text(settings, sources, LK_SITE_ALLOW_HOSTS, "");

    g_autoptr(GInetAddress) host = g_inet_address_new_from_string(settings->serve_host);
    if (!host)
        return lk_fail(error, LK_ERROR_INVALID,
                       "serve takes an address of this machine, such as 0.0.0.0:8080, not a name");
    if (!settings->token && (!g_inet_address_get_is_loopback(host) || *settings->allow_hosts))
        return lk_fail(error, LK_ERROR_INVALID,
                       "serving other machines needs a token: set LOOKOUT_TOKEN, --token, or token "
                       "in the config file");
    return !settings->token || strlen(settings->token) >= MIN_TOKEN ||
           lk_fail(error, LK_ERROR_INVALID, "the token needs %d characters or more", MIN_TOKEN);
}

static bool add_given_shapes(GPtrArray *shapes, char **texts, LkShapeKind kind, GError **error)
{
    for (; texts && *texts; texts++) {
        g_autoptr(GPtrArray) more = lk_shapes_parse(*texts, kind, error);
        if (!more || !lk_layout_add(shapes, more, error))
            return false;
    }
    return true;
}

static bool read_shapes(GPtrArray *shapes, const Sources *sources, GError **error)
{
    if (!add_given_shapes(shapes, sources->lines, LK_SHAPE_LINE, error) ||
        !add_given_shapes(shapes, sources->zones, LK_SHAPE_ZONE, error))
        return false;
    const GPtrArray *saved = sources->camera ? sources->camera->shapes : sources->config->shapes;
    for (unsigned i = 0; i < saved->len; i++)
        if (!lk_shapes_find(shapes, lk_shape_at(saved, i)->name))
            g_ptr_array_add(shapes, lk_shape_copy(lk_shape_at(saved, i)));
    return true;
}

static bool read_search(Settings *settings, const Sources *sources, CameraSettings *camera,
                        GError **error)
{
    static const char *const anchors[] = {"feet", "centre", "center", NULL};
    static const char *const backends[] = {"auto", "cpu", "cuda", NULL};
    camera->model = read_text(settings, sources, LK_SITE_MODEL, DEFAULT_MODEL);
    if (strpbrk(camera->model, "./"))
        camera->model = read_path(settings, sources, LK_SITE_MODEL);
    else
        camera->model = keep(settings, g_ascii_strdown(camera->model, -1));
    camera->labels = read_text(settings, sources, LK_SITE_LABELS, DEFAULT_LABELS);
    camera->ignore = read_text(settings, sources, LK_SITE_IGNORE, "");
    g_autoptr(GPtrArray) ignored = lk_shapes_parse(camera->ignore, LK_SHAPE_REGION, error);
    if (!ignored || !(camera->anchor = read_choice(sources, LK_SITE_ANCHOR, anchors, error)))
        return false;
    camera->anchor = anchors[camera->anchor != anchors[0]];
    camera->backend = read_choice(sources, LK_SITE_BACKEND, backends, error);
    return camera->backend;
}

static void camera_settings_free(void *data)
{
    CameraSettings *camera = data;
    input_clear(&camera->input);
    g_ptr_array_unref(camera->shapes);
    g_free(camera);
}

static bool add_camera(Settings *settings, const Sources *sources, const char *name, GError **error)
{
    CameraSettings *camera = g_new0(CameraSettings, 1);
    camera->name = keep(settings, g_strdup(name));
    camera->shapes = lk_shapes_new();
    g_ptr_array_add(settings->cameras, camera);
    const char *input = value_of(sources, LK_SITE_INPUT, NULL);
    if (!input)
        return lk_fail(error, LK_ERROR_INVALID,
                       "there is no input: name a file, /dev/videoN or rtsp://...; see --help");
    return lk_site_check_camera_name(name, error) && read_shapes(camera->shapes, sources, error) &&
           read_search(settings, sources, camera, error) &&
           read_duration(sources, LK_SITE_TIMEOUT, DEFAULT_TIMEOUT, 0.5, &camera->timeout, error) &&
           read_duration(sources, LK_SITE_FROZEN_AFTER, DEFAULT_FROZEN_AFTER, 0,
                         &camera->frozen_after, error) &&
           input_parse(&camera->input, input, folder_of(sources, LK_SITE_INPUT), error);
}

static bool read_cameras(Settings *settings, Sources *sources, GError **error)
{
    const GPtrArray *cameras = sources->config->cameras;
    if (!cameras->len)
        return add_camera(settings, sources,
                          sources->name ? sources->name : LK_PUBLISH_DEFAULT_SOURCE, error);
    if (sources->name || (cameras->len > 1 && sources->given[LK_SITE_INPUT]))
        return lk_fail(error, LK_ERROR_INVALID, "%s names its cameras, so leave out %s",
                       sources->config_path, sources->name ? "--name" : "INPUT");
    for (unsigned i = 0; i < cameras->len; i++) {
        sources->camera = cameras->pdata[i];
        if (!add_camera(settings, sources, sources->camera->name, error)) {
            g_prefix_error(error, "camera %s: ", sources->camera->name);
            return false;
        }
    }
    return true;
}

static bool read_outputs(Settings *settings, const Sources *sources, GError **error)
{
    settings->config = keep(settings, g_strdup(sources->config_path));
    settings->snapshots = read_path(settings, sources, LK_SITE_SNAPSHOTS);
    settings->events = read_path(settings, sources, LK_SITE_EVENTS);
    settings->totals = read_path(settings, sources, LK_SITE_TOTALS);
    settings->state = read_path(settings, sources, LK_SITE_STATE);
    settings->heatmap = read_path(settings, sources, LK_SITE_HEATMAP);
    settings->tracks = read_path(settings, sources, LK_SITE_TRACKS);
    const CameraSettings *first = settings->cameras->pdata[0];
    if (settings->tracks && (settings->cameras->len > 1 || !first->input.path))
        return lk_fail(error, LK_ERROR_INVALID, "tracks are written for a single video file");

    const char *outputs[] = {settings->events, settings->totals, settings->state, settings->heatmap,
                             settings->tracks};
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, settings->config);
    for (unsigned i = 0; i < settings->cameras->len; i++)
        g_ptr_array_add(inputs, ((CameraSettings *)settings->cameras->pdata[i])->input.path);
    return read_duration(sources, LK_SITE_PERIOD, DEFAULT_PERIOD, 1, &settings->period, error) &&
           outputs_check(outputs, G_N_ELEMENTS(outputs), (const char *const *)inputs->pdata,
                         inputs->len, error);
}

static bool read_all(Settings *settings, char **argv, GError **error)
{
    g_auto(Sources) sources = {0};
    if (!parse_command_line(&sources, argv, error))
        return false;
    if (sources.version) {
        puts("lookout-count " PACKAGE_VERSION);
        exit(EXIT_SUCCESS);
    }
    take_from_environment(&sources, LK_SITE_MQTT_PASSWORD, "LOOKOUT_MQTT_PASSWORD");
    take_from_environment(&sources, LK_SITE_TOKEN, "LOOKOUT_TOKEN");
    settings->progress = sources.progress || isatty(STDERR_FILENO);
    return load_config(&sources, error) && read_cameras(settings, &sources, error) &&
           read_outputs(settings, &sources, error) && read_mqtt(settings, &sources, error) &&
           read_serve(settings, &sources, error);
}

Settings *settings_read(char **argv, GError **error)
{
    Settings *settings = g_new0(Settings, 1);
    g_autoptr(GError) cause = NULL;
    settings->cameras = g_ptr_array_new_with_free_func(camera_settings_free);
    settings->strings = g_ptr_array_new_with_free_func(g_free);
    if (read_all(settings, argv, &cause))
        return settings;
    settings_free(settings);
    if (g_error_matches(cause, LK_ERROR, LK_ERROR_IO))
        g_propagate_error(error, g_steal_pointer(&cause));
    else
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, cause->message);
    return NULL;
}

void settings_free(Settings *settings)
{
    g_ptr_array_unref(settings->cameras);
    g_ptr_array_unref(settings->strings);
    g_free(settings);
}

/* The file is read again, since it may have been edited. GIO keeps its mode and follows a link. */
bool settings_save_shapes(const Settings *settings, const char *camera, const GPtrArray *shapes,
                          GError **error)
{
    const char *path = settings->config;
    g_autoptr(LkText) text =
        g_file_test(path, G_FILE_TEST_EXISTS)
            ? lk_text_load(path, LK_LAYOUT_LIMITS, error)
            : lk_text_new(path, NEW_CONFIG, strlen(NEW_CONFIG), LK_LAYOUT_LIMITS, error);
    g_autofree char *edited =
        text ? lk_site_config_replace_shapes(text, camera, shapes, error) : NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return edited && g_file_replace_contents(file, edited, strlen(edited), NULL, FALSE,
                                             G_FILE_CREATE_NONE, NULL, NULL, error);
}
