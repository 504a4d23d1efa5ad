/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a convolution is laid out for Intel's AMX. Its registers, the tiles, hold up to 16 rows of 16
 * words, and one instruction adds the product of two to a third. A word is two bfloat16. */
#pragma once

#include "net/plan.h"

#define LK_AMX_SIDE 16
/* The vectors of outputs whose weights lie together. */
#define LK_AMX_BLOCK 2
/* What a worker has for a copy of the pixels that it multiplies. */
#define LK_AMX_PATCH_SIZE (256 << 10)

/* Asks Linux to let this process use the tiles. False if the processor has none, if Linux refuses,
 * or if LOOKOUT_CPU caps the instruction set at AVX-512. */
bool lk_amx_enable(void);

/* A line of @length words, cut into slices of one @depth, since the tiles' shapes are fixed. The
 * last slice ends with the line, and its weights are 0 where it overlaps the one before. */
typedef struct {
    int length, depth, count;
} LkAmxSlices;

static inline int lk_amx_slice_start(LkAmxSlices slices, int index)
{
    return MIN(index * slices.depth, slices.length - slices.depth);
}

/* A line is a row of the kernel, with all its channels. A stem's whole kernel is one line. */
static inline LkAmxSlices lk_amx_slices(const LkNetStep *step)
{
    const int rows = step->source.tensor == LK_NET_FRAME ? step->rows.size : 1;
    const int length = lk_div_up(rows * step->columns.size * step->source.count, 2);
    const int count = lk_div_up(length, LK_AMX_SIDE);
    return (LkAmxSlices){length, lk_div_up(length, count), count};
}

typedef struct {
    int row, column; /* each colour has a row of its own */
} LkAmxStemTap;

/* Value @index of a stem's line. Pairs of columns come first, and then an odd last column from top
 * to bottom, which may end with a row past the kernel. */
static inline LkAmxStemTap lk_amx_stem_tap(int n_rows, int n_columns, int index)
{
    const int even = n_columns / 2 * 2, n_paired = 3 * n_rows * even;
    return index < n_paired ? (LkAmxStemTap){index / even, index % even}
                            : (LkAmxStemTap){index - n_paired, even};
}

/* The source of a rectangle of the output, with its padding. Rows whose numbers are equal modulo
 * the stride lie together, so that the windows of all the rectangle's pixels are evenly spaced. */
typedef struct {
    int pitch;  /* windows from row to row of the output; the last few belong to no pixel */
    int n_rows; /* of each remainder */
    size_t window_step, row_size, size;
} LkAmxPatch;

static inline LkAmxPatch lk_amx_patch(const LkNetStep *step, int width, int height)
{
    const LkNetWindow *rows = &step->rows, *columns = &step->columns;
    LkAmxPatch patch = {
        .pitch = width + (columns->size - 1) / columns->stride,
        .n_rows = height + (rows->size - 1) * rows->dilation / rows->stride,
        .window_step = (size_t)2 * step->source.count * columns->stride,
    };
    patch.row_size = patch.pitch * patch.window_step;
    patch.size = patch.row_size * patch.n_rows * rows->stride + LK_AMX_SIDE * patch.window_step;
    return patch;
}

/* For a dense convolution or a stem that reads bfloat16. */
static inline bool lk_amx_takes(const LkNetStep *step)
{
    return step->columns.dilation == 1 &&
           MAX(MAX(step->rows.stride, step->columns.stride), step->rows.dilation) <= LK_AMX_SIDE &&
           lk_amx_patch(step, 1, 1).size <= LK_AMX_PATCH_SIZE;
}
