/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Convolutions over all channels. A tile of pixels by a block of output vectors stays in registers,
 * while each word of the input is broadcast and multiplied by a vector of weights. */
#include "net/vector.h"

#define MAX_BLOCK (LK_VEC_BYTES == 32 ? 2 : 4)
#define MAX_TILE 12
/* The pixels that go through one block's weights before the next block's are read. */
#define CHUNK 96
/* The taps whose addresses fit on the stack. */
#define MAX_LISTED_TAPS 9
#define MAX_STEM_TAPS (3 * 7 * 7)
/* The pace of prefetching, in products of vectors, and the most lines at once. */
#define PRODUCTS_PER_LINE 64
#define MAX_LINES 24

typedef enum {
    LINE,   /* pixel p is at from + p * step */
    WINDOW, /* its tap t is at taps[t * CHUNK + p] */
    STEM_4, /* its only word of tap t is at taps[t] + p * 4 */
    STEM_8,
} Addressing;

/* Pixels that are adjacent in the output. */
typedef struct {
    const LkNetLayer *layer;
    const LkNetPlane *source;
    LkNetPrefetch *prefetch;
    const char *from;
    const char *const *taps;
    LkRect rect; /* WINDOW: the pixels are those of this from number @first on */
    int first, count;
    char *to;
    ptrdiff_t to_step;
    bool to_narrow;
} Run;

/* The addresses of tap @tap for @count pixels from number @first on. */
static void locate_tap(const Run *run, int tap, int first, int count, const char **addresses)
{
    const LkNetStep *step = run->layer->step;
    const LkNetPlane *source = run->source;
    const int dy = tap / step->columns.size * step->rows.dilation - step->rows.pad;
    const int dx = tap % step->columns.size * step->columns.dilation - step->columns.pad;
    const int stride = step->columns.stride, width = source->width;
    const char *zeros = run->layer->zeros;
    int row = first / run->rect.width, column = first % run->rect.width;
    for (; count > 0; row++, column = 0) {
        const int y = (run->rect.y + row) * step->rows.stride + dy;
        const int n = MIN(count, run->rect.width - column);
        const int x = (run->rect.x + column) * stride + dx;
        int begin = 0, end = y >= 0 && y < source->height ? n : 0;
        while (begin < end && x + begin * stride < 0)
            addresses[begin++] = zeros;
        while (end > begin && x + (end - 1) * stride >= width)
            end--;
        if (begin < end) {
            const char *at = lk_net_plane_at(source, x + begin * stride, y, step->source.first);
            const ptrdiff_t jump = (ptrdiff_t)stride * source->step;
            for (int i = begin; i < end; i++, at += jump)
                addresses[i] = at;
        }
        for (int i = end; i < n; i++)
            addresses[i] = zeros;
        addresses += n;
        count -= n;
    }
}

/* Activates and stores a tile that was left in memory. */
static __attribute__((noinline)) void finish_tile(const Run *run, const vf32 *sums, int n_pixels,
                                                  int block, char *to)
{
    const LkNetActivation *activation = &run->layer->step->activation;
    const bool narrow = run->to_narrow;
    const ptrdiff_t size = lk_values_size(narrow), skip = run->to_step - block * size;
    const bool silu = activation->function == LK_NET_SILU;
    const vf32 *end = sums + n_pixels * block;
    for (int left = block; sums < end; sums++) {
        lk_store_values(to, silu ? lk_silu(*sums) : lk_activate(activation, *sums), narrow);
        to += size;
        if (!--left) {
            left = block;
            to += skip;
        }
    }
}

LK_ALWAYS_INLINE void store_sums(vf32 sums[MAX_TILE][MAX_BLOCK], int tile, int block, char *to,
                                 ptrdiff_t to_step, bool narrow)
{
    LK_UNROLL
    for (int p = 0; p < tile; p++, to += to_step) {
        LK_KEEP_POINTER(to);
        LK_UNROLL
        for (int v = 0; v < block; v++)
            lk_store_values(to + v * lk_values_size(narrow), sums[p][v], narrow);
    }
}

LK_ALWAYS_INLINE void store_tile(const Run *run, vf32 sums[MAX_TILE][MAX_BLOCK], int tile,
                                 int block, int n_pixels, char *to)
{
    const LkNetFunction function = run->layer->step->activation.function;
    if (function > LK_NET_RELU || n_pixels < tile) {
        vf32 spilled[MAX_TILE * MAX_BLOCK];
        LK_UNROLL
        for (int i = 0; i < tile * block; i++)
            spilled[i] = sums[i / block][i % block];
        finish_tile(run, spilled, n_pixels, block, to);
        return;
    }
    if (function == LK_NET_RELU) {
        LK_UNROLL
        for (int i = 0; i < tile * block; i++)
            sums[i / block][i % block] = lk_max_float(sums[i / block][i % block], lk_splat(0));
    }
    if (LK_HAVE_BFLOAT16 && run->to_narrow)
        store_sums(sums, tile, block, to, run->to_step, true);
    else
        store_sums(sums, tile, block, to, run->to_step, false);
}

