/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Resizing, integral images and the gate. */
#include <string.h>

#include "image/gate.h"
#include "image/integral.h"
#include "image/resize.h"
#include "support/fixtures.h"

#define WIDEST_TILE 140

static LkRect random_rect(int width, int height)
{
    const int x = g_test_rand_int_range(0, width), y = g_test_rand_int_range(0, height);
    return (LkRect){x, y, g_test_rand_int_range(0, width - x) + 1,
                    g_test_rand_int_range(0, height - y) + 1};
}

static void test_resize(const LkBackend *backend)
{
    LkResizeOps ops;
    lk_resize_ops_init(&ops, backend->isa);
    for (int round = 0; round < 400; round++) {
        g_autoptr(LkImage) source = test_image_new(TEST_GRAY8, g_test_rand_int_range(1, 1200),
                                                   g_test_rand_int_range(1, 30));
        const double scale = round % 20 ? 0.3 * pow(100, g_test_rand_double()) : 1;
        const LkResize resize = {source, (int)ceil(source->width / scale),
                                 (int)ceil(source->height / scale), round % 3 == 0};
        const LkRect rect = round % 2 ? random_rect(resize.width, resize.height)
                                      : (LkRect){0, 0, resize.width, resize.height};
        const size_t size = lk_rect_area(rect);
        g_autofree uint8_t *expected = g_malloc(size), *found = g_malloc(size);
        lk_resize_rect_c(&resize, rect, expected, rect.width);
        ops.rect(&resize, rect, found, rect.width);
        g_assert_cmpmem(found, size, expected, size);
    }
}

/* The pixels under OpenCV's tilted rectangle whose top corner is at rect.x, rect.y. */
static uint32_t add_up_tilted(const LkIntegralSource *source, LkRect rect)
{
    uint32_t sum = 0;
    for (int y = 0; y < source->height; y++)
        for (int x = 0; x < source->width; x++) {
            const int along = x - rect.x + 1 + y - rect.y, across = y - rect.y - (x - rect.x + 1);
            if (along >= 0 && along < 2 * rect.width && across >= 0 && across < 2 * rect.height)
                sum += source->data[y * source->stride + x];
        }
    return sum;
}

static void check_tilted(const LkIntegralSource *source, LkIntegralLayout layout,
                         const uint32_t *sums)
{
    for (int round = 0; round < 30; round++) {
        const int most = MIN(source->width, source->height) / 2;
        const int w = g_test_rand_int_range(1, most + 1), h = g_test_rand_int_range(1, most + 1);
        const int x = g_test_rand_int_range(h, source->width - w + 1);
        const int y = g_test_rand_int_range(0, source->height - w - h + 1);
        g_assert_cmpuint(sums[lk_integral_offset(layout, x, y)] -
                             sums[lk_integral_offset(layout, x + w, y + w)] -
                             sums[lk_integral_offset(layout, x - h, y + h)] +
                             sums[lk_integral_offset(layout, x + w - h, y + w + h)],
                         ==, add_up_tilted(source, (LkRect){x, y, w, h}));
    }
}

/* They count from 1, 1, so each is a rectangle of the full @squares. */
static void check_odd_squares(const LkIntegralSource *source, LkIntegralLayout layout,
                              const uint32_t *odd, const uint32_t *squares)
{
    for (int y = 1; y <= source->height; y += 2)
        for (int x = 1; x <= source->width; x += 2)
            g_assert_cmpuint(odd[lk_integral_offset(layout, x, y)], ==,
                             squares[lk_integral_offset(layout, x, y)] -
                                 squares[lk_integral_offset(layout, 1, y)] -
                                 squares[lk_integral_offset(layout, x, 1)] +
                                 squares[lk_integral_offset(layout, 1, 1)]);
}

