/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A task is a band of a level, which it takes tile by tile from the left: resize, integrate, scan.
 * No level is ever whole in memory. */
#include <time.h>

#include "cascade/engine.h"
#include "cascade/wanted.h"
#include "core/threadpool.h"

#define WINDOWS_WORTH_A_THREAD 8192
#define BANDS_A_SHARE 2
#define LEAST_BAND_ROWS 16

typedef struct {
    int level, first_row, rows;
} Band;

typedef struct {
    LkBuffer wanted, pixels, sums, squares, diagonals, scratch;
    GArray *passed;
    LkScanTimes times;
} Worker;

typedef struct {
    LkEngine parent;
    const LkBackend *backend;
    LkResizeDsp resize;
    LkIntegralDsp integral;
    LkTileDsp tile;
    LkTileCode code;
    int pixel_stride;
    Worker *workers; /* lk_threadpool_size(); each gets its memory when it is first needed */
    GArray *bands;

    const LkScanJob *job;
} Engine;

/* Adds the time since the last call to @step. */
static void charge(const Engine *engine, double *step, double *last)
{
    if (!engine->job->times)
        return;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const double seconds = (double)now.tv_sec + (double)now.tv_nsec / 1e9;
    if (step)
        *step += seconds - *last;
    *last = seconds;
}

static void integrate(const Engine *engine, const Worker *worker, int step, LkRect pixels)
{
    const LkTileCode *code = &engine->code;
    const LkProgramLayout *layout = &code->dense[step - 1].layout;
    const LkIntegralSource source = {worker->pixels.data, engine->pixel_stride, pixels.width,
                                     pixels.height};
    /* Squares are read at the corners of lk_haar_norm_rect() alone. */
    const bool odd = worker->squares.data && layout->integral.phases == 2 &&
                     code->cascade->width % 2 == 0 && code->cascade->height % 2 == 0;
    if (odd)
        engine->integral.odd_squares(&source, layout->integral, worker->squares.data);
    if (code->narrow)
        engine->integral.narrow(&source, layout->integral, worker->sums.data);
    else
        engine->integral.upright(&source, layout->integral, worker->sums.data,
                                 odd ? NULL : worker->squares.data);
    if (code->tilted)
        engine->integral.tilted(&source, layout->integral,
                                (uint32_t *)worker->sums.data + layout->tilted_offset,
                                worker->diagonals.data);
}

static void scan_tile(const Engine *engine, Worker *worker, int level_index, LkRect whole,
                      int *skipped)
{
    const LkScanJob *job = engine->job;
    const LkCascade *cascade = engine->code.cascade;
    const LkLevel *level = &g_array_index(job->plan->levels, LkLevel, level_index);
    uint8_t(*wanted)[LK_TILE_WANTED_STRIDE] = worker->wanted.data;
    const LkRect windows = lk_find_wanted(job, level, whole, wanted);
    if (lk_rect_is_empty(windows))
        return;

    const int step = level->step;
    const LkResize resize = {job->gray, level->width, level->height, job->interpolation};
    const LkRect pixels = {windows.x * step, windows.y * step,
                           (windows.width - 1) * step + cascade->width,
                           (windows.height - 1) * step + cascade->height};
    double clock = 0;
    charge(engine, NULL, &clock);
    engine->resize.rect(&resize, pixels, worker->pixels.data, engine->pixel_stride);
    charge(engine, &worker->times.pyramid, &clock);
    integrate(engine, worker, step, pixels);
    charge(engine, &worker->times.integrals, &clock);
    engine->tile.scan(&(LkTile){
        .code = &engine->code,
        .level = level_index,
        .step = step,
        .windows = windows,
        .wanted = &wanted[windows.y - whole.y][windows.x - whole.x],
        .pixels = worker->pixels.data,
        .pixel_stride = engine->pixel_stride,
        .sums = worker->sums.data,
        .squares = worker->squares.data,
        .skipped = skipped + windows.y - whole.y,
        .scratch = worker->scratch.data,
        .passed = worker->passed,
    });
    charge(engine, &worker->times.stages, &clock);
}

static void scan_band(void *data, int task, int worker)
{
    const Engine *engine = data;
    const Band *band = &g_array_index(engine->bands, Band, task);
    const LkLevel *level = &g_array_index(engine->job->plan->levels, LkLevel, band->level);
    int skipped[LK_TILE_ROWS];
    for (int row = 0; row < LK_TILE_ROWS; row++)
        skipped[row] = -1;
    for (int column = 0; column < level->columns; column += LK_TILE_COLUMNS) {
        const LkRect tile = {column, band->first_row, LK_TILE_COLUMNS, band->rows};
        scan_tile(engine, &engine->workers[worker], band->level,
                  lk_rect_clip(tile, level->columns, level->rows), skipped);
    }
}

/* Tall bands repeat fewer rows of pixels and fill their vectors better; short ones let the threads
 * end together. So each takes a part of a thread's share of what is left. */
static void list_bands(Engine *engine, int threads)
{
    const GArray *levels = engine->job->plan->levels;
    const LkLevel *level = (const LkLevel *)levels->data;
    int64_t left = 0;
    for (unsigned i = 0; i < levels->len; i++)
        left += (int64_t)level[i].columns * level[i].rows;

    g_array_set_size(engine->bands, 0);
    for (int i = 0; i < (int)levels->len; i++)
        for (Band band = {i, 0, 0}; band.first_row < level[i].rows; band.first_row += band.rows) {
            const int64_t rows =
                threads > 1 ? left / threads / BANDS_A_SHARE / level[i].columns : LK_TILE_ROWS;
            band.rows = MIN((int)CLAMP(rows, LEAST_BAND_ROWS, LK_TILE_ROWS),
                            level[i].rows - band.first_row);
            left -= (int64_t)level[i].columns * band.rows;
            g_array_append_val(engine->bands, band);
        }
}

