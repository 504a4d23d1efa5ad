/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Standard blocks, with a cell to each lane, so that no lane needs a scatter or a gather. A column
 * of LK_LANES cells is followed down the band with all its state in the first-level cache. Each
 * pixel votes once, and each column of a cell is summed once for the four blocks that hold it.
 *
 * Square roots and divisions have a unit of their own, which is slow. So those of the next step are
 * spread through the sums of this one, and the two overlap. */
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

/* The arctangents that the registers hold. They go in step, since each is one long chain. */
#define TOGETHER (LK_VEC_BYTES == 32 ? 4 : 8)

/* Its angle is @axis, the nearer of the two, plus the arctangent of @slope. Where there is no
 * gradient the slope is NaN, and a vote of 0 goes to any slot. */
typedef struct {
    vf32 length, slope, axis;
} Gradient;

/* The votes of two rows, one in each half of a lane. */
typedef struct {
    vi16 weight[2], slot[2]; /* of the even slot and of the odd one; make_key() of half the slot */
} Votes;

typedef struct {
    vf32 arctan[4], vertical, gain;
    vi16 row_weight[2][2 * ROW_PAIRS]; /* by cell, then by pair of the block's rows */
    vu16 dither[ROW_PAIRS];            /* less 1 */
    vu32 bias[2];                      /* what VOTE_BIAS takes from each cell's sum */

    Gradient gradients[CELL];    /* of one column */
    Votes votes[ROW_PAIRS];      /* likewise */
    vu32 upper[CELL][BINS][2];   /* column sums over the upper half of a block */
    vf32 columns[BINS][2][CELL]; /* and over all of it */
    vf32 values[VALUES];
    vf32 intensity[3][CELL + 2][CELL + 2]; /* by plane, row and column, with a pixel all round */
    /* What the first cell of the column to the right gives to the last block of this one. */
    float right[LK_HOG_BAND][VALUES];
    float intensity_of[256]; /* by pixel value */
    const LkHogFeature *feature;
    const LkHogPixels *pixels;
} State;

static void prepare(State *s, const LkHogFeature *feature, const LkHogPixels *pixels, int rows)
{
    const vf32 zero = {0};
    s->feature = feature;
    s->pixels = pixels;
    lk_hog_intensities(s->intensity_of, feature);
    for (int i = 0; i < 4; i++)
        s->arctan[i] = zero + feature->arctan[i];
    s->vertical = zero + (feature->right_angle - 1);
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
    memset(s->right, 0, rows * sizeof(*s->right));
}

/* Loads the left or the @right half of a row of each cell. The pixel beside a cell is in the next
 * lane's cell, except at the two ends. */
LK_ALWAYS_INLINE void load_half(const State *s, vf32 intensity[CELL + 2], const uint8_t *row,
                                bool right)
{
    const vu32 words = load_alternate(row, right);
    vf32 half[CELL / 2];
#pragma GCC unroll 4
    for (int x = 0; x < CELL / 2; x++)
        half[x] = lk_to_float(byte_of_lanes(words, x));
    if (s->feature->params.gamma) {
#pragma GCC unroll 4
        for (int x = 0; x < CELL / 2; x++)
            half[x] = lk_sqrt(half[x]);
    }
#pragma GCC unroll 4
    for (int x = 0; x < CELL / 2; x++)
        intensity[1 + right * CELL / 2 + x] = half[x];
    if (right)
        intensity[0] = prepend(half[CELL / 2 - 1], s->intensity_of[row[-1]]);
    else
        intensity[CELL + 1] = append(half[0], s->intensity_of[row[LK_LANES * CELL]]);
}

/* Loads half of row @y of the intensities, for the cells whose pixels start at @offset. */
LK_ALWAYS_INLINE void load_planes(State *s, ptrdiff_t offset, int y, bool right)
{
    const LkHogPixels *pixels = s->pixels;
#pragma GCC unroll 1
    for (int c = 0; c < pixels->n_planes; c++)
        load_half(s, s->intensity[c][y], pixels->plane[c] + offset + (y - 1) * pixels->stride,
                  right);
}

