/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What every header of the kernel library needs, from C and from CUDA. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "config.h"

/* Marks arithmetic that the C reference and the CUDA kernels share, so that they cannot differ. */
#ifdef __CUDACC__
#define LK_SHARED static __host__ __device__ __forceinline__
#else
#define LK_SHARED static inline
#endif

#define LK_ALWAYS_INLINE static inline __attribute__((always_inline))

LK_SHARED int lk_div_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

LK_SHARED size_t lk_round_up(size_t value, size_t multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}
