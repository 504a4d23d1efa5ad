/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/ops.h"

#include "core/cuda.cuh"
#include "core/error.h"

namespace
{

const dim3 BLOCK(64, 4);
const int WORD_BLOCK = 128;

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
__global__ void black_out_channel(LkImage image, LkChannel channel, uint8_t black, LkImage mask)
{
    const int x = (blockIdx.x * blockDim.x + threadIdx.x) << channel.shift_x;
    const int y = (blockIdx.y * blockDim.y + threadIdx.y) << channel.shift_y;
    if (x >= mask.width || y >= mask.height)
        return;
    for (int row = y; row < min(y + (1 << channel.shift_y), mask.height); row++)
        for (int column = x; column < min(x + (1 << channel.shift_x), mask.width); column++)
            if (lk_channel_row(mask.channel, row)[column])
                return;
    lk_sample_write(&image, lk_channel_at(&channel, x, y), black << 8);
}

/* A thread for each word. */
__global__ void morph_words(LkMorph morph, LkBits out, LkBits in)
{
    const int index = blockIdx.x * WORD_BLOCK + threadIdx.x;
    const int y = index / in.stride, i = index % in.stride;
    if (y >= in.height)
        return;
    const uint64_t flip = morph.erode ? ~(uint64_t)0 : 0;
    const int bottom = min(y + morph.radius_y + 1, in.height);
    uint64_t left = 0, middle = 0, right = 0;
#pragma unroll 4
    for (int from = max(y - morph.radius_y, 0); from < bottom; from++) {
        const uint64_t *row = lk_bits_row(&in, from);
        left |= i ? __ldg(row + i - 1) ^ flip : 0;
        middle |= __ldg(row + i) ^ flip;
        right |= i + 1 < in.stride ? __ldg(row + i + 1) ^ flip : 0;
    }
    middle &= lk_bits_inside(in.width, i);
    right &= lk_bits_inside(in.width, i + 1);
    uint64_t word = middle;
    for (int n = 1; n <= morph.radius_x; n++)
        word |= LK_BITS_DILATE(left, middle, right, n);
    out.words[index] = (word ^ flip) & lk_bits_inside(in.width, i);
}

void morph(const LkBackend *backend, LkMorph morph, const LkBits *out, const LkBits *in)
{
    LkCudaScope scope(backend->cuda);
    const int blocks = lk_div_up(in->stride * in->height, WORD_BLOCK);
    morph_words<<<blocks, WORD_BLOCK, 0, lk_cuda_stream(backend->cuda)>>>(morph, *out, *in);
}

bool black_out(const LkBackend *backend, LkMask *mask, const LkImage *image, GError **error)
{
    LkCuda *cuda = backend->cuda;
    LkImage view;
    if (!lk_mask_view(mask, cuda, &view, error))
        return false;
    if (!view.on_device)
        return lk_fail(error, LK_ERROR_CUDA, "a frame and its mask are on different devices");
    LkCudaScope scope(cuda);
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel &channel = image->channel[c];
        const dim3 grid = grid_over(lk_div_up(image->width, 1 << channel.shift_x),
                                    lk_div_up(image->height, 1 << channel.shift_y));
        black_out_channel<<<grid, BLOCK, 0, lk_cuda_stream(cuda)>>>(*image, channel,
                                                                    lk_black_of(image, c), view);
    }
    return lk_cuda_wait(cuda, error);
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

void lk_mask_ops_init_cuda(LkMaskOps *ops)
{
    *ops = {morph, lk_label_cuda, black_out};
}
