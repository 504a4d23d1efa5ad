/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Every backend against the C reference, on networks with awkward shapes. */
#include <math.h>
#include <string.h>

#include "net/amx.h"
#include "net/session.h"
#include "support/fixtures.h"
#include "support/onnx_text.h"

/* Of the largest value of an output. */
#define FULL_TOLERANCE 1e-4
#define REDUCED_TOLERANCE 5e-2

#define PICK(...)                                                                                  \
    ((int[]){__VA_ARGS__})[g_test_rand_int_range(0, G_N_ELEMENTS(((int[]){__VA_ARGS__})))]
#define SAME "pads=1,1,1,1"

static void free_array(void *array)
{
    g_array_unref(array);
}

static GPtrArray *run_session(LkNetSession *session, LkNetModel *model, const LkNetInput *input)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *outputs = g_ptr_array_new_with_free_func(free_array);
    int count;
    lk_net_model_outputs(model, &count);
    lk_net_session_run(session, input, &error);
    g_assert_no_error(error);
    for (int i = 0; i < count; i++) {
        GArray *values = g_array_new(FALSE, FALSE, sizeof(float));
        g_array_set_size(values, lk_net_shape_size(&lk_net_session_outputs(session)[i].shape));
        lk_net_session_read(session, i, (float *)values->data, &error);
        g_assert_no_error(error);
        g_ptr_array_add(outputs, values);
    }
    return outputs;
}

static GPtrArray *run(LkNetModel *model, LkBackend backend, int n_threads, LkNetPrecision precision,
                      const LkNetInput *input)
{
    g_autoptr(GError) error = NULL;
    backend.n_threads = n_threads;
    g_autoptr(LkNetSession) session = lk_net_session_new(model, &backend, precision, &error);
    g_assert_no_error(error);
    return run_session(session, model, input);
}

static void assert_close(const GPtrArray *outputs, const GPtrArray *expected, double tolerance,
                         const char *text)
{
    for (unsigned i = 0; i < expected->len; i++) {
        const GArray *got = outputs->pdata[i], *wanted = expected->pdata[i];
        double largest = 0.1;
        g_assert_cmpuint(got->len, ==, wanted->len);
        for (unsigned k = 0; k < wanted->len; k++)
            largest = MAX(largest, fabsf(g_array_index(wanted, float, k)));
        for (unsigned k = 0; k < wanted->len; k++) {
            const float a = g_array_index(got, float, k), b = g_array_index(wanted, float, k);
            if (!(fabsf(a - b) <= tolerance * largest))
                g_error("output %u has %g for %g at %u of %u, past %g, in\n%s", i, a, b, k,
                        got->len, tolerance, text);
        }
    }
}

static LkNetInput input_of(const LkImage *image, int width, int height)
{
    return (LkNetInput){
        .image = *image,
        .source = {0, 0, image->width, image->height},
        .orientation = g_test_rand_int_range(0, 8),
        .width = width,
        .height = height,
        .target = {0, 0, width, height},
        .scale = 1.0f / 128,
        .offset = -1,
    };
}

static void compare_at(LkNetPrecision precision, const LkBackend *backend, LkNetModel *model,
                       const LkNetInput *input, const GPtrArray *expected, const char *text)
{
    g_autoptr(GPtrArray) alone = run(model, *backend, 1, precision, input);
    g_autoptr(GPtrArray) shared = run(model, *backend, 4, precision, input);
    assert_close(alone, expected,
                 precision == LK_NET_PRECISION_FULL ? FULL_TOLERANCE : REDUCED_TOLERANCE, text);
    assert_close(shared, alone, 0, text);
}

static void compare(const LkBackend *backend, const char *text, int width, int height)
{
    g_autoptr(LkNetModel) model = test_onnx_model(text);
    g_autoptr(LkImage) image = test_image_new(TEST_I420, 150, 40);
    const LkNetInput input = input_of(image, width, height);
    g_autoptr(GPtrArray) expected = run(model, TEST_REFERENCE, 1, LK_NET_PRECISION_FULL, &input);
    compare_at(LK_NET_PRECISION_FULL, backend, model, &input, expected, text);
    compare_at(LK_NET_PRECISION_REDUCED, backend, model, &input, expected, text);
    /* AMX takes the place of the vectors' bfloat16, unless the instruction set is capped. */
    if (backend->isa == LK_ISA_AVX512 && !backend->cuda && !g_getenv("LOOKOUT_CPU") &&
        lk_amx_enable()) {
        g_setenv("LOOKOUT_CPU", "avx512", TRUE);
        compare_at(LK_NET_PRECISION_REDUCED, backend, model, &input, expected, text);
        g_unsetenv("LOOKOUT_CPU");
    }
}

