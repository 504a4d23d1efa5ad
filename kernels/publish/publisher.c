/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "publish/publisher.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "formats/json_writer.h"

#define DISCOVERY_PREFIX "homeassistant"
#define MAX_PART 1024 /* bytes of the prefix, and of the source */
#define SECONDS_PLACES 3

typedef enum {
    IN,
    OUT,
    OCCUPANCY,
    QUANTITIES,
} Quantity;

static const char *const quantity_names[QUANTITIES] = {"in", "out", "occupancy"};

typedef struct {
    int64_t values[QUANTITIES]; /* as published; -1 for none */
    unsigned round;             /* the last in which the line or zone was there */
} Published;

struct LkPublisher {
    LkMqtt *client;
    char *source, *base_topic, *available_topic, *events_topic;
    bool discovery;
    GHashTable *published; /* name to Published */
    unsigned round;
};

/* Brokers drop a client for a control character or a non-character in a topic. */
static bool is_allowed_in_topic(gunichar c)
{
    return c != '+' && c != '#' && !g_unichar_iscntrl(c) && (c < 0xFDD0 || c > 0xFDEF) &&
           (c & 0xFFFE) != 0xFFFE;
}

/* @parent and one more level, which is @name whatever that holds. Different names stay different.
 */
static char *topic_under(const char *parent, const char *name)
{
    g_autofree char *text = g_utf8_make_valid(name, -1);
    GString *topic = g_string_append_c(g_string_new(parent), '/');
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (*c != '/' && *c != '%' && is_allowed_in_topic(g_utf8_get_char(c)))
            g_string_append_unichar(topic, g_utf8_get_char(c));
        else
            for (const char *byte = c; byte < g_utf8_next_char(c); byte++)
                g_string_append_printf(topic, "%%%02X", (unsigned char)*byte);
    }
    return g_string_free(topic, FALSE);
}

/* Home Assistant allows only [a-zA-Z0-9_-] in an id. The hash keeps ids apart. */
static char *id_of(const char *topic)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, topic, -1);
    char *id = g_strdup_printf("%.64s_%.10s", topic, hash);
    return g_strcanon(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
}

static void write_device(LkJsonWriter *json, const LkPublisher *self)
{
    g_autofree char *id = id_of(self->base_topic);
    lk_json_begin_object(json, "device");
    lk_json_begin_array(json, "identifiers");
    lk_json_add_string(json, NULL, id);
    lk_json_end_array(json);
    lk_json_add_string(json, "name", self->source);
    lk_json_add_string(json, "model", PACKAGE);
    lk_json_add_string(json, "sw_version", PACKAGE_VERSION);
    lk_json_end_object(json);
    lk_json_begin_object(json, "origin");
    lk_json_add_string(json, "name", PACKAGE);
    lk_json_add_string(json, "sw_version", PACKAGE_VERSION);
    lk_json_end_object(json);
}

static void write_sensor(GString *out, const LkPublisher *self, const char *name, Quantity quantity,
                         const char *topic)
{
    g_autofree char *id = id_of(topic);
    g_autofree char *title = g_strdup_printf("%s %s", name, quantity_names[quantity]);
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(out);
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "name", title);
    lk_json_add_string(json, "unique_id", id);
    lk_json_add_string(json, "state_topic", topic);
    lk_json_add_string(json, "state_class",
                       quantity == OCCUPANCY ? "measurement" : "total_increasing");
    lk_json_add_string(json, "availability_topic", self->available_topic);
    lk_json_add_string(json, "icon", quantity == OCCUPANCY ? "mdi:account-group" : "mdi:counter");
    lk_json_add_int(json, "qos", 1);
    write_device(json, self);
    lk_json_end_object(json);
}

/* An empty config removes the sensor. */
static void announce(LkPublisher *self, const char *name, Quantity quantity, const char *topic,
                     bool exists)
{
    g_autofree char *id = id_of(topic);
    g_autofree char *config_topic = g_strdup_printf(DISCOVERY_PREFIX "/sensor/%s/config", id);
    g_autoptr(GString) config = g_string_new(NULL);
    if (exists)
        write_sensor(config, self, name, quantity, topic);
    lk_mqtt_retain(self->client, config_topic, config->str);
}

static void publish_values(LkPublisher *self, const char *name, Published *published,
                           const int64_t values[QUANTITIES])
{
    for (Quantity quantity = 0; quantity < QUANTITIES; quantity++) {
        const int64_t before = published->values[quantity], value = values[quantity];
        if (value == before)
            continue;
        g_autofree char *parent = topic_under(self->base_topic, name);
        g_autofree char *topic = topic_under(parent, quantity_names[quantity]);
        g_autofree char *payload = value < 0 ? g_strdup("") : g_strdup_printf("%" PRId64, value);
        if (self->discovery && (before < 0 || value < 0))
            announce(self, name, quantity, topic, value >= 0);
        lk_mqtt_retain(self->client, topic, payload);
        published->values[quantity] = value;
    }
}

