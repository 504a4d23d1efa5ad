/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The point of a box that is tested against lines and zones. */
#pragma once

#include "results/box.h"
#include "results/shape.h"

typedef enum {
    LK_ANCHOR_FEET, /* the middle of the bottom row */
    LK_ANCHOR_CENTRE,
} LkAnchor;

/* In fractions of a frame of this size. It is inside @rect, so never on the border of the frame. */
static inline LkPointF lk_anchor_of(LkRect rect, LkAnchor anchor, int width, int height)
{
    const double down = anchor == LK_ANCHOR_FEET ? rect.height - 0.5 : rect.height / 2.0;
    return (LkPointF){(rect.x + rect.width / 2.0) / width, (rect.y + down) / height};
}
