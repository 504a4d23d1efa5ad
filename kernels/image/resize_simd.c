/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Each 16-byte part of a vector makes four samples, shuffled out of 16 bytes of two source rows. */
#include "core/simd.h"
#include "image/resize.h"

#define STRIP 512
#define ZERO_BYTE 0x80

/* Four samples lie within 16 bytes up to this many source samples for each. */
#define GREATEST_RATIO 4.6

typedef struct {
    vu8 order;    /* both taps of each sample, as 16-bit numbers */
    vi16 weights; /* and their weights */
    int origin[LK_PARTS];
    int x;
} Chunk;

static void plan_chunk(Chunk *chunk, const LkResize *resize, double ratio, int position)
{
    const int from = resize->source->width;
    uint32_t order[LK_LANES], weights[LK_LANES];
    for (int i = 0; i < LK_LANES; i++) {
        const LkTap tap = lk_resize_tap(position + i, ratio, from, resize->interpolation);
        if (i % 4 == 0)
            chunk->origin[i / 4] = MIN(tap.first, from - 16);
        const uint32_t first = tap.first - chunk->origin[i / 4];
        const uint32_t second = tap.second - chunk->origin[i / 4];
        order[i] = first | second << 16 | ZERO_BYTE * 0x01000100u;
        weights[i] = (256 - tap.weight) | tap.weight << 16;
    }
    chunk->order = lk_load(order);
    chunk->weights = (vi16)lk_load(weights);
}

static void blend_row(const Chunk *chunks, int n_chunks, const uint8_t *above, const uint8_t *below,
                      uint16_t weight, uint8_t *out)
{
    for (const Chunk *chunk = chunks; chunk < chunks + n_chunks; chunk++) {
        const vu16 a = (vu16)lk_shuffle16(lk_load_parts(above, chunk->origin), chunk->order);
        const vu16 b = (vu16)lk_shuffle16(lk_load_parts(below, chunk->origin), chunk->order);
        /* The multiply-add is signed, so 2^15 is taken off here and put back after it. */
        const vu16 column = (a * (uint16_t)(256 - weight) + b * weight) ^ 0x8000;
        const vi32 sum = lk_madd16((vi16)column, chunk->weights) + (256 * 32768 + 32768);
        lk_store_u32_as_u8(out + chunk->x, (vu32)sum >> 16);
    }
}

static void resize_rect(const LkResize *resize, LkRect rect, uint8_t *out, ptrdiff_t stride)
{
    const LkImage *source = resize->source;
    const double x_ratio = lk_resize_ratio(source->width, resize->width);
    const double y_ratio = lk_resize_ratio(source->height, resize->height);
    if (resize->width == source->width && resize->height == source->height) {
        for (int y = 0; y < rect.height; y++)
            memcpy(out + y * stride, lk_channel_at(source->channel, rect.x, rect.y + y),
                   rect.width);
        return;
    }
    if (x_ratio > GREATEST_RATIO || source->width < 16 || rect.width < LK_LANES) {
        lk_resize_rect_c(resize, rect, out, stride);
        return;
    }

    Chunk chunks[STRIP / LK_LANES];
    for (int left = 0; left < rect.width; left += STRIP) {
        const int n_chunks = lk_div_up(MIN(STRIP, rect.width - left), LK_LANES);
        for (int i = 0; i < n_chunks; i++) {
            chunks[i].x = MIN(left + i * LK_LANES, rect.width - LK_LANES);
            plan_chunk(&chunks[i], resize, x_ratio, rect.x + chunks[i].x);
        }
        for (int y = 0; y < rect.height; y++) {
            const LkTap tap =
                lk_resize_tap(rect.y + y, y_ratio, source->height, resize->interpolation);
            blend_row(chunks, n_chunks, lk_channel_row(source->channel, tap.first),
                      lk_channel_row(source->channel, tap.second), tap.weight, out + y * stride);
        }
    }
}

void LK_SIMD(lk_resize_dsp_init)(LkResizeDsp *dsp)
{
    dsp->rect = resize_rect;
}
