/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Early stages take runs of neighbouring windows, through the sieve if the cascade has one. When
 * few of a run are left they are deferred, and later packed with others into a patch, so that the
 * remaining stages need no gathers. Windows that pass the whole sieve then take the exact stages.
 */
#include <stdlib.h>

#include "cascade/feature.h"
#include "cascade/norms_simd.h"
#include "cascade/patch_simd.h"

#define BATCH MAX_VECTORS
#define STUMP_CYCLES 6

typedef double vf64 __attribute__((vector_size(LK_VEC_BYTES)));
typedef double vf64_pair __attribute__((vector_size(2 * LK_VEC_BYTES)));

typedef struct {
    uint16_t place;
    uint16_t stage; /* the next that it has to pass */
} Deferred;

typedef struct {
    union {
        float norms[LK_TILE_WINDOWS + LK_LANES];
        SieveNorms sieve;
    };
    Run runs[LK_TILE_WINDOWS / LK_LANES];
    Deferred deferred[LK_TILE_WINDOWS];
    vu32 patch[];
} Scratch;

typedef struct {
    const uint32_t *sums[BATCH];
    vf32 norm[BATCH];
} Windows;

typedef struct {
    const LkTile *tile;
    const LkProgram *program;
    Scratch *scratch;
    int n_runs, n_deferred;
} Scan;

LK_ALWAYS_INLINE float *norm_at(const Scan *scan, uint32_t place)
{
    return &scan->scratch->norms[window_index(place)];
}

LK_ALWAYS_INLINE vu32 entry(const uint32_t *sums, size_t offset)
{
    return (vu32)lk_load(sums + offset);
}

LK_ALWAYS_INLINE vu32 rect_sum(const uint32_t *sums, const int32_t offset[4])
{
    return entry(sums, offset[0]) - entry(sums, offset[1]) - entry(sums, offset[2]) +
           entry(sums, offset[3]);
}

LK_ALWAYS_INLINE vi32 add_where_below(vi32 votes, vf32 value, float threshold, int32_t gain)
{
#if LK_VEC_BYTES == 64
    const __mmask16 below = _mm512_cmp_ps_mask(value, _mm512_set1_ps(threshold), _CMP_LT_OQ);
    return (vi32)_mm512_mask_add_epi32((__m512i)votes, below, (__m512i)votes,
                                       _mm512_set1_epi32(gain));
#else
    return votes + ((value < threshold) & gain);
#endif
}

LK_ALWAYS_INLINE void add_stump_votes(const LkStumpCode *stump, const LkStumpCode *end,
                                      bool is_short, const Windows *windows, int n, vi32 *votes)
{
    for (; stump < end; stump++) {
        const uint16_t *offset = stump->offset;
        for (int i = 0; i < n; i++) {
            const uint32_t *sums = windows->sums[i];
            vu32 inner = entry(sums, offset[4]) - entry(sums, offset[5]);
            if (!is_short)
                inner += entry(sums, offset[7]) - entry(sums, offset[6]);
            const vu32 value = entry(sums, offset[0]) - entry(sums, offset[1]) -
                               entry(sums, offset[2]) + entry(sums, offset[3]) +
                               inner * (uint32_t)stump->factor;
            votes[i] = add_where_below(votes[i], lk_to_float((vi32)value) * windows->norm[i],
                                       stump->threshold, stump->gain);
        }
    }
}

/* lk_haar_value(), with its roundings. */
LK_ALWAYS_INLINE void test_node(const LkNodeCode *node, const void *data, int n, vi32 *left)
{
    const Windows *windows = data;
    const float *weight = node->haar.weight;
    vf32 value[BATCH];
    for (int i = 0; i < n; i++)
        value[i] = weight[0] * lk_to_float((vi32)rect_sum(windows->sums[i], node->offset)) +
                   weight[1] * lk_to_float((vi32)rect_sum(windows->sums[i], node->offset + 4));
    if (weight[2] != 0)
        for (int i = 0; i < n; i++)
            value[i] += weight[2] * lk_to_float((vi32)rect_sum(windows->sums[i], node->offset + 8));
    for (int i = 0; i < n; i++)
        left[i] = value[i] * windows->norm[i] < node->haar.threshold;
}

