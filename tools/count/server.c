/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/server.h"

#include <gst/video/video.h>
#include <inttypes.h>
#include <string.h>

#include "count/guard.h"
#include "count/log.h"
#include "count/status.h"
#include "formats/json_writer.h"

#define VIEW_WIDTH 960
#define MAX_VIEW_BOXES 100
#define BOX_PLACES 4

#define TEXT "text/plain; charset=utf-8"
#define HTML "text/html; charset=utf-8"
#define SCRIPT "text/javascript; charset=utf-8"
#define CSV "text/csv; charset=utf-8"

/* The latest picture of a camera, made once for all who ask. */
typedef struct {
    uint64_t number;
    GBytes *jpeg;
    char *boxes;
} View;

struct Server {
    const Settings *settings;
    Ledger *ledger;
    const GPtrArray *cameras;
    View *views;
    SoupServer *soup;
};

typedef struct {
    Server *server;
    SoupServerMessage *message;
    GHashTable *query;
    const char *type;
} Request;

static void set_header(const Request *request, const char *name, const char *value)
{
    soup_message_headers_replace(soup_server_message_get_response_headers(request->message), name,
                                 value);
}

static void answer(const Request *request, SoupStatus status, const char *type, GBytes *body)
{
    soup_server_message_set_status(request->message, status, NULL);
    set_header(request, "Content-Type", type);
    soup_message_body_append_bytes(soup_server_message_get_response_body(request->message), body);
}

static void refuse(const Request *request, SoupStatus status, const char *why)
{
    g_autoptr(GBytes) body = g_bytes_new(why, strlen(why));
    answer(request, status, TEXT, body);
}

static void answer_resource(const Request *request, SoupStatus status, const char *name)
{
    g_autofree char *path = g_strconcat("/page/", name, NULL);
    g_autoptr(GBytes) body = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    answer(request, status, request->type, body);
}

static void answer_status(const Request *request,
                          void (*write)(GString *, const Settings *, Ledger *))
{
    GString *text = g_string_new(NULL);
    write(text, request->server->settings, request->server->ledger);
    g_autoptr(GBytes) body = g_string_free_to_bytes(text);
    answer(request, SOUP_STATUS_OK, request->type, body);
}

static void answer_file(const Request *request, const char *path)
{
    g_autoptr(GMappedFile) file = path && g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                      ? g_mapped_file_new(path, FALSE, NULL)
                                      : NULL;
    g_autoptr(GBytes) body = file ? g_mapped_file_get_bytes(file) : NULL;
    if (body)
        answer(request, SOUP_STATUS_OK, request->type, body);
    else
        refuse(request, SOUP_STATUS_NOT_FOUND, "There is no such file.");
}

static const char *parameter(const Request *request, const char *name)
{
    return request->query ? g_hash_table_lookup(request->query, name) : NULL;
}

/* The first, if the request names none. */
static bool find_camera(const Request *request, unsigned *index)
{
    const GPtrArray *cameras = request->server->settings->cameras;
    const char *name = parameter(request, "camera");
    for (*index = 0; *index < cameras->len; ++*index)
        if (!name || g_str_equal(((const CameraSettings *)cameras->pdata[*index])->name, name))
            return true;
    refuse(request, SOUP_STATUS_NOT_FOUND, "There is no such camera.");
    return false;
}

/* [[x, y, width, height], ...] in fractions of the picture. */
static char *describe_boxes(GstSample *sample)
{
    GString *text = g_string_new(NULL);
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(text);
    g_autoptr(GArray) boxes = report_read_boxes(sample);
    GstVideoInfo info;
    if (!gst_video_info_from_caps(&info, gst_sample_get_caps(sample)))
        g_array_set_size(boxes, 0);
    lk_json_begin_array(json, NULL);
    for (unsigned i = 0; i < MIN(boxes->len, MAX_VIEW_BOXES); i++) {
        const LkRect rect = lk_box_at(boxes, i)->rect;
        lk_json_begin_array(json, NULL);
        lk_json_add_decimal(json, NULL, (double)rect.x / info.width, BOX_PLACES);
        lk_json_add_decimal(json, NULL, (double)rect.y / info.height, BOX_PLACES);
        lk_json_add_decimal(json, NULL, (double)rect.width / info.width, BOX_PLACES);
        lk_json_add_decimal(json, NULL, (double)rect.height / info.height, BOX_PLACES);
        lk_json_end_array(json);
    }
    lk_json_end_array(json);
    return g_string_free(text, FALSE);
}

