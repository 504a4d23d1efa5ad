/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/input.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "count/log.h"

/* A '%' that starts no escape was meant as it is. */
static char *unescape(const char *start, const char *end)
{
    char *text = g_uri_unescape_segment(start, end, NULL);
    return text ? text : g_strndup(start, end - start);
}

/* People leave '@', '/' and '#' unescaped in a password, so the login ends at the last '@', unless
 * a host and its path come before that. */
static const char *find_login_end(const char *rest)
{
    if (g_regex_match_simple("^([^:@/]+|\\[[^]]+\\])(:\\d+)?/", rest, G_REGEX_RAW, 0))
        return NULL;
    return strrchr(rest, '@');
}

static void take_login(Input *input, const char *start, const char *end)
{
    const char *colon = memchr(start, ':', end - start);
    g_autofree char *typed = colon ? g_strndup(colon + 1, end - colon - 1) : NULL;
    input->user = unescape(start, colon ? colon : end);
    input->password = colon ? unescape(colon + 1, end) : g_strdup("");
    log_add_secret(typed);
    log_add_secret(input->password);
}

static bool parse_rtsp(Input *input, const char *scheme, const char *rest, GError **error)
{
    const char *at = find_login_end(rest);
    if (at)
        take_login(input, rest, at);
    const char *host = at ? at + 1 : rest;
    /* Some cameras take the password in the path or the query. */
    if (strchr(host, '='))
        log_add_secret(strpbrk(host, "/?"));
    input->uri = g_strconcat(scheme, "://", host, NULL);

    g_autofree char *authority = g_strdup_printf("rtsp://%.*s", (int)strcspn(host, "/?"), host);
    return (strcspn(host, ":/?") &&
            g_uri_split_network(authority, G_URI_FLAGS_NONE, NULL, NULL, NULL, NULL)) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "the address is not rtsp://[USER:PASSWORD@]HOST[:PORT]/PATH");
}

static bool parse_path(Input *input, const char *text, const char *folder, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(text, folder);
    struct stat status;
    const bool exists = !stat(path, &status) && !access(path, R_OK);
    if (g_str_has_prefix(path, "/dev/video") || g_str_has_prefix(path, "/dev/v4l/") ||
        (exists && S_ISCHR(status.st_mode))) {
        input->uri = g_strconcat("v4l2://", path, NULL);
        return true;
    }
    if (!exists && strchr(text, ':') && strchr(text, '@'))
        return lk_fail(error, LK_ERROR_INVALID, "a camera's address must start with rtsp://");
    if (!exists || S_ISDIR(status.st_mode))
        return lk_fail(error, LK_ERROR_IO, "%s: %s", text, g_strerror(exists ? EISDIR : errno));
    input->uri = g_filename_to_uri(path, NULL, NULL);
    input->identity = g_strdup_printf("%" PRId64 " %" PRId64 " %s", (int64_t)status.st_size,
                                      (int64_t)status.st_mtime, input->uri);
    input->path = g_steal_pointer(&path);
    return true;
}

bool input_parse(Input *input, const char *text, const char *folder, GError **error)
{
    const char *scheme = g_uri_peek_scheme(text), *separator = strstr(text, "://");
    if (!scheme || !separator)
        return parse_path(input, text, folder, error);
    if (g_str_has_prefix(scheme, "rtsp"))
        return parse_rtsp(input, scheme, separator + 3, error);
    if (g_str_equal(scheme, "v4l2"))
        return parse_path(input, separator + 3, folder, error);
    g_autofree char *path = g_filename_from_uri(text, NULL, NULL);
    if (path)
        return parse_path(input, path, folder, error);
    return lk_fail(error, LK_ERROR_INVALID,
                   "%s:// is not read; the input is a file, /dev/videoN or rtsp://...", scheme);
}

void input_clear(Input *input)
{
    g_free(input->uri);
    g_free(input->user);
    g_free(input->password);
    g_free(input->path);
    g_free(input->identity);
}
