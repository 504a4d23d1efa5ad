/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Hides rectangles of a picture, in place and with the same result on the host and on the device.
 * Not thread safe. */
#pragma once

#include "core/backend.h"
#include "results/geometry.h"

G_BEGIN_DECLS

typedef enum {
    LK_COVER_PIXELATE,
    LK_COVER_BLUR,
    LK_COVER_FILL,
} LkCoverStyle;

/* Device memory that is kept from frame to frame. Zero-initialise it. */
typedef struct {
    LkCuda *cuda;
    LkCudaBuffer means;
} LkCover;

void lk_cover_clear(LkCover *cover);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkCover, lk_cover_clear)

/* Covers @rects one after another. They may leave the picture: the whole of one sets its strength.
 * A device image lies in the context of @cuda, and is finished on return. */
bool lk_cover_rects(LkCover *cover, LkCuda *cuda, const LkImage *image, LkCoverStyle style,
                    const LkRect *rects, int n_rects, GError **error);

G_END_DECLS
