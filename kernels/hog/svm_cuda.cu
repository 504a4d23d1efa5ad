/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The kernels that work on windows: choosing them, and their linear and kernel SVMs. */
#include "hog/kernels.cuh"

namespace
{

constexpr int WARPS = 4, THREADS = 32 * WARPS;

/* A lane's place among the windows. It stands on one column of blocks. */
struct Lane {
    int pass, x;
    int row, n_rows;
    int column; /* of the window that starts here and is this warp's; else -1 */
};

/* False for a warp past the last. */
__device__ bool find_lane(const DeviceBatch &batch, Lane *lane)
{
    const int warp = blockIdx.x * WARPS + threadIdx.x / 32, index = threadIdx.x % 32;
    if (warp >= batch.n_warps)
        return false;
    lane->pass = find_pass<&DevicePass::first_warp>(batch, warp);
    const DevicePass &device = batch.passes[lane->pass];
    /* Neighbouring warps go down, so that they share most of their blocks. */
    const int own = warp - device.first_warp,
              rows = lk_div_up(device.pass.windows.height, WARP_ROWS);
    const int step = device.pass.step.width;
    lane->x = own / rows * WARP_WINDOWS + index;
    lane->row = own % rows * WARP_ROWS;
    lane->n_rows = min(device.pass.windows.height - lane->row, WARP_ROWS);
    const bool starts =
        index < WARP_WINDOWS && lane->x % step == 0 && lane->x / step < device.pass.windows.width;
    lane->column = starts ? lane->x / step : -1;
    return true;
}

__device__ uint8_t *wanted_at(const DeviceBatch &batch, const Lane &lane, int row)
{
    const LkHogPass &pass = batch.passes[lane.pass].pass;
    return batch.wanted + pass.first_window + (size_t)row * pass.windows.width + lane.column;
}

__global__ void mark(const __grid_constant__ LkHogFeature feature,
                     const __grid_constant__ LkHogFilter filter, const DeviceBatch batch)
{
    Lane lane;
    if (!find_lane(batch, &lane) || lane.column < 0)
        return;
    const DevicePass &device = batch.passes[lane.pass];
    const LkHogPass *pass = &device.pass;
    const int columns = tile_columns(feature.params);
    for (int row = lane.row; row < lane.row + lane.n_rows; row++) {
        const LkRect body = lk_hog_body_at(&filter, pass, &feature, lane.column, row);
        const bool wanted = lk_gate_passes(&filter.gate, body) && lk_hog_in_regions(&filter, body);
        const int top = row * pass->step.height;
        *wanted_at(batch, lane, row) = wanted;
        for (int y = top / TILE_ROWS; wanted && y * TILE_ROWS < top + feature.blocks.height; y++)
            for (int x = lane.x / columns; x * columns < lane.x + feature.blocks.width; x++)
                batch.needed[device.first_tile + y * device.tiles_across + x] = true;
    }
}

/* The tensor cores multiply bytes, so a product of 16-bit numbers is summed in three parts, by the
 * power of 256 that each stands for. Quad q of a warp brings the blocks of columns q, q + 8, q + 16
 * and q + 24, and the weights of column q of a group; each of its lanes brings two lines. Lane i
 * gets the products of those blocks with the weights of columns 2i and 2i + 1. */
constexpr int PARTS = 3, QUAD_COLUMNS = 4;
using Products = int[WARP_ROWS][PARTS][QUAD_COLUMNS][2];

/* For two of a quad's columns. */
__device__ __forceinline__ void multiply(int (*sums)[2], const uint32_t (*words)[2],
                                         const uint32_t weights[2])
{
#if __CUDA_ARCH__ >= 800
    asm volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 "
                 "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                 : "+r"(sums[0][0]), "+r"(sums[0][1]), "+r"(sums[1][0]), "+r"(sums[1][1])
                 : "r"(words[0][0]), "r"(words[1][0]), "r"(words[0][1]), "r"(words[1][1]),
                   "r"(weights[0]), "r"(weights[1]));
#else
    for (int i = 0; i < 4; i++)
        asm volatile(
            "mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32 {%0, %1}, {%2}, {%3}, {%0, %1};"
            : "+r"(sums[i / 2][0]), "+r"(sums[i / 2][1])
            : "r"(words[i / 2][i % 2]), "r"(weights[i % 2]));
#endif
}

