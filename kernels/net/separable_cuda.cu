/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A pointwise convolution, a depthwise 3x3 one and 2x2 pooling in one pass, all in registers. A
 * warp walks down a strip 16 pixels wide, two rows at a time. The tensor cores leave each quad with
 * two adjacent pixels; it gets the next two from its neighbour, so a strip yields 14 columns. */
#include "net/launch_cuda.cuh"

namespace lk_net
{
namespace
{

constexpr int STRIP = 14;
constexpr int WARPS = 4;
constexpr int MAX_BAND_ROWS = 64;
constexpr uint32_t HALVES_ZERO = 0, HALVES_MINUS_INFINITY = 0xfc00fc00;

struct SeparableParams {
    Picture source, result;
    const __half *pointwise, *depthwise;
    const float *pointwise_bias, *depthwise_bias;
    Divisor slabs, strips;
    int outputs;
    uint32_t floor; /* a pair of halves */
    int n_sigmoids; /* the first so many channels end with one */
};

struct Batch {
    int band_rows;
    SeparableParams members[MAX_BATCH];
};

/* A lane's part of 2x2 pixels, by row and column. */
template <int N> struct Square {
    Words<N> at[2][2];
};

/* Makes N channels in each lane, from INPUTS in each quad. */
template <int INPUTS, int N> struct Pointwise {
    static constexpr int CHUNK = MIN(INPUTS, 32), CHUNKS = INPUTS / CHUNK;
    using Part = Words<CHUNK / 8>;
    Part weights[N / 2][CHUNKS], pixels[2][2][CHUNKS];
    Floats<N> bias;

    __device__ Pointwise(const SeparableParams &p, int slab)
    {
        const Part *from = (const Part *)p.pointwise + quad_lane();
        for (int tile = 0; tile < N / 2; tile++)
            for (int k = 0; k < CHUNKS; k++)
                weights[tile][k] =
                    from[4 * (k * p.outputs + slab * 4 * N + output_of_quad<N>(tile))];
        bias = load<N>(p.pointwise_bias + (slab * 4 + quad_lane()) * N);
    }

    /* Starts to load the square at @x, @y. */
    __device__ void fetch(const Picture &source, int x, int y)
    {
#pragma unroll
        for (int row = 0; row < 2; row++)
            for (int column = 0; column < 2; column++) {
                const int pixel = min(max(y + row, 0), source.height - 1) * source.width +
                                  min(max(x + column, 0), source.width - 1);
                const Part *from = (const Part *)source.at<__half>(pixel, 0) + quad_lane();
                for (int k = 0; k < CHUNKS; k++)
                    pixels[row][column][k] = from[4 * k];
            }
    }

    /* Pixels outside the picture come out as zeros, which pad the depthwise convolution. */
    __device__ Square<N / 2> multiply(const Picture &source, int x, int y) const
    {
        Square<N / 2> square;
#pragma unroll
        for (int row = 0; row < 2; row++) {
            Floats<N> sums[2] = {bias, bias};
            for (int k = 0; k < CHUNKS; k++)
                for (int i = 0; i < CHUNK / 8; i += 2)
                    for (int tile = 0; tile < N / 2; tile++)
                        multiply_tile(&sums[0][2 * tile], &sums[1][2 * tile], &pixels[row][0][k][i],
                                      &pixels[row][1][k][i], &weights[tile][k][i]);
            for (int column = 0; column < 2; column++) {
                const uint32_t mask = source.contains(x + column, y + row) ? ~0u : 0;
                for (int i = 0; i < N / 2; i++)
                    square.at[row][column][i] =
                        pack(sums[column][2 * i], sums[column][2 * i + 1]) & mask;
            }
        }
        return square;
    }
};

/* Filters N pairs of channels in each lane. */
template <int N> struct Depthwise {
    Words<N> weights[3][3];
    __half2 bias[N];
    __half2 partial[2][2][N]; /* of the next two rows */

    __device__ Depthwise(const SeparableParams &p, int channel)
    {
        for (int tap = 0; tap < 9; tap++)
            weights[tap / 3][tap % 3] = *(const Words<N> *)&p.depthwise[tap * p.outputs + channel];
        const Floats<2 *N> values = load<2 * N>(p.depthwise_bias + channel);
        for (int i = 0; i < N; i++) {
            bias[i] = __floats2half2_rn(values[2 * i], values[2 * i + 1]);
            partial[0][0][i] = partial[0][1][i] = partial[1][0][i] = partial[1][1][i] = bias[i];
        }
    }

    __device__ __half2 add_row(__half2 sum, const uint32_t *pixels, int row, int i) const
    {
        for (int column = 0; column < 3; column++)
            sum = __hfma2(pair_of(pixels[column]), pair_of(weights[row][column][i]), sum);
        return sum;
    }

    /* Takes the next two rows. Returns the square one pixel above them and one to the right. */
    __device__ Square<N> push(const Square<N> &square)
    {
        Square<N> done;
#pragma unroll
        for (int row = 0; row < 2; row++)
            for (int i = 0; i < N; i++) {
                const uint32_t left = square.at[row][0][i], right = square.at[row][1][i];
                const uint32_t pixels[4] = {left, right, __shfl_down_sync(LK_FULL_WARP, left, 4),
                                            __shfl_down_sync(LK_FULL_WARP, right, 4)};
                for (int x = 0; x < 2; x++) {
                    done.at[row][x][i] = bits_of(add_row(partial[0][x][i], pixels + x, 2, i));
                    partial[0][x][i] = add_row(partial[1][x][i], pixels + x, 1, i);
                    partial[1][x][i] = add_row(bias[i], pixels + x, 0, i);
                }
            }
        return done;
    }
};

template <int N> __device__ __forceinline__ Words<N> larger(const Words<N> &a, const Words<N> &b)
{
    Words<N> result;
    for (int i = 0; i < N; i++)
        result[i] = bits_of(__hmax2(pair_of(a[i]), pair_of(b[i])));
    return result;
}

/* Stores SIDE x SIDE pixels from @x, @y on. */
template <int SIDE, int N>
__device__ __forceinline__ void finish(const SeparableParams &p, int x, int y, int channel,
                                       Square<N> square)
{
    const int pixel = y * p.result.width + x;
    const bool as_they_are = p.result.half && !p.n_sigmoids;
#pragma unroll
    for (int i = 0; i < SIDE * SIDE; i++) {
        Words<N> &words = square.at[i / 2][i % 2];
        for (int c = 0; c < N; c++)
            words[c] = bits_of(__hmax2(pair_of(words[c]), pair_of(p.floor)));
        if (as_they_are && p.result.contains(x + i % 2, y + i / 2))
            *(Words<N> *)p.result.at<__half>(pixel + i / 2 * p.result.width + i % 2, channel) =
                words;
    }
    if (as_they_are)
        return;
#pragma unroll
    for (int i = 0; i < SIDE * SIDE; i++) {
        Floats<2 *N> values = widen(square.at[i / 2][i % 2]);
        if (channel < p.n_sigmoids)
            for (int c = 0; c < 2 * N; c++)
                values[c] = channel + c < p.n_sigmoids ? sigmoid(values[c]) : values[c];
        if (p.result.contains(x + i % 2, y + i / 2))
            store(p.result, pixel + i / 2 * p.result.width + i % 2, channel, values);
    }
}

template <int INPUTS, int N, bool POOL>
__global__ void __launch_bounds__(32 * WARPS, 2)
    convolve_separable(const __grid_constant__ Batch batch)
{
    const SeparableParams &p = batch.members[blockIdx.y];
    int band = blockIdx.x * WARPS + threadIdx.y;
    const int slab = p.slabs.split(band), channel = (slab * 4 + quad_lane()) * N;
    const int x = p.strips.split(band) * STRIP + 2 * quad();
    const int top = band * batch.band_rows, bottom = min(top + batch.band_rows, p.source.height);
    const bool stores = 2 * quad() < STRIP && is_stored(p.result, channel);
    if (top >= bottom)
        return;
    Pointwise<INPUTS, N> pointwise(p, slab);
    Depthwise<N / 2> depthwise(p, channel);
    await_previous_kernel();

    pointwise.fetch(p.source, x - 1, top - 1);
    const Square<N / 2> first = pointwise.multiply(p.source, x - 1, top - 1);
    pointwise.fetch(p.source, x - 1, top + 1);
    depthwise.push(first);
    for (int y = top; y < bottom; y += 2) {
        const Square<N / 2> middle = pointwise.multiply(p.source, x - 1, y + 1);
        if (y + 2 < bottom)
            pointwise.fetch(p.source, x - 1, y + 3);
        Square<N / 2> done = depthwise.push(middle);
        if (POOL)
            done.at[0][0] =
                larger(larger(done.at[0][0], done.at[0][1]), larger(done.at[1][0], done.at[1][1]));
        if (stores)
            finish<POOL ? 1 : 2>(p, x >> POOL, y >> POOL, channel, done);
    }
}

using Function = void (*)(Batch);

template <int N, bool POOL> Function choose_kernel(int inputs)
{
    return inputs == 16   ? convolve_separable<16, N, POOL>
           : inputs == 32 ? convolve_separable<32, N, POOL>
                          : convolve_separable<64, N, POOL>;
}

template <int N> Function choose_kernel(int inputs, bool pool)
{
    return pool ? choose_kernel<N, true>(inputs) : choose_kernel<N, false>(inputs);
}

int slab_size(int channels)
{
    return channels <= 16 ? 16 : 32;
}

SeparableParams bind_member(Binder &binder, const Operation &operation)
{
    const LkNetStep &pointwise = operation.step, &depthwise = *operation.depthwise;
    SeparableParams p = {};
    p.source = binder.picture(pointwise.source);
    p.result = binder.picture(pointwise.output);
    p.floor = depthwise.activation.function == LK_NET_RELU ? HALVES_ZERO : HALVES_MINUS_INFINITY;
    if (depthwise.activation.function == LK_NET_SIGMOID)
        p.n_sigmoids = p.result.channels - depthwise.n_linear;

    const int inputs = p.source.channels, channels = p.result.channels;
    Uploads &uploads = binder.of_model;
    p.outputs = lk_round_up(channels, slab_size(channels));
    p.pointwise = (const __half *)uploads.weights(
        pointwise, channels, {true, false, p.outputs, inputs, 0, MIN(inputs, 32)}, binder.error);
    p.depthwise = (const __half *)uploads.weights(depthwise, channels,
                                                  {true, true, p.outputs, 1, 0, 1}, binder.error);
    p.pointwise_bias = uploads.bias(pointwise, channels, p.outputs, binder.error);
    p.depthwise_bias = uploads.bias(depthwise, channels, p.outputs, binder.error);
    p.slabs = Divisor(p.outputs / slab_size(channels));
    p.strips = Divisor(lk_div_up(p.source.width, STRIP));
    return p;
}

int count_blocks(const SeparableParams &p, int band_rows)
{
    return lk_div_up(p.slabs.value * p.strips.value * lk_div_up(p.source.height, band_rows), WARPS);
}

/* The lowest bands whose warps all run at once. Each band reads two rows more than it makes. */
int choose_band_rows(Binder &binder, Function kernel, const Batch &batch, int count)
{
    int resident = 1;
    if (!*binder.error)
        lk_cuda_check(
            cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, 32 * WARPS, 0),
            "planning a network", binder.error);
    for (int rows = 2;; rows += 2) {
        int blocks = 0;
        for (int i = 0; i < count; i++)
            blocks += count_blocks(batch.members[i], rows);
        if (blocks <= resident * binder.multiprocessors || rows == MAX_BAND_ROWS)
            return rows;
    }
}

bool keeps_size(const LkNetWindow &window, int size)
{
    return window.size == size && window.stride == 1 && window.dilation == 1 &&
           window.pad == size / 2;
}

} // namespace

