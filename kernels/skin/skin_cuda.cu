/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/ops.h"

#include "core/cuda.cuh"

namespace
{

constexpr int WARPS = 8;          /* of a block, each on a row of its own */
constexpr int WORDS_PER_WARP = 8; /* of 32 pixels; rows of bits are padded to a multiple */

__device__ void classify_span(const LkSkinRule &rule, const LkSkinTable &table,
                              const LkImage &image, const LkBits &bits, int span, int y)
{
    uint32_t mine = 0;
#pragma unroll
    for (int i = 0; i < WORDS_PER_WARP; i++) {
        const int x = min((span * WORDS_PER_WARP + i) * 32 + (int)threadIdx.x, image.width - 1);
        const bool is_skin = rule.method == LK_SKIN_ADAPTIVE
                                 ? lk_skin_by_table(&table, lk_skin_color_at(&rule, &image, x, y))
                                 : lk_skin_at(&rule, &image, x, y);
        const uint32_t word = __ballot_sync(LK_FULL_WARP, is_skin);
        if (i == (int)threadIdx.x)
            mine = word;
    }
    if (threadIdx.x < WORDS_PER_WARP)
        ((uint32_t *)lk_bits_row(&bits, y))[span * WORDS_PER_WARP + threadIdx.x] = mine;
}

/* The first row of blocks measures the chroma patches, which saves a launch. */
template <LkSkinMethod METHOD, bool YUV>
__global__ void classify(LkSkinRule rule, const __grid_constant__ LkSkinTable given_table,
                         LkImage image, LkBits bits, LkChromaPatch *patches)
{
    rule.method = METHOD;
    rule.yuv = YUV;
    if (blockIdx.y == 0) {
        for (int i = (blockIdx.x * WARPS + threadIdx.y) * 32 + threadIdx.x; i < LK_CHROMA_PATCHES;
             i += gridDim.x * WARPS * 32)
            patches[i] =
                lk_chroma_patch(&rule, &image, i % LK_CHROMA_COLUMNS, i / LK_CHROMA_COLUMNS);
        return;
    }
    /* Each pixel reads its own place in the table, which is slow in a kernel's parameters. */
    __shared__ LkSkinTable table;
    if constexpr (METHOD == LK_SKIN_ADAPTIVE) {
        for (unsigned i = threadIdx.y * 32 + threadIdx.x; i < sizeof(table) / 2; i += WARPS * 32)
            ((int16_t *)&table)[i] = ((const int16_t *)&given_table)[i];
        __syncthreads();
    }
    const int y = (blockIdx.y - 1) * WARPS + threadIdx.y;
    if (y < image.height)
        classify_span(rule, table, image, bits, blockIdx.x, y);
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
    case LK_SKIN_ADAPTIVE:
        return classify<LK_SKIN_ADAPTIVE, YUV>;
    default:
        return classify<LK_SKIN_LEARNED, YUV>;
    }
}

__global__ void take_samples(LkSkinRule rule, LkImage image, LkSkinSample *samples, int count)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        lk_skin_take_sample(&rule, &image, &samples[i]);
}

bool load_cuda(LkSkinContext *context, const LkImage *image, GError **error)
{
    LkCuda *cuda = context->backend->cuda;
    if (!lk_cuda_reserve_pinned(cuda, &context->pinned, sizeof(LkSkinStatistics), error))
        return false;
    context->statistics = (LkSkinStatistics *)context->pinned.data;
    return lk_cuda_upload(cuda, image, 3, &context->picture, &context->image, error);
}

bool sample_cuda(LkSkinContext *context, int count, GError **error)
{
    LkCuda *cuda = context->backend->cuda;
    LkCudaScope scope(cuda);
    take_samples<<<lk_div_up(count, 32 * WARPS), 32 * WARPS, 0, lk_cuda_stream(cuda)>>>(
        context->rule, context->image, context->statistics->samples, count);
    return lk_cuda_wait(cuda, error);
}

void classify_cuda(LkSkinContext *context)
{
    LkCuda *cuda = context->backend->cuda;
    LkCudaScope scope(cuda);
    const LkSkinRule &rule = context->rule;
    const dim3 grid(lk_div_up(context->image.width, 32 * WORDS_PER_WARP),
                    lk_div_up(context->image.height, WARPS) + 1);
    const auto kernel = rule.yuv ? kernel_for<true>(rule.method) : kernel_for<false>(rule.method);
    kernel<<<grid, dim3(32, WARPS), 0, lk_cuda_stream(cuda)>>>(
        rule, rule.table, context->image, context->bits, context->statistics->patches);
}

void release_cuda(LkSkinContext *context)
{
    lk_cuda_release(context->backend->cuda, &context->picture);
    lk_cuda_release(context->backend->cuda, &context->pinned);
}

} // namespace

void lk_skin_ops_init_cuda(LkSkinOps *ops)
{
    ops->load = load_cuda;
    ops->sample = sample_cuda;
    ops->classify = classify_cuda;
    ops->release = release_cuda;
}