LK_ALWAYS_INLINE void add_node_votes(const LkProgram *program, const LkStageCode *stage,
                                     const Windows *windows, int n, vi32 *votes)
{
    const LkNodeCode *nodes = (const LkNodeCode *)program->nodes->data;
    const LkNodeCode *root = nodes + stage->first_root, *end = root + stage->n_roots;
    for (; root < end; root++) {
        if (root->next[0] | root->next[1]) {
            add_tree_votes(nodes, root, test_node, windows, n, votes);
            continue;
        }
        vi32 left[BATCH];
        test_node(root, windows, n, left);
        for (int i = 0; i < n; i++)
            votes[i] += left[i] & root->votes[0];
    }
}

LK_ALWAYS_INLINE void run_stage(const LkProgram *program, unsigned index, const Windows *windows,
                                int n, vi32 *votes)
{
    const LkStageCode *stage = &g_array_index(program->stages, LkStageCode, index);
    const LkStumpCode *first = &g_array_index(program->stumps, LkStumpCode, stage->first_stump);
    for (int i = 0; i < n; i++)
        votes[i] = (vi32){0} + stage->bias;
    add_stump_votes(first, first + stage->n_short, true, windows, n, votes);
    add_stump_votes(first + stage->n_short, first + stage->n_stumps, false, windows, n, votes);
    add_node_votes(program, stage, windows, n, votes);
}

LK_ALWAYS_INLINE vf64 square_root(vf64 v)
{
#ifdef LK_X86
    return (vf64)LK_X86(sqrt_pd)(v);
#else
    return (vf64)vsqrtq_f64((float64x2_t)v);
#endif
}

/* The greatest norm of a window that is not flat. */
static float greatest_norm(int area)
{
    float norm = nextafterf((float)(1.0 / LK_HAAR_FLAT_DEVIATION / area), 1);
    while ((double)area * norm >= 1.0 / LK_HAAR_FLAT_DEVIATION)
        norm = nextafterf(norm, 0);
    return norm;
}

/* lk_haar_norm(), but infinite where there is no variance. */
LK_ALWAYS_INLINE vf32 exact_norm(vu32 sum, vu32 squares, int area)
{
    const vf64_pair wide_sum = __builtin_convertvector((vi32)sum, vf64_pair);
    const vf64_pair wide_squares =
        __builtin_convertvector((vi32)(squares ^ 0x80000000), vf64_pair) + 0x1p31;
    union {
        vf64_pair both;
        vf64 half[2];
    } variance = {(double)area * wide_squares - wide_sum * wide_sum};
    for (int i = 0; i < 2; i++)
        variance.half[i] = 1 / square_root(variance.half[i]);
    return __builtin_convertvector(variance.both, vf32);
}

/* Lists the wanted windows, less those that single precision shows to be flat. */
static void list_uneven_runs(Scan *scan, const int32_t corners[4], int area)
{
    const LkTile *tile = scan->tile;
    /* One percent under the limit is far more than single precision can be wrong by. */
    const float surely_flat = 0.99f * LK_HAAR_FLAT_DEVIATION * LK_HAAR_FLAT_DEVIATION * area * area;
    Run wanted[LK_TILE_WINDOWS / LONG_RUN];
    const Run *end = wanted + list_runs(tile, LONG_RUN, wanted);
    Survivors survivors = start_survivors(scan->scratch->runs);
    for (const Run *run = wanted; run < end; run++) {
        const int at = run_offset(tile, scan->program, *run);
        uint32_t live = 0;
        for (int i = 0; i < LONG_RUN; i += LK_LANES) {
            const vf32 sum =
                lk_to_float((vi32)rect_sum((const uint32_t *)tile->sums + at + i, corners));
            const vu32 squares = rect_sum(tile->squares + at + i, corners);
            const vf32 variance = lk_to_float((vi32)(squares >> 1)) * (2.f * area) - sum * sum;
            live |= lk_bits32(variance >= surely_flat - 2 * area) << i;
        }
        live &= run->live;
        if (live)
            add_long_run(&survivors, (Run){run->place, live}, LK_LANES);
    }
    scan->n_runs = end_survivors(&survivors, scan->scratch->runs);
}

