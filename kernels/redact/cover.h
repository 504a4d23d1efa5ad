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

typedef enum {
    LK_COVER_RECTANGLE,
    LK_COVER_ELLIPSE, /* through the corners of the rectangle, so that all of it is hidden */
} LkCoverShape;

typedef struct {
    LkCoverStyle style;
    LkCoverShape shape;
} LkCoverParams;

/* Device memory that is kept from frame to frame. Zero-initialise it. */
typedef struct {
    LkCuda *cuda;
    LkCudaBuffer means;
} LkCover;

void lk_cover_clear(LkCover *cover);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkCover, lk_cover_clear)

/* What to grow a box by, so that @shape reaches at least @margin past its sides. */
double lk_cover_margin(LkCoverShape shape, double margin);

/* Covers @rects one after another. They may leave the picture: the whole of one sets its strength.
 * @cuda is NULL for a host image. A device image lies in its context, and is finished on return. */
bool lk_cover_rects(LkCover *cover, LkCuda *cuda, const LkImage *image, LkCoverParams params,
                    const LkRect *rects, int n_rects, GError **error);

G_END_DECLS
