/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The votes of a stage. Loading a weak classifier costs about as much as loading the sums that it
 * tests, so a thread tries each on N windows. */
#pragma once

#include "cascade/feature.h"
#include "cascade/scan_cuda.cuh"

template <int N> struct Windows {
    const uint32_t *sums[N];
    float norms[N];
    int32_t votes[N];
};

template <typename T> __device__ __forceinline__ T load16(const void *from)
{
    return __ldg((const T *)from);
}

/* The entries at the two 16-bit offsets in @pair. In shared memory, a dot product makes each
 * address in one instruction. */
__device__ __forceinline__ uint32_t first_less_second(const uint32_t *sums, uint32_t pair)
{
    if (!__isShared(sums))
        return sums[pair & 0xffff] - sums[pair >> 16];
    const uint32_t base = (uint32_t)__cvta_generic_to_shared(sums), size = sizeof(*sums);
    return *(const uint32_t *)__cvta_shared_to_generic(__dp2a_lo(pair, size, base)) -
           *(const uint32_t *)__cvta_shared_to_generic(__dp2a_lo(pair, size << 8, base));
}

struct Stump {
    uint4 at;
    StumpRule rule;

    __device__ Stump(const DeviceProgram &program, int index)
        : at(load16<uint4>(program.offsets + index))
    {
        const int4 words = load16<int4>(program.rules + index);
        rule = {words.x, __int_as_float(words.y), words.z, (uint32_t)words.w};
    }
};

template <int N> __device__ __forceinline__ void add_stump(const Stump &stump, Windows<N> &windows)
{
    const auto &[at, rule] = stump;
    uint32_t outer[N], inner[N];
#pragma unroll
    for (int w = 0; w < N; w++) {
        const uint32_t *sums = windows.sums[w];
        outer[w] = first_less_second(sums, at.x) - first_less_second(sums, at.y);
        inner[w] = first_less_second(sums, at.z);
    }
    if (at.w)
#pragma unroll
        for (int w = 0; w < N; w++)
            inner[w] -= first_less_second(windows.sums[w], at.w);
    if (rule.third)
#pragma unroll
        for (int w = 0; w < N; w++)
            inner[w] += first_less_second(windows.sums[w], rule.third) -
                        first_less_second(windows.sums[w], rule.factor);
    const int factor = rule.third ? 2 : rule.factor;
#pragma unroll
    for (int w = 0; w < N; w++) {
        const float value = (float)(int32_t)(outer[w] + inner[w] * factor) * windows.norms[w];
        windows.votes[w] += value < rule.threshold ? rule.gain : 0;
    }
}

__device__ __forceinline__ int32_t rect_sum(const uint32_t *sums, int4 at)
{
    return sums[at.x] - sums[at.y] - sums[at.z] + sums[at.w];
}

template <bool HAAR> struct Node;

template <> struct Node<true> {
    int4 at[3];
    float4 numbers;

    __device__ explicit Node(const LkNodeCode *code) : numbers(load16<float4>(&code->haar))
    {
        for (int i = 0; i < 3; i++)
            at[i] = load16<int4>(code->offset + 4 * i);
    }

    __device__ __forceinline__ bool goes_left(const uint32_t *sums, float norm) const
    {
        const float weight[3] = {numbers.x, numbers.y, numbers.z};
        const int32_t third = numbers.z != 0 ? rect_sum(sums, at[2]) : 0;
        return lk_haar_combine(weight, rect_sum(sums, at[0]), rect_sum(sums, at[1]), third) * norm <
               numbers.w;
    }
};

template <> struct Node<false> {
    int4 at[4];
    const uint32_t *subset;

    __device__ explicit Node(const LkNodeCode *code) : subset(code->subset)
    {
        for (int i = 0; i < 4; i++)
            at[i] = load16<int4>(code->offset + 4 * i);
    }

    __device__ __forceinline__ bool goes_left(const uint32_t *sums, float) const
    {
        uint32_t grid[16];
        for (int i = 0; i < 4; i++) {
            grid[4 * i] = sums[at[i].x];
            grid[4 * i + 1] = sums[at[i].y];
            grid[4 * i + 2] = sums[at[i].z];
            grid[4 * i + 3] = sums[at[i].w];
        }
        const unsigned code = lk_lbp_combine(grid);
        return __ldg(&subset[code / 32]) >> code % 32 & 1;
    }
};

/* The windows share the root; below it each takes its own way. */
template <bool HAAR, int N>
__device__ __forceinline__ void add_tree(const LkNodeCode *nodes, int root, Windows<N> &windows)
{
    const Node<HAAR> node(nodes + root);
    const int4 sides = load16<int4>(nodes[root].votes);
    int next[N];
#pragma unroll
    for (int w = 0; w < N; w++) {
        const bool left = node.goes_left(windows.sums[w], windows.norms[w]);
        windows.votes[w] += left ? sides.x : sides.y;
        next[w] = left ? sides.z : sides.w;
    }
#pragma unroll
    for (int w = 0; w < N; w++)
        for (int index = next[w]; index;) {
            const int4 below = load16<int4>(nodes[index].votes);
            const bool left =
                Node<HAAR>(nodes + index).goes_left(windows.sums[w], windows.norms[w]);
            windows.votes[w] += left ? below.x : below.y;
            index = left ? below.z : below.w;
        }
}

/* Adds the votes of weak classifiers @first, @first + @every, and so on. The trees come after the
 * stumps. With one window, two stumps are loaded at a time, which halves the waiting. */
template <Kind KIND, int N>
__device__ __forceinline__ void add_votes(const DeviceProgram &program, const DeviceStage &stage,
                                          int first, int every, Windows<N> &windows)
{
    const int end = stage.first_stump + stage.n_stumps;
    int i = stage.first_stump + first;
#pragma unroll 1
    for (; KIND != Kind::LBP && i < end; i += every) {
        const Stump stump(program, i);
        if (N == 1 && i + every < end)
            add_stump(Stump(program, i += every), windows);
        add_stump(stump, windows);
    }
#pragma unroll 1
    for (i -= end; KIND != Kind::HAAR_STUMPS && i < stage.n_roots; i += every)
        add_tree<KIND != Kind::LBP>(program.nodes, stage.first_root + i, windows);
}
