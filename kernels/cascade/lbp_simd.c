/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* LBP cascades are short and their windows large, so packing would not pay: every stage takes runs
 * of neighbouring windows in 16-bit lanes. While most runs are alive, a stage takes the whole tile,
 * because windows that are a cell's height apart share two of their three rows of cells. */
#include "cascade/lbp_simd.h"
#include "cascade/stage_order.h"

/* So many runs take a weak classifier one after another, while it stays in registers. */
#define GROUP 32

/* The whole tile costs as much as this share of its runs, measured. */
#define WHOLE_TILE_COST (LK_VEC_BYTES == 64 ? 0.55 : 0.7)

#define RUNS_IN_ROW (LK_TILE_COLUMNS / LANES_16)

typedef struct {
    vi16 votes[LK_TILE_ROWS * RUNS_IN_ROW];
    uint8_t failed[LK_TILE_WINDOWS / 8 + sizeof(uint64_t)]; /* a bit for each window_index() */
    Run runs[LK_TILE_WINDOWS / LANES_16];
} Scratch; /* an LkStageOrder follows */

typedef struct {
    const LkTile *tile;
    const LkProgram *program;
    const LkStageCode *stage;
    const LkNodeCode *nodes;
    Scratch *scratch;
    bool last;
    bool rounded; /* its votes have 16 bits; those of the last are exact */
} Stage;

typedef struct {
    const void *sums[GROUP];
    vi32 votes[GROUP][2];
    uint32_t failed[GROUP];
    int n;
} Group;

LK_ALWAYS_INLINE void test_cells(const LkNodeCode *node, Cells cells, vi32 *left)
{
    const Subset subset = load_subset(node->subset);
    const vi16 in_subset = add_where_in((vi16){0}, &subset, &cells, (vi16){0} - 1);
    left[0] = widen(in_subset, false);
    left[1] = widen(in_subset, true);
}

LK_ALWAYS_INLINE void test_16_bits(const LkNodeCode *node, const void *sums, int n, vi32 *left)
{
    test_cells(node, cells_of_16_bits(sums, node->offset), left);
}

LK_ALWAYS_INLINE void test_32_bits(const LkNodeCode *node, const void *sums, int n, vi32 *left)
{
    test_cells(node, cells_of_32_bits(sums, node->offset), left);
}

static void vote_exactly(const Stage *s, Group *group)
{
    const LkNodeCode *roots = s->nodes + s->stage->first_root;
    for (int i = 0; i < group->n; i++) {
        vi32 votes[2] = {(vi32){0} + s->stage->bias, (vi32){0} + s->stage->bias};
        for (const LkNodeCode *root = roots; root < roots + s->stage->n_roots; root++)
            if (s->tile->code->in_16_bits)
                add_tree_votes(s->nodes, root, test_16_bits, group->sums[i], 2, votes);
            else
                add_tree_votes(s->nodes, root, test_32_bits, group->sums[i], 2, votes);
        memcpy(group->votes[i], votes, sizeof(votes));
        group->failed[i] = sign_bits(join(votes[0] < 0, votes[1] < 0));
    }
}

static vi16 rounded_gain(const Stage *s, int node)
{
    return (vi16){0} + g_array_index(s->program->rounded_votes, int16_t, node);
}

static void vote_rounded(const Stage *s, Group *group)
{
    const int n = group->n;
    vi16 votes[GROUP];
    for (int i = 0; i < n; i++)
        votes[i] = (vi16){0} + s->stage->rounded_bias;
    for (int node = s->stage->first_root; node < s->stage->first_root + s->stage->n_roots; node++) {
        const LkNodeCode stump = s->nodes[node]; /* so that the stores cannot alias it */
        const Subset subset = load_subset(stump.subset);
        const vi16 gain = rounded_gain(s, node);
        for (int i = 0; i < n; i++) {
            const Cells cells = cells_of_16_bits(group->sums[i], stump.offset);
            votes[i] = add_where_in(votes[i], &subset, &cells, gain);
        }
    }
    for (int i = 0; i < n; i++)
        group->failed[i] = sign_bits(votes[i]);
}

