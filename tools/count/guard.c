/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/guard.h"

#include <string.h>

#define MAX_BODY (256 << 10)
#define MAX_CONNECTIONS 64
#define MAX_SILENCE 30 /* seconds */
#define COOKIE_LIFE (400 * 86400)

/* GSocket, not owned; the oldest comes first. */
static GQueue sockets;

static void forget_socket(void *unused, GObject *socket)
{
    g_queue_remove(&sockets, socket);
}

/* libsoup would read the whole body before it answered. */
static void refuse_large_body(SoupServerMessage *message)
{
    static const char answer[] =
        "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    if (soup_message_headers_get_encoding(headers) != SOUP_ENCODING_CHUNKED &&
        (guint64)soup_message_headers_get_content_length(headers) <= MAX_BODY)
        return;
    GSocket *socket = soup_server_message_get_socket(message);
    soup_message_body_set_accumulate(soup_server_message_get_request_body(message), FALSE);
    soup_server_message_set_status(message, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE, NULL);
    g_socket_send_with_blocking(socket, answer, strlen(answer), FALSE, NULL, NULL);
    g_socket_shutdown(socket, FALSE, TRUE, NULL);
}

static void on_request_started(SoupServer *server, SoupServerMessage *message, void *unused)
{
    GSocket *socket = soup_server_message_get_socket(message);
    g_signal_connect(message, "got-headers", G_CALLBACK(refuse_large_body), NULL);
    /* libsoup 3.2 never frees a kept-alive connection that the client closes. */
    soup_message_headers_replace(soup_server_message_get_response_headers(message), "Connection",
                                 "close");
    g_object_weak_ref(G_OBJECT(socket), forget_socket, NULL);
    g_queue_push_tail(&sockets, socket);
    g_socket_set_timeout(socket, MAX_SILENCE);
    if (sockets.length <= MAX_CONNECTIONS)
        return;
    GSocket *oldest = g_queue_pop_head(&sockets);
    g_object_weak_unref(G_OBJECT(oldest), forget_socket, NULL);
    g_socket_shutdown(oldest, TRUE, TRUE, NULL);
}

void guard_limit(SoupServer *server)
{
    g_signal_connect(server, "request-started", G_CALLBACK(on_request_started), NULL);
}

static bool is_listed(const char *list, const char *host)
{
    g_auto(GStrv) names = g_strsplit_set(list, ", ", -1);
    for (char **name = names; *name; name++)
        if (**name && !g_ascii_strcasecmp(*name, host))
            return true;
    return false;
}

/* Another site can point a name of its own at this machine, but not an address. */
static bool is_own_host(const Settings *settings, const char *authority)
{
    g_autofree char *uri = g_strconcat("http://", authority, NULL);
    g_autofree char *host = NULL;
    if (!authority || strpbrk(authority, "@/") ||
        !g_uri_split_network(uri, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL))
        return false;
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host);
    if (address)
        return settings->token || g_inet_address_get_is_loopback(address);
    g_autofree char *names = g_strdup_printf("%s,%s.local,%s", g_get_host_name(), g_get_host_name(),
                                             settings->allow_hosts);
    return is_listed("localhost", host) || (settings->token && is_listed(names, host));
}

/* A link from another site may open the page, and nothing else. */
static bool comes_from_own_page(SoupServerMessage *message, const char *host)
{
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    const char *origin = soup_message_headers_get_one(headers, "Origin");
    const char *site = soup_message_headers_get_one(headers, "Sec-Fetch-Site");
    const char *authority = origin ? strstr(origin, "://") : NULL;
    if (origin)
        return authority && !g_ascii_strcasecmp(authority + 3, host);
    return !site || is_listed("same-origin,none", site) ||
           g_str_equal(g_uri_get_path(soup_server_message_get_uri(message)), "/");
}

static char *digest_of(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

/* The time that it takes to compare digests says nothing of the secret. */
static bool matches(const char *given, const char *secret)
{
    g_autofree char *a = digest_of(given ? given : "");
    g_autofree char *b = digest_of(secret);
    return g_str_equal(a, b);
}

static bool has_token(const Settings *settings, SoupServerMessage *message, GHashTable *query)
{
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    g_autofree char *key = digest_of(settings->token);
    /* Cookies are shared by all the ports of a host. */
    g_autofree char *name = g_strdup_printf("lookout-%d", settings->serve_port);
    if (query && matches(g_hash_table_lookup(query, "token"), settings->token)) {
        g_autofree char *cookie =
            g_strdup_printf("%s=%s; Max-Age=%d; HttpOnly; SameSite=Strict", name, key, COOKIE_LIFE);
        soup_message_headers_append(soup_server_message_get_response_headers(message), "Set-Cookie",
                                    cookie);
        return true;
    }
    const char *login = soup_message_headers_get_one(headers, "Authorization");
    if (login && !g_ascii_strncasecmp(login, "Bearer ", strlen("Bearer ")))
        return matches(login + strlen("Bearer "), settings->token);
    const char *header = soup_message_headers_get_one(headers, "Cookie");
    g_autoptr(GHashTable) cookies = soup_header_parse_semi_param_list(header ? header : "");
    return matches(g_hash_table_lookup(cookies, name), key);
}

SoupStatus guard_check(const Settings *settings, SoupServerMessage *message, GHashTable *query,
                       const char **why)
{
    const char *host =
        soup_message_headers_get_one(soup_server_message_get_request_headers(message), "Host");
    if (!is_own_host(settings, host)) {
        *why = "This is not a name of this server. Use its address, or see --allow-hosts.";
        return SOUP_STATUS_FORBIDDEN;
    }
    if (!comes_from_own_page(message, host)) {
        *why = "Other sites' pages may not use this server.";
        return SOUP_STATUS_FORBIDDEN;
    }
    return !settings->token || has_token(settings, message, query) ? SOUP_STATUS_OK
                                                                   : SOUP_STATUS_UNAUTHORIZED;
}
