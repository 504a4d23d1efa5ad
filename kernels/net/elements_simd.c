/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Steps that move elements, or compute each from a few others. */
#include "net/vector.h"

/* The pixels that a shuffle holds in registers. */
#define SHUFFLE_TILE 8

vf32 LK_SIMD(lk_net_activate)(const LkNetActivation *activation, vf32 v)
{
    switch (activation->function) {
    case LK_NET_CLIP:
        return lk_clamp(v, activation->alpha, activation->beta);
    case LK_NET_LEAKY_RELU:
        return lk_select(v < 0, v * activation->alpha, v);
    case LK_NET_HARD_SIGMOID:
        return lk_clamp(v * activation->alpha + activation->beta, 0, 1);
    case LK_NET_HARD_SWISH:
        return v * lk_clamp(v * (1.0f / 6) + 0.5f, 0, 1);
    case LK_NET_SIGMOID:
        return lk_sigmoid(v);
    case LK_NET_SILU:
        return lk_silu(v);
    case LK_NET_EXP:
        return lk_exp(v);
    default:
        for (int i = 0; i < LK_LANES; i++)
            v[i] = lk_net_activate(*activation, v[i]);
        return v;
    }
}

static void upsample(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane source = worker->planes[step->source.tensor],
                     output = worker->planes[step->output];
    const int factor = step->columns.stride, n_vectors = layer->n_vectors;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const char *from =
            lk_net_plane_at(&source, rect.x / factor, y / step->rows.stride, step->source.first);
        char *to = lk_net_plane_at(&output, rect.x, y, 0);
        for (int x = 0, phase = rect.x % factor; x < rect.width; x++) {
            for (int v = 0; v < n_vectors; v++, to += lk_values_size(output.narrow))
                lk_store_values(
                    to, lk_load_values(from + v * lk_values_size(source.narrow), source.narrow),
                    output.narrow);
            if (++phase == factor) {
                phase = 0;
                from += source.step;
            }
        }
    }
}

static void add(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane a = worker->planes[step->source.tensor],
                     b = worker->planes[step->addend.tensor];
    const LkNetPlane output = worker->planes[step->output];
    const LkNetActivation activation = step->activation;
    const int n_vectors = layer->n_vectors;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const char *from_a = lk_net_plane_at(&a, rect.x, y, step->source.first);
        const char *from_b = lk_net_plane_at(&b, rect.x, y, step->addend.first);
        char *to = lk_net_plane_at(&output, rect.x, y, 0);
        for (int x = 0; x < rect.width; x++, from_a += a.step, from_b += b.step)
            for (int v = 0; v < n_vectors; v++, to += lk_values_size(output.narrow)) {
                const vf32 sum = lk_load_values(from_a + v * lk_values_size(a.narrow), a.narrow) +
                                 lk_load_values(from_b + v * lk_values_size(b.narrow), b.narrow);
                lk_store_values(to, lk_activate(&activation, sum), output.narrow);
            }
    }
}

static void copy_vectors(const LkNetPlane *source, const char *from, const LkNetPlane *output,
                         char *to, int count)
{
    const ptrdiff_t from_step = source->step, to_step = output->step;
    const bool from_narrow = source->narrow, to_narrow = output->narrow;
    if (LK_HAVE_BFLOAT16 && from_narrow && to_narrow)
        for (int x = 0; x < count; x++)
            memcpy(to + x * to_step, from + x * from_step, LK_VEC_BYTES / 2);
    else
        for (int x = 0; x < count; x++)
            lk_store_values(to + x * to_step, lk_load_values(from + x * from_step, from_narrow),
                            to_narrow);
}

/* One vector of @count pixels from @x, @y on. */
LK_ALWAYS_INLINE void shuffle_tile(const LkNetMove *move, LkNetWorker *worker, int x, int y,
                                   int count, const LkNetPlane *output, char *to)
{
    vf32 tile[SHUFFLE_TILE] = {{0}};
    do {
        const LkNetPlane *source = &worker->planes[move->tensor];
        const char *from = lk_net_plane_at(source, x, y, move->channel);
        const vi32 lanes = (vi32)lk_load(move->lanes);
        LK_UNROLL
        for (ptrdiff_t p = 0; p < count; p++)
            tile[p] = lk_permute_into(
                tile[p], lk_load_values(from + p * source->step, source->narrow), lanes);
    } while (!move++->last);
    const ptrdiff_t to_step = output->step;
    const bool narrow = output->narrow;
    LK_UNROLL
    for (int p = 0; p < count; p++)
        lk_store_values(to + p * to_step, tile[p], narrow);
}

