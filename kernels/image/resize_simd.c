/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Each 16-byte part of a vector shuffles its samples out of 16 bytes of two source rows: eight
 * samples where they lie that close, else four. */
#include "core/simd.h"
#include "image/resize.h"

#define STRIP 512

/* A tile's rows are too short for the processor to fetch ahead by itself. */
#define ROWS_AHEAD 8

/* The most source samples for each of the result at which eight, or four, lie within 16 bytes. */
#define RATIO_FOR_EIGHT 1.99
#define RATIO_FOR_FOUR 4.6

typedef struct {
    vu8 order;   /* both taps of each sample */
    vu8 weights; /* and their weights */
    int origin[LK_PARTS];
    int x;
} Chunk;

/* A weight of 256 does not fit a byte, so such a sample is taken twice at half of that. */
static void plan_chunk(Chunk *chunk, const LkResize *resize, double ratio, int position,
                       int in_part)
{
    const int from = resize->source->width;
    uint8_t order[LK_PARTS][8][2] = {0}, weights[LK_PARTS][8][2] = {0};
    for (int part = 0; part < LK_PARTS; part++)
        for (int i = 0; i < in_part; i++) {
            const LkTap tap = lk_resize_tap(position++, ratio, from, resize->interpolation);
            if (i == 0)
                chunk->origin[part] = MIN(tap.first, from - 16);
            order[part][i][0] = (tap.weight == 256 ? tap.second : tap.first) - chunk->origin[part];
            order[part][i][1] = (tap.weight == 0 ? tap.first : tap.second) - chunk->origin[part];
            weights[part][i][1] = tap.weight % 256 ? tap.weight : 128;
            weights[part][i][0] = 256 - weights[part][i][1];
        }
    chunk->order = lk_load(order);
    chunk->weights = lk_load(weights);
}

/* The samples of one row, less 2^15 because the multiplications that follow are signed. */
LK_ALWAYS_INLINE vi16 blend_across(const Chunk *chunk, const uint8_t *row)
{
    const vu8 pairs = lk_shuffle16(lk_load_parts(row, chunk->origin), chunk->order);
#ifdef LK_X86
    return (vi16)LK_X86(maddubs_epi16)((lk_native)chunk->weights, (lk_native)(pairs ^ 0x80));
#else
    const uint8x16_t a = (uint8x16_t)pairs, b = (uint8x16_t)chunk->weights;
    return (vi16)((vu16)vpaddq_u16(vmull_u8(vget_low_u8(a), vget_low_u8(b)), vmull_high_u8(a, b)) ^
                  0x8000);
#endif
}

/* The first four samples of each part, or the last four. */
LK_ALWAYS_INLINE vu32 blend_down(vi16 above, vi16 below, vi16 weights, bool last)
{
#ifdef LK_X86
    const vi16 pairs = (vi16)(last ? LK_X86(unpackhi_epi16)((lk_native)above, (lk_native)below)
                                   : LK_X86(unpacklo_epi16)((lk_native)above, (lk_native)below));
#else
    const vi16 pairs = (vi16)(last ? vzip2q_s16((int16x8_t)above, (int16x8_t)below)
                                   : vzip1q_s16((int16x8_t)above, (int16x8_t)below));
#endif
    return (vu32)(lk_madd16(pairs, weights) + (256 * 32768 + 32768)) >> 16;
}

LK_ALWAYS_INLINE vu16 join_parts(vu32 first, vu32 last)
{
#ifdef LK_X86
    return (vu16)LK_X86(packus_epi32)((lk_native)first, (lk_native)last);
#else
    return (vu16)vuzp1q_u16((uint16x8_t)first, (uint16x8_t)last);
#endif
}

LK_ALWAYS_INLINE void blend_row(const Chunk *chunks, int n_chunks, int in_part,
                                const LkImage *source, LkTap down, uint8_t *out)
{
    const uint8_t *upper = lk_channel_row(source->channel, down.first);
    const uint8_t *lower = lk_channel_row(source->channel, down.second);
    const vi16 weights = (vi16)((vi32){0} + ((256 - down.weight) | down.weight << 16));
    const ptrdiff_t ahead = ROWS_AHEAD * source->channel[0].stride;
    for (const Chunk *chunk = chunks; chunk < chunks + n_chunks; chunk++) {
        const vi16 above = blend_across(chunk, upper), below = blend_across(chunk, lower);
        __builtin_prefetch(upper + ahead + chunk->origin[0]);
        __builtin_prefetch(lower + ahead + chunk->origin[0]);
        const vu32 first = blend_down(above, below, weights, false);
        if (in_part == 4)
            lk_store_u32_as_u8(out + chunk->x, first);
        else
            lk_store_u16_as_u8(out + chunk->x,
                               join_parts(first, blend_down(above, below, weights, true)));
    }
}

/* The last chunk overlaps the one before it rather than pass the end of the row. */
LK_ALWAYS_INLINE void resize_in_chunks(const LkResize *resize, LkRect rect, int in_part,
                                       uint8_t *out, ptrdiff_t stride)
{
    const LkImage *source = resize->source;
    const double x_ratio = lk_resize_ratio(source->width, resize->width);
    const double y_ratio = lk_resize_ratio(source->height, resize->height);
    const int length = in_part * LK_PARTS;
    Chunk chunks[STRIP / LK_LANES];
    for (int left = 0; left < rect.width; left += STRIP) {
        const int n_chunks = lk_div_up(MIN(STRIP, rect.width - left), length);
        for (int i = 0; i < n_chunks; i++) {
            chunks[i].x = MIN(left + i * length, rect.width - length);
            plan_chunk(&chunks[i], resize, x_ratio, rect.x + chunks[i].x, in_part);
        }
        for (int y = 0; y < rect.height; y++) {
            const LkTap down =
                lk_resize_tap(rect.y + y, y_ratio, source->height, resize->interpolation);
            blend_row(chunks, n_chunks, in_part, source, down, out + y * stride);
        }
    }
}

static void resize_rect(const LkResize *resize, LkRect rect, uint8_t *out, ptrdiff_t stride)
{
    const LkImage *source = resize->source;
    const double ratio = lk_resize_ratio(source->width, resize->width);
    if (resize->width == source->width && resize->height == source->height)
        for (int y = 0; y < rect.height; y++)
            memcpy(out + y * stride, lk_channel_at(source->channel, rect.x, rect.y + y),
                   rect.width);
    else if (source->width >= 16 && ratio <= RATIO_FOR_EIGHT && rect.width >= 8 * LK_PARTS)
        resize_in_chunks(resize, rect, 8, out, stride);
    else if (source->width >= 16 && ratio <= RATIO_FOR_FOUR && rect.width >= 4 * LK_PARTS)
        resize_in_chunks(resize, rect, 4, out, stride);
    else
        lk_resize_rect_c(resize, rect, out, stride);
}

void LK_SIMD(lk_resize_dsp_init)(LkResizeDsp *dsp)
{
    dsp->rect = resize_rect;
}
