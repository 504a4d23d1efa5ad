/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/integral.h"

#include <string.h>

static void upright_c(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *sums,
                      uint32_t *squares)
{
    for (int y = 0; y <= source->height; y++) {
        uint32_t sum = 0, square = 0;
        for (int x = 0; x <= source->width; x++) {
            const int at = lk_integral_offset(layout, x, y);
            if (x && y) {
                const unsigned pixel = source->data[(y - 1) * source->stride + x - 1];
                sum += pixel;
                square += pixel * pixel;
            }
            sums[at] = y ? sums[at - layout.stride] + sum : 0;
            if (squares)
                squares[at] = y ? squares[at - layout.stride] + square : 0;
        }
    }
}

static void odd_squares_c(const LkIntegralSource *source, LkIntegralLayout layout,
                          uint32_t *squares)
{
    for (int y = 1; y <= source->height; y += 2) {
        uint32_t sum = 0;
        for (int x = 1; x <= source->width; x += 2) {
            const int at = lk_integral_offset(layout, x, y);
            for (int i = 0; x > 1 && y > 1 && i < 4; i++) {
                const unsigned pixel =
                    source->data[(y - 2 + i / 2) * source->stride + x - 2 + i % 2];
                sum += pixel * pixel;
            }
            squares[at] = y > 1 ? squares[at - 2 * layout.stride] + sum : 0;
        }
    }
}

static void upright16_c(const LkIntegralSource *source, LkIntegralLayout layout, uint16_t *sums)
{
    for (int y = 0; y <= source->height; y++) {
        unsigned sum = 0;
        for (int x = 0; x <= source->width; x++) {
            const int at = lk_integral_offset(layout, x, y);
            sum += x && y ? source->data[(y - 1) * source->stride + x - 1] - 128 : 0;
            sums[at] = y ? sums[at - layout.stride] + sum : 0;
        }
    }
}

/* A triangle is, row by row, the pixels left of its right edge less those left of its left edge.
 * Each edge is a diagonal, along which those row sums are added up. */
static void tilted_c(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *sums,
                     uint32_t *diagonals)
{
    const size_t size = lk_integral_diagonals(source->width, source->height);
    memset(diagonals, 0, size * sizeof(*diagonals));
    for (int y = 0; y <= source->height; y++) {
        uint32_t *right_edge = diagonals + y;
        uint32_t *left_edge = diagonals + size / 2 + source->height - y;
        uint32_t sum = 0;
        for (int x = 0; x <= source->width; x++) {
            left_edge[x] += sum;
            sum += x && y ? source->data[(y - 1) * source->stride + x - 1] : 0;
            right_edge[x] += sum;
            sums[lk_integral_offset(layout, x, y)] = right_edge[x] - left_edge[x];
        }
    }
}

void lk_integral_ops_init(LkIntegralOps *ops, LkIsa isa)
{
    ops->upright = upright_c;
    ops->odd_squares = odd_squares_c;
    ops->upright16 = upright16_c;
    ops->tilted = tilted_c;
    LK_SIMD_INIT(lk_integral_ops_init, ops, isa);
}
