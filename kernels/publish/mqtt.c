/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* libmosquitto's own thread gives up after some errors, and its queue has no limit. So each
 * connection is a new mosquitto object, and messages stay here until they are acknowledged. */
#include "publish/mqtt.h"

#include <errno.h>
#include <mosquitto.h>
#include <string.h>
#include <unistd.h>

#define QOS 1
#define MAX_IN_FLIGHT 256
#define POLL_MILLISECONDS 100

/* Seconds. */
#define KEEPALIVE 15
#define FIRST_RETRY 0.25
#define LAST_RETRY 8
#define PATIENCE 2

typedef struct {
    char *topic, *payload;
    bool retained;
    int id; /* while it is in flight */
} Message;

struct LkMqtt {
    char *host, *username, *password, *ca_file, *client_id, *will_topic, *will_payload;
    int port;

    GMutex lock; /* for all below */
    GCond changed;
    unsigned max_queued;
    GQueue waiting, in_flight; /* Message, oldest first */
    GHashTable *retained;      /* topic to payload */
    GQueue stale;              /* the topics of those that the broker has yet to be sent */
    GHashTable *is_stale;
    uint64_t dropped;
    bool connected, stopping, stopped;
    unsigned failures;     /* connections that have ended */
    bool hurry;            /* the next attempt is not to wait */
    char *cause, *problem; /* of this outage; what has yet to be taken of it */
};

typedef struct {
    LkMqtt *client;
    struct mosquitto *mosquitto;
    int refusal;    /* the broker's return code */
    char *tls_hint; /* libmosquitto gives the cause of a TLS error only in its log */
    gint64 accepted_at;
    bool will_is_answered;
} Connection;

