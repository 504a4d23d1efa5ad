/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/block.h"

#include <string.h>

static int span_of_columns(const LkHogFeature *feature, int columns)
{
    return lk_hog_span(columns, feature->params.stride.width, feature->params.block.width);
}

/* Each column has the votes of one block's height, and their sums by cell and bin. */
size_t lk_hog_scratch_size(const LkHogFeature *feature, int columns)
{
    const size_t sums = sizeof(uint32_t) * feature->cells.height * feature->params.bins;
    return span_of_columns(feature, columns) *
           (sums + sizeof(LkHogVote) * feature->params.block.height);
}

static void vote_row(LkHogVote *votes, int width, const LkHogFeature *feature,
                     const LkHogPixels *pixels, int y, const float *intensity)
{
    const LkHogParams *p = &feature->params;
    const unsigned dither = lk_hog_dither(feature->standard, y);
    for (int x = 0; x < width; x++) {
        float dx = 0, dy = 0;
        for (int c = 0; c < pixels->n_planes; c++) {
            const uint8_t *at = pixels->plane[c] + y * pixels->stride + x;
            lk_hog_keep_stronger(&dx, &dy, intensity[at[1]] - intensity[at[-1]],
                                 intensity[at[pixels->stride]] - intensity[at[-pixels->stride]]);
        }
        votes[x] = feature->standard ? lk_hog_vote(feature, 9, false, dx, dy, dither)
                                     : lk_hog_vote(feature, p->bins, p->is_signed, dx, dy, dither);
    }
}

/* @votes is a ring of rows; the blocks start at row @top of the pixels. */
static void sum_columns(uint32_t *sums, const LkHogVote *votes, int width,
                        const LkHogFeature *feature, int top)
{
    const int height = feature->params.block.height, bins = feature->params.bins;
    const int depth = feature->cells.height * bins;
    memset(sums, 0, sizeof(*sums) * width * depth);
    for (int i = 0; i < height; i++) {
        const LkHogVote *row = votes + (top + i) % height * width;
        for (int cell = 0; cell < feature->cells.height; cell++) {
            const uint32_t weight = feature->row_weight[cell][i];
            uint32_t *column = sums + cell * bins;
            for (int x = 0; weight && x < width; x++, column += depth) {
                column[row[x].bin[0]] += weight * row[x].weight[0];
                column[row[x].bin[1]] += weight * row[x].weight[1];
            }
        }
    }
}

/* Sums @columns, which start at a block's left, into the @depth values of one column of cells. */
static void sum_across(float *values, const uint32_t *columns, int depth, const float *weights,
                       const LkHogParams *p)
{
    float part[LK_HOG_MAX_CELLS * LK_HOG_MAX_BINS];
    memset(values, 0, sizeof(float) * depth);
    for (int left = 0; left < p->block.width; left += p->cell.width) {
        memset(part, 0, sizeof(float) * depth);
        for (int x = left; x < left + p->cell.width; x++)
            for (int i = 0; weights[x] != 0 && i < depth; i++)
                part[i] += weights[x] * (float)columns[x * depth + i];
        for (int i = 0; i < depth; i++)
            values[i] += part[i];
    }
}

static void finish_block(uint32_t *out, const uint32_t *columns, const LkHogFeature *feature)
{
    const int depth = feature->cells.height * feature->params.bins;
    float values[LK_HOG_MAX_VALUES] = {0};
    for (int cell = 0; cell < feature->cells.width; cell++)
        sum_across(values + cell * depth, columns, depth, feature->column_weight[cell],
                   &feature->params);
    const float scale = lk_hog_normalize(values, feature->values, 1, feature->clip);
    for (int pair = 0; pair < feature->pairs; pair++)
        out[pair * LK_HOG_STRIP] = lk_hog_pack(values, feature->values, 1, pair, scale);
}

static void blocks_c(const LkHogBlocks *blocks, const LkHogFeature *feature,
                     const LkHogPixels *pixels, void *scratch)
{
    const LkHogParams *p = &feature->params;
    const int width = span_of_columns(feature, blocks->columns);
    const int depth = feature->cells.height * p->bins;
    uint32_t *sums = scratch;
    LkHogVote *votes = (LkHogVote *)(sums + width * depth);
    float intensity[256];
    lk_hog_intensities(intensity, feature);

    for (int row = 0, y = 0; row < blocks->rows; row++) {
        const int top = row * p->stride.height;
        for (y = MAX(y, top); y < top + p->block.height; y++)
            vote_row(votes + y % p->block.height * width, width, feature, pixels, y, intensity);
        sum_columns(sums, votes, width, feature, top);
        for (int x = 0; x < blocks->columns; x++)
            finish_block(blocks->words +
                             lk_hog_block_index(feature->pairs, blocks->grid_rows, x, row),
                         sums + x * p->stride.width * depth, feature);
    }
}

static void sums_c(uint32_t *sums, ptrdiff_t pitch, const LkHogLinear *linear,
                   const uint32_t *strip, int columns, int n_rows, int row_step)
{
    const int lines = linear->rows * linear->pairs;
    for (int row = 0; row < n_rows; row++) {
        const uint32_t *top = strip + row * row_step * linear->pairs * LK_HOG_STRIP;
        for (int column = 0; column < linear->groups * LK_HOG_GROUP; column++) {
            const uint32_t *weights = linear->words + column % LK_HOG_GROUP +
                                      column / LK_HOG_GROUP * lines * LK_HOG_GROUP_WORDS;
            uint32_t total[LK_HOG_STRIP] = {0};
            for (int line = 0; line < lines; line++) {
                const uint32_t weight = weights[line * LK_HOG_GROUP_WORDS];
                const uint32_t *words = top + line * LK_HOG_STRIP;
                for (int x = 0; x < LK_HOG_STRIP; x++)
                    total[x] += (int16_t)words[x] * (int16_t)weight +
                                (int16_t)(words[x] >> 16) * (int16_t)(weight >> 16);
            }
            for (int x = 0; x < columns; x++)
                sums[row * pitch + x - column] += total[x];
        }
    }
}

static void distances_c(uint32_t out[LK_HOG_VECTOR_ROWS][LK_HOG_VECTOR_ROWS], const uint8_t *a,
                        const uint8_t *b, int length)
{
    for (int i = 0; i < LK_HOG_VECTOR_ROWS; i++)
        for (int j = 0; j < LK_HOG_VECTOR_ROWS; j++) {
            uint32_t sum = 0;
            for (int k = 0; k < length; k++) {
                const int difference = a[i * length + k] - b[j * length + k];
                sum += difference * difference;
            }
            out[i][j] = sum;
        }
}

void lk_hog_block_ops_init(LkHogBlockOps *ops, const LkHogFeature *feature, LkIsa isa)
{
    *ops = (LkHogBlockOps){.blocks = blocks_c, .sums = sums_c, .distances = distances_c};
    LK_SIMD_INIT(lk_hog_sieve_ops_init, ops, isa);
    LK_SIMD_INIT(lk_hog_svm_init, ops, isa);
    if (feature->standard)
        LK_SIMD_INIT(lk_hog_blocks_init, ops, isa);
}
