/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/skin.h"

#include "core/cuda.cuh"

namespace
{

constexpr int WARPS = 8;          /* of a block, each on a row of its own */
constexpr int WORDS_PER_WARP = 8; /* of 32 pixels; rows of bits are padded to a multiple */

__device__ void classify_span(const LkSkinRule &rule, const LkImage &image, const LkBits &bits,
                              int span, int y)
{
    uint32_t mine = 0;
#pragma unroll
    for (int i = 0; i < WORDS_PER_WARP; i++) {
        const int x = min((span * WORDS_PER_WARP + i) * 32 + (int)threadIdx.x, image.width - 1);
        const uint32_t word = __ballot_sync(LK_FULL_WARP, lk_skin_at(&rule, &image, x, y));
        if (i == (int)threadIdx.x)
            mine = word;
    }
    if (threadIdx.x < WORDS_PER_WARP)
        ((uint32_t *)lk_bits_row(&bits, y))[span * WORDS_PER_WARP + threadIdx.x] = mine;
}

/* The first row of blocks takes the survey, which saves it a launch of its own. */
template <LkSkinMethod METHOD, bool YUV>
__global__ void classify(LkSkinRule rule, LkImage image, LkBits bits, LkSkinPatch *patches)
{
    rule.method = METHOD;
    rule.yuv = YUV;
    if (blockIdx.y == 0) {
        for (int i = (blockIdx.x * WARPS + threadIdx.y) * 32 + threadIdx.x; i < LK_SURVEY_PATCHES;
             i += gridDim.x * WARPS * 32)
            patches[i] = lk_skin_patch(&rule, &image, i % LK_SURVEY_COLUMNS, i / LK_SURVEY_COLUMNS);
        return;
    }
    const int y = (blockIdx.y - 1) * WARPS + threadIdx.y;
    if (y < image.height)
        classify_span(rule, image, bits, blockIdx.x, y);
}

template <bool YUV> auto kernel_for(LkSkinMethod method)
{
    switch (method) {
    case LK_SKIN_RGB_OR_YCBCR:
        return classify<LK_SKIN_RGB_OR_YCBCR, YUV>;
    case LK_SKIN_RGB_AND_YCBCR:
        return classify<LK_SKIN_RGB_AND_YCBCR, YUV>;
    case LK_SKIN_RGB:
        return classify<LK_SKIN_RGB, YUV>;
    case LK_SKIN_YCBCR:
        return classify<LK_SKIN_YCBCR, YUV>;
    default:
        return classify<LK_SKIN_LEARNED, YUV>;
    }
}

} // namespace

void lk_skin_classify_cuda(LkCuda *cuda, const LkSkinRule *rule, const LkImage *image,
                           const LkBits *bits, LkSkinPatch *patches)
{
    LkCudaScope scope(cuda);
    const dim3 grid(lk_div_up(image->width, 32 * WORDS_PER_WARP),
                    lk_div_up(image->height, WARPS) + 1);
    const auto kernel =
        rule->yuv ? kernel_for<true>(rule->method) : kernel_for<false>(rule->method);
    kernel<<<grid, dim3(32, WARPS), 0, lk_cuda_stream(cuda)>>>(*rule, *image, *bits, patches);
}
