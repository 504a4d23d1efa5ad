/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/ops.h"

#include "core/cuda.cuh"
#include "core/error.h"

namespace
{

const dim3 BLOCK(64, 4);

/* A block of morph_patch() writes so many rows, and reads so many words of each with its margins.
 */
constexpr int PATCH_ROWS = 64, PATCH_WORDS = 8, PATCH_THREADS = 1024;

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

void launch_unpack(const LkImage *gray, const LkBits *bits, cudaStream_t stream)
{
    const int quads = lk_div_up(bits->width, 4);
    unpack<<<grid_over(quads, bits->height), BLOCK, 0, stream>>>((unsigned *)gray->channel[0].data,
                                                                 quads, *bits);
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

/* Part of a mask in shared memory, with margins. */
struct Patch {
    uint64_t *words, *spare;
    int size;      /* in words */
    int left, top; /* in the mask, in words and rows */

    /* The bits of entry @i that are pixels of @bits. */
    __device__ uint64_t inside(const LkBits &bits, int i) const
    {
        const int x = left + i % PATCH_WORDS, y = top + i / PATCH_WORDS;
        return x >= 0 && y >= 0 && y < bits.height ? lk_bits_inside(bits.width, x) : 0;
    }

    /* Replaces each entry i with @make(i). The whole block calls it. */
    template <typename Make> __device__ void replace(Make make)
    {
        for (int i = threadIdx.x; i < size; i += PATCH_THREADS)
            spare[i] = make(i);
        uint64_t *const made = spare;
        spare = words;
        words = made;
        __syncthreads();
    }
};

/* Erosion is dilation of the complement. */
__device__ uint64_t flip_for(const LkMorphChain &chain, int step)
{
    return step < chain.count && chain.at[step].erode ? ~(uint64_t)0 : 0;
}

/* Each round triples the rows that are covered. */
__device__ void dilate_down(Patch &patch, int radius)
{
    for (int reached = 0, rows; reached < radius; reached += rows) {
        rows = min(2 * reached + 1, radius - reached);
        const int away = rows * PATCH_WORDS;
        patch.replace([&](int i) {
            return (i >= away ? patch.words[i - away] : 0) | patch.words[i] |
                   (i + away < patch.size ? patch.words[i + away] : 0);
        });
    }
}

__device__ uint64_t dilate_across(const Patch &patch, int i, int radius)
{
    const uint64_t left = i % PATCH_WORDS ? patch.words[i - 1] : 0, middle = patch.words[i];
    const uint64_t right = (i + 1) % PATCH_WORDS ? patch.words[i + 1] : 0;
    uint64_t word = middle;
    for (int n = 1; n <= radius; n++)
        word |= LK_BITS_DILATE(left, middle, right, n);
    return word;
}

__global__ void __launch_bounds__(PATCH_THREADS)
    morph_patch(const __grid_constant__ LkMorphChain chain, int margin_words, int margin_rows,
                LkBits out, LkBits in)
{
    extern __shared__ uint64_t memory[];
    const int size = (PATCH_ROWS + 2 * margin_rows) * PATCH_WORDS;
    const int own_words = PATCH_WORDS - 2 * margin_words;
    Patch patch = {memory, memory + size, size, (int)blockIdx.x * own_words - margin_words,
                   (int)blockIdx.y * PATCH_ROWS - margin_rows};
    bool any = false;
    patch.replace([&](int i) {
        const int x = patch.left + i % PATCH_WORDS, y = patch.top + i / PATCH_WORDS;
        const uint64_t inside = patch.inside(in, i);
        const uint64_t word = inside ? __ldg(lk_bits_row(&in, y) + x) & inside : 0;
        any |= word != 0;
        return word ^ (flip_for(chain, 0) & inside);
    });
    any = __syncthreads_or(any);
    for (int step = 0; any && step < chain.count; step++) {
        const uint64_t flip = flip_for(chain, step) ^ flip_for(chain, step + 1);
        dilate_down(patch, chain.at[step].radius_y);
        patch.replace([&](int i) {
            return (dilate_across(patch, i, chain.at[step].radius_x) ^ flip) & patch.inside(in, i);
        });
    }

    const int column = threadIdx.x % PATCH_WORDS, row = threadIdx.x / PATCH_WORDS;
    const int x = patch.left + margin_words + column, y = patch.top + margin_rows + row;
    if (column < own_words && row < PATCH_ROWS && x < out.stride && y < out.height)
        lk_bits_row(&out, y)[x] =
            any ? patch.words[margin_rows * PATCH_WORDS + margin_words + threadIdx.x] : 0;
}

const LkBits *morph(const LkBackend *backend, const LkMorphChain *chain, const LkBits *bits,
                    const LkBits *spare)
{
    int reach = 0, margin_rows = 0;
    for (int i = 0; i < chain->count; i++) {
        reach += chain->at[i].radius_x;
        margin_rows += chain->at[i].radius_y;
    }
    const int margin_words = lk_div_up(reach, 64);
    const dim3 grid(lk_div_up(bits->stride, PATCH_WORDS - 2 * margin_words),
                    lk_div_up(bits->height, PATCH_ROWS));
    const size_t memory = 2 * (PATCH_ROWS + 2 * margin_rows) * PATCH_WORDS * sizeof(uint64_t);
    LkCudaScope scope(backend->cuda);
    morph_patch<<<grid, PATCH_THREADS, memory, lk_cuda_stream(backend->cuda)>>>(
        *chain, margin_words, margin_rows, *spare, *bits);
    return spare;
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
    launch_unpack(gray, bits, cudaStreamPerThread);
    return finish(cudaGetLastError(), "unpacking a mask", error);
}

void lk_bits_queue_unpack_cuda(LkCuda *cuda, const LkImage *gray, const LkBits *bits)
{
    LkCudaScope scope(cuda);
    launch_unpack(gray, bits, lk_cuda_stream(cuda));
}

void lk_mask_ops_init_cuda(LkMaskOps *ops)
{
    *ops = {morph, lk_label_queue_cuda, lk_label_cuda, black_out};
}
