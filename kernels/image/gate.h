/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Says in four loads whether a window of a picture is covered enough by a mask. Windows are
 * rounded to cells of 4x4 pixels of the mask, whose counts are kept as an integral image. */
#pragma once

#include "image/search.h"
#include "image/storage.h"

G_BEGIN_DECLS

#define LK_GATE_CELL 4

/* Plain data, to pass to a kernel by value. */
typedef struct {
    const uint32_t *counts; /* on the device under CUDA; NULL: there is no gate */
    int stride;
    int mask_width, mask_height;
    int picture_width, picture_height;
    uint32_t coverage; /* in 65536ths */
} LkGate;

/* Sets up @gate for @search of a picture of this size. Under CUDA the work is only queued. */
bool lk_gate_prepare(const LkBackend *backend, const LkSearch *search, int width, int height,
                     LkImageStorage *storage, LkGate *gate, GError **error);

/* Cells along one axis: at least one, from @first up to @end, which cover @pixels of the mask. */
typedef struct {
    int first, end, pixels;
} LkGateSpan;

LK_SHARED LkGateSpan lk_gate_span(int start, int length, int picture, int mask)
{
    const unsigned cells = lk_div_up(mask, LK_GATE_CELL), half = LK_GATE_CELL / 2;
    const unsigned from = (unsigned)CLAMP(start, 0, picture) * mask / picture;
    const unsigned to = (unsigned)CLAMP(start + length, 0, picture) * mask / picture;
    const int first = MIN((from + half) / LK_GATE_CELL, cells - 1);
    const int end = MAX((int)((to + half) / LK_GATE_CELL), first + 1);
    const LkGateSpan span = {first, end, MIN(end * LK_GATE_CELL, mask) - first * LK_GATE_CELL};
    return span;
}

LK_SHARED LkGateSpan lk_gate_columns(const LkGate *gate, int x, int width)
{
    return lk_gate_span(x, width, gate->picture_width, gate->mask_width);
}

LK_SHARED LkGateSpan lk_gate_rows(const LkGate *gate, int y, int height)
{
    return lk_gate_span(y, height, gate->picture_height, gate->mask_height);
}

/* The pixels of the mask that are set in these cells. */
LK_SHARED uint32_t lk_gate_count(const LkGate *gate, LkGateSpan columns, LkGateSpan rows)
{
    const uint32_t *top = gate->counts + rows.first * gate->stride;
    const uint32_t *bottom = gate->counts + rows.end * gate->stride;
    return top[columns.first] - top[columns.end] - bottom[columns.first] + bottom[columns.end];
}

LK_SHARED bool lk_gate_is_enough(const LkGate *gate, uint32_t count, uint32_t pixels)
{
    return (uint64_t)count << 16 >= (uint64_t)gate->coverage * pixels;
}

LK_SHARED bool lk_gate_spans_pass(const LkGate *gate, LkGateSpan columns, LkGateSpan rows)
{
    return lk_gate_is_enough(gate, lk_gate_count(gate, columns, rows),
                             columns.pixels * rows.pixels);
}

/* @window is in pixels of the picture; what lies outside that is not counted. */
LK_SHARED bool lk_gate_passes(const LkGate *gate, LkRect window)
{
    return !gate->counts || lk_gate_spans_pass(gate, lk_gate_columns(gate, window.x, window.width),
                                               lk_gate_rows(gate, window.y, window.height));
}

typedef struct {
    /* Adds to counts[i] the bytes of 128 and over among row[4i] to row[4i + 3]. */
    void (*count_row)(uint32_t *counts, const uint8_t *row, int width);
} LkGateOps;

void lk_gate_ops_init(LkGateOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_gate_ops_init, LkGateOps);

G_END_DECLS
