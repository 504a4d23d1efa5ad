/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Each feature keeps its histogram from search to search. Boosting leaves most weights as they
 * were, so only the changes are counted. */
#include <stdatomic.h>
#include <sys/mman.h>

#include "core/error.h"
#include "core/threadpool.h"
#include "train/splitter_ops.h"

#define AHEAD 1024 /* words by which prefetching leads */
#define MAX_CHUNK 1024
#define ROUNDING 1.001f /* far more than the error of a bound */

typedef struct {
    uint32_t sample, weight;
} Entry;

/* Neighbouring features hit the same bins, which must not lie a multiple of 4 KiB apart. */
typedef struct {
    LkWeightHistogram histogram;
    char gap[LK_ALIGN];
} Slot;

/* What to add to a histogram, in order of sample. Weights wrap around, so they can subtract. */
typedef struct {
    LkBuffer entries;
    int bounds[3]; /* of the classes */
} List;

typedef struct {
    LkSplitter base;
    LkCostOps cost_ops;
    int chunk;   /* features in a task */
    void *table; /* a histogram for each row, and then the rows of bins */
    size_t table_size;
    size_t n_rows; /* those that are kept; then, unless that is all, a chunk for each worker */
    LkBuffer taps;
    LkBuffer counted; /* the weights that the kept histograms hold */
    bool have_counted;

    List whole, changes;
    bool update; /* whether the kept histograms take the changes, or start afresh */
    int32_t all[2];
    LkCriterion criterion;
    _Atomic LkChoice best;
} Splitter;

/* @row starts a pack. */
static uint32_t *row_of(const Splitter *s, size_t row)
{
    uint32_t *bins = (uint32_t *)((Slot *)s->table + s->n_rows);
    return bins + row / LK_PACK * lk_samples_stride(s->base.samples);
}

static int chunk_length(const Splitter *s, int chunk)
{
    return MIN(s->chunk, s->base.count - chunk * s->chunk);
}

static void evaluate(const Splitter *s, int chunk, int worker, uint32_t *bins)
{
    LkTaps *taps = (LkTaps *)s->taps.data + worker * s->chunk;
    const int n = chunk_length(s, chunk);
    lk_samples_taps(s->base.samples, s->base.pool, s->base.first + chunk * s->chunk, n, taps);
    lk_samples_bins(s->base.samples, taps, n, bins);
}

static void keep_chunk(void *data, int chunk, int worker)
{
    const Splitter *s = data;
    evaluate(s, chunk, worker, row_of(s, (size_t)chunk * s->chunk));
}

static void unmap_table(Splitter *s)
{
    if (s->table)
        munmap(s->table, s->table_size);
    s->table = NULL;
    s->table_size = 0;
}

/* Mapped, so that it needs no clearing, and can have huge pages: it is written down its columns. */
static bool map_table(Splitter *s, size_t size, GError **error)
{
    if (size <= s->table_size)
        return true;
    unmap_table(s);
    void *table = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (table == MAP_FAILED)
        return lk_fail(error, LK_ERROR_MEMORY, "out of memory: %zu MiB were needed", size >> 20);
#ifdef MADV_HUGEPAGE
    madvise(table, size, MADV_HUGEPAGE);
#endif
    s->table = table;
    s->table_size = size;
    return true;
}

static bool load(LkSplitter *base, GError **error)
{
    Splitter *s = (Splitter *)base;
    const size_t stride = lk_samples_stride(base->samples), count = base->count;
    const size_t workers = lk_threadpool_workers(base->backend->n_threads);
    const size_t rows = base->memory / (stride + sizeof(Slot) + sizeof(LkTaps));
    s->chunk = (int)CLAMP(MIN(rows, count) / (4 * workers), LK_PACK, MAX_CHUNK) / LK_PACK * LK_PACK;
    const size_t scratch = rows >= count ? 0 : workers * s->chunk;
    base->kept = (int)(scratch ? (rows - MIN(scratch, rows)) / s->chunk * s->chunk : count);

    s->n_rows = lk_round_up(base->kept + scratch, LK_PACK);
    s->have_counted = false;

    lk_cost_ops_init(&s->cost_ops, base->backend->isa);
    if (!map_table(s, s->n_rows * (stride + sizeof(Slot)), error) ||
        !lk_buffer_reserve(&s->taps, workers * s->chunk * sizeof(LkTaps), error) ||
        !lk_buffer_reserve(&s->whole.entries, stride * sizeof(Entry), error) ||
        !lk_buffer_reserve(&s->changes.entries, stride * sizeof(Entry), error) ||
        !lk_buffer_reserve(&s->counted, stride * sizeof(uint32_t), error))
        return false;
    lk_threadpool_run(base->backend->n_threads, lk_div_up(base->kept, s->chunk), keep_chunk, s);
    return true;
}

