/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Any convolution, as an implicit matrix product. A warp makes 32 channels of 32 pixels, and a lane
 * an octet of four of them. Operands go from the L1 cache straight into registers. Where the
 * picture is too small to fill the GPU, the warps of a block split the inputs among them. */
#include "net/launch_cuda.cuh"

namespace lk_net
{
namespace
{

constexpr int TILE = 32;
constexpr int PIXELS = 4; /* of a lane */
constexpr int MAX_WARPS = 8;

struct ConvParams {
    Picture source, addend, result;
    LkNetWindow rows, columns;
    Divisor result_width, vectors_per_tap, taps_per_row;
    const void *weights;
    const float *bias;
    int outputs, steps;
    LkNetActivation activation, after_sum;
};

using Sums = Floats<OCTET>[PIXELS];

/* The top left corners of a lane's windows. */
struct Windows {
    int x[PIXELS], y[PIXELS];

    __device__ Windows(const ConvParams &p, int first_pixel)
    {
        for (int i = 0; i < PIXELS; i++) {
            int row = min(first_pixel + 8 * i, p.result.width * p.result.height - 1);
            x[i] = p.result_width.split(row) * p.columns.stride - p.columns.pad;
            y[i] = row * p.rows.stride - p.rows.pad;
        }
    }

    /* Loads 16 bytes of each. Vectors are counted through the channels, and then the taps. */
    template <typename T, typename V>
    __device__ void load(const ConvParams &p, int vector, V (&values)[PIXELS]) const
    {
        const int channel = p.vectors_per_tap.split(vector) * (sizeof(V) / sizeof(T));
        const int dx = p.taps_per_row.split(vector) * p.columns.dilation;
        const int dy = vector * p.rows.dilation;
        for (int i = 0; i < PIXELS; i++) {
            values[i] = {};
            if (vector < p.rows.size && p.source.contains(x[i] + dx, y[i] + dy))
                values[i] =
                    *(const V *)p.source.at<T>((y[i] + dy) * p.source.width + x[i] + dx, channel);
        }
    }
};

/* 32 inputs, on the tensor cores. */
struct HalfStep {
    static constexpr int CHUNK = 32, VECTOR = 8, INPUTS = 32;
    Words<4> pixels[PIXELS], weights[4];

    __device__ void load(const ConvParams &p, const Windows &windows, int step)
    {
        windows.load<__half>(p, 4 * step + quad_lane(), pixels);
        const Words<4> *from = (const Words<4> *)p.weights + quad_lane();
        for (int tile = 0; tile < 4; tile++)
            weights[tile] =
                from[4 * (step * p.outputs + blockIdx.y * TILE + output_of_quad<OCTET>(tile))];
    }

    __device__ void add_to(Sums &sums) const
    {
        for (int k = 0; k < 4; k += 2)
            for (int i = 0; i < PIXELS; i += 2)
                for (int tile = 0; tile < 4; tile++)
                    multiply_tile(&sums[i][2 * tile], &sums[i + 1][2 * tile], &pixels[i][k],
                                  &pixels[i + 1][k], &weights[tile][k]);
    }
};

/* 4 inputs, in floats. */
struct FloatStep {
    static constexpr int CHUNK = 1, VECTOR = 4, INPUTS = 4;
    Floats<4> pixels[PIXELS];
    Floats<OCTET> weights[4];

    __device__ void load(const ConvParams &p, const Windows &windows, int step)
    {
        windows.load<float>(p, step, pixels);
        const float *from = (const float *)p.weights + blockIdx.y * TILE + quad_lane() * OCTET;
        for (int k = 0; k < 4; k++)
            weights[k] = lk_net::load<OCTET>(from + (4 * step + k) * p.outputs);
    }

