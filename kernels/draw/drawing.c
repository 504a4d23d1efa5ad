/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/drawing.h"

#include <string.h>

#define SHORTEST_PIECE 16

void lk_drawing_init(LkDrawing *drawing)
{
    *drawing = (LkDrawing){
        .marks = g_array_new(FALSE, FALSE, sizeof(LkMark)),
        .sources = g_array_new(FALSE, FALSE, sizeof(LkBitmapSource)),
        .stencils = g_byte_array_new(),
    };
}

void lk_drawing_clear(LkDrawing *drawing)
{
    g_array_unref(drawing->marks);
    g_array_unref(drawing->sources);
    g_byte_array_unref(drawing->stencils);
}

void lk_drawing_begin(LkDrawing *drawing, int width, int height)
{
    drawing->width = width;
    drawing->height = height;
    drawing->orientation = LK_ORIENTATION_UPRIGHT;
    g_array_set_size(drawing->marks, 0);
    g_array_set_size(drawing->sources, 0);
    g_byte_array_set_size(drawing->stencils, 0);
}

/* Returns whether any of it is in the picture. */
static bool add(LkDrawing *drawing, LkMark mark, LkColor color)
{
    mark.rect = lk_rect_clip(mark.rect, drawing->width, drawing->height);
    if (lk_rect_is_empty(mark.rect))
        return false;
    mark.opacity = color >> 24;
    for (int c = 0; c < 3; c++)
        mark.ink[c] = color >> (16 - 8 * c);
    g_array_append_val(drawing->marks, mark);
    return true;
}

void lk_drawing_fill(LkDrawing *drawing, LkRect rect, LkColor color)
{
    const LkGeometry stored = lk_drawing_geometry(drawing);
    add(drawing, (LkMark){.kind = LK_MARK_FILL, .rect = lk_rect_to_stored(rect, &stored)}, color);
}

void lk_drawing_outline(LkDrawing *drawing, LkRect rect, int thickness, LkColor color)
{
    const int t = thickness, side = rect.height - 2 * t;
    if (side <= 0 || rect.width <= 2 * t) {
        lk_drawing_fill(drawing, rect, color);
        return;
    }
    lk_drawing_fill(drawing, (LkRect){rect.x, rect.y, rect.width, t}, color);
    lk_drawing_fill(drawing, (LkRect){rect.x, rect.y + t, t, side}, color);
    lk_drawing_fill(drawing, (LkRect){rect.x + rect.width - t, rect.y + t, t, side}, color);
    lk_drawing_fill(drawing, (LkRect){rect.x, rect.y + t + side, rect.width, t}, color);
}

/* A slanted line is cut across its longer axis into pieces, so that their rectangles hug it. */
static void add_stroke(LkDrawing *drawing, const float from[2], const float to[2], float thickness,
                       LkColor color)
{
    const float d[2] = {to[0] - from[0], to[1] - from[1]}, squared = d[0] * d[0] + d[1] * d[1];
    const float reach = thickness / 2 + 0.5f;
    LkMark mark = {
        .kind = LK_MARK_STROKE,
        .stroke = {from[0], from[1], d[0], d[1], squared > 1e-6f ? 1 / squared : 0, reach}};

    const int u = fabsf(d[1]) > fabsf(d[0]), v = !u, size = u ? drawing->height : drawing->width;
    const float low = MIN(from[u], to[u]), high = MAX(from[u], to[u]);
    const float slope = d[u] != 0 ? d[v] / d[u] : 0;
    const int first = (int)CLAMP(low - reach, 0, size), end = (int)CLAMP(high + reach + 1, 0, size);
    const int piece = slope != 0 ? MAX(SHORTEST_PIECE, (int)(4 * reach)) : size;
    for (int at = first; at < end; at += piece) {
        const int length = MIN(piece, end - at);
        const float a = from[v] + slope * (CLAMP(at - reach, low, high) - from[u]);
        const float b = from[v] + slope * (CLAMP(at + length + reach, low, high) - from[u]);
        const int near = (int)CLAMP(MIN(a, b) - reach, 0, LK_MAX_SIDE);
        const int across = (int)CLAMP(MAX(a, b) + reach + 1, 0, LK_MAX_SIDE) - near;
        mark.rect = u ? (LkRect){near, at, across, length} : (LkRect){at, near, length, across};
        add(drawing, mark, color);
    }
}

