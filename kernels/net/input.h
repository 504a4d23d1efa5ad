/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How a part of a frame becomes a network's input: turned upright, scaled bilinearly as by OpenCV's
 * resize(), converted to RGB, padded and normalised. */
#pragma once

#include "core/backend.h"
#include "results/geometry.h"

G_BEGIN_DECLS

typedef struct {
    LkImage image;
    LkRect source;             /* in stored pixels; inside the image, and not empty */
    LkOrientation orientation; /* what is done to that part */
    int width, height;         /* of the network's input */
    LkRect target;             /* what the source is stretched over; inside the input, not empty */
    bool bgr;                  /* the order of the planes, else RGB */
    float padding;             /* the level around the target, from 0 to 255 */
    float scale, offset;       /* the network gets level * scale + offset */
} LkNetInput;

/* Writes three planes of @input's size, from a host image, on the CPU. */
bool lk_net_input_fill(const LkNetInput *input, const LkBackend *backend, float *planes,
                       GError **error);

/* Plane p's level is the sum of weight[p][c] * sample c, plus bias[p]. */
typedef struct {
    float weight[3][3], bias[3];
} LkNetColors;

LkNetColors lk_net_input_colors(const LkNetInput *input);

/* Two stored columns or rows, and the share of the second. */
typedef struct {
    int first, second;
    float share;
} LkNetTaps;

/* For place @at of @target_size, over @size stored pixels from @origin. */
LK_SHARED LkNetTaps lk_net_taps(int at, int target_size, int origin, int size, bool flip)
{
    if (flip)
        at = target_size - 1 - at;
    /* The position, in units of 1 / (2 * target_size) pixel. */
    const unsigned unit = 2u * target_size, centre = (2u * at + 1) * size;
    const unsigned position = centre > (unsigned)target_size ? centre - target_size : 0;
    const int first = (int)(position / unit);
    const unsigned rest = first + 1 < size ? position % unit : 0;
    const LkNetTaps taps = {origin + first, origin + first + (rest != 0), (float)rest / unit};
    return taps;
}

/* The taps of the input's column @x and row @y, which lie in the target. They are stored rows and
 * columns, in that order, if the orientation transposes. */
LK_SHARED LkNetTaps lk_net_column_taps(const LkNetInput *input, int x)
{
    const bool turned = input->orientation & LK_ORIENTATION_TRANSPOSE;
    const LkRect *from = &input->source;
    return lk_net_taps(x - input->target.x, input->target.width, turned ? from->y : from->x,
                       turned ? from->height : from->width,
                       input->orientation & LK_ORIENTATION_FLIP_X);
}

LK_SHARED LkNetTaps lk_net_row_taps(const LkNetInput *input, int y)
{
    const bool turned = input->orientation & LK_ORIENTATION_TRANSPOSE;
    const LkRect *from = &input->source;
    return lk_net_taps(y - input->target.y, input->target.height, turned ? from->x : from->y,
                       turned ? from->width : from->height,
                       input->orientation & LK_ORIENTATION_FLIP_Y);
}

/* From 0 to 255. Wide samples lose their low bits. */
LK_SHARED float lk_net_sample(const LkImage *image, int channel, int x, int y)
{
    return (float)(lk_sample_read(image, lk_channel_at(&image->channel[channel], x, y)) >> 8);
}

LK_SHARED float lk_net_interpolate(const LkImage *image, int channel, LkNetTaps x, LkNetTaps y)
{
    const float a = lk_net_sample(image, channel, x.first, y.first);
    if (x.share == 0 && y.share == 0)
        return a;
    const float b = lk_net_sample(image, channel, x.second, y.first);
    const float c = lk_net_sample(image, channel, x.first, y.second);
    const float d = lk_net_sample(image, channel, x.second, y.second);
    const float top = a + (b - a) * x.share, bottom = c + (d - c) * x.share;
    return top + (bottom - top) * y.share;
}

/* The three values at @x, @y of the network's input. */
LK_SHARED void lk_net_input_at(const LkNetInput *input, const LkNetColors *colors, int x, int y,
                               float values[3])
{
    const LkRect *target = &input->target;
    if (x < target->x || x >= target->x + target->width || y < target->y ||
        y >= target->y + target->height) {
        values[0] = values[1] = values[2] = input->padding * input->scale + input->offset;
        return;
    }
    const bool turned = input->orientation & LK_ORIENTATION_TRANSPOSE;
    const LkNetTaps column = lk_net_column_taps(input, x), row = lk_net_row_taps(input, y);
    float samples[3] = {0, 0, 0};
    for (int c = 0; c < lk_image_channels(&input->image); c++)
        samples[c] =
            lk_net_interpolate(&input->image, c, turned ? row : column, turned ? column : row);
    for (int p = 0; p < 3; p++) {
        const float *weight = colors->weight[p];
        const float level = colors->bias[p] + weight[0] * samples[0] + weight[1] * samples[1] +
                            weight[2] * samples[2];
        values[p] = (level < 0 ? 0 : level > 255 ? 255 : level) * input->scale + input->offset;
    }
}

G_END_DECLS
