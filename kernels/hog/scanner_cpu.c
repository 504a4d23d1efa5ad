/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Passes go in batches whose blocks stay in cache. The team marks the wanted windows, computes the
 * blocks under them in bands of rows, and then sums the windows in bands of rows. */
#include <string.h>

#include "core/threadpool.h"
#include "hog/pyramid.h"
#include "hog/scanner.h"

#define BUDGET_A_WORKER (3 << 20)
#define MAX_BUDGET (48 << 20)
#define SUM_BAND (4 * LK_HOG_SUM_ROWS)
/* Support vectors that stay in the second-level cache while every window meets them. */
#define VECTOR_BAND 64

typedef struct {
    LkBuffer pixels, scratch, sums;
    GArray *hits;
    int64_t rescored[LK_HOG_MAX_SINGLES];
} Worker;

typedef struct {
    int pass, first_row, n_rows;
} Task;

typedef struct {
    LkHogScanner scanner;
    const LkBackend *backend;
    const LkHogFeature *feature;
    const LkHogLinear *linear;
    LkHogDsp dsp;
    LkHogPyramid pyramid;
    LkBuffer words, wanted, reach, rows;
    Worker *workers; /* lk_threadpool_size() */
    GArray *tasks;

    /* Of the batch in hand: */
    const LkHogPass *passes;
    int n_passes;
    const LkHogFilter *filter; /* NULL: every window is wanted */
    int32_t least;
    const LkHogRbfTables *tables;
} Cpu;

static int count_strips(const LkHogPass *pass)
{
    return lk_div_up(pass->blocks.width, LK_HOG_STRIP);
}

static uint32_t *grid_of(const Cpu *cpu, const LkHogPass *pass)
{
    return (uint32_t *)cpu->words.data + pass->first_word;
}

static uint8_t *wanted_in(const Cpu *cpu, const LkHogPass *pass, int row)
{
    return (uint8_t *)cpu->wanted.data + pass->first_window + (size_t)row * pass->windows.width;
}

/* For each strip, how many of its columns the wanted windows that start on block row @y need. */
static uint8_t *reach_from(const Cpu *cpu, const LkHogPass *pass, int y)
{
    const size_t first = pass->first_word / (cpu->feature->pairs * LK_HOG_STRIP);
    return (uint8_t *)cpu->reach.data + first + (size_t)y * count_strips(pass);
}

static int whole_reach(const LkHogPass *pass, int strip)
{
    return MIN(pass->blocks.width - strip * LK_HOG_STRIP, LK_HOG_STRIP);
}

static void want_window(const Cpu *cpu, const LkHogPass *pass, int column, int row)
{
    const int left = column * pass->step.width, right = left + cpu->feature->blocks.width;
    uint8_t *reach = reach_from(cpu, pass, row * pass->step.height);
    wanted_in(cpu, pass, row)[column] = true;
    for (int strip = left / LK_HOG_STRIP; strip * LK_HOG_STRIP < right; strip++)
        reach[strip] = MAX(reach[strip], MIN(right - strip * LK_HOG_STRIP, LK_HOG_STRIP));
}

static LkRect body_at(const Cpu *cpu, const LkHogPass *pass, int column, int row)
{
    return lk_hog_place(cpu->filter->body, pass->scale, lk_hog_pass_x(pass, cpu->feature, column),
                        lk_hog_pass_y(pass, cpu->feature, row));
}

static void mark_pass(void *data, int index, int worker)
{
    const Cpu *cpu = data;
    const LkHogPass *pass = &cpu->passes[index];
    const LkGate gate = cpu->filter->gate;
    LkGateSpan *columns = cpu->workers[worker].scratch.data, rows = {0};
    memset(wanted_in(cpu, pass, 0), 0, (size_t)pass->windows.width * pass->windows.height);
    memset(reach_from(cpu, pass, 0), 0, (size_t)count_strips(pass) * pass->blocks.height);
    for (int column = 0; gate.counts && column < pass->windows.width; column++) {
        const LkRect body = body_at(cpu, pass, column, 0);
        columns[column] = lk_gate_columns(&gate, body.x, body.width);
    }
    for (int row = 0; row < pass->windows.height; row++) {
        const LkRect first = body_at(cpu, pass, 0, row);
        if (gate.counts)
            rows = lk_gate_rows(&gate, first.y, first.height);
        for (int column = 0; column < pass->windows.width; column++)
            if ((!gate.counts || lk_gate_spans_pass(&gate, columns[column], rows)) &&
                lk_hog_in_regions(cpu->filter, body_at(cpu, pass, column, row)))
                want_window(cpu, pass, column, row);
    }
}

