/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The stages of cascade/sieve.h, on runs of LANES_16 windows. */
#pragma once

#include "cascade/feature.h"
#include "cascade/runs_simd.h"

/* What the sieve knows of each window of a tile, by window_index(). */
typedef struct {
    uint32_t variance[LK_TILE_WINDOWS + LANES_16]; /* n squared: see variance_at() */
    int16_t half[LK_TILE_WINDOWS + LANES_16];      /* half of n */
} SieveNorms;

/* Of each LANES_16 windows, the even ones come first. */
LK_ALWAYS_INLINE uint32_t variance_at(const SieveNorms *norms, uint32_t place)
{
    const unsigned index = window_index(place), lane = index % LANES_16;
    return norms->variance[index - lane + lane % 2 * LK_LANES + lane / 2];
}

LK_ALWAYS_INLINE vi16 repeat(LkPair16 pair)
{
    return (vi16)((vu32){0} + pair);
}

LK_ALWAYS_INLINE vu16 entry16(const uint16_t *sums, size_t offset)
{
    return (vu16)lk_load(sums + offset);
}

LK_ALWAYS_INLINE vu16 rect_sum16(const uint16_t *sums, const uint16_t offset[4])
{
    return entry16(sums, offset[0]) - entry16(sums, offset[1]) - entry16(sums, offset[2]) +
           entry16(sums, offset[3]);
}

LK_ALWAYS_INLINE vu16 sum_of_four(const uint16_t *sums, const uint16_t offset[4])
{
    return entry16(sums, offset[0]) + entry16(sums, offset[1]) + entry16(sums, offset[2]) +
           entry16(sums, offset[3]);
}

/* (a * b) >> 16 */
LK_ALWAYS_INLINE vi16 multiply_high(vi16 a, vi16 b)
{
#ifdef LK_X86
    return (vi16)LK_X86(mulhi_epi16)((lk_native)a, (lk_native)b);
#else
    return (vi16)vqdmulhq_s16((int16x8_t)a, (int16x8_t)b) >> 1;
#endif
}

LK_ALWAYS_INLINE vi16 add_where_above(vi16 votes, vi16 value, vi16 limit, vi16 gain)
{
#if LK_VEC_BYTES == 64
    const __mmask32 above = _mm512_cmpgt_epi16_mask((__m512i)value, (__m512i)limit);
    return (vi16)_mm512_mask_add_epi16((__m512i)votes, above, (__m512i)votes, (__m512i)gain);
#else
    return votes + ((value > limit) & gain);
#endif
}

LK_ALWAYS_INLINE vi16 sieve_value(const LkSieveStump *stump, LkSieveForm form, const uint16_t *sums)
{
    const uint16_t *offset = stump->offset;
    const vu16 weight = (vu16)repeat(stump->weight[0]);
    if (form == LK_SIEVE_CHEQUER) {
        const vu16 middle = entry16(sums, offset[8]);
        const vu16 sides = middle + middle - sum_of_four(sums, offset + 4);
        return (vi16)(weight * (sum_of_four(sums, offset) + sides + sides));
    }
    const vu16 first = rect_sum16(sums, offset);
    if (form == LK_SIEVE_6_CORNERS)
        return (vi16)(first + weight * (entry16(sums, offset[4]) - entry16(sums, offset[5])));
    if (form == LK_SIEVE_8_CORNERS || form == LK_SIEVE_LARGE_8_CORNERS)
        return (vi16)(first + weight * rect_sum16(sums, offset + 4));
    return (vi16)(weight * first + (vu16)repeat(stump->weight[1]) * rect_sum16(sums, offset + 4) +
                  (vu16)repeat(stump->weight[2]) * rect_sum16(sums, offset + 8));
}

LK_ALWAYS_INLINE vi16 quarter_of(const LkSieveStump *stump, vi16 value, vi16 half)
{
    const vi16 centre = repeat(stump->centre);
    return lk_select(half > repeat(stump->max_half), (centre >> 15) ^ G_MAXINT16,
                     ((vi16)((vu16)value - (vu16)centre) >> 2) + (centre >> 2));
}

typedef struct {
    const uint16_t *sums[MAX_VECTORS];
    vi16 half[MAX_VECTORS];
    vi16 votes[2][MAX_VECTORS]; /* by bound */
} SieveBatch;

LK_ALWAYS_INLINE void add_sieve_votes(const LkSieve *sieve, const LkSieveStage *stage,
                                      LkSieveForm form, SieveBatch *batch, int n, int n_bounds)
{
    const LkSieveStump *stumps = (const LkSieveStump *)sieve->stumps->data;
    const LkSieveStump *end = stumps + stage->first[form + 1];
    for (const LkSieveStump *stump = stumps + stage->first[form]; stump < end; stump++)
#pragma GCC unroll 4
        for (int i = 0; i < n; i++) {
            vi16 value = sieve_value(stump, form, batch->sums[i]);
            if (LK_SIEVE_IS_LARGE(form))
                value = quarter_of(stump, value, batch->half[i]);
            for (int bound = 0; bound < n_bounds; bound++)
                batch->votes[bound][i] =
                    add_where_above(batch->votes[bound][i], value,
                                    multiply_high(batch->half[i], repeat(stump->slope[bound])),
                                    repeat(stump->gain[bound]));
        }
}

