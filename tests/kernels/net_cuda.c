/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The GPU backend against the C reference, on plans that reach each way in which it fuses steps,
 * at sizes that leave its tiles partly empty. */
#include "net/ops.h"
#include "support/fixtures.h"

#define MAX_STEPS 64
/* Of the largest value of an output. */
#define FULL_TOLERANCE 1e-4
#define REDUCED_TOLERANCE 1e-2

typedef struct {
    LkNetPlan plan;
    LkNetTensor tensors[MAX_STEPS + 1];
    LkNetStep steps[MAX_STEPS];
    LkNetView outputs[MAX_STEPS];
    int channel_align;
    GRand *rand;
} Builder;

typedef void (*BuildFunc)(Builder *b);

static void *allocate(Builder *b, size_t size)
{
    void *memory = g_malloc0(size);
    g_ptr_array_add(b->plan.allocations, memory);
    return memory;
}

static const float *random_floats(Builder *b, int count, double limit)
{
    float *values = allocate(b, count * sizeof(float));
    for (int i = 0; i < count; i++)
        values[i] = (float)g_rand_double_range(b->rand, -limit, limit);
    return values;
}

static LkNetSlice add_step(Builder *b, LkNetStep step, int width, int height, int channels)
{
    g_assert_cmpint(b->plan.n_steps, <, MAX_STEPS);
    step.output = b->plan.n_tensors++;
    b->tensors[step.output] = (LkNetTensor){
        .height = height,
        .width = width,
        .channels = channels,
        .pitch = (int)lk_round_up(channels, b->channel_align),
    };
    b->steps[b->plan.n_steps++] = step;
    return (LkNetSlice){step.output, 0, channels};
}

static int size_after(LkNetWindow window, int size)
{
    return (size + 2 * window.pad - (window.size - 1) * window.dilation - 1) / window.stride + 1;
}

static LkNetSlice slide(Builder *b, LkNetStep step, LkNetWindow window, int channels)
{
    const LkNetTensor *from = &b->tensors[step.source.tensor];
    step.rows = step.columns = window;
    return add_step(b, step, size_after(window, from->width), size_after(window, from->height),
                    channels);
}

static LkNetWindow centered(int size, int stride)
{
    return (LkNetWindow){size, stride, 1, (size - 1) / 2};
}

static LkNetSlice conv(Builder *b, LkNetSlice from, int channels, int groups, LkNetWindow window,
                       LkNetFunction function)
{
    const int inputs = from.count / groups * window.size * window.size;
    const LkNetStep step = {
        .kind = LK_NET_CONV,
        .activation = {function, 0.1f, 0.5f},
        .source = from,
        .groups = groups,
        .weights = random_floats(b, channels * inputs, sqrt(3.0 / inputs)),
        .bias = random_floats(b, channels, 0.5),
    };
    return slide(b, step, window, channels);
}

static LkNetSlice stem(Builder *b, int channels, LkNetWindow window)
{
    return conv(b, (LkNetSlice){LK_NET_FRAME, 0, 3}, channels, 1, window, LK_NET_RELU);
}

static LkNetSlice separable(Builder *b, LkNetSlice from, int channels, LkNetFunction function)
{
    const LkNetSlice mixed = conv(b, from, channels, 1, centered(1, 1), LK_NET_IDENTITY);
    return conv(b, mixed, channels, channels, centered(3, 1), function);
}

static LkNetSlice pool(Builder *b, LkNetStepKind kind, LkNetSlice from, LkNetWindow window)
{
    return slide(b, (LkNetStep){.kind = kind, .source = from}, window, from.count);
}

static LkNetSlice upsample(Builder *b, LkNetSlice from)
{
    const LkNetTensor *tensor = &b->tensors[from.tensor];
    const LkNetStep step = {
        .kind = LK_NET_UPSAMPLE, .source = from, .rows.stride = 2, .columns.stride = 2};
    return add_step(b, step, 2 * tensor->width, 2 * tensor->height, from.count);
}

