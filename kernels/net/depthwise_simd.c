/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Depthwise convolutions. The common shapes sweep along rows with their weights in registers. */
#include "net/vector.h"

#define MAX_SIZE 5
/* Two rows of a 3x3 convolution share half their loads. */
#define MAX_ROWS 2

/* Output rows, for one vector of channels. */
typedef struct {
    const char *from[MAX_SIZE]; /* at the first column that may be read */
    char *to[MAX_ROWS];
    ptrdiff_t from_step, from_length, to_step;
    int start;           /* the first window's first column, from there: 0 or less */
    int count, n_inside; /* output pixels, and those that do not reach past the picture */
    float floor;
} Sweep;

typedef struct {
    int size, stride, n_rows;
    bool pooled; /* only the largest of each 2x2 is stored */
    bool from_narrow, to_narrow;
} Shape;

/* Adds the columns that complete the next window to the sums of all the windows that they lie in,
 * and gives that window's results. Only at the picture's edges is @checked needed. */
LK_ALWAYS_INLINE void advance(const Sweep *sweep, Shape shape, const vf32 *weights, vf32 bias,
                              vf32 sums[MAX_ROWS][MAX_SIZE], ptrdiff_t *offset, bool checked,
                              vf32 results[MAX_ROWS])
{
    const int size = shape.size, n_open = (size - 1) / shape.stride + 1;
    LK_UNROLL
    for (int kx = size - shape.stride; kx < size; kx++, *offset += sweep->from_step) {
        if (checked && (size_t)*offset >= (size_t)sweep->from_length)
            continue;
        LK_UNROLL
        for (int row = 0; row < size + shape.n_rows - 1; row++) {
            vf32 value = lk_load_values(sweep->from[row] + *offset, shape.from_narrow);
            LK_KEEP(value);
            LK_UNROLL
            for (int i = 0; i < shape.n_rows * n_open; i++) {
                const int r = i / n_open, w = i % n_open, ky = row - r, at = kx - w * shape.stride;
                if (ky >= 0 && ky < size && at >= 0)
                    sums[r][w] = lk_fma(value, weights[ky * size + at], sums[r][w]);
            }
        }
    }
    LK_UNROLL
    for (int r = 0; r < shape.n_rows; r++) {
        results[r] = sums[r][0];
        LK_UNROLL
        for (int w = 0; w < n_open; w++)
            sums[r][w] = w + 1 < n_open ? sums[r][w + 1] : bias;
    }
}

LK_ALWAYS_INLINE void sweep_pixel(const Sweep *sweep, Shape shape, const vf32 *weights, vf32 bias,
                                  vf32 sums[MAX_ROWS][MAX_SIZE], ptrdiff_t *offset, bool checked,
                                  ptrdiff_t to_offset)
{
    const vf32 floor = lk_splat(sweep->floor);
    vf32 results[MAX_ROWS], next[MAX_ROWS];
    advance(sweep, shape, weights, bias, sums, offset, checked, results);
    if (shape.pooled) {
        advance(sweep, shape, weights, bias, sums, offset, checked, next);
        results[0] =
            lk_max_float(lk_max_float(results[0], results[1]), lk_max_float(next[0], next[1]));
    }
    LK_UNROLL
    for (int r = 0; r < shape.n_rows - shape.pooled; r++)
        lk_store_values(sweep->to[r] + to_offset, lk_max_float(floor, results[r]), shape.to_narrow);
}

/* Each column is loaded once. sums[.][0] is the window that ends next. */
LK_ALWAYS_INLINE void sweep_columns(const Sweep *given, const vf32 *packed, Shape shape)
{
    const Sweep sweep = *given;
    const int size = shape.size, n_open = (size - 1) / shape.stride + 1;
    const vf32 bias = packed[0];
    vf32 weights[MAX_SIZE * MAX_SIZE], sums[MAX_ROWS][MAX_SIZE], unused[MAX_ROWS];
    LK_UNROLL
    for (int i = 0; i < size * size; i++)
        weights[i] = packed[1 + i];
    LK_UNROLL
    for (int i = 0; i < shape.n_rows * n_open; i++)
        sums[i / n_open][i % n_open] = bias;

    ptrdiff_t offset = (sweep.start + size - shape.stride * n_open) * sweep.from_step,
              to_offset = 0;
    LK_UNROLL
    for (int i = 1; i < n_open; i++)
        advance(&sweep, shape, weights, bias, sums, &offset, true, unused);
    for (; to_offset < sweep.n_inside * sweep.to_step; to_offset += sweep.to_step)
        sweep_pixel(&sweep, shape, weights, bias, sums, &offset, false, to_offset);
    for (; to_offset < sweep.count * sweep.to_step; to_offset += sweep.to_step)
        sweep_pixel(&sweep, shape, weights, bias, sums, &offset, true, to_offset);
}

typedef void (*SweepFunc)(const Sweep *sweep, const vf32 *packed);

/* Each is a function of its own, or GCC runs out of registers. */
#define DEFINE_SWEEP(name, from_narrow, to_narrow, ...)                                            \
    static void name(const Sweep *sweep, const vf32 *packed)                                       \
    {                                                                                              \
        if (LK_HAVE_BFLOAT16 || !((from_narrow) || (to_narrow)))                                   \
            sweep_columns(sweep, packed, (Shape){__VA_ARGS__, from_narrow, to_narrow});            \
    }
