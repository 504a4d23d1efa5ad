/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/render.h"

#include <math.h>

#include "core/memory.h"
#include "train/augment.h"

#define ONE LK_RENDER_ONE
#define MAX_TAPS 16
#define MAX_FETCH 400 /* pixels a side */
#define SPAN 512      /* pixels of a row that are made at once */

/* Where the points of the result lie in the picture. */
typedef struct {
    LkPosition first, across, down;
    int taps_x, taps_y; /* points averaged for a pixel */
} Grid;

static Grid grid_of(const LkView *view, int width, int height)
{
    Grid grid = {.taps_x = 1, .taps_y = 1};
    if (view->smooth) {
        grid.taps_x = (int)CLAMP(lround(view->width / width), 1, MAX_TAPS);
        grid.taps_y = (int)CLAMP(lround(view->height / height), 1, MAX_TAPS);
    }
    width *= grid.taps_x;
    height *= grid.taps_y;
    const double step_x = (view->mirror ? -ONE : ONE) * view->width / width;
    const double step_y = ONE * view->height / height;
    const double c = cos(view->angle), s = sin(view->angle);
    grid.across = (LkPosition){llround(step_x * c), llround(step_x * s)};
    grid.down = (LkPosition){llround(-step_y * s), llround(step_y * c)};
    grid.first.x = llround((view->centre_x - 0.5) * ONE) -
                   (grid.across.x * (width - 1) + grid.down.x * (height - 1)) / 2;
    grid.first.y = llround((view->centre_y - 0.5) * ONE) -
                   (grid.across.y * (width - 1) + grid.down.y * (height - 1)) / 2;
    return grid;
}

static LkPosition grid_at(const Grid *grid, int x, int y)
{
    return (LkPosition){grid->first.x + x * grid->across.x + y * grid->down.x,
                        grid->first.y + x * grid->across.y + y * grid->down.y};
}

/* Gives 8 bits of fraction. */
static inline int reflect(int64_t at, int size)
{
    const int64_t last = (int64_t)(size - 1) * ONE;
    if (at < 0 || at > last) {
        const int64_t period = (int64_t)2 * size * ONE;
        at = ABS(at + ONE / 2) % period;
        at = CLAMP(MIN(at, period - at) - ONE / 2, 0, last);
    }
    return (int)(at >> 8);
}

void lk_render_line_c(uint8_t *out, int n, const LkImage *picture, int channel, LkPosition at,
                      LkPosition step)
{
    const LkChannel in = picture->channel[channel];
    const int width = picture->width, height = picture->height;
    for (int i = 0; i < n; i++) {
        const int x = reflect(at.x + i * step.x, width), y = reflect(at.y + i * step.y, height);
        const int fx = x & 255, fy = y & 255, right = fx ? in.step : 0;
        const uint8_t *upper = in.data + (y >> 8) * in.stride + (x >> 8) * in.step;
        const uint8_t *lower = upper + (fy ? in.stride : 0);
        const int above = upper[0] * 256 + (upper[right] - upper[0]) * fx;
        const int below = lower[0] * 256 + (lower[right] - lower[0]) * fx;
        out[i] = (above * 256 + (below - above) * fy + ONE / 2) >> 16;
    }
}

void lk_render_ops_init(LkRenderOps *ops, LkIsa isa)
{
    ops->line = lk_render_line_c;
    LK_SIMD_INIT(lk_render_ops_init, ops, isa);
}

static void average(const LkRenderOps *ops, const Grid *grid, const LkImage *picture, int channel,
                    LkRect span, uint8_t *pixels)
{
    const int taps = grid->taps_x * grid->taps_y;
    const LkPosition step = {grid->across.x * grid->taps_x, grid->across.y * grid->taps_x};
    uint16_t sums[SPAN] = {0};
    for (int tap = 0; tap < taps; tap++) {
        const LkPosition at = grid_at(grid, span.x * grid->taps_x + tap % grid->taps_x,
                                      span.y * grid->taps_y + tap / grid->taps_x);
        ops->line(pixels, span.width, picture, channel, at, step);
        for (int i = 0; i < span.width; i++)
            sums[i] += pixels[i];
    }
    for (int i = 0; i < span.width; i++)
        pixels[i] = (sums[i] + taps / 2) / taps;
}

/* The tone curve is a parabola through black and white. The gain is at most 1, so that highlights
 * keep their detail. */
static void relight(const LkView *view, const LkImage *out, LkRect span, uint8_t *pixels)
{
    const double unit = 1 / (1 + fabs(view->slope_x) + fabs(view->slope_y));
    const float bend = (float)(CLAMP(view->bend, -1, 1) / 255);
    const float across = (float)(2 * unit * view->slope_x / out->width);
    const float gain = (float)(unit * (1 + view->slope_x * (2.0 * span.x / out->width - 1) +
                                       view->slope_y * (2.0 * span.y / out->height - 1)));
    const uint8_t flip = view->invert ? 255 : 0;
    for (int i = 0; i < span.width; i++) {
        const float tone = (float)(pixels[i] ^ flip);
        const float lit = (tone + bend * tone * (255 - tone)) * fabsf(gain + (float)i * across);
        pixels[i] = (uint8_t)(int)(lit + 0.49f);
    }
}

static void render_span(const LkRenderOps *ops, const LkView *view, const Grid *grid,
                        const LkImage *picture, const LkImage *out, int channel, LkRect span)
{
    uint8_t spare[SPAN], *to = lk_channel_at(&out->channel[channel], span.x, span.y);
    const int step = out->channel[channel].step;
    uint8_t *pixels = step == 1 ? to : spare;
    if (grid->taps_x * grid->taps_y > 1)
        average(ops, grid, picture, channel, span, pixels);
    else
        ops->line(pixels, span.width, picture, channel, grid_at(grid, span.x, span.y),
                  grid->across);
    if (view->invert || view->bend != 0 || view->slope_x != 0 || view->slope_y != 0)
        relight(view, out, span, pixels);
    for (int i = 0; step > 1 && i < span.width; i++)
        to[i * step] = pixels[i];
}

/* A small view of a picture that is not in the cache would otherwise wait for one row at a time. */
static void fetch(const LkView *view, const LkImage *picture)
{
    const int side = (int)MIN(MAX(view->width, view->height) * 1.2, G_MAXINT16);
    const LkRect around = {(int)view->centre_x - side / 2, (int)view->centre_y - side / 2, side,
                           side};
    const LkRect part = lk_rect_clip(around, picture->width, picture->height);
    for (int y = part.y; side <= MAX_FETCH && y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x += LK_ALIGN / 2)
            __builtin_prefetch(lk_channel_at(&picture->channel[0], x, y));
}

void lk_view_render(const LkView *view, const LkImage *picture, const LkImage *out)
{
    const Grid grid = grid_of(view, out->width, out->height);
    fetch(view, picture);
    LkRenderOps ops;
    lk_render_ops_init(&ops, lk_isa_best());
    for (int c = 0; c < lk_image_channels(out); c++)
        for (int y = 0; y < out->height; y++)
            for (int x = 0; x < out->width; x += SPAN)
                render_span(&ops, view, &grid, picture, out, c,
                            (LkRect){x, y, MIN(SPAN, out->width - x), 1});
}