/* Adds eight lines, and moves on. Unless they are @WHOLE, only the first @lines of them exist. */
template <bool WHOLE>
__device__ __forceinline__ void add_lines(Products &products,
                                          const uint32_t *blocks[WARP_ROWS][QUAD_COLUMNS],
                                          const uint32_t *&weights, int lines)
{
    /* A word of blocks is low, high, low, high; one of weights is low, low, high, high. */
    constexpr unsigned BYTES_OF_PART[PARTS] = {0x4140, 0x1302, 0x3424};
    uint32_t parts[PARTS][2], words[WARP_ROWS][QUAD_COLUMNS][2];
    for (int k = 0; k < 2; k++) {
        const int line = 4 * k;
        const bool exists = WHOLE || line + (int)threadIdx.x % 4 < lines;
        const uint32_t pair = exists ? __ldg(&weights[line * LK_HOG_GROUP_WORDS]) : 0;
        for (int part = 0; part < PARTS; part++)
            parts[part][k] = __byte_perm(pair, 0, BYTES_OF_PART[part]);
        for (int row = 0; row < WARP_ROWS; row++)
            for (int i = 0; i < QUAD_COLUMNS; i++)
                words[row][i][k] = exists ? __ldg(&blocks[row][i][line * LK_HOG_STRIP]) : 0;
    }
    for (int row = 0; row < WARP_ROWS; row++)
        for (int part = 0; part < PARTS; part++)
            for (int i = 0; i < QUAD_COLUMNS; i += 2)
                multiply(&products[row][part][i], &words[row][i], parts[part]);
    weights += 8 * LK_HOG_GROUP_WORDS;
    for (int i = 0; i < WARP_ROWS * QUAD_COLUMNS; i++)
        blocks[i / QUAD_COLUMNS][i % QUAD_COLUMNS] += 8 * LK_HOG_STRIP;
}

__device__ __forceinline__ void add_group(Products &products, const LkHogLinear &linear,
                                          const DeviceBatch &batch, const Lane &lane, int group)
{
    const LkHogPass &pass = batch.passes[lane.pass].pass;
    const int lines = linear.rows * linear.pairs, quad = threadIdx.x % 32 / 4,
              line = threadIdx.x % 4;
    const int left = lane.x - threadIdx.x % 32 + group * LK_HOG_GROUP + quad;
    const uint32_t *blocks[WARP_ROWS][QUAD_COLUMNS];
    for (int row = 0; row < WARP_ROWS; row++)
        for (int i = 0; i < QUAD_COLUMNS; i++) {
            const int x = min(left + 8 * i, pass.blocks.width - 1);
            const int y = (lane.row + min(row, lane.n_rows - 1)) * pass.step.height;
            blocks[row][i] = batch.words + pass.first_word +
                             lk_hog_block_index(linear.pairs, pass.blocks.height, x, y) +
                             line * LK_HOG_STRIP;
        }
    const uint32_t *weights = linear.words + (group * lines + line) * LK_HOG_GROUP_WORDS + quad;
    int rest = lines;
    for (; rest >= 24; rest -= 24)
        for (int i = 0; i < 3; i++)
            add_lines<true>(products, blocks, weights, 8);
    for (; rest > 0; rest -= 8)
        add_lines<false>(products, blocks, weights, rest);
}

/* The sum of the window that starts at this lane. */
__device__ __forceinline__ int32_t gather(const int parts[PARTS][QUAD_COLUMNS][2])
{
    __shared__ uint32_t tables[WARPS][32][LK_HOG_GROUP_WORDS + 1];
    const int index = threadIdx.x % 32;
    auto &table = tables[threadIdx.x / 32];
    __syncwarp();
    for (int i = 0; i < QUAD_COLUMNS; i++)
        for (int k = 0; k < 2; k++)
            table[8 * i + index / 4][2 * (index % 4) + k] = (uint32_t)parts[0][i][k] +
                                                            ((uint32_t)parts[1][i][k] << 8) +
                                                            ((uint32_t)parts[2][i][k] << 16);
    __syncwarp();
    uint32_t sum = 0;
    for (int i = 0; i < LK_HOG_GROUP; i++)
        sum += table[(index + i) % 32][i];
    return (int32_t)sum;
}

/* Blocks that no wanted window needs hold anything; they reach only windows that are not wanted. */
__global__ void __launch_bounds__(THREADS)
    sum_windows(const LkHogLinear linear, const DeviceBatch batch, int32_t least, DeviceHits out)
{
    Lane lane;
    if (!find_lane(batch, &lane))
        return;
    unsigned wanted = 0;
    for (int i = 0; lane.column >= 0 && i < lane.n_rows; i++)
        wanted |= (!batch.wanted || *wanted_at(batch, lane, lane.row + i)) << i;
    if (!__any_sync(LK_FULL_WARP, wanted))
        return;

    Products products = {};
    for (int group = 0; group < linear.groups; group++)
        add_group(products, linear, batch, lane, group);
#pragma unroll
    for (int i = 0; i < WARP_ROWS; i++) {
        const int32_t sum = gather(products[i]);
        const unsigned slot =
            wanted >> i & 1 && sum >= least ? atomicAdd(out.count, 1) : out.capacity;
        if (slot < out.capacity)
            out.hits[slot] = {batch.first_pass + lane.pass, lane.column, lane.row + i, sum};
    }
}

