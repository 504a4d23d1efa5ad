/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "support/fixtures.h"

#include <math.h>

typedef struct {
    LkImage image;
    uint8_t *planes[3];
} Owned;

typedef struct {
    int plane, offset, step, shift_x, shift_y;
} Placement;

static const struct {
    LkColorModel model;
    Placement channel[3];
    int depth;
} layouts[TEST_ALL_LAYOUTS] = {
    [TEST_GRAY8] = {LK_COLOR_GRAY, {{0, 0, 1, 0, 0}}, 8},
    [TEST_I420] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 1, 1, 1}, {2, 0, 1, 1, 1}}, 8},
    [TEST_NV12] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 2, 1, 1}, {1, 1, 2, 1, 1}}, 8},
    [TEST_NV21] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 1, 2, 1, 1}, {1, 0, 2, 1, 1}}, 8},
    [TEST_Y42B] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 1, 1, 0}, {2, 0, 1, 1, 0}}, 8},
    [TEST_Y444] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 1, 0, 0}, {2, 0, 1, 0, 0}}, 8},
    [TEST_YUY2] = {LK_COLOR_YUV, {{0, 0, 2, 0, 0}, {0, 1, 4, 1, 0}, {0, 3, 4, 1, 0}}, 8},
    [TEST_UYVY] = {LK_COLOR_YUV, {{0, 1, 2, 0, 0}, {0, 0, 4, 1, 0}, {0, 2, 4, 1, 0}}, 8},
    [TEST_P010] = {LK_COLOR_YUV, {{0, 1, 2, 0, 0}, {1, 1, 4, 1, 1}, {1, 3, 4, 1, 1}}, 16},
    [TEST_RGB] = {LK_COLOR_RGB, {{0, 0, 3, 0, 0}, {0, 1, 3, 0, 0}, {0, 2, 3, 0, 0}}, 8},
    [TEST_BGR] = {LK_COLOR_RGB, {{0, 2, 3, 0, 0}, {0, 1, 3, 0, 0}, {0, 0, 3, 0, 0}}, 8},
    [TEST_BGRX] = {LK_COLOR_RGB, {{0, 2, 4, 0, 0}, {0, 1, 4, 0, 0}, {0, 0, 4, 0, 0}}, 8},
    [TEST_XRGB] = {LK_COLOR_RGB, {{0, 1, 4, 0, 0}, {0, 2, 4, 0, 0}, {0, 3, 4, 0, 0}}, 8},
    [TEST_Y41B] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 1, 2, 0}, {2, 0, 1, 2, 0}}, 8},
    [TEST_NV16] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 2, 1, 0}, {1, 1, 2, 1, 0}}, 8},
    [TEST_NV24] = {LK_COLOR_YUV, {{0, 0, 1, 0, 0}, {1, 0, 2, 0, 0}, {1, 1, 2, 0, 0}}, 8},
    [TEST_I420_10] = {LK_COLOR_YUV, {{0, 1, 2, 0, 0}, {1, 1, 2, 1, 1}, {2, 1, 2, 1, 1}}, 10},
    [TEST_I422_12] = {LK_COLOR_YUV, {{0, 1, 2, 0, 0}, {1, 1, 2, 1, 0}, {2, 1, 2, 1, 0}}, 12},
    [TEST_Y444_10] = {LK_COLOR_YUV, {{0, 1, 2, 0, 0}, {1, 1, 2, 0, 0}, {2, 1, 2, 0, 0}}, 10},
    [TEST_GBR] = {LK_COLOR_RGB, {{2, 0, 1, 0, 0}, {0, 0, 1, 0, 0}, {1, 0, 1, 0, 0}}, 8},
    [TEST_GBR_12] = {LK_COLOR_RGB, {{2, 1, 2, 0, 0}, {0, 1, 2, 0, 0}, {1, 1, 2, 0, 0}}, 12},
    [TEST_GRAY16_LE] = {LK_COLOR_GRAY, {{0, 1, 2, 0, 0}}, 16},
    [TEST_GRAY16_BE] = {LK_COLOR_GRAY, {{0, 0, 2, 0, 0}}, 16},
};

static uint8_t *random_bytes(size_t size)
{
    uint8_t *bytes = g_malloc(size);
    uint32_t state = g_test_rand_int();
    for (size_t i = 0; i < size; i++)
        bytes[i] = (state = state * 1664525 + 1013904223) >> 24;
    return bytes;
}

