/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Standard blocks, with a cell to each lane, so that no lane needs a scatter or a gather. A column
 * of LK_LANES cells is followed down the band with all its state in the first-level cache. Each
 * pixel votes once, and each column of a cell is summed once for the four blocks that hold it. */
#include "hog/block.h"
#include "hog/vector.h"

#define CELL 8
#define BINS 9
#define VALUES (4 * BINS)
#define ROW_PAIRS (CELL / 2)

/* Adding this leaves the nearest integer in the low bits of a float. */
#define ROUNDER 12582912.0f
/* Votes are unsigned, and products signed: so votes are kept less this. */
#define VOTE_BIAS 32768

/* Angles are counted from the vertical, which is the centre of this bin. Slots 0 and BINS are
 * both that bin. */
#define FIRST_BIN 4

/* The votes of two rows, one in each half of a lane. */
typedef struct {
    vi16 weight[2], slot[2]; /* of the even slot and of the odd one; slots are halved */
} Votes;

typedef struct {
    bool gamma;
    vf32 arctan[4], steep, gain;
    vi16 row_weight[2][2 * ROW_PAIRS]; /* by cell, then by pair of the block's rows */
    vu16 dither[ROW_PAIRS];            /* less 1 */
    vu32 bias[2];                      /* what VOTE_BIAS takes from each cell's sum */

    vf32 intensity[3][CELL + 2][CELL + 2]; /* by plane, row and column, with a pixel all round */
    Votes votes[CELL][ROW_PAIRS];          /* by column */
    vu32 upper[CELL][BINS][2];             /* column sums over the upper half of a block */
    vf32 columns[2][BINS][CELL];           /* and over all of it */
    vf32 values[VALUES];
    /* What the first cell of the column to the right gives to the last block of this one. */
    float right[LK_HOG_BAND][VALUES];
} State;

static void prepare(State *s, const LkHogFeature *feature)
{
    const vf32 zero = {0};
    for (int i = 0; i < 4; i++)
        s->arctan[i] = zero + feature->arctan[i];
    s->gamma = feature->params.gamma;
    s->steep = zero + (feature->right_angle - 1);
    s->gain = zero + feature->gain;
    for (int cell = 0; cell < 2; cell++) {
        const int *weight = feature->row_weight[cell];
        s->bias[cell] = (vu32){0};
        for (int i = 0; i < 2 * CELL; i += 2) {
            s->row_weight[cell][i / 2] = repeat_pair(weight[i] | weight[i + 1] << 16);
            s->bias[cell] += (uint32_t)(weight[i] + weight[i + 1]) * VOTE_BIAS;
        }
    }
    for (int y = 0; y < CELL; y += 2)
        s->dither[y / 2] =
            (vu16)repeat_pair(lk_hog_dither(true, y) | lk_hog_dither(true, y + 1) << 16) - 1;
    memset(s->upper, 0, sizeof(s->upper));
    memset(s->right, 0, sizeof(s->right));
}

LK_ALWAYS_INLINE void load_intensities(vf32 intensity[CELL + 2], const uint8_t *row, bool gamma)
{
    const vu32 words[3] = {load_alternate(row - 1, false), load_alternate(row - 1, true),
                           load_alternate(row + 3, true)};
#pragma GCC unroll 10
    for (int x = 0; x < CELL + 2; x++) {
        const vf32 value = lk_to_float((vi32)(words[x / 4] >> (x % 4 * 8) & 255));
        intensity[x] = gamma ? lk_sqrt(value) : value;
    }
}

/* Loads row @y of the intensities from the pixels at @offset. */
LK_ALWAYS_INLINE void load_row(State *s, const LkHogPixels *pixels, ptrdiff_t offset, int y)
{
    for (int c = 0; c < pixels->n_planes; c++)
        if (s->gamma)
            load_intensities(s->intensity[c][y], pixels->plane[c] + offset, true);
        else
            load_intensities(s->intensity[c][y], pixels->plane[c] + offset, false);
}

