/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Publishes the events and totals of one source under PREFIX/SOURCE/, and describes them to Home
 * Assistant. Not thread safe. */
#pragma once

#include "formats/count_rows.h"
#include "publish/mqtt.h"

G_BEGIN_DECLS

#define LK_PUBLISH_DEFAULT_PREFIX "lookout"
#define LK_PUBLISH_DEFAULT_SOURCE "camera"

typedef struct {
    LkMqttSettings broker;
    const char *prefix, *source;
    bool discovery;
} LkPublisherSettings;

typedef struct {
    const char *name;
    uint64_t in, out;
    int occupancy; /* -1 for a line */
} LkPublishedCount;

typedef struct LkPublisher LkPublisher;

/* The source starts as not available. */
LkPublisher *lk_publisher_new(const LkPublisherSettings *settings, GError **error);
/* Frees it, and returns what lk_mqtt_close() does. */
uint64_t lk_publisher_close(LkPublisher *publisher);
/* The client, which any thread may use. */
LkMqtt *lk_publisher_client(const LkPublisher *publisher);

void lk_publisher_set_available(LkPublisher *publisher, bool available);
/* All the lines and zones that there are now. The topics of any others are removed. It is cheap
 * when nothing has changed. */
void lk_publisher_set_counts(LkPublisher *publisher, const LkPublishedCount *counts, unsigned n);
void lk_publisher_send_event(LkPublisher *publisher, const LkEventRow *event);

G_END_DECLS