__global__ void describe(const __grid_constant__ LkHogFeature feature, const DeviceBatch batch,
                         int16_t *descriptors, uint8_t *bytes, int pitch)
{
    const uint32_t *grid = batch.words + batch.passes[blockIdx.x].pass.first_word;
    for (int i = threadIdx.x; i < pitch; i += THREADS) {
        const int16_t value = i < feature.length ? lk_hog_descriptor_value(&feature, grid, i) : 0;
        if (descriptors)
            descriptors[blockIdx.x * pitch + i] = value;
        else
            bytes[blockIdx.x * pitch + i] = lk_hog_to_byte(value);
    }
}

__device__ uint32_t add_distance(uint32_t sum, uint4 a, uint4 b)
{
    const uint32_t differences[4] = {__vabsdiffu4(a.x, b.x), __vabsdiffu4(a.y, b.y),
                                     __vabsdiffu4(a.z, b.z), __vabsdiffu4(a.w, b.w)};
    for (const uint32_t difference : differences)
        sum = __dp4a(difference, difference, sum);
    return sum;
}

/* A warp takes one support vector to LK_HOG_VECTOR_ROWS windows. */
__global__ void rescore(const LkHogRbfTables tables, const uint4 *windows, int n_windows,
                        unsigned long long *sums)
{
    const int vector = blockIdx.x * WARPS + threadIdx.x / 32, lane = threadIdx.x % 32;
    const int first = blockIdx.y * LK_HOG_VECTOR_ROWS, pitch = tables.pitch / sizeof(uint4);
    if (vector >= tables.n_vectors)
        return;
    const uint4 *support = (const uint4 *)tables.vectors.data + (size_t)vector * pitch;
    uint32_t distances[LK_HOG_VECTOR_ROWS] = {};
    for (int k = lane; k < pitch; k += 32)
#pragma unroll
        for (int i = 0; i < LK_HOG_VECTOR_ROWS; i++)
            distances[i] = add_distance(distances[i], support[k],
                                        windows[min(first + i, n_windows - 1) * pitch + k]);
    uint32_t own = 0;
#pragma unroll
    for (int i = 0; i < LK_HOG_VECTOR_ROWS; i++) {
        for (int offset = 16; offset; offset /= 2)
            distances[i] += __shfl_xor_sync(LK_FULL_WARP, distances[i], offset);
        own = lane == i ? distances[i] : own;
    }
    if (lane < LK_HOG_VECTOR_ROWS && first + lane < n_windows)
        atomicAdd(&sums[first + lane], lk_hog_rbf_term(tables.factors, vector, own));
}

} // namespace

void lk_hog_launch_mark(cudaStream_t stream, const LkHogFeature &feature, const LkHogFilter &filter,
                        const DeviceBatch &batch)
{
    mark<<<lk_div_up(batch.n_warps, WARPS), THREADS, 0, stream>>>(feature, filter, batch);
}

void lk_hog_launch_sums(cudaStream_t stream, const LkHogLinear &linear, const DeviceBatch &batch,
                        int32_t least, const DeviceHits &hits)
{
    sum_windows<<<lk_div_up(batch.n_warps, WARPS), THREADS, 0, stream>>>(linear, batch, least,
                                                                         hits);
}

void lk_hog_launch_describe(cudaStream_t stream, const LkHogFeature &feature,
                            const DeviceBatch &batch, int16_t *descriptors, uint8_t *bytes,
                            int pitch)
{
    describe<<<batch.n_passes, THREADS, 0, stream>>>(feature, batch, descriptors, bytes, pitch);
}

void lk_hog_launch_rescore(cudaStream_t stream, const LkHogRbfTables &tables, const uint8_t *bytes,
                           int n_windows, int64_t *sums)
{
    const dim3 grid(lk_div_up(tables.n_vectors, WARPS), lk_div_up(n_windows, LK_HOG_VECTOR_ROWS));
    rescore<<<grid, THREADS, 0, stream>>>(tables, (const uint4 *)bytes, n_windows,
                                          (unsigned long long *)sums);
}
