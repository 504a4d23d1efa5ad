/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The page and /metrics. It runs in the main context, which no camera waits for, and sends only
 * what is asked for, so nothing queues up for a slow client. */
#pragma once

#include "count/camera.h"

typedef struct Server Server;

/* @cameras may be filled later, but before the main loop runs. */
Server *server_start(const Settings *settings, Ledger *ledger, const GPtrArray *cameras,
                     GError **error);
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)