#define DEFINE_SWEEPS(name, ...)                                                                   \
    DEFINE_SWEEP(name##_wide, false, false, __VA_ARGS__)                                           \
    DEFINE_SWEEP(name##_narrowing, false, true, __VA_ARGS__)                                       \
    DEFINE_SWEEP(name##_widening, true, false, __VA_ARGS__)                                        \
    DEFINE_SWEEP(name##_narrow, true, true, __VA_ARGS__)                                           \
    static const SweepFunc name[2][2] = {{name##_wide, name##_narrowing},                          \
                                         {name##_widening, name##_narrow}}

DEFINE_SWEEPS(one_row, 3, 1, 1, false);
DEFINE_SWEEPS(two_rows, 3, 1, 2, false);
DEFINE_SWEEPS(pooled_rows, 3, 1, 2, true);
DEFINE_SWEEPS(halving, 3, 2, 1, false);
DEFINE_SWEEPS(five_by_five, 5, 1, 1, false);

/* The 3x3 convolution of a pooled layer has the windows of 4x4 in its step. */
static int kernel_size(const LkNetLayer *layer)
{
    return layer->pooled ? 3 : layer->step->rows.size;
}

static bool can_sweep(const LkNetLayer *layer)
{
    const LkNetWindow *rows = &layer->step->rows, *columns = &layer->step->columns;
    const int size = kernel_size(layer);
    return rows->size == columns->size && rows->stride == columns->stride && rows->dilation == 1 &&
           columns->dilation == 1 &&
           ((size == 3 && rows->stride <= 2) || (size == 5 && rows->stride == 1));
}

static Sweep start_sweep(const LkNetStep *step, const LkNetPlane *source, const LkNetPlane *output,
                         LkRect rect)
{
    const LkNetWindow *columns = &step->columns;
    const int start = rect.x * columns->stride - columns->pad, left = MAX(start, 0);
    const int room = source->width - start - columns->size;
    return (Sweep){
        .from_step = source->step,
        .from_length = (ptrdiff_t)(source->width - left) * source->step,
        .to_step = output->step,
        .start = start - left,
        .count = rect.width,
        .n_inside = room < 0 || columns->pad > columns->size - columns->stride
                        ? 0
                        : MIN(room / columns->stride + 1, rect.width),
        .floor = step->activation.function == LK_NET_RELU && !step->n_linear ? 0 : -INFINITY,
    };
}

static void sweep_rect(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane *source = &worker->planes[step->source.tensor],
                     *output = &worker->planes[step->output];
    const int size = step->rows.size, stride = step->rows.stride;
    const int left = MAX(rect.x * stride - step->columns.pad, 0);
    Sweep sweep = start_sweep(step, source, output, rect);
    for (int y = rect.y, end = rect.y + rect.height, n_rows; y < end; y += n_rows) {
        n_rows = size == 3 && stride == 1 ? MIN(MAX_ROWS, end - y) : 1;
        const SweepFunc func = (layer->pooled ? pooled_rows
                                : size == 5   ? five_by_five
                                : stride == 2 ? halving
                                : n_rows == 2 ? two_rows
                                              : one_row)[source->narrow][output->narrow];
        for (int row = 0; row < MAX_SIZE; row++) {
            const int at = y * stride - step->rows.pad + row;
            sweep.from[row] = row < size + n_rows - 1 && at >= 0 && at < source->height
                                  ? lk_net_plane_at(source, left, at, step->source.first)
                                  : layer->zeros;
        }
        for (int r = 0; r < MAX_ROWS; r++)
            sweep.to[r] = lk_net_plane_at(output, rect.x, y + MIN(r, n_rows - 1), 0);
        for (ptrdiff_t v = 0; v < layer->n_vectors; v++) {
            func(&sweep, (const vf32 *)layer->weights + v * (1 + layer->n_taps));
            for (int row = 0; row < MAX_SIZE; row++)
                sweep.from[row] += lk_values_size(source->narrow);
            for (int r = 0; r < MAX_ROWS; r++)
                sweep.to[r] += lk_values_size(output->narrow);
        }
    }
}

static void activate_in_place(const LkNetLayer *layer, const LkNetPlane *output, LkRect rect)
{
    const LkNetActivation *activation = &layer->step->activation;
    const bool narrow = output->narrow;
    const ptrdiff_t size = lk_values_size(narrow), count = (ptrdiff_t)rect.width * layer->n_vectors;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        char *at = lk_net_plane_at(output, rect.x, y, 0);
        if (activation->function == LK_NET_SILU && !layer->step->n_linear) {
            for (ptrdiff_t i = 0; i < count; i++, at += size)
                lk_store_values(at, lk_silu(lk_load_values(at, narrow)), narrow);
            continue;
        }
        if (activation->function == LK_NET_SIGMOID && layer->n_vectors == 1) {
            const vi32 chosen = lk_lane_numbers() < layer->n_activated;
            for (ptrdiff_t i = 0; i < count; i++, at += size) {
                const vf32 value = lk_load_values(at, narrow);
                lk_store_values(at, lk_select(chosen, lk_sigmoid(value), value), narrow);
            }
            continue;
        }
        for (int x = 0; x < rect.width; x++)
            for (int v = 0; v < layer->n_vectors; v++, at += size) {
                const vi32 chosen = lk_lane_numbers() + v * LK_LANES < layer->n_activated;
                const vf32 value = lk_load_values(at, narrow);
                lk_store_values(at, lk_select(chosen, lk_activate(activation, value), value),
                                narrow);
            }
    }
}

static void depthwise(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetFunction function = step->activation.function;
    const bool swept = can_sweep(layer);
    if (swept)
        sweep_rect(layer, worker, rect);
    else
        LK_SIMD(lk_net_reduce_windows)(layer, worker, rect);
    if (function != LK_NET_IDENTITY && (!swept || function != LK_NET_RELU || step->n_linear))
        activate_in_place(layer, &worker->planes[step->output], rect);
}

void LK_SIMD(lk_net_depthwise_init)(LkNetRowOps *ops)
{
    ops->depthwise = depthwise;
}
