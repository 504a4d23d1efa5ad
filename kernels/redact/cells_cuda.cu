/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cells.h"

#include "core/cuda.cuh"

namespace
{

constexpr int MEASURE_WARPS = 32, PAINT_WARPS = 8;

__device__ LkCoverPlane plane_of_block(const LkCoverRegion &region)
{
    return blockIdx.z == 0 ? region.plane[0] : blockIdx.z == 1 ? region.plane[1] : region.plane[2];
}

/* A block for each cell of each plane. */
__global__ void measure(LkCoverRegion region, LkCoverMeans *means)
{
    __shared__ unsigned long long sums[MEASURE_WARPS];
    const LkCoverPlane plane = plane_of_block(region);
    if ((int)blockIdx.x >= plane.columns || (int)blockIdx.y >= plane.rows)
        return;

    const LkRect cell = lk_cover_cell(&plane, blockIdx.x, blockIdx.y);
    unsigned long long sum = 0;
    for (int y = threadIdx.y; y < cell.height; y += MEASURE_WARPS)
        for (int x = threadIdx.x; x < cell.width; x += 32)
            sum += lk_cover_read(lk_cover_sample(&plane, cell.x + x, cell.y + y), plane.low_byte);
    for (int distance = 16; distance; distance /= 2)
        sum += __shfl_down_sync(LK_FULL_WARP, sum, distance);
    if (threadIdx.x == 0)
        sums[threadIdx.y] = sum;
    __syncthreads();

    if (threadIdx.x || threadIdx.y)
        return;
    for (int warp = 1; warp < MEASURE_WARPS; warp++)
        sum += sums[warp];
    means[blockIdx.z].of[blockIdx.y][blockIdx.x] = lk_cover_mean(&plane, sum, cell);
}

__device__ uint16_t value_at(const LkCoverPlane &plane, LkCoverStyle style,
                             const LkCoverMeans *means, int x, int y)
{
    if (style == LK_COVER_FILL)
        return plane.black;
    const LkCoverTaps across = lk_cover_taps(style, x, plane.columns, plane.width);
    const LkCoverTaps down = lk_cover_taps(style, y, plane.rows, plane.height);
    return lk_cover_mix(&down, lk_cover_mix_row(&across, means->of[down.cell[0]]),
                        lk_cover_mix_row(&across, means->of[down.cell[1]]),
                        lk_cover_mix_row(&across, means->of[down.cell[2]]));
}

__global__ void paint(LkCoverRegion region, LkCoverStyle style, const LkCoverMeans *means)
{
    const LkCoverPlane plane = plane_of_block(region);
    const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * PAINT_WARPS + threadIdx.y;
    if (x >= plane.width || y >= plane.height)
        return;
    const LkCoverSpan span = lk_cover_span(&plane, y);
    if (x >= span.start && x < span.end)
        lk_cover_write(lk_cover_sample(&plane, x, y), plane.low_byte,
                       value_at(plane, style, &means[blockIdx.z], x, y) & plane.mask);
}

bool begin_cuda(LkCover *cover, GError **error)
{
    return lk_cuda_reserve(cover->cuda, &cover->means, 3 * sizeof(LkCoverMeans), error);
}

void cover_cuda(LkCover *cover, const LkCoverRegion *region, LkCoverStyle style)
{
    LkCudaScope scope(cover->cuda);
    const cudaStream_t stream = lk_cuda_stream(cover->cuda);
    LkCoverMeans *means = static_cast<LkCoverMeans *>(cover->means.data);
    const LkCoverPlane &largest = region->plane[0];
    const dim3 cells(largest.columns, largest.rows, region->n_planes);
    const dim3 tiles(lk_div_up(largest.width, 32), lk_div_up(largest.height, PAINT_WARPS),
                     region->n_planes);
    if (style != LK_COVER_FILL)
        measure<<<cells, dim3(32, MEASURE_WARPS), 0, stream>>>(*region, means);
    paint<<<tiles, dim3(32, PAINT_WARPS), 0, stream>>>(*region, style, means);
}

bool finish_cuda(LkCover *cover, GError **error)
{
    return lk_cuda_wait(cover->cuda, error);
}

} // namespace

void lk_cover_ops_init_cuda(LkCoverOps *ops)
{
    ops->begin = begin_cuda;
    ops->cover = cover_cuda;
    ops->finish = finish_cuda;
}