/* Sets the votes of @n vectors for a stage: their upper bounds, and for the @first the lower too.
 */
LK_ALWAYS_INLINE void bound_votes(const LkSieve *sieve, unsigned index, bool first,
                                  SieveBatch *batch, int n)
{
    const LkSieveStage *stage = &g_array_index(sieve->stages, LkSieveStage, index);
#pragma GCC unroll 4
    for (int i = 0; i < n; i++)
        for (int bound = 0; bound <= first; bound++)
            batch->votes[bound][i] = (vi16){0} + stage->bias[bound];
    add_sieve_votes(sieve, stage, LK_SIEVE_6_CORNERS, batch, n, 1 + first);
    add_sieve_votes(sieve, stage, LK_SIEVE_8_CORNERS, batch, n, 1 + first);
    add_sieve_votes(sieve, stage, LK_SIEVE_CHEQUER, batch, n, 1 + first);
    add_sieve_votes(sieve, stage, LK_SIEVE_RECTANGLES, batch, n, 1 + first);
    if (first)
        return;
    add_sieve_votes(sieve, stage, LK_SIEVE_LARGE_8_CORNERS, batch, n, 1);
    add_sieve_votes(sieve, stage, LK_SIEVE_LARGE_RECTANGLES, batch, n, 1);
}

/* The exact first stage, for those of the @unsure windows of a @run that the bounds do not decide.
 */
static uint32_t find_failures(const LkTile *tile, const SieveNorms *norms, const uint16_t *sums,
                              Run run, uint32_t unsure)
{
    const LkSieve *sieve = &tile->code->sieve[tile->step - 1];
    const LkSieveStage *stage = &g_array_index(sieve->stages, LkSieveStage, 0);
    uint32_t failed = 0;
    for (; unsure; unsure &= unsure - 1) {
        const int lane = __builtin_ctz(unsure);
        const float norm = (float)(1 / sqrt(variance_at(norms, run.place + lane)));
        int32_t votes = stage->exact_bias;
        for (LkSieveForm form = 0; form < LK_SIEVE_FORMS; form++)
            for (int i = stage->first[form]; i < stage->first[form + 1]; i++) {
                const LkSieveStump *stump = &g_array_index(sieve->stumps, LkSieveStump, i);
                const float value = sieve_value(stump, form, sums + lane)[0];
                votes += -!(value * norm < stump->threshold) & stump->exact_gain;
            }
        failed |= (uint32_t)(votes < 0) << lane;
    }
    return failed;
}

/* Takes @n runs through a stage. The first stage decides which windows are skipped, so it has to be
 * exact: it has both bounds. */
LK_ALWAYS_INLINE void sieve_batch(const LkTile *tile, const SieveNorms *norms, unsigned index,
                                  bool first, const Run *runs, int n, Survivors *survivors)
{
    SieveBatch batch;
#pragma GCC unroll 4
    for (int i = 0; i < n; i++) {
        batch.sums[i] = (const uint16_t *)tile->sums +
                        run_offset(tile, &tile->code->dense[tile->step - 1], runs[i]);
        batch.half[i] = (vi16)lk_load(&norms->half[window_index(runs[i].place)]);
    }
    bound_votes(&tile->code->sieve[tile->step - 1], index, first, &batch, n);
#pragma GCC unroll 4
    for (int i = 0; i < n; i++) {
        Run run = runs[i];
        uint32_t failed = sign_bits(batch.votes[LK_UPPER_BOUND][i]);
        const uint32_t unsure =
            first ? sign_bits(batch.votes[LK_LOWER_BOUND][i]) & ~failed & run.live : 0;
        if (G_UNLIKELY(unsure))
            failed |= find_failures(tile, norms, batch.sums[i], run, unsure);
        run.live = first ? survive_first_stage(tile, run, failed, LANES_16) : run.live & ~failed;
        add_survivors(survivors, run, LANES_16);
    }
}

/* Returns how many runs are left. */
LK_ALWAYS_INLINE int sieve_runs(const LkTile *tile, const SieveNorms *norms, unsigned index,
                                bool first, Run *runs, int n_runs)
{
    const int batch = first && LK_VEC_BYTES == 32 ? 2 : MAX_VECTORS;
    Survivors survivors = start_survivors(runs);
    int i = 0;
    for (; i + batch <= n_runs; i += batch)
        sieve_batch(tile, norms, index, first, runs + i, batch, &survivors);
    for (; i < n_runs; i++)
        sieve_batch(tile, norms, index, first, runs + i, 1, &survivors);
    return end_survivors(&survivors, runs);
}