static LkNetSlice add(Builder *b, LkNetSlice one, LkNetSlice other, LkNetFunction function)
{
    const LkNetTensor *tensor = &b->tensors[one.tensor];
    const LkNetStep step = {
        .kind = LK_NET_ADD, .activation.function = function, .source = one, .addend = other};
    return add_step(b, step, tensor->width, tensor->height, one.count);
}

static LkNetSlice concat(Builder *b, LkNetSlice one, LkNetSlice other)
{
    LkNetChannel *channels = allocate(b, (one.count + other.count) * sizeof(LkNetChannel));
    for (int c = 0; c < one.count; c++)
        channels[c] = (LkNetChannel){one.tensor, one.first + c};
    for (int c = 0; c < other.count; c++)
        channels[one.count + c] = (LkNetChannel){other.tensor, other.first + c};
    const LkNetTensor *tensor = &b->tensors[one.tensor];
    return add_step(b, (LkNetStep){.kind = LK_NET_SHUFFLE, .channels = channels}, tensor->width,
                    tensor->height, one.count + other.count);
}

static LkNetSlice part(LkNetSlice whole, int first, int count)
{
    return (LkNetSlice){whole.tensor, first, count};
}

static void output(Builder *b, LkNetSlice slice)
{
    const LkNetTensor *tensor = &b->tensors[slice.tensor];
    b->outputs[b->plan.n_outputs++] = (LkNetView){
        slice.tensor, 0, {2, {tensor->width * tensor->height, slice.count}}, {tensor->pitch, 1}};
}

static void build_separables(Builder *b)
{
    const LkNetWindow halving = {2, 2, 1, 0};
    LkNetSlice x = separable(b, stem(b, 16, centered(3, 2)), 16, LK_NET_RELU);
    x = separable(b, pool(b, LK_NET_MAX_POOL, x, halving), 32, LK_NET_RELU);
    output(b, separable(b, x, 10, LK_NET_IDENTITY));
    x = separable(b, x, 64, LK_NET_IDENTITY);
    output(b, separable(b, part(x, 16, 16), 72, LK_NET_RELU));
    x = pool(b, LK_NET_MAX_POOL, separable(b, x, 64, LK_NET_RELU), halving);
    for (int channels = 1; channels <= 14; channels++)
        output(b, separable(b, x, channels, channels % 2 ? LK_NET_SIGMOID : LK_NET_RELU));
    output(b, pool(b, LK_NET_MAX_POOL, separable(b, x, 40, LK_NET_IDENTITY), halving));
}

static void build_convolutions(Builder *b)
{
    const LkNetSlice x = stem(b, 20, centered(6, 2));
    LkNetSlice y = conv(b, x, 72, 1, centered(3, 2), LK_NET_SILU);
    y = conv(b, y, 40, 1, centered(3, 2), LK_NET_LEAKY_RELU);
    output(b, conv(b, y, 5, 1, centered(5, 1), LK_NET_TANH));
    output(b, conv(b, y, 8, 4, (LkNetWindow){3, 1, 2, 2}, LK_NET_HARD_SWISH));
    output(b, conv(b, part(x, 3, 9), 18, 9, centered(3, 3), LK_NET_IDENTITY));
    output(b, conv(b, part(x, 8, 3), 7, 1, centered(1, 1), LK_NET_CLIP));
    output(b, conv(b, (LkNetSlice){LK_NET_FRAME, 1, 2}, 4, 1, centered(3, 9), LK_NET_IDENTITY));
}

static void build_windows(Builder *b)
{
    const LkNetSlice x = stem(b, 12, centered(3, 2));
    for (int size = 3; size <= 7; size += 2) {
        output(b, conv(b, x, 12, 12, centered(size, size == 5 ? 1 : 2), LK_NET_SILU));
        output(b, pool(b, LK_NET_MAX_POOL, x, centered(size, 2)));
        output(b, pool(b, LK_NET_AVERAGE_POOL, x, centered(size, 2)));
        b->steps[b->plan.n_steps - 1].count_padding = size == 5;
    }
}

