/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The steps on pictures that do not mix channels. A thread makes one octet of one pixel. */
#include "net/launch_cuda.cuh"

namespace lk_net
{
namespace
{

constexpr int THREADS = 128;

using Octet = Floats<OCTET>;

/* What a thread makes. */
struct Place {
    int pixel, x, y, octet;
};

struct Places {
    Divisor octets, width;
    int count;

    Places() = default;
    Places(const Picture &result, int n_octets)
        : octets(n_octets), width(result.width), count(result.width * result.height * n_octets)
    {
    }
    explicit Places(const Picture &result) : Places(result, lk_div_up(result.channels, OCTET))
    {
    }

    dim3 grid() const
    {
        return lk_div_up(count, THREADS);
    }

    /* Waits for the operands. False for the threads that are left over. */
    __device__ bool begin(Place &place) const
    {
        const int index = blockIdx.x * THREADS + threadIdx.x;
        place.pixel = index;
        place.octet = octets.split(place.pixel);
        place.y = place.pixel;
        place.x = width.split(place.y);
        await_previous_kernel();
        return index < count;
    }
};

struct WindowParams {
    Places places;
    Picture source, result;
    LkNetWindow rows, columns;
    const float *weights, *bias;
    int outputs, n_activated;
    bool count_padding;
    LkNetActivation activation;
};

struct Filter {
    Octet sums;

    __device__ Filter(const WindowParams &p, int channel) : sums(load<OCTET>(p.bias + channel))
    {
    }

    __device__ void add(const WindowParams &p, int tap, int channel, const Octet &values, bool)
    {
        const Octet weights = load<OCTET>(p.weights + tap * p.outputs + channel);
        for (int c = 0; c < OCTET; c++)
            sums[c] = fmaf(values[c], weights[c], sums[c]);
    }

    __device__ Octet result(const WindowParams &p, int channel)
    {
        Octet activated = sums;
        activate(p.activation, activated);
        for (int c = 0; c < OCTET; c++)
            sums[c] = channel + c < p.n_activated ? activated[c] : sums[c];
        return sums;
    }
};

struct Maximum {
    Octet largest;

    __device__ Maximum(const WindowParams &, int)
    {
        for (int c = 0; c < OCTET; c++)
            largest[c] = -INFINITY;
    }

    __device__ void add(const WindowParams &, int, int, const Octet &values, bool inside)
    {
        for (int c = 0; c < OCTET; c++)
            largest[c] = inside ? fmaxf(largest[c], values[c]) : largest[c];
    }

    __device__ Octet result(const WindowParams &, int)
    {
        return largest;
    }
};

struct Mean {
    Octet sums = {};
    int count = 0;

    __device__ Mean(const WindowParams &, int)
    {
    }

    __device__ void add(const WindowParams &p, int, int, const Octet &values, bool inside)
    {
        for (int c = 0; c < OCTET; c++)
            sums[c] += values[c];
        count += inside || p.count_padding;
    }

