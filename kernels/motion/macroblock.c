/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/macroblock.h"

#include <string.h>

#define BLOCK_SIDE 4 /* in thumbnail pixels */
#define BLOCK_AREA (BLOCK_SIDE * BLOCK_SIDE)
G_STATIC_ASSERT(LK_MACROBLOCK_SIDE / LK_THUMBNAIL_SCALE == BLOCK_SIDE);

/* A block has lost its detail if it has less than this share of the other picture's. */
#define LOST_SHARE 0.4
/* A block has an outline if it has this much more detail than in the other picture. */
#define OUTLINE_DETAIL 4

/* The pixels of a block, with a word for each row; and a number for each two of them. */
typedef uint32_t Pixels __attribute__((vector_size(BLOCK_AREA)));
typedef int16_t Pairs __attribute__((vector_size(BLOCK_AREA)));

static uint32_t load_row(const uint8_t *at)
{
    uint32_t row;
    memcpy(&row, at, sizeof(row));
    return row;
}

static Pixels load_pixels(const uint8_t *at, ptrdiff_t stride)
{
    return (Pixels){load_row(at), load_row(at + stride), load_row(at + 2 * stride),
                    load_row(at + 3 * stride)};
}

/* The first or the second of each pair. */
static Pairs half_of(Pixels pixels, int second)
{
    return (Pairs)(pixels >> 8 * second & 0x00ff00ff);
}

static Pairs magnitude(Pairs values)
{
    return (values ^ values >> 15) - (values >> 15);
}

static Pixels row_totals(Pairs values)
{
    return ((Pixels)values & 0xffff) + ((Pixels)values >> 16);
}

static int total(Pairs values)
{
    const Pixels rows = row_totals(values);
    return (int)(rows[0] + rows[1] + rows[2] + rows[3]);
}

static LkMacroblock measure_change(const LkThumbnails *thumbnails, int column, int strip,
                                   int threshold)
{
    const int at = (strip * thumbnails->width + column) * BLOCK_SIDE;
    const Pixels frame = load_pixels(thumbnails->frame + at, thumbnails->width);
    const Pixels background = load_pixels(thumbnails->background + at, thumbnails->width);
    const Pairs change = magnitude(half_of(frame, 0) - half_of(background, 0)) +
                         magnitude(half_of(frame, 1) - half_of(background, 1));
    const Pixels rows = row_totals(change);
    const int least = (int)MIN(MIN(rows[0], rows[1]), MIN(rows[2], rows[3]));
    return (LkMacroblock){.changed = 4 * total(change) > threshold * BLOCK_AREA,
                          .solid = 8 * least > threshold * BLOCK_SIDE};
}

/* The mean second difference, in which pixels that are not @counted are 0. */
LK_ALWAYS_INLINE double mean_detail(Pixels before, Pixels middle, Pixels after, Pixels counted)
{
    Pairs sum = {0};
    for (int i = 0; i < 2; i++)
        sum += magnitude(2 * half_of(middle & counted, i) - half_of(before & counted, i) -
                         half_of(after & counted, i));
    return (double)total(sum) / BLOCK_AREA;
}

/* Pixels on the border of the thumbnail have no second difference across it. */
LkDetail lk_macroblock_detail(const LkThumbnails *thumbnails, LkMotionPicture picture, int column,
                              int strip)
{
    const uint8_t *pixels =
        picture == LK_PICTURE_FRAME ? thumbnails->frame : thumbnails->background;
    const int left = column * BLOCK_SIDE, top = strip * BLOCK_SIDE;
    const ptrdiff_t width = thumbnails->width;
    const uint8_t *at = pixels + top * width + left;
    const bool has_below = top + BLOCK_SIDE < thumbnails->height;
    const bool has_right = left + BLOCK_SIDE < width;
    const Pixels middle = load_pixels(at, width), all = ~(Pixels){0};
    const Pixels above = {top ? load_row(at - width) : 0, middle[0], middle[1], middle[2]};
    const Pixels below = {middle[1], middle[2], middle[3],
                          has_below ? load_row(at + BLOCK_SIDE * width) : 0};
    const Pixels rows = {top ? ~0u : 0, ~0u, ~0u, has_below ? ~0u : 0};
    const Pixels columns = (left ? all : all << 8) & (has_right ? all : all >> 8);
    return (LkDetail){
        mean_detail(above, middle, below, rows),
        mean_detail(left ? load_pixels(at - 1, width) : middle << 8, middle,
                    has_right ? load_pixels(at + 1, width) : middle >> 8, columns),
        1 + total(half_of(middle, 0) + half_of(middle, 1)),
    };
}

LkMacroblock lk_macroblock_compare(const LkThumbnails *thumbnails, int column, int strip,
                                   int threshold)
{
    LkMacroblock block = measure_change(thumbnails, column, strip, threshold);
    if (!block.changed)
        return block;
    const LkDetail details[2] = {
        lk_macroblock_detail(thumbnails, LK_PICTURE_FRAME, column, strip),
        lk_macroblock_detail(thumbnails, LK_PICTURE_BACKGROUND, column, strip)};
    for (int i = 0; i < 2; i++) {
        const LkDetail own = details[i], other = details[!i];
        const double expected = other.vertical * MIN(own.brightness / other.brightness, 1);
        block.lost[i] = expected > LK_SMOOTH_DETAIL && own.vertical < LOST_SHARE * expected;
        block.outline[i] = own.vertical > other.vertical + OUTLINE_DETAIL ||
                           own.horizontal > other.horizontal + 2 * OUTLINE_DETAIL;
        block.smooth[i] = !block.outline[i] && (block.lost[i] || own.vertical < LK_SMOOTH_DETAIL);
    }
    return block;
}
