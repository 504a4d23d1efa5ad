/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Layers that keep channels apart: depthwise convolution and pooling. */
#include "net/vector.h"

#define MAX_SIZE 5
/* Two rows of a 3x3 convolution share half their loads, where there are registers for it. */
#define MAX_ROWS (LK_VEC_BYTES == 32 ? 1 : 2)

/* Output rows, for one vector of channels. */
typedef struct {
    const char *from[MAX_SIZE]; /* at column @left */
    char *to[MAX_ROWS];
    int left, right; /* the columns that may be read */
    int start;       /* the first window's first column */
    int count;
    ptrdiff_t from_step, to_step;
    bool relu, to_narrow;
} Sweep;

/* Each column is loaded once, and added to the sums of all the windows that it lies in. sums[.][0]
 * is the window that ends next. */
LK_ALWAYS_INLINE void sweep_columns(const Sweep *given, const vf32 *packed, int size, int stride,
                                    int n_rows, bool narrow)
{
    const Sweep sweep = *given;
    const int n_open = (size - 1) / stride + 1;
    const vf32 bias = packed[0];
    vf32 weights[MAX_SIZE * MAX_SIZE], sums[MAX_ROWS][MAX_SIZE];
    LK_UNROLL
    for (int i = 0; i < size * size; i++)
        weights[i] = packed[1 + i];
    LK_UNROLL
    for (int i = 0; i < n_rows * n_open; i++)
        sums[i / n_open][i % n_open] = bias;

    ptrdiff_t column = sweep.start + size - stride * n_open - sweep.left;
    for (ptrdiff_t x = 1 - n_open; x < sweep.count; x++) {
        LK_UNROLL
        for (int kx = size - stride; kx < size; kx++, column++) {
            if (G_UNLIKELY((size_t)column >= (size_t)(sweep.right - sweep.left)))
                continue;
            LK_UNROLL
            for (int row = 0; row < size + n_rows - 1; row++) {
                vf32 value = lk_load_values(sweep.from[row] + column * sweep.from_step, narrow);
                LK_KEEP(value);
                LK_UNROLL
                for (int i = 0; i < n_rows * n_open; i++) {
                    const int r = i / n_open, w = i % n_open, ky = row - r;
                    if (ky >= 0 && ky < size && kx >= w * stride)
                        sums[r][w] =
                            lk_fma(value, weights[ky * size + kx - w * stride], sums[r][w]);
                }
            }
        }
        LK_UNROLL
        for (int r = 0; r < n_rows; r++) {
            if (G_LIKELY(x >= 0))
                lk_store_values(sweep.to[r] + x * sweep.to_step,
                                sweep.relu ? lk_max_float(sums[r][0], lk_splat(0)) : sums[r][0],
                                sweep.to_narrow);
            LK_UNROLL
            for (int w = 0; w < n_open; w++)
                sums[r][w] = w + 1 < n_open ? sums[r][w + 1] : bias;
        }
    }
}

LK_ALWAYS_INLINE void sweep_shapes(const Sweep *sweep, const vf32 *packed, int size, int stride,
                                   int n_rows, bool narrow)
{
    if (size == 5)
        sweep_columns(sweep, packed, 5, 1, 1, narrow);
    else if (stride == 2)
        sweep_columns(sweep, packed, 3, 2, 1, narrow);
    else if (n_rows == MAX_ROWS)
        sweep_columns(sweep, packed, 3, 1, MAX_ROWS, narrow);
    else
        sweep_columns(sweep, packed, 3, 1, 1, narrow);
}

static bool can_sweep(const LkNetWindow *rows, const LkNetWindow *columns)
{
    return rows->size == columns->size && rows->stride == columns->stride && rows->dilation == 1 &&
           columns->dilation == 1 &&
           ((rows->size == 3 && rows->stride <= 2) || (rows->size == 5 && rows->stride == 1));
}

