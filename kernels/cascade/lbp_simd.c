/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* LBP cascades are short and their windows large, so packing would not pay: every stage takes runs
 * of neighbouring windows, two vectors' worth at once in 16-bit lanes. */
#include "cascade/feature.h"
#include "cascade/runs_simd.h"

#define RUN_LENGTH (2 * LK_LANES)

/* So many runs take a weak classifier one after another, while it stays in registers. */
#define GROUP 32

static const int cell_of_bit[8] = {3, 6, 7, 8, 5, 2, 1, 0};

typedef int16_t vi16_half __attribute__((vector_size(LK_VEC_BYTES / 2)));

typedef union {
    vi16 whole;
    vi16_half half[2];
} Halves;

/* Nine cells along rows, to be compared with the centre as signed numbers. */
typedef struct {
    vi16 sum[9];
} Cells;

/* The grid is evenly spaced, so five registers address its 16 corners. */
LK_ALWAYS_INLINE Cells narrow_cells(const uint16_t *sums, const int32_t offset[16])
{
    Cells cells;
    vu16 above[3];
    sums += offset[0];
    for (int y = 0; y < 4; y++, sums += offset[4] - offset[0]) {
        vu16 corner[4];
        LK_KEEP_POINTER(sums);
        for (int x = 0; x < 4; x++) {
            corner[x] = (vu16)lk_load(sums + (offset[x] - offset[0]));
            if (x)
                LK_KEEP(corner[x]);
        }
        for (int x = 0; x < 3; x++) {
            vu16 across = corner[x + 1] - corner[x];
            LK_KEEP(across);
            if (y) {
                cells.sum[3 * (y - 1) + x] = (vi16)(across - above[x]);
                LK_KEEP(cells.sum[3 * (y - 1) + x]);
            }
            above[x] = across;
        }
    }
    return cells;
}

/* For cascades whose cells do not fit 16 bits: -1 where a cell is less than the centre, else 0. */
LK_ALWAYS_INLINE Cells wide_cells(const uint32_t *sums, const int32_t offset[16])
{
    Halves less[9];
    for (int half = 0; half < 2; half++, sums += LK_LANES) {
        vu32 cell[9];
        for (int i = 0; i < 9; i++) {
            const int32_t *corner = &offset[i / 3 * 4 + i % 3];
            cell[i] = (vu32)lk_load(sums + corner[0]) - (vu32)lk_load(sums + corner[1]) -
                      (vu32)lk_load(sums + corner[4]) + (vu32)lk_load(sums + corner[5]);
        }
        for (int i = 0; i < 9; i++)
            less[i].half[half] = __builtin_convertvector((vi32)cell[i] < (vi32)cell[4], vi16_half);
    }
    Cells cells;
    for (int i = 0; i < 9; i++)
        cells.sum[i] = less[i].whole;
    return cells;
}

#if LK_VEC_BYTES == 64
/* Four bits of the code from bit @lowest up, in both bytes of each lane. */
LK_ALWAYS_INLINE __m512i code_bits(const Cells *cells, int lowest)
{
    __m512i bits = _mm512_setzero_si512();
    for (int i = 0; i < 4; i++) {
        const __mmask32 set = _mm512_cmple_epi16_mask((__m512i)cells->sum[4],
                                                      (__m512i)cells->sum[cell_of_bit[lowest + i]]);
        bits = _mm512_mask_add_epi16(bits, set, bits, _mm512_set1_epi16((int16_t)(0x101 << i)));
    }
    return bits;
}

/* Only the low five bits of an index count, and the low four of a rotation. */
LK_ALWAYS_INLINE void look_up(const uint32_t subset[8], Cells cells, vi32 *left)
{
    const __m512i table = _mm512_castsi256_si512(_mm256_loadu_si256((const void *)subset));
    const __m512i words = _mm512_permutexvar_epi16(code_bits(&cells, 4), table);
    const __m512i bit =
        _mm512_shldv_epi16(_mm512_set1_epi16(1), _mm512_set1_epi16(1), code_bits(&cells, 0));
    const __mmask32 set = _mm512_test_epi16_mask(words, bit);
    left[0] = (vi32)_mm512_movm_epi32((__mmask16)set);
    left[1] = (vi32)_mm512_movm_epi32((__mmask16)(set >> 16));
}
#else
LK_ALWAYS_INLINE vi16 is_less(const Cells *cells, int bit)
{
    vi16 less = cells->sum[4] > cells->sum[cell_of_bit[bit]];
    LK_KEEP(less);
    return less;
}

/* @count bits of the code from bit @lowest up, in both bytes of each lane. A comparison gives -1,
 * so each cell that is less takes its bit from a row of ones. */
LK_ALWAYS_INLINE vu8 code_bits(const Cells *cells, int lowest, int count)
{
    vu8 bits = (vu8)is_less(cells, lowest + count - 1);
    for (int i = count - 2; i >= 0; i--) {
        bits += bits;
        LK_KEEP(bits);
        bits += (vu8)is_less(cells, lowest + i);
        LK_KEEP(bits);
    }
    return bits + (uint8_t)((1 << count) - 1);
}

