/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/block.h"

static void integrate_c(uint32_t *block, LkBlockShape shape, const uint8_t *pixels)
{
    for (int i = 0; i < LK_BLOCK; i++)
        lk_block_integrate(block + i, shape, pixels + i * shape.width * shape.height);
}

static void haar_values_c(float *values, const uint32_t *block, int norms, const LkTaps *taps)
{
    for (int i = 0; i < LK_BLOCK; i++)
        values[i] = lk_taps_value(taps, block + i, norms);
}

static void haar_range_c(float range[2], const uint32_t *block, int norms, const LkTaps *taps)
{
    for (int i = 0; i < LK_BLOCK; i++) {
        const float value = lk_taps_value(taps, block + i, norms);
        range[0] = MIN(range[0], value);
        range[1] = MAX(range[1], value);
    }
}

static void put_bin(uint32_t *bins, ptrdiff_t stride, int feature, uint32_t bin)
{
    uint32_t *word = bins + feature / LK_PACK * stride;
    *word = feature % LK_PACK ? *word | bin << 8 * (feature % LK_PACK) : bin;
}

static void haar_bins_c(uint32_t *bins, ptrdiff_t stride, const uint32_t *block, int norms,
                        const LkTaps *taps, int n)
{
    for (int f = 0; f < n; f++)
        for (int i = 0; i < LK_BLOCK; i++)
            put_bin(bins + i, stride, f, lk_taps_haar_bin(&taps[f], block + i, norms));
}

static void lbp_bins_c(uint32_t *bins, ptrdiff_t stride, const uint32_t *block, int norms,
                       const LkTaps *taps, int n)
{
    for (int f = 0; f < n; f++)
        for (int i = 0; i < LK_BLOCK; i++)
            put_bin(bins + i, stride, f, lk_taps_lbp_bin(&taps[f], block + i));
}

void lk_block_ops_init(LkBlockOps *ops, LkIsa isa)
{
    *ops = (LkBlockOps){integrate_c, haar_values_c, haar_range_c, haar_bins_c, lbp_bins_c};
    LK_SIMD_INIT(lk_block_ops_init, ops, isa);
}
