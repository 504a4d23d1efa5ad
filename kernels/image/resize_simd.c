/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A vector makes a chunk of samples. Each part of it, within which bytes can be shuffled, takes its
 * taps from one piece of each of two source rows, or from more pieces if they lie further apart. */
#include "core/simd.h"
#include "image/resize.h"

#define STRIP 512

/* Rows of the result to prefetch for: a tile's are too short for the hardware prefetcher. */
#define ROWS_AHEAD 4

#define PART_BYTES (LK_VEC_BYTES == 64 ? 64 : 16)
#define IN_PART (PART_BYTES / 2)
#define CHUNK (LK_VEC_BYTES / 2)
#define MAX_PIECES 8

/* Whether the taps of a part lie within @n_pieces at this reduction. */
static bool fits(double ratio, int n_pieces)
{
    const int samples = IN_PART / n_pieces;
    return ratio * (samples - 1) <= PART_BYTES - 2.1;
}

typedef struct {
    vu8 order; /* both taps of each of its samples; 128 for the other pieces' */
    int origin[LK_VEC_BYTES / PART_BYTES];
} Piece;

typedef struct {
    vu8 weights; /* of both taps of each sample */
    int x;
    Piece pieces[MAX_PIECES];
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
            *origin = MIN(tap.first, from - PART_BYTES);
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
#pragma GCC unroll 8
    for (int i = 0; i < n_pieces; i++) {
        const Piece *piece = &chunk->pieces[i];
#if LK_VEC_BYTES == 64
        pairs = (vu8)_mm512_mask_permutexvar_epi8((__m512i)pairs, UINT64_MAX << (64 * i / n_pieces),
                                                  (__m512i)piece->order,
                                                  (__m512i)lk_load(row + piece->origin[0]));
#else
        pairs |= lk_shuffle16(lk_load_parts(row, piece->origin), piece->order);
#endif
    }
#ifdef LK_X86
    return (vi16)LK_X86(maddubs_epi16)((lk_native)chunk->weights, (lk_native)(pairs ^ 0x80));
#else
    const uint8x16_t a = (uint8x16_t)pairs, b = (uint8x16_t)chunk->weights;
    return (vi16)((vu16)vpaddq_u16(vmull_u8(vget_low_u8(a), vget_low_u8(b)), vmull_high_u8(a, b)) ^
                  0x8000);
#endif
}

/* Stores the chunk's samples. Each is byte 2 of a 32-bit sum. */
LK_ALWAYS_INLINE void blend_down(uint8_t *out, vi16 above, vi16 below, vi16 weights)
{
    const vi32 bias = (vi32){0} + (256 * 32768 + 32768);
#ifdef LK_X86
    const vi32 first =
        lk_madd16((vi16)LK_X86(unpacklo_epi16)((lk_native)above, (lk_native)below), weights) + bias;
    const vi32 last =
        lk_madd16((vi16)LK_X86(unpackhi_epi16)((lk_native)above, (lk_native)below), weights) + bias;
#else
    const vi32 first =
        lk_madd16((vi16)vzip1q_s16((int16x8_t)above, (int16x8_t)below), weights) + bias;
    const vi32 last =
        lk_madd16((vi16)vzip2q_s16((int16x8_t)above, (int16x8_t)below), weights) + bias;
#endif
#if LK_VEC_BYTES == 64
    const vu8 order = {2,  6,  10, 14, 66, 70,  74,  78,  18, 22, 26, 30, 82,  86,  90,  94,
                       34, 38, 42, 46, 98, 102, 106, 110, 50, 54, 58, 62, 114, 118, 122, 126};
    _mm256_storeu_si256((void *)out, _mm512_castsi512_si256(_mm512_permutex2var_epi8(
                                         (__m512i)first, (__m512i)order, (__m512i)last)));
#elif LK_VEC_BYTES == 32
    lk_store_u16_as_u8(out,
                       (vu16)_mm256_packus_epi32((__m256i)(first >> 16), (__m256i)(last >> 16)));
#else
    lk_store_u16_as_u8(out, (vu16)vuzp2q_u16((uint16x8_t)first, (uint16x8_t)last));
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
        for (int i = 0; i < n_pieces; i += 64 / LK_VEC_BYTES) {
            __builtin_prefetch(upper + ahead + chunk->pieces[i].origin[0]);
            __builtin_prefetch(lower + ahead + chunk->pieces[i].origin[0]);
        }
        blend_down(out + chunk->x, above, below, weights);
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
    else if (source->width < PART_BYTES || rect.width < CHUNK || !fits(ratio, MAX_PIECES))
        lk_resize_rect_c(resize, rect, out, stride);
    else if (fits(ratio, 1))
        resize_in_chunks(resize, rect, 1, out, stride);
    else if (fits(ratio, 2))
        resize_in_chunks(resize, rect, 2, out, stride);
    else if (fits(ratio, 4))
        resize_in_chunks(resize, rect, 4, out, stride);
    else
        resize_in_chunks(resize, rect, 8, out, stride);
}

void LK_SIMD(lk_resize_ops_init)(LkResizeOps *ops)
{
    ops->rect = resize_rect;
}
