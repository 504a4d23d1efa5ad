/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A finished mask, on the host or on the device. It never changes, and is thread safe. */
#pragma once

#include "mask/bits.h"

G_BEGIN_DECLS

typedef struct LkMask LkMask;

LkMask *lk_mask_ref(LkMask *mask);
/* Work that was queued on a view of @mask must be done first: its memory is used again. */
void lk_mask_unref(LkMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkMask, lk_mask_unref)

/* The words are on the device if the mask was made there. Bits past the width are 0. */
const LkBits *lk_mask_bits(const LkMask *mask);

/* The same on the host; a mask on the device is fetched once. */
bool lk_mask_host_bits(LkMask *mask, LkBits *bits, GError **error);

/* Gives the mask as GRAY8, 0 or 255, valid for as long as @mask. It is a device image if the mask
 * lies in the context of @consumer, which may be NULL; else it is on the host. Each of the two is
 * made once, when first asked for. */
bool lk_mask_view(LkMask *mask, LkCuda *consumer, LkImage *view, GError **error);

/* The stride of those views: GStreamer's default. */
static inline int lk_mask_stride(const LkMask *mask)
{
    return (int)lk_round_up(lk_mask_bits(mask)->width, 4);
}

/* A blind mask holds no information (the picture had no colour, or no frame before it), so a gated
 * detector must search the whole frame. It is set before the mask is shared. */
bool lk_mask_is_blind(const LkMask *mask);
void lk_mask_set_blind(LkMask *mask, bool blind);

/* Paints @image, of the mask's size, black where the mask is off. Subsampled chroma stays if
 * any of its pixels does. A device image lies in the context of @backend and of @mask, and is
 * finished on return. */
bool lk_mask_black_out(LkMask *mask, const LkBackend *backend, const LkImage *image,
                       GError **error);

/* Recycles the memory of masks. Masks may outlive their pool and its backend. */
typedef struct LkMaskPool LkMaskPool;

LkMaskPool *lk_mask_pool_new(const LkBackend *backend);
void lk_mask_pool_unref(LkMaskPool *pool);
/* The caller writes all the words before it shares the mask. */
LkMask *lk_mask_pool_take(LkMaskPool *pool, int width, int height, GError **error);

G_END_DECLS
