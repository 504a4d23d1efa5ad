/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "image/integral.h"

typedef uint16_t vu16_half __attribute__((vector_size(LK_VEC_BYTES / 2), aligned(2), may_alias));

/* For each lane, the sum of all before it in the row; @carry is that of the vectors so far. */
LK_ALWAYS_INLINE vu32 sum_before(vu32 values, vu32 *carry)
{
    return lk_running_sum(values, carry) - values;
}

/* A lane's pixels: one in the low half, and with two phases the next in the high half. */
LK_ALWAYS_INLINE vi16 load_pixels(const uint8_t *row, int lane, int phases)
{
    return phases == 2 ? (vi16)lk_load_u8_as_u16(row + 2 * lane)
                       : (vi16)lk_load_u8_as_u32(row + lane);
}

LK_ALWAYS_INLINE void add_to_above(void *entries, int at, int stride, vu32 sum, bool in_16_bits)
{
    if (in_16_bits) {
        uint16_t *entry = (uint16_t *)entries + at;
        *(vu16_half *)entry =
            *(vu16_half *)(entry - stride) + __builtin_convertvector(sum, vu16_half);
    } else {
        uint32_t *entry = (uint32_t *)entries + at;
        lk_store(entry, (vu32)lk_load(entry - stride) + sum);
    }
}

LK_ALWAYS_INLINE void integrate(const LkIntegralSource *source, LkIntegralLayout layout, int phases,
                                void *entries, bool squared, bool in_16_bits)
{
    const int run = lk_integral_run(source->width, phases), size = in_16_bits ? 2 : 4;
    for (int phase = 0; phase < phases; phase++)
        memset((char *)entries + phase * layout.phase_stride * size, 0, run * size);

    for (int y = 1; y <= source->height; y++) {
        const uint8_t *row = source->data + (y - 1) * source->stride;
        vu32 carry = {0};
        for (int lane = 0, at = y * layout.stride; lane < run; lane += LK_LANES, at += LK_LANES) {
            const vi16 middle = (vi16)((vu32){0} + (!in_16_bits   ? 0
                                                    : phases == 2 ? 0x800080
                                                                  : 0x80));
            const vi16 pixels = load_pixels(row, lane, phases) - middle;
            const vi16 factors = squared ? pixels : (vi16){0} + 1;
            const vu32 even = sum_before((vu32)lk_madd16(pixels, factors), &carry);
            add_to_above(entries, at, layout.stride, even, in_16_bits);
            if (phases == 1)
                continue;
            const vu32 first = (vu32)pixels & 0xffff;
            const vu32 odd = even + (squared ? (vu32)((vu16)first * (vu16)first) : first);
            add_to_above(entries, at + layout.phase_stride, layout.stride, odd, in_16_bits);
        }
    }
}

LK_ALWAYS_INLINE void integrate_phases(const LkIntegralSource *source, LkIntegralLayout layout,
                                       void *entries, bool squared, bool in_16_bits)
{
    const LkIntegralSource local = *source; /* so that the stores cannot alias it */
    if (layout.phases == 2)
        integrate(&local, layout, 2, entries, squared, in_16_bits);
    else
        integrate(&local, layout, 1, entries, squared, in_16_bits);
}

static void upright(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *sums,
                    uint32_t *squares)
{
    integrate_phases(source, layout, sums, false, false);
    if (squares)
        integrate_phases(source, layout, squares, true, false);
}

static void odd_squares(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *squares)
{
    const LkIntegralSource local = *source;
    const int run = lk_integral_run(local.width, 2);
    squares += layout.phase_stride;
    memset(squares + layout.stride, 0, run * sizeof(*squares));
    for (int y = 3; y <= local.height; y += 2) {
        const uint8_t *row = local.data + (y - 2) * local.stride + 1;
        vu32 carry = {0};
        for (int lane = 0; lane < run; lane += LK_LANES) {
            const vi16 upper = load_pixels(row, lane, 2);
            const vi16 lower = load_pixels(row + local.stride, lane, 2);
            const vu32 blocks = (vu32)(lk_madd16(upper, upper) + lk_madd16(lower, lower));
            add_to_above(squares, y * layout.stride + lane, 2 * layout.stride,
                         sum_before(blocks, &carry), false);
        }
    }
}

static void upright16(const LkIntegralSource *source, LkIntegralLayout layout, uint16_t *sums)
{
    integrate_phases(source, layout, sums, false, true);
}

static void add_row_to_edges(const uint8_t *row, int run, uint32_t *restrict right_edge,
                             uint32_t *restrict left_edge)
{
    vu32 carry = {0};
    for (int x = 0; x < run; x += LK_LANES) {
        const vu32 sum = sum_before(lk_load_u8_as_u32(row + x), &carry);
        lk_store(right_edge + x, (vu32)lk_load(right_edge + x) + sum);
        lk_store(left_edge + x + 1, (vu32)lk_load(left_edge + x + 1) + sum);
    }
}

/* As the reference does it; the compiler vectorises the last loops. */
static void tilted(const LkIntegralSource *source, LkIntegralLayout layout, uint32_t *restrict sums,
                   uint32_t *restrict diagonals)
{
    const size_t size = lk_integral_diagonals(source->width, source->height);
    const int run = lk_integral_run(source->width, 1);
    memset(diagonals, 0, size * sizeof(*diagonals));
    for (int y = 0; y <= source->height; y++, sums += layout.stride) {
        uint32_t *right_edge = diagonals + y;
        uint32_t *left_edge = diagonals + size / 2 + source->height - y;
        if (y)
            add_row_to_edges(source->data + (y - 1) * source->stride, run, right_edge, left_edge);
        if (layout.phases == 1)
            for (int x = 0; x < run; x++)
                sums[x] = right_edge[x] - left_edge[x];
        else
            for (int x = 0; x < run / 2; x++) {
                sums[x] = right_edge[2 * x] - left_edge[2 * x];
                sums[x + layout.phase_stride] = right_edge[2 * x + 1] - left_edge[2 * x + 1];
            }
    }
}

void LK_SIMD(lk_integral_ops_init)(LkIntegralOps *ops)
{
    ops->upright = upright;
    ops->odd_squares = odd_squares;
    ops->upright16 = upright16;
    ops->tilted = tilted;
}