/* The low 16 bits of the results are the magnitude, and the angle from slot 0. */
LK_ALWAYS_INLINE void gradient(const State *s, int n_planes, int x, int y, vu32 *magnitude,
                               vu32 *position)
{
    vf32 dx = s->intensity[0][y + 1][x + 2] - s->intensity[0][y + 1][x];
    vf32 dy = s->intensity[0][y + 2][x + 1] - s->intensity[0][y][x + 1];
    vf32 strength = dx * dx + dy * dy;
    for (int c = 1; c < n_planes; c++) {
        const vf32 other_dx = s->intensity[c][y + 1][x + 2] - s->intensity[c][y + 1][x];
        const vf32 other_dy = s->intensity[c][y + 2][x + 1] - s->intensity[c][y][x + 1];
        const vf32 other = other_dx * other_dx + other_dy * other_dy;
        dx = where_above(other, strength, other_dx, dx);
        dy = where_above(other, strength, other_dy, dy);
        strength = lk_max_float(other, strength);
    }
    *magnitude = (vu32)(lk_sqrt(strength) * s->gain + ROUNDER);

    const vf32 ax = (vf32)((vu32)dx & 0x7fffffff), ay = (vf32)((vu32)dy & 0x7fffffff);
    const vf32 ratio = lk_min_float(ax, ay) / (lk_max_float(ax, ay) + LK_HOG_TINY);
    const vf32 square = ratio * ratio, *k = s->arctan;
    const vf32 flat = (((k[3] * square + k[2]) * square + k[1]) * square + k[0]) * ratio;
    const vu32 angle = (vu32)where_above(ay, ax, s->steep - flat, flat);
    const vf32 signed_angle = (vf32)(angle ^ (((vu32)dx ^ (vu32)dy) & 0x80000000));
    *position = (vu32)(signed_angle + (ROUNDER + BINS * LK_HOG_BIN / 2.0f));
}

LK_ALWAYS_INLINE void vote(State *s, int n_planes)
{
    for (int x = 0; x < CELL; x++)
        for (int pair = 0; pair < ROW_PAIRS; pair++) {
            vu32 magnitudes[2], positions[2];
            gradient(s, n_planes, x, 2 * pair, &magnitudes[0], &positions[0]);
            gradient(s, n_planes, x, 2 * pair + 1, &magnitudes[1], &positions[1]);
            const vu16 magnitude = (vu16)join_halves(magnitudes[0], magnitudes[1]);
            const vu16 position = (vu16)join_halves(positions[0], positions[1]);
            const vi16 falling = (vi16)(position << (15 - LK_HOG_BIN_BITS)) >> 15;
            const vu16 share = position << (16 - LK_HOG_BIN_BITS) ^ (vu16)falling;
            const vu16 odd = multiply_high(magnitude, share, s->dither[pair]) ^ VOTE_BIAS;
            s->votes[x][pair] = (Votes){
                {(vi16)(magnitude - odd), (vi16)odd},
                {(vi16)((position + LK_HOG_BIN) >> (LK_HOG_BIN_BITS + 1)),
                 (vi16)(position >> (LK_HOG_BIN_BITS + 1))},
            };
        }
}

LK_ALWAYS_INLINE vi16 votes_for(const Votes *votes, int slot)
{
    const vi16 zero = {0};
    vi16 rest = zero + (int16_t)-VOTE_BIAS;
    if (slot == 0)
        rest = where_equal(votes->slot[1], zero + BINS / 2, votes->weight[1], rest);
    return where_equal(votes->slot[slot % 2], zero + (int16_t)(slot / 2), votes->weight[slot % 2],
                       rest);
}

/* These cells are the lower half of one row of blocks, and the upper half of the next. The outer
 * quarters of a block give nothing to its farther cell. */
LK_ALWAYS_INLINE void sum_down(State *s, int x)
{
    const vi16 *first = s->row_weight[0], *second = s->row_weight[1];
#pragma GCC unroll 9
    for (int slot = 0; slot < BINS; slot++) {
        const int bin = (slot + FIRST_BIN) % BINS;
        vu32 *upper = s->upper[x][bin];
        vu32 whole[2] = {upper[0], upper[1]}, next[2] = {s->bias[0], s->bias[1]};
#pragma GCC unroll 4
        for (int pair = 0; pair < ROW_PAIRS; pair++) {
            const vi16 votes = votes_for(&s->votes[x][pair], slot);
            next[0] = add_products(next[0], votes, first[pair]);
            whole[1] = add_products(whole[1], votes, second[ROW_PAIRS + pair]);
            if (pair < ROW_PAIRS / 2)
                whole[0] = add_products(whole[0], votes, first[ROW_PAIRS + pair]);
            else
                next[1] = add_products(next[1], votes, second[pair]);
        }
        for (int cell = 0; cell < 2; cell++) {
            upper[cell] = next[cell];
            s->columns[cell][bin][x] = lk_to_float((vi32)whole[cell]);
        }
    }
}

