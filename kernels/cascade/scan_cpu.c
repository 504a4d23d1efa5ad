/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A task is a band of a level, which it takes tile by tile from the left: resize, integrate, scan.
 * No level is ever whole in memory. */
#include <string.h>
#include <time.h>

#include "cascade/history.h"
#include "cascade/window_mask.h"
#include "core/threadpool.h"

#define MIN_WINDOWS_PER_THREAD 8192
#define BANDS_PER_THREAD 2
#define MIN_BAND_ROWS 16

typedef struct {
    int level, first_row, rows;
} Band;

typedef struct {
    LkBuffer wanted, pixels, sums, squares, diagonals, scratch;
    GArray *passed;
    LkScanTimes times;
} Worker;

typedef struct {
    const LkBackend *backend;
    LkResizeOps resize;
    LkIntegralOps integral;
    LkTileOps tile;
    LkTileCode code;
    int pixel_stride;
    Worker *workers; /* lk_threadpool_size(); each gets its memory when it is first needed */
    GArray *bands;

    GPtrArray *histories; /* LkScanHistory, by pose */

    const LkScanJob *job;
    LkScanHistory *history; /* NULL unless the job reuses results */
} Cpu;

/* Adds the time since the last call to @step. */
static void add_time(const Cpu *cpu, double *step, double *last)
{
    if (!cpu->job->times)
        return;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const double seconds = (double)now.tv_sec + (double)now.tv_nsec / 1e9;
    if (step)
        *step += seconds - *last;
    *last = seconds;
}

static void integrate(const Cpu *cpu, const Worker *worker, int step, LkRect pixels)
{
    const LkTileCode *code = &cpu->code;
    const LkProgramLayout *layout = &code->dense[step - 1].layout;
    const LkIntegralSource source = {worker->pixels.data, cpu->pixel_stride, pixels.width,
                                     pixels.height};
    if (code->in_16_bits) {
        cpu->integral.upright16(&source, layout->integral, worker->sums.data);
        return;
    }
    /* Squares are read at the corners of lk_haar_norm_rect() alone. */
    const bool odd = worker->squares.data && layout->integral.phases == 2 &&
                     code->cascade->width % 2 == 0 && code->cascade->height % 2 == 0;
    if (odd)
        cpu->integral.odd_squares(&source, layout->integral, worker->squares.data);
    cpu->integral.upright(&source, layout->integral, worker->sums.data,
                          odd ? NULL : worker->squares.data);
    if (code->tilted)
        cpu->integral.tilted(&source, layout->integral,
                             (uint32_t *)worker->sums.data + layout->tilted_offset,
                             worker->diagonals.data);
}

/* Unmarks the other rows of @windows, and returns the part that holds these. */
static LkRect keep_rows(LkWindowMask wanted, LkRect windows, const bool *rows)
{
    int first = windows.height, end = 0;
    for (int row = 0; row < windows.height; row++) {
        if (!rows[row])
            memset(wanted[row], 0, sizeof(wanted[row]));
        first = rows[row] ? MIN(first, row) : first;
        end = rows[row] ? row + 1 : end;
    }
    return (LkRect){windows.x, windows.y + first, windows.width, end - first};
}

/* @rows counts only if results are reused. */
static void scan_tile(const Cpu *cpu, Worker *worker, int level_index, LkRect whole,
                      const bool *rows, int *skipped)
{
    const LkScanJob *job = cpu->job;
    const LkCascade *cascade = cpu->code.cascade;
    const LkLevel *level = lk_plan_level(job->plan, level_index);
    uint8_t(*wanted)[LK_TILE_MASK_STRIDE] = worker->wanted.data;
    LkRect windows = lk_window_mask_fill(job, level, whole, wanted);
    if (cpu->history)
        windows = keep_rows(wanted, windows, rows);
    if (lk_rect_is_empty(windows))
        return;

    const int step = level->step;
    const LkResize resize = {job->view->planes, level->width, level->height, job->interpolation};
    const LkRect pixels = lk_level_pixels(level, windows, cascade->width, cascade->height);
    double clock = 0;
    add_time(cpu, NULL, &clock);
    cpu->resize.rect(&resize, pixels, worker->pixels.data, cpu->pixel_stride);
    add_time(cpu, &worker->times.pyramid, &clock);
    integrate(cpu, worker, step, pixels);
    add_time(cpu, &worker->times.integrals, &clock);
    cpu->tile.scan(&(LkTile){
        .code = &cpu->code,
        .level = level_index,
        .step = step,
        .windows = windows,
        .wanted = &wanted[windows.y - whole.y][windows.x - whole.x],
        .pixels = worker->pixels.data,
        .pixel_stride = cpu->pixel_stride,
        .sums = worker->sums.data,
        .squares = worker->squares.data,
        .skipped = skipped + windows.y - whole.y,
        .scratch = worker->scratch.data,
        .passed = worker->passed,
    });
    add_time(cpu, &worker->times.stages, &clock);
}

