/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Histograms of oriented gradients, as OpenCV defines them, and the arithmetic that every backend
 * shares. Votes and their sums down a column are integers. Sums along a row are floats, taken from
 * left to right within each cell and then from cell to cell, so all backends round alike. */
#pragma once

#include <math.h>

#include "results/box.h"

G_BEGIN_DECLS

#define LK_HOG_MAX_WINDOW 512 /* pixels a side */
#define LK_HOG_MAX_BLOCK 48   /* pixels a side */
#define LK_HOG_MAX_CELLS 4    /* along a side of a block */
#define LK_HOG_MAX_BINS 18
#define LK_HOG_MAX_VALUES (LK_HOG_MAX_CELLS * LK_HOG_MAX_CELLS * LK_HOG_MAX_BINS)
#define LK_HOG_MAX_LENGTH (1 << 18) /* values in a descriptor */

/* A normalised value of 1, and the angle from one bin to the next. */
#define LK_HOG_ONE 4096
#define LK_HOG_BIN_BITS 12
#define LK_HOG_BIN (1 << LK_HOG_BIN_BITS)

typedef struct {
    int width, height;
} LkHogSize;

/* What a model file says of its features. */
typedef struct {
    LkHogSize window, block, stride, cell; /* pixels; @stride is from block to block */
    int bins;
    bool is_signed; /* the bins span 360 degrees, not 180 */
    bool gamma;     /* gradients are of the square root of the pixels */
    double sigma;   /* of the Gaussian over a block */
    double clip;    /* the greatest value after the first normalisation */
} LkHogParams;

#define LK_HOG_PARAMS_DEFAULT                                                                      \
    ((LkHogParams){{64, 128}, {16, 16}, {8, 8}, {8, 8}, 9, false, true, 4, 0.2})

typedef struct {
    LkHogParams params;
    LkHogSize cells, blocks; /* in a block, and in a window */
    int values, pairs;       /* in a block; they are stored two to a word */
    int length;              /* values in a window */
    bool standard;           /* 2x2 cells of 8x8 pixels, 8 apart, with 9 unsigned bins */
    float gain;              /* makes the strongest gradient fill 16 bits */
    float arctan[4];         /* the odd coefficients, scaled to give LK_HOG_BIN a bin */
    float right_angle;
    float clip;
    int row_weight[LK_HOG_MAX_CELLS][LK_HOG_MAX_BLOCK]; /* by cell, then by pixel of the block */
    float column_weight[LK_HOG_MAX_CELLS][LK_HOG_MAX_BLOCK];
} LkHogFeature;

/* Fails, naming the setting as model files do, if @params are inconsistent or past the limits. */
bool lk_hog_feature_init(LkHogFeature *feature, const LkHogParams *params, GError **error);

/* Added to a gradient, it changes only 0: so there is no 0 / 0, nor the slow path of a GPU. */
#define LK_HOG_TINY 1e-10f
/* OpenCV's guards for the two normalisations; the first is for each value of a block. */
#define LK_HOG_FIRST_GUARD 0.1f
#define LK_HOG_SECOND_GUARD 1e-3f

/* A pixel's gradient, split between two neighbouring bins. */
typedef struct {
    uint8_t bin[2];
    uint16_t weight[2];
} LkHogVote;

LK_SHARED int lk_hog_round(float value)
{
#ifdef __CUDA_ARCH__
    return __float2int_rn(value);
#else
    return (int)lrintf(value);
#endif
}

/* Keeps the stronger of two channels' gradients; the first wins a tie. */
LK_SHARED void lk_hog_keep_stronger(float *dx, float *dy, float other_dx, float other_dy)
{
    if (other_dx * other_dx + other_dy * other_dy > *dx * *dx + *dy * *dy) {
        *dx = other_dx;
        *dy = other_dy;
    }
}

/* In LK_HOG_BIN a bin, either side of the x axis. It stops one unit short of the vertical, so that
 * nine unsigned bins need no wrapping. */
LK_SHARED int lk_hog_angle(const LkHogFeature *feature, bool is_signed, float dx, float dy)
{
    const float ax = fabsf(dx), ay = fabsf(dy), *k = feature->arctan;
    const float ratio = (MIN(ax, ay) + LK_HOG_TINY) / (MAX(ax, ay) + LK_HOG_TINY),
                square = ratio * ratio;
    float angle = (((k[3] * square + k[2]) * square + k[1]) * square + k[0]) * ratio;
    if (ay > ax)
        angle = (feature->right_angle - 1) - angle;
    if (is_signed && dx < 0)
        angle = 2 * feature->right_angle - angle;
    const bool downward = is_signed ? dy < 0 : (dx < 0) != (dy < 0);
    return lk_hog_round(downward ? -angle : angle);
}

