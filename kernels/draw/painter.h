/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Paints a drawing on a picture, where the picture is. Not thread safe. */
#pragma once

#include "draw/drawing.h"

G_BEGIN_DECLS

typedef struct LkPainter LkPainter;

LkPainter *lk_painter_new(void);
void lk_painter_free(LkPainter *painter);

/* @image has the size of @drawing. A device image lies in the context of @cuda, and is finished on
 * return. This uses up @drawing: its inks are converted in place. */
bool lk_painter_paint(LkPainter *painter, LkDrawing *drawing, const LkImage *image, LkCuda *cuda,
                      GError **error);

/* Points the bitmap marks of @drawing at their bytes on the host. */
bool lk_drawing_resolve(LkDrawing *drawing, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkPainter, lk_painter_free)

G_END_DECLS
