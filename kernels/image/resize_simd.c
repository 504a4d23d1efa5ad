/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Each 16-byte part of a vector makes eight samples. It shuffles them out of 16 bytes of two source
 * rows, or, where they lie further apart, out of two, four or eight such pieces. */
#include "core/simd.h"
#include "image/resize.h"

#define STRIP 512

/* Rows of the result to prefetch for: a tile's are too short for the hardware prefetcher. */
#define ROWS_AHEAD 4

#define IN_PART 8
#define CHUNK (IN_PART * LK_PARTS)

/* The greatest reduction at which the taps of @n neighbouring samples lie within 16 bytes. */
#define RATIO_FOR(n) (13.9 / ((n)-1))

typedef struct {
    vu8 order; /* both taps of each of its samples; the others' are zeroed */
    int origin[LK_PARTS];
} Piece;

typedef struct {
    vu8 weights; /* of both taps of each sample */
    Piece pieces[IN_PART];
    int x;
} Chunk;

/* A weight of 256 does not fit a byte, so such a sample is taken twice at half of that. */
LK_ALWAYS_INLINE void plan_chunk(Chunk *chunk, int n_pieces, const LkResize *resize, double ratio,
                                 int position)
{
    const int from = resize->source->width, in_piece = IN_PART / n_pieces;
    for (int i = 0; i < n_pieces; i++)
        chunk->pieces[i].order = (vu8){0} + 0x80;
    for (int i = 0; i < CHUNK; i++) {
        const LkTap tap = lk_resize_tap(position + i, ratio, from, resize->interpolation);
        Piece *piece = &chunk->pieces[i % IN_PART / in_piece];
        int *origin = &piece->origin[i / IN_PART];
        if (i % in_piece == 0)
            *origin = MIN(tap.first, from - 16);
        const int weight = tap.weight % 256 ? tap.weight : 128;
        uint8_t *order = (uint8_t *)&piece->order, *weights = (uint8_t *)&chunk->weights;
        order[2 * i] = (tap.weight == 256 ? tap.second : tap.first) - *origin;
        order[2 * i + 1] = (tap.weight == 0 ? tap.first : tap.second) - *origin;
        weights[2 * i] = 256 - weight;
        weights[2 * i + 1] = weight;
    }
}

/* The samples of one row, less 2^15 because the multiplications that follow are signed. */
LK_ALWAYS_INLINE vi16 blend_across(const Chunk *chunk, int n_pieces, const uint8_t *row)
{
    vu8 pairs = {0};
    for (const Piece *piece = chunk->pieces; piece < chunk->pieces + n_pieces; piece++)
        pairs |= lk_shuffle16(lk_load_parts(row, piece->origin), piece->order);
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

LK_ALWAYS_INLINE void blend_row(const Chunk *chunks, int n_chunks, int n_pieces,
                                const LkImage *source, LkTap down, ptrdiff_t ahead, uint8_t *out)
{
    const uint8_t *upper = lk_channel_row(source->channel, down.first);
    const uint8_t *lower = lk_channel_row(source->channel, down.second);
    const vi16 weights = (vi16)((vi32){0} + ((256 - down.weight) | down.weight << 16));
    for (const Chunk *chunk = chunks; chunk < chunks + n_chunks; chunk++) {
        const vi16 above = blend_across(chunk, n_pieces, upper);
        const vi16 below = blend_across(chunk, n_pieces, lower);
        __builtin_prefetch(upper + ahead + chunk->pieces->origin[0]);
        __builtin_prefetch(lower + ahead + chunk->pieces->origin[0]);
        lk_store_u16_as_u8(out + chunk->x, join_parts(blend_down(above, below, weights, false),
                                                      blend_down(above, below, weights, true)));
    }
}

/* The last chunk overlaps the one before it rather than pass the end of the row. */
LK_ALWAYS_INLINE void resize_in_chunks(const LkResize *resize, LkRect rect, int n_pieces,
                                       uint8_t *out, ptrdiff_t stride)
{
    const LkImage *source = resize->source;
    const double x_ratio = lk_resize_ratio(source->width, resize->width);
    const double y_ratio = lk_resize_ratio(source->height, resize->height);
    const ptrdiff_t ahead = lrint(ROWS_AHEAD * y_ratio) * source->channel[0].stride;
    Chunk chunks[STRIP / CHUNK];
    for (int left = 0; left < rect.width; left += STRIP) {
        const int n_chunks = lk_div_up(MIN(STRIP, rect.width - left), CHUNK);
        for (int i = 0; i < n_chunks; i++) {
            chunks[i].x = MIN(left + i * CHUNK, rect.width - CHUNK);
            plan_chunk(&chunks[i], n_pieces, resize, x_ratio, rect.x + chunks[i].x);
        }
        for (int y = 0; y < rect.height; y++) {
            const LkTap down =
                lk_resize_tap(rect.y + y, y_ratio, source->height, resize->interpolation);
            blend_row(chunks, n_chunks, n_pieces, source, down, ahead, out + y * stride);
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
    else if (source->width < 16 || rect.width < CHUNK)
        lk_resize_rect_c(resize, rect, out, stride);
    else if (ratio <= RATIO_FOR(8))
        resize_in_chunks(resize, rect, 1, out, stride);
    else if (ratio <= RATIO_FOR(4))
        resize_in_chunks(resize, rect, 2, out, stride);
    else if (ratio <= RATIO_FOR(2))
        resize_in_chunks(resize, rect, 4, out, stride);
    else
        resize_in_chunks(resize, rect, 8, out, stride);
}

void LK_SIMD(lk_resize_ops_init)(LkResizeOps *ops)
{
    ops->rect = resize_rect;
}
