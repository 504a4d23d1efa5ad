/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/gate.h"

#include <math.h>
#include <string.h>

static void count_row_c(uint32_t *counts, const uint8_t *row, int width)
{
    for (int x = 0; x < width; x++)
        counts[x / LK_GATE_CELL] += row[x] >> 7;
}

void lk_gate_dsp_init(LkGateDsp *dsp, LkIsa isa)
{
    dsp->count_row = count_row_c;
    LK_SIMD_INIT(lk_gate_dsp_init, dsp, isa);
}

static void count_cells(LkIsa isa, const LkImage *mask, uint32_t *counts, int stride)
{
    LkGateDsp dsp;
    lk_gate_dsp_init(&dsp, isa);
    memset(counts, 0, stride * sizeof(*counts));
    for (int top = 0; top < mask->height; top += LK_GATE_CELL) {
        counts += stride;
        memset(counts, 0, stride * sizeof(*counts));
        for (int y = top; y < MIN(top + LK_GATE_CELL, mask->height); y++)
            dsp.count_row(counts + 1, lk_channel_row(mask->channel, y), mask->width);
        uint32_t sum = 0;
        for (int x = 1; x < stride; x++) {
            sum += counts[x];
            counts[x] = counts[x - stride] + sum;
        }
    }
}

bool lk_gate_prepare(const LkBackend *backend, const LkSearch *search, int width, int height,
                     LkGateStorage *storage, LkGate *gate, GError **error)
{
    const LkImage *mask = search->gate;
    *gate = (LkGate){0};
    if (!mask || search->gate_coverage <= 0)
        return true;

    const int stride = lk_div_up(mask->width, LK_GATE_CELL) + 1;
    const size_t size = sizeof(uint32_t) * stride * (lk_div_up(mask->height, LK_GATE_CELL) + 1);
    if (lk_backend_is_cuda(backend)) {
        if (!lk_cuda_reserve(backend->cuda, &storage->device_counts, size, error) ||
            !lk_gate_count_cuda(backend->cuda, mask, stride, storage, error))
            return false;
    } else {
        if (!lk_buffer_reserve(&storage->counts, size, error))
            return false;
        count_cells(backend->isa, mask, storage->counts.data, stride);
    }
    *gate = (LkGate){
        .counts = backend->cuda ? storage->device_counts.data : storage->counts.data,
        .stride = stride,
        .mask_width = mask->width,
        .mask_height = mask->height,
        .picture_width = width,
        .picture_height = height,
        .coverage = (uint32_t)ceil(search->gate_coverage * 65536),
    };
    return true;
}

void lk_gate_storage_clear(const LkBackend *backend, LkGateStorage *storage)
{
    lk_buffer_clear(&storage->counts);
    lk_cuda_release(backend->cuda, &storage->device_mask);
    lk_cuda_release(backend->cuda, &storage->device_counts);
}