LK_ALWAYS_INLINE Gradient gradient(const State *s, int n_planes, int x, int y)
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
    /* Floats of different sizes have different squares, also after rounding. */
    const vf32 xx = dx * dx, yy = dy * dy;
    const vu32 vertical = (((vu32)dx ^ (vu32)dy) & 0x80000000) | (vu32)s->vertical;
    return (Gradient){lk_sqrt(strength), where_above(yy, xx, -dx, dy) / where_above(yy, xx, dy, dx),
                      zero_unless_above(yy, xx, (vf32)vertical)};
}

/* @position is the angle from slot 0. */
LK_ALWAYS_INLINE Votes split(vu16 magnitude, vu16 position, vu16 dither)
{
    const vi16 falling = (vi16)(position << (15 - LK_HOG_BIN_BITS)) >> 15;
    const vu16 share = position << (16 - LK_HOG_BIN_BITS) ^ (vu16)falling;
    const vu16 odd = multiply_high(magnitude, share, dither) ^ VOTE_BIAS;
    return (Votes){{(vi16)(magnitude - odd), (vi16)odd},
                   {make_key((position + LK_HOG_BIN) >> (LK_HOG_BIN_BITS + 1)),
                    make_key(position >> (LK_HOG_BIN_BITS + 1))}};
}

/* Turns a column's gradients into votes. Inlined, GCC would store both twice. */
static G_GNUC_NO_INLINE void vote(State *s)
{
#pragma GCC unroll 2
    for (int y = 0; y < CELL; y += TOGETHER) {
        const Gradient *g = &s->gradients[y];
        vf32 series[TOGETHER];
#pragma GCC unroll 3
        for (int term = 2; term >= 0; term--)
#pragma GCC unroll 8
            for (int i = 0; i < TOGETHER; i++) {
                series[i] = (term == 2 ? s->arctan[3] : series[i]) * (g[i].slope * g[i].slope) +
                            s->arctan[term];
                LK_KEEP_IN_ORDER(series[i]);
            }
#pragma GCC unroll 4
        for (int i = 0; i < TOGETHER; i += 2) {
            vu32 magnitude[2], position[2];
            for (int k = 0; k < 2; k++) {
                const vf32 angle = series[i + k] * g[i + k].slope + g[i + k].axis;
                position[k] = (vu32)(angle + (ROUNDER + BINS * LK_HOG_BIN / 2.0f));
                magnitude[k] = (vu32)(g[i + k].length * s->gain + ROUNDER);
            }
            s->votes[(y + i) / 2] =
                split((vu16)join_halves(magnitude[0], magnitude[1]),
                      (vu16)join_halves(position[0], position[1]), s->dither[(y + i) / 2]);
        }
    }
}

LK_ALWAYS_INLINE vi16 votes_for(const Votes *votes, int slot)
{
    const vi16 own = least_unless_key(votes->slot[slot % 2], slot / 2, votes->weight[slot % 2]);
    return slot ? own : max16(own, least_unless_key(votes->slot[1], BINS / 2, votes->weight[1]));
}

/* These cells are the lower half of one row of blocks, and the upper half of the next. The outer
 * quarters of a block give nothing to its farther cell. */
LK_ALWAYS_INLINE void sum_down(State *s, int x, int slot)
{
    const vi16 *first = s->row_weight[0], *second = s->row_weight[1];
    const int bin = (slot + FIRST_BIN) % BINS;
    vu32 *upper = s->upper[x][bin];
    vu32 whole[2] = {upper[0], upper[1]}, next[2] = {s->bias[0], s->bias[1]};
#pragma GCC unroll 4
    for (int pair = 0; pair < ROW_PAIRS; pair++) {
        const vi16 votes = votes_for(&s->votes[pair], slot);
        next[0] = add_products(next[0], votes, first[pair]);
        whole[1] = add_products(whole[1], votes, second[ROW_PAIRS + pair]);
        if (pair < ROW_PAIRS / 2)
            whole[0] = add_products(whole[0], votes, first[ROW_PAIRS + pair]);
        else
            next[1] = add_products(next[1], votes, second[pair]);
    }
    for (int cell = 0; cell < 2; cell++) {
        upper[cell] = next[cell];
        s->columns[bin][cell][x] = lk_to_float((vi32)whole[cell]);
    }
}

