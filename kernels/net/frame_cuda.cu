/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The kernels that read the frame. */
#include "net/launch_cuda.cuh"

namespace lk_net
{
namespace
{

constexpr int WARPS = 8, THREADS = 32 * WARPS;

struct FrameParams {
    Frame frame;
    float *result;
    bool planes; /* else pixels of four floats */
};

__global__ void prepare_frame(const __grid_constant__ FrameParams p)
{
    const LkNetInput &input = p.frame.input;
    const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * WARPS + threadIdx.y;
    if (x >= input.width || y >= input.height)
        return;
    Floats<4> values = {};
    lk_net_input_at(&input, &p.frame.colors, x, y, values.values);
    if (p.planes)
        for (int c = 0; c < 3; c++)
            p.result[(c * input.height + y) * input.width + x] = values[c];
    else
        ((Floats<4> *)p.result)[y * input.width + x] = values;
}

/* The stem is the first convolution. A block converts the patch of the frame that it needs into
 * shared memory, as pixels of four halves, and each warp makes two rows of the tile from it. */
constexpr int TILE_WIDTH = 32, TILE_HEIGHT = 2 * WARPS;
constexpr int SLAB = 16;
constexpr size_t MAX_SHARED_BYTES = 48 << 10;

struct StemParams {
    Frame frame;
    Picture result;
    LkNetWindow rows, columns;
    Divisor patch_width, taps_per_row;
    int patch_height, outputs, steps;
    const Words<2> *weights;
    const float *bias;
    LkNetActivation activation;
};

enum Region {
    TARGET,
    PADDING, /* of the network's input, around the target */
    OUTSIDE, /* of that input */
};

/* A row or column of the patch. A sample's offset is the sum of its row's and its column's. */
struct alignas(16) Line {
    int first[3], region;
    int second[3];
    float share;
};

__device__ Line find_line(const LkNetInput &input, bool is_row, int at)
{
    const int start = is_row ? input.target.y : input.target.x;
    const int size = is_row ? input.target.height : input.target.width;
    const int nearest = min(max(at, start), start + size - 1);
    const LkNetTaps taps =
        is_row ? lk_net_row_taps(&input, nearest) : lk_net_column_taps(&input, nearest);
    const bool is_stored_row = is_row != bool(input.orientation & LK_ORIENTATION_TRANSPOSE);
    Line line;
    for (int c = 0; c < 3; c++) {
        const LkChannel &channel = input.image.channel[c];
        const int shift = is_stored_row ? channel.shift_y : channel.shift_x;
        const int step = is_stored_row ? channel.stride : channel.step;
        line.first[c] = (taps.first >> shift) * step;
        line.second[c] = (taps.second >> shift) * step;
    }
    line.share = taps.share;
    const bool inside = at >= 0 && at < (is_row ? input.height : input.width);
    line.region = at == nearest ? TARGET : inside ? PADDING : OUTSIDE;
    return line;
}

template <bool WIDE>
__device__ __forceinline__ float sample(const LkImage &image, int c, int offset)
{
    const uint8_t *at = image.channel[c].data + offset;
    return WIDE ? lk_sample_read(&image, at) >> 8 : __ldg(at);
}

template <bool WIDE, bool SCALED>
__device__ __forceinline__ float interpolate(const LkImage &image, int c, const Line &x,
                                             const Line &y)
{
    const float a = sample<WIDE>(image, c, y.first[c] + x.first[c]);
    if (!SCALED)
        return a;
    const float b = sample<WIDE>(image, c, y.first[c] + x.second[c]);
    const float d = sample<WIDE>(image, c, y.second[c] + x.first[c]);
    const float e = sample<WIDE>(image, c, y.second[c] + x.second[c]);
    const float top = fmaf(b - a, x.share, a), bottom = fmaf(e - d, x.share, d);
    return fmaf(bottom - top, y.share, top);
}

/* As lk_net_input_at(). */
__device__ __forceinline__ Words<2> convert(const Frame &frame, const float samples[3], int region)
{
    float values[3];
    for (int plane = 0; plane < 3; plane++) {
        float level = frame.colors.bias[plane];
        for (int c = 0; c < 3; c++)
            level = fmaf(frame.colors.weight[plane][c], samples[c], level);
        level = region == TARGET ? fminf(fmaxf(level, 0), 255) : frame.input.padding;
        values[plane] = fmaf(level, frame.input.scale, frame.input.offset);
    }
    const uint32_t mask = region == OUTSIDE ? 0 : ~0u;
    return {pack(values[0], values[1]) & mask, pack(values[2], 0) & mask};
}

template <bool WIDE, bool SCALED>
__device__ __forceinline__ void fill_patch(const StemParams &p, const Line *lines, Words<2> *patch)
{
    constexpr int BATCH = SCALED ? 3 : 9; /* pixels whose loads overlap */
    const int size = p.patch_width.value * p.patch_height;
    for (int first = threadIdx.y * 32 + threadIdx.x; first < size; first += BATCH * THREADS) {
        float samples[BATCH][3];
        int regions[BATCH];
#pragma unroll
        for (int i = 0; i < BATCH; i++) {
            int row = min(first + i * THREADS, size - 1);
            const Line x = lines[p.patch_width.split(row)], y = lines[p.patch_width.value + row];
            for (int c = 0; c < 3; c++)
                samples[i][c] = interpolate<WIDE, SCALED>(p.frame.input.image, c, x, y);
            regions[i] = max(x.region, y.region);
        }
#pragma unroll
        for (int i = 0; i < BATCH; i++)
            if (first + i * THREADS < size)
                patch[first + i * THREADS] = convert(p.frame, samples[i], regions[i]);
    }
}

__device__ __forceinline__ void load_patch(const StemParams &p, Line *lines, Words<2> *patch)
{
    const LkNetInput &input = p.frame.input;
    const int width = p.patch_width.value;
    const int left = blockIdx.x * TILE_WIDTH * p.columns.stride - p.columns.pad;
    const int top = blockIdx.y * TILE_HEIGHT * p.rows.stride - p.rows.pad;
    for (int i = threadIdx.y * 32 + threadIdx.x; i < width + p.patch_height; i += THREADS)
        lines[i] = find_line(input, i >= width, i < width ? left + i : top + i - width);
    __syncthreads();

    const bool turned = input.orientation & LK_ORIENTATION_TRANSPOSE;
    const bool scaled = input.target.width != (turned ? input.source.height : input.source.width) ||
                        input.target.height != (turned ? input.source.width : input.source.height);
    if (input.image.wide)
        fill_patch<true, true>(p, lines, patch);
    else if (scaled)
        fill_patch<false, true>(p, lines, patch);
    else
        fill_patch<false, false>(p, lines, patch);
    __syncthreads();
}

/* A lane's pixels are @i % 4 * 8 columns right of its quad's number, in its warp's row @i / 4. In
 * each step the lanes of a quad bring four taps. */
__device__ __forceinline__ void convolve_patch(const StemParams &p, const Words<2> *patch, int slab)
{
    const int channel = slab + 4 * quad_lane();
    const int row_step = p.rows.stride * p.patch_width.value;
    patch += 2 * threadIdx.y * row_step + quad() * p.columns.stride;
    Floats<4> sums[8];
    for (int i = 0; i < 8; i++)
        sums[i] = load<4>(p.bias + channel);

#pragma unroll 1
    for (int step = 0; step < p.steps; step++) {
        int row = min(4 * step + quad_lane(), p.rows.size * p.columns.size - 1);
        const int column = p.taps_per_row.split(row);
        const Words<2> *tap =
            patch + row * p.rows.dilation * (int)p.patch_width.value + column * p.columns.dilation;
        Words<2> pixels[8];
        for (int i = 0; i < 8; i++)
            pixels[i] = tap[i / 4 * row_step + i % 4 * 8 * p.columns.stride];
        for (int tile = 0; tile < 2; tile++) {
            const Words<2> weights =
                p.weights[4 * (step * p.outputs + slab + output_of_quad<4>(tile)) + quad_lane()];
            for (int i = 0; i < 8; i += 2)
                multiply_tile(&sums[i][2 * tile], &sums[i + 1][2 * tile], &pixels[i][0],
                              &pixels[i + 1][0], &weights[0]);
        }
    }
#pragma unroll
    for (int i = 0; i < 8; i++) {
        const int x = blockIdx.x * TILE_WIDTH + i % 4 * 8 + quad();
        const int y = blockIdx.y * TILE_HEIGHT + 2 * threadIdx.y + i / 4;
        activate(p.activation, sums[i]);
        if (p.result.contains(x, y) && is_stored(p.result, channel))
            store(p.result, y * p.result.width + x, channel, sums[i]);
    }
}

__global__ void __launch_bounds__(THREADS, 3) convolve_frame(const __grid_constant__ StemParams p)
{
    extern __shared__ float4 shared[];
    Line *lines = (Line *)shared;
    Words<2> *patch = (Words<2> *)(lines + p.patch_width.value + p.patch_height);
    load_patch(p, lines, patch);
    for (int slab = 0; slab < p.outputs; slab += SLAB)
        convolve_patch(p, patch, slab);
}

int64_t patch_side(const LkNetWindow &window, int tile_side)
{
    return (tile_side - 1) * (int64_t)window.stride + (window.size - 1) * (int64_t)window.dilation +
           1;
}

double shared_bytes(const LkNetStep &conv)
{
    const double width = patch_side(conv.columns, TILE_WIDTH);
    const double height = patch_side(conv.rows, TILE_HEIGHT);
    return (width + height) * sizeof(Line) + width * height * sizeof(Words<2>);
}

} // namespace

bool fits_stem(const LkNetStep &conv)
{
    return shared_bytes(conv) <= MAX_SHARED_BYTES;
}

Launch bind_stem(Binder &binder, const Operation &operation)
{
    const LkNetStep &conv = operation.step;
    StemParams p = {};
    p.result = binder.picture(conv.output);
    p.rows = conv.rows;
    p.columns = conv.columns;
    p.patch_width = Divisor(patch_side(conv.columns, TILE_WIDTH));
    p.patch_height = patch_side(conv.rows, TILE_HEIGHT);
    p.taps_per_row = Divisor(conv.columns.size);
    p.outputs = lk_round_up(p.result.channels, SLAB);
    p.steps = lk_div_up(conv.rows.size * conv.columns.size, 4);
    p.weights = (const Words<2> *)binder.of_model.weights(
        conv, p.result.channels, {true, false, p.outputs, 4, conv.source.first, 16}, binder.error);
    p.bias = binder.of_model.bias(conv, p.result.channels, p.outputs, binder.error);
    p.activation = conv.activation;
    const dim3 grid(lk_div_up(p.result.width, TILE_WIDTH), lk_div_up(p.result.height, TILE_HEIGHT));
    return {convolve_frame, grid, dim3(32, WARPS), p, (size_t)shared_bytes(conv)};
}

Launch bind_frame(Binder &binder, const Operation &operation)
{
    const LkNetStep &step = operation.step;
    const Tensor &frame = binder.schedule.tensors[LK_NET_FRAME];
    FrameParams p = {};
    p.planes = step.kind == LK_NET_INPUT;
    p.result = p.planes ? binder.floats(step.to) : (float *)binder.picture(step.output).data;
    const dim3 grid(lk_div_up(frame.width, 32), lk_div_up(frame.height, WARPS));
    return {prepare_frame, grid, dim3(32, WARPS), p};
}

} // namespace lk_net
