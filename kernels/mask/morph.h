/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Erosion and dilation by a rectangle. Pixels outside the frame have no effect on either. */
#pragma once

#include "mask/bits.h"

G_BEGIN_DECLS

typedef struct {
    bool erode;
    int radius_x, radius_y; /* 0 to 63 */
} LkMorph;

/* @out and @in are apart and of one size, on the backend's side. Bits past the width are ignored
 * in @in and cleared in @out. On CUDA the work is only queued. */
void lk_morph(const LkBackend *backend, LkMorph morph, const LkBits *out, const LkBits *in);

void lk_morph_cuda(LkCuda *cuda, LkMorph morph, const LkBits *out, const LkBits *in);

G_END_DECLS
