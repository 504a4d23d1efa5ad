/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Memory that the next batch of rows will need. Convolutions ask for a few lines of it after each
 * tile, so that it arrives while they compute. */
#pragma once

#include "core/memory.h"

#define LK_NET_MAX_PREFETCHED 8

typedef struct {
    const char *row;
    ptrdiff_t length, stride;
    int n_rows;
} LkNetArea;

/* Zero-initialise it. */
typedef struct {
    const char *at, *end; /* what is left of a row */
    LkNetArea areas[LK_NET_MAX_PREFETCHED];
    int n_areas;
} LkNetPrefetch;

static inline void lk_net_prefetch_add(LkNetPrefetch *prefetch, LkNetArea area)
{
    if (area.length == area.stride)
        area = (LkNetArea){area.row, area.length * area.n_rows, 0, 1};
    if (prefetch->n_areas < LK_NET_MAX_PREFETCHED && area.n_rows > 0 && area.length > 0)
        prefetch->areas[prefetch->n_areas++] = area;
}

LK_ALWAYS_INLINE void lk_net_prefetch(LkNetPrefetch *prefetch, int n_lines)
{
    const char *at = prefetch->at;
    for (; n_lines > 0; n_lines--, at += LK_ALIGN) {
        if (at >= prefetch->end) {
            if (!prefetch->n_areas)
                break;
            LkNetArea *area = &prefetch->areas[prefetch->n_areas - 1];
            at = area->row - (uintptr_t)area->row % LK_ALIGN;
            prefetch->end = area->row + area->length;
            area->row += area->stride;
            prefetch->n_areas -= !--area->n_rows;
        }
        __builtin_prefetch(at, 0, 2);
    }
    prefetch->at = at;
}
