/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* lk_mark_paint_quad(), a strip of quads at a time, in loops that compilers vectorise. */
#include "draw/paint.h"

#include <string.h>

#define STRIP 128
#define BLOCK 16

typedef uint8_t Alphas[2][STRIP];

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

static void sample_bitmap(uint8_t *restrict cover, LkBitmap bitmap, int x, int y, int n)
{
    const uint8_t *row = lk_bitmap_row(&bitmap, y);
    if (bitmap.step_x == LK_MARK_UNIT)
        memcpy(cover, row + (x - bitmap.x), n);
    else
        for (int i = 0; i < n; i++)
            cover[i] = row[lk_bitmap_index(x + i - bitmap.x, bitmap.step_x)];
}

static void find_alphas(uint8_t *restrict alpha, const LkMark *mark, int x, int y, int n)
{
    const uint8_t opacity = mark->opacity;
    if (mark->kind == LK_MARK_FILL) {
        memset(alpha, opacity, n);
        return;
    }
    if (mark->kind == LK_MARK_BITMAP)
        sample_bitmap(alpha, mark->bitmap, x, y, n);
    else
        for (int i = 0; i < n; i++)
            alpha[i] = lk_stroke_cover(&mark->stroke, x + i, y);
    for (int i = 0; opacity != 255 && i < n; i++)
        alpha[i] = lk_div_255(alpha[i] * opacity);
}

/* Most marks are narrow, and one whole block costs less than a few single samples. So this may go
 * on past @n, where alphas are 0, as far as @room. */
static void blend_packed(uint8_t *restrict samples, uint8_t ink, const uint8_t *restrict alpha,
                         int n, int room)
{
    int at = 0;
    for (; at < n && at + BLOCK <= room; at += BLOCK)
#pragma GCC unroll 1
        for (int i = 0; i < BLOCK; i++)
            samples[at + i] = lk_blend_byte(samples[at + i], ink, alpha[at + i]);
    for (; at < n; at++)
        samples[at] = lk_blend_byte(samples[at], ink, alpha[at]);
}

static void blend_spaced(const LkImage *image, uint8_t *restrict samples, int step, uint8_t ink,
                         const uint8_t *restrict alpha, int n)
{
    for (int i = 0; i < n; i++)
        lk_blend_sample(image, samples + i * step, ink, alpha[i]);
}

static void halve(uint8_t *restrict mean, const uint8_t *upper, const uint8_t *lower, int n)
{
    for (int at = 0; at < n; at += BLOCK, upper += 2 * BLOCK, lower += 2 * BLOCK)
#pragma GCC unroll 1
        for (int i = 0; i < BLOCK; i++)
            mean[at + i] =
                (upper[2 * i] + upper[2 * i + 1] + lower[2 * i] + lower[2 * i + 1] + 2) / 4;
}

/* @strip is in @image; its two rows of @alphas repeat to its end. A channel that is
 * subsampled vertically is subsampled horizontally too. */
static void blend_channel(const LkImage *image, int c, uint8_t ink, LkRect strip, Alphas alphas)
{
    const LkChannel channel = image->channel[c];
    const int n = (strip.width + channel.shift_x) >> channel.shift_x;
    const int room = (image->width - strip.x) >> channel.shift_x;
    Alphas means = {0};
    for (int row = 0; channel.shift_x && row < 2 - channel.shift_y; row++)
        halve(means[row], alphas[row], alphas[row | channel.shift_y], n);
    for (int row = 0; row < strip.height; row += 1 + channel.shift_y) {
        uint8_t *samples = lk_channel_at(&channel, strip.x, strip.y + row);
        const uint8_t *alpha = (channel.shift_x ? means : alphas)[row % 2];
        if (channel.step == 1)
            blend_packed(samples, ink, alpha, n, room);
        else
            blend_spaced(image, samples, channel.step, ink, alpha, n);
    }
}

/* @part of the picture, whose rows are all like its first two. */
static void paint_strip(const LkMark *mark, const LkImage *image, int x, int y, LkRect part)
{
    const int left = part.x & ~1, top = part.y & ~1, bottom = part.y + part.height;
    Alphas alphas = {0};
    for (int row = part.y; row < MIN(bottom, top + 2); row++)
        find_alphas(alphas[row - top] + (part.x - left), mark, part.x, row, part.width);
    const LkRect strip = {left - x, top - y, part.x + part.width - left, bottom - top};
    for (int c = 0; c < lk_image_channels(image); c++)
        blend_channel(image, c, mark->ink[c], strip, alphas);
}

static void paint_quads(const LkMark *mark, const LkImage *image)
{
    const LkRect area = mark->rect;
    for (int y = area.y & ~1; y < area.y + area.height; y += 2)
        for (int x = area.x & ~1; x < area.x + area.width; x += 2)
            lk_mark_paint_quad(mark, image, x, y);
}

void lk_paint_mark(const LkMark *mark, const LkImage *image, int x, int y)
{
    /* Strips have no rule for chroma of a quarter of the width, which no patch has. */
    if (image->channel[1].shift_x > 1) {
        paint_quads(mark, image);
        return;
    }
    const LkRect area = lk_rect_intersect(mark->rect, (LkRect){x, y, image->width, image->height});
    const int bottom = area.y + area.height;
    for (int top = area.y & ~1, rows; !lk_rect_is_empty(area) && top < bottom; top += rows) {
        rows = mark->kind == LK_MARK_FILL && top >= area.y ? MAX((bottom - top) & ~1, 2) : 2;
        for (int left = area.x & ~1; left < area.x + area.width; left += STRIP) {
            const LkRect part = lk_rect_intersect(area, (LkRect){left, top, STRIP, rows});
            if (lk_mark_touches(mark, part))
                paint_strip(mark, image, x, y, part);
        }
    }
}
