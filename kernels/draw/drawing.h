/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What is to be painted over one frame, as a list of marks, lowest first. Not thread safe. */
#pragma once

#include "draw/mark.h"
#include "mask/mask.h"

G_BEGIN_DECLS

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t LkColor;

static inline LkColor lk_color_with_opacity(LkColor color, uint8_t opacity)
{
    return (color & 0xffffff) | (LkColor)opacity << 24;
}

/* Tightly packed coverage. */
typedef struct {
    int width, height;
    uint8_t cover[];
} LkStencil;

/* Where the bytes of a bitmap mark are, which is settled only when it is painted. */
typedef struct {
    unsigned mark;
    LkMask *mask;  /* borrowed; NULL for a stencil */
    size_t offset; /* in the drawing's stencils */
} LkBitmapSource;

typedef struct {
    int width, height;         /* of the stored picture */
    LkOrientation orientation; /* if it is set, marks are given in the upright picture */
    GArray *marks;             /* LkMark */
    GArray *sources;           /* LkBitmapSource */
    GByteArray *stencils;
} LkDrawing;

void lk_drawing_init(LkDrawing *drawing);
void lk_drawing_clear(LkDrawing *drawing);
/* Empties it, for a picture of this size. */
void lk_drawing_begin(LkDrawing *drawing, int width, int height);

static inline LkGeometry lk_drawing_geometry(const LkDrawing *drawing)
{
    const LkGeometry stored = {drawing->width, drawing->height, 1, drawing->orientation};
    return stored;
}

/* All of these clip to the picture. */
void lk_drawing_fill(LkDrawing *drawing, LkRect rect, LkColor color);
/* A frame inside @rect. */
void lk_drawing_outline(LkDrawing *drawing, LkRect rect, int thickness, LkColor color);
void lk_drawing_stroke(LkDrawing *drawing, const float from[2], const float to[2], float thickness,
                       LkColor color);
void lk_drawing_stencil(LkDrawing *drawing, const LkStencil *stencil, int x, int y, LkColor color);
/* These two stretch a bitmap over the stored picture. @mask must last until that is painted. */
void lk_drawing_stretch(LkDrawing *drawing, const LkStencil *stencil, LkColor color);
void lk_drawing_mask(LkDrawing *drawing, LkMask *mask, LkColor color);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkDrawing, lk_drawing_clear)

G_END_DECLS