/* Lists the wanted windows that are not flat, and finds their norms. */
static void start_runs(Scan *scan)
{
    const LkTile *tile = scan->tile;
    const LkRect rect = lk_haar_norm_rect(tile->code->cascade->width, tile->code->cascade->height);
    const int area = rect.width * rect.height;
    const float greatest = greatest_norm(area);
    int32_t corners[4];
    for (int i = 0; i < 4; i++) {
        const LkPoint point = lk_haar_corner(rect, false, i);
        corners[i] = lk_integral_offset(scan->program->layout.integral, point.x, point.y);
    }
    list_uneven_runs(scan, corners, area);
    for (Run *run = scan->scratch->runs, *end = run + scan->n_runs; run < end; run++) {
        const int at = run_offset(tile, scan->program, *run);
        const vf32 norm = exact_norm(rect_sum((const uint32_t *)tile->sums + at, corners),
                                     rect_sum(tile->squares + at, corners), area);
        lk_store(norm_at(scan, run->place), norm);
        run->live &= lk_bits32(norm <= greatest);
    }
}

/* Takes @n runs through a stage. */
LK_ALWAYS_INLINE void advance_runs(const Scan *scan, unsigned stage, const Run *runs, int n,
                                   Survivors *survivors)
{
    const LkTile *tile = scan->tile;
    Windows windows;
    vi32 votes[BATCH];
    for (int i = 0; i < n; i++) {
        windows.sums[i] = (const uint32_t *)tile->sums + run_offset(tile, scan->program, runs[i]);
        windows.norm[i] = (vf32)lk_load(norm_at(scan, runs[i].place));
    }
    run_stage(scan->program, stage, &windows, n, votes);
    for (int i = 0; i < n; i++) {
        Run run = runs[i];
        const uint32_t failed = lk_bits32(votes[i] < 0);
        run.live = stage ? run.live & ~failed : survive_first_stage(tile, run, failed, LK_LANES);
        if (stage + 1 == scan->program->stages->len)
            report_run(tile, run, (const vi32[]){votes[i]});
        add_survivors(survivors, run, LK_LANES);
    }
}

static void advance_all(Scan *scan, unsigned stage)
{
    Run *runs = scan->scratch->runs;
    Survivors survivors = start_survivors(runs);
    int i = 0;
    for (; i + BATCH <= scan->n_runs; i += BATCH)
        advance_runs(scan, stage, runs + i, BATCH, &survivors);
    for (; i < scan->n_runs; i++)
        advance_runs(scan, stage, runs + i, 1, &survivors);
    scan->n_runs = end_survivors(&survivors, runs);
}

/* Defers the runs of no more than @limit windows, which have yet to pass stage @index. */
static void defer_runs(Scan *scan, unsigned index, int limit)
{
    Run *runs = scan->scratch->runs;
    int kept = 0;
    for (int i = 0; i < scan->n_runs; i++) {
        const Run run = runs[i];
        if (__builtin_popcount(run.live) > limit) {
            runs[kept++] = run;
            continue;
        }
        for (uint32_t live = run.live; live; live &= live - 1)
            scan->scratch->deferred[scan->n_deferred++] =
                (Deferred){run.place + __builtin_ctz(live), index};
    }
    scan->n_runs = kept;
}

/* A stage rejects about half of a run, which saves packing those. Defers the runs for which that is
 * worth less than the stage costs; the constants are cycles, measured. */