static void view_clear(View *view)
{
    g_clear_pointer(&view->jpeg, g_bytes_unref);
    g_clear_pointer(&view->boxes, g_free);
}

static bool update_view(View *view, Camera *camera, GError **error)
{
    uint64_t number;
    g_autoptr(GstSample) sample = camera_latest(camera, &number);
    if (!sample || (view->jpeg && number == view->number))
        return true;
    view_clear(view);
    *view = (View){number, stills_encode(sample, VIEW_WIDTH, error), describe_boxes(sample)};
    return view->jpeg;
}

/* There is no content before the first frame, or if the latest is the one named by `after`. */
static void get_picture(const Request *request)
{
    unsigned index;
    g_autoptr(GError) error = NULL;
    if (!find_camera(request, &index))
        return;
    View *view = &request->server->views[index];
    if (!update_view(view, request->server->cameras->pdata[index], &error)) {
        refuse(request, SOUP_STATUS_INTERNAL_SERVER_ERROR, error->message);
        return;
    }
    g_autofree char *number = g_strdup_printf("%" PRIu64, view->number);
    if (!view->jpeg || !g_strcmp0(number, parameter(request, "after"))) {
        soup_server_message_set_status(request->message, SOUP_STATUS_NO_CONTENT, NULL);
        return;
    }
    set_header(request, "Lookout-Frame", number);
    set_header(request, "Lookout-Boxes", view->boxes);
    answer(request, SOUP_STATUS_OK, request->type, view->jpeg);
}

static bool read_shape(GPtrArray *shapes, const LkJson *json, GError **error)
{
    const char *name = lk_json_get_string(json, "name");
    const LkJson *points = lk_json_get(json, "points", LK_JSON_ARRAY);
    if (!name || !points)
        return lk_fail(error, LK_ERROR_INVALID, "a shape needs a name and points");
    g_autoptr(GString) numbers = g_string_new(NULL);
    LK_JSON_FOREACH (number, points)
        g_string_append_printf(numbers, "%s%s", number == points->first ? "" : ",",
                               number->type == LK_JSON_NUMBER ? number->text : "");
    return lk_site_check_shape_name(name, error) &&
           lk_layout_add_key(shapes, points->length <= 4 ? LK_SHAPE_LINE : LK_SHAPE_ZONE, name,
                             numbers->str, error);
}

/* [{"name": "door", "points": [x, y, x, y]}, ...] */
static bool read_shapes(GPtrArray *shapes, const SoupMessageBody *body, GError **error)
{
    g_autoptr(LkJson) json =
        lk_json_parse("the request", body->data ? body->data : "", body->length, error);
    if (!json)
        return false;
    if (json->type != LK_JSON_ARRAY)
        return lk_fail(error, LK_ERROR_INVALID, "the request is not an array of shapes");
    LK_JSON_FOREACH (item, json)
        if (!read_shape(shapes, item, error))
            return false;
    return true;
}

static void put_shapes(const Request *request)
{
    const Settings *settings = request->server->settings;
    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    g_autoptr(GError) error = NULL;
    unsigned index;
    if (!find_camera(request, &index))
        return;
    const CameraSettings *camera = settings->cameras->pdata[index];
    if (!read_shapes(shapes, soup_server_message_get_request_body(request->message), &error)) {
        refuse(request, SOUP_STATUS_BAD_REQUEST, error->message);
    } else if (settings->config && !settings_save_shapes(settings, camera->name, shapes, &error)) {
        refuse(request, SOUP_STATUS_INTERNAL_SERVER_ERROR, error->message);
    } else {
        camera_set_shapes(request->server->cameras->pdata[index], shapes);
        soup_server_message_set_status(request->message, SOUP_STATUS_NO_CONTENT, NULL);
    }
}

static void get_page(const Request *request)
{
    answer_resource(request, SOUP_STATUS_OK, "index.html");
}

static void get_part_of_page(const Request *request)
{
    answer_resource(request, SOUP_STATUS_OK,
                    g_uri_get_path(soup_server_message_get_uri(request->message)) + 1);
}