void lk_drawing_stroke(LkDrawing *drawing, const float from[2], const float to[2], float thickness,
                       LkColor color)
{
    const LkGeometry stored = lk_drawing_geometry(drawing);
    const LkPointF a = lk_point_to_stored((LkPointF){from[0], from[1]}, &stored);
    const LkPointF b = lk_point_to_stored((LkPointF){to[0], to[1]}, &stored);
    add_stroke(drawing, (float[]){(float)a.x, (float)a.y}, (float[]){(float)b.x, (float)b.y},
               thickness, color);
}

/* Adds @mark, and returns room for its bitmap of @size bytes; NULL if it is out of the picture. */
static uint8_t *add_bitmap(LkDrawing *drawing, LkMark mark, size_t size, LkColor color)
{
    const LkBitmapSource source = {drawing->marks->len, NULL, drawing->stencils->len};
    if (!add(drawing, mark, color))
        return NULL;
    g_array_append_val(drawing->sources, source);
    return g_byte_array_set_size(drawing->stencils, source.offset + size)->data + source.offset;
}

/* Writes @stencil as it must be stored, in a picture of @stored geometry, to read upright. */
static void turn_stencil(const LkStencil *stencil, const LkGeometry *stored, uint8_t *out)
{
    for (int y = 0; y < stored->height; y++) {
        for (int x = 0; x < stored->width; x++) {
            const LkPointF from = lk_point_to_upright((LkPointF){x + 0.5, y + 0.5}, stored);
            *out++ = stencil->cover[(int)from.y * stencil->width + (int)from.x];
        }
    }
}

void lk_drawing_stencil(LkDrawing *drawing, const LkStencil *stencil, int x, int y, LkColor color)
{
    const LkGeometry stored = lk_drawing_geometry(drawing);
    const LkRect rect = lk_rect_to_stored((LkRect){x, y, stencil->width, stencil->height}, &stored);
    const LkMark mark = {
        .kind = LK_MARK_BITMAP,
        .rect = rect,
        .bitmap = {NULL, rect.width, rect.x, rect.y, LK_MARK_UNIT, LK_MARK_UNIT},
    };
    uint8_t *bytes = add_bitmap(drawing, mark, lk_rect_area(rect), color);
    if (bytes && drawing->orientation)
        turn_stencil(stencil, &(LkGeometry){rect.width, rect.height, 1, drawing->orientation},
                     bytes);
    else if (bytes)
        memcpy(bytes, stencil->cover, lk_rect_area(rect));
}

static LkMark stretched_mark(const LkDrawing *drawing, int width, int height)
{
    return (LkMark){
        .kind = LK_MARK_BITMAP,
        .rect = {0, 0, drawing->width, drawing->height},
        .bitmap.stride = width,
        .bitmap.step_x = (uint32_t)width * LK_MARK_UNIT / drawing->width,
        .bitmap.step_y = (uint32_t)height * LK_MARK_UNIT / drawing->height,
    };
}

void lk_drawing_stretch(LkDrawing *drawing, const LkStencil *stencil, LkColor color)
{
    const size_t size = (size_t)stencil->width * stencil->height;
    uint8_t *bytes =
        add_bitmap(drawing, stretched_mark(drawing, stencil->width, stencil->height), size, color);
    if (bytes)
        memcpy(bytes, stencil->cover, size);
}

void lk_drawing_mask(LkDrawing *drawing, LkMask *mask, LkColor color)
{
    const LkBits *bits = lk_mask_bits(mask);
    const LkBitmapSource source = {drawing->marks->len, mask, 0};
    if (add(drawing, stretched_mark(drawing, bits->width, bits->height), color))
        g_array_append_val(drawing->sources, source);
}
