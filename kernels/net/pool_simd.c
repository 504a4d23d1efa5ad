/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/vector.h"

/* The largest window that has code of its own. */
#define MAX_SIZE 5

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

void LK_SIMD(lk_net_reduce_windows)(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetPlane *source = &worker->planes[layer->step->source.tensor];
    const LkNetPlane *output = &worker->planes[layer->step->output];
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        char *to = lk_net_plane_at(output, rect.x, y, 0);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            for (int v = 0; v < layer->n_vectors; v++, to += lk_values_size(output->narrow))
                lk_store_values(to, reduce_window(layer, source, x, y, v), output->narrow);
    }
}

/* A tap in the padding reads the nearest pixel instead, which is in the window too. */
LK_ALWAYS_INLINE void pool_squares(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect,
                                   int size, bool average, bool narrow)
{
    const LkNetStep step = *layer->step;
    const LkNetPlane source = worker->planes[step.source.tensor],
                     output = worker->planes[step.output];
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

LK_ALWAYS_INLINE void pool_either(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect,
                                  int size, bool average)
{
    if (LK_HAVE_BFLOAT16 && worker->planes[layer->step->source.tensor].narrow)
        pool_squares(layer, worker, rect, size, average, true);
    else
        pool_squares(layer, worker, rect, size, average, false);
}

static void max_pool(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const int size = step->rows.size == step->columns.size ? step->rows.size : 0;
    if (size == 2)
        pool_either(layer, worker, rect, 2, false);
    else if (size == 3)
        pool_either(layer, worker, rect, 3, false);
    else if (size == 5)
        pool_either(layer, worker, rect, 5, false);
    else
        LK_SIMD(lk_net_reduce_windows)(layer, worker, rect);
}

static bool stays_inside(const LkNetWindow *window, int source_size, int output_size)
{
    return !window->pad && (output_size - 1) * window->stride + window->size <= source_size;
}

static void average_pool(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane *source = &worker->planes[step->source.tensor],
                     *output = &worker->planes[step->output];
    if (step->rows.size == 3 && step->columns.size == 3 &&
        stays_inside(&step->rows, source->height, output->height) &&
        stays_inside(&step->columns, source->width, output->width))
        pool_either(layer, worker, rect, 3, true);
    else
        LK_SIMD(lk_net_reduce_windows)(layer, worker, rect);
}

void LK_SIMD(lk_net_pool_init)(LkNetRowOps *ops)
{
    ops->max_pool = max_pool;
    ops->average_pool = average_pool;
}
