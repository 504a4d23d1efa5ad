/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A launch that fails is reported by the next wait. */
#include "core/cuda.cuh"
#include "motion/ops.h"

namespace
{

const dim3 BLOCK(64, 4);
constexpr int GRID_THREADS = LK_BLOB_GRID * LK_BLOB_GRID;
static_assert(GRID_THREADS % 32 == 0, "the sums need whole warps");

/* Calls @step for the first pixel of each group of @group in @rect. */
template <typename Step> __global__ void each_group(LkRect rect, int group, Step step)
{
    const int x = (blockIdx.x * blockDim.x + threadIdx.x) * group;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < rect.width && y < rect.height)
        step(rect.x + x, rect.y + y);
}

template <typename Step> void launch(const LkMotionModel *model, LkRect rect, int group, Step step)
{
    if (lk_rect_is_empty(rect))
        return;
    LkCuda *cuda = model->backend->cuda;
    LkCudaScope scope(cuda);
    const dim3 grid(lk_div_up(rect.width, group * BLOCK.x), lk_div_up(rect.height, BLOCK.y));
    each_group<<<grid, BLOCK, 0, lk_cuda_stream(cuda)>>>(rect, group, step);
}

template <typename Step> void launch_eights(const LkMotionModel *model, Step step)
{
    launch(model, {0, 0, model->planes.width, model->planes.height}, 8, step);
}

/* Past the width, the last pixel is repeated. */
struct Extract {
    LkMotionPlanes planes;
    LkImage image;

    __device__ uint64_t luma_at(int x, int y) const
    {
        const uint8_t *first = lk_channel_at(image.channel, x, y);
        uint64_t luma = 0;
        if (image.model == LK_COLOR_RGB || image.channel[0].step != 1 || (uintptr_t)first % 8 ||
            x + 8 > image.width) {
            for (int i = 0; i < 8; i++)
                luma |= (uint64_t)lk_luma_at(&image, min(x + i, image.width - 1), y) << 8 * i;
            return luma;
        }
        const uint64_t eight = *(const uint64_t *)first;
        for (int i = 0; image.limited_range && i < 8; i++)
            luma |= (uint64_t)lk_luma_from_limited(lk_byte(eight, i)) << 8 * i;
        return image.limited_range ? luma : eight;
    }

    __device__ void operator()(int x, int y) const
    {
        *lk_bytes8(planes.frame, lk_luma_offset(&planes, x, y)) = luma_at(x, y);
        if (!planes.color || y % 2)
            return;
        uint64_t chroma = 0;
        for (int i = 0; i < 8; i += 2)
            chroma |= (uint64_t)lk_chroma_at(&image, min(x + i, image.width - 1), y) << 8 * i;
        *lk_bytes8(planes.frame, lk_chroma_offset(&planes, x, y)) = chroma;
    }
};

struct InitModel {
    LkMotionPlanes planes;

    __device__ void operator()(int x, int y) const
    {
        lk_motion_init(&planes, x, y);
    }
};

struct Rescale {
    LkMotionPlanes planes;
    LkRescaleSource source;
    LkBits raw;

    __device__ void operator()(int x, int y) const
    {
        *lk_mask_byte(&raw, x, y) = lk_motion_rescale(&planes, &source, x, y);
    }
};

/* Is called for the rows of the thumbnails. */
struct Shrink {
    LkMotionPlanes planes;
    LkThumbnails thumbnails;

    __device__ void operator()(int x, int row) const
    {
        lk_motion_shrink(&planes, &thumbnails, x, row * LK_THUMBNAIL_SCALE);
    }
};

struct Sample {
    LkMotionPlanes planes;
    LkBits previous;
    LkMotionSample *samples;

    __device__ void operator()(int index, int) const
    {
        samples[index] = lk_motion_sample(&planes, &previous, index);
    }
};

struct Relight {
    LkMotionPlanes planes;
    LkLightChange light;
    LkBits previous;

    __device__ void operator()(int x, int y) const
    {
        lk_motion_relight(&planes, light, *lk_mask_byte(&previous, x, y), x, y);
    }
};

