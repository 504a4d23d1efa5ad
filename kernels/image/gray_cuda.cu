/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"
#include "image/gray.h"
#include "image/luma.h"

namespace
{

constexpr int THREADS = 256;
constexpr int HISTOGRAM_ROWS = 4;

struct Luma {
    LkImage image;
    __device__ uint8_t operator()(int x, int y) const
    {
        return lk_luma_at(&image, x, y);
    }
};

struct LookUp {
    LkImage gray;
    LkLookupTable table;
    __device__ uint8_t operator()(int x, int y) const
    {
        return table.levels[*lk_channel_at(gray.channel, x, y)];
    }
};

struct Warp {
    LkImage gray;
    LkWarp warp;
    __device__ uint8_t operator()(int x, int y) const
    {
        return lk_warp_sample(&gray, &warp, x, y);
    }
};

/* A thread writes four pixels: the rows of a result are aligned and padded. */
template <typename Pixel> __global__ void fill(const __grid_constant__ Pixel pixel, LkImage result)
{
    const int x = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= result.width || y >= result.height)
        return;
    uint32_t four = 0;
    for (int i = 0; i < 4; i++)
        four |= (uint32_t)pixel(MIN(x + i, result.width - 1), y) << 8 * i;
    *(uint32_t *)lk_channel_at(result.channel, x, y) = four;
}

template <typename Pixel> void launch_fill(LkCuda *cuda, const Pixel &pixel, const LkImage *result)
{
    LkCudaScope scope(cuda);
    const dim3 block(32, THREADS / 32);
    const dim3 grid(lk_div_up(result->width, 4 * block.x), lk_div_up(result->height, block.y));
    fill<<<grid, block, 0, lk_cuda_stream(cuda)>>>(pixel, *result);
}

__global__ void count_levels(LkImage gray, LkHistogram *histogram)
{
    __shared__ uint32_t counts[THREADS];
    counts[threadIdx.x] = 0;
    __syncthreads();
    const int top = blockIdx.x * HISTOGRAM_ROWS;
    for (int y = top; y < MIN(top + HISTOGRAM_ROWS, gray.height); y++)
        for (int x = threadIdx.x; x < gray.width; x += THREADS)
            atomicAdd(&counts[*lk_channel_at(gray.channel, x, y)], 1);
    __syncthreads();
    atomicAdd(&histogram->counts[threadIdx.x], counts[threadIdx.x]);
}

} // namespace

void lk_gray_from_image_cuda(LkCuda *cuda, const LkImage *image, const LkImage *gray)
{
    launch_fill(cuda, Luma{*image}, gray);
}

void lk_gray_look_up_cuda(LkCuda *cuda, const LkImage *gray, const LkLookupTable *table,
                          const LkImage *result)
{
    launch_fill(cuda, LookUp{*gray, *table}, result);
}

void lk_gray_warp_cuda(LkCuda *cuda, const LkImage *gray, const LkWarp *warp, const LkImage *result)
{
    launch_fill(cuda, Warp{*gray, *warp}, result);
}

void lk_gray_histogram_cuda(LkCuda *cuda, const LkImage *gray, LkHistogram *on_device)
{
    LkCudaScope scope(cuda);
    cudaStream_t stream = lk_cuda_stream(cuda);
    cudaMemsetAsync(on_device, 0, sizeof(*on_device), stream);
    count_levels<<<lk_div_up(gray->height, HISTOGRAM_ROWS), THREADS, 0, stream>>>(*gray, on_device);
}
