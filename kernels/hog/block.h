/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The CPU kernels: blocks from pixels, sums from blocks, and distances for the kernel SVM. */
#pragma once

#include "core/cpu.h"
#include "hog/sieve.h"

G_BEGIN_DECLS

/* The most rows of blocks, and of windows, in one call. */
#define LK_HOG_BAND 32
#define LK_HOG_SUM_ROWS 3

/* Bytes past the right of its pixels that the block kernel may read. */
#define LK_HOG_OVERREAD 144

/* Rows of bytes in distances are a multiple of this long, and come this many at a time. */
#define LK_HOG_VECTOR_ALIGN 64
#define LK_HOG_VECTOR_ROWS 4

/* The pixels under some blocks, from the first block's top left, with one more all round. */
typedef struct {
    const uint8_t *plane[3]; /* the earlier wins a tie */
    int n_planes;
    ptrdiff_t stride;
} LkHogPixels;

/* Part of a grid of blocks. It starts at the left of a strip. */
typedef struct {
    uint32_t *words;
    int grid_rows;
    int columns, rows;
} LkHogBlocks;

typedef struct {
    /* Fills @blocks, and may write anything to the rest of their last strip. */
    void (*blocks)(const LkHogBlocks *blocks, const LkHogFeature *feature,
                   const LkHogPixels *pixels, void *scratch);
    /* Adds what the first @columns blocks of a @strip give to each window that holds them, for
     * @n_rows rows of windows that are @row_step rows of blocks apart. Window 0 of @sums starts at
     * block 0, so groups * LK_HOG_GROUP sums before it, and a strip from it on, are changed. */
    void (*sums)(uint32_t *sums, ptrdiff_t pitch, const LkHogLinear *linear, const uint32_t *strip,
                 int columns, int n_rows, int row_step);
    /* The same for rough sums, of any number of rows; NULL where that would not be faster. @scratch
     * is aligned, and holds half as much as the rows of the strip that the windows cover. */
    void (*rough_sums)(uint32_t *sums, ptrdiff_t pitch, const LkHogSieve *sieve,
                       const uint32_t *strip, int columns, int n_rows, int row_step, void *scratch);
    /* out[i][j] is the squared distance from row i of @a to row j of @b. */
    void (*distances)(uint32_t out[LK_HOG_VECTOR_ROWS][LK_HOG_VECTOR_ROWS], const uint8_t *a,
                      const uint8_t *b, int length);
} LkHogBlockOps;

/* Blocks that are not standard get the C kernel whatever the @isa. */
void lk_hog_block_ops_init(LkHogBlockOps *ops, const LkHogFeature *feature, LkIsa isa);
LK_SIMD_DECLARE(lk_hog_blocks_init, LkHogBlockOps);
LK_SIMD_DECLARE(lk_hog_sieve_ops_init, LkHogBlockOps);
LK_SIMD_DECLARE(lk_hog_svm_init, LkHogBlockOps);

/* The bytes of aligned scratch memory that the block kernel needs for @columns of blocks. */
size_t lk_hog_scratch_size(const LkHogFeature *feature, int columns);

/* What gradients are taken of, for each value of a pixel. */
static inline void lk_hog_intensities(float intensity[256], const LkHogFeature *feature)
{
    const bool gamma = feature->params.gamma;
    for (int i = 0; i < 256; i++)
        intensity[i] = gamma ? sqrtf((float)i) : (float)i;
}

/* The pixels that @count blocks span. */
LK_SHARED int lk_hog_span(int count, int stride, int block)
{
    return (count - 1) * stride + block;
}

G_END_DECLS