/* Pixels past @n_pixels get an address that is safe to read. */
LK_ALWAYS_INLINE void locate_tile(const Run *run, Addressing addressing, int tap, ptrdiff_t first,
                                  int tile, int n_pixels, const char **pixels)
{
    if (addressing == WINDOW) {
        LK_UNROLL
        for (int p = 0; p < tile; p++)
            pixels[p] = run->taps[tap * CHUNK + first + p];
        return;
    }
    const ptrdiff_t step = addressing == LINE ? run->source->step : addressing == STEM_4 ? 4 : 8;
    const char *at = (addressing == LINE ? run->from : run->taps[tap]) + first * step;
    LK_KEEP_POINTER(at);
    if (addressing == LINE && G_UNLIKELY(n_pixels < tile)) {
        LK_UNROLL
        for (int p = 0; p < tile; p++)
            pixels[p] = at + MIN(p, n_pixels - 1) * step;
        return;
    }
    LK_UNROLL
    for (int p = 0; p < tile; p++)
        pixels[p] = at + p * step;
}

/* Adds the products of one tap, and returns the weights of the next. */
LK_USES_DOT LK_ALWAYS_INLINE const vf32 *add_tap(vf32 sums[MAX_TILE][MAX_BLOCK], int tile,
                                                 int block, const char *const *pixels,
                                                 ptrdiff_t n_words, const vf32 *weights,
                                                 bool narrow)
{
    ptrdiff_t word = 0;
    do {
        vf32 factors[MAX_BLOCK];
        LK_UNROLL
        for (int v = 0; v < block; v++) {
            factors[v] = *weights++;
            LK_KEEP(factors[v]);
        }
        LK_UNROLL
        for (int p = 0; p < tile; p++) {
            const vf32 value = lk_splat_word(pixels[p] + word * 4);
            LK_UNROLL
            for (int v = 0; v < block; v++)
                sums[p][v] = lk_dot(factors[v], value, sums[p][v], narrow);
        }
    } while (++word < n_words);
    return weights;
}

LK_USES_DOT LK_ALWAYS_INLINE void multiply_block(const Run *run, const vf32 *biases, char *to,
                                                 int block, Addressing addressing, bool narrow)
{
    const bool stem = addressing >= STEM_4;
    const int tile = block == MAX_BLOCK ? 6 : stem && block < 3 ? MAX_TILE : 8;
    const int n_taps = addressing == LINE ? 1 : run->layer->n_taps;
    const ptrdiff_t n_words = stem ? 1 : run->layer->n_words;
    const int n_lines = (int)MIN(n_taps * n_words * tile * block / PRODUCTS_PER_LINE, MAX_LINES);
    for (int first = 0; first < run->count; first += tile, to += tile * run->to_step) {
        const int n_pixels = MIN(tile, run->count - first);
        const vf32 *weights = biases + block;
        vf32 sums[MAX_TILE][MAX_BLOCK];
        LK_UNROLL
        for (int i = 0; i < tile * block; i++)
            sums[i / block][i % block] = biases[i % block];
        int tap = 0;
        do {
            const char *pixels[MAX_TILE];
            locate_tile(run, addressing, tap, first, tile, n_pixels, pixels);
            weights = add_tap(sums, tile, block, pixels, n_words, weights, narrow);
        } while (++tap < n_taps);
        store_tile(run, sums, tile, block, n_pixels, to);
        lk_net_prefetch(run->prefetch, n_lines);
    }
}

typedef void (*BlockFunc)(const Run *run, const vf32 *biases, char *to);

/* Each is a function of its own, or GCC runs out of registers. */
#define DEFINE_BLOCK(name, block, addressing, narrow)                                              \
    LK_USES_DOT static void name##_##block(const Run *run, const vf32 *biases, char *to)           \
    {                                                                                              \
        if ((block) <= MAX_BLOCK && (LK_HAVE_BFLOAT16 || !(narrow)))                               \
            multiply_block(run, biases, to, block, addressing, narrow);                            \
    }