/* Adds a stump's votes for the whole tile. From one row of a chain to the next the grid moves down
 * by @cells_apart: 2 if rows of windows are two pixels apart and a cell's height is odd. A chain is
 * taken across the tile before the next, while its rows are in the first-level cache. */
LK_ALWAYS_INLINE void slide_down(const Stage *s, int node, int cells_apart)
{
    const LkNodeCode stump = s->nodes[node];
    const Subset subset = load_subset(stump.subset);
    const vi16 gain = rounded_gain(s, node);
    const int rows = s->tile->windows.height, columns = lk_div_up(s->tile->windows.width, LANES_16);
    const int row_pitch = s->tile->step * s->program->layout.integral.stride;
    const int period = cells_apart * (stump.offset[4] - stump.offset[0]) / row_pitch;
    const uint16_t *top = (const uint16_t *)s->tile->sums + stump.offset[0];
    vi16 *all_votes = s->scratch->votes;
    for (int first = 0; first < MIN(period, rows); first++, top += row_pitch)
        for (int column = 0; column < columns; column++) {
            const uint16_t *sums = top + column * LANES_16;
            Cells cells = {0};
#pragma GCC unroll 3
            for (int i = 0; i < 4 - cells_apart; i++)
                sums = step_down(&cells, sums, stump.offset);
            vi16 *votes = all_votes + first * RUNS_IN_ROW + column;
            for (; votes < all_votes + rows * RUNS_IN_ROW; votes += period * RUNS_IN_ROW) {
#pragma GCC unroll 2
                for (int i = 0; i < cells_apart; i++)
                    sums = step_down(&cells, sums, stump.offset);
                *votes = add_where_in(*votes, &subset, &cells, gain);
            }
        }
}

static G_GNUC_NO_INLINE void vote_whole(const Stage *s)
{
    const int n_runs = s->tile->windows.height * RUNS_IN_ROW;
    const int row_pitch = s->tile->step * s->program->layout.integral.stride;
    const vi16 bias = (vi16){0} + s->stage->rounded_bias;
    Scratch *scratch = s->scratch;
    for (int i = 0; i < n_runs; i++)
        scratch->votes[i] = bias;
    for (int node = s->stage->first_root; node < s->stage->first_root + s->stage->n_roots; node++)
        if ((s->nodes[node].offset[4] - s->nodes[node].offset[0]) % row_pitch)
            slide_down(s, node, 2);
        else
            slide_down(s, node, 1);
    for (int i = 0; i < n_runs; i++)
        memcpy(&scratch->failed[i * LANES_16 / 8], &(uint32_t){sign_bits(scratch->votes[i])},
               LANES_16 / 8);
}

static uint32_t failures_at(const Scratch *scratch, uint32_t place)
{
    uint64_t bits;
    memcpy(&bits, &scratch->failed[(unsigned)window_index(place) / 8], sizeof(bits));
    return (uint32_t)(bits >> place % 8);
}

/* Whether the stage is cheaper on the whole tile than on @n_runs of @length windows. */
static bool takes_whole_tile(const Stage *s, int n_runs, int length)
{
    const LkRect windows = s->tile->windows;
    for (int node = s->stage->first_root; node < s->stage->first_root + s->stage->n_roots; node++)
        if (s->nodes[node].offset[4] == s->nodes[node].offset[0])
            return false;
    return s->rounded &&
           n_runs > WHOLE_TILE_COST * lk_div_up(windows.width, length) * windows.height;
}

static Stage stage_of(const LkTile *tile, unsigned index)
{
    const LkProgram *program = &tile->code->dense[tile->step - 1];
    const LkStageCode *stage = &g_array_index(program->stages, LkStageCode, index);
    const bool last = index + 1 == program->stages->len;
    return (Stage){tile,
                   program,
                   stage,
                   (const LkNodeCode *)program->nodes->data,
                   tile->scratch,
                   last,
                   stage->is_rounded && tile->code->in_16_bits && !last};
}

static const void *sums_of(const Stage *s, Run run)
{
    const int entry_size = s->tile->code->in_16_bits ? 2 : 4;
    return (const char *)s->tile->sums + run_offset(s->tile, s->program, run) * entry_size;
}

