/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The SIMD kernels of the CPU backend. reference.c says what they compute. A value does not depend
 * on the rectangle that it is computed in, and so not on the number of threads. */
#pragma once

#include "net/plan.h"
#include "net/prefetch.h"
#include "net/sampler.h"

/* Where a picture's pixels are: all of them, or a ring of the latest rows of a strip. Channels are
 * padded to whole vectors, and a vector may be read from any channel on. */
typedef struct {
    char *data; /* column @left */
    ptrdiff_t stride;
    int step; /* bytes from pixel to pixel */
    int left;
    int capacity;      /* row y is row y % capacity */
    int width, height; /* of the whole picture */
    bool narrow;       /* bfloat16, else float */
} LkNetPlane;

static inline char *lk_net_plane_at(const LkNetPlane *plane, int x, int y, int channel)
{
    return plane->data + (unsigned)y % plane->capacity * plane->stride +
           (ptrdiff_t)(x - plane->left) * plane->step +
           (ptrdiff_t)channel * (plane->narrow ? 2 : 4);
}

/* Part of a shuffle: lanes of one vector of a source go to one vector of the output. */
typedef struct {
    int tensor, channel;
    bool whole;                      /* each lane to its own place */
    bool last;                       /* for this vector of the output */
    int32_t lanes[LK_NET_MAX_LANES]; /* the source's lane for each, or -1 */
} LkNetMove;

typedef struct LkNetLayer LkNetLayer;

/* A worker's own state. */
typedef struct {
    LkNetPrefetch prefetch;
    char *amx_patch;
    int amx_depth;       /* that the tiles are shaped for, or 0 */
    LkNetPlane planes[]; /* by the tensors' numbers */
} LkNetWorker;

/* Computes @rect of the layer's output. */
typedef void (*LkNetLayerFunc)(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect);

/* A step on pictures, ready to run. */
struct LkNetLayer {
    const LkNetStep *step;
    LkNetLayerFunc compute;
    int n_vectors; /* in a pixel of the output */
    int n_activated;
    bool on_amx;
    bool pooled; /* see lk_net_plan_rewrite_for_cpu() */
    /* Dense: for each block of output vectors, its biases and then [tap][word][lane], where a word
     * is a float or two bfloat16. Depthwise: for each vector, its biases and [row][column][lane].
     */
    const float *weights;
    int n_taps, n_words;
    LkNetMove *moves;
    const char *zeros; /* as long as a row of the source */
};

/* Two nested loops over the elements of an LK_NET_COPY or LK_NET_BINARY. */
typedef struct {
    float *data;
    ptrdiff_t inner, outer;
} LkNetWalk;

typedef struct {
    int lanes;
    int max_block; /* vectors */
    bool has_bfloat16;
    bool fast_bfloat16; /* Intel's vectors multiply it at half the rate of floats */

    /* The first convolution. planes[LK_NET_FRAME] has three rows, one a colour, for each of the
     * frame's, and holds its padding too. */
    LkNetLayerFunc stem;
    LkNetLayerFunc dense, depthwise, max_pool, average_pool, upsample, add, shuffle;
    /* These need lk_amx_enable(). A task that has shaped the tiles releases them at its end. */
    LkNetLayerFunc amx_stem, amx_dense;
    void (*amx_release)(LkNetWorker *worker);

    void (*elementwise)(const LkNetStep *step, LkNetWalk a, LkNetWalk b, LkNetWalk to, int n_inner,
                        int n_outer);
    void (*softmax)(const float *from, float *to, int count);
    /* One row of a product: @depth factors, times as many rows of @count. */
    void (*multiply)(const float *a, ptrdiff_t a_step, const float *b, ptrdiff_t b_stride,
                     int depth, float *to, int count);

    /* Writes @rect of the network's input to @plane, which is as for the stem. Its left edge is a
     * multiple of the lanes, and its width is rounded up to one. So are its top and its height if
     * the sampler transposes. */
    void (*sample)(const LkNetSampler *sampler, const LkNetPlane *plane, LkRect rect);
    LkNetPickLimits pick_limits;
} LkNetRowOps;

/* LK_ISA_C leaves it zeroed: its reference is a backend of its own. */
void lk_net_row_ops_init(LkNetRowOps *ops, LkIsa isa);

LK_SIMD_DECLARE(lk_net_amx_init, LkNetRowOps);
LK_SIMD_DECLARE(lk_net_dense_init, LkNetRowOps);
LK_SIMD_DECLARE(lk_net_depthwise_init, LkNetRowOps);
LK_SIMD_DECLARE(lk_net_pool_init, LkNetRowOps);
LK_SIMD_DECLARE(lk_net_elements_init, LkNetRowOps);
LK_SIMD_DECLARE(lk_net_sampler_init, LkNetRowOps);

static inline bool lk_net_is_pointwise(const LkNetStep *step)
{
    return step->rows.size == 1 && step->columns.size == 1 && step->rows.stride == 1 &&
           step->columns.stride == 1;
}

/* Where the window of a stem's pixel @x, @y starts in its row @row, counting each colour. */
static inline const char *lk_net_stem_row(const LkNetLayer *layer, const LkNetPlane *frame, int x,
                                          int y, int row)
{
    const LkNetWindow *rows = &layer->step->rows, *columns = &layer->step->columns;
    row += 3 * (y * rows->stride - rows->pad);
    return row >= 0 && row < 3 * frame->height
               ? lk_net_plane_at(frame, x * columns->stride - columns->pad, row, 0)
               : layer->zeros;
}

/* The next block of a dense layer, of which @left vectors remain. Blocks come out about equal. */
static inline int lk_net_block_size(int left, int max_block)
{
    return lk_div_up(left, lk_div_up(left, max_block));
}
