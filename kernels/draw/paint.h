/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The pixel loops. Marks come with their bitmaps in place and their ink in the picture's terms. */
#pragma once

#include "core/cuda.h"
#include "draw/mark.h"

G_BEGIN_DECLS

/* Paints what falls on host @image, whose corner is at @x, @y of the picture; both are even. */
void lk_paint_mark(const LkMark *mark, const LkImage *image, int x, int y);

/* Whether @mark may cover a pixel of @rect. */
bool lk_mark_touches(const LkMark *mark, LkRect rect);

/* Queues the painting of device @image with @marks, which are on the device too. */
void lk_paint_marks_cuda(LkCuda *cuda, const LkMark *marks, int n_marks, const LkImage *image);

G_END_DECLS
