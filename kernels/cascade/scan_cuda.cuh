/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the host tells the scan kernels. */
#pragma once

#include "cascade/ops.h"
#include "cascade/program.h"
#include "core/cuda.cuh"

/* A tile is a warp wide and up to this many rows of windows. */
constexpr int TILE_COLUMNS = 32;
constexpr int TILE_ROWS = 32;

/* What a kernel is compiled for. Stumps alone need the fewest registers. */
enum class Kind {
    HAAR_STUMPS,
    HAAR_TREES,
    LBP
};

/* An LkStumpCode is kept as a uint4 of its offsets, in pairs, and this. It can also be a feature of
 * three rectangles, whose second and third count twice: the third's pairs are then @third and
 * @factor. */
struct alignas(16) StumpRule {
    int32_t factor;
    float threshold;
    int32_t gain;
    uint32_t third; /* 0: there is none */
};

struct DeviceStage {
    int first_stump, n_stumps, first_root, n_roots;
    int32_t bias;
};

struct DeviceProgram {
    const DeviceStage *stages;
    const uint4 *offsets;
    const StumpRule *rules;
    const LkNodeCode *nodes;
    LkProgramLayout layout;
};

struct alignas(16) DeviceLevel {
    LkLevel level;
    double x_ratio, y_ratio;
    int first_tile, end_tile, tiles_across;
    int first_word; /* in Scan::rejects, which has a word for each row of each tile */
};

/* Byte offsets in a block's working memory, which is shared memory unless that is too small. */
struct BlockLayout {
    int taps, pixels, pixel_stride, squares, sums, size;
};

struct Counters {
    unsigned candidates, passed;
    unsigned long long cycles[3]; /* as LkScanTimes */
};

struct Scan {
    const uint8_t *gray;
    ptrdiff_t gray_stride;
    int width, height;
    LkInterpolation interpolation;
    LkGate gate;

    DeviceProgram programs[2]; /* by step - 1 */
    int n_stages, window_width, window_height;
    Kind kind;
    bool tilted, profile;
    BlockLayout block;
    char *spill; /* working memory for each block; NULL: it is shared memory */

    const DeviceLevel *levels;
    const LkRect *ranges; /* aligned to 16 */
    int n_levels, n_tiles;

    uint32_t *rejects; /* by the first stage, before any skipping */
    uint8_t *ranks;    /* for each tile: the lower, the more work it was */
    int *order;        /* the tiles by rank */
    bool ordered;      /* the last scan left @order for these tiles */
    Counters *counters;
    LkWindowHit *candidates; /* passed, but may yet turn out to have been skipped */
    unsigned capacity;
    Counters *host_counters;  /* pinned */
    LkWindowHit *host_passed; /* pinned; of the same capacity */
};

BlockLayout lk_scan_block_layout(const LkCascade *cascade, const LkProgramLayout &widest);
/* Whether a block can have its working memory in shared memory. */
bool lk_scan_fits_shared_memory(const Scan &scan);
/* Queues the kernels. Scan::counters are zero before and after. */
void lk_scan_launch(const Scan &scan, int spill_blocks, cudaStream_t stream);
