/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The point of a box that is tested against lines and zones. */
#pragma once

#include "results/box.h"
#include "results/shape.h"

typedef enum {
    LK_ANCHOR_FEET, /* the middle of the bottom row */
    LK_ANCHOR_CENTRE,
} LkAnchor;

/* In fractions of the upright picture. It is inside @rect, so never on the border of the frame. */
static inline LkPointF lk_anchor_of(LkRect rect, LkAnchor anchor, const LkGeometry *geometry)
{
    const LkGeometry picture = lk_geometry_upright(geometry);
    const LkRect box = lk_rect_to_upright(rect, geometry);
    const double down = anchor == LK_ANCHOR_FEET ? box.height - 0.5 : box.height / 2.0;
    return (LkPointF){(box.x + box.width / 2.0) / picture.width, (box.y + down) / picture.height};
}
