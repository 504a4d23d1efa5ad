/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/mask_cuda.h"

#include "core/cuda.cuh"

namespace
{

const dim3 BLOCK(64, 4);

dim3 grid_over(int width, int height)
{
    return dim3(lk_div_up(width, BLOCK.x), lk_div_up(height, BLOCK.y));
}

/* A thread for every four pixels. */
__global__ void unpack(unsigned *out, int quads, LkBits bits)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= quads || y >= bits.height)
        return;
    const unsigned four = lk_bits_row(&bits, y)[x / 16] >> x % 16 * 4 & 15;
    out[y * quads + x] = (four * 0x00204081 & 0x01010101) * 255;
}

/* A thread for each sample of @channel. */
__global__ void black_out(LkChannel channel, uint8_t black, bool wide, LkImage mask)
{
    const int x = (blockIdx.x * blockDim.x + threadIdx.x) << channel.shift_x;
    const int y = (blockIdx.y * blockDim.y + threadIdx.y) << channel.shift_y;
    if (x >= mask.width || y >= mask.height)
        return;
    const int last_x = min(x + channel.shift_x, mask.width - 1);
    const uint8_t *top = lk_channel_row(mask.channel, y);
    const uint8_t *bottom = lk_channel_row(mask.channel, min(y + channel.shift_y, mask.height - 1));
    if (top[x] | top[last_x] | bottom[x] | bottom[last_x])
        return;
    uint8_t *sample = lk_channel_at(&channel, x, y);
    *sample = black;
    if (wide)
        sample[-1] = 0;
}

bool finish(cudaError_t status, const char *doing, GError **error)
{
    return lk_cuda_check(status, doing, error) &&
           lk_cuda_check(cudaStreamSynchronize(cudaStreamPerThread), doing, error);
}

} // namespace

bool lk_bits_download(LkCuda *cuda, uint64_t *host, const LkBits *bits, GError **error)
{
    LkCudaScope scope(cuda);
    return finish(cudaMemcpyAsync(host, bits->words, lk_bits_size(bits), cudaMemcpyDeviceToHost,
                                  cudaStreamPerThread),
                  "fetching a mask", error);
}

bool lk_bits_unpack_cuda(LkCuda *cuda, const LkImage *gray, const LkBits *bits, GError **error)
{
    LkCudaScope scope(cuda);
    const int quads = lk_div_up(bits->width, 4);
    unpack<<<grid_over(quads, bits->height), BLOCK, 0, cudaStreamPerThread>>>(
        (unsigned *)gray->channel[0].data, quads, *bits);
    return finish(cudaGetLastError(), "unpacking a mask", error);
}

void lk_black_out_cuda(LkCuda *cuda, const LkImage *image, const LkImage *mask)
{
    LkCudaScope scope(cuda);
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel &channel = image->channel[c];
        const dim3 grid = grid_over(lk_div_up(image->width, 1 << channel.shift_x),
                                    lk_div_up(image->height, 1 << channel.shift_y));
        black_out<<<grid, BLOCK, 0, lk_cuda_stream(cuda)>>>(channel, lk_black_of(image, c),
                                                            image->wide, *mask);
    }
}