static void get_status(const Request *request)
{
    answer_status(request, status_write_json);
}

static void get_metrics(const Request *request)
{
    answer_status(request, status_write_metrics);
}

static void get_today(const Request *request)
{
    answer_status(request, status_write_today);
}

static void get_events(const Request *request)
{
    answer_file(request, request->server->settings->events);
}

static void get_totals(const Request *request)
{
    answer_file(request, request->server->settings->totals);
}

static const struct {
    const char *method, *path, *type;
    void (*serve)(const Request *request);
} routes[] = {
    {"GET", "/", HTML, get_page},
    {"GET", "/page.css", "text/css; charset=utf-8", get_part_of_page},
    {"GET", "/page.js", SCRIPT, get_part_of_page},
    {"GET", "/chart.js", SCRIPT, get_part_of_page},
    {"GET", "/editor.js", SCRIPT, get_part_of_page},
    {"GET", "/status", "application/json", get_status},
    {"GET", "/picture.jpg", "image/jpeg", get_picture},
    {"GET", "/metrics", "text/plain; version=0.0.4; charset=utf-8", get_metrics},
    {"GET", "/today.csv", CSV, get_today},
    {"GET", "/events.csv", CSV, get_events},
    {"GET", "/totals.csv", CSV, get_totals},
    {"PUT", "/shapes", TEXT, put_shapes},
};

static void route(Request *request)
{
    const char *path = g_uri_get_path(soup_server_message_get_uri(request->message));
    const char *method = soup_server_message_get_method(request->message);
    for (size_t i = 0; i < G_N_ELEMENTS(routes); i++) {
        if (!g_str_equal(routes[i].path, path))
            continue;
        request->type = routes[i].type;
        set_header(request, "Allow", routes[i].method);
        if (g_str_equal(routes[i].method, g_str_equal(method, "HEAD") ? "GET" : method))
            routes[i].serve(request);
        else
            refuse(request, SOUP_STATUS_METHOD_NOT_ALLOWED, "That method is not allowed here.");
        return;
    }
    refuse(request, SOUP_STATUS_NOT_FOUND, "There is no such page.");
}

static void handle(SoupServer *soup, SoupServerMessage *message, const char *path,
                   GHashTable *query, void *self)
{
    Request request = {self, message, query, HTML};
    set_header(&request, "Content-Security-Policy",
               "default-src 'self'; img-src blob: data:; base-uri 'none'; frame-ancestors 'none'");
    set_header(&request, "Cross-Origin-Resource-Policy", "same-origin");
    set_header(&request, "X-Content-Type-Options", "nosniff");
    set_header(&request, "Referrer-Policy", "same-origin");
    set_header(&request, "Cache-Control", "no-store");

    const char *why = NULL;
    const SoupStatus status = guard_check(request.server->settings, message, query, &why);
    if (status == SOUP_STATUS_OK) {
        route(&request);
    } else if (status == SOUP_STATUS_UNAUTHORIZED) {
        set_header(&request, "WWW-Authenticate", "Bearer");
        answer_resource(&request, status, "token.html");
    } else {
        refuse(&request, status, why);
    }
}

Server *server_start(const Settings *settings, Ledger *ledger, const GPtrArray *cameras,
                     GError **error)
{
    g_autoptr(Server) self = g_new(Server, 1);
    *self = (Server){settings, ledger, cameras, g_new0(View, settings->cameras->len),
                     soup_server_new(NULL, NULL)};
    guard_limit(self->soup);
    soup_server_add_handler(self->soup, NULL, handle, self, NULL);
    g_autoptr(GSocketAddress) address =
        g_inet_socket_address_new_from_string(settings->serve_host, settings->serve_port);
    if (!soup_server_listen(self->soup, address, 0, error))
        return NULL;

    GSList *uris = soup_server_get_uris(self->soup);
    g_autofree char *uri = g_uri_to_string(uris->data);
    log_say("the page is at %s", uri);
    g_slist_free_full(uris, (GDestroyNotify)g_uri_unref);
    return g_steal_pointer(&self);
}

void server_free(Server *self)
{
    soup_server_disconnect(self->soup);
    g_object_unref(self->soup);
    for (unsigned i = 0; i < self->settings->cameras->len; i++)
        view_clear(&self->views[i]);
    g_free(self->views);
    g_free(self);
}
