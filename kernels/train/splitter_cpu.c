/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A Haar feature's cost on some of the samples is no more than its cost on all. So the heaviest
 * samples are counted first, and a feature is dropped as soon as it costs more than the best one so
 * far (Appel, Fuchs, Dollar and Perona, 2013). That never changes the choice. */
#include <stdatomic.h>
#include <sys/mman.h>

#include "core/error.h"
#include "core/team.h"
#include "train/splitter_backend.h"

#define GROUP 4 /* features counted in one pass over the samples */
#define MAX_CHUNK 1024
#define TIERS 8
#define ROUNDING 1.0001f /* far more than the error of a cost */
#define SCATTER 1000003  /* a prime above the number of chunks, unless they are tiny */

/* The share of each class's weight that is counted by the end of each tier. */
static const double tier_ends[TIERS] = {0.3, 0.45, 0.58, 0.7, 0.8, 0.88, 0.95, 1};

typedef struct {
    uint32_t sample, weight;
} Entry;

typedef struct {
    const Entry *entries[2]; /* of each class, in order of sample */
    int counts[2];
    int32_t all[2]; /* the weights so far, this tier's included */
    float unsplit;  /* their cost in one leaf, which no feature exceeds */
} Tier;

typedef struct {
    LkSplitter base;
    LkCostDsp dsp;
    int chunk;      /* features in a task */
    uint8_t *table; /* the bins that are kept; then, unless that is all, a chunk for each worker */
    size_t table_size;
    LkBuffer taps, entries, heavier;

    Tier tiers[TIERS];
    LkBoostKind kind;
    _Atomic LkChoice best;
} Splitter;

static uint8_t *row_of(const Splitter *s, size_t row)
{
    return s->table + row * lk_samples_stride(s->base.samples);
}

static int chunk_length(const Splitter *s, int chunk)
{
    return MIN(s->chunk, s->base.count - chunk * s->chunk);
}

static void evaluate(const Splitter *s, int chunk, int worker, uint8_t *bins)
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
    const size_t workers = lk_team_workers(base->backend->n_threads);
    const size_t rows = base->memory / (stride + sizeof(LkTaps));
    s->chunk = (int)CLAMP(MIN(rows, count) / (4 * workers), GROUP, MAX_CHUNK);
    const size_t scratch = rows >= count ? 0 : workers * s->chunk;
    base->kept = (int)(scratch ? (rows - MIN(scratch, rows)) / s->chunk * s->chunk : count);

    lk_cost_dsp_init(&s->dsp, base->backend->isa);
    if (!map_table(s, (base->kept + scratch) * stride, error) ||
        !lk_buffer_reserve(&s->taps, workers * s->chunk * sizeof(LkTaps), error) ||
        !lk_buffer_reserve(&s->entries, stride * sizeof(Entry), error) ||
        !lk_buffer_reserve(&s->heavier, stride * sizeof(uint32_t), error))
        return false;
    lk_team_run(base->backend->n_threads, lk_div_up(base->kept, s->chunk), keep_chunk, s);
    return true;
}

/* LBP's ranks are rounded, so its costs give no such bound: all its samples are in the last tier.
 */
static Entry *deal_class(Splitter *s, int c, const uint32_t *weights, int first, int end, Entry *to)
{
    uint32_t *heavier = s->heavier.data, from = 0;
    const uint32_t total = lk_weights_order(weights + first, end - first, heavier + first);
    int32_t all = 0;
    for (int t = 0; t < TIERS; t++) {
        const bool skip = s->base.pool->kind == LK_POOL_LBP && t < TIERS - 1;
        const uint32_t until = skip ? 0 : (uint32_t)(total * tier_ends[t]);
        s->tiers[t].entries[c] = to;
        for (int i = first; i < end && from < until; i++) {
            if (weights[i] && heavier[i] >= from && heavier[i] < until) {
                *to++ = (Entry){i, weights[i]};
                all += (int32_t)weights[i];
            }
        }
        s->tiers[t].counts[c] = (int)(to - s->tiers[t].entries[c]);
        s->tiers[t].all[c] = all;
        from = until;
    }
    return to;
}