bool fits_separable(const LkNetStep &pointwise, const LkNetStep &depthwise)
{
    const int inputs = pointwise.source.count;
    const LkNetFunction last = depthwise.activation.function;
    return (inputs == 16 || inputs == 32 || inputs == 64) && keeps_size(pointwise.rows, 1) &&
           keeps_size(pointwise.columns, 1) && pointwise.activation.function == LK_NET_IDENTITY &&
           keeps_size(depthwise.rows, 3) && keeps_size(depthwise.columns, 3) &&
           (last == LK_NET_IDENTITY || last == LK_NET_SIGMOID ||
            (last == LK_NET_RELU && !depthwise.n_linear));
}

int separable_variant(const Operation &operation)
{
    const int inputs = operation.step.source.count;
    return (inputs * 64 + slab_size(operation.depthwise->source.count)) * 2 + operation.pool;
}

Launch bind_separable(Binder &binder, const Operation &first)
{
    const int count = first.followers + 1, inputs = first.step.source.count;
    Batch batch = {};
    for (int i = 0; i < count; i++)
        batch.members[i] = bind_member(binder, (&first)[i]);
    const Function kernel = slab_size(batch.members[0].result.channels) == 16
                                ? choose_kernel<4>(inputs, first.pool)
                                : choose_kernel<8>(inputs, first.pool);
    batch.band_rows = choose_band_rows(binder, kernel, batch, count);
    int blocks = 0;
    for (int i = 0; i < count; i++)
        blocks = MAX(blocks, count_blocks(batch.members[i], batch.band_rows));
    return {kernel, dim3(blocks, count), dim3(32, WARPS), batch};
}

} // namespace lk_net
