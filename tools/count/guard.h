/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Decides which HTTP requests are served, and limits what a client can use up. For the main thread.
 */
#pragma once

#include <libsoup/soup.h>

#include "count/settings.h"

/* Limits the number of @server's connections, how long they may be silent, and a request's size. */
void guard_limit(SoupServer *server);

/* SOUP_STATUS_OK, SOUP_STATUS_UNAUTHORIZED, or else SOUP_STATUS_FORBIDDEN with the reason in @why.
 * A right token in @query is answered with a cookie. */
SoupStatus guard_check(const Settings *settings, SoupServerMessage *message, GHashTable *query,
                       const char **why);