static void compare_printed(const LkBackend *backend, int width, int height, const char *format,
                            ...) G_GNUC_PRINTF(4, 5);
static void compare_printed(const LkBackend *backend, int width, int height, const char *format,
                            ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    compare(backend, text, width, height);
}

static int any_side(int least)
{
    return least + PICK(0, 1, 2, 5, 10, 17, 28);
}

static char *any_window(int size, int most_stride)
{
    return g_strdup_printf("strides=%d,%d pads=%d,%d,%d,%d",
                           g_test_rand_int_range(1, most_stride + 1),
                           g_test_rand_int_range(1, most_stride + 1),
                           g_test_rand_int_range(0, size), g_test_rand_int_range(0, size),
                           g_test_rand_int_range(0, size), g_test_rand_int_range(0, size));
}

static void test_stems(const LkBackend *backend)
{
    static const char *const activations[] = {"Relu", "Swish", "Tanh", "Identity"};
    for (int i = 0; i < 40; i++) {
        const int size = i % 8 + 1, channels = PICK(1, 16, 24, 40, 64, 70);
        g_autofree char *window = any_window(size, i < 32 ? 2 : 3);
        compare_printed(backend, any_side(size), any_side(size),
                        "Conv x w:%d,3,%d,%d w:%d > a %s\nout a", channels, size, size, channels,
                        window);
        if (i >= 12)
            continue;
        compare_printed(backend, PICK(33, 70, 1100), size + 2,
                        "Conv x w:18,3,%d,%d w:18 > a strides=2,2\n%s a > b\n"
                        "Conv b w:2,18,1,1 > c\nout c",
                        size, size, activations[i % 4]);
    }
}

static void test_dense(const LkBackend *backend)
{
    for (int i = 0; i < 48; i++) {
        const int size = PICK(1, 1, 2, 3, 3, 4), groups = PICK(1, 1, 1, 2),
                  dilation = PICK(1, 1, 2);
        const int depth = PICK(1, 3, 8, 18), channels = groups * PICK(1, 7, 16, 32, 40, 50);
        g_autofree char *window = any_window(size, 1 + i % 2);
        compare_printed(backend, any_side(2 * size), any_side(2 * size),
                        "Conv x w:%d,3,1,1 > a\nSplit a i:%d,%d > b c axis=1\n"
                        "Conv c w:%d,%d,%d,%d w:%d > d group=%d dilations=%d,%d %s\n%s d > e\n"
                        "Conv e w:2,%d,1,1 > f\nout f %s",
                        depth * groups + 1 + i % 3, 1 + i % 3, depth * groups, channels, depth,
                        size, size, channels, groups, dilation, dilation, window,
                        i % 4 ? "Relu" : "Swish", channels, i % 5 ? "b" : "e");
    }
}

