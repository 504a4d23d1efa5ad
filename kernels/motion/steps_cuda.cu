/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A launch that fails is reported by the next wait. */
#include "core/cuda.cuh"
#include "motion/steps.h"

namespace
{

const dim3 BLOCK(64, 4);

/* Calls @step for the first pixel of each group of @group in @rect. */
template <typename Step> __global__ void each_group(LkRect rect, int group, Step step)
{
    const int x = (blockIdx.x * blockDim.x + threadIdx.x) * group;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < rect.width && y < rect.height)
        step(rect.x + x, rect.y + y);
}

template <typename Step> void launch(const LkMotionWork *work, LkRect rect, int group, Step step)
{
    LkCuda *cuda = work->backend->cuda;
    LkCudaScope scope(cuda);
    const dim3 grid(lk_div_up(rect.width, group * BLOCK.x), lk_div_up(rect.height, BLOCK.y));
    each_group<<<grid, BLOCK, 0, lk_cuda_stream(cuda)>>>(rect, group, step);
}

template <typename Step> void launch_eights(const LkMotionWork *work, Step step)
{
    launch(work, {0, 0, work->planes.width, work->planes.height}, 8, step);
}

/* Past the width, the last pixel is repeated. */
struct Extract {
    LkMotionPlanes planes;
    LkImage image;

    __device__ void operator()(int x, int y) const
    {
        uint64_t luma = 0, chroma = 0;
        for (int i = 0; i < 8; i++)
            luma |= (uint64_t)lk_luma_at(&image, min(x + i, image.width - 1), y) << 8 * i;
        *lk_eight(planes.frame, lk_luma_offset(&planes, x, y)) = luma;
        if (!planes.color || y % 2)
            return;
        for (int i = 0; i < 8; i += 2)
            chroma |= (uint64_t)lk_chroma_at(&image, min(x + i, image.width - 1), y) << 8 * i;
        *lk_eight(planes.frame, lk_chroma_offset(&planes, x, y)) = chroma;
    }
};

struct Seed {
    LkMotionPlanes planes;

    __device__ void operator()(int x, int y) const
    {
        const size_t at = lk_luma_offset(&planes, x, y), chroma = lk_chroma_offset(&planes, x, y);
        *lk_eight(planes.background, at) = *lk_eight(planes.frame, at);
        if (planes.color && y % 2 == 0)
            *lk_eight(planes.background, chroma) = *lk_eight(planes.frame, chroma);
        if (planes.noise)
            *lk_eight(planes.noise, at) = *lk_eight(planes.age, at) = 0;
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
    LkMotionLight light;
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
        *lk_mask_byte(&raw, x, y) =
            lk_motion_subtract(&planes, threshold, x, y) & lk_watched(&planes, x / 64, y) >> x % 64;
    }
};

struct Classify {
    LkMotionPlanes planes;
    LkMotionRule rule;

    __device__ void operator()(int x, int y) const
    {
        lk_motion_classify(&planes, rule, x, y);
    }
};

struct Bridge {
    LkMotionPlanes planes;
    int reach;
    LkBits raw;

    __device__ void operator()(int x, int y) const
    {
        lk_bits_row(&raw, y)[x / 64] = lk_motion_bridge(&planes, reach, x / 64, y);
    }
};

struct Heal {
    LkMotionPlanes planes;
    LkBits mask;

    __device__ void operator()(int x, int y) const
    {
        lk_motion_heal(&planes, &mask, x, y);
    }
};

struct Learn {
    LkMotionPlanes planes;
    LkMotionLesson lesson;
    LkBits mask;

    __device__ void operator()(int x, int y) const
    {
        lk_motion_learn(&planes, lesson, *lk_mask_byte(&mask, x, y), x, y);
    }
};

/* A block for each blob, and a thread for each sample. */
__global__ void probe_blob(LkMotionPlanes planes, LkProbe probe, LkEvidence *evidence)
{
    __shared__ LkEvidence found;
    const int thread = threadIdx.x;
    if (!thread)
        found = {evidence[blockIdx.x].rect, {}};
    __syncthreads();
    int sum[LK_SUMS] = {};
    lk_motion_probe(&planes, &probe, found.rect, thread % LK_PROBE_SIDE, thread / LK_PROBE_SIDE,
                    sum);
    for (int i = 0; i < LK_SUMS; i++) {
        for (int lanes = warpSize / 2; lanes; lanes /= 2)
            sum[i] += __shfl_down_sync(LK_FULL_WARP, sum[i], lanes);
        if (thread % warpSize == 0)
            atomicAdd(&found.sum[i], sum[i]);
    }
    __syncthreads();
    if (thread < LK_SUMS)
        evidence[blockIdx.x].sum[thread] = found.sum[thread];
}

void extract(const LkMotionWork *work, const LkImage *image)
{
    launch_eights(work, Extract{work->planes, *image});
}

void seed(const LkMotionWork *work)
{
    launch_eights(work, Seed{work->planes});
}

void sample(const LkMotionWork *work, const LkBits *previous, LkMotionSample *samples)
{
    launch(work, {0, 0, LK_SAMPLES, 1}, 1, Sample{work->planes, *previous, samples});
}

void relight(const LkMotionWork *work, LkMotionLight light, const LkBits *previous)
{
    launch_eights(work, Relight{work->planes, light, *previous});
}

void subtract(const LkMotionWork *work, int threshold, const LkBits *raw)
{
    launch_eights(work, Subtract{work->planes, threshold, *raw});
}

void classify(const LkMotionWork *work, LkMotionRule rule)
{
    launch_eights(work, Classify{work->planes, rule});
}

void bridge(const LkMotionWork *work, int reach, const LkBits *raw)
{
    launch(work, {0, 0, raw->width, raw->height}, 64, Bridge{work->planes, reach, *raw});
}

void probe_blobs(const LkMotionWork *work, const LkProbe *probe, LkEvidence *evidence, int count)
{
    const int threads = LK_PROBE_SIDE * LK_PROBE_SIDE;
    static_assert(threads % 32 == 0, "the sums need whole warps");
    LkCuda *cuda = work->backend->cuda;
    LkCudaScope scope(cuda);
    probe_blob<<<count, threads, 0, lk_cuda_stream(cuda)>>>(work->planes, *probe, evidence);
}

void heal(const LkMotionWork *work, LkRect rect, const LkBits *mask)
{
    launch(work, rect, 1, Heal{work->planes, *mask});
}

void learn(const LkMotionWork *work, LkMotionLesson lesson, const LkBits *mask)
{
    launch_eights(work, Learn{work->planes, lesson, *mask});
}

} // namespace

const LkMotionSteps *lk_motion_steps_cuda(void)
{
    static const LkMotionSteps steps = {extract,  seed,   sample,      relight, classify,
                                        subtract, bridge, probe_blobs, heal,    learn};
    return &steps;
}
