/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a network alone, on frames stretched to its input.
 *
 *   bench-engine OPTIONS time MODEL WxH full|reduced [ORIENTATION [SCALE]]
 *   bench-engine OPTIONS layers MODEL WxH full|reduced [ORIENTATION [SCALE]]
 *   bench-engine OPTIONS dump MODEL WxH full|reduced SCALE FILE
 *
 * `layers` prints the least time that each step took on one thread, and how the steps are staged.
 * `dump` writes the outputs for the first frame as floats, and prints their shapes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/bench.h"
#include "net/cpu_program.h"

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
    g_file_set_contents(path, values->data, (gssize)(values->len * sizeof(float)), &error);
    bench_check(error);
}

/* Every run makes the same calls, and each call counts with its least time, which leaves out most
 * of what a shared machine adds. The kernels take no data of ours, so their clocks are here. */
typedef struct {
    int step; /* -1 for the time between two kernels */
    double least_ms;
} Call;

static struct {
    const LkNetStep *steps;
    LkNetLayerFunc *kernels;
    GArray *calls;
    unsigned next;
    double last_ms;
} timing;

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void end_call(int step)
{
    const double now = now_ms();
    const Call first = {step, INFINITY};
    if (timing.next == timing.calls->len)
        g_array_append_val(timing.calls, first);
    Call *call = &g_array_index(timing.calls, Call, timing.next++);
    call->least_ms = MIN(call->least_ms, now - timing.last_ms);
    timing.last_ms = now;
}

static void compute_timed(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const int step = (int)(layer->step - timing.steps);
    end_call(-1);
    timing.kernels[step](layer, worker, rect);
    end_call(step);
}

static double time_of(int step)
{
    double ms = 0;
    for (unsigned i = 0; i < timing.calls->len; i++)
        if (g_array_index(timing.calls, Call, i).step == step)
            ms += g_array_index(timing.calls, Call, i).least_ms;
    return ms;
}

static void print_layer(const LkNetProgram *program, int index)
{
    static const char *const kinds[] = {"conv",   "max-pool", "avg-pool", "upsample",
                                        "add",    "shuffle",  "input",    "copy",
                                        "binary", "softmax",  "matmul"};
    const LkNetPlan *plan = program->plan;
    const LkNetStep *step = &plan->steps[index];
    const LkNetTensor *output = &plan->tensors[step->output];
    const double ms = time_of(index);
    printf("  %-9s", lk_net_is_depthwise(plan, step) ? "depthwise" : kinds[step->kind]);
    if (timing.kernels[index])
        printf(" %dx%d %4d to %4dx%-4dx%-4d %7.3f ms %6.1f G/s", step->rows.size,
               step->columns.size, step->source.count, output->width, output->height,
               output->channels, ms,
               lk_net_layer_operations(plan, &program->steps[index].layer) / ms / 1e6);
    printf("\n");
}

static void print_layers(const LkNetProgram *program)
{
    double total = time_of(-1);
    for (int s = 0; s < program->n_stages; s++) {
        const LkNetStage *stage = &program->stages[s];
        printf("stage of %d strips, %d rows at a time\n", stage->n_strips, stage->batch);
        for (int i = stage->first; i < stage->first + stage->n_steps; i++) {
            print_layer(program, i);
            total += time_of(i);
        }
    }
    printf("input and views %.3f ms, all %.3f ms, memory %.1f MB\n", time_of(-1), total,
           (double)(program->arena_size + program->scratch_size) / 1e6);
}

static void time_layers(const Bench *bench, LkNetModel *model, LkNetPrecision precision,
                        LkNetInput input)
{
    const LkBackend backend = {.isa = bench->backend.isa, .n_threads = 1};
    g_autoptr(GError) error = NULL;
    LkNetOps ops;
    lk_net_ops_init(&ops, &backend);
    g_autoptr(LkNetPlan) plan =
        lk_net_plan_new(model, input.width, input.height, ops.channel_align, &error);
    bench_check(error);
    void *context = ops.context_new(&backend, precision, &error);
    LkNetProgram *program = ops.program_new(context, plan, &error);
    bench_check(error);
    g_autofree LkNetOutput *outputs = lk_net_table_new(LkNetOutput, plan->n_outputs);
    timing.steps = plan->steps;
    timing.kernels = g_new(LkNetLayerFunc, plan->n_steps);
    timing.calls = g_array_new(FALSE, FALSE, sizeof(Call));
    for (int i = 0; i < plan->n_steps; i++) {
        timing.kernels[i] = program->steps[i].layer.compute;
        program->steps[i].layer.compute = compute_timed;
    }

    input.image = g_array_index(bench->frames, LkImage, 0);
    input.source = (LkRect){0, 0, input.image.width, input.image.height};
    for (const double end = now_ms() + 800; (timing.last_ms = now_ms()) < end; timing.next = 0) {
        ops.run(context, program, &input, outputs, &error);
        end_call(-1);
        bench_check(error);
    }
    print_layers(program);
    ops.program_free(context, program);
    ops.context_free(context);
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
    const bool by_layer = n_words && !strcmp(words[0], "layers") && bench->backend.isa != LK_ISA_C;
    if (n_words < 4 || (!dumping && !by_layer && strcmp(words[0], "time"))) {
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
    run.input.scale = n_words > 5 ? (float)g_ascii_strtod(words[5], NULL) : 1;
    if (by_layer) {
        time_layers(bench, model, precision, run.input);
        return 0;
    }
    g_autoptr(LkNetSession) first = lk_net_session_new(model, &bench->backend, precision, &error);
    const double first_plan = time_plan(&(Run){.session = first}, width, height);
    const double later_plan = time_plan(&run, width, height);
    printf("{\"ms\": %.4f, \"first_plan_ms\": %.3f, \"plan_ms\": %.3f}\n",
           bench_time(bench, run_frame, &run), first_plan, later_plan);
    return 0;
}
