/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A vector makes a chunk of samples. Each part of it, within which bytes can be shuffled, takes its
 * taps from one piece of each of two source rows, or from more pieces if they lie further apart.
 * Two chunks at a time go down a few rows, with their plans in registers. */
#include "core/simd.h"
#include "image/resize.h"

#define STRIP 512

/* Rows of the result that a chunk goes down. Meanwhile the source of the next so many is
 * prefetched: a tile's rows are too short for the hardware prefetcher. */
#define BAND 8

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

/* Source rows, and 256 times the weight of the lower, twice. */
typedef struct {
    const uint8_t *upper, *lower;
    uint32_t weights;
} Row;

static inline Row plan_row(const LkResize *resize, double ratio, int position)
{
    const LkImage *source = resize->source;
    const LkTap tap = lk_resize_tap(position, ratio, source->height, resize->interpolation);
    return (Row){lk_channel_row(source->channel, tap.weight == 256 ? tap.second : tap.first),
                 lk_channel_row(source->channel, tap.second), tap.weight % 256 * 0x01000100u};
}

/* (@below - @above) * @weight >> 16, for a difference of 17 bits and an unsigned weight. */
LK_ALWAYS_INLINE vu16 weigh_difference(vi16 above, vi16 below, vu16 weight)
{
    const vu16 difference = (vu16)below - (vu16)above;
#ifdef LK_X86
    const vu16 product = (vu16)LK_X86(mulhi_epu16)((lk_native)difference, (lk_native)weight);
#else
    const uint16x8_t a = (uint16x8_t)difference, b = (uint16x8_t)weight;
    const vu16 product = (vu16)vuzp2q_u16((uint16x8_t)vmull_u16(vget_low_u16(a), vget_low_u16(b)),
                                          (uint16x8_t)vmull_high_u16(a, b));
#endif
#if LK_VEC_BYTES == 64
    return (vu16)_mm512_mask_sub_epi16((__m512i)product,
                                       _mm512_cmpgt_epi16_mask((__m512i)above, (__m512i)below),
                                       (__m512i)product, (__m512i)weight);
#else
    return product - ((vu16)(above > below) & weight);
#endif
}

/* Stores the high byte of each lane. */
LK_ALWAYS_INLINE void store_high_bytes(uint8_t *out, vu16 v)
{
#if LK_VEC_BYTES == 64
    const vu8 odd = {1,  3,  5,  7,  9,  11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31,
                     33, 35, 37, 39, 41, 43, 45, 47, 49, 51, 53, 55, 57, 59, 61, 63};
    _mm256_storeu_si256((void *)out,
                        _mm512_castsi512_si256(_mm512_permutexvar_epi8((__m512i)odd, (__m512i)v)));
#elif LK_VEC_BYTES == 32
    const vu8 odd = (vu8)_mm256_set1_epi64x(0x0f0d0b0907050301);
    const __m256i bytes = _mm256_permute4x64_epi64((__m256i)lk_shuffle16((vu8)v, odd), 0x08);
    _mm_storeu_si128((void *)out, _mm256_castsi256_si128(bytes));
#else
    vst1_u8(out, vshrn_n_u16((uint16x8_t)v, 8));
#endif
}

/* Prefetches what two chunks take of a @row. */
LK_ALWAYS_INLINE void prefetch(const Chunk *chunks, int n_pieces, const uint8_t *row)
{
#pragma GCC unroll 16
    for (int i = 0; i < 2 * n_pieces; i += 64 / LK_VEC_BYTES)
        __builtin_prefetch(row + chunks[i / n_pieces].pieces[i % n_pieces].origin[0]);
}

/* A row that was the lower one of the last samples is not blended across again. */
LK_ALWAYS_INLINE void blend_band(const Chunk *restrict chunks, int n_pieces, const Row *rows,
                                 int n_rows, ptrdiff_t ahead, uint8_t *restrict out,
                                 ptrdiff_t stride)
{
    vi16 below[2] = {0};
    const uint8_t *last = NULL;
    for (const Row *row = rows; row < rows + n_rows; last = row++->lower, out += stride) {
        vi16 above[2] = {below[0], below[1]};
        if (row->upper != last) {
            prefetch(chunks, n_pieces, row->upper + ahead);
            for (int i = 0; i < 2; i++)
                above[i] = blend_across(&chunks[i], n_pieces, row->upper);
        }
        prefetch(chunks, n_pieces, row->lower + ahead);
        const vu16 weight = (vu16)((vu32){0} + row->weights);
#pragma GCC unroll 2
        for (int i = 0; i < 2; i++) {
            below[i] = blend_across(&chunks[i], n_pieces, row->lower);
            store_high_bytes(out + chunks[i].x, (vu16)above[i] + (0x8000 + 128) +
                                                    weigh_difference(above[i], below[i], weight));
        }
    }
}

/* The last chunks overlap those before them rather than pass the end of the row. */
LK_ALWAYS_INLINE void resize_in_chunks(const LkResize *resize, LkRect rect, int n_pieces,
                                       uint8_t *out, ptrdiff_t stride)
{
    const LkImage *source = resize->source;
    const double x_ratio = lk_resize_ratio(source->width, resize->width);
    const double y_ratio = lk_resize_ratio(source->height, resize->height);
    const ptrdiff_t ahead = lrint(BAND * y_ratio) * source->channel[0].stride;
    Chunk chunks[STRIP / CHUNK];
    Row rows[BAND];
    for (int left = 0; left < rect.width; left += STRIP) {
        const int n_chunks = 2 * lk_div_up(MIN(STRIP, rect.width - left), 2 * CHUNK);
        for (int i = 0; i < n_chunks; i++) {
            chunks[i].x = MIN(left + i * CHUNK, rect.width - CHUNK);
            plan_chunk(&chunks[i], n_pieces, resize, x_ratio, rect.x + chunks[i].x);
        }
        for (int y = 0; y < rect.height; y += BAND) {
            const int n_rows = MIN(BAND, rect.height - y);
            for (int i = 0; i < n_rows; i++)
                rows[i] = plan_row(resize, y_ratio, rect.y + y + i);
            for (int i = 0; i < n_chunks; i += 2)
                blend_band(chunks + i, n_pieces, rows, n_rows, ahead, out + y * stride, stride);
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
