/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The steps on strided views, which are always in floats. */
#include <algorithm>
#include <utility>

#include "net/launch_cuda.cuh"

namespace lk_net
{
namespace
{

constexpr int THREADS = 128;

/* An axis of the result, with the strides of all three views along it. */
struct Axis {
    Divisor size;
    int a, b, to;
};

struct Operands {
    const float *a, *b;
    float *to;
};

struct ViewParams {
    Operands origin;
    Axis axes[LK_NET_MAX_RANK]; /* the one that changes fastest comes first */
    int rank, count;
    int length, a_step, b_step; /* of the axis that is reduced */
    int lanes;                  /* that share a softmax: a power of two */
    LkNetActivation activation;
    LkNetArithmetic arithmetic;

    __device__ Operands at(int index) const
    {
        int a = 0, b = 0, to = 0;
        for (int i = 0; i < rank; i++) {
            const int place = axes[i].size.split(index);
            a += place * axes[i].a;
            b += place * axes[i].b;
            to += place * axes[i].to;
        }
        return {origin.a + a, origin.b + b, origin.to + to};
    }
};

struct Copy {
    __device__ float operator()(const ViewParams &p, const Operands &at) const
    {
        return lk_net_activate(p.activation, *at.a);
    }
};

struct Combine {
    __device__ float operator()(const ViewParams &p, const Operands &at) const
    {
        return lk_net_combine(p.arithmetic, *at.a, *at.b);
    }
};

struct DotProduct {
    __device__ float operator()(const ViewParams &p, const Operands &at) const
    {
        float sum = 0;
#pragma unroll 16
        for (int k = 0; k < p.length; k++)
            sum = fmaf(at.a[k * p.a_step], at.b[k * p.b_step], sum);
        return sum;
    }
};

template <typename Element> __global__ void fill_view(const __grid_constant__ ViewParams p)
{
    const int index = blockIdx.x * THREADS + threadIdx.x;
    const Operands at = p.at(index);
    await_previous_kernel();
    if (index < p.count)
        *at.to = Element()(p, at);
}

__global__ void softmax(const __grid_constant__ ViewParams p)
{
    const int row = blockIdx.x * (THREADS / p.lanes) + threadIdx.x / p.lanes;
    const int lane = threadIdx.x % p.lanes, length = row < p.count ? p.length : 0;
    const Operands at = p.at(row);
    await_previous_kernel();

    float largest = -INFINITY, sum = 0;
    for (int i = lane; i < length; i += p.lanes)
        largest = fmaxf(largest, at.a[i]);
    for (int distance = 1; distance < p.lanes; distance *= 2)
        largest = fmaxf(largest, __shfl_xor_sync(LK_FULL_WARP, largest, distance));
    for (int i = lane; i < length; i += p.lanes)
        sum += __expf(at.a[i] - largest);
    for (int distance = 1; distance < p.lanes; distance *= 2)
        sum += __shfl_xor_sync(LK_FULL_WARP, sum, distance);
    const float share = 1 / sum;
    for (int i = lane; i < length; i += p.lanes)
        at.to[i] = __expf(at.a[i] - largest) * share;
}

/* Takes the first @rank axes of @step, ordered so that neighbouring threads write neighbours. */
void set_axes(ViewParams &p, const LkNetStep &step, int rank)
{
    std::vector<Axis> axes;
    p.count = 1;
    for (int i = 0; i < rank; i++) {
        const int size = step.to.shape.dims[i];
        p.count *= size;
        if (size > 1)
            axes.push_back(
                {Divisor(size), step.a.strides[i], step.b.strides[i], step.to.strides[i]});
    }
    std::sort(axes.begin(), axes.end(), [](Axis a, Axis b) { return ABS(a.to) < ABS(b.to); });
    std::copy(axes.begin(), axes.end(), p.axes);
    p.rank = axes.size();
}

dim3 grid_of(int count, int per_block)
{
    return MAX(lk_div_up(count, per_block), 1);
}

Launch bind_softmax(ViewParams &p, const LkNetStep &step)
{
    const int last = step.to.shape.rank - 1;
    set_axes(p, step, last);
    p.length = step.to.shape.dims[last];
    for (p.lanes = 1; p.lanes < 32 && 4 * p.lanes < p.length;)
        p.lanes *= 2;
    return {softmax, grid_of(p.count, THREADS / p.lanes), THREADS, p};
}

Launch bind_matmul(ViewParams &p, LkNetStep step)
{
    const int last = step.to.shape.rank - 1;
    p.length = step.a.shape.dims[last];
    p.a_step = std::exchange(step.a.strides[last], 0);
    p.b_step = std::exchange(step.b.strides[last - 1], 0);
    set_axes(p, step, last + 1);
    return {fill_view<DotProduct>, grid_of(p.count, THREADS), THREADS, p};
}

} // namespace

Launch bind_view(Binder &binder, const Operation &operation)
{
    const LkNetStep &step = operation.step;
    const bool binary = step.kind == LK_NET_BINARY || step.kind == LK_NET_MATMUL;
    ViewParams p = {};
    p.origin = {binder.floats(step.a), binary ? binder.floats(step.b) : nullptr,
                binder.floats(step.to)};
    p.activation = step.activation;
    p.arithmetic = step.arithmetic;
    if (step.kind == LK_NET_SOFTMAX)
        return bind_softmax(p, step);
    if (step.kind == LK_NET_MATMUL)
        return bind_matmul(p, step);
    set_axes(p, step, step.to.shape.rank);
    return {binary ? fill_view<Combine> : fill_view<Copy>, grid_of(p.count, THREADS), THREADS, p};
}

} // namespace lk_net