static void make_plane(Owned *owned, TestLayout layout, int plane)
{
    LkImage *image = &owned->image;
    int bytes = 0, rows = 0;
    for (int c = 0; c < lk_image_channels(image); c++) {
        const Placement *channel = &layouts[layout].channel[c];
        if (channel->plane != plane)
            continue;
        const int last = (image->width - 1) >> channel->shift_x;
        bytes = MAX(bytes, channel->offset + last * channel->step + 1 + image->big_endian);
        rows = ((image->height - 1) >> channel->shift_y) + 1;
    }
    if (!rows)
        return;
    const ptrdiff_t stride = bytes + (g_test_rand_bit() ? g_test_rand_int_range(0, 35) * 2 : 0);
    const size_t size = stride * (rows - 1) + bytes;
    owned->planes[plane] = random_bytes(size);
    for (size_t high = 1; image->unused_bits && high < size; high += 2)
        owned->planes[plane][high] >>= image->unused_bits;
    for (int c = 0; c < lk_image_channels(image); c++) {
        const Placement *channel = &layouts[layout].channel[c];
        if (channel->plane == plane)
            image->channel[c] = (LkChannel){owned->planes[plane] + channel->offset, stride,
                                            channel->step, channel->shift_x, channel->shift_y};
    }
}

LkImage *test_image_new(TestLayout layout, int width, int height)
{
    Owned *owned = g_new0(Owned, 1);
    owned->image = (LkImage){
        .width = width,
        .height = height,
        .model = layouts[layout].model,
        .matrix = g_test_rand_int_range(LK_MATRIX_BT601, LK_MATRIX_BT2020 + 1),
        .limited_range = layouts[layout].model == LK_COLOR_YUV && g_test_rand_bit(),
        .wide = layouts[layout].depth > 8,
        .unused_bits = layouts[layout].depth > 8 ? 16 - layouts[layout].depth : 0,
        .padding_bits = layout == TEST_P010 ? 6 : 0,
        .big_endian = layout == TEST_GRAY16_BE,
    };
    for (int plane = 0; plane < 3; plane++)
        make_plane(owned, layout, plane);
    return &owned->image;
}

void test_image_free(LkImage *image)
{
    Owned *owned = (Owned *)image;
    for (int plane = 0; plane < 3; plane++)
        g_free(owned->planes[plane]);
    g_free(owned);
}

void test_image_paint(LkImage *image)
{
    const double fx = g_test_rand_double_range(0.05, 0.3), fy = g_test_rand_double_range(0.05, 0.3);
    const int block = g_test_rand_int_range(17, 90);
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel *channel = &image->channel[c];
        for (int y = 0; y < image->height; y += 1 << channel->shift_y)
            for (int x = 0; x < image->width; x += 1 << channel->shift_x) {
                uint8_t *sample = lk_channel_at(channel, x, y);
                const int kind = (x / block + y / block * 3) % 5;
                const double wave = sin(x * fx + c + 2 * sin(y * fy / 3)) * cos(y * fy);
                const unsigned random = lk_sample_read(image, sample);
                const unsigned noise = (random >> 8) / (kind ? 4 : 16);
                const uint8_t high = (uint8_t)(100 + kind * 20 * wave + noise);
                lk_sample_write(image, sample, high << 8 | (random & 255));
            }
    }
}

typedef struct {
    TestBackendFunc func;
    LkIsa isa;
    bool cuda;
} Case;

static void run_case(const void *data)
{
    const Case *test = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(LkCuda) cuda = test->cuda ? lk_cuda_new(0, &error) : NULL;
    if (error)
        g_test_skip(error->message);
    else if (!lk_isa_supported(test->isa))
        g_test_skip("the processor lacks this instruction set");
    else
        test->func(&(LkBackend){.isa = test->isa, .cuda = cuda});
}

static void add_case(const char *path, Case test)
{
    g_autofree char *name =
        g_strconcat(path, "/", test.cuda ? "cuda" : lk_isa_name(test.isa), NULL);
    g_test_add_data_func_full(name, g_memdup2(&test, sizeof(test)), run_case, g_free);
}

void test_add_simd(const char *path, TestBackendFunc func)
{
#if defined(__x86_64__)
    add_case(path, (Case){func, LK_ISA_AVX2, false});
    add_case(path, (Case){func, LK_ISA_AVX512, false});
#elif defined(__aarch64__)
    add_case(path, (Case){func, LK_ISA_NEON, false});
#endif
}

void test_add_cuda(const char *path, TestBackendFunc func)
{
    add_case(path, (Case){func, lk_isa_best(), true});
}

void test_add_c(const char *path, TestBackendFunc func)
{
    add_case(path, (Case){func, LK_ISA_C, false});
}

void test_add_backends(const char *path, TestBackendFunc func)
{
    test_add_c(path, func);
    test_add_simd(path, func);
    test_add_cuda(path, func);
}
