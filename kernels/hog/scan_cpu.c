/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Passes go in batches whose blocks stay in cache. Threads mark the wanted windows, compute the
 * blocks under them in bands of rows, and then sum the windows in bands of rows. */
#include <string.h>

#include "core/threadpool.h"
#include "hog/ops.h"
#include "hog/pyramid.h"
#include "hog/window_mask.h"

#define BUDGET_PER_WORKER (3 << 20)
#define MAX_BUDGET (48 << 20)
#define SUM_BAND (4 * LK_HOG_SUM_ROWS)
/* Support vectors that stay in the second-level cache while every window meets them. */
#define VECTOR_BAND 64

typedef struct {
    LkBuffer pixels, scratch, sums;
    GArray *hits;
    int64_t rescored[LK_HOG_MAX_DESCRIBED];
} Worker;

typedef struct {
    int pass, first_row, n_rows;
} Task;

/* What is kept of one scan for the next, under LkSearch.reuse. */
typedef struct {
    LkChanges changes;
    GArray *passes, *hits; /* no passes: nothing is kept */
    int32_t least;
} History;

typedef struct {
    const LkBackend *backend;
    const LkHogFeature *feature;
    const LkHogLinear *linear;
    LkHogSieve sieve; /* no words: there is none */
    LkHogBlockOps ops;
    LkHogPyramid pyramid;
    LkHogWindowMask mask;
    History history;
    LkBuffer words, rows;
    Worker *workers; /* lk_threadpool_size() */
    GArray *tasks;

    /* The current batch: */
    const LkHogPass *passes;
    int n_passes;
    const LkHogFilter *filter; /* NULL: the mask is of the changes */
    int32_t least;
    const LkHogRbfTables *tables;
} Cpu;

static uint32_t *grid_of(const Cpu *cpu, const LkHogPass *pass)
{
    return (uint32_t *)cpu->words.data + pass->first_word;
}

static void mark_pass(void *data, int index, int worker)
{
    const Cpu *cpu = data;
    LkGateSpan *scratch = cpu->workers[worker].scratch.data;
    if (cpu->filter)
        lk_hog_mask_filter(&cpu->mask, &cpu->passes[index], cpu->filter, scratch);
    else
        lk_hog_mask_changes(&cpu->mask, &cpu->passes[index], &cpu->history.changes, scratch);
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
    cpu->ops.blocks(&blocks, feature, &pixels, worker->scratch.data);
}

static void compute_band(void *data, int index, int worker)
{
    const Cpu *cpu = data;
    const Task *task = &g_array_index(cpu->tasks, Task, index);
    const LkHogPass *pass = &cpu->passes[task->pass];
    LkRect run = {0};
    for (int strip = 0; strip < lk_hog_pass_strips(pass); strip++) {
        const LkRect needed =
            lk_hog_mask_blocks(&cpu->mask, pass, strip, task->first_row, task->n_rows);
        if (!lk_rect_is_empty(needed))
            run = run.width ? lk_rect_union(run, needed) : needed;
        if (run.width && (run.x + run.width < (strip + 1) * LK_HOG_STRIP ||
                          strip == lk_hog_pass_strips(pass) - 1)) {
            compute_rect(cpu, pass, run, &cpu->workers[worker]);
            run = (LkRect){0};
        }
    }
}

static int sums_margin(const Cpu *cpu)
{
    return (int)lk_round_up(cpu->linear->groups * LK_HOG_GROUP, LK_HOG_STRIP);
}

static int sums_pitch(const Cpu *cpu, const LkHogPass *pass)
{
    return sums_margin(cpu) + lk_hog_pass_strips(pass) * LK_HOG_STRIP;
}

/* Rows of windows of a pass, with a sum for each column of blocks. */
typedef struct {
    int index, first, count;
    int pitch;
    uint32_t *sums;
    const uint32_t *rough; /* NULL without a sieve */
    int32_t least_rough;
} Rows;

static const uint32_t *strip_of(const Cpu *cpu, const LkHogPass *pass, int strip, int row)
{
    return grid_of(cpu, pass) + lk_hog_block_index(cpu->feature->pairs, pass->blocks.height,
                                                   strip * LK_HOG_STRIP, row * pass->step.height);
}

