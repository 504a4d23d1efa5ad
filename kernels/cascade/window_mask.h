/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Which windows of a tile the regions and the gate allow. */
#pragma once

#include "cascade/ops.h"
#include "cascade/tile.h"

typedef uint8_t LkWindowMask[LK_TILE_ROWS][LK_TILE_MASK_STRIDE];

/* Fills in @wanted for the columns and rows @tile of @level, and returns the part of @tile that
 * holds all that are wanted, which may be empty. */
LkRect lk_window_mask_fill(const LkScanJob *job, const LkLevel *level, LkRect tile,
                           LkWindowMask wanted);
