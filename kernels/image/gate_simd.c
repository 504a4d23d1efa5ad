/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "image/gate.h"

static void count_row(uint32_t *counts, const uint8_t *row, int width)
{
    int x = 0;
    for (; x + LK_VEC_BYTES <= width; x += LK_VEC_BYTES) {
        const vu32 bits = (vu32)lk_load(row + x) >> 7 & 0x01010101;
        uint32_t *cells = counts + x / LK_GATE_CELL;
        lk_store(cells, (vu32)lk_load(cells) + (bits * 0x01010101 >> 24));
    }
    for (; x < width; x++)
        counts[x / LK_GATE_CELL] += row[x] >> 7;
}

void LK_SIMD(lk_gate_ops_init)(LkGateOps *ops)
{
    ops->count_row = count_row;
}