/* The blocks of a @strip that wanted windows need, among the rows of a @task. */
static LkRect needed_blocks(const Cpu *cpu, const Task *task, int strip)
{
    const LkHogPass *pass = &cpu->passes[task->pass];
    const LkRect band = {strip * LK_HOG_STRIP, task->first_row, whole_reach(pass, strip),
                         task->n_rows};
    if (!cpu->filter)
        return band;
    const int height = cpu->feature->blocks.height;
    LkRect needed = {0};
    for (int y = MAX(band.y - height + 1, 0); y < band.y + band.height; y++) {
        const LkRect under = {band.x, y, reach_from(cpu, pass, y)[strip], height};
        if (under.width)
            needed = needed.width ? lk_rect_union(needed, under) : under;
    }
    return lk_rect_intersect(needed, band);
}

static LkRect pixels_under(const LkHogFeature *feature, const LkHogPass *pass, LkRect blocks)
{
    const LkHogParams *p = &feature->params;
    return (LkRect){pass->x + blocks.x * p->stride.width, pass->y + blocks.y * p->stride.height,
                    lk_hog_span(blocks.width, p->stride.width, p->block.width),
                    lk_hog_span(blocks.height, p->stride.height, p->block.height)};
}

static void compute_rect(const Cpu *cpu, const LkHogPass *pass, LkRect rect, const Worker *worker)
{
    const LkHogFeature *feature = cpu->feature;
    const LkHogPixels pixels = lk_hog_pyramid_cut(
        &cpu->pyramid, pass->level, pixels_under(feature, pass, rect), worker->pixels.data);
    const size_t first = lk_hog_block_index(feature->pairs, pass->blocks.height, rect.x, rect.y);
    const LkHogBlocks blocks = {grid_of(cpu, pass) + first, pass->blocks.height, rect.width,
                                rect.height};
    cpu->dsp.blocks(&blocks, feature, &pixels, worker->scratch.data);
}

static void compute_band(void *data, int index, int worker)
{
    const Cpu *cpu = data;
    const Task *task = &g_array_index(cpu->tasks, Task, index);
    const LkHogPass *pass = &cpu->passes[task->pass];
    LkRect run = {0};
    for (int strip = 0; strip < count_strips(pass); strip++) {
        const LkRect needed = needed_blocks(cpu, task, strip);
        if (!lk_rect_is_empty(needed))
            run = run.width ? lk_rect_union(run, needed) : needed;
        if (run.width &&
            (run.x + run.width < (strip + 1) * LK_HOG_STRIP || strip == count_strips(pass) - 1)) {
            compute_rect(cpu, pass, run, &cpu->workers[worker]);
            run = (LkRect){0};
        }
    }
}

static int needed_columns(const Cpu *cpu, const LkHogPass *pass, int strip, int row, int n_rows)
{
    if (!cpu->filter)
        return whole_reach(pass, strip);
    int columns = 0;
    for (int i = row; i < row + n_rows; i++)
        columns = MAX(columns, reach_from(cpu, pass, i * pass->step.height)[strip]);
    return columns;
}

static int sums_margin(const Cpu *cpu)
{
    return (int)lk_round_up(cpu->linear->groups * LK_HOG_GROUP, LK_HOG_STRIP);
}

static int sums_pitch(const Cpu *cpu, const LkHogPass *pass)
{
    return sums_margin(cpu) + count_strips(pass) * LK_HOG_STRIP;
}

static void collect_row(const Cpu *cpu, int index, int row, const uint32_t *sums, GArray *hits)
{
    const LkHogPass *pass = &cpu->passes[index];
    const int columns = pass->windows.width, step = pass->step.width, least = cpu->least;
    for (int column = 0; column < columns; column++) {
        const int32_t sum = (int32_t)sums[column * step];
        if (sum >= least && (!cpu->filter || wanted_in(cpu, pass, row)[column]))
            g_array_append_vals(hits, &(LkHogHit){index, column, row, sum}, 1);
    }
}

static void sum_rows(const Cpu *cpu, int index, int row, int n_rows, const Worker *worker)
{
    const LkHogPass *pass = &cpu->passes[index];
    const int pitch = sums_pitch(cpu, pass);
    uint32_t *sums = (uint32_t *)worker->sums.data + sums_margin(cpu);
    bool any = false;
    memset(worker->sums.data, 0, sizeof(*sums) * pitch * n_rows);
    for (int strip = 0; strip < count_strips(pass); strip++) {
        const int x = strip * LK_HOG_STRIP, columns = needed_columns(cpu, pass, strip, row, n_rows);
        if (!columns)
            continue;
        const size_t first = lk_hog_block_index(cpu->feature->pairs, pass->blocks.height, x,
                                                row * pass->step.height);
        cpu->dsp.sums(sums + x, pitch, cpu->linear, grid_of(cpu, pass) + first, columns, n_rows,
                      pass->step.height);
        any = true;
    }
    for (int i = 0; any && i < n_rows; i++)
        collect_row(cpu, index, row + i, sums + i * pitch, worker->hits);
}

