/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/options.h"

#include <string.h>
#include <unistd.h>

#include "common/ranks.h"
#include "core/error.h"
#include "core/threadpool.h"

#define MAX_THREADS 4096

enum {
    BACKEND_AUTO,
    BACKEND_CPU,
    BACKEND_CUDA,
};

bool options_parse(char **argv, const char *summary, const GOptionEntry *const *entries,
                   GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    for (; *entries; entries++)
        g_option_context_add_main_entries(context, *entries, NULL);
    g_auto(GStrv) words = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &words, error))
        return false;
    return !words[1] || lk_fail(error, LK_ERROR_INVALID, "'%s' belongs to no option", words[1]);
}

bool options_require(const char *name, const char *value, GError **error)
{
    return (value && *value) ||
           lk_fail(error, LK_ERROR_INVALID, "--%s is needed; see --help", name);
}

bool options_check_range(const char *name, double value, double least, double most, GError **error)
{
    return (value >= least && value <= most) ||
           lk_fail(error, LK_ERROR_INVALID, "--%s takes %.10g to %.10g, not %.10g", name, least,
                   most, value);
}

bool options_choose(const char *name, const char *text, const char *choices, int *index,
                    GError **error)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    for (int i = 0; text && words[i]; i++) {
        if (!g_ascii_strcasecmp(text, words[i])) {
            *index = i;
            return true;
        }
    }
    return !text ||
           lk_fail(error, LK_ERROR_INVALID, "--%s takes %s, not '%s'", name, choices, text);
}

bool options_size(const char *name, const char *text, int least, int most, int *width, int *height,
                  GError **error)
{
    if (!text)
        return true;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    gint64 across, down;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(sides[0], 10, least, most, &across, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, least, most, &down, NULL))
        return lk_fail(error, LK_ERROR_INVALID,
                       "--%s takes WIDTHxHEIGHT, each from %d to %d, not '%s'", name, least, most,
                       text);
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool options_bytes(const char *name, const char *text, size_t *bytes, GError **error)
{
    static const char units[] = "KMGT";
    if (!text)
        return true;
    char *end;
    double value = g_ascii_strtod(text, &end);
    const char *unit = *end ? strchr(units, g_ascii_toupper(*end)) : NULL;
    if (unit) {
        value *= (double)(1ull << 10 * (unit - units + 1));
        end += end[1] == 'i' ? 2 : 1;
    }
    end += g_ascii_toupper(*end) == 'B';
    if (*end || !(value >= 1 && value < (double)(SIZE_MAX / 2)))
        return lk_fail(error, LK_ERROR_INVALID, "--%s takes a size such as 512M or 3G, not '%s'",
                       name, text);
    *bytes = (size_t)value;
    return true;
}

/* There is no GPU past the first that fails to open. */
static LkCuda *open_gpu_in_turn(GError **error)
{
    LkCuda *cuda = ranks_local_self() ? lk_cuda_new(ranks_local_self(), NULL) : NULL;
    if (cuda)
        return cuda;
    int n_gpus = 1;
    for (; n_gpus < ranks_local_self() && (cuda = lk_cuda_new(n_gpus, NULL)); n_gpus++)
        lk_cuda_unref(cuda);
    return lk_cuda_new(ranks_local_self() % n_gpus, error);
}

bool options_open_backend(const char *name, int n_threads, LkBackend *backend, GError **error)
{
    int choice = BACKEND_AUTO;
    if (!options_choose("backend", name, "auto|cpu|cuda", &choice, error) ||
        !options_check_range("threads", n_threads, 0, MAX_THREADS, error))
        return false;
    if (!n_threads && ranks_local_count() > 1)
        n_threads = MAX((int)sysconf(_SC_NPROCESSORS_ONLN) / ranks_local_count(), 1);
    *backend = (LkBackend){.isa = lk_isa_best(), .n_threads = lk_threadpool_workers(n_threads)};
    if (choice != BACKEND_CPU)
        backend->cuda = open_gpu_in_turn(choice == BACKEND_CUDA ? error : NULL);
    return backend->cuda || choice != BACKEND_CUDA;
}

void options_close_backend(LkBackend *backend)
{
    g_clear_pointer(&backend->cuda, lk_cuda_unref);
}

char *options_describe_backend(const LkBackend *backend)
{
    const int n = backend->n_threads;
    const char *threads = n == 1 ? "thread" : "threads";
    if (backend->cuda)
        return g_strdup_printf("%s and %d %s", lk_cuda_device_name(backend->cuda), n, threads);
    return g_strdup_printf("%d %s (%s)", n, threads, lk_isa_name(backend->isa));
}