static void scan_band(void *data, int task, int worker)
{
    const Cpu *cpu = data;
    const Band *band = &g_array_index(cpu->bands, Band, task);
    const LkLevel *level = lk_plan_level(cpu->job->plan, band->level);
    int skipped[LK_TILE_ROWS];
    for (int row = 0; row < LK_TILE_ROWS; row++)
        skipped[row] = -1;
    bool rows[LK_TILE_ROWS] = {false};
    for (int column = 0; column < level->columns; column += LK_TILE_COLUMNS) {
        const LkRect tile =
            lk_rect_clip((LkRect){column, band->first_row, LK_TILE_COLUMNS, band->rows},
                         level->columns, level->rows);
        if (!cpu->history ||
            lk_scan_history_mark_rows(cpu->history, cpu->job, band->level, tile, rows))
            scan_tile(cpu, &cpu->workers[worker], band->level, tile, rows, skipped);
        if (cpu->history)
            lk_scan_history_record(cpu->history, cpu->job, band->level, tile, rows, skipped);
    }
}

/* The most rows of pixels that a tile's windows start on. The next tile repeats a window's height
 * of them, so tall windows are worth more of the cache. */
static int tile_pixel_rows(const LkCascade *cascade)
{
    return CLAMP(6 * cascade->height, LK_TILE_ROWS, 2 * LK_TILE_ROWS);
}

/* Tall bands repeat fewer rows of pixels and fill their vectors better; short ones let the threads
 * end together. So bands get shorter as less work is left. */
static void list_bands(Cpu *cpu, int threads)
{
    const GArray *levels = cpu->job->plan->levels;
    const LkLevel *level = (const LkLevel *)levels->data;
    int64_t left = 0;
    for (unsigned i = 0; i < levels->len; i++)
        left += (int64_t)level[i].columns * level[i].rows;

    g_array_set_size(cpu->bands, 0);
    for (int i = 0; i < (int)levels->len; i++)
        for (Band band = {i, 0, 0}; band.first_row < level[i].rows; band.first_row += band.rows) {
            const int64_t rows =
                threads > 1 ? left / threads / BANDS_PER_THREAD / level[i].columns : LK_TILE_ROWS;
            const int most =
                (int)CLAMP(rows, MIN_BAND_ROWS,
                           MIN(LK_TILE_ROWS, tile_pixel_rows(cpu->code.cascade) / level[i].step));
            const int rows_left = level[i].rows - band.first_row;
            band.rows = lk_div_up(rows_left, lk_div_up(rows_left, most));
            left -= (int64_t)level[i].columns * band.rows;
            g_array_append_val(cpu->bands, band);
        }
}

static int count_threads(const Cpu *cpu)
{
    const GArray *ranges = cpu->job->plan->ranges;
    int64_t windows = 0;
    for (unsigned i = 0; i < ranges->len; i++)
        windows += lk_rect_area(g_array_index(ranges, LkRect, i));
    return (int)CLAMP(windows / MIN_WINDOWS_PER_THREAD, 1,
                      lk_threadpool_workers(cpu->backend->n_threads));
}

static bool prepare_worker(const Cpu *cpu, Worker *worker, GError **error)
{
    const LkTileCode *code = &cpu->code;
    const int height = tile_pixel_rows(code->cascade) + code->cascade->height;
    /* One row more than the integrals have, since a run may hang over the end of the last. */
    const size_t entries = (size_t)code->dense[1].layout.integral.stride * (height + 2);
    const size_t diagonals = lk_integral_diagonals(cpu->pixel_stride, height);
    if (!worker->passed)
        worker->passed = g_array_new(FALSE, FALSE, sizeof(LkWindowHit));
    g_array_set_size(worker->passed, 0);
    worker->times = (LkScanTimes){0};
    return lk_buffer_reserve(&worker->wanted, sizeof(LkWindowMask), error) &&
           lk_buffer_reserve(&worker->pixels, (size_t)cpu->pixel_stride * height, error) &&
           lk_buffer_reserve(&worker->sums, entries * (code->in_16_bits ? 2 : 4), error) &&
           (code->cascade->kind == LK_CASCADE_LBP || code->in_16_bits ||
            lk_buffer_reserve(&worker->squares, entries * 4, error)) &&
           lk_buffer_reserve(&worker->diagonals, diagonals * 4, error) &&
           lk_buffer_reserve(&worker->scratch, cpu->tile.scratch_size(code), error);
}

static bool find_history(Cpu *cpu, GError **error)
{
    const LkScanJob *job = cpu->job;
    cpu->history = NULL;
    if (!lk_search_view_may_reuse(job->view))
        return true;
    while ((int)cpu->histories->len <= job->pose)
        g_ptr_array_add(cpu->histories, lk_scan_history_new(cpu->code.cascade));
    cpu->history = cpu->histories->pdata[job->pose];
    return lk_scan_history_begin(cpu->history, cpu->backend, job, error);
}