/* Returns how many rows it computed, from @y on. */
static int sweep_rows(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect, int y)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane *source = &planes[step->source.tensor], *output = &planes[step->output];
    const int size = step->rows.size, stride = step->rows.stride;
    const int n_rows = size == 3 && stride == 1 ? MIN(MAX_ROWS, rect.y + rect.height - y) : 1;
    const int start = rect.x * stride - step->columns.pad;
    Sweep sweep = {
        .left = MAX(start, 0),
        .right = source->width,
        .start = start,
        .count = rect.width,
        .from_step = source->step,
        .to_step = output->step,
        .relu = step->activation.function == LK_NET_RELU && !step->n_linear,
        .to_narrow = output->narrow,
    };
    for (int row = 0; row < size + n_rows - 1; row++) {
        const int at = y * stride - step->rows.pad + row;
        sweep.from[row] = at >= 0 && at < source->height
                              ? lk_net_plane_at(source, sweep.left, at, step->source.first)
                              : layer->zeros;
    }
    for (int r = 0; r < n_rows; r++)
        sweep.to[r] = lk_net_plane_at(output, rect.x, y + r, 0);

    for (int v = 0; v < layer->n_vectors; v++) {
        const vf32 *packed = (const vf32 *)layer->weights + v * (1 + size * size);
        if (LK_HAVE_BFLOAT16 && source->narrow)
            sweep_shapes(&sweep, packed, size, stride, n_rows, true);
        else
            sweep_shapes(&sweep, packed, size, stride, n_rows, false);
        for (int row = 0; row < size + n_rows - 1; row++)
            sweep.from[row] += lk_values_size(source->narrow);
        for (int r = 0; r < n_rows; r++)
            sweep.to[r] += lk_values_size(output->narrow);
    }
    return n_rows;
}

/* Any depthwise convolution or pooling, for one vector of one pixel. */
static vf32 reduce_window(const LkNetLayer *layer, const LkNetPlane *source, int x, int y, int v)
{
    const LkNetStep *step = layer->step;
    const LkNetWindow *rows = &step->rows, *columns = &step->columns;
    const bool weighted = step->kind == LK_NET_CONV, largest = step->kind == LK_NET_MAX_POOL;
    const vf32 *packed =
        weighted ? (const vf32 *)layer->weights + (size_t)v * (1 + layer->n_taps) : NULL;
    vf32 result = weighted ? packed[0] : lk_splat(largest ? -INFINITY : 0);
    int count = 0;
    for (int ky = 0; ky < rows->size; ky++) {
        const int row = y * rows->stride - rows->pad + ky * rows->dilation;
        if (row < 0 || row >= source->height)
            continue;
        const char *from =
            lk_net_plane_at(source, source->left, row, step->source.first + v * LK_LANES);
        for (int kx = 0; kx < columns->size; kx++) {
            const ptrdiff_t column = x * columns->stride - columns->pad + kx * columns->dilation;
            if (column < 0 || column >= source->width)
                continue;
            const vf32 value =
                lk_load_values(from + (column - source->left) * source->step, source->narrow);
            result = weighted  ? lk_fma(value, packed[1 + ky * columns->size + kx], result)
                     : largest ? lk_max_float(result, value)
                               : result + value;
            count++;
        }
    }
    if (step->kind != LK_NET_AVERAGE_POOL)
        return result;
    return result / (float)(step->count_padding ? rows->size * columns->size : count);
}

static void reduce_windows(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect)
{
    const LkNetPlane *source = &planes[layer->step->source.tensor];
    const LkNetPlane *output = &planes[layer->step->output];
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        char *to = lk_net_plane_at(output, rect.x, y, 0);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            for (int v = 0; v < layer->n_vectors; v++, to += lk_values_size(output->narrow))
                lk_store_values(to, reduce_window(layer, source, x, y, v), output->narrow);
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
        for (int x = 0; x < rect.width; x++)
            for (int v = 0; v < layer->n_vectors; v++, at += size) {
                const vi32 chosen = lk_lane_numbers() + v * LK_LANES < layer->n_activated;
                const vf32 value = lk_load_values(at, narrow);
                lk_store_values(at, lk_select(chosen, lk_activate(activation, value), value),
                                narrow);
            }
    }
}

