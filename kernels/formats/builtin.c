/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/builtin.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "cascades/models.h"
#include "core/embed.h"
#include "core/error.h"

/* LK_BUILTIN_MODELS is X(symbol, name, path) for each model that the build found. */
#define EMBED(symbol, name, path) LK_EMBED(symbol, path);
LK_BUILTIN_MODELS(EMBED)

#define ENTRY(symbol, name, path) {name, symbol##_start, symbol##_end},
static const struct {
    const char *name, *start, *end;
} models[] = {LK_BUILTIN_MODELS(ENTRY){NULL, NULL, NULL}};

static void explain_missing(const char *name, int number, GError **error)
{
    g_autoptr(GString) text = g_string_new(g_strerror(number));
    if (number == ENOENT && !strpbrk(name, "/.")) {
        g_string_append(text, "; nor is it a model of this build, which has:");
        for (int i = 0; models[i].name; i++)
            g_string_append_printf(text, "%s %s", i ? "," : "", models[i].name);
        g_string_append(text, models[0].name ? "" : " none");
    }
    lk_set_error(error, LK_ERROR_IO, "%s: %s", name, text->str);
}

static bool check_size(const char *name, size_t size, const char *when, size_t max_size,
                       GError **error)
{
    return size <= max_size ||
           lk_fail(error, LK_ERROR_LIMIT, "%s: it is too large%s: the limit is %zu bytes", name,
                   when, max_size);
}

/* zlib passes a file that is not packed through as it is. */
static GBytes *unpack(gzFile file, const char *name, size_t max_size, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    uint8_t block[1 << 16];
    int size, code;
    /* A later read may clear the error of a file that was cut short. */
    do {
        size = gzread(file, block, sizeof(block));
        gzerror(file, &code);
        if (size <= 0)
            break;
        if (!check_size(name, (size_t)bytes->len + size, " when unpacked", max_size, error))
            return NULL;
        g_byte_array_append(bytes, block, size);
    } while (code == Z_OK);
    if (code == Z_OK)
        return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
    lk_set_error(error, LK_ERROR_IO, "%s: %s", name,
                 code == Z_ERRNO ? g_strerror(errno) : "the gzip file is truncated or damaged");
    return NULL;
}

static GBytes *read_regular_file(int fd, const char *name, size_t max_size, GError **error)
{
    struct stat status;
    if (fstat(fd, &status) || !S_ISREG(status.st_mode)) {
        lk_set_error(error, LK_ERROR_IO, "%s: not a regular file", name);
        return NULL;
    }
    if (!check_size(name, status.st_size, "", max_size, error))
        return NULL;
    gzFile file = gzdopen(fcntl(fd, F_DUPFD_CLOEXEC, 0), "rb");
    if (!file) {
        lk_set_error(error, LK_ERROR_IO, "%s: %s", name, g_strerror(errno));
        return NULL;
    }
    GBytes *bytes = unpack(file, name, max_size, error);
    gzclose(file);
    return bytes;
}

GBytes *lk_model_read(const char *name, size_t max_size, GError **error)
{
    for (int i = 0; models[i].name; i++)
        if (g_str_equal(name, models[i].name))
            return g_bytes_new_static(models[i].start, models[i].end - models[i].start);

    /* Without O_NONBLOCK, opening a pipe would wait for its writer. */
    const int fd = open(name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0) {
        explain_missing(name, errno, error);
        return NULL;
    }
    GBytes *bytes = read_regular_file(fd, name, max_size, error);
    close(fd);
    return bytes;
}
