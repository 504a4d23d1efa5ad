/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"
#include "image/luma.h"
#include "image/ops.h"

namespace
{

constexpr int THREADS = 256;
constexpr int HISTOGRAM_ROWS = 4;

struct Luma {
    LkImage image;
    LkOrientation orientation;
    int width, height; /* of the result */
    __device__ uint8_t operator()(int x, int y) const
    {
        x = orientation & LK_ORIENTATION_FLIP_X ? width - 1 - x : x;
        y = orientation & LK_ORIENTATION_FLIP_Y ? height - 1 - y : y;
        const bool transposed = orientation & LK_ORIENTATION_TRANSPOSE;
        return lk_luma_at(&image, transposed ? y : x, transposed ? x : y);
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

__global__ void count_levels(LkImage gray, LkGrayHistogram *histogram)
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

/* A thread writes the samples that start at its pixel. */
__global__ void narrow_pixels(const __grid_constant__ LkNarrowing narrowing,
                              const __grid_constant__ LkImage result)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= result.width || y >= result.height)
        return;
#pragma unroll
    for (int c = 0; c < 3; c++) {
        const LkChannel *channel = &result.channel[c];
        if (c < lk_image_channels(&result) && x % (1 << channel->shift_x) == 0 &&
            y % (1 << channel->shift_y) == 0)
            *lk_channel_at(channel, x, y) = lk_narrow_sample(&narrowing, c, x, y);
    }
}

void *reserve(const LkBackend *backend, LkImageStorage *storage, size_t size, GError **error)
{
    return lk_cuda_reserve(backend->cuda, &storage->device, size, error) ? storage->device.data
                                                                         : nullptr;
}

bool upload(const LkBackend *backend, const LkImage *image, int n_channels, LkImageStorage *storage,
            LkImage *result, GError **error)
{
    return lk_cuda_upload(backend->cuda, image, n_channels, &storage->uploaded, result, error);
}

bool wait_for_stream(const LkBackend *backend, GError **error)
{
    return lk_cuda_wait(backend->cuda, error);
}

void luma(const LkBackend *backend, const LkImage *image, LkOrientation orientation,
          const LkImage *result)
{
    launch_fill(backend->cuda, Luma{*image, orientation, result->width, result->height}, result);
}

void narrow(const LkBackend *backend, const LkNarrowing *narrowing, const LkImage *result)
{
    LkCudaScope scope(backend->cuda);
    const dim3 block(64, THREADS / 64);
    const dim3 grid(lk_div_up(result->width, block.x), lk_div_up(result->height, block.y));
    narrow_pixels<<<grid, block, 0, lk_cuda_stream(backend->cuda)>>>(*narrowing, *result);
}

void look_up(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
             const LkImage *result)
{
    launch_fill(backend->cuda, LookUp{*gray, *table}, result);
}

void warp_picture(const LkBackend *backend, const LkImage *gray, const LkWarp *warp,
                  const LkImage *result)
{
    launch_fill(backend->cuda, Warp{*gray, *warp}, result);
}

bool take_histogram(const LkBackend *backend, const LkImage *gray, LkImageStorage *scratch,
                    LkGrayHistogram *histogram, GError **error)
{
    LkCudaScope scope(backend->cuda);
    cudaStream_t stream = lk_cuda_stream(backend->cuda);
    auto *counts = (LkGrayHistogram *)reserve(backend, scratch, sizeof(*histogram), error);
    if (!counts)
        return false;
    cudaMemsetAsync(counts, 0, sizeof(*counts), stream);
    count_levels<<<lk_div_up(gray->height, HISTOGRAM_ROWS), THREADS, 0, stream>>>(*gray, counts);
    return lk_cuda_copy(backend->cuda, histogram, 0, counts, 0, sizeof(*counts), 1, error) &&
           lk_cuda_wait(backend->cuda, error);
}

} // namespace

void lk_image_ops_init_cuda(LkImageOps *ops)
{
    *ops = {true,   reserve, upload,       wait_for_stream, luma,
            narrow, look_up, warp_picture, take_histogram,  lk_gate_count_cuda};
}