static int threads_worth_waking(const Engine *engine)
{
    const GArray *ranges = engine->job->plan->ranges;
    int64_t windows = 0;
    for (unsigned i = 0; i < ranges->len; i++)
        windows += lk_rect_area(g_array_index(ranges, LkRect, i));
    return (int)CLAMP(windows / WINDOWS_WORTH_A_THREAD, 1,
                      lk_threadpool_workers(engine->backend->n_threads));
}

static bool prepare_worker(const Engine *engine, Worker *worker, GError **error)
{
    const LkTileCode *code = &engine->code;
    const int height = (LK_TILE_ROWS - 1) * 2 + code->cascade->height;
    /* One row more than the integrals have, since a run may hang over the end of the last. */
    const size_t entries = (size_t)code->dense[1].layout.integral.stride * (height + 2);
    const size_t diagonals = lk_integral_diagonals(engine->pixel_stride, height);
    if (!worker->passed)
        worker->passed = g_array_new(FALSE, FALSE, sizeof(LkPassed));
    g_array_set_size(worker->passed, 0);
    worker->times = (LkScanTimes){0};
    return lk_buffer_reserve(&worker->wanted, sizeof(LkWanted), error) &&
           lk_buffer_reserve(&worker->pixels, (size_t)engine->pixel_stride * height, error) &&
           lk_buffer_reserve(&worker->sums, entries * (code->narrow ? 2 : 4), error) &&
           (code->cascade->kind == LK_CASCADE_LBP ||
            lk_buffer_reserve(&worker->squares, entries * 4, error)) &&
           lk_buffer_reserve(&worker->diagonals, diagonals * 4, error) &&
           lk_buffer_reserve(&worker->scratch, engine->tile.scratch_size(code), error);
}

static bool scan(LkEngine *base, const LkScanJob *job, GArray *passed, GError **error)
{
    Engine *engine = (Engine *)base;
    engine->job = job;
    const int threads = threads_worth_waking(engine);
    list_bands(engine, threads);
    for (int i = 0; i < threads; i++)
        if (!prepare_worker(engine, &engine->workers[i], error))
            return false;

    lk_threadpool_run(threads, (int)engine->bands->len, scan_band, engine);

    for (const Worker *worker = engine->workers; worker < engine->workers + threads; worker++) {
        g_array_append_vals(passed, worker->passed->data, worker->passed->len);
        if (job->times) {
            job->times->pyramid += worker->times.pyramid;
            job->times->integrals += worker->times.integrals;
            job->times->stages += worker->times.stages;
        }
    }
    return true;
}

static void free_engine(LkEngine *base)
{
    Engine *engine = (Engine *)base;
    for (Worker *worker = engine->workers; worker < engine->workers + lk_threadpool_size();
         worker++) {
        lk_buffer_clear(&worker->wanted);
        lk_buffer_clear(&worker->pixels);
        lk_buffer_clear(&worker->sums);
        lk_buffer_clear(&worker->squares);
        lk_buffer_clear(&worker->diagonals);
        lk_buffer_clear(&worker->scratch);
        g_clear_pointer(&worker->passed, g_array_unref);
    }
    lk_program_clear(&engine->code.dense[0]);
    lk_program_clear(&engine->code.dense[1]);
    lk_program_clear(&engine->code.packed);
    g_array_unref(engine->bands);
    g_free(engine->workers);
    g_free(engine);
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
static LkProgramLayout dense_layout(const Engine *engine, int step)
{
    const LkTileCode *code = &engine->code;
    const int run = lk_integral_run((LK_TILE_COLUMNS - 1) * step + code->cascade->width, 1);
    const int line = LK_ALIGN / (code->narrow ? 2 : 4);
    const int stride = (lk_div_up(run << code->tilted, line) | 1) * line;
    return (LkProgramLayout){
        {stride, engine->tile.lanes ? step : 1, run / 2}, code->tilted ? run : 0, 1};
}

static void compile(Engine *engine)
{
    LkTileCode *code = &engine->code;
    /* A patch is written four columns at a time. */
    const int columns = (int)lk_round_up(code->cascade->width, 4) + 1;
    for (int step = 1; step <= 2; step++)
        lk_program_init(&code->dense[step - 1], code->cascade, code->votes,
                        dense_layout(engine, step));
    if (engine->tile.lanes && code->cascade->kind == LK_CASCADE_HAAR)
        lk_program_init(
            &code->packed, code->cascade, code->votes,
            (LkProgramLayout){{columns << code->tilted, 1, 0}, columns, engine->tile.lanes});
}

LkEngine *lk_engine_new_cpu(const LkBackend *backend, const LkCascade *cascade,
                            const LkVotes *votes)
{
    const bool lbp = cascade->kind == LK_CASCADE_LBP;
    Engine *engine = g_new(Engine, 1);
    *engine = (Engine){
        .parent = {scan, free_engine},
        .backend = backend,
        .code = {.cascade = cascade, .votes = votes, .tilted = lk_cascade_has_tilted(cascade)},
        .pixel_stride = lk_integral_run((LK_TILE_COLUMNS - 1) * 2 + cascade->width, 1),
        .workers = g_new0(Worker, lk_threadpool_size()),
        .bands = g_array_new(FALSE, FALSE, sizeof(Band)),
    };
    lk_resize_dsp_init(&engine->resize, backend->isa);
    lk_integral_dsp_init(&engine->integral, backend->isa);
    (lbp ? lk_lbp_dsp_init : lk_haar_dsp_init)(&engine->tile, backend->isa);
    engine->code.narrow = lbp && engine->tile.lanes && cells_fit_16_bits(cascade);
    compile(engine);
    return &engine->parent;
}