static void collect(const Cpu *cpu, const Rows *rows, GArray *hits)
{
    const LkHogPass *pass = &cpu->passes[rows->index];
    const int columns = pass->windows.width, step = pass->step.width, least = cpu->least;
    for (int i = 0; i < rows->count; i++)
        for (int column = 0; column < columns; column++) {
            const int at = i * rows->pitch + column * step, row = rows->first + i;
            const int32_t sum = (int32_t)rows->sums[at];
            if (sum >= least && (!rows->rough || (int32_t)rows->rough[at] >= rows->least_rough) &&
                lk_hog_mask_has(&cpu->mask, pass, column, row))
                g_array_append_vals(hits, &(LkHogHit){rows->index, column, row, sum}, 1);
        }
}

/* Whether the sieve has rejected every window that has blocks in the @strip. */
static bool is_rejected(const Cpu *cpu, const Rows *rows, int strip)
{
    const LkHogPass *pass = &cpu->passes[rows->index];
    const int width = cpu->feature->blocks.width;
    const int first = MAX(strip * LK_HOG_STRIP - width + 1, 0);
    const int end = MIN((strip + 1) * LK_HOG_STRIP, pass->blocks.width - width + 1);
    int passed = 0;
    for (int i = 0; i < rows->count; i++)
        for (int x = first; x < end; x++)
            passed |= (int32_t)rows->rough[i * rows->pitch + x] >= rows->least_rough;
    return !passed;
}

static void sum_rows(const Cpu *cpu, const Rows *rows, GArray *hits)
{
    const LkHogPass *pass = &cpu->passes[rows->index];
    bool any = false;
    memset(rows->sums - sums_margin(cpu), 0, sizeof(uint32_t) * rows->pitch * rows->count);
    for (int strip = 0; strip < lk_hog_pass_strips(pass); strip++) {
        const int columns = lk_hog_mask_columns(&cpu->mask, pass, strip, rows->first, rows->count);
        if (!columns || (rows->rough && is_rejected(cpu, rows, strip)))
            continue;
        cpu->ops.sums(rows->sums + strip * LK_HOG_STRIP, rows->pitch, cpu->linear,
                      strip_of(cpu, pass, strip, rows->first), columns, rows->count,
                      pass->step.height);
        any = true;
    }
    if (any)
        collect(cpu, rows, hits);
}

static void sum_roughly(const Cpu *cpu, const Task *task, uint32_t *sums, void *scratch)
{
    const LkHogPass *pass = &cpu->passes[task->pass];
    const int pitch = sums_pitch(cpu, pass);
    memset(sums - sums_margin(cpu), 0, sizeof(*sums) * pitch * task->n_rows);
    for (int strip = 0; strip < lk_hog_pass_strips(pass); strip++) {
        const int columns =
            lk_hog_mask_columns(&cpu->mask, pass, strip, task->first_row, task->n_rows);
        if (columns)
            cpu->ops.rough_sums(sums + strip * LK_HOG_STRIP, pitch, &cpu->sieve,
                                strip_of(cpu, pass, strip, task->first_row), columns, task->n_rows,
                                pass->step.height, scratch);
    }
}

