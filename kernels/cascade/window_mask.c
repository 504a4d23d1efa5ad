/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/window_mask.h"

#include <string.h>

/* A block of this many windows or fewer is not worth dividing. */
#define SMALL_BLOCK 16

typedef struct {
    const LkGate *gate;
    LkGateSpan columns[LK_TILE_COLUMNS], rows[LK_TILE_ROWS];
    int narrowest, widest, shortest, tallest; /* pixels of the mask */
    uint8_t (*wanted)[LK_TILE_MASK_STRIDE];
    LkRect bounds;
} Marker;

static void mark(Marker *marker, LkRect block)
{
    for (int y = block.y; y < block.y + block.height; y++)
        memset(&marker->wanted[y][block.x], 255, block.width);
    marker->bounds = marker->bounds.width ? lk_rect_union(marker->bounds, block) : block;
}

static void mark_one_by_one(Marker *marker, LkRect block)
{
    bool any = false;
    for (int y = block.y; y < block.y + block.height; y++)
        for (int x = block.x; x < block.x + block.width; x++) {
            const bool passes =
                lk_gate_spans_pass(marker->gate, marker->columns[x], marker->rows[y]);
            marker->wanted[y][x] = -passes;
            any |= passes;
        }
    if (any)
        marker->bounds = marker->bounds.width ? lk_rect_union(marker->bounds, block) : block;
}

/* The mask under any window of a block is at most that under their union, and at least that under
 * their intersection. Those bounds decide most blocks; the others are halved. */
static void mark_gated(Marker *marker, LkRect block)
{
    const LkGate *gate = marker->gate;
    const LkGateSpan left = marker->columns[block.x], top = marker->rows[block.y];
    const LkGateSpan right = marker->columns[block.x + block.width - 1];
    const LkGateSpan bottom = marker->rows[block.y + block.height - 1];
    const uint32_t most = lk_gate_count(gate, (LkGateSpan){left.first, right.end, 0},
                                        (LkGateSpan){top.first, bottom.end, 0});
    if (!lk_gate_is_enough(gate, most, marker->narrowest * marker->shortest))
        return;
    const uint32_t least = right.first < left.end && bottom.first < top.end
                               ? lk_gate_count(gate, (LkGateSpan){right.first, left.end, 0},
                                               (LkGateSpan){bottom.first, top.end, 0})
                               : 0;
    if (lk_gate_is_enough(gate, least, marker->widest * marker->tallest)) {
        mark(marker, block);
    } else if (block.width * block.height <= SMALL_BLOCK) {
        mark_one_by_one(marker, block);
    } else if (block.width > block.height) {
        const int half = block.width / 2;
        mark_gated(marker, (LkRect){block.x, block.y, half, block.height});
        mark_gated(marker, (LkRect){block.x + half, block.y, block.width - half, block.height});
    } else {
        const int half = block.height / 2;
        mark_gated(marker, (LkRect){block.x, block.y, block.width, half});
        mark_gated(marker, (LkRect){block.x, block.y + half, block.width, block.height - half});
    }
}

static void find_spans(Marker *marker, const LkLevel *level, LkRect tile)
{
    marker->narrowest = marker->shortest = G_MAXINT;
    marker->widest = marker->tallest = 0;
    for (int x = 0; x < tile.width; x++) {
        marker->columns[x] = lk_gate_columns(marker->gate, lk_level_position(level, tile.x + x),
                                             level->window_width);
        marker->narrowest = MIN(marker->narrowest, marker->columns[x].pixels);
        marker->widest = MAX(marker->widest, marker->columns[x].pixels);
    }
    for (int y = 0; y < tile.height; y++) {
        marker->rows[y] =
            lk_gate_rows(marker->gate, lk_level_position(level, tile.y + y), level->window_height);
        marker->shortest = MIN(marker->shortest, marker->rows[y].pixels);
        marker->tallest = MAX(marker->tallest, marker->rows[y].pixels);
    }
}

LkRect lk_window_mask_fill(const LkScanJob *job, const LkLevel *level, LkRect tile,
                           LkWindowMask wanted)
{
    Marker marker;
    marker.gate = &job->view->gate;
    marker.wanted = wanted;
    marker.bounds = (LkRect){0};

    bool started = false;
    for (int i = 0; i < level->n_ranges; i++) {
        LkRect block = lk_rect_intersect(
            tile, g_array_index(job->plan->ranges, LkRect, level->first_range + i));
        if (lk_rect_is_empty(block))
            continue;
        if (!started)
            memset(wanted, 0, tile.height * sizeof(wanted[0]));
        if (!started && job->view->gate.counts)
            find_spans(&marker, level, tile);
        started = true;
        block.x -= tile.x;
        block.y -= tile.y;
        (job->view->gate.counts ? mark_gated : mark)(&marker, block);
    }
    marker.bounds.x += tile.x;
    marker.bounds.y += tile.y;
    return marker.bounds;
}