/* Lists @weights, less @before unless that is NULL. */
static void fill_list(List *list, const LkSamples *samples, const uint32_t *weights,
                      const uint32_t *before)
{
    Entry *entries = list->entries.data;
    const int bounds[3] = {0, samples->n_positives, samples->count};
    for (int c = 0, n = 0; c < 2; c++) {
        for (int i = bounds[c]; i < bounds[c + 1]; i++) {
            entries[n] = (Entry){i, weights[i] - (before ? before[i] : 0)};
            n += entries[n].weight != 0;
        }
        list->bounds[c + 1] = n;
    }
}

static void count_pack(Slot *restrict slots, const uint32_t *bins, const List *list)
{
    const Entry *entries = list->entries.data;
    for (int c = 0; c < 2; c++) {
        for (int i = list->bounds[c], end = list->bounds[c + 1]; i < end; i++) {
            const Entry entry = entries[i];
            const uint32_t word = bins[entry.sample];
            __builtin_prefetch(bins + entry.sample + AHEAD);
            for (int g = 0; g < LK_PACK; g++)
                slots[g].histogram.weight[c][word >> 8 * g & 255] += entry.weight;
        }
    }
}

static void offer(Splitter *s, const LkWeightHistogram *histogram, int feature)
{
    LkChoice best = atomic_load(&s->best);
    LkWeightHistogram ranked;
    if (s->base.pool->kind == LK_POOL_LBP) {
        if (s->cost_ops.bound(histogram, s->criterion) > lk_choice_cost(best) * ROUNDING)
            return;
        lk_weight_histogram_rank(&ranked, histogram, s->criterion);
        histogram = &ranked;
    }
    const LkChoice choice = lk_choice(s->cost_ops.least(histogram, s->all, s->criterion), feature);
    while (choice < best && !atomic_compare_exchange_weak(&s->best, &best, choice))
        continue;
}

static void search_chunk(void *data, int chunk, int worker)
{
    Splitter *s = data;
    const int first = chunk * s->chunk, n = chunk_length(s, chunk);
    const bool kept = first < s->base.kept, update = kept && s->update;
    const size_t row = kept ? first : s->base.kept + worker * s->chunk;
    if (!kept)
        evaluate(s, chunk, worker, row_of(s, row));
    for (int f = 0; f < n; f += LK_PACK) {
        Slot *slots = (Slot *)s->table + row + f;
        if (!update)
            memset(slots, 0, LK_PACK * sizeof(*slots));
        for (size_t at = 0; at < LK_PACK * sizeof(*slots); at += LK_ALIGN)
            __builtin_prefetch((const char *)(slots + LK_PACK) + at, 1);
        count_pack(slots, row_of(s, row + f), update ? &s->changes : &s->whole);
        for (int g = 0; g < MIN(LK_PACK, n - f); g++)
            offer(s, &slots[g].histogram, s->base.first + first + f + g);
    }
}

static bool search(LkSplitter *base, const uint32_t *weights, LkCriterion criterion, LkChoice *best,
                   GError **error)
{
    Splitter *s = (Splitter *)base;
    const LkSamples *samples = base->samples;
    fill_list(&s->whole, samples, weights, NULL);
    fill_list(&s->changes, samples, weights, s->counted.data);
    s->update = s->have_counted && s->changes.bounds[2] < s->whole.bounds[2];
    memcpy(s->counted.data, weights, samples->count * sizeof(*weights));
    s->have_counted = true;

    s->all[0] = s->all[1] = 0;
    for (int i = 0; i < samples->count; i++)
        s->all[i >= samples->n_positives] += (int32_t)weights[i];
    s->criterion = criterion;
    atomic_store(&s->best, LK_NO_CHOICE);
    lk_threadpool_run(base->backend->n_threads, lk_div_up(base->count, s->chunk), search_chunk, s);
    *best = atomic_load(&s->best);
    return true;
}

static void clear(LkSplitter *base)
{
    Splitter *s = (Splitter *)base;
    unmap_table(s);
    lk_buffer_clear(&s->taps);
    lk_buffer_clear(&s->counted);
    lk_buffer_clear(&s->whole.entries);
    lk_buffer_clear(&s->changes.entries);
}

void lk_splitter_ops_init(LkSplitterOps *ops, const LkBackend *backend)
{
    *ops = (LkSplitterOps){sizeof(Splitter), load, search, clear};
    if (lk_backend_is_cuda(backend))
        lk_splitter_ops_init_cuda(ops);
}