static void check_integrals(const LkIntegralOps *ops, int width, int height, int phases)
{
    const int run = phases * lk_integral_run16(width, phases);
    g_autoptr(LkImage) image = test_image_new(TEST_GRAY8, run + 1, height);
    const LkIntegralSource source = {image->channel->data, image->channel->stride, width, height};
    const LkIntegralLayout layout = {run, phases, run / 2};
    const size_t size = (size_t)run * (height + 1);
    g_autofree uint32_t *sums = g_new(uint32_t, size), *squares = g_new(uint32_t, size);
    g_autofree uint32_t *diagonals = g_new(uint32_t, lk_integral_diagonals(width, height));
    g_autofree uint16_t *narrow = g_new(uint16_t, size);
    ops->upright(&source, layout, sums, squares);
    ops->upright16(&source, layout, narrow);

    uint32_t sum[WIDEST_TILE + 1] = {0}, square[WIDEST_TILE + 1] = {0};
    for (int y = 0; y <= height; y++)
        for (uint32_t x = 0, in_row = 0, squared = 0; x <= (uint32_t)width; x++) {
            const uint32_t pixel = x && y ? source.data[(y - 1) * source.stride + x - 1] : 0;
            const int at = lk_integral_offset(layout, x, y);
            sum[x] += in_row += pixel;
            square[x] += squared += pixel * pixel;
            g_assert_cmpuint(sums[at], ==, sum[x]);
            g_assert_cmpuint(narrow[at], ==, (sum[x] - 128 * x * y) & 0xffff);
            g_assert_cmpuint(squares[at], ==, square[x]);
        }
    ops->tilted(&source, layout, sums, diagonals);
    check_tilted(&source, layout, sums);
    if (phases == 2) {
        ops->odd_squares(&source, layout, sums);
        check_odd_squares(&source, layout, sums, squares);
    }
}

static void test_integrals(const LkBackend *backend)
{
    LkIntegralOps ops;
    lk_integral_ops_init(&ops, backend->isa);
    for (int round = 0; round < 60; round++)
        check_integrals(&ops, g_test_rand_int_range(2, WIDEST_TILE + 1),
                        g_test_rand_int_range(2, 50), round % 2 + 1);
}

static void test_gate(const LkBackend *backend)
{
    LkImageStorage storage = {0};
    for (int round = 0; round < 20; round++) {
        g_autoptr(LkImage) mask = test_image_new(TEST_GRAY8, g_test_rand_int_range(1, 2500),
                                                 g_test_rand_int_range(1, 100));
        const LkSearch search = {.gate = mask, .gate_coverage = 0.5};
        LkGate gate;
        g_assert_true(
            lk_gate_prepare(backend, &search, mask->width, mask->height, &storage, &gate, NULL));
        const size_t size = sizeof(uint32_t) * gate.stride * (lk_div_up(mask->height, 4) + 1);
        uint32_t *copy = g_malloc(size);
        if (backend->cuda) {
            g_assert_true(lk_cuda_copy(backend->cuda, copy, 0, gate.counts, 0, size, 1, NULL));
            g_assert_true(lk_cuda_wait(backend->cuda, NULL));
            gate.counts = copy;
        }
        for (int i = 0; i < 10; i++) {
            const LkRect cells = random_rect(gate.stride - 1, lk_div_up(mask->height, 4));
            const LkRect window = {4 * cells.x, 4 * cells.y, 4 * cells.width, 4 * cells.height};
            const LkRect inside = lk_rect_clip(window, mask->width, mask->height);
            const LkGateSpan columns = {cells.x, cells.x + cells.width, inside.width};
            const LkGateSpan rows = {cells.y, cells.y + cells.height, inside.height};
            unsigned count = 0;
            for (int y = inside.y; y < inside.y + inside.height; y++)
                for (int x = inside.x; x < inside.x + inside.width; x++)
                    count += *lk_channel_at(mask->channel, x, y) >= 128;
            g_assert_cmpuint(lk_gate_count(&gate, columns, rows), ==, count);
            if (!lk_rect_compare(&window, &inside))
                g_assert_cmpint(lk_gate_passes(&gate, window), ==,
                                2 * count >= lk_rect_area(window));
        }
        g_free(copy);
    }
    lk_image_storage_clear(backend, &storage);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_simd("/image/resize", test_resize);
    test_add_simd("/image/integrals", test_integrals);
    test_add_c("/image/integrals", test_integrals);
    test_add_backends("/image/gate", test_gate);
    return g_test_run();
}