struct Subtract {
    LkMotionPlanes planes;
    int threshold;
    LkBits raw;

    __device__ void operator()(int x, int y) const
    {
        *lk_mask_byte(&raw, x, y) = lk_motion_subtract(&planes, threshold, x, y) &
                                    lk_roi_word(&planes, x / 64, y) >> x % 64;
    }
};

struct Classify {
    LkMotionPlanes planes;
    LkClassifyParams params;

    /* Whether the eight bytes at @at are all within @limit of the background. */
    __device__ bool is_within(size_t at, unsigned limit) const
    {
        const uint2 frame = *(uint2 *)(planes.frame + at);
        const uint2 background = *(uint2 *)(planes.background + at);
        return !(__vsetgtu4(__vabsdiffu4(frame.x, background.x), limit * 0x01010101) |
                 __vsetgtu4(__vabsdiffu4(frame.y, background.y), limit * 0x01010101));
    }

    /* Most pixels have changed too little for any rule, and a pair's chroma changes add up. */
    __device__ void operator()(int x, int y) const
    {
        const bool same_luma = is_within(lk_luma_offset(&planes, x, y), params.threshold);
        const bool same_color =
            !planes.color || is_within(lk_chroma_offset(&planes, x, y), params.threshold / 2);
        if (same_luma && same_color)
            *lk_mask_byte(&planes.foreground, x, y) = *lk_mask_byte(&planes.shadow, x, y) = 0;
        else
            lk_motion_classify(&planes, params, x, y);
    }
};

struct FillShadows {
    LkMotionPlanes planes;
    int reach;
    LkBits raw;

    __device__ void operator()(int x, int y) const
    {
        lk_bits_row(&raw, y)[x / 64] = lk_motion_fill_shadows(&planes, reach, x / 64, y);
    }
};

struct Update {
    LkMotionPlanes planes;
    LkUpdateStep update;
    LkBits mask;

    __device__ void operator()(int x, int y) const
    {
        lk_motion_update(&planes, update, *lk_mask_byte(&mask, x, y), x, y);
    }
};

/* The whole block calls it, with a thread for each sample. */
__device__ void measure_rect(const LkMotionPlanes &planes, const LkBlobContext &context,
                             LkRect rect, LkBlobStats *stats)
{
    __shared__ int totals[LK_SUMS];
    const int thread = threadIdx.x;
    if (thread < LK_SUMS)
        totals[thread] = 0;
    __syncthreads();
    int sum[LK_SUMS] = {};
    lk_blob_add_sample(&planes, &context, rect, thread % LK_BLOB_GRID, thread / LK_BLOB_GRID, sum);
    for (int i = 0; i < LK_SUMS; i++) {
        const int in_warp = lk_warp_sum(sum[i]);
        if (thread % warpSize == 0)
            atomicAdd(&totals[i], in_warp);
    }
    __syncthreads();
    if (thread < LK_SUMS)
        stats->sum[thread] = totals[thread];
    if (!thread)
        stats->rect = rect;
}

__global__ void measure_given(LkMotionPlanes planes, LkBlobContext context, LkBlobStats *stats)
{
    __shared__ LkRect rect;
    if (!threadIdx.x)
        rect = stats[blockIdx.x].rect;
    __syncthreads();
    measure_rect(planes, context, rect, &stats[blockIdx.x]);
}

__global__ void measure_listed(LkMotionPlanes planes, LkBlobContext context, const LkBlobList *list,
                               LkBlobStats *stats)
{
    for (unsigned i = blockIdx.x; i < list->count; i += gridDim.x)
        measure_rect(planes, context, list->rects[i], &stats[i]);
}

/* Rectangles for one launch, which has a thread for each of their pixels. */
struct Ghosts {
    static constexpr int MOST = 32, THREADS = 256;
    LkRect rect[MOST];
    unsigned first_block[MOST + 1];
};