LK_ALWAYS_INLINE void look_up(const uint32_t subset[8], Cells cells, vi32 *left)
{
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    const vu8 index = code_bits(&cells, 3, 4);
    const vu8 bit = lk_shuffle16(lk_load_repeated16(bits), code_bits(&cells, 0, 3));
    const vu8 is_low = (vu8)is_less(&cells, 7);
    const vu8 low = lk_shuffle16(lk_load_repeated16(subset), index);
    const vu8 high = lk_shuffle16(lk_load_repeated16(subset + 4), index);
#if LK_VEC_BYTES == 32
    const vu8 byte = (vu8)_mm256_blendv_epi8((__m256i)high, (__m256i)low, (__m256i)is_low);
    const __m256i set = (__m256i)((byte & bit) == bit);
    left[0] = (vi32)_mm256_unpacklo_epi16(set, set);
    left[1] = (vi32)_mm256_unpackhi_epi16(set, set);
#else
    const int16x8_t set = (int16x8_t)((lk_select(is_low, low, high) & bit) == bit);
    left[0] = (vi32)vmovl_s16(vget_low_s16(set));
    left[1] = (vi32)vmovl_high_s16(set);
#endif
}
#endif

/* AVX2 widens each half of a vector by itself, which leaves the middle quarters swapped. */
LK_ALWAYS_INLINE void put_in_order(vi32 votes[2])
{
#if LK_VEC_BYTES == 32
    const __m256i first = (__m256i)votes[0], second = (__m256i)votes[1];
    votes[0] = (vi32)_mm256_permute2x128_si256(first, second, 0x20);
    votes[1] = (vi32)_mm256_permute2x128_si256(first, second, 0x31);
#endif
}

LK_ALWAYS_INLINE void test_narrow(const LkNodeCode *node, const void *sums, int n, vi32 *left)
{
    look_up(node->subset, narrow_cells(sums, node->offset), left);
}

LK_ALWAYS_INLINE void test_wide(const LkNodeCode *node, const void *sums, int n, vi32 *left)
{
    look_up(node->subset, wide_cells(sums, node->offset), left);
}

typedef struct {
    vi32 votes[GROUP][2]; /* not yet put_in_order() */
    const void *sums[GROUP];
    int n;
} Group;

LK_ALWAYS_INLINE void add_votes(const LkNodeCode *nodes, const LkNodeCode *root, NodeTest test,
                                Group *group)
{
    const int n = group->n;
    if (root->next[0] | root->next[1]) {
        for (int i = 0; i < n; i++)
            add_tree_votes(nodes, root, test, group->sums[i], 2, group->votes[i]);
        return;
    }
    const LkNodeCode stump = *root; /* so that the stores cannot alias it */
    for (int i = 0; i < n; i++) {
        vi32 left[2];
        test(&stump, group->sums[i], 2, left);
        for (int half = 0; half < 2; half++)
            group->votes[i][half] += left[half] & stump.votes[0];
    }
}

static void run_stage(const LkProgram *program, unsigned index, bool narrow, Group *group)
{
    const LkStageCode *stage = &g_array_index(program->stages, LkStageCode, index);
    const LkNodeCode *nodes = (const LkNodeCode *)program->nodes->data;
    for (int i = 0; i < group->n; i++)
        group->votes[i][0] = group->votes[i][1] = (vi32){0} + stage->bias;
    for (int i = stage->first_root; i < stage->first_root + stage->n_roots; i++)
        if (narrow)
            add_votes(nodes, nodes + i, test_narrow, group);
        else
            add_votes(nodes, nodes + i, test_wide, group);
}

/* Returns how many runs are left of the @n_runs after the stage. */
static int advance_all(const LkTile *tile, unsigned stage, int n_runs)
{
    const LkProgram *program = &tile->code->dense[tile->step - 1];
    const int entry_size = tile->code->narrow ? 2 : 4;
    const Run *runs = tile->scratch, *end = runs + n_runs;
    Survivors survivors = start_survivors(tile->scratch);
    for (Group group; runs < end; runs += group.n) {
        group.n = (int)MIN(GROUP, end - runs);
        for (int i = 0; i < group.n; i++)
            group.sums[i] =
                (const char *)tile->sums + run_offset(tile, program, runs[i]) * entry_size;
        run_stage(program, stage, tile->code->narrow, &group);
        for (int i = 0; i < group.n; i++) {
            Run run = runs[i];
            vi32 *votes = group.votes[i];
            put_in_order(votes);
            const uint32_t failed = lk_bits32(votes[0] < 0) | lk_bits32(votes[1] < 0) << LK_LANES;
            run.live =
                stage ? run.live & ~failed : survive_first_stage(tile, run, failed, RUN_LENGTH);
            if (stage + 1 == program->stages->len)
                report_run(tile, run, votes);
            add_survivors(&survivors, run, RUN_LENGTH);
        }
    }
    return end_survivors(&survivors, tile->scratch);
}

static void scan_tile(const LkTile *tile)
{
    int n_runs = list_runs(tile, RUN_LENGTH, tile->scratch);
    for (unsigned stage = 0; n_runs && stage < tile->code->dense[0].stages->len; stage++)
        n_runs = advance_all(tile, stage, n_runs);
}

static size_t scratch_size(const LkTileCode *code)
{
    return LK_TILE_WINDOWS / RUN_LENGTH * sizeof(Run);
}

void LK_SIMD(lk_lbp_ops_init)(LkTileOps *ops)
{
    *ops = (LkTileOps){LK_LANES, scratch_size, scan_tile};
}
