/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a network alone, on frames stretched to its input.
 *
 *   bench-engine OPTIONS time MODEL WxH full|reduced [ORIENTATION]
 *   bench-engine OPTIONS dump MODEL WxH full|reduced SCALE FILE
 *
 * `dump` writes the outputs for the first frame as floats, and prints their shapes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "net/session.h"

typedef struct {
    LkNetSession *session;
    LkNetInput input;
} Run;

static bool run_frame(void *data, const LkImage *frame, GError **error)
{
    Run *run = data;
    run->input.image = *frame;
    run->input.source = (LkRect){0, 0, frame->width, frame->height};
    return lk_net_session_run(run->session, &run->input, error);
}

static LkNetModel *open_model(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL, *folder = g_path_get_dirname(path);
    size_t size;
    g_file_get_contents(path, &bytes, &size, &error);
    bench_check(error);
    LkNetModel *model = lk_net_model_parse(path, bytes, size, folder, &error);
    bench_check(error);
    return model;
}

static void dump(Run *run, const LkImage *frame, int n_outputs, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(float));
    run_frame(run, frame, &error);
    bench_check(error);
    printf("{\"shapes\": [");
    for (int i = 0; i < n_outputs; i++) {
        const LkNetShape *shape = &lk_net_session_outputs(run->session)[i].shape;
        const unsigned first = values->len;
        g_array_set_size(values, first + lk_net_shape_size(shape));
        lk_net_session_read(run->session, i, &g_array_index(values, float, first), &error);
        bench_check(error);
        printf("%s[", i ? ", " : "");
        for (int axis = 0; axis < shape->rank; axis++)
            printf("%s%d", axis ? ", " : "", shape->dims[axis]);
        printf("]");
    }
    printf("]}\n");
    g_file_set_contents_full(path, values->data, (gssize)(values->len * sizeof(float)),
                             G_FILE_SET_CONTENTS_NONE, 0644, &error);
    bench_check(error);
}

static double time_plan(Run *run, int width, int height)
{
    g_autoptr(GError) error = NULL;
    const int64_t start = g_get_monotonic_time();
    lk_net_session_prepare(run->session, width, height, &error);
    bench_check(error);
    return (double)(g_get_monotonic_time() - start) / 1000;
}

int main(int argc, char **argv)
{
    static Bench *bench;
    bench = bench_new(argc, argv);
    char **words = bench->words;
    const unsigned n_words = words ? g_strv_length(words) : 0;
    const bool dumping = n_words == 6 && !strcmp(words[0], "dump");
    if (n_words < 4 || (!dumping && strcmp(words[0], "time"))) {
        fprintf(stderr, "See the top of tests/bench/engine.c for the arguments.\n");
        return 2;
    }
    char *rest;
    const int width = (int)strtol(words[2], &rest, 10);
    const int height = (int)strtol(rest + (*rest != 0), NULL, 10);
    const LkNetPrecision precision =
        strcmp(words[3], "full") ? LK_NET_PRECISION_REDUCED : LK_NET_PRECISION_FULL;

    g_autoptr(GError) error = NULL;
    g_autoptr(LkNetModel) model = open_model(words[1]);
    g_autoptr(LkNetSession) session = lk_net_session_new(model, &bench->backend, precision, &error);
    bench_check(error);
    Run run = {session,
               {.width = width, .height = height, .target = {0, 0, width, height}, .scale = 1}};
    if (dumping) {
        int n_outputs;
        lk_net_model_outputs(model, &n_outputs);
        run.input.scale = (float)g_ascii_strtod(words[4], NULL);
        dump(&run, &g_array_index(bench->frames, LkImage, 0), n_outputs, words[5]);
        return 0;
    }
    run.input.orientation = words[4] ? (LkOrientation)strtol(words[4], NULL, 10) : 0;
    g_autoptr(LkNetSession) first = lk_net_session_new(model, &bench->backend, precision, &error);
    const double first_plan = time_plan(&(Run){.session = first}, width, height);
    const double later_plan = time_plan(&run, width, height);
    printf("{\"ms\": %.4f, \"first_plan_ms\": %.3f, \"plan_ms\": %.3f}\n",
           bench_time(bench, run_frame, &run), first_plan, later_plan);
    return 0;
}
