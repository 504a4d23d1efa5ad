/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "image/luma.h"

LK_ALWAYS_INLINE vi16 expand_range(vi16 y)
{
    const vi16 zero = {0}, white = zero + 219;
    y -= 16;
    y &= y > 0;
    y = lk_select(y > white, white, y);
    return y + lk_scale_q15(y, LK_LUMA_EXPAND);
}

/* The row functions return how many pixels they did, stopping before a load would leave the row. */
static int yuv_row(uint8_t *out, const uint8_t *in, int step, bool limited, int width)
{
    const int lanes = LK_VEC_BYTES / 2;
    int x = 0;
    for (; x + lanes + step - 1 <= width; x += lanes) {
        const vu16 y = step == 1 ? lk_load_u8_as_u16(in + x) : (vu16)lk_load(in + 2 * x) & 255;
        lk_store_u16_as_u8(out + x, limited ? (vu16)expand_range((vi16)y) : y);
    }
    return x;
}

/* Gives each of LK_LANES three-byte pixels a lane. */
LK_ALWAYS_INLINE vu32 load_triples(const uint8_t *in)
{
    vu8 order;
    for (int i = 0; i < LK_VEC_BYTES; i++)
        order[i] = i / 4 * 3 + MIN(i % 4, 2);
#if defined(__clang__)
    const vu8 bytes = lk_load(in);
    vu8 spread;
    for (int i = 0; i < LK_VEC_BYTES; i++)
        spread[i] = bytes[order[i]];
    return (vu32)spread;
#else
    return (vu32)__builtin_shuffle(lk_load(in), order);
#endif
}

/* One channel of packed RGB. */
static int channel_row(uint8_t *out, const uint8_t *in, int step, int width)
{
    int x = 0;
    for (; x * step + LK_VEC_BYTES <= (width - 1) * step + 1; x += LK_LANES)
        lk_store_u32_as_u8(
            out + x, (step == 4 ? (vu32)lk_load(in + 4 * x) : load_triples(in + 3 * x)) & 255);
    return x;
}

static int rgb_row(uint8_t *out, const LkImage *image, int y)
{
    static const int weights[3] = {LK_LUMA_R, LK_LUMA_G, LK_LUMA_B};
    const LkChannel *channel = image->channel;
    const uint8_t *first = MIN(channel[0].data, channel[2].data);
    const uint8_t *in = first + y * channel[0].stride;
    const int step = channel[0].step, width = image->width;
    uint32_t by_byte[3] = {0};
    for (int c = 0; c < 3; c++)
        by_byte[channel[c].data - first] = weights[c];
    const vi16 even_weights = (vi16)((vu32){0} + (by_byte[0] | by_byte[2] << 16));
    const vi16 odd_weights = (vi16)((vu32){0} + by_byte[1]);

    int x = 0;
    for (; x * step + LK_VEC_BYTES <= (width - 1) * step + 3; x += LK_LANES) {
        const vu16 pixels = step == 4 ? (vu16)lk_load(in + 4 * x) : (vu16)load_triples(in + 3 * x);
        const vi32 sum = lk_madd16((vi16)(pixels & 255), even_weights) +
                         lk_madd16((vi16)(pixels >> 8), odd_weights);
        lk_store_u32_as_u8(out + x, (vu32)((sum + (1 << 14)) >> 15));
    }
    return x;
}

static void row(uint8_t *out, const LkImage *image, int y)
{
    const LkChannel *channel = &image->channel[0];
    const uint8_t *in = lk_channel_row(channel, y);
    int x = image->model == LK_COLOR_RGB ? rgb_row(out, image, y)
            : channel->step > 2
                ? channel_row(out, in, channel->step, image->width)
                : yuv_row(out, in, channel->step, image->limited_range, image->width);
    for (; x < image->width; x++)
        out[x] = lk_luma_at(image, x, y);
}

void LK_SIMD(lk_luma_ops_init)(LkLumaOps *ops)
{
    ops->row = row;
}
