/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The CUDA kernels' launchers. Each only queues work on @stream. */
#pragma once

#include "core/cuda.cuh"
#include "hog/ops.h"

/* A thread block takes a tile of a pass's blocks, with a thread for each column of pixels. */
constexpr int TILE_THREADS = 128;
constexpr int TILE_ROWS = 8;
/* A warp takes rows of windows: as many in each as leave it a lane for every block of a group. */
constexpr int WARP_ROWS = 2;
constexpr int WARP_WINDOWS = 32 - LK_HOG_GROUP + 1;

LK_SHARED int tile_columns(const LkHogParams &p)
{
    return (TILE_THREADS - 2 - p.block.width) / p.stride.width + 1;
}

struct DevicePass {
    LkHogPass pass;
    double ratio_x, ratio_y;
    int first_tile, tiles_across; /* the firsts are counted from the start of the batch */
    int first_warp;
};

struct DevicePlanes {
    const uint8_t *data;
    int stride, size; /* from row to row, and from plane to plane */
    int width, height, count;
};

struct DeviceBatch {
    const DevicePass *passes;
    int first_pass, n_passes, n_tiles, n_warps;
    uint32_t *words;
    uint8_t *wanted, *needed; /* for each window and tile; NULL: all are */
};

struct DeviceHits {
    LkHogHit *hits;
    unsigned *count; /* it goes on past the capacity */
    unsigned capacity;
};

/* The last pass whose @first is at most @index. */
template <int DevicePass::*first>
__device__ inline int find_pass(const DeviceBatch &batch, int index)
{
    int low = 0, high = batch.n_passes - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (batch.passes[middle].*first <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

cudaError_t lk_hog_launch_blocks(cudaStream_t stream, const LkHogFeature &feature,
                                 const DevicePlanes &planes, const DeviceBatch &batch);

/* Sets batch.wanted, and the tiles of batch.needed, which start as 0. */
void lk_hog_launch_mark(cudaStream_t stream, const LkHogFeature &feature, const LkHogFilter &filter,
                        const DeviceBatch &batch);
/* @linear has its words on the device, each as the bytes low, low, high, high of its weights. */
void lk_hog_launch_sums(cudaStream_t stream, const LkHogLinear &linear, const DeviceBatch &batch,
                        int32_t least, const DeviceHits &hits);

/* For batches of single windows. Writes @descriptors, or where that is NULL, rows of @bytes. */
void lk_hog_launch_describe(cudaStream_t stream, const LkHogFeature &feature,
                            const DeviceBatch &batch, int16_t *descriptors, uint8_t *bytes,
                            int pitch);
/* Adds to @sums. @tables has its arrays on the device. */
void lk_hog_launch_rescore(cudaStream_t stream, const LkHogRbfTables &tables, const uint8_t *bytes,
                           int n_windows, int64_t *sums);