#define DEFINE_BLOCKS(name, addressing, narrow)                                                    \
    DEFINE_BLOCK(name, 1, addressing, narrow)                                                      \
    DEFINE_BLOCK(name, 2, addressing, narrow)                                                      \
    DEFINE_BLOCK(name, 3, addressing, narrow)                                                      \
    DEFINE_BLOCK(name, 4, addressing, narrow)                                                      \
    static const BlockFunc name[] = {NULL, name##_1, name##_2, name##_3, name##_4}

DEFINE_BLOCKS(line, LINE, false);
DEFINE_BLOCKS(narrow_line, LINE, true);
DEFINE_BLOCKS(window, WINDOW, false);
DEFINE_BLOCKS(narrow_window, WINDOW, true);
DEFINE_BLOCKS(stem_by_one, STEM_4, false);
DEFINE_BLOCKS(stem_by_two, STEM_8, false);
DEFINE_BLOCKS(narrow_stem, STEM_4, true);

static void multiply(const Run *run, const BlockFunc *by_size)
{
    const LkNetLayer *layer = run->layer;
    const vf32 *weights = (const vf32 *)layer->weights;
    for (int done = 0, block; done < layer->n_vectors; done += block) {
        block = lk_net_block_size(layer->n_vectors - done, MAX_BLOCK);
        by_size[block](run, weights, run->to + done * lk_values_size(run->to_narrow));
        weights += block * (1 + (size_t)layer->n_taps * layer->n_words);
    }
}

static void multiply_window(Run *run, const char **taps)
{
    /* The last tile may reach past the pixels. */
    for (int tap = 0; tap < run->layer->n_taps; tap++) {
        locate_tap(run, tap, run->first, run->count, taps + tap * CHUNK);
        for (int p = run->count; p < MIN(run->count + 7, CHUNK); p++)
            taps[tap * CHUNK + p] = run->layer->zeros;
    }
    run->taps = taps;
    multiply(run, run->source->narrow ? narrow_window : window);
}

static void dense(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane *source = &worker->planes[step->source.tensor],
                     *output = &worker->planes[step->output];
    const bool pointwise = lk_net_is_pointwise(step);
    const char *few_taps[MAX_LISTED_TAPS * CHUNK];
    g_autofree const char **many_taps = layer->n_taps > MAX_LISTED_TAPS
                                            ? lk_net_table_new(const char *, layer->n_taps *CHUNK)
                                            : NULL;
    Run run = {layer, source, &worker->prefetch, .to_step = output->step,
               .to_narrow = output->narrow};

    for (int y = rect.y, end = rect.y + rect.height, rows; y < end; y += rows) {
        rows = lk_adjacent_rows(output, y, rect.width, end - y);
        if (pointwise)
            rows = lk_adjacent_rows(source, y, rect.width, rows);
        const int count = rows * rect.width;
        const char *from =
            pointwise ? lk_net_plane_at(source, rect.x, y, step->source.first) : NULL;
        run.rect = (LkRect){rect.x, y, rect.width, rows};
        run.to = lk_net_plane_at(output, rect.x, y, 0);
        for (run.first = 0; run.first < count; run.first += run.count) {
            const bool one_pass = pointwise && layer->n_vectors <= MAX_BLOCK;
            run.count = one_pass ? count : MIN(count - run.first, CHUNK);
            if (pointwise) {
                run.from = from + (ptrdiff_t)run.first * source->step;
                multiply(&run, source->narrow ? narrow_line : line);
            } else {
                multiply_window(&run, many_taps ? many_taps : few_taps);
            }
            run.to += run.count * run.to_step;
        }
    }
}

static void stem(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    const LkNetStep *step = layer->step;
    const LkNetPlane *frame = &worker->planes[LK_NET_FRAME],
                     *output = &worker->planes[step->output];
    const int n_rows = 3 * step->rows.size, n_words = layer->n_taps / n_rows;
    const char *taps[MAX_STEM_TAPS];
    Run run = {layer,
               frame,
               &worker->prefetch,
               .taps = taps,
               .count = rect.width,
               .to_step = output->step,
               .to_narrow = output->narrow};
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int row = 0; row < n_rows; row++) {
            const char *from = lk_net_stem_row(layer, frame, rect.x, y, row);
            for (int word = 0; word < n_words; word++)
                taps[row * n_words + word] = from + word * 4;
        }
        run.to = lk_net_plane_at(output, rect.x, y, 0);
        multiply(&run, frame->narrow               ? narrow_stem
                       : step->columns.stride == 2 ? stem_by_two
                                                   : stem_by_one);
    }
}

void LK_SIMD(lk_net_dense_init)(LkNetRowOps *ops)
{
    ops->lanes = LK_LANES;
    ops->max_block = MAX_BLOCK;
#if LK_HAVE_BFLOAT16
    ops->has_bfloat16 = __builtin_cpu_supports("avx512bf16");
    ops->fast_bfloat16 = ops->has_bfloat16 && !__builtin_cpu_is("intel");
#endif
    ops->stem = stem;
    ops->dense = dense;
}