static void build_joins(Builder *b)
{
    const LkNetSlice x = stem(b, 16, centered(3, 4));
    const LkNetSlice residual =
        add(b, x, conv(b, x, 16, 1, centered(1, 1), LK_NET_SILU), LK_NET_RELU);
    const LkNetSlice both = concat(b, concat(b, x, residual), part(x, 5, 6));
    const LkNetSlice large = upsample(b, conv(b, both, 8, 1, centered(1, 1), LK_NET_IDENTITY));
    const LkNetSlice sum = add(b, large, upsample(b, part(residual, 8, 8)), LK_NET_IDENTITY);
    output(b, concat(b, sum, large));
    output(b, add(b, part(both, 20, 16), residual, LK_NET_SIGMOID));
}

/* A plan needs a model to keep its merged weights. This is the ONNX of y = Relu(x). */
static LkNetModel *empty_model(void)
{
    static const char onnx[] = "\010\007\102\002\020\015\072\030"
                               "\012\014\012\001x\022\001y\042\004Relu"
                               "\132\003\012\001x\142\003\012\001y";
    g_autoptr(GError) error = NULL;
    LkNetModel *model = lk_net_model_parse("test", onnx, sizeof(onnx) - 1, NULL, &error);
    g_assert_no_error(error);
    return model;
}

/* The same @seed gives the same weights. */
static Builder *builder_new(BuildFunc build, const LkNetInput *input, int channel_align,
                            uint32_t seed)
{
    Builder *b = g_new0(Builder, 1);
    b->plan = (LkNetPlan){.model = empty_model(),
                          .n_tensors = 1,
                          .tensors = b->tensors,
                          .steps = b->steps,
                          .outputs = b->outputs,
                          .allocations = g_ptr_array_new_with_free_func(g_free)};
    b->tensors[LK_NET_FRAME] =
        (LkNetTensor){.height = input->height, .width = input->width, .channels = 3, .pitch = 3};
    b->channel_align = channel_align;
    b->rand = g_rand_new_with_seed(seed);
    build(b);
    lk_net_plan_prune(&b->plan);
    return b;
}

typedef struct {
    LkNetOps ops;
    Builder *builder;
    void *context, *program;
} Net;

static Net net_new(const LkBackend *backend, LkNetPrecision precision, BuildFunc build,
                   const LkNetInput *input, uint32_t seed)
{
    Net net;
    lk_net_ops_init(&net.ops, backend);
    net.builder = builder_new(build, input, net.ops.channel_align, seed);
    net.context = net.ops.context_new(backend, precision, NULL);
    net.program = net.ops.program_new(net.context, &net.builder->plan, NULL);
    g_assert_nonnull(net.program);
    return net;
}

static void net_clear(Net *net)
{
    net->ops.program_free(net->context, net->program);
    net->ops.context_free(net->context);
    g_ptr_array_unref(net->builder->plan.allocations);
    lk_net_model_unref(net->builder->plan.model);
    g_rand_free(net->builder->rand);
    g_free(net->builder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Net, net_clear)

/* Returns a GArray of floats for each output. */
static GPtrArray *net_run(const Net *net, const LkNetInput *input)
{
    g_autoptr(GError) error = NULL;
    LkNetOutput outputs[MAX_STEPS] = {0};
    net->ops.run(net->context, net->program, input, outputs, &error);
    g_assert_no_error(error);
    GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < net->builder->plan.n_outputs; i++) {
        const LkNetView *view = &net->builder->outputs[i];
        const size_t pixels = view->shape.dims[0], pitch = view->strides[0];
        const size_t span = (pixels - 1) * pitch + view->shape.dims[1];
        g_autofree float *padded = g_new(float, span);
        g_assert_true(net->ops.download(net->context, outputs[i].data, span, padded, NULL));
        GArray *values = g_array_new(FALSE, FALSE, sizeof(float));
        for (size_t pixel = 0; pixel < pixels; pixel++)
            g_array_append_vals(values, padded + pixel * pitch, view->shape.dims[1]);
        g_ptr_array_add(results, values);
    }
    return results;
}

