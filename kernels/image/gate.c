/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/gate.h"

#include <math.h>
#include <string.h>

#include "image/ops.h"

static void count_row_c(uint32_t *counts, const uint8_t *row, int width)
{
    for (int x = 0; x < width; x++)
        counts[x / LK_GATE_CELL] += row[x] >> 7;
}

void lk_gate_ops_init(LkGateOps *ops, LkIsa isa)
{
    ops->count_row = count_row_c;
    LK_SIMD_INIT(lk_gate_ops_init, ops, isa);
}

void lk_gate_count_cpu(const LkBackend *backend, const LkImage *mask, uint32_t *counts, int stride)
{
    LkGateOps ops;
    lk_gate_ops_init(&ops, backend->isa);
    memset(counts, 0, stride * sizeof(*counts));
    for (int top = 0; top < mask->height; top += LK_GATE_CELL) {
        counts += stride;
        memset(counts, 0, stride * sizeof(*counts));
        for (int y = top; y < MIN(top + LK_GATE_CELL, mask->height); y++)
            ops.count_row(counts + 1, lk_channel_row(mask->channel, y), mask->width);
        uint32_t sum = 0;
        for (int x = 1; x < stride; x++) {
            sum += counts[x];
            counts[x] = counts[x - stride] + sum;
        }
    }
}

bool lk_gate_prepare(const LkBackend *backend, const LkSearch *search, int width, int height,
                     LkImageStorage *storage, LkGate *gate, GError **error)
{
    const LkImage *mask = search->gate;
    *gate = (LkGate){0};
    if (!mask || search->gate_coverage <= 0)
        return true;

    const int stride = lk_div_up(mask->width, LK_GATE_CELL) + 1;
    const size_t size = sizeof(uint32_t) * stride * (lk_div_up(mask->height, LK_GATE_CELL) + 1);
    LkImageOps ops;
    LkImage uploaded;
    lk_image_ops_init(&ops, backend);
    uint32_t *counts = ops.reserve(backend, storage, size, error);
    if (!counts || !ops.upload(backend, mask, 1, storage, &uploaded, error))
        return false;
    ops.count_gate(backend, &uploaded, counts, stride);
    *gate = (LkGate){
        .counts = counts,
        .stride = stride,
        .mask_width = mask->width,
        .mask_height = mask->height,
        .picture_width = width,
        .picture_height = height,
        .coverage = (uint32_t)ceil(search->gate_coverage * 65536),
    };
    return true;
}