static void defer_sparse_runs(Scan *scan, unsigned index)
{
    const LkTileCode *code = scan->tile->code;
    const LkStageCode *stage = &g_array_index(scan->program->stages, LkStageCode, index);
    const int stage_cost = (stage->n_stumps + 2 * stage->n_roots) * STUMP_CYCLES;
    const int cost_in_32_bits = (int)(patch_entries(code) * LK_PARTS / 2 + 1500) / LK_LANES;
    const int packing_cost = code->in_16_bits ? cost_in_32_bits * 3 / 4 : cost_in_32_bits;
    if (2 * stage_cost >= packing_cost)
        defer_runs(scan, index, 2 * stage_cost / packing_cost);
}

LK_ALWAYS_INLINE int first_pixel(const LkTile *tile, uint32_t place)
{
    return (ROW_OF(place) * tile->pixel_stride + COLUMN_OF(place)) * tile->step;
}

/* Lanes beyond the @n windows repeat the last. Returns their norms. */
static vf32 pack(const Scan *scan, const Deferred *deferred, int n)
{
    const LkTile *tile = scan->tile;
    PatchStarts starts;
    vu32 variances = {0};
    vf32 norms = {0};
    for (int lane = 0; lane < LK_LANES; lane++) {
        const uint32_t place = deferred[MIN(lane, n - 1)].place;
        starts.of[lane % 4][lane / 4] = first_pixel(tile, place);
        if (tile->code->in_16_bits)
            variances[lane] = variance_at(&scan->scratch->sieve, place);
        else
            norms[lane] = *norm_at(scan, place);
    }
    make_patch(tile, starts, scan->scratch->patch);
    return tile->code->in_16_bits ? exact_norm((vu32){0}, variances, 1) : norms;
}

/* The same in 16 bits. Returns half of each window's n. */
static vi16 pack16(const Scan *scan, const Deferred *deferred, int n)
{
    PatchStarts16 starts;
    int16_t halves[LANES_16];
    for (int lane = 0; lane < LANES_16; lane++) {
        const uint32_t place = deferred[MIN(lane, n - 1)].place;
        starts.of[lane % 8][lane / 8] = first_pixel(scan->tile, place);
        halves[lane] = scan->scratch->sieve.half[window_index(place)];
    }
    patch_upright16(scan->tile, &starts, (vu16 *)scan->scratch->patch);
    return (vi16)lk_load(halves);
}

/* Defers the @live windows of a patch again, at @to, for @stage. Returns the end of them. */
static Deferred *defer_again(const Deferred *deferred, uint32_t live, unsigned stage, Deferred *to)
{
    for (; live; live &= live - 1) {
        const Deferred window = deferred[__builtin_ctz(live)];
        *to++ = (Deferred){window.place, MAX(stage, window.stage)};
    }
    return to;
}

/* Takes a patch of @n windows from the earliest stage of any; the others just pass it again. Stops
 * when no more than @few are left, and defers those at @to. Returns the end of them. */
typedef Deferred *(*PatchFunc)(const Scan *scan, const Deferred *deferred, int n, int few,
                               Deferred *to);

static Deferred *advance_patch(const Scan *scan, const Deferred *deferred, int n, int few,
                               Deferred *to)
{
    const LkProgram *program = &scan->tile->code->packed;
    const Windows windows = {{(const uint32_t *)scan->scratch->patch}, {pack(scan, deferred, n)}};
    uint32_t live = (1u << n) - 1;
    unsigned stage = deferred->stage;
    vi32 votes = {0};
    do {
        run_stage(program, stage, &windows, 1, &votes);
        live &= ~lk_bits32(votes < 0);
    } while (++stage < program->stages->len && __builtin_popcount(live) > few);

    for (; live && stage == program->stages->len; live &= live - 1) {
        const int lane = __builtin_ctz(live);
        lk_tile_report(scan->tile, COLUMN_OF(deferred[lane].place), ROW_OF(deferred[lane].place),
                       votes[lane]);
    }
    return defer_again(deferred, live, stage, to);
}