/* What is added to a split vote, in 65536ths, before it is rounded down. In a clear sky every pixel
 * casts the same faint vote, so one way of rounding would add up to an error; a standard cell
 * rounds each of its rows differently. */
LK_SHARED unsigned lk_hog_dither(bool standard, int row)
{
    const unsigned reversed = (row & 1) << 2 | (row & 2) | (row & 4) >> 2;
    return standard ? (2 * reversed + 1) << 12 : 1 << 15;
}

/* @bins and @is_signed are the feature's; a caller that knows them passes constants. */
LK_SHARED LkHogVote lk_hog_vote(const LkHogFeature *feature, int bins, bool is_signed, float dx,
                                float dy, unsigned dither)
{
    const unsigned magnitude =
        lk_hog_round(sqrtf(dx * dx + dy * dy + LK_HOG_TINY * LK_HOG_TINY) * feature->gain);
    /* A turn is added, to be positive. Bins are centred on their range. */
    const unsigned position =
        lk_hog_angle(feature, is_signed, dx, dy) + bins * LK_HOG_BIN - LK_HOG_BIN / 2;
    const unsigned below = position >> LK_HOG_BIN_BITS;
    /* The share of the odd one of the two bins, in 16 bits. */
    const unsigned rising = (position % LK_HOG_BIN) << (16 - LK_HOG_BIN_BITS);
    const unsigned share = below & 1 ? 65535 - rising : rising;
    const unsigned odd = (magnitude * share + dither) >> 16;
    const LkHogVote vote = {
        {(uint8_t)(((below + 1) & ~1u) % bins), (uint8_t)((below | 1) % bins)},
        {(uint16_t)(magnitude - odd), (uint16_t)odd},
    };
    return vote;
}

/* L2-Hys, on @n values that are @step apart. Leaves them clipped, and returns the factor that
 * takes them to LK_HOG_ONE. */
LK_SHARED float lk_hog_normalize(float *values, int n, int step, float clip)
{
    float sum = 0;
    for (int i = 0; i < n; i++)
        sum += values[i * step] * values[i * step];
    const float scale = 1 / (sqrtf(sum) + n * LK_HOG_FIRST_GUARD);
    sum = 0;
    for (int i = 0; i < n; i++) {
        const float clipped = MIN(values[i * step] * scale, clip);
        values[i * step] = clipped;
        sum += clipped * clipped;
    }
    return LK_HOG_ONE / (sqrtf(sum) + LK_HOG_SECOND_GUARD);
}

/* Word @pair of a block whose @n values lk_hog_normalize() has seen. */
LK_SHARED uint32_t lk_hog_pack(const float *values, int n, int step, int pair, float scale)
{
    const int low = 2 * pair, high = low + 1;
    return lk_hog_round(values[low * step] * scale) |
           (high < n ? lk_hog_round(values[high * step] * scale) << 16 : 0);
}

/* A grid of blocks is stored in upright strips of this many columns. A strip is its rows; a row is
 * the first word of each of its blocks, then the second, and so on. */
#define LK_HOG_STRIP 16

/* Of the first word of block @x, @y in a grid of @rows. */
LK_SHARED size_t lk_hog_block_index(int pairs, int rows, int x, int y)
{
    return ((size_t)(x / LK_HOG_STRIP) * rows + y) * pairs * LK_HOG_STRIP + x % LK_HOG_STRIP;
}

/* Value @index of the descriptor of a grid that is one window. The order is OpenCV's: blocks and
 * their cells both run down first. */
LK_SHARED int16_t lk_hog_descriptor_value(const LkHogFeature *feature, const uint32_t *grid,
                                          int index)
{
    const int block = index / feature->values, value = index % feature->values;
    const int rows = feature->blocks.height;
    const uint32_t *first =
        grid + lk_hog_block_index(feature->pairs, rows, block / rows, block % rows);
    return (int16_t)(first[value / 2 * LK_HOG_STRIP] >> (value % 2 * 16));
}

/* OpenCV's BORDER_REFLECT_101, at any distance. */
LK_SHARED int lk_hog_reflect(int position, int size)
{
    if ((unsigned)position < (unsigned)size)
        return position;
    const int period = MAX(2 * size - 2, 1), distance = ABS(position);
    const int phase = distance < period ? distance : distance % period;
    return phase < size ? phase : period - phase;
}

G_END_DECLS
