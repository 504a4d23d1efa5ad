/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Convolutions over all channels on AMX. Tiles 0 to 3 hold sums, 4 and 5 the left factors, and 6
 * and 7 the right ones. */
#include "net/amx.h"
#include "net/vector.h"

#if LK_HAVE_BFLOAT16

#define SIDE LK_AMX_SIDE
#define ROW_BYTES 64
/* The pixels that are multiplied together. */
#define GROUP (2 * SIDE)
/* The pixels of a stem that are copied at a time, and the distance of their rows in the patch. */
#define STEM_CHUNK 256
#define STEM_STRIDE (4 * STEM_CHUNK + ROW_BYTES)
/* Cache lines that are prefetched for each slice of a vector of outputs, and the most at once. */
#define PREFETCH_PACE 4
#define MAX_PREFETCH 48
#define MAX_KERNEL_ROWS 32
/* Stands for the activations that are not inlined. */
#define ANY_FUNCTION LK_NET_CLIP

/* GCC 12's intrinsics do not tell the compiler which memory they use. */
#define LOAD(tile, from, stride)                                                                   \
    __asm__ volatile("tileloadd (%0,%1,1), %%tmm" #tile ::"r"(from), "r"((ptrdiff_t)(stride))      \
                     : "memory")
#define STORE(tile, to, stride)                                                                    \
    __asm__ volatile("tilestored %%tmm" #tile ", (%0,%1,1)" ::"r"(to), "r"((ptrdiff_t)(stride))    \
                     : "memory")