static void sum_band(void *data, int index, int worker)
{
    const Cpu *cpu = data;
    const Task *task = &g_array_index(cpu->tasks, Task, index);
    const int end = task->first_row + task->n_rows;
    for (int row = task->first_row; row < end; row += LK_HOG_SUM_ROWS)
        sum_rows(cpu, task->pass, row, MIN(end - row, LK_HOG_SUM_ROWS), &cpu->workers[worker]);
}

static int count_workers(const Cpu *cpu)
{
    return lk_threadpool_workers(cpu->backend->n_threads);
}

static void run_bands(Cpu *cpu, LkTaskFunc func, bool of_blocks, int band)
{
    g_array_set_size(cpu->tasks, 0);
    for (int i = 0; i < cpu->n_passes; i++) {
        const int rows = of_blocks ? cpu->passes[i].blocks.height : cpu->passes[i].windows.height;
        for (int row = 0; row < rows; row += band)
            g_array_append_vals(cpu->tasks, &(Task){i, row, MIN(rows - row, band)}, 1);
    }
    lk_threadpool_run(cpu->backend->n_threads, (int)cpu->tasks->len, func, cpu);
}

/* A band repeats a row of cells, so it is as tall as still gives a large team enough tasks. */
static int block_band(const Cpu *cpu)
{
    return count_workers(cpu) > 4 ? LK_HOG_BAND / 2 : LK_HOG_BAND;
}

static bool reserve_workers(Cpu *cpu, GError **error)
{
    const LkHogPass *widest = cpu->passes;
    for (int i = 1; i < cpu->n_passes; i++)
        if (cpu->passes[i].blocks.width > widest->blocks.width)
            widest = &cpu->passes[i];
    const int columns = widest->blocks.width;
    const LkRect band =
        pixels_under(cpu->feature, widest, (LkRect){0, 0, columns, block_band(cpu)});
    const size_t pixels = lk_hog_pyramid_part_size(&cpu->pyramid, band.width, band.height);
    const size_t scratch =
        MAX(lk_hog_scratch_size(cpu->feature, columns), columns * sizeof(LkGateSpan));
    const size_t sums = sizeof(uint32_t) * LK_HOG_SUM_ROWS * sums_pitch(cpu, widest);
    for (int i = 0; i < count_workers(cpu); i++)
        if (!lk_buffer_reserve(&cpu->workers[i].pixels, pixels, error) ||
            !lk_buffer_reserve(&cpu->workers[i].scratch, scratch, error) ||
            !lk_buffer_reserve(&cpu->workers[i].sums, sums, error))
            return false;
    return true;
}

/* Computes the blocks of as many @passes as fit @budget, and makes those the batch in hand. */
static bool compute_batch(Cpu *cpu, LkHogPass *passes, int n_passes, const LkHogFilter *filter,
                          size_t budget, GError **error)
{
    const LkHogBatch batch = lk_hog_batch(cpu->feature, passes, n_passes, budget);
    cpu->passes = passes;
    cpu->n_passes = batch.n_passes;
    cpu->filter = filter;
    if (!lk_buffer_reserve(&cpu->words, batch.n_words * sizeof(uint32_t), error) ||
        !reserve_workers(cpu, error))
        return false;
    if (filter) {
        const size_t strip_rows = batch.n_words / (cpu->feature->pairs * LK_HOG_STRIP);
        if (!lk_buffer_reserve(&cpu->wanted, batch.n_windows, error) ||
            !lk_buffer_reserve(&cpu->reach, strip_rows, error))
            return false;
        lk_threadpool_run(cpu->backend->n_threads, batch.n_passes, mark_pass, cpu);
    }
    run_bands(cpu, compute_band, true, block_band(cpu));
    return true;
}

static void take_hits(Cpu *cpu, int first_pass, GArray *hits)
{
    for (int i = 0; i < count_workers(cpu); i++) {
        GArray *found = cpu->workers[i].hits;
        for (unsigned j = 0; j < found->len; j++)
            g_array_index(found, LkHogHit, j).pass += first_pass;
        g_array_append_vals(hits, found->data, found->len);
        g_array_set_size(found, 0);
    }
}

static bool scan(LkHogScanner *scanner, LkHogPass *passes, int n_passes, const LkHogFilter *filter,
                 int32_t least, GArray *hits, GError **error)
{
    Cpu *cpu = (Cpu *)scanner;
    const size_t budget = MIN((size_t)count_workers(cpu) * BUDGET_A_WORKER, MAX_BUDGET);
    cpu->least = least;
    for (int first = 0; first < n_passes; first += cpu->n_passes) {
        if (!compute_batch(cpu, passes + first, n_passes - first,
                           lk_hog_filter_is_open(filter) ? NULL : filter, budget, error))
            return false;
        run_bands(cpu, sum_band, false, SUM_BAND);
        take_hits(cpu, first, hits);
    }
    return true;
}

