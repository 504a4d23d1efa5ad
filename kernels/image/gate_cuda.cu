/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"
#include "image/gate.h"
#include "image/ops.h"

namespace
{

constexpr int WARPS = 16;

__device__ uint32_t count_cell(const LkImage &mask, int column, int row)
{
    uint32_t count = 0;
    for (int i = 0; i < LK_GATE_CELL * LK_GATE_CELL; i++) {
        const int x = column * LK_GATE_CELL + i % LK_GATE_CELL;
        const int y = row * LK_GATE_CELL + i / LK_GATE_CELL;
        if (x >= 0 && y >= 0 && x < mask.width && y < mask.height)
            count += mask.channel[0].data[y * mask.channel[0].stride + x] >> 7;
    }
    return count;
}

/* A block for each row of the integral: the running sums of its cells. */
__global__ void sum_rows(LkImage mask, uint32_t *counts, int stride)
{
    __shared__ uint32_t totals[WARPS];
    const int lane = threadIdx.x, warp = threadIdx.y;
    uint32_t carry = 0;
    for (int left = 0; left < stride; left += 32 * WARPS) {
        const int x = left + 32 * warp + lane;
        uint32_t sum = lk_warp_prefix_sum(count_cell(mask, x - 1, (int)blockIdx.x - 1), lane);
        if (lane == 31)
            totals[warp] = sum;
        __syncthreads();
        sum += carry;
        for (int i = 0; i < WARPS; i++) {
            sum += i < warp ? totals[i] : 0;
            carry += totals[i];
        }
        if (x < stride)
            counts[blockIdx.x * stride + x] = sum;
        __syncthreads();
    }
}

/* A block for 32 columns, each warp taking a share of the rows. */
__global__ void sum_columns(uint32_t *counts, int stride, int rows)
{
    __shared__ uint32_t totals[WARPS][32];
    const int x = blockIdx.x * 32 + threadIdx.x, share = lk_div_up(rows, WARPS);
    const int top = threadIdx.y * share, end = x < stride ? MIN(top + share, rows) : 0;
    uint32_t sum = 0;
    for (int y = top; y < end; y++)
        sum += counts[y * stride + x];
    totals[threadIdx.y][threadIdx.x] = sum;
    __syncthreads();
    sum = 0;
    for (unsigned i = 0; i < threadIdx.y; i++)
        sum += totals[i][threadIdx.x];
    for (int y = top; y < end; y++)
        counts[y * stride + x] = sum += counts[y * stride + x];
}

} // namespace

void lk_gate_count_cuda(const LkBackend *backend, const LkImage *mask, uint32_t *counts, int stride)
{
    LkCuda *cuda = backend->cuda;
    LkCudaScope scope(cuda);
    const int rows = lk_div_up(mask->height, LK_GATE_CELL) + 1;
    const dim3 block(32, WARPS);
    sum_rows<<<rows, block, 0, lk_cuda_stream(cuda)>>>(*mask, counts, stride);
    sum_columns<<<lk_div_up(stride, 32), block, 0, lk_cuda_stream(cuda)>>>(counts, stride, rows);
}