static void shuffle(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetPlane *output = &worker->planes[layer->step->output];
    const int tile = rect.width >= SHUFFLE_TILE ? SHUFFLE_TILE : 1;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const LkNetMove *move = layer->moves;
        for (int v = 0; v < layer->n_vectors; v++) {
            char *to = lk_net_plane_at(output, rect.x, y, v * LK_LANES);
            const LkNetPlane *source = &worker->planes[move->tensor];
            if (move->whole)
                copy_vectors(source, lk_net_plane_at(source, rect.x, y, move->channel), output, to,
                             rect.width);
            for (int next = 0; !move->whole && next < rect.width; next += tile) {
                const ptrdiff_t x = MIN(next, rect.width - tile);
                if (tile == 1)
                    shuffle_tile(move, worker, rect.x + x, y, 1, output, to + x * output->step);
                else
                    shuffle_tile(move, worker, rect.x + x, y, SHUFFLE_TILE, output,
                                 to + x * output->step);
            }
            while (!move++->last)
                continue;
        }
    }
}

/* Up to a vector of floats that are @step apart. The other lanes are 0. */
LK_ALWAYS_INLINE vf32 gather(const float *from, ptrdiff_t step, int count)
{
    if (step == 1 && count == LK_LANES)
        return (vf32)lk_load(from);
#if LK_VEC_BYTES == 64
    if (step == 1)
        return _mm512_maskz_loadu_ps((1u << count) - 1, from);
#endif
    vf32 v = {0};
    for (int i = 0; i < count; i++)
        v[i] = from[i * step];
    return v;
}

LK_ALWAYS_INLINE void scatter(float *to, ptrdiff_t step, int count, vf32 v)
{
    if (step == 1 && count == LK_LANES)
        lk_store(to, v);
#if LK_VEC_BYTES == 64
    else if (step == 1)
        _mm512_mask_storeu_ps(to, (1u << count) - 1, v);
#endif
    else
        for (int i = 0; i < count; i++)
            to[i * step] = v[i];
}

LK_ALWAYS_INLINE float power_of(float a, float b)
{
    return b == 2 ? a * a : powf(a, b);
}

static vf32 powers_of(vf32 a, vf32 b)
{
    for (int i = 0; i < LK_LANES; i++)
        a[i] = power_of(a[i], b[i]);
    return a;
}

LK_ALWAYS_INLINE vf32 combine(LkNetArithmetic arithmetic, vf32 a, vf32 b)
{
    return LK_NET_COMBINE(arithmetic, a, b, powers_of, lk_min_float, lk_max_float);
}

/* One turn of the outer loop. */
typedef struct {
    const float *a, *b;
    float *to;
    ptrdiff_t a_step, b_step, to_step;
    int count;
} Row;

LK_ALWAYS_INLINE void combine_row(LkNetArithmetic arithmetic, Row row)
{
    int i = 0;
    if (row.to_step == 1 && (size_t)(row.a_step | row.b_step) <= 1)
        for (; i + LK_LANES <= row.count; i += LK_LANES)
            lk_store(row.to + i,
                     combine(arithmetic, row.a_step ? (vf32)lk_load(row.a + i) : lk_splat(*row.a),
                             row.b_step ? (vf32)lk_load(row.b + i) : lk_splat(*row.b)));
    for (; i < row.count; i++) {
        const float a = row.a[i * row.a_step], b = row.b[i * row.b_step];
        row.to[i * row.to_step] = LK_NET_COMBINE(arithmetic, a, b, power_of, MIN, MAX);
    }
}

LK_ALWAYS_INLINE void activate_row(const LkNetActivation *activation, Row row)
{
    const LkNetFunction function = activation->function;
    int i = 0;
    if (row.to_step == 1 && row.a_step == 1)
        for (; i + LK_LANES <= row.count; i += LK_LANES) {
            const vf32 value = (vf32)lk_load(row.a + i);
            lk_store(row.to + i, function == LK_NET_SIGMOID ? lk_sigmoid(value)
                                                            : lk_activate(activation, value));
        }
    else if (function == LK_NET_IDENTITY && (row.to_step != 1 || row.a_step))
        for (; i < row.count; i++)
            row.to[i * row.to_step] = row.a[i * row.a_step];
    for (; i < row.count; i += LK_LANES) {
        const int count = MIN(LK_LANES, row.count - i);
        const vf32 value =
            row.a_step ? gather(row.a + i * row.a_step, row.a_step, count) : lk_splat(*row.a);
        scatter(row.to + i * row.to_step, row.to_step, count, lk_activate(activation, value));
    }
}

