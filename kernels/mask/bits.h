/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Masks are made, cleaned and labelled at one bit a pixel; bytes are made only on request. */
#pragma once

#include "core/backend.h"
#include "results/box.h"

G_BEGIN_DECLS

/* A view of bits that someone else owns. Pixel x is bit x % 64 of word x / 64 of its row, which on
 * our little-endian machines is also bit x % 8 of byte x / 8. Rows start on a cache line. */
typedef struct {
    uint64_t *words;
    int width, height;
    int stride; /* words from row to row: a multiple of 8 */
} LkBits;

/* @words is NULL: the caller provides lk_bits_size() bytes. */
LK_SHARED LkBits lk_bits_layout(int width, int height)
{
    const LkBits bits = {NULL, width, height, lk_div_up(width, 512) * 8};
    return bits;
}

LK_SHARED size_t lk_bits_size(const LkBits *bits)
{
    return (size_t)bits->stride * bits->height * sizeof(uint64_t);
}

LK_SHARED uint64_t *lk_bits_row(const LkBits *bits, int y)
{
    return bits->words + (size_t)y * bits->stride;
}

LK_SHARED bool lk_bit_at(const uint64_t *row, int x)
{
    return row[x >> 6] >> (x & 63) & 1;
}

LK_SHARED void lk_bit_put(uint64_t *row, int x, bool on)
{
    row[x >> 6] = (row[x >> 6] & ~((uint64_t)1 << (x & 63))) | (uint64_t)on << (x & 63);
}

/* The bits of word @index of a row that lie within @width. */
LK_SHARED uint64_t lk_bits_inside(int width, int index)
{
    const int left = width - index * 64;
    return left >= 64 ? ~(uint64_t)0 : left > 0 ? ((uint64_t)1 << left) - 1 : 0;
}

/* @word ORed with itself shifted @n pixels either way. For words and for vectors of them. */
#define LK_BITS_DILATE(left, word, right, n)                                                       \
    ((word) | (word) << (n) | (left) >> (64 - (n)) | (word) >> (n) | (right) << (64 - (n)))

/* The first pixel from @x on whose bit is @on, or @width if there is none. */
static inline int lk_bits_find(const uint64_t *row, int x, int width, bool on)
{
    const uint64_t flip = on ? 0 : ~(uint64_t)0;
    for (; x < width; x = (x | 63) + 1) {
        const uint64_t rest = (row[x >> 6] ^ flip) >> (x & 63);
        if (rest)
            return MIN(x + __builtin_ctzll(rest), width);
    }
    return width;
}

typedef struct {
    /* Writes @width bytes, each 0 or 255. */
    void (*unpack)(uint8_t *out, const uint64_t *row, int width);
    /* out = @start, if not NULL, ORed with @n_rows rows, each XORed with @flip first; returns
     * whether any bit is set. @n_words is also their stride. */
    bool (*or_rows)(uint64_t *out, const uint64_t *start, const uint64_t *rows, int n_words,
                    int n_rows, uint64_t flip);
    /* out = @row ORed with itself shifted 1 to 63 pixels either way, then XORed with @flip. Reads a
     * word past each end. */
    void (*dilate_row)(uint64_t *out, const uint64_t *row, int n_words, int pixels, uint64_t flip);
} LkBitsOps;

void lk_bits_ops_init(LkBitsOps *bits_ops, LkIsa isa);
LK_SIMD_DECLARE(lk_bits_ops_init, LkBitsOps);

G_END_DECLS