static gint64 in_seconds(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static Message *message_new(const char *topic, const char *payload, bool retained)
{
    Message *message = g_new(Message, 1);
    *message = (Message){g_strdup(topic), g_strdup(payload), retained, 0};
    return message;
}

static void message_free(void *data)
{
    Message *message = data;
    g_free(message->topic);
    g_free(message->payload);
    g_free(message);
}

static void clear(void *data)
{
    LkMqtt *self = data;
    char *strings[] = {self->host,       self->username,     self->password,
                       self->ca_file,    self->client_id,    self->cause,
                       self->will_topic, self->will_payload, self->problem};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_queue_clear_full(&self->waiting, message_free);
    g_queue_clear_full(&self->in_flight, message_free);
    g_queue_clear(&self->stale);
    g_hash_table_unref(self->is_stale);
    g_hash_table_unref(self->retained);
    g_mutex_clear(&self->lock);
    g_cond_clear(&self->changed);
}

static void mark_stale(LkMqtt *self, const char *topic)
{
    char *key;
    if (g_hash_table_lookup_extended(self->retained, topic, (void **)&key, NULL) &&
        g_hash_table_add(self->is_stale, key))
        g_queue_push_tail(&self->stale, key);
}

static void drop_excess(LkMqtt *self)
{
    const unsigned room = self->connected ? MAX(self->max_queued, MAX_IN_FLIGHT) : self->max_queued;
    for (; self->waiting.length > room; self->dropped++)
        message_free(g_queue_pop_head(&self->waiting));
}

static void on_connect(struct mosquitto *mosquitto, void *data, int code)
{
    Connection *connection = data;
    LkMqtt *self = connection->client;
    connection->refusal = code;
    if (code)
        return;
    connection->accepted_at = g_get_monotonic_time();

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    g_autoptr(GList) topics = g_hash_table_get_keys(self->retained);
    for (const GList *topic = topics; topic; topic = topic->next)
        mark_stale(self, topic->data);
    self->connected = true;
    g_clear_pointer(&self->cause, g_free);
}

static void on_acknowledged(struct mosquitto *mosquitto, void *data, int id)
{
    LkMqtt *self = ((Connection *)data)->client;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    GList *link = self->in_flight.head;
    while (link && ((Message *)link->data)->id != id)
        link = link->next;
    if (!link)
        return;

    Message *message = link->data;
    if (message->retained && !*message->payload &&
        !g_hash_table_contains(self->is_stale, message->topic) &&
        !g_strcmp0(g_hash_table_lookup(self->retained, message->topic), ""))
        g_hash_table_remove(self->retained, message->topic);
    message_free(message);
    g_queue_delete_link(&self->in_flight, link);
    g_cond_broadcast(&self->changed);
}

static void on_log(struct mosquitto *mosquitto, void *data, int level, const char *text)
{
    Connection *connection = data;
    if (level == MOSQ_LOG_ERR && !connection->tls_hint)
        connection->tls_hint = g_strdup(text);
}

/* Events go first, so that a total is never ahead of them. */
static Message *take_next(LkMqtt *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (!self->connected || self->in_flight.length >= MAX_IN_FLIGHT)
        return NULL;
    Message *message = g_queue_pop_head(&self->waiting);
    if (!message && self->stale.length) {
        const char *topic = g_queue_pop_head(&self->stale);
        g_hash_table_remove(self->is_stale, topic);
        message = message_new(topic, g_hash_table_lookup(self->retained, topic), true);
    }
    if (message)
        g_queue_push_tail(&self->in_flight, message);
    return message;
}

static int publish_waiting(Connection *connection)
{
    int result = MOSQ_ERR_SUCCESS;
    for (Message *next; !result && (next = take_next(connection->client));)
        result = mosquitto_publish(connection->mosquitto, &next->id, next->topic,
                                   (int)strlen(next->payload), next->payload, QOS, next->retained);
    return result;
}

/* After a power cut, the broker may send the will of the last process when this one has long been
 * connected. It takes one and a half keepalives to notice. */
static void answer_old_will(Connection *connection)
{
    LkMqtt *self = connection->client;
    if (!connection->accepted_at || connection->will_is_answered ||
        in_seconds(-2 * KEEPALIVE) < connection->accepted_at)
        return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    mark_stale(self, self->will_topic);
    connection->will_is_answered = true;
}

static int open_connection(Connection *connection)
{
    const LkMqtt *self = connection->client;
    struct mosquitto *mosquitto = mosquitto_new(self->client_id, true, connection);
    if (!(connection->mosquitto = mosquitto))
        return MOSQ_ERR_ERRNO;
    mosquitto_connect_callback_set(mosquitto, on_connect);
    mosquitto_publish_callback_set(mosquitto, on_acknowledged);
    mosquitto_log_callback_set(mosquitto, on_log);
    mosquitto_int_option(mosquitto, MOSQ_OPT_SEND_MAXIMUM, MAX_IN_FLIGHT);

    int result = mosquitto_will_set(mosquitto, self->will_topic, (int)strlen(self->will_payload),
                                    self->will_payload, QOS, true);
    if (!result && self->username)
        result = mosquitto_username_pw_set(mosquitto, self->username, self->password);
    if (!result && self->ca_file)
        result = mosquitto_tls_set(mosquitto, self->ca_file, NULL, NULL, NULL, NULL);
    return result ? result : mosquitto_connect(mosquitto, self->host, self->port, KEEPALIVE);
}

static char *describe_failure(const Connection *connection, int result)
{
    if (connection->refusal)
        return g_strdup(mosquitto_connack_string(connection->refusal));
    if (connection->tls_hint)
        return g_strdup_printf("TLS failed (%s)", connection->tls_hint);
    if (result == MOSQ_ERR_EAI)
        return g_strdup("its name cannot be looked up");
    if (result == MOSQ_ERR_KEEPALIVE)
        return g_strdup("it does not answer");
    if (result == MOSQ_ERR_CONN_LOST && !connection->accepted_at)
        return g_strdup("it hung up; it may need TLS, or not speak it");
    return g_strdup(mosquitto_strerror(result));
}

/* Takes @cause. What was in flight waits again, so the broker may get it twice. */
static void note_failure(LkMqtt *self, char *cause)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    for (Message *message; (message = g_queue_pop_tail(&self->in_flight));) {
        if (message->retained)
            message_free(message);
        else
            g_queue_push_head(&self->waiting, message);
    }
    self->connected = false;
    drop_excess(self);
    if (g_strcmp0(cause, self->cause)) {
        g_free(self->problem);
        self->problem = g_strdup_printf("No connection to the MQTT broker at %s:%d: %s", self->host,
                                        self->port, cause);
    }
    g_free(self->cause);
    self->cause = cause;
    self->failures++;
    g_cond_broadcast(&self->changed);
}

static bool has_nothing_left(const LkMqtt *self)
{
    return !self->waiting.length && !self->in_flight.length && !self->stale.length;
}

/* A DISCONNECT cancels the will, which is needed if the last words were not acknowledged. */
static void hang_up(const Connection *connection)
{
    g_mutex_lock(&connection->client->lock);
    const bool delivered = has_nothing_left(connection->client);
    g_mutex_unlock(&connection->client->lock);
    if (delivered)
        mosquitto_disconnect(connection->mosquitto);
}

static bool is_stopping(LkMqtt *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return self->stopping;
}

/* Returns whether the broker accepted the connection. */
static bool run_connection(LkMqtt *self)
{
    Connection connection = {.client = self};
    int result = open_connection(&connection);
    while (!result && !is_stopping(self)) {
        answer_old_will(&connection);
        result = publish_waiting(&connection);
        if (!result)
            result = mosquitto_loop(connection.mosquitto, POLL_MILLISECONDS, 1);
    }
    if (result)
        note_failure(self, describe_failure(&connection, result));
    else
        hang_up(&connection);
    mosquitto_destroy(connection.mosquitto);
    g_free(connection.tls_hint);
    return connection.accepted_at;
}

/* Returns false when there is to be no more. */
static bool wait_for_attempt(LkMqtt *self, double seconds)
{
    const gint64 deadline = in_seconds(seconds);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    while (!self->stopping && !self->hurry)
        if (!g_cond_wait_until(&self->changed, &self->lock, deadline))
            break;
    self->hurry = false;
    self->stopped = self->stopping;
    g_cond_broadcast(&self->changed);
    return !self->stopping;
}

