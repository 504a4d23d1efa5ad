/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/block.h"
#include "hog/vector.h"

/* How many rows' accumulators the registers hold. */
#if LK_VEC_BYTES == 32
#define SUM_ROWS 1
#define VECTOR_ROWS 2
#else
#define SUM_ROWS LK_HOG_SUM_ROWS
#define VECTOR_ROWS LK_HOG_VECTOR_ROWS
#endif

/* The products stay with the block's lane, so every load is aligned and serves a whole group. They
 * move to their windows' lanes once, at the end. */
LK_ALWAYS_INLINE void sum_group(uint32_t *sums, ptrdiff_t pitch, const uint32_t *weights, int lines,
                                const uint32_t *words, ptrdiff_t row_words, int n_rows)
{
    vu32 total[SUM_ROWS][LK_HOG_GROUP] = {0};
    for (int line = 0; line < lines; line++, words += LK_HOG_STRIP, weights += LK_HOG_GROUP_WORDS) {
        vi16 values[SUM_ROWS];
#pragma GCC unroll 3
        for (int row = 0; row < n_rows; row++)
            values[row] = (vi16)lk_load(words + row * row_words);
#pragma GCC unroll 7
        for (int column = 0; column < LK_HOG_GROUP; column++)
#pragma GCC unroll 3
            for (int row = 0; row < n_rows; row++)
                total[row][column] =
                    add_products(total[row][column], values[row], repeat_pair(weights[column]));
    }
#pragma GCC unroll 3
    for (int row = 0; row < n_rows; row++)
        add_to_windows(sums + row * pitch, total[row]);
}

static void sums(uint32_t *out, ptrdiff_t pitch, const LkHogLinear *linear, const uint32_t *strip,
                 int columns, int n_rows, int row_step)
{
    const int lines = linear->rows * linear->pairs;
    const ptrdiff_t row_words = row_step * linear->pairs * LK_HOG_STRIP;
    for (int group = 0; group < linear->groups; group++) {
        const uint32_t *weights = linear->words + group * lines * LK_HOG_GROUP_WORDS;
        for (int x = 0; x < columns; x += LK_LANES) {
            uint32_t *first = out + x - group * LK_HOG_GROUP;
            if (n_rows == SUM_ROWS)
                sum_group(first, pitch, weights, lines, strip + x, row_words, SUM_ROWS);
            else
                for (int row = 0; row < n_rows; row++)
                    sum_group(first + row * pitch, 0, weights, lines, strip + x + row * row_words,
                              0, 1);
        }
    }
}

LK_ALWAYS_INLINE void compare_rows(uint32_t out[][LK_HOG_VECTOR_ROWS], const uint8_t *a,
                                   const uint8_t *b, int length)
{
    vu32 total[VECTOR_ROWS][LK_HOG_VECTOR_ROWS] = {0};
    for (int k = 0; k < length; k += LK_VEC_BYTES / 2) {
#pragma GCC unroll 4
        for (int j = 0; j < LK_HOG_VECTOR_ROWS; j++)
#pragma GCC unroll 4
            for (int i = 0; i < VECTOR_ROWS; i++) {
                const vi16 difference = (vi16)(lk_load_u8_as_u16(a + i * length + k) -
                                               lk_load_u8_as_u16(b + j * length + k));
                total[i][j] = add_products(total[i][j], difference, difference);
            }
    }
#pragma GCC unroll 4
    for (int i = 0; i < VECTOR_ROWS; i++)
#pragma GCC unroll 4
        for (int j = 0; j < LK_HOG_VECTOR_ROWS; j++) {
            uint32_t lanes[LK_LANES], sum = 0;
            lk_store(lanes, total[i][j]);
            for (int lane = 0; lane < LK_LANES; lane++)
                sum += lanes[lane];
            out[i][j] = sum;
        }
}

static void distances(uint32_t out[LK_HOG_VECTOR_ROWS][LK_HOG_VECTOR_ROWS], const uint8_t *a,
                      const uint8_t *b, int length)
{
    for (int i = 0; i < LK_HOG_VECTOR_ROWS; i += VECTOR_ROWS)
        compare_rows(out + i, a + i * length, b, length);
}

void LK_SIMD(lk_hog_svm_init)(LkHogBlockOps *ops)
{
    ops->sums = sums;
    ops->distances = distances;
}