/* Windows that pass its last stage stay deferred. */
static Deferred *sieve_patch(const Scan *scan, const Deferred *deferred, int n, int few,
                             Deferred *to)
{
    const LkSieve *sieve = &scan->tile->code->packed_sieve;
    SieveBatch batch;
    batch.sums[0] = (const uint16_t *)scan->scratch->patch;
    batch.half[0] = pack16(scan, deferred, n);
    uint32_t live = (uint32_t)((1ull << n) - 1);
    unsigned stage = deferred->stage;
    do {
        bound_votes(sieve, stage, false, &batch, 1);
        live &= ~sign_bits(batch.votes[LK_UPPER_BOUND][0]);
    } while (++stage < sieve->stages->len && __builtin_popcount(live) > few);
    return defer_again(deferred, live, stage, to);
}

static int compare_stages(const void *a, const void *b)
{
    return ((const Deferred *)a)->stage - ((const Deferred *)b)->stage;
}

/* Takes the deferred windows to the end, @lanes to a patch. What is left of several patches is
 * packed again, into fewer. */
static void finish_deferred(Scan *scan, PatchFunc advance, int lanes)
{
    Deferred *deferred = scan->scratch->deferred;
    for (int n = scan->n_deferred, n_done = 0;; scan->n_deferred = n + n_done) {
        for (; n && deferred[n - 1].stage == scan->program->stages->len; n--)
            n_done++;
        if (!n)
            return;
        Deferred *left = deferred;
        for (int i = 0; i < n; i += lanes)
            left = advance(scan, deferred + i, MIN(lanes, n - i), n > lanes ? lanes / 4 : 0, left);
        memmove(left, deferred + n, n_done * sizeof(*deferred));
        n = (int)(left - deferred);
        qsort(deferred, n, sizeof(*deferred), compare_stages);
    }
}

static void sieve_first(Scan *scan)
{
    Scratch *scratch = scan->scratch;
    const int n_runs = start_sieve(scan->tile, &scratch->sieve, scratch->runs);
    scan->n_runs = sieve_runs(scan->tile, &scratch->sieve, 0, true, scratch->runs, n_runs);
}

static void sieve_later(Scan *scan, unsigned stage)
{
    Scratch *scratch = scan->scratch;
    scan->n_runs =
        sieve_runs(scan->tile, &scratch->sieve, stage, false, scratch->runs, scan->n_runs);
}

/* Defers the windows that pass the sieve, for the exact stages after the first. */
static void sieve_tile(Scan *scan)
{
    const unsigned n_stages = scan->program->stages->len;
    sieve_first(scan);
    for (unsigned stage = 1; scan->n_runs && stage < n_stages; stage++) {
        defer_sparse_runs(scan, stage);
        sieve_later(scan, stage);
    }
    defer_runs(scan, n_stages, LANES_16);
    finish_deferred(scan, sieve_patch, LANES_16);
    for (int i = 0; i < scan->n_deferred; i++)
        scan->scratch->deferred[i].stage = 1;
}

static void advance_tile(Scan *scan)
{
    start_runs(scan);
    advance_all(scan, 0);
    for (unsigned stage = 1; scan->n_runs && stage < scan->program->stages->len; stage++) {
        defer_sparse_runs(scan, stage);
        advance_all(scan, stage);
    }
}

static void scan_tile(const LkTile *tile)
{
    Scan scan = {
        .tile = tile, .program = &tile->code->dense[tile->step - 1], .scratch = tile->scratch};
    (tile->code->in_16_bits ? sieve_tile : advance_tile)(&scan);
    finish_deferred(&scan, advance_patch, LK_LANES);
}

static size_t scratch_size(const LkTileCode *code)
{
    return sizeof(Scratch) + patch_size(code) * sizeof(vu32);
}

void LK_SIMD(lk_haar_ops_init)(LkTileOps *ops)
{
    *ops = (LkTileOps){LK_LANES, scratch_size, scan_tile};
}