static void *run(void *data)
{
    LkMqtt *self = data;
    for (double pause = 0; wait_for_attempt(self, pause);)
        pause = run_connection(self) ? FIRST_RETRY : CLAMP(2 * pause, FIRST_RETRY, LAST_RETRY);
    g_atomic_rc_box_release_full(self, clear);
    return NULL;
}

static char *copy_if_set(const char *text)
{
    return text && *text ? g_strdup(text) : NULL;
}

static bool check_settings(const LkMqttSettings *settings, GError **error)
{
    const char *username = settings->username ? settings->username : "";
    if (!settings->host || !*settings->host)
        return lk_fail(error, LK_ERROR_INVALID, "the MQTT broker's host is empty");
    if (strpbrk(settings->host, "/@"))
        return lk_fail(error, LK_ERROR_INVALID,
                       "the MQTT broker's host takes a name or an address, not a URL");
    if (settings->password && *settings->password && !*username)
        return lk_fail(error, LK_ERROR_INVALID, "an MQTT password needs a username");
    if (mosquitto_validate_utf8(username, (int)strnlen(username, G_MAXUINT16 + 1)))
        return lk_fail(error, LK_ERROR_INVALID, "the MQTT username is not plain UTF-8 text");
    if (settings->ca_file && *settings->ca_file && access(settings->ca_file, R_OK))
        return lk_fail(error, LK_ERROR_IO, "the CA file %s cannot be read: %s", settings->ca_file,
                       g_strerror(errno));
    return true;
}

static void *start_library(void *unused)
{
    mosquitto_lib_init();
    return NULL;
}

LkMqtt *lk_mqtt_new(const LkMqttSettings *settings, const char *will_topic,
                    const char *will_payload, GError **error)
{
    static GOnce once = G_ONCE_INIT;
    if (!check_settings(settings, error))
        return NULL;
    g_once(&once, start_library, NULL);

    LkMqtt *self = g_atomic_rc_box_new0(LkMqtt);
    self->host = g_strdup(settings->host);
    self->username = copy_if_set(settings->username);
    self->password = copy_if_set(settings->password);
    self->ca_file = copy_if_set(settings->ca_file);
    self->port = settings->port ? settings->port : self->ca_file ? LK_MQTT_TLS_PORT : LK_MQTT_PORT;
    self->max_queued = settings->max_queued;
    self->client_id = g_strdup_printf("lookout%08x%08x", g_random_int(), g_random_int());
    self->will_topic = g_strdup(will_topic);
    self->will_payload = g_strdup(will_payload);
    self->retained = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->is_stale = g_hash_table_new(g_str_hash, g_str_equal);
    g_mutex_init(&self->lock);
    g_cond_init(&self->changed);

    /* It is never joined: looking up a name, or connecting, can take minutes. */
    g_thread_unref(g_thread_new("mqtt", run, g_atomic_rc_box_acquire(self)));
    return self;
}

void lk_mqtt_send(LkMqtt *self, const char *topic, const char *payload)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    g_queue_push_tail(&self->waiting, message_new(topic, payload, false));
    drop_excess(self);
}

void lk_mqtt_retain(LkMqtt *self, const char *topic, const char *payload)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (!g_strcmp0(g_hash_table_lookup(self->retained, topic), payload))
        return;
    g_hash_table_insert(self->retained, g_strdup(topic), g_strdup(payload));
    mark_stale(self, topic);
}

unsigned lk_mqtt_flush(LkMqtt *self)
{
    const gint64 deadline = in_seconds(PATIENCE);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    const unsigned failures = self->failures;
    self->hurry = !self->connected;
    g_cond_broadcast(&self->changed);
    while (!has_nothing_left(self) && self->failures == failures)
        if (!g_cond_wait_until(&self->changed, &self->lock, deadline))
            break;

    unsigned left = self->waiting.length;
    for (const GList *link = self->in_flight.head; link; link = link->next)
        left += !((const Message *)link->data)->retained;
    return left;
}

uint64_t lk_mqtt_close(LkMqtt *self)
{
    lk_mqtt_retain(self, self->will_topic, self->will_payload);
    const unsigned left = lk_mqtt_flush(self);
    const gint64 deadline = in_seconds(3e-3 * POLL_MILLISECONDS);

    g_mutex_lock(&self->lock);
    const uint64_t dropped = self->dropped + left;
    self->stopping = true;
    g_cond_broadcast(&self->changed);
    while (!self->stopped)
        if (!g_cond_wait_until(&self->changed, &self->lock, deadline))
            break;
    g_mutex_unlock(&self->lock);
    g_atomic_rc_box_release_full(self, clear);
    return dropped;
}

void lk_mqtt_set_max_queued(LkMqtt *self, unsigned max_queued)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    self->max_queued = max_queued;
    drop_excess(self);
}

bool lk_mqtt_is_connected(LkMqtt *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return self->connected;
}

uint64_t lk_mqtt_dropped(LkMqtt *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return self->dropped;
}

char *lk_mqtt_take_problem(LkMqtt *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return g_steal_pointer(&self->problem);
}