static bool describe(LkHogScanner *scanner, LkHogPass *passes, int n_passes, int16_t *descriptors,
                     GError **error)
{
    Cpu *cpu = (Cpu *)scanner;
    if (!compute_batch(cpu, passes, n_passes, NULL, SIZE_MAX, error))
        return false;
    for (int i = 0; i < n_passes; i++)
        for (int k = 0; k < cpu->feature->length; k++)
            *descriptors++ = lk_hog_descriptor_value(cpu->feature, grid_of(cpu, &passes[i]), k);
    return true;
}

static uint8_t *bytes_of(const Cpu *cpu, int pass)
{
    return (uint8_t *)cpu->rows.data + (size_t)pass * cpu->tables->pitch;
}

static void make_bytes(void *data, int pass, int worker)
{
    const Cpu *cpu = data;
    const uint32_t *grid = grid_of(cpu, &cpu->passes[pass]);
    uint8_t *bytes = bytes_of(cpu, pass);
    for (int k = 0; k < cpu->feature->length; k++)
        bytes[k] = lk_hog_to_byte(lk_hog_descriptor_value(cpu->feature, grid, k));
}

static void rescore_band(void *data, int band, int worker)
{
    const Cpu *cpu = data;
    const int first = band * VECTOR_BAND, count = MIN(cpu->tables->n_vectors - first, VECTOR_BAND);
    for (int i = 0; i < cpu->n_passes; i += LK_HOG_VECTOR_ROWS)
        lk_hog_rbf_add(cpu->tables, &cpu->dsp, bytes_of(cpu, i), first, count,
                       cpu->workers[worker].rescored + i);
}

static bool rescore(LkHogScanner *scanner, LkHogPass *passes, int n_passes,
                    const LkHogRbfTables *tables, int64_t *sums, GError **error)
{
    Cpu *cpu = (Cpu *)scanner;
    const int n_threads = cpu->backend->n_threads;
    cpu->tables = tables;
    if (!lk_buffer_reserve(&cpu->rows, (size_t)LK_HOG_MAX_SINGLES * tables->pitch, error) ||
        !compute_batch(cpu, passes, n_passes, NULL, SIZE_MAX, error))
        return false;
    lk_threadpool_run(n_threads, n_passes, make_bytes, cpu);
    lk_threadpool_run(n_threads, lk_div_up(tables->n_vectors, VECTOR_BAND), rescore_band, cpu);
    memset(sums, 0, n_passes * sizeof(*sums));
    for (Worker *worker = cpu->workers; worker < cpu->workers + count_workers(cpu); worker++) {
        for (int i = 0; i < n_passes; i++)
            sums[i] += worker->rescored[i];
        memset(worker->rescored, 0, sizeof(worker->rescored));
    }
    return true;
}

static bool load(LkHogScanner *scanner, const LkImage *image, bool luma_only, GError **error)
{
    Cpu *cpu = (Cpu *)scanner;
    return lk_hog_pyramid_load(&cpu->pyramid, cpu->backend, image,
                               lk_hog_count_planes(image, luma_only), error);
}

static void free_scanner(LkHogScanner *scanner)
{
    Cpu *cpu = (Cpu *)scanner;
    for (int i = 0; i < lk_threadpool_size(); i++) {
        lk_buffer_clear(&cpu->workers[i].pixels);
        lk_buffer_clear(&cpu->workers[i].scratch);
        lk_buffer_clear(&cpu->workers[i].sums);
        g_array_unref(cpu->workers[i].hits);
    }
    lk_hog_pyramid_clear(&cpu->pyramid);
    lk_buffer_clear(&cpu->words);
    lk_buffer_clear(&cpu->wanted);
    lk_buffer_clear(&cpu->reach);
    lk_buffer_clear(&cpu->rows);
    g_array_unref(cpu->tasks);
    g_free(cpu->workers);
    g_free(cpu);
}

LkHogScanner *lk_hog_scanner_new_cpu(const LkBackend *backend, const LkHogFeature *feature,
                                     const LkHogLinear *linear)
{
    Cpu *cpu = g_new(Cpu, 1);
    *cpu = (Cpu){
        .scanner = {load, scan, describe, rescore, free_scanner},
        .backend = backend,
        .feature = feature,
        .linear = linear,
        .workers = g_new0(Worker, lk_threadpool_size()),
        .tasks = g_array_new(FALSE, FALSE, sizeof(Task)),
    };
    lk_hog_dsp_init(&cpu->dsp, feature, backend->isa);
    for (int i = 0; i < lk_threadpool_size(); i++)
        cpu->workers[i].hits = g_array_new(FALSE, FALSE, sizeof(LkHogHit));
    return &cpu->scanner;
}
