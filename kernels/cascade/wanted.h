/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Which windows of a tile the regions and the gate allow. */
#pragma once

#include "cascade/engine.h"
#include "cascade/tile.h"

typedef uint8_t LkWanted[LK_TILE_ROWS][LK_TILE_WANTED_STRIDE];

/* Fills in @wanted for the columns and rows @tile of @level, and returns the part of @tile that
 * holds all that are wanted, which may be empty. */
LkRect lk_find_wanted(const LkScanJob *job, const LkLevel *level, LkRect tile, LkWanted wanted);