    __device__ Octet result(const WindowParams &, int)
    {
        const float share = 1.0f / max(count, 1);
        for (int c = 0; c < OCTET; c++)
            sums[c] *= share;
        return sums;
    }
};

/* A window whose side is known when compiling, as SIDE, has its loads overlap. 0 is any size. */
template <typename Reduction, typename T, int SIDE>
__global__ void __launch_bounds__(THREADS, 4) slide_window(const __grid_constant__ WindowParams p)
{
    Place place;
    if (!p.places.begin(place))
        return;
    const int channel = place.octet * OCTET;
    const int rows = SIDE ? SIDE : p.rows.size, columns = SIDE ? SIDE : p.columns.size;
    Reduction reduction(p, channel);
#pragma unroll(SIDE ? SIDE : 1)
    for (int row = 0; row < rows; row++)
#pragma unroll(SIDE ? SIDE : 1)
        for (int column = 0; column < columns; column++) {
            const int y = place.y * p.rows.stride - p.rows.pad + row * p.rows.dilation;
            const int x = place.x * p.columns.stride - p.columns.pad + column * p.columns.dilation;
            const bool inside = p.source.contains(x, y);
            Octet values =
                load<OCTET>(p.source.at<T>(inside ? y * p.source.width + x : 0, channel));
            for (int c = 0; c < OCTET; c++)
                values[c] = inside ? values[c] : 0;
            reduction.add(p, row * columns + column, channel, values, inside);
        }
    store(p.result, place.pixel, channel, reduction.result(p, channel));
}

template <typename Reduction, typename T> Launch bind_reduction(const WindowParams &p)
{
    const int side = p.rows.size == p.columns.size ? p.rows.size : 0;
    return {side == 3   ? slide_window<Reduction, T, 3>
            : side == 5 ? slide_window<Reduction, T, 5>
                        : slide_window<Reduction, T, 0>,
            p.places.grid(), THREADS, p};
}

template <typename Reduction> Launch bind_reduction(const WindowParams &p)
{
    return p.source.half ? bind_reduction<Reduction, __half>(p)
                         : bind_reduction<Reduction, float>(p);
}

struct AddParams {
    Places places;
    Picture source, addend, result;
    Divisor scale_x, scale_y; /* of the source */
    LkNetActivation activation;
};

__global__ void upsample_and_add(const __grid_constant__ AddParams p)
{
    Place place;
    if (!p.places.begin(place))
        return;
    const int channel = place.octet * OCTET;
    p.scale_x.split(place.x);
    p.scale_y.split(place.y);
    Octet values = load<OCTET>(p.source, place.y * p.source.width + place.x, channel);
    if (p.addend.data) {
        const Octet addend = load<OCTET>(p.addend, place.pixel, channel);
        for (int c = 0; c < OCTET; c++)
            values[c] += addend[c];
        activate(p.activation, values);
    }
    store(p.result, place.pixel, channel, values);
}

/* Where an octet of the result comes from. A source with no data gives zeros. */
struct OctetSources {
    Picture sources[OCTET];
    int channel;
    bool whole; /* it is an octet of sources[0] */
};

struct ShuffleParams {
    Places places;
    Picture result;
    const OctetSources *octets;
};

__global__ void shuffle_channels(const __grid_constant__ ShuffleParams p)
{
    Place place;
    if (!p.places.begin(place))
        return;
    const OctetSources &octet = p.octets[place.octet];
    Octet values = {};
    if (octet.whole) {
        values = load<OCTET>(octet.sources[0], place.pixel, 0);
    } else {
        for (int c = 0; c < OCTET; c++) {
            const Picture from = octet.sources[c];
            if (from.data)
                values[c] = from.half ? __half2float(*from.at<__half>(place.pixel, 0))
                                      : *from.at<float>(place.pixel, 0);
        }
    }
    store(p.result, place.pixel, octet.channel, values);
}

OctetSources find_sources(Binder &binder, const std::vector<LkNetChannel> &channels, int first)
{
    const LkNetChannel *from = &channels[first];
    const int count = MIN(OCTET, (int)channels.size() - first);
    OctetSources octet = {};
    octet.channel = first;
    octet.whole = count == OCTET && from->channel % OCTET == 0 &&
                  binder.schedule.tensors[from->tensor].pitch % OCTET == 0;
    for (int c = 0; c < count; c++) {
        octet.sources[c] = binder.picture({from[c].tensor, from[c].channel, 1});
        octet.whole &= from[c].tensor == from->tensor && from[c].channel == from->channel + c;
    }
    return octet;
}

} // namespace

Launch bind_window(Binder &binder, const Operation &operation)
{
    const LkNetStep &step = operation.step;
    WindowParams p = {};
    p.source = binder.picture(step.source);
    p.result = binder.picture(step.output);
    p.places = Places(p.result);
    p.rows = step.rows;
    p.columns = step.columns;
    p.count_padding = step.count_padding;
    if (step.kind == LK_NET_MAX_POOL)
        return bind_reduction<Maximum>(p);
    if (step.kind == LK_NET_AVERAGE_POOL)
        return bind_reduction<Mean>(p);

    const int channels = p.result.channels;
    p.outputs = lk_round_up(channels, OCTET);
    p.weights = (const float *)binder.of_model.weights(
        step, channels, {false, true, p.outputs, 1, 0, 1}, binder.error);
    p.bias = binder.of_model.bias(step, channels, p.outputs, binder.error);
    p.activation = step.activation;
    p.n_activated = channels - step.n_linear;
    return bind_reduction<Filter>(p);
}

Launch bind_add(Binder &binder, const Operation &operation)
{
    const LkNetStep &step = operation.step;
    const bool scales = step.kind == LK_NET_UPSAMPLE;
    AddParams p = {};
    p.source = binder.picture(step.source);
    p.result = binder.picture(step.output);
    if (step.addend.count)
        p.addend = binder.picture(step.addend);
    p.places = Places(p.result);
    p.scale_x = Divisor(scales ? step.columns.stride : 1);
    p.scale_y = Divisor(scales ? step.rows.stride : 1);
    p.activation = operation.after_sum;
    return {upsample_and_add, p.places.grid(), THREADS, p};
}

Launch bind_shuffle(Binder &binder, const Operation &operation)
{
    std::vector<OctetSources> octets;
    for (size_t first = 0; first < operation.channels.size(); first += OCTET)
        if (operation.channels[first].tensor != LK_NET_FRAME)
            octets.push_back(find_sources(binder, operation.channels, first));
    ShuffleParams p = {};
    p.result = binder.picture(operation.step.output);
    p.places = Places(p.result, octets.size());
    p.octets = (const OctetSources *)binder.of_program.copy(
        octets.data(), octets.size() * sizeof(OctetSources), binder.error);
    return {shuffle_channels, p.places.grid(), THREADS, p};
}

} // namespace lk_net