static bool scan(void *state, const LkScanJob *job, GArray *passed, GError **error)
{
    Cpu *cpu = state;
    cpu->job = job;
    if (!find_history(cpu, error))
        return false;
    const int threads = count_threads(cpu);
    list_bands(cpu, threads);
    for (int i = 0; i < threads; i++)
        if (!prepare_worker(cpu, &cpu->workers[i], error))
            return false;

    lk_threadpool_run(threads, (int)cpu->bands->len, scan_band, cpu);

    for (const Worker *worker = cpu->workers; worker < cpu->workers + threads; worker++) {
        g_array_append_vals(passed, worker->passed->data, worker->passed->len);
        if (job->times) {
            job->times->pyramid += worker->times.pyramid;
            job->times->integrals += worker->times.integrals;
            job->times->stages += worker->times.stages;
        }
    }
    if (cpu->history)
        lk_scan_history_end(cpu->history, job, passed);
    return true;
}

static void destroy(void *state)
{
    Cpu *cpu = state;
    for (Worker *worker = cpu->workers; worker < cpu->workers + lk_threadpool_size(); worker++) {
        lk_buffer_clear(&worker->wanted);
        lk_buffer_clear(&worker->pixels);
        lk_buffer_clear(&worker->sums);
        lk_buffer_clear(&worker->squares);
        lk_buffer_clear(&worker->diagonals);
        lk_buffer_clear(&worker->scratch);
        g_clear_pointer(&worker->passed, g_array_unref);
    }
    for (int i = 0; i < 2; i++) {
        lk_program_clear(&cpu->code.dense[i]);
        lk_sieve_clear(&cpu->code.sieve[i]);
    }
    lk_program_clear(&cpu->code.packed);
    lk_sieve_clear(&cpu->code.packed_sieve);
    g_array_unref(cpu->bands);
    g_ptr_array_unref(cpu->histories);
    g_free(cpu->workers);
    g_free(cpu);
}

static bool cells_fit_16_bits(const LkCascade *cascade)
{
    for (unsigned i = 0; i < cascade->features->len; i++)
        if (lk_rect_area(g_array_index(cascade->features, LkFeature, i).rect[0]) > 256)
            return false;
    return true;
}

/* A row holds the upright entries and then the tilted ones. It is an odd number of cache lines
 * long, so that the rows of a window fall in different sets of the cache. */
static LkProgramLayout dense_layout(const Cpu *cpu, int step)
{
    const LkTileCode *code = &cpu->code;
    const int width = (LK_TILE_COLUMNS - 1) * step + code->cascade->width;
    const int run =
        code->in_16_bits ? lk_integral_run16(width, step) * step : lk_integral_run(width, 1);
    const int line = LK_ALIGN / (code->in_16_bits ? 2 : 4);
    const int stride = (lk_div_up(run << code->tilted, line) | 1) * line;
    return (LkProgramLayout){
        {stride, cpu->tile.lanes ? step : 1, run / 2}, code->tilted ? run : 0, 1};
}

static void compile(Cpu *cpu)
{
    LkTileCode *code = &cpu->code;
    for (int step = 1; step <= 2; step++)
        lk_program_init(&code->dense[step - 1], code->cascade, code->leaves,
                        dense_layout(cpu, step));
    if (!cpu->tile.lanes || code->cascade->kind != LK_CASCADE_HAAR)
        return;
    /* A patch is written four columns at a time. */
    const int columns = (int)lk_round_up(code->cascade->width, 4) + 1;
    LkProgramLayout packed = {{columns << code->tilted, 1, 0}, columns, cpu->tile.lanes};
    lk_program_init(&code->packed, code->cascade, code->leaves, packed);
    if (!code->in_16_bits)
        return;
    for (int i = 0; i < 2; i++)
        lk_sieve_init(&code->sieve[i], code->cascade, code->leaves, code->dense[i].layout);
    packed.spacing *= 2;
    lk_sieve_init(&code->packed_sieve, code->cascade, code->leaves, packed);
}

static void *create(const LkBackend *backend, const LkCascade *cascade,
                    const LkQuantizedLeaves *leaves, GError **error)
{
    const bool lbp = cascade->kind == LK_CASCADE_LBP;
    Cpu *cpu = g_new(Cpu, 1);
    *cpu = (Cpu){
        .backend = backend,
        .code = {.cascade = cascade, .leaves = leaves, .tilted = lk_cascade_has_tilted(cascade)},
        .pixel_stride = 2 * lk_integral_run16((LK_TILE_COLUMNS - 1) * 2 + cascade->width, 2),
        .workers = g_new0(Worker, lk_threadpool_size()),
        .bands = g_array_new(FALSE, FALSE, sizeof(Band)),
        .histories = g_ptr_array_new_with_free_func(lk_scan_history_free),
    };
    lk_resize_ops_init(&cpu->resize, backend->isa);
    lk_integral_ops_init(&cpu->integral, backend->isa);
    (lbp ? lk_lbp_ops_init : lk_haar_ops_init)(&cpu->tile, backend->isa);
    cpu->code.in_16_bits =
        cpu->tile.lanes && (lbp ? cells_fit_16_bits(cascade) : lk_sieve_suits(cascade));
    compile(cpu);
    return cpu;
}

void lk_cascade_ops_init(LkCascadeOps *ops, const LkBackend *backend)
{
    *ops = (LkCascadeOps){create, scan, destroy};
    if (lk_backend_is_cuda(backend))
        lk_cascade_ops_init_cuda(ops);
}
