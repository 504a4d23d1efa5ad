/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A drawing as transparent patches, for someone else to lay over the picture. Both functions need
 * lk_drawing_resolve() first. */
#pragma once

#include "draw/drawing.h"

G_BEGIN_DECLS

/* A GArray of LkRect that do not overlap, and hold all that is drawn and little else. */
GArray *lk_drawing_find_patches(const LkDrawing *drawing);

/* Writes @patch as tightly packed, premultiplied 0xAARRGGBB. */
void lk_drawing_paint_patch(const LkDrawing *drawing, LkRect patch, uint32_t *pixels);

G_END_DECLS