static void sum_band(void *data, int index, int worker_index)
{
    const Cpu *cpu = data;
    const Task *task = &g_array_index(cpu->tasks, Task, index);
    const Worker *worker = &cpu->workers[worker_index];
    Rows rows = {.index = task->pass,
                 .pitch = sums_pitch(cpu, &cpu->passes[task->pass]),
                 .sums = (uint32_t *)worker->sums.data + sums_margin(cpu)};
    uint32_t *rough = rows.sums + LK_HOG_SUM_ROWS * rows.pitch;
    if (cpu->sieve.words) {
        sum_roughly(cpu, task, rough, worker->scratch.data);
        rows.least_rough = lk_hog_sieve_least_sum(&cpu->sieve, cpu->least);
    }
    for (int done = 0; done < task->n_rows; done += LK_HOG_SUM_ROWS) {
        rows.first = task->first_row + done;
        rows.count = MIN(task->n_rows - done, LK_HOG_SUM_ROWS);
        rows.rough = cpu->sieve.words ? rough + done * rows.pitch : NULL;
        sum_rows(cpu, &rows, worker->hits);
    }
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

/* Each band repeats a row of cells, so bands are tall unless many threads need more tasks. */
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
    size_t scratch = MAX(lk_hog_scratch_size(cpu->feature, columns), columns * sizeof(LkGateSpan));
    for (int i = 0; i < cpu->n_passes; i++)
        scratch = MAX(scratch, sizeof(uint32_t) * LK_HOG_STRIP * cpu->sieve.quads *
                                   cpu->passes[i].blocks.height);
    const size_t sums = sizeof(uint32_t) * (LK_HOG_SUM_ROWS + SUM_BAND) * sums_pitch(cpu, widest);
    for (int i = 0; i < count_workers(cpu); i++)
        if (!lk_buffer_reserve(&cpu->workers[i].pixels, pixels, error) ||
            !lk_buffer_reserve(&cpu->workers[i].scratch, scratch, error) ||
            !lk_buffer_reserve(&cpu->workers[i].sums, sums, error))
            return false;
    return true;
}

