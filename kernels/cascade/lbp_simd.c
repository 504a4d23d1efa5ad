/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* LBP cascades are short and their windows large, so packing would not pay: every stage takes runs
 * of neighbouring windows, two vectors' worth at once in 16-bit lanes. */
#include "cascade/feature.h"
#include "cascade/runs_simd.h"

#define RUN_LENGTH (2 * LK_LANES)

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

LK_ALWAYS_INLINE Cells narrow_cells(const uint16_t *sums, const int32_t offset[16])
{
    Cells cells;
    vu16 above[3];
    for (int y = 0; y < 4; y++) {
        vu16 corner[4];
        for (int x = 0; x < 4; x++)
            corner[x] = (vu16)lk_load(sums + offset[4 * y + x]);
        for (int x = 0; x < 3; x++) {
            vu16 across = corner[x + 1] - corner[x];
            LK_KEEP(across);
            if (y)
                cells.sum[3 * (y - 1) + x] = (vi16)(across - above[x]);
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

/* @count bits of the code from bit @lowest up, in both bytes of each lane. */
LK_ALWAYS_INLINE vi16 code_bits(const Cells *cells, int lowest, int count)
{
    vi16 bits = {0};
    for (int i = 0; i < count; i++) {
        const vi16 sum = cells->sum[cell_of_bit[lowest + i]], centre = cells->sum[4];
        const vi16 bit = (vi16){0} + (int16_t)(0x101 << i);
#if LK_VEC_BYTES == 64
        bits = (vi16)_mm512_mask_add_epi16((__m512i)bits,
                                           _mm512_cmple_epi16_mask((__m512i)centre, (__m512i)sum),
                                           (__m512i)bits, (__m512i)bit);
#else
        vi16 less = centre > sum;
        LK_KEEP(less);
        bits |= ~less & bit;
#endif
    }
    return bits;
}

LK_ALWAYS_INLINE void look_up(const uint32_t subset[8], Cells cells, vi32 *left)
{
#if LK_VEC_BYTES == 64
    /* Only the low five bits of an index count, and the low four of a rotation. */
    const __m512i table = _mm512_castsi256_si512(_mm256_loadu_si256((const void *)subset));
    const __m512i words = _mm512_permutexvar_epi16((__m512i)code_bits(&cells, 4, 4), table);
    const __m512i bit = _mm512_shldv_epi16(_mm512_set1_epi16(1), _mm512_set1_epi16(1),
                                           (__m512i)code_bits(&cells, 0, 4));
    const __mmask32 set = _mm512_test_epi16_mask(words, bit);
    left[0] = (vi32)_mm512_movm_epi32((__mmask16)set);
    left[1] = (vi32)_mm512_movm_epi32((__mmask16)(set >> 16));
#else
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    const vu8 index = (vu8)code_bits(&cells, 3, 4);
    const vi16 low = (vi16)lk_shuffle16(lk_load_repeated16(subset), index);
    const vi16 high = (vi16)lk_shuffle16(lk_load_repeated16(subset + 4), index);
    const vi16 bit = (vi16)lk_shuffle16(lk_load_repeated16(bits), (vu8)code_bits(&cells, 0, 3));
    vi16 is_low = cells.sum[4] > cells.sum[0];
    LK_KEEP(is_low);
    const vi16 set = (lk_select(is_low, low, high) & bit) == bit;
#if LK_VEC_BYTES == 32
    left[0] = (vi32)_mm256_cvtepi16_epi32(_mm256_castsi256_si128((__m256i)set));
    left[1] = (vi32)_mm256_cvtepi16_epi32(_mm256_extracti128_si256((__m256i)set, 1));
#else
    left[0] = (vi32)vmovl_s16(vget_low_s16((int16x8_t)set));
    left[1] = (vi32)vmovl_high_s16((int16x8_t)set);
#endif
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

/* Returns how many of the @n_runs are left after the stage. */
LK_ALWAYS_INLINE int advance_all(const LkTile *tile, unsigned index, int n_runs, bool narrow)
{
    const LkProgram *program = &tile->code->dense[tile->step - 1];
    const LkStageCode *stage = &g_array_index(program->stages, LkStageCode, index);
    Run *runs = tile->scratch;
    int kept = 0;
    for (int i = 0; i < n_runs; i++) {
        Run run = runs[i];
        const char *sums =
            (const char *)tile->sums + run_offset(tile, program, run) * (narrow ? 2 : 4);
        vi32 votes[2] = {(vi32){0} + stage->bias, (vi32){0} + stage->bias};
        add_node_votes(program, stage, narrow ? test_narrow : test_wide, sums, 2, votes);
        const uint32_t failed = lk_bits32(votes[0] < 0) | lk_bits32(votes[1] < 0) << LK_LANES;
        run.live = index ? run.live & ~failed : survive_first_stage(tile, run, failed, RUN_LENGTH);
        if (index + 1 == program->stages->len)
            report_run(tile, run, (const vi32[]){votes[0], votes[1]});
        runs[kept] = run;
        kept += run.live != 0;
    }
    return kept;
}

static void scan_tile(const LkTile *tile)
{
    int n_runs = list_runs(tile, RUN_LENGTH, tile->scratch);
    for (unsigned stage = 0; n_runs && stage < tile->code->dense[0].stages->len; stage++)
        n_runs = tile->code->narrow ? advance_all(tile, stage, n_runs, true)
                                    : advance_all(tile, stage, n_runs, false);
}

static size_t scratch_size(const LkTileCode *code)
{
    return LK_TILE_WINDOWS / RUN_LENGTH * sizeof(Run);
}

void LK_SIMD(lk_lbp_dsp_init)(LkTileDsp *dsp)
{
    *dsp = (LkTileDsp){LK_LANES, scratch_size, scan_tile};
}