static gboolean remove_if_gone(void *name, void *published, void *data)
{
    LkPublisher *self = data;
    if (((Published *)published)->round == self->round)
        return FALSE;
    publish_values(self, name, published, (const int64_t[]){-1, -1, -1});
    return TRUE;
}

void lk_publisher_set_counts(LkPublisher *self, const LkPublishedCount *counts, unsigned n)
{
    self->round++;
    for (const LkPublishedCount *count = counts; count < counts + n; count++) {
        Published *published = g_hash_table_lookup(self->published, count->name);
        if (!published) {
            published = g_memdup2(&(Published){{-1, -1, -1}, 0}, sizeof(Published));
            g_hash_table_insert(self->published, g_strdup(count->name), published);
        }
        published->round = self->round;
        publish_values(
            self, count->name, published,
            (const int64_t[]){(int64_t)count->in, (int64_t)count->out, count->occupancy});
    }
    if (g_hash_table_size(self->published) > n)
        g_hash_table_foreach_remove(self->published, remove_if_gone, self);
}

static void add_text(LkJsonWriter *json, const char *key, const char *text)
{
    if (text && *text)
        lk_json_add_string(json, key, text);
}

static void add_seconds(LkJsonWriter *json, const char *key, double seconds)
{
    if (!isnan(seconds))
        lk_json_add_decimal(json, key, seconds, SECONDS_PLACES);
}

void lk_publisher_send_event(LkPublisher *self, const LkEventRow *event)
{
    g_autoptr(GString) time = g_string_new(NULL);
    g_autoptr(GString) payload = g_string_new(NULL);
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(payload);
    if (event->dated)
        lk_append_local_time(time, event->time, true);
    lk_json_begin_object(json, NULL);
    add_text(json, "time", time->str);
    add_seconds(json, "position", event->position);
    add_text(json, "source", self->source);
    add_text(json, "event", event->event);
    add_text(json, "name", event->name);
    if (event->track)
        lk_json_add_int(json, "track", event->track);
    add_text(json, "label", event->label);
    add_text(json, "direction", event->direction);
    add_seconds(json, "dwell", event->dwell);
    lk_json_end_object(json);
    lk_mqtt_send(self->client, self->events_topic, payload->str);
}

void lk_publisher_set_available(LkPublisher *self, bool available)
{
    lk_mqtt_retain(self->client, self->available_topic, available ? "online" : "offline");
}

static bool check_topic(const char *prefix, const char *source, GError **error)
{
    if (strlen(prefix) > MAX_PART || strlen(source) > MAX_PART)
        return lk_fail(error, LK_ERROR_LIMIT, "the MQTT topic and source may have %d bytes each",
                       MAX_PART);
    bool allowed = *prefix && *prefix != '$' && g_utf8_validate(prefix, -1, NULL);
    for (const char *c = prefix; allowed && *c; c = g_utf8_next_char(c))
        allowed = is_allowed_in_topic(g_utf8_get_char(c));
    return allowed || lk_fail(error, LK_ERROR_INVALID,
                              "the MQTT topic cannot be empty, start with '$', or hold '+', '#' or "
                              "a control character");
}

LkPublisher *lk_publisher_new(const LkPublisherSettings *settings, GError **error)
{
    const char *source =
        settings->source && *settings->source ? settings->source : LK_PUBLISH_DEFAULT_SOURCE;
    g_autofree char *prefix = g_strdup(settings->prefix ? settings->prefix : "");
    if (g_str_has_suffix(prefix, "/"))
        prefix[strlen(prefix) - 1] = '\0';
    if (!check_topic(prefix, source, error))
        return NULL;
    g_autofree char *base_topic = topic_under(prefix, source);
    g_autofree char *available_topic = topic_under(base_topic, "available");
    LkMqtt *client = lk_mqtt_new(&settings->broker, available_topic, "offline", error);
    if (!client)
        return NULL;

    LkPublisher *self = g_new0(LkPublisher, 1);
    self->client = client;
    self->source = g_strdup(source);
    self->events_topic = topic_under(base_topic, "events");
    self->base_topic = g_steal_pointer(&base_topic);
    self->available_topic = g_steal_pointer(&available_topic);
    self->discovery = settings->discovery;
    self->published = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    lk_publisher_set_available(self, false);
    return self;
}

uint64_t lk_publisher_close(LkPublisher *self)
{
    const uint64_t dropped = lk_mqtt_close(self->client);
    g_hash_table_unref(self->published);
    g_free(self->source);
    g_free(self->base_topic);
    g_free(self->available_topic);
    g_free(self->events_topic);
    g_free(self);
    return dropped;
}

LkMqtt *lk_publisher_client(const LkPublisher *self)
{
    return self->client;
}