/* Computes the blocks of as many @passes as fit @budget, and makes those the current batch. */
static bool compute_batch(Cpu *cpu, LkHogPass *passes, int n_passes, size_t budget, GError **error)
{
    const LkHogBatch batch = lk_hog_batch(cpu->feature, passes, n_passes, budget);
    cpu->passes = passes;
    cpu->n_passes = batch.n_passes;

    if (!lk_buffer_reserve(&cpu->words, batch.n_words * sizeof(uint32_t), error) ||
        !reserve_workers(cpu, error))
        return false;
    if (!cpu->mask.all) {
        if (!lk_hog_mask_reserve(&cpu->mask, batch, error))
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

/* Adds the last scan's hits in the windows of the current batch that were left out. */
static void take_kept_hits(const Cpu *cpu, int first_pass, GArray *hits)
{
    for (unsigned i = 0; i < cpu->history.hits->len; i++) {
        const LkHogHit *hit = &g_array_index(cpu->history.hits, LkHogHit, i);
        const int pass = hit->pass - first_pass;
        if (pass >= 0 && pass < cpu->n_passes &&
            !lk_hog_mask_has(&cpu->mask, &cpu->passes[pass], hit->column, hit->row))
            g_array_append_vals(hits, hit, 1);
    }
}

static bool scan_batches(Cpu *cpu, const LkHogJob *job, GArray *hits, GError **error)
{
    const size_t budget = MIN((size_t)count_workers(cpu) * BUDGET_PER_WORKER, MAX_BUDGET);
    for (int first = 0; first < job->n_passes; first += cpu->n_passes) {
        if (!compute_batch(cpu, job->passes + first, job->n_passes - first, budget, error))
            return false;
        run_bands(cpu, sum_band, false, SUM_BAND);
        take_hits(cpu, first, hits);
        if (!cpu->mask.all && !cpu->filter)
            take_kept_hits(cpu, first, hits);
    }
    return true;
}

static bool scan_changes(Cpu *cpu, const LkHogJob *job, GArray *hits, GError **error)
{
    History *history = &cpu->history;
    if (!lk_changes_update(&history->changes, cpu->backend, job->view, error))
        return false;
    cpu->filter = NULL;
    cpu->mask.all =
        history->changes.everywhere || history->least != cpu->least ||
        (int)history->passes->len != job->n_passes ||
        memcmp(history->passes->data, job->passes, job->n_passes * sizeof(LkHogPass)) != 0;
    history->least = cpu->least;
    g_array_set_size(history->passes, 0);
    g_array_append_vals(history->passes, job->passes, job->n_passes);
    if (!scan_batches(cpu, job, hits, error)) {
        g_array_set_size(history->passes, 0);
        return false;
    }
    g_array_set_size(history->hits, 0);
    g_array_append_vals(history->hits, hits->data, hits->len);
    return true;
}

static bool scan(void *state, const LkHogJob *job, const LkHogFilter *filter, int32_t least,
                 GArray *hits, GError **error)
{
    Cpu *cpu = state;
    cpu->pyramid.view = job->view;
    cpu->least = least;
    cpu->filter = filter;
    cpu->mask.all = lk_hog_filter_passes_all(filter);
    return (lk_search_view_may_reuse(job->view) ? scan_changes : scan_batches)(cpu, job, hits,
                                                                               error);
}

static bool compute_all(Cpu *cpu, const LkHogJob *job, GError **error)
{
    cpu->pyramid.view = job->view;
    cpu->mask.all = true;
    return compute_batch(cpu, job->passes, job->n_passes, SIZE_MAX, error);
}

static bool describe(void *state, const LkHogJob *job, int16_t *descriptors, GError **error)
{
    Cpu *cpu = state;
    if (!compute_all(cpu, job, error))
        return false;
    for (int i = 0; i < job->n_passes; i++)
        for (int k = 0; k < cpu->feature->length; k++)
            *descriptors++ =
                lk_hog_descriptor_value(cpu->feature, grid_of(cpu, &job->passes[i]), k);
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
        lk_hog_rbf_add(cpu->tables, &cpu->ops, bytes_of(cpu, i), first, count,
                       cpu->workers[worker].rescored + i);
}

static bool rescore(void *state, const LkHogJob *job, const LkHogRbfTables *tables, int64_t *sums,
                    GError **error)
{
    Cpu *cpu = state;
    const int n_threads = cpu->backend->n_threads, n_passes = job->n_passes;
    cpu->tables = tables;
    if (!lk_buffer_reserve(&cpu->rows, (size_t)LK_HOG_MAX_DESCRIBED * tables->pitch, error) ||
        !compute_all(cpu, job, error))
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

static void destroy(void *state)
{
    Cpu *cpu = state;
    for (int i = 0; i < lk_threadpool_size(); i++) {
        lk_buffer_clear(&cpu->workers[i].pixels);
        lk_buffer_clear(&cpu->workers[i].scratch);
        lk_buffer_clear(&cpu->workers[i].sums);
        g_array_unref(cpu->workers[i].hits);
    }
    lk_hog_mask_clear(&cpu->mask);
    lk_changes_clear(&cpu->history.changes);
    g_array_unref(cpu->history.passes);
    g_array_unref(cpu->history.hits);
    lk_buffer_clear(&cpu->words);
    lk_hog_sieve_clear(&cpu->sieve);
    lk_buffer_clear(&cpu->rows);
    g_array_unref(cpu->tasks);
    g_free(cpu->workers);
    g_free(cpu);
}

static void *create(const LkBackend *backend, const LkHogFeature *feature,
                    const LkHogLinear *linear)
{
    Cpu *cpu = g_new(Cpu, 1);
    *cpu = (Cpu){
        .backend = backend,
        .feature = feature,
        .linear = linear,
        .mask = {.feature = feature},
        .history = {.passes = g_array_new(FALSE, FALSE, sizeof(LkHogPass)),
                    .hits = g_array_new(FALSE, FALSE, sizeof(LkHogHit))},
        .workers = g_new0(Worker, lk_threadpool_size()),
        .tasks = g_array_new(FALSE, FALSE, sizeof(Task)),
    };
    lk_hog_block_ops_init(&cpu->ops, feature, backend->isa);
    if (cpu->ops.rough_sums && linear->words)
        lk_hog_sieve_init(&cpu->sieve, linear);
    lk_resize_ops_init(&cpu->pyramid.resize, backend->isa);
    for (int i = 0; i < lk_threadpool_size(); i++)
        cpu->workers[i].hits = g_array_new(FALSE, FALSE, sizeof(LkHogHit));
    return cpu;
}

void lk_hog_ops_init(LkHogOps *ops, const LkBackend *backend)
{
    *ops = (LkHogOps){create, scan, describe, rescore, destroy};
    if (lk_backend_is_cuda(backend))
        lk_hog_ops_init_cuda(ops);
}