static void elementwise(const LkNetStep *step, LkNetWalk a, LkNetWalk b, LkNetWalk to, int n_inner,
                        int n_outer)
{
    for (int i = 0; i < n_outer; i++) {
        const Row row = {a.data + i * a.outer,
                         b.data + i * b.outer,
                         to.data + i * to.outer,
                         a.inner,
                         b.inner,
                         to.inner,
                         n_inner};
        if (step->kind == LK_NET_BINARY)
            combine_row(step->arithmetic, row);
        else
            activate_row(&step->activation, row);
    }
}

/* Every lane becomes the largest, or the sum, of them all. */
LK_ALWAYS_INLINE vf32 across_lanes(vf32 v, bool largest)
{
    LK_UNROLL
    for (int distance = 1; distance < LK_LANES; distance *= 2) {
        const vf32 other = lk_permute_into(v, v, lk_lane_numbers() ^ distance);
        v = largest ? lk_max_float(v, other) : v + other;
    }
    return v;
}

/* The floor keeps the quotients from becoming denormal, which is slow. */
LK_ALWAYS_INLINE vf32 power_below(vf32 value, vf32 largest)
{
    return lk_exp(lk_max_float(value - largest, lk_splat(-50)));
}

static void softmax(const float *from, float *to, int count)
{
    if (count == LK_LANES) {
        const vf32 value = (vf32)lk_load(from),
                   power = power_below(value, across_lanes(value, true));
        lk_store(to, power / across_lanes(power, false));
        return;
    }
    vf32 largest = lk_splat(from[0]), sum = {0};
    for (int i = 0; i < count; i += LK_LANES) {
        const vf32 value = gather(from + i, 1, MIN(LK_LANES, count - i));
        largest = lk_max_float(largest, lk_select(lk_lane_numbers() < count - i, value, largest));
    }
    largest = across_lanes(largest, true);
    for (int i = 0; i < count; i += LK_LANES) {
        const int n = MIN(LK_LANES, count - i);
        const vf32 power = power_below(gather(from + i, 1, n), largest);
        sum += lk_select(lk_lane_numbers() < n, power, lk_splat(0));
        scatter(to + i, 1, n, power);
    }
    const vf32 share = 1 / across_lanes(sum, false);
    for (int i = 0; i < count; i += LK_LANES) {
        const int n = MIN(LK_LANES, count - i);
        scatter(to + i, 1, n, gather(to + i, 1, n) * share);
    }
}

static void multiply(const float *a, ptrdiff_t a_step, const float *b, ptrdiff_t b_stride,
                     int depth, float *to, int count)
{
    enum {
        BLOCK = 8
    };
    int i = 0;
    for (; i + BLOCK * LK_LANES <= count; i += BLOCK * LK_LANES) {
        vf32 sums[BLOCK] = {{0}};
        for (int k = 0; k < depth; k++) {
            LK_UNROLL
            for (int v = 0; v < BLOCK; v++)
                sums[v] = lk_fma(lk_splat(a[k * a_step]),
                                 (vf32)lk_load(b + k * b_stride + i + v * LK_LANES), sums[v]);
        }
        LK_UNROLL
        for (int v = 0; v < BLOCK; v++)
            lk_store(to + i + v * LK_LANES, sums[v]);
    }
    for (; i < count; i += LK_LANES) {
        const int n = MIN(LK_LANES, count - i);
        vf32 sum = {0};
        for (int k = 0; k < depth; k++)
            sum = lk_fma(lk_splat(a[k * a_step]), gather(b + k * b_stride + i, 1, n), sum);
        scatter(to + i, 1, n, sum);
    }
}

void LK_SIMD(lk_net_elements_init)(LkNetRowOps *ops)
{
    ops->upsample = upsample;
    ops->add = add;
    ops->shuffle = shuffle;
    ops->elementwise = elementwise;
    ops->softmax = softmax;
    ops->multiply = multiply;
}
