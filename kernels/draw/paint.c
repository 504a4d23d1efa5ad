/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* lk_mark_paint_quad() for 16 columns at a time, in the 16-byte vectors that every processor has.
 * A vector of samples is blended as its even and its odd bytes, each in 16-bit lanes. */
#include "draw/paint.h"

#include <string.h>

#define BLOCK 16

typedef uint16_t Words __attribute__((vector_size(BLOCK)));
typedef float Floats __attribute__((vector_size(BLOCK)));
typedef int32_t Ints __attribute__((vector_size(BLOCK)));
typedef uint64_t Halves __attribute__((vector_size(BLOCK)));

/* The alphas of a row of a block. */
typedef union {
    uint8_t bytes[BLOCK];
    Words words;
} Alphas;

static bool is_blank(const uint8_t *bytes, int n)
{
    uint8_t any = 0;
    for (int i = 0; i < n; i++)
        any |= bytes[i];
    return !any;
}

bool lk_mark_touches(const LkMark *mark, LkRect rect)
{
    rect = lk_rect_intersect(rect, mark->rect);
    if (lk_rect_is_empty(rect) || mark->kind != LK_MARK_BITMAP)
        return !lk_rect_is_empty(rect);
    const LkBitmap *bitmap = &mark->bitmap;
    const int first = lk_bitmap_index(rect.x - bitmap->x, bitmap->step_x);
    const int last = lk_bitmap_index(rect.x + rect.width - 1 - bitmap->x, bitmap->step_x);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        if (!is_blank(lk_bitmap_row(bitmap, y) + first, last + 1 - first))
            return true;
    return false;
}

LK_ALWAYS_INLINE Words div_255(Words value)
{
    value += 128;
    return (value + (value >> 8)) >> 8;
}

LK_ALWAYS_INLINE Words blend(Words samples, uint16_t ink, Words alphas)
{
    const Words low = alphas & 255, high = alphas >> 8;
    return div_255((samples & 255) * (255 - low) + ink * low) |
           div_255((samples >> 8) * (255 - high) + ink * high) << 8;
}

LK_ALWAYS_INLINE void blend_rows(uint8_t *samples, ptrdiff_t stride, int rows, uint8_t ink,
                                 Words alphas, size_t bytes)
{
    for (; rows > 0; rows--, samples += stride) {
        uint64_t first, second = 0;
        memcpy(&first, samples, sizeof(first));
        if (bytes == BLOCK)
            memcpy(&second, samples + sizeof(first), sizeof(second));
        const Words row = blend((Words)(Halves){first, second}, ink, alphas);
        memcpy(samples, &row, bytes);
    }
}

/* 255 in the columns of the block at @x that @mark reaches. */
LK_ALWAYS_INLINE Words find_columns(const LkMark *mark, int x)
{
    static const uint8_t edge[2 * BLOCK] = {[0 ... BLOCK - 1] = 255};
    Words before_end, before_start;
    memcpy(&before_end, edge + BLOCK - MIN(mark->rect.x + mark->rect.width - x, BLOCK), BLOCK);
    memcpy(&before_start, edge + BLOCK - MAX(mark->rect.x - x, 0), BLOCK);
    return before_end & ~before_start;
}

LK_ALWAYS_INLINE Words sample_bitmap(const LkMark *mark, int x, int y)
{
    const LkBitmap *bitmap = &mark->bitmap;
    const uint8_t *row = lk_bitmap_row(bitmap, y);
    const int first = MAX(mark->rect.x - x, 0),
              end = MIN(mark->rect.x + mark->rect.width - x, BLOCK);
    Alphas cover = {0};
    if (bitmap->step_x == LK_MARK_UNIT && end - first == BLOCK)
        memcpy(&cover, row + (x - bitmap->x), BLOCK);
    else if (bitmap->step_x == LK_MARK_UNIT)
        memcpy(cover.bytes + first, row + (x + first - bitmap->x), end - first);
    else
        for (int i = first; i < end; i++)
            cover.bytes[i] = row[lk_bitmap_index(x + i - bitmap->x, bitmap->step_x)];
    return cover.words;
}

/* lk_stroke_cover() for four columns of one row. */
LK_ALWAYS_INLINE Ints cover_stroke(const LkStroke *stroke, Ints x, int y)
{
    const Floats px = __builtin_convertvector(x, Floats) + 0.5f - stroke->x, one = {1, 1, 1, 1};
    const float py = (float)y + 0.5f - stroke->y;
    const Floats along = (px * stroke->dx + py * stroke->dy) * stroke->inverse;
    const Ints past = along > 1;
    const Floats t = (Floats)(((Ints)along & (along > 0) & ~past) | ((Ints)one & past));
    const Floats ex = px - t * stroke->dx, ey = py - t * stroke->dy;
    Floats distance = ex * ex + ey * ey;
    for (int i = 0; i < 4; i++)
        distance[i] = sqrtf(distance[i]);
    const Ints cover = __builtin_convertvector((stroke->reach - distance) * 255.0f, Ints);
    return ((cover & (cover > 0)) | (cover > 255)) & 255;
}

/* Each 32-bit lane gets the four columns that are its bytes. */
LK_ALWAYS_INLINE Words sample_stroke(const LkStroke *stroke, int x, int y)
{
    typedef uint32_t Lanes __attribute__((vector_size(BLOCK)));
    Lanes cover = {0};
    for (int i = 0; i < 4; i++)
        cover |= (Lanes)cover_stroke(stroke, (Ints){0, 4, 8, 12} + (x + i), y)
                 << 8 * (G_BYTE_ORDER == G_BIG_ENDIAN ? 3 - i : i);
    return (Words)cover;
}