static void depthwise(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetFunction function = step->activation.function;
    const bool swept = can_sweep(&step->rows, &step->columns);
    if (swept)
        for (int y = rect.y; y < rect.y + rect.height;)
            y += sweep_rows(layer, planes, rect, y);
    else
        reduce_windows(layer, planes, rect);
    if (function != LK_NET_IDENTITY && (!swept || function != LK_NET_RELU || step->n_linear))
        activate_in_place(layer, &planes[step->output], rect);
}

/* A tap in the padding reads the nearest pixel instead, which is in the window too. */
LK_ALWAYS_INLINE void pool_squares(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect,
                                   int size, bool average, bool narrow)
{
    const LkNetStep step = *layer->step;
    const LkNetPlane source = planes[step.source.tensor], output = planes[step.output];
    const ptrdiff_t n_vectors = layer->n_vectors;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const char *rows[MAX_SIZE];
        for (int k = 0; k < size; k++) {
            const int row = CLAMP(y * step.rows.stride - step.rows.pad + k, 0, source.height - 1);
            rows[k] = lk_net_plane_at(&source, source.left, row, step.source.first);
        }
        char *to = lk_net_plane_at(&output, rect.x, y, 0);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            ptrdiff_t columns[MAX_SIZE];
            LK_UNROLL
            for (int k = 0; k < size; k++) {
                const int column = x * step.columns.stride - step.columns.pad + k;
                columns[k] =
                    (ptrdiff_t)(CLAMP(column, 0, source.width - 1) - source.left) * source.step;
            }
            for (ptrdiff_t v = 0; v < n_vectors; v++, to += lk_values_size(output.narrow)) {
                vf32 result = {0};
                LK_UNROLL
                for (int i = 0; i < size * size; i++) {
                    const vf32 value = lk_load_values(
                        rows[i / size] + columns[i % size] + v * lk_values_size(narrow), narrow);
                    result = !i ? value : average ? result + value : lk_max_float(result, value);
                }
                lk_store_values(to, average ? result * (1.0f / (size * size)) : result,
                                output.narrow);
            }
        }
    }
}

LK_ALWAYS_INLINE void pool_either(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect,
                                  int size, bool average)
{
    if (LK_HAVE_BFLOAT16 && planes[layer->step->source.tensor].narrow)
        pool_squares(layer, planes, rect, size, average, true);
    else
        pool_squares(layer, planes, rect, size, average, false);
}

static void max_pool(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const int size = step->rows.size == step->columns.size ? step->rows.size : 0;
    if (size == 2)
        pool_either(layer, planes, rect, 2, false);
    else if (size == 3)
        pool_either(layer, planes, rect, 3, false);
    else if (size == 5)
        pool_either(layer, planes, rect, 5, false);
    else
        reduce_windows(layer, planes, rect);
}

static bool stays_inside(const LkNetWindow *window, int source_size, int output_size)
{
    return !window->pad && (output_size - 1) * window->stride + window->size <= source_size;
}

static void average_pool(const LkNetLayer *layer, const LkNetPlane *planes, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane *source = &planes[step->source.tensor], *output = &planes[step->output];
    if (step->rows.size == 3 && step->columns.size == 3 &&
        stays_inside(&step->rows, source->height, output->height) &&
        stays_inside(&step->columns, source->width, output->width))
        pool_either(layer, planes, rect, 3, true);
    else
        reduce_windows(layer, planes, rect);
}

void LK_SIMD(lk_net_windows_init)(LkNetRowOps *ops)
{
    ops->depthwise = depthwise;
    ops->max_pool = max_pool;
    ops->average_pool = average_pool;
}