LK_ALWAYS_INLINE vf32 weigh(const vf32 *columns, const float *weights, int first, int end)
{
    vf32 sum = columns[first] * weights[first];
#pragma GCC unroll 8
    for (int x = first + 1; x < end; x++)
        sum += columns[x] * weights[x];
    return sum;
}

LK_ALWAYS_INLINE vf32 join_cells(vf32 left, vf32 right, float *neighbour)
{
    const vf32 sum = left + shift_in(right, *neighbour);
    *neighbour = right[0];
    return sum;
}

static void sum_across(State *restrict s, const LkHogFeature *restrict feature, int row)
{
    const float *first = feature->column_weight[0], *second = feature->column_weight[1];
    for (int i = 0; i < 2 * BINS; i++) {
        const vf32 *columns = s->columns[i / BINS][i % BINS];
        s->values[i] = join_cells(weigh(columns, first, 0, CELL),
                                  weigh(columns, first + CELL, 0, CELL / 2), &s->right[row][i]);
        s->values[2 * BINS + i] =
            join_cells(weigh(columns, second, CELL / 2, CELL),
                       weigh(columns, second + CELL, 0, CELL), &s->right[row][2 * BINS + i]);
    }
}

static void normalise(uint32_t *out, vf32 values[VALUES], float clip)
{
    const vf32 zero = {0};
    vf32 sum = zero;
    for (int i = 0; i < VALUES; i++)
        sum += values[i] * values[i];
    vf32 scale = 1 / (lk_sqrt(sum) + VALUES * LK_HOG_FIRST_GUARD);
    sum = zero;
    for (int i = 0; i < VALUES; i++) {
        values[i] = lk_min_float(values[i] * scale, zero + clip);
        sum += values[i] * values[i];
    }
    scale = LK_HOG_ONE / (lk_sqrt(sum) + LK_HOG_SECOND_GUARD);
    for (int i = 0; i < VALUES; i += 2)
        lk_store(out + i / 2 * LK_HOG_STRIP, join_halves((vu32)(values[i] * scale + ROUNDER),
                                                         (vu32)(values[i + 1] * scale + ROUNDER)));
}

/* Takes the row of cells whose intensities are loaded, and loads those from @next on unless it is
 * 0. The square roots of the one go between the integer sums of the other, so the two overlap. */
static void advance(State *s, const LkHogPixels *pixels, ptrdiff_t next)
{
    if (pixels->n_planes == 1)
        vote(s, 1);
    else
        vote(s, 3);
    for (int c = 0; c < pixels->n_planes; c++)
        for (int i = 0; i < 2 * (CELL + 2); i++)
            s->intensity[c][i / (CELL + 2)][i % (CELL + 2)] =
                s->intensity[c][CELL + i / (CELL + 2)][i % (CELL + 2)];
    for (int i = 0; i < CELL; i++) {
        if (next)
            load_row(s, pixels, next + (i + 1) * pixels->stride, i + 2);
        sum_down(s, i);
    }
}

static void blocks(const LkHogBlocks *out, const LkHogFeature *feature, const LkHogPixels *pixels,
                   void *scratch)
{
    State s;
    prepare(&s, feature);
    /* From the right, where the last cell is one past the last block. */
    for (int x = out->columns / LK_LANES * LK_LANES; x >= 0; x -= LK_LANES) {
        for (int y = 0; y < CELL + 2; y++)
            load_row(&s, pixels, (y - 1) * pixels->stride + x * CELL, y);
        advance(&s, pixels, (pixels->stride + x) * CELL);
        for (int y = 0; y < out->rows; y++) {
            advance(&s, pixels, y + 1 < out->rows ? ((y + 2) * pixels->stride + x) * CELL : 0);
            sum_across(&s, feature, y);
            if (x < out->columns)
                normalise(out->words + lk_hog_block_index(VALUES / 2, out->grid_rows, x, y),
                          s.values, feature->clip);
        }
    }
}

void LK_SIMD(lk_hog_blocks_init)(LkHogBlockOps *ops)
{
    ops->blocks = blocks;
}
