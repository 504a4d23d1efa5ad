/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The tables with which SIMD code computes lk_net_input_at(). A vector's lanes always lie along a
 * stored row: they are columns of the network's input, or its rows if the orientation transposes.
 */
#pragma once

#include "core/memory.h"
#include "net/input.h"
#include "net/prefetch.h"

#define LK_NET_MAX_LANES 16

/* One permutation fills so many lanes from a window of bytes, whose size is a power of two. */
typedef struct {
    int lanes, window;
} LkNetPickLimits;

/* How a vector's lanes find their two samples in a channel's row. */
typedef struct {
    /* Places in the window, a byte each: the first sample's low and high byte, then the second's.
     * If the samples fit no window, their two columns, 16 bits each. */
    uint32_t places[LK_NET_MAX_LANES];
    int windows[LK_NET_MAX_LANES / 4]; /* where each starts in the row */
    int size;                          /* of the windows, or 0 */
} LkNetPick;

typedef struct {
    float shares[LK_NET_MAX_LANES];
    int32_t inside[LK_NET_MAX_LANES]; /* -1 in the target, 0 in the padding */
    LkNetPick picks[3];
    bool interpolates, padded;
    bool plain; /* neither, and three channels of bytes that each fit the least window */
} LkNetLaneBlock;

/* Zero-initialise it. */
typedef struct {
    LkNetInput input;
    LkNetColors colors; /* with the input's scale and offset */
    float low, high, padding;
    bool transposed;
    LkBuffer blocks; /* an LkNetLaneBlock for each vector */
    LkBuffer lines;  /* LkNetTaps for each place of the target across the lanes */
} LkNetSampler;

bool lk_net_sampler_set(LkNetSampler *sampler, const LkNetInput *input, int lanes,
                        LkNetPickLimits limits, GError **error);
void lk_net_sampler_clear(LkNetSampler *sampler);

/* Adds the pixels that @rect of the input is made of. */
void lk_net_sampler_prefetch(const LkNetSampler *sampler, LkRect rect, LkNetPrefetch *prefetch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkNetSampler, lk_net_sampler_clear)