__global__ void erase_rects(LkMotionPlanes planes, Ghosts ghosts, LkBits mask)
{
    LkRect rect = {};
    unsigned first = 0;
#pragma unroll /* an index that varies would copy the argument to local memory */
    for (int i = 0; i < Ghosts::MOST; i++)
        if (blockIdx.x >= ghosts.first_block[i] && blockIdx.x < ghosts.first_block[i + 1]) {
            rect = ghosts.rect[i];
            first = ghosts.first_block[i];
        }
    const int pixel = (blockIdx.x - first) * Ghosts::THREADS + threadIdx.x;
    if (pixel < rect.width * rect.height)
        lk_motion_erase_ghost(&planes, &mask, rect.x + pixel % rect.width,
                              rect.y + pixel / rect.width);
}

void extract(const LkMotionModel *model, const LkImage *image)
{
    launch_eights(model, Extract{model->planes, *image});
}

void init_model(const LkMotionModel *model, LkRect rect)
{
    launch(model, rect, 8, InitModel{model->planes});
}

void rescale(const LkMotionModel *model, const LkRescaleSource *source, const LkBits *raw)
{
    launch_eights(model, Rescale{model->planes, *source, *raw});
}

void shrink(const LkMotionModel *model, const LkThumbnails *thumbnails)
{
    const LkRect rect = {0, 0, thumbnails->width * LK_THUMBNAIL_SCALE, thumbnails->height};
    launch(model, rect, 8, Shrink{model->planes, *thumbnails});
}

void sample(const LkMotionModel *model, const LkBits *previous, LkMotionSample *samples)
{
    launch(model, {0, 0, LK_SAMPLES, 1}, 1, Sample{model->planes, *previous, samples});
}

void relight(const LkMotionModel *model, LkLightChange light, const LkBits *previous)
{
    launch_eights(model, Relight{model->planes, light, *previous});
}

void subtract(const LkMotionModel *model, int threshold, const LkBits *raw)
{
    launch_eights(model, Subtract{model->planes, threshold, *raw});
}

void classify(const LkMotionModel *model, LkClassifyParams params)
{
    launch_eights(model, Classify{model->planes, params});
}

void fill_shadows(const LkMotionModel *model, int reach, const LkBits *raw)
{
    launch(model, {0, 0, raw->width, raw->height}, 64, FillShadows{model->planes, reach, *raw});
}

void measure_blobs(const LkMotionModel *model, const LkBlobContext *context, LkBlobStats *stats,
                   int count)
{
    LkCuda *cuda = model->backend->cuda;
    LkCudaScope scope(cuda);
    measure_given<<<count, GRID_THREADS, 0, lk_cuda_stream(cuda)>>>(model->planes, *context, stats);
}

void measure_list(const LkMotionModel *model, const LkBlobContext *context, const LkBlobList *list,
                  LkBlobStats *stats)
{
    LkCuda *cuda = model->backend->cuda;
    LkCudaScope scope(cuda);
    measure_listed<<<lk_cuda_multiprocessors(cuda), GRID_THREADS, 0, lk_cuda_stream(cuda)>>>(
        model->planes, *context, list, stats);
}

void erase_ghosts(const LkMotionModel *model, const LkRect *rects, int count, const LkBits *mask)
{
    LkCuda *cuda = model->backend->cuda;
    for (; count > 0; count -= Ghosts::MOST, rects += Ghosts::MOST) {
        Ghosts ghosts = {};
        for (int i = 0; i < Ghosts::MOST; i++) {
            ghosts.rect[i] = i < count ? rects[i] : LkRect{};
            ghosts.first_block[i + 1] =
                ghosts.first_block[i] + lk_div_up(lk_rect_area(ghosts.rect[i]), Ghosts::THREADS);
        }
        LkCudaScope scope(cuda);
        erase_rects<<<ghosts.first_block[Ghosts::MOST], Ghosts::THREADS, 0, lk_cuda_stream(cuda)>>>(
            model->planes, ghosts, *mask);
    }
}

void update_model(const LkMotionModel *model, LkUpdateStep update, const LkBits *mask)
{
    launch_eights(model, Update{model->planes, update, *mask});
}

} // namespace

void lk_motion_ops_init_cuda(LkMotionOps *ops)
{
    *ops = {extract,      init_model,   rescale,     shrink,       sample,
            relight,      classify,     subtract,    fill_shadows, measure_blobs,
            erase_ghosts, update_model, measure_list};
}