LK_ALWAYS_INLINE Words find_alphas(const LkMark *mark, Words columns, int x, int y)
{
    if (y < mark->rect.y || y >= mark->rect.y + mark->rect.height)
        return (Words){0};
    const Words cover =
        columns & (mark->kind == LK_MARK_FILL     ? columns
                   : mark->kind == LK_MARK_STROKE ? sample_stroke(&mark->stroke, x, y)
                                                  : sample_bitmap(mark, x, y));
    const uint16_t opacity = mark->opacity;
    if (opacity == 255)
        return cover;
    return div_255((cover & 255) * opacity) | div_255((cover >> 8) * opacity) << 8;
}

/* The mean of each 2x2 alphas, in 16-bit lanes. */
LK_ALWAYS_INLINE Words halve(Words upper, Words lower)
{
    return ((upper & 255) + (upper >> 8) + (lower & 255) + (lower >> 8) + 2) >> 2;
}

/* Packs 16-bit lanes of up to 255 into the first half of a vector. */
LK_ALWAYS_INLINE Words pack(Words lanes)
{
    typedef uint8_t Bytes __attribute__((vector_size(BLOCK / 2)));
    return (Words)(Halves){(uint64_t) __builtin_convertvector(lanes, Bytes), 0};
}

static void blend_singly(const LkImage *image, const LkChannel *channel, uint8_t *samples,
                         int count, uint8_t ink, Alphas alphas)
{
    for (int i = 0; i < count; i++)
        if (alphas.bytes[i])
            lk_blend_sample(image, samples + i * channel->step, ink, alphas.bytes[i]);
}

/* Blends @rows rows of channel @c that all have the same @alphas, which are in 16-bit lanes if the
 * channel has half the width. */
LK_ALWAYS_INLINE void blend_channel(const LkImage *image, int c, int x, int y, int rows,
                                    uint8_t ink, Words alphas)
{
    const LkChannel *channel = &image->channel[c];
    uint8_t *samples = lk_channel_at(channel, x, y);
    const bool is_inside = x + BLOCK < image->width && !image->wide;
    if (is_inside && channel->step == 1 + channel->shift_x) {
        /* Where two channels alternate, the other one's samples get an alpha of 0. */
        const int to_first_byte = channel->shift_x && G_BYTE_ORDER == G_BIG_ENDIAN ? 8 : 0;
        blend_rows(samples, channel->stride, rows, ink, alphas << to_first_byte, BLOCK);
        return;
    }
    const Alphas packed = {.words = channel->shift_x ? pack(alphas) : alphas};
    if (is_inside && channel->step == 1) {
        blend_rows(samples, channel->stride, rows, ink, packed.words, BLOCK / 2);
        return;
    }
    for (; rows > 0; rows--, samples += channel->stride)
        blend_singly(image, channel, samples, BLOCK >> channel->shift_x, ink, packed);
}

/* Paints @rows rows from the even row @y of @image: two, or more that are all like the first. A
 * channel that is subsampled vertically is subsampled horizontally too. */
LK_ALWAYS_INLINE void paint_block(const LkMark *mark, const LkImage *image, int x, int y, int rows,
                                  Words upper, Words lower)
{
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel *channel = &image->channel[c];
        const uint8_t ink = mark->ink[c];
        if (channel->shift_y) {
            blend_channel(image, c, x, y, (rows + 1) / 2, ink, halve(upper, lower));
            continue;
        }
        blend_channel(image, c, x, y, 1, ink, channel->shift_x ? halve(upper, upper) : upper);
        if (rows > 1)
            blend_channel(image, c, x, y + 1, rows - 1, ink,
                          channel->shift_x ? halve(lower, lower) : lower);
    }
}

static void paint_quads(const LkMark *mark, const LkImage *image)
{
    const LkRect area = mark->rect;
    for (int y = area.y & ~1; y < area.y + area.height; y += 2)
        for (int x = area.x & ~1; x < area.x + area.width; x += 2)
            lk_mark_paint_quad(mark, image, x, y);
}

void lk_paint_mark(const LkMark *whole, const LkImage *view, int x, int y)
{
    /* Copies, which the stores to the picture cannot change. */
    const LkImage image = *view;
    LkMark mark = *whole;
    const LkRect area = mark.rect =
        lk_rect_intersect(mark.rect, (LkRect){x, y, image.width, image.height});
    /* Blocks have no rule for chroma of a quarter of the width, which no patch has. */
    if (image.channel[1].shift_x > 1) {
        paint_quads(&mark, &image);
        return;
    }
    const int bottom = area.y + area.height;
    for (int top = area.y & ~1, rows; !lk_rect_is_empty(area) && top < bottom; top += rows) {
        rows = mark.kind == LK_MARK_FILL && top >= area.y ? MAX((bottom - top) & ~1, 2) : 2;
        if (mark.kind == LK_MARK_BITMAP &&
            !lk_mark_touches(&mark, (LkRect){area.x, top, area.width, rows}))
            continue;
        for (int left = area.x & ~1; left < area.x + area.width; left += BLOCK) {
            const Words columns = find_columns(&mark, left);
            const Words upper = find_alphas(&mark, columns, left, top);
            const Words lower = find_alphas(&mark, columns, left, top + 1);
            const Halves any = (Halves)(upper | lower);
            if (any[0] | any[1])
                paint_block(&mark, &image, left - x, top - y, MIN(rows, bottom - top), upper,
                            lower);
        }
    }
}