/* Rows of channels that are cut into overlapping slices for AMX, or are too long for its patch. */
static void test_deep(const LkBackend *backend)
{
    static const struct {
        int depth, size, stride, width, height;
    } layers[] = {
        {34, 1, 1, 37, 3}, {70, 1, 1, 5, 9},    {70, 1, 2, 40, 5},   {22, 3, 1, 21, 9},
        {46, 3, 2, 41, 7}, {300, 3, 1, 160, 3}, {300, 3, 1, 30, 16}, {900, 3, 3, 9, 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        const int depth = layers[i].depth, size = layers[i].size, stride = layers[i].stride;
        compare_printed(backend, layers[i].width, layers[i].height,
                        "Conv x w:%d,3,1,1 > a\nConv a w:%d,%d,%d,%d > b strides=%d,%d "
                        "auto_pad=SAME_UPPER\nout b",
                        depth, depth > 100 ? 2 : 40, depth, size, size, stride, stride);
    }
}

/* With each of its input and output in either precision. */
static void compare_layer(const LkBackend *backend, int least_side, int channels, const char *layer)
{
    compare_printed(
        backend, any_side(least_side), any_side(least_side),
        "Conv x w:%d,3,1,1 > a\n%s\nConv a w:2,%d,1,1 > y\nConv b w:2,%d,1,1 > z\nout %s%s",
        channels, layer, channels, channels, PICK(0, 1) ? "y " : "", PICK(0, 1) ? "z" : "b");
}

static void test_depthwise(const LkBackend *backend)
{
    static const char *const ends[] = {
        "Identity c > b",
        "Relu c > b",
        "Swish c > b",
        "Relu c > d\nMaxPool d > b kernel_shape=2,2 strides=2,2",
        "MaxPool c > b kernel_shape=2,2 strides=2,2 ceil_mode=1",
    };
    for (int i = 0; i < 100; i++) {
        const int size = PICK(3, 3, 3, 5, 5, 2, 7), channels = PICK(1, 5, 16, 24, 34);
        const int stride = PICK(1, 1, 2);
        g_autofree char *window =
            i % 3 ? g_strdup_printf("strides=%d,%d auto_pad=SAME_UPPER", stride, stride)
                  : any_window(size, 2);
        g_autofree char *layer =
            g_strdup_printf("Conv a w:%d,1,%d,%d w:%d > c group=%d %s\n%s", channels, size, size,
                            channels, channels, window, ends[i % G_N_ELEMENTS(ends)]);
        compare_layer(backend, size + 2, channels, layer);
    }
}

static void test_pools(const LkBackend *backend)
{
    for (int i = 0; i < 48; i++) {
        const int size = PICK(2, 3, 3, 5, 9);
        g_autofree char *window = any_window(i % 3 ? size : 1, 3);
        g_autofree char *layer = g_strdup_printf(
            "%s a > b kernel_shape=%d,%d %s %s=%d", i % 2 ? "MaxPool" : "AveragePool", size, size,
            window, i % 4 ? "ceil_mode" : "count_include_pad", PICK(0, 1));
        compare_layer(backend, size, PICK(3, 16, 22), layer);
    }
}

static void test_channels(const LkBackend *backend)
{
    static const char *const layers[] = {
        "Resize a - f:1,1,2,3 > b",
        "GlobalAveragePool a > c\nSigmoid c > d\nMul a d > b",
        "Conv a w:44,44,1,1 > c\nAdd a c > d\nRelu d > b",
        "Split a i:3,41 > c d axis=1\nConcat d c > b axis=1",
        "Slice a i:-1 i:-99 i:1 i:-1 > b",
        ("Conv a w:44,44,1,1 > c\nSlice a i:0 i:99 i:1 i:2 > d\nSlice c i:1 i:99 i:1 i:2 > e\n"
         "Concat d e > b axis=1"),
        "Pad a i:0,0,1,2,0,0,3,0 > b",
        "Softmax a > b axis=1",
    };
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(layers); i++)
        compare_layer(backend, 1, 44, layers[i / 4]);
}

static void test_activations(const LkBackend *backend)
{
    static const char *const nodes[] = {
        "Relu c",      "Clip c f:-0.2 f:0.4", "LeakyRelu c", "HardSigmoid c",
        "HardSwish c", "Sigmoid c",           "Swish c",     "Tanh c",
        "Exp c",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++) {
        compare_printed(backend, 13, 5, "Conv x w:20,3,1,1 > c\n%s > d\nout d", nodes[i]);
        compare_printed(backend, 13, 5, "Conv x w:20,3,1,1 > c\n%s > d\nout c d", nodes[i]);
    }
    compare(backend, "Mul x f:200 > a\nSigmoid a > b\nSwish a > c\nSoftmax a > d\nout b c d", 33,
            9);
}

static void test_views(const LkBackend *backend)
{
    static const char *const models[] = {
        ("Slice x i:0,0 i:999,999 i:2,3 i:2,2 > a\nSlice x i:1,1 i:999,999 i:2,3 i:2,2 > b\n"
         "Concat a b > c axis=1\nConv c w:8,6,3,3 > d " SAME "\nout d"),
        ("Conv x w:21,3,1,1 > a\nReshape a i:1,3,7,-1 > b\nTranspose b > c perm=0,1,3,2\n"
         "Sigmoid c > d\nSplit d i:2,2,3 > e f g axis=3\nMul e f:2 > h\nPow f f:2 > i\n"
         "Sub f:1,2 i > j\nConcat h j g > k axis=3\nReshape k i:1,-1,7 > l\nout l"),
        ("Conv x w:24,3,2,2 > a strides=2,2\nReshape a i:1,2,12,-1 > b\nSplit b i:3,3,6 > q k v "
         "axis=2\n"
         "Transpose q > t perm=0,1,3,2\nMatMul t k > s\nSoftmax s > p\n"
         "Transpose p > u perm=0,1,3,2\nMatMul v u > o\nout o"),
        ("Conv x w:64,3,1,1 > a\nReshape a i:1,4,16,-1 > b\nTranspose b > c perm=0,2,1,3\n"
         "Softmax c > d axis=1\nConv d w:1,16,1,1 > e\nReshape e i:1,4,-1 > f\nout f"),
        "Exp x > a\nSqrt a > b\nDiv x b > c\nPow a x > d\nMin c d > e\nMax e w:3,1,1 > f\nout f x",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        compare(backend, models[i], 2, 2);
        compare(backend, models[i], 46, 26);
    }
    compare(backend, models[1], 160, 101);
}