#define ZERO(tile) __asm__ volatile("tilezero %%tmm" #tile ::)
#define DOT(sums, left, right)                                                                     \
    __asm__ volatile("tdpbf16ps %%tmm" #right ", %%tmm" #left ", %%tmm" #sums ::)

typedef intptr_t Addresses __attribute__((vector_size(LK_VEC_BYTES)));
#define N_ADDRESSES 8

static void shape_tiles(LkNetWorker *worker, int depth)
{
    if (worker->amx_depth == depth)
        return;
    const struct {
        uint8_t palette, reserved[15];
        uint16_t row_bytes[16];
        uint8_t n_rows[16];
    } shapes = {
        .palette = 1,
        .row_bytes = {ROW_BYTES, ROW_BYTES, ROW_BYTES, ROW_BYTES, 4 * depth, 4 * depth, ROW_BYTES,
                      ROW_BYTES},
        .n_rows = {SIDE, SIDE, SIDE, SIDE, SIDE, SIDE, depth, depth},
    };
    __asm__ volatile("ldtilecfg %0" ::"m"(shapes));
    worker->amx_depth = depth;
}

static void release_tiles(LkNetWorker *worker)
{
    __asm__ volatile("tilerelease" ::);
    worker->amx_depth = 0;
}

/* Off by up to 2e-4 times @v, which is well inside what bfloat16 factors lose. */
LK_ALWAYS_INLINE vf32 rough_silu(vf32 v)
{
    /* The limit on its magnitude keeps the rest from overflowing or becoming denormal. */
    const vf32 power = _mm512_range_ps(v * -1.44269504f, lk_splat(60), 2);
    const vf32 part = _mm512_reduce_ps(power, _MM_FROUND_TO_NEG_INF);
    vf32 sum = lk_fma(part, lk_splat(0.07802452f), lk_splat(0.22606716f));
    sum = lk_fma(sum, part, lk_splat(0.69583356f));
    sum = lk_fma(sum, part, lk_splat(0.99992522f));
    return v * _mm512_rcp14_ps(1 + _mm512_scalef_ps(sum, power));
}

/* Sums that wait in memory for their biases and their activation. */
typedef struct {
    vf32 sums[GROUP][LK_AMX_BLOCK];
    char *const *pixels; /* where each goes in the output, or NULL */
    const vf32 *biases;  /* NULL if the sums have them */
    int block, count;
    ptrdiff_t offset;
} Pending;

LK_ALWAYS_INLINE vf32 activate(const LkNetActivation *activation, LkNetFunction function, vf32 v)
{
    return function == LK_NET_IDENTITY ? v
           : function == LK_NET_RELU   ? lk_max_float(v, lk_splat(0))
           : function == LK_NET_SILU   ? rough_silu(v)
                                       : LK_SIMD(lk_net_activate)(activation, v);
}

LK_USES_DOT LK_ALWAYS_INLINE void finish_pixels(const Pending *pending,
                                                const LkNetActivation *activation,
                                                LkNetFunction function, int block, bool narrow)
{
    char *const *pixels = pending->pixels;
    const ptrdiff_t offset = pending->offset;
    vf32 biases[LK_AMX_BLOCK] = {{0}};
    for (int v = 0; pending->biases && v < block; v++)
        biases[v] = pending->biases[v];
    for (int p = 0, count = pending->count; p < count; p++) {
        if (!pixels[p])
            continue;
        char *to = pixels[p] + offset;
        vf32 values[LK_AMX_BLOCK];
        LK_UNROLL
        for (int v = 0; v < block; v++)
            values[v] = activate(activation, function, pending->sums[p][v] + biases[v]);
        if (narrow && block == 2) {
            lk_store(to, _mm512_cvtne2ps_pbh(values[1], values[0]));
            continue;
        }
        LK_UNROLL
        for (int v = 0; v < block; v++)
            lk_store_values(to + v * lk_values_size(narrow), values[v], narrow);
    }
}

LK_USES_DOT LK_ALWAYS_INLINE void finish_with(const Pending *pending,
                                              const LkNetActivation *activation,
                                              LkNetFunction function, bool narrow)
{
    if (pending->block == 2 && narrow)
        finish_pixels(pending, activation, function, 2, true);
    else if (pending->block == 2)
        finish_pixels(pending, activation, function, 2, false);
    else if (narrow)
        finish_pixels(pending, activation, function, 1, true);
    else
        finish_pixels(pending, activation, function, 1, false);
}

/* One call of a layer. The vector units finish a block while the tiles multiply the next. */
typedef struct {
    Pending pending;
    const LkNetLayer *layer;
    LkNetWorker *worker;
    const LkNetPlane *source, *output;
    LkAmxSlices slices;
    int n_lines;
    ptrdiff_t lines[MAX_KERNEL_ROWS]; /* where each lies from a window's start */
    ptrdiff_t window_step;
    char *pixels[2][GROUP + N_ADDRESSES];
    int turn;
    bool straight; /* the sums start from the biases, and may be stored as they are */
} Job;

LK_USES_DOT static void finish(Job *job)
{
    const LkNetActivation *activation = &job->layer->step->activation;
    const bool narrow = job->output->narrow;
    if (activation->function == LK_NET_SILU)
        finish_with(&job->pending, activation, LK_NET_SILU, narrow);
    else if (activation->function == LK_NET_RELU)
        finish_with(&job->pending, activation, LK_NET_RELU, narrow);
    else if (activation->function == LK_NET_IDENTITY)
        finish_with(&job->pending, activation, LK_NET_IDENTITY, narrow);
    else
        finish_with(&job->pending, activation, ANY_FUNCTION, narrow);
    job->pending.count = 0;
}

LK_ALWAYS_INLINE void start_sums(const vf32 *biases, int block, bool both)
{
    if (!biases) {
        ZERO(0);
        ZERO(1);
        ZERO(2);
        ZERO(3);
        return;
    }
    LOAD(0, biases, 0);
    if (block == 2)
        LOAD(1, biases + 1, 0);
    if (both)
        LOAD(2, biases, 0);
    if (both && block == 2)
        LOAD(3, biases + 1, 0);
}

/* One or, if @both, two tiles of windows by @block vectors of outputs. */
LK_ALWAYS_INLINE void multiply_block(Job *job, const char *from, const vf32 *weights, char *to,
                                     ptrdiff_t to_step, int block, bool both)
{
    const LkAmxSlices slices = job->slices;
    const ptrdiff_t step = job->window_step, stride = block * ROW_BYTES;
    start_sums(job->straight ? weights : NULL, block, both);
    weights += block;
    for (int line = 0; line < job->n_lines; line++)
        for (int slice = 0; slice < slices.count; slice++, weights += block * slices.depth) {
            const char *at = from + job->lines[line] + 4 * lk_amx_slice_start(slices, slice);
            LOAD(4, at, step);
            LOAD(6, weights, stride);
            DOT(0, 4, 6);
            if (block == 2) {
                LOAD(7, weights + 1, stride);
                DOT(1, 4, 7);
            }
            if (both) {
                LOAD(5, at + SIDE * step, step);
                DOT(2, 5, 6);
            }
            if (both && block == 2)
                DOT(3, 5, 7);
            if (job->pending.count)
                finish(job);
        }
    STORE(0, to, to_step);
    if (block == 2)
        STORE(1, to + ROW_BYTES, to_step);
    if (both)
        STORE(2, to + SIDE * to_step, to_step);
    if (both && block == 2)
        STORE(3, to + SIDE * to_step + ROW_BYTES, to_step);
}

/* The @count windows from @from on, of which it reads whole tiles. The sums go straight @to the
 * output or, if that is NULL, are left pending for job->pixels[job->turn]. */
static void multiply_group(Job *job, const char *from, int count, char *to)
{
    const LkNetLayer *layer = job->layer;
    const vf32 *weights = (const vf32 *)layer->weights;
    Pending *pending = &job->pending;
    const ptrdiff_t step = to ? job->output->step : (ptrdiff_t)sizeof(*pending->sums);
    for (int done = 0, block; done < layer->n_vectors; done += block) {
        char *sums = to ? to + done * ROW_BYTES : (char *)pending->sums;
        block = MIN(layer->n_vectors - done, LK_AMX_BLOCK);
        if (block == 2 && count > SIDE)
            multiply_block(job, from, weights, sums, step, 2, true);
        else if (block == 2)
            multiply_block(job, from, weights, sums, step, 2, false);
        else if (count > SIDE)
            multiply_block(job, from, weights, sums, step, 1, true);
        else
            multiply_block(job, from, weights, sums, step, 1, false);
        pending->pixels = job->pixels[job->turn];
        pending->offset = done * lk_values_size(job->output->narrow);
        pending->block = block;
        pending->biases = job->straight ? NULL : weights;
        pending->count = to ? 0 : count;
        lk_net_prefetch(&job->worker->prefetch,
                        MIN(layer->n_taps * block * PREFETCH_PACE, MAX_PREFETCH));
        weights += block * (1 + (size_t)layer->n_taps * layer->n_words);
    }
    job->turn ^= 1;
}

/* Windows @first to @first + @count - 1, of which @pitch lie in each row of @rect. */
static void locate_pixels(Job *job, LkRect rect, int pitch, int first, int count)
{
    char **pixels = job->pixels[job->turn];
    const ptrdiff_t step = job->output->step;
    const Addresses numbers = {0, 1, 2, 3, 4, 5, 6, 7}, steps = numbers * step;
    for (int y = first / pitch, x = first % pitch; count > 0; y++, x = 0) {
        const int n = MIN(count, pitch - x);
        Addresses at =
            (intptr_t)lk_net_plane_at(job->output, rect.x, rect.y + y, 0) + x * step + steps;
        for (int i = 0; i < n; i += N_ADDRESSES, at += N_ADDRESSES * step)
            lk_store(pixels + i, at & (numbers < rect.width - x - i));
        pixels += n;
        count -= n;
    }
}

LK_ALWAYS_INLINE void copy_bytes(char *to, const char *from, size_t size)
{
    for (; size >= LK_VEC_BYTES; size -= LK_VEC_BYTES, to += LK_VEC_BYTES, from += LK_VEC_BYTES) {
        vu8 bytes = lk_load(from);
        LK_KEEP(bytes);
        lk_store(to, bytes);
    }
    if (size) {
        const __mmask64 mask = (UINT64_C(1) << size) - 1;
        _mm512_mask_storeu_epi8(to, mask, _mm512_maskz_loadu_epi8(mask, from));
    }
}

/* @count pixels of row @y from column @left on, which may lie outside the picture. */
static void copy_row(const Job *job, char *to, int left, int y, int count)
{
    const LkNetPlane *source = job->source;
    const LkNetSlice *slice = &job->layer->step->source;
    const ptrdiff_t size = 2 * slice->count, step = source->step;
    const int begin = CLAMP(-left, 0, count);
    const int end =
        y >= 0 && y < source->height ? CLAMP(source->width - left, begin, count) : begin;
    if (begin)
        memset(to, 0, begin * size);
    if (end < count)
        memset(to + end * size, 0, (count - end) * size);
    if (begin == end)
        return;
    const char *from = lk_net_plane_at(source, left + begin, y, slice->first);
    if (size == step)
        copy_bytes(to + begin * size, from, (end - begin) * size);
    else
        for (int x = begin; x < end; x++, from += step)
            copy_bytes(to + x * size, from, size);
}

static ptrdiff_t patch_row(const LkNetWindow *rows, const LkAmxPatch *patch, int row)
{
    return (row % rows->stride * patch->n_rows + row / rows->stride) * (ptrdiff_t)patch->row_size;
}

static void multiply_patch(Job *job, LkRect rect)
{
    const LkNetStep *step = job->layer->step;
    const LkNetWindow *rows = &step->rows, *columns = &step->columns;
    const LkAmxPatch patch = lk_amx_patch(step, rect.width, rect.height);
    char *copy = job->worker->amx_patch;
    const int height = (rect.height - 1) * rows->stride + (rows->size - 1) * rows->dilation + 1;
    for (int row = 0; row < height; row++)
        copy_row(job, copy + patch_row(rows, &patch, row), rect.x * columns->stride - columns->pad,
                 rect.y * rows->stride - rows->pad + row,
                 (rect.width - 1) * columns->stride + columns->size);
    for (int line = 0; line < job->n_lines; line++)
        job->lines[line] = patch_row(rows, &patch, line * rows->dilation);
    job->window_step = (ptrdiff_t)patch.window_step;

    const int total = (rect.height - 1) * patch.pitch + rect.width;
    for (int first = 0; first < total; first += GROUP) {
        const int count = MIN(GROUP, total - first);
        locate_pixels(job, rect, patch.pitch, first, count);
        multiply_group(job, copy + first * job->window_step, count, NULL);
    }
}

static void multiply_patches(Job *job, LkRect rect)
{
    const LkNetStep *step = job->layer->step;
    int width = rect.width, height = rect.height;
    while (lk_amx_patch(step, width, height).size > LK_AMX_PATCH_SIZE)
        if (height > 1)
            height = lk_div_up(height, 2);
        else
            width = lk_div_up(width, 2);
    for (int y = 0; y < rect.height; y += height)
        for (int x = 0; x < rect.width; x += width)
            multiply_patch(
                job, lk_rect_intersect(rect, (LkRect){rect.x + x, rect.y + y, width, height}));
}

/* A pointwise convolution of at least a tile of pixels that follow each other in the source, and
 * in the output if they go straight there. The last tile ends with them. */
static void multiply_in_place(Job *job, LkRect rect)
{
    const char *from = lk_net_plane_at(job->source, rect.x, rect.y, job->layer->step->source.first);
    const int total = rect.width * rect.height;
    const LkNetPlane *output = job->output;
    char *to = job->straight ? lk_net_plane_at(output, rect.x, rect.y, 0) : NULL;
    job->lines[0] = 0;
    job->window_step = job->source->step;
    for (int next = 0, count; next < total; next += count) {
        count = total - next > SIDE && total >= GROUP ? GROUP : SIDE;
        const int first = MIN(next, total - count);
        if (!to)
            locate_pixels(job, rect, rect.width, first, count);
        multiply_group(job, from + first * job->window_step, count,
                       to ? to + (ptrdiff_t)first * output->step : NULL);
    }
}

static void start_job(Job *job, const LkNetLayer *layer, LkNetWorker *worker)
{
    job->layer = layer;
    job->worker = worker;
    job->source = &worker->planes[layer->step->source.tensor];
    job->output = &worker->planes[layer->step->output];
    job->slices = lk_amx_slices(layer->step);
    job->n_lines = layer->n_taps / job->slices.count;
    job->pending.count = job->turn = 0;
    job->straight = lk_net_is_pointwise(layer->step) && !job->output->narrow &&
                    layer->step->activation.function == LK_NET_IDENTITY;
    shape_tiles(worker, job->slices.depth);
}

static void dense(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    Job job;
    start_job(&job, layer, worker);
    const bool pointwise = lk_net_is_pointwise(layer->step);
    for (int y = rect.y, end = rect.y + rect.height, rows; y < end; y += rows) {
        rows = end - y;
        if (pointwise)
            rows = lk_adjacent_rows(job.source, y, rect.width, rows);
        if (job.straight)
            rows = lk_adjacent_rows(job.output, y, rect.width, rows);
        const LkRect part = {rect.x, y, rect.width, rows};
        if (pointwise && rows * rect.width >= SIDE)
            multiply_in_place(&job, part);
        else
            multiply_patches(&job, part);
    }
    if (job.pending.count)
        finish(&job);
}

/* Stores @count pixels, whose sums have a row for each channel. */
LK_USES_DOT LK_ALWAYS_INLINE void finish_stem(const vf32 *sums, const float *biases,
                                              const LkNetActivation *activation,
                                              LkNetFunction function, const LkNetPlane *output,
                                              char *to, int count)
{
    const ptrdiff_t step = output->step;
    vf32 values[SIDE];
    LK_UNROLL
    for (int c = 0; c < SIDE; c++)
        values[c] = activate(activation, function, sums[c] + biases[c]);
    if (!output->narrow || count < SIDE) {
        lk_interleave(values, SIDE);
        LK_UNROLL
        for (int p = 0; p < SIDE; p++)
            if (p < count)
                lk_store_values(to + p * step, values[p], output->narrow);
        return;
    }
    /* Two channels to a word halve the rows that are left to transpose. */
    const vi32 in_pairs = lk_lane_numbers() * 0x10001 + (SIDE << 16);
    LK_UNROLL
    for (int c = 0; c < SIDE / 2; c++)
        values[c] = (vf32)_mm512_permutexvar_epi16(
            (__m512i)in_pairs, (__m512i)_mm512_cvtne2ps_pbh(values[2 * c + 1], values[2 * c]));
    lk_interleave(values, SIDE / 2);
    LK_UNROLL
    for (int p = 0; p < SIDE / 2; p++, to += 2 * step) {
        _mm256_storeu_ps((float *)to, _mm512_castps512_ps256(values[p]));
        _mm256_storeu_ps((float *)(to + step), _mm512_extractf32x8_ps(values[p], 1));
    }
}

LK_USES_DOT static void finish_stem_group(const Job *job, const vf32 *sums, const vf32 *biases,
                                          char *to, int count)
{
    const LkNetActivation *activation = &job->layer->step->activation;
    const LkNetPlane *output = job->output;
    const float *each = (const float *)biases;
    for (; count > 0; count -= SIDE, sums += SIDE, to += SIDE * output->step)
        if (activation->function == LK_NET_SILU)
            finish_stem(sums, each, activation, LK_NET_SILU, output, to, count);
        else if (activation->function == LK_NET_RELU)
            finish_stem(sums, each, activation, LK_NET_RELU, output, to, count);
        else
            finish_stem(sums, each, activation, ANY_FUNCTION, output, to, count);
}

/* Gives each word of the line a row of the patch, with a column for each of @width pixels. Since
 * the stride is 2, the frame's rows are much like that already. */
static void copy_stem_windows(const Job *job, int x, int y, int width)
{
    const LkNetLayer *layer = job->layer;
    const int n_rows = layer->step->rows.size, n_columns = layer->step->columns.size;
    for (int word = 0; word < job->slices.length; word++) {
        const LkAmxStemTap tap = lk_amx_stem_tap(n_rows, n_columns, 2 * word);
        const char *from = lk_net_stem_row(layer, job->source, x, y, tap.row) + 2 * tap.column;
        char *to = job->worker->amx_patch + word * STEM_STRIDE;
        if (tap.column + 1 < n_columns) {
            copy_bytes(to, from, 4 * lk_round_up(width, SIDE));
            continue;
        }
        const char *below =
            tap.row + 1 < 3 * n_rows
                ? lk_net_stem_row(layer, job->source, x, y, tap.row + 1) + 2 * tap.column
                : layer->zeros;
        for (int i = 0; i < 4 * width; i += ROW_BYTES)
            lk_store(to + i, ((vu32)lk_load(from + i) & 0xffff) | (vu32)lk_load(below + i) << 16);
    }
}

/* The pixels are the right factor, so the sums come out with a row for each channel. */
static void multiply_stem(Job *job, const vf32 *biases, char *to, int width)
{
    const LkAmxSlices slices = job->slices;
    const ptrdiff_t step = job->output->step;
    vf32 sums[GROUP];
    for (int x = 0; x < width + GROUP; x += GROUP) {
        const vf32 *weights = biases + 1;
        ZERO(0);
        ZERO(1);
        for (int slice = 0; x < width && slice < slices.count; slice++, weights += slices.depth) {
            const char *at =
                job->worker->amx_patch + 4 * x + lk_amx_slice_start(slices, slice) * STEM_STRIDE;
            if (!x || slices.count > 1)
                LOAD(4, weights, 4 * slices.depth);
            LOAD(6, at, STEM_STRIDE);
            DOT(0, 4, 6);
            LOAD(7, at + ROW_BYTES, STEM_STRIDE);
            DOT(1, 4, 7);
        }
        if (x)
            finish_stem_group(job, sums, biases, to + (x - GROUP) * step,
                              MIN(GROUP, width + GROUP - x));
        STORE(0, sums, ROW_BYTES);
        STORE(1, sums + SIDE, ROW_BYTES);
        lk_net_prefetch(&job->worker->prefetch, PREFETCH_PACE);
    }
}

static void stem(const LkNetLayer *layer, LkNetWorker *worker, LkRect rect)
{
    Job job;
    start_job(&job, layer, worker);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x, end = x + rect.width; x < end; x += STEM_CHUNK) {
            const int width = MIN(STEM_CHUNK, end - x);
            copy_stem_windows(&job, x, y, width);
            for (int v = 0; v < layer->n_vectors; v++)
                multiply_stem(
                    &job, (const vf32 *)layer->weights + v * (1 + layer->n_taps * layer->n_words),
                    lk_net_plane_at(job.output, x, y, v * SIDE), width);
        }
}

#endif

void LK_SIMD(lk_net_amx_init)(LkNetRowOps *ops)
{
#if LK_HAVE_BFLOAT16
    ops->amx_stem = stem;
    ops->amx_dense = dense;
    ops->amx_release = release_tiles;
#endif
}
