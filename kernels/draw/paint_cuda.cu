/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"
#include "draw/paint.h"

namespace
{

constexpr int TILE_WIDTH = 64, TILE_HEIGHT = 16;
constexpr int THREADS = TILE_WIDTH * TILE_HEIGHT / 4;

/* A block has a tile and a thread a quad, so marks are laid in order with no races. Each warp
 * tests 32 marks at a time against the tile. */
__global__ void __launch_bounds__(THREADS)
    paint(const LkMark *__restrict__ marks, int n_marks, const LkImage image)
{
    const int lane = threadIdx.x % 32;
    const LkRect tile = {(int)blockIdx.x * TILE_WIDTH, (int)blockIdx.y * TILE_HEIGHT, TILE_WIDTH,
                         TILE_HEIGHT};
    const int x = tile.x + 2 * lane, y = tile.y + 2 * (threadIdx.x / 32);
    __shared__ unsigned hits[THREADS / 32];

    for (int first = 0; first < n_marks; first += THREADS) {
        const int mine = first + threadIdx.x;
        const bool hit =
            mine < n_marks && !lk_rect_is_empty(lk_rect_intersect(marks[mine].rect, tile));
        const unsigned found = __ballot_sync(LK_FULL_WARP, hit);
        if (lane == 0)
            hits[threadIdx.x / 32] = found;
        __syncthreads();
        for (int warp = 0; warp < THREADS / 32; warp++)
            for (unsigned rest = hits[warp]; rest; rest &= rest - 1)
                lk_mark_paint_quad(&marks[first + 32 * warp + __ffs(rest) - 1], &image, x, y);
        __syncthreads();
    }
}

} // namespace

void lk_paint_marks_cuda(LkCuda *cuda, const LkMark *marks, int n_marks, const LkImage *image)
{
    LkCudaScope scope(cuda);
    const dim3 tiles(lk_div_up(image->width, TILE_WIDTH), lk_div_up(image->height, TILE_HEIGHT));
    paint<<<tiles, THREADS, 0, lk_cuda_stream(cuda)>>>(marks, n_marks, *image);
}
