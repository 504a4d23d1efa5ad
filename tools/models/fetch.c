/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "models/fetch.h"

#include <errno.h>
#include <libsoup/soup.h>
#include <stdio.h>
#include <unistd.h>

#include "common/files.h"
#include "core/error.h"
#include "core/memory.h"
#include "formats/builtin.h"

#define TIMEOUT_SECONDS 30
#define CHUNK_BYTES 65536
#define BAR_WIDTH 30

static char *address_of(const LkCatalogEntry *entry)
{
    const char *mirror = g_getenv("LOOKOUT_MODELS_URL");
    return mirror && *mirror ? g_build_path("/", mirror, entry->file, NULL) : g_strdup(entry->url);
}

static bool has_sum_of(const LkCatalogEntry *entry, const void *bytes, size_t size)
{
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size);
    return g_str_equal(sum, entry->sha256);
}

bool models_is_intact(const LkCatalogEntry *entry, const char *path)
{
    g_autoptr(GBytes) file = lk_model_read(path, entry->size, NULL);
    return file && has_sum_of(entry, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

static void draw_bar(size_t done, size_t size)
{
    g_autofree char *filled = g_strnfill(BAR_WIDTH * done / size, '#');
    fprintf(stderr, "\r[%-*s] %3zu%%", BAR_WIDTH, filled, 100 * done / size);
}

static GInputStream *request(SoupSession *session, const char *address, GError **error)
{
    g_autoptr(SoupMessage) message = soup_message_new(SOUP_METHOD_GET, address);
    if (!message) {
        lk_set_error(error, LK_ERROR_INVALID, "not an HTTP address");
        return NULL;
    }
    g_autoptr(GInputStream) body = soup_session_send(session, message, NULL, error);
    if (!body || soup_message_get_status(message) == SOUP_STATUS_OK)
        return g_steal_pointer(&body);
    lk_set_error(error, LK_ERROR_IO, "the server answered %u %s", soup_message_get_status(message),
                 soup_status_get_phrase(soup_message_get_status(message)));
    return NULL;
}

/* @bytes has room for one byte more than @size, which shows a file that is too long. */
static bool receive(GInputStream *body, uint8_t *bytes, size_t size, bool bar, GError **error)
{
    g_autoptr(GError) cause = NULL;
    size_t done = 0;
    gssize got = 1;
    while (got > 0 && done <= size) {
        if (bar)
            draw_bar(done, size);
        got = g_input_stream_read(body, bytes + done, MIN(CHUNK_BYTES, size + 1 - done), NULL,
                                  &cause);
        done += MAX(got, 0);
    }
    if (bar)
        fputc('\n', stderr);
    if (done > size)
        return lk_fail(error, LK_ERROR_INVALID, "the file is longer than the model's %zu bytes",
                       size);
    return done == size ||
           lk_fail(error, LK_ERROR_IO, "the download ended after %zu of %zu bytes%s%s", done, size,
                   cause ? ": " : "", cause ? cause->message : "");
}

static bool download(const LkCatalogEntry *entry, const char *address, uint8_t *bytes, bool bar,
                     GError **error)
{
    g_autoptr(SoupSession) session = soup_session_new_with_options(
        "timeout", TIMEOUT_SECONDS, "user-agent", PACKAGE "/" PACKAGE_VERSION, NULL);
    g_autoptr(GInputStream) body = request(session, address, error);
    if (!body || !receive(body, bytes, entry->size, bar, error))
        return false;
    return has_sum_of(entry, bytes, entry->size) ||
           lk_fail(error, LK_ERROR_INVALID, "the file's SHA-256 sum is not the model's, %s",
                   entry->sha256);
}

static bool make_folder_for(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0755) == 0 ||
           lk_fail(error, LK_ERROR_IO, "%s: %s", folder, g_strerror(errno));
}

bool models_fetch(const LkCatalogEntry *entry, bool progress, GError **error)
{
    g_autofree char *address = address_of(entry), *path = lk_catalog_cache_path(entry);
    g_autofree char *size = g_format_size(entry->size);
    if (!make_folder_for(path, error) || !files_check_writable(path, error))
        return false;
    g_printerr("Fetching the model '%s' (%s, %s) from %s\n", entry->name, size, entry->license,
               address);
    g_auto(LkBuffer) bytes = {0};
    if (!lk_buffer_reserve(&bytes, entry->size + 1, error))
        return false;
    if (download(entry, address, bytes.data, progress || isatty(STDERR_FILENO), error))
        return files_write(path, bytes.data, entry->size, error);
    g_prefix_error(error, "cannot fetch '%s' from %s: ", entry->name, address);
    return false;
}

bool models_ensure(const char *model, bool progress, GError **error)
{
    const LkCatalogEntry *entry = lk_catalog_find(model);
    g_autofree char *path = entry ? lk_catalog_locate(entry, NULL) : NULL;
    return !entry || path || models_fetch(entry, progress, error);
}
