/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What masks need of the device. */
#pragma once

#include "core/color.h"
#include "mask/bits.h"

G_BEGIN_DECLS

/* These two use only the context of @cuda, so any thread may call them. They wait. */
bool lk_bits_download(LkCuda *cuda, uint64_t *host, const LkBits *bits, GError **error);
/* Also writes the padding of @gray, whose stride is the width rounded up to 4. */
bool lk_bits_unpack_cuda(LkCuda *cuda, const LkImage *gray, const LkBits *bits, GError **error);

/* Both are on the device; only queues the work. */
void lk_black_out_cuda(LkCuda *cuda, const LkImage *image, const LkImage *mask);

G_END_DECLS
