/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/builtin.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cascades/models.h"
#include "core/error.h"

/* LK_BUILTIN_MODELS is X(symbol, name, path) for each model that the build found. */
#define EMBED(symbol, name, path)                                                                  \
    __asm__(".pushsection .rodata\n" #symbol "_start: .incbin \"" path "\"\n" #symbol              \
            "_end: .byte 0\n.popsection");                                                         \
    extern const char symbol##_start[] __attribute__((visibility("hidden")));                      \
    extern const char symbol##_end[] __attribute__((visibility("hidden")));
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

static GBytes *read_regular_file(int fd, const char *name, size_t max_size, GError **error)
{
    struct stat status;
    if (fstat(fd, &status) || !S_ISREG(status.st_mode)) {
        lk_set_error(error, LK_ERROR_IO, "%s: not a regular file", name);
        return NULL;
    }
    const size_t size = status.st_size;
    if (size > max_size) {
        lk_set_error(error, LK_ERROR_LIMIT, "%s: %zu bytes is too large: the limit is %zu", name,
                     size, max_size);
        return NULL;
    }
    g_autofree char *data = g_try_malloc(size + 1);
    size_t done = 0;
    ssize_t got = data ? 1 : -1;
    while (done < size && got > 0) {
        got = TEMP_FAILURE_RETRY(read(fd, data + done, size - done));
        done += MAX(got, 0);
    }
    if (got < 0) {
        lk_set_error(error, LK_ERROR_IO, "%s: %s", name, g_strerror(errno));
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&data), done);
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
