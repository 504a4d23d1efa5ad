/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* LBP cascades are short and their windows large, so packing would not pay: every stage takes runs
 * of neighbouring windows, two vectors' worth at once in 16-bit lanes. */
#include "cascade/feature.h"
#include "cascade/runs_simd.h"

#define RUN_LENGTH (2 * LK_LANES)

typedef int16_t vi16_half __attribute__((vector_size(LK_VEC_BYTES / 2)));

typedef union {
    vi16 whole;
    vi16_half half[2];
} Halves;

LK_ALWAYS_INLINE vu16 add_bit_where_no_less(vu16 code, vu16 sum, vu16 centre, uint16_t bit)
{
#if LK_VEC_BYTES == 64
    return (vu16)_mm512_mask_add_epi16((__m512i)code,
                                       _mm512_cmpge_epu16_mask((__m512i)sum, (__m512i)centre),
                                       (__m512i)code, _mm512_set1_epi16((short)bit));
#else
    return code | ((vu16)(sum >= centre) & bit);
#endif
}

LK_ALWAYS_INLINE vu16 narrow_codes(const uint16_t *sums, const int32_t offset[16])
{
    vu16 across[4][3], code = {0};
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 3; x++)
            across[y][x] = (vu16)lk_load(sums + offset[4 * y + x + 1]) -
                           (vu16)lk_load(sums + offset[4 * y + x]);
    const vu16 centre = across[2][1] - across[1][1];
    for (int i = 0; i < 9; i++)
        if (lk_lbp_bit(i))
            code = add_bit_where_no_less(code, across[i / 3 + 1][i % 3] - across[i / 3][i % 3],
                                         centre, lk_lbp_bit(i));
    return code;
}

/* For cascades with cells whose sums do not fit 16 bits. */
LK_ALWAYS_INLINE vu16 wide_codes(const uint32_t *sums, const int32_t offset[16])
{
    Halves codes;
    for (int half = 0; half < 2; half++, sums += LK_LANES) {
        vu32 cell[9];
        vi32 code = {0};
        for (int i = 0; i < 9; i++) {
            const int32_t *corner = &offset[i / 3 * 4 + i % 3];
            cell[i] = (vu32)lk_load(sums + corner[0]) - (vu32)lk_load(sums + corner[1]) -
                      (vu32)lk_load(sums + corner[4]) + (vu32)lk_load(sums + corner[5]);
        }
        for (int i = 0; i < 9; i++)
            code |= ((vi32)cell[i] >= (vi32)cell[4]) & (int)lk_lbp_bit(i);
        codes.half[half] = __builtin_convertvector(code, vi16_half);
    }
    return (vu16)codes.whole;
}

LK_ALWAYS_INLINE void look_up(const uint32_t subset[8], vu16 code, vi32 *left)
{
#if LK_VEC_BYTES == 64
    const __m512i table = _mm512_castsi256_si512(_mm256_loadu_si256((const void *)subset));
    const __m512i words = _mm512_permutexvar_epi16((__m512i)(code >> 4), table);
    const __mmask32 set = _mm512_test_epi16_mask(_mm512_shrdv_epi16(words, words, (__m512i)code),
                                                 _mm512_set1_epi16(1));
    left[0] = (vi32)_mm512_movm_epi32((__mmask16)set);
    left[1] = (vi32)_mm512_movm_epi32((__mmask16)(set >> 16));
#else
    /* The low byte of a lane looks in the first half of the table and the high byte in the second;
     * the code's top bit blanks one of them. */
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    const vu16 index = (code >> 3 & 15) | (code & 128);
    const vu16 low = (vu16)lk_shuffle16(lk_load_repeated16(subset), (vu8)(index | 0x8000));
    const vu16 high = (vu16)lk_shuffle16(lk_load_repeated16(subset + 4), (vu8)(index ^ 0x8080));
    const vu16 bit = (vu16)lk_shuffle16(lk_load_repeated16(bits), (vu8)((code & 7) | 0x8000));
    const vi16 set = ((low | high) & bit) == bit;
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
    look_up(node->subset, narrow_codes(sums, node->offset), left);
}

LK_ALWAYS_INLINE void test_wide(const LkNodeCode *node, const void *sums, int n, vi32 *left)
{
    look_up(node->subset, wide_codes(sums, node->offset), left);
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
