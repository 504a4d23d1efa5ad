/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* An MQTT client that only publishes, at QoS 1. It has a thread of its own, which connects again
 * for ever, so only lk_mqtt_flush() and lk_mqtt_close() wait for the network. Thread safe. */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

#define LK_MQTT_PORT 1883
#define LK_MQTT_TLS_PORT 8883
#define LK_MQTT_DEFAULT_MAX_QUEUED 10000

/* Strings that do not apply are NULL or empty. */
typedef struct {
    const char *host;
    int port; /* 0: the usual one, with or without TLS */
    const char *username, *password;
    const char *ca_file; /* turns TLS on */
    unsigned max_queued;
} LkMqttSettings;

typedef struct LkMqtt LkMqtt;

/* The broker retains @will_payload on @will_topic when the client is closed or lost. */
LkMqtt *lk_mqtt_new(const LkMqttSettings *settings, const char *will_topic,
                    const char *will_payload, GError **error);
/* Gives the broker a moment to take what is left, and frees @client. Returns how many messages were
 * dropped in all, those that were left too. */
uint64_t lk_mqtt_close(LkMqtt *client);

/* Queues a message. When max_queued are waiting, the oldest is dropped. */
void lk_mqtt_send(LkMqtt *client, const char *topic, const char *payload);
/* Has the broker retain @payload; an empty one removes the topic. Only the latest of a topic is
 * kept, outside the queue, and it is sent again on each connection. */
void lk_mqtt_retain(LkMqtt *client, const char *topic, const char *payload);
/* Waits a moment for the broker to acknowledge everything. Returns how many messages still wait. */
unsigned lk_mqtt_flush(LkMqtt *client);

void lk_mqtt_set_max_queued(LkMqtt *client, unsigned max_queued);
bool lk_mqtt_is_connected(LkMqtt *client);
uint64_t lk_mqtt_dropped(LkMqtt *client);
/* Why the broker cannot be reached, once for each outage and cause; otherwise NULL. */
char *lk_mqtt_take_problem(LkMqtt *client);

G_END_DECLS