/* Returns how many runs are left of the @n_runs after the stage. */
static int advance_all(const LkTile *tile, unsigned index, int n_runs)
{
    const Stage s = stage_of(tile, index);
    const bool whole = takes_whole_tile(&s, n_runs, LANES_16);
    if (whole)
        vote_whole(&s);

    const Run *runs = s.scratch->runs, *end = runs + n_runs;
    Survivors survivors = start_survivors(s.scratch->runs);
    for (Group group; runs < end; runs += group.n) {
        group.n = (int)MIN(GROUP, end - runs);
        for (int i = 0; i < group.n; i++)
            if (whole)
                group.failed[i] = failures_at(s.scratch, runs[i].place);
            else
                group.sums[i] = sums_of(&s, runs[i]);
        if (!whole)
            (s.rounded ? vote_rounded : vote_exactly)(&s, &group);
        for (int i = 0; i < group.n; i++) {
            Run run = runs[i];
            const uint32_t failed = group.failed[i];
            run.live =
                index ? run.live & ~failed : survive_first_stage(tile, run, failed, LANES_16);
            if (s.last)
                report_run(tile, run, group.votes[i]);
            add_survivors(&survivors, run, LANES_16);
        }
    }
    return end_survivors(&survivors, s.scratch->runs);
}

/* Returns how many runs the first stage leaves. On a whole tile, it finds which windows are skipped
 * for a longer run at a time. */
static int start_runs(const LkTile *tile)
{
    const Stage s = stage_of(tile, 0);
    Run long_runs[LK_TILE_WINDOWS / LONG_RUN], *runs = s.scratch->runs;
    const int n_long = list_runs(tile, LONG_RUN, long_runs);
    if (!takes_whole_tile(&s, n_long, LONG_RUN))
        return advance_all(tile, 0, list_runs(tile, LANES_16, runs));
    vote_whole(&s);
    Survivors survivors = start_survivors(runs);
    for (const Run *run = long_runs; run < long_runs + n_long; run++) {
        const uint32_t live =
            survive_first_stage(tile, *run, failures_at(s.scratch, run->place), LONG_RUN);
        add_long_run(&survivors, (Run){run->place, live}, LANES_16);
    }
    return end_survivors(&survivors, runs);
}

/* Puts a few of the @n_runs through every stage that @order ranks. */
static void try_stages(const LkTile *tile, LkStageOrder *order, int n_runs)
{
    const Stage first = stage_of(tile, 0);
    Group group;
    uint32_t live[LK_TRIAL_RUNS];
    int n_windows = 0;
    group.n = LK_TRIAL_RUNS;
    for (int i = 0; i < LK_TRIAL_RUNS; i++) {
        const Run run = first.scratch->runs[(2 * i + 1) * n_runs / (2 * LK_TRIAL_RUNS)];
        group.sums[i] = sums_of(&first, run);
        live[i] = run.live;
        n_windows += __builtin_popcount(run.live);
    }
    lk_stage_order_begin_trial(order, first.program, n_windows);
    for (LkStageRank *rank = order->ranks; rank < order->ranks + order->n_ranks; rank++) {
        const Stage s = stage_of(tile, rank->stage);
        (s.rounded ? vote_rounded : vote_exactly)(&s, &group);
        for (int i = 0; i < LK_TRIAL_RUNS; i++)
            rank->passed += (float)__builtin_popcount(live[i] & ~group.failed[i]);
    }
    lk_stage_order_end_trial(order, first.program);
}

static void scan_tile(const LkTile *tile)
{
    Scratch *scratch = tile->scratch;
    LkStageOrder *order = (LkStageOrder *)(scratch + 1);
    const unsigned last = tile->code->dense[0].stages->len - 1;
    int n_runs = start_runs(tile);
    if (lk_stage_order_spend(order, n_runs))
        try_stages(tile, order, n_runs);
    for (int i = 0; n_runs && i < order->n_ranks; i++)
        n_runs = advance_all(tile, order->ranks[i].stage, n_runs);
    if (n_runs && last)
        advance_all(tile, last, n_runs);
}

static size_t scratch_size(const LkTileCode *code)
{
    return sizeof(Scratch) + lk_stage_order_size(&code->dense[0]);
}

void LK_SIMD(lk_lbp_ops_init)(LkTileOps *ops)
{
    *ops = (LkTileOps){LK_LANES, scratch_size, scan_tile};
}
