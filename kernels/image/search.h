/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Which windows a sliding-window detector looks at. */
#pragma once

#include "core/image.h"
#include "results/box.h"

/* Regions and the gate choose among the windows of the full search; they never move one. */
typedef struct {
    double scale_factor;       /* from one level of the pyramid to the next; above 1 */
    double upscale;            /* the first level is the picture enlarged this much; at least 1 */
    int min_width, min_height; /* of a window, as a viewer sees it; 0 is no limit */
    int max_width, max_height;
    const LkRect *regions; /* only windows wholly inside one of these; NULL: anywhere */
    int n_regions;
    const LkImage *gate;  /* only windows on this mask (GRAY8, any size; host, or device on CUDA) */
    double gate_coverage; /* ... by at least this share of their area */
    /* The picture is searched as a viewer sees it: upright, and with square pixels. Regions, the
     * gate and the boxes that come back are in the pixels of the stored picture. */
    LkOrientation orientation;
    double pixel_aspect; /* 0 stands for 1 */
    /* Keep the last search's results where no pixel has changed since. The boxes are the same. A
     * detector may ignore it, and those here do on CUDA, and with regions or a gate. */
    bool reuse;
} LkSearch;

#define LK_SEARCH_DEFAULT ((LkSearch){.scale_factor = 1.2, .upscale = 1})