    __device__ void add_to(Sums &sums) const
    {
        for (int k = 0; k < 4; k++)
            for (int i = 0; i < PIXELS; i++)
                for (int c = 0; c < OCTET; c++)
                    sums[i][c] = fmaf(pixels[i][k], weights[k][c], sums[i][c]);
    }
};

/* One step's operands are on their way while the other's are multiplied. */
template <typename Step>
__device__ __forceinline__ void accumulate(const ConvParams &p, const Windows &windows, Sums &sums)
{
    const int stride = blockDim.y;
    Step even, odd;
    even.load(p, windows, threadIdx.y);
    for (int step = threadIdx.y + stride;; step += 2 * stride) {
        if (step < p.steps)
            odd.load(p, windows, step);
        even.add_to(sums);
        if (step >= p.steps)
            break;
        if (step + stride < p.steps)
            even.load(p, windows, step + stride);
        odd.add_to(sums);
        if (step + stride >= p.steps)
            break;
    }
}

/* Adds the sums of the warps that split the inputs to those of the first. */
__device__ __forceinline__ void gather_sums(Sums &sums)
{
    extern __shared__ float4 shared[];
    auto *parts = (Floats<OCTET>(*)[PIXELS][32])shared + threadIdx.z * (blockDim.y - 1);
    if (threadIdx.y)
        for (int i = 0; i < PIXELS; i++)
            parts[threadIdx.y - 1][i][threadIdx.x] = sums[i];
    __syncthreads();
    if (threadIdx.y)
        return;
    for (unsigned warp = 0; warp < blockDim.y - 1; warp++)
        for (int i = 0; i < PIXELS; i++) {
            const Floats<OCTET> part = parts[warp][i][threadIdx.x];
            for (int c = 0; c < OCTET; c++)
                sums[i][c] += part[c];
        }
}

template <typename Step>
__global__ void __launch_bounds__(32 * MAX_WARPS) convolve(const __grid_constant__ ConvParams p)
{
    const int first_pixel = (blockIdx.x * blockDim.z + threadIdx.z) * TILE + quad();
    const int channel = blockIdx.y * TILE + quad_lane() * OCTET;
    const Windows windows(p, first_pixel);
    const Floats<OCTET> bias = load<OCTET>(p.bias + channel);
    await_previous_kernel();

    Sums sums = {};
    accumulate<Step>(p, windows, sums);
    if (blockDim.y > 1)
        gather_sums(sums);
    if (threadIdx.y || channel >= p.result.channels)
        return;
#pragma unroll
    for (int i = 0; i < PIXELS; i++) {
        const int pixel = first_pixel + 8 * i;
        if (pixel >= p.result.width * p.result.height)
            break;
        for (int c = 0; c < OCTET; c++)
            sums[i][c] += bias[c];
        activate(p.activation, sums[i]);
        if (p.addend.data) {
            const Floats<OCTET> addend = load<OCTET>(p.addend, pixel, channel);
            for (int c = 0; c < OCTET; c++)
                sums[i][c] += addend[c];
            activate(p.after_sum, sums[i]);
        }
        store(p.result, pixel, channel, sums[i]);
    }
}

/* How many warps share a tile: each has two steps or more, and all run at once. */
int choose_split(int64_t tiles, int steps, int multiprocessors)
{
    int split = 1;
    while (split < MAX_WARPS && 4 * split <= steps && 2 * split * tiles <= 16 * multiprocessors)
        split *= 2;
    return split;
}

template <typename Step> Launch bind(Binder &binder, const LkNetStep &conv, ConvParams &p)
{
    /* Only a slice of the frame can start inside a vector. */
    const int first = conv.source.first % Step::VECTOR;
    const int tap_pitch = lk_round_up(first + p.source.channels, Step::VECTOR);
    const WeightLayout layout = {p.source.half, false, p.outputs, tap_pitch, first, Step::CHUNK};
    p.source.data = (float *)p.source.data - first;
    p.weights = binder.of_model.weights(conv, p.result.channels, layout, binder.error);
    p.vectors_per_tap = Divisor(tap_pitch / Step::VECTOR);
    p.steps = lk_div_up(conv.rows.size * conv.columns.size * tap_pitch, Step::INPUTS);

    const int tiles = lk_div_up(p.result.width * p.result.height, TILE), slabs = p.outputs / TILE;
    const int split = choose_split((int64_t)tiles * slabs, p.steps, binder.multiprocessors);
    const dim3 block(32, split, MAX(4 / split, 1));
    return {convolve<Step>, dim3(lk_div_up(tiles, block.z), slabs), block, p,
            block.z * (split - 1) * 32 * sizeof(Sums)};
}

} // namespace

Launch bind_conv(Binder &binder, const Operation &operation)
{
    const LkNetStep &conv = operation.step;
    ConvParams p = {};
    p.source = binder.picture(conv.source);
    p.result = binder.picture(conv.output);
    if (conv.addend.count)
        p.addend = binder.picture(conv.addend);
    p.rows = conv.rows;
    p.columns = conv.columns;
    p.result_width = Divisor(p.result.width);
    p.taps_per_row = Divisor(conv.columns.size);
    p.outputs = lk_round_up(p.result.channels, TILE);
    p.bias = binder.of_model.bias(conv, p.result.channels, p.outputs, binder.error);
    p.activation = conv.activation;
    p.after_sum = operation.after_sum;
    return p.source.half ? bind<HalfStep>(binder, conv, p) : bind<FloatStep>(binder, conv, p);
}

} // namespace lk_net
