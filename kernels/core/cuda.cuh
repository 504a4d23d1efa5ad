/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* For .cu files. */
#pragma once

#include <cuda_runtime.h>

#include "core/cuda.h"
#include "core/error.h"

/* Makes the context current until the end of the block. Every entry point starts with one. */
class LkCudaScope
{
  public:
    explicit LkCudaScope(LkCuda *cuda);
    ~LkCudaScope();
    LkCudaScope(const LkCudaScope &) = delete;
    LkCudaScope &operator=(const LkCudaScope &) = delete;
};

cudaStream_t lk_cuda_stream(const LkCuda *cuda);
int lk_cuda_multiprocessors(const LkCuda *cuda);

/* True on success; else sets @error, naming what was being done ("copying a picture"). */
bool lk_cuda_check(cudaError_t status, const char *doing, GError **error);

#define LK_FULL_WARP 0xffffffffu

/* The sum of @value over lanes 0 to this one. The whole warp calls it. */
__device__ __forceinline__ uint32_t lk_warp_prefix_sum(uint32_t value, int lane)
{
    for (int distance = 1; distance < 32; distance *= 2) {
        const uint32_t before = __shfl_up_sync(LK_FULL_WARP, value, distance);
        value += lane >= distance ? before : 0;
    }
    return value;
}

/* The sum of @value over the warp, all of which calls it. */
__device__ __forceinline__ int lk_warp_sum(int value)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_add_sync(LK_FULL_WARP, value);
#else
    for (int distance = 1; distance < 32; distance *= 2)
        value += __shfl_xor_sync(LK_FULL_WARP, value, distance);
    return value;
#endif
}