static void count_tier(LkHistogram *restrict histograms, const uint8_t *const rows[GROUP],
                       const Tier *tier)
{
    for (int c = 0; c < 2; c++) {
        const Entry *entries = tier->entries[c], *end = entries + tier->counts[c];
#pragma GCC unroll 2
        for (; entries < end; entries++) {
            const Entry entry = *entries;
            uint8_t bins[GROUP];
            for (int g = 0; g < GROUP; g++)
                bins[g] = rows[g][entry.sample];
            for (int g = 0; g < GROUP; g++)
                histograms[g].weight[c][bins[g]] += entry.weight;
        }
    }
}

static void offer(Splitter *s, const LkHistogram *histogram, int feature)
{
    LkHistogram ranked;
    if (s->base.pool->kind == LK_POOL_LBP) {
        lk_histogram_rank(&ranked, histogram);
        histogram = &ranked;
    }
    const LkChoice choice =
        lk_choice(s->dsp.least(histogram, s->tiers[TIERS - 1].all, s->kind), feature);
    LkChoice best = atomic_load(&s->best);
    while (choice < best && !atomic_compare_exchange_weak(&s->best, &best, choice))
        continue;
}

static void search_group(Splitter *s, const uint8_t *bins, int feature, int n)
{
    _Alignas(LK_ALIGN) LkHistogram histograms[GROUP] = {0};
    const uint8_t *rows[GROUP];
    for (int g = 0; g < GROUP; g++)
        rows[g] = bins + MIN(g, n - 1) * lk_samples_stride(s->base.samples);

    int dropped = 0;
    for (const Tier *tier = s->tiers; dropped < n; tier++) {
        count_tier(histograms, rows, tier);
        if (tier == &s->tiers[TIERS - 1])
            break;
        const float limit = lk_choice_cost(atomic_load(&s->best)) * ROUNDING;
        while (dropped < n && tier->unsplit > limit &&
               s->dsp.least(&histograms[dropped], tier->all, s->kind) > limit)
            dropped++;
    }
    for (int g = dropped; g < n; g++)
        offer(s, &histograms[g], feature + g);
}

/* Chunks are taken in a scattered order, to meet a good feature early. */
static void search_chunk(void *data, int task, int worker)
{
    Splitter *s = data;
    const int n_chunks = lk_div_up(s->base.count, s->chunk);
    const int chunk = n_chunks < SCATTER ? (int)((int64_t)task * SCATTER % n_chunks) : task;
    const int first = chunk * s->chunk, n = chunk_length(s, chunk);
    const size_t row = first < s->base.kept ? first : s->base.kept + worker * s->chunk;
    if (first >= s->base.kept)
        evaluate(s, chunk, worker, row_of(s, row));
    for (int f = 0; f < n; f += GROUP)
        search_group(s, row_of(s, row + f), s->base.first + first + f, MIN(GROUP, n - f));
}

static bool search(LkSplitter *base, const uint32_t *weights, LkBoostKind kind, LkChoice *best,
                   GError **error)
{
    Splitter *s = (Splitter *)base;
    const LkSamples *samples = base->samples;
    Entry *rest = deal_class(s, 0, weights, 0, samples->n_positives, s->entries.data);
    deal_class(s, 1, weights, samples->n_positives, samples->count, rest);
    for (Tier *tier = s->tiers; tier < s->tiers + TIERS; tier++)
        tier->unsplit = lk_leaf_cost(kind, tier->all[0], tier->all[1]);
    s->kind = kind;
    atomic_store(&s->best, LK_NO_CHOICE);
    lk_team_run(base->backend->n_threads, lk_div_up(base->count, s->chunk), search_chunk, s);
    *best = atomic_load(&s->best);
    return true;
}

static void free_splitter(LkSplitter *base)
{
    Splitter *s = (Splitter *)base;
    unmap_table(s);
    lk_buffer_clear(&s->taps);
    lk_buffer_clear(&s->entries);
    lk_buffer_clear(&s->heavier);
    g_free(s);
}

LkSplitter *lk_splitter_new_cpu(void)
{
    static const LkSplitterOps ops = {load, search, free_splitter};
    Splitter *s = g_new0(Splitter, 1);
    s->base.ops = &ops;
    return &s->base;
}
