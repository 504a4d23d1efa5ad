/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Rasterises the region of interest. */
#pragma once

#include "mask/bits.h"

G_BEGIN_DECLS

/* Sets the bits of the pixels whose centres lie in none of @polygons, an array of LkShape, and
 * clears the others. @bits is on the host. */
void lk_bits_outside(const LkBits *bits, const GPtrArray *polygons);

G_END_DECLS