static void assert_close(const GPtrArray *results, const GPtrArray *reference, double tolerance)
{
    for (unsigned i = 0; i < reference->len; i++) {
        const GArray *values = results->pdata[i], *expected = reference->pdata[i];
        float largest = 1;
        for (unsigned k = 0; k < expected->len; k++)
            largest = fmaxf(largest, fabsf(g_array_index(expected, float, k)));
        for (unsigned k = 0; k < expected->len; k++)
            g_assert_cmpfloat_with_epsilon(g_array_index(values, float, k),
                                           g_array_index(expected, float, k), tolerance * largest);
    }
}

static LkRect random_part(int width, int height)
{
    const int x = g_test_rand_int_range(0, 9), y = g_test_rand_int_range(0, 9);
    return (LkRect){x, y, width - x - g_test_rand_int_range(0, 9),
                    height - y - g_test_rand_int_range(0, 9)};
}

/* Every other input has the size of its source. */
static void choose_view(LkNetInput *input, const LkImage *image, bool scaled)
{
    input->image = *image;
    input->orientation = g_test_rand_int_range(0, 8);
    input->target = random_part(input->width, input->height);
    input->source = random_part(image->width, image->height);
    if (!scaled) {
        const bool turned = input->orientation & LK_ORIENTATION_TRANSPOSE;
        input->source.width = turned ? input->target.height : input->target.width;
        input->source.height = turned ? input->target.width : input->target.height;
    }
    input->bgr = g_test_rand_bit();
}

/* The first run launches the kernels, and the later ones replay them, on other frames. */
static void compare(const LkBackend *backend, BuildFunc build, int n_runs)
{
    const uint32_t seed = g_test_rand_int();
    LkNetInput input = {
        .width = g_test_rand_int_range(66, 150),
        .height = g_test_rand_int_range(34, 80),
        .padding = 114,
        .scale = 1.0f / 128,
        .offset = -1,
    };
    const LkBackend cpu = TEST_REFERENCE;
    g_auto(Net) reference = net_new(&cpu, LK_NET_PRECISION_FULL, build, &input, seed);
    g_auto(Net) full = net_new(backend, LK_NET_PRECISION_FULL, build, &input, seed);
    g_auto(Net) reduced = net_new(backend, LK_NET_PRECISION_REDUCED, build, &input, seed);
    for (int run = 0; run < n_runs; run++) {
        g_autoptr(LkImage) image = test_image_new(run / 2 % TEST_LAYOUTS, 161, 159);
        choose_view(&input, image, run % 2);
        g_autoptr(GPtrArray) expected = net_run(&reference, &input);
        g_autoptr(GPtrArray) in_floats = net_run(&full, &input);
        g_autoptr(GPtrArray) in_halves = net_run(&reduced, &input);
        assert_close(in_floats, expected, FULL_TOLERANCE);
        assert_close(in_halves, expected, REDUCED_TOLERANCE);
    }
}

static void build_stem(Builder *b)
{
    output(b, stem(b, 8, centered(3, 2)));
}

static void test_frames(const LkBackend *backend)
{
    compare(backend, build_stem, 2 * TEST_LAYOUTS);
}

static void test_separables(const LkBackend *backend)
{
    compare(backend, build_separables, 3);
}

static void test_convolutions(const LkBackend *backend)
{
    compare(backend, build_convolutions, 3);
}

static void test_windows(const LkBackend *backend)
{
    compare(backend, build_windows, 3);
}

static void test_joins(const LkBackend *backend)
{
    compare(backend, build_joins, 3);
}

static void *run_stream(void *shared)
{
    g_autoptr(LkCuda) cuda = lk_cuda_new_in(lk_cuda_context(shared), NULL, NULL, NULL);
    g_assert_nonnull(cuda);
    compare(&(LkBackend){.cuda = cuda}, build_separables, 4);
    return NULL;
}

static void test_many_streams(const LkBackend *backend)
{
    GThread *threads[8];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, run_stream, backend->cuda);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_cuda("/net/gpu/frames", test_frames);
    test_add_cuda("/net/gpu/separables", test_separables);
    test_add_cuda("/net/gpu/convolutions", test_convolutions);
    test_add_cuda("/net/gpu/windows", test_windows);
    test_add_cuda("/net/gpu/joins", test_joins);
    test_add_cuda("/net/gpu/many-streams", test_many_streams);
    return g_test_run();
}
