/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tensors on the device, and the arithmetic that the network's kernels share. */
#pragma once

#include <cuda_fp16.h>

#include "core/cuda.cuh"
#include "net/plan.h"

namespace lk_net
{

/* Kernels take channels in octets. The channels that fill up the last one hold finite numbers, so
 * a weight of zero cancels them. */
constexpr int OCTET = 8;

/* Channels last, in halves or floats. @data is the first channel of the top left pixel. */
struct Picture {
    void *data;
    int width, height, channels, pitch;
    bool half;

    template <typename T> __device__ T *at(int pixel, int channel) const
    {
        return (T *)data + (pixel * pitch + channel);
    }

    __device__ bool contains(int x, int y) const
    {
        return (unsigned)x < (unsigned)width && (unsigned)y < (unsigned)height;
    }
};

/* Division by a multiplication (Granlund and Montgomery, 1994), for dividends below 2^31. */
struct Divisor {
    unsigned value, multiplier, shift;

    Divisor() = default;
    explicit Divisor(unsigned divisor) : value(divisor), shift(0)
    {
        while ((1ull << shift) < divisor)
            shift++;
        multiplier = (1ull << 32) * ((1ull << shift) - divisor) / divisor + 1;
    }

    /* Returns the remainder, and leaves the quotient in @number. */
    __device__ int split(int &number) const
    {
        const int whole = number;
        number = (__umulhi(whole, multiplier) + whole) >> shift;
        return whole - number * value;
    }
};

/* From sm_90, a kernel in a graph starts while the one before it still runs. It may read weights
 * until it calls this, and a thread calls it before it touches a tensor. */
__device__ __forceinline__ void await_previous_kernel()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

__device__ __forceinline__ uint32_t bits_of(__half2 pair)
{
    uint32_t bits;
    memcpy(&bits, &pair, sizeof(bits));
    return bits;
}

__device__ __forceinline__ __half2 pair_of(uint32_t bits)
{
    __half2 pair;
    memcpy((void *)&pair, &bits, sizeof(bits));
    return pair;
}

__device__ __forceinline__ uint32_t pack(float low, float high)
{
    return bits_of(__floats2half2_rn(low, high));
}

/* N values, to load or store with as few instructions as can be. */
template <typename T, int N> struct alignas(MIN(sizeof(T) * N, 16)) Vector {
    T values[N];

    __device__ T &operator[](int i)
    {
        return values[i];
    }

    __device__ const T &operator[](int i) const
    {
        return values[i];
    }
};

template <int N> using Floats = Vector<float, N>;
/* Pairs of halves. */
template <int N> using Words = Vector<uint32_t, N>;

template <int N> __device__ __forceinline__ Floats<N> load(const float *from)
{
    return *(const Floats<N> *)from;
}

template <int N> __device__ __forceinline__ Floats<2 * N> widen(const Words<N> &words)
{
    Floats<2 * N> result;
    for (int i = 0; i < N; i++) {
        result[2 * i] = __low2float(pair_of(words[i]));
        result[2 * i + 1] = __high2float(pair_of(words[i]));
    }
    return result;
}

template <int N> __device__ __forceinline__ Floats<N> load(const __half *from)
{
    const Words<N / 2> words = *(const Words<N / 2> *)from;
    return widen(words);
}

template <int N>
__device__ __forceinline__ Floats<N> load(const Picture &from, int pixel, int channel)
{
    return from.half ? load<N>(from.at<__half>(pixel, channel))
                     : load<N>(from.at<float>(pixel, channel));
}

template <int N>
__device__ __forceinline__ void store(const Picture &to, int pixel, int channel,
                                      const Floats<N> &values)
{
    if (!to.half) {
        *(Floats<N> *)to.at<float>(pixel, channel) = values;
        return;
    }
    Words<N / 2> words;
    for (int i = 0; i < N / 2; i++)
        words[i] = pack(values[2 * i], values[2 * i + 1]);
    *(Words<N / 2> *)to.at<__half>(pixel, channel) = words;
}

__device__ __forceinline__ bool is_stored(const Picture &picture, int channel)
{
    return channel / OCTET * OCTET < picture.channels;
}

__device__ __forceinline__ float sigmoid(float x)
{
    return __fdividef(1, 1 + __expf(-x));
}

/* The rarer functions stay out of line, or they would be most of each kernel's code. */
inline __device__ __noinline__ float activate_any(LkNetActivation activation, float x)
{
    return lk_net_activate(activation, x);
}

template <int N>
__device__ __forceinline__ void activate(const LkNetActivation &activation, Floats<N> &values)
{
    if (activation.function == LK_NET_RELU) {
        for (int i = 0; i < N; i++)
            values[i] = fmaxf(values[i], 0);
    } else if (activation.function == LK_NET_SILU) {
        for (int i = 0; i < N; i++)
            values[i] *= sigmoid(values[i]);
    } else if (activation.function != LK_NET_IDENTITY) {
#pragma unroll
        for (int i = 0; i < N; i++)
            values[i] = activate_any(activation, values[i]);
    }
}

/* The tensor cores see a warp as 8 quads of 4 lanes. */
__device__ __forceinline__ int quad()
{
    return threadIdx.x / 4;
}

__device__ __forceinline__ int quad_lane()
{
    return threadIdx.x % 4;
}

/* Multiplies 16 pixels of 16 inputs by the weights of 8 outputs, on the tensor cores. A quad brings
 * two pixels, @a and @b, and the weights of one output; each of its lanes brings the same four
 * inputs, any four, of all three. Lane i of the quad adds outputs 2i and 2i + 1 to its sums. */
__device__ __forceinline__ void multiply_tile(float *a_sums, float *b_sums, const uint32_t *a,
                                              const uint32_t *b, const uint32_t *weights)
{
#if __CUDA_ARCH__ >= 800
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
                 "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                 : "+f"(a_sums[0]), "+f"(a_sums[1]), "+f"(b_sums[0]), "+f"(b_sums[1])
                 : "r"(a[0]), "r"(b[0]), "r"(a[1]), "r"(b[1]), "r"(weights[0]), "r"(weights[1]));
#else
    for (int i = 0; i < 2; i++)
        asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
                     "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
                     : "+f"(a_sums[0]), "+f"(a_sums[1]), "+f"(b_sums[0]), "+f"(b_sums[1])
                     : "r"(a[i]), "r"(b[i]), "r"(weights[i]));
#endif
}

/* The output whose weights this quad brings to tile @tile, so that each lane's sums over all the
 * tiles are those of N adjacent outputs. */
template <int N> __device__ __forceinline__ int output_of_quad(int tile)
{
    return quad() / 2 * N + 2 * tile + quad() % 2;
}

} // namespace lk_net