/* Sums column @x, and finds the gradients of the next one, in @n_planes: 0 for none. */
LK_ALWAYS_INLINE void sum_column(State *s, int x, int n_planes)
{
    vote(s);
#pragma GCC unroll 9
    for (int slot = 0; slot < BINS; slot++) {
        if (n_planes && slot < CELL)
            s->gradients[slot] = gradient(s, n_planes, x + 1, slot);
        sum_down(s, x, slot);
    }
}

/* Takes the row of cells whose intensities are loaded. The next row starts with its last two. */
LK_ALWAYS_INLINE void sum_columns_of(State *s, int n_planes)
{
    for (int y = 0; y < CELL; y++)
        s->gradients[y] = gradient(s, n_planes, 0, y);
    for (int x = 0; x + 1 < CELL; x++)
        sum_column(s, x, n_planes);
    for (int c = 0; c < n_planes; c++)
#pragma GCC unroll 10
        for (int x = 0; x < CELL + 2; x++)
            for (int y = 0; y < 2; y++)
                s->intensity[c][y][x] = s->intensity[c][CELL + y][x];
}

static void sum_columns(State *s)
{
    if (s->pixels->n_planes == 1)
        sum_columns_of(s, 1);
    else
        sum_columns_of(s, 3);
    sum_column(s, CELL - 1, 0);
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
    const vf32 sum = left + append(right, *neighbour);
    *neighbour = right[0];
    return sum;
}

/* Finishes the sums of a @row of blocks, and loads the cells at @next unless that is 0. */
static void sum_across(State *restrict s, int row, ptrdiff_t next)
{
    const float *first = s->feature->column_weight[0], *second = s->feature->column_weight[1];
    for (int bin = 0; bin < BINS; bin++)
#pragma GCC unroll 2
        for (int cell = 0; cell < 2; cell++) {
            if (next && bin < CELL)
                load_planes(s, next, bin + 2, cell);
            const vf32 *columns = s->columns[bin][cell];
            const int left = cell * BINS + bin, right = 2 * BINS + left;
            s->values[left] =
                join_cells(weigh(columns, first, 0, CELL),
                           weigh(columns, first + CELL, 0, CELL / 2), &s->right[row][left]);
            s->values[right] =
                join_cells(weigh(columns, second, CELL / 2, CELL),
                           weigh(columns, second + CELL, 0, CELL), &s->right[row][right]);
        }
}

static void normalise(uint32_t *out, vf32 values[VALUES], float clip)
{
    const vf32 zero = {0};
    vf32 sum = zero;
#pragma GCC unroll 6
    for (int i = 0; i < VALUES; i++)
        sum += values[i] * values[i];
    vf32 scale = 1 / (lk_sqrt(sum) + VALUES * LK_HOG_FIRST_GUARD);
    sum = zero;
#pragma GCC unroll 6
    for (int i = 0; i < VALUES; i++) {
        values[i] = lk_min_float(values[i] * scale, zero + clip);
        sum += values[i] * values[i];
    }
    scale = LK_HOG_ONE / (lk_sqrt(sum) + LK_HOG_SECOND_GUARD);
#pragma GCC unroll 6
    for (int i = 0; i < VALUES; i += 2)
        lk_store(out + i / 2 * LK_HOG_STRIP, join_halves((vu32)(values[i] * scale + ROUNDER),
                                                         (vu32)(values[i + 1] * scale + ROUNDER)));
}

static void load_rows(State *s, ptrdiff_t offset, int first)
{
    for (int y = first; y < CELL + 2; y++) {
        load_planes(s, offset, y, false);
        load_planes(s, offset, y, true);
    }
}

static void blocks(const LkHogBlocks *out, const LkHogFeature *feature, const LkHogPixels *pixels,
                   void *scratch)
{
    State s;
    prepare(&s, feature, pixels, out->rows);
    /* From the right, where the last cell is one past the last block. */
    for (int x = out->columns / LK_LANES * LK_LANES; x >= 0; x -= LK_LANES) {
        load_rows(&s, x * CELL, 0);
        sum_columns(&s);
        load_rows(&s, (pixels->stride + x) * CELL, 2);
        for (int y = 0; y < out->rows; y++) {
            sum_columns(&s);
            sum_across(&s, y, y + 1 < out->rows ? ((y + 2) * pixels->stride + x) * CELL : 0);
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
