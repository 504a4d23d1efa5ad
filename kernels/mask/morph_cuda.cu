/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"
#include "mask/morph.h"

namespace
{

const int BLOCK = 128;

/* A thread for each word. */
__global__ void morph_words(LkMorph morph, LkBits out, LkBits in)
{
    const int index = blockIdx.x * BLOCK + threadIdx.x;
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
        word |= LK_BITS_SPREAD(left, middle, right, n);
    out.words[index] = (word ^ flip) & lk_bits_inside(in.width, i);
}

} // namespace

void lk_morph_cuda(LkCuda *cuda, LkMorph morph, const LkBits *out, const LkBits *in)
{
    LkCudaScope scope(cuda);
    const int blocks = lk_div_up(in->stride * in->height, BLOCK);
    morph_words<<<blocks, BLOCK, 0, lk_cuda_stream(cuda)>>>(morph, *out, *in);
}