static void test_heads(const LkBackend *backend)
{
    static const int channels[] = {4, 1, 10, 1, 3};
    g_autoptr(GString) text = g_string_new("Conv x w:24,3,3,3 > a\n");
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++) {
        const int n = channels[i];
        g_string_append_printf(text,
                               "Conv a w:%d,24,1,1 w:%d > b%zu\n"
                               "Conv b%zu w:%d,1,3,3 > c%zu group=%d " SAME "\n"
                               "Transpose c%zu > d%zu perm=0,2,3,1\nReshape d%zu i:1,-1,%d > e%zu\n"
                               "%s e%zu > f%zu\nout f%zu\n",
                               n, n, i, i, n, i, n, i, i, i, n, i, n == 1 ? "Sigmoid" : "Identity",
                               i, i, i);
    }
    compare(backend, text->str, 3, 3);
    compare(backend, text->str, 37, 22);
}

/* Wide enough to be cut into strips, with branches that meet again inside a stage. */
static void test_stages(const LkBackend *backend)
{
    compare(
        backend,
        "Conv x w:64,3,3,3 w:64 > a strides=2,2 " SAME "\nRelu a > b\n"
        "Conv b w:64,1,3,3 > c group=64 " SAME "\nConv c w:64,1,5,5 > d group=64 pads=2,2,2,2\n"
        "Add b d > e\nConv e w:8,64,1,1 > f\nConv f w:64,8,3,3 > g " SAME "\n"
        "Conv g w:64,1,3,3 > h group=64 " SAME "\nMaxPool h > i kernel_shape=2,2 strides=2,2\n"
        "MaxPool i > j kernel_shape=3,3 " SAME "\nConcat i j > k axis=1\n"
        "Conv k w:6,128,1,1 > l\nResize l - f:1,1,2,2 > m\nConv m w:4,6,1,1 > n strides=3,3\nout n",
        1301, 43);
}

/* Each layer reads one of the last few, so that rings have several readers at several lags. */
static void test_random_graphs(const LkBackend *backend)
{
    for (int round = 0; round < 12; round++) {
        g_autoptr(GString) text = g_string_new("Conv x w:8,3,3,3 > t0 strides=2,2\n");
        for (int i = 1; i <= 12; i++) {
            const int size = PICK(1, 3, 3, 5), before = g_test_rand_int_range(0, size);
            const int kind = PICK(0, 1, 2), other = g_test_rand_int_range(MAX(i - 4, 0), i);
            if (kind == 2)
                g_string_append_printf(text, "Add t%d t%d > t%d\n", i - 1, other, i);
            else
                g_string_append_printf(text,
                                       "Conv t%d w:8,%d,%d,%d > t%d group=%d pads=%d,%d,%d,%d\n",
                                       i - 1, kind ? 1 : 8, size, size, i, kind ? 8 : 1, before,
                                       size - 1 - before, size - 1 - before, before);
        }
        g_string_append_printf(text, "MaxPool t12 > y kernel_shape=1,1 strides=%d,2\nout y",
                               PICK(1, 2));
        compare(backend, text->str, PICK(5, 70, 210), PICK(3, 40, 75));
    }
}

/* More sizes than a session keeps plans for, and then the first again. */
static void test_changing_sizes(const LkBackend *backend)
{
    const char *text =
        "Conv x w:8,3,3,3 > a strides=2,2 " SAME "\nConv a w:8,1,3,3 > b group=8 " SAME "\nout b";
    g_autoptr(LkNetModel) model = test_onnx_model(text);
    g_autoptr(LkNetSession) session =
        lk_net_session_new(model, backend, LK_NET_PRECISION_AUTO, NULL);
    for (int i = 0; i < 60; i++) {
        g_autoptr(LkImage) image = test_image_new(i % TEST_LAYOUTS, 140, 30);
        LkNetInput input = input_of(image, 1 + i / 3 % 18 * 7, 30 - i / 3 % 18);
        input.orientation = 0;
        g_autoptr(GPtrArray) fresh = run(model, *backend, 1, LK_NET_PRECISION_AUTO, &input);
        g_autoptr(GPtrArray) outputs = run_session(session, model, &input);
        assert_close(outputs, fresh, 0, text);
    }
}

static void add(const char *path, TestBackendFunc func)
{
    test_add_simd(path, func);
    test_add_cuda(path, func);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/net/stems", test_stems);
    add("/net/dense", test_dense);
    add("/net/deep", test_deep);
    add("/net/depthwise", test_depthwise);
    add("/net/pools", test_pools);
    add("/net/channels", test_channels);
    add("/net/activations", test_activations);
    add("/net/views", test_views);
    add("/net/heads", test_heads);
    add("/net/stages", test_stages);
    add("/net/random-graphs", test_random_graphs);
    test_add_backends("/net/changing-sizes", test_changing_sizes);
    return g_test_run();
}
