/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>

#define EXIT_SKIP 77
#define LEAST_MICROSECONDS 500000

static G_NORETURN void quit(int status, const char *message)
{
    g_printerr("%s\n", message);
    exit(status);
}

void bench_check(const GError *error)
{
    if (error)
        quit(EXIT_FAILURE, error->message);
}

static void choose_backend(LkBackend *backend, const char *name)
{
    g_autoptr(GError) error = NULL;
    backend->isa = lk_isa_best();
    if (g_str_equal(name, "cuda") && !(backend->cuda = lk_cuda_new(0, &error)))
        quit(EXIT_SKIP, error->message);
    for (LkIsa isa = LK_ISA_C; isa < LK_ISA_COUNT; isa++)
        if (g_str_equal(name, lk_isa_name(isa)))
            backend->isa = isa;
    if (!lk_isa_supported(backend->isa))
        quit(EXIT_SKIP, "the processor lacks this instruction set");
}

/* Returns the size of the frame. */
static size_t view_frame(LkImage *image, uint8_t *data, const char *format, int width, int height)
{
    const size_t pixels = (size_t)width * height;
    if (g_str_equal(format, "RGB")) {
        *image = lk_image_rgb(data, width, height, 3 * width, 3);
        return 3 * pixels;
    }
    *image = lk_image_gray(data, width, height, width);
    if (!g_str_equal(format, "I420"))
        return pixels;
    image->model = LK_COLOR_YUV;
    image->limited_range = true;
    image->channel[1] = (LkChannel){data + pixels, width / 2, 1, 1, 1};
    image->channel[2] = (LkChannel){data + pixels * 5 / 4, width / 2, 1, 1, 1};
    return pixels * 3 / 2;
}

static void move_to_device(LkCuda *cuda, LkImage *image)
{
    g_autoptr(GError) error = NULL;
    const LkImage host = *image;
    LkCudaBuffer storage = {0};
    if (lk_cuda_upload(cuda, &host, lk_image_channels(&host), &storage, image, &error))
        lk_cuda_wait(cuda, &error);
    bench_check(error);
}

static void load_frames(Bench *bench, const char *path, const char *size, const char *format)
{
    g_autoptr(GError) error = NULL;
    char *rest, *data;
    gsize length;
    const int width = (int)strtol(size, &rest, 10);
    const int height = *rest ? (int)strtol(rest + 1, NULL, 10) : 0;
    if (width <= 0 || height <= 0)
        quit(EXIT_FAILURE, "--size is WIDTHxHEIGHT");
    g_file_get_contents(path, &data, &length, &error);
    bench_check(error);
    for (size_t offset = 0; offset < length;) {
        LkImage image;
        offset += view_frame(&image, (uint8_t *)data + offset, format, width, height);
        if (offset > length)
            quit(EXIT_FAILURE, "the file does not hold whole frames of that size");
        g_array_append_val(bench->frames, image);
    }
}

Bench *bench_new(int argc, char **argv)
{
    static Bench bench;
    char *path = NULL, *size = "1920x1080", *format = "GRAY8", *backend = "cpu";
    gboolean on_device = FALSE;
    const GOptionEntry entries[] = {
        {"frames", 0, 0, G_OPTION_ARG_FILENAME, &path, "Raw frames, tightly packed", "FILE"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size, "Their size", "WxH"},
        {"format", 0, 0, G_OPTION_ARG_STRING, &format, "GRAY8, I420 or RGB", "FORMAT"},
        {"backend", 0, 0, G_OPTION_ARG_STRING, &backend, "cpu, cuda or an instruction set", "NAME"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &bench.backend.n_threads, "0 for all", "N"},
        {"on-device", 0, 0, G_OPTION_ARG_NONE, &on_device, "Upload before timing", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &bench.words, NULL, NULL},
        {0},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_parse(context, &argc, &argv, &error);
    bench_check(error);

    choose_backend(&bench.backend, backend);
    bench.frames = g_array_new(FALSE, FALSE, sizeof(LkImage));
    if (path)
        load_frames(&bench, path, size, format);
    for (guint i = 0; on_device && bench.backend.cuda && i < bench.frames->len; i++)
        move_to_device(bench.backend.cuda, &g_array_index(bench.frames, LkImage, i));
    return &bench;
}

int bench_streams(const Bench *bench)
{
    const bool has_two = bench->words && g_strv_length(bench->words) == 2;
    const int streams = has_two ? (int)strtol(bench->words[0], NULL, 10) : 0;
    if (streams < 1)
        quit(EXIT_FAILURE, "the options are followed by STREAMS DESCRIPTION");
    return streams;
}

static int64_t time_pass(const Bench *bench, BenchFunc func, void *data)
{
    g_autoptr(GError) error = NULL;
    const int64_t start = g_get_monotonic_time();
    for (guint i = 0; i < bench->frames->len && !error; i++)
        func(data, &g_array_index(bench->frames, LkImage, i), &error);
    bench_check(error);
    return g_get_monotonic_time() - start;
}

int bench_compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

double bench_time(const Bench *bench, BenchFunc func, void *data)
{
    if (!bench->frames->len)
        quit(EXIT_FAILURE, "there are no frames to time");
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(int64_t));
    time_pass(bench, func, data);
    for (int64_t total = 0; total < LEAST_MICROSECONDS;) {
        const int64_t time = time_pass(bench, func, data);
        g_array_append_val(passes, time);
        total += MAX(time, 1);
    }
    g_array_sort(passes, bench_compare_times);
    const int64_t median = g_array_index(passes, int64_t, passes->len / 2);
    return (double)median / 1000 / bench->frames->len;
}
